"""The system's clipboard."""


def copy_to_clipboard(text: str) -> bool:
    """Put `text` on the clipboard, and return whether that succeeded."""
    import pyperclip  # Imported on first use, to keep it out of start-up.

    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True
