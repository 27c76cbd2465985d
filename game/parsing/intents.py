"""Matches a natural-language line to a command, an answer or a choice, by word-list patterns."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, takewhile

from msgspec import Struct

from game.language.catalogue import ENGLISH, cache_per_language, format_card, get_active_catalogue
from game.language.word_lists import get_list_items, get_section_lists
from game.parsing.mood import NON_IMPERATIVE_MOODS, Mood, get_mood, normalize_words
from game.parsing.tagger import (
    MAX_TYPO_COUNT,
    MAX_WORD_COUNT,
    Tag,
    Token,
    build_seat_lookup,
    find_close_matches,
    get_normalized_items,
    is_in_lexicon,
    split_raw_words,
    tag_tokens,
)
from game.parsing.tokens import has_question_mark, join_known_phrases, normalize_phrase, tokenize

PLAYER_SLOT, CARD_SLOT = "@", "#"
PLACEHOLDERS = (PLAYER_SLOT, CARD_SLOT)
# Any other intent takes a player as its argument if the line names one, and otherwise a card.
ARGUMENT_SLOTS = {"rules": (CARD_SLOT,), "unseen": (CARD_SLOT,)}
ANSWER_INTENTS = ("yes", "no", "back")
MAX_UNKNOWN_WORDS = 1


class IntentPattern(Struct, frozen=True):
    """A sequence of slots that expresses an intent. Each slot is a set of alternative words."""

    intent: str
    slots: tuple[frozenset[str], ...]
    is_whole_line: bool  # If false, other words may occur before, between and after the slots.

    def matches_words(self, words: Sequence[str], content_words: Sequence[str]) -> bool:
        """Return whether `words` match. `content_words` excludes those in `lists.polite`."""
        if self.is_whole_line:
            return self._matches_all_slots(words) or self._matches_all_slots(content_words)
        remaining_words = iter(words)  # Each slot consumes words up to its match.
        return all(not slot.isdisjoint(remaining_words) for slot in self.slots)

    def _matches_all_slots(self, words: Sequence[str]) -> bool:
        return len(words) == len(self.slots) and all(map(frozenset.__contains__, self.slots, words))

    def count_slots(self, word: str) -> int:
        """Return the number of slots that accept `word`."""
        return sum(word in slot for slot in self.slots)

    def get_mood(self, line: str) -> Mood:
        """Return the mood of a matching `line` with respect to this pattern's intent."""
        matched_words = {
            word for word in normalize_words(line) if self.count_slots(_canonicalize_word(word))
        }
        mood = get_mood(line, matched_words)
        # A phrase among unknown words, as in "my neighbour talks slowly", may be incidental.
        unknown_count = sum(not is_known_word(word) for word in normalize_words(line))
        is_incidental_match = mood is Mood.INSTRUCTION and unknown_count > MAX_UNKNOWN_WORDS
        return Mood.UNCERTAIN if is_incidental_match else mood


class PhraseMatch(Struct, frozen=True):
    """A command or a choice that a line names in natural language."""

    name: str
    mood: Mood
    word_count: int  # The length of the matched phrase. A longer phrase is a better match.
    arguments: str = ""  # The player or card that the line names.


@cache_per_language
def _get_synonyms() -> dict[str, str]:
    """Return the canonical word for each word of `lists.same`: the first of its group."""
    groups = map(str.split, get_list_items("lists.same"))
    return {
        normalize_phrase(word): normalize_phrase(group[0]) for group in groups for word in group
    }


def _canonicalize_word(word: str) -> str:
    return (
        word
        if word in PLACEHOLDERS
        else _get_synonyms().get(normalize_phrase(word), normalize_phrase(word))
    )


@cache_per_language
def get_intent_patterns(section: str = "asks") -> list[IntentPattern]:
    """Return the patterns of a word-list `section`: whole-line patterns first, then the longest."""
    section_patterns = [
        _parse_pattern(intent, source)
        for intent, sources in get_section_lists(section).items()
        for source in sources
    ]
    return sorted(
        section_patterns, key=lambda pattern: (not pattern.is_whole_line, -len(pattern.slots))
    )


