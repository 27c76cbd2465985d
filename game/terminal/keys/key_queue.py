"""Reads key presses from the terminal into a queue."""

import asyncio
from collections import deque
from contextlib import suppress

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from game.terminal.keys.escapes import EscapeSequenceFilter

ESCAPE_TIMEOUT_SECONDS = 0.1  # After this, a lone ESC is a key and not the start of a sequence.


class KeyQueue:
    """The filtered keys of `source` that are not yet handled, and a wake-up flag for `loop`."""

    def __init__(self, source: Input, loop: asyncio.AbstractEventLoop) -> None:
        self.source, self._loop = source, loop
        self.pending_keys: deque[KeyPress] = deque()
        self.is_woken = False  # Set by `wake`, and cleared by the reader.
        self._escape_filter = EscapeSequenceFilter()
        self._wakeup_event = asyncio.Event()

    def poll_source(self) -> None:
        """Queue the keys that have arrived, without blocking."""
        keys = (key for key in self.source.read_keys() if key.key != Keys.WindowsMouseEvent)
        self.pending_keys += self._escape_filter.filter_keys(keys)
        self._wakeup_event.set()

    def flush_source(self) -> None:
        """End any incomplete escape sequence, and queue a lone ESC as the Escape key."""
        self.pending_keys += self._escape_filter.filter_keys(self.source.flush_keys(), flush=True)

    async def wait_for_input(self) -> None:
        """Wait until the source is polled, `wake` is called, or a lone ESC times out."""
        self._wakeup_event.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wakeup_event.wait(), ESCAPE_TIMEOUT_SECONDS)
            return
        self.flush_source()
        if not self.pending_keys:
            await self._wakeup_event.wait()

    def wake(self) -> None:
        """Set `is_woken` and end `wait_for_input`. Any thread may call this."""
        self.is_woken = True
        with suppress(RuntimeError):  # The loop is already closed.
            self._loop.call_soon_threadsafe(self._wakeup_event.set)
