"""One connection's conversation, as numbered messages. It performs no I/O itself."""

import time
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from game.conversation import paging
from game.conversation.coaching.commands import NO_MATCH_COMMANDS
from game.conversation.context import DialogContext, InputLine
from game.conversation.global_commands import GLOBAL_COMMANDS
from game.conversation.play.difficulty import DIFFICULTY_COMMANDS
from game.conversation.replies import AnswerType, OutputLine, Reply
from game.conversation.runner import DialogRunner
from game.language.catalogue import format_message
from game.online.conversion import build_output_message
from game.online.protocol import (
    AnswerMessage,
    ClientOptions,
    HelloMessage,
    OutputMessage,
    ResumeCursor,
    ReturnMessage,
)
from game.online.server.browser_commands import configure_for_browser
from game.online.server.limits import Limits
from game.online.server.room import Room
from game.online.server.roster import Member
from game.online.server.session.actions import ReclaimSeatAction, RoomAction
from game.online.server.session.backlog import Backlog, drain_undelivered_events
from game.online.server.session.browser_state import BrowserState
from game.online.server.session.commands import TABLE_COMMANDS
from game.online.server.session.dialog import run_session
from game.online.server.session.input_router import InputRouter, merge_replies
from game.online.server.session.notice_feed import NoticeFeed
from game.online.server.session.participant import Participant
from game.online.server.session.table_setup import build_level_setting
from game.storage.settings import Settings, SettingsStore

