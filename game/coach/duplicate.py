"""The coach's own play of a daily match, with which the player's result is compared."""

from datetime import date
from functools import lru_cache

from game.bots.dealer import Dealer
from game.coach.evaluator import evaluate_moves
from game.rules import daily
from game.rules.board import Board
from game.rules.editions import CLASSIC
from game.rules.table import Header, Table

MAX_CACHED_DATES = 8


@lru_cache(MAX_CACHED_DATES)
def play_daily_match(daily_date: date) -> Board:
    """Return the final board of the match of `daily_date`, in which every hint is played.

    The coach has only its seat's view. The result is a `Board`, so it holds no hidden card.
    """
    names = [str(seat) for seat in range(daily.PLAYER_COUNT)]
    header = Header.of(CLASSIC, names, daily.TOKENS_TO_WIN, daily.LEVEL)
    table = Table(header.as_daily(daily_date, is_replay=False))
    while not table.match.board.champions:
        if table.match.board.turn == daily.PLAYER_SEAT:
            table.play(next(iter(evaluate_moves(table.view(daily.PLAYER_SEAT)))))
        else:
            Dealer(table).prepare_next_step()()
    return table.match.board
