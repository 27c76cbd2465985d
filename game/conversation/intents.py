"""The result of parsing an input line, before anything is executed."""

from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from game.conversation.replies import Choice
from game.parsing.mood import Mood

T = TypeVar("T")


class ParsedAnswer(Struct, Generic[T], frozen=True):
    """The intent of an input line that answers the question, or that asks about an answer."""

    value: T | None  # None means going back.
    mood: Mood
    choice: Choice | None = None  # The choice whose number is `value`.
    is_exact: bool = False  # Whether the line is the choice's number, name or a prefix of that.


class CommandInvocation(Struct, frozen=True):
    """The intent of an input line that invokes a command, or that asks about one."""

    command_name: str
    mood: Mood
    arguments: str = ""
    is_exact: bool = False  # Whether the line uses the command's documented syntax.


Intent: TypeAlias = ParsedAnswer[T] | CommandInvocation
