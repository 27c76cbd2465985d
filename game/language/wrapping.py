"""Measures text in terminal columns, and splits it into rows between words."""

import re
import unicodedata

# The position after a run of spaces. French spaces its quotation marks and some punctuation, which
# must stay with their word. So must a number that ends a sentence, or its row would resemble a
# numbered choice.
_BREAK_PATTERN = re.compile(r"(?<= )(?<!« )(?![ ?!:;»%]|\d+\.(?: |$)|$)")
_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")


def get_display_width(text: str) -> int:
    """Return the number of columns that `text` occupies on one row."""
    return len(text) if text.isascii() else sum(map(_get_character_width, text))


def wrap_text(text: str, column_count: int) -> list[str]:
    """Split `text` into rows of at most `column_count` columns, including their trailing spaces.

    A longer word, such as a link, is one item, so that it can still be copied whole.
    """
    rows = [""]
    for word in _BREAK_PATTERN.split(text):
        if rows[-1].strip() and get_display_width(rows[-1] + word) > column_count:
            rows.append("")
        rows[-1] += word
    return rows


def count_rows(text: str, column_count: int) -> int:
    """Return the number of rows that `text` occupies on a terminal, after `wrap_text`."""
    end_positions = (
        locate_end(row.rstrip(" "), column_count) for row in wrap_text(text, column_count)
    )
    return sum(max(1, row_index + bool(column)) for row_index, column in end_positions)


def locate_end(text: str, column_count: int) -> tuple[int, int]:
    """Return the row and the column that follow `text`, if the terminal wraps it by characters."""
    row = column = 0
    for width in map(get_display_width, text):
        if column + width > column_count:
            row, column = row + 1, 0
        column += width
    return (row + 1, 0) if column == column_count else (row, column)


def _get_character_width(character: str) -> int:
    is_trailing_jamo = "\u1160" <= character <= "\u11ff"  # It joins a Korean syllable's cell.
    if is_trailing_jamo or unicodedata.category(character) in _ZERO_WIDTH_CATEGORIES:
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
