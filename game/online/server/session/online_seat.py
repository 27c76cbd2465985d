"""A member's seat in an online match, as a player or a watcher."""

from game.coach.calibration import is_scored
from game.coach.scoring import MatchReport
from game.conversation import paging
from game.conversation.coaching.lesson import describe_lesson
from game.conversation.match_runner import MatchAbandonedSignal, describe_opening
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.conversation.prompts import pause_dialog, run_until_cancelled, wait_until
from game.conversation.replies import Dialog
from game.language.catalogue import LazyMessage, format_message
from game.narration.daily import describe_coach_result, describe_daily_opening
from game.narration.queries import describe_skipped_position
from game.online.server.room import OnlineMatch
from game.online.server.session.actions import PlayMoveAction, RecordHintAction, UndoMoveAction
from game.online.server.session.backlog import Backlog, SkipBacklogSignal
from game.online.server.session.commands import describe_tally
from game.online.server.session.lobby import run_lobby
from game.online.server.session.participant import Participant
from game.parsing.errors import IllegalInputError
from game.rules.board import Board
from game.rules.events import Drew, DrewMore, Heard, Played, RoundEnded
from game.rules.types import EventIndex

# The output lines that are reserved for an event and its question.
MATCH_RESULT_LINES = 4  # The round's winner, the tokens, the match's winner and the score.
HOST_CHOICE_LINES, GUEST_CHOICE_LINES = 5, 2
TERSE_EVENT_LINES = 3  # No choices are listed at terse verbosity.
LARGE_TABLE_MOVE_LINES = 4  # A move and three choices. More would pause before every turn.
MAX_SMALL_TABLE_SEATS = 4


