"""Language selection dialogs, which are usable without knowing English."""

from game.conversation.context import DialogContext
from game.conversation.global_commands import QUIT
from game.conversation.prompts import ask_choice
from game.conversation.replies import Choice, Dialog, Effect
from game.conversation.services import LocalServices
from game.language.catalogue import CATALOGUES, ENGLISH, Catalogue, LazyMessage, format_message
from game.language.selection import (
    detect_system_language,
    format_language_label,
    get_language_names,
    get_native_name,
)
from game.parsing.languages import parse_language
from game.parsing.tokens import normalize_phrase


def describe_language_setting(context: DialogContext) -> str:
    return format_message(
        "setting-language",
        words=format_language_label(),
        name=get_native_name(context.profile.catalogue),
    )


def change_language(context: DialogContext, arguments: str = "") -> Dialog[None]:
    """Switch to the language that `arguments` names, or ask for one if it is empty."""
    selected_catalogue: Catalogue | None
    if normalize_phrase(arguments):
        selected_catalogue = parse_language(arguments)
    else:
        selected_catalogue = yield from _ask_language(
            context, list(CATALOGUES.values()), can_go_back=True
        )
    if selected_catalogue:
        context.settings_store.update(language=selected_catalogue.language)
        context.emit_message("language-now")


def offer_system_language(services: LocalServices) -> Dialog[None]:
    """Ask, in the system's language, which language to use.

    Nothing is asked if a language is already set, the system's is English, or input is piped.
    """
    context, system_catalogue = services.context, detect_system_language()
    if not services.has_keyboard() or "language" in context.settings_store.explicit_names:
        return
    if system_catalogue is None or system_catalogue is ENGLISH:
        return
    catalogues = list(dict.fromkeys([system_catalogue, *CATALOGUES.values()]))
    # These commands would exit the prompt, so they are replaced by no-op handlers.
    disabled_commands = [
        command.with_noop_handler(relists_choices=True)
        for command in context.commands
        if command.is_local and command.name != QUIT.name
    ]
    with (
        context.settings_store.override(language=system_catalogue.language),
        context.commands.use_commands(disabled_commands, None),
    ):
        context.emit_message("welcome", new=False)
        selected_catalogue = yield from _ask_language(context, catalogues, can_go_back=False)
    context.settings_store.update(language=(selected_catalogue or system_catalogue).language)


def _ask_language(
    context: DialogContext, catalogues: list[Catalogue], can_go_back: bool
) -> Dialog[Catalogue | None]:
    def build_choices() -> list[Choice]:
        choices = _build_language_choices(catalogues)
        return [*choices, Choice.build_back()] if can_go_back else choices

    choice_number = yield from ask_choice(
        context, LazyMessage("ask-language"), build_choices, can_go_back=can_go_back
    )
    return catalogues[choice_number - 1] if choice_number else None


def _build_language_choices(catalogues: list[Catalogue]) -> list[Choice]:
    return [
        Choice.from_text(
            choice_number,
            f"{get_native_name(catalogue)}.",
            Effect.REVERSIBLE,
            (catalogue.language, *map(normalize_phrase, get_language_names(catalogue))),
        )
        for choice_number, catalogue in enumerate(catalogues, 1)
    ]
