"""Questions about the past: why an event happened, who held what, and how a match went."""
