"""The public state of a match, computed from public events only."""

from bisect import bisect
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import Card, Cards
from game.rules.editions import CLASSIC, Edition
from game.rules.events import Dealt, Drew, DrewMore, Event, Played, PutBack, RoundEnded
from game.rules.types import RoundNumber, SeatIndex

T = TypeVar("T")


class Board(Struct, frozen=True, gc=False):
    """The immutable state that every seat knows. `tokens` and `discards` are indexed by seat."""

    tokens: tuple[int, ...]
    tokens_to_win: int
    round: RoundNumber = 0
    first: SeatIndex = 0  # The round's starting seat or, between rounds, the next round's.
    turn: SeatIndex | None = None  # None once the round is decided.
    cards_left: int = 0  # The size of the draw pile.
    face_up: Cards = ()
    discards: tuple[Cards, ...] = ()
    standing: tuple[SeatIndex, ...] = ()  # The seats that have not been eliminated.
    protected: frozenset[SeatIndex] = frozenset()
    edition: Edition = CLASSIC
    choosing: bool = False  # Whether the seat on turn must put back a Chancellor's cards.
    starters: tuple[SeatIndex, ...] = ()  # Between rounds, the candidates for a random start.

    @property
    def seats(self) -> range:
        return range(len(self.tokens))

    @property
    def champions(self) -> tuple[SeatIndex, ...]:
        """The winners of the match. It is empty while the match is in progress."""
        if max(self.tokens) < self.tokens_to_win:
            return ()
        return tuple(seat for seat in self.seats if self.tokens[seat] >= self.tokens_to_win)

    @property
    def finished_round_count(self) -> int:
        return self.round - (self.turn is not None)

    @property
    def first_pile(self) -> int:
        """The size of the draw pile immediately after the deal."""
        player_count = len(self.tokens)
        return (
            len(self.edition.deck) - 1 - self.edition.get_face_up_count(player_count) - player_count
        )

    def may_start(self, seat: SeatIndex) -> bool:
        """Return whether `seat` may take the first turn of the next round."""
        return seat in (self.first, *self.starters)

    def total(self, seat: SeatIndex) -> int:
        """Return the sum of the ranks of the discards of `seat`."""
        return sum(self.edition.rank[card] for card in self.discards[seat])

    @property
    def spies(self) -> tuple[SeatIndex, ...]:
        """The remaining seats that have played or discarded a Spy."""
        return tuple(seat for seat in self.standing if Card.SPY in self.discards[seat])

    def after(self, event: Event) -> "Board":
        """Return the board that results from `event`, which is assumed to be legal."""
        if isinstance(event, Drew):
            protected_seats = self.protected - {event.seat}
            return replace(self, cards_left=self.cards_left - 1, protected=protected_seats)
        if isinstance(event, Played):
            return self._apply_play(event)
        if isinstance(event, Dealt):
            return self._apply_deal(event)
        if isinstance(event, DrewMore):
            return replace(self, cards_left=self.cards_left - event.count)
        if isinstance(event, PutBack):
            pile_size = self.cards_left + event.count
            turn_seat = _get_next_seat(self.standing, event.seat)
            return replace(self, cards_left=pile_size, turn=turn_seat, choosing=False)
        return self._apply_round_end(event)

    def _apply_deal(self, deal: Dealt) -> "Board":
        return Board(
            self.tokens,
            self.tokens_to_win,
            round=self.round + 1,
            first=deal.first,
            turn=deal.first,
            cards_left=self.first_pile,
            face_up=deal.face_up,
            discards=((),) * len(self.seats),
            standing=tuple(self.seats),
            edition=self.edition,
        )

    def _apply_play(self, play: Played) -> "Board":
        discards = replace_item(
            self.discards, play.seat, (*self.discards[play.seat], play.move.card)
        )
        remaining_seats = self.standing
        if play.out is not None:
            remaining_seats = tuple(seat for seat in remaining_seats if seat != play.out)
        pile_size, protected_seats = self.cards_left, self.protected
        if play.move.card is Card.HANDMAID:
            protected_seats |= {play.seat}
        if discard := play.discard:
            discards = replace_item(discards, discard.seat, (*discards[discard.seat], discard.card))
            if play.out is None:
                pile_size = max(0, pile_size - 1)
        turn_seat, is_choosing = None, play.move.card is Card.CHANCELLOR and pile_size > 0
        if pile_size and len(remaining_seats) > 1:
            turn_seat = play.seat if is_choosing else _get_next_seat(remaining_seats, play.seat)
        return replace(
            self,
            turn=turn_seat,
            cards_left=pile_size,
            discards=discards,
            standing=remaining_seats,
            protected=protected_seats,
            choosing=is_choosing,
        )

    def _apply_round_end(self, round_end: RoundEnded) -> "Board":
        awarded_seats = (*round_end.winners, round_end.spy)
        tokens = tuple(
            token_count + awarded_seats.count(seat) for seat, token_count in enumerate(self.tokens)
        )
        starting_seats = round_end.winners if self.edition.has_random_starter else ()
        return replace(self, tokens=tokens, first=min(round_end.winners), starters=starting_seats)


def _get_next_seat(remaining_seats: tuple[SeatIndex, ...], seat: SeatIndex) -> SeatIndex:
    return remaining_seats[bisect(remaining_seats, seat) % len(remaining_seats)]


def replace_item(items: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """Return a copy of `items` with `value` at `index`."""
    return (*items[:index], value, *items[index + 1 :])
