"""Noise reduction, and noise augmentation."""

import numpy as np

from speech.recognition.moonshine import Audio

WINDOW_SAMPLES, HOP_SAMPLES = 512, 128


def add_white_noise(audio: Audio, snr_decibels: float) -> Audio:
    """Return `audio` plus seeded white noise that is `snr_decibels` below the speech level."""
    speech_samples = audio[np.abs(audio) > 0.02 * np.abs(audio).max()]
    noise_level = np.sqrt(np.mean(speech_samples**2)) / 10 ** (snr_decibels / 20)
    return audio + np.random.default_rng(0).normal(0, noise_level, len(audio))


def reduce_noise(audio: Audio) -> Audio:
    """Attenuate stationary noise in `audio`, with a spectrum estimated from the quietest frames."""
    padded_audio = np.pad(audio, (WINDOW_SAMPLES // 2, WINDOW_SAMPLES))
    window = np.hanning(WINDOW_SAMPLES + 1)[:-1]
    frames = np.lib.stride_tricks.sliding_window_view(padded_audio, WINDOW_SAMPLES)[::HOP_SAMPLES]
    spectra = np.fft.rfft(frames * window)
    power = np.abs(spectra) ** 2
    unpadded_power = power[2:-4]
    quietest_indices = np.argsort(unpadded_power.sum(1))[: len(unpadded_power) // 4]
    noise_power = unpadded_power[quietest_indices].mean(0)
    for axis in (0, 1):
        power = (power + np.roll(power, 1, axis) + np.roll(power, -1, axis)) / 3
    gains = np.maximum(0.25, 1 - noise_power / (power + 1e-12))
    output = np.zeros(len(padded_audio))
    for index, frame in enumerate(np.fft.irfft(spectra * gains)):
        output[index * HOP_SAMPLES : index * HOP_SAMPLES + WINDOW_SAMPLES] += frame * window
    return output[WINDOW_SAMPLES // 2 : -WINDOW_SAMPLES]
