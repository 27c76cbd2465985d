"""The engines, which call the speech and audio libraries. They run only in child processes."""
