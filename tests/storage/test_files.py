"""Encodings of transcripts and settings, exported files, permissions and match locks."""

import errno
import json
from unittest.mock import Mock, patch

import pytest

from game.menus.resume import resume_latest_match
from game.online.server.database import TableDatabase
from game.rules.cards import Card
from game.storage import permissions
from game.storage.reading import read_record
from tests.support import goldens, positions
from tests.support.drivers import create_conversation, run_cli, simulate_full_disk
from tests.support.records import FORMAT_1_DIRECTORY, export_file

SPANISH_TRANSCRIPT = (goldens.GOLDEN_DIRECTORY / "es/saved/tutorial.txt").read_text("utf-8")
FRENCH_TRANSCRIPT = (goldens.GOLDEN_DIRECTORY / "fr/saved/tutorial.txt").read_text("utf-8")
MIXED_SCRIPT_TRANSCRIPT = "Round 1.\nChat from Zoë: 😀😀!!! ¿¿ ### ÉéÉé\n\x1b[32m美咲 plays.\n"


def export_bytes(path, data):
    """Write `data` to `path`, and return its text export."""
    path.write_bytes(data)
    return export_file(path)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
@pytest.mark.parametrize(
    "transcript",
    [SPANISH_TRANSCRIPT, FRENCH_TRANSCRIPT, "Ronda 1. Empiezas tú."],
    ids=["es", "fr", "short"],
)
def test_transcript_export_is_equal_in_each_supported_encoding(tmp_path, transcript, encoding):
    path, reencoded_bytes = tmp_path / "a.txt", transcript.replace("\n", "\r\n").encode(encoding)
    assert export_bytes(path, reencoded_bytes) == export_bytes(path, transcript.encode())


