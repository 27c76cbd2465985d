"""Legal move generation, from the public board and the hand of the seat on turn."""

from itertools import permutations

from game.rules.board import Board
from game.rules.cards import COUNTESS_FORCING_CARDS, TARGETED_CARDS, Card, Cards
from game.rules.events import Keep, Move
from game.rules.types import SeatIndex


class IllegalMove(ValueError):
    """The error for a move that is illegal in the current state."""


def get_playable_cards(hand: Cards) -> Cards:
    """Return the distinct cards of `hand` that the Countess rule allows to be played."""
    if Card.COUNTESS in hand and not COUNTESS_FORCING_CARDS.isdisjoint(hand):
        return (Card.COUNTESS,)
    return tuple(sorted(set(hand)))


def get_legal_targets(board: Board, card: Card) -> tuple[SeatIndex, ...]:
    """Return the seats that the seat on turn may target with `card`. There may be none."""
    if card not in TARGETED_CARDS:
        return ()
    return tuple(
        seat
        for seat in board.standing
        if seat not in board.protected and (seat != board.turn or card is Card.PRINCE)
    )


def get_card_moves(board: Board, card: Card) -> list[Move]:
    """Return every move that plays `card`. With no legal target, it is played without one."""
    guesses = board.edition.guessable_cards if card is Card.GUARD else (None,)
    moves = [
        Move(card, target, guess) for target in get_legal_targets(board, card) for guess in guesses
    ]
    return moves or [Move(card)]


def get_legal_moves(board: Board, hand: Cards) -> list[Move]:
    """Return the legal moves of the seat on turn, which holds `hand`."""
    if board.choosing:
        card_orders = dict.fromkeys(permutations(board.edition.sort_cards(hand)))
        return [Keep(card_order[0], under=card_order[1:]) for card_order in card_orders]
    return [move for card in get_playable_cards(hand) for move in get_card_moves(board, card)]
