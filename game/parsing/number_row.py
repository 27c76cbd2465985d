"""Digit translation for keyboard layouts whose digits need Shift, such as French AZERTY."""

from string import digits

from game.language.catalogue import cache_per_language
from game.language.word_lists import get_entry
from game.parsing.tokens import get_normalized_keywords, normalize_phrase


@cache_per_language
def _get_layouts() -> list[dict[str, str]]:
    """Return a mapping from unshifted character to digit for each layout of the language."""
    rows = get_entry("language.number-row").split()
    # Caps Lock may produce upper-case characters.
    return [dict(zip(row + row.upper(), digits * 2, strict=False)) for row in rows]


def _find_layout(line: str) -> dict[str, str]:
    """Return the first layout that maps every character of `line`, or an empty dict."""
    return next((layout for layout in _get_layouts() if set(line) <= {" ", *layout}), {})


def translate_digit_line(line: str) -> str:
    """Return `line` as digits if it has only number-row characters, and otherwise unchanged."""
    return line.translate(str.maketrans(_find_layout(line)))


def translate_digit_words(line: str) -> str:
    """Return `line` with each word that has only number-row characters translated to digits.

    A dash before an ordinary word is kept, and so is "à" where it is the preposition.
    """
    if not _get_layouts():
        return line
    layout = _find_layout(line) or _get_layouts()[0]
    words = line.split()
    last_text_index = max(
        (index for index, word in enumerate(words) if set(word) - set(layout)), default=-1
    )

    def is_literal(index: int, word: str) -> bool:
        precedes_text = index < last_text_index
        is_connector = normalize_phrase(word) in get_normalized_keywords("filler") and (
            precedes_text or 0 < index < len(words) - 1
        )
        return is_connector or (word == "-" and precedes_text) or not set(word) <= set(layout)

    translation_table = str.maketrans(layout)
    translated_words = [
        word if is_literal(index, word) else word.translate(translation_table)
        for index, word in enumerate(words)
    ]
    return line if translated_words == words else " ".join(translated_words)
