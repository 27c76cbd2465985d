"""The sentences about a daily match. None of them names a card."""

from game.language.catalogue import MessageArgument, Verbosity, format_list, format_message
from game.narration.summaries import format_date
from game.rules.board import Board
from game.rules.daily import PLAYER_SEAT
from game.rules.table import Header, Table
from game.rules.types import SeatIndex


def describe_daily_opening(header: Header) -> str:
    """Return the date of the daily match of `header`, and whether this attempt counts."""
    assert header.daily
    message_id = "daily-opening-practice" if header.practice else "daily-opening"
    return format_message(message_id, date=format_date(header.daily))


def describe_coach_result(board: Board) -> str:
    """Return the result of the coach, whose own match ended at `board`."""
    return format_message("daily-coach", **_build_result_arguments(board, PLAYER_SEAT))


def format_result_line(table: Table, score: int | None, is_revealed: bool) -> str:
    """Return the shareable line for the finished daily `table`. It is the same at any verbosity.

    If `is_revealed`, the line is marked as a replay and has no `score`.
    """
    header = table.header
    assert header.daily
    counts = {"hints": len(table.hinted), "undos": header.undos}
    assists = [
        format_message(f"daily-{name}", count=count) for name, count in counts.items() if count
    ]
    return format_message(
        "daily-line",
        Verbosity.NORMAL,
        date=format_date(header.daily),
        **_build_result_arguments(table.match.board, header.seat),
        scored=score is not None and not is_revealed,
        score=score,
        assisted=bool(assists),
        assists=format_list(assists),
        replay=header.replay or is_revealed,
    )


def _build_result_arguments(board: Board, seat: SeatIndex) -> dict[str, MessageArgument]:
    return {
        "won": seat in board.champions,
        "tokens": board.tokens[seat],
        "goal": board.tokens_to_win,
        "rounds": board.round,
    }
