"""One seat's match report: the loss of its decisions, given only its view, and its luck."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from statistics import fmean
from threading import Lock
from typing import Literal

from msgspec import Struct, field

from game.coach.calibration import RANDOM_LEVEL, get_mean_losses
from game.coach.position import Position
from game.coach.principles import find_missed_principle
from game.rules.events import Move, Played, PutBack, RoundEnded
from game.rules.table import Table
from game.rules.types import EventIndex, RoundNumber, SeatIndex
from game.rules.view import View

MIN_DECISION_COUNT = 3  # For a match to have a score.
MAX_NEUTRAL_LUCK_Z_SCORE = (
    0.7  # About half of all matches are within this many standard deviations.
)

Luck = Literal["kind", "fair", "unkind"]


class Decision(Struct, frozen=True):
    index: EventIndex  # Of the move.
    view: View
    move: Move


class Mistake(Struct, frozen=True):
    index: EventIndex
    loss: float
    principle: str = field(name="idea")  # Empty if none explains the loss.


class EvaluatedDecision(Struct, frozen=True):
    loss: float
    is_unassisted: bool = field(name="is_own")
    mistake: Mistake | None = None


class MatchReport(Struct, frozen=True):
    decision_count: int = field(name="decisions")  # Of the unassisted decisions.
    loss: float  # Their mean, in tokens.
    mistakes: tuple[Mistake, ...]
    score: int | None
    luck: Luck


def iterate_decisions(
    table: Table, seat: SeatIndex, rounds: Iterable[RoundNumber] | None = None
) -> Iterator[Decision]:
    """Yield each move of `seat` that was not forced, in `rounds` or else in every round."""
    for round in range(1, len(table.rounds) + 1) if rounds is None else rounds:
        view = View(seat, table.rounds[round - 1].board)
        for index in table.events_of(round):
            observation = table.heard(seat, index)
            if isinstance(observation.event, Played | PutBack) and len(view.legal_moves()) > 1:
                yield Decision(index, view, table.move_at(index))
            view = view.after(observation)


class Scorecard:
    """A per-round cache of one seat's evaluated decisions, to cut latency at a match's end."""

    def __init__(self, table: Table, seat: SeatIndex) -> None:
        self._table, self._seat = table, seat
        self._ended_rounds: dict[RoundNumber, list[EvaluatedDecision]] = {}
        self._lock = Lock()

    def evaluate_rounds(self, rounds: range) -> list[EvaluatedDecision]:
        """Return the decisions of `rounds`. Any thread may call it during a later round."""
        with self._lock:
            return [decision for round in rounds for decision in self._evaluate_round(round)]

    def iterate_evaluation(self, rounds: range) -> Generator[None]:
        """Evaluate `rounds` for a later `build_report`, and yield after each, to show progress."""
        for round in rounds:
            self.evaluate_rounds(range(round, round + 1))
            yield

    def build_report(self, rounds: range | None = None) -> MatchReport:
        """Return the report on `rounds`, or else on every round."""
        rounds = range(1, len(self._table.rounds) + 1) if rounds is None else rounds
        return build_report(self._table, self._seat, self.evaluate_rounds(rounds))

    def _evaluate_round(self, round: RoundNumber) -> list[EvaluatedDecision]:
        if round in self._ended_rounds:
            return self._ended_rounds[round]
        table = self._table
        has_round_ended = isinstance(table.news[table.events_of(round)[-1]].event, RoundEnded)
        decisions = [
            evaluate_decision(decision, is_unassisted(table, decision))
            for decision in iterate_decisions(table, self._seat, [round])
        ]
        if has_round_ended:
            self._ended_rounds[round] = decisions
        return decisions


def is_unassisted(table: Table, decision: Decision) -> bool:
    """Return whether `decision` was made with no hint, and by no stand-in."""
    return decision.index not in table.stood_in and decision.index not in table.hinted


def evaluate_decision(decision: Decision, is_unassisted: bool) -> EvaluatedDecision:
    """Return the loss of `decision`. Only an unassisted decision can be a mistake."""
    return evaluate_position(Position(decision.view), decision, is_unassisted)


def evaluate_position(
    position: Position, decision: Decision, is_unassisted: bool
) -> EvaluatedDecision:
    """Return `evaluate_decision(decision, is_unassisted)`, reusing the values in `position`."""
    loss, mistake = position.get_loss(decision.move), None
    if is_unassisted and position.is_mistake(decision.move):
        mistake = Mistake(decision.index, loss, find_missed_principle(position, decision.move))
    return EvaluatedDecision(loss, is_unassisted, mistake)


def build_report(
    table: Table, seat: SeatIndex, decisions: Sequence[EvaluatedDecision]
) -> MatchReport:
    """Summarize `decisions`. All of them count for luck, and the unassisted ones for the score."""
    unassisted_decisions = [decision for decision in decisions if decision.is_unassisted]
    mistakes = tuple(decision.mistake for decision in unassisted_decisions if decision.mistake)
    mean_loss = fmean([decision.loss for decision in unassisted_decisions] or [0])
    score = (
        compute_score(mean_loss, table) if len(unassisted_decisions) >= MIN_DECISION_COUNT else None
    )
    luck = _classify_luck(compute_luck(table, seat, [decision.loss for decision in decisions]))
    return MatchReport(len(unassisted_decisions), mean_loss, mistakes, score, luck)


def evaluate_match(table: Table, seat: SeatIndex, rounds: range | None = None) -> MatchReport:
    """Return the report on `seat` for `rounds`, or else for every round."""
    return Scorecard(table, seat).build_report(rounds)


def compute_score(mean_loss: float, table: Table) -> int:
    """Return the score for `mean_loss`. A loss of 0 scores 100, and random play scores 0."""
    random_loss = get_mean_losses(table.edition, len(table.header.players))[RANDOM_LEVEL]
    return max(0, round(100 * (1 - mean_loss / random_loss)))


def get_level_score(level: str, table: Table) -> int:
    """Return the mean score of a bot of `level`, for the edition and size of `table`."""
    return compute_score(get_mean_losses(table.edition, len(table.header.players))[level], table)


def _classify_luck(z_score: float) -> Luck:
    if abs(z_score) <= MAX_NEUTRAL_LUCK_Z_SCORE:
        return "fair"
    return "kind" if z_score > 0 else "unkind"


def compute_luck(table: Table, seat: SeatIndex, losses: Sequence[float]) -> float:
    """Return the tokens of `seat` less those expected from its `losses`, in standard deviations.

    Human opponents count as standard bots.
    """
    tokens, equal_share = table.match.board.tokens, 1 / len(table.header.players)
    round_count = sum(isinstance(news.event, RoundEnded) for news in table.news)
    level = "standard" if table.header.online else table.header.level or "standard"
    opponent_loss = get_mean_losses(table.edition, len(tokens))[level]
    expected_tokens = equal_share * sum(tokens) + sum(opponent_loss - loss for loss in losses)
    expected_tokens = min(sum(tokens), max(0, expected_tokens))  # Clamp to the valid range.
    standard_deviation = (max(1, round_count) * equal_share * (1 - equal_share)) ** 0.5
    return float((tokens[seat] - expected_tokens) / standard_deviation)
