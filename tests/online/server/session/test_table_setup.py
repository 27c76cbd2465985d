"""The host's changes to a table's options."""

import pytest

from tests.online.drivers import finish_protocol_match, read_received_record
from tests.support.positions import TABLE_CONFIGS


@pytest.mark.parametrize(
    ("edition", "seat_count"), [(edition.name, seat_count) for edition, seat_count in TABLE_CONFIGS]
)
def test_changed_options_and_seats_survive_a_restart(harness, edition, seat_count):
    sam, kim = harness.open_table(), harness.join_table("Kim")
    for option in (f"edition {edition}", f"players {seat_count}", "level easy", "tokens 1"):
        sam.send_line(f"set {option}")
    assert sum(line.startswith("Sam sets the table") for line in kim.lines) == 4
    sam.socket.is_disconnected = kim.socket.is_disconnected = True
    harness.restart()
    sam, kim = sam.reconnect(), kim.reconnect()
    sam.send_line("1")
    finish_protocol_match(sam, kim)
    header = read_received_record(kim).header
    assert (header.edition, len(header.players)) == (edition, seat_count)
    assert (header.level, header.tokens_to_win, header.players[:2]) == ("easy", 1, ("Sam", "Kim"))


@pytest.mark.parametrize("query", ["hint", "odds", "why", "what if guard", "who has the king"])
def test_advice_query_is_rejected_while_the_coach_is_disabled(harness, query):
    sam = harness.open_table()
    sam.send_line("set hints off")
    sam.send_line("1")
    assert sam.send_line(query) == ["The host has turned the coach off during play."]
