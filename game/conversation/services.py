"""The services that a dialog can use when it runs on the player's own computer."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from threading import Event, Timer
from typing import TYPE_CHECKING, Any, Protocol

from msgspec import Struct

from game.conversation.context import DialogContext
from game.storage.data_directory import DataDirectory
from speech.errors import SpeechErrorCode

if TYPE_CHECKING:
    from game.storage.voice_profile import VoiceProfileStore
    from speech.recognition.results import VoiceProfile, VoiceSample


class SpeechOutput(Protocol):
    """The interface to speech and sound output that the settings dialogs use."""

    error_codes: set[SpeechErrorCode]  # Of every failure of speech, sound or listening so far.

    @property
    def awake_reader_name(self) -> str | None:
        """The screen reader that is running and not known to be asleep, if there is one."""

    def is_orca_platform(self) -> bool:
        """Return whether the system's screen reader is Orca, with which no line is spoken twice."""

    def speak_lines(self, lines: Iterable[str]) -> None:
        """Speak `lines` without printing them."""

    def detect_screen_reader(self) -> str | None:
        """Return the name of the running screen reader, or None if none is detected."""

    def list_voices(self) -> dict[str, str]:
        """Return the ids of the synthesizer's voices, by display name."""

    def probe_backend(self) -> bool:
        """Test the configured backend silently, and return whether it works. Report a failure."""

    def play_sample(self, sound: str, pans: Iterable[float] = (0.0,)) -> None:
        """Play `sound` at each of `pans`, even if sounds are disabled."""


class SpeechInput(Protocol):
    """The interface to speech recognition that the voice enrolment dialog uses."""

    # The first sample that was recorded at an enrolment question.
    voice_sample: "VoiceSample | None"
    failure_notice: str  # Why nothing can be heard, or "" if it can.

    @property
    def is_ready(self) -> bool: ...

    @property
    def voice_store(self) -> "VoiceProfileStore": ...

    def use_trial_profile(self, profile: "VoiceProfile") -> AbstractContextManager[None]:
        """Add the unsaved samples of `profile` to the recogniser within the block."""


class LocalServices(Struct, frozen=True):
    """A local dialog's context, with access to storage, audio and the console."""

    context: DialogContext
    data_directory: DataDirectory
    speech_output: SpeechOutput
    speech_input: SpeechInput
    wake_dialog: Callable[[], None]  # Schedules sending None to the dialog. Thread-safe.
    ring_bell: Callable[[], None]  # Signals a question that no reply announces as a turn.
    is_typing: Callable[[], bool]  # The dialog is woken when the input line is empty again.
    has_keyboard: Callable[[], bool]  # False for pipes, where a script may be answering.
    emit_immediately: Callable[[str], None]  # For blocking work, which cannot yield a reply.
    connection_factory: Callable[..., Any] | None = None  # Replaces the server connection.

    def schedule_wakeup(self, delay_seconds: float) -> Event:
        """Wake the dialog after `delay_seconds`, and return an event that is set at that time."""
        elapsed_event = Event()

        def handle_timeout() -> None:
            elapsed_event.set()
            self.wake_dialog()

        timer = Timer(delay_seconds, handle_timeout)
        timer.daemon = True
        timer.start()
        return elapsed_event
