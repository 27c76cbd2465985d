"""Simulates what NVDA would speak, by the rules in its source. NVDA itself is not run.

- diffHandler.py: new text is the insertions that a character diff finds, line by line.
- NVDAObjects/behaviors.py: a console is read only while it has the focus, from a new baseline.
  A single new line no longer than the word being typed counts as an echo, except after Tab.
  From 2026.3, new lines are queued for speech over several cycles of the event loop, and further
  new text cancels the rest. This simulates the slowest case, of one line in each cycle.
- NVDAObjects/__init__.py: a change of the foreground window cancels speech.
- Through UI Automation, rows that the console wrapped are one line. A legacy console gives rows.
- editableText.py: the arrow keys and the page keys also read the caret's line.
- The controller's speech joins the same queue, and its braille message replaces the previous one.
  The controller is obeyed on the lock screen too.

Time is simulated: it passes only while the game sleeps, and in `advance_time`.
"""

from collections import deque
from contextlib import ExitStack
from threading import Event
from unittest.mock import Mock, patch

import pyte
from fast_diff_match_patch import diff
from prompt_toolkit.input import create_pipe_input

from game.conversation.runner import Conversation
from game.terminal.keys.keyboard import KeyboardConsole
from game.terminal.session import TerminalSession
from tests.support.harness.keyboard import KEY_SEQUENCES

COLUMN_COUNT, ROW_COUNT = 200, 3000
MUTABLE_ROW_COUNT = 20  # Rows further above the cursor never change, and are cached.
CYCLE_SECONDS = 0.016  # core.py requests 10 ms, which Windows rounds up to a timer tick.
CARET_READING_KEYS = ("Up", "Down", "PageUp", "PageDown")


class ConsoleBuffer(pyte.Screen):
    """An emulated screen that records which of its rows wrap onto the next."""

    def __init__(self, column_count):
        super().__init__(column_count, ROW_COUNT)
        self.wrapped_row_indexes = set()

    def draw(self, data):
        first_row_index = self.cursor.y
        super().draw(data)
        self.wrapped_row_indexes.update(range(first_row_index, self.cursor.y))

    def erase_in_display(self, *arguments, **keywords):
        super().erase_in_display(*arguments, **keywords)
        self.wrapped_row_indexes.difference_update(range(self.cursor.y, ROW_COUNT))


