"""Words and keys with fast play, and seconds of eSpeak NG speech for a round at each verbosity."""

import io
import os
import subprocess
import wave
from operator import truediv
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.match_config import MatchConfig
from game.storage.settings import Settings
from speech.sanitize import strip_speech_markup
from tests.support.drivers import choose_answer_from_reply, create_conversation, has_match_ended
from tests.support.harness.keyboard import SILENT_FAST_SETTINGS, KeyboardDriver, choose_random_key


def play_match(seed, **settings):
    """Return the spoken batches, the key count of each move, and the record of one match."""
    with TemporaryDirectory() as data_directory:
        os.environ["LOVE_LETTER_HOME"] = data_directory
        rng, key_counts = Random(seed), []
        with KeyboardDriver(create_conversation(MatchConfig(seed=seed), **settings)) as keyboard:
            batches, uses_single_keys = (
                [list(keyboard.spoken_lines)],
                keyboard.conversation.context.uses_single_keys,
            )
            while not has_match_ended(reply := keyboard.reply):
                key_counts += [0] * reply.starts_turn
                if reply.question_id in ("ask-card", "ask-target", "ask-guess", "ask-confirm"):
                    key_counts[-1] += 1
                keys = (
                    [choose_random_key(reply, rng)]
                    if uses_single_keys
                    else [choose_answer_from_reply(reply, rng), "Enter"]
                )
                keyboard.press_keys(*filter(None, keys))
                batches.append([*keyboard.reply.printed_lines, keyboard.reply.question])
        (record_path,) = Path(data_directory).glob("matches/*")
        return batches, key_counts, record_path.read_text()


def measure_speech_seconds(lines):
    text = "\n".join(map(strip_speech_markup, lines)).encode()
    command = ["espeak-ng", "--stdout", "--stdin", "-s", str(Settings().rate)]
    wav_bytes = subprocess.run(command, input=text, capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(wav_bytes)) as audio:  # Through a pipe, its header has no length.
        return (len(wav_bytes) - 44) / audio.getsampwidth() / audio.getframerate()


def main():
    results = [play_match(seed, **SILENT_FAST_SETTINGS) for seed in range(100)]
    word_counts = [
        sum(len(line.split()) for batch in result[0] for line in batch) for result in results
    ]
    card_counts = [result[2].count('"play"') for result in results]
    key_counts = [key_count for result in results for key_count in result[1]]
    print(
        f"Fast play: {sum(word_counts) / sum(card_counts):.1f} words a card, and "
        f"{max(map(truediv, word_counts, card_counts)):.1f} in the wordiest match. "
        f"{sum(key_counts) / len(key_counts):.1f} keys a move, "
        f"and {max(key_counts)} at most, over {len(key_counts)} moves."
    )
    settings_by_name = {name: {"verbosity": name} for name in ("normal", "brief", "terse")}
    for name, settings in (settings_by_name | {"fast play": SILENT_FAST_SETTINGS}).items():
        matches = [play_match(seed, **settings) for seed in range(5)]
        total_seconds = sum(
            measure_speech_seconds(batch) for result in matches for batch in result[0]
        )
        round_count = sum(result[2].count('"result"') for result in matches)
        mean_seconds = total_seconds / round_count
        print(f"{name}: {mean_seconds:.0f} seconds of speech a round, over {round_count} rounds.")


if __name__ == "__main__":
    main()
