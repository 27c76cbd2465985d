"""Which spoken answers are added to the voice profile, in a match with scripted recognition."""

import shutil
from pathlib import Path

import pytest

from game.storage.data_directory import DataDirectory
from game.storage.voice_profile import ENROLMENT_WORDS, MAX_SAMPLES_PER_WORD, VoiceProfileStore
from speech.recognition.results import FEATURE_WIDTH, LabelledSample, VoiceSample
from tests.support.drivers import run_cli
from tests.support.harness.fakes.speech_input import VOICE_SAMPLE

MATCH_ARGUMENTS = ["play", "--seed", "3", "--listen"]  # The player starts, and has a Guard.


def open_store():
    return VoiceProfileStore(DataDirectory(pytest.fail))


@pytest.mark.parametrize(
    ("answers", "expected_words"),
    [
        ("(mumbles) hand | (says) yes", {"hand"}),
        ("(mumbles) hand | y", {"hand"}),
        ("(mumbles) hand | (says) hand", {"hand"}),
        ("(mumbles) hand | (says) no | (says) yes", set()),
        ("(mumbles) hand | (says) table", set()),
        ("(mumbles) hand | (mumbles) table | (says) yes", {"table"}),
        ("(mumbles) guard | (says) yes", set()),
        ("(says) hand", set()),
        ("(says) one | (says) two | (says) five | (says) yes", {"one", "two", "five"}),
        ("(says) one | (says) two | (says) five | (says) no | 6 | (says) yes", set()),
        (
            "(says) one | (says) nine | (says) two | (says) five | (says) yes",
            {"one", "two", "five"},
        ),
        ("(says) one | (says) three | (says) back | (says) two | (says) six | yes", {"two", "six"}),
    ],
)
def test_only_confirmed_answers_are_learned(answers, expected_words):
    open_store().save_words(dict.fromkeys(ENROLMENT_WORDS, (VOICE_SAMPLE,)))
    run_cli(MATCH_ARGUMENTS, answers.split(" | "))
    words = open_store().words
    assert words.keys() == set(ENROLMENT_WORDS)
    assert {word for word, samples in words.items() if len(samples) > 1} == expected_words


def test_nothing_is_stored_without_a_taught_voice(data_directory):
    assert "Did you say hand?" in run_cli(MATCH_ARGUMENTS, ["(mumbles) hand", "(says) yes"])[1]
    assert not (data_directory / "voice.json").exists()


def test_profile_from_earlier_release_keeps_first_and_latest_samples(data_directory):
    data_directory.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "voice-1" / "voice.json", data_directory)
    store = open_store()
    first_sample = store.words["three"][0]
    variants = [(bytes([value]) * FEATURE_WIDTH,) for value in range(20)]
    samples = [VoiceSample(variant, variant) for variant in variants]
    store.add_samples([LabelledSample("three", sample) for sample in samples])
    assert open_store().words["three"] == (first_sample, *samples[1 - MAX_SAMPLES_PER_WORD :])


def test_voice_forgotten_in_another_window_is_not_learned_again():
    store = open_store()
    store.save_words({"one": (VOICE_SAMPLE,)})
    open_store().delete()
    store.add_samples([LabelledSample("one", VOICE_SAMPLE)])
    assert open_store().words == {}