class NvdaSimulator(ExitStack):
    """A simulator that records NVDA's speech and braille for a dialog on a keyboard console.

    `reader_name` is the name under which it is detected. None simulates Narrator, which is not.
    """

    def __init__(
        self,
        create_dialog,
        *,
        has_focus=True,
        reader_name="NVDA",
        console_kind="conhost",
        column_count=COLUMN_COUNT,
        uses_uia=True,
        **flags,
    ):
        super().__init__()
        self.is_locked, self.flash_window = False, Mock()
        self._current_time, self._timers, self._unqueued_lines = 1.0, [], deque()
        self.spoken_lines, self.braille_message = [], ""
        self._typed_word, self._is_after_tab = "", False
        self._screen, self._rows, self._baseline_text = ConsoleBuffer(column_count), [], ""
        self._uses_uia = uses_uia
        self._pipe = self.enter_context(create_pipe_input())
        self._window = Mock(has_focus=has_focus, write=self._write_text, pads_rows=True)
        self._window.column_count = self._window.visible_column_count = column_count
        self._window.has_pending_key = lambda: False
        controller = Mock(
            call_method=lambda method: reader_name, start_call=self._record_controller_call
        )
        devices = (self._window, self._pipe)
        for target, replacement in {
            "speech.engine_client.EngineClient": lambda name: controller,
            "speech.output.screen_reader.detect_screen_reader": lambda: reader_name,
            "speech.output.screen_reader.IS_ORCA_PLATFORM": False,
            "game.terminal.audio.speech_output.SYSTEM": "win32",
            "game.menus.audio.screen_reader.SYSTEM": "win32",
            "game.terminal.write_pacer.SYSTEM": "win32",
            "game.terminal.write_pacer.monotonic": lambda: self._current_time,
            "game.terminal.write_pacer.sleep": self._run_cycles,
            "game.terminal.window_watcher.SYSTEM": "win32",
            "game.terminal.window_watcher.monotonic": lambda: self._current_time,
            "game.conversation.services.LocalServices.schedule_wakeup": self._schedule_wakeup,
            "game.desktop.console_window.get_console_kind": lambda: console_kind,
            "game.desktop.console_window.is_in_background": lambda: not self._window.has_focus,
            "game.desktop.console_window.flash_window": self.flash_window,
            "game.desktop.session_lock.is_session_locked": lambda: self.is_locked,
            "game.terminal.keys.keyboard.open_screen_and_input": lambda: devices,
            "game.terminal.keys.prompt.is_dumb_terminal": lambda: False,
        }.items():
            self.enter_context(patch(target, replacement))
        self.session = session = TerminalSession(flags)
        self.enter_context(session.context.use_profile())
        self.console = KeyboardConsole(session.speech_output, lambda: False, session.context)
        session._attach_console(self.console)
        dialog = create_dialog(session.services)
        for close in (session.speech_output.close, self.console.close, dialog.close):
            self.callback(close)
        self._conversation = Conversation(session.context, dialog)
        self._present_reply(self._conversation.start())
        self._finish_speech()

    @property
    def reply(self):
        return self._conversation._last_reply

    @property
    def caret_line(self):
        return self._read_row(self._screen.cursor.y)

    def set_focus(self, has_focus):
        self._window.has_focus, self._baseline_text = has_focus, self._read_screen()
        self.spoken_lines = []

    def set_lock(self, is_locked):
        self.is_locked = is_locked
        self.set_focus(not is_locked)

    def post_notice(self, line):
        """Deliver `line` as an unsolicited notice, and return the spoken lines."""
        return self.post_batches([line])

    def post_batches(self, *batches):
        """Deliver each list of lines in `batches` with no delay, and return the spoken lines."""
        self.spoken_lines = []
        for lines in batches:
            self.session.context.notices.extend(lines)
            self._wake_session()
        self._finish_speech()
        return self.spoken_lines

    def advance_time(self, duration_seconds):
        """Fire the game's timers for `duration_seconds`, and return the lines spoken meanwhile."""
        self.spoken_lines, end_time = [], self._current_time + duration_seconds
        while self._current_time < end_time:
            self._run_cycles(CYCLE_SECONDS)
            for due_time, event in list(self._timers):
                if due_time <= self._current_time and not event.is_set():
                    event.set()
                    self._wake_session()
        return self.spoken_lines

    def press_keys(self, *keys):
        """Return the lines spoken after the last of `keys`, as each key cancels earlier speech."""
        for key in keys:
            self.spoken_lines = []
            self._typed_word = self._typed_word + key if len(key) == 1 else ""
            self._is_after_tab = key == "Tab"
            self._pipe.send_text(KEY_SEQUENCES.get(key, key))
            self.console._handle_input_event()
            while self.console._queue.pending_keys:
                self.console.wake()
                if (line := self.console.read_line()) is not None:
                    self._present_reply(self._conversation.send_line(line))
            self._speak_new_text()
            self._finish_speech()
            if key in CARET_READING_KEYS:
                self.spoken_lines.append(self.caret_line)
        return self.spoken_lines

    def send_line(self, line):
        return self.press_keys(*line, "Enter")

    def _present_reply(self, reply):
        self.session._present_reply(self.console, reply)
        self._speak_new_text()

    def _wake_session(self):
        self.console.wake()
        self.session._handle_next_input(self._conversation, self.console)
        self._speak_new_text()

    def _schedule_wakeup(self, delay_seconds):
        self._timers.append((self._current_time + delay_seconds, event := Event()))
        return event

    def _run_cycles(self, duration_seconds):
        """Advance the clock, and queue one line for each cycle that ends meanwhile."""
        start_cycle = self._current_time // CYCLE_SECONDS
        self._current_time += duration_seconds
        cycle_count = int(self._current_time // CYCLE_SECONDS - start_cycle)
        for _ in range(min(cycle_count, len(self._unqueued_lines))):
            self.spoken_lines.append(self._unqueued_lines.popleft())

    def _finish_speech(self):
        while self._unqueued_lines:
            self._run_cycles(CYCLE_SECONDS)

    def _speak_new_text(self):
        self.session.speech_output.wait_until_idle()
        if not self._window.has_focus:
            return
        old_text, self._baseline_text = self._baseline_text, self._read_screen()
        changes = diff(old_text, self._baseline_text, counts_only=False)
        inserted_lines = (
            line for sign, text in changes if sign == "+" for line in text.splitlines()
        )
        lines = [line.strip() for line in inserted_lines if line.strip()]
        min_length = 2 if self._is_after_tab else max(len(self._typed_word) + 1, 3)
        if len(lines) > 1 or (lines and len(lines[0]) >= min_length):
            self._unqueued_lines = deque(lines)

    def _record_controller_call(self, method, lines, is_spoken):
        self.braille_message = " ".join(lines)
        self.spoken_lines += lines if is_spoken else []
        return lambda extra_seconds: None

    def _write_text(self, text):
        pyte.Stream(self._screen).feed(text.replace("\n", "\r\n"))

    def _read_screen(self):
        cursor_row = self._screen.cursor.y
        del self._rows[max(0, cursor_row - MUTABLE_ROW_COUNT) :]
        self._rows += map(self._read_terminated_row, range(len(self._rows), cursor_row + 1))
        return "".join(self._rows).removesuffix("\n")

    def _read_terminated_row(self, row_index):
        if self._uses_uia and row_index in self._screen.wrapped_row_indexes:
            cells = self._screen.buffer[row_index]
            return "".join(cells[column].data for column in range(self._screen.columns))
        return f"{self._read_row(row_index)}\n"

    def _read_row(self, row_index):
        cells = self._screen.buffer[row_index]
        return "".join(cells[column].data for column in range(max(cells, default=0) + 1)).rstrip()
