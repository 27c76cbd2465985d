"""The probability that a move eliminates a player immediately, given the odds of each hand."""

from game.rules.cards import Card, remove_card
from game.rules.events import Move
from game.rules.odds import Odds
from game.rules.view import View

CardDistribution = dict[Card, float]


def get_kept_card(view: View, move: Move) -> Card:
    """Return the card that stays in the hand when `move` is made, before its effect."""
    return move.card if view.board.choosing else remove_card(view.hand, move.card)[0]


def compute_comparison_odds(
    view: View, distribution: CardDistribution, card: Card
) -> tuple[float, float]:
    """Return the probabilities that a card of `distribution` ranks below `card`, and above it."""
    rank = view.board.edition.rank
    lower_probability = sum(
        probability
        for other_card, probability in distribution.items()
        if rank[other_card] < rank[card]
    )
    higher_probability = sum(
        probability
        for other_card, probability in distribution.items()
        if rank[other_card] > rank[card]
    )
    return lower_probability, higher_probability


def compute_knockout_probability(view: View, move: Move, odds: Odds) -> float:
    """Return the probability that `move` eliminates an opponent."""
    if move.target not in odds:
        return 0
    if move.card is Card.BARON:
        return compute_comparison_odds(view, odds[move.target], get_kept_card(view, move))[0]
    eliminating_card = Card.PRINCESS if move.card is Card.PRINCE else move.guess
    return odds[move.target].get(eliminating_card, 0) if eliminating_card else 0


def compute_risk(view: View, move: Move, odds: Odds) -> float:
    """Return the probability that `move` eliminates its own player."""
    if move.card is Card.BARON and move.target is not None:
        return compute_comparison_odds(view, odds[move.target], get_kept_card(view, move))[1]
    return view.throws_princess(move)
