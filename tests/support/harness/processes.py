"""Runs external programs for tests, and waits for their effects."""

import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

# For every wait that only bounds a failure. It allows for Wine on an overloaded machine.
FAILURE_TIMEOUT_SECONDS = 180
# Polling slows down during a long wait, to leave the CPU to the program that is awaited.
MIN_POLL_SECONDS = 0.005
MAX_POLL_SECONDS = 0.05


def require_programs(*programs):
    """Skip the current test unless all of `programs` are on the PATH."""
    if missing_programs := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"Needs these programs, from .ci/packages: {', '.join(missing_programs)}.")


def wait_until(condition, timeout_seconds=FAILURE_TIMEOUT_SECONDS, description="the condition"):
    """Poll `condition`, and return its first true result.

    `description` is a string, or a function that returns one, for the failure message.
    """
    deadline, poll_seconds = time.monotonic() + timeout_seconds, MIN_POLL_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, (
            f"Timed out after {timeout_seconds} s waiting for "
            f"{description() if callable(description) else description}."
        )
        time.sleep(poll_seconds)
        poll_seconds = min(MAX_POLL_SECONDS, poll_seconds * 1.2)
    return result


@contextmanager
def run_background_process(command, env, **options):
    """Yield the `Popen` of `command`, and kill it and its descendants on exit."""
    default_options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, **(default_options | options)) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                for target_process in [
                    *psutil.Process(process.pid).children(recursive=True),
                    process,
                ]:
                    with suppress(psutil.NoSuchProcess):
                        target_process.kill()
