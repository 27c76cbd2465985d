"""Tests of the commands that move through a review."""

from tests.support.drivers import run_cli
from tests.support.records import FORMAT_1_DIRECTORY


def test_round_command_without_argument_asks_for_the_round_number():
    command = ["review", str(FORMAT_1_DIRECTORY / "solo.jsonl")]
    direct_output = run_cli(command, ["round 2"])[1].partition("round 2\n")[2]
    prompted_output = run_cli(command, ["round", "2"])[1].partition("? 2\n")[2]
    assert direct_output.startswith("Round 2")
    assert prompted_output == direct_output
