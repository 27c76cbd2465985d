"""A persistent cache of one derived value for each record, invalidated when the record changes.

A cache file that is missing, corrupt or stale is rebuilt.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from game.storage.data_directory import DataDirectory
from game.storage.saved_matches import FileVersion, get_file_version
from game.storage.store import Document, JsonStore

T = TypeVar("T")

MAX_MEGABYTES = 50  # About 250,000 matches.


class _CacheEntry(Struct, Generic[T], frozen=True, array_like=True, gc=False):
    version: FileVersion
    value: T


class RecordCache(Generic[T]):
    """A cache of `compute_value(path)` by record name, in the file `<cache_name>-cache.json`.

    `algorithm_checksum` covers the other inputs of the values. A change of it invalidates
    every entry.
    """

    def __init__(
        self,
        data_directory: DataDirectory,
        cache_name: str,
        value_type: type[T],
        compute_value: Callable[[Path], T],
        algorithm_checksum: int = 0,
    ) -> None:
        self._data_directory, self._value_type = data_directory, value_type
        self._compute_value, self._algorithm_checksum = compute_value, algorithm_checksum
        path = data_directory.path / f"{cache_name}-cache.json"
        self._store = JsonStore(
            data_directory, path, self._parse_entries, max_megabytes=MAX_MEGABYTES, is_cache=True
        )
        self._entries = self._store.read()
        self._new_entries: dict[str, _CacheEntry[T]] = {}

    def get_cached_value(self, record_name: str, version: FileVersion) -> T | None:
        """Return the cached value for `record_name`, if it was derived from that `version`."""
        entry = self._entries.get(ascii(record_name))
        return entry.value if entry and entry.version == version else None

    def get(self, record_name: str, version: FileVersion) -> T:
        """Return the value for `record_name`, computing it on a miss. Raises a Refusal.

        `version` must be taken before the record is read, as another process may be appending.
        """
        if (value := self.get_cached_value(record_name, version)) is None:
            path = self._data_directory.matches_directory / record_name
            return self.add_value(record_name, version, self._compute_value(path))
        return value

    def add_value(self, record_name: str, version: FileVersion, value: T) -> T:
        """Cache and return `value`, which was derived from that `version` of `record_name`."""
        # The checksum needs the value as it will be read back, such as 1.0 for a float of 1.
        value = msgspec.convert(msgspec.to_builtins(value), self._value_type)
        key = ascii(record_name)
        self._entries[key] = self._new_entries[key] = _CacheEntry(version, value)
        return value

    def get_and_save_value(self, record_name: str) -> T:
        value = self.get(
            record_name, get_file_version(self._data_directory.matches_directory / record_name)
        )
        self.save()
        return value

    def save(self) -> None:
        """Add the new entries to the file, and drop those of deleted records."""
        with suppress(OSError):
            if self._new_entries or not self._entries.keys() <= self._list_keys():
                self._store.commit([self._merge_entries])
                self._new_entries = {}

    def _merge_entries(self, saved_entries: dict[str, _CacheEntry[T]]) -> Document:
        keys = self._list_keys()
        entries = {
            key: entry for key, entry in (saved_entries | self._new_entries).items() if key in keys
        }
        return {"check": self._compute_checksum(entries), "entries": entries}

    def _parse_entries(self, document: Document) -> dict[str, _CacheEntry[T]]:
        entries_type = dict[str, _CacheEntry[self._value_type]]  # type: ignore[name-defined]
        entries = msgspec.convert(document.get("entries", {}), entries_type)
        return entries if document.get("check") == self._compute_checksum(entries) else {}

    def _compute_checksum(self, entries: dict[str, _CacheEntry[T]]) -> int:
        return crc32(msgspec.json.encode(entries), self._algorithm_checksum)

    def _list_keys(self) -> set[str]:
        record_names = os.listdir(self._data_directory.matches_directory)  # noqa: PTH208  It is faster.
        return set(map(ascii, record_names))
