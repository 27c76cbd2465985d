"""Plays the extracted zip on a console. .ci/windows/check runs these under Wine."""

import json
import os
import re
import socket
import ssl
import subprocess
import time
from hashlib import sha256
from pathlib import Path
from random import Random

import pefile
import pytest

from speech.sanitize import strip_speech_markup
from tests.support.drivers import (
    FAST_PLAY_ARGUMENTS,
    FAST_PLAY_KEYS,
    MATCH_END_PATTERN,
    choose_answer_from_text,
)
from tests.support.harness.model_hub import serve_model_directory
from tests.support.harness.player_process import PlayerProcess
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS, wait_until
from tests.windows.harness import (
    CTRL,
    DOWN,
    FAKE_SAPI_COMMAND,
    UP,
    ConsoleProcess,
    open_command_prompt,
    run_fake_server,
    start_console_reader,
)

pytestmark = pytest.mark.slow

NVDA_HINT = "If NVDA does not read the game, type speak all, and press Enter."
BINARY_SUFFIXES = (".exe", ".dll", ".pyd")
# Every Windows 10 has these. Wine has many more, so running there cannot show what is missing.
SYSTEM_DLL_PATTERN = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|comctl32|comdlg32|crypt32|dbghelp|dxgi"
    r"|gdi32|iphlpapi|kernel32|msvcrt|msimg32|ntdll|ole32|oleacc|oleaut32|rpcrt4|secur32"
    r"|setupapi|shell32|shlwapi|ucrtbase|urlmon|user32|version|winmm|ws2_32)\.dll"
)


@pytest.fixture(autouse=True)
def isolate_from_python(monkeypatch, download_directory):
    """Restrict PATH to the extracted zip and the system directory."""
    monkeypatch.setenv("PATH", f"{download_directory};{os.environ['SYSTEMROOT']}\\system32")
    monkeypatch.chdir(download_directory)


@pytest.fixture
def sapi():
    with run_fake_server(FAKE_SAPI_COMMAND) as sapi:
        yield sapi


def run_piped_command(download_directory, *arguments, input_text="", program="love-letter.exe"):
    result = subprocess.run(
        [download_directory / program, *arguments],
        input=input_text,
        capture_output=True,
        encoding="utf-8",
    )
    return result.stdout + result.stderr


def send_line(console, get_replies, line):
    """Send `line`, and return the next reply. Enter is released only after that reply."""
    reply_count = len(get_replies())
    console.press_keys(line)
    console.send_key_event("\r", True)
    wait_until(lambda: len(get_replies()) > reply_count, description=f"the reply to {line!r}")
    console.send_key_event("\r", False)
    return get_replies()[-1]


def get_braille_replies(nvda):
    """Return the game's replies that `nvda` received for the braille display."""
    return [output for output in nvda.get_arguments("braille") if "NVDA" not in output]


def start_game(console, command):
    """Run `command` at the prompt, and release Enter just after the game has started."""
    console.press_keys(command)
    console.send_key_event("\r", True)
    time.sleep(0.1)
    console.send_key_event("\r", False)


def test_zip_is_within_size_limit_and_imports_only_bundled_or_system_dlls(
    build_directory, download_directory
):
    assert (build_directory / "love-letter-windows.zip").stat().st_size <= 80_000_000
    expected_names = [
        "_internal",
        "leeme.txt",
        "licence.txt",
        "lisez-moi.txt",
        "love-letter-hands-free.exe",
    ]
    expected_names += ["love-letter-voice.exe", "love-letter.exe", "notices.txt", "read-me.txt"]
    assert sorted(path.name for path in download_directory.iterdir()) == expected_names
    binary_paths = [
        path for path in download_directory.rglob("*") if path.suffix.lower() in BINARY_SUFFIXES
    ]
    bundled_names, imported_names = {path.name.lower() for path in binary_paths}, set()
    for path in binary_paths:
        with pefile.PE(path, fast_load=True) as program:
            program.parse_data_directories([1])
            imports = getattr(program, "DIRECTORY_ENTRY_IMPORT", ())
            imported_names |= {entry.dll.decode().lower() for entry in imports}
    assert {"msvcp140.dll", "vcomp140.dll", "vcruntime140.dll"} <= imported_names
    assert {
        name for name in imported_names - bundled_names if not SYSTEM_DLL_PATTERN.fullmatch(name)
    } == set()


