"""The state that the parts of one connection's conversation share."""

from game.conversation.coaching.mistakes import QuizState
from game.conversation.context import DialogContext
from game.conversation.match_runner import BEGINNER_MATCH_COUNT
from game.online.protocol import ResumeCursor
from game.online.server.limits import Limits, RateLimiter
from game.online.server.room import OnlineMatch, Room
from game.online.server.roster import Member
from game.online.server.session.actions import ActionQueue
from game.online.server.session.cursor import MatchCursor
from game.rules.types import EventIndex

MAX_ALERTS_PER_MINUTE = 3  # Nudges and seat requests, which other members cannot mute.


class Participant:
    """A connected member of a room, with their dialog context, cursor and rate limiters."""

    def __init__(
        self,
        context: DialogContext,
        room: Room,
        member: Member,
        resume_cursor: ResumeCursor,
        limits: Limits,
        finished_match_count: int,
    ) -> None:
        """`finished_match_count` is the number of matches that the client reports having played."""
        self.context, self.room, self.member, self.limits = context, room, member, limits
        self.is_browser = context.profile.is_browser
        self.cursor = MatchCursor(room, member, resume_cursor)
        self.quiz = QuizState()
        self.actions = ActionQueue(context, room, member)
        self.chat_limiter = RateLimiter(limits.max_chats_per_10_seconds, 10)
        self.alert_limiter = RateLimiter(MAX_ALERTS_PER_MINUTE, 60)
        self._first_match_number = member.last_finished_match_number - finished_match_count + 1

    def is_beginner_match(self, match: OnlineMatch) -> bool:
        """Return whether `match` is against bots alone, and among the member's first few."""
        earlier_match_count = match.number - self._first_match_number
        return self.room.roster.is_solo and earlier_match_count < BEGINNER_MATCH_COUNT

    @property
    def awaited_position(self) -> tuple[int, EventIndex] | None:
        """The match number and event index of the move that this member must make now, if any."""
        match = self.room.active_match
        if not match or match.published_event_count != len(match.table.news):
            return None
        turn_seat = match.table.match.board.turn
        is_own_turn = turn_seat is not None and turn_seat == match.get_seat(self.member)
        return (match.number, match.published_event_count) if is_own_turn else None

    def build_resume_cursor(self, notice_count: int) -> ResumeCursor:
        """Return the position from which the client would resume after a disconnection."""
        return ResumeCursor(
            match_number=self.cursor.match_number,
            event_count=self.cursor.event_count,
            notice_count=notice_count,
            warned_card=self.cursor.warned_card,
            mistake_number=self.quiz.cursor.mistake_number,
            is_mistake_answered=self.quiz.cursor.is_answered,
        )
