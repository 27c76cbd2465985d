"""The commands that a client executes itself at an online table. Other lines go to the server."""

from msgspec.structs import replace

from game.conversation.commands import Command, handle_noop
from game.conversation.context import DialogContext
from game.conversation.intents import CommandInvocation
from game.conversation.interpreter.input_interpreter import find_command
from game.conversation.name_prompts import build_name_confirmation
from game.conversation.question_loop import execute_command
from game.conversation.questions import Question, parse_choice
from game.conversation.replies import REFUSAL, Dialog, Reply
from game.language.catalogue import LazyMessage, Refusal
from game.online.client.channel import TableChannel
from game.online.client.output_queue import OutputQueue
from game.online.server.session.commands import TABLE_COMMANDS
from game.parsing.player_names import parse_name
from game.parsing.tokens import get_english_keywords

RENAME_COMMAND_NAME = "my-name"


def find_local_command(
    context: DialogContext, question: Question[object], input_line: str
) -> CommandInvocation | None:
    """Return the command that `input_line` invokes at `question`, if it is a local one."""
    # The server's commands are matched too, so that "set" is not a prefix match for "settings".
    remote_commands = [
        command.with_handler(handle_noop, build_confirmation=None, matches_line=None)
        for command in TABLE_COMMANDS
        if command.name not in context.commands.bindings
    ]
    with context.commands.use_commands(remote_commands, None):
        invocation = find_command(context, question, input_line)
        if invocation and context.commands.bindings[invocation.command_name].command.is_local:
            return invocation
    return None


def rebuild_question(reply: Reply) -> Question[object]:
    """Return a partial `Question` from `reply`, for distinguishing answers from commands."""

    def parse_answer(input_line: str) -> object:
        # Only the server can parse a move, and any line may be one.
        return input_line if reply.topic.is_move_step else parse_choice(reply.choices, input_line)

    return Question(
        message=LazyMessage(reply.question_id),
        parse=parse_answer,
        help_text=str,
        get_choices=lambda: reply.choices,
        answer_type=reply.answer_type,
        topic=reply.topic,
    )


class LocalCommandRunner:
    """An executor of local commands, which sends changed settings and names to the server."""

    def __init__(
        self, context: DialogContext, channel: TableChannel, output_queue: OutputQueue
    ) -> None:
        self._context, self._channel, self._output_queue = context, channel, output_queue

    def build_rename_command(self) -> Command["LocalCommandRunner"]:
        """Return a rename command that saves the new name only if the table accepts it."""
        command = self._context.commands.bindings[RENAME_COMMAND_NAME].command
        return replace(
            command.with_handler(LocalCommandRunner._handle_rename),
            build_confirmation=lambda _, name: build_name_confirmation(parse_name(name)),
        )

    def run_command(
        self, question: Question[object], invocation: CommandInvocation
    ) -> Dialog[bool]:
        """Execute `invocation` at `question`, and return whether it relists the choices."""
        context, previous_name, relists_choices = self._context, self._context.settings.name, False
        try:
            relists_choices = yield from execute_command(context, question, invocation)
        except Refusal as error:
            context.emit_refusal(error)
        if not self._channel.send_changed_options() and relists_choices:
            self._output_queue.relist_choices()
        name = context.settings.name
        if name != previous_name and invocation.command_name != RENAME_COMMAND_NAME:
            self._send_name(name)
        return relists_choices

    def _handle_rename(self, arguments: str) -> list[str]:
        name = parse_name(arguments)
        if not self._channel.is_connected:
            raise Refusal("not-connected")
        if self._send_name(name):
            self._context.settings_store.update(name=name)
        return []

    def _send_name(self, name: str) -> bool:
        """Send a rename request for `name`, and return whether the server accepted it."""
        command_line = f"{get_english_keywords('name')[0]} {name}"
        lines = self._channel.send_out_of_band(command_line, is_confirmed=True)
        return bool(lines) and all(line.metadata != REFUSAL for line in lines)