def test_nvda_receives_each_reply_in_braille_and_no_duplicate_speech(nvda, data_directory):
    def read_transcript():
        return next(data_directory.glob("transcripts/*")).read_text("utf-8")

    def get_replies():
        return get_braille_replies(nvda)

    rng, batches = Random(1), []
    with open_command_prompt() as console:
        start_game(console, "love-letter play --seed 3")
        wait_until(get_replies, description="the first announcement")
        batches.append(read_transcript())
        for line in ("hint", "odds", "repeat", *[None] * 500):
            if MATCH_END_PATTERN.search(batches[-1]):
                break
            previous_transcript = read_transcript()
            send_line(console, get_replies, line or choose_answer_from_text(batches[-1], rng))
            batches.append(read_transcript().removeprefix(previous_transcript).partition("\n")[2])
        assert send_line(console, get_replies, "quit") == "Goodbye."
    expected = [" ".join(map(strip_speech_markup, batch.splitlines())) for batch in batches]
    assert MATCH_END_PATTERN.search(expected[-1])
    assert (get_replies(), nvda.get_arguments("speak")) == ([*expected, "Goodbye."], [NVDA_HINT])
    assert "Round 1." in run_piped_command(Path.cwd(), "review", input_text="1\n1\n8\n")


def test_nvda_receives_each_single_key_reply_once(nvda, data_directory):
    def read_transcript():
        return next(data_directory.glob("transcripts/*")).read_text("utf-8")

    def get_replies():
        return get_braille_replies(nvda)

    with open_command_prompt() as console:
        start_game(console, " ".join(["love-letter", *FAST_PLAY_ARGUMENTS]))
        wait_until(get_replies, description="the first announcement")
        batches = [read_transcript()]
        for key_count, key in enumerate(["2", "\x1b", "2", "\b", *FAST_PLAY_KEYS, ","], 1):
            previous_transcript = read_transcript()
            time.sleep(0.4)  # Longer than the type-ahead guard.
            console.press_keys(key)
            wait_until(lambda: len(get_replies()) > key_count, description=repr(key))  # noqa: B023
            batches.append(read_transcript().removeprefix(previous_transcript).partition("\n")[2])
    batches[-1] = "Token 1 to Oscar."
    assert get_replies() == [
        " ".join(map(strip_speech_markup, batch.splitlines())) for batch in batches
    ]
    assert get_replies()[1:5] == ["Who?", "Card?"] * 2 and get_replies()[-2].endswith("Continue?")


@pytest.mark.parametrize("command", ["", "play", "resume", "review", "host --port 0", "join"])
def test_nvda_speaks_replies_only_while_window_is_unfocused(nvda, data_directory, command):
    data_directory.mkdir()
    (data_directory / "settings.json").write_text('{"heard": "once", "name": "Sam"}')
    run_piped_command(
        Path.cwd(), "play", "--speech", "off"
    )  # Creates a match to resume and review.
    with open_command_prompt() as console:
        start_game(console, f"love-letter {command}")
        wait_until(lambda: get_braille_replies(nvda), description="the first reply")
        time.sleep(2)
        replies = []
        for has_focus in (False, False, True):
            console.send_focus_event(has_focus)
            replies.append(send_line(console, lambda: get_braille_replies(nvda), "help"))
    assert nvda.get_arguments("speak") == [NVDA_HINT, *replies[:2]]


def test_arrow_keys_announce_choices_and_type_ahead_is_preserved(nvda):
    def get_replies():
        return get_braille_replies(nvda)

    with open_command_prompt() as console:
        start_game(console, "love-letter play --seed 3")
        wait_until(get_replies, description="the first announcement")
        for key, choice in ((DOWN, "1. Guard."), (DOWN, "4. Handmaid."), (UP, "1. Guard.")):
            console.press_keys(key)
            wait_until(lambda: get_replies()[-1].startswith(choice), description=choice)  # noqa: B023
        console.press_keys("\r2\r5\r", hold_seconds=0)
        wait_until(lambda: get_replies()[-1].endswith("Play Guard on Alice, guessing Prince?"))


def test_report_is_made_from_menu_after_double_click(nvda, download_directory, data_directory):
    def get_replies():
        return get_braille_replies(nvda)

    with ConsoleProcess(download_directory / "love-letter.exe") as console:
        wait_until(get_replies, description="the menu")
        console.attach_console()
        for line in ("8", "2", "", "no", "0", "2"):
            console.press_keys(f"{line}\r")
        console.wait_for_text("Copied.")
    (report_path,) = data_directory.glob("exports/*")
    report = report_path.read_text("utf-8")
    assert "Installed from the Windows download.\nSystem: Windows 10.0." in report
    assert "Screen reader: NVDA" in report and "Sound outputs: " in report
    assert "virus scanner? NO." in report and "\\" not in report


