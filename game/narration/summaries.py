"""One-line summaries of saved matches, and the summary for resuming one."""

from datetime import date, datetime

from babel.dates import get_month_names

from game.language.catalogue import (
    format_list,
    format_message,
    format_optional_message,
    get_active_profile,
)
from game.language.word_lists import get_entry
from game.narration import queries
from game.narration.events import PlayerNames, describe_outcome, format_opponents, narrate_event
from game.rules.board import Board
from game.rules.events import Dealt, Played, PutBack, RoundEnded
from game.rules.table import Header, Table
from game.rules.view import View


def format_start_time(start_time: datetime, now: datetime) -> str:
    """Format the day and time of `start_time`. Today and yesterday are relative to `now`."""
    return format_message(
        "when",
        days=(now.date() - start_time.date()).days,
        date=format_date(start_time),
        hour=start_time.hour,
        minute=f"{start_time:%M}",
    )


def format_date(day: date) -> str:
    month_name = get_month_names(locale=get_entry("language.locale"))[day.month]
    return format_message("date", day=day.day, month=month_name, year=str(day.year))


def describe_match_setup(table: Table) -> str:
    """Describe the opponents, level and edition of `table`."""
    names_text = format_opponents(table.header.players, View(table.header.seat, table.match.board))
    return format_message("saved-game", names=names_text, kind=_describe_category(table.header))


def summarize_match(header: Header, view: View, score: int | None) -> str:
    """Return a match's title among a browser's past games. Only online ones name the opponents."""
    names_text = format_opponents(header.players, view)
    sentences = [
        format_message("row-daily", late=False) if header.daily else "",
        format_message("row-with", names=names_text) if header.online else "",
        describe_match_score(header.players, view),
        "" if score is None else format_message("row-score", score=score),
        _describe_category(header),
    ]
    return " ".join(filter(None, sentences))


def _describe_category(header: Header) -> str:
    return format_message(
        "saved-kind",
        opponents=header.opponents,
        edition=format_optional_message(f"saved-in-{header.edition}"),
        practice=header.practice,
    )


def describe_match_score(names: PlayerNames, view: View) -> str:
    """Describe the winner or leader, with the tokens of `view.seat` and its best opponent."""
    board = view.board
    if view.seat is None or len(board.champions) > 1 or not any(board.tokens):
        return describe_outcome(names, view)
    best_opponent_seat = max(
        (seat for seat in board.seats if seat != view.seat), key=board.tokens.__getitem__
    )
    own_tokens, opponent_tokens = board.tokens[view.seat], board.tokens[best_opponent_seat]
    token_difference = own_tokens - opponent_tokens
    leader_variant = "you" if token_difference > 0 else "other" if token_difference < 0 else "level"
    message_id = "saved-won-by" if board.champions else "saved-led-by"
    return format_message(
        message_id,
        who=leader_variant,
        name=names[best_opponent_seat],
        mine=own_tokens,
        theirs=opponent_tokens,
    )


def narrate_resume_summary(names: PlayerNames, initial_view: View, view: View) -> list[str]:
    """Narrate the score, and the round since the latest move of `view.seat`.

    `initial_view` precedes the round's deal.
    """
    lines = [
        format_message("resuming", round=view.board.round, names=format_opponents(names, view))
    ]
    if not isinstance(view.history[-1].event, RoundEnded):
        lines += queries.describe_score(names, view)
    verbosity = get_active_profile().recap_verbosity
    replayed_view, recent_lines = initial_view, list[str]()
    for observation in view.history:
        previous_board, replayed_view = replayed_view.board, replayed_view.after(observation)
        if isinstance(observation.event, Dealt):
            recent_lines = narrate_event(names, replayed_view, verbosity)
        elif isinstance(play := observation.event, Played):
            if play.seat == view.seat:
                recent_lines = _describe_eliminated_players(names, previous_board)
            recent_lines += narrate_event(names, replayed_view, verbosity)
        elif isinstance(observation.event, PutBack):
            recent_lines += narrate_event(names, replayed_view, verbosity)
    return [*lines, *recent_lines]


def _describe_eliminated_players(names: PlayerNames, board: Board) -> list[str]:
    eliminated_names = [names[seat] for seat in board.seats if seat not in board.standing]
    return (
        [format_message("recap-out", names=format_list(eliminated_names))]
        if eliminated_names
        else []
    )
