"""The authoritative, mutable holder of a match.

A table saves each transition before any seat can observe it.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from datetime import datetime
from random import Random, SystemRandom

from msgspec import Struct
from msgspec.structs import replace

from game.rules.board import Board
from game.rules.cards import Cards
from game.rules.daily import DailyRandom, generate_deck
from game.rules.editions import EDITIONS
from game.rules.events import Dealt, Heard, Keep, Move, News, Played, PutBack
from game.rules.match import Match, Transition
from game.rules.record import Header, HintEntry, RecordEntry, StandInEntry, build_entries, encode
from game.rules.types import EventIndex, RoundNumber, SeatIndex
from game.rules.view import View

# docs/python.md offers `Header` and `encode` from this module.
__all__ = ["Header", "RoundStart", "Table", "encode"]


class RoundStart(Struct, frozen=True):
    """The data from which a round can be replayed."""

    index: EventIndex  # The index of the round's `Dealt` event.
    board: Board  # The board before the deal.
    deck: Cards


class Table:
    """The current state and the event log of one match.

    Each transition passes its record entries to the callback `save` before it takes effect.
    """

    def __init__(self, header: Header, first: SeatIndex = 0) -> None:
        self.header, self.edition = header, EDITIONS[header.edition]
        self.match = Match.new(len(header.players), header.tokens_to_win, first, self.edition)
        self.opening = self.match.board
        self.news: list[News] = []
        self.rounds: list[RoundStart] = []
        self.stood_in: set[EventIndex] = set()  # The moves that a bot made for an absent player.
        self.hinted: set[EventIndex] = set()  # The moves made after a hint from the coach.
        self.save: Callable[[Sequence[RecordEntry]], None] = lambda entries: None

    @property
    def is_practice(self) -> bool:
        """Whether the match is practice, which is excluded from the player's results."""
        return self.header.practice

    def deal(self, deck: Cards, first: SeatIndex | None = None) -> None:
        """Begin a round with `deck`. `first` defaults by the rules. Raises IllegalDeal."""
        if first is None and (starting_seats := self.match.board.starters):
            first = self.chance("first").choice(starting_seats)
        transition = self.match.deal(deck, first)
        self.rounds.append(RoundStart(len(self.news), self.match.board, deck))
        self._commit_transition(transition, deck)

    def stand_in(self) -> None:
        """Record that a bot makes the next move on behalf of an absent player."""
        self.save([StandInEntry()])
        self.stood_in.add(len(self.news))

    def note_hint(self) -> None:
        """Record, once, that the player received advice for the next move."""
        if len(self.news) not in self.hinted:
            self.save([HintEntry()])
            self.hinted.add(len(self.news))

    def was_stood_in(self, seat: SeatIndex | None, index: EventIndex) -> bool:
        """Return whether event `index` is a move that a bot made on behalf of `seat`."""
        play = self.news[index].event
        return index in self.stood_in and isinstance(play, Played | PutBack) and play.seat == seat

    def play(self, move: Move) -> None:
        """Apply `move` for the seat on turn. Raises IllegalMove."""
        self._commit_transition(self.match.play(move))

    def heard(self, seat: SeatIndex | None, index: EventIndex) -> Heard:
        """Return event `index` as `seat` observes it."""
        return self.news[index].heard_by(seat)

    def move_at(self, index: EventIndex) -> Move:
        """Return the move that produced event `index`, which is a `Played` or a `PutBack`."""
        news = self.news[index]
        if isinstance(event := news.event, PutBack):
            return Keep(news.secrets[event.seat], under=news.cards[event.seat])
        assert isinstance(event, Played)
        return event.move

    def moves_of(self, seat: SeatIndex) -> list[EventIndex]:
        """Return the indices of the events that are moves of `seat`."""
        return [
            index
            for index, news in enumerate(self.news)
            if isinstance(news.event, Played | PutBack) and news.event.seat == seat
        ]

    def for_practice(
        self,
        seat: SeatIndex,
        count: int,
        id: str = "",
        started: datetime | None = None,
        is_undo: bool = False,
    ) -> tuple["Table", list[RecordEntry]]:
        """Return a practice table that replays the first `count` events, and its record entries.

        It is a separate offline match, owned by `seat`, with the given `id` and `started`. A daily
        match also keeps its hints, and counts an undo if `is_undo`, or else becomes a replay.
        """
        header = replace(
            self.header, seat=seat, online=False, practice=True, id=id, started=started
        )
        if header.daily:
            header = replace(
                header, undos=header.undos + is_undo, replay=header.replay or not is_undo
            )
        hinted_indices = {min(index, count) for index in self.hinted if header.daily}
        practice_table, entries = Table(header, self.opening.first), list[RecordEntry]([header])
        practice_table.save = entries.extend
        while (index := len(practice_table.news)) < count:
            if index in hinted_indices:
                practice_table.note_hint()
            if isinstance(event := self.news[index].event, Dealt):
                practice_table.deal(self.rounds[len(practice_table.rounds)].deck, event.first)
            else:
                practice_table.play(self.move_at(index))
        if count in hinted_indices:
            practice_table.note_hint()
        return practice_table, entries

    def view(self, seat: SeatIndex | None) -> View:
        """Return the view of `seat` after the latest event. None is a spectator."""
        view = View(seat, self.rounds[-1].board)
        for news in self.news[self.rounds[-1].index :]:
            view = view.after(news.heard_by(seat))
        return view

    def events_of(self, round: RoundNumber) -> range:
        """Return the indices of the events in round number `round`."""
        end_index = self.rounds[round].index if round < len(self.rounds) else len(self.news)
        return range(self.rounds[round - 1].index, end_index)

    def round_of(self, index: EventIndex) -> RoundNumber:
        """Return the number of the round that contains event `index`."""
        return bisect(self.rounds, index, key=lambda round_start: round_start.index)

    def shuffled_deck(self) -> Cards:
        """Return a shuffled deck for the next round. A seed or a daily date determines it."""
        if self.header.daily:
            return generate_deck(self.header.daily, self.match.board.round + 1)
        return tuple(self.chance("deck").sample(self.edition.deck, len(self.edition.deck)))

    def chance(self, purpose: str) -> Random:
        """Return a random number generator for `purpose` in the current position.

        With a seed or a daily date, it depends on no earlier call, so a resumed match continues
        identically.
        """
        board = self.match.board
        if self.header.daily:
            return DailyRandom(self.header.daily, board.round, board.cards_left)
        if self.header.seed is None:
            return SystemRandom()
        turn_key = 0 if board.turn is None else board.cards_left + 1
        return Random(f"{self.header.seed} {purpose} {board.round} {turn_key}")

    def _commit_transition(self, transition: Transition, deck: Cards = ()) -> None:
        match, news = transition
        self.save(build_entries(news, deck, self.edition))
        self.match = match
        self.news += news
