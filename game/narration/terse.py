"""Terse narration of events, for experienced players. Each fact is stated exactly once.

In this module, `labels` has each seat's name, with the word for "you" at `view.seat`.
"""

from collections.abc import Sequence

from game.language.catalogue import format_card, format_list, format_message
from game.rules.cards import TARGETED_CARDS, Card, Cards
from game.rules.events import Dealt, Drew, DrewMore, Played, PutBack, RoundEnded, WonBy
from game.rules.view import View


def narrate_terse_event(names: Sequence[str], view: View, is_own_move: bool) -> list[str]:
    """Return the lines for the latest event in `view`.

    If `is_own_move`, `view.seat` has just entered the move, so only its outcome is stated.
    """
    observation = view.history[-1]
    event = observation.event
    labels = [
        format_message("terse-you") if seat == view.seat else name
        for seat, name in enumerate(names)
    ]
    if isinstance(event, Dealt):
        return [_narrate_deal(view, event)]
    if isinstance(event, Drew):
        return [_narrate_turn(view)] if event.seat == view.seat else []
    if isinstance(event, DrewMore):
        return [format_message("terse-drew-more", cards=_format_cards(view.hand))]
    if isinstance(event, PutBack):
        if not observation.cards:
            return [format_message("terse-put-back", actor=labels[event.seat], count=event.count)]
        kept_card_text = format_message(
            "terse-kept", card=observation.secret, cards=_format_cards(observation.cards)
        )
        return [format_message("terse-chose") if is_own_move else kept_card_text]
    if isinstance(event, Played):
        outcome_text = _narrate_outcome(labels, view, event, observation.secret)
        if is_own_move:
            return [
                outcome_text
                or format_message("terse-done", protected=event.move.card is Card.HANDMAID)
            ]
        return [f"{_narrate_move(labels, view, event)} {outcome_text}".rstrip()]
    return _narrate_round_end(labels, view, event)


def _format_cards(cards: Cards) -> str:
    return format_list(map(format_card, cards), "comma")


def _narrate_deal(view: View, deal: Dealt) -> str:
    # The next line names the starting seat, whose own card is stated with its first draw.
    sentences = [format_message("terse-round", round=view.board.round)]
    if deal.face_up:
        sentences.append(format_message("terse-face-up", cards=_format_cards(deal.face_up)))
    if view.hand and deal.first != view.seat:
        sentences.append(format_message("terse-dealt", card=view.hand[0]))
    return " ".join(sentences)


def _narrate_turn(view: View) -> str:
    held_card, drawn_card = view.hand
    are_opponents_protected = view.board.protected.issuperset(view.opponents)
    return format_message(
        "terse-turn",
        held=held_card,
        drawn=drawn_card,
        pair=held_card is drawn_card,
        idle=are_opponents_protected and bool(TARGETED_CARDS & {held_card, drawn_card}),
        count=view.board.cards_left,
    )


def _narrate_move(labels: list[str], view: View, play: Played) -> str:
    move = play.move
    if move.target is None:
        variant = "nobody" if move.card in TARGETED_CARDS else "alone"
    else:
        variant = "self" if move.target == play.seat else "guess" if move.guess else "target"
    return format_message(
        "terse-move",
        aim=variant,
        mine=play.seat == view.seat,
        at_me=move.target == view.seat is not None,
        actor=labels[play.seat],
        target=None if move.target is None else labels[move.target],
        card=move.card,
        guess=move.guess,
    )


def _narrate_outcome(labels: list[str], view: View, play: Played, secret_card: Card | None) -> str:
    """Return the effects of `play` that the move does not imply, or "" if there are none."""
    card, discard = play.move.card, play.discard
    if discard and play.out == view.seat is not None:
        return format_message("terse-you-out", baron=card is Card.BARON, card=secret_card)
    if discard and play.out is not None and card is not Card.GUARD:
        return format_message("terse-out", name=labels[discard.seat], card=discard.card)
    if play.move.target is None:
        return format_message("terse-no-cards") if card is Card.CHANCELLOR else ""
    if card is Card.GUARD:
        return format_message("terse-guard", hit=bool(discard))
    if card is Card.BARON:
        return format_message("terse-tie")
    if secret_card:
        return format_message("terse-secret", id=card.name.lower(), card=secret_card)
    return format_message("terse-drops", card=discard.card) if discard else ""


def _narrate_round_end(labels: list[str], view: View, round_end: RoundEnded) -> list[str]:
    lines, board = [], view.board
    if opponent_cards := [
        shown_card for shown_card in round_end.shown if shown_card.seat != view.seat
    ]:
        hand_texts = (
            format_message("terse-shows", name=labels[shown_card.seat], card=shown_card.card)
            for shown_card in opponent_cards
        )
        lines.append(format_message("terse-showdown", cards=format_list(hand_texts, "comma")))
    if round_end.won_by is WonBy.DISCARDS:
        highest_card = max(shown_card.card for shown_card in round_end.shown)
        tied_seats = (
            shown_card.seat for shown_card in round_end.shown if shown_card.card is highest_card
        )
        total_texts = (
            format_message("terse-count", name=labels[seat], count=board.total(seat))
            for seat in tied_seats
        )
        lines.append(format_message("terse-totals", totals=format_list(total_texts, "comma")))
    awards = [
        ("terse-token", seat, board.tokens[seat] - (seat == round_end.spy))
        for seat in round_end.winners
    ]
    awards += (
        [] if round_end.spy is None else [("terse-spy", round_end.spy, board.tokens[round_end.spy])]
    )
    sentences = (
        format_message(message_id, name=labels[seat], count=token_count, mine=seat == view.seat)
        for message_id, seat, token_count in awards
    )
    return [*lines, " ".join(sentences)]
