"""A dialog's configuration for a browser client, which has buttons and no menus."""

from functools import partial

from game.conversation.commands import Command
from game.conversation.context import DialogContext
from game.conversation.replies import Effect
from game.language.catalogue import format_message


def configure_for_browser(context: DialogContext) -> None:
    """Suppress the tip about Enter, and register the browser's commands."""
    context.emitted_once_ids.add("press-enter")
    context.commands.register_commands(TERMINAL_ONLY_COMMANDS, None)


def _format_redirect(message_id: str, subject: None, arguments: str) -> list[str]:
    return [format_message(message_id)]


def _build_redirect(name: str, message_id: str, accepts_arguments: bool = False) -> Command[None]:
    return Command(
        name,
        partial(_format_redirect, message_id),
        Effect.READ_ONLY,
        accepts_arguments=accepts_arguments,
    )


# In a browser, each of these commands only outputs the location of its feature.
TERMINAL_ONLY_COMMANDS: tuple[Command[None], ...] = (
    *(
        _build_redirect(name, "page-where-settings")
        for name in ("settings", "sounds-on", "sounds-off")
    ),
    _build_redirect("language", "page-where-language", accepts_arguments=True),
    _build_redirect("daily", "page-where-daily"),
    _build_redirect("menu", "page-where-menu"),
    *(_build_redirect(name, "page-where-practice") for name in ("drills", "progress")),
)
