"""Fits text to a terminal's width. It imports little, as `--help` and errors use it too."""

import os
import sys
from contextlib import suppress
from typing import TextIO

from game.language.wrapping import locate_end, wrap_text


def wrap_with_newlines(line: str, column_count: int) -> str:
    """Return `line` with a newline between its rows, which stay intact if the window widens."""
    *rows, last_row = wrap_text(line, column_count)
    return "\n".join([*(row.rstrip(" ") for row in rows), last_row])


def wrap_with_padding(line: str, column_count: int, row_column_count: int) -> str:
    """Return `line` wrapped to `column_count`, with no newline, so that it is read as one line.

    Spaces fill each row to `row_column_count`, the width at which the terminal itself wraps.
    """
    *rows, last_row = wrap_text(line, column_count)
    padded_rows = (
        row + " " * (-locate_end(row, row_column_count)[1] % row_column_count) for row in rows
    )
    return "".join([*padded_rows, last_row])


def wrap_for_stream(text: str, stream: TextIO) -> str:
    """Return `text` wrapped to the width of `stream`, or unchanged if that is not a terminal."""
    with suppress(OSError):
        if stream.isatty() and (column_count := os.get_terminal_size(stream.fileno()).columns):
            return "\n".join(wrap_with_newlines(line, column_count) for line in text.split("\n"))
    return text


def print_wrapped(text: str, file: TextIO | None = None, end: str = "\n") -> None:
    """Print and flush `text`, wrapped if `file` is a terminal. `file` defaults to stdout."""
    stream = file or sys.stdout
    print(wrap_for_stream(text, stream), file=stream, end=end, flush=True)
