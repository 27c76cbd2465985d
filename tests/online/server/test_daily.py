"""A daily match at a solo table, as the page requests it."""

from datetime import date, datetime
from pathlib import Path

import pytest

from game.bots.dealer import Dealer
from game.online.protocol import DailyRequest
from game.rules.daily import generate_deck
from game.storage.reading import read_record
from tests.support.harness.in_process import InProcessServer

LOCAL_TIME = datetime.fromisoformat("2026-03-02T00:30+13:00")  # In UTC it is still 1 March.
REPLAY_MARK = "This was practice, not a first attempt."


@pytest.fixture
def harness(tmp_path):
    with InProcessServer(tmp_path, Dealer) as harness:
        yield harness


def open_daily_table(harness, is_replay=False, **fields):
    request = DailyRequest(LOCAL_TIME, is_replay)
    return harness.open_table(is_solo=True, is_browser=True, daily=request, **fields)


def play_to_end(client):
    """Give each question its first choice, until the match has a winner."""
    while not client.last_message["room"]["ending"]:
        choices = client.last_message.get("choices")
        client.send_line(str(choices[0]["number"]) if choices else "")
    return client.last_message["room"]["daily"]


def test_request_overrides_options_and_uses_client_date(harness):
    client = open_daily_table(harness, seat_count=2, edition="2019", level="easy")
    panel = play_to_end(client)
    record = next(message["record"] for message in client.messages if message.get("record"))
    table = read_record(Path("a.jsonl"), record.encode()).table
    assert (table.header.daily, table.header.started.isoformat()) == (
        date(2026, 3, 2),
        LOCAL_TIME.isoformat(),
    )
    assert table.rounds[2].deck == generate_deck(date(2026, 3, 2), 3)
    assert "My play scored" in panel["line"]["en"] and REPLAY_MARK not in panel["line"]["en"]
    assert panel["revealed_line"]["en"].endswith(f"rounds. {REPLAY_MARK}")
    coach_line, _, lesson_line = ending_lines = client.lines[-3:]
    assert coach_line == "On the same decks, the coach won in 5 rounds." and "lesson" in lesson_line
    harness.restart()
    client = client.reconnect(is_browser=True)
    assert client.lines[-3:] == ending_lines
    assert client.last_message["choices"][0]["text"] == "Play an ordinary match."
    client.send_line("1")
    assert client.last_message["panels"]["board"]["tokens_to_win"] == 4
    assert (client.last_message["heard"]["match"], client.last_message["room"]["daily"]) == (
        2,
        None,
    )


def test_replay_marks_hint_and_undo_and_play_does_not_wait_for_coach(harness):
    worker = harness.server.workers.scoring_worker
    worker.running_event.clear()
    client = open_daily_table(harness, is_replay=True)
    assert "as practice" in client.lines[0]
    for line in ("hint", "king oscar", "undo"):
        client.send_line(line)
    while len(harness.room.matches[-1].table.rounds) < 3:
        choices = client.last_message.get("choices")
        client.send_line(str(choices[0]["number"]) if choices else "")
    assert not harness.room.matches[-1].scores.coach_board
    worker.running_event.set()
    assert play_to_end(client)["line"]["en"].endswith(f"using 1 hint and 1 undo. {REPLAY_MARK}")
