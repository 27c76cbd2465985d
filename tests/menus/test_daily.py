"""The `daily` command: its dates, its first attempt, and the marks in its result line."""

import shutil
from datetime import date, datetime, timedelta
from random import Random
from unittest.mock import Mock

import pytest

from game.language.catalogue import Refusal, get_catalogue
from game.menus.daily.dates import parse_date
from game.rules.board import Board
from game.stats.daily import count_streak_days
from game.storage.reading import read_record
from game.terminal.audio.grammar import build_grammar_spec
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    run_cli,
)
from tests.support.records import FORMAT_1_DIRECTORY, write_daily_record

TODAY = date(2027, 1, 10)
REPLAY_MARK = "This was practice, not a first attempt."


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Mock(return_value=datetime(2027, 1, 10, 23, 59))
    monkeypatch.setattr("game.storage.data_directory.get_current_time", clock)
    return clock


@pytest.fixture(autouse=True)
def copy_text(monkeypatch):
    monkeypatch.setattr("pyperclip.copy", copy_text := Mock())
    return copy_text


@pytest.fixture(autouse=True)
def disable_coach(monkeypatch):
    """Skip the coach's own match and its evaluations, which the goldens cover and are slow."""
    board = Board((3, 0, 0, 0), 3)
    monkeypatch.setattr("game.coach.duplicate.play_daily_match", lambda daily_date: board)
    monkeypatch.setattr("game.coach.scoring.iterate_decisions", lambda *arguments: iter(()))


class Window:
    """One run of the game at the main menu, which then receives `lines`."""

    def __init__(self, *lines):
        self.conversation, self._rng = create_conversation(confirm=False), Random(1)
        self.reply, self.output = self.conversation.start(), ""
        self.send_lines(*lines)

    def send_lines(self, *lines):
        for line in lines:
            self.reply = self.conversation.send_line(line)
            self.output += f"{self.reply}\n"
        return self

    def play_until(self, question_id):
        while True:
            self.send_lines(choose_answer_from_reply(self.reply, self._rng))
            if self.reply.question_id == question_id:
                return self

    def finish_and_copy(self):
        """Play to the end, and return the result line."""
        return self.play_until("ask-again").send_lines("copy").reply.line_texts[-1]

    def list_spoken_phrases(self):
        context = self.conversation.context
        return set(build_grammar_spec(context.commands, context.table_context).patterns[0][0])

    def close(self):
        self.conversation.close()


def list_records(data_directory):
    return list(data_directory.glob("matches/*.jsonl"))


def test_match_that_is_resumed_after_midnight_keeps_date_and_is_unmarked(
    data_directory, clock, copy_text
):
    Window("daily").play_until("ask-card").close()
    clock.return_value += timedelta(minutes=2)
    window = Window("3")
    line = window.finish_and_copy()
    assert line.startswith("Love Letter daily, 10 January 2027: I ") and line.endswith(" rounds.")
    assert "using" not in line and "\n" not in line
    copy_text.assert_called_once_with(line)
    assert "1 day played. Your streak is 1 day." in window.send_lines("0", "progress").output
    (path,) = list_records(data_directory)
    assert read_record(path).table.header.daily == TODAY


def test_replay_is_marked_and_leaves_first_result(data_directory):
    write_daily_record(data_directory, TODAY)
    first_line = Window("copy").reply.line_texts[-1]
    window = Window("daily", "1")
    assert window.finish_and_copy().endswith(REPLAY_MARK)
    assert REPLAY_MARK not in first_line
    assert window.send_lines("0", "copy").reply.line_texts[-1] == first_line
    assert "1 day played" in window.send_lines("progress").output


def test_copy_passes_over_unfinished_earlier_day(data_directory):
    write_daily_record(data_directory, TODAY)
    assert "daily, 10 January 2027" in Window("daily yesterday", "menu", "copy").output


