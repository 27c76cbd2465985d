"""Plays the real game through PulseAudio, with a synthetic player's voice."""

import re
import subprocess
import time
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from huggingface_hub.constants import HF_HUB_CACHE

from game.language.word_lists import get_keywords
from tests.speech.recognition.audio_clips import read_audio, synthesize_speech
from tests.support.drivers import GAME_COMMAND, MATCH_END_PATTERN
from tests.support.harness.audio import play_echo, record_audio, remove_microphone, run_pulseaudio
from tests.support.harness.orca import run_orca_desktop
from tests.support.harness.processes import wait_until
from tests.support.terminal import TerminalProcess

ECHO_SECONDS = 600
ECHO_PATHS = ((1.0, 1.0), (1.5, 0.03))  # Pairs of a delay in seconds and a gain.
PLAY_ARGUMENTS = ("play", "--seed", "3", "--speech", "voice", "--listen")
VOICES = ("rms", "slt", "awb")  # A phrase that is missed is repeated in the next voice.
SILENCE_SECONDS = 0.8  # Longer than any pause within a reply.
REPLY_TIMEOUT_SECONDS = 8


class VoicePlayer:
    """A player who takes the first choice at each question, by voice."""

    def __init__(self, env, recorder, terminal):
        self.env, self.recorder, self.terminal = env, recorder, terminal
        self.output = self.last_reply = terminal.read_reply()
        self.reply_time, self.repeat_count = time.monotonic(), 0

    def synthesize_phrase(self, text, voice=VOICES[0], gap_seconds=0):
        """Return the path of `text`, with no silence at its ends and `gap_seconds` in between."""
        path, parts = Path(self.env["TMPDIR"]) / "phrase.wav", []
        for part_text in text.split() if gap_seconds else [text]:
            synthesize_speech("flite", voice, part_text, path)
            audio = read_audio(path)
            first_index, *_, last_index = np.flatnonzero(np.abs(audio) > 0.01)
            parts += [audio[first_index:last_index], np.zeros(round(gap_seconds * 16_000))]
        soundfile.write(path, np.concatenate(parts[:-1]), 16_000)
        return path

    def play_file(self, path):
        command = ["paplay", "--latency-msec=30", "-d", "microphone", path]
        subprocess.run(command, env=self.env, check=True)

    def wait_for_tone(self, echo_delay_seconds=0):
        self.recorder.wait_for_sound(self.reply_time)
        self.recorder.wait_for_silence(SILENCE_SECONDS + echo_delay_seconds)

    def read_reply(self, timeout_seconds=REPLY_TIMEOUT_SECONDS):
        """Return the next reply, or "" if none starts within `timeout_seconds`."""
        reply = self.terminal.read_output(timeout_seconds)
        while reply and not reply.endswith(("? ", ": ")):
            reply += self.terminal.read_until(bool)
        if reply:
            self.output, self.reply_time = self.output + reply, time.monotonic()
        return reply

    def answer_question(self, wait_for_turn, text="", gap_seconds=0):
        """Say `text`, or the default answer, after `wait_for_turn()`, until it is understood."""
        for attempt_index in count():
            assert attempt_index < 3 * len(VOICES), f"No answer was taken at: {self.last_reply}"
            voice = VOICES[attempt_index % len(VOICES)]
            path = self.synthesize_phrase(text or self._choose_answer(), voice, gap_seconds)
            (self.wait_for_tone if attempt_index else wait_for_turn)()
            self.play_file(path)
            if (reply := self.read_reply()) and "Not understood" not in reply:
                self.last_reply = reply
                return
            self.repeat_count += 1

    def _choose_answer(self):
        if re.search(r"Continue.*\? $", self.last_reply):
            return "continue"
        first_choice = re.search(r"^([1-7])\. ", self.last_reply, re.MULTILINE)
        return get_keywords("numbers")[int(first_choice[1])] if first_choice else "yes"


@contextmanager
def start_game(*arguments):
    with run_pulseaudio() as env, record_audio(env) as recorder, TemporaryDirectory() as directory:
        env["LOVE_LETTER_HOME"] = directory
        env["HF_HUB_CACHE"] = HF_HUB_CACHE  # Or it would be under the server's temporary HOME.
        with TerminalProcess(*PLAY_ARGUMENTS, *arguments, env=env) as terminal:
            yield VoicePlayer(env, recorder, terminal)


def measure_echo():
    """Type commands in turn, so that the game keeps speaking, and count other replies."""
    for delay_seconds, gain in ECHO_PATHS:
        with start_game() as player, play_echo(player.env, delay_seconds, gain):
            deadline, reply_count, unprompted_replies = time.monotonic() + ECHO_SECONDS, 0, []
            while time.monotonic() < deadline:
                for line in ("hand", "1", "back", "repeat"):
                    player.wait_for_tone(delay_seconds + 2)
                    unprompted_replies += filter(None, [player.read_reply(0.1)])
                    player.terminal.send_line(line)
                    player.reply_time, reply_count = time.monotonic(), reply_count + 1
            player.answer_question(partial(player.wait_for_tone, delay_seconds), "score")
        print(
            f"{delay_seconds * 1000:.0f} ms at gain {gain}: {len(unprompted_replies)} unprompted "
            f"replies after {reply_count} replies. {unprompted_replies[:3]} "
            f"A spoken command then gave {player.last_reply!r}.",
            flush=True,
        )


