"""The client's side of the protocol: its state, its requests, and the events that it receives."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from queue import Empty

from msgspec.structs import replace

from game.conversation.context import DialogContext
from game.conversation.replies import REFUSAL, AnswerType, OutputLine, build_reply
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, Refusal, format_message
from game.online.client.chat_queue import ChatQueue
from game.online.client.connection import ConnectionLost, ReconnectingConnection
from game.online.client.output_queue import OutputQueue, sanitize_text
from game.online.client.recorder import OnlineRecorder
from game.online.client.seat_file import SeatFile
from game.online.conversion import build_output_message
from game.online.protocol import (
    AnswerMessage,
    ClientOptions,
    ClosedMessage,
    LeaveMessage,
    OptionsMessage,
    OutputMessage,
    SeatedMessage,
)
from game.parsing.tokens import MAX_LINE_LENGTH
from speech.sanitize import strip_control_characters


class ClientState(Enum):
    """The state of a client, as of the last event dequeued from its connection."""

    CONNECTING = auto()  # No output has arrived yet.
    CONNECTED = auto()
    RECONNECTING = auto()
    CLOSING = auto()  # The server has closed, and its final lines await the player's Enter.
    CLOSED = auto()


class JoinRejectedError(Refusal):
    """Raised if the server rejects a seat request. `cause` is the reason's message id."""

    def __init__(self, message: ClosedMessage) -> None:
        # A full server responds before it has read the client's language.
        is_full = message.cause == "server-full"
        reason = format_message("server-full") if is_full else sanitize_text(message.reason)
        super().__init__("server-said", words=reason)
        self.cause = message.cause


def build_client_options(context: DialogContext) -> ClientOptions:
    settings = context.settings
    return ClientOptions(
        brief=settings.verbosity == "brief",
        terse=context.is_terse,
        confirm=settings.confirm,
        language=settings.language,
        pauses=settings.pauses,
        single_keys=context.uses_single_keys,
        sounds=settings.sounds,
        braille=settings.braille,
        large_print=settings.large_print,
    )


