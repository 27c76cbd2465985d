"""The back ends that speak through the player's screen reader.

Unless `is_required`, both are silent while no screen reader is running.
"""

import os
import sys
import time
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

from speech.engine_client import EngineClient, PersistentEngine
from speech.errors import ErrorCallback, SpeechError, SpeechErrorCode
from speech.output.backend import SpeechBackend, Utterance
from speech.output.interfaces import DispatcherInterface, ScreenReaderInterface
from speech.reader_windows import WINDOW_CLASSES_BY_READER, find_reader_window

IS_ORCA_PLATFORM = sys.platform not in ("win32", "darwin")

# After this delay Orca has begun any reading of the terminal, so the daemon drops the duplicate.
ORCA_DELAY_SECONDS = 0.4
DISPATCHER_LATENCY_SECONDS = 0.25  # Until then `is_speaking` may be false for a new utterance.
POLL_INTERVAL_SECONDS = 0.01
# The first call to VoiceOver blocks while macOS asks the player for permission.
PERMISSION_TIMEOUT_SECONDS = 180


class ScreenReaderBackend(SpeechBackend):
    """The back end that sends speech and braille to a Windows or macOS screen reader."""

    def __init__(self, report_error: ErrorCallback, is_required: bool) -> None:
        super().__init__(report_error)
        # These screen readers read the console themselves, so get only braille if it has focus.
        self.console_readers: Collection[str] = ()
        self.has_reader = False  # Whether the last utterance found a screen reader.
        self._is_required = is_required
        self._engine = PersistentEngine[ScreenReaderInterface]("screen-readers")

    def _speak_utterance(self, utterance: Utterance) -> None:
        with self._engine.use_client() as client:
            reader_name = client.call_method(ScreenReaderInterface.detect_reader)
            self.has_reader = bool(reader_name)
            if reader_name and not utterance.stop_event.is_set():
                is_duplicate = utterance.has_focus and reader_name in self.console_readers
                is_spoken = self._is_required or not is_duplicate
                wait_for_result = client.start_call(
                    ScreenReaderInterface.output_lines, utterance.lines, is_spoken
                )
                wait_for_result(PERMISSION_TIMEOUT_SECONDS if reader_name == "VoiceOver" else 0)
        if self._is_required and not reader_name:
            raise SpeechError(SpeechErrorCode.NO_READER)

    def _close_engines(self) -> None:
        self._engine.close()


class DispatcherBackend(SpeechBackend):
    """The speech-dispatcher back end, whose messages have a lower priority than Orca's."""

    def __init__(self, report_error: ErrorCallback, is_required: bool) -> None:
        super().__init__(report_error)
        self.language = "en"
        self._is_required = is_required
        self._engine = PersistentEngine[DispatcherInterface]("dispatcher")

    def _speak_utterance(self, utterance: Utterance) -> None:
        if not (self._is_required or is_orca_running()):
            return
        with self._engine.use_client() as client:
            delay_seconds = utterance.enqueue_time + ORCA_DELAY_SECONDS - time.monotonic()
            if not utterance.lines or utterance.stop_event.wait(delay_seconds):
                return
            client.call_method(DispatcherInterface.start_speech, utterance.lines, self.language)
            # One notification interrupts another, so this one must end before the next is sent.
            start_time, timeout_seconds = time.monotonic(), 5 + sum(map(len, utterance.lines)) / 4
            while not utterance.stop_event.wait(POLL_INTERVAL_SECONDS):
                elapsed_seconds = time.monotonic() - start_time
                has_started = elapsed_seconds > DISPATCHER_LATENCY_SECONDS
                if elapsed_seconds > timeout_seconds or (
                    has_started and not client.call_method(DispatcherInterface.is_speaking)
                ):
                    return
            client.call_method(DispatcherInterface.stop_speech)

    def _close_engines(self) -> None:
        self._engine.close()


def detect_screen_reader() -> str | None:
    """Return the name of the running screen reader, or None. Raises SpeechError."""
    if IS_ORCA_PLATFORM:
        return "Orca" if is_orca_running() else None
    # Finding a window is immediate, whereas starting the engine would delay the first question.
    if reader_name := next(filter(find_reader_window, WINDOW_CLASSES_BY_READER), None):
        return reader_name
    with closing(EngineClient[ScreenReaderInterface]("screen-readers")) as client:
        return client.call_method(ScreenReaderInterface.detect_reader)


def is_orca_running() -> bool:
    """Return whether this user has an Orca process that is not a zombie."""
    for process_directory in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # The process may have just exited.
            stat_bytes = (process_directory / "stat").read_bytes()
            is_live_orca = b" (orca) " in stat_bytes and b" (orca) Z" not in stat_bytes
            if (
                is_live_orca
                and process_directory.stat().st_uid == Path(f"/proc/{os.getpid()}").stat().st_uid
            ):
                return True
    return False
