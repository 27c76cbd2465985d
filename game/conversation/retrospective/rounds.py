"""Answers about a round's events and cards, computed from one seat's history.

A handler's `arguments` are a player's exact name, a round number, or an empty string.
"""

from collections.abc import Iterator
from itertools import accumulate

from game.conversation.play.seat_history import SeatHistory
from game.language.catalogue import format_message
from game.narration.causes import describe_final_card, explain_event, find_elimination
from game.narration.events import build_player_arguments
from game.parsing.errors import IllegalInputError
from game.parsing.tokens import parse_number
from game.rules.events import Played, PutBack, RoundEnded
from game.rules.types import RoundNumber, SeatIndex
from game.rules.view import View


def explain_latest_event(history: SeatHistory, arguments: str) -> list[str]:
    """Explain the elimination or latest move of the player in `arguments`, or else the last event.

    Several moves are narrated at once, so an elimination among them is explained as well.
    """
    seat, round_number = _find_named_seat(history, arguments), history.view.board.round
    if seat is not None:
        return _explain_player(history, seat)
    if not (views := _list_event_views(history, round_number)):
        if round_number < 2:
            raise IllegalInputError("nothing-to-explain")
        return _explain_views(history, _list_event_views(history, round_number - 1)[-1:])
    *earlier_views, latest_view = views
    if _get_move(latest_view, history.view.seat):
        return _explain_views(history, [latest_view])
    for view in reversed(earlier_views[-len(history.names) :]):
        if _get_eliminated_seat(view) is not None:
            return _explain_views(history, [view, latest_view])
        if _get_move(view, history.view.seat):
            break
    return _explain_views(history, [latest_view])


def explain_elimination(history: SeatHistory, arguments: str) -> list[str]:
    """Explain the elimination of the player in `arguments`, or else the latest elimination."""
    if (seat := _find_named_seat(history, arguments)) is not None:
        return _explain_seat_elimination(history, seat)
    for round_number in (history.view.board.round, history.view.board.round - 1):
        views = _list_event_views(history, round_number)
        if elimination_views := [view for view in views if _get_eliminated_seat(view) is not None]:
            return _explain_views(history, elimination_views[-1:])
    return [format_message("nobody-out")]


def explain_own_elimination(history: SeatHistory, arguments: str) -> list[str]:
    return _explain_seat_elimination(history, require_seat(history))


def explain_round_result(history: SeatHistory, arguments: str) -> list[str]:
    """Explain a finished round's result, including any elimination of `history.view.seat`.

    With no `arguments`, an elimination from the round in progress is explained instead.
    """
    if not (arguments or _has_round_ended(history.view)) and find_elimination(
        history.view, history.view.seat
    ):
        return explain_own_elimination(history, "")
    *views, end_view = _list_event_views(history, _select_finished_round(history, arguments))
    return _explain_views(history, [*_filter_eliminations(views, end_view.seat), end_view])


def describe_held_cards(history: SeatHistory, arguments: str) -> list[str]:
    """Describe the last card of the player in `arguments`, or of all in a finished round."""
    seat, view = _find_named_seat(history, arguments), history.view
    if seat is None:
        if view.board.round == 1 and not (arguments or _has_round_ended(view)):
            seats = [seat for seat in view.board.seats if seat not in view.board.standing]
            eliminated_card_lines = [_describe_final_cards(history, view, seats)] if seats else []
            return [format_message("no-round-ended"), *eliminated_card_lines]
        view = _list_event_views(history, _select_finished_round(history, arguments))[-1]
        return [_describe_final_cards(history, view, list(view.board.seats))]
    if _has_round_ended(view) or seat not in view.board.standing:
        return [_describe_final_cards(history, view, [seat])]
    player_arguments = build_player_arguments(history.names, view, seat)
    lines = [f"{format_message('not-out', **player_arguments)} {format_message('held-see-notes')}"]
    if view.board.round > 1:
        previous_view = _list_event_views(history, view.board.round - 1)[-1]
        lines.append(_describe_final_cards(history, previous_view, [seat]))
    return lines


def require_seat(history: SeatHistory) -> SeatIndex:
    """Return `history.view.seat`. Raise a Refusal if it is None, as for a watcher."""
    if history.view.seat is None:
        raise IllegalInputError("no-own-seat")
    return history.view.seat


