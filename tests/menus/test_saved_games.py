"""The scores in the list of saved games, and the searches for the best and the worst."""

import re
from unittest.mock import patch

import pytest

from game.coach.scoring import Scorecard, evaluate_match
from game.storage.data_directory import DataDirectory
from game.storage.marks import MarkStore
from tests.support.drivers import run_cli
from tests.support.positions import play_match
from tests.support.records import build_one_round_record, write_file


@pytest.fixture
def scores_by_id(data_directory):
    """Save three finished matches, and return their scores by match id, newest first."""
    (data_directory / "matches").mkdir(parents=True)
    scores = {}
    for day, seed in zip((3, 2, 1), (0, 4, 9), strict=True):
        table, record = play_match(seed, tokens_to_win=1)
        write_file(data_directory / "matches", record, f"2026-03-0{day}-120000.jsonl")
        scores[table.header.id] = evaluate_match(table, 0).score
    return scores


def list_row_scores(*answers):
    return [
        int(score)
        for score in re.findall(r"Your play scored (\d+)", run_cli(["review"], answers)[1])
    ]


def test_rows_have_the_reports_scores_and_are_scored_only_once(scores_by_id):
    scores = list(scores_by_id.values())
    assert list_row_scores("my 3 best games") == scores + sorted(scores, reverse=True)
    with patch.object(Scorecard, "evaluate_rounds", side_effect=AssertionError):
        assert list_row_scores("my worst game") == [*scores, min(scores)]


def test_usual_setup_is_unsaid_even_on_a_page_where_it_is_rare(data_directory):
    (data_directory / "matches").mkdir(parents=True)
    levels = ["standard"] * 5 + ["easy"] * 3 + ["expert"]
    for index, level in enumerate(levels):
        record = build_one_round_record(level=level, id=f"{index:032x}")
        write_file(data_directory / "matches", record, f"2020-03-01-{index:02}0000.jsonl")
    rows = re.findall(r"^[1-5]\. (.*)", run_cli(["review"])[1], re.MULTILINE)
    assert rows[0].startswith("Expert bots.") and rows[1].endswith("Easy bots.")
    assert "bots" not in rows[4]


def test_revealed_match_has_no_score_in_its_row_search_or_summary(scores_by_id):
    newest_id, *other_ids = scores_by_id
    MarkStore(DataDirectory(print)).mark_match_revealed(newest_id)
    other_scores = [scores_by_id[match_id] for match_id in other_ids]
    assert list_row_scores("3 worst") == other_scores + sorted(other_scores)
    assert "This match is practice, so it has no score." in run_cli(["review"], ["1", "1"])[1]
