"""The built-in voice, with real pyttsx3, eSpeak NG and PulseAudio."""

import os
import shutil
import subprocess
import time
import wave
from pathlib import Path

import psutil
import pytest

from game.language.catalogue import CATALOGUES
from speech.output.speaker import Speaker
from speech.output.synthesizer import VoiceSettings, list_voices
from speech.sanitize import strip_speech_markup
from tests.support.drivers import run_cli_process
from tests.support.harness.processes import require_programs, wait_until
from tests.support.terminal import TerminalProcess


@pytest.fixture
def env(env, monkeypatch):
    """The PulseAudio environment, also applied to this process for the engines that it starts."""
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return env


def list_engine_processes(env):
    """Return the engine and aplay processes that use the PulseAudio server of `env`."""
    return [
        process
        for process in psutil.process_iter(["cmdline", "environ"])
        if {"speech.engines", "aplay"} & set(process.info["cmdline"] or ())
        and (process.info["environ"] or {}).get("PULSE_SERVER") == env["PULSE_SERVER"]
    ]


def measure_speech_seconds(recorder, text, settings):
    speaker, start_time = Speaker(pytest.fail), time.monotonic()
    speaker.configure("voice", settings)
    speaker.speak_lines([text])
    speaker.wait_until_idle()
    speaker.close()
    recorder.wait_for_silence(0.3)
    return recorder.measure_sound_seconds(start_time)


@pytest.mark.slow
def test_50_queued_utterances_are_all_spoken_in_order(env, recorder):
    # The Thue-Morse sequence, which changes if an utterance is lost or unequal neighbours swap.
    is_long_flags = [bin(index).count("1") % 2 == 1 for index in range(50)]
    errors, end_times = [], []
    speaker = Speaker(errors.append)
    speaker.configure("voice", VoiceSettings(rate=300))
    speak_utterance = speaker._backend._speak_utterance

    def speak_and_record_time(utterance):
        speak_utterance(utterance)
        end_times.append(time.monotonic())

    speaker._backend._speak_utterance = speak_and_record_time
    for is_long in is_long_flags:
        speaker.speak_lines(["a million yellow lemons" if is_long else "no"])
    speaker.wait_until_idle()
    speaker.close()
    durations = [
        recorder.measure_sound_seconds(start_time) - recorder.measure_sound_seconds(end_time)
        for start_time, end_time in zip([0, *end_times], end_times, strict=False)
    ]
    assert min(durations) > 0.05
    assert [seconds > 0.4 for seconds in durations] == is_long_flags
    assert (errors, list_engine_processes(env)) == ([], [])


@pytest.mark.slow
def test_key_press_stops_speech_and_exit_waits_for_final_message(env, recorder):
    final_line_seconds = measure_speech_seconds(recorder, "Your match is saved.", VoiceSettings())
    Path(env["LOVE_LETTER_HOME"]).mkdir()
    (Path(env["LOVE_LETTER_HOME"]) / "settings.json").write_text('{"speak_keys": false}')
    start_time = time.monotonic()
    with TerminalProcess("play", "--seed", "3", "--speech", "voice", env=env) as terminal:
        terminal.read_reply()
        recorder.wait_for_sound(start_time)
        terminal.send_keys("q")
        recorder.wait_for_silence()
        # The whole opening has over 10 seconds of sound.
        assert recorder.measure_sound_seconds(start_time) < 4
        start_time = time.monotonic()
        terminal.send_keys("\r")
        assert terminal.wait_for_exit() == 0
    recorder.wait_for_silence(0.3)
    assert recorder.measure_sound_seconds(start_time) == pytest.approx(final_line_seconds, rel=0.15)
    assert list_engine_processes(env) == []
    assert list(Path(env["TMPDIR"]).glob("love-letter*")) == []


@pytest.mark.slow
def test_rate_and_volume_change_audio_and_missing_voice_falls_back_to_default(recorder):
    line = "Alice plays a Handmaid and is protected."
    default_seconds = measure_speech_seconds(recorder, line, VoiceSettings())
    assert measure_speech_seconds(recorder, line, VoiceSettings(rate=400)) < default_seconds * 0.7
    assert measure_speech_seconds(recorder, line, VoiceSettings(voice_id="gone")) == pytest.approx(
        default_seconds, rel=0.15
    )
    assert (
        0
        < measure_speech_seconds(recorder, line, VoiceSettings(volume=10))
        < default_seconds * 0.95
    )
    assert len(list_voices("en")) > 3
    assert all(
        measure_speech_seconds(recorder, "Hello.", VoiceSettings(voice_id=voice))
        for voice in list_voices("en").values()
    )


@pytest.mark.slow
def test_engine_processes_exit_when_game_is_killed(env, recorder):
    with TerminalProcess("speech", "--speech", "voice", env=env) as terminal:
        recorder.wait_for_sound(0)
        terminal.process.kill()
    wait_until(lambda: not list_engine_processes(env))


def test_missing_speech_device_is_reported_once_and_game_continues(tmp_path):
    require_programs("aplay", "espeak-ng")
    (tmp_path / "alsa.conf").touch()
    env = os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    with TerminalProcess("play", "--seed", "3", "--speech", "voice", env=env) as terminal:
        terminal.read_until("No sound device")
        assert "Tokens" in terminal.send_line("score")
        terminal.send_keys("quit\r")
        terminal.read_until("saved")
        assert terminal.wait_for_exit() == 0
    assert terminal.raw_output.count(b"Speech has failed") == 1
    assert b"ALSA" not in terminal.raw_output


def test_speech_command_names_alsa_package_when_aplay_is_missing(tmp_path):
    require_programs("espeak-ng")
    result = run_cli_process(
        ["speech", "--speech", "voice"], env=os.environ | {"PATH": str(tmp_path)}
    )
    assert (result.returncode, result.stderr) == (1, b"")
    assert b"alsa-utils" in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("language", CATALOGUES)
def test_turn_audio_matches_espeak_voice_of_selected_language(env, recorder, tmp_path, language):
    def synthesize_turn(voice):
        path = tmp_path / "expected.wav"
        subprocess.run(["espeak-ng", "-v", voice, "-s", "200", "-w", path, turn_text], check=True)
        return read_frames(path)

    def read_frames(path):
        with wave.open(str(path)) as file:
            return file.readframes(file.getnframes()).strip(b"\0")

    # This wrapper copies each audio file, and then runs the real aplay.
    (tmp_path / "aplay").write_text(
        f'#!/bin/sh\ncp "$1" {tmp_path}/played.wav\nexec {shutil.which("aplay")} "$@"\n'
    )
    (tmp_path / "aplay").chmod(0o755)
    env = env | {"PATH": f"{tmp_path}{os.pathsep}{env['PATH']}"}
    arguments = ("--seed", "2", "--verbosity", "terse", "--language", language)
    with TerminalProcess("play", "--speech", "voice", *arguments, env=env) as terminal:
        turn_text = " ".join(map(strip_speech_markup, terminal.read_reply().splitlines()))
        recorder.wait_for_sound(0)
        recorder.wait_for_silence()
    assert recorder.measure_sound_seconds(0) > 3
    played_frames = read_frames(tmp_path / "played.wav")
    assert [
        language_code
        for language_code in CATALOGUES
        if synthesize_turn(language_code) == played_frames
    ] == [language]
