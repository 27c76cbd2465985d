"""The back end of the built-in voice on Windows."""

import math
import time

from speech.engine_client import PersistentEngine
from speech.errors import ErrorCallback, SpeechError, SpeechErrorCode
from speech.output.backend import SpeechBackend, Utterance
from speech.output.interfaces import SapiInterface
from speech.output.synthesizer import VoiceSelector, VoiceSettings

POLL_INTERVAL_SECONDS = 0.01
HANG_MARGIN_SECONDS = 10


class SapiBackend(SpeechBackend):
    """The SAPI back end. It reuses one engine, as Windows starts processes slowly."""

    def __init__(self, report_error: ErrorCallback) -> None:
        super().__init__(report_error)
        self.settings, self._voice_selector = VoiceSettings(), VoiceSelector(report_error)
        self._engine = PersistentEngine[SapiInterface]("sapi")

    def _speak_utterance(self, utterance: Utterance) -> None:
        with self._engine.use_client() as client:
            if utterance.stop_event.is_set():
                return
            text, settings = self.settings.prepare_speech(utterance.lines)
            voice_id = self._voice_selector.select_voice(settings, client)
            client.call_method(
                SapiInterface.start_speech, text, settings.rate, settings.volume, voice_id
            )
            deadline = time.monotonic() + settings.estimate_max_seconds(text) + HANG_MARGIN_SECONDS
            while not client.call_method(SapiInterface.wait_until_done, POLL_INTERVAL_SECONDS):
                if utterance.stop_event.is_set():
                    client.call_method(SapiInterface.stop_speech)
                    return
                if time.monotonic() > deadline:
                    raise SpeechError(SpeechErrorCode.HUNG)

    def _close_engines(self) -> None:
        self._engine.close()


def convert_to_sapi_rate(words_per_minute: int) -> int:
    """Convert `words_per_minute` to a SAPI rate, from -10 to 10, by pyttsx3's calibration."""
    return max(-10, min(10, round(math.log(words_per_minute / 156.63, 1.11))))
