"""The full state of a match, hidden cards included, and its two transitions: deal and play."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.board import Board, replace_item
from game.rules.cards import Card, Cards, remove_card
from game.rules.editions import CLASSIC, Edition
from game.rules.events import (
    Dealt,
    Drew,
    DrewMore,
    Keep,
    Move,
    News,
    Played,
    PutBack,
    RoundEnded,
    Shown,
    WonBy,
)
from game.rules.moves import IllegalMove, get_card_moves, get_legal_moves, get_playable_cards
from game.rules.types import SeatIndex

CHANCELLOR_DRAW_COUNT = 2


class IllegalDeal(ValueError):
    """The error for an invalid deck or starting seat, or for a deal when none is due."""


class Match(Struct, frozen=True, gc=False):
    """The immutable full state of a match. It must never be passed to a player or a bot."""

    board: Board
    hands: tuple[Cards, ...] = ()
    pile: Cards = ()  # The top card is first.
    set_aside: Cards = ()

    @classmethod
    def new(
        cls, players: int, tokens_to_win: int, first: SeatIndex = 0, edition: Edition = CLASSIC
    ) -> "Match":
        """Return a match of `players` seats before its first deal. Seat `first` is to start."""
        return cls(Board((0,) * players, tokens_to_win, first=first, edition=edition))

    def deal(self, deck: Cards, first: SeatIndex | None = None) -> "Transition":
        """Begin a round in which seat `first` starts, by default `board.first`.

        The order of `deck` is: the set-aside card, the face-up cards, one card for each seat, and
        the pile. Raises IllegalDeal.
        """
        board = self.board
        first = board.first if first is None else first
        self._validate_deal(deck, first)
        hands_start = 1 + board.edition.get_face_up_count(len(board.seats))
        pile_start = hands_start + len(board.seats)
        cards, pile = deck[hands_start:pile_start], deck[pile_start:]
        deal_event = Dealt(first, deck[1:hands_start])
        match = Match(board.after(deal_event), tuple((card,) for card in cards), pile, deck[:1])
        return match._advance_turn(News(deal_event, dict(enumerate(cards))))

    def play(self, move: Move) -> "Transition":
        """Apply `move` for the seat on turn, then make the next draw or end the round.

        Raises IllegalMove.
        """
        seat = self.board.turn
        if seat is None or not self._is_legal_move(self.hands[seat], move):
            raise IllegalMove(f"{move} is illegal when the seat on turn is {seat}")
        if isinstance(move, Keep):
            match = replace(self._replace_hand(seat, (move.card,)), pile=self.pile + move.under)
            news = News(PutBack(seat, len(move.under)), {seat: move.card}, {seat: move.under})
        else:
            remaining_hand = remove_card(self.hands[seat], move.card)
            match, news = self._replace_hand(seat, remaining_hand)._apply_effect(seat, move)
        return replace(match, board=self.board.after(news.event))._advance_turn(news)

    def _validate_deal(self, deck: Cards, first_seat: SeatIndex) -> None:
        board, edition = self.board, self.board.edition
        if board.turn is not None or board.champions:
            raise IllegalDeal(f"no deal is due: turn={board.turn}, champions={board.champions}")
        if sorted(deck) != sorted(edition.deck):
            raise IllegalDeal(f"deck of {len(deck)} cards is not a permutation of {edition}.deck")
        if not board.may_start(first_seat):
            raise IllegalDeal(f"seat {first_seat} may not start round {board.round + 1}")

    def _is_legal_move(self, hand: Cards, move: Move) -> bool:
        if self.board.choosing:
            return move in get_legal_moves(self.board, hand)
        return move.card in get_playable_cards(hand) and move in get_card_moves(
            self.board, move.card
        )

    def _apply_effect(self, seat: SeatIndex, move: Move) -> tuple["Match", News]:
        """Resolve `move`, whose card has already left the hand. `board` is not updated."""
        play_event, target = Played(seat, move), move.target
        if move.card is Card.PRINCESS:
            return self._eliminate_seat(seat, play_event, {})
        if target is None:
            return self, News(play_event)
        (own_card,), (target_card,) = self.hands[seat], self.hands[target]
        mutual_secrets: dict[SeatIndex | None, Card] = {seat: target_card, target: own_card}
        match move.card:
            case Card.GUARD if target_card is move.guess:
                return self._eliminate_seat(target, play_event, {})
            case Card.PRIEST:
                return self, News(play_event, {seat: target_card})
            case Card.BARON if own_card is target_card:
                return self, News(play_event, mutual_secrets)
            case Card.BARON:
                card_ranks = self.board.edition.rank
                losing_seat = seat if card_ranks[own_card] < card_ranks[target_card] else target
                return self._eliminate_seat(losing_seat, play_event, mutual_secrets)
            case Card.PRINCE if target_card is Card.PRINCESS:
                return self._eliminate_seat(target, play_event, {})
            case Card.PRINCE:
                match, card = self._replace_hand(target, ())._draw_card(target)
                event = replace(play_event, discard=Shown(target, target_card))
                return match, News(event, {target: card})
            case Card.KING:
                match = self._replace_hand(seat, (target_card,))._replace_hand(target, (own_card,))
                return match, News(play_event, mutual_secrets)
        return self, News(play_event)

    def _eliminate_seat(
        self, seat: SeatIndex, play_event: Played, secrets: dict[SeatIndex | None, Card]
    ) -> tuple["Match", News]:
        event = replace(play_event, discard=Shown(seat, self.hands[seat][0]), out=seat)
        return self._replace_hand(seat, ()), News(event, secrets)

    def _replace_hand(self, seat: SeatIndex, hand: Cards) -> "Match":
        return replace(self, hands=replace_item(self.hands, seat, hand))

    def _draw_card(self, seat: SeatIndex) -> tuple["Match", Card]:
        """Give `seat` the top card of the pile or, if the pile is empty, the set-aside card."""
        card = (self.pile or self.set_aside)[0]
        match = replace(self, pile=self.pile[1:]) if self.pile else replace(self, set_aside=())
        return match._replace_hand(seat, (*self.hands[seat], card)), card

    def _advance_turn(self, news: News) -> "Transition":
        """Return the transition made of `news` and the draw or round end that follows it."""
        seat = self.board.turn
        if seat is None:
            match, next_news = self, News(self._resolve_round())
        elif self.board.choosing:
            drawn_cards = self.pile[:CHANCELLOR_DRAW_COUNT]
            match = self._replace_hand(seat, self.hands[seat] + drawn_cards)
            match = replace(match, pile=self.pile[len(drawn_cards) :])
            next_news = News(DrewMore(seat, len(drawn_cards)), cards={seat: drawn_cards})
        else:
            match, card = self._draw_card(seat)
            next_news = News(Drew(seat), {seat: card})
        return replace(match, board=self.board.after(next_news.event)), (news, next_news)

    def _resolve_round(self) -> RoundEnded:
        board = self.board
        spy_seat = board.spies[0] if len(board.spies) == 1 else None
        if len(board.standing) == 1:
            return RoundEnded(board.standing, WonBy.SURVIVAL, spy=spy_seat)
        showdown_cards = tuple(Shown(seat, self.hands[seat][0]) for seat in board.standing)
        highest_card = board.edition.sort_cards(shown_card.card for shown_card in showdown_cards)[
            -1
        ]
        leading_seats = tuple(
            shown_card.seat for shown_card in showdown_cards if shown_card.card is highest_card
        )
        if len(leading_seats) == 1 or not board.edition.discards_break_ties:
            return RoundEnded(leading_seats, WonBy.CARD, showdown_cards, spy_seat)
        highest_total = max(map(board.total, leading_seats))
        winners = tuple(seat for seat in leading_seats if board.total(seat) == highest_total)
        return RoundEnded(winners, WonBy.DISCARDS, showdown_cards, spy_seat)


Transition = tuple[Match, tuple[News, ...]]  # The new state, and the events that led to it.
