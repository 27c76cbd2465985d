"""`bot --level coach` and the arena play the hints."""

import json
import re

import pytest

from game.bots.protocol import build_request, decode_move, encode_request
from game.coach.position import Position
from tests.support import positions
from tests.support.drivers import run_cli, run_cli_process


def test_bot_command_answers_with_the_hint_and_its_win_probability():
    tables = (table for seed in range(8) for table in positions.generate_random_steps(seed))
    views = [table.view(seat) for table in tables if (seat := table.match.board.turn) is not None]
    requests = (encode_request(build_request(view), view.board.edition) for view in views)
    process = run_cli_process(["bot", "--level", "coach"], b"\n".join(requests))
    for view, line in zip(views, process.stdout.splitlines(), strict=True):
        position = Position(view)
        assert decode_move(line, view) == position.best_move
        expected = position.values[position.best_move].win_probability
        assert json.loads(line)["chance"] == pytest.approx(expected)


def test_arena_reports_a_higher_win_rate_for_the_coach_than_for_the_random_bot():
    status, output = run_cli(["arena", "coach", "random", "--rounds", "60", "--seed", "1"])
    coach_percent, random_percent = map(float, re.findall(r"won ([\d.]+)", output))
    assert status == 0 and coach_percent > random_percent


def test_play_command_rejects_the_coach_as_a_level():
    assert run_cli(["play", "--level", "coach"])[0] != 0
