"""Drives the recognition engine from a background thread, so that the keyboard never waits."""

import math
import threading
import time
from collections import deque
from enum import Enum, auto
from typing import Protocol

from msgspec import Struct, field

from speech.engine_client import PersistentEngine
from speech.errors import SpeechError, SpeechErrorCode
from speech.output.interfaces import OutputState
from speech.recognition.grammar import GrammarSpec
from speech.recognition.interface import (
    CRASH_CODES,
    RecognitionClient,
    RecognitionInterface,
    load_model,
    try_open_microphone,
)
from speech.recognition.results import RecognitionResult, VoiceProfile

PUSH_TO_TALK_TIMEOUT_SECONDS = 6.0  # An utterance that has begun by then may finish.
MIN_WAKE_SILENCE_SECONDS = 1.5
POLL_INTERVAL_SECONDS = 0.02
IDLE_TIMEOUT_SECONDS = 0.2  # The microphone closes after this long without a request.
RETRY_INTERVAL_SECONDS, MAX_RESTART_DELAY_SECONDS = 1.0, 30.0
RECOGNITION_TIMEOUT_SECONDS = 30  # A busy computer can have a backlog of several phrases.
# PortAudio may abort or hang when its device is removed, so only frequent crashes are fatal.
MAX_CRASH_COUNT, CRASH_WINDOW_SECONDS = 3, 120


class ListenMode(Enum):
    HANDS_FREE = auto()  # Continuous, with a tone after each output.
    PUSH_TO_TALK = auto()  # One utterance, after a tone.
    WAKE_PHRASE = auto()  # Continuous and with no tone, while a screen reader may be speaking.


class ListenRequest(Struct, eq=False):
    """The parameters of a recognition request, and the queue that receives its results."""

    grammar_spec: GrammarSpec | None  # None requests a voice sample.
    voice_profile: VoiceProfile
    mode: ListenMode
    output_settings: object = None  # If this value changes, the echo is measured again.
    results: deque[RecognitionResult] = field(default_factory=deque)
    is_done: bool = False


class ListenerCallbacks(Protocol):
    """The functions that a `Listener` calls, all on its background thread."""

    def poll_output_state(self) -> OutputState:
        """Return what has been playing since the previous call."""

    def wake_caller(self) -> None:
        """Signal a new result, or a change of `is_ready` or `is_hearing_speech`."""

    def report_download(self, is_downloading: bool) -> None: ...

    def report_microphone(self, is_available: bool) -> None:
        """Signal the loss of the microphone, or its return."""

    def report_error(self, error_code: SpeechErrorCode) -> None: ...


