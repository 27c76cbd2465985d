"""The listening tone. It is a chirp, so that a matched filter finds its echo in noise."""

import numpy as np

from speech.recognition.moonshine import SAMPLE_RATE_HZ, Audio

TONE_SECONDS, TONE_AMPLITUDE = 0.12, 0.2
START_HERTZ, END_HERTZ = 700, 2800  # Within the band of a telephone headset.
FILTER_TAP_COUNT = 65
MIN_CORRELATION = 0.35  # Normalized. Speech can reach 0.3, and noise deviates by about 0.045.


def synthesize_tone(sample_rate: float) -> Audio:
    times = np.arange(round(sample_rate * TONE_SECONDS)) / sample_rate
    mean_hertz = START_HERTZ + (END_HERTZ - START_HERTZ) * times / (2 * TONE_SECONDS)
    envelope = np.sin(np.pi * times / TONE_SECONDS) ** 0.5
    return TONE_AMPLITUDE * envelope * np.sin(2 * np.pi * mean_hertz * times)


class ToneDetector:
    """A matched filter for the tone, which is independent of the input level."""

    def __init__(self) -> None:
        tone = synthesize_tone(SAMPLE_RATE_HZ)
        self._template = tone / np.linalg.norm(tone)
        tap_times = (np.arange(FILTER_TAP_COUNT) - FILTER_TAP_COUNT // 2) / SAMPLE_RATE_HZ
        low_taps, high_taps = (
            hertz * np.sinc(2 * hertz * tap_times) for hertz in (START_HERTZ, END_HERTZ)
        )
        self._bandpass_taps = (high_taps - low_taps) * np.hanning(FILTER_TAP_COUNT)
        self._history: Audio = np.zeros(len(tone) + FILTER_TAP_COUNT - 2)

    def detect_tone(self, frame: Audio) -> bool:
        """Append `frame` to the stream, and return whether a tone ends within it."""
        audio = np.concatenate([self._history, frame])
        self._history = audio[len(frame) :]
        band = np.convolve(audio, self._bandpass_taps, "valid")
        energies = np.correlate(band**2, np.ones(len(self._template)))
        is_found = bool(
            np.any(np.correlate(band, self._template) ** 2 > MIN_CORRELATION**2 * energies)
        )
        if is_found:
            self._history = np.zeros(len(self._history))  # Or a reflection would be a second tone.
        return is_found
