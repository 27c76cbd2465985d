"""Tournaments between built-in and external bots."""
