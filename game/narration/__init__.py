"""Rendering of events and views as localized sentences."""