def measure_orca():
    """Run hands-free beside Orca with an echo. Press Space in silence, then use the wake phrase."""

    def read_transcript():
        return "".join(path.read_text() for path in home.glob("data/transcripts/*"))

    def wait_for_reply(action):
        """Call `action`, wait until Orca has read its reply, and return the new output."""
        transcript, start_time = read_transcript(), time.monotonic()
        action()
        wait_until(lambda: (text := read_transcript()) != transcript and text.endswith("? "))
        recorder.wait_for_sound(start_time)
        recorder.wait_for_silence(3)
        return read_transcript().removeprefix(transcript)

    def speak_phrase(text):
        synthesize_speech("flite", VOICES[0], text, home / "phrase.wav")
        subprocess.run(["paplay", "-d", "microphone", home / "phrase.wav"], env=env, check=True)

    def speak_command():
        speak_phrase("listen listen")
        recorder.wait_for_sound(time.monotonic())
        recorder.wait_for_silence(1.5)
        speak_phrase("hand")

    with run_orca_desktop() as desktop, ExitStack() as stack:
        env, home = desktop.env, Path(desktop.env["HOME"])
        env |= {"LOVE_LETTER_HOME": str(home / "data"), "HF_HUB_CACHE": HF_HUB_CACHE}
        recorder = stack.enter_context(record_audio(env))
        stack.enter_context(play_echo(env, 1.0))
        deadline = time.monotonic() + ECHO_SECONDS
        wait_for_reply(partial(desktop.open_terminal, "Game", *GAME_COMMAND, *PLAY_ARGUMENTS))
        while time.monotonic() < deadline:
            for keys in (["space"], ["h", "Return"]):
                print(f"{keys}: {wait_for_reply(partial(desktop.press_keys, *keys))!r}", flush=True)
        print(f"Wake phrase and command: {wait_for_reply(speak_command)!r}", flush=True)


def measure_interruption():
    """Say "repeat" during the long opening, and time the voice's last sound."""
    latencies = []
    with start_game() as player, record_audio(player.env, "microphone") as microphone:
        player.answer_question(player.wait_for_tone, "repeat")
        for index in range(20):
            path = player.synthesize_phrase("repeat", VOICES[index % len(VOICES)])
            player.recorder.wait_for_sound(player.reply_time)
            time.sleep(1 + index / 10)
            start_time = time.monotonic()
            player.play_file(path)
            onset_time = microphone.wait_for_sound(start_time)
            if not player.read_reply():
                player.answer_question(player.wait_for_tone, "repeat")
                latencies.append(float("inf"))
                continue
            # The last sound before the reply is the tone, and the voice ends a pause before it.
            times = [t for t in player.recorder.sound_times if t < player.reply_time]
            stop_time = next(t for t in reversed(times) if t < times[-1] - 0.22)
            latencies.append(max(0, stop_time - onset_time))
    print(
        f"The voice stopped after {median(latencies) * 1000:.0f} ms at the median. All, in ms: "
        + ", ".join(f"{latency * 1000:.0f}" for latency in sorted(latencies))
    )


def measure_round():
    """Time the opening and the first round with a headset, with and without interrupting."""
    for label, wait_seconds in (("Waiting for each tone", 0), ("Answering after 2 s", 2)):
        with start_game() as player:
            player.recorder.wait_for_sound(0)
            player.recorder.wait_for_silence(3)  # By then the game has found that there is no echo.
            player.terminal.send_line("repeat")
            start_time, answer_count = time.monotonic(), 0
            while "Round 2" not in player.output:
                player.answer_question(
                    partial(time.sleep, wait_seconds) if wait_seconds else player.wait_for_tone
                )
                answer_count += 1
            elapsed_seconds = time.monotonic() - start_time
        print(
            f"{label}: {elapsed_seconds:.0f} s for {answer_count} answers, "
            f"and {player.repeat_count} repetitions.",
            flush=True,
        )


def measure_match():
    """Play a match with slow speech. Every third round uses a headset, which then drops out."""
    with start_game("--verbosity", "brief") as player:
        start_time, loss_count, round_number = time.monotonic(), 0, 1
        while not MATCH_END_PATTERN.search(player.output):
            uses_headset = round_number % 3 == 2
            with nullcontext() if uses_headset else play_echo(player.env, 0.8):
                round_number += 1
                play_round_slowly(player, rf"Round {round_number}|{MATCH_END_PATTERN.pattern}")
            if uses_headset:
                with remove_microphone(player.env):
                    player.terminal.read_until("no microphone answers")
                player.terminal.read_until("The microphone is back")
                player.read_reply(0.5)
                player.reply_time, loss_count = time.monotonic(), loss_count + 1
    print(player.output)
    print(
        f"The match took {time.monotonic() - start_time:.0f} s, with {round_number - 1} rounds, "
        f"{loss_count} losses of the microphone and {player.repeat_count} repetitions."
    )


def play_round_slowly(player, end_pattern):
    """Answer until the output matches `end_pattern`. A Guard is played as one slow phrase."""
    while not re.search(end_pattern, player.output):
        offers_guard = re.search(r"^1\. Guard(.|\n)*card\? $", player.last_reply, re.MULTILINE)
        text, gap_seconds = ("guard alice prince", 0.9) if offers_guard else ("", 0)
        player.answer_question(lambda: player.wait_for_tone(0.8), text, gap_seconds)
