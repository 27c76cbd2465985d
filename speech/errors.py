"""Error codes of speech output and recognition. The caller maps each code to a message."""

from collections.abc import Callable
from enum import StrEnum


class SpeechErrorCode(StrEnum):
    """The cause of a `SpeechError`. Each value is sent between processes."""

    NO_READER = "no-reader"
    NO_SPEECHD = "no-speechd"
    NO_DISPATCHER = "no-dispatcher"
    VOICEOVER_FAILED = "voiceover-failed"
    ARM_PYTHON = "arm-python"
    NO_ENGINE = "no-engine"
    NO_APLAY = "no-aplay"
    NO_DEVICE = "no-device"
    NO_EXTRA = "no-extra"
    NO_RUNTIME = "no-runtime"  # A DLL failed to load.
    NO_MODEL = "no-model"
    NO_PORTAUDIO = "no-portaudio"
    NO_MICROPHONE = "no-microphone"
    HUNG = "hung"
    CRASHED = "crashed"
    NO_AUTOMATION = "no-automation"
    SILENT_MICROPHONE = "silent-microphone"
    NO_INTERNET = "no-internet"
    MODEL_REFUSED = "model-refused"
    MODEL_UNSAVED = "model-unsaved"
    MODEL_DAMAGED = "model-damaged"
    DOWNLOAD_FAILED = "download-failed"  # The cause is unknown.
    NO_VOICE = "no-voice"  # No installed voice supports the language.


ErrorCallback = Callable[[SpeechErrorCode], None]


class SpeechError(Exception):
    """An engine failure, whose cause is `code`."""

    def __init__(self, code: SpeechErrorCode) -> None:
        super().__init__(code)
        self.code = code


def classify_import_error(error: Exception, default_code: SpeechErrorCode) -> SpeechErrorCode:
    """Return NO_RUNTIME if `error` is a DLL's failure to load, or else `default_code`."""
    # Python and cffi write "DLL load failed" or the file's name, whatever the system's language.
    return SpeechErrorCode.NO_RUNTIME if "dll" in str(error).lower() else default_code
