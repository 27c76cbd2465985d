"""No client is sent a card that its seat may not know."""

import json
import re

from game.online.protocol import ResumeCursor
from tests.online.drivers import answer_terminal_question, start_terminal_match
from tests.support import positions
from tests.support.harness.in_process import InProcessServer, ProtocolClient

VOLATILE_KEYS = {"number", "token"}


def collect_messages(directory, hidden_cards):
    """Play three moves with `hidden_cards`. Return each client's messages, with Lee's last.

    Only Lee's seat is allowed to see one of `hidden_cards`.
    """
    set_aside_card, held_card, drawn_card, *pile_cards = hidden_cards.split()
    deck = positions.build_deck(
        f"{set_aside_card} Guard Priest {held_card} Guard Handmaid Guard {drawn_card} "
        f"{' '.join(pile_cards)}"
    )
    with InProcessServer(directory, positions.create_scripted_dealer([deck])) as harness:
        sam = harness.open_table(seat_count=3, is_browser=True)
        kim, lee = harness.join_table("Kim"), harness.join_table("Lee")
        watcher = harness.join_table("Max", is_watching=True, is_browser=True)
        sam.send_line("1")
        for player, move in ((sam, "guard lee priest"), (kim, "4"), (lee, "guard sam king")):
            player.send_line(move)
            player.send_line("1")
        for query in ("hand", "table", "unseen", "notes", "history", "odds", "hint"):
            sam.send_line(query)
            watcher.send_line(query)
        returned_clients = [
            ProtocolClient(harness, client.build_return_message(is_browser=True))
            for client in (sam, watcher)
        ]
        assert "Lee plays a Guard" in str(sam.messages)
        return [
            [remove_volatile_keys(message) for message in client.messages]
            for client in (sam, watcher, *returned_clients, lee)
        ]


def remove_volatile_keys(message):
    return {key: value for key, value in message.items() if key not in VOLATILE_KEYS}


def test_messages_are_independent_of_cards_hidden_from_their_recipient(tmp_path):
    *first_messages, first_lee_messages = collect_messages(
        tmp_path / "a", "Princess King Baron Prince Countess"
    )
    *second_messages, second_lee_messages = collect_messages(
        tmp_path / "b", "Countess Prince Baron Princess King"
    )
    assert first_messages == second_messages
    assert first_lee_messages != second_lee_messages


def test_seat_transfer_reveals_no_earlier_card_and_revokes_the_old_token(harness):
    sam, kim = start_terminal_match(harness, tokens=3)
    old_hello = kim.connection.hello
    kim.connection.disconnect()
    successor = harness.join_table("kim", is_browser=True)
    sam.poll_output()
    sam.send_line("agree")
    for line in ("continue", "hand", "notes", "history", "odds", "hint"):
        successor.send_line(line)
    assert successor.last_message["panels"]["hand"] == ["You are watching, so you hold no card."]
    assert "secret" not in json.dumps(successor.messages).replace('"secret": null', "")
    while "Round 2" not in sam.output:
        assert answer_terminal_question(sam)
    assert ProtocolClient(harness, old_hello).last_message["cause"] == "seat-gone"

    harness.restart([sam.connection])
    successor.socket.disconnect()
    successor = ProtocolClient(harness, successor.build_return_message(cursor=ResumeCursor(1)))
    while not any("Round 2" in line for line in successor.last_message["lines"]):
        successor.send_line("1")
    events = [
        metadata["heard"]
        for message in successor.messages[1:]
        for metadata in message.get("meanings", ())
        if "heard" in metadata
    ]
    dealt_cards = [event["secret"] for event in events if event["event"]["type"] == "dealt"]
    assert dealt_cards[0] is None and dealt_cards[-1]
    assert not any(re.search("You|your", line) for line in successor.send_line("history 1"))
