"""The terminal's dialog at an online table. It routes each input line, and shows the output."""

from collections.abc import Callable
from contextlib import closing, suppress

from game.conversation import paging
from game.conversation.commands import Command
from game.conversation.context import TableContext
from game.conversation.global_commands import HELP, REPEAT
from game.conversation.interpreter.input_interpreter import find_command
from game.conversation.prompts import ask_confirmation
from game.conversation.questions import is_continue_request
from game.conversation.replies import CHAT, AnswerType, Dialog, Effect, QuestionTopic
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, Refusal, format_message
from game.online.addresses import build_invitation_link
from game.online.chat import extract_chat
from game.online.client.channel import ClientState, TableChannel
from game.online.client.connection import ReconnectingConnection
from game.online.client.local_commands import (
    LocalCommandRunner,
    find_local_command,
    rebuild_question,
)
from game.online.client.output_queue import OutputQueue, sanitize_text
from game.online.client.recorder import OnlineRecorder
from game.online.client.seat_file import SeatFile
from game.online.client.sharing import copy_link
from game.online.conversion import rebuild_reply
from game.online.protocol import AddressMessage, LeaveMessage, OutputMessage
from game.parsing.tokens import get_normalized_keywords, normalize_phrase


class ClientSession:
    """A client's session for `seat_file`. Call `wait_for_seat`, `run_dialog`, then `close`."""

    def __init__(
        self, services: LocalServices, connection: ReconnectingConnection, seat_file: SeatFile
    ) -> None:
        self._services, self._context = services, services.context
        self._connection, self._seat_file = connection, seat_file
        self._recorder = OnlineRecorder(
            services.data_directory, seat_file, lambda: self.is_seat_released
        )
        self._output_queue = OutputQueue(services, seat_file, self._recorder)
        self._channel = TableChannel(
            services, connection, seat_file, self._recorder, self._output_queue
        )
        self._command_runner = LocalCommandRunner(self._context, self._channel, self._output_queue)
        self._public_url = connection.hello.address or seat_file.server_url

    @property
    def is_seat_released(self) -> bool:
        """Whether the seat was never assigned or is released, and so cannot be resumed."""
        if not self._seat_file.token:
            return True
        closed_message = self._channel.closed_message
        return not closed_message.is_seat_kept if closed_message else self._is_free_to_leave

    @property
    def invitation_link(self) -> str:
        return build_invitation_link(self._public_url, self._seat_file.code)

    @property
    def _is_free_to_leave(self) -> bool:
        queue = self._output_queue
        return queue.shown_message.is_free_to_leave and queue.last_message.is_free_to_leave

    @property
    def _is_output_exhausted(self) -> bool:
        """Whether the connection is closed, and all of its output has been dequeued."""
        return self._channel.state is ClientState.CLOSED and not self._output_queue.pending_messages

    def wait_for_seat(self) -> None:
        """Connect to the server. Raises `JoinRejectedError` if it assigns no seat."""
        self._channel.open()

    def set_address(self, public_url: str) -> None:
        """Store `public_url`, and send it to the server in an `AddressMessage`."""
        self._public_url = public_url
        self._connection.send(AddressMessage(public_url))

    def handle_address_change(self, public_url: str) -> None:
        """Announce the tunnel's new `public_url`, or its loss if "". Any thread may call this."""
        if public_url:
            self.set_address(public_url)
        with self._context.use_profile():
            for message_id in ("share-moved", "share-moved-how") if public_url else ("share-lost",):
                line = format_message(message_id, link=self.invitation_link)
                self._services.data_directory.on_notice(line)

    def run_dialog(
        self, get_pending_dialog: Callable[[], Dialog[None] | None] = lambda: None
    ) -> Dialog[None]:
        """Relay the seat's conversation until the connection closes.

        `get_pending_dialog` is polled while the player is idle, for a local dialog to run.
        """
        context, runner = self._context, self._command_runner
        self._recorder.open()
        context.recorder, context.table_context = self._recorder, TableContext(is_online=True)
        with (
            context.commands.use_commands([COPY_COMMAND], self),
            context.commands.use_commands([runner.build_rename_command()], runner),
        ):
            yield from self._relay_conversation(get_pending_dialog)
        if (closed_message := self._channel.closed_message) and closed_message.reason:
            context.emit_lines([sanitize_text(closed_message.reason)])

    def close(self) -> None:
        """Disconnect, releasing the seat if no match is active, and save undisplayed output."""
        queue, channel = self._output_queue, self._channel
        queue.save_cursor()
        channel.receive_events()
        if self._is_free_to_leave and not channel.is_closed and not self._seat_file.port:
            self._connection.send(LeaveMessage())
        self._connection.close()
        if self.is_seat_released and queue.pending_messages:
            while queue.pending_messages:  # No later session can show them.
                self._recorder.write_unshown_lines(queue.build_next_reply().line_texts)
            self._context.emit_message("rest-kept")
        if unsent_lines := channel.chat_queue.pending_lines:
            self._context.emit_message("chat-unsent", count=len(unsent_lines))
        self._recorder.close()

    def _relay_conversation(
        self, get_pending_dialog: Callable[[], Dialog[None] | None]
    ) -> Dialog[None]:
        queue, channel, should_advance = self._output_queue, self._channel, True
        while not self._is_output_exhausted:
            reply = queue.build_next_reply() if should_advance else queue.build_current_reply()
            if self._is_output_exhausted:
                # The next dialog outputs these lines, after this table's files are closed.
                self._recorder.write_unshown_lines(reply.line_texts)
                self._context.output.prepend_lines(reply.lines)
                return
            input_line = yield reply
            queue.save_cursor()
            channel.receive_events()
            if input_line is not None:
                should_advance = yield from self._handle_input(input_line)
            elif self._is_idle() and (dialog := get_pending_dialog()):
                yield from self._run_local_dialog(dialog)
                should_advance = True
            else:
                should_advance = not (queue.requires_enter or self._would_interrupt_typing())
            channel.track_typing(input_line is None and self._services.is_typing())
            channel.flush_chat()

    def _handle_input(self, input_line: str) -> Dialog[bool]:
        """Route `input_line`, and return whether pending output should be shown next."""
        context, queue, channel = self._context, self._output_queue, self._channel
        if extract_chat(input_line) is not None:
            channel.chat_queue.pending_lines.append(input_line)
            return not queue.is_paging
        question = rebuild_question(rebuild_reply(queue.shown_message))
        if invocation := find_local_command(context, question, input_line):
            has_relisted_choices = yield from self._command_runner.run_command(question, invocation)
            return has_relisted_choices or not queue.requires_enter
        if _is_keyword(input_line, "repeat") and (queue.is_paging or not channel.is_connected):
            context.output.append_repetition(queue.repeat_lines)
            return False
        if queue.is_paging:
            if is_continue_request(input_line, paging.CONTINUE_READING()):
                return True
            if not channel.send_out_of_band(input_line):
                context.emit_refusal(Refusal("more-first"))
            return False
        has_held_output = context.settings.hold and queue.pending_messages
        if normalize_phrase(input_line) or not has_held_output:
            yield from self._answer_question(input_line)
        return True

    def _answer_question(self, input_line: str) -> Dialog[None]:
        """Send `input_line` to the server, or handle it here if there is no connection."""
        channel = self._channel
        if channel.is_connected:
            channel.send_answer(input_line, self._output_queue.shown_message.number)
        elif channel.is_closed:
            channel.acknowledge_close()
        elif not _is_keyword(input_line, "leave"):
            self._context.emit_refusal(Refusal("not-connected"))
        elif (yield from ask_confirmation(self._context, LazyMessage("ask-leave"))):
            channel.abandon_seat()

    def _would_interrupt_typing(self) -> bool:
        """Return whether the player is typing, and only chat is pending.

        Showing it would redraw the prompt, and a screen reader would read out the unsent line.
        """
        queue, question = self._output_queue, self._output_queue.shown_message.question
        return (
            not self._channel.is_closed
            and all(message.question == question for message in queue.pending_messages)
            and all(metadata == CHAT for metadata in queue.iterate_pending_metadata())
            and self._services.is_typing()
        )

    def _is_idle(self) -> bool:
        """Return whether a local dialog can run without intercepting input or skipping output."""
        if (
            self._output_queue.pending_messages
            or self._channel.is_closed
            or self._services.is_typing()
        ):
            return False
        return _is_interruptible(self._output_queue.shown_message)

    def _run_local_dialog(self, dialog: Dialog[None]) -> Dialog[None]:
        """Run `dialog`, during which chat and the table's commands still work."""
        input_line = None
        self._services.ring_bell()
        with closing(dialog), suppress(StopIteration):
            while True:
                input_line = yield dialog.send(input_line)
                if input_line and self._forward_to_server(input_line):
                    input_line = None
                    if not _is_interruptible(self._output_queue.last_message):
                        return  # The command has a question of its own. `dialog` stays pending.
        self._output_queue.relist_choices()

    def _forward_to_server(self, input_line: str) -> bool:
        """Send a local dialog's `input_line` out of band, and return whether it was handled."""
        context, channel = self._context, self._channel
        if extract_chat(input_line) is not None:
            channel.chat_queue.pending_lines.append(input_line)
            channel.flush_chat(is_out_of_band=True)
            return True
        invocation = find_command(context, context.question, input_line)
        command = context.commands.bindings[invocation.command_name].command if invocation else None
        is_local = command and (command.is_local or command.name in (HELP.name, REPEAT.name))
        # "Allow" may be meant as an answer here, and must not approve a seat request.
        if is_local or _is_keyword(input_line, "yes", "no", "agree", "refuse"):
            return False
        lines = channel.send_out_of_band(input_line, emits_refusals=False)
        return bool(lines) or not _is_interruptible(self._output_queue.last_message)


COPY_COMMAND = Command[ClientSession](
    "copy",
    lambda session, _: [copy_link(session.invitation_link)],
    Effect.PERSISTENT,
    is_local=True,
)


def _is_interruptible(message: OutputMessage) -> bool:
    """Return whether no move, confirmation or nested dialog has begun at `message`'s question."""
    is_top_level = message.topic in (QuestionTopic.LOBBY, QuestionTopic.CARD)
    return is_top_level or message.answer_type == AnswerType.NOTHING


def _is_keyword(input_line: str, *keyword_names: str) -> bool:
    """Return whether `input_line` is exactly a keyword of one of `keyword_names`."""
    phrase = normalize_phrase(input_line)
    return any(phrase in get_normalized_keywords(name) for name in keyword_names)
