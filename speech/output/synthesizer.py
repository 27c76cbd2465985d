"""The built-in voice: its settings, its choice of voice, and its back end on Linux and macOS."""

import sys
import threading
from collections import deque
from contextlib import closing
from tempfile import TemporaryDirectory

from msgspec import Struct
from msgspec.structs import replace

from speech.engine_client import EngineClient, EngineName
from speech.errors import ErrorCallback, SpeechError, SpeechErrorCode
from speech.output.backend import SpeechBackend, Utterance
from speech.output.interfaces import SynthesizerInterface, VoiceCatalogInterface

_ENGINE_BY_PLATFORM: dict[str, EngineName] = {"darwin": "say", "win32": "sapi"}
ENGINE_NAME = _ENGINE_BY_PLATFORM.get(sys.platform, "pyttsx3")
SPARE_ENGINE_COUNT = 2  # One for a typed key, and one for the Enter directly after it.
SPARE_DELAY_SECONDS = 0.1  # Starting a process at once would delay the first audio.


class VoiceSettings(Struct, frozen=True):
    """The synthesis parameters of the built-in voice."""

    rate: int = 200  # Words per minute.
    volume: int = 100  # Percent.
    voice_id: str = ""  # A voice id, or "" for the default.
    language: str = "en"

    def prepare_speech(self, lines: list[str]) -> tuple[str, "VoiceSettings"]:
        """Return the text and settings for `lines`. If it is empty, return a muted probe word."""
        return (" ".join(lines), self) if lines else ("a", replace(self, volume=0))

    def estimate_max_seconds(self, text: str) -> float:
        """Return an upper bound on the speech duration of `text`, at half a word per character."""
        return len(text) * 30 / self.rate


class VoiceSelector:
    """A selector of the configured voice or, if that lacks the language, the best that has it.

    `default_language` is the language of the engine's default voice, where that is known. The
    default voice is then the best one for it.
    """

    def __init__(self, report_error: ErrorCallback, default_language: str = "") -> None:
        self._report_error, self._default_language = report_error, default_language
        self._voice_ids_by_language: dict[str, list[str]] = {}

    def select_voice(
        self, settings: VoiceSettings, client: EngineClient[VoiceCatalogInterface]
    ) -> str:
        """Return a voice id for `settings.language`, or report NO_VOICE and use the setting."""
        language = settings.language
        default_voice_ids = [""] if language == self._default_language else []
        if (
            default_voice_ids and not settings.voice_id
        ):  # Listing the voices would delay the first word.
            return ""
        if language not in self._voice_ids_by_language:
            voices = client.call_method(VoiceCatalogInterface.list_voices, language)
            self._voice_ids_by_language[language] = [*default_voice_ids, *voices.values()]
        if not (voice_ids := self._voice_ids_by_language[language]):
            self._report_error(SpeechErrorCode.NO_VOICE)
        return (
            settings.voice_id if settings.voice_id in voice_ids or not voice_ids else voice_ids[0]
        )


class SynthesizerBackend(SpeechBackend):
    """The back end with one prestarted engine process per utterance, which `stop` kills."""

    def __init__(self, report_error: ErrorCallback) -> None:
        super().__init__(report_error)
        self.settings, self._voice_selector = VoiceSettings(), VoiceSelector(report_error, "en")
        # A killed engine cannot delete its temporary audio file.
        self._temporary_directory = TemporaryDirectory(
            prefix="love-letter-", ignore_cleanup_errors=True
        )
        self._spare_clients: deque[EngineClient[SynthesizerInterface]] = deque()
        self._active_client: EngineClient[SynthesizerInterface] | None = None
        self._stop_lock = threading.Lock()  # No client becomes active during a stop.

    def stop(self) -> None:
        with self._stop_lock:
            super().stop()
            if self._active_client:
                self._active_client.kill()

    def close(self) -> None:
        super().close()
        self._close_engines()  # The worker may have started a spare during the first pass.
        self._temporary_directory.cleanup()

    def _speak_utterance(self, utterance: Utterance) -> None:
        client = self._spare_clients[0] if self._spare_clients else self._start_spare_client()
        text, settings = self.settings.prepare_speech(utterance.lines)
        try:
            client.wait_until_ready()
            voice_id = self._voice_selector.select_voice(settings, client)
        except SpeechError:
            self._spare_clients.popleft().close()
            raise
        with self._stop_lock:
            if utterance.stop_event.is_set():
                return  # The client is unused, and stays a spare.
            self._active_client = self._spare_clients.popleft()
        with closing(client):
            wait_for_result = client.start_call(
                SynthesizerInterface.speak_text, text, settings.rate, settings.volume, voice_id
            )
            utterance.stop_event.wait(SPARE_DELAY_SECONDS)
            while len(self._spare_clients) < SPARE_ENGINE_COUNT and not self._worker.is_closed:
                self._start_spare_client()
            wait_for_result(settings.estimate_max_seconds(text))

    def _start_spare_client(self) -> EngineClient[SynthesizerInterface]:
        self._spare_clients.append(EngineClient(ENGINE_NAME, self._temporary_directory.name))
        return self._spare_clients[-1]

    def _close_engines(self) -> None:
        for client in list(self._spare_clients):
            client.close()


def list_voices(language: str) -> dict[str, str]:
    """Return the voice ids for `language`, by display name, best first. Raises SpeechError."""
    with closing(EngineClient[VoiceCatalogInterface](ENGINE_NAME)) as client:
        return client.call_method(VoiceCatalogInterface.list_voices, language)
