"""Detection of the lock screen, on which a screen reader still speaks what it is sent."""

import sys
from functools import cache
from typing import Any

LIBRARY_NAME = "wtsapi32"  # It is called directly, as pywin32 lacks WTS_SESSION_INFO_EX.
WTS_CURRENT_SESSION, WTS_SESSION_INFO_EX, WTS_SESSIONSTATE_LOCK = -1, 25, 0
# The positions of SessionId and SessionFlags in WTSINFOEXW, as an array of 32-bit integers.
SESSION_ID_INDEX, LOCK_STATE_INDEX = 2, 4
SERVICES_SESSION_ID = 0  # It has no lock screen. An SSH server runs its shells there.


def is_session_locked() -> bool:
    """Return whether Windows reports this session as locked. A failed query returns False."""
    if not (library := _load_library()):
        return False
    from ctypes import POINTER, byref, c_int32

    fields, byte_count = POINTER(c_int32)(), c_int32()
    if not library.WTSQuerySessionInformationW(
        None, WTS_CURRENT_SESSION, WTS_SESSION_INFO_EX, byref(fields), byref(byte_count)
    ):
        return False
    session_id, lock_state = fields[SESSION_ID_INDEX], fields[LOCK_STATE_INDEX]
    library.WTSFreeMemory(fields)
    return bool(session_id != SERVICES_SESSION_ID and lock_state == WTS_SESSIONSTATE_LOCK)


@cache
def _load_library() -> Any:
    if sys.platform == "win32":
        from ctypes import WinDLL

        return WinDLL(LIBRARY_NAME)
    return None
