"""Spoken names of typed characters, for the built-in speech synthesizer."""

import unicodedata

from game.language.catalogue import format_message


def describe_key(character: str, is_deleted: bool = False) -> str:
    """Return the spoken name of `character`. An empty string stands for the end of the line."""
    if not character:
        return format_message("key-end")
    name = describe_letter(character)
    if len(character) == 1 and not character.isalnum():
        unicode_name = unicodedata.name(character, character).lower()
        name = format_message("names-key", id=unicode_name.replace(" ", "-"), unicode=unicode_name)
    return format_message("key-deleted", key=name) if is_deleted else name


def describe_letter(letter: str) -> str:
    """Return a spelling of `letter` that a synthesizer will not pronounce as a word."""
    return format_message("names-letter", id=letter.lower(), letter=letter)
