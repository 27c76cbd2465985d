"""Typed, single-key and spoken input for the 2019 edition's cards and seats."""

import json
from itertools import pairwise
from random import Random

import pytest

from game.conversation.context import TableContext
from game.conversation.paging import MAX_BATCH_LINES
from game.match_config import MatchConfig
from game.menus.main import MAIN_MENU_COMMANDS
from game.rules.editions import CLASSIC, OF_2019
from game.storage.reading import read_record
from game.terminal.audio.grammar import build_grammar_spec
from tests.support.drivers import choose_answer_from_reply, create_conversation, has_match_ended
from tests.support.harness.keyboard import KeyboardDriver
from tests.support.positions import deal_2019_table, parse_cards


def patch_deck(monkeypatch, hands, pile):
    deck = deal_2019_table(hands, pile).rounds[0].deck
    monkeypatch.setattr("game.rules.table.Table.shuffled_deck", lambda table: deck)


def send_chancellor_input(monkeypatch, lines):
    """Play a Chancellor that gives a King, a Spy and a Baron, and return the reply to `lines`."""
    patch_deck(monkeypatch, "Chancellor Handmaid Handmaid", "King Spy Baron")
    conversation = create_conversation(MatchConfig(3, edition=OF_2019), confirm=False)
    conversation.start()
    return [conversation.send_line(line) for line in ("6", *lines)][-1]


@pytest.mark.parametrize(
    "answers", [["7", "3", "1"], ["king baron"], ["keep the king", "baron", "y"]]
)
def test_chancellor_input_returns_cards_with_named_card_drawn_first(
    data_directory, monkeypatch, answers
):
    patch_deck(monkeypatch, "Chancellor Guard Guard", "King Spy Baron")
    conversation = create_conversation(MatchConfig(3, edition=OF_2019))
    conversation.start()
    for answer in ["6", "1", "back", "handmaid", *answers]:
        conversation.send_line(answer)
    match = read_record(*data_directory.glob("matches/*.jsonl")).table.match
    assert (match.hands[0], match.pile[-2:]) == (parse_cards("King"), parse_cards("Baron Spy"))


@pytest.mark.parametrize(
    "lines",
    [
        *(["spy and baron"], ["the spy and the baron"], ["lose the spy"], ["drop spy keep king"]),
        *(["put back spy and baron, keep king"], ["spy first keep king"], ["spy first"]),
        *(["keep king, spy last"], ["keep king put spy at the bottom"], ["keep the high one"]),
        *(["7", "spy last"], ["7", "spy at the bottom"], ["7", "baron second"], ["7 0 3 3"]),
    ],
    ids=str,
)
def test_ambiguous_chancellor_input_is_rejected(monkeypatch, lines):
    assert send_chancellor_input(monkeypatch, lines).line_texts[0].startswith("Name only")


@pytest.mark.parametrize(
    ("lines", "question"),
    [
        (["7", "keep baron", "0"], "Keep Baron, Spy drawn first?"),
        (["keep the king three"], "Keep King, Baron drawn first?"),
        (["keep king and spy", "no, baron first"], "Keep King, Baron drawn first?"),
        (["I want to keep the knig, with the spy drawn first"], "Keep King, Spy drawn first?"),
    ],
    ids=str,
)
def test_inexact_chancellor_input_requires_confirmation_with_confirm_disabled(
    monkeypatch, lines, question
):
    assert send_chancellor_input(monkeypatch, lines).question == question


def test_single_key_mode_plays_chancellor_and_guesses_spy(data_directory, monkeypatch):
    patch_deck(monkeypatch, "Chancellor Handmaid Handmaid", "Guard Spy Baron Guard Guard Guard")
    monkeypatch.setattr("game.bots.dealer.move_at", lambda _, view, rng: view.legal_moves()[0])
    fast_settings = {"keys": "single", "verbosity": "terse", "pauses": False}
    with KeyboardDriver(
        create_conversation(MatchConfig(3, edition=OF_2019), **fast_settings)
    ) as keyboard:
        for key in ("6", "Enter", "1", "0", "Enter", "1", "2", "0", "Enter"):
            keyboard.press_keys(key, interval_seconds=2)
    lines = [
        json.loads(line) for line in next(data_directory.glob("matches/*")).read_text().splitlines()
    ]
    assert lines[3] == {"type": "keep", "seat": 0, "card": 1, "under": [0, 3]}
    assert lines[6] == {"type": "play", "seat": 0, "card": 1, "target": 1, "guess": 0}


def test_speech_grammar_has_2019_words_only_in_2019_edition():
    def collect_words(edition):
        grammar = build_grammar_spec(MAIN_MENU_COMMANDS, TableContext(edition=edition))
        return {word for pattern in grammar.patterns for slot in pattern for word in slot}

    added_words = collect_words(OF_2019) - collect_words(CLASSIC)
    assert added_words == {"spy", "chancellor", "sophie", "victor", "keep"}


@pytest.mark.parametrize("verbosity", ["normal", "brief", "terse"])
def test_six_player_match_respects_reply_limits_without_consecutive_pauses(verbosity):
    config, rng = MatchConfig(6, seed=3, edition=OF_2019), Random(1)
    conversation = create_conversation(config, verbosity=verbosity, sounds=True)
    replies = [conversation.start()]
    while not has_match_ended(replies[-1]):
        replies.append(conversation.send_line(choose_answer_from_reply(replies[-1], rng)))
    assert max(reply.line_count for reply in replies) < MAX_BATCH_LINES
    assert max(len(reply.question) for reply in replies) <= 40
    assert "ask-keep" in {reply.question_id for reply in replies}
    question_ids = (reply.question_id for reply in replies)
    assert ("continue-opponents", "continue-reading") not in set(pairwise(question_ids))
