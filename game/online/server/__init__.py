"""The server, which holds the rooms and runs each member's dialog."""
