"""The words of table codes, and their typo correction."""

from itertools import combinations

import pytest
from rapidfuzz.distance import OSA

from game.online import table_codes
from game.parsing.tokens import build_card_lookup, parse_number
from game.rules.editions import CLASSIC

CODE_WORDS = table_codes.get_canonical_words()


def generate_typos(word):
    """Yield deletions, transpositions, substitutions and insertions at each index of `word`."""
    for index, letter in enumerate(word):
        head, tail = word[:index], word[index + 1 :]
        yield from (head + tail, head + tail[:1] + letter + tail[1:])
        yield from (
            head + new_letter + suffix for new_letter in "aesx" for suffix in (tail, letter + tail)
        )


def test_code_word_list_has_at_least_256_unique_words_and_no_card_or_number():
    card_lookup = build_card_lookup(CLASSIC.cards)
    assert len(set(CODE_WORDS)) == len(CODE_WORDS) >= 256
    assert not [
        word for word in CODE_WORDS if word in card_lookup or parse_number(word) is not None
    ]


def test_single_typo_resolves_to_the_original_code_word():
    assert not [pair for pair in combinations(CODE_WORDS, 2) if OSA.distance(*pair) <= 1]
    for word in CODE_WORDS[::15]:
        assert {table_codes._resolve_word(typo) for typo in generate_typos(word)} == {word}


@pytest.mark.parametrize(
    "text",
    ["Apple, River. VIOLIN", "apple_river/violin", "applerivervio lin", "aple rivre violinn"],
)
def test_parse_code_ignores_case_separators_and_typos(text):
    assert table_codes.parse_code(text) == "apple river violin"
