"""The mixer's sequencing, panning, fading and queue limit."""

import pytest

from game.sounds import SOUND_FILES
from game.sounds.synthesis import SAMPLE_RATE_HZ
from speech.output.mixer import GAP_SECONDS, MAX_QUEUED_SOUNDS, Mixer
from tests.support.harness.audio import read_samples


@pytest.fixture
def mixer():
    return Mixer({name: str(SOUND_FILES[name]) for name in ("guard", "king")})


def test_mixer_outputs_sounds_in_sequence_on_their_panned_channels(mixer):
    guard_samples, king_samples = (
        read_samples(SOUND_FILES[name]).tolist() for name in ("guard", "king")
    )
    gap_samples = [0] * round(GAP_SECONDS * SAMPLE_RATE_HZ)
    mixer.enqueue_sounds([("guard", -1), ("king", 1)], 1)
    assert mixer.remaining_seconds * SAMPLE_RATE_HZ == pytest.approx(
        len(guard_samples + gap_samples + king_samples + gap_samples)
    )
    stereo_samples = [
        sample for _ in range(70) for sample in mixer.read_frames(SAMPLE_RATE_HZ // 70)
    ]
    assert stereo_samples[::2] == guard_samples + [0] * (SAMPLE_RATE_HZ - len(guard_samples))
    assert (
        stereo_samples[1::2]
        == ([0] * len(guard_samples) + gap_samples + king_samples + [0] * SAMPLE_RATE_HZ)[
            :SAMPLE_RATE_HZ
        ]
    )


def test_centred_sound_has_equal_channels_scaled_by_gain_at_constant_power(mixer):
    mixer.enqueue_sounds([("guard", 0)], 0.5)
    stereo_samples = mixer.read_frames(SAMPLE_RATE_HZ)
    assert stereo_samples[::2] == stereo_samples[1::2]
    expected_peak = max(read_samples(SOUND_FILES["guard"])) * 0.5 / 2**0.5
    assert max(stereo_samples) == pytest.approx(expected_peak, abs=1)


def test_fade_out_ends_current_sound_in_5_ms_and_clears_queue(mixer):
    mixer.enqueue_sounds([("king", -1), ("guard", -1)], 1)
    mixer.read_frames(SAMPLE_RATE_HZ // 5)
    mixer.fade_out()
    left_samples, fade_end_index = mixer.read_frames(SAMPLE_RATE_HZ)[::2], SAMPLE_RATE_HZ // 200
    assert (
        max(left_samples[:fade_end_index])
        > 1000
        > 300
        > max(map(abs, left_samples[fade_end_index - 2 : fade_end_index]))
    )
    assert not any(left_samples[fade_end_index:])


def test_enqueue_drops_sounds_beyond_queue_limit(mixer):
    mixer.enqueue_sounds([("guard", 0)] * 10_000, 1)
    assert mixer.remaining_seconds < MAX_QUEUED_SOUNDS / 2
