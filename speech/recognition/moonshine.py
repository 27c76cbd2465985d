"""The Moonshine tiny model: encodes audio, and computes the probability of each command."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from os.path import expanduser
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime

from speech.errors import SpeechError, SpeechErrorCode
from speech.recognition import download
from speech.recognition.confidence import Decoding
from speech.recognition.grammar import Grammar, Words

Audio = Any  # A NumPy array of samples from -1 to 1.
FeatureFrames = Any  # A NumPy array of encoder outputs, about 40 for each second of audio.
DecoderState = dict[str, Any]  # The decoder's input tensors, including its key-value cache.

SAMPLE_RATE_HZ = 16_000
START_TOKEN, END_TOKEN = 1, 2
HEAD_COUNT, HEAD_SIZE = 8, 36
MAX_TRANSCRIPT_TOKENS = 20
SEARCH_LETTER_BONUS = 0.6  # Without a bonus, the search would never reach long commands.
BEAM_SIZE, EXPECTED_BEAM_SIZE = 10, 4
MIN_SEARCH_SCORE, MIN_EXPECTED_SEARCH_SCORE = -8.0, -11.0
BEAM_SCORE_RANGE = 5.0  # The search prunes prefixes that score this far below the best command.


class MoonshineModel:
    """The ONNX encoder and decoder from `directory`, or from the default download if that is "".

    Raises SpeechError if the model cannot be downloaded or loaded.
    """

    def __init__(self, directory: str) -> None:
        path = Path(expanduser(directory)) if directory else download.ensure_model_downloaded()  # noqa: PTH111
        onnxruntime.disable_telemetry_events()  # On Windows, ORT_DISABLE_TELEMETRY has no effect.
        session_options = onnxruntime.SessionOptions()
        session_options.intra_op_num_threads = 1
        # Dequantize the largest weights once, instead of at every step of the search.
        session_options.add_session_config_entry("session.disable_quant_qdq", "1")
        try:
            self._encoder, self._decoder = (
                onnxruntime.InferenceSession(
                    _find_model_file(path, name), session_options, ["CPUExecutionProvider"]
                )
                for name in ("encoder_model", "decoder_model_merged")
            )
            self.tokens = list(_read_tokens(path))
        except Exception as error:  # onnxruntime's errors share no other base.
            raise SpeechError(SpeechErrorCode.NO_MODEL) from error
        self.token_letters = [_extract_letters(token) for token in self.tokens]
        self.token_bonuses = SEARCH_LETTER_BONUS * np.array([*map(len, self.token_letters)], "f4")
        self._cache_names = [
            output.name.replace("present", "past_key_values")
            for output in self._decoder.get_outputs()[1:]
        ]
        self._needs_masks = len(self._encoder.get_inputs()) > 1  # True of the .ort files.

    def encode_audio(self, audio: Audio) -> FeatureFrames:
        """Normalize the peak level of `audio`, and return the encoder's output for it."""
        audio = (audio * (0.7 / (np.abs(audio).max() + 1e-9))).astype(np.float32)
        masks = {"attention_mask": np.ones((1, len(audio)), np.int64)} if self._needs_masks else {}
        return self._encoder.run(None, {"input_values": audio[None]} | masks)[0][0]

    def create_decoder_state(self, frames: FeatureFrames) -> DecoderState:
        """Return the state before the first step, for a batch of one."""
        empty_tensor = np.zeros((1, HEAD_COUNT, 0, HEAD_SIZE), np.float32)
        cache = dict.fromkeys(self._cache_names, empty_tensor)
        mask = {"encoder_attention_mask": np.ones((1, len(frames)), np.int64)}
        return cache | {"encoder_hidden_states": frames[None]} | (mask if self._needs_masks else {})

    def decode_step(self, token_ids: list[int], state: DecoderState) -> tuple[Any, DecoderState]:
        """Return a row of next-token log probabilities for each of `token_ids`, and the state."""
        is_first_step = token_ids == [START_TOKEN]
        inputs = {
            "input_ids": np.array(token_ids, np.int64)[:, None],
            "use_cache_branch": np.array([not is_first_step]),
        }
        logits, *cache = self._decoder.run(None, inputs | state)
        # The cross-attention cache is computed only on the first step.
        cache_updates = {
            name: tensor
            for name, tensor in zip(self._cache_names, cache, strict=True)
            if is_first_step or ".decoder." in name
        }
        logits = logits[:, -1, : len(self.tokens)]
        if is_first_step:
            logits[:, END_TOKEN] = -np.inf  # The model often classifies one short word as silence.
        logits -= logits.max(1, keepdims=True)
        return logits - np.log(np.exp(logits).sum(1, keepdims=True)), state | cache_updates


