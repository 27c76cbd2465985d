"""Reading of records: stored samples, other programs' files, and re-saved or corrupt files."""

import json
import re
from random import Random
from typing import get_type_hints

import msgspec
import pytest

from game.language.catalogue import Refusal
from game.narration.export import export_text
from game.narration.timeline import MatchTimeline
from game.rules.cards import Card
from game.rules.editions import CLASSIC, OF_2019
from game.rules.record import PlayEntry, build_entries
from game.rules.table import Header, Table, encode
from game.storage.data_directory import DataDirectory
from game.storage.reading import read_record
from game.storage.settings import FileSettingsStore, Settings, SettingsChanges
from tests.support import positions
from tests.support.drivers import run_cli
from tests.support.positions import TABLE_CONFIGS, generate_random_steps
from tests.support.records import (
    CORRUPT_RECORDS,
    DEAL_LINE,
    FORMAT_1_DIRECTORY,
    FORMAT_2_DIRECTORY,
    GUARD_HIT_LINE,
    RESULT_LINE,
    build_header_line,
    build_one_round_record,
    build_play_line,
    build_record_line,
    export_file,
    write_file,
)

EDITOR_CHANGES = {
    "Windows line ends": lambda data: data.replace(b"\n", b"\r\n"),
    "a byte-order mark": lambda data: b"\xef\xbb\xbf" + data,
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b"\n \n"),
    "no last line end": bytes.rstrip,
}


def test_format_1_record_and_transcript_samples_are_read_completely():
    lines = export_file(FORMAT_1_DIRECTORY / "solo.jsonl").split("\n")[1:]
    assert sum("plays" in line for line in lines) == 10
    table = read_record(FORMAT_1_DIRECTORY / "solo.jsonl").table
    assert (table.header.players[0], table.match.board.tokens) == ("Zoë", (0, 0, 2))
    assert export_file(FORMAT_1_DIRECTORY / "solo.txt", "html").count("<h2>") == 2


def test_settings_changes_declares_each_field_of_settings_with_its_type():
    field_types = get_type_hints(Settings)
    del field_types["format"]
    assert get_type_hints(SettingsChanges) == field_types


def test_format_1_settings_sample_loads_every_key(data_directory):
    data_directory.mkdir()
    data = (FORMAT_1_DIRECTORY / "settings.json").read_bytes()
    for apply_edit in (bytes, *EDITOR_CHANGES.values()):
        (data_directory / "settings.json").write_bytes(apply_edit(data))
        loaded_settings = msgspec.structs.asdict(
            FileSettingsStore(DataDirectory(pytest.fail), {}).current
        )
        assert json.loads(data).items() <= loaded_settings.items()


@pytest.mark.parametrize("sample", ["solo.jsonl", "solo.txt"])
@pytest.mark.parametrize("edit_name", EDITOR_CHANGES)
def test_export_ignores_line_endings_bom_and_blank_lines(tmp_path, sample, edit_name):
    path = write_file(
        tmp_path, EDITOR_CHANGES[edit_name]((FORMAT_1_DIRECTORY / sample).read_bytes()), sample
    )
    assert export_file(path) == export_file(FORMAT_1_DIRECTORY / sample)


def test_read_record_ignores_unknown_keys_and_entry_types(tmp_path):
    foreign_header = build_header_line(level=3, seed="abc", seat=1, online="yes", app={"name": "x"})
    chat_line = build_record_line("chat", card="not a card")
    deal_line = DEAL_LINE.replace("}", ', "at": 5}')
    lines = [
        chat_line,
        foreign_header,
        chat_line,
        deal_line,
        GUARD_HIT_LINE,
        chat_line,
        RESULT_LINE,
    ]
    path = write_file(tmp_path, "".join(lines), "a.log")
    assert export_file(path) == export_file(write_file(tmp_path, build_one_round_record()))


def test_read_record_accepts_integers_with_decimal_point(tmp_path):
    record = build_one_round_record()
    expected_export = export_file(write_file(tmp_path, record))
    assert export_file(write_file(tmp_path, re.sub(r"\d", r"\g<0>.0", record))) == expected_export


def test_read_record_accepts_any_starting_seat_in_first_round(tmp_path):
    deal_line = DEAL_LINE.replace('"first": 0', '"first": 1')
    path = write_file(tmp_path, build_header_line() + deal_line + build_play_line(1, 4))
    assert "Kim plays a Handmaid" in export_file(path)


@pytest.mark.parametrize("name", CORRUPT_RECORDS)
def test_corrupt_record_is_rejected_with_line_number_and_left_unchanged(data_directory, name):
    data, line_number = CORRUPT_RECORDS[name]
    path = data_directory / "matches" / f"{name}.jsonl"
    path.parent.mkdir(parents=True)
    path.write_bytes(data)
    for command in (["review", str(path)], ["review", str(path), "--export", "html"], ["resume"]):
        if command == ["resume"] and not data:
            continue  # An empty file holds nothing to resume.
        status, output = run_cli(command)
        assert (status, len(output.splitlines())) == (1, 1)
        assert path.name in output
        assert re.findall(r"line (\d+)", output) == ([str(line_number)] if line_number else [])
    assert path.read_bytes() == data


