"""The output of a dialog: lines with their metadata, choices, and a question."""

import re
from collections.abc import Generator, Iterable
from enum import Enum, StrEnum, auto
from itertools import pairwise
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.language.catalogue import LazyMessage, format_message
from game.language.word_lists import get_entry
from game.narration.cues import Cue
from game.parsing.tokens import normalize_phrase, parse_number, tokenize
from game.rules.events import Heard

T = TypeVar("T")


class AnswerType(StrEnum):
    """The type of answer that a question accepts."""

    CHOICE = "choice"
    PAUSE = "pause"
    YES_OR_NO = "yes-or-no"
    NUMBER = "number"
    TEXT = "text"
    NOTHING = "nothing"  # Other players must move first. Commands still work.


class QuestionTopic(StrEnum):
    """The subject of a question, for the hotkeys and buttons that handle it specially."""

    CARD = "card"
    TARGET = "target"
    GUESS = "guess"
    KEEP = "keep"
    ORDER = "order"
    CONFIRM = "confirm"
    LOBBY = "lobby"
    REVIEW = "review"
    VOICE_SAMPLE = "take"  # A spoken word is recorded for enrolment, and is not executed.
    OTHER = "other"

    @property
    def is_first_move_step(self) -> bool:
        return self in (QuestionTopic.CARD, QuestionTopic.KEEP)

    @property
    def is_move_selection(self) -> bool:
        later_steps = (QuestionTopic.TARGET, QuestionTopic.GUESS, QuestionTopic.ORDER)
        return self.is_first_move_step or self in later_steps

    @property
    def is_move_step(self) -> bool:
        """Whether the question chooses part of a move, or confirms the whole of it."""
        return self.is_move_selection or self is QuestionTopic.CONFIRM


class LineKind(StrEnum):
    """The category of an output line."""

    EVENT = "event"
    ANSWER = "answer"  # The output of a query or another command.
    CHAT = "chat"
    NOTICE = "notice"
    REFUSAL = "refusal"


class LineMetadata(Struct, frozen=True, gc=False):
    """The structured description of an output line, so that no code has to parse its text."""

    kind: LineKind
    seat_event: Heard | None = None  # The event, with the private part that this seat may know.
    ends_match: bool = False
    sounds: tuple[Cue, ...] = ()  # Empty unless the player has sounds enabled.
    is_warning: bool = False  # Whether it belongs to its question, and is obsolete without that.
    full_text: str = ""  # For the scrollback, if the line omits the player's own move.
    is_emphasized: bool = False  # Whether it starts the player's turn, warns, or names a winner.
    repeats_chat: bool = False

    @property
    def has_chat(self) -> bool:
        return self.kind is LineKind.CHAT or self.repeats_chat


ANSWER, CHAT = LineMetadata(LineKind.ANSWER), LineMetadata(LineKind.CHAT)
NOTICE, REFUSAL = LineMetadata(LineKind.NOTICE), LineMetadata(LineKind.REFUSAL)
WARNING = LineMetadata(LineKind.NOTICE, is_warning=True, is_emphasized=True)


class OutputLine(Struct, frozen=True, gc=False):
    text: str
    metadata: LineMetadata = NOTICE


class Effect(Enum):
    """The side effect of a command or a choice. It determines the gate's decision."""

    READ_ONLY = auto()  # It only produces output.
    NAVIGATION = auto()  # It opens a menu, a confirmation or a solo match, and so loses no data.
    REVERSIBLE = auto()  # The opposite command undoes it, as "faster" undoes "slower".
    PERSISTENT = auto()


