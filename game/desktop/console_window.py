"""The top-level window that displays this process's console."""

import sys
from typing import Literal

ConsoleKind = Literal["conhost", "windows-terminal", "other"]

CONSOLE_KINDS_BY_CLASS: dict[str, ConsoleKind] = {
    "ConsoleWindowClass": "conhost",
    "CASCADIA_HOSTING_WINDOW_CLASS": "windows-terminal",
}
PSEUDOCONSOLE_CLASS = "PseudoConsoleWindow"  # A hidden window, which its terminal may own.
GA_ROOTOWNER = 3
FLASHW_ALL, FLASHW_TIMERNOFG = 3, 12


def find_window() -> tuple[int, str]:
    """Return the window's handle and class name, or `(0, "")` if there is no window."""
    if sys.platform == "win32":
        import win32console
        import win32gui

        try:
            handle = win32gui.GetAncestor(win32console.GetConsoleWindow(), GA_ROOTOWNER)
            return handle, win32gui.GetClassName(handle)
        except win32gui.error:
            pass
    return 0, ""


def get_console_kind() -> ConsoleKind:
    return CONSOLE_KINDS_BY_CLASS.get(find_window()[1], "other")


def is_in_background() -> bool:
    """Return whether the window is known not to be the foreground window.

    That is unknown if another program displays the console. An editor or an SSH server leaves a
    pseudoconsole without an owner, and winpty hides a conhost window.
    """
    handle, class_name = find_window()
    is_hidden = CONSOLE_KINDS_BY_CLASS.get(class_name) == "conhost" and not _is_visible(handle)
    if not handle or is_hidden or class_name == PSEUDOCONSOLE_CLASS:
        return False
    return handle != _get_foreground_window()


def is_ready() -> bool:
    """Return whether the window has appeared in the foreground, or the console has none."""
    handle, _ = find_window()
    return not handle or handle == _get_foreground_window()


def flash_window() -> None:
    """Flash the window's title bar and taskbar button until it comes to the foreground."""
    if sys.platform == "win32" and (handle := find_window()[0]):
        import win32gui

        win32gui.FlashWindowEx(handle, FLASHW_ALL | FLASHW_TIMERNOFG, 0, 0)


def _is_visible(handle: int) -> bool:
    if sys.platform == "win32":
        import win32gui

        return bool(win32gui.IsWindowVisible(handle))
    return False


def _get_foreground_window() -> int:
    if sys.platform == "win32":
        import win32gui

        return int(win32gui.GetForegroundWindow())
    return 0
