"""Parsing an input line into an intent, and deciding whether that intent may be executed."""
