"""Roles, and a watcher's request for an absent player's seat."""

import json
from random import Random

import pytest

from tests.online.drivers import (
    answer_protocol_question,
    finish_terminal_match,
    start_terminal_match,
)


def test_queued_player_has_no_permission_over_the_active_match(harness):
    hana, kim = harness.open_table("Hana"), harness.join_table("Kim")
    hana.send_line("1")
    queued_client = harness.join_table("Max", is_watching=True)
    queued_client.send_line("sit")
    hana.socket.disconnect()
    harness.join_table("Hana")
    assert "type agree" in kim.lines[-1] and "type agree" not in queued_client.lines[-1]
    kim.socket.disconnect()
    for command in ("agree", "refuse", "lock", "remove kim", "stand in hana", "nudge"):
        assert queued_client.send_line(command)[0].startswith("Only")


@pytest.mark.parametrize("is_watching", [True, False])
def test_player_seated_in_the_hosts_absence_is_queued_until_the_host_returns(harness, is_watching):
    hana = harness.open_table("Hana")
    hana.socket.disconnect()
    wes = harness.join_table("Wes", is_watching=is_watching)
    wes.send_line("sit")
    assert wes.send_line("stand in hana")[0].startswith("Only")
    assert harness.join_table("Hana").messages[0]["cause"] == "seat-alone"
    hana.reconnect().socket.disconnect()
    assert wes.send_line("stand in hana")[0] == "A bot now stands in for Hana."


@pytest.mark.parametrize("harness", [{"nudge_timeout_seconds": 0}], indirect=True)
def test_connected_owner_with_a_stand_in_cannot_be_replaced_or_removed(harness):
    hana, kim = harness.open_table("Hana"), harness.join_table("Kim")
    hana.send_line("1")
    for command in ("nudge", "stand in"):
        kim.send_line(command)
    assert harness.join_table("Hana", is_watching=True).messages[0]["cause"] == "name-reserved"
    assert "cannot be removed" in kim.send_line("remove hana")[0]


def test_seat_request_is_suspended_while_the_requester_is_disconnected(harness):
    sam, kim = harness.open_table(is_browser=True), harness.join_table("Kim")
    kim.socket.disconnect()
    requester = harness.join_table("Kim")
    requester.socket.disconnect()
    assert sam.send_line("agree") == ["Nobody is asking for a seat."]
    assert "agree" not in json.dumps(sam.last_message["room"])
    requester.reconnect()
    assert "Kim 2 now has Kim's seat and name." in sam.send_line("agree")


def test_approved_seat_is_not_transferred_to_a_disconnected_requester(harness):
    sam, kim = harness.open_table(seat_count=2), harness.join_table("Kim")
    sam.send_line("1")
    kim.socket.disconnect()
    requester = harness.join_table("Kim")
    sam.send_line("agree")
    requester.socket.disconnect()
    while not any(line.startswith("Round 2") for line in sam.lines):
        assert answer_protocol_question(sam, Random(len(sam.lines)))
    assert kim.reconnect().messages[0]["type"] == "seated"


def test_approved_request_is_rejected_if_the_player_returns_before_the_deal(harness):
    sam, kim = start_terminal_match(harness, seat_count=2, tokens=3)
    kim.connection.disconnect()
    requester = harness.join_table("Kim")
    sam.poll_output()
    sam.send_line("agree")
    kim.connection.connect()
    finish_terminal_match([sam, kim])
    assert "You do not get that seat" in json.dumps(requester.messages)
    assert "now has" not in sam.output


def test_seat_request_is_rejected_when_the_last_approver_leaves(harness):
    sam, kim = harness.open_table(), harness.join_table("Kim")
    sam.socket.disconnect()
    requester = harness.join_table("Sam")
    for line in ("leave", "yes"):
        kim.send_line(line)
    assert "You do not get that seat, and go on watching." in requester.lines
    assert "start a new game" in requester.send_line("sit sam")[0]
