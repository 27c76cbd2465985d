"""The facts that a seat can deduce with certainty from its view of the current round."""

from msgspec import Struct

from game.rules.cards import Card, Cards, remove_card
from game.rules.events import Drew, DrewMore, Played, PutBack
from game.rules.odds import compute_odds
from game.rules.types import SeatIndex
from game.rules.view import View, compute_next_hand

Exposure = dict[SeatIndex, bool]  # The seats that may have seen a card. True if that is certain.


class CardObservers(Struct, frozen=True):
    """The remaining opponents that have certainly, or only possibly, seen a seat's card."""

    certain_seats: frozenset[SeatIndex]
    possible_seats: frozenset[SeatIndex]


def get_possible_cards(view: View) -> dict[SeatIndex, Cards]:
    """Return the cards that each seat in `view.opponents` can hold."""
    return {seat: tuple(distribution) for seat, distribution in compute_odds(view).items()}


def find_card_observers(view: View) -> CardObservers:
    """Return the opponents that have seen the oldest card in `view.hand`."""
    # Every card is tracked, because a King or a Chancellor may bring any of them to this seat.
    hand_exposures: dict[SeatIndex | None, list[Exposure]] = {
        seat: [{}] for seat in (None, *view.board.seats)
    }
    pile_exposures: list[Exposure] = [{}] * view.board.first_pile
    hand: Cards = ()
    for observation in view.history:
        previous_hand, hand = hand, compute_next_hand(view.seat, hand, observation)
        match observation.event:
            case Drew(seat):
                hand_exposures[seat].append(pile_exposures.pop(0))
            case DrewMore(seat, draw_count):
                hand_exposures[seat] += [pile_exposures.pop(0) for _ in range(draw_count)]
            case PutBack(seat):
                card_order = (*hand, *observation.cards) if seat == view.seat else ()
                kept_exposure, *returned_exposures = _reorder_exposures(
                    hand_exposures[seat], previous_hand, card_order
                )
                hand_exposures[seat] = [kept_exposure]
                pile_exposures += [exposure | {seat: True} for exposure in returned_exposures]
            case Played(seat, move, _, eliminated_seat):
                is_own_move = seat == view.seat
                card_order = (
                    (move.card, *remove_card(previous_hand, move.card)) if is_own_move else ()
                )
                hand_exposures[seat] = _reorder_exposures(
                    hand_exposures[seat], previous_hand, card_order
                )[1:]
                if move.card is Card.PRINCE:
                    hand_exposures[move.target] = [
                        pile_exposures.pop(0) if pile_exposures and eliminated_seat is None else {}
                    ]
                elif move.target is not None:
                    _expose_hands(hand_exposures, seat, move.card, move.target)
    exposure = hand_exposures[view.seat][0]
    candidate_seats = frozenset(exposure).intersection(view.opponents)
    certain_seats = frozenset(seat for seat in candidate_seats if exposure[seat])
    return CardObservers(certain_seats, candidate_seats - certain_seats)


def _reorder_exposures(
    exposures: list[Exposure], cards: Cards, card_order: Cards
) -> list[Exposure]:
    """Return `exposures`, which is parallel to `cards`, permuted to match `card_order`.

    An empty `card_order` means that the permutation is hidden, so the exposures are merged.
    """
    if not card_order:
        seats = {seat for exposure in exposures for seat in exposure}
        merged_exposure = {
            seat: all(exposure.get(seat) for exposure in exposures) for seat in seats
        }
        return [merged_exposure] * len(exposures)
    pairs = list(zip(exposures, cards, strict=True))
    exposures_by_card = {
        card: [exposure for exposure, exposed_card in pairs if exposed_card is card]
        for card in cards
    }
    return [exposures_by_card[card].pop(0) for card in card_order]


def _expose_hands(
    hand_exposures: dict[SeatIndex | None, list[Exposure]],
    actor: SeatIndex,
    card: Card,
    target: SeatIndex,
) -> None:
    """Update `hand_exposures` in place for `actor` playing `card` on `target`."""
    if card is Card.KING:
        hand_exposures[actor], hand_exposures[target] = (
            hand_exposures[target],
            hand_exposures[actor],
        )
    if card is not Card.GUARD:
        hand_exposures[target] = [hand_exposures[target][0] | {actor: True}]
    if card in (Card.BARON, Card.KING):
        hand_exposures[actor] = [hand_exposures[actor][0] | {target: True}]


def find_equal_pairs(view: View) -> list[tuple[SeatIndex, SeatIndex]]:
    """Return the pairs of `view.opponents` that must still hold equal cards after a Baron tie."""
    pairs: list[tuple[SeatIndex, SeatIndex]] = []
    for observation in view.history:
        if not isinstance(play := observation.event, Played):
            continue
        actor, card, target = play.seat, play.move.card, play.move.target
        changed_seats = {actor, play.discard.seat if play.discard else None}
        pairs = [pair for pair in pairs if changed_seats.isdisjoint(pair)]
        if card is Card.KING:
            pairs = [
                (
                    actor if first_seat == target else first_seat,
                    actor if second_seat == target else second_seat,
                )
                for first_seat, second_seat in pairs
            ]
        if card is Card.BARON and target is not None and play.out is None:
            pairs.append((actor, target))
    return [pair for pair in pairs if view.seat not in pair]
