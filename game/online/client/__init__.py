"""The terminal client of an online table."""
