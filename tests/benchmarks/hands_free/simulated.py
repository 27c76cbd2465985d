"""Counts the results that the echo gate and the real recognizer give when nobody speaks."""

import os
from itertools import cycle, product, takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.conversation.context import TableContext
from game.match_config import MatchConfig
from game.menus.main import MAIN_MENU_COMMANDS
from game.terminal.audio.grammar import build_grammar_spec
from game.terminal.audio.speech_input import build_wake_grammar_spec
from speech.output.interfaces import OutputState
from speech.recognition.engine import MoonshineEngine
from speech.recognition.moonshine import SAMPLE_RATE_HZ
from speech.recognition.segmentation import SpeechDetector
from tests.speech.recognition.audio_clips import read_audio, synthesize_speech
from tests.speech.recognition.simulated_room import EchoPath, SimulatedRoom
from tests.support.drivers import create_conversation, play_full_match

DURATION_SECONDS = 600
DELAYS_SECONDS = (0, 0.25, 0.5, 0.8, 1.0, 1.25, 1.5)
GAINS = {"loud": 1.0, "soft": 0.03}
REVERBERATION_SECONDS = 0.4
COMMAND_SPEC = build_grammar_spec(MAIN_MENU_COMMANDS, TableContext(), ("yes", "no", "one", "two"))
RISKY_TEXTS = ("Quit the game, yes or no?", "Did you say one two?", "Continue?", "Not understood.")
WAKE_NOTICE = 'Listening is on. Press Space, or say "listen" twice. Then speak after the tone.'


def synthesize_outputs():
    """Return eSpeak NG's audio of the word "space", and of replies that are mostly from a match."""
    with TemporaryDirectory() as directory:
        os.environ["LOVE_LETTER_HOME"] = directory
        replies = play_full_match(create_conversation(MatchConfig(3, seed=1)), Random(1))
        texts = [*map(str, replies[:30]), *RISKY_TEXTS * 4, WAKE_NOTICE]
        Random(1).shuffle(texts)
        clips, path = [], Path(directory) / "output.wav"
        for text in ("space", *texts):
            synthesize_speech("espeak", "en", text, path)
            clips.append(read_audio(path))
    return clips[0], clips[1:]


def generate_rooms(grammar_spec, delays_seconds=DELAYS_SECONDS):
    """Yield a label and a new room for each of `delays_seconds` and each gain."""
    engine = MoonshineEngine()
    engine.load_model("")
    engine.set_grammar(grammar_spec)
    for delay_seconds, (gain_name, gain) in product(delays_seconds, GAINS.items()):
        path = EchoPath(delay_seconds, gain, REVERBERATION_SECONDS)
        room = SimulatedRoom(engine.stream, SpeechDetector().detect_speech, path)
        yield f"{delay_seconds * 1000:.0f} ms, {gain_name}", room


def generate_clips(room, clips, rng):
    """Yield `clips` in a random order, repeatedly, until `room` has run for DURATION_SECONDS."""
    return takewhile(lambda _: room.time <= DURATION_SECONDS, cycle(rng.sample(clips, len(clips))))


def measure_own_voice():
    """Speak one reply after another. Each gap is random, so some replies overlap an echo."""
    (_, clips), rng = synthesize_outputs(), Random(2)
    for label, room in generate_rooms(COMMAND_SPEC):
        for clip in generate_clips(room, clips, rng):
            room.run_output(clip)
            room.run_for(rng.uniform(0.3, 5))
        print(
            f"Own voice, {label}: {len(room.results)} results and {len(room.stop_times)} "
            f"interruptions after {len(room.tone_times)} tones.",
            flush=True,
        )


def measure_space_key():
    """Press Space once in each reply of a screen reader, which then stops and names the key."""
    (key_clip, clips), rng = synthesize_outputs(), Random(2)
    for label, room in generate_rooms(COMMAND_SPEC):
        for clip in generate_clips(room, clips, rng):
            room.start_output(clip, OutputState.SILENT)
            room.skip_seconds(rng.uniform(0.5, 1.1) * len(clip) / SAMPLE_RATE_HZ)
            room.stop_output()
            room.start_output(key_clip, OutputState.SILENT)
            room.gate.reset()  # These two calls are the listener's, for each press.
            room.gate.feed_audio(key_clip[:0], OutputState.SOUNDS)
            room.run_for(4.5)
        print(
            f"Space, {label}: {len(room.results)} results, of which "
            f"{sum(bool(result.command) for result in room.results)} are commands, "
            f"after {len(room.tone_times)} tones.",
            flush=True,
        )


def measure_wake_phrase():
    """Listen for the wake phrase while a reader speaks. With no tone, the delay has no effect."""
    (_, clips), rng = synthesize_outputs(), Random(2)
    for label, room in generate_rooms(build_wake_grammar_spec(), [0]):
        for clip in generate_clips(room, clips, rng):
            room.run_output(clip, OutputState.SILENT)
            room.run_for(2)
        wake_count = sum(result.is_confident for result in room.results)
        print(f"Wake phrase, {label}: {wake_count} in {len(room.results)} utterances.", flush=True)
