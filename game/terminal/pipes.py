"""The console for redirected standard streams."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TextIO

from game.conversation.replies import Reply
from game.conversation.runner import format_echo
from game.parsing.tokens import MAX_LINE_LENGTH
from game.terminal.printing import wrap_for_stream

WAIT_SLICE_SECONDS = 0.5  # On Windows, Ctrl+C is handled only between waits.


class PipeConsole:
    """A `Console` that reads lines from `source` and echoes them to `sink`, as a transcript.

    A line of one space calls `start_listening`, and is input only if that returns False.
    """

    has_keyboard = is_typing = False

    def __init__(self, source: TextIO, sink: TextIO, start_listening: Callable[[], bool]) -> None:
        self._source, self._sink, self._start_listening = source, sink, start_listening
        self._input_queue: SimpleQueue[str | None] = SimpleQueue()  # None wakes, and "" is EOF.
        self._is_reading = self._has_open_question = False

    @property
    def has_focus(self) -> bool:
        return self._sink.isatty()

    def show_reply(self, reply: Reply, bell: bool = False) -> None:
        prefix = ("\n" if self._has_open_question else "") + ("\a" if bell else "")
        lines_text = wrap_for_stream(str(reply).removesuffix(reply.prompt), self._sink)
        self._write_output(prefix + lines_text + reply.prompt)
        self._has_open_question = bool(reply.question)

    def read_line(self) -> str | None:
        if not self._is_reading:
            self._is_reading = True
            threading.Thread(target=self._read_source_line, daemon=True).start()
        line = self._wait_for_input()
        if line is None:
            return None
        if not line:
            raise EOFError
        self._is_reading, line = False, line.rstrip("\r\n")
        if line == " " and self._start_listening():
            return None
        self._has_open_question = False
        if not self._source.isatty():
            self._write_output(f"{format_echo(line)}\n")
        return line

    def show_spoken_answer(self, line: str) -> None:
        self._write_output(f"{line}\n")
        self._has_open_question = False

    def wake(self) -> None:
        self._input_queue.put(None)

    def close(self) -> None:
        """Do nothing, as the parent process owns the pipes."""

    def _wait_for_input(self) -> str | None:
        while True:
            with suppress(Empty):
                return self._input_queue.get(timeout=WAIT_SLICE_SECONDS)

    def _read_source_line(self) -> None:
        """Queue the next line, truncated to one character more than MAX_LINE_LENGTH."""
        line = ""
        with suppress(OSError):
            line = chunk = self._source.readline(MAX_LINE_LENGTH + 1)
            while chunk and not chunk.endswith("\n"):
                chunk = self._source.readline(1 << 16)
        self._input_queue.put(line)

    def _write_output(self, text: str) -> None:
        self._sink.write(text)
        self._sink.flush()
