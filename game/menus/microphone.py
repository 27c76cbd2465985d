"""The microphone test."""

from game.conversation.replies import AnswerType, Dialog, build_reply
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage
from game.language.quoting import quote_input
from game.menus.main import register_menu_commands
from game.parsing.tokens import get_normalized_keywords, normalize_phrase


def run_microphone_test(services: LocalServices) -> Dialog[None]:
    """Echo each recognized command without executing it, until "quit", "back" or a typed line."""
    context = services.context
    register_menu_commands(services)  # This adds them to the recognizer's grammar.
    context.emit_message("microphone-test")
    while True:
        line = yield build_reply(
            LazyMessage("ask-microphone"), AnswerType.TEXT, context.output.drain_lines()
        )
        if line is None:
            continue
        if (
            normalize_phrase(line)
            in (*get_normalized_keywords("quit"), *get_normalized_keywords("back"))
            or not context.last_input.is_spoken
        ):
            return
        context.emit_message("microphone-heard", words=quote_input(line))
