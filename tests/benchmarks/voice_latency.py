"""Measures the built-in voice's latency from Enter to speech, and from a key to silence."""

import time
from statistics import median

from tests.support.harness.audio import record_audio, run_pulseaudio
from tests.support.harness.processes import wait_until
from tests.support.terminal import TerminalProcess


def main():
    with run_pulseaudio() as env, record_audio(env) as recorder:
        env["LOVE_LETTER_HOME"] = env["HOME"]
        with TerminalProcess("play", "--seed", "3", "--speech", "voice", env=env) as terminal:
            terminal.read_reply()
            recorder.wait_for_sound(0)
            start_latencies, stop_latencies = [], []
            for _ in range(21):
                terminal.send_keys("r")  # Repeats the whole opening, of six lines and a question.
                recorder.wait_for_silence()
                press_time = time.monotonic()
                terminal.send_line("")
                start_latencies.append(recorder.wait_for_sound(press_time) - press_time)
                time.sleep(0.6)
                # Press the key during a word, and not during a pause.
                wait_until(lambda: time.monotonic() - recorder.sound_times[-1] < 0.01)
                press_time = time.monotonic()
                terminal.send_keys("\x1b")
                stop_latencies.append(max(0, recorder.wait_for_silence(0.5) - press_time))
    for name, latencies in (("First audio", start_latencies), ("Silence", stop_latencies)):
        median_ms, max_ms = median(latencies) * 1000, max(latencies) * 1000
        print(f"{name}: median {median_ms:.0f} ms, slowest {max_ms:.0f} ms.")


if __name__ == "__main__":
    main()