def test_download_parses_typos_and_natural_language_queries(download_directory):
    output = run_piped_command(
        download_directory,
        "play",
        "--seed",
        "3",
        "--speech",
        "off",
        input_text="who leads\ngaurd alcie\n",
    )
    assert "Nobody leads" in output and "Guess which card for Alice?" in output


def test_french_locale_offers_french_and_accepts_unshifted_azerty_digits(
    nvda, data_directory, monkeypatch
):
    def get_replies():
        return get_braille_replies(nvda)

    data_directory.mkdir()
    (data_directory / "settings.json").write_text('{"reader_met": "NVDA"}')
    monkeypatch.setenv("LANGUAGE", "fr")
    with open_command_prompt() as console:
        start_game(console, "love-letter")
        assert "1. Français." in wait_until(get_replies, description="the offer")[0]
        assert "Menu principal" in send_line(console, get_replies, "&")
        assert "Niveau" in send_line(console, get_replies, "é").title()
        assert "qué nivel" in send_line(console, get_replies, "español")


@pytest.mark.parametrize(("language", "month"), [("es", "marzo"), ("fr", "mars")])
def test_download_includes_complete_translation_and_locale_data(
    download_directory, data_directory, language, month
):
    assert run_piped_command(download_directory, "languages", language).endswith(": complete.\n")
    run_piped_command(download_directory, "play", "--speech", "off")
    (record_path,) = data_directory.glob("matches/*")
    header, events = record_path.read_text("utf-8").split("\n", 1)
    dated_header = json.loads(header) | {"started": "2020-03-15T12:00:00+00:00"}
    record_path.write_text(f"{json.dumps(dated_header)}\n{events}", "utf-8")
    assert month in run_piped_command(
        download_directory, "review", "--speech", "off", "--language", language
    )


def test_download_detects_cp1252_transcript_encoding(download_directory, tmp_path):
    path = tmp_path / "saved.txt"
    path.write_text("¿Qué tal?\nGana José\n", "cp1252")
    assert run_piped_command(download_directory, "review", path, "--export", "text").endswith(
        "¿Qué tal?\nGana José\n"
    )


def test_long_line_wraps_without_truncation(download_directory):
    rules = run_piped_command(
        download_directory, "play", "--speech", "off", input_text="rules\n\n"
    ).splitlines()
    longest_line = max(rules, key=len)
    assert len(longest_line) > 100
    with open_command_prompt(column_count=100) as console:
        start_game(console, "love-letter play --speech off")
        console.wait_for_text("Play which card?")
        console.press_keys("rules\r")
        console.wait_for_text("Continue reading?")
        assert longest_line in console.read_screen()


def test_voice_launcher_echoes_keys_and_stops_speech_only_on_key_down(
    sapi, download_directory, data_directory
):
    def get_replies():
        return sapi.get_arguments("sapi")

    with ConsoleProcess(download_directory / "love-letter-voice.exe") as console:
        (first_reply,) = wait_until(get_replies, description="the voice")
        assert first_reply.endswith("Keep the game's own voice?")
        console.attach_console().send_key_event("\r", False)
        time.sleep(0.5)
        assert ["purge"] not in sapi.calls
        console.press_keys(CTRL)
        wait_until(lambda: ["purge"] in sapi.calls, description="silence")
        for reply_count, key in enumerate("yes", 2):
            console.press_keys(key)
            wait_until(lambda: len(get_replies()) == reply_count, description=key)  # noqa: B023
        assert get_replies()[1:] == list("yes")
        assert send_line(console, get_replies, "").endswith("Main menu. Which number?")
    assert json.loads((data_directory / "settings.json").read_text())["speech"] == "voice"
    previous_reply_count = len(get_replies())
    with ConsoleProcess(download_directory / "love-letter.exe"):
        assert (
            "Play a match."
            in wait_until(lambda: get_replies()[previous_reply_count:], description="speech")[0]
        )


def test_failure_in_standalone_window_is_spoken_and_waits_for_key(sapi, download_directory):
    with (
        start_console_reader() as attach_reader,
        ConsoleProcess(download_directory / "love-letter-voice.exe", "resume") as console,
    ):
        attach_reader(console)
        (output,) = wait_until(lambda: sapi.get_arguments("sapi"), description="the failure")
        assert (
            output == "There is no unfinished match to resume. Press any key to close this window."
        )
        console.attach_console().wait_for_text(output)
        console.send_key_event("\r", False)
        console.press_keys(CTRL)
        with pytest.raises(subprocess.TimeoutExpired):
            console.process.wait(1)
        console.send_key_event("x", True)
        assert console.process.wait(FAILURE_TIMEOUT_SECONDS) == 1


