"""The daily match: its configuration, and its decks and tie-breaks, which derive from SHA-256.

docs/daily.md specifies the method. Players compare results across releases, so it must not change.
"""

from datetime import date
from hashlib import sha256
from random import Random
from typing import TYPE_CHECKING, Final, TypeVar

from game.rules.cards import DECK, Cards
from game.rules.types import RoundNumber

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

T = TypeVar("T")

PLAYER_COUNT, TOKENS_TO_WIN = 4, 3
LEVEL: Final = "standard"
PLAYER_SEAT = 0  # It starts the first round.


def generate_deck(daily_date: date, round_number: RoundNumber) -> Cards:
    """Return the deck of round `round_number` on `daily_date`, sorted by the hash of each card."""
    indices = sorted(
        range(len(DECK)), key=lambda index: _compute_hash(daily_date, round_number, "card", index)
    )
    return tuple(DECK[index] for index in indices)


class DailyRandom(Random):
    """A generator for one turn, whose `choice` does not depend on Python's implementation.

    The standard bot calls no other method.
    """

    def __init__(self, daily_date: date, round_number: RoundNumber, pile_size: int) -> None:
        self._hash = _compute_hash(daily_date, round_number, "turn", pile_size)
        super().__init__(self._hash)

    def choice(self, seq: "SupportsLenAndGetItem[T]") -> T:
        return seq[self._hash % len(seq)]


def _compute_hash(daily_date: date, round_number: RoundNumber, purpose: str, index: int) -> int:
    key = f"love-letter daily {daily_date.isoformat()} round {round_number} {purpose} {index}"
    return int.from_bytes(sha256(key.encode("ascii")).digest(), "big")
