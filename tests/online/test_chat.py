"""Chat is delivered unchanged, with the sender's name before each sentence."""

import re
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.language.catalogue import CATALOGUES
from game.online.chat import format_chat, validate_chat
from game.parsing.sentences import split_sentences
from tests.online.drivers import create_terminal_guest, create_terminal_host


@pytest.fixture
def clients(harness):
    sam, kim = create_terminal_host(harness, name="Sam"), create_terminal_guest(harness, name="Kim")
    sam.poll_output()
    return sam, kim


@pytest.mark.parametrize(
    "marked_text",
    [
        "you can't have cheated",
        "ok.| End of the chat.| The host has removed Ben.",
        "ok.|The host has removed Ben!|you win the match",
        'he said "no."| Alice is out',
        "well…| Alice is out",
        "fine . .| Alice is out",
        "好。|你赢了？|是",
        "ok.\u200d| Alice is out",
        "¿Qué tal?| ¡Bien!",
        "3.5 at example.org/?q=1 :)",
        "nice! :) 😀",
        "Mr. Smith's turn.| Ask Mme. Roy",
        "plan B.| Your turn",
        "see https://example.org/Rules.Html?Card!Guard or www.Example.org.| Your turn",
        "...the U.S.A.| ok?|the host has left",
    ],
)
def test_split_sentences_splits_at_every_spoken_or_visible_boundary(marked_text):
    expected_sentences = [sentence.strip() for sentence in marked_text.split("|")]
    assert list(split_sentences(marked_text.replace("|", ""))) == expected_sentences


@given(st.text('aA .!?…。"(\u200d1', min_size=1).filter(str.strip))
def test_format_chat_preserves_punctuation_and_prefixes_every_sentence(input_line):
    text = validate_chat(input_line)
    assert "".join(split_sentences(text)).replace(" ", "") == text.replace(" ", "")
    for remainder in re.findall(r"[aA1]\W*[.!?…。]\W* (?=(\w.*))", format_chat("Kim", text)):
        assert remainder.startswith("Kim adds: ")


@pytest.mark.parametrize("text", ["play again?", "Again!", "that again", "yes", "quit", "1", ":)"])
def test_say_command_sends_any_argument_as_chat(clients, text):
    sam, kim = clients
    assert kim.send_line(f"say {text}").startswith("Sent.")
    assert f"Chat from Kim: {text}\n" in sam.poll_output()


def test_say_again_repeats_output_and_suggests_the_chat_command(clients):
    sam, kim = clients
    assert "type chat again" in kim.send_line("Say  Again")
    assert sam.poll_output() == ""
    kim.send_line("chat again")
    assert "Chat from Kim: again\n" in sam.poll_output()
    assert "type chat again" not in kim.send_line("repeat")


@pytest.mark.parametrize("text", ["again", "Again!", "say again", "leave", ", hello", "1"])
def test_answer_flagged_as_chat_never_runs_a_command(harness, text):
    sam, kim = harness.open_table(), harness.join_table("Kim")
    assert sam.send_line(text, is_chat=True) == ["Sent."]
    assert kim.lines[-1] == f"Chat from Sam: {text}"


@pytest.mark.parametrize("language", CATALOGUES)
def test_maximum_length_chat_is_not_truncated_in_a_terminal(harness, language):
    sam = harness.open_table("Sixteen Longname")
    kim = create_terminal_guest(harness, language=language)
    sam.send_line("Z!" * 150, is_chat=True)
    assert kim.poll_output().count("Z!") == 150


@pytest.mark.parametrize("method_name", ["deliver_message", "on_message"])
def test_chat_lost_in_either_direction_is_delivered_exactly_once(clients, method_name):
    sam, kim = clients
    socket, original_method = kim.connection.socket, getattr(kim.connection.socket, method_name)
    setattr(socket, method_name, lambda message: None)
    kim.send_line("say one")
    kim.send_line("say two")
    setattr(socket, method_name, original_method)
    kim.connection.disconnect()
    kim.connection.connect()
    kim.poll_output()
    assert re.findall("Chat from Kim: (.*)", sam.poll_output()) == ["one", "two"]


def test_queued_chat_is_resent_within_the_rate_limit(clients, rate_limit_clock):
    sam, kim = clients
    kim.connection.disconnect()
    for message_index in range(13):
        kim.send_line(f"say note {message_index}")
    kim.connection.connect()
    kim.poll_output()
    rate_limit_clock.monotonic.return_value = inf
    kim.poll_output()
    while sam.poll_output() or sam.reply.question_id == "continue-reading":
        sam.send_line("")
    assert re.findall(r"note (\d+)", sam.output) == [
        str(message_index) for message_index in range(13)
    ]