@pytest.mark.slow
def test_mutated_record_is_rejected_or_exported_without_crash(tmp_path):
    data, rng, rejected_count = (FORMAT_1_DIRECTORY / "solo.jsonl").read_bytes(), Random(1), 0
    for _ in range(600):
        index = rng.randrange(len(data))
        replacement = rng.choice(
            [b"", b"-1", b"9" * 30, b"null", b"\xff", b"[" * 9999, b"1", b"\n"]
        )
        path = write_file(tmp_path, data[:index] + replacement + data[index + 1 :])
        try:
            export_text(MatchTimeline(read_record(path).table, 0))
        except Refusal:
            rejected_count += 1
    assert 300 < rejected_count < 600


@pytest.mark.parametrize("seed", range(30))
def test_saved_entries_replay_to_same_events(tmp_path, seed):
    lines = []
    table = positions.create_table(2 + seed % 3, 2, seed)
    table.save = lines.extend
    while not (board := table.match.board).champions:
        if board.turn is None:
            table.deal(table.shuffled_deck())
        else:
            table.play(Random(seed).choice(table.view(board.turn).legal_moves()))
    assert (
        read_record(write_file(tmp_path, encode([table.header, *lines]))).table.news == table.news
    )


def test_read_record_rejects_out_of_range_tokens_to_win(tmp_path):
    (tmp_path / "a.jsonl").write_text(build_one_round_record(tokens_to_win=10**27))
    with pytest.raises(Refusal, match="tokens_to_win"):
        read_record(tmp_path / "a.jsonl")


@pytest.mark.parametrize(("edition", "player_count"), TABLE_CONFIGS, ids=str)
def test_record_round_trips_and_only_2019_uses_format_2(tmp_path, edition, player_count):
    for seed in range(5):
        *_, table = generate_random_steps(seed, 3, (edition, player_count))
        lines = [table.header]
        for round_number, round_start in enumerate(table.rounds, 1):
            lines += build_entries(
                (table.news[index] for index in table.events_of(round_number)),
                round_start.deck,
                edition,
            )
        text = encode(lines, edition)
        assert read_record(tmp_path, text.encode()).table.news == table.news
        header_fields, *_, result_fields = map(json.loads, text.splitlines())
        if edition is CLASSIC:
            assert (header_fields["format"], "edition" in header_fields, [*result_fields]) == (
                1,
                False,
                ["type", "winners"],
            )
        else:
            assert (header_fields["format"], header_fields["edition"], "spy" in result_fields) == (
                2,
                "2019",
                True,
            )


def test_format_2_samples_are_read_completely():
    for sample in FORMAT_2_DIRECTORY.glob("*.jsonl"):
        record = read_record(sample)
        assert record.table.edition is OF_2019 and record.intact_data == sample.read_bytes()
    output = export_text(MatchTimeline(read_record(FORMAT_2_DIRECTORY / "plain.jsonl").table, 0))
    assert "draws the last card" in output and "share the win" in output


@pytest.mark.parametrize(
    ("original", "replacement"),
    [
        ('"2019"', '"classic"'),
        ('"format": 2', '"format": 1'),
        ('"spy": 0', '"spy": 1'),
        (', "spy": 0', ""),
        ('"under": [', '"under": [9, '),
        ('"under"', '"under": null, "was"'),
        ('"deck": [', '"deck": [10, '),
        ('"Kim"', '"Kim", "B", "C", "D", "E", "F"'),
    ],
)
def test_corrupt_format_2_record_is_rejected_with_line_number(tmp_path, original, replacement):
    text = (FORMAT_2_DIRECTORY / "plain.jsonl").read_text()
    with pytest.raises(Refusal, match="because of line"):
        read_record(tmp_path, text.replace(original, replacement).encode())


def test_format_1_ignores_format_2_keys_and_rejects_five_players(tmp_path):
    text = (
        build_one_round_record(edition="mine").replace("[0]}", '[0], "spy": "x"}')
        + '{"type": "keep"}\n'
    )
    assert read_record(tmp_path, text.encode()).table.match.board.champions == (0,)
    with pytest.raises(Refusal, match="players"):
        read_record(tmp_path, build_one_round_record(players=[*"abcde"]).encode())


def test_resume_of_format_2_sample_prompts_for_pending_chancellor_choice(data_directory):
    (data_directory / "matches").mkdir(parents=True, exist_ok=True)
    (data_directory / "matches" / "solo.jsonl").write_bytes(
        (FORMAT_2_DIRECTORY / "solo.jsonl").read_bytes()
    )
    assert "Keep which card?" in run_cli(["resume"])[1]


def test_encode_uses_edition_of_each_entry_from_table(tmp_path):
    table, rng = Table(Header.of(OF_2019, "AB", 2, seed=1)), Random(1)
    chunks = [encode([table.header])]
    table.save = lambda lines: chunks.append(encode(lines))
    while not (board := table.match.board).champions:
        if board.turn is None:
            table.deal(table.shuffled_deck())
        else:
            table.play(rng.choice(table.view(board.turn).legal_moves()))
    assert read_record(tmp_path / "a.jsonl", "".join(chunks).encode()).table.news == table.news
    with pytest.raises(KeyError):
        encode([PlayEntry(0, Card.SPY)])
