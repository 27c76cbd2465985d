"""The engine for speech-dispatcher, which Orca speaks through."""

import sys
from importlib.util import find_spec
from pathlib import Path

from speech.errors import SpeechError, SpeechErrorCode
from speech.output.interfaces import DispatcherInterface

# A virtual environment hides the speechd module that distributions install under /usr. It is pure
# Python, so any version of Python can import it.
SPEECHD_PATTERNS = ("lib*/python3*/*-packages/speechd", "local/lib*/python3*/*-packages/speechd")


class DispatcherEngine(DispatcherInterface):
    """A speech-dispatcher client. Raises SpeechError if the daemon or its module is missing."""

    def __init__(self) -> None:
        module_paths = [path for pattern in SPEECHD_PATTERNS for path in Path("/usr").glob(pattern)]
        sys.path += [str(path.parent) for path in module_paths]
        if not find_spec("speechd"):
            raise SpeechError(SpeechErrorCode.NO_SPEECHD)
        from accessible_output2.outputs.speech_dispatcher import SpeechDispatcher

        self._output = SpeechDispatcher()
        if not self._output.is_active():
            raise SpeechError(SpeechErrorCode.NO_DISPATCHER)
        # The daemon drops a notification while Orca speaks, so a line that Orca is reading from
        # the terminal is not repeated. accessible-output2 has no public call for this.
        self._output._client.set_priority("notification")
        self._language = ""

    def start_speech(self, lines: list[str], language: str) -> None:
        if language != self._language:
            self._language = language
            self._output._client.set_language(language)
        self._output.speak(" ".join(lines))

    def is_speaking(self) -> bool:
        return bool(self._output.is_speaking())

    def stop_speech(self) -> None:
        self._output.silence()
