"""Keyword lookup for lines that are a loose sequence of keywords, such as searches and options."""

from collections.abc import Hashable, Mapping, Sequence

from game.language.catalogue import ENGLISH, cache_per_language
from game.language.word_lists import get_section_lists
from game.parsing.intents import is_known_word
from game.parsing.tagger import MAX_TYPO_COUNT, find_close_matches
from game.parsing.tokens import normalize_phrase, parse_number


@cache_per_language
def get_keyword_lookup(section: str) -> dict[str, str]:
    """Return a mapping from each normalized keyword in `section` to the name of its word list.

    English keywords are included, except where the active language has the same keyword.
    """
    with ENGLISH.activate():
        english_lists = get_section_lists(section)
    return {
        normalize_phrase(keyword): list_name
        for list_name, keywords in (*english_lists.items(), *get_section_lists(section).items())
        for keyword in keywords
    }


def correct_words(words: Sequence[str], lookup: Mapping[str, Hashable]) -> tuple[str, ...]:
    """Apply `correct_typo` to the first MAX_TYPO_COUNT unknown `words` of four or more letters."""
    typos = [word for word in words if word[3:] and word not in lookup and not is_known_word(word)]
    corrections = {typo: correct_typo(typo, lookup) for typo in typos[:MAX_TYPO_COUNT]}
    return tuple(corrections.get(word, word) for word in words)


def correct_typo(word: str, lookup: Mapping[str, Hashable]) -> str:
    """Return the key of `lookup` for which the normalized `word` is a typo, or else `word`.

    A number, or a word that satisfies `is_known_word`, is never a typo. Nor is `word`
    corrected if its closest keys have different values.
    """
    if (
        word in lookup
        or not word.isalpha()
        or parse_number(word) is not None
        or is_known_word(word)
    ):
        return word
    matches = find_close_matches(word, frozenset(lookup))
    return matches[0] if len({lookup[match] for match in matches}) == 1 else word
