"""One connection's position in the event streams of a room's matches."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.coach.scoring import MatchReport
from game.conversation.coaching.mistakes import MistakeCursor
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.online.protocol import ResumeCursor
from game.online.server.room import OnlineMatch, Room
from game.online.server.roster import Member
from game.online.server.tally import Standings
from game.rules.cards import Card
from game.rules.editions import Edition
from game.rules.events import Heard
from game.rules.table import Table
from game.rules.types import SeatIndex


class MatchCursor:
    """A member's position: the current match, and the count of its delivered events."""

    def __init__(self, room: Room, member: Member, resume_cursor: ResumeCursor) -> None:
        self._room, self._member, self._resume_cursor = room, member, resume_cursor
        latest_match_number = room.matches[-1].number if room.matches else 0
        self.match_number = min(resume_cursor.match_number, latest_match_number)
        self.match: OnlineMatch | None = None
        self.history: SeatHistory | None = None
        self.turn: TurnDialog | None = None  # Set while a move is being chosen.
        self._pending_record = ""
        self._resumed_mistake = MistakeCursor(
            resume_cursor.mistake_number, resume_cursor.is_mistake_answered
        )

    @property
    def event_count(self) -> int:
        return self.history.event_count if self.history else self._resume_cursor.event_count

    @property
    def edition(self) -> Edition:
        """The edition of the followed match while that is unfinished, or else of the next match."""
        board = self.history.view.board if self.history else None
        return board.edition if board and not board.champions else self._room.edition

    @property
    def warned_card(self) -> Card | None:
        """The card whose Princess warning awaits an answer, if any."""
        if self.turn:
            return self.turn.warned_card
        return None if self.history else self._resume_cursor.warned_card

    @property
    def next_match(self) -> OnlineMatch | None:
        return next(
            (match for match in self._room.matches if match.number > self.match_number), None
        )

    @property
    def away_seats(self) -> list[SeatIndex]:
        """The seats of the followed match whose players are disconnected."""
        members = map(self._room.roster.get_member, self.match.seats if self.match else [])
        return [seat for seat, member in enumerate(members) if member and member.is_away]

    @property
    def is_free_to_leave(self) -> bool:
        """Whether leaving neither abandons a seat nor stops an absent player receiving a result."""
        room, member = self._room, self._member
        if member.is_watching:
            return not member.is_request_approved
        if room.active_match or not (
            self.match and self.history and self.history.view.board.champions
        ):
            return False
        absent_players = (
            player
            for player in room.roster.seated_members
            if player.id not in room.connected_members
        )
        has_undelivered_result = any(
            player.id in self.match.seats and player.last_finished_match_number < self.match_number
            for player in absent_players
        )
        return not (room.roster.is_server_owner(member) and has_undelivered_result)

    @property
    def has_received_own_result(self) -> bool:
        """Whether the member has received the end of a match that they played in."""
        view = self.history.view if self.history else None
        return bool(view and view.seat is not None and view.board.champions)

    @property
    def can_review_mistakes(self) -> bool:
        return bool(self.has_received_own_result and self.match and self.match.scores.is_complete)

    async def wait_for_scores(self) -> None:
        """Wait up to `GRACE_SECONDS` for the score of each finished match from the cursor on.

        A watcher waits only if the scores will be in the tally.
        """
        has_tally = self._room.roster.tally.has_several_people
        for match in self._room.matches:
            is_unheard_end = match.number >= self.match_number and match.table.match.board.champions
            if is_unheard_end and (has_tally or match.get_seat(self._member) is not None):
                await match.scores.wait_for_grace_period()

    def compute_standings(self) -> Standings:
        """Return the table's tally, without any match whose end is not yet delivered."""
        return self._room.roster.tally.compute_standings(
            match
            for match in self._room.matches
            if match.is_over and not self.get_undelivered_indices(match)
        )

    def build_report(self) -> tuple[Table, SeatIndex, MatchReport]:
        """Return the table, the member's seat, and the report on the rounds that they played."""
        match, history = self.match, self.history
        assert match and history and history.view.seat is not None
        table, seat = match.table, history.view.seat
        rounds = range(
            table.round_of(match.get_takeover_index(self._member)), len(table.rounds) + 1
        )
        return table, seat, match.scores.build_report(seat, rounds)

    def get_undelivered_indices(self, match: OnlineMatch) -> range:
        """Return the indices of the published events of `match` that are not yet delivered."""
        if match.number < self.match_number:
            return range(0)
        return range(
            self.event_count if match.number == self.match_number else 0,
            match.published_event_count,
        )

    def seek_to_event(self, match: OnlineMatch, event_count: int) -> SeatHistory:
        """Move the cursor to offset `event_count` in `match`, and return the history up to it."""
        seat, takeover_index = match.get_seat(self._member), match.get_takeover_index(self._member)
        history = SeatHistory.from_table(match.table, seat, event_count, takeover_index)
        history.warned_card = self.warned_card
        self.match_number, self.match, self.history = match.number, match, history
        return history

    def is_undone(self, match: OnlineMatch) -> bool:
        """Return whether an undo has replaced `match` with a practice copy."""
        latest_match = self._room.matches[-1]
        return latest_match is not match and latest_match.table.is_practice

    def skip_match(self, match: OnlineMatch) -> None:
        self.match_number = match.number

    def peek_event(self) -> Heard:
        """Return the next event without appending it, switching to a seat that was taken over."""
        match, history = self.match, self.history
        assert match and history
        if history.event_count == match.get_takeover_index(self._member):
            history.set_seat(match.get_seat(self._member))
        return match.table.heard(history.view.seat, history.event_count)

    def finish_match(self) -> None:
        """Mark the followed match as fully delivered, and queue its record if it has a winner."""
        assert self.match and self.history
        self._member.last_finished_match_number, view = self.match_number, self.history.view
        if view.seat is not None and view.board.champions:
            self._pending_record = self.match.encode_record(view.seat, self.history.event_count)

    def pop_resumed_mistake(self) -> MistakeCursor | None:
        """Return, once, the position among the mistakes at which the client disconnected."""
        mistake_cursor, self._resumed_mistake = self._resumed_mistake, MistakeCursor()
        is_resumable = (
            self.match_number == self._resume_cursor.match_number and self.can_review_mistakes
        )
        return mistake_cursor if mistake_cursor.mistake_number and is_resumable else None

    def pop_record(self) -> str:
        """Return, once, the encoded record that is queued for the client, or an empty string."""
        record, self._pending_record = self._pending_record, ""
        return record

    @contextmanager
    def track_turn(self, turn: TurnDialog) -> Iterator[None]:
        """Expose `turn` as the active turn for the duration of the block."""
        self.turn = turn
        try:
            yield
        finally:
            self.turn = None
