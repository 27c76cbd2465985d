"""Listing, locking and deletion of the match records in the data directory."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from itertools import islice
from pathlib import Path

from game.language.catalogue import Refusal
from game.language.errors import describe_error
from game.storage.data_directory import DataDirectory
from game.storage.legacy_records import has_match_result_sentence, is_blank_record

FileVersion = tuple[int, int]  # A file's size, and its modification time in nanoseconds.

_RESULT_ANNOUNCED_PATTERN = re.compile(rb'"type": *"ending-heard"')
TAIL_SEARCH_BYTES = 200  # That entry is the last, so only the tail of a record is read.


def has_no_records(data_directory: DataDirectory) -> bool:
    """Return whether `data_directory` has no records."""
    return next(_scan_directory(data_directory.matches_directory), None) is None


def list_file_versions(data_directory: DataDirectory) -> dict[str, FileVersion]:
    """Return the version of each record in `data_directory`, by name. No file is opened."""
    return {
        entry.name: get_file_version(entry)
        for entry in _scan_directory(data_directory.matches_directory)
    }


def get_file_version(file: Path | os.DirEntry[str]) -> FileVersion:
    """Return the size and modification time of `file`, or zeros if it is inaccessible."""
    try:
        stat = file.stat()
    except OSError:
        return 0, 0
    return stat.st_size, stat.st_mtime_ns


def find_resume_candidates(data_directory: DataDirectory) -> Iterator[Path]:
    """Yield the online seat files, and the records that may be unfinished, newest first.

    No record is replayed. Those that are blank, or whose result was announced, are skipped.
    """
    seat_files = set(_scan_directory(data_directory.seats_directory, ".json"))
    entries = [*_scan_directory(data_directory.matches_directory), *seat_files]
    entries.sort(key=lambda entry: (get_file_version(entry)[1], entry.path), reverse=True)
    for entry in entries:
        # A `DirEntry` caches its `stat`, and thousands of `Path` objects are slow to create.
        if entry in seat_files or not (
            is_blank_record(entry) or was_result_announced(data_directory, entry)
        ):
            yield Path(entry)


def find_finished_records(data_directory: DataDirectory, max_records: int = 100) -> Iterator[Path]:
    """Return the records in `data_directory` whose result was announced, or may have been.

    For speed, only an arbitrary `max_records` of them are examined.
    """
    records = map(Path, islice(_scan_directory(data_directory.matches_directory), max_records))
    return (
        record_path
        for record_path in records
        if was_result_announced(data_directory, record_path) is not False
    )


def was_result_announced(
    data_directory: DataDirectory, record_path: os.PathLike[str]
) -> bool | None:
    """Return whether the match result was announced to the owner of `record_path`.

    Returns None if there is no evidence, as for another program's record.
    """
    with suppress(OSError), FileIO(record_path) as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - TAIL_SEARCH_BYTES))
        tail = file.read(TAIL_SEARCH_BYTES).replace(b"\0", b"")  # UTF-16 has zero bytes.
        if _RESULT_ANNOUNCED_PATTERN.search(tail):
            return True
    return has_match_result_sentence(data_directory.get_transcript_path(Path(record_path)))


@contextmanager
def lock_match(data_directory: DataDirectory, record_path: Path) -> Iterator[None]:
    """Hold the inter-process lock of `record_path`, which is released if the process is killed.

    Raises a Refusal if another process holds it, and OSError if it cannot be created.
    """
    is_acquired = False
    try:
        with data_directory.acquire_lock(
            _get_lock_path(data_directory, record_path).name
        ) as is_acquired:
            if not is_acquired:
                raise Refusal("match-in-use")
            yield
    finally:
        if is_acquired:
            _delete_unneeded_lock(data_directory, record_path)


@contextmanager
def lock_match_if_possible(data_directory: DataDirectory, record_path: Path) -> Iterator[None]:
    """Like `lock_match`, but proceed unlocked if the lock cannot be created, as on a full disk.

    It is only for operations that append nothing to the match's files.
    """
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(lock_match(data_directory, record_path))
        yield


def delete_match(data_directory: DataDirectory, record_path: Path) -> None:
    """Delete `record_path` and its transcript. Raises a Refusal."""
    with lock_match_if_possible(data_directory, record_path):
        try:
            data_directory.delete_file(record_path)
            data_directory.delete_file(data_directory.get_transcript_path(record_path))
        except OSError as error:
            raise Refusal("cannot-delete", cause=describe_error(error)) from None


def _delete_unneeded_lock(data_directory: DataDirectory, record_path: Path) -> None:
    # While a match can be resumed, removing its lock file could let two processes hold it.
    if not record_path.exists() or (
        record_path.parent == data_directory.matches_directory
        and was_result_announced(data_directory, record_path)
    ):
        with suppress(OSError):
            _get_lock_path(data_directory, record_path).unlink()


def _get_lock_path(data_directory: DataDirectory, record_path: Path) -> Path:
    # A seat and its first match have one stem, and Windows lets no file be locked twice.
    return data_directory.path / "locks" / record_path.name.removesuffix(".jsonl")


def _scan_directory(directory: Path, suffix: str = ".jsonl") -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(directory) as entries:
        for entry in entries:
            if entry.name.lower().endswith(suffix) and not entry.name.startswith("."):
                yield entry
