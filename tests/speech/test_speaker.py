"""The Windows and macOS back ends, with real engine processes on fake system APIs."""

import json
import os
import re
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from speech.engine_client import EngineClient
from speech.errors import SpeechErrorCode
from speech.output import screen_reader, synthesizer
from speech.output.reader_monitor import ReaderMonitor
from speech.output.sapi import convert_to_sapi_rate
from speech.output.speaker import Speaker
from speech.output.synthesizer import VoiceSettings
from tests.support.drivers import run_cli
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS, wait_until

FAKES_DIRECTORY = Path(__file__).parents[1] / "support/harness/fakes"
LINES = ["Alice plays the Countess.", "Play which card?"]


@pytest.fixture
def simulate_platform(monkeypatch, tmp_path):
    """A function that sets the fake platform and scenario, and returns a reader of the call log."""
    log_path = tmp_path / "calls"
    log_path.touch()

    def simulate_platform(system, scenario):
        monkeypatch.setenv("PYTHONPATH", str(FAKES_DIRECTORY), prepend=os.pathsep)
        monkeypatch.setattr(synthesizer, "ENGINE_NAME", "sapi")
        monkeypatch.setattr("speech.engine_client.CALL_TIMEOUT_SECONDS", FAILURE_TIMEOUT_SECONDS)
        for name, value in {"SYSTEM": system, "SCENARIO": scenario, "LOG": str(log_path)}.items():
            monkeypatch.setenv(f"FAKE_{name}", value)
        monkeypatch.setattr(screen_reader, "IS_ORCA_PLATFORM", False)
        return lambda: [json.loads(line) for line in log_path.read_text().split("\n")[:-1]]

    return simulate_platform


def speak_utterances(mode, *utterances, settings=None):
    """Speak each of `utterances` in `mode`, and return the reported error codes."""
    errors = []
    speaker = Speaker(errors.append)
    speaker.configure(mode, settings or VoiceSettings())
    for lines in utterances:
        speaker.speak_lines(lines)
        speaker.wait_until_idle()
    speaker.close()
    return errors


def test_nvda_gets_speech_and_braille_when_other_reader_dlls_fail_to_load(simulate_platform):
    read_calls = simulate_platform("Windows", "NVDA")
    assert speak_utterances("auto", LINES) == []
    assert read_calls() == [["speak", " ".join(LINES)], ["braille", " ".join(LINES)]]


@pytest.mark.parametrize(("scenario", "expected_name"), [("NVDA", "NVDA"), ("NVDA asleep", None)])
def test_reader_monitor_ignores_sleeping_nvda(
    simulate_platform, monkeypatch, scenario, expected_name
):
    simulate_platform("Windows", scenario)
    monkeypatch.setattr("speech.output.reader_monitor.find_reader_window", lambda name: 1)
    with closing(ReaderMonitor(pytest.fail)) as monitor:
        assert monitor.reader_name == expected_name


def test_quotes_in_text_cannot_escape_jaws_braille_script(simulate_platform):
    read_calls = simulate_platform("Windows", "JAWS")
    speak_utterances("auto", ['a\\") Run("b'])
    assert read_calls()[1] == ["braille", 'BrailleString("a  ) Run( b")']
    assert screen_reader.detect_screen_reader() == "JAWS"


@pytest.mark.parametrize("system", ["Windows", "Darwin"])
def test_missing_screen_reader_is_silent_and_is_an_error_only_in_reader_mode(
    simulate_platform, system
):
    read_calls = simulate_platform(system, "nothing")
    assert speak_utterances("auto", LINES) == []
    assert speak_utterances("reader", LINES) == [SpeechErrorCode.NO_READER]
    assert read_calls() == []


def test_voiceover_gets_lines_joined_as_one_utterance(simulate_platform):
    read_calls = simulate_platform("Darwin", "VoiceOver")
    assert (speak_utterances("auto", LINES), read_calls()) == ([], [["speak", " ".join(LINES)]])


@pytest.mark.parametrize(
    ("system", "scenario", "expected_error"),
    [
        ("Darwin", "VoiceOver refuses", SpeechErrorCode.VOICEOVER_FAILED),
        ("Darwin", "VoiceOver gives -1708", SpeechErrorCode.VOICEOVER_FAILED),
        ("Darwin", "VoiceOver gives -1743", SpeechErrorCode.NO_AUTOMATION),
        ("Darwin", "VoiceOver gives -1712", SpeechErrorCode.VOICEOVER_FAILED),
        ("Windows", "NVDA crashes", SpeechErrorCode.CRASHED),
    ],
)
def test_screen_reader_error_is_reported_once_without_library_output(
    simulate_platform, capfd, system, scenario, expected_error
):
    simulate_platform(system, scenario)
    assert speak_utterances("auto", LINES, LINES) == [expected_error]
    assert capfd.readouterr() == ("", "")


