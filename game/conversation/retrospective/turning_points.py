"""A seat's probability of winning the match after each round, and the rounds that changed it most.

Both depend only on the tokens of finished rounds, which are public.
"""

from collections.abc import Generator, Sequence

from msgspec import Struct

from game.bots.expert.match_equity import compute_match_equity
from game.conversation.retrospective.summary import find_decisive_round
from game.language.catalogue import format_message
from game.narration.events import build_player_arguments
from game.narration.timeline import MatchTimeline
from game.rules.events import Played, RoundEnded
from game.rules.table import Table
from game.rules.types import EventIndex, RoundNumber, SeatIndex
from game.rules.view import View

MAX_SWING_COUNT = 3
MIN_SWING_PERCENT = 15
MAX_TOKENS_TO_WIN = 200  # Above this, `compute_match_equity` is too slow. Only imports exceed it.


class TurningPoint(Struct, frozen=True):
    round_number: RoundNumber
    previous_percent: int  # The probability of winning the match before the round.
    percent: int
    is_decisive: bool  # Whether the match's winner took the lead for good.


def iterate_win_percents(table: Table, seat: SeatIndex) -> Generator[int]:
    """Yield the percent probability that `seat` wins, at the start and after each finished round.

    It is 0 or 100 only after the match has ended. Nothing is yielded above `MAX_TOKENS_TO_WIN`.
    """
    if table.header.tokens_to_win > MAX_TOKENS_TO_WIN:
        return
    boards = [*(round_start.board for round_start in table.rounds), table.match.board]
    for board in boards[: table.match.board.finished_round_count + 1]:
        equity = compute_match_equity(board.tokens, board.tokens_to_win, seat)
        percent = round(round(100 * equity, 6))  # So that 12.5 rounds alike on every system.
        yield percent if board.champions else min(99, max(1, percent))


def find_turning_points(table: Table, win_percents: Sequence[int]) -> list[TurningPoint]:
    """Return the summary's decisive round and the largest swings of `win_percents`, in order."""
    champions = table.match.board.champions
    decisive_round = find_decisive_round(table, champions[0]) if champions else None
    candidates = [
        TurningPoint(number, win_percents[number - 1], percent, number == decisive_round)
        for number, percent in enumerate(win_percents[1:], 1)
    ]
    largest_swings = sorted(candidates, key=_compute_swing, reverse=True)[:MAX_SWING_COUNT]
    return [
        point
        for point in candidates
        if point.is_decisive
        or (point in largest_swings and _compute_swing(point) >= MIN_SWING_PERCENT)
    ]


def find_deciding_event(table: Table, seat: SeatIndex, round_number: RoundNumber) -> EventIndex:
    """Return the index of the elimination of `seat`, or else of the showdown or the last move."""
    event_indices = table.events_of(round_number)
    for index in event_indices:
        if isinstance(event := table.news[index].event, Played) and event.out == seat:
            return index
    assert isinstance(event, RoundEnded)
    return event_indices[-1 if event.shown else -2]


def describe_turning_point(timeline: MatchTimeline, point: TurningPoint) -> str:
    """Describe any decisive lead in `point`, and its effect on `timeline.subject_seat`."""
    names, board = timeline.player_names, timeline.table.match.board
    view, sentences = View(timeline.seat, board), []
    if point.is_decisive and len(board.champions) == 1:
        champion_arguments = build_player_arguments(names, view, board.champions[0])
        sentences.append(format_message("turning-lead", **champion_arguments))
    if point.percent != point.previous_percent:
        sentences.append(
            format_message(
                "turning-chance",
                **build_player_arguments(names, view, timeline.subject_seat),
                rose=point.percent > point.previous_percent,
                before=point.previous_percent,
                after=point.percent,
            )
        )
    return " ".join(sentences)


def _compute_swing(point: TurningPoint) -> int:
    return abs(point.percent - point.previous_percent)
