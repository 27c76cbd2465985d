"""The state that one player's dialogs share.

A dialog is a generator that yields a reply and is sent the next input line, so menus and
matches are plain sequential code and still do no I/O.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from game.bots import Level
from game.conversation.commands import CommandRegistry
from game.conversation.intents import Intent
from game.conversation.paging import OutputBuffer
from game.conversation.questions import Question
from game.conversation.replies import NOTICE, REFUSAL, LineMetadata
from game.language.catalogue import (
    LazyMessage,
    MessageArgument,
    OutputProfile,
    Refusal,
    Verbosity,
    format_message,
    get_catalogue,
    use_profile,
)
from game.rules.editions import CLASSIC, Edition
from game.storage.settings import Settings, SettingsStore

VERBOSITY_BY_NAME = {verbosity.name.lower(): verbosity for verbosity in Verbosity}
_PLACEHOLDER_QUESTION = Question(message=LazyMessage("continue-reading"), parse=str, help_text=str)


class InputLine(Struct, frozen=True):
    """An input line, with its input source and any precomputed intent."""

    text: str = ""
    is_spoken: bool = False  # Whether it came from the microphone.
    is_confirmed: bool = False  # Whether a client has already asked for confirmation.
    intent: Intent[Any] | Refusal | None = None  # Set if it was interpreted before being sent.


class MatchRecorder(Protocol):
    """Writes the files of the current match."""

    def write_transcript(self, output: str) -> None:
        """Append `output` to the transcript."""

    def record_result_delivered(self) -> None:
        """Record that the match result has been output to the player."""

    def get_exit_notice(self) -> str:
        """Return the text to output when the player leaves the match, which may be empty."""


class TableContext(Struct, frozen=True):
    """The players and the edition that input lines refer to."""

    players: Sequence[str] = ()
    edition: Edition = CLASSIC
    is_online: bool = False
    describe_state: Callable[[], list[str]] = list  # Output after a change of language.


class DialogContext:
    """One player's settings, registered commands, pending output and current question."""

    def __init__(
        self,
        settings_store: SettingsStore,
        notices: deque[str] | None = None,
        has_keyboard: Callable[[], bool] = lambda: True,
        is_browser: bool = False,
        is_remote: bool = False,
    ) -> None:
        self.settings_store, self._has_keyboard = settings_store, has_keyboard
        self._is_browser, self._is_remote = is_browser, is_remote
        self._profile_cache: tuple[Settings | None, OutputProfile] = (None, OutputProfile())
        self.notices = deque() if notices is None else notices  # Any thread may append a line.
        self.output = OutputBuffer(self.notices)
        self.commands = CommandRegistry()
        self.table_context, self.last_input = TableContext(), InputLine()
        self.recorder: MatchRecorder | None = None
        self.question: Question[Any] = _PLACEHOLDER_QUESTION  # The current question.
        self.rematch_level: Level | None = None  # Requested for the next solo match.
        self.answer_count = 0
        self.emitted_once_ids: set[str] = set()

    @property
    def settings(self) -> Settings:
        return self.settings_store.current

    @property
    def profile(self) -> OutputProfile:
        """The output profile for the current settings."""
        cached_settings, profile = self._profile_cache
        if (settings := self.settings) is not cached_settings:
            profile = _build_profile(settings, self._is_browser, self._is_remote)
            self._profile_cache = settings, profile
        return profile

    @property
    def is_terse(self) -> bool:
        return self.settings.verbosity == "terse"

    @property
    def uses_single_keys(self) -> bool:
        return self.settings.keys == "single" and self._has_keyboard()

    def use_profile(self) -> AbstractContextManager[None]:
        """Activate `profile` within the `with` block. It is rebuilt when `settings` changes."""
        return use_profile(lambda: self.profile)

    def get_exit_notice(self) -> str:
        return self.recorder.get_exit_notice() if self.recorder else ""

    def leave_table(self) -> None:
        """Reset all state that refers to the current match."""
        self.recorder, self.table_context = None, TableContext()
        self.question = _PLACEHOLDER_QUESTION
        self.output.drain_skipped_lines()

    @contextmanager
    def use_state_description(self, describe_state: Callable[[], list[str]]) -> Iterator[None]:
        """Within the block, output the result of `describe_state` after a change of language."""
        previous_table_context = self.table_context
        self.table_context = replace(previous_table_context, describe_state=describe_state)
        try:
            yield
        finally:
            self.table_context = previous_table_context

    def emit_message(self, message_id: str, /, **arguments: MessageArgument) -> None:
        self.emit_lines(format_message(message_id, **arguments).splitlines())

    def emit_lines(self, lines: Iterable[str], metadata: LineMetadata = NOTICE) -> None:
        self.output.append_lines(lines, metadata)

    def emit_refusal(self, refusal: Refusal) -> None:
        self.emit_lines([str(refusal)], REFUSAL)

    def emit_once(self, message_id: str, /, **arguments: MessageArgument) -> None:
        """Emit the message `message_id`, unless this method has already emitted it."""
        if message_id not in self.emitted_once_ids:
            self.emitted_once_ids.add(message_id)
            self.emit_message(message_id, **arguments)


def _build_profile(settings: Settings, is_browser: bool, is_remote: bool) -> OutputProfile:
    verbosity = VERBOSITY_BY_NAME[settings.verbosity]
    if settings.braille or settings.large_print:
        verbosity = max(verbosity, Verbosity.BRIEF)
    return OutputProfile(
        get_catalogue(settings.language),
        verbosity,
        is_browser,
        settings.braille,
        settings.large_print,
        is_remote,
    )
