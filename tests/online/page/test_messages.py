"""The messages from which the page restores its screen and its past games."""

import pytest

from game.online.protocol import ClientOptions, JoinMessage, OpenMessage
from game.storage.reading import read_record
from tests.support import positions
from tests.support.harness.in_process import (
    TABLE_CODES,
    InProcessServer,
    ProtocolClient,
    ReviewClient,
)

NO_PAUSE_OPTIONS = ClientOptions(confirm=False, pauses=False)
# Sam sees Alice's King, and then makes two mistakes by guessing other cards.
DECK = "Countess; Guard Guard Baron; Priest King; Guard Priest Guard Guard Handmaid Baron Handmaid"
BOT_MOVES = ("Priest Sam", "Guard Sam Prince", "Baron Sam")
MOVES = ("priest alice", "guard alice prince", "guard alice baron")


@pytest.fixture
def harness(request, tmp_path):
    bot_moves = getattr(request, "param", BOT_MOVES)
    dealer_class = positions.create_scripted_dealer(
        [positions.build_deck(DECK)], map(positions.build_move, bot_moves)
    )
    with InProcessServer(tmp_path, dealer_class) as harness:
        yield harness


@pytest.fixture
def sam(harness):
    return ProtocolClient(
        harness,
        OpenMessage(name="Sam", seat_count=2, tokens_to_win=1, is_solo=True, is_browser=True),
    )


def send_answers(client, *answers):
    for answer in answers:
        client.send_line(answer, options=NO_PAUSE_OPTIONS)
    return client.messages[-1]


def test_room_panel_has_the_announced_match_result_and_score_in_each_language(sam):
    assert send_answers(sam, MOVES[0])["room"]["ending"] is None
    last_message = send_answers(sam, *MOVES[1:])
    result_by_language = last_message["room"]["ending"]
    assert result_by_language["en"] == last_message["lines"][-3:]
    assert len({lines[-1] for lines in result_by_language.values()}) == len(result_by_language) == 3
    assert send_answers(sam.reconnect(is_browser=True), "2")["room"]["ending"] == result_by_language


@pytest.mark.parametrize("answer_count", range(4))
def test_reconnection_resumes_at_same_mistake_and_question(sam, answer_count):
    answers = ("guard alice king", "", "guard alice king", "")
    expected_message = send_answers(sam, *MOVES, "2", *answers[:answer_count])
    reconnected_client = sam.reconnect(is_browser=True)
    for key in ("question", "panels", "trial"):
        assert reconnected_client.messages[-1][key] == expected_message[key]
    assert send_answers(reconnected_client, *answers[answer_count:])["about"] == "lobby"
    assert send_answers(reconnected_client, "2")["heard"]["mistake"] == 1


@pytest.mark.parametrize("harness", [BOT_MOVES[:1] * 2], indirect=True, ids=["priest"])
@pytest.mark.parametrize("is_reply_lost", [False, True])
def test_first_undo_sends_original_record_without_undelivered_moves(sam, tmp_path, is_reply_lost):
    sam.send_line(MOVES[0], options=ClientOptions(confirm=False))
    sam.send_line("undo")
    message_count = len(sam.messages)
    sam.send_line("yes")
    if is_reply_lost:
        del sam.messages[message_count:]
        sam = sam.reconnect(is_browser=True)
    send_answers(sam, MOVES[0])
    sam.send_line("undo")
    (original_match,) = (message["original"] for message in sam.messages if "original" in message)
    table = read_record(tmp_path / "original.jsonl", original_match["record"].encode()).table
    assert (len(table.moves_of(0)), table.moves_of(1), table.is_practice) == (1, [], False)


def test_resumed_review_restores_perspective_and_current_mistake(sam, harness):
    record = send_answers(sam, *MOVES)["record"]
    first_client = ReviewClient(harness, record)
    for answer in ("8", "back", "8"):
        first_client.send_line(answer)
    step_message, trial_message = first_client.messages[-2:]
    assert step_message.lines == ("Your turn. You hold a Guard and draw another. 7 cards left.",)
    (resumed,) = ReviewClient(
        harness, record, step_index=trial_message.step_index, is_trial=True
    ).messages
    assert (resumed.lines[0], resumed.card_forms) == (
        "Turn to learn from, 2 of 2.",
        trial_message.card_forms,
    )

    (all_cards_message,) = ReviewClient(harness, record, perspective=9).messages
    assert all_cards_message.perspective == 9
    assert all_cards_message.panels.hand_lines == ["Sam holds a Priest.", "Alice holds the King."]
    assert ReviewClient(harness, record, perspective=3).messages[0].cause == "seat-not-in-match"


def test_room_panel_updates_on_unannounced_connection_changes(harness):
    sam = ProtocolClient(harness, OpenMessage(name="Sam", is_browser=True))
    kim = ProtocolClient(harness, JoinMessage(code=TABLE_CODES[0], name="Kim"))
    sam.socket.is_disconnected = kim.socket.is_disconnected = True
    harness.restart([])
    sam = sam.reconnect(is_browser=True)

    def get_guest_descriptions():
        return [member["line"] for member in sam.messages[-1]["room"]["friends"][1:]]

    assert get_guest_descriptions() == ["Playing: Kim who is reconnecting."]
    kim.reconnect()
    assert get_guest_descriptions() == ["Playing: Kim."]
    ProtocolClient(
        harness, JoinMessage(code=TABLE_CODES[0], name="Lee", is_watching=True)
    ).socket.disconnect()
    assert get_guest_descriptions() == ["Playing: Kim."]
