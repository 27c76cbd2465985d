"""Sentences for the coach's odds and advice."""

from collections.abc import Mapping, Sequence

from game.language.catalogue import (
    format_card_with_article,
    format_list,
    format_message,
)
from game.narration.events import PlayerNames
from game.rules.cards import Card
from game.rules.events import Keep, Move
from game.rules.odds import round_percent
from game.rules.view import View


def describe_odds(
    names: Sequence[str], distribution: Mapping[Card, float], cards: Sequence[Card]
) -> str:
    """Describe the probabilities of `cards`, in order, for players who share `distribution`."""
    if len(distribution) == 1:
        return " ".join(
            format_message("note-holds", name=name, cards=format_card_with_article(cards[0]))
            for name in names
        )
    first_card, *other_cards = cards
    other_items = (
        format_message("odds-item", card=card, percent=round_percent(distribution[card]))
        for card in other_cards
    )
    first_item = format_message(
        "odds-first", card=first_card, percent=round_percent(distribution[first_card])
    )
    items_text = format_list([first_item, *other_items], "comma")
    return format_message("odds", name=format_list(names), count=len(names), cards=items_text)


def describe_card_probability(
    names: Sequence[str], distribution: Mapping[Card, float], card: Card
) -> str:
    """Describe the probability of `card` for players who share `distribution`. It may be 0."""
    if distribution.get(card):
        return describe_odds(names, distribution, [card])
    return format_message("odds-none", names=format_list(names), count=len(names), card=card)


def describe_move(names: PlayerNames, view: View, move: Move) -> str:
    if isinstance(move, Keep):
        is_ordered = len(set(move.under)) > 1
        return format_message("move-keep", card=move.card, ordered=is_ordered, first=move.under[0])
    message_variant = "alone" if move.target is None else "guess" if move.guess else "target"
    return format_message(
        "move",
        kind="self" if move.target == view.seat else message_variant,
        card=move.card,
        name=None if move.target is None else names[move.target],
        guess=move.guess,
    )


def describe_alternative(names: PlayerNames, view: View, move: Move, reference_move: Move) -> str:
    """Describe `move`, omitting the parts that it shares with `reference_move`."""
    if isinstance(move, Keep):
        message_id = "move-other-order" if move.card is reference_move.card else "move-keep"
        return format_message(message_id, card=move.card, ordered=False, first=None)
    if (move.card, move.target) != (reference_move.card, reference_move.target):
        return describe_move(names, view, move)
    return format_message("move-other-guess", guess=move.guess)
