"""The engine of the built-in voice on Linux."""

import os
import re
import shutil
import tempfile
from contextlib import suppress

from speech.errors import SpeechError, SpeechErrorCode
from speech.output.interfaces import SynthesizerInterface


class Pyttsx3Engine(SynthesizerInterface):
    """The pyttsx3 synthesizer. Each process speaks one utterance, as pyttsx3 drops later ones."""

    def __init__(self) -> None:
        try:
            import pyttsx3

            self._engine = pyttsx3.init()
        except Exception as error:  # Each driver raises different exception types.
            raise SpeechError(SpeechErrorCode.NO_ENGINE) from error
        if self._engine.driver_name == "espeak" and not shutil.which("aplay"):
            raise SpeechError(SpeechErrorCode.NO_APLAY)

    def list_voices(self, language: str) -> dict[str, str]:
        voices = [
            voice
            for voice in self._engine.getProperty("voices")
            if any(
                re.match(rf"{language}(?![a-z])", str(language_tag))
                for language_tag in voice.languages
            )
        ]
        # eSpeak's default voice for French is "roa/fr", and a regional one is "roa/fr-BE".
        voices.sort(key=lambda voice: not voice.id.endswith(f"/{language}"))
        return {voice.name: voice.id for voice in voices}

    def speak_text(self, text: str, rate: int, volume: int, voice_id: str) -> None:
        errors: list[Exception] = []

        def handle_error(exception: Exception, name: str | None = None) -> None:
            errors.append(exception)
            self._engine.endLoop()

        if voice_id:
            with suppress(ValueError):  # An uninstalled voice falls back to the default.
                self._engine.proxy._driver.setProperty("voice", voice_id)
        self._engine.connect("error", handle_error)
        self._engine.setProperty("rate", rate)
        self._engine.setProperty("volume", volume / 100)
        # pyttsx3 ignores aplay's exit status, so only standard error shows its failure.
        with tempfile.TemporaryFile() as stderr_file:
            os.dup2(stderr_file.fileno(), 2)
            self._engine.say(text)
            # runAndWait returns before eSpeak has spoken. The driver ends this loop when done.
            self._engine.startLoop()
            stderr_file.seek(0)
            if errors or b"aplay:" in stderr_file.read():
                raise SpeechError(SpeechErrorCode.NO_DEVICE)
