"""Recognizes commands in phrases, and decides when a stream of phrases has completed one."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import soxr
from msgspec.structs import replace

from speech.recognition.confidence import (
    AcousticEvidence,
    Decoding,
    classify_evidence,
    is_hesitation,
)
from speech.recognition.dtw import SampleMatcher, pack_features
from speech.recognition.grammar import Grammar
from speech.recognition.moonshine import (
    SAMPLE_RATE_HZ,
    Audio,
    FeatureFrames,
    MoonshineModel,
    search_transcripts,
)
from speech.recognition.noise import add_white_noise, reduce_noise
from speech.recognition.results import RecognitionResult, VoiceSample
from speech.recognition.segmentation import FRAME_SAMPLES, PhraseSegmenter

# A command this probable needs no further variant of the audio. The factor is per later word.
SINGLE_PASS_PROBABILITY, SINGLE_PASS_WORD_FACTOR = 0.6, 0.15
MIN_TRANSCRIPT_WORD_SCORE = -0.8  # The mean log probability of an unconstrained transcript's words.
MAX_BRIEF_SECONDS = 2.5  # Including the silence at each end.
MAX_UTTERANCE_SECONDS = 8  # The total of its phrases. No command is longer.
CONTINUATION_TIMEOUT_SECONDS = 1.0  # In addition to the pause that ends a phrase.


class PhraseRecognizer:
    """A recognizer that combines the model in `model_directory` with a `SampleMatcher`."""

    def __init__(self, model_directory: str) -> None:
        self._model = MoonshineModel(model_directory)
        self.matcher = SampleMatcher({})

    def recognize_phrase(self, audio: Audio, grammar: Grammar) -> RecognitionResult | None:
        """Return the best command for `audio`, or None if `audio` is only a hesitation.

        An unconfident result may have a transcript. That of an enrolled word has a voice sample.
        """
        if _is_audio_empty(audio):
            return RecognitionResult()
        evidence = self.collect_evidence(audio, grammar)
        if is_hesitation(evidence, grammar):
            return None
        result = replace(classify_evidence(evidence, grammar), is_brief=_is_audio_brief(audio))
        if result.is_brief and result.command in evidence.distances:
            result = replace(result, sample=self._encode_sample([audio], [audio]))
        if result.is_confident:
            return result
        decoding = evidence.decodings[0]
        if decoding.transcript_score < MIN_TRANSCRIPT_WORD_SCORE * len(decoding.transcript.split()):
            return result
        return replace(result, transcription=grammar.strip_hesitations(decoding.transcript))

    def collect_evidence(self, audio: Audio, grammar: Grammar) -> AcousticEvidence:
        """Return the model's decodings of `audio`, and its distance to each enrolled word."""
        frames = self._model.encode_audio(audio)
        decodings = [search_transcripts(self._model, frames, grammar)]
        if not _is_decoding_clear(decodings[0], grammar):
            # The model makes different errors on each variant of the same audio.
            for variant in (_change_speed(audio, 1.11), reduce_noise(reduce_noise(audio))):
                variant_frames = self._model.encode_audio(variant)
                decodings.append(search_transcripts(self._model, variant_frames, grammar))
        if not self.matcher:
            return AcousticEvidence(tuple(decodings))
        distances = self.matcher.compute_distances(frames, self._encode_denoised_audio(audio))
        return AcousticEvidence(tuple(decodings), distances)

    def create_sample(self, audio: Audio) -> RecognitionResult:
        """Return a result with a voice sample, or an empty one if `audio` is empty or too long.

        The sample includes variants with added noise, so that it also matches in a noisy room.
        """
        if _is_audio_empty(audio) or not _is_audio_brief(audio):
            return RecognitionResult()
        noisiest_audio = add_white_noise(audio, 10)
        raw_variants = [audio, add_white_noise(audio, 20), noisiest_audio]
        return RecognitionResult(sample=self._encode_sample(raw_variants, [audio, noisiest_audio]))

    def _encode_sample(
        self, raw_variants: list[Audio], variants_to_denoise: list[Audio]
    ) -> VoiceSample:
        raw_features = map(self._model.encode_audio, raw_variants)
        denoised_features = map(self._encode_denoised_audio, variants_to_denoise)
        return VoiceSample(
            tuple(map(pack_features, raw_features)), tuple(map(pack_features, denoised_features))
        )

    def _encode_denoised_audio(self, audio: Audio) -> FeatureFrames:
        # Stored voice samples were encoded in this way, so it must not change.
        return self._model.encode_audio(_change_speed(reduce_noise(audio), 1 / 1.1))


