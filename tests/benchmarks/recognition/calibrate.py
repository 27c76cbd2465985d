"""Fits the confidence calibration to every speaker, and rewrites `calibration.json`."""

from argparse import ArgumentParser
from bisect import bisect_left
from collections import Counter

import msgspec
import numpy as np

from speech.recognition.confidence import (
    CALIBRATION_PATH,
    Calibration,
    classify_evidence,
    extract_features,
)
from tests.speech.recognition.trials import NON_ENGLISH, TrialLoader

# What a microphone is assumed to hear in a game. The recordings are nearly all digits.
CATEGORY_SHARES = {
    "expected answer": 0.5,
    "non-English word": 0.05,
    "unexpected command": 0.15,
    "other speech": 0.3,
}
L2_PENALTY = 0.3
NEWTON_STEP_COUNT = 30
# Below the targets of 1 and 3 percent, as new speakers vary.
MAX_WRONG_RATE, MAX_OTHER_TAKEN_RATE = 0.008, 0.025
MIN_UNCERTAIN_PROBABILITY = 0.1  # A question is worth asking if one in ten is answered yes.
CANDIDATE_PROBABILITIES = [percent / 100 for percent in range(50, 100)]


def fit_calibration(trials):
    """Fit the weights, then find the lowest threshold at which `trials` have few enough errors."""
    weights = fit_weights(trials)

    def is_safe(probability):
        calibration = Calibration(weights, probability, MIN_UNCERTAIN_PROBABILITY)
        counts = count_outcomes(trials, calibration)
        other_count = sum(trial.kind == "other" for trial in trials)
        return (
            counts["wrong"] <= MAX_WRONG_RATE * (len(trials) - other_count)
            and counts["other taken"] <= MAX_OTHER_TAKEN_RATE * other_count
        )

    probability = CANDIDATE_PROBABILITIES[bisect_left(CANDIDATE_PROBABILITIES, True, key=is_safe)]
    return Calibration(weights, probability, MIN_UNCERTAIN_PROBABILITY)


def fit_weights(trials):
    """Return the weights of maximum penalized likelihood, by Newton's method."""
    rows, labels, trial_indices = [], [], []
    for trial_index, trial in enumerate(trials):
        for words, features in extract_features(trial.evidence, trial.grammar).items():
            rows.append(features)
            labels.append(trial.grammar.strip_stop_words(words) == trial.expected_command)
            trial_indices.append(trial_index)
    names = sorted({name for features in rows for name in features})
    matrix = np.array([[features.get(name, 0) for name in names] for features in rows], float)
    importances = compute_importances(trials)
    weighted_matrix = matrix * importances[trial_indices, None]
    weights, penalty = np.zeros(len(names)), L2_PENALTY * np.eye(len(names))
    for _ in range(NEWTON_STEP_COUNT):
        odds = np.exp(matrix @ weights)
        probabilities = odds / (1 + np.bincount(trial_indices, odds))[trial_indices]
        means = np.array(
            [np.bincount(trial_indices, column * probabilities, len(trials)) for column in matrix.T]
        )
        hessian = (weighted_matrix.T * probabilities) @ matrix - (means * importances) @ means.T
        gradient = weighted_matrix.T @ (labels - probabilities) - penalty @ weights
        weights += np.linalg.solve(hessian + penalty, gradient) / 2  # A full step can diverge.
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def compute_importances(trials):
    """Return a weight for each of `trials`, so that their categories have CATEGORY_SHARES.

    Every unexpected command gets the same total, or the fit would learn that most are digits.
    """

    def get_group(trial):
        if trial.kind == "other":
            return "other speech", ()
        if trial.source == NON_ENGLISH:
            return "non-English word", ()
        if trial.grammar.is_expected_answer(trial.expected_command):
            return "expected answer", ()
        return "unexpected command", trial.expected_command

    groups = [get_group(trial) for trial in trials]
    trial_counts = Counter(groups)
    group_counts = Counter(category for category, _ in trial_counts)
    shares = [
        CATEGORY_SHARES[category] / group_counts[category] / trial_counts[category, command]
        for category, command in groups
    ]
    return len(trials) * np.array(shares)


def get_outcome(result, trial):
    """Return the name of the outcome of `trial`, when it is recognized as `result`."""
    if trial.kind == "other":
        if result.is_confident:
            return "other taken"
        return "other asked" if result.command else "other ignored"
    is_right = trial.grammar.strip_stop_words(result.command.split()) == trial.expected_command
    if result.is_confident:
        return "right" if is_right else "wrong"
    return "asked rightly" if is_right else "missed"


def count_outcomes(trials, calibration):
    return Counter(
        get_outcome(classify_evidence(trial.evidence, trial.grammar, calibration), trial)
        for trial in trials
    )


def create_argument_parser(description):
    parser = ArgumentParser(description=description)
    parser.add_argument("directories", nargs="+", help="recordings, in a subdirectory per word")
    parser.add_argument("--cache", required=True, help="a directory for the model's scores")
    return parser


def main():
    arguments = create_argument_parser(__doc__).parse_args()
    trials = list(TrialLoader(arguments.cache).load_trials(arguments.directories))
    data = msgspec.json.format(msgspec.json.encode(fit_calibration(trials)))
    CALIBRATION_PATH.write_bytes(data + b"\n")


if __name__ == "__main__":
    main()
