"""Love Letter, by ear. docs/python.md documents the public API."""