def test_screen_reader_call_timeout_is_reported_as_hung(simulate_platform, monkeypatch):
    simulate_platform("Windows", "NVDA hangs")
    monkeypatch.setattr("speech.engine_client.CALL_TIMEOUT_SECONDS", 2)
    assert speak_utterances("auto", LINES) == [SpeechErrorCode.HUNG]


@pytest.mark.parametrize(
    ("scenario", "mode", "has_focus", "expected_calls"),
    [
        ("NVDA", "auto", True, ["braille"]),
        ("NVDA", "auto", False, ["speak", "braille"]),
        ("NVDA", "reader", True, ["speak", "braille"]),
        ("JAWS", "auto", True, ["speak", "braille"]),
    ],
)
def test_console_reader_gets_only_braille_when_console_has_focus_in_auto_mode(
    simulate_platform, scenario, mode, has_focus, expected_calls
):
    read_calls = simulate_platform("Windows", scenario)
    with closing(Speaker(pytest.fail)) as speaker:
        speaker.configure(mode, VoiceSettings(), ["NVDA"])
        speaker.speak_lines(LINES, has_focus)
        speaker.wait_until_idle()
    assert [call[0] for call in read_calls()] == expected_calls


def test_piped_session_skips_screen_reader_setup_question(simulate_platform):
    simulate_platform("Windows", "JAWS")
    assert run_cli([], ["0"])[1].startswith("Love Letter.")


def test_auto_mode_sends_nothing_to_voiceover(simulate_platform, monkeypatch):
    read_calls = simulate_platform("Darwin", "VoiceOver")
    monkeypatch.setattr("game.terminal.audio.speech_output.SYSTEM", "darwin")
    assert ("Main menu" in run_cli([])[1], read_calls()) == (True, [])


def test_nvda_with_arm_python_reports_arm_python_error(simulate_platform):
    simulate_platform("Windows", "an NVDA that an ARM Python cannot reach")
    assert speak_utterances("auto", LINES) == [SpeechErrorCode.ARM_PYTHON]


def test_sapi_gets_each_utterance_with_settings_and_without_markup(simulate_platform):
    read_calls = simulate_platform("Windows", "SAPI")
    assert (
        speak_utterances(
            "voice", ["One."], ["<silence/>Two."], settings=VoiceSettings(300, 50, "natural")
        )
        == []
    )
    assert read_calls() == [["sapi", text, 6, 50, "natural"] for text in ("One.", "silence/ Two.")]


@pytest.mark.parametrize("voice_id", ["gone", "odd", "broken", "helena"])
def test_sapi_list_skips_malformed_voice_and_unusable_voice_falls_back_to_default(
    simulate_platform, voice_id
):
    read_calls = simulate_platform("Windows", "SAPI")
    assert synthesizer.list_voices("en") == {
        "David": "david",
        "Natural": "natural",
        "Broken": "broken",
    }
    assert speak_utterances("voice", ["One."], settings=VoiceSettings(voice_id=voice_id)) == []
    assert read_calls() == [["sapi", "One.", 2, 100, "david"]]


def test_sapi_replaces_configured_english_voice_for_spanish_text(simulate_platform):
    read_calls = simulate_platform("Windows", "SAPI")
    assert (
        speak_utterances(
            "voice", ["Uno."], settings=VoiceSettings(voice_id="natural", language="es")
        )
        == []
    )
    assert read_calls() == [["sapi", "Uno.", 2, 100, "helena"]]


def test_missing_language_voice_is_reported_once_and_default_voice_speaks(simulate_platform):
    read_calls = simulate_platform("Windows", "SAPI")
    assert speak_utterances("voice", ["Un."], ["Deux."], settings=VoiceSettings(language="fr")) == [
        SpeechErrorCode.NO_VOICE
    ]
    assert read_calls() == [["sapi", text, 2, 100, "david"] for text in ("Un.", "Deux.")]


@pytest.mark.parametrize("saved_rate", [80, 210, 280])
def test_each_rate_menu_step_changes_sapi_rate(simulate_platform, data_directory, saved_rate):
    simulate_platform("Windows", "SAPI")
    data_directory.mkdir()
    (data_directory / "settings.json").write_text(json.dumps({"rate": saved_rate}))
    _, output = run_cli(["--speech", "off"], ["7", "4", "2", *"1" * 20])
    sapi_rates = [
        convert_to_sapi_rate(rate)
        for rate in (saved_rate, *map(int, re.findall(r"This is (\d+)", output)))
    ]
    assert sapi_rates == sorted(set(sapi_rates))
    assert (sapi_rates[1] - sapi_rates[0] <= 2, sapi_rates[-1]) == (True, 10)


