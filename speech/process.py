"""A child process with a line-based protocol, whose hang or crash cannot block the parent."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from queue import Queue, SimpleQueue

MAX_UNREAD_LINES = 100  # A process that floods its output blocks at this limit.


class LineProcess:
    """A child process of `command`, whose standard streams are served by two background threads.

    An output line longer than `max_line_length` bytes arrives in chunks. -1 means no limit.
    """

    def __init__(
        self, command: str | list[str], env: Mapping[str, str], max_line_length: int = -1
    ) -> None:
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=env,
            # A separate process group does not receive Ctrl+C, and can be killed as a whole.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._input_queue = SimpleQueue[bytes]()
        self._output_queue = Queue[bytes](MAX_UNREAD_LINES)
        self._is_closed = False
        threading.Thread(target=self._write_input, daemon=True).start()
        threading.Thread(target=self._read_output, args=[max_line_length], daemon=True).start()

    def send_line(self, line: bytes) -> None:
        """Queue `line` without blocking. Only `receive_line` detects that the process has died."""
        self._input_queue.put(line + b"\n")

    def receive_line(self, timeout_seconds: float) -> bytes:
        """Return the next output line, or b"" at its end. Raises `queue.Empty` on timeout."""
        return self._output_queue.get(timeout=timeout_seconds)

    def kill(self) -> None:
        """Kill the process and its descendants. Any thread may call this."""
        with suppress(OSError):
            if sys.platform == "win32":
                # In a virtual environment this kills the launcher, whose job object kills the rest.
                self._process.kill()
            elif not self._is_closed:
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self, grace_seconds: float = 0) -> None:
        """Close the process's input, wait up to `grace_seconds` for it to exit, then kill it."""
        self._input_queue.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace_seconds)
        self.kill()
        self._process.wait()
        self._is_closed = True

    def _write_input(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while line := self._input_queue.get():
                pipe.write(line)
                pipe.flush()

    def _read_output(self, max_line_length: int) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while line := pipe.readline(max_line_length):
                self._output_queue.put(line)
        self._output_queue.put(b"")
