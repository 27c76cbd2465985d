"""Finding the glossary term that a line asks about, by each language's glossary.ini."""

import re
from itertools import combinations

from game.language.catalogue import cache_per_language
from game.language.word_lists import get_list_items, get_section_lists
from game.parsing.keywords import correct_words
from game.parsing.mood import Mood, NormalizedWords, get_mood, normalize_words, starts_with_question
from game.parsing.tagger import MAX_WORD_COUNT, get_normalized_items
from game.parsing.tokens import (
    build_card_lookup,
    has_question_mark,
    join_known_phrases,
    normalize_phrase,
)
from game.rules.editions import SUPERSET_EDITION

_PLACEHOLDER = "*"
_CLAUSE_END = re.compile("(?<=[,.;:!?])")


def find_term(phrase: str) -> str | None:
    """Return the id of the term that the whole of `phrase` names, or None."""
    return get_term_lookup().get(normalize_phrase(phrase))


def find_asked_term(line: str, is_lenient: bool = False) -> str | None:
    """Return the words for the term whose meaning `line` asks for, or None.

    Prefer the longest term, and then the first. `is_lenient` also accepts "what is the rank" and
    "rank?". Such a line may ask for a current value instead, so it is tried after the queries.
    """
    words = normalize_words(line)
    # A line that names a card asks for that card's rules.
    if len(words) > MAX_WORD_COUNT or not build_card_lookup(
        SUPERSET_EDITION.cards
    ).keys().isdisjoint(words):
        return None
    if is_lenient and has_question_mark(line) and find_term(line):
        return line
    # A clause is also tried alone, to skip a lead-in such as "Sorry, I am new to this".
    clauses = dict.fromkeys([line, *_CLAUSE_END.split(line)])
    return next(filter(None, (_find_clause_term(clause, is_lenient) for clause in clauses)), None)


def _find_clause_term(clause: str, is_lenient: bool) -> str | None:
    words = normalize_words(clause)
    corrected_words = correct_words(words, get_term_lookup())
    spans = combinations(range(len(words) + 1), 2)
    for start_index, end_index in sorted(spans, key=lambda span: span[0] - span[1]):
        template = (*words[:start_index], _PLACEHOLDER, *words[end_index:])
        for term_words in (words[start_index:end_index], corrected_words[start_index:end_index]):
            if "".join(term_words) in get_term_lookup() and (
                _has_definition_keyword(clause, template)
                or _is_known_template(template, is_lenient)
            ):
                return " ".join(term_words)
    return None


def _has_definition_keyword(line: str, template: NormalizedWords) -> bool:
    """Return whether `line` is a question, and its `template` has a phrase such as "mean"."""
    definition_keywords = get_normalized_items("definitions.cues")
    has_keyword = not definition_keywords.isdisjoint(
        join_known_phrases(list(template), definition_keywords)
    )
    return has_keyword and (starts_with_question(line) or get_mood(line) is Mood.QUESTION)


def _is_known_template(template: NormalizedWords, is_lenient: bool) -> bool:
    return _strip_ignored_words(template, is_lenient) in _load_templates(is_lenient)


def _strip_ignored_words(template: NormalizedWords, is_lenient: bool) -> NormalizedWords:
    ignored_words = get_normalized_items("definitions.ignored")
    if is_lenient:
        ignored_words |= get_normalized_items("definitions.articles")
    return tuple(
        word
        for word in join_known_phrases(list(template), ignored_words)
        if word not in ignored_words
    )


@cache_per_language
def _load_templates(is_lenient: bool) -> frozenset[NormalizedWords]:
    """Return the words of each question template, with `_PLACEHOLDER` for its term."""
    split_templates = (
        template_text.partition(_PLACEHOLDER)
        for template_text in get_list_items("definitions.frames")
    )
    templates = (
        (*normalize_words(prefix), _PLACEHOLDER, *normalize_words(suffix))
        for prefix, _, suffix in split_templates
    )
    return frozenset(_strip_ignored_words(template, is_lenient) for template in templates)


@cache_per_language
def get_term_lookup() -> dict[str, str]:
    """Return the id of the term that each normalized phrase names."""
    return {
        normalize_phrase(phrase): term_id
        for term_id, phrases in get_section_lists("terms").items()
        for phrase in phrases
    }
