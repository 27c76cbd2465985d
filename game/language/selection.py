"""Language names, and selection of a catalogue by language tag or by the system's locale."""

import locale
import os
import re
import sys
from collections.abc import Iterable

from game.language.catalogue import (
    CATALOGUES,
    Catalogue,
    format_list,
    get_active_catalogue,
    get_active_profile,
)
from game.language.word_lists import get_keywords, load_native_entries


def get_native_name(catalogue: Catalogue) -> str:
    """Return the native name of the language of `catalogue`, or its code if it defines none."""
    return get_language_names(catalogue)[0]


def get_language_names(catalogue: Catalogue) -> list[str]:
    """Return every name of the language of `catalogue`, the native name first."""
    names_entry = load_native_entries(catalogue).get("lists.language-names") or catalogue.language
    return names_entry.split(", ")


def format_language_label() -> str:
    """Return a label that has the word "language" in every language, the active one first.

    In large print it has only the active one, so that its menu fits the screen.
    """
    keywords = list(get_language_keywords())
    shown_keywords = keywords[:1] if get_active_profile().large_print else keywords
    return format_list(shown_keywords, "comma").capitalize()


def get_language_keywords() -> Iterable[str]:
    """Return the distinct translations of the word "language", the active language's first."""
    return dict.fromkeys(map(_get_language_keyword, (get_active_catalogue(), *CATALOGUES.values())))


def _get_language_keyword(catalogue: Catalogue) -> str:
    with catalogue.activate():
        return get_keywords("language")[0]


def match_language_tags(language_tags: Iterable[str]) -> Catalogue | None:
    """Return the catalogue for the first of `language_tags` that has one, or None.

    A region subtag is significant only if it has its own directory, so es-MX selects es.
    """
    catalogues = {_split_subtags(code): catalogue for code, catalogue in CATALOGUES.items()}
    split_tags = (_split_subtags(tag) for tag in language_tags if " " not in tag.strip())
    prefixes = (prefix for subtags in split_tags for prefix in (subtags[:2], subtags[:1]))
    return next((catalogues[prefix] for prefix in prefixes if prefix in catalogues), None)


def _split_subtags(language_tag: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", language_tag.casefold()))


def detect_system_language() -> Catalogue | None:
    """Return the catalogue for the system's display language, or None if there is none.

    Environment variables take precedence, in the order that gettext uses.
    """
    variable_names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    language_tags = next(filter(None, map(os.environ.get, variable_names)), "")
    if sys.platform == "win32" and not language_tags:  # pragma: no cover
        from ctypes import windll

        language_tags = locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return match_language_tags(language_tags.split(":"))
