"""The classification of acoustic evidence, which needs none of the recognition libraries."""

import math
from random import Random

import pytest

from game.conversation.context import TableContext
from game.menus.main import MAIN_MENU_COMMANDS
from game.terminal.audio.grammar import build_grammar_spec
from speech.recognition.confidence import AcousticEvidence, Decoding, classify_evidence
from speech.recognition.grammar import Grammar
from speech.recognition.results import RecognitionResult

TURN_GRAMMAR = Grammar(
    build_grammar_spec(
        MAIN_MENU_COMMANDS, TableContext(), ("one", "five", "guard", "prince", "yes")
    )
)


def classify_phrase(probabilities, distances=None, grammar=TURN_GRAMMAR):
    probabilities_by_words = {
        tuple(text.split()): probability for text, probability in probabilities.items()
    }
    transcript = max(probabilities, key=probabilities.get, default="coffee")
    decoding = Decoding(probabilities_by_words, transcript, transcript_score=-1.0)
    return classify_evidence(AcousticEvidence((decoding,), distances or {}), grammar)


def find_min_confident_probability(text, expected_answers):
    """Return the lowest model probability at which `text` alone is confident."""
    grammar = Grammar(build_grammar_spec(MAIN_MENU_COMMANDS, TableContext(), expected_answers))
    return min(
        probability
        for probability in (math.exp(-step / 10) for step in range(100))
        if classify_phrase({text: probability}, grammar=grammar).is_confident
    )


@pytest.mark.parametrize(
    ("probabilities", "expected"),
    [
        ({"help me": 0.5}, RecognitionResult("help me", True)),
        ({"king judy": 0.02}, RecognitionResult("king judy", True)),
        ({"king judy": 0.01, "king on judy": 0.02}, RecognitionResult("king on judy", True)),
        ({"five": 0.1}, RecognitionResult("five", True)),
        ({"five": 0.00001}, RecognitionResult()),
        ({}, RecognitionResult()),
        ({"prince": 0.01, "princess": 0.9}, RecognitionResult("princess", True)),
        ({"yes": 0.8}, RecognitionResult("yes", True)),
    ],
)
def test_shipped_calibration_classifies_clear_cases(probabilities, expected):
    assert classify_phrase(probabilities) == expected


@pytest.mark.parametrize("text", ["five", "prince", "yes"])
def test_expected_answer_needs_less_evidence_unless_it_is_a_confirmation(text):
    expected_minimum = find_min_confident_probability(text, (text,))
    assert (expected_minimum < find_min_confident_probability(text, ())) == (text != "yes")


def test_expected_answer_is_confident_only_when_most_probable():
    rng, confident_count = Random(1), 0
    for _ in range(500):
        probabilities = {word: math.exp(-4 * rng.random()) for word in ("prince", "priest")}
        if classify_phrase(probabilities) == RecognitionResult("prince", True):
            confident_count += 1
            assert probabilities["prince"] >= probabilities["priest"]
    assert confident_count > 50


def test_hesitation_is_no_command_unless_it_resembles_enrolled_word():
    assert classify_phrase({"Um,": 0.6, "one": 0.3}) == RecognitionResult()
    assert classify_phrase({"Um,": 0.6, "one": 0.3}, {"one": 0.3}).command == "one"


def test_enrolled_word_is_recognized_by_distance_and_model_breaks_tie():
    assert classify_phrase({"hand": 0.001}, {"three": 0.3, "six": 0.9}) == RecognitionResult(
        "three", True
    )
    assert classify_phrase({}, {"three": 0.9}) == RecognitionResult()
    tied_distances = {"three": 0.4, "six": 0.401}
    assert classify_phrase({}, tied_distances) == RecognitionResult("three", False)
    assert classify_phrase({"six": 0.5}, tied_distances).command == "six"
