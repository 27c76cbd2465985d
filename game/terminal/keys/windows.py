"""The Windows console. prompt_toolkit disables its wrapping, and reports one column too few."""

import ctypes
import os
import sys
import time
from contextlib import AbstractContextManager, suppress
from typing import Any

import pywintypes
import win32console
from prompt_toolkit.input import win32

from game.desktop import console_window
from game.terminal.keys.screen import Screen

WRAPPING_MODE = win32console.ENABLE_PROCESSED_OUTPUT | win32console.ENABLE_WRAP_AT_EOL_OUTPUT
ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4
MAX_PEEKED_EVENTS = 2048
POLL_INTERVAL_SECONDS = 0.05
APPEARANCE_TIMEOUT_SECONDS = 3.0
READER_LATENCY_SECONDS = 0.5  # From a window's first focus until NVDA watches it for new text.
_win32: Any = win32  # mypy cannot see its members when it checks another platform.


class FocusTrackingReader(_win32.ConsoleInputReader):  # type: ignore[misc]
    """prompt_toolkit's input reader, extended to record the focus events that it discards."""

    reported_focus: bool | None = None  # None before the first event. Only a change sends one.

    def _get_keys(self, record_count: Any, records: Any) -> Any:
        for record in records[: record_count.value]:
            if record.EventType == win32console.FOCUS_EVENT:
                self.reported_focus = bool(record.Event.FocusEvent.SetFocus)
        return super()._get_keys(record_count, records)


class WindowsConsoleInput(_win32.Win32Input):  # type: ignore[misc]
    """An input that reads console events. In VT input mode, Ctrl alone could not stop speech."""

    def __init__(self) -> None:
        super().__init__()
        self.console_input_reader = FocusTrackingReader(recognize_paste=False)

    def raw_mode(self) -> AbstractContextManager[None]:
        mode_context: AbstractContextManager[None] = _win32.raw_mode()
        return mode_context


class WindowsScreen(Screen):
    """The Windows console's `Screen`, which enables wrapping and escape sequences until closed."""

    # NVDA speaks each line separately, but the console gives it rows that it wrapped as one line.
    pads_rows = True

    def __init__(self, reader: FocusTrackingReader) -> None:
        self._reader = reader
        self._output_handle = win32console.GetStdHandle(win32console.STD_OUTPUT_HANDLE)
        self._input_handle = win32console.GetStdHandle(win32console.STD_INPUT_HANDLE)
        self._original_mode = self._output_handle.GetConsoleMode()
        with suppress(pywintypes.error):  # A legacy console rejects this, but already wraps.
            self._output_handle.SetConsoleMode(WRAPPING_MODE | ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        has_escapes = self._output_handle.GetConsoleMode() & ENABLE_VIRTUAL_TERMINAL_PROCESSING
        self.supports_bold = bool(has_escapes) and not _is_wine()

    @property
    def column_count(self) -> int:
        # Text wraps at the screen buffer's width, which may exceed the window's.
        return max(2, int(self._output_handle.GetConsoleScreenBufferInfo()["Size"].X))

    @property
    def visible_column_count(self) -> int:
        window = self._output_handle.GetConsoleScreenBufferInfo()["Window"]
        return int(window.Right - window.Left + 1)

    @property
    def has_focus(self) -> bool:
        if self._reader.reported_focus is None:
            return not console_window.is_in_background()
        return self._reader.reported_focus

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()

    def has_pending_key(self) -> bool:
        # Key releases, focus and mouse events are input too. Ctrl alone counts, to stop speech.
        return any(map(_is_key_down, self._input_handle.PeekConsoleInput(MAX_PEEKED_EVENTS)))

    def close(self) -> None:
        with suppress(pywintypes.error):
            self._output_handle.SetConsoleMode(self._original_mode)


class StandaloneConsoleWindow:
    """A console that no shell shares, as after a double click. It closes when the game exits."""

    @staticmethod
    def is_open() -> bool:
        is_console = sys.stdin.isatty() and sys.stdout.isatty()
        # Counting the attached processes fails, as NVDA attaches to a console to read it.
        return is_console and os.getppid() not in win32console.GetConsoleProcessList()

    def set_title(self, title: str) -> None:
        """Replace the default title, a full path that screen readers speak on each focus."""
        win32console.SetConsoleTitle(title)

    def wait_until_readable(self) -> None:
        """Block until a window that is slow to appear is watched by the screen reader.

        NVDA never reads text that was written before that. A window that stays in the background
        ends the wait after APPEARANCE_TIMEOUT_SECONDS.
        """
        deadline = time.monotonic() + APPEARANCE_TIMEOUT_SECONDS
        if not console_window.is_ready():
            while not console_window.is_ready() and time.monotonic() < deadline:
                time.sleep(POLL_INTERVAL_SECONDS)
            time.sleep(READER_LATENCY_SECONDS)

    def wait_for_key(self) -> None:
        """Block until a character key is pressed. A screen reader's review keys do not count."""
        input_handle = win32console.GetStdHandle(win32console.STD_INPUT_HANDLE)
        input_handle.FlushConsoleInputBuffer()
        while True:
            time.sleep(POLL_INTERVAL_SECONDS)  # A blocking read would stall the speech thread.
            event_count = input_handle.GetNumberOfConsoleInputEvents()
            events = input_handle.ReadConsoleInput(event_count) if event_count else ()
            if any(_is_key_down(event) and event.Char != "\0" for event in events):
                return


def _is_wine() -> bool:
    """Return whether this is Wine, whose console accepts the mode but prints escape sequences."""
    return sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def _is_key_down(event: Any) -> bool:
    return bool(event.EventType == win32console.KEY_EVENT and event.KeyDown)
