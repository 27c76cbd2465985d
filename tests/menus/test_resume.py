"""Resuming a match: no announced move is lost after a crash, a quit or a full disk."""

import errno
import json
import os
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from game.match_config import MatchConfig
from game.menus.resume import resume_latest_match
from game.narration.export import export_text
from game.narration.timeline import MatchTimeline
from game.storage.reading import read_record
from tests.support.drivers import (
    MATCH_END_PATTERN,
    MOVE_PATTERN,
    choose_answer_from_text,
    create_conversation,
    play_full_match,
    run_cli,
    run_cli_process,
    simulate_full_disk,
)
from tests.support.records import FORMAT_1_DIRECTORY, build_one_round_record
from tests.support.terminal import LineInputProcess, strip_emphasis


def get_record_path(data_directory):
    (path,) = data_directory.glob("matches/*.jsonl")
    return path


def read_recorded_moves(data_directory):
    return MOVE_PATTERN.findall(
        export_text(MatchTimeline(read_record(get_record_path(data_directory)).table, 0))
    )


def test_record_truncated_at_any_byte_resumes_with_all_complete_lines(data_directory):
    content = (FORMAT_1_DIRECTORY / "solo.jsonl").read_bytes()
    path = data_directory / "matches" / "torn.jsonl"
    path.parent.mkdir(parents=True)
    for size in range(content.index(b"\n"), len(content) - 2, 13):
        path.write_bytes(content[:size])
        (data_directory / "transcripts").mkdir(exist_ok=True)
        (data_directory / "transcripts" / "torn.txt").write_bytes("Zoë".encode()[:-1])
        status, output = run_cli(["resume"], ["continue"])
        assert (status, output[:8]) == (0, "Resuming")
        assert path.read_bytes().startswith(content[: content.rindex(b"\n", 0, size + 1)])
        assert read_record(path).intact_data == path.read_bytes()


def test_match_resumed_after_every_move_equals_uninterrupted_match(data_directory):
    def read_steps():
        return (
            get_record_path(data_directory).read_text().partition("\n")[2]
        )  # The header has its own id.

    def choose_answer(output):
        return choose_answer_from_text(output, Random(len(read_steps())))

    conversation = create_conversation(MatchConfig(tokens_to_win=2, seed=4))
    output = str(conversation.start())
    while not MATCH_END_PATTERN.search(output):
        output = str(conversation.send_line(choose_answer(output)))
    conversation.close()
    uninterrupted_steps = read_steps()

    get_record_path(data_directory).unlink()
    conversation = create_conversation(MatchConfig(tokens_to_win=2, seed=4))
    output = str(conversation.start())
    while not MATCH_END_PATTERN.search(output):
        previous_content = get_record_path(data_directory).read_text()
        output = str(conversation.send_line(choose_answer(output)))
        if get_record_path(
            data_directory
        ).read_text() != previous_content and not MATCH_END_PATTERN.search(output):
            conversation.close()
            conversation = create_conversation(resume_latest_match)
            output = str(conversation.start())
    assert read_steps() == uninterrupted_steps
    assert len(list(data_directory.glob("transcripts/*"))) == 2


@pytest.mark.parametrize("seed", range(3))
def test_killed_process_loses_no_announced_move(data_directory, seed):
    rng = Random(seed)
    with LineInputProcess("play", "--seed", str(seed), "--speech", "off") as terminal:
        output = terminal.read_reply()
        for _ in range(12 + seed):
            output = terminal.send_line(choose_answer_from_text(output, rng))
        terminal.send_keys(choose_answer_from_text(output, rng) + "\r")
        time.sleep(rng.random() / 1000)
        terminal.process.kill()
        terminal.read_output(0.2)
    printed_output = strip_emphasis(terminal.raw_output.decode()).replace("\r", "")
    (transcript_path,) = data_directory.glob("transcripts/*")
    recorded_moves = iter(read_recorded_moves(data_directory))
    assert MOVE_PATTERN.findall(printed_output)
    assert all(move in recorded_moves for move in MOVE_PATTERN.findall(printed_output))
    assert transcript_path.read_text().startswith(
        printed_output.replace("\n\n", "\n").rpartition("\n")[0].rpartition("? ")[0]
    )
    assert run_cli_process(["resume"]).stdout.startswith(b"Resuming")


def test_match_is_resumable_until_result_is_in_transcript(data_directory):
    for directory, name, content in (
        ("matches", "a.jsonl", build_one_round_record()),
        ("transcripts", "a.txt", "Play which card? You win the match!\n"),
    ):
        (data_directory / directory).mkdir(parents=True)
        (data_directory / directory / name).write_text(content)
    assert "\nYou win the match!\n" in run_cli(["resume"])[1]
    assert run_cli(["resume"]) == (1, "There is no unfinished match to resume.\n")
    assert not (data_directory / "locks" / "a").exists()


def test_concurrent_processes_use_separate_files_and_lock_their_matches(data_directory):
    with (
        LineInputProcess("play") as first_game,
        LineInputProcess("play", "--players", "2") as second_game,
    ):
        first_game.read_reply()
        second_game.read_reply()
        resume_result = run_cli_process(["resume"])
        assert (resume_result.returncode, b"another window" in resume_result.stderr) == (1, True)
        assert "another window" in run_cli(["review"], ["1", "9", "1"])[1]
        first_game.process.kill()
        first_game.process.wait()
        assert b"against Alice, Judy and Oscar" in run_cli_process(["resume"]).stdout
    tables = [read_record(path).table for path in data_directory.glob("matches/*")]
    assert sorted(len(table.header.players) for table in tables) == [2, 4]