class OnlineSeat:
    """The `MatchSeat` of one member in one match. It modifies the room only by queuing actions.

    `delivered_count` is the number of events that the client has already received.
    """

    def __init__(
        self,
        participant: Participant,
        backlog: Backlog,
        match: OnlineMatch,
        delivered_count: int,
        is_reconnection: bool,
    ) -> None:
        self._participant, self._backlog, self._match = participant, backlog, match
        self._context, self._cursor = participant.context, participant.cursor
        self._delivered_count, self._is_reconnection = delivered_count, is_reconnection
        self._seat_index = match.get_seat(participant.member)
        self._has_new_events = False
        self.table = match.table
        self.offers_undo = participant.room.roster.is_solo and self._seat_index is not None
        self.compares_with_bots = participant.is_beginner_match(match)

    def introduce_match(self, history: SeatHistory) -> Dialog[bool]:
        yield from ()  # This makes the method a generator, although it never suspends.
        self._has_new_events = not history.view.board.champions
        if not self._delivered_count:
            if self.table.header.daily:
                self._context.emit_lines([describe_daily_opening(self.table.header)])
            self._context.emit_lines([self._describe_opening()])
        if history.event_count > self._delivered_count:
            self._context.emit_lines(describe_skipped_position(history.names, history.view))
            return False
        if self._delivered_count and self._is_reconnection:
            self._context.emit_lines(history.describe_state())
        return bool(self._delivered_count)

    def _describe_opening(self) -> str:
        opening_line = describe_opening(
            self.table.header, self._seat_index, None in self._match.seats
        )
        roster = self._participant.room.roster
        if roster.is_solo:
            return opening_line
        return f"{opening_line} {format_message('coach-is', on=roster.has_coach)}"

    def receive_event(self, index: EventIndex) -> Dialog[Heard]:
        context, history = self._context, self._cursor.history
        assert history
        if (yield from self._backlog.ask_to_skip()):
            raise SkipBacklogSignal
        yield from self._wait_for_event(index, history)
        observation, view = self._cursor.peek_event(), history.view
        if _is_narrated(observation, view.board):
            free_line_count = paging.count_free_lines(len(context.output))
            if free_line_count < self._count_reserved_lines(observation, view.board):
                yield from pause_dialog(context, paging.CONTINUE_READING)
            if self.table.was_stood_in(view.seat, index):
                context.emit_message("stand-in-plays")
        return observation

    def _wait_for_event(self, index: EventIndex, history: SeatHistory) -> Dialog[None]:
        """Wait until the event at `index` is published, or raise `MatchAbandonedSignal`."""
        match = self._match

        def is_published() -> bool:
            return index < match.published_event_count

        if not is_published():
            message = LazyMessage("waiting-for", name=history.names[history.view.board.turn or 0])
            yield from wait_until(self._context, message, lambda: is_published() or match.is_over)
        if not is_published():
            raise MatchAbandonedSignal

    def _count_reserved_lines(self, observation: Heard, board: Board) -> int:
        # An event and its question must fit in one batch, since the resume cursor then passes it.
        event = observation.event
        if isinstance(event, RoundEnded) and board.after(event).champions:
            return bool(event.shown) + MATCH_RESULT_LINES + self._lobby_choice_line_count
        if self._context.is_terse:
            return TERSE_EVENT_LINES
        if len(board.seats) > MAX_SMALL_TABLE_SEATS and not isinstance(event, RoundEnded):
            return LARGE_TABLE_MOVE_LINES
        return paging.PAUSE_THRESHOLD_LINES

    @property
    def _lobby_choice_line_count(self) -> int:
        is_host = self._participant.room.permissions.host is self._participant.member
        return HOST_CHOICE_LINES if is_host else GUEST_CHOICE_LINES

    @property
    def _announces_tally(self) -> bool:
        """Whether the match has a winner and counts, at a table of several people."""
        has_friends = self._participant.room.roster.tally.has_several_people
        return has_friends and bool(self.table.match.board.champions) and not self.table.is_practice

    @property
    def _has_daily_result(self) -> bool:
        return bool(self.table.header.daily) and self._cursor.has_received_own_result

    def take_turn(self, index: EventIndex, turn: TurnDialog) -> Dialog[None]:
        match = self._match

        def is_played() -> bool:
            return index < match.published_event_count  # A stand-in bot may move at any time.

        with self._cursor.track_turn(turn):
            move = yield from run_until_cancelled(is_played, turn.ask_move())
        if move:
            self._participant.actions.enqueue_action(PlayMoveAction(match, index, move))

    def validate_advice(self) -> None:
        if not (self._participant.room.roster.has_coach or self._match.is_over):
            raise IllegalInputError("coach-off")

    def record_advice(self, index: EventIndex) -> None:
        self._participant.actions.enqueue_action(RecordHintAction(self._match, index))

    def validate_undo(self) -> None:
        self._participant.actions.validate_action(UndoMoveAction(self._match))

    def record_undo(self) -> None:
        self._participant.actions.enqueue_action(UndoMoveAction(self._match))

    def finish_match(self) -> Dialog[MatchReport | None]:
        cursor, scores = self._cursor, self._match.scores
        if self._has_new_events:
            cursor.finish_match()
        has_own_score = cursor.has_received_own_result and is_scored(self.table)
        has_own_result = has_own_score or self._has_daily_result
        if scores.is_evaluating and (has_own_result or self._announces_tally):
            message = LazyMessage("waiting-for-score" if has_own_result else "waiting-for-tally")
            yield from wait_until(self._context, message, lambda: not scores.is_evaluating)
        if self._has_daily_result and scores.coach_board:
            self._context.emit_lines([describe_coach_result(scores.coach_board)])
        if not has_own_score:
            return None
        if not scores.is_complete:
            self._context.emit_message("score-unavailable")
            return None
        _, _, report = cursor.build_report()
        return report

    def run_post_match_dialog(self) -> Dialog[OnlineMatch]:
        """Emit the tally, run the lobby, and return the next match."""
        if self._has_daily_result and self._cursor.can_review_mistakes:
            _, _, report = self._cursor.build_report()
            self._context.emit_lines([describe_lesson(self.table, report.mistakes)])
        if self._announces_tally:
            self._context.emit_lines(describe_tally(self._participant))
            self._context.output.merge_overflow_line(self._lobby_choice_line_count)
        has_new_result = self._has_new_events and self.table.match.board.champions
        if has_new_result and self._cursor.next_match:
            yield from pause_dialog(self._context, LazyMessage("continue-match"))
        return (yield from run_lobby(self._participant))


def _is_narrated(observation: Heard, board: Board) -> bool:
    """Return whether `observation` has output. Hidden draws and a pending Chancellor have none."""
    if isinstance(observation.event, Drew | DrewMore):
        return bool(observation.secret or observation.cards)
    return not (isinstance(observation.event, Played) and board.after(observation.event).choosing)
