"""Measure the score's calibration: python -m game.coach [DECISION_COUNT].

Run it after any change to the coach's values or to a bot.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from random import Random
from statistics import fmean

import msgspec

from game.bots import LEVELS, move_at
from game.coach.calibration import CALIBRATION_PATH, RANDOM_LEVEL, Calibration
from game.coach.position import Position
from game.coach.scoring import iterate_decisions
from game.rules.editions import EDITIONS, Edition
from game.rules.table import Header, Table


def play_bot_match(edition: Edition, player_count: int, level: str, seed: int) -> Table:
    """Return a finished match with `level` in seat 0, and standard bots in the other seats."""
    names, rng = "abcdef"[:player_count], Random(seed)
    table = Table(Header.of(edition, names, edition.tokens_to_win[player_count], "standard", seed))
    while not (board := table.match.board).champions:
        if board.turn is None:
            table.deal(table.shuffled_deck())
        elif board.turn or level != RANDOM_LEVEL:
            table.play(move_at("standard" if board.turn else level, table.view(board.turn), rng))
        else:
            table.play(rng.choice(table.view(board.turn).legal_moves()))
    return table


def measure_mean_loss(edition: Edition, player_count: int, level: str, sample_size: int) -> float:
    """Return the mean loss of `level` over `sample_size` decisions against standard bots."""
    tables = (play_bot_match(edition, player_count, level, seed) for seed in count())
    decisions = (decision for table in tables for decision in iterate_decisions(table, 0))
    losses = (Position(decision.view).get_loss(decision.move) for decision in decisions)
    return round(fmean(islice(losses, sample_size)), 4)


def main(sample_size: str = "1500") -> None:
    with ProcessPoolExecutor() as pool:
        futures = {
            (edition_name, player_count, level): pool.submit(
                measure_mean_loss, edition, player_count, level, int(sample_size)
            )
            for edition_name, edition in EDITIONS.items()
            for player_count in edition.tokens_to_win
            for level in (RANDOM_LEVEL, *LEVELS)
        }
    calibration: Calibration = {}
    for (edition_name, player_count, level), future in futures.items():
        calibration.setdefault(edition_name, {}).setdefault(player_count, {})[level] = (
            future.result()
        )
    CALIBRATION_PATH.write_bytes(msgspec.json.format(msgspec.json.encode(calibration)) + b"\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
