"""Latency of the menu, list, resume and progress with 5,000 records, and of a search of 2,000."""

import json
import os
import time
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.match_config import MatchConfig
from game.stats.coach_reports import open_report_cache
from game.stats.match_index import MatchIndex
from game.stats.outcomes import open_outcome_cache
from game.stats.prefill import cache_match
from game.storage.data_directory import DataDirectory
from tests.benchmarks.responsiveness import measure_start_up
from tests.support.drivers import create_conversation, play_full_match
from tests.support.terminal import TerminalProcess


def create_records(directory, match_count):
    """Save `match_count` records, as copies of 50 matches with new ids, and fill the caches.

    Returns the seconds that caching the last match took.
    """
    with patch("game.stats.prefill.start_caching"):
        for seed in range(50):
            play_full_match(create_conversation(MatchConfig(seed=seed)), Random(seed))
    source_paths = sorted((directory / "matches").iterdir())
    source_names = {}  # By the name of each copy.
    for index in range(match_count - len(source_paths)):
        source_path, start_datetime = (
            source_paths[index % 50],
            datetime(2020, 1, 1) + timedelta(hours=index),
        )
        header, _, body = source_path.read_text("utf-8").partition("\n")
        fields = {"id": f"{index:032x}", "started": start_datetime.astimezone().isoformat()}
        record_path = source_path.with_stem(f"{start_datetime:%Y-%m-%d-%H%M%S}")
        record_path.write_text(f"{json.dumps(json.loads(header) | fields)}\n{body}", "utf-8")
        source_names[record_path.name] = source_path.name
    data_directory = DataDirectory(print)
    for source_path in source_paths:
        start_time = time.perf_counter()
        cache_match(data_directory, source_path.name)
    caching_seconds, versions = (
        time.perf_counter() - start_time,
        MatchIndex(data_directory).file_versions,
    )
    # Each copy gets its source's values, which gives the same files as replaying it.
    for cache in (open_outcome_cache(data_directory), open_report_cache(data_directory)):
        for name, source_name in source_names.items():
            cache.add_value(name, versions[name], cache.get(source_name, versions[source_name]))
        cache.save()
    return caching_seconds


def measure_reply_seconds(*answers):
    with TerminalProcess() as terminal:
        terminal.read_reply()
        for answer in answers:
            start_time = time.perf_counter()
            terminal.send_line(answer)
        return time.perf_counter() - start_time


def measure_output_seconds(answers, expected_output):
    """Return the seconds from the last of `answers` to `expected_output`, in a new process."""
    with TerminalProcess() as terminal:
        terminal.read_reply()
        for answer in answers[:-1]:
            terminal.send_line(answer)
        terminal._stream.feed = lambda data: None  # The emulator's time is not the game's.
        start_time = time.perf_counter()
        terminal.send_keys(f"{answers[-1]}\r")
        terminal.read_until(expected_output, timeout_seconds=300)
        return time.perf_counter() - start_time


def report_first_request(directory, answers, expected_output):
    """Print the latency of the last of `answers`. The caches are restored before each run."""
    cache_contents = {path: path.read_bytes() for path in directory.glob("*-cache.json")}
    durations = []
    for _ in range(7):
        durations.append(measure_output_seconds(answers, expected_output))
        for path, data in cache_contents.items():
            path.write_bytes(data)
    for path in cache_contents:
        path.unlink()
    uncached_seconds = measure_output_seconds(answers, expected_output)
    print(
        f"{answers[-1]}: {median(durations):.2f} s, "
        f"and {uncached_seconds:.1f} s with the caches deleted."
    )


def main():
    with TemporaryDirectory() as directory:
        os.environ["LOVE_LETTER_HOME"] = directory
        create_records(Path(directory), 2000)
        report_first_request(Path(directory), ["5", "games I won"], "Games found")
    with TemporaryDirectory() as empty_directory, TemporaryDirectory() as full_directory:
        os.environ["LOVE_LETTER_HOME"] = full_directory
        print(f"Caching a match: {create_records(Path(full_directory), 5000) * 1000:.0f} ms.")
        menu_durations = {empty_directory: [], full_directory: []}
        for _ in range(21):
            for directory, durations in menu_durations.items():
                os.environ["LOVE_LETTER_HOME"] = directory
                durations.append(measure_start_up() * 1000)
        print(
            f"Menu: {median(menu_durations[empty_directory]):.0f} ms empty, "
            f"{median(menu_durations[full_directory]):.0f} ms full."
        )
        list_seconds = median(measure_reply_seconds("5") for _ in range(21))
        print(f"List: {list_seconds * 1000:.0f} ms from the menu,")
        shell_seconds = median(measure_start_up("review") for _ in range(21))
        print(f"{shell_seconds * 1000:.0f} ms from the shell.")
        print(f"Finding nothing to resume: {measure_reply_seconds('3'):.2f} s.")
        report_first_request(Path(full_directory), ["progress"], "Matches won")


if __name__ == "__main__":
    main()