def test_disk_full_during_write_is_reported_once_and_loses_no_data(data_directory):
    original_open, write_counter = Path.open, iter(range(10**6))

    class FullDiskFile:
        """A file wrapper that truncates write 12, and raises ENOSPC on writes 13 to 59."""

        def __init__(self, file):
            self.file, self.fileno = file, file.fileno

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.file.close()

        def write(self, content):
            write_index = next(write_counter)
            if 12 < write_index < 60:
                raise OSError(errno.ENOSPC, "No space left on device")
            return self.file.write(content[:5] if write_index == 12 else content)

    def open_on_full_disk(path, mode="r", *arguments, **options):
        file = original_open(path, mode, *arguments, **options)
        return FullDiskFile(file) if mode == "ab" else file

    with patch.object(Path, "open", open_on_full_disk):
        output = "".join(
            map(str, play_full_match(create_conversation(MatchConfig(seed=1)), Random(1)))
        )
    assert output.count("No space left") == 1
    assert read_record(get_record_path(data_directory)).table.match.board.champions


def test_record_is_synced_once_before_each_reply_that_announces_a_step(data_directory):
    synced_sizes = []

    def record_sync(descriptor):
        if any(
            os.path.samestat(os.fstat(descriptor), path.stat())
            for path in data_directory.glob("matches/2*")
        ):
            synced_sizes.append(os.fstat(descriptor).st_size)

    conversation, rng, sizes = (
        create_conversation(MatchConfig(tokens_to_win=1, seed=1)),
        Random(1),
        [],
    )
    with patch("os.fsync", record_sync):
        reply = conversation.start()
        while not MATCH_END_PATTERN.search(str(reply)):
            reply = conversation.send_line(choose_answer_from_text(str(reply), rng))
            sizes.append(get_record_path(data_directory).stat().st_size)
            assert synced_sizes[-1] == sizes[-1]
    assert synced_sizes == sorted({synced_sizes[0], *sizes})


def test_disk_full_at_first_undo_leaves_no_empty_file(data_directory):
    conversation = create_conversation(MatchConfig(seed=2))
    conversation.start()
    conversation.send_line("priest alice")
    with simulate_full_disk():
        conversation.send_line("undo")
        conversation.send_line("yes")
        conversation.send_line("yes")
        conversation.close()
    assert (
        len(list(data_directory.glob("matches/*")))
        == len(list(data_directory.glob("transcripts/*")))
        == 1
    )
    status, output = run_cli(["resume"])
    assert (status, "cannot be opened" in output) == (0, False)


def test_resume_skips_empty_record_from_earlier_release(data_directory):
    run_cli(["play", "--seed", "2"])
    (data_directory / "matches" / "empty.jsonl").touch()
    assert run_cli(["resume"])[1].startswith("Resuming")


def test_match_completes_with_unwritable_data_directory(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setitem(os.environ, "LOVE_LETTER_HOME", str(tmp_path / "file" / "home"))
    output = "".join(
        map(
            str,
            play_full_match(create_conversation(MatchConfig(tokens_to_win=1, seed=1)), Random(1)),
        )
    )
    assert output.count("Saving to") == 1


def test_results_are_recomputed_when_record_changes(data_directory):
    (data_directory / "matches").mkdir(parents=True)
    for tokens, expected in ((2, "0 of 0"), (2, "0 of 0"), (1, "1 of 1")):
        (data_directory / "matches" / "a.jsonl").write_text(
            build_one_round_record(tokens_to_win=tokens) + "\n" * tokens
        )
        assert (
            f"Matches won: {expected}. Rounds won: 1 of 1." in run_cli(["review"], ["results"])[1]
        )


def test_delete_removes_record_transcript_and_cached_names(data_directory):
    run_cli(["play"])
    run_cli(["review"], ["results", "1", "delete", "yes"])
    assert [*data_directory.glob("matches/*"), *data_directory.glob("transcripts/*")] == []
    assert not any(b"Alice" in path.read_bytes() for path in data_directory.glob("*.json"))


def test_finished_match_is_saved_when_disk_space_is_freed_during_next_match(data_directory):
    conversation = create_conversation(MatchConfig(tokens_to_win=1, seed=1))
    with simulate_full_disk():
        play_full_match(conversation, Random(1))
        conversation.send_line("1")
    assert conversation.close().line_texts == ("Your match is saved.",)
    first_record_path, _ = sorted(data_directory.glob("matches/*"))
    assert read_record(first_record_path).table.match.board.champions
    assert MATCH_END_PATTERN.search(
        (data_directory / "transcripts" / f"{first_record_path.stem}.txt").read_text()
    )


def test_settings_changed_on_full_disk_are_saved_when_space_is_freed(data_directory):
    conversation = create_conversation()
    with simulate_full_disk():
        conversation.start()
        for line in ("settings", "1", "2"):
            conversation.send_line(line)
    assert conversation.close().line_texts == ("Goodbye.",)
    saved_settings = json.loads((data_directory / "settings.json").read_text())
    assert saved_settings == {"format": 1, "verbosity": "brief", "confirm": False}
