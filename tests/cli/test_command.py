"""Tests of the command line through pipes, of the files it saves, and of the README's sample."""

import json
import re
import shlex
import subprocess
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from game.language.catalogue import CATALOGUES, Refusal
from game.match_config import MatchConfig
from game.storage.data_directory import DataDirectory
from game.storage.settings import FileSettingsStore
from tests.support.drivers import (
    GAME_COMMAND,
    create_conversation,
    play_full_match,
    run_cli,
    run_cli_process,
)

README = Path(__file__).parents[2] / "README.md"


@pytest.mark.slow
def test_same_seed_and_input_produce_same_output():
    input_bytes = b"1\n2\n3\n4\n5\n6\n7\n\n" * 30
    first_result, second_result, other_seed_result = (
        run_cli_process(["play", "--seed", seed, "--speech", "off"], input_bytes) for seed in "112"
    )
    assert first_result.stdout == second_result.stdout != other_seed_result.stdout
    assert (first_result.returncode, first_result.stderr) == (0, b"")


def test_input_accepts_crlf_bom_and_invalid_bytes():
    result = run_cli_process(["play", "--seed", "3"], b"\xef\xbb\xbfhand\r\n\xff\xfe\r\nscore")
    assert b"You hold a Guard and a Handmaid." in result.stdout
    assert b"Tokens: you 0" in result.stdout


def test_invalid_option_prints_one_line_to_stderr():
    result = run_cli_process(["play", "--tokens", "0"])
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, b"", 1)


def test_transcript_equals_printed_output(data_directory):
    _, output = run_cli(["play", "--seed", "3"], ["table", "guard alice king", "", "quit"])
    (transcript,) = data_directory.glob("transcripts/*.txt")
    assert transcript.read_text("utf-8") == output


def test_move_is_recorded_before_it_is_announced(data_directory):
    conversation = create_conversation(MatchConfig(seed=3), name="Sam")
    conversation.start()
    (path,) = data_directory.glob("matches/*.jsonl")
    record_snapshots = []
    conversation.context.recorder.write_transcript = lambda text: (
        "misses" in text and record_snapshots.append(path.read_text())
    )
    conversation.send_line("guard alice princess")
    header, deal, play = map(json.loads, record_snapshots[0].splitlines())
    assert header["players"] == ["Sam", "Alice", "Judy", "Oscar"]
    assert (header["type"], header["format"], header["tokens_to_win"]) == ("match", 1, 4)
    assert (deal["type"], deal["first"], deal["deck"][1], deal["deck"][5]) == ("round", 0, 1, 4)
    assert play == {"type": "play", "seat": 0, "card": 1, "target": 1, "guess": 8}


@pytest.mark.parametrize(("players", "tokens"), [(2, 7), (3, 5), (4, 4)])
def test_match_ends_at_default_token_count(players, tokens):
    output = "".join(
        map(str, play_full_match(create_conversation(MatchConfig(players, seed=5)), Random(1)))
    )
    last_score = re.findall("Tokens: .*", output)[-1]
    assert max(map(int, re.findall(r"\d+", last_score))) == tokens


def test_flag_overrides_saved_setting_without_changing_it(data_directory):
    run_cli([], ["settings", "1"])
    _, output = run_cli(["play", "--verbosity", "normal"], ["settings", "2"])
    assert "Play which card?" in output
    saved_settings = json.loads((data_directory / "settings.json").read_text())
    assert saved_settings == {"format": 1, "verbosity": "brief", "confirm": False}


def test_readme_sample_matches_real_output():
    sample = re.search(r"```text\n(.*?)```", README.read_text("utf-8"), re.DOTALL)[1]
    command = re.search(r"`love-letter (play --seed \d+)`", README.read_text("utf-8"))[1]
    answers = [line.partition("?")[2].strip() for line in sample.splitlines() if "?" in line]
    _, output = run_cli(shlex.split(command), answers)
    assert sample in re.sub(" \n", "\n", output)


def test_closed_pipe_exits_without_error_output():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*GAME_COMMAND, "play", "--speech", "off"], **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait(30)) == (b"", 1)


@pytest.mark.parametrize("command", [["review"], ["serve", "--port", "0", "--database"]])
def test_directory_as_file_argument_prints_directory_error(tmp_path, command):
    assert b"it is a folder" in run_cli_process([*command, tmp_path]).stderr


def test_fatal_error_uses_language_chosen_during_the_run():
    def change_language_and_fail(arguments):
        FileSettingsStore(DataDirectory(print), {}).update(language="fr")
        raise Refusal("export-needs-file")

    with patch("game.cli._run_command", change_language_and_fail):
        assert run_cli([]) == (1, CATALOGUES["fr"].format_message("export-needs-file") + "\n")