# Starts from the clock, so that no number from before a restart matches a message after it.
_message_numbers = count(time.time_ns() // 1000)


class OutputSequence:
    """The sequence numbers of output messages, against which each answer is validated."""

    def __init__(self) -> None:
        self.question, self.answer_type = "", AnswerType.NOTHING  # Of the last message.
        self._last_message_number = self._question_message_number = (
            self._answered_message_number
        ) = next(_message_numbers)

    def record_output(self, reply: Reply, is_response: bool) -> int:
        """Return the number of the message that carries `reply`."""
        self._last_message_number = next(_message_numbers)
        if is_response or reply.lists_choices or reply.question != self.question:
            self._question_message_number = self._last_message_number
        self.question, self.answer_type = reply.question, reply.answer_type
        return self._last_message_number

    def accept_answer(self, answer: AnswerMessage) -> bool:
        """Record `answer`, or return False if its `output_number` is a duplicate or unknown."""
        if not self._answered_message_number < answer.output_number <= self._last_message_number:
            return False
        self._answered_message_number = answer.output_number
        return True

    def is_stale(self, answer: AnswerMessage) -> bool:
        """Return whether typing of `answer` began before the current question was asked."""
        start_number = answer.typing_start_number or answer.output_number
        return min(answer.output_number, start_number) < self._question_message_number


class RemoteConversation:
    """One member's dialog on the server. The caller must activate the profile of `context`."""

    def __init__(
        self, room: Room, member: Member, hello: HelloMessage, cursor: ResumeCursor, limits: Limits
    ) -> None:
        settings_store = SettingsStore(Settings(language=hello.options.language))
        self.context = DialogContext(settings_store, is_browser=hello.is_browser, is_remote=True)
        self._participant = participant = Participant(
            self.context, room, member, cursor, limits, hello.finished_match_count
        )
        _register_commands(participant)
        self._backlog = Backlog(participant)
        self._runner = DialogRunner(self.context, run_session(participant, self._backlog, hello))
        self._router = InputRouter(participant, self._runner)
        self._sequence = OutputSequence()
        greeting_line_count = 1 if isinstance(hello, ReturnMessage) else 0
        self._notice_feed = NoticeFeed(participant, cursor.notice_count, greeting_line_count)
        self._browser_state = BrowserState(participant, cursor) if hello.is_browser else None
        self._options = ClientOptions()
        self._apply_options(hello.options)
        self._last_awaited_position: tuple[int, int] | None = None
        self._is_closed = False

    @property
    def has_pending_notices(self) -> bool:
        return self._notice_feed.has_pending_notices

    @property
    def may_have_output(self) -> bool:
        """Whether to call `poll_output` after a change to the room.

        A member at a question receives no moves until they answer it. A browser also shows the
        members, which can change without any output.
        """
        participant, answer_type = self._participant, self._sequence.answer_type
        has_turn_changed = participant.awaited_position != self._last_awaited_position
        return (
            answer_type is AnswerType.NOTHING
            or (answer_type is AnswerType.PAUSE and has_turn_changed)
            or participant.cursor.next_match is not None
            or participant.is_browser
            or self.has_pending_notices
            or participant.room.has_failed
        )

    async def start(self) -> OutputMessage:
        await self.wait_for_scores()
        return self._build_message(await self._apply_pending_actions(self._runner.send_line(None)))

    async def handle_answer(self, answer: AnswerMessage) -> OutputMessage | None:
        """Return the response to `answer`, or None if its `output_number` is duplicate or unknown.

        Raise `QuitSignal` if the member quits.
        """
        if self._is_closed or not self._sequence.accept_answer(answer):
            return None
        self._apply_options(answer.options)
        member = self._participant.member
        self._participant.room.nudge_times.pop(member.id, None)
        if had_stand_in := member.has_stand_in:
            await self.apply_action(ReclaimSeatAction())
            self._backlog.schedule_skip_offer()
            self.context.emit_message("seat-taken-back")
        await self.wait_for_scores()
        is_stale = self._sequence.is_stale(answer)
        reply = await self._router.route_answer(answer, is_stale, had_stand_in)
        return self._build_message(await self._apply_pending_actions(reply), is_response=True)

    async def apply_action(self, action: RoomAction) -> None:
        """Enqueue and apply `action`, which originates outside the dialog."""
        self._participant.actions.enqueue_action(action)
        await self._participant.actions.apply_pending_actions()

    def update_options(self, options: ClientOptions) -> OutputMessage | None:
        """Apply `options`, including their language, and return the reformatted question."""
        if self._is_closed:
            return None
        self._apply_options(options)
        self.context.settings_store.update(language=options.language)
        reply = self._runner.send_line(None)
        has_space_for_choices = reply.line_count + len(reply.choices) < paging.MAX_BATCH_LINES
        return self._build_message(replace(reply, lists_choices=has_space_for_choices))

    async def wait_for_scores(self) -> None:
        await self._participant.cursor.wait_for_scores()

    def poll_output(self) -> OutputMessage | None:
        """Return a message if the lines, the question, the notices or a panel have changed."""
        if self._is_closed:
            return None
        reply = self._runner.send_line(None)
        is_same_question = reply.question == self._sequence.question
        is_new_turn = self._participant.awaited_position not in (None, self._last_awaited_position)
        if is_same_question and reply.answer_type is AnswerType.PAUSE and is_new_turn:
            reply = reply.with_lines([*reply.lines, OutputLine(format_message("turn-waits"))])
        has_output = reply.line_count or not is_same_question or self.has_pending_notices
        if has_output or (self._browser_state and self._browser_state.is_room_panel_stale()):
            return self._build_message(reply)
        return None

    def drain_output(self, includes_active_match: bool) -> Iterator[OutputMessage]:
        """End the dialog, and yield the undelivered events and notices as the final messages."""
        self._is_closed = True
        self._runner.close()
        batches = drain_undelivered_events(self._participant, includes_active_match)
        while (reply := next(batches, None)) or self.has_pending_notices:
            message = self._build_message(reply or paging.build_partial_reply(()))
            if message.lines or message.record:
                yield replace(message, is_closing=True)

    def close(self) -> None:
        """Break the reference cycles, so that the match is freed without a garbage collection."""
        self._runner.close()
        self.context.commands.clear()
        self.context.leave_table()
        self.context.last_input = InputLine()
        self._participant.cursor.history = None

    def _apply_options(self, options: ClientOptions) -> None:
        if options != self._options:
            self._options = options
            options.apply_to(self.context.settings_store)

    async def _apply_pending_actions(self, reply: Reply) -> Reply:
        """Apply the actions that the dialog queued, and return `reply` with their output."""
        while self._participant.actions.pending_actions:
            await self._participant.actions.apply_pending_actions()
            await self.wait_for_scores()
            reply = merge_replies(reply, self._runner.send_line(None))
        return reply

    def _build_message(self, reply: Reply, is_response: bool = False) -> OutputMessage:
        participant, cursor = self._participant, self._participant.cursor
        self._last_awaited_position = participant.awaited_position
        message_number = self._sequence.record_output(reply, is_response)
        skipped_lines = self.context.output.drain_skipped_lines()
        reply = self._notice_feed.insert_notices(reply)
        resume_cursor = participant.build_resume_cursor(self._notice_feed.delivered_count)
        message = replace(
            build_output_message(reply, message_number, resume_cursor),
            is_response=is_response,
            is_free_to_leave=cursor.is_free_to_leave,
            record=cursor.pop_record(),
            player_names=tuple(self.context.table_context.players),
            chat_count=participant.member.chat_count,
            is_awaited=bool(self._last_awaited_position) and not participant.room.roster.is_solo,
            is_watching=participant.member.is_watching,
            edition=cursor.edition.name,
        )
        if self._browser_state:
            return self._browser_state.add_panels(
                replace(message, skipped_lines=skipped_lines), reply
            )
        return message


def _register_commands(participant: Participant) -> None:
    context, room = participant.context, participant.room
    context.commands.register_commands(GLOBAL_COMMANDS, context)
    context.commands.register_commands(NO_MATCH_COMMANDS, lambda: room.edition)
    table_commands = TABLE_COMMANDS
    if participant.is_browser and room.roster.is_solo:  # They work, but the help omits them.
        table_commands = tuple(replace(command, help_id="") for command in TABLE_COMMANDS)
    context.commands.register_commands(table_commands, participant)
    context.commands.register_commands(DIFFICULTY_COMMANDS, build_level_setting(participant))
    if participant.is_browser:
        configure_for_browser(context)