class Choice(Struct, frozen=True, gc=False):
    """A numbered answer to a question."""

    number: int
    text: str
    name: str
    effect: Effect
    aliases: tuple[str, ...] = ()  # Normalized aliases that also select it.
    id: str = ""  # Its key in the word lists, which have the phrases that select it.
    command_name: str = ""  # A command that it executes instead of answering.
    rows: tuple[str, ...] = ()  # The rows of `listing_text`, if the layout step has split it.

    @classmethod
    def from_text(
        cls, number: int, text: str, effect: Effect, aliases: Iterable[str] = (), id: str = ""
    ) -> "Choice":
        """Return a choice whose name is `text` up to its first sentence terminator."""
        terminator_pattern = f"[{re.escape(get_entry('language.stops'))}](?: |$)"
        return cls(
            number, text, re.split(terminator_pattern, text)[0].rstrip(), effect, tuple(aliases), id
        )

    @classmethod
    def from_message(
        cls, number: int, message_id: str, effect: Effect, aliases: Iterable[str] = ()
    ) -> "Choice":
        return cls.from_text(number, format_message(message_id), effect, aliases, message_id)

    @classmethod
    def build_back(cls, aliases: Iterable[str] = ()) -> "Choice":
        return cls.from_message(0, "back", Effect.NAVIGATION, aliases)

    @property
    def listing_text(self) -> str:
        """The choice as it is listed. Other programs rely on this form, in every language."""
        return f"{self.number}. {self.text}"

    @property
    def short_text(self) -> str:
        """The input line that Tab or an arrow key fills in for this choice."""
        return f"{self.number}. {self.name}"

    def matches_exactly(self, line: str) -> bool:
        """Return whether `line` is this choice's number, name, listed text or an alias."""
        words = tokenize(line)
        is_number = len(words) == 1 and parse_number(words[0]) == self.number
        full_keys = map(normalize_phrase, (self.name, self.short_text, self.listing_text))
        return is_number or "".join(words) in (*full_keys, *self.aliases)


class Reply(Struct, frozen=True, gc=False, kw_only=True):
    """One batch of output. It ends the conversation if it has no question."""

    lines: tuple[OutputLine, ...] = ()
    question: str = ""
    choices: tuple[Choice, ...] = ()
    lists_choices: bool = False  # Whether the choices are listed in this reply.
    starts_turn: bool = False  # Whether this begins the player's turn.
    answer_type: AnswerType = AnswerType.NOTHING
    topic: QuestionTopic = QuestionTopic.OTHER
    question_id: str = ""  # The question's message id.
    max_column_count: int = 0  # A terminal wraps lines at this width or less. 0 means no limit.

    def with_lines(self, lines: Iterable[OutputLine]) -> "Reply":
        """Return a copy whose output lines are `lines`."""
        return replace(self, lines=tuple(lines))

    @property
    def line_texts(self) -> tuple[str, ...]:
        return tuple(line.text for line in self.lines)

    @property
    def line_metadata(self) -> tuple[LineMetadata, ...]:
        return tuple(line.metadata for line in self.lines)

    @property
    def choice_lines(self) -> list[str]:
        """The text of the lines that list the choices, if this reply lists them."""
        listed_choices = self.choices if self.lists_choices else ()
        return [row for choice in listed_choices for row in choice.rows or (choice.listing_text,)]

    @property
    def printed_lines(self) -> list[str]:
        """The text of every line before the question, including the listed choices."""
        return [*self.line_texts, *self.choice_lines]

    @property
    def line_count(self) -> int:
        """The number of lines before the question, including the listed choices."""
        return len(self.lines) + (len(self.choices) if self.lists_choices else 0)

    @property
    def spaced_line_indexes(self) -> set[int]:
        """The indexes in `printed_lines` that a terminal precedes with a blank row.

        Each starts a run of emphasized lines. A turn with no such line is spaced at its start.
        """
        flags = [metadata.is_emphasized for metadata in self.line_metadata]
        run_starts = {
            index for index, pair in enumerate(pairwise([False, *flags])) if pair == (False, True)
        }
        return run_starts or ({0} if self.starts_turn else set())

    @property
    def prompt(self) -> str:
        return f"{self.question} " if self.question else ""

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in self.printed_lines) + self.prompt


def build_reply(
    message: LazyMessage, answer_type: AnswerType, lines: Iterable[OutputLine] = ()
) -> Reply:
    """Return a reply that asks `message` and has no choices."""
    return Reply(
        lines=tuple(lines),
        question=message(),
        answer_type=answer_type,
        question_id=message.message_id,
    )


# A dialog is sent each input line, or None to poll it for new output.
Dialog = Generator[Reply, str | None, T]