class TableChannel:
    """A channel that sends requests over `connection`, and appends output to `output_queue`.

    It runs on the dialog's thread, and a request blocks until its response or a timeout.
    """

    def __init__(
        self,
        services: LocalServices,
        connection: ReconnectingConnection,
        seat_file: SeatFile,
        recorder: OnlineRecorder,
        output_queue: OutputQueue,
    ) -> None:
        self._services, self._context, self._connection = services, services.context, connection
        self._seat_file, self._recorder, self._output_queue = seat_file, recorder, output_queue
        self.state = ClientState.CONNECTING
        self.closed_message: ClosedMessage | None = None  # Its reason is "" once that is queued.
        self.chat_queue = ChatQueue()
        self._answered_message_number = 0  # The number of the last answered message.
        self._typing_start_number = 0  # The message number at which typing began.
        self._has_warned_unencrypted = False

    @property
    def is_connected(self) -> bool:
        return self.state is ClientState.CONNECTED

    @property
    def is_closed(self) -> bool:
        """Whether a `ClosedMessage` has ended the connection."""
        return self.state in (ClientState.CLOSING, ClientState.CLOSED)

    def open(self) -> None:
        """Connect, and wait for the first output. Raises `JoinRejectedError` if there is none."""
        self._connection.open()
        self.receive_events(_match_any_message, 3 * self._connection.reply_timeout_seconds)
        if not self._output_queue.pending_messages:
            invalid_response_message = ClosedMessage(format_message("server-garbled"))
            raise JoinRejectedError(self.closed_message or invalid_response_message)

    def abandon_seat(self) -> None:
        """Send a `LeaveMessage` and enter `CLOSED`, without awaiting the unreachable server."""
        self._connection.send(LeaveMessage())  # It may have reconnected in the meantime.
        self.closed_message = ClosedMessage(format_message("you-left-untold"))
        self.state = ClientState.CLOSED

    def acknowledge_close(self) -> None:
        """Set `state` to `CLOSED` if no output is pending."""
        if not self._output_queue.pending_messages:
            self.state = ClientState.CLOSED

    def track_typing(self, is_typing: bool) -> None:
        """Record the message number at which typing began, or reset it unless `is_typing`."""
        start_number = self._typing_start_number or self._output_queue.shown_message.number
        self._typing_start_number = start_number if is_typing else 0

    def send_answer(
        self,
        input_line: str,
        output_number: int,
        *,
        is_out_of_band: bool = False,
        is_confirmed: bool = False,
    ) -> None:
        """Send `input_line` as the answer to message `output_number`, and await the response."""
        context, queue = self._context, self._output_queue
        if output_number == self._answered_message_number == queue.last_message.number:
            # The server would silently ignore a second answer to one message.
            context.emit_refusal(Refusal("on-its-way"))
            return
        self._answered_message_number = output_number
        answer = AnswerMessage(
            output_number,
            strip_control_characters(input_line[: MAX_LINE_LENGTH + 1]),
            build_client_options(context),
            is_spoken=context.last_input.is_spoken,
            is_out_of_band=is_out_of_band,
            typing_start_number=self._typing_start_number,
            is_confirmed=is_confirmed,
        )
        self._connection.send(answer)
        pending_count = len(queue.pending_messages)
        self.receive_events(lambda message: message.is_response or not self.is_connected)
        if len(queue.pending_messages) == pending_count and not self.is_closed:
            context.emit_message("server-slow")

    def send_out_of_band(
        self, input_line: str, *, is_confirmed: bool = False, emits_refusals: bool = True
    ) -> list[OutputLine]:
        """Send `input_line`, a query or chat. Emit and return its response, bypassing the queue."""
        if not self.is_connected:
            return []
        queue = self._output_queue
        pending_count = len(queue.pending_messages)
        self.send_answer(
            input_line, queue.last_message.number, is_out_of_band=True, is_confirmed=is_confirmed
        )
        lines = queue.take_response_lines(pending_count)
        lines = [line for line in lines if emits_refusals or line.metadata != REFUSAL]
        for line in lines:
            self._context.emit_lines([line.text], line.metadata)
        return lines

    def flush_chat(self, is_out_of_band: bool = False) -> None:
        """Send pending chat lines, while no other answer is in flight and the rate limit allows."""
        chat_queue = self.chat_queue
        while chat_queue.pending_lines and self.is_connected:
            last_message = self._output_queue.last_message
            if last_message.number == self._answered_message_number or chat_queue.is_in_flight:
                break
            if chat_queue.is_rate_limited:
                self._services.schedule_wakeup(1)
                break
            chat_line = chat_queue.begin_send(last_message)
            if is_out_of_band or self._output_queue.is_paging:
                self.send_out_of_band(chat_line)
            else:
                self.send_answer(chat_line, last_message.number)
        if chat_queue.check_backlog_increased() and not self.is_closed:
            self._context.emit_message("chat-waits")

    def send_changed_options(self) -> bool:
        """Send the options if they have changed, and return whether they were sent.

        The server then repeats its question. After a disconnection, `hello` carries them.
        """
        options, hello = build_client_options(self._context), self._connection.hello
        self._connection.hello = replace(hello, options=options)
        self.receive_events()
        if options == hello.options or not self.is_connected:
            return False
        self._connection.send(OptionsMessage(options))
        self.receive_events(_match_any_message)
        return True

    def receive_events(
        self,
        stop_predicate: Callable[[OutputMessage], bool] | None = None,
        timeout_seconds: float | None = None,
    ) -> None:
        """Handle all received events, first blocking until `stop_predicate` matches a message.

        `timeout_seconds` limits the wait for each event, and defaults to the connection's.
        """
        timeout_seconds = timeout_seconds or self._connection.reply_timeout_seconds
        with suppress(Empty):
            while not self.is_closed:
                event = self._connection.event_queue.get(bool(stop_predicate), timeout_seconds)
                match event:
                    case SeatedMessage():
                        self._handle_seated(event)
                        continue
                    case ClosedMessage():
                        self._handle_closed(event)
                        break
                    case ConnectionLost():
                        self.state = ClientState.RECONNECTING
                        message = self._build_outage_message(event)
                    case OutputMessage():
                        self.state, message = ClientState.CONNECTED, event
                self.chat_queue.handle_output(message)
                self._output_queue.append_message(message)
                if message.is_closing:  # Its question is asked only if nothing follows it.
                    stop_predicate = _match_any_message
                elif stop_predicate and stop_predicate(message):
                    stop_predicate = None

    def _handle_seated(self, message: SeatedMessage) -> None:
        seat_file, transport = self._seat_file, self._connection.transport
        seat_file.code, seat_file.token = message.code, message.token
        seat_file.fingerprint = transport.fingerprint
        if transport.is_unencrypted and not self._has_warned_unencrypted:
            self._has_warned_unencrypted = True
            self._context.emit_message("server-unencrypted")
        if not self._output_queue.shown_message.question:
            self._recorder.save_cursor(message.cursor)

    def _handle_closed(self, message: ClosedMessage) -> None:
        queue = self._output_queue
        self.state, self.closed_message = ClientState.CLOSED, message
        if any(metadata.seat_event for metadata in queue.iterate_pending_metadata()):
            # A pause stops the main menu from interrupting the match's final events.
            self.state, self.closed_message = ClientState.CLOSING, replace(message, reason="")
            queue.pending_messages.append(
                self._build_local_message("continue-menu", AnswerType.PAUSE, [message.reason])
            )

    def _build_outage_message(self, event: ConnectionLost) -> OutputMessage:
        url, line_texts = self._connection.url, [format_message("connection-lost")]
        if event.is_untrusted:
            line_texts.insert(0, format_message("bad-certificate", address=url))
        if url.rstrip("/").endswith(".trycloudflare.com"):
            line_texts.append(format_message("share-may-have-moved"))
        return self._build_local_message("reconnecting", AnswerType.NOTHING, line_texts)

    def _build_local_message(
        self, question_id: str, answer_type: AnswerType, line_texts: list[str]
    ) -> OutputMessage:
        reply = build_reply(LazyMessage(question_id), answer_type, map(OutputLine, line_texts))
        return build_output_message(reply, 0, self._output_queue.last_message.cursor)


def _match_any_message(message: OutputMessage) -> bool:
    return True
