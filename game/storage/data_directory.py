"""The player's data directory: its paths, locks, atomic writes and retries of failed saves."""

import errno
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from os import environ, urandom
from os.path import expanduser
from pathlib import Path
from typing import Any

from fasteners import InterProcessLock
from platformdirs import user_data_path

from game.language.catalogue import format_message
from game.language.errors import describe_error
from game.storage import permissions
from game.storage.atomic import RETRY_DELAYS_SECONDS, delete_file, write_atomically
from game.storage.decoding import JsonObject

SUBDIRECTORY_NAMES = ("matches", "transcripts", "seats", "exports", "locks")


def get_current_time() -> datetime:
    """Return the naive local time. Tests patch this function to fix the clock."""
    return datetime.now()


def expand_path(raw_path: str | Path) -> Path:
    """Expand a leading tilde in `raw_path`, unless it begins a bare file name such as "~match"."""
    path = Path(raw_path)
    is_bare_name = len(path.parts) == 1 and path.name != "~"
    return path if is_bare_name else Path(expanduser(path))  # noqa: PTH111  The method can raise.


class DataDirectory:
    """The directory `$LOVE_LETTER_HOME`, or else the platform's user data directory.

    The callback `on_notice` receives a localized message whenever a file cannot be read or saved.
    """

    def __init__(self, on_notice: Callable[[str], None]) -> None:
        configured_path = environ.get("LOVE_LETTER_HOME")
        self.path = expand_path(configured_path or user_data_path("love-letter", False))
        self.matches_directory = self.path / "matches"
        self.seats_directory = self.path / "seats"
        self.on_notice = on_notice
        self.unsaved_changes: dict[Path, list[Callable[[Any], JsonObject]]] = {}  # By store.
        self.reported_paths: set[Path] = set()  # Stores that were reported as unreadable.
        self._has_reported_failure = False
        self._pending_saves: dict[
            Path, Callable[[], object]
        ] = {}  # For each file with unsaved data.

    def generate_record_path(self) -> Path:
        """Return the path for a new record, without creating the file."""
        # Names sort by time. The random suffix separates matches that start simultaneously.
        name = f"{get_current_time():%Y-%m-%d-%H%M%S-%f}-{urandom(2).hex()}.jsonl"
        return self.matches_directory / name

    def get_transcript_path(self, record_path: Path) -> Path:
        return self.path / "transcripts" / f"{record_path.stem}.txt"

    def create_parent_directory(self, path: Path) -> None:
        """Create the parent of `path`, and restrict the standard subdirectories to their owner."""
        # The player may have chosen an existing root directory, so its permissions are not changed.
        permissions.create_private_directory(self.path)
        permissions.create_private_directory(path.parent)
        for name in SUBDIRECTORY_NAMES:
            permissions.restrict_to_owner(self.path / name)

    @contextmanager
    def acquire_lock(self, name: str, timeout: float = 0) -> Iterator[bool]:
        """Yield whether the lock `name` was acquired from other processes within `timeout` seconds.

        The system releases it if this process is killed. Raises OSError if it cannot be created.
        """
        self.create_parent_directory(path := self.path / "locks" / name)
        permissions.create_private_file(path)
        lock = InterProcessLock(path)
        try:
            is_acquired = lock.acquire(blocking=timeout > 0, max_delay=0.01, timeout=timeout)
        except RuntimeError as error:  # The library raises it on a file system without locks.
            raise OSError(errno.ENOLCK, os.strerror(errno.ENOLCK)) from error
        try:
            yield is_acquired
        finally:
            if is_acquired:
                lock.release()

    def defer_save(self, path: Path, save: Callable[[], object]) -> None:
        """Register `save` for `path`. `flush_pending_saves` calls it before the next reply."""
        self._pending_saves[path] = save

    def schedule_retry(self, path: Path, retry: Callable[[], object], error: OSError) -> None:
        """Defer `retry` for `path`, and report `error` if it is the first failure to save."""
        self.defer_save(path, retry)
        if not self._has_reported_failure:
            self._has_reported_failure = True
            self.on_notice(
                format_message("cannot-save", file=str(path.parent), cause=describe_error(error))
            )

    def cancel_retry(self, path: Path) -> None:
        self._pending_saves.pop(path, None)

    def flush_pending_saves(self, path: Path | None = None) -> bool:
        """Run every deferred save, and return whether `path`, or else every file, is saved."""
        for pending_path in list(self._pending_saves):
            self._pending_saves.pop(pending_path)()
        return path not in self._pending_saves if path else not self._pending_saves

    def delete_file(self, path: Path) -> None:
        """Delete `path` if it exists, and discard its unsaved data. Raises OSError."""
        self.cancel_retry(path)
        self.unsaved_changes.pop(path, None)
        delete_file(path)

    def replace_file(
        self, path: Path, data: bytes, retry_delays: Sequence[float] = RETRY_DELAYS_SECONDS
    ) -> None:
        """Write `data` atomically to the private file `path`, following symbolic links.

        The temporary file has a fixed name, so one that a crash left is reused, not leaked.
        The caller therefore holds a lock on `path`, unless every writer has the same `data`.
        Raises OSError.
        """
        self.create_parent_directory(path)
        target_path = Path(os.path.realpath(path))
        temporary_path = target_path.with_name(f".{target_path.name}.tmp")
        permissions.create_private_file(temporary_path)
        write_atomically(target_path, data, temporary_path, retry_delays)
