"""A line is split between its facts, and only then between its words."""

import pytest

from game.conversation.layout.row_breaks import split_into_rows
from game.language.catalogue import CATALOGUES


@pytest.mark.parametrize(
    ("language", "expected_text"),
    [
        ("en", "Oscar: Guard Judy,|Handmaid. Hit.|Judy out."),
        ("en", "Unseen: 5 Guards,|1 King,|1 Countess|and 1 Princess."),
        ("en", "Each of Alice,|Judy and Oscar:|Handmaid 14 percent,|Priest 14, Guard 36."),
        ("en", "Wins 36 percent|of rounds;|Baron on Judy, 14."),
        ("en", "Bartholomew guards|against Wilhelmina"),
        ("en", "Baron wins,|Handmaid, 14. Spy."),
        ("en", "10. Bartholomew|Wilhelmina."),
        ("en", "Wilhelmina|wins the match!"),
        ("en", "Open|https://example.org/#apple-river-stone|in a browser."),
        ("es", "Descartes:|Guardia y Sacerdote."),
        ("fr", "Vous avez tapé|« Chancelier » :|refusé."),
    ],
)
def test_split_into_rows_breaks_at_best_boundary(language, expected_text):
    with CATALOGUES[language].activate():
        assert "|".join(split_into_rows(expected_text.replace("|", " "), 20)) == expected_text
