"""The engine for the screen readers of Windows and macOS."""

import sysconfig
from contextlib import suppress
from typing import Any

import accessible_output2

from speech.errors import SpeechError, SpeechErrorCode
from speech.output.interfaces import ScreenReaderInterface
from speech.reader_windows import find_reader_window

MACOS_PERMISSION_DENIED = -1743  # The Apple Events error number.
SILENT_TEXT = "\N{ZERO WIDTH SPACE}"  # For an empty text, NVDA says "blank".


class AccessibleOutputEngine(ScreenReaderInterface):
    """An accessible-output2 client. It has no stop method, as a key press stops screen readers."""

    def __init__(self) -> None:
        # The library's Auto output is unsuitable: it falls back to SAPI, and fails on one bad DLL.
        self._outputs: list[Any] = []
        for output_class in accessible_output2.get_output_classes():
            if not output_class.system_output:
                with suppress(Exception):
                    self._outputs.append(output_class())
        for output in self._outputs:
            output.dll = getattr(output, "lib", None)  # System Access reads the wrong attribute.

    def detect_reader(self) -> str | None:
        if output := self._find_active_output():
            return str(output.name).replace("jaws", "JAWS")
        if sysconfig.get_platform() == "win-arm64" and find_reader_window("NVDA"):
            raise SpeechError(SpeechErrorCode.ARM_PYTHON)  # NVDA's DLL is for x86 and x64 only.
        return None

    def detect_awake_reader(self) -> str | None:
        output = self._find_active_output()
        if output and output.name == "NVDA":
            # Under Wine the controller reports success even with no NVDA, but there is no window.
            is_running = find_reader_window("NVDA")
            # The controller has no query for sleep mode, but refuses to speak in it.
            is_awake = is_running and not output.lib.nvdaController_speakText(SILENT_TEXT)
            return "NVDA" if is_awake else None
        return self.detect_reader()

    def output_lines(self, lines: list[str], is_spoken: bool) -> None:
        if not (output := self._find_active_output()):
            return
        # Send one message, as VoiceOver's speech and NVDA's braille keep only the latest.
        text = " ".join(lines)
        try:
            if text or output.name == "VoiceOver":  # An empty message tests its permissions.
                if is_spoken:
                    output.speak(text, interrupt=False)
                output.braille(text)
        except Exception as error:
            raise SpeechError(_classify_error(output.name, error)) from error

    def _find_active_output(self) -> Any:
        for output in self._outputs:
            with suppress(Exception):
                if output.is_active():
                    return output
        return None


def _classify_error(reader_name: str, error: Exception) -> SpeechErrorCode:
    if reader_name != "VoiceOver":
        return SpeechErrorCode.CRASHED
    # appscript wraps an error that occurs while it looks up the application's commands.
    error_numbers = {getattr(cause, "errornumber", None) for cause in (error, error.__cause__)}
    if MACOS_PERMISSION_DENIED in error_numbers:
        return SpeechErrorCode.NO_AUTOMATION
    return SpeechErrorCode.VOICEOVER_FAILED
