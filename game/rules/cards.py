"""The cards of all editions."""

from enum import IntEnum


class Card(IntEnum):
    """A card. Its value equals its rank only in the classic edition, so use `Edition.rank`."""

    GUARD = 1
    PRIEST = 2
    BARON = 3
    HANDMAID = 4
    PRINCE = 5
    KING = 6
    COUNTESS = 7
    PRINCESS = 8
    SPY = 9
    CHANCELLOR = 10


Cards = tuple[Card, ...]

# The classic edition's deck, in ascending order of rank.
DECK: Cards = tuple(map(Card, (1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8)))

TARGETED_CARDS = frozenset({Card.GUARD, Card.PRIEST, Card.BARON, Card.PRINCE, Card.KING})
COUNTESS_FORCING_CARDS = frozenset({Card.PRINCE, Card.KING})


def remove_card(hand: Cards, card: Card) -> Cards:
    """Return `hand` without its oldest copy of `card`. Raises ValueError if it has none."""
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
