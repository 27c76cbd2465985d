"""The player's seat in a match against bots on the local computer."""

from functools import cached_property
from itertools import islice
from threading import Thread
from typing import TYPE_CHECKING

from game.bots.dealer import Dealer
from game.coach.calibration import is_calibrated, is_scored
from game.conversation.context import DialogContext
from game.conversation.match_runner import BEGINNER_MATCH_COUNT, describe_opening
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.conversation.prompts import ask_choice, pause_dialog
from game.conversation.replies import Choice, Dialog, Effect
from game.language.catalogue import LazyMessage
from game.narration.queries import describe_hand
from game.narration.summaries import narrate_resume_summary
from game.parsing.tokens import get_normalized_keywords
from game.rules.events import Drew, DrewMore, Heard
from game.rules.table import Table
from game.rules.types import EventIndex
from game.rules.view import View
from game.storage.data_directory import DataDirectory
from game.storage.marks import MarkStore
from game.storage.saved_matches import find_finished_records

if TYPE_CHECKING:
    from game.coach.scoring import MatchReport, Scorecard

REMATCH_CHOICE, MISTAKES_CHOICE = 1, 2


class SoloSeat(Dealer):
    """The seat of the table's owner. Deals and bots' moves are made only when requested."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.seat_index = table.header.seat

    def receive_event(self, index: EventIndex) -> Dialog[Heard]:
        yield from ()  # Makes this a generator that never yields.
        if index == len(self.table.news):
            self.prepare_next_step()()
        return self.table.heard(self.seat_index, index)


class ScoredSeat(SoloSeat):
    """The `MatchSeat` of a recorded solo match. It scores each finished round on a thread.

    Advice is recorded in a `MarkStore` by match id, so it counts wherever it was given: in this
    match, in a review, in another process or on a copy of the record.
    """

    offers_undo = True

    def __init__(
        self, context: DialogContext, table: Table, data_directory: DataDirectory, emits_recap: bool
    ) -> None:
        super().__init__(table)
        self._data_directory, self._mark_store = data_directory, MarkStore(data_directory)
        self._context, self._emits_recap = context, emits_recap
        self._is_scored = is_scored(table)
        self._round_number = 1

    @property
    def is_revealed(self) -> bool:
        """Whether practice has shown this match's hidden cards, which voids its result."""
        return self._mark_store.is_revealed(self.table.header)

    @property
    def compares_with_bots(self) -> bool:
        records = islice(find_finished_records(self._data_directory), BEGINNER_MATCH_COUNT)
        return len(list(records)) < BEGINNER_MATCH_COUNT

    @cached_property
    def _scorecard(self) -> "Scorecard":
        from game.coach.scoring import Scorecard  # Keeps the coach out of start-up.

        return Scorecard(self.table, self.seat_index)

    def introduce_match(self, history: SeatHistory) -> Dialog[bool]:
        context = self._context
        if not self.table.news:
            context.emit_lines([describe_opening(self.table.header, self.seat_index)])
            if not (context.is_terse or context.uses_single_keys):
                context.emit_once("how-to-answer")
        elif self._emits_recap:
            yield from self._recap_round(history)
        return False

    def _recap_round(self, history: SeatHistory) -> Dialog[None]:
        """Summarize the current round. `history` has every event but the table's last."""
        context, table, seat = self._context, self.table, self.seat_index
        round_start_view = View(seat, table.rounds[-1].board)
        context.emit_lines(
            narrate_resume_summary(history.names, round_start_view, table.view(seat))
        )
        latest_observation = table.heard(seat, history.event_count)
        if (
            isinstance(latest_observation.event, Drew | DrewMore)
            and latest_observation.event.seat != seat
        ):
            history.append_event(latest_observation)
            context.emit_lines(describe_hand(history.names, history.view))
            if context.settings.pauses:
                yield from pause_dialog(context, LazyMessage("continue-opponents"))

    def receive_event(self, index: EventIndex) -> Dialog[Heard]:
        if self._is_scored and len(self.table.rounds) > self._round_number:
            self._round_number = len(self.table.rounds)
            finished_round_numbers = range(1, self._round_number)
            Thread(
                target=self._scorecard.evaluate_rounds, args=[finished_round_numbers], daemon=True
            ).start()
        return super().receive_event(index)

    def take_turn(self, index: EventIndex, turn: TurnDialog) -> Dialog[None]:
        move = yield from turn.ask_move()
        if self._mark_store.load().hinted_indices.get(self.table.header.id) == index:
            self.table.note_hint()
        self.table.play(move)

    def validate_advice(self) -> None:
        """Accept every request, since a solo match always has the coach."""

    def record_advice(self, index: EventIndex) -> None:
        self.table.note_hint()
        self._mark_store.record_advice(self.table, index)

    def validate_undo(self) -> None:
        """Accept every request, since only bots have seen the move."""

    def record_undo(self) -> None:
        if not (self.table.is_practice or self.table.match.board.champions):
            self._mark_store.mark_match_revealed(self.table.header.id)

    def finish_match(self) -> "Dialog[MatchReport | None]":
        yield from ()  # Makes this a generator that never yields.
        if self.is_revealed:
            self._context.emit_message("match-revealed")
            return None
        return self._scorecard.build_report() if self._is_scored else None

    def run_post_match_dialog(self) -> Dialog[bool]:
        """Offer a rematch and the review of mistakes. Return whether a rematch is chosen."""
        from game.conversation.coaching.mistakes import QuizState, review_mistakes

        context, question = self._context, LazyMessage("ask-again")
        while True:
            choice_number = yield from ask_choice(context, question, self._build_choices)
            if choice_number != MISTAKES_CHOICE:
                context.leave_table()
                return choice_number == REMATCH_CHOICE
            report = self._scorecard.build_report()
            yield from review_mistakes(context, self.table, self.seat_index, report, QuizState())

    def _build_choices(self) -> list[Choice]:
        def build_choice(number: int, message_id: str, *keyword_lists: str) -> Choice:
            synonyms = [word for name in keyword_lists for word in get_normalized_keywords(name)]
            return Choice.from_message(number, message_id, Effect.NAVIGATION, synonyms)

        mistakes_choice = build_choice(MISTAKES_CHOICE, "go-over", "review")
        return [
            build_choice(REMATCH_CHOICE, "again", "yes", "again"),
            *([mistakes_choice] if is_calibrated(self.table.edition) else []),
            build_choice(0, "to-menu", "no"),
        ]
