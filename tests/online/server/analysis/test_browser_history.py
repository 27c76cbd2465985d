"""Drills, progress, exports and uploads for the games that a browser holds."""

from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from game.conversation.coaching import drills as drill_dialogs
from game.conversation.coaching.progress import report_progress
from game.conversation.review import background_task
from game.conversation.review.match_review import open_timeline
from game.language.catalogue import CATALOGUES, format_message
from game.menus.saved.history import LocalHistory
from game.online.protocol import (
    MAX_RECORD_LENGTH,
    ClientOptions,
    ExportMessage,
    HistoryMessage,
    PastGame,
    ReviewMessage,
    UploadMessage,
    encode_message,
)
from game.online.server.analysis import browser_history, remote_dialog
from game.rules.editions import CLASSIC
from game.rules.table import encode
from game.storage.data_directory import DataDirectory
from tests.support import positions, records
from tests.support.drivers import create_conversation
from tests.support.harness.in_process import ProtocolClient
from tests.support.records import export_annotated_html

RECORD = (records.FORMAT_1_DIRECTORY / "solo.jsonl").read_text("utf-8")
RECORDS = [RECORD, records.SHARED_WIN_RECORD, records.build_one_round_record(online=True, seat=1)]
GAMES = tuple(PastGame(str(index), record) for index, record in enumerate(RECORDS))


def open_history(harness, activity, games=GAMES, **fields):
    hello = HistoryMessage(activity=activity, current_time=datetime.now(UTC), games=games, **fields)
    return ProtocolClient(harness, hello)


@pytest.fixture(autouse=True)
def disable_progress_reports(monkeypatch):
    monkeypatch.setattr(background_task, "FOREGROUND_TIMEOUT_SECONDS", 600)


@pytest.fixture
def slow_tasks(harness, monkeypatch):
    """Make each task take one job for each step, and report its progress at once."""
    monkeypatch.setattr(background_task, "FOREGROUND_TIMEOUT_SECONDS", 0)
    monkeypatch.setattr(remote_dialog, "SLICE_SECONDS", 0)


@pytest.mark.parametrize("language", CATALOGUES)
def test_progress_has_the_same_lines_as_in_a_terminal(harness, language):
    directory = DataDirectory(pytest.fail).matches_directory
    directory.mkdir(parents=True)
    for index, record in enumerate(RECORDS):
        path = directory / f"2026-03-0{9 - index}-120000.jsonl"
        path.write_text(records.add_match_id(record, index), "utf-8")
    conversation = create_conversation(
        lambda services: report_progress(LocalHistory(services), True), language=language
    )
    lines = open_history(harness, "progress", options=ClientOptions(language=language)).lines
    first_batch, second_batch = conversation.start(), conversation.send_line("")
    assert [*first_batch.line_texts[:-1], *second_batch.line_texts] == lines
    assert not harness.server.database.codes


def test_cached_summaries_give_the_same_report_without_a_replay(harness):
    first_client = open_history(harness, "progress")
    summaries = first_client.last_message["summaries"]
    games = tuple(PastGame(game.id, summary=summaries[game.id]) for game in GAMES)
    with patch.object(browser_history, "read_record", side_effect=AssertionError):
        second_client = open_history(harness, "progress", games)
    assert second_client.lines == first_client.lines
    assert "summaries" not in second_client.last_message


def test_damaged_record_is_skipped_and_a_damaged_summary_is_deleted(harness):
    games = (GAMES[0], PastGame("torn", "{"), PastGame("stale", summary={"version": 1}))
    client = open_history(harness, "progress", games, drills="damaged")
    assert format_message("results-skipped", count=2) in client.lines
    assert client.last_message["summaries"]["stale"] is None


def test_match_against_bots_is_not_online_and_an_undone_match_does_not_count(harness):
    solo_record = records.build_one_round_record(online=True, people=1, level="easy")
    undone_record = "".join(RECORD.splitlines(keepends=True)[:-3])
    games = (PastGame("solo", solo_record), PastGame("undone", undone_record))
    lines = open_history(harness, "progress", games).lines
    assert lines[0].startswith("Your play has no score yet") and len(lines) == 3
    assert "easy" in lines[-1].lower()


def test_missed_drill_is_returned_for_storage_and_comes_back_when_due(harness):
    client = open_history(harness, "drills")
    first_turn = client.last_message
    assert first_turn["lines"][0] == "Drill 1 of 5, from a game of yours."
    assert first_turn["trial"] and first_turn["cards"] and "drills" not in first_turn
    client.send_line("hint")
    drills = client.last_message["drills"]
    assert client.last_message["stop"] != first_turn["stop"] and len(drills["missed"]) == 1
    assert open_history(harness, "drills", drills=drills).lines[1:] != first_turn["lines"][1:]
    later_turn = open_history(harness, "drills", drills=drills | {"count": 20}).last_message
    assert later_turn["lines"] == [
        "Drill 1 of 5, which you missed before.",
        *first_turn["lines"][1:],
    ]


