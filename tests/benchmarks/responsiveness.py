"""Start-up time, reply time, and words output for each card played."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.match_config import MatchConfig
from tests.support.drivers import (
    MATCH_END_PATTERN,
    choose_answer_from_text,
    create_conversation,
    play_full_match,
)
from tests.support.terminal import TerminalProcess


def measure_start_up(*arguments):
    start_time = time.perf_counter()
    with TerminalProcess(*arguments) as terminal:
        terminal.read_reply()
        return time.perf_counter() - start_time


def measure_baseline_import():
    start_time = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import prompt_toolkit"], check=True)
    return time.perf_counter() - start_time


def measure_reply_times(seed):
    rng = Random(seed)
    with TerminalProcess("play", "--seed", str(seed)) as terminal:
        output = terminal.read_reply()
        terminal._stream.feed = lambda data: None  # Exclude the emulator's time.
        while not MATCH_END_PATTERN.search(output):
            answer, start_time = choose_answer_from_text(output, rng), time.perf_counter()
            output = terminal.send_line(answer)
            yield time.perf_counter() - start_time


def measure_fsync_durations(match_count):
    """Return the milliseconds that each os.fsync took, over `match_count` whole matches."""
    durations, real_fsync = [], os.fsync

    def time_fsync(descriptor):
        start_time = time.perf_counter()
        real_fsync(descriptor)
        durations.append((time.perf_counter() - start_time) * 1000)

    with patch("os.fsync", time_fsync), patch("game.stats.prefill.start_caching"):
        for seed in range(match_count):
            play_full_match(create_conversation(MatchConfig(seed=seed)), Random(seed))
    return durations


def count_words_and_cards(verbosity, seed):
    with TemporaryDirectory() as data_directory, patch("game.stats.prefill.start_caching"):
        os.environ["LOVE_LETTER_HOME"] = data_directory
        replies = play_full_match(
            create_conversation(MatchConfig(seed=seed), verbosity=verbosity), Random(seed)
        )
        (record_path,) = Path(data_directory).glob("matches/*")
        return sum(len(str(reply).split()) for reply in replies), record_path.read_text().count(
            '"play"'
        )


def main():
    with TemporaryDirectory() as data_directory:
        os.environ["LOVE_LETTER_HOME"] = data_directory
        runs = [(measure_start_up("play"), measure_baseline_import()) for _ in range(31)]
        game_ms, baseline_ms = (median(durations) * 1000 for durations in zip(*runs, strict=True))
        start_up_ratio = game_ms / baseline_ms
        print(
            f"Start-up: {game_ms:.0f} ms against {baseline_ms:.0f} ms, {start_up_ratio:.2f} times."
        )
        durations = [seconds * 1000 for seed in range(10) for seconds in measure_reply_times(seed)]
        p99_ms = quantiles(durations, n=100)[-1]
        print(
            f"{len(durations)} replies: median {median(durations):.1f} ms, "
            f"99th percentile {p99_ms:.1f} ms."
        )
        fsync_durations = measure_fsync_durations(10)
        p99_ms = quantiles(fsync_durations, n=100)[-1]
        print(
            f"{len(fsync_durations)} syncs: median {median(fsync_durations):.1f} ms, "
            f"99th percentile {p99_ms:.1f} ms."
        )
    for verbosity in ("normal", "brief"):
        count_pairs = [count_words_and_cards(verbosity, seed) for seed in range(100)]
        total_word_count, total_card_count = map(sum, zip(*count_pairs, strict=True))
        max_ratio = max(word_count / card_count for word_count, card_count in count_pairs)
        print(
            f"Words a card, {verbosity}: {total_word_count / total_card_count:.1f}; "
            f"wordiest match {max_ratio:.1f}."
        )


if __name__ == "__main__":
    main()
