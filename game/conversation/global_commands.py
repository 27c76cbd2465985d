"""The commands that are available in every conversation."""

from typing import Any, NoReturn

from game.conversation.commands import Command, Confirmation, MainMenuSignal, QuitSignal
from game.conversation.context import DialogContext
from game.conversation.replies import Effect
from game.language.catalogue import LazyMessage, format_list, format_message
from game.language.quoting import quote_input
from game.language.word_lists import get_section_lists
from game.parsing.errors import MalformedInputError
from game.parsing.glossary import find_term
from game.parsing.tokens import normalize_phrase


def build_help_lines(context: DialogContext, question_help: str) -> list[str]:
    """Return `question_help`, followed by the help of every registered command."""
    return [
        question_help,
        *context.commands.build_help_lines(),
        *format_message("help-always").splitlines(),
    ]


def _build_exit_command(
    name: str, question_id: str, signal_type: type[Exception]
) -> Command[DialogContext]:
    """Return a command that raises `signal_type` after the confirmation `question_id`."""

    def raise_signal(context: DialogContext, arguments: str) -> NoReturn:
        raise signal_type

    return Command(
        name,
        raise_signal,
        Effect.PERSISTENT,
        build_confirmation=lambda context, arguments: Confirmation(LazyMessage(question_id)),
        is_voice_command=True,
        is_local=True,
    )


def _handle_help(context: DialogContext, arguments: str) -> list[str]:
    return build_help_lines(context, context.question.help_text())


def _handle_repeat(context: DialogContext, arguments: str) -> list[str]:
    context.output.append_repetition(context.output.repeat_lines)
    return []


def _handle_save(context: DialogContext, arguments: str) -> list[str]:
    return [format_message("always-saved")]


def _handle_glossary(context: DialogContext, arguments: str) -> list[str]:
    """Define the term in `arguments`, or list every term if there is none."""
    if not normalize_phrase(arguments):
        term_names = sorted(
            (synonyms[0] for synonyms in get_section_lists("terms").values()), key=normalize_phrase
        )
        return [format_message("glossary-terms", terms=format_list(term_names))]
    if not (term_id := find_term(arguments)):
        raise MalformedInputError("glossary-no-term", typed=quote_input(arguments))
    return [format_message(f"definition-{term_id}")]


HELP = Command("help", _handle_help, Effect.READ_ONLY, is_voice_command=True)
REPEAT = Command(
    "repeat",
    _handle_repeat,
    Effect.READ_ONLY,
    is_voice_command=True,
    has_button=True,
    relists_choices=True,
)
QUIT = _build_exit_command("quit", "ask-quit", QuitSignal)
MENU = _build_exit_command("menu", "ask-to-menu", MainMenuSignal)
SAVE = Command("save", _handle_save, Effect.READ_ONLY)
GLOSSARY = Command("glossary", _handle_glossary, Effect.READ_ONLY, accepts_arguments=True)
GLOBAL_COMMANDS: tuple[Command[Any], ...] = (HELP, REPEAT, QUIT, SAVE, GLOSSARY)
