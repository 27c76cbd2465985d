"""Splits a line into short rows, at the boundaries between its facts.

It uses only punctuation and the word lists in `layout.ini`, so it needs nothing from a message.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from game.language.catalogue import cache_per_language
from game.language.word_lists import get_keywords, get_list_items

Rows = tuple[str, ...]

# A space at which a row may end. A choice's number stays with its text, French punctuation stays
# with its word, and no row starts with a number and a full stop, as only a choice does.
_SPACE = r"(?<!^\d\.)(?<!^\d\d\.)(?<!«) (?![?!:;»%]|\d+\.(?: |$))"


def split_into_rows(text: str, width: int) -> Rows:
    """Return `text` as rows of at most `width` characters, which spaces would join to `text`.

    A longer word, such as a link, has a row to itself.
    """
    return _split_at_patterns(text, width, _compile_break_patterns())


@lru_cache(2000)  # Paging measures each line several times.
def _split_at_patterns(text: str, width: int, patterns: tuple[re.Pattern[str], ...]) -> Rows:
    """Split `text` at the first of `patterns`, and only an overlong segment at the later ones."""
    if len(text) <= width or not patterns:
        return (text,)
    rows: list[str] = []
    for segment in patterns[0].split(text):
        if rows and len(joined_row := f"{rows[-1]} {segment}") <= width:
            rows[-1] = joined_row
        else:
            rows += _split_at_patterns(segment, width, patterns[1:])
    return tuple(rows)


@cache_per_language
def _compile_break_patterns() -> tuple[re.Pattern[str], ...]:
    """Return the patterns of the spaces at which a row may end, in order of preference."""
    conjunctions = "|".join(map(re.escape, get_list_items("layout.conjunctions")))
    # Other programs search the output for the phrases that end a match.
    in_phrase = "".join(_exclude_spaces(phrase) for phrase in get_keywords("ending"))
    after_article = _exclude_preceding_words(get_list_items("layout.articles"))
    after_preposition = _exclude_preceding_words(get_list_items("layout.prepositions"))
    conditions = (
        r"(?<=[.!?])",
        r"(?<=;)",
        r"(?<=[,:])",
        rf"(?= (?:{conjunctions}) )",
        rf"{in_phrase}{after_article}{after_preposition}(?<!\d)(?! \d)",
        rf"{in_phrase}{after_article}(?<!\d)",
        "",
    )
    return tuple(re.compile(condition + _SPACE, re.IGNORECASE) for condition in conditions)


def _exclude_preceding_words(words: Iterable[str]) -> str:
    """Return a regular expression that fails directly after any of `words`."""
    return "".join(rf"(?<!\b{re.escape(word)})" for word in words)


def _exclude_spaces(phrase: str) -> str:
    """Return a regular expression that fails before each space inside `phrase`."""
    return "".join(
        f"(?!(?<={re.escape(phrase[:index])}){re.escape(phrase[index:])})"
        for index, character in enumerate(phrase)
        if character == " "
    )