def test_browser_with_no_games_is_offered_drills_of_its_edition(harness):
    client = open_history(harness, "progress", (), edition="2019")
    assert client.lines == ["There are no saved games."]
    assert client.send_line("1")[0] == "Drill 1 of 5."
    assert len(client.last_message["panels"]["board"]["ranks"]) == 10
    client.send_line("back")
    assert client.last_message["cause"] == "review-over"


def test_slow_task_reports_progress_and_a_late_stop_answers_nothing(harness, slow_tasks):
    client = open_history(harness, "progress")
    wait_message, report_message = client.messages
    assert (wait_message["lines"], wait_message["question"]) == (
        ["Reading your games: 2 of 3."],
        "Please wait:",
    )
    client.send_line("0", wait_message["number"])
    assert client.last_message["answered"] and client.last_message["asks"] == report_message["asks"]


@pytest.mark.parametrize("job_count", [1, 6], ids=["reading", "scoring"])
def test_stop_ends_a_slow_task_and_returns_the_finished_summaries(harness, slow_tasks, job_count):
    worker = harness.server.workers.review_worker
    run_job = worker._run_job

    def pause_after_jobs(job):
        if len(worker.job_names) + 1 == job_count:
            worker.running_event.clear()
        return run_job(job)

    with patch.object(worker, "_run_job", pause_after_jobs):
        games = tuple(PastGame(str(index), RECORD) for index in range(6))
        client = open_history(harness, "progress", games)
    client.send_line("0")
    worker.running_event.set()
    harness.run_until_idle()
    assert client.last_message["lines"] == ["Stopped. Next time it goes on from here."]
    assert any(message.get("summaries") for message in client.messages)


def test_export_is_the_terminals_document_and_reports_progress(harness, slow_tasks):
    *_, table = positions.generate_random_steps(1, 3, (CLASSIC, 2))
    record = encode(table.for_practice(0, len(table.news))[1])
    (record_path := harness.directory / "match.jsonl").write_text(record, "utf-8")
    client = ProtocolClient(harness, ExportMessage(record=record))
    assert client.last_message["html"] == export_annotated_html(open_timeline(record_path))
    assert client.messages[0]["asks"] == "ask-working" and "html" not in client.messages[0]


def upload_frames(harness, frames, byte_count=None):
    client = ProtocolClient(harness, UploadMessage(byte_count=byte_count or sum(map(len, frames))))
    for frame in frames:
        client.socket.deliver_message(frame)
    return client


def upload_review(harness, record):
    payload = encode_message(ReviewMessage(record=record)).encode()
    frames = [payload[start : start + 65_536] for start in range(0, len(payload), 65_536)]
    return upload_frames(harness, frames)


def test_uploaded_record_is_reviewed_up_to_the_max_length(harness):
    client = upload_review(harness, RECORD.ljust(MAX_RECORD_LENGTH))
    assert [message["type"] for message in client.messages] == ["ping"] * 8 + ["said"]
    client = upload_review(harness, RECORD.ljust(MAX_RECORD_LENGTH + 1))
    assert "over 500,000 characters" in client.last_message["reason"]


@pytest.mark.parametrize(
    ("frames", "byte_count", "expected_cause"),
    [
        ([], 2**22 + 1, "message-too-large"),
        ([b"{}"], 1, "message-too-large"),
        ([b"{"], 2, "message-malformed"),
        ([b'{"type": "open"}'], None, "message-malformed"),
    ],
    ids=["declared", "excess", "short", "seat"],
)
def test_invalid_upload_is_rejected_with_its_cause(harness, frames, byte_count, expected_cause):
    assert upload_frames(harness, frames, byte_count).last_message["cause"] == expected_cause


@pytest.mark.parametrize("harness", [{"max_total_upload_bytes": 100}], indirect=True)
def test_upload_over_the_total_limit_is_rejected_until_another_ends(harness):
    first_client = upload_frames(harness, [], 60)
    assert upload_frames(harness, [], 60).last_message["cause"] == "server-full"
    first_client.socket.disconnect()
    assert upload_frames(harness, [], 60).messages == []


def test_forged_report_costs_a_limited_number_of_evaluations(harness):
    summary = open_history(harness, "progress", GAMES[:1]).last_message["summaries"]["0"]
    summary["report"]["mistakes"] = summary["report"]["mistakes"][:1] * 500
    with patch.object(
        drill_dialogs, "_has_unambiguous_answer", return_value=False
    ) as evaluation_spy:
        client = open_history(harness, "drills", (PastGame("0", RECORD, summary),))
    assert client.lines[0] == "Drill 1 of 5."
    assert evaluation_spy.call_count == browser_history.MAX_DRILLED_MISTAKES