def test_hint_and_undo_are_marked_after_leaving():
    Window("daily", "hint").play_until("ask-card").send_lines("undo", "yes").close()
    window = Window("daily")
    assert (line := window.finish_and_copy()).endswith(", using 1 hint and 1 undo.")
    assert window.send_lines("0", "copy").reply.line_texts[-1] == line


def delete_record(data_directory, path, outside_directory):
    path.unlink()


def restore_earlier_copy(data_directory, path, outside_directory):
    earlier_data = path.read_bytes()
    Window("daily").play_until("ask-card").close()
    path.write_bytes(earlier_data)


def practise_from_review(data_directory, path, outside_directory):
    run_cli(["review", str(path)], ["9"])


def review_other_record(data_directory, path, outside_directory):
    _, output = run_cli(["review", str(write_daily_record(outside_directory, TODAY))])
    assert "yours can now be only practice" in output


def export_other_record(data_directory, path, outside_directory):
    run_cli(["review", str(write_daily_record(outside_directory, TODAY)), "--export", "text"])


def open_and_delete_other_record(data_directory, path, outside_directory):
    other_path = write_daily_record(data_directory, TODAY)
    Window("5", "2").close()
    other_path.unlink()


@pytest.mark.parametrize(
    "see_cards",
    [
        delete_record,
        restore_earlier_copy,
        practise_from_review,
        review_other_record,
        export_other_record,
        open_and_delete_other_record,
    ],
)
def test_seeing_cards_during_first_attempt_marks_line(see_cards, data_directory, tmp_path):
    Window("daily").play_until("ask-card").close()
    see_cards(data_directory, *list_records(data_directory), tmp_path)
    assert Window("daily 2027-01-10").finish_and_copy().endswith(REPLAY_MARK)


def test_export_before_first_attempt_makes_it_practice(data_directory, tmp_path):
    export_other_record(data_directory, None, tmp_path)
    assert "as practice" in Window("daily").output


def test_review_and_copy_of_own_record_leave_first_attempt(data_directory, tmp_path):
    Window("daily").play_until("ask-card").close()
    (path,) = list_records(data_directory)
    shutil.copy(path, path.with_stem("copy of the record"))
    assert "practice" not in run_cli(["review", str(path), "--export", "text"])[1]
    assert "be only practice" not in run_cli(["review", str(shutil.copy(path, tmp_path))])[1]
    assert "once the daily match has ended" in Window("copy").output
    assert "only a first attempt counts" in Window("daily").output


def test_other_window_that_shows_cards_marks_line_in_open_match(data_directory, tmp_path):
    window = Window("daily")
    export_other_record(data_directory, None, tmp_path)
    assert window.finish_and_copy().endswith(REPLAY_MARK)
    rematch_text = str(window.send_lines("1").reply)
    assert (
        "Round 1" in rematch_text and "Daily" not in rematch_text and "First to 4" in rematch_text
    )


def test_ending_of_second_attempt_from_another_computer_marks_line(data_directory):
    Window("daily").close()
    write_daily_record(data_directory, TODAY, is_announced=False)
    assert REPLAY_MARK in Window("daily", "", "copy").output


def test_window_that_loses_race_for_first_attempt_deals_nothing(data_directory, monkeypatch):
    Window("daily").close()
    monkeypatch.setattr("game.menus.daily.dialog.MatchIndex.daily_names", {})
    monkeypatch.setattr("game.menus.daily.dialog.MatchIndex.has_daily_attempt", lambda *_: False)
    assert "Round 1" not in Window("daily").output
    assert len(list_records(data_directory)) == 1


def test_stored_sample_resumes_with_its_marks(data_directory):
    shutil.copytree(FORMAT_1_DIRECTORY.with_name("format-1-daily"), data_directory)
    assert Window("daily").finish_and_copy().endswith(", using 1 hint and 1 undo.")


def test_grammar_has_daily_at_menu_and_copy_in_match():
    window = Window()
    assert {"daily", "copy"} <= window.list_spoken_phrases()
    assert "copy" in window.send_lines("daily").list_spoken_phrases()


