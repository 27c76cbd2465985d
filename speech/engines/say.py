"""The engine of the built-in voice on macOS."""

import re
import shutil
import subprocess

from speech.errors import SpeechError, SpeechErrorCode
from speech.output.interfaces import SynthesizerInterface


class MacSayEngine(SynthesizerInterface):
    """The synthesizer that runs `say`, and retries with the default voice if another fails."""

    def __init__(self) -> None:
        if not shutil.which("say"):
            raise SpeechError(SpeechErrorCode.NO_ENGINE)

    def list_voices(self, language: str) -> dict[str, str]:
        listing = subprocess.check_output(["say", "-v", "?"], input="", encoding="utf-8")
        voice_names = re.findall(rf"^(.+?)\s+{language}[_-]\w+\s+#", listing, re.MULTILINE)
        # The low-quality voices have their language in parentheses, and sort last.
        return {name: name for name in sorted(voice_names, key=lambda name: "(" in name)}

    def speak_text(self, text: str, rate: int, volume: int, voice_id: str) -> None:
        command = ["say", "-r", str(rate), *(["-v", voice_id] if voice_id else [])]
        # Pass the text on standard input, where it cannot be parsed as an option.
        stdin_text = f"[[volm {volume / 100}]] {text}"
        if subprocess.run(command, input=stdin_text.encode(), check=False).returncode:
            if not voice_id:
                raise SpeechError(SpeechErrorCode.NO_DEVICE)
            self.speak_text(text, rate, volume, "")
