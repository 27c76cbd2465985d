"""Tracks whether a screen reader is speaking for the focused window."""

import threading
from collections.abc import Callable
from contextlib import suppress

from speech.engine_client import PersistentEngine
from speech.errors import SpeechError
from speech.output import screen_reader
from speech.output.interfaces import ScreenReaderInterface
from speech.reader_windows import WINDOW_CLASSES_BY_READER, find_reader_window

POLL_INTERVAL_SECONDS = 2.0


class ReaderMonitor:
    """A thread that keeps `reader_name` current, and calls `on_change` after each change.

    `reader_name` is None if no screen reader is running, or if it is known to be asleep.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change, self._close_event = on_change, threading.Event()
        self._engine = PersistentEngine[ScreenReaderInterface]("screen-readers")
        self.reader_name: str | None = None
        # Starting the engine delays the first reply, so wait for it only if a reader is likely.
        if screen_reader.IS_ORCA_PLATFORM or any(map(find_reader_window, WINDOW_CLASSES_BY_READER)):
            self._update_reader_name()
        self._thread = threading.Thread(target=self._poll_reader, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._close_event.set()
        self._engine.close()
        self._thread.join()

    def _poll_reader(self) -> None:
        while not self._close_event.is_set():
            previous_name = self.reader_name
            self._update_reader_name()
            if self.reader_name != previous_name:
                self._on_change()
            self._close_event.wait(POLL_INTERVAL_SECONDS)

    def _update_reader_name(self) -> None:
        if screen_reader.IS_ORCA_PLATFORM:
            self.reader_name = screen_reader.detect_screen_reader()
            return
        # After a failure, the last known name applies until the engine has restarted.
        with suppress(SpeechError), self._engine.use_client() as client:
            self.reader_name = client.call_method(ScreenReaderInterface.detect_awake_reader)
