"""Parses a language's code or name, in any language."""

from game.language.catalogue import CATALOGUES, Catalogue, format_list
from game.language.quoting import quote_input
from game.language.selection import (
    get_language_keywords,
    get_language_names,
    get_native_name,
    match_language_tags,
)
from game.parsing.errors import MalformedInputError
from game.parsing.tokens import normalize_phrase, tokenize


def match_language_command(line: str) -> tuple[str, str] | None:
    """Return the name and arguments of the `language` command if `line` invokes it, or None.

    `line` must be a language's name, or the word "language" in any language.
    """
    if normalize_phrase(line) in _index_catalogues_by_name():
        return "language", line
    return (
        ("language", "")
        if normalize_phrase(line) in map(normalize_phrase, get_language_keywords())
        else None
    )


def _index_catalogues_by_name() -> dict[str, Catalogue]:
    # English takes precedence, because a new translation starts as a copy of it.
    return {
        normalize_phrase(name): catalogue
        for catalogue in reversed(CATALOGUES.values())
        for name in get_language_names(catalogue)
    }


def find_language(line: str) -> Catalogue | None:
    """Return the catalogue that `line` names by code (es, fr_CA) or name ("in French"), or None."""
    if catalogue := match_language_tags(
        [line]
    ):  # Matching a name reads the files of every language.
        return catalogue
    catalogues = _index_catalogues_by_name()
    candidates = (normalize_phrase(line), *tokenize(line))
    return next((catalogues[name] for name in candidates if name in catalogues), None)


def parse_language(line: str) -> Catalogue:
    """Return the catalogue that `line` names. Raises MalformedInputError if it names none."""
    if catalogue := find_language(line):
        return catalogue
    labels = (f"{get_native_name(option)} ({option.language})" for option in CATALOGUES.values())
    raise MalformedInputError(
        "no-such-language", typed=quote_input(line), options=format_list(labels, "or")
    )
