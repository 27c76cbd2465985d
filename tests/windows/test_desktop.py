"""The lock screen and the console's window, through the Win32 calls that Wine has."""

import os
import re
import sys
import time

import pytest
import win32event
import win32gui
import win32process

from game.desktop import console_window, programs, session_lock
from game.terminal.keys import windows
from tests.support.harness.player_process import PlayerProcess
from tests.support.harness.processes import wait_until
from tests.windows.harness import ConsoleProcess

pytestmark = pytest.mark.slow

OWN_HANDLE, OTHER_HANDLE = 10, 20
TERMINAL_CLASS = "CASCADIA_HOSTING_WINDOW_CLASS"


def test_failed_lock_query_of_wine_counts_as_unlocked():
    assert not session_lock.is_session_locked()


def test_nvda_receives_nothing_while_locked_and_missed_notice_after_unlock(
    nvda, build_directory, tmp_path, monkeypatch
):
    monkeypatch.setenv("FAKE_LOCK_PATH", str(lock_path := tmp_path / "locked"))
    script = (
        "from game.cli import main; from game.desktop import session_lock; "
        f"session_lock.LIBRARY_NAME = {str(build_directory / 'fake-wtsapi32.dll')!r}; "
        "main('host --bind 127.0.0.1 --port 0 --name Sam'.split())"
    )
    with ConsoleProcess(sys.executable, "-c", script) as console:
        console.attach_console().wait_for_text("Is everyone here?")
        wait_until(lambda: "Is everyone here?" in "".join(nvda.get_arguments("braille")))
        console.send_focus_event(False)
        lock_path.touch()
        call_count, screen_text = len(nvda.calls), console.read_screen()
        code = re.search(r"table code is (\w+ \w+ \w+)\.", screen_text)[1]
        url = "ws://" + re.search(r"127\.0\.0\.1:\d+", screen_text)[0]
        with PlayerProcess(tmp_path, "Kim", "join", *code.split(), "--server", url) as guest:
            guest.wait_for_output("Waiting for Sam")
            time.sleep(1)
            assert nvda.calls[call_count:] == []
            lock_path.unlink()
            wait_until(lambda: "Kim has joined" in nvda.get_arguments("speak")[-1])


@pytest.mark.parametrize(
    ("class_name", "is_visible", "foreground_handle", "expected_kind", "expected_focus"),
    [
        ("ConsoleWindowClass", True, OWN_HANDLE, "conhost", True),
        ("ConsoleWindowClass", True, OTHER_HANDLE, "conhost", False),
        ("ConsoleWindowClass", False, OTHER_HANDLE, "conhost", True),
        (TERMINAL_CLASS, False, OTHER_HANDLE, "windows-terminal", False),
        ("PseudoConsoleWindow", True, OTHER_HANDLE, "other", True),
    ],
)
def test_initial_focus_follows_foreground_window_until_first_focus_event(
    monkeypatch, class_name, is_visible, foreground_handle, expected_kind, expected_focus
):
    # Without a display, Wine creates no window.
    monkeypatch.setattr(win32gui, "GetAncestor", lambda handle, flag: OWN_HANDLE)
    monkeypatch.setattr(win32gui, "GetClassName", {OWN_HANDLE: class_name}.get)
    monkeypatch.setattr(win32gui, "GetForegroundWindow", lambda: foreground_handle)
    monkeypatch.setattr(win32gui, "IsWindowVisible", lambda handle: is_visible)
    screen = object.__new__(windows.WindowsScreen)
    screen._reader = reader = object.__new__(windows.FocusTrackingReader)
    assert (console_window.get_console_kind(), screen.has_focus) == (expected_kind, expected_focus)
    reader.reported_focus = not expected_focus
    assert screen.has_focus != expected_focus


@pytest.mark.parametrize(
    ("appearance_seconds", "expected_seconds"), [(0, 0), (1, 1.5), (float("inf"), 3.5)]
)
def test_new_window_waits_until_reader_watches_it_or_until_timeout(
    monkeypatch, appearance_seconds, expected_seconds
):
    sleep_durations = []
    monkeypatch.setattr(time, "sleep", sleep_durations.append)
    monkeypatch.setattr(time, "monotonic", lambda: sum(sleep_durations))
    monkeypatch.setattr(console_window, "is_ready", lambda: time.monotonic() >= appearance_seconds)
    windows.StandaloneConsoleWindow().wait_until_readable()
    assert sum(sleep_durations) == pytest.approx(expected_seconds, abs=0.06)


def test_program_version_is_read_from_file_of_window_owner(monkeypatch):
    monkeypatch.setattr(win32process, "GetWindowThreadProcessId", lambda handle: (0, os.getpid()))
    assert programs.get_program_version(OWN_HANDLE).startswith("{}.{}.".format(*sys.version_info))


def test_narrator_is_detected_by_its_mutex():
    assert not programs.is_narrator_running()
    mutex = win32event.CreateMutex(None, False, "NarratorRunning")
    assert programs.is_narrator_running()
    mutex.Close()
