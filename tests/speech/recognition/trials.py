"""The recognizer's evidence for every clip and condition, for calibration and for measurement.

Evidence is slow to compute, so each speaker's trials are cached in a file. Delete the cache after
a change to the grammar, the segmenter or the recognizer. A change to `confidence` needs no new one.
"""

import pickle
import zlib
from collections import defaultdict
from functools import cache, cached_property
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.conversation.context import TableContext
from game.menus.main import MAIN_MENU_COMMANDS
from game.rules.editions import EDITIONS
from game.storage.voice_profile import ENROLMENT_WORDS, NUMBER_WORDS
from game.terminal.audio.grammar import build_grammar_spec
from speech.recognition.confidence import AcousticEvidence
from speech.recognition.dtw import SampleMatcher
from speech.recognition.grammar import Grammar, Words
from speech.recognition.recognizer import PhraseRecognizer
from speech.recognition.segmentation import PhraseSegmenter
from tests.speech.recognition import audio_clips

DIGITS = NUMBER_WORDS[1:9]
NAMED_CHOICES = (*DIGITS, *audio_clips.CARD_NAMES, *audio_clips.PLAYER_NAMES)
HUMAN, SYNTHETIC, NON_ENGLISH = "human", "synthetic English", "synthetic Spanish and French"


class Trial(NamedTuple):
    """The acoustic evidence for one clip under one condition."""

    source: str  # HUMAN, SYNTHETIC or NON_ENGLISH.
    speaker: str
    is_held_out: bool
    kind: str  # That of the clip, or "digit" for one of DIGITS.
    text: str
    condition: str
    expected_answers: Words
    is_taught: bool
    evidence: AcousticEvidence

    @property
    def grammar(self):
        return build_grammar(self.expected_answers)

    @property
    def expected_command(self):
        """The words of the command without stop words, or none for background speech."""
        return () if self.kind == "other" else self.grammar.strip_stop_words(self.text.split())


@cache
def build_grammar(expected_answers):
    table_context = TableContext(edition=EDITIONS["2019"])  # This edition has every card.
    return Grammar(build_grammar_spec(MAIN_MENU_COMMANDS, table_context, expected_answers))


def select_held_out_speakers(clips):
    """Return the last two of every five speakers, in order of name.

    Speakers of numbers are counted apart from the others, who come from another corpus.
    """
    speakers = {clip.speaker for clip in clips}
    number_speakers = {clip.speaker for clip in clips if clip.text in NUMBER_WORDS}
    return {
        speaker
        for group in (number_speakers, speakers - number_speakers)
        for index, speaker in enumerate(sorted(group))
        if index % 5 >= 3
    }


class TrialLoader:
    """A source of trials, which computes those that `cache_directory` lacks."""

    def __init__(self, cache_directory):
        self._cache_directory, self._segmenter = Path(cache_directory), PhraseSegmenter()
        self._cache_directory.mkdir(parents=True, exist_ok=True)

    @cached_property
    def _recognizer(self):
        return PhraseRecognizer("")

    def load_trials(self, recording_directories):
        """Yield the trials of the recordings, and then those of the synthetic voices."""
        for directory in recording_directories:
            clips = list(audio_clips.load_recordings(directory))
            held_out_speakers = select_held_out_speakers(clips)
            for speaker, speaker_clips in _group_by_speaker(clips).items():
                is_held_out = speaker in held_out_speakers
                yield from self._load_speaker(HUMAN, speaker, is_held_out, speaker_clips)
        for voice in audio_clips.TUNING_VOICES:
            clips = audio_clips.synthesize_english_clips(voice, self._cache_directory)
            yield from self._load_speaker(SYNTHETIC, voice, False, clips)
        for language in audio_clips.NON_ENGLISH_BACKGROUND_PHRASES:
            rng = Random(language)
            clips = audio_clips.synthesize_non_english_clips(language, self._cache_directory, rng)
            yield from self._load_speaker(NON_ENGLISH, language, False, clips)

    def _load_speaker(self, source, speaker, is_held_out, clips):
        path = self._cache_directory / f"{speaker}.pickle"
        if not path.exists():
            trials = self._generate_trials(source, speaker, is_held_out, list(clips))
            path.write_bytes(pickle.dumps(list(trials)))
        return pickle.loads(path.read_bytes())

    def _generate_trials(self, source, speaker, is_held_out, clips):
        """Yield untaught trials of English clips, and taught trials of clips not enrolled."""
        enrolled_clips = self._enrol_voice(clips)
        for clip, condition, expected_answers, audio in generate_test_audio(source, clips):
            is_enrolled = clip is enrolled_clips.get(clip.text)
            if is_enrolled and source == NON_ENGLISH:
                continue
            evidence = AcousticEvidence(())
            if len(phrase := np.concatenate([audio[:0], *self._segmenter.split_recording(audio)])):
                grammar = build_grammar(expected_answers)
                evidence = self._recognizer.collect_evidence(phrase, grammar)
            kind = "digit" if clip.text in DIGITS else clip.kind
            labels = (source, speaker, is_held_out, kind, clip.text, condition, expected_answers)
            if source != NON_ENGLISH:
                yield Trial(*labels, False, AcousticEvidence(evidence.decodings))
            if enrolled_clips and not is_enrolled:
                yield Trial(*labels, True, evidence)

    def _enrol_voice(self, clips):
        """Enrol the first clip of each enrolment word if all DIGITS have one, and return them."""
        first_clips = {clip.text: clip for clip in reversed(clips) if clip.text in ENROLMENT_WORDS}
        if not first_clips.keys() >= set(DIGITS):
            first_clips = {}
        profile = {}
        for word, clip in first_clips.items():
            phrase = self._segmenter.extract_longest_phrase(clip.audio)
            if sample := self._recognizer.create_sample(phrase).sample:
                profile[word] = (sample,)
        self._recognizer.matcher = SampleMatcher(profile)
        return first_clips


def generate_test_audio(source, clips):
    """Yield a clip, a condition, the expected answers and the audio, for each test of `clips`.

    A recording is tested in quiet, in noise and under one other condition, in rotation. A
    synthetic clip is tested in quiet, and every second one also in noise.
    """
    rng = np.random.default_rng(zlib.crc32(clips[0].speaker.encode()))
    other_conditions = cycle(rng.permutation(["reverberant", "soft", "clipped"]).tolist())
    for index, clip in enumerate(clips):
        if source == HUMAN:
            conditions = ["quiet", "noise", next(other_conditions)]
        else:
            conditions = ["quiet", "noise"][: 1 + index % 2]
        for condition in conditions:
            expected_answers = DIGITS
            if clip.text in ("yes", "no") and rng.random() < 0.5:
                expected_answers = ("yes", "no")
            elif source == SYNTHETIC and rng.random() < 0.5:
                expected_answers = NAMED_CHOICES
            audio = audio_clips.CONDITIONS[condition](clip.audio, rng)
            yield clip, condition, expected_answers, audio


def _group_by_speaker(clips):
    clips_by_speaker = defaultdict(list)
    for clip in clips:
        clips_by_speaker[clip.speaker].append(clip)
    return clips_by_speaker
