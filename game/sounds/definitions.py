"""The definition of each sound effect. No two share both a rhythm and a pitch contour.

Nearly all their energy is below 1 kHz or above 4 kHz, because the band in between carries speech
intelligibility. The pitches are from one pentatonic scale, so that any sequence is consonant. The
most frequent sounds are the shortest.
"""

from game.sounds.synthesis import (
    Timbre,
    Waveform,
    apply_gain,
    mix_waveforms,
    normalize_loudness,
    sequence_waveforms,
    synthesize_noise,
    synthesize_tone,
)

G3, A3, C4, D4, E4, G4, A4 = 196.0, 220.0, 261.6, 293.7, 329.6, 392.0, 440.0
C5, D5, E5, G5, A5 = 523.3, 587.3, 659.3, 784.0, 880.0

WOOD_TIMBRE: Timbre = {1: 1, 1.58: 0.5, 2.3: 0.3}
DRUM_TIMBRE: Timbre = {1: 1, 1.5: 0.7, 2.1: 0.4}
BELL_TIMBRE: Timbre = {0.5: 0.4, 1: 1, 1.012: 0.5, 1.2: 0.4, 2: 0.3}
CHIME_TIMBRE: Timbre = {1: 1, 2: 0.08}
GLASS_TIMBRE: Timbre = {1: 1, 8: 0.2}
HORN_TIMBRE: Timbre = {1: 1, 2: 0.9, 3: 0.5, 4: 0.15}
REED_TIMBRE: Timbre = {1: 1, 2: 0.3, 3: 0.35}
BUZZ_TIMBRE: Timbre = {2: 0.6, 3: 1, 4: 1, 5: 0.9, 6: 0.8, 7: 0.6, 8: 0.4}


def synthesize_sounds() -> dict[str, Waveform]:
    """Return the waveform of every sound effect by name, normalized to equal loudness."""
    return {
        name: normalize_loudness(waveform)
        for name, waveform in (_synthesize_card_sounds() | _synthesize_signal_sounds()).items()
    }


def _synthesize_card_sounds() -> dict[str, Waveform]:
    wood_tone = synthesize_tone(E4, 0.07, WOOD_TIMBRE, attack_seconds=0.004, decay=3.5)
    drum_tone = synthesize_tone(
        C4, 0.07, DRUM_TIMBRE, attack_seconds=0.005, decay=3, end_pitch_hz=A3
    )
    return {
        "guard": sequence_waveforms(0.1, [wood_tone, wood_tone]),
        "priest": synthesize_tone(A4, 0.38, BELL_TIMBRE, decay=3),
        "baron": sequence_waveforms(
            0.055, (apply_gain(drum_tone, gain) for gain in (0.45, 0.55, 0.7, 0.85, 1))
        ),
        "handmaid": synthesize_noise(350, 950, 0.3, attack_seconds=0.12, decay=2),
        "prince": synthesize_tone(D4, 0.24, CHIME_TIMBRE, attack_seconds=0.03, end_pitch_hz=A5),
        "king": sequence_waveforms(
            0.12,
            (
                synthesize_tone(A3, duration, HORN_TIMBRE, attack_seconds=0.02)
                for duration in (0.08, 0.27)
            ),
        ),
        "countess": synthesize_tone(E5, 0.32, attack_seconds=0.03, decay=0.7, vibrato=(15, 0.08)),
        "princess": sequence_waveforms(
            0.1, (synthesize_tone(pitch, 0.14, GLASS_TIMBRE, decay=4) for pitch in (A5, D5, G5, C5))
        ),
        "spy": sequence_waveforms(
            0.11,
            (
                synthesize_noise(4500, 8000, duration, attack_seconds=0.02, decay=1)
                for duration in (0.06, 0.2)
            ),
        ),
        "chancellor": sequence_waveforms(
            0.11,
            (
                synthesize_tone(pitch, 0.09, WOOD_TIMBRE, attack_seconds=0.004, decay=3)
                for pitch in (G4, C4, G4)
            ),
        ),
    }


def _synthesize_signal_sounds() -> dict[str, Waveform]:
    drum_tone = synthesize_tone(G3, 0.12, DRUM_TIMBRE, attack_seconds=0.004, decay=2.5)
    noise_burst = apply_gain(synthesize_noise(4500, 8000, 0.3, attack_seconds=0.005, decay=3), 0.55)
    rising_chirp = synthesize_tone(C5, 0.04, end_pitch_hz=A5)
    arpeggio_tones = [synthesize_tone(pitch, 0.09, CHIME_TIMBRE, decay=1) for pitch in (G4, C5, E5)]
    chord = mix_waveforms(
        *((0, synthesize_tone(pitch, 0.24, GLASS_TIMBRE, decay=2)) for pitch in (C5, E5, G5))
    )
    return {
        "turn": mix_waveforms(
            (0, synthesize_tone(D5, 0.08, CHIME_TIMBRE, decay=1)),
            (0.08, synthesize_tone(A5, 0.2, CHIME_TIMBRE, decay=3)),
        ),
        "hit": mix_waveforms((0, drum_tone), (0.03, noise_burst)),
        "miss": synthesize_tone(D5, 0.1, decay=1.5, end_pitch_hz=G4),
        "out": synthesize_tone(
            G5,
            0.44,
            CHIME_TIMBRE,
            attack_seconds=0.02,
            decay=0.5,
            end_pitch_hz=G3,
            vibrato=(9, 0.03),
        ),
        "win": sequence_waveforms(0.075, [*arpeggio_tones, apply_gain(chord, 0.8)]),
        "lose": sequence_waveforms(
            0.15,
            (
                synthesize_tone(pitch, 0.14, REED_TIMBRE, attack_seconds=0.025, decay=1)
                for pitch in (D4, C4, G3)
            ),
        ),
        "chat": sequence_waveforms(0.07, [rising_chirp] * 3),
        "arrival": sequence_waveforms(
            0.2, (synthesize_tone(pitch, 0.24, CHIME_TIMBRE, decay=3) for pitch in (E5, C5))
        ),
        "refusal": synthesize_tone(98, 0.14, BUZZ_TIMBRE, attack_seconds=0.012),
    }
