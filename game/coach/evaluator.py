"""Move evaluation: the single source of values for hints, comparisons, scores and drills."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random

from game.bots.expert.eliminations import compute_knockout_probability, compute_risk, get_kept_card
from game.bots.expert.encoding import estimate_moves
from game.bots.expert.inference import infer_deal_odds, infer_odds
from game.bots.expert.network import Architecture, Network, load_network
from game.coach.bounds import compute_immediate_bounds, is_searchable, search_bounds
from game.coach.heuristics import rate_target, targets_opponent
from game.coach.move_value import Expectation, MoveValue, ValueBounds
from game.rules.events import Move
from game.rules.odds import Odds
from game.rules.view import View

# The heads are the fields of `Expectation`. The temperature only varies the moves in training.
COACH_ARCHITECTURE = Architecture(
    Path(__file__).parent, (288, 128), head_count=3, baseline_count=0, temperature=0.02
)
EQUIVALENCE_MARGIN = 0.01  # In tokens. The network cannot resolve smaller differences.
# An estimate stays this share of its range inside its bounds, as only the rules give certainty.
UNCERTAINTY_MARGIN = 0.005
# Each field is a multiple of this, so that sums are exact and no rounding error breaks a tie.
RESOLUTION = 2**-40


def estimate_odds(view: View) -> Odds:
    """Return the odds of each opponent's card, assuming scripted opponents' likelihoods."""
    return infer_odds(view, _load_coach_network(view))


def evaluate_moves(view: View) -> dict[Move, MoveValue]:
    """Return the value of each legal move, by descending `total_value`. The first is the hint.

    A value is the network's estimate against scripted opponents, under the coach's policy, clamped
    to the move's `ValueBounds`. Of the moves within `EQUIVALENCE_MARGIN` of the best, the first by
    `_rate_simplicity` comes first, and is rated no lower than the others.
    """
    network = _load_coach_network(view)
    odds = infer_odds(view, network)
    if is_searchable(view):
        bounds = search_bounds(view, infer_deal_odds(view, network))
    else:
        bounds = compute_immediate_bounds(view, odds)
    estimates = _cap_dominated_moves(view, odds, estimate_moves(view, odds, network))
    moves = sorted(estimates, key=partial(_rate_simplicity, view, odds), reverse=True)
    spy_weight = compute_spy_weight(view)
    values = {
        move: _build_value(_clamp_estimate(estimates[move], bounds[move]), spy_weight)
        for move in moves
    }
    hint, values[hint] = _select_hint(values, bounds)
    moves.sort(key=lambda move: (move == hint, values[move].total_value), reverse=True)
    return {move: values[move] for move in moves}


def compute_spy_weight(view: View) -> float:
    """Return the match value of the Spy's token, on a scale where a round win is 1.

    Winning a round gains a token and also denies it to an opponent. The Spy's token denies nothing,
    so it is worth less by one player's share, unless it would win the match.
    """
    assert view.seat is not None
    is_match_point = view.board.tokens[view.seat] + 1 == view.board.tokens_to_win
    return 1 if is_match_point else 1 - 1 / len(view.board.seats)


def choose_hint(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Return the best of `moves`. This is the coach as a `Bot`."""
    return next(move for move in evaluate_moves(view) if move in moves)


def _load_coach_network(view: View) -> Network:
    return load_network(COACH_ARCHITECTURE, view.board.edition, len(view.board.seats))


def _cap_dominated_moves(
    view: View, odds: Odds, estimates: dict[Move, list[float]]
) -> dict[Move, list[float]]:
    """Return `estimates` with impossible guesses and certain losses capped at alternatives."""
    survivable_moves = [
        move for move in estimates if compute_risk(view, move, odds) < 1 - RESOLUTION
    ]
    possible_guesses = [
        move for move in estimates if move.guess and compute_knockout_probability(view, move, odds)
    ]
    capped_estimates = estimates.copy()
    for move in estimates:
        alternatives = possible_guesses if move.guess else survivable_moves
        if alternatives and move not in alternatives:
            best_estimate = max((estimates[alternative] for alternative in alternatives), key=sum)
            capped_estimates[move] = list(map(min, estimates[move], best_estimate))
    return capped_estimates


def _clamp_estimate(estimate: list[float], bounds: ValueBounds) -> Expectation:
    fields = []
    for field, lower_bound, upper_bound in zip(estimate, *bounds, strict=True):
        margin = UNCERTAINTY_MARGIN * (upper_bound - lower_bound)
        fields.append(
            _round_to_resolution(min(upper_bound - margin, max(lower_bound + margin, field)))
        )
    return Expectation(*fields)


def _build_value(expectation: Expectation, spy_weight: float) -> MoveValue:
    win_probability, spy_probability, adjustment = expectation
    return MoveValue(
        *expectation,
        total_value=win_probability
        + _round_to_resolution(spy_weight * spy_probability)
        + adjustment,
    )


def _round_to_resolution(number: float) -> float:
    return round(number / RESOLUTION) * RESOLUTION


def _rate_simplicity(view: View, odds: Odds, move: Move) -> tuple[float, ...]:
    """Return a sort key that is greatest for the move that a player would expect."""
    return (
        not view.throws_princess(move),
        round(compute_knockout_probability(view, move, odds) - compute_risk(view, move, odds), 6),
        view.board.edition.rank[get_kept_card(view, move)],
        round(rate_target(view, move, odds), 6) if targets_opponent(view, move) else 0,
        view.board.edition.rank[move.guess] if move.guess else 0,
    )


def _select_hint(
    values: Mapping[Move, MoveValue], bounds: Mapping[Move, ValueBounds]
) -> tuple[Move, MoveValue]:
    """Return the first of `values` that is equivalent to the best, and its value raised to match.

    It must match the best `total_value`, and the best `win_probability` of the equivalent moves,
    so that the score or the Spy never decides a hint by less than `EQUIVALENCE_MARGIN`. It must not
    exceed its upper bound in `bounds`.
    """
    best_move = max(values, key=lambda move: values[move].total_value)
    best_total = values[best_move].total_value
    equivalent_values = {
        move: value
        for move, value in values.items()
        if best_total - value.total_value < EQUIVALENCE_MARGIN
    }
    best_win_probability = max(value.win_probability for value in equivalent_values.values())
    for move, value in equivalent_values.items():
        win_probability = max(
            best_win_probability, value.win_probability + (best_total - value.total_value)
        )
        is_in_bounds = (
            win_probability == value.win_probability
            or win_probability < bounds[move].upper.win_probability
        )
        if win_probability - value.win_probability < EQUIVALENCE_MARGIN and is_in_bounds:
            total_value = value.total_value + (win_probability - value.win_probability)
            return move, value._replace(win_probability=win_probability, total_value=total_value)
    return best_move, values[best_move]
