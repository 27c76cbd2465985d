"""The server's output, from when it arrives until it is shown in batches."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from game.conversation import paging
from game.conversation.context import TableContext
from game.conversation.layout import compute_screen_count
from game.conversation.replies import Choice, LineMetadata, OutputLine, Reply
from game.conversation.services import LocalServices
from game.language.catalogue import format_message
from game.online.client.recorder import OnlineRecorder
from game.online.client.seat_file import SeatFile
from game.online.conversion import build_output_message, rebuild_reply
from game.online.protocol import OutputMessage
from game.parsing.player_names import MAX_NAME_LENGTH
from game.rules.editions import CLASSIC, EDITIONS, MAX_PLAYERS
from speech.sanitize import strip_control_characters

# Limits on what a server can make the client show.
MAX_OUTPUT_LINE_LENGTH = 6000  # The longest chat, with a name before each of 150 sentences.
MAX_MESSAGE_LINES = 2 * paging.MAX_BATCH_LINES
MAX_CHOICES = 10


class OutputQueue:
    """A queue of the `pending_messages` after `shown_message`, from which replies are built.

    A message that the client generates itself has the number 0.
    """

    def __init__(
        self, services: LocalServices, seat_file: SeatFile, recorder: OnlineRecorder
    ) -> None:
        self._services, self._context = services, services.context
        self._seat_file, self._recorder = seat_file, recorder
        self.pending_messages: deque[OutputMessage] = deque()
        self.shown_message = build_output_message(Reply(), 0, seat_file.cursor)
        self.is_paging = False  # Whether the last batch ended with "Continue reading?".
        self._is_partly_shown = False  # Whether the rest of `shown_message` is still pending.
        self.repeat_lines: list[OutputLine] = []  # The lines of the last non-empty batch.

    @property
    def last_message(self) -> OutputMessage:
        """The most recent message, whether or not it has been shown."""
        return self.pending_messages[-1] if self.pending_messages else self.shown_message

    @property
    def requires_enter(self) -> bool:
        """Whether pending messages are shown only after the player presses Enter."""
        return self.is_paging or self._context.settings.hold

    def iterate_pending_metadata(self) -> Iterator[LineMetadata]:
        for message in self.pending_messages:
            yield from rebuild_reply(message).line_metadata

    def append_message(self, message: OutputMessage) -> None:
        """Enqueue `message`. Of consecutive messages with one question, the last lists choices."""
        if self._starts_deferred_turn(message):
            self._services.ring_bell()
        if (
            self.pending_messages
            and (previous_message := self.last_message).question == message.question
        ):
            self.pending_messages[-1] = replace(previous_message, lists_choices=False)
            message = replace(
                message,
                lists_choices=message.lists_choices or previous_message.lists_choices,
                starts_turn=message.starts_turn or previous_message.starts_turn,
            )
        self.pending_messages.append(message)

    def relist_choices(self) -> None:
        """Enqueue the last question again, with its choices and without its lines."""
        question = _remove_lines(self.last_message)
        self.append_message(replace(question, record="", lists_choices=True, starts_turn=False))

    def take_response_lines(self, start_index: int) -> list[OutputLine]:
        """Remove and return the lines of the first pending response from `start_index`, if any."""
        for index in range(start_index, len(self.pending_messages)):
            if (message := self.pending_messages[index]).is_response:
                self.pending_messages[index] = _remove_lines(message)
                return list(_sanitize_reply(message).lines)
        return []

    def build_next_reply(self) -> Reply:
        """Dequeue as many whole messages as fit in a batch, and return them as one reply.

        A batch never has lines of two matches, since each match has its own transcript. A message
        is split only if it is taller than a small display's screen.
        """
        lines, lists_choices, starts_turn = self._context.output.drain_lines(), False, False
        while self.pending_messages:
            message = self.pending_messages[0]
            reply = _sanitize_reply(message)
            is_too_long = paging.is_overflowing(reply.with_lines([*lines, *reply.lines]))
            if lines and (is_too_long or self._starts_match(message)):
                break
            self._mark_shown(self.pending_messages.popleft())
            self._is_partly_shown = is_too_long and compute_screen_count(reply) > 1
            if self._is_partly_shown:
                line_count = paging.compute_first_batch_size(reply)
                self.pending_messages.appendleft(_build_remainder(message, line_count))
                lines += reply.lines[:line_count]
                break
            lines += reply.lines
            lists_choices, starts_turn = message.lists_choices, message.starts_turn
        required_enter, self.is_paging = self.requires_enter, bool(self.pending_messages)
        if not required_enter and any(map(_starts_unsolicited_turn, self.pending_messages)):
            self._services.ring_bell()
        self.repeat_lines = lines or self.repeat_lines
        reply = self.build_current_reply()
        if not self.is_paging:
            reply = replace(reply, lists_choices=lists_choices, starts_turn=starts_turn)
        return reply.with_lines([*lines, *reply.lines])

    def build_current_reply(self) -> Reply:
        """Return a reply with the client's buffered lines and the question of `shown_message`."""
        lines = self._context.output.drain_lines()
        if self.is_paging:
            return paging.build_partial_reply(lines)
        reply = _sanitize_reply(self.shown_message)
        return replace(
            reply,
            lines=tuple(lines),
            question=reply.question or format_message("reconnecting"),
            lists_choices=False,
            starts_turn=False,
        )

    def save_cursor(self) -> None:
        """Save the cursor of the shown message, if all of it is shown and the cursor is new."""
        is_shown = self.shown_message.question and not self._is_partly_shown
        if is_shown and self._seat_file.cursor != self.shown_message.cursor:
            self._recorder.save_cursor(self.shown_message.cursor)

    def _starts_match(self, message: OutputMessage) -> bool:
        """Return whether `message` has a different match number from `shown_message`."""
        return self.shown_message.cursor.match_number not in (0, message.cursor.match_number)

    def _starts_deferred_turn(self, message: OutputMessage) -> bool:
        """Return whether the player's turn comes with `message`, but is asked only after Enter."""
        if _starts_unsolicited_turn(message):
            return self.requires_enter
        # The server's own pause precedes the turn's question.
        return message.is_awaited and not (message.is_response or self.last_message.is_awaited)

    def _mark_shown(self, message: OutputMessage) -> None:
        """Set `shown_message` to `message`, and update the files and the `TableContext` from it."""
        if self._starts_match(message):
            self._recorder.begin_next_match()
        if message.number:
            self._seat_file.is_watching = message.is_watching
            names = [
                sanitize_text(name)[:MAX_NAME_LENGTH] for name in message.player_names[:MAX_PLAYERS]
            ]
            edition = EDITIONS.get(message.edition, CLASSIC)
            self._context.table_context = TableContext(names, edition, is_online=True)
        if message.record:
            self._recorder.save_record(message.record)
        self.shown_message = message
        self._services.wake_dialog()  # So that the cursor is saved once the batch is printed.


