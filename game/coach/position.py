"""The coach's evaluation of one turn."""

from collections.abc import Iterable
from functools import cached_property

from game.coach.evaluator import EQUIVALENCE_MARGIN, estimate_odds, evaluate_moves
from game.coach.move_value import MoveValue
from game.rules.events import Move
from game.rules.odds import Odds
from game.rules.view import View

# Loss thresholds, in tokens.
SIGNIFICANT_LOSS = 0.03  # A move with a smaller loss is classified as good.
MISTAKE_LOSS = 0.1


class Position:
    """The evaluation of the legal moves of `view`, cached from one call of `evaluate_moves`."""

    def __init__(self, view: View) -> None:
        self.view = view

    @cached_property
    def odds(self) -> Odds:
        return estimate_odds(self.view)

    @cached_property
    def values(self) -> dict[Move, MoveValue]:
        """The value of each legal move, best first."""
        return evaluate_moves(self.view)

    @cached_property
    def best_move(self) -> Move:
        """The first move of `values`, which has the highest `total_value`."""
        return next(iter(self.values))

    def select_best_move(self, moves: Iterable[Move]) -> Move:
        """Return the best of `moves`, of which at least one must be legal."""
        candidates = set(moves)
        return next(move for move in self.values if move in candidates)

    def get_loss(self, move: Move) -> float:
        """Return the value of `best_move` minus that of `move`, in tokens."""
        return max(0, self.values[self.best_move].total_value - self.values[move].total_value)

    def are_moves_equivalent(self, move: Move, other_move: Move) -> bool:
        """Return whether `move` and `other_move` differ by less than `EQUIVALENCE_MARGIN`."""
        return (
            abs(self.values[move].total_value - self.values[other_move].total_value)
            < EQUIVALENCE_MARGIN
        )

    def is_mistake(self, move: Move) -> bool:
        return self.get_loss(move) >= MISTAKE_LOSS

    def is_worse_only_by_score(self, move: Move) -> bool:
        """Return whether `move` is worse than `best_move` only because of `score_adjustment`."""
        best_value, value = self.values[self.best_move], self.values[move]
        score_loss = best_value.score_adjustment - value.score_adjustment
        return self.get_loss(move) >= EQUIVALENCE_MARGIN > self.get_loss(move) - score_loss
