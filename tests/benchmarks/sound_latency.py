"""Measures the latency from a key to the first sound and word in fast play, and checks panning.

The same match also runs in this process, to provide the expected cues for each key.
"""

import os
import time
import wave
from contextlib import ExitStack
from math import copysign
from random import Random
from statistics import median
from unittest.mock import patch

from game.match_config import MatchConfig
from game.sounds import SOUND_FILES
from game.terminal.audio.sound_output import collect_cues
from speech.output.mixer import GAP_SECONDS
from tests.support.drivers import choose_answer_from_reply, create_conversation
from tests.support.harness.audio import record_audio, run_pulseaudio
from tests.support.terminal import TerminalProcess

KEY_COUNT = 31  # Only keys whose reply has a cue count.
SEED = 3
FLAGS = "--speech voice --keys single --verbosity terse --pauses off --sounds on"
SETTINGS = {"keys": "single", "verbosity": "terse", "pauses": False, "sounds": True}


def get_cue_seconds(cue):
    with wave.open(str(SOUND_FILES[cue.sound])) as file:
        return file.getnframes() / file.getframerate() + GAP_SECONDS


def check_panning(cues, start_time, left, right):
    """Yield whether each cue is on its side, which needs a peak 25 percent above the other's."""
    for cue in cues:
        end_time = start_time + get_cue_seconds(cue)
        left_peak, right_peak = (
            recorder.get_peak(start_time, end_time - GAP_SECONDS) for recorder in (left, right)
        )
        side = (right_peak > left_peak * 1.25) - (left_peak > right_peak * 1.25)
        yield left_peak + right_peak > 0 and side == (cue.pan and copysign(1, cue.pan))
        start_time = end_time


def main():
    sound_latencies, word_latencies, panning_results, rng = [], [], [], Random(SEED)
    with ExitStack() as stack:
        env = stack.enter_context(run_pulseaudio(stereo=True))
        left, right = (
            stack.enter_context(record_audio(env, side=side)) for side in ("left", "right")
        )
        voice = stack.enter_context(record_audio(env, "voice"))
        env["LOVE_LETTER_HOME"], os.environ["LOVE_LETTER_HOME"] = env["HOME"], env["TMPDIR"]
        stack.enter_context(
            patch("game.terminal.session.TerminalSession._has_keyboard", lambda _: True)
        )
        reference_match = create_conversation(MatchConfig(seed=SEED, tokens_to_win=20), **SETTINGS)
        arguments = f"play --seed {SEED} --tokens 20 {FLAGS}".split()
        terminal = stack.enter_context(TerminalProcess(*arguments, env=env))
        reply = reference_match.start()
        voice.wait_for_sound(0)
        while len(sound_latencies) < KEY_COUNT:
            terminal.read_until(reply.question)
            reply = reference_match.send_line(key := choose_answer_from_reply(reply, rng))
            for recorder in (voice, left):
                recorder.wait_for_silence(0.7)
            press_time = time.monotonic()
            terminal.send_keys(key or "\r")
            first_word_time = voice.wait_for_sound(press_time)
            if cues := collect_cues(reply):
                time.sleep(sum(map(get_cue_seconds, cues)) + 0.2)
                start_time = min(recorder.wait_for_sound(press_time) for recorder in (left, right))
                sound_latencies.append(start_time - press_time)
                word_latencies.append(first_word_time - press_time)
                panning_results += check_panning(cues, start_time, left, right)
    for name, latencies in (("First sound", sound_latencies), ("First word", word_latencies)):
        median_ms, max_ms = median(latencies) * 1000, max(latencies) * 1000
        print(f"{name}: median {median_ms:.0f} ms, slowest {max_ms:.0f} ms.")
    print(
        f"On the correct side: {sum(panning_results)} of {len(panning_results)} sounds, "
        f"after {KEY_COUNT} keys."
    )


if __name__ == "__main__":
    main()
