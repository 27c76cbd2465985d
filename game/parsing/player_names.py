"""Validation of the names that players enter, and generation of names that are not yet taken."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, groupby, islice

from game.language.catalogue import CATALOGUES, ENGLISH, format_message, get_active_catalogue
from game.language.quoting import quote_input
from game.language.word_lists import get_keywords, get_list_items
from game.parsing.errors import IllegalInputError
from game.parsing.intents import is_known_word
from game.parsing.sentences import has_sentence_break, strip_final_punctuation
from game.parsing.tagger import get_normalized_items
from game.parsing.tokens import (
    build_card_lookup,
    find_keyword_list,
    get_normalized_keywords,
    normalize_phrase,
    parse_number,
    strip_first_word,
    tokenize,
)
from game.rules.cards import Card
from speech.sanitize import strip_control_characters

MAX_NAME_LENGTH = 16
_MAX_STEM_LENGTH = MAX_NAME_LENGTH - len(" 99")


def validate_name(raw_name: str, taken_names: Iterable[str] = ()) -> str:
    """Return `raw_name` in NFC form, with its whitespace collapsed.

    Raises IllegalInputError if it is unprintable, too long, empty, more than one sentence,
    reserved by the game, or equivalent to one of `taken_names`.
    """
    name = unicodedata.normalize("NFC", " ".join(raw_name.split()))
    if strip_control_characters(name) != name:
        raise IllegalInputError("name-unprintable")
    if len(name) > MAX_NAME_LENGTH:
        raise IllegalInputError("name-too-long", count=len(name), limit=MAX_NAME_LENGTH)
    if not normalize_phrase(name):
        raise IllegalInputError("name-empty")
    if has_sentence_break(name):
        raise IllegalInputError("name-sentence", name=quote_input(name))
    with ENGLISH.activate():  # English keywords work in every language.
        conflict = _find_output_conflict(normalize_phrase(name)) or _find_input_conflict(name)
    conflict = conflict or _find_input_conflict(name)
    if conflict := conflict or ("player" if is_name_taken(name, taken_names) else None):
        raise IllegalInputError("name-reserved", name=quote_input(name), kind=conflict)
    return name


def parse_name(line: str, taken_names: Iterable[str] = ()) -> str:
    """Return the name in `line`, without a leading "my name is" or dictated final punctuation.

    Raises IllegalInputError as `validate_name` does.
    """
    words, remaining_text = tokenize(line), line
    for word_count in range(1, len(words)):
        remaining_text = strip_first_word(remaining_text)
        if "".join(words[:word_count]) in get_normalized_keywords("my-name"):
            return parse_name(remaining_text, taken_names)
    return validate_name(strip_final_punctuation(line), taken_names)


def is_plausible_name(name: str) -> bool:
    """Return whether `name` is unlikely to be ordinary text or an interjection such as "Hmmm"."""
    words = tokenize(name)
    # Dictation capitalizes any first word, so only later capitals indicate a name.
    if words[1:] and all(word[0].isupper() or word[0].isdecimal() for word in name.split()):
        return True
    interjections = {_collapse_repeats(word) for word in get_normalized_items("lists.polite")}
    return not any(
        is_known_word(word) or _collapse_repeats(word) in interjections for word in words
    )


def _collapse_repeats(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def is_name_taken(name: str, taken_names: Iterable[str]) -> bool:
    """Return whether `name` equals any of `taken_names` after normalization."""
    return normalize_phrase(name) in map(normalize_phrase, taken_names)


def _find_input_conflict(name: str) -> str | None:
    """Return the token kind that `name` collides with: "card", "number", "you" or "command".

    The result is None if there is no collision.
    """
    # Players also type a long name by its first word, and a card in it would parse as the guess.
    normalized_name, words = normalize_phrase(name), tokenize(name)
    checked_words = (
        words if get_active_catalogue() is ENGLISH else []
    )  # Rey and Dos occur in real names.
    input_forms = {normalized_name, *checked_words[:1]}
    if not build_card_lookup(tuple(Card)).keys().isdisjoint([normalized_name, *checked_words]):
        return "card"
    if any(parse_number(form) is not None for form in input_forms):
        return "number"
    if not input_forms.isdisjoint(
        get_normalized_keywords("self")
    ) or normalized_name in get_normalized_items("lists.you"):
        return "you"
    is_keyword = bool(find_keyword_list(normalized_name))
    is_command = is_keyword and normalized_name not in get_normalized_items("lists.people")
    return "command" if is_command or words[0] in get_normalized_keywords("say") else None


def _find_output_conflict(normalized_name: str) -> str | None:
    """Return the output phrase that `normalized_name` collides with: "ending", "you" or None."""
    # Every language is checked, since each player receives the name in their own language.
    for catalogue in CATALOGUES.values():
        with catalogue.activate():
            if any(
                normalize_phrase(result_phrase) in normalized_name
                for result_phrase in get_keywords("ending")
            ):
                return "ending"
            if normalized_name == normalize_phrase(format_message("names-you")):
                return "you"
    return None


def generate_bot_names(bot_count: int, taken_names: Sequence[str] = ()) -> list[str]:
    """Return `bot_count` bot names, excluding `taken_names`."""
    return list(
        islice(_iterate_unused_names(get_list_items("lists.opponents"), taken_names), bot_count)
    )


def generate_guest_name(taken_names: Sequence[str]) -> str:
    """Return the first default name for a guest that is not in `taken_names`."""
    return next(_iterate_unused_names(get_list_items("lists.guests"), taken_names))


def generate_numbered_name(name: str, taken_names: Sequence[str]) -> str:
    """Return `name` with the lowest numeric suffix, from 2, that is not in `taken_names`."""
    return next(_iterate_unused_names([name], [name, *taken_names]))


def _iterate_unused_names(candidates: Sequence[str], taken_names: Sequence[str]) -> Iterator[str]:
    """Yield `candidates`, then numbered variants of the first, skipping `taken_names`."""
    stem = candidates[0]
    if len(stem) > _MAX_STEM_LENGTH:
        stem = stem[: _MAX_STEM_LENGTH + 1].rsplit(" ", 1)[0][:_MAX_STEM_LENGTH]
    numbered_names = (f"{stem} {suffix}" for suffix in count(2))
    return (
        name for name in chain(candidates, numbered_names) if not is_name_taken(name, taken_names)
    )
