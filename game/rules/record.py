"""The entries of a match record, and their serialization. docs/files.md describes the format."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from game.rules.cards import Card, Cards
from game.rules.editions import CLASSIC, EDITIONS, MAX_PLAYERS, Edition
from game.rules.events import Dealt, News, Played, PutBack, RoundEnded
from game.rules.types import SeatIndex

ID_BYTES = 16  # The size of a match id, which is written in hexadecimal.


class Header(Struct, frozen=True, omit_defaults=True, tag="match"):
    """The first entry of a record: the players and the configuration of the match."""

    format: Annotated[int, Meta(ge=1)]
    players: Annotated[tuple[str, ...], Meta(min_length=2, max_length=MAX_PLAYERS)]
    tokens_to_win: Annotated[int, Meta(ge=1, le=10**18)]
    level: str | None = None
    seed: int | None = None
    seat: SeatIndex = 0  # The seat of the record's owner.
    online: bool = False
    edition: str = CLASSIC.name
    practice: bool = False  # Whether it branches from an earlier turn of another match.
    people: int = 0  # In an online record, the number of human players. They have the first seats.
    id: str = ""  # Shared by every copy of the record, and by no other match.
    started: datetime | None = None  # With its UTC offset.
    daily: date | None = None  # The date whose decks are dealt, in a daily match.
    # These two are set only in the practice copy of a daily match.
    undos: int = 0  # The number of moves that were taken back.
    replay: bool = False  # Whether the cards may have been known, other than through an undo.

    @classmethod
    def of(
        cls,
        edition: Edition,
        players: Sequence[str],
        tokens: int,
        level: str | None = None,
        seed: int | None = None,
    ) -> "Header":
        """Return the header of a match of `edition` that is won with `tokens` tokens."""
        return cls(edition.record_format, tuple(players), tokens, level, seed, edition=edition.name)

    def as_daily(self, daily_date: date, is_replay: bool) -> "Header":
        """Return a copy that has the decks of `daily_date`, and is practice if `is_replay`."""
        return replace(self, daily=daily_date, practice=is_replay, replay=is_replay)

    @property
    def opponents(self) -> str:
        """The category of the opponents: a bot level, "online" or "unknown"."""
        return "online" if self.online else self.level or "unknown"


# An entry with cards names its edition, which gives their ranks. Only the header's is written.


class DealEntry(Struct, frozen=True, tag="round"):
    """The record entry for a deal. `deck` is in the order that `Match.deal` takes."""

    first_seat: SeatIndex = field(name="first")
    deck: Cards
    edition: str | UnsetType = UNSET


class PlayEntry(Struct, frozen=True, tag="play"):
    """The record entry for a move by `seat`, other than a Chancellor's choice."""

    seat: SeatIndex
    card: Card
    target: SeatIndex | None = None
    guess: Card | None = None
    edition: str | UnsetType = UNSET


class KeepEntry(Struct, frozen=True, tag="keep"):
    """The record entry for a Chancellor's choice.

    `card` is kept, and `returned_cards` go below the pile in draw order.
    """

    seat: SeatIndex
    card: Card | None  # In a bot request, `card` and `returned_cards` are None for opponents.
    returned_cards: Cards | None = field(name="under")
    edition: str | UnsetType = UNSET


class StandInEntry(Struct, frozen=True, tag="stand-in"):
    """The record entry that marks the next move as a bot's, on behalf of an absent player."""


class HintEntry(Struct, frozen=True, tag="hinted"):
    """The record entry that marks the next move as made after the coach's advice."""


class ResultEntry(Struct, frozen=True, tag="result"):
    """The record entry for a round's result. It is redundant, and is validated on reading."""

    winners: tuple[SeatIndex, ...]
    # The seat that gains the Spy's token. It is omitted in an edition with no Spy.
    spy_seat: SeatIndex | UnsetType | None = field(default=UNSET, name="spy")


class ResultAnnouncedEntry(Struct, frozen=True, tag="ending-heard"):
    """The record entry that marks the match result as announced to the record's owner."""


RecordEntry = (
    Header
    | DealEntry
    | StandInEntry
    | HintEntry
    | PlayEntry
    | KeepEntry
    | ResultEntry
    | ResultAnnouncedEntry
)


def build_entries(events: Iterable[News], deck: Cards, edition: Edition) -> list[RecordEntry]:
    """Return the record entries for `events`. `deck` is used only if they include a deal."""
    entries: list[RecordEntry] = []
    for news in events:
        match news.event:
            case Dealt(first_seat):
                entries.append(DealEntry(first_seat, deck, edition.name))
            case Played(seat, move):
                entries.append(PlayEntry(seat, move.card, move.target, move.guess, edition.name))
            case PutBack(seat):
                entries.append(KeepEntry(seat, news.secrets[seat], news.cards[seat], edition.name))
            case RoundEnded(winners, spy=spy_seat):
                entries.append(
                    ResultEntry(winners, spy_seat if Card.SPY in edition.rank else UNSET)
                )
    return entries


def encode(lines: Iterable[RecordEntry], edition: Edition = CLASSIC) -> str:
    """Serialize `lines` as JSON Lines. `edition` applies to those that do not name their own."""
    return "".join(f"{_encode_entry(line, edition)}\n" for line in lines)


def _encode_entry(entry: RecordEntry, edition: Edition) -> str:
    fields = msgspec.to_builtins(entry)
    if not isinstance(entry, Header):
        fields = EDITIONS.get(fields.pop("edition", ""), edition).encode_ranks(fields)
    return msgspec.json.format(msgspec.json.encode(fields), indent=0).decode()
