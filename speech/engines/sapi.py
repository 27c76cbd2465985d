"""The engine of the built-in voice on Windows."""

from contextlib import suppress
from locale import windows_locale
from typing import Any

from pywintypes import com_error
from win32com.client import Dispatch

from speech.errors import SpeechError, SpeechErrorCode
from speech.output.interfaces import SapiInterface
from speech.output.sapi import convert_to_sapi_rate

SPF_ASYNC, SPF_PURGEBEFORESPEAK, SPF_IS_NOT_XML = 1, 2, 16
PRIMARY_LANGUAGE_MASK, DEFAULT_SUBLANGUAGE = 0x3FF, 0x400  # Bit fields of a Windows language id.


class SapiEngine(SapiInterface):
    """The SAPI synthesizer, called directly.

    pyttsx3 cannot reuse its engine, and fails to list the voices if one is malformed.
    """

    def __init__(self) -> None:
        try:
            self._sapi = Dispatch("SAPI.SpVoice")
            self._default_voice = self._sapi.Voice
        except com_error as error:
            raise SpeechError(SpeechErrorCode.NO_ENGINE) from error
        self._requested_voice_id, self._uses_default_voice, self._text = "", True, ""

    def list_voices(self, language: str) -> dict[str, str]:
        """Return the voices for `language`, with the Windows default first if it is one."""
        voice_ids = {}
        for voice in [self._default_voice, *self._list_installed_voices()]:
            with suppress(com_error, ValueError, AttributeError):
                # A voice may have several language ids, as in "409;9".
                if language in map(_parse_language_id, voice.GetAttribute("Language").split(";")):
                    voice_ids[voice.GetDescription()] = voice.Id
        return voice_ids

    def start_speech(self, text: str, rate: int, volume: int, voice_id: str) -> None:
        if voice_id != self._requested_voice_id:
            self._requested_voice_id = voice_id
            voices = self._list_installed_voices()
            self._set_voice(next((voice for voice in voices if voice.Id == voice_id), None))
        self._sapi.Rate, self._sapi.Volume, self._text = convert_to_sapi_rate(rate), volume, text
        self._submit_text()

    def wait_until_done(self, timeout_seconds: float) -> bool:
        if not self._sapi.WaitUntilDone(round(timeout_seconds * 1000)):
            return False
        if self._sapi.Status.LastHResult >= 0:
            return True
        self._retry_with_default_voice()
        return False

    def stop_speech(self) -> None:
        self._sapi.Speak("", SPF_ASYNC | SPF_PURGEBEFORESPEAK)

    def _submit_text(self) -> None:
        try:
            self._sapi.Speak(self._text, SPF_ASYNC | SPF_IS_NOT_XML)
        except com_error:
            self._retry_with_default_voice()

    def _retry_with_default_voice(self) -> None:
        # A listed voice may still be broken, or need a network connection.
        if self._uses_default_voice:
            raise SpeechError(SpeechErrorCode.NO_DEVICE)
        self._set_voice(None)
        self._submit_text()

    def _set_voice(self, voice: Any) -> None:
        """Select the COM object `voice`, or the default if it is None or fails to load."""
        self._sapi.Voice, self._uses_default_voice = self._default_voice, True
        if voice is not None:
            with suppress(com_error):
                self._sapi.Voice, self._uses_default_voice = voice, False
        # Reset the output as accessible-output2 does, or it keeps the previous voice's format.
        with suppress(com_error, AttributeError):
            self._sapi.AudioOutput = self._sapi.AudioOutput

    def _list_installed_voices(self) -> list[Any]:
        voices = self._sapi.GetVoices()
        return [voices.Item(index) for index in range(voices.Count)]


def _parse_language_id(hex_id: str) -> str:
    """Return the language code of Windows language id `hex_id`, such as "en" for "409", or ""."""
    locale_id = int(hex_id, 16) & PRIMARY_LANGUAGE_MASK | DEFAULT_SUBLANGUAGE
    return windows_locale.get(locale_id, "").partition("_")[0]
