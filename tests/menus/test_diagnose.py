"""The checklist, and the privacy of its report."""

import errno
import json
import platform
import re
from pathlib import Path
from unittest.mock import Mock

import pytest
from msgspec import inspect

from game.language.catalogue import CATALOGUES, ENGLISH
from game.menus.diagnose.checks import CHECKS
from game.menus.diagnose.dialog import run_diagnosis
from game.menus.diagnose.environment import classify_device
from game.menus.diagnose.report import REPORTED_SETTINGS
from game.storage.settings import Settings
from speech.errors import SpeechError, SpeechErrorCode
from tests.support.drivers import run_cli
from tests.support.harness.nvda import NvdaSimulator

OWNER = "Zebulon"
PRIVATE_PATH = rf"C:\Users\{OWNER}\Documents"
PRIVATE_DEVICE_NAMES = (
    [f"Headphones ({OWNER}'s AirPods Pro)", OWNER, "bluez_output.AC_80_0A_2E_81_6A.1"],
    [f"Casque (Bose de {OWNER} Hands-Free)", f"{PRIVATE_PATH}\\loopback.wav"],
)
SETTINGS_FIELDS = {field.name: field.type for field in inspect.type_info(Settings).fields}


@pytest.fixture(autouse=True)
def list_device_names(monkeypatch):
    list_names = Mock(return_value=PRIVATE_DEVICE_NAMES)
    monkeypatch.setattr("speech.output.sound_player.list_device_names", list_names)
    return list_names


def read_report(data_directory):
    (report_path,) = data_directory.glob("exports/*")
    return report_path.read_text("utf-8")


def list_words(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("devices_fail", [False, True])
def test_report_has_only_catalogue_words_and_numbers_whatever_system_and_settings_contain(
    tmp_path, monkeypatch, list_device_names, language, devices_fail
):
    data_directory = tmp_path / OWNER
    monkeypatch.setenv("LOVE_LETTER_HOME", str(data_directory))
    for subdirectory, content in [("transcripts", "Chat from Quigley: xyzzy"), ("seats", "c0ffee")]:
        (data_directory / subdirectory).mkdir(parents=True)
        (data_directory / subdirectory / f"{OWNER}.txt").write_text(content)
    text_settings = [name for name, type in SETTINGS_FIELDS.items() if type == inspect.StrType()]
    settings = dict.fromkeys(set(text_settings) - {"edition"}, OWNER) | {"language": language}
    (data_directory / "settings.json").write_text(json.dumps(settings))
    for name in ("release", "python_version", "machine", "node"):
        monkeypatch.setattr(platform, name, lambda: f"6.1.0-{OWNER}-laptop")
    monkeypatch.setattr("importlib.metadata.version", lambda name: f"1.0.0+{OWNER}")
    monkeypatch.setattr("sys.base_prefix", PRIVATE_PATH)
    monkeypatch.setattr("speech.output.screen_reader.detect_screen_reader", lambda: "Orca")
    orca = Mock(check_output=lambda *_, **__: PRIVATE_PATH.encode(), SubprocessError=OSError)
    monkeypatch.setattr("game.menus.diagnose.environment.subprocess", orca)
    error = SpeechError(SpeechErrorCode.CRASHED)
    error.args, error.__cause__ = (PRIVATE_PATH,), OSError(errno.EIO, OWNER, PRIVATE_PATH)
    monkeypatch.setattr("speech.output.speaker.Speaker.configure", Mock())
    monkeypatch.setattr(
        "speech.output.speaker.Speaker.probe_backend",
        lambda speaker: speaker._report_error(error.code),
    )
    list_device_names.side_effect = error if devices_fail else None
    monkeypatch.setattr("pyperclip.copy", copy := Mock())

    run_cli(["diagnose"], ["", f"I am {OWNER}", "1", "2", "0", "2"])

    report = read_report(data_directory)
    copy.assert_called_once_with(report)
    allowed_words = list_words(" ".join(CATALOGUES[language].native_sources.values()))
    assert list_words(report) - allowed_words <= {"orca", "crashed", language}
    assert not re.search(rf"[/\\]|{OWNER}|[0-9]{{6}}", report)
    assert "crashed" in report and ("Bluetooth" in report) != devices_fail


def test_no_reported_setting_can_hold_text():
    safe_types = (inspect.BoolType, inspect.IntType, inspect.LiteralType)
    assert all(isinstance(SETTINGS_FIELDS[name], safe_types) for name in REPORTED_SETTINGS)


@pytest.mark.parametrize(
    ("device_name", "expected_kinds"),
    [
        ("Headphones (Sam's AirPods)", ["headphones", "bluetooth"]),
        ("Altavoces (Realtek(R) Audio)", ["speakers", "internal"]),
        ("Microphone (USB Audio Device)", ["microphone", "usb"]),
        ("Michael", []),
        ("Microsoft Sound Mapper", []),
    ],
)
def test_device_name_is_reduced_to_kinds(device_name, expected_kinds):
    assert classify_device(device_name) == expected_kinds


def test_report_is_saved_after_each_answer_and_overrides_are_not(data_directory, monkeypatch):
    monkeypatch.setattr("speech.output.speaker.Speaker.configure", configure := Mock())
    assert run_cli(["diagnose"], ["", "no", "yes", "1", "1", "1"])[0] == 0  # Ends at the own voice.
    assert "voice" in [call.args[0] for call in configure.call_args_list]
    report = read_report(data_directory)
    assert "within ten seconds? NO.\n" in report and "exactly once? Yes.\n" in report
    assert "own voice? Not asked.\n" in report and "Speech: automatic.\n" in report
    assert not (data_directory / "settings.json").exists()


@pytest.mark.parametrize("language", CATALOGUES)
def test_report_is_made_and_copied_from_main_menu_by_spoken_numbers(
    data_directory, monkeypatch, language
):
    monkeypatch.setattr("pyperclip.copy", copy := Mock())
    words = ["eight", "two", "continue", "one", "two", "zero", "two", "yes"]
    run_cli(["--listen", "--language", language], [f"(says) {word}" for word in words])
    copy.assert_called_once_with(read_report(data_directory))
    assert re.search(r"\? NON?\.", read_report(data_directory))


def test_count_and_lock_checks_are_heard_through_nvda(monkeypatch):
    monkeypatch.setattr("game.menus.diagnose.environment.SYSTEM", "win32")
    with NvdaSimulator(run_diagnosis, keys="single") as nvda:
        nvda.send_line("")
        nvda.send_line("1")
        nvda.send_line("1")
        spoken_lines = nvda.send_line("start") + nvda.post_batches([])
        numbers = "One. Two. Three. Four. Five. Six. Seven. Eight. Waiting: Nine. Ten."
        assert spoken_lines[:11] == numbers.split()
        for answer in ("1", "skip", "no", "3", "3", "3", "3"):
            spoken_lines = nvda.send_line(answer)
        assert "lock the computer" in spoken_lines[1]
        nvda.send_line("1")
        nvda.set_lock(True)
        assert nvda.advance_time(20) == []
        nvda.set_lock(False)
        assert nvda.advance_time(2)[0] == "This is the Love Letter test line."


def test_manual_lists_every_check_in_order():
    manual = (Path(__file__).parents[2] / "docs/diagnose.md").read_text("utf-8")
    listed_questions = re.findall(r"^\| \d+ \| ([^|]+) \|", manual, re.MULTILINE)
    assert listed_questions == [ENGLISH.format_message(f"check-{check.name}") for check in CHECKS]
