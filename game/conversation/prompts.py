"""Dialogs for the common question types: menus, confirmations, pauses, numbers and text."""

from collections.abc import Callable, Mapping
from contextlib import closing
from typing import NoReturn, TypeVar, cast

from msgspec.structs import replace

from game.conversation.commands import Confirmation
from game.conversation.context import DialogContext
from game.conversation.question_loop import ask_question
from game.conversation.questions import (
    ChoiceProvider,
    Question,
    build_yes_or_no_question,
    is_continue_request,
    parse_choice,
    parse_number_in_range,
)
from game.conversation.replies import AnswerType, Choice, Dialog, Effect
from game.language.catalogue import LazyMessage, TextProvider, Verbosity
from game.language.quoting import quote_input
from game.parsing.errors import MalformedInputError
from game.parsing.tokens import get_normalized_keywords

T = TypeVar("T")
MenuItems = Mapping[int, tuple[TextProvider, Effect]]  # Labels and effects, by item number.


def build_choice_question(message: LazyMessage, get_choices: ChoiceProvider) -> Question[int]:
    """Return a question whose answer is the number of the selected choice."""
    return Question(
        message=message,
        parse=lambda line: parse_choice(get_choices(), line),
        help_text=LazyMessage("help-choices"),
        get_choices=get_choices,
    )


def ask_choice(
    context: DialogContext,
    message: LazyMessage,
    get_choices: ChoiceProvider,
    *,
    can_go_back: bool = True,
    lists_choices: bool = True,
) -> Dialog[int]:
    """Ask `message`, and return the selected number from `get_choices()`, or 0 for back."""
    question = replace(
        build_choice_question(message, get_choices),
        can_go_back=can_go_back,
        lists_choices=lists_choices,
    )
    return (yield from ask_question(context, question)) or 0


def ask_menu(
    context: DialogContext, question_id: str, items: MenuItems, *, lists_choices: bool = True
) -> Dialog[int]:
    """Ask `question_id`, and return the selected key of `items`, or 0 for back."""
    return ask_choice(
        context,
        LazyMessage(question_id),
        lambda: build_menu_choices(items),
        lists_choices=lists_choices,
    )


def build_menu_choices(items: MenuItems) -> list[Choice]:
    """Return a choice for each of `items`, followed by "Back"."""
    # A single item can be declined with no.
    back_aliases = get_normalized_keywords("no") if len(items) == 1 else ()
    choices = [
        Choice.from_text(number, label(), effect, id=_get_message_id(label))
        for number, (label, effect) in items.items()
    ]
    return [*choices, Choice.build_back(back_aliases)]


def build_confirmation_question(
    context: DialogContext,
    message: LazyMessage,
    yes_label: TextProvider,
    no_label: TextProvider,
    *,
    is_irreversible: bool,
) -> Question[int]:
    """Return a question with the choices 1 for yes and 0 for no.

    A spoken answer must be yes or no, because a number is too easily misrecognised. If
    `is_irreversible` is set, a prefix of `yes_label` does not confirm.
    """

    def build_choices() -> list[Choice]:
        return [
            Choice.from_text(1, yes_label(), Effect.PERSISTENT, get_normalized_keywords("yes")),
            Choice.from_text(0, no_label(), Effect.NAVIGATION, get_normalized_keywords("no")),
        ]

    def parse_answer(line: str) -> int:
        choice_number = parse_choice(build_choices(), line)
        if choice_number and is_irreversible and not build_choices()[0].matches_exactly(line):
            raise MalformedInputError("yes-or-no")
        return choice_number

    if is_spoken := context.last_input.is_spoken:
        context.emit_once("say-yes-or-no")
    question = build_choice_question(message, build_choices)
    return replace(
        question,
        parse=parse_answer,
        lists_choices=not is_spoken,
        requires_explicit_yes=True,
        is_irreversible=is_irreversible,
    )


def ask_confirmation(context: DialogContext, message: LazyMessage) -> Dialog[bool]:
    """Ask the yes-or-no question `message`. Return True for yes, and False for no or back."""
    return bool((yield from ask_question(context, build_yes_or_no_question(message))))


def pause_dialog(context: DialogContext, message: LazyMessage) -> Dialog[None]:
    """Pause at `message` until the player continues. A back request is rejected."""
    yield from ask_to_continue(context, message, can_go_back=False)


def ask_to_continue(
    context: DialogContext, message: LazyMessage, can_go_back: bool = True
) -> Dialog[bool]:
    """Pause at `message`. Return True if the player continues, or False for a back request."""

    def parse_answer(line: str) -> bool:
        if not is_continue_request(line, message.format(Verbosity.NORMAL)):
            raise MalformedInputError("only-continue", typed=quote_input(line))
        return True

    if not context.is_terse:
        context.emit_once("press-enter")
    question = Question(
        message=message,
        parse=parse_answer,
        help_text=LazyMessage("help-pause"),
        answer_type=AnswerType.PAUSE,
        accepts_empty=True,
        can_go_back=can_go_back,
    )
    return bool((yield from ask_question(context, question)))


def wait_until(
    context: DialogContext, message: LazyMessage, is_done: Callable[[], bool]
) -> Dialog[None]:
    """Execute commands and reject every other line, until `is_done` returns True."""

    def reject_answer(line: str) -> NoReturn:
        raise MalformedInputError("only-waiting", typed=quote_input(line))

    question = Question(
        message=message,
        parse=reject_answer,
        help_text=LazyMessage("help-waiting"),
        answer_type=AnswerType.NOTHING,
        can_go_back=False,
        is_cancelled=is_done,
    )
    yield from ask_question(context, question)


def run_until_cancelled(is_cancelled: Callable[[], bool], dialog: Dialog[T]) -> Dialog[T | None]:
    """Run `dialog` and return its result, or close it and return None once `is_cancelled()`.

    For example, a turn is cancelled when a bot has made the move that it asks for.
    """
    input_line = None
    with closing(dialog):
        while not is_cancelled():
            try:
                reply = dialog.send(input_line)
            except StopIteration as stop_iteration:
                return cast(T, stop_iteration.value)
            input_line = yield reply
    return None


def ask_number(
    context: DialogContext, message: LazyMessage, minimum: int, maximum: int, default: int
) -> Dialog[int | None]:
    """Return an integer from `minimum` to `maximum`, or `default` for an empty line.

    Return None if the player goes back.
    """

    def parse_answer(line: str) -> int:
        return parse_number_in_range(line, minimum, maximum) if line.strip() else default

    question = Question(
        message=message,
        parse=parse_answer,
        help_text=LazyMessage("help-number", least=minimum, most=maximum),
        answer_type=AnswerType.NUMBER,
        accepts_empty=True,
    )
    return ask_question(context, question)


def ask_text(
    context: DialogContext,
    message: LazyMessage,
    parse: Callable[[str], T],
    help_text: TextProvider,
    *,
    accepts_empty: bool,
    effect: Effect = Effect.NAVIGATION,
    build_confirmation: Callable[[T], Confirmation] | None = None,
) -> Dialog[T | None]:
    """Ask `message` for free text, and return the result of `parse`, or None for back."""
    question = Question(
        message=message,
        parse=parse,
        help_text=help_text,
        effect=effect,
        build_confirmation=build_confirmation,
        accepts_empty=accepts_empty,
        accepts_free_text=True,
    )
    return ask_question(context, question)


def _get_message_id(label: TextProvider) -> str:
    return label.message_id if isinstance(label, LazyMessage) else ""
