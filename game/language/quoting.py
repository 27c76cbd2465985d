"""Quoting of player-supplied text inside a message."""

from game.language.catalogue import (
    format_message,
)
from speech.sanitize import strip_control_characters

MAX_QUOTE_LENGTH = 30


def quote_input(line: str) -> str:
    """Return `line` in quotation marks, sanitized and truncated to MAX_QUOTE_LENGTH characters."""
    line = " ".join(strip_control_characters(line).split())
    if len(line) > MAX_QUOTE_LENGTH:
        line = format_message("shortened", start=line[:MAX_QUOTE_LENGTH].strip())
    return format_message("quoted", words=line)