class Hypothesis(NamedTuple):
    """A prefix of a command's transcript, in the beam of `search_transcripts`."""

    score: float  # Its log probability, plus SEARCH_LETTER_BONUS for each letter.
    letters: str
    token_id: int
    parent_row: int  # The batch row of the prefix without `token_id`.


def search_transcripts(model: MoonshineModel, frames: FeatureFrames, grammar: Grammar) -> Decoding:
    """Decode `frames` by a beam search over the commands of `grammar`, and also greedily.

    All prefixes of one length share a decoder call, as eight rows cost less than two calls.
    """
    probabilities: dict[Words, float] = defaultdict(float)
    beam, best_score = [Hypothesis(0.0, "", START_TOKEN, 0)], -math.inf
    transcript, transcript_score, greedy_row = "", 0.0, 0
    scores, state = model.decode_step([START_TOKEN], model.create_decoder_state(frames))
    for _ in range(MAX_TRANSCRIPT_TOKENS):
        beam_scores = scores[: len(beam)] + np.array([item.score for item in beam], "f4")[:, None]
        for hypothesis, score in zip(beam, beam_scores[:, END_TOKEN].tolist(), strict=True):
            if words := grammar.parse_command(hypothesis.letters):
                letter_bonus = SEARCH_LETTER_BONUS * len(hypothesis.letters)
                probabilities[words] += math.exp(score - letter_bonus)
                best_score = max(best_score, score)
        beam = _extend_beam(model, beam, beam_scores, grammar, best_score - BEAM_SCORE_RANGE)
        rows, token_ids = [item.parent_row for item in beam], [item.token_id for item in beam]
        if greedy_row < len(scores):  # Otherwise the greedy transcript has ended.
            transcript_score += float(scores[greedy_row].max())
            if (token_id := int(scores[greedy_row].argmax())) != END_TOKEN:
                transcript += model.tokens[token_id].replace("\u2581", " ")
                rows, token_ids = [*rows, greedy_row], [*token_ids, token_id]
        if not rows:
            break
        greedy_row = len(beam)
        # The encoder's tensors are the same for every row, so the decoder broadcasts them.
        state |= {name: tensor[rows] for name, tensor in state.items() if ".decoder." in name}
        scores, state = model.decode_step(token_ids, state)
    return Decoding(dict(probabilities), transcript.strip(), transcript_score)


def _extend_beam(
    model: MoonshineModel, beam: list[Hypothesis], scores: Any, grammar: Grammar, min_score: float
) -> list[Hypothesis]:
    """Return the best extensions of `beam` by one token that `grammar` allows.

    Prefixes of expected answers have slots of their own, and a lower bound on their score.
    """
    scores = scores + model.token_bonuses
    scores[:, : END_TOKEN + 1] = -np.inf
    rows, token_ids = np.nonzero(scores > max(min_score, MIN_EXPECTED_SEARCH_SCORE))
    order = np.argsort(-scores[rows, token_ids])
    next_beam: list[Hypothesis] = []
    for row, token_id in zip(rows[order].tolist(), token_ids[order].tolist(), strict=True):
        score = scores.item(row, token_id)
        is_open_slot = len(next_beam) < BEAM_SIZE and score > MIN_SEARCH_SCORE
        letters = beam[row].letters + model.token_letters[token_id]
        if (grammar if is_open_slot else grammar.expected_answer_grammar).parse_prefix(letters):
            next_beam.append(Hypothesis(score, letters, token_id, row))
            if len(next_beam) == BEAM_SIZE + EXPECTED_BEAM_SIZE:
                break
    return next_beam


def _find_model_file(directory: Path, model_name: str) -> Path:
    """Find `model_name` in `directory`, with a Hugging Face, flat or moonshine-voice layout."""
    candidate_paths = (
        f"onnx/{model_name}_quantized.onnx",
        f"{model_name}_quantized.onnx",
        f"{model_name}.ort",
    )
    return next(directory / path for path in candidate_paths if (directory / path).is_file())


def _read_tokens(directory: Path) -> Iterator[str]:
    """Yield the text of each token, in order of id."""
    if (json_path := directory / "tokenizer.json").is_file():
        token_ids = json.loads(json_path.read_bytes())["model"]["vocab"]
        yield from sorted(token_ids, key=token_ids.get)
        return
    data, offset = (directory / "tokenizer.bin").read_bytes(), 0
    while offset < len(data):  # Each token is a length byte, followed by its text.
        end_offset = offset + 1 + data[offset]
        yield data[offset + 1 : end_offset].decode(errors="replace")
        offset = end_offset


def _extract_letters(token: str) -> str:
    return "".join(letter for letter in token.lower() if letter not in "\u2581 .,!?'\"-:;")