def sanitize_text(server_text: str) -> str:
    """Return `server_text` truncated, and without control characters."""
    return strip_control_characters(server_text[:MAX_OUTPUT_LINE_LENGTH])


def _sanitize_reply(message: OutputMessage) -> Reply:
    reply = rebuild_reply(message)
    lines = reply.lines[:MAX_MESSAGE_LINES]
    return replace(
        reply,
        lines=tuple(OutputLine(sanitize_text(line.text), line.metadata) for line in lines),
        question=sanitize_text(reply.question),
        choices=tuple(map(_sanitize_choice, reply.choices[:MAX_CHOICES])),
    )


def _sanitize_choice(choice: Choice) -> Choice:
    text, name = sanitize_text(choice.text), sanitize_text(choice.name)
    return Choice(choice.number, text, name, choice.effect)


def _remove_lines(message: OutputMessage) -> OutputMessage:
    return replace(message, lines=(), line_metadata=())


def _starts_unsolicited_turn(message: OutputMessage) -> bool:
    return message.starts_turn and not message.is_response


def _build_remainder(message: OutputMessage, shown_line_count: int) -> OutputMessage:
    """Return `message` without its first `shown_line_count` lines and its saved record."""
    remaining = slice(shown_line_count, MAX_MESSAGE_LINES)
    return replace(
        message,
        lines=message.lines[remaining],
        line_metadata=message.line_metadata[remaining],
        record="",
    )