def test_slow_index_reports_progress(data_directory, monkeypatch):
    for seed in range(2):
        write_daily_record(data_directory, TODAY - timedelta(1), seed)
    monkeypatch.setattr("game.conversation.review.background_task.FOREGROUND_TIMEOUT_SECONDS", 0)
    assert run_cli(["daily"])[1].startswith("Reading your games: 1 of 2.")


def test_later_date_is_refused_unless_begun_before_travel(data_directory, clock):
    assert run_cli(["daily", "--date", "2027-01-11"]) == (
        1,
        "The daily match of 11 January 2027 is not out yet. Today is 10 January 2027.\n",
    )
    assert not data_directory.exists()
    Window("daily").close()
    clock.return_value -= timedelta(days=1)
    assert "Resuming round 1" in run_cli(["daily", "--date", "10", "January"])[1]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "2026-12-31; 2026/12/31; 20261231; 31/12/2026; 12/31/26; 31.12.; 12-31; 31 Dec"),
        ("en", "December 31st, 2026; the 31st of december; Thursday 31 December; 10 days ago"),
        ("es", "31 de diciembre de 2026; 31/12; hace 10 días"),
        ("fr", "le 31 décembre 2026; 31/12/26; il y a 10 jours"),
    ],
)
def test_parse_date_accepts_common_forms(language, texts):
    with get_catalogue(language).activate():
        dates = {text: parse_date(text, TODAY) for text in texts.split("; ")}
    assert dates == dict.fromkeys(dates, date(2026, 12, 31))


@pytest.mark.parametrize(
    ("language", "text", "expected_date"),
    [
        ("en", "yesterday", date(2027, 1, 9)),
        ("en", "2027-1-9", date(2027, 1, 9)),
        ("en", "1/9/2027", date(2027, 1, 9)),
        ("en", "9/1/2027", date(2027, 1, 9)),
        ("en", "friday", date(2027, 1, 8)),
        ("en", "11 January", date(2027, 1, 11)),
        ("en", "5 July", date(2026, 7, 5)),
        ("fr", "demain", date(2027, 1, 11)),
        ("fr", "1er janvier", date(2027, 1, 1)),
        ("es", "1/2/2026", date(2026, 2, 1)),
    ],
)
def test_parse_date_resolves_relative_and_ambiguous_forms(language, text, expected_date):
    with get_catalogue(language).activate():
        assert parse_date(text, TODAY) == expected_date


@pytest.mark.parametrize(
    "text",
    ["1/2/2026", "2026-02-30", "0000-01-01", "January", "last week", "9 January won", "7", "?"],
)
def test_parse_date_refuses_text_without_one_date(text):
    with pytest.raises(Refusal):
        parse_date(text, TODAY)


@pytest.mark.parametrize(
    ("start_times", "now", "expected_length"),
    [
        ("08T09+00 09T23+00 10T00+00", "10T12+00", 3),
        ("08T09+00 09T09+00", "10T23+00", 2),
        ("08T09+00 09T09+00", "11T00+00", 0),
        ("07T09+00 09T09+00", "10T00+00", 1),
        ("07T09+00 09T09+01", "10T00+01", 1),  # Daylight saving time is not travel.
        ("09T09-08 10T09-08", "12T08+11", 2),  # The date line skips the 11th.
        ("09T09-08 10T09-08 12T21+11", "12T22+11", 3),
        ("09T09-08 12T21+11", "12T22+11", 1),
        ("10T09+11 11T09+11", "10T15-08", 2),  # The 10th comes again.
        ("08T09+11 10T09-08", "10T15-08", 1),
    ],
)
def test_streak_survives_midnight_and_travel(start_times, now, expected_length):
    times = [datetime.fromisoformat(f"2027-01-{text}") for text in start_times.split()]
    played_days = {time.date(): time for time in times}
    now = datetime.fromisoformat(f"2027-01-{now}")
    assert count_streak_days(played_days, now) == expected_length
