"""Regenerate the WAV file of every sound effect from its definition."""

import struct
import wave
from pathlib import Path

from game.sounds import SOUND_DIRECTORY, SOUND_FILES
from game.sounds.definitions import synthesize_sounds
from game.sounds.synthesis import SAMPLE_RATE_HZ


def write_sound_files(directory: Path) -> None:
    for name, samples in synthesize_sounds().items():
        with wave.open(str(directory / SOUND_FILES[name].name), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE_HZ, 0, "NONE", ""))
            pcm_samples = (round(sample * 32767) for sample in samples)
            file.writeframes(struct.pack(f"{len(samples)}h", *pcm_samples))


if __name__ == "__main__":
    write_sound_files(SOUND_DIRECTORY)
