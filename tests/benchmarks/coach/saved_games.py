"""Latency of the scored list, the review's coach and the export, in a terminal and on a server."""

import json
import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from websockets.sync.client import connect

from tests.benchmarks.saved_matches import create_records
from tests.benchmarks.server.fairness import split_into_frames
from tests.support.harness.server_process import ServerProcess
from tests.support.positions import play_match
from tests.support.terminal import TerminalProcess

REPEAT_COUNT = 5
GAME_COUNTS = (50, 5000)
LONG_MATCH_TOKENS = 85
# Each step is a name, an input line and the text that ends its reply.
REVIEW_STEPS = [
    ("first turning point", "turning point", "Turning point"),
    ("next turning point", "turning point", "Turning point"),
    ("summary", "summary", "Your play scored"),
    ("", "first round", "Round 1"),
    ("", "search your turn", "Your turn"),
    ("", "1", ""),
    ("note", "coach on", "Coach:"),
]
GAME_STEPS = [
    ("", "1", "Do what"),
    ("open the review", "1", "Your play scored"),
    *REVIEW_STEPS,
    ("", "0", "Do what"),
    ("export", "5", "Exported"),
]
LIST_STEPS = [
    ("list", "5", "Which saved"),
    ("next page", "9", "Which saved"),
    ("daily", "daily", "No saved game"),
    ("my best game", "my best game", "Do what"),
]
HABIT_STEPS = [("progress", "progress", "Practise that"), ("first drill", "1", "Find the best")]


def measure_terminal(steps):
    """Yield each step's name, and its seconds to the first text, to the result and of CPU time."""
    with TerminalProcess() as terminal:
        terminal.read_reply()
        terminal._stream.feed = lambda data: None  # The emulator's time is not the game's.
        process = psutil.Process(terminal.process.pid)
        for name, input_line, expected_text in steps:
            start_time, start_cpu_seconds = time.perf_counter(), sum(process.cpu_times()[:2])
            terminal.send_keys(f"{input_line}\r")
            output = terminal.read_until(lambda output: output.partition("\n")[2].strip())
            first_seconds = time.perf_counter() - start_time
            while not (expected_text in output and output.endswith("? ")):
                output += terminal.read_until(bool)
            cpu_seconds = sum(process.cpu_times()[:2]) - start_cpu_seconds
            yield name, first_seconds, time.perf_counter() - start_time, cpu_seconds


def receive_output(client):
    """Return the next message that has text."""
    while not (message := json.loads(client.recv(60))).get("lines"):
        assert message["type"] != "closed", message
    return message


def measure_page(server, record):
    """Yield the figures of `measure_terminal` for a review of `record` on `server`."""
    hello = {"protocol": 1, "page": True, "type": "review", "record": record}
    frames, message = split_into_frames(json.dumps(hello)), None
    with connect(server.url, proxy=None, max_size=None) as client:
        for name, input_line, expected_text in [GAME_STEPS[1], *REVIEW_STEPS]:
            start_time, start_cpu_seconds = time.perf_counter(), server.get_cpu_seconds()
            if message:
                frames = [
                    json.dumps({"type": "answer", "to": message["number"], "text": input_line})
                ]
            for frame in frames:
                client.send(frame)
            message = receive_output(client)
            first_seconds = time.perf_counter() - start_time
            while expected_text not in " ".join(message["lines"]):
                message = receive_output(client)
            total_seconds = time.perf_counter() - start_time
            yield name, first_seconds, total_seconds, server.get_cpu_seconds() - start_cpu_seconds


def report_medians(title, measure_run):
    runs = [list(measure_run(run_index)) for run_index in range(REPEAT_COUNT)]
    print(f"{title}, at load {os.getloadavg()[0]:.1f}:", flush=True)
    for step_results in zip(*runs, strict=True):
        (name, *_), *durations = zip(*step_results, strict=True)
        first_ms, total_ms, cpu_ms = (round(1000 * median(seconds)) for seconds in durations)
        if name:
            print(f"  {name}: {total_ms} ms, text at {first_ms} ms, CPU {cpu_ms} ms", flush=True)


def report_list(game_count):
    with TemporaryDirectory() as directory:
        os.environ["LOVE_LETTER_HOME"] = directory
        create_records(Path(directory), game_count)
        for steps in (LIST_STEPS, [("", *LIST_STEPS[0][1:]), *GAME_STEPS], HABIT_STEPS):
            report_medians(
                f"Terminal, {game_count} games", lambda _, steps=steps: measure_terminal(steps)
            )


def report_long_match(record):
    with TemporaryDirectory() as directory:
        os.environ["LOVE_LETTER_HOME"] = directory
        (Path(directory) / "matches").mkdir()
        (Path(directory) / "matches" / "long.jsonl").write_text(record, "utf-8")

        def measure_uncached(run_index):
            (Path(directory) / "scores-cache.json").unlink(missing_ok=True)
            return measure_terminal([LIST_STEPS[0], *GAME_STEPS])

        report_medians("Terminal, the long match, not yet scored", measure_uncached)


def report_page(long_record):
    with TemporaryDirectory() as directory, ServerProcess(Path(directory)) as server:
        list(measure_page(server, play_match(0, 4, 4)[1]))  # It starts the worker.
        report_medians(
            "Page, usual matches", lambda seed: measure_page(server, play_match(seed + 1, 4, 4)[1])
        )
        # A report is cached by the record's digest, which each blank line changes.
        report_medians(
            "Page, the long match", lambda index: measure_page(server, long_record + "\n" * index)
        )


def main():
    for game_count in GAME_COUNTS:
        report_list(game_count)
    long_table, long_record = play_match(1, LONG_MATCH_TOKENS, 4)
    print(f"The long match has {len(long_table.rounds)} rounds.")
    report_long_match(long_record)
    report_page(long_record)


if __name__ == "__main__":
    main()
