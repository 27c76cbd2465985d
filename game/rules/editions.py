"""The parameters that differ between editions. No other module branches on an edition's identity.

A new edition needs an instance here, messages in the catalogue, and weights for the expert.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from game.rules.cards import DECK, Card, Cards
from game.rules.types import Rank

# The JSON keys under which records and bot requests encode cards as ranks.
CARD_KEYS = frozenset({"card", "guess", "under", "deck", "hand", "face_up"})


class Edition:
    """The deck and rule parameters of one edition.

    `copy_counts` maps each card to its count, in ascending order of rank. `tokens_to_win` is keyed
    by player count. If `has_random_starter`, a random one of a round's tied winners starts the next
    round. Otherwise the lowest seat does.
    """

    def __init__(
        self,
        name: str,
        record_format: int,
        copy_counts: Mapping[Card, int],
        lowest_rank: Rank,
        tokens_to_win: Mapping[int, int],
        discards_break_ties: bool,
        has_random_starter: bool,
    ) -> None:
        self.name, self.record_format = name, record_format
        self.copy_counts = dict(copy_counts)
        self.cards: Cards = tuple(copy_counts)
        self.deck: Cards = tuple(card for card in copy_counts for _ in range(copy_counts[card]))
        self.guessable_cards: Cards = tuple(card for card in copy_counts if card is not Card.GUARD)
        self.cards_by_rank: dict[Rank, Card] = dict(enumerate(copy_counts, lowest_rank))
        self.rank: dict[Card, Rank] = {card: rank for rank, card in self.cards_by_rank.items()}
        self.tokens_to_win = dict(tokens_to_win)
        self.max_players = max(tokens_to_win)
        self.discards_break_ties = discards_break_ties
        self.has_random_starter = has_random_starter

    @property
    def has_edition_key(self) -> bool:
        """Whether records and bot requests have an `edition` key. Format 1 has none."""
        return self.record_format > 1

    def __repr__(self) -> str:
        return f"Edition({self.name!r})"

    def __reduce__(self) -> tuple[Callable[[str], "Edition"], tuple[str]]:
        """Pickle only `name`, because editions are compared and cached by identity."""
        return _get_edition, (self.name,)

    def get_face_up_count(self, player_count: int) -> int:
        return 3 if player_count == 2 else 0

    def sort_cards(self, cards: Iterable[Card]) -> Cards:
        """Return `cards` in ascending order of rank."""
        return tuple(sorted(cards, key=self.rank.__getitem__))

    def encode_ranks(self, data: Any) -> Any:
        """Return the JSON value `data` with each card replaced by its rank.

        Raises KeyError for a card that is not in this edition.
        """
        return _map_cards(data, self.rank.__getitem__)

    def decode_ranks(self, data: Any) -> Any:
        """Return the JSON value `data` with each rank replaced by its card's value.

        An unknown rank becomes -1, which later fails validation as a `Card`.
        """
        return _map_cards(data, lambda rank: self.cards_by_rank.get(rank, -1))


def _map_cards(data: Any, convert: Callable[[Any], int], is_card: bool = False) -> Any:
    """Return a copy of `data` with `convert` applied to each integer under one of `CARD_KEYS`."""
    if isinstance(data, dict):
        return {key: _map_cards(value, convert, key in CARD_KEYS) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_map_cards(item, convert, is_card) for item in data]
    return int(convert(data)) if is_card and type(data) is int else data


CLASSIC = Edition(
    "classic",
    record_format=1,
    copy_counts=Counter(DECK),
    lowest_rank=1,
    tokens_to_win={2: 7, 3: 5, 4: 4},
    discards_break_ties=True,
    has_random_starter=False,
)
OF_2019 = Edition(
    "2019",
    record_format=2,
    copy_counts={
        Card.SPY: 2,
        Card.GUARD: 6,
        Card.PRIEST: 2,
        Card.BARON: 2,
        Card.HANDMAID: 2,
        Card.PRINCE: 2,
        Card.CHANCELLOR: 2,
        Card.KING: 1,
        Card.COUNTESS: 1,
        Card.PRINCESS: 1,
    },
    lowest_rank=0,
    tokens_to_win={2: 6, 3: 5, 4: 4, 5: 3, 6: 3},
    discards_break_ties=False,
    has_random_starter=True,
)
EDITIONS = {edition.name: edition for edition in (CLASSIC, OF_2019)}
# The edition with the most cards, for input and output that is not specific to one match.
SUPERSET_EDITION = max(EDITIONS.values(), key=lambda edition: len(edition.cards))
MAX_PLAYERS = max(edition.max_players for edition in EDITIONS.values())


def _get_edition(name: str) -> Edition:
    return EDITIONS[name]


def find_edition_with_card(card: Card) -> Edition:
    """Return the first edition whose deck contains `card`."""
    return next(edition for edition in EDITIONS.values() if card in edition.cards)
