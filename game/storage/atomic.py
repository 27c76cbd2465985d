"""Replacing or deleting a file so that a crash leaves either the old content or the new."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

# Windows cannot replace or delete an open file, and a virus scanner opens every new one.
SHARING_VIOLATIONS = (5, 32)  # Values of `OSError.winerror`.
RETRY_DELAYS_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def write_atomically(
    path: Path,
    data: bytes,
    temporary_path: Path,
    retry_delays: Sequence[float] = RETRY_DELAYS_SECONDS,
) -> None:
    """Write `data` to `temporary_path`, sync it to the disk, and rename it to `path`.

    Both paths must be in one directory. If `temporary_path` exists, `path` gets its permissions.
    Raises OSError, in which case `path` is unchanged and `temporary_path` is deleted.
    """
    try:
        with temporary_path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _retry_on_sharing_violation(lambda: temporary_path.replace(path), retry_delays)
    finally:
        delete_file(temporary_path)
    _sync_directory(path.parent)


def delete_file(path: Path) -> None:
    """Delete `path` if it exists. Raises OSError."""
    _retry_on_sharing_violation(lambda: path.unlink(missing_ok=True), RETRY_DELAYS_SECONDS)


def _sync_directory(directory: Path) -> None:
    # Windows cannot open a directory, and some file systems cannot sync one.
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(directory, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _retry_on_sharing_violation(
    operation: Callable[[], object], delays_seconds: Sequence[float]
) -> None:
    for delay_seconds in delays_seconds:
        try:
            operation()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in SHARING_VIOLATIONS:
                raise
            time.sleep(delay_seconds)
    operation()
