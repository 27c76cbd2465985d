"""The shared implementation of a small JSON file in the data directory.

A store is versioned, limited in size, written atomically, and reread under a lock before each
update. An update keeps unknown keys, and never replaces a newer or unreadable file.
"""

import errno
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

import msgspec

from game.language.catalogue import Refusal
from game.language.errors import READ_ERRORS, InvalidContentError, describe_error
from game.storage.atomic import RETRY_DELAYS_SECONDS
from game.storage.data_directory import DataDirectory
from game.storage.decoding import (
    MAX_FILE_MEGABYTES,
    JsonObject,
    decode_json_object,
    get_first_character,
    read_bytes,
)
from game.validation import InvalidFieldError

T = TypeVar("T")
Document = JsonObject  # The whole content of a store.

STORE_FORMAT = 1  # Added keys need no new format.
LOCK_TIMEOUT_SECONDS = 2.0

_thread_lock = Lock()  # A POSIX file lock does not exclude other threads of its own process.


def read_document(path: Path, max_megabytes: int = MAX_FILE_MEGABYTES) -> Document:
    """Return the JSON object at `path`, or `{}` if there is none. Raises one of READ_ERRORS."""
    try:
        data = read_bytes(path, max_megabytes)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    document = decode_json_object(data) if get_first_character(data) else {}
    format_version = document.get("format", STORE_FORMAT)
    if type(format_version) is not int or format_version < STORE_FORMAT:
        raise InvalidFieldError("format")
    if format_version > STORE_FORMAT:
        raise InvalidContentError("newer", format=str(format_version))
    return document


class JsonStore(Generic[T]):
    """A store of one JSON object at `path`, whose value is `parse(document)`.

    `parse` raises ValueError for an invalid document. A missing or blank file is the document
    `{}`. `error_message_id` names the message for an unreadable file, which takes `$file` and
    `$cause`. `indent` is that of `msgspec.json.format`. An unreadable file counts as missing, and
    is replaced, only if `is_cache` is true.

    A change is a function from the current value to the keys that are to be set. It may be called
    more than once, so it must have no side effects.
    """

    def __init__(
        self,
        data_directory: DataDirectory,
        path: Path,
        parse: Callable[[Document], T],
        *,
        error_message_id: str = "store-unreadable",
        max_megabytes: int = MAX_FILE_MEGABYTES,
        indent: int = -1,
        is_cache: bool = False,
    ) -> None:
        self._data_directory, self._path, self._parse_document = data_directory, path, parse
        self._error_message_id, self._max_megabytes = error_message_id, max_megabytes
        self._indent, self._is_cache = indent, is_cache

    def read(self) -> T:
        """Return the value in the file. Raises one of READ_ERRORS."""
        return self._read_file()[1]

    def require_readable_file(self) -> None:
        """Raise a Refusal that names the cause, if an update could not be saved."""
        try:
            self.read()
        except READ_ERRORS as error:
            raise self._build_refusal(error) from None

    def load(self) -> T:
        """Return the value, with any unsaved changes. An unreadable file is reported, once."""
        try:
            document, value = self._read_file()
        except READ_ERRORS as error:
            self._report_error(error)
            document, value = {}, self._parse_document({})
        for change in self._data_directory.unsaved_changes.get(self._path, ()):
            document = document | msgspec.to_builtins(change(value))
            value = self._parse_document(document)
        return value

    def update(self, change: Callable[[T], Document]) -> None:
        """Save `change` now or, if that fails, report the error and queue it for a retry."""
        self._data_directory.unsaved_changes.setdefault(self._path, []).append(change)
        self._flush_changes(LOCK_TIMEOUT_SECONDS, RETRY_DELAYS_SECONDS)

    def commit(
        self,
        changes: Sequence[Callable[[T], Document]],
        lock_timeout: float = LOCK_TIMEOUT_SECONDS,
        retry_delays: Sequence[float] = RETRY_DELAYS_SECONDS,
    ) -> None:
        """Apply `changes` to the file's current content. Raises one of READ_ERRORS."""
        with self._acquire_lock(lock_timeout):
            document, value = self._read_file()
            for index, change in enumerate(changes):
                value = self._parse_document(document) if index else value
                document = document | msgspec.to_builtins(change(value))
            data = msgspec.json.encode({"format": STORE_FORMAT} | document)
            data = msgspec.json.format(data, indent=self._indent) + b"\n"
            if len(data) > self._max_megabytes * 2**20:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            self._data_directory.replace_file(self._path, data, retry_delays)

    def delete(self) -> None:
        """Delete the file, readable or not, and any unsaved changes. Raises OSError."""
        self._data_directory.delete_file(self._path)

    def _read_file(self) -> tuple[Document, T]:
        try:
            document = read_document(self._path, self._max_megabytes)
            return document, self._parse_document(document)
        except READ_ERRORS:
            if self._is_cache:
                return {}, self._parse_document({})
            raise

    def _flush_changes(self, lock_timeout: float = 0, retry_delays: Sequence[float] = ()) -> None:
        # By default this does not block, because every reply retries.
        self._data_directory.cancel_retry(self._path)
        try:
            self.commit(
                self._data_directory.unsaved_changes[self._path], lock_timeout, retry_delays
            )
        except OSError as error:
            self._data_directory.schedule_retry(self._path, self._flush_changes, error)
        except READ_ERRORS as error:
            self._report_error(error)
        else:
            del self._data_directory.unsaved_changes[self._path]

    @contextmanager
    def _acquire_lock(self, timeout: float) -> Iterator[None]:
        with _thread_lock, self._data_directory.acquire_lock("stores.lock", timeout) as is_acquired:
            if not is_acquired:
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
            yield

    def _report_error(self, error: Exception) -> None:
        if self._path not in self._data_directory.reported_paths:
            self._data_directory.reported_paths.add(self._path)
            self._data_directory.on_notice(str(self._build_refusal(error)))

    def _build_refusal(self, error: Exception) -> Refusal:
        real_path = os.path.realpath(self._path)  # The Microsoft Store's Python redirects the path.
        return Refusal(self._error_message_id, file=real_path, cause=describe_error(error))
