"""One seat's probability of winning the match, and the effect of each next token on it."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import exp, fsum, lgamma, log
from operator import mul
from statistics import fmean

MAX_TOKENS_NEEDED = 5  # In `compute_token_values`, a larger deficit is treated as this one.
MAX_CACHED_EQUITIES = 10_000


def compute_token_values(tokens: Sequence[int], tokens_to_win: int, seat: int) -> list[float]:
    """Return, for each seat, the value to `seat` of that seat's gaining a token.

    The scale gives 1 for a token of its own, and 0 for the mean of the opponents' tokens.
    """
    target_tokens = min(tokens_to_win, max(tokens) + MAX_TOKENS_NEEDED - 1)
    deficits = [
        max(1, min(MAX_TOKENS_NEEDED, target_tokens - token_count)) for token_count in tokens
    ]
    opponent_deficits = deficits[:seat] + deficits[seat + 1 :]
    own_equity, *other_equities = (
        _compute_equity_after(deficits[seat], opponent_deficits, winner_index)
        for winner_index in range(len(deficits))
    )
    baseline = fmean(other_equities)
    values = [round((equity - baseline) / (own_equity - baseline), 3) for equity in other_equities]
    return [*values[:seat], 1.0, *values[seat:]]


def compute_match_equity(tokens: Sequence[int], tokens_to_win: int, seat: int) -> float:
    """Return the probability that `seat` wins the match if all players win rounds equally often.

    A shared win counts as a win. The time is quadratic in `tokens_to_win`.
    """
    deficits = [max(0, tokens_to_win - token_count) for token_count in tokens]
    return _compute_equity(deficits.pop(seat), tuple(sorted(deficits)))


def _compute_equity_after(
    own_deficit: int, opponent_deficits: Sequence[int], winner_index: int
) -> float:
    """Return the equity after a round. `winner_index` is 0 for the seat, else an opponent's."""
    deficits = [
        deficit - (index == winner_index)
        for index, deficit in enumerate((own_deficit, *opponent_deficits))
    ]
    return _compute_equity(deficits[0], tuple(sorted(deficits[1:])))


@lru_cache(MAX_CACHED_EQUITIES)
def _compute_equity(own_deficit: int, opponent_deficits: tuple[int, ...]) -> float:
    """Return the probability of gaining `own_deficit` tokens before any opponent gains theirs.

    `opponent_deficits` is in ascending order. The result is a sum of negative multinomial terms,
    grouped by the count of lost rounds, so the product of the opponents' truncated exponential
    series gives each group. The series have Poisson weights, which keep them in a float's range.
    """
    if not own_deficit or not opponent_deficits[0]:
        return float(not own_deficit)
    rate, opponent_count = min(own_deficit, opponent_deficits[0]), len(opponent_deficits)
    series = (
        [exp(count * log(rate) - rate - lgamma(count + 1)) for count in range(deficit)]
        for deficit in opponent_deficits
    )
    return fsum(
        exp(
            log(weight)
            + opponent_count * rate
            - lost_count * log(rate)
            + lgamma(own_deficit + lost_count)
            - lgamma(own_deficit)
            - (own_deficit + lost_count) * log(opponent_count + 1)
        )
        for lost_count, weight in enumerate(reduce(_multiply_polynomials, series))
        if weight
    )


def _multiply_polynomials(left: list[float], right: list[float]) -> list[float]:
    """Return the coefficients of the product of `left` and `right`, lowest degree first."""
    padded_left, reversed_right = [0.0] * (len(right) - 1) + left, right[::-1]
    return [
        sum(map(mul, padded_left[degree : degree + len(right)], reversed_right))
        for degree in range(len(padded_left))
    ]
