"""The value of a move, its parts, and the bounds that the rules put on them."""

from typing import NamedTuple


class Expectation(NamedTuple):
    """The components of a move's expected value in the current round."""

    win_probability: float  # Of winning the round, alone or shared.
    spy_probability: float  # Of gaining the Spy's token.
    # The correction for the match's score: the value depends on which opponent gains a token, and a
    # second token is useless when one wins the match. It is 0 while neither applies.
    score_adjustment: float


class MoveValue(NamedTuple):
    """The fields of an `Expectation`, and their weighted sum, by which moves are compared."""

    win_probability: float
    spy_probability: float
    score_adjustment: float
    total_value: float  # In rounds won. See `game.coach.evaluator.compute_spy_weight`.


class ValueBounds(NamedTuple):
    """The minimum and maximum of each `Expectation` field, over all continuations of the round."""

    lower: Expectation
    upper: Expectation
