"""Table codes: three words that can be dictated, and are parsed with typo correction."""

import secrets
from functools import cache

from game.language.catalogue import (
    CATALOGUES,
    ENGLISH,
    Catalogue,
    Refusal,
    cache_per_language,
    get_active_catalogue,
)
from game.language.code_words import get_code_translations
from game.language.quoting import quote_input
from game.language.word_lists import load_native_entries
from game.parsing.tokens import normalize_phrase, tokenize

CODE_WORD_COUNT = 3


@cache
def get_canonical_words() -> tuple[str, ...]:
    """Return the English code words, in which a code is stored, sent and written in a link."""
    return tuple(load_native_entries(ENGLISH)["codes.english"].split())


def generate_code() -> str:
    return " ".join(secrets.SystemRandom().sample(get_canonical_words(), CODE_WORD_COUNT))


def localize_code(code: str, catalogue: Catalogue | None = None) -> str:
    """Return the canonical `code` in the language of `catalogue`, by default the active one."""
    translations = get_code_translations(catalogue or get_active_catalogue())
    return " ".join(translations.get(word, word) for word in code.split())


def parse_code(input_line: str) -> str:
    """Return the canonical code that `input_line` gives in any language.

    Raises `Refusal` if it has the wrong number of words, or a word that cannot be corrected.
    """
    tokens = tokenize(input_line)
    if len(tokens) != CODE_WORD_COUNT:
        # A space may be missing, or may split a word, as in "pan cake".
        tokens = _segment_words("".join(tokens), CODE_WORD_COUNT) or tokens
    if len(tokens) != CODE_WORD_COUNT:
        raise Refusal("code-length", typed=quote_input(input_line))
    return " ".join(map(_resolve_word, tokens))


@cache_per_language
def _build_word_index() -> dict[str, str]:
    """Return the canonical word for each normalized code word of every language.

    The host's and the guest's languages may differ. The active one has priority in a collision.
    """
    word_index: dict[str, str] = {}
    for catalogue in (get_active_catalogue(), *CATALOGUES.values()):
        for word in get_canonical_words():
            word_index.setdefault(normalize_phrase(localize_code(word, catalogue)), word)
    return word_index


def _segment_words(letters: str, word_count: int) -> list[str] | None:
    """Return the `word_count` code words whose concatenation is `letters`, or None."""
    if not word_count:
        return None if letters else []
    for word in _build_word_index():
        if (
            letters.startswith(word)
            and (other_words := _segment_words(letters[len(word) :], word_count - 1)) is not None
        ):
            return [word, *other_words]
    return None


def _resolve_word(token: str) -> str:
    """Return the canonical word for `token`, which may have one typo. Raises `Refusal`.

    A typo is one substitution, insertion or deletion, or a transposition of adjacent letters.
    """
    from rapidfuzz.distance import OSA  # Imported lazily, since few codes need it.

    word_index = _build_word_index()
    close_matches = (word for word in word_index if OSA.distance(token, word) == 1)
    if word := token if token in word_index else next(close_matches, ""):
        return word_index[word]
    raise Refusal("code-word", typed=quote_input(token))
