"""Distances from a phrase to the player's enrolled words, by dynamic time warping (DTW)."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from speech.recognition.moonshine import FeatureFrames
from speech.recognition.results import FEATURE_WIDTH, PackedVariants, VoiceProfile

LEADING_SILENCE_FRAMES, TRAILING_SILENCE_FRAMES = 9, 4
# With fewer enrolled words than MIN_WORD_COUNT, the median's input is padded with this distance.
TYPICAL_DISTANCE, MIN_WORD_COUNT = 0.5, 8

# A word's variants, padded to one length, and their frame counts.
Templates = tuple[FeatureFrames, Any]


def pack_features(frames: FeatureFrames) -> bytes:
    """Normalize `frames` and quantize each value to one signed byte."""
    features = _normalize_features(frames)
    return bytes(np.round(features * (127 / (np.abs(features).max() + 1e-9))).astype(np.int8))


class SampleMatcher:
    """A DTW matcher of phrases to the samples in `profile`. It is falsy if `profile` is empty."""

    def __init__(self, profile: VoiceProfile) -> None:
        self._raw_templates = {
            word: _unpack_templates(sample.raw_features for sample in samples)
            for word, samples in profile.items()
        }
        self._denoised_templates = {
            word: _unpack_templates(sample.denoised_features for sample in samples)
            for word, samples in profile.items()
        }

    def __bool__(self) -> bool:
        return bool(self._raw_templates)

    def compute_distances(
        self, raw_features: FeatureFrames, denoised_features: FeatureFrames
    ) -> dict[str, float]:
        """Return each word's distance divided by the median, as noise increases all distances."""
        raw_features, denoised_features = (
            _normalize_features(raw_features),
            _normalize_features(denoised_features),
        )
        distances = {}
        for word, templates in self._raw_templates.items():
            denoised_distance = _compute_dtw_distance(
                denoised_features, self._denoised_templates[word]
            )
            distances[word] = (
                _compute_dtw_distance(raw_features, templates) + denoised_distance
            ) / 2
        padding_distances = [TYPICAL_DISTANCE] * (MIN_WORD_COUNT - len(distances))
        median_distance = float(np.median([*distances.values(), *padding_distances]))
        return {word: distance / (median_distance + 1e-9) for word, distance in distances.items()}


def _normalize_features(frames: FeatureFrames) -> FeatureFrames:
    """Trim silence from `frames`, and subtract their mean, mostly room and microphone bias."""
    frames = frames - frames.mean(0)
    if len(frames) > 2 * LEADING_SILENCE_FRAMES:
        frames = frames[LEADING_SILENCE_FRAMES:-TRAILING_SILENCE_FRAMES]
    return _scale_to_unit_length(frames)


def _scale_to_unit_length(frames: FeatureFrames) -> FeatureFrames:
    return frames / (np.linalg.norm(frames, axis=1, keepdims=True) + 1e-9)


def _unpack_templates(samples: Iterable[PackedVariants]) -> Templates:
    variants = [
        _scale_to_unit_length(
            np.frombuffer(variant, np.int8).reshape(-1, FEATURE_WIDTH).astype(np.float32)
        )
        for sample in samples
        for variant in sample
    ]
    frame_counts = np.array([len(variant) for variant in variants])
    padded_variants = [
        np.pad(variant, ((0, frame_counts.max() - len(variant)), (0, 0))) for variant in variants
    ]
    return np.stack(padded_variants), frame_counts


def _compute_dtw_distance(phrase_features: FeatureFrames, templates: Templates) -> float:
    """Return the mean cosine distance of the minimum-cost alignment with any of `templates`."""
    variants, frame_counts = templates
    first_costs, *later_costs = np.moveaxis(1 - variants @ phrase_features.T, 2, 0)
    total_costs = first_costs.cumsum(1) + first_costs[:, :1]
    for costs in later_costs:
        entry_costs = total_costs + costs
        entry_costs[:, 1:] = np.minimum(entry_costs[:, 1:], total_costs[:, :-1] + 2 * costs[:, 1:])
        # Steps that advance only the template are a running minimum, which vectorizes the row.
        cumulative_costs = costs.cumsum(1)
        total_costs = cumulative_costs + np.minimum.accumulate(entry_costs - cumulative_costs, 1)
    return float(
        (
            total_costs[np.arange(len(frame_counts)), frame_counts - 1]
            / (frame_counts + len(phrase_features))
        ).min()
    )
