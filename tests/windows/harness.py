"""Drives a Windows console, and runs the fake NVDA and SAPI servers."""

import json
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import psutil
import pywintypes
import win32api
import win32con
import win32console
import win32file
import win32process

from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS, wait_until

CTRL, UP, DOWN = "⎈↑↓"
NON_PRINTING_KEY_CODES = {CTRL: 17, UP: 38, DOWN: 40}  # Virtual key codes.
FAKE_SAPI_COMMAND = [sys.executable, "-m", "tests.windows.fake_sapi"]


class FakeServerLog:
    """A log of the calls that a fake server prints to `stream`, with their arrival times."""

    def __init__(self, stream):
        self.calls, self.arrival_times = [], []
        threading.Thread(target=self._collect_calls, args=[stream], daemon=True).start()

    def get_arguments(self, call_name):
        return [call[1] for call in self.calls if call[0] == call_name]

    def _collect_calls(self, stream):
        for line in stream:
            self.arrival_times.append(time.perf_counter())
            self.calls.append(json.loads(line))


@contextmanager
def run_fake_server(command):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    process = subprocess.Popen(command, creationflags=subprocess.DETACHED_PROCESS, **pipes)
    try:
        assert b"ready" in process.stdout.readline()
        yield FakeServerLog(process.stdout)
    finally:
        process.stdin.close()
        process.wait(FAILURE_TIMEOUT_SECONDS)


class ConsoleProcess:
    """A process with its own console, as File Explorer would start it."""

    def __init__(self, *command):
        self.process = subprocess.Popen(command, creationflags=subprocess.CREATE_NO_WINDOW)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        win32console.FreeConsole()
        with suppress(psutil.Error):
            for child in psutil.Process(self.process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
        self.process.kill()
        self.process.wait()

    def attach_console(self):
        """Attach to the console. This must precede any key event or screen read."""
        attach_to_console(self.process.pid)
        self.input_buffer, self.screen_buffer = (
            _open_console_buffer("CONIN$"),
            _open_console_buffer("CONOUT$"),
        )
        return self

    def send_key_event(self, character, is_down):
        event = win32console.PyINPUT_RECORDType(win32console.KEY_EVENT)
        event.KeyDown, event.RepeatCount = is_down, 1
        event.Char = "\0" if character in NON_PRINTING_KEY_CODES else character
        event.VirtualKeyCode = (NON_PRINTING_KEY_CODES | {"\r": 13}).get(character, 0)
        self.input_buffer.WriteConsoleInput([event])

    def press_keys(self, characters, hold_seconds=0.01):
        for character in characters:
            self.send_key_event(character, True)
            time.sleep(hold_seconds)
            self.send_key_event(character, False)

    def send_focus_event(self, has_focus):
        event = win32console.PyINPUT_RECORDType(win32console.FOCUS_EVENT)
        event.SetFocus = has_focus
        self.input_buffer.WriteConsoleInput([event])

    def resize_screen(self, column_count):
        self.screen_buffer.SetConsoleScreenBufferSize(win32console.PyCOORDType(column_count, 300))

    def resize_window(self, column_count):
        window = win32console.PySMALL_RECTType(0, 0, column_count - 1, 20)
        self.screen_buffer.SetConsoleWindowInfo(True, window)

    def read_rows(self):
        size = self.screen_buffer.GetConsoleScreenBufferInfo()["Size"]
        cells = self.screen_buffer.ReadConsoleOutputCharacter(
            size.X * size.Y, win32console.PyCOORDType()
        )
        return [cells[index : index + size.X] for index in range(0, len(cells), size.X)]

    def read_screen(self):
        """Return the screen buffer's text without row breaks, so a wrapped line is contiguous."""
        return " ".join("".join(self.read_rows()).split())

    def list_loaded_libraries(self):
        """Return the paths of the modules that the process and its children have loaded."""
        root_process, paths = psutil.Process(self.process.pid), []
        for process in [root_process, *root_process.children(recursive=True)]:
            with suppress(pywintypes.error):  # A child may have ended.
                handle = win32api.OpenProcess(win32con.PROCESS_ALL_ACCESS, False, process.pid)
                modules = win32process.EnumProcessModules(handle)
                paths += [win32process.GetModuleFileNameEx(handle, module) for module in modules]
        return "\n".join(paths)

    def wait_for_text(self, text):
        wait_until(lambda: text in self.read_screen(), description=f"{text!r} on the screen")


@contextmanager
def start_console_reader():
    """Yield a function that attaches a second process to a console, as NVDA does."""
    script = (
        "from tests.windows.harness import attach_to_console; print(flush=True); "
        "attach_to_console(int(input())); print(flush=True); input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], bufsize=0, **pipes) as reader:

        def attach_reader(console):
            reader.stdin.write(b"%d\n" % console.process.pid)
            assert reader.stdout.readline()

        reader.stdout.readline()
        yield attach_reader
        reader.stdin.write(b"\n")


def attach_to_console(process_id):
    def try_attach():
        with suppress(pywintypes.error):
            return win32console.AttachConsole(process_id) or True

    win32console.FreeConsole()
    wait_until(try_attach, description="the console")


def open_command_prompt(column_count=100):
    console = ConsoleProcess("cmd.exe").attach_console()
    console.wait_for_text(">")
    console.resize_screen(column_count)
    return console


def _open_console_buffer(name):
    access = win32file.GENERIC_READ | win32file.GENERIC_WRITE
    handle = win32file.CreateFile(name, access, 3, None, win32file.OPEN_EXISTING, 0, None)
    return win32console.PyConsoleScreenBufferType(handle)
