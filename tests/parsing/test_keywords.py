"""The keyword lookup and typo correction that searches and table options share."""

import pytest

from game.language.catalogue import CATALOGUES
from game.parsing.keywords import correct_typo, get_keyword_lookup

LOOKUP = {"expert": "expert", "experts": "expert", "marta": "name", "marte": "weekday"}


def test_keyword_lookup_adds_english_keywords_to_active_language():
    with CATALOGUES["es"].activate():
        lookup = get_keyword_lookup("table")
    assert lookup["jugadores"] == lookup["players"] == "players"
    assert "jugadores" not in get_keyword_lookup("table")


@pytest.mark.parametrize("word", ["expert", "exprt", "epxert", "expertz"])
def test_correct_typo_returns_keyword_within_one_edit(word):
    assert correct_typo(word, LOOKUP) == "expert"


def test_correct_typo_returns_word_unchanged_when_closest_keywords_have_different_values():
    assert correct_typo("marti", LOOKUP) == "marti"


@pytest.mark.parametrize(
    ("word", "keyword"), [("seven", "sever"), ("king", "kind"), ("team2", "teams"), ("zebra", "x")]
)
def test_correct_typo_returns_number_known_word_and_distant_word_unchanged(word, keyword):
    assert correct_typo(word, {keyword: keyword}) == word
