"""Responses to natural-language questions. Each states only the requested fact."""

from game.language.catalogue import format_list, format_message, get_active_profile
from game.narration.events import (
    PlayerNames,
    build_group_arguments,
    build_player_arguments,
    narrate_event,
)
from game.narration.queries import count_unseen_cards, describe_absent_card
from game.rules.cards import Card
from game.rules.events import Played, PutBack
from game.rules.types import SeatIndex
from game.rules.view import View


def describe_leader(names: PlayerNames, view: View) -> list[str]:
    tokens = view.board.tokens
    leading_seats = [seat for seat, count in enumerate(tokens) if count == max(tokens)]
    if len(leading_seats) == len(tokens):
        return [format_message("all-level", count=max(tokens))]
    second_count, highest_count = sorted(set(tokens))[-2:]
    return [
        format_message(
            "leader",
            **build_group_arguments(names, view, leading_seats),
            count=highest_count,
            next=second_count,
        )
    ]


def describe_turn(names: PlayerNames, view: View) -> list[str]:
    board = view.board
    if board.turn is None:
        return [format_message("table-round-over", round=board.round)]
    return [
        format_message(
            "whose-turn", **build_player_arguments(names, view, board.turn), round=board.round
        )
    ]


def describe_protected_players(names: PlayerNames, view: View) -> list[str]:
    seats = sorted(view.board.protected)
    sentences = [
        format_message("table-protected", **build_player_arguments(names, view, seat))
        for seat in seats
    ]
    return [" ".join(sentences) or format_message("nobody-protected")]


def describe_remaining_players(names: PlayerNames, view: View) -> list[str]:
    board = view.board
    elimination_sentences = [
        format_message("table-out", **build_player_arguments(names, view, seat))
        for seat in board.seats
        if seat not in board.standing
    ]
    remaining_names = (
        format_message("names-you") if seat == view.seat else names[seat] for seat in board.standing
    )
    return [
        " ".join(
            [format_message("still-in", names=format_list(remaining_names)), *elimination_sentences]
        )
    ]


def describe_pile_size(names: PlayerNames, view: View) -> list[str]:
    return [format_message("left-to-draw", count=view.board.cards_left)]


def describe_unseen_copies(view: View, card: Card) -> list[str]:
    if not (copy_count := view.board.edition.copy_counts.get(card)):
        return [describe_absent_card(card)]
    return [
        format_message(
            "copies-unseen", card=card, count=count_unseen_cards(view)[card], copies=copy_count
        )
    ]


def describe_latest_move(
    names: PlayerNames, initial_view: View, view: View, seat: SeatIndex
) -> list[str]:
    """Narrate the latest move of `seat` in this round. `initial_view` precedes the deal."""
    lines, replayed_view = [format_message("not-played-yet", name=names[seat])], initial_view
    for observation in view.history:
        replayed_view = replayed_view.after(observation)
        if isinstance(observation.event, Played | PutBack) and observation.event.seat == seat:
            lines = (
                narrate_event(names, replayed_view, get_active_profile().recap_verbosity) or lines
            )
    return lines
