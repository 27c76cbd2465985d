"""The online menu: host, join or watch a table, or set the server address."""

from game.conversation.context import DialogContext
from game.conversation.prompts import ask_menu, ask_text
from game.conversation.replies import Dialog, Effect
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, Refusal
from game.menus.match_setup import ask_table_size
from game.menus.settings import ask_and_save_name
from game.online.addresses import parse_server_url
from game.online.client import joining

HOST_CHOICE, JOIN_CHOICE, WATCH_CHOICE, SERVER_CHOICE, SHARE_CHOICE = range(1, 6)


def run_online_menu(services: LocalServices) -> Dialog[None]:
    """Repeat the online menu until the player goes back, or has been seated at a table."""
    context = services.context
    while True:
        server_url = context.settings.server
        labels = {
            HOST_CHOICE: LazyMessage("online-host"),
            JOIN_CHOICE: LazyMessage("online-join"),
            WATCH_CHOICE: LazyMessage("online-watch"),
            SERVER_CHOICE: LazyMessage("online-server", unset=not server_url, address=server_url),
            SHARE_CHOICE: LazyMessage("online-share"),
        }
        # Every item asks at least one more question before a table is opened or joined.
        items = {number: (label, Effect.NAVIGATION) for number, label in labels.items()}
        choice_number = yield from ask_menu(context, "ask-online", items)
        if not choice_number:
            return
        if choice_number == SERVER_CHOICE:
            yield from _ask_server_address(context)
            continue
        if not context.settings.name:
            yield from ask_and_save_name(context, "ask-online-name")
        try:
            if choice_number in (JOIN_CHOICE, WATCH_CHOICE):
                yield from joining.join_table(services, is_watching=choice_number == WATCH_CHOICE)
            elif config := (yield from ask_table_size(context, context.settings.level)):
                yield from joining.host_table(
                    services, config, is_shared=choice_number == SHARE_CHOICE
                )
        except Refusal as error:
            context.emit_refusal(error)
        if context.recorder:  # The player was seated, and that session has ended.
            return


def _ask_server_address(context: DialogContext) -> Dialog[None]:
    def parse_optional_address(line: str) -> str:
        return parse_server_url(line) if line.strip() else ""

    question, help_message = LazyMessage("ask-server"), LazyMessage("help-address")
    server_url = yield from ask_text(
        context,
        question,
        parse_optional_address,
        help_message,
        accepts_empty=True,
        effect=Effect.PERSISTENT,
    )
    if server_url is not None:
        context.settings_store.update(server=server_url)
