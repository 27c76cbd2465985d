"""Access to the desktop: the clipboard, and queries of Windows that are neutral elsewhere."""
