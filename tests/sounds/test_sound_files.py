"""The sound files: their agreement with the definitions, and their acoustic properties."""

from itertools import combinations

import pytest

from game.rules.cards import Card
from game.sounds import ADDED_CARD_SOUNDS, CLASSIC_CARD_SOUNDS, SOUND_DIRECTORY, SOUND_FILES
from game.sounds.__main__ import write_sound_files
from game.sounds.synthesis import SAMPLE_RATE_HZ
from tests.support.harness.audio import read_samples


def test_committed_sound_files_match_regenerated_files(tmp_path):
    write_sound_files(tmp_path)
    assert sorted(SOUND_DIRECTORY.glob("*.wav")) == sorted(SOUND_FILES.values())
    for path in SOUND_FILES.values():
        sample_pairs = zip(read_samples(path), read_samples(tmp_path / path.name), strict=True)
        # Platforms round sines differently.
        assert (
            max(
                abs(committed_sample - generated_sample)
                for committed_sample, generated_sample in sample_pairs
            )
            <= 2
        ), path


def test_each_sound_is_under_half_a_second_without_clipping_or_clicks():
    for name, path in SOUND_FILES.items():
        samples = read_samples(path)
        assert len(samples) < SAMPLE_RATE_HZ / 2, name
        assert 4000 < max(map(abs, samples)) < 30000, name
        assert max(map(abs, samples[:5] + samples[-5:])) < 300, name


def test_card_sound_names_match_card_enum_order():
    assert [card.name.lower() for card in Card] == [*CLASSIC_CARD_SOUNDS, *ADDED_CARD_SOUNDS]


@pytest.mark.slow
def test_sounds_have_dissimilar_spectrograms_and_low_power_in_speech_band():
    import numpy as np

    spectrograms, bands = {}, np.geomspace(120, 9000, 270) / SAMPLE_RATE_HZ * 2048
    for name, path in SOUND_FILES.items():
        audio = np.pad(np.array(read_samples(path)) / 32768, (256, SAMPLE_RATE_HZ))
        power, frequencies_hz = (
            abs(np.fft.rfft(audio)) ** 2,
            np.fft.rfftfreq(len(audio), 1 / SAMPLE_RATE_HZ),
        )
        assert power[(frequencies_hz > 1000) & (frequencies_hz < 4000)].sum() < power.sum() / 100, (
            name
        )
        frames = np.lib.stride_tricks.sliding_window_view(audio, 512)[: SAMPLE_RATE_HZ // 2 : 55]
        levels = abs(np.fft.rfft(frames * np.hanning(512), 2048))[:, bands.astype(int)]
        spectrogram = np.log10(np.maximum(levels, 1)).ravel()
        spectrograms[name] = spectrogram / np.linalg.norm(spectrogram)
    for first_name, second_name in combinations(spectrograms, 2):
        assert spectrograms[first_name] @ spectrograms[second_name] < 0.7, (first_name, second_name)
