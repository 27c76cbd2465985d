"""Sentence boundary detection in player-supplied text, as a speech synthesizer would apply it.

It prevents a name or a chat message from being heard as the game's own output.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from game.language.catalogue import CATALOGUES
from game.language.word_lists import load_native_entries

_SEPARATOR = re.compile(r"[\W_]+")
_LAST_WORD = re.compile(r"\w*$")
_TERMINATOR_NAMES = re.compile("^(?!INVERTED).*(FULL STOP|QUESTION|EXCLAMATION|INTERROBANG|DANDA)")
# A URL ends at a space. Trailing punctuation belongs to the sentence.
_LINK = re.compile(r"(?i)\b(?:[a-z]+://|www\.|[\w-]+(?:\.[\w-]+)+/)\S*\w")
_INITIAL = re.compile(r"(?<!\w)(\w)\.")
# A synthesizer pauses at these too, so the words before one would be heard as a statement.
_CLAUSE_BREAK = re.compile(r"\w\W*[:;] |\w \w+\W*, ")


def split_sentences(text: str) -> Iterator[str]:
    """Yield each sentence of `text`. A link, or a title such as "Mr.", does not end one."""
    link_ranges = [range(*link_range.span()) for link_range in _LINK.finditer(text)]
    start_index = 0
    for separator in _SEPARATOR.finditer(text):
        is_in_link = any(separator.start() in link_range for link_range in link_ranges)
        offset = _find_sentence_end(
            text[: separator.start()], separator[0], text[separator.end() :]
        )
        if offset and not is_in_link:
            yield text[start_index : separator.start() + offset].strip()
            start_index = separator.start() + offset
    yield text[start_index:].strip()


def has_sentence_break(name: str) -> bool:
    """Return whether `name` would insert a sentence or clause break at the start of a sentence.

    The result is False for a single word with final punctuation, such as "Sam!".
    """
    is_one_word = len(_SEPARATOR.split(name.rstrip(".!?"))) == 1
    return not is_one_word and _interrupts_sentence(name)


def strip_final_punctuation(name: str) -> str:
    """Return `name` without a final "." or "!", unless that marks an initial or a title."""
    name = name.strip()
    return name.rstrip(".!") if _interrupts_sentence(name) else name


def _interrupts_sentence(name: str) -> bool:
    sentence = _INITIAL.sub(r"\1", unicodedata.normalize("NFKC", f"{name} Plays"))
    return len(list(split_sentences(sentence))) > 1 or bool(_CLAUSE_BREAK.search(sentence))


def _find_sentence_end(preceding_text: str, separator: str, following_text: str) -> int:
    """Return the offset in `separator` at which the next sentence begins, or 0 if none does."""
    terminator_indexes = [
        index for index, character in enumerate(separator) if _is_sentence_terminator(character)
    ]
    if not (preceding_text and terminator_indexes and following_text) or (
        separator.rstrip() == "." and _ends_with_title(preceding_text)
    ):
        return 0
    if " " in separator[terminator_indexes[-1] :]:
        return separator.index(" ", terminator_indexes[-1])
    # A synthesizer does not pause inside 3.5, U.S.A. or example.org?q=1.
    is_initial = not (preceding_text[-2:-1].isalnum() or following_text[1:2].isalnum())
    is_inner_dot = separator == "." and (is_initial or not following_text[0].isupper())
    is_query_string = separator in ("?", "/?") and "=" in following_text.split()[0]
    return 0 if is_inner_dot or is_query_string else terminator_indexes[-1] + 1


def _ends_with_title(text: str) -> bool:
    return _LAST_WORD.findall(text)[0].casefold() in _get_titles()


@cache
def _get_titles() -> frozenset[str]:
    """Return the titles of every language, since all recipients receive the same text."""
    entries = (
        load_native_entries(catalogue).get("lists.titles", "") for catalogue in CATALOGUES.values()
    )
    return frozenset(title for entry in entries for title in re.findall(r"\w+", entry.casefold()))


def _is_sentence_terminator(character: str) -> bool:
    """Return whether `character`, or its NFKC decomposition, ends a sentence in any script."""
    decomposed_text = unicodedata.normalize("NFKC", character)
    return any(
        _TERMINATOR_NAMES.match(unicodedata.name(part, "")) for part in character + decomposed_text
    )
