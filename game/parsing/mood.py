"""Classifies the grammatical mood of a line by the marker words in each language's mood.ini."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto

from msgspec import Struct

from game.language.catalogue import cache_per_language
from game.language.word_lists import get_list_items
from game.parsing.tagger import get_normalized_items, split_raw_words
from game.parsing.tokens import get_normalized_keywords, normalize_phrase

NormalizedWords = tuple[str, ...]

_CLAUSE_BREAK = re.compile(r"[,;!]|\.(?:\s|$)")
# A question mark inside a word, as in a URL, does not mark a question.
_QUESTION_MARK = re.compile(r"[?\uff1f\u061f](?!\w)|\u00bf")
_PLACEHOLDER = "*"


class Mood(Enum):
    """The grammatical mood of a line, with respect to the action that it names."""

    INSTRUCTION = auto()
    REQUEST = auto()  # A polite instruction, as in "can you slow down".
    UNCERTAIN = auto()  # It may be an instruction, as in "can I turn the sounds off".
    QUESTION = auto()
    NEGATION = auto()
    DEFINITION = auto()  # A request for a word's definition, which runs no command or query.


NON_IMPERATIVE_MOODS = (Mood.QUESTION, Mood.NEGATION)


class _MoodMarker(Struct, frozen=True):
    """A word sequence or a question mark that indicates a mood, and the clause that has it."""

    mood: Mood
    words: NormalizedWords  # Empty for a question mark.
    clause: NormalizedWords


def get_mood(line: str, phrase: Collection[str] = ()) -> Mood:
    """Return the mood of `line`.

    `phrase` contains the normalized words of `line` that matched an action. A marker that is part
    of `phrase`, as in "not so fast", or is in a clause without it, does not question or negate
    the action. The result is then UNCERTAIN, unless `phrase` is the whole of `line`.
    """
    markers = [marker for clause in _CLAUSE_BREAK.split(line) for marker in _find_markers(clause)]
    moods = {marker.mood for marker in markers if _applies_to_phrase(marker, phrase)}
    for mood in (Mood.NEGATION, Mood.QUESTION, Mood.UNCERTAIN):
        if mood in moods:
            return mood
    other_moods = {marker.mood for marker in markers} - {Mood.REQUEST}
    if other_moods and not (other_moods == {Mood.NEGATION} and _is_only_phrase(line, phrase)):
        return Mood.UNCERTAIN
    return Mood.REQUEST if Mood.REQUEST in moods else Mood.INSTRUCTION


def has_question_syntax(line: str) -> bool:
    """Return whether `line` would be a question even without its question marks."""
    return get_mood(_QUESTION_MARK.sub("", line)) is Mood.QUESTION


def starts_with_question(line: str) -> bool:
    """Return whether `line` starts with an interrogative phrase, regardless of punctuation."""
    leading_marker = _find_leading_marker(normalize_words(line))
    return leading_marker is not None and leading_marker.mood is Mood.QUESTION


def find_defined_term(line: str) -> str:
    """Return the term whose definition `line` requests ("undo" in "what does undo do"), or ""."""
    words = _strip_polite_prefix(normalize_words(line))
    for prefix, suffix in _get_definition_templates():
        end_index = len(words) - len(suffix)
        if (
            len(prefix) < end_index
            and words[: len(prefix)] == prefix
            and words[end_index:] == suffix
        ):
            return " ".join(words[len(prefix) : end_index])
    return ""


def normalize_words(line: str) -> NormalizedWords:
    """Return the normalized words of `line`. A contraction such as "don't" is one word."""
    return tuple(map(normalize_phrase, split_raw_words(line)))


def _find_markers(clause: str) -> list[_MoodMarker]:
    words = normalize_words(clause)
    leading_marker = _find_leading_marker(words)
    remaining_words = (
        _strip_polite_prefix(words)[len(leading_marker.words) :] if leading_marker else words
    )
    markers = [*filter(None, [leading_marker]), *_find_inner_markers(remaining_words, words)]
    is_polite = not get_normalized_items("mood.please").isdisjoint(words)
    has_other_marker = is_polite or any(marker.mood is not Mood.NEGATION for marker in markers)
    if _QUESTION_MARK.search(clause) and not has_other_marker:
        markers.append(_MoodMarker(Mood.QUESTION, (), words))
    return markers


def _find_leading_marker(clause: NormalizedWords) -> _MoodMarker | None:
    words = _strip_polite_prefix(clause)
    for phrase, mood in _get_leading_phrases():
        if len(words) > len(phrase) and words[: len(phrase)] == phrase:  # A lone "Will" is a name.
            return _MoodMarker(mood, phrase, clause)
    return None


def _find_inner_markers(words: NormalizedWords, clause: NormalizedWords) -> Iterator[_MoodMarker]:
    index = 0
    while index < len(words):
        for phrase, mood in _get_inner_phrases():
            if words[index : index + len(phrase)] == phrase:
                yield _MoodMarker(mood, phrase, clause)
                index += len(phrase) - 1
                break
        index += 1


def _applies_to_phrase(marker: _MoodMarker, phrase: Collection[str]) -> bool:
    if not phrase or marker.mood is Mood.REQUEST:
        return True
    is_in_phrase = any(word in phrase for word in marker.words[:1] + marker.words[-1:])
    shares_clause = any(word in phrase for word in marker.clause)
    return shares_clause and not is_in_phrase


def _is_only_phrase(line: str, phrase: Collection[str]) -> bool:
    function_words = (
        get_normalized_items("lists.polite")
        | get_normalized_items("mood.pronouns")
        | {*get_normalized_keywords("filler")}
    )
    return all(word in phrase or word in function_words for word in normalize_words(line))


def _strip_polite_prefix(words: NormalizedWords) -> NormalizedWords:
    leading_words = {phrase[0] for phrase, _ in _get_leading_phrases()}
    while (
        words and words[0] in get_normalized_items("lists.polite") and words[0] not in leading_words
    ):
        words = words[1:]
    return words


def _load_phrases(**moods: Mood) -> list[tuple[NormalizedWords, Mood]]:
    """Return (phrase, mood) pairs for each list `mood.<name>` in `moods`, longest phrase first."""
    phrases = [
        (normalize_words(item), mood)
        for name, mood in moods.items()
        for item in get_list_items(f"mood.{name}")
    ]
    return sorted((pair for pair in phrases if pair[0]), key=lambda pair: -len(pair[0]))


@cache_per_language
def _get_leading_phrases() -> list[tuple[NormalizedWords, Mood]]:
    return _load_phrases(request=Mood.REQUEST, permission=Mood.UNCERTAIN, opening=Mood.QUESTION)


@cache_per_language
def _get_inner_phrases() -> list[tuple[NormalizedWords, Mood]]:
    return _load_phrases(question=Mood.QUESTION, doubt=Mood.UNCERTAIN, denial=Mood.NEGATION)


@cache_per_language
def _get_definition_templates() -> list[tuple[NormalizedWords, NormalizedWords]]:
    templates = (item.partition(_PLACEHOLDER) for item in get_list_items("mood.definition"))
    return [(normalize_words(prefix), normalize_words(suffix)) for prefix, _, suffix in templates]
