"""Move heuristics that depend only on the odds. `explanations` uses them."""

from collections.abc import Iterable

from game.bots.expert.eliminations import (
    CardDistribution,
    compute_comparison_odds,
    compute_knockout_probability,
    compute_risk,
    get_kept_card,
)
from game.rules.cards import Card
from game.rules.deductions import find_card_observers
from game.rules.events import Move
from game.rules.moves import get_legal_targets, get_playable_cards
from game.rules.odds import Odds
from game.rules.types import SeatIndex
from game.rules.view import View

# A player expects a reason for declining a knockout that is at least this probable.
MIN_GREEDY_KNOCKOUT_PROBABILITY = 0.35


def sort_cards_by_probability(view: View, distribution: CardDistribution) -> list[Card]:
    """Return the cards of `distribution`, most probable first. Ties go to the higher rank."""
    rank = view.board.edition.rank
    return sorted(distribution, key=lambda card: (-round(distribution[card], 6), -rank[card]))


def find_best_guess(view: View, distribution: CardDistribution) -> Card:
    """Return the most probable card that a Guard can name.

    On the last turn, prefer a card that the player's kept card would not beat.
    """
    edition, kept_card = view.board.edition, get_kept_card(view, Move(Card.GUARD))
    cards = [card for card in sort_cards_by_probability(view, distribution) if card != Card.GUARD]
    unbeaten_cards = [card for card in cards if edition.rank[card] >= edition.rank[kept_card]]
    fallback_cards = [card for card in edition.guessable_cards if card is not kept_card]
    return (unbeaten_cards * (not view.board.cards_left) or cards or fallback_cards)[0]


def targets_opponent(view: View, move: Move) -> bool:
    return move.target not in (None, view.seat)


def get_opponent_targets(view: View, card: Card) -> list[SeatIndex]:
    return [seat for seat in get_legal_targets(view.board, card) if seat != view.seat]


def has_another_turn(view: View) -> bool:
    """Return whether `view.seat` gets another turn, assuming one draw for each opponent."""
    return view.board.cards_left + view.board.choosing * (len(view.hand) - 1) > len(view.opponents)


def get_observers_after_move(view: View, move: Move, odds: Odds) -> list[SeatIndex]:
    """Return the seats that have seen the card that `move` keeps, and may survive the move."""
    swaps_card = move.card is Card.KING and targets_opponent(view, move)
    keeps_older_card = (
        get_kept_card(view, move) is view.hand[0] and view.hand.count(view.hand[0]) == 1
    )
    if swaps_card or move.target == view.seat or not keeps_older_card:
        return []
    eliminated_seats = (
        {move.target} if compute_knockout_probability(view, move, odds) > 0.999 else set()
    )
    return sorted(find_card_observers(view).certain_seats - eliminated_seats)


def reveals_first_spy(view: View, move: Move) -> bool:
    """Return whether `move` plays or discards the player's first Spy of the round."""
    discards = view.hand if move.target == view.seat else (move.card,)
    return not view.board.choosing and Card.SPY in discards and view.seat not in view.board.spies


def rate_target(view: View, move: Move, odds: Odds) -> float:
    """Return a rating of `move.target` from `odds`, comparable only among plays of `move.card`."""
    assert move.target is not None
    distribution, kept_card, rank = (
        odds[move.target],
        get_kept_card(view, move),
        view.board.edition.rank,
    )
    _, higher_probability = compute_comparison_odds(view, distribution, kept_card)
    knockout_probability = compute_knockout_probability(view, move, odds)
    match move.card:
        case Card.PRIEST:
            return 1 - max(distribution.values())
        case Card.PRINCE:
            return knockout_probability + higher_probability / 4
        case Card.KING:
            return higher_probability
        case Card.GUARD if move.guess and not view.board.cards_left:
            return knockout_probability * (rank[move.guess] >= rank[kept_card])
    return knockout_probability - compute_risk(view, move, odds)


def find_highest_rated_play(view: View, card: Card, seats: Iterable[SeatIndex], odds: Odds) -> Move:
    """Return the play of `card` on the member of `seats` with the highest `rate_target`."""
    moves = (
        Move(card, seat, find_best_guess(view, odds[seat]) if card is Card.GUARD else None)
        for seat in seats
    )
    return max(moves, key=lambda move: rate_target(view, move, odds))


def find_greedy_move(view: View, odds: Odds) -> Move | None:
    """Return the keep of the highest card, or a probable knockout before the last turn."""
    if view.board.choosing:
        return max(view.legal_moves(), key=lambda move: view.board.edition.rank[move.card])
    net_odds = {
        move: compute_knockout_probability(view, move, odds) - compute_risk(view, move, odds)
        for card in get_playable_cards(view.hand)
        if view.board.cards_left and (seats := get_opponent_targets(view, card))
        for move in [find_highest_rated_play(view, card, seats, odds)]
    }
    best_move = max(net_odds, key=net_odds.__getitem__, default=None)
    return (
        best_move if best_move and net_odds[best_move] >= MIN_GREEDY_KNOCKOUT_PROBABILITY else None
    )


def classify_target(view: View, seat: SeatIndex) -> str:
    """Return the message variant for why `seat` is a priority target, or an empty string."""
    board = view.board

    def has_most_tokens(opponent_seats: Iterable[SeatIndex]) -> bool:
        token_counts = (
            board.tokens[other_seat]
            for other_seat in opponent_seats
            if other_seat not in (seat, view.seat)
        )
        return board.tokens[seat] > max(token_counts, default=0)

    if has_most_tokens(view.opponents):
        if board.tokens[seat] + 1 == board.tokens_to_win:
            return "match-point"
        return "ahead" if has_most_tokens(board.seats) else "ahead-here"
    if board.spies == (seat,):
        return "spy"
    return "witness" if seat in find_card_observers(view).certain_seats else ""
