"""A table's tally, across restarts, renames, seat transfers and abandoned matches."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from game.coach.scoring import evaluate_match
from game.coach.trends import compute_average_score
from game.online.protocol import LeaveMessage, ReturnMessage, encode_message
from game.online.server import tally
from game.online.server.tally import Tally, TallyEntry, Totals
from tests.online.drivers import NO_PAUSE_OPTIONS, finish_protocol_match, list_choice_numbers
from tests.support.harness.in_process import InProcessServer, ProtocolClient
from tests.support.records import FORMAT_1_DIRECTORY


def request_tally(client):
    """Return the match count, the wins by name and the scores by name that `client` is told."""
    line = next(line for line in client.send_line("results") if re.match("Wins|There is no", line))
    match_count = int(match[1]) if (match := re.match(r"Wins after (\d+)", line)) else 0
    wins, scores = (
        {name: int(count) for name, count in re.findall(r" ([a-zA-Z ]+) (\d+)[,.]", text)}
        for text in line.partition(":")[2].partition("Play scores:")[::2]
    )
    return match_count, wins, scores


def play_match(harness, host, *guests):
    """Play the next match to its end, and return its table."""
    host.send_line("1", options=NO_PAUSE_OPTIONS)
    finish_protocol_match(host, *guests)
    return harness.room.matches[-1].table


def get_winner_names(table):
    return [table.header.players[seat] for seat in table.match.board.champions]


def leave_table(client):
    client.socket.deliver_message(encode_message(LeaveMessage()))


@pytest.fixture
def friends(harness):
    """Sam and Kim, in the lobby of a table of two that plays to one token."""
    return harness.open_table("Sam", seat_count=2, tokens_to_win=1), harness.join_table("Kim")


def test_tally_agrees_with_the_records_after_a_rename_and_a_restart(harness):
    sam, kim = harness.open_table("Sam", seat_count=3, tokens_to_win=2), harness.join_table("Kim")
    tables = []
    for tokens in (2, 3, 1, 2):  # The room retains only two matches.
        sam.send_line(f"set tokens {tokens}")
        tables.append(play_match(harness, sam, kim))
    kim.send_line("name Kimberly")
    harness.restart()
    names = ["Sam", "Kimberly", "the bots"]
    win_counts = Counter(names[seat] for table in tables for seat in table.match.board.champions)
    expected_scores = {}
    for seat, name in enumerate(names[:2]):
        reports = (evaluate_match(table, seat) for table in tables)
        expected_scores[name] = compute_average_score(
            [report for report in reports if report.score is not None]
        )
    match_count, wins, scores = request_tally(harness.join_table("Tom", is_watching=True))
    assert (match_count, Counter(wins), scores) == (4, win_counts, expected_scores)


def test_tally_does_not_tell_a_result_that_the_member_has_yet_to_hear(harness):
    sam = harness.open_table("Sam", seat_count=4, tokens_to_win=1, is_browser=True)
    kim = harness.join_table("Kim")
    sam.send_line("1")
    while harness.room.active_match:
        client = sam if harness.room.awaited_member.name == "Sam" else kim
        client.send_line(str(next(filter(None, list_choice_numbers(client)), "")))
    assert sam.last_message["about"] != "lobby"
    assert request_tally(sam)[0] == 0 and sam.last_message["room"]["tally"] is None
    assert "once a match has ended" in sam.send_line("who wants a rematch")[0]
    finish_protocol_match(sam)
    assert request_tally(sam)[0] == 1 and sam.last_message["room"]["tally"]["rows"]


def test_abandoned_match_is_not_counted(harness, friends):
    sam, kim = friends
    leave_table(kim)
    sam.send_line("set tokens 5")
    tom = harness.join_table("Tom", is_watching=True)
    sam.send_line("1")
    tom.send_line("sit")
    leave_table(sam)
    finish_protocol_match(tom)
    assert any("ends here" in line for line in tom.lines)
    assert request_tally(tom)[0] == 0
    tom.send_line("set tokens 1")
    for _ in range(2):
        play_match(harness, tom)
    assert request_tally(tom)[0] == 2


def test_practice_after_an_undo_is_not_counted(harness):
    sam = harness.open_table("Sam", seat_count=2, tokens_to_win=1, is_solo=True)
    finish_protocol_match(sam)
    expected_tally = request_tally(sam)
    sam.send_line("undo")
    sam.send_line("yes")
    finish_protocol_match(sam)
    assert harness.room.matches[-1].table.is_practice
    assert request_tally(sam) == expected_tally and expected_tally[0] == 1
    assert sum(line.startswith("Wins") for line in sam.lines) == 2  # Only on request.


@pytest.mark.parametrize(
    ("successor_name", "expected_name"), [("Kim", "Kim"), ("", "Kim"), ("Tom", "the earlier Kim")]
)
def test_wins_stay_with_the_person_when_a_seat_changes_hands(
    harness, friends, successor_name, expected_name
):
    sam, kim = friends
    assert get_winner_names(play_match(harness, sam, kim)) == ["Kim"]
    kim.socket.disconnect()
    harness.join_table(successor_name, is_watching=True).send_line("sit kim")
    sam.send_line("agree")
    assert harness.room.roster.seated_members[1].id == 3
    assert request_tally(sam)[1] == {expected_name: 1, "you": 0}


def test_seat_taken_over_in_a_match_splits_the_score_by_rounds(harness, friends):
    sam, kim = friends
    sam.send_line("set tokens 9")
    sam.send_line("1")
    table = harness.room.active_match.table
    while len(table.rounds) < 5:
        client = sam if harness.room.awaited_member.name == "Sam" else kim
        choice = next(filter(None, list_choice_numbers(client)), "")
        client.send_line(str(choice), options=NO_PAUSE_OPTIONS)
    kim.socket.disconnect()
    tom = harness.join_table("Tom", is_watching=True)
    tom.send_line("sit kim")
    sam.send_line("agree")
    finish_protocol_match(sam, tom)
    standings = harness.room.roster.tally.compute_standings(harness.room.matches)
    totals = {entry.member_id: totals for entry, totals in standings.totals_by_entry.items()}
    assert totals[2].score == evaluate_match(table, 1, range(1, 6)).score
    assert totals[3].score == evaluate_match(table, 1, range(6, len(table.rounds) + 1)).score
    assert (totals[2].win_count, totals[3].win_count) == (0, get_winner_names(table) == ["Kim"])


def test_player_who_leaves_and_joins_again_keeps_their_wins(harness, friends):
    sam, kim = friends
    play_match(harness, sam, kim)
    leave_table(kim)
    assert request_tally(sam)[1] == {"Kim": 1, "you": 0}
    assert request_tally(harness.join_table("kim"))[1] == {"you": 1, "Sam": 0}


def test_win_of_a_vacated_seat_goes_to_the_bots(harness, friends):
    sam, kim = friends
    sam.send_line("set tokens 3")
    sam.send_line("1")
    leave_table(kim)
    finish_protocol_match(sam)
    assert get_winner_names(harness.room.matches[-1].table) == ["Kim"]
    assert request_tally(sam)[1] == {"the bots": 1, "you": 0}


def test_only_the_former_players_with_most_wins_are_stored(harness, friends, monkeypatch):
    monkeypatch.setattr(tally, "MAX_FORMER_PLAYERS", 1)
    play_match(harness, *friends)
    entries = [TallyEntry(id, "Kim", Totals(5, wins)) for id, wins in enumerate([0, 3, 1], 1)]
    table_tally = Tally(entries)
    table_tally.archive_match(harness.room.matches[0], {1: "Sam"})
    assert [entry.member_id for entry in table_tally.entries] == [1, 2]


def test_match_in_a_format_1_database_is_counted_when_it_ends(tmp_path):
    with closing(sqlite3.connect(tmp_path / "server.db")) as database:
        database.executescript((FORMAT_1_DIRECTORY / "server.sql").read_text())
    seat_fields = json.loads((FORMAT_1_DIRECTORY / "seat.json").read_text())
    with InProcessServer(tmp_path) as harness:
        hello = ReturnMessage(code=seat_fields["code"], token=seat_fields["token"])
        kim = ProtocolClient(harness, hello)
        assert request_tally(kim)[0] == 0
        kim.send_line("stand in sam")
        finish_protocol_match(kim)
        assert request_tally(kim)[0] == 1


@pytest.mark.parametrize(
    ("fields", "expected_counts"),
    [
        ({"is_solo": True}, [1, 2, 3, 3]),
        ({"is_solo": True, "finished_match_count": 2}, [1, 1, 1, 1]),
        ({}, [0, 0, 0, 0]),
    ],
)
def test_bots_scores_are_told_only_in_the_first_solo_matches(harness, fields, expected_counts):
    sam, counts = harness.open_table("Sam", seat_count=2, tokens_to_win=2, **fields), []
    for _ in expected_counts:
        if sam.last_message.get("about") == "lobby":
            sam.send_line("1")
        finish_protocol_match(sam)
        counts.append(sum("bots score" in line for line in sam.lines))
    assert counts == expected_counts
    assert sum(line.startswith("Your play scores") for line in sam.lines) == len(counts)
