"""Browsers' reviews: their limits, their cancellation and their isolation from each other."""

from unittest.mock import patch

import pytest

from game.conversation.review import match_review
from game.online.protocol import (
    AnswerMessage,
    ClientOptions,
    PingMessage,
    ReviewMessage,
    encode_message,
)
from game.online.server.analysis import reviews
from tests.support import records
from tests.support.harness.in_process import ProtocolClient, ReviewClient

RECORD = (records.FORMAT_1_DIRECTORY / "solo.jsonl").read_text("utf-8")


def test_disconnection_cancels_the_job_and_frees_the_review(harness):
    worker, open_ids = harness.server.workers.review_worker, set(reviews._reviews)
    client = ReviewClient(harness, RECORD)
    worker.running_event.clear()
    client.socket.deliver_message(encode_message(AnswerMessage(1, "8")))
    client.socket.disconnect()
    assert client.socket.task.done() and set(reviews._reviews) == open_ids
    worker.running_event.set()
    harness.run_until_idle()
    assert worker.job_names == ["open_review", "close_review"]


def test_second_review_of_a_record_reuses_the_cached_report(harness):
    reviews._get_report_cache.cache_clear()
    with patch.object(match_review, "Scorecard", wraps=match_review.Scorecard) as scorecard_spy:
        first_reply, second_reply = (ReviewClient(harness, RECORD).send_line("8") for _ in range(2))
    assert first_reply == second_reply and scorecard_spy.call_count == 1


def test_resumed_review_keeps_its_notes_and_does_not_repeat_the_summary(harness):
    client = ReviewClient(harness, RECORD)
    for line in ("11", ""):
        client.send_line(line)
    opening, *_, message = client.messages
    resumed_client = ReviewClient(
        harness, RECORD, step_index=message.step_index, has_notes=message.has_notes
    )
    assert opening.lines[0].startswith("Judy won, 2 to your 0. The turning point")
    assert opening.lines[0] not in resumed_client.messages[0].lines
    assert "Coach:" in resumed_client.send_line("")


def test_ping_is_echoed_while_the_worker_is_busy(harness):
    client = ProtocolClient(harness, ReviewMessage(record=RECORD))
    harness.server.workers.review_worker.running_event.clear()
    client.send_line("8")
    client.socket.deliver_message(encode_message(PingMessage()))
    assert [message["type"] for message in client.messages] == ["said", "ping"]


@pytest.mark.parametrize("harness", [{"max_reviews": 2}], indirect=True)
def test_review_over_the_limit_is_rejected_until_another_ends(harness):
    first_client, _, third_client = (ReviewClient(harness, RECORD) for _ in range(3))
    assert third_client.messages[-1].cause == "server-full"
    first_client.send_line("0")
    assert ReviewClient(harness, RECORD).messages[-1].topic == "review"


def test_reviews_in_one_worker_have_separate_languages(harness):
    french_client = ReviewClient(harness, RECORD, options=ClientOptions(language="fr"))
    english_client = ReviewClient(harness, RECORD)
    assert french_client.send_line("0") == "La relecture est terminée."
    assert english_client.send_line("0") == "The review is over."


def test_review_resumes_from_a_step_index_and_stores_no_table(harness):
    original_client = ReviewClient(harness, RECORD)
    replies = [original_client.send_line("") for _ in range(3)]
    resumed_client = ReviewClient(
        harness, RECORD, step_index=original_client.messages[-2].step_index
    )
    assert resumed_client.send_line("") == replies[-1]
    assert resumed_client.send_line("0") == "The review is over."
    assert not harness.server.database.codes


@pytest.mark.parametrize(
    ("record", "expected_cause"),
    [
        ("", "bad-file"),
        (RECORD.replace('"seat": 1', '"seat": 2'), "bad-line"),
        (" " * 70_000, "message-too-large"),
    ],
    ids=["empty", "illegal", "huge"],
)
def test_invalid_or_oversized_record_is_rejected_with_its_cause(harness, record, expected_cause):
    assert [message.cause for message in ReviewClient(harness, record).messages] == [expected_cause]
