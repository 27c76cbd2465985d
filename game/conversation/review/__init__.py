"""Navigating a saved match or transcript."""
