"""Supervision of the player's cloudflared as a quick tunnel, which never outlives the game."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import copy_context
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import PIPE, STDOUT, Popen

STARTUP_TIMEOUT_SECONDS = 30.0  # For a process to log a usable hostname.
# Longer than cloudflared's first connection attempt takes to fail.
CONFIRMATION_TIMEOUT_SECONDS = 8.0
# The DNS record can lag by about four seconds, and a guest's resolver caches a failed lookup.
DNS_DELAY_SECONDS = 5.0
RETRY_DELAYS_SECONDS = (1, 2, 5, 15, 30, 60)  # Cloudflare rate-limits tunnel requests.

# Patterns and markers in the lines of cloudflared's log.
HOSTNAME_PATTERN = re.compile(rb"\| +https://([\w.-]+(?::\d+)?)/? +\|")
CONNECTED_MARKER = b"Registered tunnel connection"
RETRYING_MARKER = b"Retrying connection"
EXPIRED_MARKER = b"Tunnel not found"


def find_cloudflared() -> str | None:
    """Return the path of cloudflared in an absolute directory of PATH, or None."""
    # Given a bare name, Windows would search the current directory first.
    directories = [
        directory for directory in map(Path, os.get_exec_path()) if directory.is_absolute()
    ]
    extensions = (".exe", ".cmd", ".bat") if sys.platform == "win32" else ("",)
    paths = (
        str(directory / f"cloudflared{extension}")
        for directory in directories
        for extension in extensions
    )
    return next(filter(None, map(shutil.which, paths)), None)


class Tunnel:
    """A supervisor of cloudflared for `origin`, a host and port. It restarts it with backoff.

    `on_change` is called on a background thread with each process's `wss://` URL, and with ""
    when that process exits or fails to start.
    """

    def __init__(self, executable_path: str, origin: str, on_change: Callable[[str], None]) -> None:
        self._command = [
            *(executable_path, "tunnel", "--no-autoupdate"),
            *("--config", os.devnull),  # Rules in the player's config file would override --url.
            *("--protocol", "auto"),  # Otherwise some builds try only UDP, which may be blocked.
            *("--url", f"http://{origin}"),
        ]
        self._on_change, self._closed_event = on_change, threading.Event()
        self._log_queue = SimpleQueue[bytes]()
        self._thread = threading.Thread(
            target=copy_context().run, args=[self._run_restart_loop], daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        self._closed_event.set()
        self._log_queue.put(b"")
        if self._thread is not threading.current_thread():
            self._thread.join(5)

    def _run_restart_loop(self) -> None:
        failure_count = 0
        while not self._closed_event.is_set():
            start_time = time.monotonic()
            with suppress(OSError):
                self._run_process()
            if self._closed_event.is_set():
                return
            self._on_change("")
            failure_count = (
                0 if time.monotonic() - start_time > 2 * STARTUP_TIMEOUT_SECONDS else failure_count
            )
            self._closed_event.wait(
                RETRY_DELAYS_SECONDS[min(failure_count, len(RETRY_DELAYS_SECONDS) - 1)]
            )
            failure_count += 1

    def _run_process(self) -> None:
        self._log_queue = log_queue = SimpleQueue[bytes]()
        # These variables act as flags, and could expose another service or silence the log.
        env = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        with _start_supervised_process(self._command, env) as process:
            threading.Thread(target=_forward_log, args=[process, log_queue], daemon=True).start()
            hostname = "" if self._closed_event.is_set() else _wait_for_hostname(log_queue)
            if hostname and not self._closed_event.wait(DNS_DELAY_SECONDS):
                self._on_change(f"wss://{hostname}")
                # After a long outage, cloudflared would retry its expired tunnel indefinitely.
                while (line := log_queue.get()) and EXPIRED_MARKER not in line:
                    pass


def _forward_log(process: Popen[bytes], log_queue: SimpleQueue[bytes]) -> None:
    """Put each output line of `process` in `log_queue`, and then b"" at end of file."""
    assert process.stdout
    with process.stdout as lines:
        for line in lines:
            log_queue.put(line)
    log_queue.put(b"")


def _wait_for_hostname(log_queue: SimpleQueue[bytes]) -> str:
    """Return the hostname in `log_queue` once the tunnel is usable, or "" on exit or timeout.

    cloudflared logs the hostname before it connects. So the tunnel is usable once a connection is
    logged, or once `CONFIRMATION_TIMEOUT_SECONDS` pass without a retry.
    """
    hostname, is_presumed_connected = "", False
    deadline = startup_deadline = time.monotonic() + STARTUP_TIMEOUT_SECONDS
    try:
        while line := log_queue.get(timeout=max(0, deadline - time.monotonic())):
            if not hostname and (match := HOSTNAME_PATTERN.search(line)):
                hostname, is_presumed_connected = match[1].decode(), True
                deadline = min(startup_deadline, time.monotonic() + CONFIRMATION_TIMEOUT_SECONDS)
            elif hostname and CONNECTED_MARKER in line:
                return hostname
            elif RETRYING_MARKER in line:
                is_presumed_connected, deadline = False, startup_deadline
    except Empty:
        return hostname if is_presumed_connected else ""
    return ""


if sys.platform == "win32":
    import ctypes

    import pywintypes
    import win32api
    import win32con
    import win32job

    @contextmanager
    def _start_supervised_process(
        command: list[str], env: dict[str, str]
    ) -> Iterator[Popen[bytes]]:
        """Run `command`, and kill its process tree when the context or the game exits.

        However the game exits, Windows closes its job handle, which kills every process in the job.
        """
        # It starts suspended, or a package manager's launcher could spawn outside the job.
        creation_flags = subprocess.CREATE_NO_WINDOW | win32con.CREATE_SUSPENDED
        process = Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=PIPE,
            stderr=STDOUT,
            env=env,
            creationflags=creation_flags,
        )
        try:
            with (
                closing(win32job.CreateJobObject(None, "")) as job,
                closing(
                    win32api.OpenProcess(win32con.PROCESS_ALL_ACCESS, 0, process.pid)
                ) as process_handle,
            ):
                info_class = win32job.JobObjectExtendedLimitInformation
                limits = win32job.QueryInformationJobObject(job, info_class)
                basic_limits = limits["BasicLimitInformation"]
                basic_limits["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                win32job.SetInformationJobObject(job, info_class, limits)
                win32job.AssignProcessToJobObject(job, process_handle)
                ctypes.windll.ntdll.NtResumeProcess(ctypes.c_void_p(int(process_handle)))
                yield process
        except pywintypes.error as error:
            raise OSError(f"cannot assign process {process.pid} to a job object") from error
        finally:
            process.kill()
            process.wait()

else:
    # A parent-death signal works only on Linux, and would not kill a launcher's children.
    WATCHDOG_SCRIPT = (
        'exec 3<&0 </dev/null; (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-'
    )

    @contextmanager
    def _start_supervised_process(
        command: list[str], env: dict[str, str]
    ) -> Iterator[Popen[bytes]]:
        """Run `command`, and kill its process group when the context or the game exits.

        However the game exits, its end of the pipe closes, and the watchdog shell kills the group.
        """
        process = Popen(
            ["/bin/sh", "-c", WATCHDOG_SCRIPT, "sh", *command],
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            env=env,
            start_new_session=True,  # Isolates its process group, also from Ctrl+C.
        )
        assert process.stdin
        try:
            with closing(process.stdin):
                yield process
        finally:
            process.kill()
            process.wait()
