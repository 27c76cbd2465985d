"""Tests of file and console behaviour that is specific to Windows."""

import json
import sys
import threading
from itertools import pairwise

import pyte

from game.storage.atomic import delete_file
from game.storage.data_directory import DataDirectory
from tests.support.drivers import GAME_COMMAND, run_cli_process
from tests.support.harness.processes import wait_until
from tests.windows.harness import ConsoleProcess, open_command_prompt


def lock_file_temporarily(path):
    """Keep `path` open for 0.2 seconds, as a virus scanner does, and return `path`."""
    threading.Timer(0.2, path.open().close).start()
    return path


def test_replace_and_delete_retry_while_another_process_holds_the_file(data_directory):
    path = data_directory / "settings.json"
    DataDirectory(print).replace_file(path, b"old")
    DataDirectory(print).replace_file(lock_file_temporarily(path), b"new")
    assert path.read_bytes() == b"new"
    delete_file(lock_file_temporarily(path))
    assert list(data_directory.iterdir()) == []


def test_review_reports_invalid_windows_file_name():
    assert b"no file can have that name" in run_cli_process(["review", "*.jsonl"]).stderr


def test_backspace_across_wrapped_row_preserves_prompt(tmp_path):
    """Wine's console ignores escape sequences, so the output is replayed on an emulator."""
    output_log = tmp_path / "written"
    (tmp_path / "spy.py").write_text(
        "import json, sys\n"
        "from game.cli import main\n"
        "from game.terminal.keys.windows import WindowsScreen\n"
        f"log = open({str(output_log)!r}, 'w', buffering=1)\n"
        "write = WindowsScreen.write\n"
        "WindowsScreen.write = lambda s, t: (print(json.dumps(t), file=log), write(s, t))\n"
        "main(['play', '--speech', 'off'])\n"
    )
    with open_command_prompt(column_count=100) as console:
        console.press_keys(f'"{sys.executable}" "{tmp_path / "spy.py"}"\r', hold_seconds=0)
        console.wait_for_text("Play which card?")
        console.press_keys("x" * 85 + "\b" * 5 + "END")
        console.wait_for_text("END")
    screen = pyte.Screen(100, 30)
    for line in output_log.read_text().splitlines():
        pyte.Stream(screen).feed(json.loads(line).replace("\n", "\r\n"))
    last_row = [row.rstrip() for row in screen.display if row.strip()][-1]
    assert last_row == f"Play which card? {'x' * 80}END"


def test_lines_wrap_between_words_after_window_and_buffer_are_resized():
    def count_wrapped_lines():
        rows = [row.rstrip() for row in console.read_rows()]
        return list(pairwise(rows)).count(("4. Handmaid. Be protected until", "your next turn."))

    with ConsoleProcess(*GAME_COMMAND, "play", "--seed", "3", "--speech", "off") as console:
        console.attach_console().wait_for_text("Play which card?")
        for expected_count, resize in enumerate((console.resize_window, console.resize_screen), 1):
            resize(36)
            console.press_keys("repeat\r")
            wait_until(lambda count=expected_count: count_wrapped_lines() == count)
        assert "\x1b" not in console.read_screen()
