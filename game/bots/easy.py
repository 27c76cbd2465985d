"""The easy bot: the standard heuristic with added noise, and usually without the round history."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.bots import standard
from game.rules.cards import Card
from game.rules.events import Move
from game.rules.odds import compute_odds
from game.rules.view import View

HISTORY_USE_PROBABILITY = 0.2  # The probability that a turn uses `view.history`.
NOISE_STDDEV = 0.45  # The standard deviation of the Gaussian noise on each card's score.


def choose_move(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Return the best of `moves` by a noisy score. Blunders are excluded, unless all are."""
    scoring_view = (
        view if rng.random() < HISTORY_USE_PROBABILITY else replace(view, history=(), under=())
    )
    scores = standard.score_moves(scoring_view, compute_odds(scoring_view))
    candidate_moves = [move for move in moves if not is_blunder(view, move)] or moves
    card_noise = {card: rng.gauss(0, NOISE_STDDEV) for card in view.hand}
    return max(
        candidate_moves,
        key=lambda move: scores[move] + card_noise[move.card] + rng.gauss(0, NOISE_STDDEV / 3),
    )


def is_blunder(view: View, move: Move) -> bool:
    """Return whether the visible cards alone show that `move` cannot succeed."""
    if move.guess:
        return not view.unseen()[move.guess]
    is_comparison = move.card is Card.BARON and move.target is not None
    return view.throws_princess(move) or (
        is_comparison and not {Card.GUARD, Card.SPY}.isdisjoint(view.hand)
    )
