"""The server side of one connection's conversation at an online table."""
