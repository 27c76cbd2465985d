"""The `odds` command: the probabilities of the opponents' cards, given the player's view."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from game.bots.expert.eliminations import CardDistribution
from game.coach.evaluator import estimate_odds
from game.coach.heuristics import find_best_guess, sort_cards_by_probability
from game.conversation.play.move_parser import parse_seat
from game.narration.coach import describe_card_probability, describe_odds
from game.narration.events import PlayerNames
from game.narration.queries import describe_absent_card
from game.parsing.errors import IllegalInputError
from game.parsing.tagger import build_seat_lookup, tag_tokens
from game.parsing.tokens import normalize_without_stop_words
from game.rules.cards import Card
from game.rules.odds import round_percent
from game.rules.types import SeatIndex
from game.rules.view import View

MAX_LISTED_CARDS = 3


def answer_odds_query(names: PlayerNames, view: View, arguments: str) -> list[str]:
    """Describe the opponents' probable cards. `arguments` may name a player, a card or both.

    Raise a Refusal if the round is over, or if the named player is not an active opponent.
    """
    if view.board.turn is None:
        raise IllegalInputError("odds-round-over")
    seats = view.opponents
    card, arguments = extract_card(names, arguments)
    if normalize_without_stop_words(arguments):
        seats = (parse_seat(arguments, names, view.seat, seats),)
        if seats[0] not in view.opponents:
            raise IllegalInputError(
                "odds-of-nobody", own=seats[0] == view.seat, name=names[seats[0]]
            )
    if card and card not in view.board.edition.cards:
        return [describe_absent_card(card)]
    distributions_by_seat = estimate_odds(view)
    if not card:
        listed_cards = {
            seat: _select_listed_cards(view, distributions_by_seat[seat]) for seat in seats
        }
        seat_groups = _group_seats(
            seats,
            lambda seat: tuple(
                (listed_card, round_percent(distributions_by_seat[seat][listed_card]))
                for listed_card in listed_cards[seat]
            ),
        )
        return [
            describe_odds(
                [names[seat] for seat in seat_group],
                distributions_by_seat[seat_group[0]],
                listed_cards[seat_group[0]],
            )
            for seat_group in seat_groups
        ]
    if view.board.edition.copy_counts.get(card) == 1:  # A known holder excludes all other seats.
        seats = tuple(seat for seat in seats if set(distributions_by_seat[seat]) == {card}) or seats
    seat_groups = _group_seats(
        seats, lambda seat: round_percent(distributions_by_seat[seat].get(card, 0))
    )
    return [
        " ".join(
            describe_card_probability(
                [names[seat] for seat in seat_group], distributions_by_seat[seat_group[0]], card
            )
            for seat_group in seat_groups
        )
    ]


def _group_seats(
    seats: Iterable[SeatIndex], get_key: Callable[[SeatIndex], Hashable]
) -> Iterable[list[SeatIndex]]:
    """Group `seats` by the value of `get_key`, in order of first appearance."""
    groups = defaultdict(list)
    for seat in seats:
        groups[get_key(seat)].append(seat)
    return groups.values()


def _select_listed_cards(view: View, distribution: CardDistribution) -> list[Card]:
    """Return the most probable cards of `distribution`, and the best guess for a held Guard.

    The Guard comes last, because it cannot be guessed.
    """
    may_guess = Card.GUARD in view.hand and len(view.hand) == 2
    best_guess = find_best_guess(view, distribution) if may_guess else None
    cards = sort_cards_by_probability(view, distribution)
    listed_cards = [
        card for index, card in enumerate(cards) if index < MAX_LISTED_CARDS or card is best_guess
    ]
    return sorted(listed_cards, key=lambda card: card is Card.GUARD)


def extract_card(names: PlayerNames, arguments: str) -> tuple[Card | None, str]:
    """Return the first card named in `arguments`, if any, and the remaining text."""
    tokens = tag_tokens(arguments, build_seat_lookup(names, None))
    card_token = next(
        (token for token in tokens if token.is_complete and token.cards and not token.seats), None
    )
    if not card_token:
        return None, arguments
    return card_token.cards[0], " ".join(token.text for token in tokens if token is not card_token)
