"""The base class of the speech back ends."""

import threading
import time
from abc import ABC, abstractmethod

from msgspec import Struct

from speech.errors import ErrorCallback, SpeechError, SpeechErrorCode
from speech.output.worker import WorkerQueue

WAIT_SLICE_SECONDS = 0.1  # On Windows, Ctrl+C is handled only between waits.


class Utterance(Struct):
    """The lines of one queued speech request, and the event that cancels it."""

    lines: list[str]  # Empty for a silent probe of the engine.
    enqueue_time: float  # By `time.monotonic`.
    stop_event: threading.Event
    has_focus: bool = False  # Whether the lines were also printed in the focused window.


class SpeechBackend(ABC):
    """A speech output that speaks utterances in order on a worker thread, and never blocks.

    All utterances queued since the last `stop` share one stop event. `stop` sets it, so the worker
    aborts the current utterance and skips the rest. `report_error` runs on the worker thread.
    """

    def __init__(self, report_error: ErrorCallback) -> None:
        self.last_error: SpeechErrorCode | None = None  # Of the last completed utterance.
        self._report_error = report_error
        self._stop_event = threading.Event()
        self._worker = WorkerQueue()

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def enqueue_lines(self, lines: list[str], has_focus: bool = False) -> None:
        utterance = Utterance(lines, time.monotonic(), self._stop_event, has_focus)
        self._worker.submit_task(lambda: self._process_utterance(utterance))

    def stop(self) -> None:
        self._stop_event.set()
        self._stop_event = threading.Event()

    def wait_until_idle(self) -> None:
        """Block until the queue is empty, or until `last_error` is set."""
        while not (self.last_error or self._worker.wait_until_idle(WAIT_SLICE_SECONDS)):
            pass

    def probe_engine(self) -> SpeechErrorCode | None:
        """Run a silent utterance through the engine, and return its error, if any."""
        self.last_error = None
        self.enqueue_lines([])
        self.wait_until_idle()
        return self.last_error

    def close(self) -> None:
        self.stop()
        self._worker.close(self._close_engines)

    def _process_utterance(self, utterance: Utterance) -> None:
        error_code = None
        try:
            if not utterance.stop_event.is_set():
                self._speak_utterance(utterance)
        except SpeechError as error:
            error_code = error.code
        if utterance.stop_event.is_set() and error_code in (None, SpeechErrorCode.CRASHED):
            return  # Stopping may kill the engine, which is not a crash.
        if error_code:
            self._report_error(error_code)  # Before `last_error` releases a waiting caller.
        self.last_error = error_code

    @abstractmethod
    def _speak_utterance(self, utterance: Utterance) -> None:
        """Speak `utterance` on the worker thread, until done or stopped. Raises SpeechError."""

    @abstractmethod
    def _close_engines(self) -> None:
        """End every engine process, so that a call that blocks the worker thread fails."""