class StreamRecognizer:
    """A recognizer of utterances in an audio stream. An utterance is one or more phrases.

    It ends with a phrase that completes a command, or after CONTINUATION_TIMEOUT_SECONDS.
    """

    def __init__(self, recognizer: PhraseRecognizer) -> None:
        self._recognizer, self._segmenter = recognizer, PhraseSegmenter()
        self.set_grammar(None)
        self.reset()

    @property
    def is_speaking(self) -> bool:
        """Whether an utterance has started and has no result yet."""
        return self._segmenter.is_speaking or bool(self._phrases)

    def set_grammar(self, grammar: Grammar | None) -> None:
        """Set the commands, also of an utterance in progress. None requests voice samples."""
        self._grammar = grammar
        self._cached_results: dict[bytes, RecognitionResult | None] = {}

    def reset(self) -> None:
        """Discard all audio."""
        self._segmenter.reset()
        self._phrases: list[Audio] = []
        self._waited_sample_count, self._cached_results = 0, {}

    def feed_audio(self, audio: Audio) -> list[RecognitionResult]:
        """Append `audio` to the stream, and return the result of each utterance that it ends."""
        results = []
        for index in range(0, len(audio), FRAME_SAMPLES):
            if self._advance_stream(audio[index : index + FRAME_SAMPLES]):
                results.append(self._recognize_utterance(self._phrases))
                self._phrases, self._cached_results = [], {}
        # Recognition starts during the pause that ends a phrase, to reduce the latency.
        if (pending_phrase := self._segmenter.get_pending_phrase()) is not None:
            self._recognize_utterance([*self._phrases, pending_phrase])
        return [result for result in results if result]

    def recognize_recording(self, audio: Audio) -> RecognitionResult:
        """Reset the stream, and recognize all of `audio` as one utterance, whatever its pauses."""
        self.reset()
        if not self._grammar:
            return self._recognizer.create_sample(self._segmenter.extract_longest_phrase(audio))
        phrases = self._segmenter.split_recording(audio)
        return self._recognize_utterance(phrases or [audio[:0]]) or RecognitionResult()

    def _advance_stream(self, frame: Audio) -> bool:
        """Append `frame`, and return whether it ends the utterance."""
        if new_phrases := self._segmenter.feed_audio(frame):
            self._phrases += new_phrases
            self._waited_sample_count = 0
            return not self._expects_continuation()
        if not self._phrases or self._segmenter.is_speaking:
            return False
        self._waited_sample_count += len(frame)
        return self._waited_sample_count >= CONTINUATION_TIMEOUT_SECONDS * SAMPLE_RATE_HZ

    def _expects_continuation(self) -> bool:
        """Return whether the phrases so far may be the start of a longer command."""
        if not self._grammar or _is_utterance_too_long(self._phrases):
            return False
        if not (result := self._recognize_utterance(self._phrases)):
            return True
        if result.is_confident:
            return self._grammar.is_unfinished(tuple(result.command.split()))
        # A fragment such as "play the" is no command, or resembles a wrong one.
        return result.is_brief or bool(result.command)

    def _recognize_utterance(self, phrases: Sequence[Audio]) -> RecognitionResult | None:
        """Return the result of all of `phrases`, or None if they are only hesitations."""
        if len(phrases) == 1 or not self._grammar:
            return self._recognize_audio(phrases[-1])
        whole_result: RecognitionResult | None = RecognitionResult()
        if not _is_utterance_too_long(phrases):
            whole_result = self._recognize_audio(np.concatenate(phrases))
        if not whole_result or whole_result.is_confident:
            return whole_result
        phrase_results = list(filter(None, map(self._recognize_audio, phrases)))
        if len(phrase_results) <= 1:
            return next(iter(phrase_results), None)
        return _merge_results(whole_result, phrase_results, self._grammar)

    def _recognize_audio(self, audio: Audio) -> RecognitionResult | None:
        if (key := audio.tobytes()) not in self._cached_results:
            self._cached_results[key] = (
                self._recognizer.recognize_phrase(audio, self._grammar)
                if self._grammar
                else self._recognizer.create_sample(audio)
            )
        return self._cached_results[key]


def _merge_results(
    whole_result: RecognitionResult, phrase_results: list[RecognitionResult], grammar: Grammar
) -> RecognitionResult:
    """Return the result of phrases that, when joined, gave the unconfident `whole_result`.

    It is confident only if it accounts for every phrase, and is one command of `grammar`.
    """
    is_brief = all(result.is_brief for result in phrase_results)
    commands = [result.command for result in phrase_results if result.command]
    # A player who gets no reply often repeats a word.
    distinct_text = " ".join(command for command, _ in groupby(commands))
    if not all(result.is_confident for result in phrase_results):
        command = whole_result.command or distinct_text
        return replace(whole_result, command=command, is_brief=is_brief, sample=None)
    for text in (" ".join(commands), distinct_text):
        if grammar.parse_command(text.replace(" ", "")) == tuple(text.split()):
            return RecognitionResult(text, is_confident=True, is_brief=is_brief)
    return RecognitionResult(distinct_text, is_brief=is_brief)


def _is_decoding_clear(decoding: Decoding, grammar: Grammar) -> bool:
    return any(
        probability / SINGLE_PASS_WORD_FACTOR ** (len(grammar.strip_stop_words(words)) - 1)
        >= SINGLE_PASS_PROBABILITY
        for words, probability in decoding.probabilities.items()
    )


def _change_speed(audio: Audio, factor: float) -> Audio:
    return soxr.resample(audio, SAMPLE_RATE_HZ, SAMPLE_RATE_HZ / factor)


def _is_utterance_too_long(phrases: Sequence[Audio]) -> bool:
    """Return whether `phrases` are too long in total, or one is empty as it was too long itself."""
    sample_counts = [len(phrase) for phrase in phrases]
    return 0 in sample_counts or sum(sample_counts) > MAX_UTTERANCE_SECONDS * SAMPLE_RATE_HZ


def _is_audio_empty(audio: Audio) -> bool:
    return len(audio) < SAMPLE_RATE_HZ // 10 or not audio.any()


def _is_audio_brief(audio: Audio) -> bool:
    return len(audio) <= MAX_BRIEF_SECONDS * SAMPLE_RATE_HZ