def test_failure_at_command_prompt_exits_immediately():
    with open_command_prompt() as console:
        start_game(console, "love-letter resume & echo Back at %OS%")
        console.wait_for_text("There is no unfinished match to resume. Back at Windows_NT")


def test_speech_test_reports_only_missing_engine_when_no_voice_exists(download_directory):
    output = run_piped_command(download_directory, "speech", program="love-letter-voice.exe")
    assert "No speech engine was found. Add a voice in Windows Settings" in output
    assert "own voice" not in output


def test_listen_downloads_model_once_and_recognizes_files(
    build_directory, download_directory, tmp_path, monkeypatch
):
    files = [build_directory / "yes.wav", build_directory / "stéréo.flac"]
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "Zoë's models"))
    with serve_model_directory(build_directory / "model") as hub:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        first_output = run_piped_command(download_directory, "listen", *files)
        assert first_output.startswith("yes\nwho is winning\n") and "32 megabytes" in first_output
        hub.requests.clear()
        assert (run_piped_command(download_directory, "listen", files[0]), hub.requests) == (
            "yes\n",
            [],
        )


@pytest.mark.parametrize("program", ["love-letter.exe", "love-letter-voice.exe"])
def test_play_with_speech_input_disabled_loads_no_recognition_library(
    sapi, download_directory, program
):
    with ConsoleProcess(download_directory / program, "play") as console:
        console.attach_console().wait_for_text("?")
        loaded_libraries = console.list_loaded_libraries()
    assert "python311.dll" in loaded_libraries
    assert not re.findall(r"numpy|onnxruntime|portaudio|silero|sndfile|soxr|yaml", loaded_libraries)


def test_hands_free_launcher_runs_its_command_and_speaks_errors(sapi, download_directory):
    error_message = run_piped_command(download_directory, "hands-free", "--bogus").strip()
    assert "hands-free" in error_message
    with ConsoleProcess(download_directory / "love-letter-hands-free.exe", "--bogus"):
        (output,) = wait_until(lambda: sapi.get_arguments("sapi"), description="the failure")
    assert output == f"{strip_speech_markup(error_message)} Press any key to close this window."


def test_download_runs_version_arena_and_tutorial(download_directory):
    assert re.fullmatch(
        r"Love Letter, by ear, version [\d.]+\n", run_piped_command(download_directory, "--version")
    )
    assert "percent" in run_piped_command(download_directory, "arena", "expert", "--rounds", "8")
    assert "Lesson 1" in run_piped_command(
        download_directory, "--speech", "off", input_text="6\n\n"
    )


def pin_certificate(data_directory, key_path):
    """Pin the certificate at `key_path` in the seat file, which forces TLS on loopback."""
    pem, (seat_path,) = key_path.read_text(), data_directory.glob("seats/*.json")
    fingerprint = sha256(ssl.PEM_cert_to_DER_cert(pem[pem.index(ssl.PEM_HEADER) :])).hexdigest()
    seat_json = json.loads(seat_path.read_text()) | {"fingerprint": fingerprint}
    seat_path.write_text(json.dumps(seat_json))


def test_two_download_processes_play_a_match_over_tls(download_directory, tmp_path):
    command = [download_directory / "love-letter.exe"]
    host_arguments = [
        "host",
        "--bind",
        "127.0.0.1",
        "--port",
        "0",
        "--tokens",
        "1",
        "--level",
        "expert",
    ]
    with PlayerProcess(tmp_path, "Sam", *host_arguments, command=command) as sam:
        sam.read_table_code()
        link = next(word for word in sam.output.split() if word.startswith("http"))
        with socket.create_connection(("127.0.0.1", int(re.search(r":(\d+)", link)[1]))) as browser:
            browser.sendall(b"GET / HTTP/1.1\r\nHost: here\r\n\r\n")
            assert b"Join the table" in browser.makefile("rb").read()
        with PlayerProcess(tmp_path, "Kim", "join", link, command=command) as kim:
            kim.wait_for_output("Waiting for Sam")
            kim.send_keys("quit\r")
            assert kim.process.wait(FAILURE_TIMEOUT_SECONDS) == 0
        pin_certificate(kim.data_directory, sam.data_directory / "host-key.pem")
        with PlayerProcess(tmp_path, "Kim", "resume", command=command) as kim:
            sam.start_match(kim)
            sam.play_until(kim, condition=lambda: sam.has_match_ended and kim.has_match_ended)
            sam.wait_for_output(
                "The cards were"
            )  # Only the analysis worker can have scored the match.
