"""Spaces the writes to a Windows console, so that NVDA reads all of each.

From version 2026.3, NVDA queues new lines for speech over several cycles of its event loop, and
further new text cancels the lines that it has not yet queued.
"""

import sys
from collections.abc import Callable
from time import monotonic, sleep

SYSTEM = sys.platform
SECONDS_PER_ROW = 0.025  # One cycle of that loop is a timer tick of 16 ms, plus its work.
POLL_INTERVAL_SECONDS = 0.005


class WritePacer:
    """The earliest time of the next write. `can_skip_wait` returns True if no wait is needed."""

    def __init__(self, can_skip_wait: Callable[[], bool]) -> None:
        self._can_skip_wait = can_skip_wait
        self._next_write_time = 0.0

    def record_write(self, row_count: int) -> None:
        if SYSTEM == "win32":
            # The extra row is the time in which NVDA detects the new text.
            self._next_write_time = monotonic() + (row_count + 1) * SECONDS_PER_ROW

    def cancel_wait(self) -> None:
        self._next_write_time = 0.0

    def wait_for_reader(self) -> None:
        """Block until NVDA has had time to queue the last write, or until `can_skip_wait()`."""
        while monotonic() < self._next_write_time and not self._can_skip_wait():
            sleep(POLL_INTERVAL_SECONDS)
