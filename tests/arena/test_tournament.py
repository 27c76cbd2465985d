"""Seat rotation and win rates in a tournament."""

import re
from random import Random

import pytest

from game.arena import tournament
from game.arena.tournament import compute_win_rate
from game.rules.editions import CLASSIC
from tests.support.drivers import run_cli


def test_play_deal_rotates_each_bot_through_each_seat():
    turns = []

    def create_bot(name):
        def choose_move(view, moves, rng):
            turns.append((name, view.seat, view.history[0].secret))
            return Random(len(view.history)).choice(moves)

        return choose_move

    # The three bots have the same policy, so every rotation has the same moves and winners.
    win_counts = tournament._play_deal([create_bot(name) for name in "abc"], "1", CLASSIC)
    assert len(set(win_counts)) == 1 <= win_counts[0]
    dealt_cards = {(seat, card) for _, seat, card in turns}
    assert len(dealt_cards) == 3
    assert set(turns) == {(name, seat, card) for name in "abc" for seat, card in dealt_cards}


def test_confidence_interval_treats_each_deal_as_one_sample():
    assert compute_win_rate([[2, 0], [0, 2]] * 50, 0) == pytest.approx((0.5, 0.0985), abs=1e-4)


def test_arena_matches_flag_reports_match_win_rate():
    status, output = run_cli(
        ["arena", "standard", "random", "--matches", "20", "--edition", "2019"]
    )
    assert (status, float(re.search(r"standard, won ([\d.]+)", output)[1]) > 60) == (0, True)