def test_sapi_reuses_one_engine_and_stop_purges_speech(simulate_platform):
    read_calls = simulate_platform("Windows", "SAPI")
    speaker = Speaker(pytest.fail)
    speaker.configure("voice", VoiceSettings())
    with (
        patch("speech.engine_client.EngineClient", wraps=EngineClient) as client_class,
        closing(speaker),
    ):
        for key_index, key in enumerate("abc"):
            speaker.speak_lines([key * 50_000])
            wait_until(lambda: len(read_calls()) == 2 * key_index + 1)  # noqa: B023
            speaker.stop()
        speaker.wait_until_idle()
    assert [call[0] for call in read_calls()] == ["sapi", "purge"] * 3
    assert client_class.call_count == 1


@pytest.mark.parametrize(
    ("system", "scenario", "mode"),
    [
        ("Windows", "NVDA starts slowly", "auto"),
        ("Windows", "SAPI starts slowly", "voice"),
        ("Darwin", "VoiceOver after asking", "auto"),
    ],
)
@pytest.mark.slow
def test_slow_engine_startup_or_permission_prompt_loses_no_speech(
    simulate_platform, monkeypatch, system, scenario, mode
):
    read_calls = simulate_platform(system, scenario)
    monkeypatch.setattr("speech.engine_client.CALL_TIMEOUT_SECONDS", 2)
    assert speak_utterances(mode, LINES) == []
    assert read_calls()[0][1] == " ".join(LINES)


@pytest.mark.parametrize(
    ("system", "scenario", "mode", "advice"),
    [
        ("Windows", "nothing", "voice", "No speech engine"),
        ("Windows", "SAPI unplugged", "voice", "No sound device"),
        ("Darwin", "VoiceOver gives -1743", "reader", "Automation"),
    ],
)
def test_speech_command_reports_backend_error_once_and_exits_with_1(
    simulate_platform, system, scenario, mode, advice
):
    simulate_platform(system, scenario)
    exit_status, output = run_cli(["speech", "--speech", mode])
    assert (exit_status, output.count(advice), advice in output.splitlines()[0]) == (1, 1, True)
    assert output.endswith("Until that is mended, lines are only printed.\n")


@pytest.fixture
def install_fake_say(monkeypatch, tmp_path):
    """A function that puts a shell script on the PATH as macOS's `say`."""
    monkeypatch.setattr(synthesizer, "ENGINE_NAME", "say")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def install_script(script):
        (tmp_path / "say").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "say").chmod(0o755)

    return install_script


def test_say_command_gets_text_on_stdin_without_markup(install_fake_say, tmp_path):
    install_fake_say(f'(echo "$@"; cat) > {tmp_path}/arguments; echo "Moira en_IE # Hello!"')
    assert (
        speak_utterances("voice", ["-o x [[volm 0]]"], settings=VoiceSettings(240, 50, "Moira"))
        == []
    )
    assert (tmp_path / "arguments").read_text() == "-r 240 -v Moira\n[[volm 0.5]] -o x   volm 0"


def test_say_voices_are_filtered_by_language_and_sorted_by_quality(install_fake_say):
    install_fake_say("echo 'Bad News    en_US    # Hello!'; echo 'Anna    de_DE    # Hallo!'")
    assert synthesizer.list_voices("en") == {"Bad News": "Bad News"}
    install_fake_say(
        "echo 'Eddy (French (France)) fr_FR # Bonjour!'; echo 'Thomas   fr_FR  # Bonjour!'"
    )
    assert list(synthesizer.list_voices("fr")) == ["Thomas", "Eddy (French (France))"]


@pytest.mark.parametrize(
    ("script", "expected_error"),
    [
        ("exit 1", SpeechErrorCode.NO_DEVICE),
        ("kill -9 $PPID", SpeechErrorCode.CRASHED),
        ("sleep 60", SpeechErrorCode.HUNG),
    ],
)
def test_say_failure_crash_or_hang_is_reported_once(
    install_fake_say, monkeypatch, script, expected_error
):
    install_fake_say(script)
    timeout_seconds = 2 if expected_error is SpeechErrorCode.HUNG else FAILURE_TIMEOUT_SECONDS
    monkeypatch.setattr("speech.engine_client.CALL_TIMEOUT_SECONDS", timeout_seconds)
    assert speak_utterances("voice", ["A."], ["B."]) == [expected_error]


def test_speak_all_with_built_in_voice_changes_no_setting(simulate_platform, data_directory):
    simulate_platform("Windows", "SAPI")
    assert "own voice" in run_cli(["play", "--seed", "3", "--speech", "voice"], ["speak all"])[1]
    assert not (data_directory / "settings.json").exists()
