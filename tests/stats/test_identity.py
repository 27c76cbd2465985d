"""A match is identified by its id and start time, regardless of file name and time zone."""

import json
import os
import shutil
import sys
import time
from datetime import UTC, datetime
from random import Random
from unittest.mock import patch

import pytest

from game.match_config import MatchConfig
from game.stats.identity import read_identity
from game.stats.match_index import MatchIndex
from game.stats.prefill import cache_match
from game.storage.data_directory import DataDirectory
from game.storage.marks import MarkStore
from game.storage.reading import read_record
from tests.support import records
from tests.support.drivers import create_conversation, play_full_match, run_cli

RECORD_STEM = "2026-03-09-090500-000001-abcd"
SEEDED_RECORD = (records.FORMAT_1_DIRECTORY / "solo.jsonl").read_text("utf-8")
COPY_NAMES = [f"{RECORD_STEM} (conflicted copy 2026-03-10)", f"Copy of {RECORD_STEM}", "backup"]


def save_records(data_directory, **contents):
    (data_directory / "matches").mkdir(parents=True, exist_ok=True)
    for stem, content in contents.items():
        (data_directory / "matches" / f"{stem}.jsonl").write_text(content, "utf-8")


def get_distinct_stems():
    return [
        name.removesuffix(".jsonl")
        for name in MatchIndex(DataDirectory(pytest.fail)).distinct_names
    ]


@pytest.fixture
def set_time_zone(monkeypatch):
    if sys.platform == "win32":
        pytest.skip("A process cannot change its time zone on Windows.")
    with monkeypatch.context() as context:
        yield lambda zone: (context.setenv("TZ", zone), time.tzset())
    time.tzset()


def test_matches_with_same_seed_have_equal_output_and_distinct_ids(data_directory):
    assert run_cli(["play", "--seed", "2"], ["priest alice"]) == run_cli(
        ["play", "--seed", "2"], ["priest alice"]
    )
    headers = [read_record(path).table.header for path in data_directory.glob("matches/*")]
    assert len({header.id for header in headers}) == len(get_distinct_stems()) == 2
    assert all(abs(datetime.now(UTC) - header.started).seconds < 60 for header in headers)


@pytest.mark.parametrize("copy_name", COPY_NAMES)
@pytest.mark.parametrize(
    "content",
    [
        records.build_one_round_record(id="ab" * 16),
        records.build_one_round_record(),
        records.build_one_round_record(seed=1),
    ],
    ids=["new", "older", "older-seeded"],
)
def test_copied_record_counts_once_and_is_not_modified(data_directory, content, copy_name):
    save_records(data_directory, **{RECORD_STEM: content, copy_name: content})
    assert "Matches won: 1 of 1. Rounds won: 1 of 1." in run_cli(["review"], ["results"])[1]
    assert "Games found" not in run_cli(["review"], ["games I won"])[1]
    assert {path.read_text("utf-8") for path in data_directory.glob("matches/*")} == {content}


def test_outdated_copy_is_neither_counted_nor_resumed(data_directory):
    unfinished_record = records.HEADER_LINE + records.DEAL_LINE
    save_records(
        data_directory, **{"a copy": records.build_one_round_record(), "a": unfinished_record}
    )
    assert get_distinct_stems() == ["a copy"]
    assert run_cli(["resume"]) == (1, "There is no unfinished match to resume.\n")


def test_legacy_records_with_same_seed_are_distinct_matches(data_directory):
    truncated_record = "".join(SEEDED_RECORD.splitlines(keepends=True)[:4])
    save_records(
        data_directory, **{RECORD_STEM: SEEDED_RECORD, "2026-03-10-090500": truncated_record}
    )
    assert get_distinct_stems() == ["2026-03-10-090500", RECORD_STEM]


def test_online_records_of_different_seats_are_distinct(data_directory):
    records_by_stem = {
        f"{seat}": records.build_one_round_record(id="ab" * 16, online=True, seat=seat)
        for seat in (0, 1)
    }
    save_records(data_directory, **records_by_stem)
    assert sorted(get_distinct_stems()) == ["0", "1"]


def test_legacy_record_with_practice_branch_is_not_resumed(data_directory):
    save_records(
        data_directory,
        a=records.HEADER_LINE + records.DEAL_LINE,
        b=records.build_one_round_record(practice=True),
    )
    assert run_cli(["resume"]) == (1, "There is no unfinished match to resume.\n")


@pytest.mark.parametrize(
    "value", [1, "game-1", None, "2026-03-09T09:05:00", "0001-01-01T00:00:00Z"]
)
def test_malformed_id_and_start_time_are_ignored(data_directory, value):
    save_records(
        data_directory,
        a=records.build_one_round_record(id=value, started=value),
        b=records.build_one_round_record(),
    )
    assert read_identity(data_directory / "matches" / "a.jsonl").start_timestamp is None
    assert len(get_distinct_stems()) == 1


@pytest.mark.parametrize("has_start_time", [True, False])
def test_match_from_another_time_zone_is_listed_in_local_time(
    data_directory, set_time_zone, has_start_time
):
    header_fields = {"started": "2026-03-10T06:05:00+09:00"} if has_start_time else {}
    save_records(
        data_directory,
        **{
            "2026-03-10-060500": records.build_one_round_record(
                players=["Sam", "Aiko"], **header_fields
            ),
            "2026-03-09-180000": records.build_one_round_record(
                started="2026-03-09T18:00:00-08:00"
            ),
        },
    )
    if not has_start_time:
        end_timestamp = datetime.fromisoformat("2026-03-10T06:25:00+09:00").timestamp()
        os.utime(
            data_directory / "matches" / "2026-03-10-060500.jsonl", (end_timestamp, end_timestamp)
        )
    set_time_zone("PST8")
    with patch("game.storage.data_directory.get_current_time", lambda: datetime(2026, 3, 9, 20)):
        output = run_cli(["review"])[1]
    assert "1. With Kim. Today at 18:00." in output and "2. With Aiko. Today at 13:05." in output


def test_stored_samples_load_with_ids_and_marks(data_directory):
    shutil.copytree(records.FORMAT_1_DIRECTORY.with_name("format-1-identified"), data_directory)
    match_index = MatchIndex(DataDirectory(pytest.fail))
    practice_table, original_table = (
        read_record(data_directory / "matches" / name).table for name in match_index.record_names
    )
    marks = MarkStore(match_index.data_directory).load()
    assert (
        practice_table.is_practice and practice_table.header.started > original_table.header.started
    )
    assert (marks.revealed_match_ids, marks.hinted_indices) == (
        {original_table.header.id},
        {original_table.header.id: 2},
    )
    assert match_index.is_practice_only(match_index.record_names[1])


def test_search_uses_prefilled_caches_without_replaying_records(data_directory, start_caching):
    start_caching.side_effect = lambda data_directory, record_path: cache_match(
        data_directory, record_path.name
    )
    play_full_match(
        create_conversation(MatchConfig(tokens_to_win=1, seed=1)), Random(1)
    )  # The conversation is never closed.
    run_cli(["play", "--seed", "2"], ["priest alice"])
    for name in ("results", "scores", "identities"):
        assert len(json.loads((data_directory / f"{name}-cache.json").read_bytes())["entries"]) == 2
    with (
        patch("game.stats.outcomes.read_record", side_effect=AssertionError),
        patch("game.stats.coach_reports.evaluate_match", side_effect=AssertionError),
    ):
        assert "Rounds won" in run_cli(["review"], ["games I lost", "back", "results"])[1]
