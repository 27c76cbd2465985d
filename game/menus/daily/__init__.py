"""The daily match: its date, and the choice between starting, resuming and replaying it."""