def _parse_pattern(intent: str, source: str) -> IntentPattern:
    """Parse `source`, in which spaces separate slots, "|" alternatives, and quotes anchor it."""
    slots = (slot.split("|") for slot in source.strip('"').split())
    canonical_slots = tuple(frozenset(map(_canonicalize_word, slot)) for slot in slots)
    return IntentPattern(intent, canonical_slots, source.startswith('"'))


@cache_per_language
def _get_pattern_words() -> frozenset[str]:
    slots = (slot for pattern in get_intent_patterns() for slot in pattern.slots)
    return frozenset(_get_synonyms()).union(*slots)


def is_known_word(word: str) -> bool:
    """Return whether the normalized `word` is in an intent pattern or in the tagger's lexicon."""
    return word in _get_pattern_words() or is_in_lexicon(word)


def is_wh_question(tokens: Sequence[Token]) -> bool:
    """Return whether `tokens` form a question that yes or no cannot answer.

    The question word must precede any part of a move, so "see what Alice has" is not one.
    """
    move_tags = (Tag.ENTITY, Tag.EFFECT, Tag.PLAY)
    leading_tokens = takewhile(lambda token: token.tag not in move_tags, tokens)
    return any(token.tag is Tag.WH_QUESTION for token in leading_tokens)


def get_example_phrase(command_name: str) -> str:
    """Return the first phrase in `asks.<command_name>`, for a command that has no keyword."""
    slots = get_list_items(f"asks.{command_name}")[0].strip('"').split()
    return " ".join(slot.split("|")[0] for slot in slots if slot not in PLACEHOLDERS)


def match_intent(
    line: str, intent_names: Collection[str], player_names: Sequence[str] = ()
) -> PhraseMatch | None:
    """Return the command or answer in `intent_names` whose pattern best matches `line`, or None."""
    if len(split_raw_words(line)) > MAX_WORD_COUNT:
        return None
    if _needs_english_fallback(line, player_names):
        with ENGLISH.activate():
            return match_intent(line, intent_names, player_names)
    tokens = _tag_line(line, player_names)
    words, entities = _substitute_placeholders(tokens, player_names)
    has_question_word = is_wh_question(tokens)
    content_words = _remove_polite_words(words)
    for pattern in get_intent_patterns():
        intent = pattern.intent
        is_candidate = intent in intent_names and not pattern.slots[0].isdisjoint(words)
        if not is_candidate or not pattern.matches_words(words, content_words):
            continue
        # A card or a player for which the pattern has no slot makes the line a move.
        has_extra_entity = any(
            words.count(slot) > pattern.count_slots(slot) for slot in PLACEHOLDERS
        )
        if intent in ANSWER_INTENTS and (has_extra_entity or has_question_word):
            continue
        if intent == "yes" and _expresses_uncertainty(line, tokens):
            continue
        if has_extra_entity and not has_question_word:
            continue
        slots = ARGUMENT_SLOTS.get(intent, PLACEHOLDERS)
        entity_names = [
            entities[slot] for slot in slots if pattern.count_slots(slot) and slot in words
        ]
        arguments = " ".join(entity_names if intent == "odds" else entity_names[:1])
        return PhraseMatch(intent, pattern.get_mood(line), len(pattern.slots), arguments)
    return None


def find_entities(line: str, player_names: Sequence[str]) -> dict[str, str]:
    """Return the first player's name and the first card's name in `line`, by placeholder."""
    return _substitute_placeholders(_tag_line(line, player_names), player_names)[1]


def match_choice(line: str, choice_ids: Collection[str]) -> PhraseMatch | None:
    """Return the choice in `choice_ids` that best matches `line` or a clause of it, or None.

    A match whose mood is in NON_IMPERATIVE_MOODS is returned only if there is no other match.
    """
    if not choice_ids or len(split_raw_words(line)) > MAX_WORD_COUNT:
        return None
    matches = [
        PhraseMatch(pattern.intent, pattern.get_mood(line), len(pattern.slots))
        for clause in dict.fromkeys([line, *re.split("[,.;!]", line)])
        for words in [[_canonicalize_word(word) for word in split_raw_words(clause)]]
        for content_words in [_remove_polite_words(words)]
        for pattern in get_intent_patterns("choices")
        if pattern.intent in choice_ids and pattern.matches_words(words, content_words)
    ]
    return min(matches, key=lambda match: match.mood in NON_IMPERATIVE_MOODS, default=None)


