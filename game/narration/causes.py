"""Explanations of past events by the rules, and the cards that a round revealed.

Each is computed from one seat's views, so it cannot contain a card that is hidden from that seat.
"""

from game.language.catalogue import Verbosity, format_message
from game.narration.events import (
    PlayerNames,
    build_player_arguments,
    describe_outcome,
    narrate_event,
)
from game.rules.cards import TARGETED_CARDS, Card
from game.rules.deductions import get_possible_cards
from game.rules.events import Played, PutBack, RoundEnded, WonBy
from game.rules.types import SeatIndex
from game.rules.view import View


def explain_event(names: PlayerNames, view: View) -> str:
    """Narrate the last event of `view`, a move or a round's end, and state the applicable rule."""
    observation = view.history[-1]
    event, narration = observation.event, narrate_event(names, view, Verbosity.NORMAL)
    if isinstance(event, RoundEnded):
        # The last line of the narration has the tokens.
        return " ".join([*narration[:-1], *_explain_round_end(names, view, event)])
    if isinstance(event, PutBack):
        return " ".join([*narration, format_message("cause", rule="chancellor")])
    assert isinstance(event, Played)
    return " ".join([*narration, _explain_move(view, event, observation.secret)])


def find_elimination(view: View, seat: SeatIndex | None) -> Played | None:
    """Return the move that eliminated `seat` in the round of `view`, or None."""
    played_events = (
        observation.event for observation in view.history if isinstance(observation.event, Played)
    )
    return next(
        (
            played_event
            for played_event in played_events
            if played_event.out is not None and played_event.out == seat
        ),
        None,
    )


def find_showdown_card(view: View, seat: SeatIndex | None) -> Card | None:
    """Return the card that `seat` showed, if `view` ends with a showdown that includes it."""
    event = view.history[-1].event
    shown_hands = event.shown if isinstance(event, RoundEnded) else ()
    return next((hand.card for hand in shown_hands if hand.seat == seat), None)


def describe_final_card(names: PlayerNames, view: View, seat: SeatIndex) -> str:
    """Describe the last card of `seat`, which is eliminated or whose round has ended in `view`."""
    player_arguments = build_player_arguments(names, view, seat)
    if (elimination := find_elimination(view, seat)) and elimination.discard:
        return format_message("held-out", **player_arguments, card=elimination.discard.card)
    if card := view.hand[0] if seat == view.seat else find_showdown_card(view, seat):
        return format_message("held-at-end", **player_arguments, card=card)
    possible_cards = get_possible_cards(view)[seat]
    if len(possible_cards) == 1:
        return format_message("held-deduced", name=names[seat], card=possible_cards[0])
    return format_message("held-unknown", name=names[seat])


def _explain_move(view: View, played_event: Played, secret_card: Card | None) -> str:
    card, rank_by_card = played_event.move.card, view.board.edition.rank
    if card in TARGETED_CARDS and played_event.move.target is None:
        return format_message("cause", rule="no-target")
    if played_event.out is None or not played_event.discard:
        return format_message("cause", rule=card.name.lower())
    if card is not Card.BARON:
        return format_message("cause", rule="guard-out" if card is Card.GUARD else "princess")
    lower_card = played_event.discard.card
    if not secret_card:
        return format_message("cause-baron-hidden", card=lower_card, rank=rank_by_card[lower_card])
    higher_card = secret_card if played_event.out == view.seat else view.hand[0]
    return format_message(
        "cause-baron",
        card=lower_card,
        rank=rank_by_card[lower_card],
        other=higher_card,
        above=rank_by_card[higher_card],
    )


def _explain_round_end(names: PlayerNames, view: View, round_end_event: RoundEnded) -> list[str]:
    if card := find_showdown_card(view, round_end_event.winners[0]):
        sentences = [
            format_message("cause-showdown", card=card, rank=view.board.edition.rank[card])
        ]
    else:
        sentences = [format_message("cause", rule="survival")]
    if round_end_event.won_by is WonBy.DISCARDS:
        sentences.append(format_message("cause", rule="discards"))
    if round_end_event.spy is not None:
        spy_owner_arguments = build_player_arguments(names, view, round_end_event.spy)
        sentences += [
            format_message("spy-token", **spy_owner_arguments),
            format_message("cause", rule="spy"),
        ]
    if view.board.champions:
        goal_text = format_message("cause-match", count=view.board.tokens_to_win)
        sentences += [goal_text, describe_outcome(names, view)]
    return sentences
