"""The hidden windows by which the main screen readers of Windows can be found in any process."""

from contextlib import suppress

# Each window's title is its screen reader's name.
WINDOW_CLASSES_BY_READER = {"NVDA": "wxWindowClassNR", "JAWS": "JFWUI2"}


def find_reader_window(reader_name: str) -> int:
    """Return the handle of the window of `reader_name`, or 0 if there is none."""
    # Only Windows has pywin32, and some of its releases raise an error if there is no window.
    with suppress(Exception):
        import win32gui

        return int(win32gui.FindWindow(WINDOW_CLASSES_BY_READER[reader_name], reader_name))
    return 0
