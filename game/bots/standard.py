"""The standard bot: exact card counting, and a hand-tuned heuristic that looks one move ahead."""

from collections.abc import Mapping, Sequence
from math import prod
from random import Random

from game.rules.cards import Card, remove_card
from game.rules.deductions import find_card_observers
from game.rules.editions import Edition
from game.rules.events import Move
from game.rules.odds import Odds, compute_odds
from game.rules.types import Rank
from game.rules.view import View

LOSING_SCORE = -10.0
SPY_BONUS = 0.25  # For a seat's first Spy, if no opponent has played one.
CHANCELLOR_BONUS = 0.1  # For having a choice of cards.


def choose_move(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Return the highest-scoring of `moves`. Ties are broken at random."""
    move_scores = score_moves(view, compute_odds(view))
    best_score = max(move_scores[move] for move in moves)
    return rng.choice([move for move in moves if move_scores[move] > best_score - 1e-9])


def score_moves(view: View, odds: Odds) -> dict[Move, float]:
    """Return the score of each legal move in `view`. Eliminating one of several opponents is 1."""
    if view.board.cards_left == 0 and not view.board.choosing:
        return {move: _score_last_move(view, odds, move) for move in view.legal_moves()}
    has_card_observer = bool(find_card_observers(view).certain_seats)
    score_move = _score_chancellor_choice if view.board.choosing else _score_play
    return {move: score_move(view, odds, move, has_card_observer) for move in view.legal_moves()}


def _compute_rank_weight(view: View, odds: Odds) -> float:
    """Return the score per rank of the kept card. It increases as `view.board.cards_left` falls."""
    return 0.03 + 0.3 / (1 + view.board.cards_left / len(odds))


def _score_chancellor_choice(view: View, odds: Odds, move: Move, has_card_observer: bool) -> float:
    is_exposed = has_card_observer and move.card is view.hand[0] and move.card is not Card.GUARD
    return _compute_rank_weight(view, odds) * view.board.edition.rank[move.card] - 0.5 * is_exposed


def _compute_mean_rank(view: View, weights: Mapping[Card, float], min_rank: Rank = 0) -> float:
    """Return the weighted mean rank of the cards in `weights`, each clamped to `min_rank`."""
    card_ranks = view.board.edition.rank
    weighted_rank_sum = sum(
        max(min_rank, card_ranks[card]) * weight for card, weight in weights.items()
    )
    return weighted_rank_sum / sum(weights.values())


def _score_play(view: View, odds: Odds, move: Move, has_card_observer: bool) -> float:
    (kept_card,) = remove_card(view.hand, move.card)
    if view.throws_princess(move):
        return LOSING_SCORE
    card_ranks, rank_weight = view.board.edition.rank, _compute_rank_weight(view, odds)
    elimination_score = 2.0 if len(odds) == 1 else 1.0
    is_exposed = has_card_observer and move.card is not view.hand[0] and kept_card is not Card.GUARD
    base_score = rank_weight * card_ranks[kept_card] - 0.5 * is_exposed
    if move.card is Card.SPY:
        return base_score + SPY_BONUS * (view.seat not in view.board.spies) / (
            1 + len(view.board.spies)
        )
    if move.card is Card.CHANCELLOR:
        return CHANCELLOR_BONUS + rank_weight * _compute_mean_rank(
            view, view.unseen(), card_ranks[kept_card]
        )
    if move.target is None:
        return base_score + (0.35 + 0.3 * is_exposed) * (move.card is Card.HANDMAID)
    if move.target == view.seat:
        return rank_weight * _compute_mean_rank(view, view.unseen())
    target_odds = odds[move.target]
    target_rank = _compute_mean_rank(view, target_odds)
    match move.card:
        case Card.GUARD if move.guess:
            hit_score = elimination_score + 0.01 * card_ranks[move.guess]
            return base_score + target_odds.get(move.guess, 0) * hit_score
        case Card.PRIEST:
            uncertainty = 1 - max(target_odds.values())
            return base_score + (0.4 if kept_card is Card.GUARD else 0.15) * uncertainty
        case Card.BARON:
            win_probability = sum(
                target_odds[card]
                for card in target_odds
                if card_ranks[card] < card_ranks[kept_card]
            )
            loss_probability = sum(
                target_odds[card]
                for card in target_odds
                if card_ranks[card] > card_ranks[kept_card]
            )
            return (
                base_score
                + (elimination_score - 0.2) * win_probability
                - (1.6 + base_score) * loss_probability
            )
        case Card.PRINCE:
            hit_probability = target_odds.get(Card.PRINCESS, 0)
            return base_score + elimination_score * hit_probability + 0.03 * (target_rank - 3)
    return rank_weight * target_rank - 0.4


def _score_last_move(view: View, odds: Odds, move: Move) -> float:
    """Estimate the probability of winning the showdown after `move`, plus 1 for a Spy's token."""
    if view.throws_princess(move):
        return LOSING_SCORE
    (kept_card,) = remove_card(view.hand, move.card)
    opponent_odds = dict(odds)
    own_odds = {kept_card: 1.0}
    # With an empty pile, the unseen card that no opponent holds is the set-aside card.
    set_aside_odds = {
        card: unseen_count - sum(distribution.get(card, 0) for distribution in odds.values())
        for card, unseen_count in view.unseen().items()
    }
    if move.target == view.seat:
        own_odds = set_aside_odds
    elif move.target is not None:
        target_odds = opponent_odds[move.target]
        if move.card is Card.KING:
            own_odds, opponent_odds[move.target] = target_odds, own_odds
        elif move.card is Card.PRINCE:
            survival_probability = 1 - target_odds.get(Card.PRINCESS, 0)
            opponent_odds[move.target] = {
                card: set_aside_odds[card] * survival_probability for card in set_aside_odds
            }
        elif move.guess:
            opponent_odds[move.target] = {
                card: target_odds[card] for card in target_odds if card is not move.guess
            }
    gains_spy_token = move.card is Card.SPY and not view.board.spies
    edition = view.board.edition
    return gains_spy_token + sum(
        probability
        * prod(
            1 - _estimate_loss_probability(edition, distribution, card)
            for distribution in opponent_odds.values()
        )
        for card, probability in own_odds.items()
    )


def _estimate_loss_probability(
    edition: Edition, distribution: dict[Card, float], card: Card
) -> float:
    """Return the probability that `card` loses a showdown to a card from `distribution`."""
    higher_card_probabilities = (
        distribution[opponent_card]
        for opponent_card in distribution
        if edition.rank[opponent_card] > edition.rank[card]
    )
    return (
        sum(higher_card_probabilities) + distribution.get(card, 0) / 2 * edition.discards_break_ties
    )
