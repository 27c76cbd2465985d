"""The costliest habit: the evidence that it needs, and the drills on it."""

from random import Random

import pytest

from game.coach.drills import CARDS_BY_PRINCIPLE, find_drill_mistake, generate_drill_tables
from game.coach.position import Position
from game.coach.principles import PRINCIPLES, find_missed_principle
from game.coach.scoring import MatchReport, Mistake
from game.coach.trends import find_highest_loss_principle
from game.rules.editions import CLASSIC, OF_2019
from tests.support.drivers import run_cli
from tests.support.positions import play_match
from tests.support.records import write_file


def build_report(*principles, loss=0.2):
    return MatchReport(9, 0.1, tuple(Mistake(0, loss, name) for name in principles), 50, "fair")


def test_habit_needs_three_misses_in_two_matches_and_the_greatest_total_loss():
    assert find_highest_loss_principle([build_report("king", "king", "king")]) is None
    assert find_highest_loss_principle([build_report("king", "", "")] * 2) is None
    reports = [*[build_report("king", "king")] * 2, *[build_report("seen", loss=0.3)] * 3]
    assert find_highest_loss_principle(reports) == ("seen", 3)


@pytest.mark.slow
def test_every_principle_but_the_princess_has_drills_of_its_own():
    assert PRINCIPLES.keys() - CARDS_BY_PRINCIPLE.keys() == {"princess"}
    for principle in CARDS_BY_PRINCIPLE:
        edition = OF_2019 if principle == "spy" else CLASSIC
        table = next(generate_drill_tables(edition, Random(0), principle))
        position = Position(table.view(table.header.seat))
        assert find_missed_principle(position, find_drill_mistake(position)) == principle
        assert table.header.players[table.header.seat] == "Player"


@pytest.mark.parametrize(("principle", "has_drills"), [("spy", True), ("princess", False)])
def test_progress_offers_drills_in_an_edition_that_has_the_habit(
    data_directory, monkeypatch, principle, has_drills
):
    (data_directory / "matches").mkdir(parents=True)
    write_file(data_directory / "matches", play_match(4, 1)[1])
    monkeypatch.setattr(
        "game.conversation.coaching.progress.find_highest_loss_principle", lambda _: (principle, 3)
    )
    output = run_cli([], ["progress", *["yes", "hint"] * has_drills])[1]
    assert "Your costliest habit, 3 times" in output
    assert ("Drills on this habit" in output) == has_drills
    assert ("Remember: Play the Spy" in output) == has_drills


def test_progress_ends_without_a_habit_if_reading_the_games_is_cancelled(
    data_directory, monkeypatch
):
    (data_directory / "matches").mkdir(parents=True)
    write_file(data_directory / "matches", play_match(4, 1)[1])
    monkeypatch.setattr("game.menus.saved.history.LocalHistory.read_outcomes", lambda _: iter(()))
    output = run_cli([], ["progress"])[1]
    assert "Your play scores" in output and "Matches won" not in output
