"""The interfaces of the output engines. A method reports failure by raising SpeechError.

Rates are in words per minute, and volumes in percent. A `voice_id` of "" is the default voice.
"""

from enum import IntEnum
from typing import Literal, Protocol

SpeechMode = Literal["auto", "reader", "voice", "off"]
PannedSound = tuple[str, float]  # A sound's name, and its pan from -1 (left) to 1 (right).


class OutputState(IntEnum):
    """What the game is playing, in order of how easily its echo is mistaken for a command."""

    SILENT = 0
    SOUNDS = 1
    VOICE = 2


class ScreenReaderInterface(Protocol):
    """The engine interface for the screen readers of Windows and macOS."""

    def detect_reader(self) -> str | None:
        """Return the name of the running screen reader, or None if there is none."""

    def detect_awake_reader(self) -> str | None:
        """Return the result of `detect_reader`, or None if NVDA is asleep in the focused window."""

    def output_lines(self, lines: list[str], is_spoken: bool) -> None:
        """Send `lines` to the braille display and, if `is_spoken`, to speech."""


class DispatcherInterface(Protocol):
    """The engine interface for speech-dispatcher, the daemon that Orca speaks through."""

    def start_speech(self, lines: list[str], language: str) -> None: ...

    def is_speaking(self) -> bool: ...

    def stop_speech(self) -> None: ...


class VoiceCatalogInterface(Protocol):
    """The voice listing interface, which every engine of the built-in voice implements."""

    def list_voices(self, language: str) -> dict[str, str]:
        """Return the ids of the voices for `language`, keyed by display name, best first."""


class SynthesizerInterface(VoiceCatalogInterface, Protocol):
    """A synthesizer that blocks while it speaks, and stops only when it is killed."""

    def speak_text(self, text: str, rate: int, volume: int, voice_id: str) -> None: ...


class SapiInterface(VoiceCatalogInterface, Protocol):
    """The Windows synthesizer, which speaks asynchronously."""

    def start_speech(self, text: str, rate: int, volume: int, voice_id: str) -> None: ...

    def wait_until_done(self, timeout_seconds: float) -> bool:
        """Return whether the speech ended within `timeout_seconds`."""

    def stop_speech(self) -> None: ...


class SoundInterface(Protocol):
    """The engine interface for sound effect playback."""

    def list_device_names(self) -> tuple[list[str], list[str]]:
        """Return the names of the output devices, and those of the input devices."""

    def open_device(self, sound_paths: dict[str, str]) -> None:
        """Load the WAV files in `sound_paths`, keyed by sound name, and open the output device."""

    def play_sounds(self, sounds: list[PannedSound], volume: int) -> float:
        """Queue `sounds`, and return the seconds until the whole queue has played."""

    def stop_sounds(self) -> None: ...
