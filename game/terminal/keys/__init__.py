"""The keyboard console: key handling, line editing and screen output."""
