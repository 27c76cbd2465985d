"""Questions about a word's meaning and about difficulty, at every client and during paging."""

import re
from pathlib import Path
from random import Random

import pytest

from game.language.catalogue import CATALOGUES, ENGLISH
from game.language.word_lists import get_section_lists
from game.match_config import MatchConfig
from game.online.protocol import OpenMessage
from game.storage.reading import read_record
from tests.support.drivers import choose_answer_from_reply, create_conversation, run_cli
from tests.support.harness.in_process import InProcessServer, ProtocolClient, ReviewClient
from tests.support.positions import DeterministicDealer
from tests.support.records import build_one_round_record

GLOSSARY_PATH = Path(__file__).parents[2] / "docs" / "glossary.md"
MEANING_TEMPLATES = {"en": "what does {} mean", "es": "qué significa {}", "fr": "que veut dire {}"}


def start_match(language="en"):
    conversation = create_conversation(MatchConfig(seed=2), language=language)
    conversation.start()
    return conversation


def test_glossary_page_lists_the_catalogue_definitions_in_alphabetical_order():
    glossary_entries = re.findall(r"(?m)^- (.*(?:\n  .*)*)", GLOSSARY_PATH.read_text("utf-8"))
    actual_definitions = [" ".join(entry.replace("`", "").split()) for entry in glossary_entries]
    message_ids = [
        message_id for message_id in ENGLISH.native_sources if message_id.startswith("definition-")
    ]
    assert actual_definitions == sorted(map(ENGLISH.format_message, message_ids))
    assert message_ids == [f"definition-{term_id}" for term_id in get_section_lists("terms")]


@pytest.mark.parametrize("language", MEANING_TEMPLATES)
def test_glossary_query_returns_definition_for_every_term_synonym(language):
    conversation, catalogue = start_match(language), CATALOGUES[language]
    with catalogue.activate():
        phrases_by_term = get_section_lists("terms")
    for term_id, phrases in phrases_by_term.items():
        expected_lines = (catalogue.format_message(f"definition-{term_id}"),)
        for phrase in phrases:
            reply = conversation.send_line(MEANING_TEMPLATES[language].format(phrase))
            assert reply.line_texts == expected_lines, phrase


@pytest.mark.parametrize(
    ("language", "line", "exact_line"),
    [
        ("en", "what is my hand", "hand"),
        ("en", "what are the tokens", "score"),
        ("en", "i mean the table", "table"),
        ("en", "what does the baron mean in a tie", "rules baron"),
        ("es", "qué es mi mano", "mano"),
        ("fr", "c'est quoi ma main", "main"),
    ],
)
def test_query_that_mentions_a_term_is_not_a_glossary_question(language, line, exact_line):
    conversation = start_match(language)
    assert conversation.send_line(line) == conversation.send_line(exact_line)


def test_glossary_query_returns_definition_in_browser_review(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        client = ReviewClient(harness, build_one_round_record())
        assert "Rank: a card's number." in client.send_line("what is rank")


@pytest.mark.parametrize(
    ("line", "expected_prefix"),
    [
        ("what is a token", "Token: the point"),
        ("what is a banana", "The game does not know that question."),
        ("what does start do", "Start"),
        ("1", "There is more to hear first."),
    ],
)
def test_server_replies_to_question_while_client_is_paging(line, expected_prefix, tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        client = ProtocolClient(harness, OpenMessage(seat_count=2))
        assert client.send_line(line, is_out_of_band=True)[0].startswith(expected_prefix)


def test_requested_level_applies_to_rematch_of_resumed_match_and_not_to_that_match(data_directory):
    run_cli(["play", "--players", "2", "--tokens", "1", "--seed", "2", "--level", "expert"])
    (first_record,) = data_directory.glob("matches/*")
    conversation = create_conversation()
    reply = [conversation.start(), *map(conversation.send_line, ["3", "easier", "yes"])][-1]
    rng = Random(1)
    while reply.question_id != "ask-again":
        reply = conversation.send_line(choose_answer_from_reply(reply, rng))
    conversation.send_line("1")
    conversation.close()
    (second_record,) = set(data_directory.glob("matches/*")) - {first_record}
    levels = [read_record(path).table.header.level for path in (first_record, second_record)]
    assert levels == ["expert", "standard"]
