"""Facts about other programs that are running."""

import sys
from contextlib import suppress

NARRATOR_MUTEX_NAME = "NarratorRunning"
MAX_PATH_LENGTH = 32768
SYNCHRONIZE, PROCESS_QUERY_LIMITED_INFORMATION = 0x100000, 0x1000


def get_program_version(window_handle: int) -> str:
    """Return the file version of the program that owns `window_handle`, or "" if it is unknown."""
    if sys.platform == "win32" and window_handle:
        import ctypes

        import win32api
        import win32process

        with suppress(win32api.error):
            _, process_id = win32process.GetWindowThreadProcessId(window_handle)
            process = win32api.OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, False, process_id)
            # pywin32's equivalent may need more than this limited access.
            path, length = (
                ctypes.create_unicode_buffer(MAX_PATH_LENGTH),
                ctypes.c_uint(MAX_PATH_LENGTH),
            )
            ctypes.windll.kernel32.QueryFullProcessImageNameW(
                int(process), 0, path, ctypes.byref(length)
            )
            info = win32api.GetFileVersionInfo(path.value, "\\")
            halves = (info["FileVersionMS"], info["FileVersionLS"])
            return ".".join(f"{half >> 16 & 0xFFFF}.{half & 0xFFFF}" for half in halves)
    return ""


def is_narrator_running() -> bool:
    if sys.platform == "win32":
        import win32api
        import win32event

        with suppress(win32api.error):
            return bool(win32event.OpenMutex(SYNCHRONIZE, False, NARRATOR_MUTEX_NAME))
    return False
