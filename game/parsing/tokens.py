"""Tokenizing and normalizing an input line, and matching its words against keywords."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from game.language.catalogue import (
    ENGLISH,
    cache_per_language,
    format_card,
    format_list,
    get_active_catalogue,
)
from game.language.quoting import quote_input
from game.language.word_lists import get_keywords, get_list_names
from game.parsing.errors import AmbiguousInputError
from game.rules.cards import Card, Cards
from game.rules.editions import CLASSIC

T = TypeVar("T")

MAX_LINE_LENGTH = 1000
_MAX_PHRASE_WORD_COUNT = 16
_EMOJI_MODIFIERS = "\ufe0e\ufe0f\u20e3"  # Unicode classifies these as combining marks.


def tokenize(line: str) -> list[str]:
    """Return the words of `line`, in any script, without case, accents or punctuation."""
    return _fold_characters(line).split()


@lru_cache(5000)
def _fold_characters(line: str) -> str:
    """Return `line` case-folded and without accents, with a space for each non-word character."""
    characters = (
        character if unicodedata.category(character)[0] in "LMN" else " "
        for character in unicodedata.normalize("NFKD", line).casefold()
        if not ("\u0300" <= character <= "\u036f" or character in _EMOJI_MODIFIERS)
    )
    return unicodedata.normalize("NFC", "".join(characters))


@lru_cache(5000)
def normalize_phrase(phrase: str) -> str:
    """Return the comparison form of `phrase`: its tokens, concatenated without spaces."""
    return "".join(tokenize(phrase))


def has_question_mark(line: str) -> bool:
    return not set(line).isdisjoint("?\uff1f\u00bf\u061f")


def normalize_without_stop_words(phrase: str) -> str:
    """Return the normalized `phrase` without stop words such as "my" and "please".

    A final single letter is kept, because it may be the initial of a name.
    """
    words, stop_words = tokenize(phrase), get_normalized_keywords("filler")
    leading_words = [word for word in words[:-1] if word not in stop_words]
    final_words = [word for word in words[-1:] if len(word) == 1 or word not in stop_words]
    return "".join(leading_words + final_words)


@cache_per_language
def get_normalized_keywords(list_name: str) -> tuple[str, ...]:
    """Return the normalized keywords in the entry `words.<list_name>`.

    The active language's keywords come first. They are followed by each English keyword that has
    no other meaning in that language.
    """
    native_keywords = tuple(map(normalize_phrase, get_keywords(list_name)))
    if get_active_catalogue() is ENGLISH or list_name == "numbers":
        return native_keywords
    fallback_words = (
        word for word in get_english_keywords(list_name) if word not in _get_reserved_words()
    )
    return (*native_keywords, *fallback_words)


def get_english_keywords(list_name: str) -> tuple[str, ...]:
    """Return the normalized English keywords in `words.<list_name>`, in any active language."""
    with ENGLISH.activate():
        return get_normalized_keywords(list_name)


@cache_per_language
def _get_reserved_words() -> frozenset[str]:
    """Return the active language's native keywords and classic card names, normalized."""
    keywords = (
        keyword for list_name in get_list_names("words") for keyword in get_keywords(list_name)
    )
    return frozenset(map(normalize_phrase, keywords)).union(build_card_lookup(CLASSIC.cards))


def starts_with_keyword(line: str, *list_names: str) -> bool:
    """Return whether the first word of `line` is a keyword in any of `list_names`."""
    first_word = "".join(tokenize(line)[:1])
    return any(first_word in get_normalized_keywords(list_name) for list_name in list_names)


def find_keyword_list(word: str) -> str:
    """Return the name of the keyword list that has the normalized `word`, or an empty string."""
    return _index_list_names().get(word, "")


@cache_per_language
def _index_list_names() -> dict[str, str]:
    return {
        keyword: list_name
        for list_name in get_list_names("words")
        for keyword in get_normalized_keywords(list_name)
    }


@cache_per_language
def build_card_lookup(cards: Cards) -> dict[str, Card]:
    """Return each of `cards` by its normalized name in the active language."""
    return {normalize_phrase(format_card(card)): card for card in cards}


def parse_number(word: str) -> int | None:
    """Return the value of a normalized numeral or number word, or None if `word` is neither."""
    if word.isdecimal():
        return int(word)
    return _index_number_words().get(word)


@cache_per_language
def _index_number_words() -> dict[str, int]:
    english_words = enumerate(get_english_keywords("numbers"))
    fallback_words = {word: value for value, word in english_words if not find_keyword_list(word)}
    return fallback_words | {
        word: value for value, word in enumerate(get_normalized_keywords("numbers"))
    }


def join_known_phrases(words: list[str], known_phrases: Iterable[str]) -> list[str]:
    """Merge each longest run of `words` whose concatenation is in `known_phrases`.

    For example, "hand" and "maid" become "handmaid". A name of two words is merged likewise.
    """
    known_phrases, phrases = set(known_phrases), []
    while words:
        lengths = range(min(len(words), _MAX_PHRASE_WORD_COUNT), 1, -1)
        run_length = next(
            (length for length in lengths if "".join(words[:length]) in known_phrases), 1
        )
        phrases.append("".join(words[:run_length]))
        words = words[run_length:]
    return phrases


def find_prefix_matches(prefix: str, candidates: Mapping[str, T]) -> tuple[T, ...]:
    """Return the distinct values of `candidates` whose key starts with `prefix`."""
    matches = (value for name, value in candidates.items() if name.startswith(prefix))
    return tuple(dict.fromkeys(matches))


def match_prefix(
    word: str, candidates: Mapping[str, T], format_label: Callable[[T], str]
) -> T | None:
    """Return the value of `candidates` whose key equals or starts with `word`, or None.

    An exact match takes precedence. Raises AmbiguousInputError, which lists each match by
    `format_label`, if `word` is a prefix for several values.
    """
    if word in candidates:
        return candidates[word]
    matches = find_prefix_matches(word, candidates)
    if len(matches) > 1:
        raise AmbiguousInputError(
            "ambiguous",
            typed=quote_input(word),
            options=format_list(map(format_label, matches), "or"),
        )
    return matches[0] if matches else None


def strip_first_word(line: str) -> str:
    """Return `line`, not normalized, without its first word and any colon or comma after it."""
    length = len(line)
    start_index = next((index for index in range(length) if tokenize(line[index])), length)
    end_index = next(
        (index for index in range(start_index, length) if not tokenize(line[index])), length
    )
    return line[end_index:].lstrip(":,").lstrip()
