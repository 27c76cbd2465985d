"""Additive synthesis of tones and noise. Only sine waves are used, so each spectrum is known."""

from collections.abc import Iterable, Mapping
from itertools import accumulate, pairwise
from math import cos, exp, pi, sin, sqrt, tau
from random import Random

SAMPLE_RATE_HZ = 22050
TARGET_RMS = 0.09  # As a fraction of full scale.
LOUDNESS_WINDOW_SECONDS = 0.15  # The approximate time over which the ear integrates loudness.
HIGH_PASS_CUTOFF_HZ = 500  # The ear and small speakers are less sensitive below it.
FADE_OUT_SECONDS = 0.02
NOISE_PARTIAL_COUNT = 40

Waveform = list[float]
Timbre = Mapping[float, float]  # The amplitude of each partial, by its ratio to the pitch.

SINE_TIMBRE: Timbre = {1: 1}


def synthesize_tone(
    pitch_hz: float,
    duration_seconds: float,
    timbre: Timbre = SINE_TIMBRE,
    *,
    attack_seconds: float = 0.008,
    decay: float = 0,
    end_pitch_hz: float | None = None,
    vibrato: tuple[float, float] = (0, 0),
) -> Waveform:
    """Return a tone that glides from `pitch_hz` to `end_pitch_hz` over `duration_seconds`.

    `vibrato` is a rate in hertz and a depth as a fraction of the pitch. `attack_seconds` and
    `decay` are as for `_apply_envelope`.
    """
    glide_ratio, (vibrato_rate, vibrato_depth) = (end_pitch_hz or pitch_hz) / pitch_hz, vibrato
    frequencies = (
        pitch_hz
        * glide_ratio ** (time_seconds / duration_seconds)
        * (1 + vibrato_depth * sin(tau * vibrato_rate * time_seconds))
        for time_seconds in _list_sample_times(duration_seconds)
    )
    phases = accumulate(tau * frequency / SAMPLE_RATE_HZ for frequency in frequencies)
    waveform = [
        sum(amplitude * sin(ratio * phase) for ratio, amplitude in timbre.items())
        for phase in phases
    ]
    return _apply_envelope(waveform, attack_seconds, decay)


def synthesize_noise(
    min_hz: float,
    max_hz: float,
    duration_seconds: float,
    *,
    attack_seconds: float,
    decay: float = 0,
) -> Waveform:
    """Return `duration_seconds` of reproducible noise in the band from `min_hz` to `max_hz`."""
    rng = Random(0)
    partials = [
        (tau * rng.uniform(min_hz, max_hz), tau * rng.random()) for _ in range(NOISE_PARTIAL_COUNT)
    ]
    waveform = [
        sum(sin(angular_frequency * time_seconds + phase) for angular_frequency, phase in partials)
        for time_seconds in _list_sample_times(duration_seconds)
    ]
    return _apply_envelope(
        apply_gain(waveform, 1 / sqrt(NOISE_PARTIAL_COUNT)), attack_seconds, decay
    )


def apply_gain(waveform: Waveform, gain: float) -> Waveform:
    return [sample * gain for sample in waveform]


def mix_waveforms(*tracks: tuple[float, Waveform]) -> Waveform:
    """Return the sum of `tracks`, each a start time in seconds and a waveform."""
    output = [0.0] * max(
        round(start_seconds * SAMPLE_RATE_HZ) + len(waveform) for start_seconds, waveform in tracks
    )
    for start_seconds, waveform in tracks:
        for index, sample in enumerate(waveform, round(start_seconds * SAMPLE_RATE_HZ)):
            output[index] += sample
    return output


def sequence_waveforms(interval_seconds: float, waveforms: Iterable[Waveform]) -> Waveform:
    """Return the sum of `waveforms`, each starting `interval_seconds` after the previous one."""
    return mix_waveforms(
        *((interval_seconds * index, track) for index, track in enumerate(waveforms))
    )


def normalize_loudness(waveform: Waveform) -> Waveform:
    """Scale `waveform` so that its loudest window, after a high-pass filter, has `TARGET_RMS`."""
    window_size, filter_gain = (
        round(LOUDNESS_WINDOW_SECONDS * SAMPLE_RATE_HZ),
        exp(-tau * HIGH_PASS_CUTOFF_HZ / SAMPLE_RATE_HZ),
    )
    deltas = (sample - previous_sample for previous_sample, sample in pairwise(waveform))
    filtered_samples = accumulate(deltas, lambda output, delta: filter_gain * (output + delta))
    cumulative_energies = [0.0] * window_size + list(
        accumulate(sample * sample for sample in filtered_samples)
    )
    max_energy = max(
        end_energy - start_energy
        for start_energy, end_energy in zip(
            cumulative_energies, cumulative_energies[window_size:], strict=False
        )
    )
    return apply_gain(waveform, TARGET_RMS / sqrt(max_energy / window_size))


def _list_sample_times(duration_seconds: float) -> list[float]:
    return [index / SAMPLE_RATE_HZ for index in range(round(duration_seconds * SAMPLE_RATE_HZ))]


def _apply_envelope(waveform: Waveform, attack_seconds: float, decay: float) -> Waveform:
    """Fade `waveform` in over `attack_seconds`, and then attenuate it to `exp(-decay)`."""
    # Both ends fade to silence, because a discontinuity is audible as a click.
    end_time = (len(waveform) - 1) / SAMPLE_RATE_HZ

    def compute_gain(time_seconds: float) -> float:
        attenuation = exp(
            -decay * max(0, time_seconds - attack_seconds) / (end_time - attack_seconds)
        )
        return (
            _compute_ramp(time_seconds / attack_seconds)
            * attenuation
            * _compute_ramp((end_time - time_seconds) / FADE_OUT_SECONDS)
        )

    return [sample * compute_gain(index / SAMPLE_RATE_HZ) for index, sample in enumerate(waveform)]


def _compute_ramp(progress: float) -> float:
    """Return a raised-cosine ramp from 0 to 1, which saturates when `progress` reaches 1."""
    return (1 - cos(pi * min(1, progress))) / 2
