"""Classifies a phrase as a confident command, an uncertain command, or no command.

A multinomial logistic regression gives the probability of each command, and of none. Its weights
and thresholds are in `calibration.json`, which `tests.benchmarks.recognition.calibrate` writes.
"""

import math
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import fmean

import msgspec
from msgspec import Struct

from speech.recognition.grammar import Grammar, Words
from speech.recognition.results import RecognitionResult

CALIBRATION_PATH = Path(__file__).with_name("calibration.json")
MIN_MODEL_PROBABILITY = 1e-6  # Added to every probability, as the search prunes smaller ones.
MAX_DISTANCE = 0.8  # An enrolled word is similar below this fraction of the median distance.

Features = dict[str, float]


class Calibration(Struct, frozen=True):
    """The weight of each feature, and the probability that each outcome requires."""

    weights: Features
    min_confident_probability: float
    min_uncertain_probability: float


class Decoding(Struct, frozen=True):
    """The model's output for one variant of a phrase's audio."""

    probabilities: dict[Words, float]  # The probability of each command that the search reached.
    transcript: str = ""  # The greedy transcript, which no grammar constrains.
    transcript_score: float = 0.0  # Its log probability.


class AcousticEvidence(Struct, frozen=True):
    """The model's and the sample matcher's measurements of one phrase."""

    decodings: tuple[Decoding, ...]
    distances: dict[str, float] = {}  # The relative distance to each enrolled word.


@cache
def load_calibration() -> Calibration:
    return msgspec.json.decode(CALIBRATION_PATH.read_bytes(), type=Calibration)


def classify_evidence(
    evidence: AcousticEvidence, grammar: Grammar, calibration: Calibration | None = None
) -> RecognitionResult:
    """Return the most probable command for `evidence`, or an empty result if it is improbable."""
    calibration = calibration or load_calibration()
    features, weights = extract_features(evidence, grammar), calibration.weights
    if not features:
        return RecognitionResult()
    scores = {words: _compute_score(features[words], weights) for words in features}
    best_words = max(scores, key=scores.__getitem__)
    # The score of "no command" is 0.
    probability = 1 / sum(math.exp(score - scores[best_words]) for score in (0, *scores.values()))
    if probability < calibration.min_uncertain_probability:
        return RecognitionResult()
    # An illegal answer must not become a legal one, so the best must also win without that prior.
    unbiased_weights = weights | {"is_expected_answer": 0}
    unbiased_words = max(
        scores, key=lambda words: _compute_score(features[words], unbiased_weights)
    )
    is_confident = probability >= calibration.min_confident_probability
    return RecognitionResult(" ".join(best_words), is_confident and unbiased_words == best_words)


def is_hesitation(evidence: AcousticEvidence, grammar: Grammar) -> bool:
    """Return whether the phrase is only "um" or the like, and resembles no enrolled word."""
    is_similar = any(distance < MAX_DISTANCE for distance in evidence.distances.values())
    return not (is_similar or grammar.strip_hesitations(evidence.decodings[0].transcript))


def extract_features(evidence: AcousticEvidence, grammar: Grammar) -> dict[Words, Features]:
    """Return the features of each candidate command, by its most probable wording.

    Wordings that differ only in stop words are one command.
    """
    if not evidence.decodings or is_hesitation(evidence, grammar):
        return {}
    similarities: dict[Words, float] = {
        (word,): MAX_DISTANCE - distance
        for word, distance in evidence.distances.items()
        if distance < MAX_DISTANCE
    }
    wordings: dict[Words, dict[Words, float]] = defaultdict(lambda: defaultdict(float))
    for words in similarities:
        wordings[words][words] = 0
    for decoding in evidence.decodings:
        for words, probability in decoding.probabilities.items():
            wordings[grammar.strip_stop_words(words)][words] += probability
    features, transcript_features = {}, _extract_transcript_features(evidence.decodings, grammar)
    for command, probabilities in wordings.items():
        words = max(probabilities, key=probabilities.__getitem__)
        mean_probability = sum(probabilities.values()) / len(evidence.decodings)
        log_probability = math.log(mean_probability + MIN_MODEL_PROBABILITY)
        similarity = similarities.get(command, 0)
        number_count = sum(map(grammar.is_number, command))
        is_question = grammar.is_question(words)
        is_enrolled = " ".join(command) in evidence.distances
        features[words] = transcript_features | {
            "intercept": 1,
            "log_probability": log_probability,
            # A longer phrase is less probable, however clearly it is spoken.
            "letter_count": sum(len(word) for word in words if not grammar.is_number(word)),
            "number_count": number_count,
            "later_word_count": 0 if is_question or number_count else len(command) - 1,
            "is_number_sequence": number_count > 1,
            "is_question": is_question,
            "is_confirmation": grammar.is_confirmation(command),
            "is_expected_answer": grammar.is_expected_answer(command),
            "is_enrolled": is_enrolled,
            "similarity": similarity,
            # A similar word needs less support from the model, which cannot spell Spanish.
            "similarity_by_log_probability": similarity * log_probability,
        }
        if number_count == len(command) == 1 and not is_enrolled:
            # In noise the model prefers some numbers, such as "three", to others, such as "eight".
            # The distance to an enrolled word has no such bias.
            features[words][f"is_{command[0]}"] = 1
    return features


def _extract_transcript_features(decodings: tuple[Decoding, ...], grammar: Grammar) -> Features:
    """Return the features of the unconstrained transcripts, which are evidence of other speech."""
    other_probabilities = [
        0.0
        if grammar.parse_command("".join(filter(str.isalnum, decoding.transcript.lower())))
        else math.exp(decoding.transcript_score)
        for decoding in decodings
    ]
    return {
        "transcript_score": fmean(decoding.transcript_score for decoding in decodings),
        "other_transcript_probability": fmean(other_probabilities),
    }


def _compute_score(features: Features, weights: Features) -> float:
    return sum(weights.get(name, 0) * value for name, value in features.items())
