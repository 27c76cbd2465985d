"""Each JSON store under a killed process, a full disk, concurrent writers and external edits."""

import json
import multiprocessing
import os
import sys
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

from game.language.catalogue import Refusal
from game.online.client.seat_file import SeatFile
from game.stats.record_cache import RecordCache
from game.storage.data_directory import DataDirectory
from game.storage.drills import DrillStore
from game.storage.marks import MarkStore
from game.storage.saved_matches import get_file_version
from game.storage.settings import FileSettingsStore
from game.storage.voice_profile import VoiceProfileStore
from speech.recognition.results import FEATURE_WIDTH, VoiceSample
from tests.support.drivers import simulate_full_disk
from tests.support.records import build_one_round_record

# A fork server, the default from Python 3.14, would keep an earlier test's data directory.
PROCESS_CONTEXT = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
KEYS = ("name", "voice", "model", "server", "last_joined", "reader_met")
VOICE_SAMPLES = (VoiceSample((bytes(FEATURE_WIDTH),), (bytes(FEATURE_WIDTH),)),)


class StoreAdapter(NamedTuple):
    """An adapter for one store. Both functions take a `DataDirectory`.

    `open_writer` returns a function that adds a key, and `read_keys` returns the added keys.
    """

    file_name: str
    open_writer: Callable
    read_keys: Callable
    is_cache: bool = False


def open_settings_writer(data_directory):
    settings_store = FileSettingsStore(data_directory, {})
    return lambda key: settings_store.update(**{key: "Zoë"})


def read_settings_keys(data_directory):
    settings = FileSettingsStore(data_directory, {}).current
    return {key for key in KEYS if getattr(settings, key) == "Zoë"}


def open_drill_writer(data_directory):
    drill_store = DrillStore(data_directory)
    return lambda key: drill_store.record_answer(f"Zoë {key}", is_missed=True)


def read_drill_keys(data_directory):
    drill_store = DrillStore(data_directory)
    assert drill_store.answer_count == len(drill_store.missed_drills)
    return {drill.removeprefix("Zoë ") for drill in drill_store.missed_drills}


def open_voice_writer(data_directory):
    profile_store = VoiceProfileStore(data_directory)
    return lambda key: profile_store.save_words({key: VOICE_SAMPLES})


def open_seat_writer(data_directory):
    # A seat is saved whole, by the one process that holds its lock.
    seat_file = SeatFile("seat", "ws://table.test", "seat.jsonl", player_name="Zoë")

    def add_key(key):
        seat_file.code = " ".join({*seat_file.code.split(), key})
        seat_file.save(data_directory)

    return add_key


def read_seat_keys(data_directory):
    try:
        return set(SeatFile.load(data_directory.seats_directory / "seat.json").code.split())
    except Refusal as error:
        data_directory.on_notice(str(error))
        return set()


def read_mark_keys(data_directory):
    return set(MarkStore(data_directory).load().revealed_match_ids)


def create_cache(data_directory):
    return RecordCache(data_directory, "results", str, lambda path: "Zoë")


def read_cache_keys(data_directory):
    cache = create_cache(data_directory)
    return {
        key
        for key in KEYS
        if cache.get_cached_value(key, get_file_version(data_directory.matches_directory / key))
    }


ADAPTERS = {
    "settings": StoreAdapter("settings.json", open_settings_writer, read_settings_keys),
    "drills": StoreAdapter("drills.json", open_drill_writer, read_drill_keys),
    "voice": StoreAdapter(
        "voice.json",
        open_voice_writer,
        lambda data_directory: set(VoiceProfileStore(data_directory).words),
    ),
    "seat": StoreAdapter("seats/seat.json", open_seat_writer, read_seat_keys),
    "marks": StoreAdapter(
        "marks.json",
        lambda data_directory: MarkStore(data_directory).mark_match_revealed,
        read_mark_keys,
    ),
    "cache": StoreAdapter(
        "results-cache.json",
        lambda data_directory: create_cache(data_directory).get_and_save_value,
        read_cache_keys,
        is_cache=True,
    ),
}


class StoreHarness:
    """A test harness for the store `store_name`, whose file initially has the key "name"."""

    def __init__(self, store_name, directory):
        (directory / "matches").mkdir(parents=True)
        for key in KEYS:
            (directory / "matches" / key).write_text(build_one_round_record())
        self.store_name, self.adapter, self.notices = store_name, ADAPTERS[store_name], []
        self.data_directory = DataDirectory(self.notices.append)
        self.path = directory / self.adapter.file_name
        self.add_key = self.adapter.open_writer(self.data_directory)
        self.add_key("name")

    def read_keys(self):
        return self.adapter.read_keys(DataDirectory(self.notices.append))

    def edit_file(self, encoding="utf-8", **fields):
        document = json.loads(self.path.read_bytes()) | fields
        text = json.dumps(document, ensure_ascii=False, indent=4).replace("\n", "\r\n")
        self.path.write_bytes(text.encode(encoding))

    def assert_file_is_not_replaced(self, expected_cause):
        """Assert that the file is preserved and reported or, if a cache, silently rebuilt."""
        original_stat = self.path.stat()
        assert self.read_keys() == set()
        self.add_key("voice")
        self.add_key("model")
        if self.adapter.is_cache:
            assert (self.read_keys(), self.notices) == ({"voice", "model"}, [])
        else:
            current_stat = self.path.stat()
            assert (current_stat.st_ino, current_stat.st_mtime_ns) == (
                original_stat.st_ino,
                original_stat.st_mtime_ns,
            )
            assert len(self.notices) == 2  # One from the reader, and one from the writer.
            assert all(self.path.name in line and expected_cause in line for line in self.notices)


