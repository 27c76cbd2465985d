"""Text is split between words, by the columns that a terminal gives each character."""

import unicodedata

import pytest
from prompt_toolkit.utils import get_cwidth

from game.language.wrapping import count_rows, get_display_width, wrap_text

LINK = "https://example.org/#apple-river-stone"


@pytest.mark.parametrize(
    "text", ["Oscar", "Zoé", "美咲", "Ｓａｍ", "민준", "สมศักดิ์", "علی\u200cرضا", "🎉", "1\u202f000"]
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_display_width_matches_wcwidth(text, form):
    text = unicodedata.normalize(form, text)
    assert get_display_width(text) == get_cwidth(text)


@pytest.mark.parametrize(
    ("text", "expected_rows"),
    [
        ("", [""]),
        ("Oscar is out", ["Oscar is out"]),
        ("Oscar is out.", ["Oscar is ", "out."]),
        ("美咲美咲 is out", ["美咲美咲 is ", "out"]),
        ("Zoe\u0301e\u0301e\u0301 is out", ["Zoe\u0301e\u0301e\u0301 is out"]),
        ("Jouer quoi ?", ["Jouer quoi ?"]),
        ("Garde à qui ?", ["Garde à ", "qui ?"]),
        ("Tapez le « oui » ici", ["Tapez le ", "« oui » ici"]),
        ("Jetons : Sam : 1", ["Jetons : ", "Sam : 1"]),
        ("Plus de 1\u202f000 fois", ["Plus de ", "1\u202f000 fois"]),
        ("It is round 2. You", ["It is ", "round 2. You"]),
        ("Use --no-such-option", ["Use ", "--no-such-option"]),
        (f"Open {LINK} now", ["Open ", f"{LINK} ", "now"]),
        ("  Bartholomew", ["  Bartholomew"]),
    ],
)
def test_wrap_text_breaks_only_between_words(text, expected_rows):
    assert wrap_text(text, 12) == expected_rows


@pytest.mark.parametrize(
    ("text", "expected_count"),
    [("", 1), ("Oscar is out", 1), ("Oscar is out.", 2), (f"Open {LINK}", 5), ("x" + "美" * 12, 3)],
)
def test_count_rows_includes_rows_that_terminal_wraps(text, expected_count):
    assert count_rows(text, 12) == expected_count
