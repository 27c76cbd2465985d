"""`find_card_observers`, checked against a model that tracks every physical card."""

from game.rules.cards import Card
from game.rules.deductions import find_card_observers
from game.rules.events import Dealt, Drew, DrewMore, Played, PutBack
from tests.support.positions import generate_random_steps


def track_card_observers(table):
    """Return the seats that have seen each seat's card in `table`, by tracking physical cards."""
    hands, pile = {}, [set() for _ in range(table.opening.first_pile)]
    for news in table.news:
        event = news.event
        if isinstance(event, Dealt):
            hands = {seat: [(card, {seat})] for seat, card in news.secrets.items()}
        elif isinstance(event, Drew):
            hands[event.seat].append((news.secrets[event.seat], pile.pop(0) | {event.seat}))
        elif isinstance(event, DrewMore):
            hands[event.seat] += [
                (card, pile.pop(0) | {event.seat}) for card in news.cards[event.seat]
            ]
        elif isinstance(event, PutBack):
            hand, order = hands[event.seat], (news.secrets[event.seat], *news.cards[event.seat])
            kept_entry, *returned_entries = (
                hand.pop([held_card for held_card, _ in hand].index(card)) for card in order
            )
            hands[event.seat], pile = (
                [kept_entry],
                pile + [observers for _, observers in returned_entries],
            )
        elif isinstance(event, Played):
            seat, card, target = event.seat, event.move.card, event.move.target
            del hands[seat][[held_card for held_card, _ in hands[seat]].index(card)]
            if target is None or card is Card.GUARD:
                continue
            if card is Card.PRINCE:
                observers = pile.pop(0) if pile and event.out is None else set()
                hands[target] = [(news.secrets.get(target), observers | {target})]
                continue
            hands[target][0][1].add(seat)
            if card is not Card.PRIEST:
                hands[seat][0][1].add(target)
            if card is Card.KING:
                hands[seat], hands[target] = hands[target], hands[seat]
    return {seat: hand[0][1] for seat, hand in hands.items() if hand}


def test_find_card_observers_bounds_actual_observers_in_random_play():
    for table in (step for seed in range(150) for step in generate_random_steps(seed)):
        for seat in table.match.board.standing:
            view = table.view(seat)
            observers, actual_observers = (
                find_card_observers(view),
                track_card_observers(table)[seat] & set(view.opponents),
            )
            assert (
                observers.certain_seats
                <= actual_observers
                <= observers.certain_seats | observers.possible_seats
            )
