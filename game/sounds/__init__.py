"""The sound effects, as mono 16-bit WAV files. `python -m game.sounds` regenerates them."""

from pathlib import Path

SOUND_DIRECTORY = Path(__file__).parent
CLASSIC_CARD_SOUNDS = (
    "guard",
    "priest",
    "baron",
    "handmaid",
    "prince",
    "king",
    "countess",
    "princess",
)
ADDED_CARD_SOUNDS = ("spy", "chancellor")
SIGNAL_SOUNDS = ("turn", "hit", "miss", "out", "win", "lose", "chat", "arrival", "refusal")
SOUND_FILES = {
    name: SOUND_DIRECTORY / f"{name}.wav"
    for name in (*CLASSIC_CARD_SOUNDS, *ADDED_CARD_SOUNDS, *SIGNAL_SOUNDS)
}
