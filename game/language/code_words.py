"""Translations of the words of table codes. A code is stored and sent in English."""

from functools import cache

from game.language.catalogue import Catalogue
from game.language.word_lists import get_list_items


@cache
def get_code_translations(catalogue: Catalogue) -> dict[str, str]:
    """Return a mapping from each English code word to its translation in `catalogue`, if any."""
    with catalogue.activate():
        pairs = (item.partition(" ") for item in get_list_items("codes.translations"))
    return {english_word: translation.strip() for english_word, _, translation in pairs}
