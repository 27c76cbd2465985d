"""Moves and events. An event is public, and `News` and `Heard` pair it with private cards."""

from enum import StrEnum

from msgspec import Struct

from game.rules.cards import Card, Cards
from game.rules.types import SeatIndex


class Move(Struct, frozen=True, gc=False):
    """A card to play, with its target seat and Guard guess where they apply."""

    card: Card
    target: SeatIndex | None = None
    guess: Card | None = None


class Keep(Move, frozen=True, gc=False):
    """A Chancellor's choice: `card` is kept, and `under` goes below the pile in draw order."""

    under: Cards = ()


class Shown(Struct, frozen=True, gc=False):
    """A card of `seat` that has become public."""

    seat: SeatIndex
    card: Card


class Dealt(Struct, frozen=True, gc=False, tag="dealt"):
    """A round begins. Each seat's secret is its card."""

    first: SeatIndex
    face_up: Cards


class Drew(Struct, frozen=True, gc=False, tag="drew"):
    """A turn begins. The secret of `seat` is the drawn card."""

    seat: SeatIndex


class Played(Struct, frozen=True, gc=False, tag="played"):
    """A move by `seat`, and its effects.

    The secret is the other party's card after a Priest, Baron or King, and the new card after a
    Prince. `discard` is a card lost to a Prince or revealed on elimination. `out` is the
    eliminated seat.
    """

    seat: SeatIndex
    move: Move
    discard: Shown | None = None
    out: SeatIndex | None = None


class DrewMore(Struct, frozen=True, gc=False, tag="drew-more"):
    """A Chancellor draws `count` cards, which are private to `seat`."""

    seat: SeatIndex
    count: int


class PutBack(Struct, frozen=True, gc=False, tag="put-back"):
    """A Chancellor's turn ends. The kept card and the `count` returned are private to `seat`."""

    seat: SeatIndex
    count: int


class WonBy(StrEnum):
    """The rule that decided a round."""

    SURVIVAL = "survival"
    CARD = "card"
    DISCARDS = "discards"


class RoundEnded(Struct, frozen=True, gc=False, tag="round-ended"):
    """A round ends. `shown` has the hands of a showdown, and is empty if one seat survived."""

    winners: tuple[SeatIndex, ...]
    won_by: WonBy
    shown: tuple[Shown, ...] = ()
    spy: SeatIndex | None = None  # The seat that gains the Spy's token.


Event = Dealt | Drew | Played | DrewMore | PutBack | RoundEnded


class Heard(Struct, frozen=True, gc=False):
    """One seat's observation: an event, and the cards that are private to that seat."""

    event: Event
    secret: Card | None = None
    cards: Cards = ()  # The cards that the seat's own Chancellor drew or put back.


class News(Struct, frozen=True, gc=False):
    """An event with the private cards of every seat. It must never reach a player or a bot."""

    event: Event
    secrets: dict[SeatIndex | None, Card] = {}
    cards: dict[SeatIndex | None, Cards] = {}

    def heard_by(self, seat: SeatIndex | None) -> Heard:
        """Return the observation of `seat`. None is a spectator, who gets no private card."""
        return Heard(self.event, self.secrets.get(seat), self.cards.get(seat, ()))
