"""A new edition needs only an `Edition` instance and its catalogue messages."""

import json
from random import Random

import pytest

from game.language.catalogue import ENGLISH
from game.online import http_handler
from game.online.protocol import OpenMessage
from game.rules.cards import Card
from game.rules.editions import CLASSIC, EDITIONS, Edition
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    run_cli,
)
from tests.support.harness.in_process import InProcessServer, ProtocolClient

CUSTOM_EDITION = Edition(
    "pocket",
    record_format=2,
    copy_counts=dict.fromkeys(CLASSIC.cards, 1) | {Card.GUARD: 3},
    lowest_rank=1,
    tokens_to_win={2: 2, 3: 2},
    discards_break_ties=False,
    has_random_starter=True,
)
MESSAGE_ID_PREFIXES = """change-to changed-to edition rules-of rules saved-in results-in
    page page-edition page-rules page-goal"""


@pytest.fixture(autouse=True)
def register_custom_edition(monkeypatch):
    monkeypatch.setitem(EDITIONS, CUSTOM_EDITION.name, CUSTOM_EDITION)
    for name in MESSAGE_ID_PREFIXES.split():
        monkeypatch.setitem(ENGLISH.sources, f"{name}-pocket", f"{name}-pocket = Pocket, {name}.")


def test_custom_edition_can_be_selected_played_listed_and_reviewed(data_directory):
    conversation, rng = create_conversation(), Random(1)
    conversation.start()
    for line in ("2", "2"):
        reply = conversation.send_line(line)
    assert [choice.number for choice in reply.choices] == [2, 3, 4, 8, 9, 0]
    for line in ("9", "3", ""):
        reply = conversation.send_line(line)
    assert "Pocket, edition." in str(reply)
    while not has_match_ended(reply):
        reply = conversation.send_line(choose_answer_from_reply(reply, rng))
    assert "Guard, rank 1, 3 copies." in str(conversation.send_line("rules"))
    conversation.close()
    (record_path,) = data_directory.glob("matches/*")
    header, deal, *_ = map(json.loads, record_path.read_text().splitlines())
    assert (header["edition"], len(deal["deck"])) == ("pocket", 10)
    output = run_cli(["review"], ["7", "1", "1", "", "odds"])[1]
    assert (
        "Pocket, saved-in." in output and "Pocket, results-in." in output and "Round 1." in output
    )


def test_custom_edition_appears_in_page_and_starts_online_match(tmp_path):
    page = http_handler.render_template.__wrapped__("index.html")
    assert '<option value="pocket" data-sizes="2 3">' in page
    with InProcessServer(tmp_path) as server:
        client = ProtocolClient(server, OpenMessage(name="Sam", seat_count=3, edition="pocket"))
        assert "Pocket, edition." in " ".join(client.send_line("1"))


def test_edition_flag_accepts_custom_edition_name():
    status, output = run_cli(["play", "--edition", "pocket"])
    assert (status, "Pocket, edition." in output) == (0, True)
