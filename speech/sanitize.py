"""Sanitizers that stop text from controlling a terminal or a speech engine."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"  # Format characters that Persian and the Indic scripts need.
_CONTROL_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}

# SAPI parses tags and entities, macOS voices and eSpeak interpret double brackets, and JAWS runs
# braille text as a quoted script argument.
_MARKUP_PATTERN = re.compile(r'[<>\[\]\\"]')


def strip_control_characters(text: str) -> str:
    """Return `text` as one line, without control characters or bidirectional overrides.

    A whitespace control character, such as a newline, becomes a space.
    """
    if text.isprintable():
        return text
    return "".join(
        character
        if character in _JOINERS or unicodedata.category(character) not in _CONTROL_CATEGORIES
        else (" " if character.isspace() else "")
        for character in text
    )


def strip_speech_markup(text: str) -> str:
    """Return `text` as one printable line, without any character that an engine parses."""
    # Engines pronounce a full-width ampersand like the ASCII one, but parse only the ASCII one.
    return _MARKUP_PATTERN.sub(" ", strip_control_characters(text)).replace("&", "\uff06").strip()
