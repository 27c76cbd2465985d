"""A member's dialog during and after a match: its output, its record and its score."""

from random import Random

from game.coach.scoring import evaluate_match
from game.narration.timeline import MatchTimeline
from game.online.protocol import ClientOptions
from game.storage.reading import read_record
from tests.online.drivers import (
    answer_protocol_question,
    finish_protocol_match,
    finish_terminal_match,
    read_received_record,
    start_terminal_match,
)
from tests.support import positions
from tests.support.harness.in_process import InProcessServer

FAST_PLAY_OPTIONS = ClientOptions(brief=True, terse=True, pauses=False, confirm=False)


def test_awaited_flag_is_set_only_for_the_seat_to_move(harness):
    sam, kim = harness.open_table(seat_count=2), harness.join_table("Kim")
    sam.send_line("1")
    assert [client.last_message.get("awaited", False) for client in (sam, kim)] == [True, False]


def test_move_played_during_paged_help_is_delivered_afterwards(harness):
    sam, kim = harness.open_table(seat_count=2), harness.join_table("Kim")
    sam.send_line("1")
    kim.send_line("help")
    while answer_protocol_question(sam, Random(2)):
        pass
    while kim.last_message["asks"] == "continue-reading":
        kim.send_line("")
    assert any(line.startswith("Sam plays") for line in kim.lines)


def test_browser_output_is_never_paged(harness):
    sam = harness.open_table(seat_count=6, edition="2019", is_browser=True, is_solo=True)
    finish_protocol_match(sam, query="rules")
    assert "continue-reading" not in [message.get("asks") for message in sam.messages]


def test_terse_chancellor_line_has_its_full_text_in_the_metadata(tmp_path):
    deck = positions.deal_2019_table("Chancellor Guard Guard", "King Spy Baron").rounds[0].deck
    with InProcessServer(tmp_path, positions.create_scripted_dealer([deck])) as harness:
        sam = harness.open_table(
            seat_count=3, edition="2019", is_browser=True, options=FAST_PLAY_OPTIONS
        )
        harness.join_table("Kim")
        for line in ("1", "6", "7 3"):
            sam.send_line(line, options=FAST_PLAY_OPTIONS)
    (message,) = (message for message in sam.messages if message.get("lines", [])[:1] == ["Kept."])
    assert message["meanings"][0]["in_full"] == "Kept King. Under: Baron, Spy."


def test_stand_in_moves_are_marked_and_are_not_scored(harness):
    sam, kim = start_terminal_match(harness, tokens=3)
    kim.connection.disconnect()
    sam.send_line("stand in kim")
    finish_terminal_match([sam])
    kim.connection.connect()
    finish_terminal_match([kim])
    table = read_record(next(kim.data_directory.glob("matches/*"))).table
    play_count = sum(play.seat == 1 for play in positions.get_plays(table))
    timeline = MatchTimeline(table, 1)
    steps = (step for round in timeline.round_numbers for step in timeline.get_steps(round))
    review_lines = [line for step in steps for line in step.lines]
    marker = "A bot makes this move for you."
    assert kim.output.count(marker) == review_lines.count(marker) == play_count > 0
    assert evaluate_match(table, 1).decision_count == 0 < evaluate_match(table, 0).decision_count


def test_hints_affect_only_the_record_and_score_of_the_requesting_player(harness):
    sam, guest = harness.open_table(seat_count=2, tokens_to_win=4), harness.join_table()
    sam.send_line("1")
    finish_protocol_match(sam, guest, query="hint")
    sam_table, guest_table = read_received_record(sam), read_received_record(guest)
    assert evaluate_match(sam_table, 0).decision_count == 0 and guest_table.hinted == set()
    guest_score = evaluate_match(guest_table, 1).score
    assert any(f"scores {guest_score} out of 100" in line for line in guest.lines)
    assert not any("Your play" in line for line in sam.lines)


def test_new_match_interrupts_a_guests_review_of_mistakes(harness):
    sam = harness.open_table(seat_count=2, tokens_to_win=4)
    guest = harness.join_table(is_browser=True)
    sam.send_line("1")
    finish_protocol_match(sam, guest)
    guest.send_line("2")
    assert guest.last_message["trial"] and guest.last_message["panels"]["board"]["held"][1:]
    sam.send_line("1")
    assert (guest.last_message["heard"]["match"], guest.last_message.get("trial")) == (2, None)