def replay_round(history: SeatHistory, round_number: RoundNumber) -> Iterator[View]:
    """Yield the view after each received event of round `round_number`."""
    round_start_view, observations = history.get_round(round_number)
    views = accumulate(observations, View.after, initial=round_start_view)
    next(views)
    return views


def _explain_player(history: SeatHistory, seat: SeatIndex) -> list[str]:
    views = _list_event_views(history, history.view.board.round)
    move_views = [view for view in views if _get_move(view, seat)]
    if relevant_views := _filter_eliminations(views, seat) or move_views[-1:]:
        return _explain_views(history, relevant_views)
    return _explain_seat_elimination(history, seat)


def _explain_seat_elimination(history: SeatHistory, seat: SeatIndex) -> list[str]:
    """Explain the elimination of `seat` from this round, or else state that there was none."""
    view = history.view
    views = _list_event_views(history, view.board.round)
    if elimination_views := _filter_eliminations(views, seat):
        return _explain_views(history, elimination_views)
    player_arguments = build_player_arguments(history.names, view, seat)
    if _has_round_ended(view):
        return [
            format_message("not-knocked-out", **player_arguments),
            *_explain_views(history, [view]),
        ]
    # In "how did Oscar knock out Alice", the first name is that of the player who is still in.
    knockout_views = [
        view for view in views if _get_move(view, seat) and _get_eliminated_seat(view) is not None
    ]
    earlier_views = _list_event_views(history, view.board.round - 1)
    return [
        format_message("not-out", **player_arguments),
        *_explain_views(history, knockout_views[-1:]),
        *_explain_views(history, _filter_eliminations(earlier_views, seat)),
    ]


def _explain_views(history: SeatHistory, views: list[View]) -> list[str]:
    """Explain the last event of each of `views`, and name their round unless it is the latest."""
    lines = [explain_event(history.names, view) for view in views]
    if views and views[0].board.round != history.view.board.round:
        lines[0] = format_message("about-round", round=views[0].board.round, text=lines[0])
    return lines


def _describe_final_cards(history: SeatHistory, view: View, seats: list[SeatIndex]) -> str:
    text = " ".join(describe_final_card(history.names, view, seat) for seat in seats)
    return format_message("about-round", round=view.board.round, text=text)


def _list_event_views(history: SeatHistory, round_number: RoundNumber) -> list[View]:
    """Return a round's view after each completed move and after its end. Round 0 has none."""
    return [
        view
        for view in (replay_round(history, round_number) if round_number else ())
        if isinstance(view.history[-1].event, Played | PutBack | RoundEnded)
        and not view.board.choosing
    ]


def _select_finished_round(history: SeatHistory, arguments: str) -> RoundNumber:
    """Return the round number in `arguments`, or else the latest that has ended.

    Raise a Refusal if that round has not ended.
    """
    finished_round_count = history.view.board.round - (not _has_round_ended(history.view))
    if finished_round_count < 1:
        raise IllegalInputError("no-round-ended")
    round_number = None if arguments in history.names else parse_number(arguments)
    if round_number and round_number > finished_round_count:
        raise IllegalInputError("round-not-ended", round=round_number)
    return round_number or finished_round_count


def _find_named_seat(history: SeatHistory, arguments: str) -> SeatIndex | None:
    return history.names.index(arguments) if arguments in history.names else None


def _has_round_ended(view: View) -> bool:
    return any(isinstance(observation.event, RoundEnded) for observation in view.history[-1:])


def _get_move(view: View, seat: SeatIndex | None) -> Played | PutBack | None:
    """Return the last event of `view` if it is a move of `seat`."""
    event = view.history[-1].event
    return event if isinstance(event, Played | PutBack) and event.seat == seat else None


def _get_eliminated_seat(view: View) -> SeatIndex | None:
    event = view.history[-1].event
    return event.out if isinstance(event, Played) else None


def _filter_eliminations(views: list[View], seat: SeatIndex | None) -> list[View]:
    """Return the one of `views` whose last event eliminates `seat`, as a list that may be empty."""
    return [view for view in views if seat is not None and _get_eliminated_seat(view) == seat]
