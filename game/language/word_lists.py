"""Access to a language's .ini word lists, which hold the input vocabulary.

An entry id is `section.name`, such as `words.yes`. Where the active language lacks an entry, the
English entry is used.
"""

import configparser
import re
from functools import cache
from pathlib import Path

from game.language.catalogue import ENGLISH, Catalogue, cache_per_language, get_active_catalogue

_ITEM_PATTERN = re.compile(r"[^,\s][^,\n]*")


def get_word_list_paths(catalogue: Catalogue) -> list[Path]:
    return sorted(catalogue.directory.glob("[!.]*.ini"))


def read_word_list_file(path: Path) -> dict[str, str]:
    """Return the entries of the .ini file at `path` by id, or an empty dict if it is malformed."""
    parser = configparser.RawConfigParser(delimiters="=", comment_prefixes="#")
    try:
        parser.read(path, "utf-8-sig")
    except (configparser.Error, UnicodeError):
        return {}
    return {
        f"{section}.{name}": value
        for section in parser.sections()
        for name, value in parser.items(section)
    }


@cache
def load_native_entries(catalogue: Catalogue) -> dict[str, str]:
    """Return the entries that the language of `catalogue` defines, without English fallback."""
    return {
        entry_id: value
        for path in get_word_list_paths(catalogue)
        for entry_id, value in read_word_list_file(path).items()
    }


@cache_per_language
def _get_active_entries() -> dict[str, str]:
    return load_native_entries(ENGLISH) | load_native_entries(get_active_catalogue())


def get_entry(entry_id: str) -> str:
    """Return the raw value of `entry_id`. Raises KeyError if `entry_id` is unknown."""
    return _get_active_entries()[entry_id]


@cache_per_language
def get_list_items(entry_id: str) -> tuple[str, ...]:
    """Return the items of `entry_id`, which are separated by commas or line breaks."""
    return tuple(item.strip() for item in _ITEM_PATTERN.findall(get_entry(entry_id)))


@cache_per_language
def get_list_names(section: str) -> tuple[str, ...]:
    """Return the name of each entry in `section`, without the section prefix."""
    return tuple(
        entry_id.partition(".")[2]
        for entry_id in _get_active_entries()
        if entry_id.startswith(f"{section}.")
    )


def get_section_lists(section: str) -> dict[str, tuple[str, ...]]:
    """Return the items of each entry in `section`, by the entry's name."""
    return {name: get_list_items(f"{section}.{name}") for name in get_list_names(section)}


def get_keywords(list_name: str) -> tuple[str, ...]:
    """Return the keywords in the entry `words.<list_name>`, the canonical one first."""
    return get_list_items(f"words.{list_name}")
