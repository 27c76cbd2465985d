"""One seat's information state, computed from its observations and never from the full state."""

from msgspec import Struct

from game.rules.board import Board
from game.rules.cards import Card, Cards, remove_card
from game.rules.events import Dealt, Heard, Move, Played, PutBack
from game.rules.moves import get_legal_moves
from game.rules.types import SeatIndex


class View(Struct, frozen=True, gc=False):
    """The immutable knowledge of one seat. It has no field that could hold a hidden card."""

    seat: SeatIndex | None  # None for a spectator.
    board: Board
    hand: Cards = ()  # The oldest card is first.
    history: tuple[Heard, ...] = ()  # The observations of the current round.
    # The bottom of the pile in draw order, from the first card that this seat put there.
    # None stands for a card that another seat put there.
    under: tuple[Card | None, ...] = ()

    def after(self, heard: Heard) -> "View":
        """Return the view that results from the observation `heard`."""
        history = () if isinstance(heard.event, Dealt) else self.history
        hand = compute_next_hand(self.seat, self.hand, heard)
        board, bottom_cards = self.board.after(heard.event), self.under if history else ()
        if isinstance(heard.event, PutBack) and (bottom_cards or heard.cards):
            bottom_cards += heard.cards or (None,) * heard.event.count
        bottom_cards = bottom_cards[max(0, len(bottom_cards) - board.cards_left) :]
        return View(self.seat, board, hand, (*history, heard), bottom_cards)

    @property
    def opponents(self) -> tuple[SeatIndex, ...]:
        """The other seats that have not been eliminated."""
        return tuple(seat for seat in self.board.standing if seat != self.seat)

    def legal_moves(self) -> list[Move]:
        """Return this seat's legal moves. There are none unless it is on turn."""
        return get_legal_moves(self.board, self.hand) if len(self.hand) > 1 else []

    def throws_princess(self, move: Move) -> bool:
        """Return whether `move` discards this seat's own Princess."""
        if self.board.choosing:  # A put-back is not a discard.
            return False
        is_forced_discard = move.target == self.seat and Card.PRINCESS in self.hand
        return is_forced_discard or move.card is Card.PRINCESS

    def unseen(self) -> dict[Card, int]:
        """Return each card's count, less the copies that are public, in `hand` or in `under`."""
        unseen_counts = self.board.edition.copy_counts.copy()
        for cards in (
            self.hand,
            filter(None, self.under),
            self.board.face_up,
            *self.board.discards,
        ):
            for card in cards:
                unseen_counts[card] -= 1
        return unseen_counts


def compute_next_hand(seat: SeatIndex | None, hand: Cards, observation: Heard) -> Cards:
    """Return the hand of `seat` after `observation`, given its previous `hand`."""
    event = observation.event
    gained_cards = (observation.secret,) if observation.secret else ()
    if isinstance(event, Dealt) or (isinstance(event, PutBack) and gained_cards):
        return gained_cards
    if not isinstance(event, Played):
        return hand + gained_cards + observation.cards
    if event.out is not None and event.out == seat:
        return ()
    if gained_cards and event.move.card in (Card.PRINCE, Card.KING):
        return gained_cards
    return remove_card(hand, event.move.card) if event.seat == seat else hand
