"""The events that a member has not received, on reconnection and when their conversation ends."""

from collections.abc import Iterator

from game.conversation import paging
from game.conversation.play.event_stream import emit_latest_event, emit_match_result
from game.conversation.play.seat_history import SeatHistory
from game.conversation.prompts import ask_choice
from game.conversation.replies import Choice, Dialog, Effect, Reply
from game.language.catalogue import LazyMessage
from game.narration.events import narrate_event
from game.online.server.room import OnlineMatch
from game.online.server.session.participant import Participant
from game.parsing.tokens import get_normalized_keywords
from game.rules.events import Played

SKIP_OFFER_THRESHOLD_MOVES = 12  # About the length of the longest round.
NARRATE_CHOICE, SKIP_CHOICE = 1, 2


class SkipBacklogSignal(Exception):
    """An exception that unwinds a match's dialog, to restart it after the skipped backlog."""


class Backlog:
    """A reconnected member's undelivered moves, with the prompt to skip a long sequence."""

    def __init__(self, participant: Participant) -> None:
        self._participant = participant
        self._is_offer_due = self._is_skipping = False

    def schedule_skip_offer(self) -> None:
        """Make the next `ask_to_skip` call check the backlog, as is needed after a reconnection."""
        self._is_offer_due = True

    def ask_to_skip(self) -> Dialog[bool]:
        """Offer to skip the backlog if an offer is due and it is long. Return whether accepted."""
        is_due, self._is_offer_due = self._is_offer_due, False
        if not is_due or (missed_count := self._count_missed_moves()) <= SKIP_OFFER_THRESHOLD_MOVES:
            return False
        context = self._participant.context
        context.emit_message("missed", count=missed_count)
        question = LazyMessage("ask-missed")
        choice_number = yield from ask_choice(context, question, _build_choices, can_go_back=False)
        self._is_skipping = choice_number == SKIP_CHOICE
        return self._is_skipping

    def skip_events(self, match: OnlineMatch, history: SeatHistory) -> None:
        """If skipping was chosen, advance `history` to just before the last published event.

        That event starts a turn or ends the match, so it is narrated.
        """
        context, cursor = self._participant.context, self._participant.cursor
        while self._is_skipping and history.event_count < match.published_event_count - 1:
            history.append_event(cursor.peek_event())
            context.output.record_skipped_lines(
                narrate_event(history.names, history.view, context.profile.event_verbosity)
            )
        self._is_skipping &= bool(cursor.next_match)

    def _count_missed_moves(self) -> int:
        """Return the number of undelivered moves, or 0 if the member cannot have missed any."""
        # The bots' replies to the member's own move are undelivered, but do not count as missed.
        member = self._participant.member
        missed_flags = [
            match.seats[play_event.seat] not in (None, member.id) or index in match.table.stood_in
            for match in self._participant.room.matches
            for index in self._participant.cursor.get_undelivered_indices(match)
            if isinstance(play_event := match.table.news[index].event, Played)
        ]
        return len(missed_flags) if any(missed_flags) else 0


def drain_undelivered_events(
    participant: Participant, includes_active_match: bool
) -> Iterator[Reply]:
    """Yield every undelivered event in batches, for a conversation that is ending.

    The active match is omitted unless `includes_active_match` is set.
    """
    context, cursor = participant.context, participant.cursor
    for match in participant.room.matches:
        event_indices = cursor.get_undelivered_indices(match)
        if not (event_indices and (match.is_over or includes_active_match)):
            continue
        history = cursor.seek_to_event(match, event_indices.start)
        while history.event_count < match.published_event_count:
            if paging.count_free_lines(len(context.output)) < paging.PAUSE_THRESHOLD_LINES:
                yield paging.build_partial_reply(context.output.drain_lines())
            history.append_event(cursor.peek_event())
            if match.table.was_stood_in(history.view.seat, history.event_count - 1):
                context.emit_message("stand-in-plays")
            emit_latest_event(context, history)
        if history.view.board.champions:
            emit_match_result(context, history)
            cursor.finish_match()
        yield paging.build_partial_reply(context.output.drain_lines())


def _build_choices() -> list[Choice]:
    narrate_synonyms = get_normalized_keywords("continue")
    return [
        Choice.from_message(NARRATE_CHOICE, "missed-hear", Effect.NAVIGATION, narrate_synonyms),
        Choice.from_message(SKIP_CHOICE, "missed-skip", Effect.NAVIGATION),
    ]
