"""The game rules: pure transitions from a state and a move to a new state and events.

This package produces no text and does no I/O.
"""