def test_transcript_with_emoji_and_escape_sequences_is_detected_as_utf_8(tmp_path):
    assert "Zoë: 😀😀!!! ¿¿ ### ÉéÉé\n美咲 plays." in export_bytes(
        tmp_path / "a.txt", MIXED_SCRIPT_TRANSCRIPT.encode()
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_transcript_with_truncated_last_character_loses_only_last_line(tmp_path, encoding):
    path = tmp_path / "a.txt"
    truncated_bytes = f"{SPANISH_TRANSCRIPT}Empiezas tú".encode(encoding)[:-1]
    assert export_bytes(path, truncated_bytes) == export_bytes(path, SPANISH_TRANSCRIPT.encode())


def test_transcript_over_line_limit_is_rejected(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"a\n" * 200_001)
    status, output = run_cli(["review", str(tmp_path / "a.txt")])
    assert (status, "over 200,000 lines" in output) == (1, True)


def test_resume_converts_utf_16_record_and_transcript_to_utf_8(data_directory):
    run_cli(["play", "--seed", "2", "--language", "es", "--name", "Zoë"])
    (record_path,), (transcript_path,) = (
        data_directory.glob("matches/*"),
        data_directory.glob("transcripts/*"),
    )
    original_content = transcript_path.read_text("utf-8")
    for path in (record_path, transcript_path):
        path.write_bytes(path.read_text("utf-8").encode("utf-16"))
    run_cli(["resume"], ["priest alice"])
    table = read_record(record_path).table
    assert (table.header.players[0], len(positions.get_plays(table))) == ("Zoë", 1)
    assert transcript_path.read_text("utf-8").startswith(original_content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_invalid_setting_is_reported_and_other_keys_apply_and_persist(data_directory, encoding):
    data_directory.mkdir()
    content = '{"name": null, "verbosity": "brief", "rate": 220.0, "later": 1}'
    (data_directory / "settings.json").write_text(content, encoding)
    conversation = create_conversation()
    assert str(conversation.start()).count('"name"') == 1
    assert (conversation.context.settings.verbosity, conversation.context.settings.rate) == (
        "brief",
        220,
    )
    conversation.context.settings_store.update(bell=True)
    stored_settings = json.loads((data_directory / "settings.json").read_text())
    assert stored_settings == json.loads(content) | {"format": 1, "bell": True}


def test_export_writes_utf_8_to_output_path_or_reports_error(data_directory, tmp_path):
    run_cli(["play", "--name", "Zoë"])
    arguments = ["review", str(next(data_directory.glob("matches/*"))), "--export", "html"]
    assert run_cli([*arguments, "--output", str(tmp_path / "a.html")])[0] == 0
    assert (tmp_path / "a.html").read_text("utf-8") == run_cli(arguments)[1]
    status, output = run_cli([*arguments, "--output", str(tmp_path / "none" / "a.html")])
    assert (status, len(output.splitlines())) == (1, 1)


def test_export_overwrites_only_with_force_and_atomically(data_directory):
    run_cli(["play"])
    (record_path,), (transcript_path,) = (
        data_directory.glob("matches/*"),
        data_directory.glob("transcripts/*"),
    )
    original_content, mode = transcript_path.read_bytes(), transcript_path.stat().st_mode
    arguments = ["review", str(record_path), "--export", "html", "--output", str(transcript_path)]
    status, output = run_cli(arguments)
    assert (status, "--force" in output, transcript_path.read_bytes()) == (
        1,
        True,
        original_content,
    )
    with simulate_full_disk():
        assert run_cli([*arguments, "--force"])[0] == 1
        assert run_cli([*arguments[:-1], f"{transcript_path}2"])[0] == 1
    assert (list(transcript_path.parent.iterdir()), transcript_path.read_bytes()) == (
        [transcript_path],
        original_content,
    )
    assert run_cli([*arguments, "--force"])[0] == 0
    assert (b"<h1>" in transcript_path.read_bytes(), transcript_path.stat().st_mode) == (True, mode)


def test_export_to_directory_is_rejected_even_with_force(tmp_path):
    arguments = ["review", str(FORMAT_1_DIRECTORY / "solo.jsonl"), "--export", "text", "--force"]
    status, output = run_cli([*arguments, "--output", str(tmp_path)])
    assert (status, "it is a folder" in output) == (1, True)


def test_all_created_files_have_owner_only_permissions(data_directory):
    (data_directory / "matches").mkdir(0o755, parents=True)
    run_cli(["play"], ["settings", "1"])
    run_cli(["review"], ["7", "1", "4"])
    TableDatabase(data_directory / "server.db").close()
    created_paths = list(data_directory.rglob("*"))
    assert len(created_paths) == 14
    assert [path for path in created_paths if path.stat().st_mode & 0o077] == []


def simulate_lock_failure():
    read_only_error = OSError(errno.EROFS, "Read-only file system")
    return patch("fasteners.InterProcessLock.acquire", side_effect=read_only_error)


def read_played_cards(data_directory):
    tables = (read_record(path).table for path in sorted(data_directory.glob("matches/*")))
    return [[play.move.card for play in positions.get_plays(table)] for table in tables]


def test_record_is_not_written_until_lock_is_acquired(data_directory):
    run_cli(["play", "--seed", "2"])
    with simulate_lock_failure():
        (conversation := create_conversation(resume_latest_match)).start()
        conversation.send_line("priest alice")
    assert read_played_cards(data_directory) == [[]]
    conversation.close()
    assert read_played_cards(data_directory) == [[Card.PRIEST]]


@pytest.mark.parametrize("simulate_failure", [simulate_lock_failure, simulate_full_disk])
def test_unsaved_moves_fork_record_if_another_process_extended_it(data_directory, simulate_failure):
    run_cli(["play", "--seed", "2"])
    with simulate_failure():
        (conversation := create_conversation(resume_latest_match)).start()
        conversation.send_line("priest alice")
        conversation.send_line("menu")
    run_cli(["resume"], ["guard judy king"])
    assert "a game of their own" in str(conversation.close())
    assert read_played_cards(data_directory) == [[Card.GUARD], [Card.PRIEST]]


@pytest.mark.parametrize(
    "line", ["惧兜拱歼", "Zoë", "😀", "+AGE- ~{ab~}", '<meta charset="koi8-r"> é']
)
def test_resume_preserves_non_ascii_input_in_transcript(data_directory, line):
    run_cli(["play", "--players", "2", "--seed", "5"], [line])
    (transcript_path,) = data_directory.glob("transcripts/*")
    original_content = transcript_path.read_bytes()
    run_cli(["resume"])
    assert line.encode() in original_content and transcript_path.read_bytes().startswith(
        original_content
    )


@pytest.mark.parametrize(("language", "tail"), [("es", "Tú".encode()[:-1]), ("en", bytes(512))])
def test_resume_drops_corrupt_transcript_tail_before_appending(data_directory, language, tail):
    run_cli(["play", "--seed", "2", "--language", language])
    (transcript_path,) = data_directory.glob("transcripts/*")
    original_content = transcript_path.read_bytes()
    transcript_path.write_bytes(original_content + tail)
    run_cli(["resume"])
    assert transcript_path.read_text("utf-8").startswith(f"{original_content.decode()}Resuming")


@pytest.mark.parametrize("language", ["es", "fr"])
def test_resume_keeps_intact_lines_around_truncated_character_in_mid_file(data_directory, language):
    run_cli(["play", "--seed", "2", "--language", language], ["Zoë 😀"])
    (transcript_path,) = data_directory.glob("transcripts/*")
    intact_lines = transcript_path.read_bytes()
    transcript_path.write_bytes(intact_lines + "Tú".encode()[:-1] + b"\n" + intact_lines)
    run_cli(["resume"])
    assert transcript_path.read_text("utf-8").count(intact_lines.decode()) == 2


def test_export_decodes_utf_8_lines_appended_to_cp1252_transcript(tmp_path):
    data = "«\xa0joué\xa0»\n".encode("cp1252") + "Empiezas tú.\n".encode()
    assert export_bytes(tmp_path / "a.txt", data).split()[-5:] == [
        "«",
        "joué",
        "»",
        "Empiezas",
        "tú.",
    ]


@pytest.mark.parametrize(("platform", "expected_mode"), [("win32", 0o777), ("linux", 0o700)])
def test_private_directory_gets_default_mode_only_on_windows(platform, expected_mode):
    directory = Mock()
    with patch("sys.platform", platform):
        permissions.create_private_directory(directory)
    assert directory.mkdir.call_args.args == (expected_mode,)


def test_export_drops_truncated_surrogate_but_keeps_cp1252_accent(tmp_path):
    path, intact_line = tmp_path / "a.txt", "¿Qué tal? 😀\n"
    assert export_bytes(path, f"{intact_line}Hola 😀".encode("utf-16")[:-2]).endswith(intact_line)
    assert export_bytes(path, "¿Qué tal?\nGana José".encode("cp1252")).endswith("\nGana José\n")
