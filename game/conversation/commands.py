"""Command definitions, and the registry of available commands. A command works at any question."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.conversation.replies import Dialog, Effect
from game.language.catalogue import LazyMessage, TextProvider, format_message
from game.language.word_lists import get_list_names

ReceiverT = TypeVar("ReceiverT")
OtherReceiverT = TypeVar("OtherReceiverT")
CommandResult = Sequence[str] | Dialog[None]  # Lines to output, or a nested dialog to run.


class QuitSignal(Exception):
    """Unwinds every dialog, because the player has quit. It is control flow, not an error."""


class MainMenuSignal(Exception):
    """Unwinds the dialogs up to the main menu. It is control flow, not an error."""


class Confirmation(Struct, frozen=True):
    """The yes-or-no question that is asked before an action is executed."""

    question: LazyMessage
    is_required: bool = False  # Whether it is asked even after the documented syntax.
    lines: tuple[TextProvider, ...] = ()  # Formatted and output only if the question is asked.


class Command(Struct, Generic[ReceiverT], frozen=True):
    """A command's handler and properties. Its keywords are under `name` in the word lists.

    A one-letter keyword is also a hotkey. The message `describe-NAME` describes the command.
    """

    name: str
    handler: Callable[[ReceiverT, str], CommandResult]  # Takes the receiver and the arguments.
    effect: Effect
    help_id: str = ""  # The id of its help message, which several commands may share.
    accepts_arguments: bool = False
    accepts_free_text: bool = False  # Whether its arguments are free text, whose mood is ignored.
    is_query: bool = False  # Whether its arguments can only be a card, a player or a number.
    is_voice_command: bool = False  # Whether it is in the speech recogniser's grammar.
    has_button: bool = False  # Whether the browser page has a button for it.
    is_local: bool = False  # Whether a terminal client executes it itself at an online table.
    runs_on_thread: bool = False  # Whether a server executes it on a thread.
    needs_seat: bool = False  # Whether it depends on one seat's private information.
    relists_choices: bool = False  # Whether the question's choices are listed again after it.
    is_advice: bool = False  # Whether it is a coach command, which a host can disable.
    records_usage: bool = False  # Whether its use is written to the match's record.
    is_offer: bool = False  # Whether a question also leads to its required confirmation.
    # Takes the same parameters as `handler`, and raises a Refusal whenever `handler` would.
    build_confirmation: Callable[[ReceiverT, str], Confirmation] | None = None
    # Recognises syntax that no phrase list can express. The arguments are then the whole line.
    matches_line: Callable[[ReceiverT, str], bool] | None = None

    def with_handler(
        self, handler: Callable[[OtherReceiverT, str], CommandResult], **changes: Any
    ) -> "Command[OtherReceiverT]":
        """Return a copy that calls `handler`, with the fields in `changes` replaced."""
        command: Command[Any] = replace(self, handler=handler, **changes)
        return command

    def with_noop_handler(self, **changes: Any) -> "Command[Any]":
        """Return a copy that is still recognised and described, and does nothing."""
        inert_command = replace(
            self, effect=Effect.NAVIGATION, build_confirmation=None, matches_line=None
        )
        return inert_command.with_handler(handle_noop, **changes)


class BoundCommand(Struct, frozen=True):
    """A command, bound to the receiver that its handler acts on."""

    command: Command[Any]
    receiver: Any

    def execute(self, arguments: str) -> CommandResult:
        return self.command.handler(self.receiver, arguments)

    def build_confirmation(self, arguments: str) -> Confirmation | None:
        confirmation_factory = self.command.build_confirmation
        return confirmation_factory(self.receiver, arguments) if confirmation_factory else None

    def matches_line(self, input_line: str) -> bool:
        return bool(
            self.command.matches_line and self.command.matches_line(self.receiver, input_line)
        )


class CommandRegistry:
    """The available commands. A later registration replaces an earlier one of the same name."""

    def __init__(self) -> None:
        self.bindings: dict[str, BoundCommand] = {}

    def __iter__(self) -> Iterator[Command[Any]]:
        return (binding.command for binding in self.bindings.values())

    def register_commands(
        self, commands: Iterable[Command[ReceiverT]], receiver: ReceiverT
    ) -> None:
        """Bind `commands` to `receiver`, and append them to the registry."""
        added_bindings = {command.name: BoundCommand(command, receiver) for command in commands}
        retained_bindings = {
            name: binding for name, binding in self.bindings.items() if name not in added_bindings
        }
        self.bindings = retained_bindings | added_bindings

    @contextmanager
    def use_commands(
        self, commands: Iterable[Command[ReceiverT]], receiver: ReceiverT
    ) -> Iterator[None]:
        """Register `commands` for the duration of the block."""
        previous_bindings = self.bindings
        self.register_commands(commands, receiver)
        try:
            yield
        finally:
            self.bindings = previous_bindings

    def clear(self) -> None:
        self.bindings = {}

    def build_help_lines(self) -> list[str]:
        message_ids = dict.fromkeys(command.help_id for command in self if command.help_id)
        return [
            line for message_id in message_ids for line in format_message(message_id).splitlines()
        ]

    def list_keyword_commands(self) -> list[str]:
        """Return the names of the commands that have a keyword. The others have only phrases."""
        return [name for name in self.bindings if name in get_list_names("words")]


def handle_noop(receiver: object, arguments: str) -> list[str]:
    return []