def find_key_matches(
    line: str, keys_by_name: Mapping[str, Collection[str]]
) -> Iterator[PhraseMatch]:
    """Yield a match for each name in `keys_by_name` with a key that is a word run of `line`.

    Words are compared in normalized form. A match's `arguments` are the words that follow the run.
    A single-letter key never matches.
    """
    words = split_raw_words(line)
    if len(words) > MAX_WORD_COUNT:
        return
    normalized_words = [normalize_phrase(word) for word in words]
    spans = {
        "".join(normalized_words[start:end]): (start, end)
        for start, end in combinations(range(len(words) + 1), 2)
    }
    for name, phrases in keys_by_name.items():
        if matched_spans := [spans[phrase] for phrase in phrases if phrase[1:] and phrase in spans]:
            start, end = min(matched_spans)
            mood = get_mood(line, normalized_words[start:end])
            yield PhraseMatch(name, mood, end - start, " ".join(words[end:]))


def is_affirmative(line: str, requires_explicit_yes: bool) -> bool:
    """Return whether `line` has only affirmative and polite words, and no question mark.

    If `requires_explicit_yes`, a weak affirmative such as "next" is rejected. Typos are not
    corrected, because "text" is one edit from "next".
    """
    explicit_words = get_normalized_items("lists.firm-yes")
    affirmative_words = explicit_words | get_normalized_items("lists.easy-yes")
    words = set(join_known_phrases(list(normalize_words(line)), affirmative_words))
    if has_question_mark(line) or not words <= affirmative_words | get_normalized_items(
        "lists.polite"
    ):
        return False
    return not words.isdisjoint(explicit_words if requires_explicit_yes else affirmative_words)


def _tag_line(line: str, player_names: Sequence[str]) -> list[Token]:
    return tag_tokens(line, build_seat_lookup(player_names, None), True, _get_pattern_words())


def _remove_polite_words(words: Sequence[str]) -> list[str]:
    return [word for word in words if word not in get_normalized_items("lists.polite")]


def _needs_english_fallback(line: str, player_names: Sequence[str]) -> bool:
    """Return whether `line` is English, and not also valid in the active language.

    The speech recognizer produces English questions in every language.
    """
    if get_active_catalogue() is ENGLISH:
        return False
    words = {normalize_phrase(word) for word in split_raw_words(line) if not word.isdecimal()}
    words = words.difference(*map(tokenize, player_names))
    is_active_language = words <= _get_pattern_words()
    with ENGLISH.activate():
        return not is_active_language and all(map(is_known_word, words))


def _expresses_uncertainty(line: str, tokens: Sequence[Token]) -> bool:
    return has_question_mark(line) or any(token.tag in (Tag.NOT, Tag.OR) for token in tokens)


def _substitute_placeholders(
    tokens: Sequence[Token], player_names: Sequence[str]
) -> tuple[list[str], dict[str, str]]:
    """Return the canonical words of `tokens`, with a placeholder for each player and card.

    The second result maps each placeholder to the first name that it replaced.
    """
    words: list[str] = []
    entities: dict[str, str] = {}
    pattern_words = _get_pattern_words()
    for token in tokens:
        is_entity = (
            token.tag is Tag.ENTITY
            and token.is_complete
            and normalize_phrase(token.text) not in pattern_words
        )
        if is_entity and token.seats:
            words.append(PLAYER_SLOT)
            entities.setdefault(PLAYER_SLOT, player_names[token.seats[0]])
        elif is_entity and token.cards:
            words.append(CARD_SLOT)
            entities.setdefault(CARD_SLOT, format_card(token.cards[0]))
        else:
            words += normalize_words(token.text)
    typos = [word for word in words if len(word) > 3 and not is_known_word(word)]
    corrections = {
        typo: min(find_close_matches(typo, pattern_words), default=typo)
        for typo in typos[:MAX_TYPO_COUNT]
    }
    return [_canonicalize_word(corrections.get(word, word)) for word in words], entities
