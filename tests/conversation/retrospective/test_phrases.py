"""Beginners' questions return the expected replies, in each language and on each client."""

import json

import pytest

from game.language.catalogue import CATALOGUES
from game.parsing.glossary import find_asked_term
from game.parsing.mood import Mood
from game.parsing.topics import find_topic_matches
from tests.conversation.retrospective.beginner_corpus import (
    CLIENT_TYPES,
    CORPUS_DIRECTORY,
    evaluate_corpus,
)
from tests.conversation.scenarios import open_scenario


@pytest.mark.parametrize("client_type", CLIENT_TYPES)
def test_first_corpus_sample_of_each_label_returns_expected_reply(client_type, tmp_path):
    samples = map(json.loads, (CORPUS_DIRECTORY / "tuning.jsonl").read_text("utf-8").splitlines())
    first_samples = {}
    for sample in samples:
        first_samples.setdefault((sample["language"], sample.get("about")), sample)
    path = tmp_path / "samples.jsonl"
    path.write_text("\n".join(map(json.dumps, first_samples.values())), "utf-8")
    verdicts = {
        sample["line"]: verdict for sample, verdict, _ in evaluate_corpus(path, client_type)
    }
    assert verdicts == {sample["line"]: "answered" for sample in first_samples.values()}


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "deck"),
        ("en", "who is protected"),
        ("en", "what round"),
        ("es", "mazo"),
        ("es", "quién está fuera"),
        ("fr", "pioche"),
        ("fr", "qui est protégé"),
    ],
)
def test_find_asked_term_returns_none_for_table_state_query(language, line):
    with CATALOGUES[language].activate():
        assert find_asked_term(line, is_lenient=True) is None


@pytest.mark.parametrize(
    ("line", "expected_match"),
    [
        ("tokn meaning", ("glossary", Mood.QUESTION, "token")),
        ("never heard of showdown", ("glossary", Mood.QUESTION, "showdown")),
        ("cards were kind, what does that mean", ("glossary", Mood.QUESTION, "kind")),
        ("alcie is gone and I don't get it", ("why-out", Mood.QUESTION, "Alice")),
        ("they are too hard", ("easier", Mood.INSTRUCTION, "")),
        ("they are too easy", ("harder", Mood.INSTRUCTION, "")),
        ("don't make them harder", ("harder", Mood.NEGATION, "")),
        ("the baron is too strong", None),
        ("alice is out", None),
        ("easier " * 40, None),
    ],
)
def test_find_topic_matches_yields_expected_first_match(line, expected_match):
    match = next(find_topic_matches(line, ["Sam", "Alice"]), None)
    assert (match and (match.name, match.mood, match.arguments)) == expected_match


@pytest.mark.parametrize(
    ("scenario_name", "line", "expected_text"),
    [
        ("turn", "Sorry, I'm new to this. What's a rnak?", "Rank: "),
        ("turn", "which pile do you have in mind", "Pile: "),
        ("turn", "rank?", "Rank: "),
        ("turn", "is there an easier level?", "Change the level, yes or no?"),
        ("turn", "would you mind turning the opponents down", "Change the level, yes or no?"),
        ("turn", "what does easier do", "Easier offers"),
        ("turn", "I don't want easier bots", "Easier offers"),
        ("turn", "how does somebody win at this game", "Win a round by"),
        ("menu", "beginner opponents, easy ones", "How many players"),
        ("menu", "I want the expert ones", "How many players"),
    ],
)
def test_indirect_question_returns_expected_reply(scenario_name, line, expected_text, tmp_path):
    with open_scenario(scenario_name, "en", tmp_path) as scenario:
        assert expected_text in scenario.send_line(line)
