"""Dialogs that ask for the player's name."""

from game.conversation.commands import Confirmation
from game.conversation.context import DialogContext
from game.conversation.prompts import ask_text
from game.conversation.replies import Dialog, Effect
from game.language.catalogue import ENGLISH, LazyMessage, Refusal
from game.language.quoting import quote_input
from game.parsing.player_names import MAX_NAME_LENGTH, is_plausible_name, parse_name, validate_name


def ask_player_name(context: DialogContext, question_id: str) -> Dialog[str]:
    """Ask `question_id`, and return a valid name, or "" for back or for an empty line."""
    name = yield from ask_text(
        context,
        LazyMessage(question_id),
        lambda line: parse_name(line) if line.strip() else "",
        LazyMessage("help-name", limit=MAX_NAME_LENGTH),
        accepts_empty=True,
        effect=Effect.PERSISTENT,
        build_confirmation=build_name_confirmation,
    )
    return name or ""


def build_name_confirmation(name: str) -> Confirmation:
    """Return the confirmation of `name`, which is required unless `is_plausible_name(name)`."""
    return Confirmation(
        LazyMessage("ask-rename", name=quote_input(name)), not is_plausible_name(name)
    )


def obtain_valid_name(context: DialogContext) -> Dialog[str]:
    """Return the saved name, which may be empty. If it is invalid, ask for another and save it."""
    try:
        with ENGLISH.activate():  # A name that was valid in one language stays valid in the next.
            return context.settings.name and validate_name(context.settings.name)
    except Refusal as error:
        context.emit_refusal(error)
    if name := (yield from ask_player_name(context, "ask-name")):
        context.settings_store.update(name=name)
    return name
