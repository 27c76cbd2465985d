"""Measures the accuracy and the latency of speech recognition."""

import subprocess
import time
from collections import Counter, defaultdict
from random import Random
from statistics import median

import numpy as np
import soundfile

from game.conversation.context import TableContext
from game.conversation.replies import QuestionTopic
from game.menus.main import MAIN_MENU_COMMANDS
from game.rules.editions import EDITIONS
from game.terminal.audio.grammar import build_grammar_spec
from speech.recognition import download
from speech.recognition.confidence import classify_evidence
from speech.recognition.grammar import Grammar
from speech.recognition.moonshine import SAMPLE_RATE_HZ
from speech.recognition.recognizer import PhraseRecognizer, StreamRecognizer
from tests.benchmarks.recognition.calibrate import (
    create_argument_parser,
    fit_calibration,
    get_outcome,
)
from tests.speech.recognition import audio_clips
from tests.speech.recognition.trials import DIGITS, TrialLoader
from tests.support.drivers import run_cli_process
from tests.support.harness.audio import record_audio, run_pulseaudio
from tests.support.terminal import TerminalProcess

FOLD_COUNT = 4
MOVES_PER_VOICE = 16


def measure_held_out_accuracy(options):
    """Report on the held-out speakers, with a calibration that is fitted to the others."""
    trials = list(TrialLoader(options.cache).load_trials(options.directories))
    calibration = fit_calibration([trial for trial in trials if not trial.is_held_out])
    print_report("Held out", [(trial, calibration) for trial in trials if trial.is_held_out])


def measure_cross_validated_accuracy(options):
    """Report on the tuning speakers, each with a calibration that is fitted to other folds."""
    trials = TrialLoader(options.cache).load_trials(options.directories)
    trials = [trial for trial in trials if not trial.is_held_out]
    speakers, pairs = list(dict.fromkeys(trial.speaker for trial in trials)), []
    for fold_index in range(FOLD_COUNT):
        fold = speakers[fold_index::FOLD_COUNT]
        calibration = fit_calibration([trial for trial in trials if trial.speaker not in fold])
        pairs += [(trial, calibration) for trial in trials if trial.speaker in fold]
    print_report("Cross-validated", pairs)


def print_report(title, pairs):
    """Print the outcomes of each group of trials. `pairs` has each trial and its calibration."""
    counts_by_group = defaultdict(Counter)
    for trial, calibration in pairs:
        result = classify_evidence(trial.evidence, trial.grammar, calibration)
        group = (trial.source, "taught" if trial.is_taught else "untaught", trial.kind)
        counts_by_group[*group, trial.condition][get_outcome(result, trial)] += 1
    for group, counts in sorted(counts_by_group.items()):
        print_counts(", ".join((title, *group)), counts)


def print_counts(title, counts):
    outcomes = ", ".join(f"{count} {name}" for name, count in counts.most_common())
    print(f"{title}: of {counts.total()}, {outcomes}.", flush=True)


def measure_moves_with_gaps(options):
    """Stream moves with gaps in the held-out voices, and count those that give one whole result."""
    table_context = TableContext(edition=EDITIONS["2019"])
    stream, counts = StreamRecognizer(PhraseRecognizer("")), defaultdict(Counter)
    for voice in audio_clips.HELD_OUT_VOICES:
        rng = Random(f"gaps {voice}")
        for index, phrases in enumerate(audio_clips.generate_move_phrases(rng, MOVES_PER_VOICE)):
            gap_seconds = audio_clips.GAPS_SECONDS[index // 4 % len(audio_clips.GAPS_SECONDS)]
            audio = audio_clips.synthesize_with_gaps(voice, phrases, gap_seconds, options.cache)
            hand = (phrases[0].split()[-1], "handmaid")
            spec = build_grammar_spec(MAIN_MENU_COMMANDS, table_context, hand, QuestionTopic.CARD)
            stream.reset()
            stream.set_grammar(grammar := Grammar(spec))
            results = stream.feed_audio(np.pad(audio, (SAMPLE_RATE_HZ // 2, 2 * SAMPLE_RATE_HZ)))
            commands = [grammar.strip_stop_words(result.command.split()) for result in results]
            if commands[:1] == [grammar.strip_stop_words(" ".join(phrases).split())]:
                outcome = "whole" if results[0].is_confident else "whole but asked about"
            else:
                outcome = "split" if len(results) > 1 else "misheard"
            for group in ("all", voice, f"{gap_seconds} s"):
                counts[group][outcome] += 1
    for group, group_counts in sorted(counts.items()):
        print_counts(f"Synthetic moves with gaps, {group}", group_counts)


def measure_latency(options):
    """Print the latency from the last non-silent microphone input to the printed reply."""
    recording_directory = options.directories[-1]
    clips = [
        clip for clip in audio_clips.load_recordings(recording_directory) if clip.text in DIGITS
    ]
    # Without --model the game would download the model again, into its new HOME.
    arguments = ["listen", "--model", str(download.ensure_model_downloaded())]
    with run_pulseaudio() as env, record_audio(env, "microphone") as recorder:
        env["LOVE_LETTER_HOME"] = env["HOME"]
        path = f"{env['HOME']}/clip.wav"
        for condition in ("Untaught", "Taught"):
            latencies = []
            with TerminalProcess(*arguments, "--speech", "off", env=env) as terminal:
                terminal.read_reply()
                time.sleep(5)
                for clip in clips[3::7]:
                    soundfile.write(path, clip.audio * (0.3 / np.abs(clip.audio).max()), 16000)
                    with subprocess.Popen(["paplay", "-d", "microphone", path], env=env):
                        if terminal.read_output(4):
                            latencies.append(time.monotonic() - recorder.sound_times[-1])
                    time.sleep(1)
                    terminal.read_output(0.1)
            print(
                f"{condition}, {len(latencies)}: "
                f"median {median(latencies):.2f} s, slowest {max(latencies):.2f} s."
            )
            run_cli_process([*arguments, "--teach", recording_directory], env=env, check=True)


BENCHMARKS = {
    "held-out": measure_held_out_accuracy,
    "cross-validation": measure_cross_validated_accuracy,
    "gaps": measure_moves_with_gaps,
    "latency": measure_latency,
}


def main():
    parser = create_argument_parser(__doc__)
    parser.add_argument("--parts", nargs="+", choices=BENCHMARKS, default=BENCHMARKS)
    options = parser.parse_args()
    for name in options.parts:
        BENCHMARKS[name](options)


if __name__ == "__main__":
    main()
