"""Which clients a room admits, and under which names."""

from string import ascii_lowercase

import pytest

from tests.online.drivers import finish_terminal_match, start_terminal_match


def test_locked_table_rejects_joins_but_accepts_a_reconnection(harness):
    sam, kim = harness.open_table(), harness.join_table("Kim")
    assert kim.send_line("lock") == ["Only the host can do that."]
    sam.send_line("lock")
    for client in (sam, kim):
        client.socket.disconnect()
    for is_watching in (False, True):
        assert "locked" in harness.join_table(is_watching=is_watching).last_message["reason"]
    assert kim.reconnect().messages[0]["type"] == "seated"


def test_disconnected_watcher_is_not_announced_and_frees_its_name_and_slot(harness):
    sam = harness.open_table()
    for name in ["Max", "Max", *(f"Max{letter}" for letter in ascii_lowercase)]:
        watcher = harness.join_table(name, is_watching=True)
        assert watcher.messages[0]["type"] == "seated"
        watcher.socket.disconnect()
    assert "away" not in str(sam.messages)
    assert sam.send_line("who") == ["Players, of 4 seats: you as host."]


def test_guest_names_of_disconnected_watchers_are_reused(harness):
    harness.open_table(name="")
    for _ in range(10):
        harness.join_table(is_watching=True).socket.disconnect()
    assert "You are called Guest" in str(harness.join_table().messages)
    watchers = [harness.join_table(is_watching=True) for _ in range(8)]
    assert "You are called Player 3" in str(watchers[-1].messages)


def test_player_who_joins_between_matches_is_not_described_as_watching(harness):
    finish_terminal_match(start_terminal_match(harness, tokens=1))
    lee = harness.join_table("Lee", is_browser=True)
    assert "watching" not in str([lee.send_line("hand"), lee.messages[1].get("panels")])


@pytest.mark.parametrize("name", ["", "Sam", "Kim"])
def test_join_at_a_disconnected_solo_table_is_rejected_with_seat_alone_cause(harness, name):
    harness.open_table(is_solo=True).socket.disconnect()
    assert [message["cause"] for message in harness.join_table(name).messages] == ["seat-alone"]


@pytest.mark.parametrize("name", ["Sophie", "Óscar", "Alice"])
def test_player_with_a_bot_name_gets_six_distinct_seats_and_can_reconnect(harness, name):
    player = harness.open_table(name, edition="2019", seat_count=6, is_solo=True, is_browser=True)
    player = player.reconnect(is_browser=True)
    assert len(set(player.last_message["names"])) == 6
    assert len(player.send_line("who")) == 2
