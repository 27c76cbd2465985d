"""The single entry point for speech output."""

from collections.abc import Collection, Iterable

from speech.errors import ErrorCallback, SpeechErrorCode
from speech.output import screen_reader, synthesizer
from speech.output.backend import SpeechBackend
from speech.output.interfaces import SpeechMode
from speech.output.sapi import SapiBackend, convert_to_sapi_rate
from speech.output.screen_reader import DispatcherBackend, ScreenReaderBackend
from speech.output.synthesizer import SynthesizerBackend, VoiceSettings
from speech.sanitize import strip_speech_markup

RATE_STEPS_WPM = (*range(80, 441, 20), *range(500, 1001, 100), 1150, 1350)
_MAX_WPM_BY_ENGINE = {"sapi": 440, "say": 720}


class Speaker:
    """The speech facade, which sanitizes lines and sends them to the back end for `mode`.

    `report_error` is called at most once for each error code, from any thread.
    """

    def __init__(self, report_error: ErrorCallback) -> None:
        self.mode: SpeechMode = "off"
        self._backend: SpeechBackend | None = None
        self._report_error, self._reported_codes = report_error, set[SpeechErrorCode]()

    @property
    def is_busy(self) -> bool:
        return bool(self._backend and self._backend.is_busy)

    @property
    def reaches_player(self) -> bool:
        """Whether the last utterance had a voice or a screen reader to speak it, and no error."""
        if not (backend := self._backend) or backend.last_error:
            return False
        return backend.has_reader if isinstance(backend, ScreenReaderBackend) else True

    def configure(
        self, mode: SpeechMode, settings: VoiceSettings, console_readers: Collection[str] = ()
    ) -> None:
        """Switch to `mode` and apply `settings`.

        The screen readers in `console_readers` get only braille while the console has focus.
        """
        if mode != self.mode:
            self.close()
            self.mode, self._backend = mode, _create_backend(mode, self._report_error_once)
        match self._backend:
            case SynthesizerBackend() | SapiBackend():
                if settings.language != self._backend.settings.language:
                    self._reported_codes.discard(SpeechErrorCode.NO_VOICE)
                self._backend.settings = settings
            case DispatcherBackend():
                self._backend.language = settings.language
            case ScreenReaderBackend():
                self._backend.console_readers = console_readers

    def speak_lines(self, lines: Iterable[str], has_focus: bool = False) -> None:
        """Queue `lines` as one utterance, without blocking."""
        if self._backend and (
            sanitized_lines := list(filter(None, map(strip_speech_markup, lines)))
        ):
            self._backend.enqueue_lines(sanitized_lines, has_focus)

    def stop(self) -> None:
        if self._backend:
            self._backend.stop()

    def wait_until_idle(self) -> None:
        """Block until all speech has ended, or its failure has been reported."""
        if self._backend:
            self._backend.wait_until_idle()

    def probe_backend(self) -> SpeechErrorCode | None:
        """Test the back end silently. Return its error, and report it even if it is not new."""
        if not self._backend:
            return None
        self._reported_codes.clear()
        return self._backend.probe_engine()

    def close(self) -> None:
        if self._backend:
            self._backend.close()
        self.mode, self._backend = "off", None

    def _report_error_once(self, error_code: SpeechErrorCode) -> None:
        if error_code not in self._reported_codes:
            self._reported_codes.add(error_code)
            self._report_error(error_code)


def find_next_rate(rate: int, direction: int) -> int | None:
    """Return the nearest audibly slower (-1) or faster (1) step from `rate`, or None at a limit."""
    quantize_rate = convert_to_sapi_rate if synthesizer.ENGINE_NAME == "sapi" else int
    rate_steps = [
        *(rate_step for rate_step in RATE_STEPS_WPM if rate_step < get_max_rate()),
        get_max_rate(),
    ]
    for rate_step in rate_steps[::direction]:
        if (quantize_rate(rate_step) - quantize_rate(rate)) * direction > 0:
            return rate_step
    return None


def get_max_rate() -> int:
    """Return the highest rate of this platform's built-in voice, in words per minute."""
    return _MAX_WPM_BY_ENGINE.get(synthesizer.ENGINE_NAME, RATE_STEPS_WPM[-1])


def _create_backend(mode: SpeechMode, report_error: ErrorCallback) -> SpeechBackend | None:
    if mode == "off":
        return None
    if mode == "voice":
        is_sapi = synthesizer.ENGINE_NAME == "sapi"
        return SapiBackend(report_error) if is_sapi else SynthesizerBackend(report_error)
    backend_class = DispatcherBackend if screen_reader.IS_ORCA_PLATFORM else ScreenReaderBackend
    return backend_class(report_error, is_required=mode == "reader")
