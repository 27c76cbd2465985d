"""Valid and corrupt match records, and helpers that write and export saved games."""

import json
from datetime import datetime
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.bots.dealer import Dealer
from game.conversation.review.annotated_export import render_export_blocking
from game.rules.editions import CLASSIC
from game.rules.record import ResultAnnouncedEntry
from game.rules.table import Header, Table, encode
from tests.support.drivers import run_cli

# Files as the first release saved them. They must never be edited.
FORMAT_1_DIRECTORY = Path(__file__).parents[1] / "samples" / "format-1"
FORMAT_2_DIRECTORY = FORMAT_1_DIRECTORY.with_name("format-2")


def build_record_line(entry_type, **fields):
    return json.dumps({"type": entry_type, **fields}) + "\n"


def build_header_line(**header_overrides):
    return build_record_line(
        "match", **{"format": 1, "players": ["Sam", "Kim"], "tokens_to_win": 1} | header_overrides
    )


def build_play_line(seat, card, target=None, guess=None):
    return build_record_line("play", seat=seat, card=card, target=target, guess=guess)


HEADER_LINE = build_header_line()
DEAL_LINE = build_record_line(
    "round", first=0, deck=[7, 1, 1, 2, 1, 5, 4, 1, 1, 2, 3, 3, 4, 5, 6, 8]
)
GUARD_HIT_LINE, RESULT_LINE = build_play_line(0, 1, 1, 5), build_record_line("result", winners=[0])


def build_one_round_record(**header_overrides):
    return build_header_line(**header_overrides) + DEAL_LINE + GUARD_HIT_LINE + RESULT_LINE


def add_match_id(record, match_id):
    """Return `record` with `match_id` in its header, so that it is not treated as a duplicate."""
    return record.replace('"type": "match"', f'"type": "match", "id": "{match_id:032x}"', 1)


SHARED_WIN_RECORD = "".join(
    [
        HEADER_LINE,
        build_record_line("round", first=0, deck=[8, 2, 1, 1, 5, 1, 2, 5, 3, 6, 7, 4, 4, 1, 1, 3]),
        *(
            build_play_line(0, 2, 1),
            build_play_line(1, 1, 0, 8),
            build_play_line(0, 5, 0),
            build_play_line(1, 7),
        ),
        *(
            build_play_line(0, 4),
            build_play_line(1, 5, 1),
            build_play_line(0, 6, 1),
            build_play_line(1, 3, 0),
        ),
        build_record_line("result", winners=[1, 0]),
    ]
)

# Each value is (text, invalid line number). The number is None if the whole file is invalid.
_CORRUPT_TEXTS = {
    "json": (HEADER_LINE + "round one\n" + DEAL_LINE, 2),
    "list": (HEADER_LINE + "[1]\n" + DEAL_LINE, 2),
    "newer": (build_record_line("match", format=3, seats="changed"), 1),
    "key": (HEADER_LINE + build_record_line("round", first=0), 2),
    "rank": (HEADER_LINE + DEAL_LINE + build_play_line(0, 9), 3),
    "headless": (DEAL_LINE, 1),
    "twice": (HEADER_LINE + HEADER_LINE, 2),
    "early-deal": (HEADER_LINE + DEAL_LINE + DEAL_LINE, 3),
    "starter": (
        build_one_round_record(tokens_to_win=2) + DEAL_LINE.replace('"first": 0', '"first": 1'),
        5,
    ),
    "deck": (HEADER_LINE + DEAL_LINE.replace("8", "7"), 2),
    "turn": (HEADER_LINE + DEAL_LINE + build_play_line(1, 5, 0), 3),
    "not-held": (HEADER_LINE + "\n" + DEAL_LINE + build_play_line(0, 8), 4),
    "move": (HEADER_LINE + DEAL_LINE + build_play_line(0, 1, 1, 1), 3),
    "result": (
        HEADER_LINE + DEAL_LINE + GUARD_HIT_LINE + build_record_line("result", winners=[1]),
        4,
    ),
    "no-result": (build_header_line(tokens_to_win=2) + DEAL_LINE + GUARD_HIT_LINE + DEAL_LINE, 4),
    "empty": ("", None),
    "large": (HEADER_LINE + " " * 10 * 2**20, None),
}
CORRUPT_RECORDS = {
    name: (text.encode(), line_number) for name, (text, line_number) in _CORRUPT_TEXTS.items()
}
CORRUPT_RECORDS["not-unicode"] = (
    (HEADER_LINE + DEAL_LINE).replace("Kim", "Zoë").encode("cp1252"),
    1,
)
CORRUPT_RECORDS["lines"] = (HEADER_LINE.encode() + b"\n" * 200_000, None)


def write_file(directory, content, name="game.jsonl"):
    """Write `content`, a string or bytes, to `name` in `directory`, and return the path."""
    path = directory / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def export_file(path, *options):
    """Return the output of `review --export` with `options`, which default to plain text."""
    status, output = run_cli(["review", str(path), "--export", *(options or ["text"])])
    assert status == 0, output
    return output


DAILY_PLAYER_NAMES = ("Sam", "Alice", "Judy", "Oscar")


def build_daily_header(daily_date, **fields):
    header = Header.of(CLASSIC, DAILY_PLAYER_NAMES, 3, "standard")
    return replace(header, daily=daily_date, **fields)


def play_daily_table(daily_date, seed=0, hint_count=0, **header_fields):
    """Return a finished table and its record entries. Seat 0 plays at random from `seed`.

    Its first `hint_count` moves are marked as hinted.
    """
    table, rng = Table(build_daily_header(daily_date, **header_fields)), Random(seed)
    entries = [table.header]
    table.save = entries.extend
    while not table.match.board.champions:
        if table.match.board.turn == 0:
            if len(table.hinted) < hint_count:
                table.note_hint()
            table.play(rng.choice(table.view(0).legal_moves()))
        else:
            Dealer(table).prepare_next_step()()
    return table, entries


def write_daily_record(directory, daily_date, seed=0, is_announced=True, **options):
    """Save a finished match from `play_daily_table` in `directory`, and return its path.

    Unless `is_announced`, the game resumes it at its ending.
    """
    start_time = datetime(daily_date.year, daily_date.month, daily_date.day, 9).astimezone()
    identity = {"id": f"{daily_date:%Y%m%d}{seed:024x}", "started": start_time}
    _, entries = play_daily_table(daily_date, seed, **identity | options)
    path = directory / "matches" / f"{daily_date}-{seed}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(encode([*entries, *[ResultAnnouncedEntry()] * is_announced]), "utf-8")
    if not is_announced:
        (directory / "transcripts").mkdir(exist_ok=True)
        (directory / "transcripts" / f"{path.stem}.txt").touch()
    return path


def export_annotated_html(timeline):
    return render_export_blocking(timeline, "html", lambda progress_line: None)
