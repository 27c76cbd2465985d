"""The interface of the recognition engine, and the start-up steps that its clients share."""

from collections.abc import Callable
from typing import Literal, Protocol

from speech.engine_client import EngineClient
from speech.errors import SpeechError, SpeechErrorCode
from speech.output.interfaces import OutputState
from speech.recognition.grammar import GrammarSpec
from speech.recognition.results import RecognitionResult, VoiceProfile

LOAD_TIMEOUT_SECONDS = 60
DOWNLOAD_TIMEOUT_SECONDS = 2 * 3600  # For slow connections. The HTTP client detects a dead one.
CRASH_CODES = (SpeechErrorCode.CRASHED, SpeechErrorCode.HUNG)

# Called with True when a download starts, and with False when it has succeeded.
DownloadCallback = Callable[[bool], None]
AudioFileErrorCode = Literal["empty", "long", "unreadable"]


class RecognitionInterface(Protocol):
    """A speech recognizer. A method reports failure by raising SpeechError."""

    def needs_download(self) -> bool:
        """Return whether any file of the default model is missing or corrupt."""

    def load_model(self, directory: str) -> None:
        """Load the model in `directory`, or download and load the default one if that is ""."""

    def set_voice_profile(self, profile: VoiceProfile) -> None: ...

    def set_grammar(self, spec: GrammarSpec | None) -> None:
        """Set the commands to recognize. If `spec` is None, each phrase becomes a voice sample."""

    def open_microphone(self) -> bool:
        """Open the current default microphone, and return whether it sends audio."""

    def close_microphone(self) -> None: ...

    def is_microphone_denied(self) -> bool: ...

    def reset_capture(self) -> None:
        """Discard any utterance in progress, and any evidence that there is no echo."""

    def request_tone(self) -> None:
        """Play the listening tone, even if no output precedes it."""

    def poll_microphone(self, output: OutputState) -> tuple[list[RecognitionResult], bool]:
        """Return the results of the player's utterances, and whether another is in progress.

        `output` is what has played since the previous call. The tone follows its end.
        """

    def recognize_file(self, path: str) -> RecognitionResult | AudioFileErrorCode:
        """Return the result of all the speech in the file at `path`, or an error code."""


RecognitionClient = EngineClient[RecognitionInterface]


def load_model(
    client: RecognitionClient, directory: str, report_download: DownloadCallback
) -> None:
    """Load the model in `directory`, or the default one if that is "". Raises SpeechError."""
    if not directory and client.start_call(RecognitionInterface.needs_download)(
        LOAD_TIMEOUT_SECONDS
    ):
        report_download(True)
        client.start_call(RecognitionInterface.load_model, directory)(DOWNLOAD_TIMEOUT_SECONDS)
        report_download(False)
    else:
        client.start_call(RecognitionInterface.load_model, directory)(LOAD_TIMEOUT_SECONDS)


def try_open_microphone(client: RecognitionClient) -> bool:
    """Return whether the microphone opened. Raises SpeechError if the engine has ended."""
    try:
        return client.call_method(RecognitionInterface.open_microphone)
    except SpeechError as error:
        if error.code not in CRASH_CODES:
            raise
        # PortAudio aborts or hangs if the sound system is broken.
        raise SpeechError(SpeechErrorCode.NO_MICROPHONE) from error


def open_microphone(client: RecognitionClient) -> None:
    """Open the microphone, or raise SpeechError."""
    if not try_open_microphone(client):
        raise SpeechError(SpeechErrorCode.NO_MICROPHONE)
