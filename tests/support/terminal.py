"""Runs the game in a child process, on a pseudo-terminal with an emulated screen or on pipes."""

import os
import re
import select
import subprocess
import sys
import threading
import time
from queue import Empty, SimpleQueue

import pyte

from tests.support.drivers import GAME_COMMAND
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS

COLUMN_COUNT = 300  # So that the sentences which tests look for are not wrapped.
ROW_COUNT = 50
READ_SIZE_BYTES = 65536


def strip_emphasis(output):
    """Return `output` without the escape sequences that start and end bold text."""
    return re.sub(r"\x1b\[(1|22)m", "", output)


class TerminalProcess:
    """A context manager that runs `command` on a pseudo-terminal, and kills it on exit."""

    def __init__(
        self,
        *arguments,
        columns=COLUMN_COUNT,
        env=None,
        command=GAME_COMMAND,
        terminal_type="xterm",
    ):
        self.master_fd, slave = os.openpty()
        self.screen = pyte.Screen(columns, ROW_COUNT)
        self.resize_screen(columns)
        self.process = subprocess.Popen(
            [*command, *arguments],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=(env or os.environ) | {"TERM": terminal_type},
            start_new_session=True,
        )
        os.close(slave)
        self._stream = pyte.ByteStream(self.screen)
        self.raw_output = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master_fd)

    def resize_screen(self, column_count):
        import termios

        termios.tcsetwinsize(self.master_fd, (ROW_COUNT, column_count))
        self.screen.resize(ROW_COUNT, column_count)

    def send_keys(self, keys):
        os.write(self.master_fd, keys.encode())

    def read_output(self, timeout_seconds):
        """Return the next chunk of output, or "" if none arrives within `timeout_seconds`."""
        data = self._read_bytes(timeout_seconds)
        self.raw_output += data
        return strip_emphasis(data.decode(errors="replace")).replace("\r\n", "\n")

    def read_until(self, expected, timeout_seconds=FAILURE_TIMEOUT_SECONDS):
        """Return the new output, once it contains `expected` or satisfies it as a predicate."""
        output, deadline = "", time.monotonic() + timeout_seconds
        while not (expected in output if isinstance(expected, str) else expected(output)):
            assert time.monotonic() < deadline, (
                f"Timed out after {timeout_seconds} s waiting for {expected!r}. "
                f"Exit status: {self.process.poll()}. "
                f"New output: {output!r}. Screen: {self.get_screen_rows()}"
            )
            output += self.read_output(0.05)
        return output

    def read_reply(self):
        """Return the output up to the end of the next question that starts on a new line."""
        return self.read_until(lambda output: output.endswith(("? ", ": ")) and "\n" in output)

    def send_line(self, line):
        """Send `line`, and return the reply without the echo of `line`."""
        self.send_keys(f"{line}\r")
        return self.read_reply().partition("\n")[2]

    def get_screen_rows(self):
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip().splitlines()

    def wait_for_exit(self):
        """Return the process's exit status."""
        return self.process.wait(FAILURE_TIMEOUT_SECONDS)

    def _read_bytes(self, timeout_seconds):
        if not select.select([self.master_fd], [], [], timeout_seconds)[0]:
            return b""
        try:
            data = os.read(self.master_fd, READ_SIZE_BYTES)
        except OSError:  # The process has exited.
            time.sleep(0.01)
            return b""
        self._stream.feed(data)
        return data


class PipedProcess(TerminalProcess):
    """A `TerminalProcess` over pipes, with no screen and no special key except Enter."""

    def __init__(self, *arguments, columns=COLUMN_COUNT, env=None, command=GAME_COMMAND):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen([*command, *arguments], env=env, bufsize=0, **pipes)
        self.raw_output, self._output_queue = b"", SimpleQueue()
        threading.Thread(target=self._collect_output, daemon=True).start()

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()

    def send_keys(self, keys):
        self.process.stdin.write(keys.replace("\r", "\n").encode())

    def get_screen_rows(self):
        return self.raw_output.decode(errors="replace").splitlines()[-ROW_COUNT:]

    def _read_bytes(self, timeout_seconds):
        try:
            return self._output_queue.get(timeout=timeout_seconds)
        except Empty:
            return b""

    def _collect_output(self):
        with self.process.stdout as stdout:
            while data := stdout.read(READ_SIZE_BYTES):
                self._output_queue.put(data)


# For tests that send only whole lines, and so can run on a platform without pseudo-terminals.
LineInputProcess = PipedProcess if sys.platform == "win32" else TerminalProcess
