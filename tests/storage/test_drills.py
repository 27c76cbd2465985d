"""A missed drill is due after an interval, and is cleared only by spaced correct answers."""

import shutil
from unittest.mock import patch

import pytest

from game.storage.data_directory import DataDirectory
from game.storage.drills import DrillStore
from tests.support.records import FORMAT_1_DIRECTORY

HOUR_SECONDS = 3600


@pytest.fixture
def clock():
    with patch("game.storage.drills.time") as module:
        module.time.return_value = 1_800_000_000
        yield module.time


def answer_other_drills(drill_store, drill_count):
    for _ in range(drill_count):
        drill_store.record_answer(f"other {drill_store.answer_count}", is_missed=False)


def test_missed_drill_is_due_after_10_and_then_30_other_drills(clock):
    drill_store = DrillStore(DataDirectory(pytest.fail))
    drill_store.record_answer("drill", is_missed=True)
    for interval in (10, 30):
        answer_other_drills(drill_store, interval - 1)
        assert drill_store.get_due_drills() == []
        answer_other_drills(drill_store, 1)
        assert drill_store.get_due_drills() == ["drill"]
        drill_store.record_answer("drill", is_missed=False)
    assert drill_store.missed_drills == ()


def test_missed_drill_is_due_after_12_then_60_hours_and_miss_resets_streak(clock):
    drill_store = DrillStore(DataDirectory(pytest.fail))
    drill_store.record_answer("drill", is_missed=True)
    for interval_hours, is_missed in ((12, False), (60, True), (12, False), (60, False)):
        clock.return_value += interval_hours * HOUR_SECONDS - 1
        assert drill_store.get_due_drills() == []
        clock.return_value += 1
        assert drill_store.get_due_drills() == ["drill"]
        drill_store.record_answer("drill", is_missed)
    assert drill_store.missed_drills == ()


def test_correct_answer_before_due_time_does_not_advance_streak(clock):
    drill_store = DrillStore(DataDirectory(pytest.fail))
    for is_missed in (True, False, False, False):
        drill_store.record_answer("drill", is_missed)
    clock.return_value += 12 * HOUR_SECONDS
    assert drill_store.get_due_drills() == ["drill"]


def test_stored_drill_sample_loads_with_its_schedule(data_directory, clock):
    shutil.copytree(FORMAT_1_DIRECTORY.with_name("drills-1-spaced"), data_directory)
    drill_store = DrillStore(DataDirectory(pytest.fail))
    clock.return_value = 0
    assert (
        drill_store.answer_count,
        len(drill_store.missed_drills),
        drill_store.get_due_drills(),
    ) == (
        1,
        1,
        [],
    )
    clock.return_value = 2**32
    assert drill_store.get_due_drills() == list(drill_store.missed_drills)