@pytest.fixture(params=ADAPTERS)
def store(request, data_directory):
    return StoreHarness(request.param, data_directory)


def run_processes(target, *argument_lists):
    processes = [
        PROCESS_CONTEXT.Process(target=target, args=arguments) for arguments in argument_lists
    ]
    for process in processes:
        process.start()
    for process in processes:
        process.join(30)
    return [process.exitcode for process in processes]


def exit_during_write(store_name):
    def write_half_and_exit(path, mode="r", real_open=Path.open):
        file = real_open(path, mode)
        if mode == "wb":
            os.write(file.fileno(), b'{"format": 1, "na')
            os._exit(9)
        return file

    add_key = ADAPTERS[store_name].open_writer(DataDirectory(print))
    with patch.object(Path, "open", write_half_and_exit):
        add_key("voice")


def add_keys(store_name, keys, barrier):
    add_key = ADAPTERS[store_name].open_writer(DataDirectory(pytest.fail))
    barrier.wait(30)
    for key in keys:
        add_key(key)


def test_process_exit_during_write_keeps_old_content_and_releases_lock(store, data_directory):
    assert run_processes(exit_during_write, [store.store_name]) == [9]
    assert store.read_keys() == {"name"}
    store.add_key("model")
    assert (store.read_keys(), store.notices) == ({"name", "model"}, [])
    assert list(data_directory.rglob("*.tmp")) == []


def test_full_disk_keeps_old_content_and_retry_saves_changes(store, data_directory):
    with simulate_full_disk():
        store.add_key("voice")
        store.add_key("model")
        assert store.data_directory.flush_pending_saves() == store.adapter.is_cache
    assert (store.read_keys(), list(data_directory.rglob("*.tmp"))) == ({"name"}, [])
    if store.adapter.is_cache:
        store.add_key("model")
    assert store.data_directory.flush_pending_saves() and store.read_keys() == {
        "name",
        "voice",
        "model",
    }
    assert sum("No space left" in line for line in store.notices) == (not store.adapter.is_cache)


def test_concurrent_writers_lose_no_update(store):
    barrier, first_keys, second_keys = PROCESS_CONTEXT.Barrier(2), KEYS[1:4], KEYS[4:]
    exit_codes = run_processes(
        add_keys, *([store.store_name, keys, barrier] for keys in (first_keys, second_keys))
    )
    expected_key_sets = (
        [set(first_keys), set(second_keys)] if store.store_name == "seat" else [set(KEYS)]
    )
    assert exit_codes == [0, 0] and store.read_keys() in expected_key_sets


def test_update_times_out_on_held_lock_and_is_saved_later(store):
    with patch("fasteners.InterProcessLock.acquire", return_value=False) as acquire:
        store.add_key("voice")
    assert acquire.call_args.kwargs["timeout"] <= 2 and store.read_keys() == {"name"}
    store.add_key("model")
    assert store.read_keys() == {"name", "voice", "model"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_store_reads_any_unicode_encoding_and_preserves_unknown_keys(store, encoding):
    store.edit_file(encoding, format=1.0, later=["é"])
    assert store.read_keys() == {"name"}
    store.add_key("voice")
    assert (store.read_keys(), store.notices) == ({"name", "voice"}, [])
    assert json.loads(store.path.read_text("utf-8"))["later"] == ["é"]


def test_cp1252_file_is_not_replaced(store):
    store.edit_file("cp1252", later="é")
    store.assert_file_is_not_replaced("save it as UTF-8")


def test_file_with_newer_format_is_not_replaced(store):
    store.edit_file(format=2)
    store.assert_file_is_not_replaced("needs a newer Love Letter")


def test_truncated_file_is_not_replaced(store):
    store.path.write_bytes(store.path.read_bytes()[:20])
    store.assert_file_is_not_replaced("not a JSON object")


def test_oversized_file_is_neither_loaded_nor_replaced(store):
    os.truncate(store.path, 2**28)
    tracemalloc.start()
    try:
        store.assert_file_is_not_replaced("megabytes")
        assert tracemalloc.get_traced_memory()[1] < 2**27
    finally:
        tracemalloc.stop()


def test_cache_checksum_accepts_float_computed_as_integer(data_directory):
    (data_directory / "matches").mkdir(parents=True)
    (data_directory / "matches" / "a").touch()
    RecordCache(DataDirectory(pytest.fail), "scores", float, lambda path: 1).get_and_save_value("a")
    assert (
        RecordCache(DataDirectory(pytest.fail), "scores", float, pytest.fail).get_and_save_value(
            "a"
        )
        == 1
    )


def test_update_writes_through_symbolic_link(store, tmp_path):
    store.path.rename(target := tmp_path / "linked.json")
    store.path.symlink_to(target)
    store.add_key("voice")
    assert store.path.is_symlink() and store.read_keys() == {"name", "voice"}
