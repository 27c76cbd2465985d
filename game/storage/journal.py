"""An append-only file that never has a gap, even if writes fail temporarily."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from game.storage import permissions
from game.storage.data_directory import DataDirectory


class Journal:
    """An append-only text file, buffered in memory so that a failed write can be retried.

    Every write runs inside `write_guard()`, which raises OSError if writing is not allowed. If
    `is_durable`, appended text is synced to the disk before the next reply.
    """

    def __init__(
        self,
        data_directory: DataDirectory,
        path: Path,
        write_guard: Callable[[], AbstractContextManager[None]],
        is_durable: bool = False,
    ) -> None:
        self._data_directory = data_directory
        self._write_guard, self._is_durable = write_guard, is_durable
        self._buffer = bytearray()
        self._has_pending_data = False  # Whether some text is unwritten, or is not yet synced.
        self.switch_path(path)
        data_directory.cancel_retry(path)  # This journal continues from the file's current content.

    def switch_path(self, path: Path) -> None:
        """Make the next write put the whole buffer in `path`."""
        self.path, self._is_file_ready, self._written_size = path, False, 0
        self._has_initial_content = False

    def set_initial_content(self, content: bytes) -> None:
        """Make the next write replace the file's existing content with `content`."""
        self._buffer[:] = content if content[-1:] in b"\r\n" else content + b"\n"
        self._written_size = len(self._buffer)
        self._has_initial_content, self._is_file_ready = True, False

    def flush(self) -> bool:
        """Write and sync any pending data, and return whether none remains."""
        if self._has_pending_data:
            self._write_pending_data(should_sync=self._is_durable)
        return not self._has_pending_data

    def append(self, text: str) -> None:
        """Write `text` without syncing. If that fails, it stays buffered for a retry."""
        self._buffer += text.encode(errors="replace")
        self._has_pending_data = True
        self._write_pending_data(should_sync=False)

    def _write_pending_data(self, should_sync: bool) -> None:
        try:
            with self._write_guard():
                if not (self._is_file_ready and self.path.exists()):
                    self._prepare_file()
                with self.path.open("ab", buffering=0) as file:
                    while self._written_size < len(self._buffer):
                        self._written_size += file.write(self._buffer[self._written_size :])
                    if should_sync:
                        os.fsync(file.fileno())
        except OSError as error:
            self._data_directory.schedule_retry(self.path, self.flush, error)
            return
        self._has_pending_data = self._is_durable and not should_sync
        if self._has_pending_data:
            # One sync covers all the steps that the next reply announces.
            self._data_directory.defer_save(self.path, self.flush)

    def _prepare_file(self) -> None:
        """Create or rewrite the file atomically, so that it is never empty or truncated."""
        if not self.path.exists() or (
            self._has_initial_content
            and self.path.read_bytes() != self._buffer[: self._written_size]
        ):
            self._data_directory.replace_file(self.path, bytes(self._buffer))
            self._written_size = len(self._buffer)
        permissions.restrict_to_owner(self.path)
        self._is_file_ready = True
