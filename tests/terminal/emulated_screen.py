"""Runs the keyboard console in this process, on an emulated screen of a given width."""

import os
from unittest.mock import Mock, patch

import pyte
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input

from game.cli import main
from game.terminal.keys import keyboard
from game.terminal.keys.screen import Screen

ROW_COUNT = 1000
BOLD_MARK = " (bold)"


def read_marked_rows(emulator):
    """Return the rows of the pyte screen `emulator` up to its cursor, with BOLD_MARK if bold."""
    rows = []
    for row_index in range(emulator.cursor.y + 1):
        cells = [emulator.buffer[row_index][column] for column in range(emulator.columns)]
        is_bold = any(cell.bold and cell.data.strip() for cell in cells)
        rows.append("".join(cell.data for cell in cells).rstrip() + BOLD_MARK * is_bold)
    return rows


class EmulatedScreen(Screen):
    """A `Screen` whose output is kept in `raw_output`, and interpreted by `emulator`."""

    def __init__(self, column_count):
        self.emulator, self.raw_output = pyte.Screen(column_count, ROW_COUNT), ""
        self._stream = pyte.Stream(self.emulator)
        super().__init__(Mock(get_size=lambda: Size(ROW_COUNT, self.emulator.columns)))

    def write(self, text):
        self.raw_output += text
        self._stream.feed(text.replace("\n", "\r\n"))


def run_cli_on_screen(arguments, answers, column_count):
    """Run `main(arguments)` with `answers` typed, and return the screen's marked rows."""
    screen = EmulatedScreen(column_count)
    with (
        create_pipe_input() as pipe,
        patch.dict(os.environ, TERM="xterm", NO_COLOR=""),
        patch.object(keyboard, "open_screen_and_input", lambda: (screen, pipe)),
        patch("sys.stdin.isatty", lambda: True),
        patch("sys.stdout.isatty", lambda: True),
        patch("speech.output.screen_reader.is_orca_running", lambda: False),
    ):
        pipe.send_text("".join(f"{answer}\r" for answer in answers) + "\x04")
        main(arguments)
    return read_marked_rows(screen.emulator)
