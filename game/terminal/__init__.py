"""Adapters that connect the conversation to a terminal or to pipes, and to audio."""