class Listener:
    """The thread that loads the model, then serves `request` until it fails or is closed.

    The microphone is open only while there is a request. A lost one is retried indefinitely.

    Chat can make a screen reader say the wake phrase, and then an answer. So the silence after the
    phrase must outlast `max_reader_pause_seconds`, the longest pause in the text that the reader
    may still be speaking. The caller raises that, and a silence of that length resets it.
    """

    def __init__(self, model_directory: str, callbacks: ListenerCallbacks) -> None:
        self.request: ListenRequest | None = None
        self.is_ready = self.is_hearing_speech = False
        self.max_reader_pause_seconds = 0.0
        self._model_directory, self._callbacks = model_directory, callbacks
        self._is_microphone_available, self._has_reported_silence = True, False
        self._restart_delay_seconds = 0.0
        self._crash_times = deque([-math.inf], MAX_CRASH_COUNT + 1)
        self._close_event = threading.Event()
        self._engine = PersistentEngine[RecognitionInterface]("recognition")
        self._thread = threading.Thread(target=self._run_engines, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._close_event.set()
        self._engine.close()
        self._thread.join()

    def _run_engines(self) -> None:
        """Run an engine, and replace it when the microphone fails. A dead stream may not close."""
        while not self._close_event.wait(self._restart_delay_seconds):
            try:
                with self._engine.use_client() as client:
                    load_model(client, self._model_directory, self._callbacks.report_download)
                    self._serve_requests(client)
            except SpeechError as error:
                self._set_hearing_speech(False)
                if self._close_event.is_set():
                    return
                if not self._is_recoverable(error.code):
                    self._callbacks.report_error(error.code)
                    return
                self._set_microphone_available(False)
                self._restart_delay_seconds = min(
                    2 * self._restart_delay_seconds + RETRY_INTERVAL_SECONDS,
                    MAX_RESTART_DELAY_SECONDS,
                )

    def _is_recoverable(self, error_code: SpeechErrorCode) -> bool:
        """Record the engine's failure, and return whether a new engine may succeed."""
        if error_code not in CRASH_CODES:
            return error_code is SpeechErrorCode.NO_MICROPHONE
        self._crash_times.append(time.monotonic())
        return self.is_ready and self._crash_times[-1] - self._crash_times[0] > CRASH_WINDOW_SECONDS

    def _serve_requests(self, client: RecognitionClient) -> None:
        """Open the microphone for each run of requests, until the listener is closed."""
        self._served_request: ListenRequest | None = None
        while not self._close_event.is_set():
            if not self._wait_for_request() and self._is_microphone_available:
                self._set_ready()
            elif try_open_microphone(client):
                self._restart_delay_seconds = 0
                self._set_microphone_available(True)
                self._set_ready()
                while request := self._wait_for_request():
                    self._serve_request(client, request)
                client.call_method(RecognitionInterface.close_microphone)
            else:
                self._set_microphone_available(False)
                self._close_event.wait(RETRY_INTERVAL_SECONDS)

    def _wait_for_request(self) -> ListenRequest | None:
        """Return the unfinished request, or None if there is none within IDLE_TIMEOUT_SECONDS."""
        deadline = time.monotonic() + IDLE_TIMEOUT_SECONDS
        while not self._close_event.is_set() and time.monotonic() < deadline:
            if (request := self.request) and not request.is_done:
                return request
            self._set_hearing_speech(False)
            self._close_event.wait(POLL_INTERVAL_SECONDS)
        return None

    def _serve_request(self, client: RecognitionClient, request: ListenRequest) -> None:
        """Listen until `request` is done or replaced. An utterance continues into the next."""
        self._send_request(client, request)
        if request.mode is ListenMode.WAKE_PHRASE:
            self._serve_wake_request(client, request)
            return
        is_push_to_talk = request.mode is ListenMode.PUSH_TO_TALK
        deadline = time.monotonic() + PUSH_TO_TALK_TIMEOUT_SECONDS
        output = OutputState.SOUNDS  # A screen reader may have just spoken the name of the key.
        while self._is_request_active(request):
            if not is_push_to_talk:
                output = self._callbacks.poll_output_state()
            results, is_hearing_speech = _poll_microphone(client, output)
            output = OutputState.SILENT
            if is_push_to_talk and not (results or is_hearing_speech):
                results = [RecognitionResult()] if time.monotonic() > deadline else []
            request.is_done = is_push_to_talk and bool(results)
            request.results += results
            # After the results, so that the caller never sees an utterance end without them.
            self._set_hearing_speech(is_hearing_speech)
            if results:
                self._callbacks.wake_caller()
            self._check_microphone_access(client)

    def _is_request_active(self, request: ListenRequest) -> bool:
        return self.request is request and not request.is_done and not self._close_event.is_set()

    def _serve_wake_request(self, client: RecognitionClient, request: ListenRequest) -> None:
        """Deliver each confident result that a long enough silence follows."""
        self._set_hearing_speech(False)
        last_speech_time, last_results = time.monotonic(), list[RecognitionResult]()
        while self._is_request_active(request):
            results, is_hearing_speech = _poll_microphone(client, OutputState.SILENT)
            silence_seconds = max(MIN_WAKE_SILENCE_SECONDS, self.max_reader_pause_seconds)
            if results or is_hearing_speech:
                last_speech_time = time.monotonic()
                last_results = [] if is_hearing_speech else results[-1:]
            elif time.monotonic() - last_speech_time >= silence_seconds and self.request is request:
                self.max_reader_pause_seconds = 0
                if last_results and (result := last_results.pop()).is_confident:
                    request.results.append(result)
                    self._callbacks.wake_caller()
            self._check_microphone_access(client)

    def _send_request(self, client: RecognitionClient, request: ListenRequest) -> None:
        previous_request, self._served_request = self._served_request, request
        # A profile is large, so is sent only on a change.
        if request.voice_profile != (previous_request.voice_profile if previous_request else {}):
            client.call_method(RecognitionInterface.set_voice_profile, request.voice_profile)
        client.call_method(RecognitionInterface.set_grammar, request.grammar_spec)
        if previous_request and (
            request.mode is ListenMode.PUSH_TO_TALK
            or request.mode is not previous_request.mode
            or request.output_settings != previous_request.output_settings
        ):
            client.call_method(RecognitionInterface.reset_capture)
        if request.mode is ListenMode.HANDS_FREE:
            client.call_method(RecognitionInterface.request_tone)

    def _set_ready(self) -> None:
        if not self.is_ready:
            self.is_ready = True
            self._callbacks.wake_caller()

    def _set_hearing_speech(self, is_hearing_speech: bool) -> None:
        if is_hearing_speech != self.is_hearing_speech:
            self.is_hearing_speech = is_hearing_speech
            self._callbacks.wake_caller()

    def _set_microphone_available(self, is_available: bool) -> None:
        if is_available != self._is_microphone_available:
            self._is_microphone_available = is_available
            self._callbacks.report_microphone(is_available)

    def _check_microphone_access(self, client: RecognitionClient) -> None:
        """Report denied access once. Listening continues, as muted input is also all zeros."""
        if self._has_reported_silence:
            return
        if client.call_method(RecognitionInterface.is_microphone_denied):
            self._has_reported_silence = True
            self._callbacks.report_error(SpeechErrorCode.SILENT_MICROPHONE)


def _poll_microphone(
    client: RecognitionClient, output: OutputState
) -> tuple[list[RecognitionResult], bool]:
    wait_for_result = client.start_call(RecognitionInterface.poll_microphone, output)
    return wait_for_result(RECOGNITION_TIMEOUT_SECONDS)
