"""Parses a search such as "games I won against Kim last week", by the lists in finding.ini."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta

from babel.dates import get_day_names, get_month_names
from msgspec import Struct
from msgspec.structs import replace

from game.bots import LEVELS
from game.language.catalogue import cache_per_language
from game.language.word_lists import get_entry
from game.menus.saved.filters import GAME_STATES, GameFilter, get_name_variants
from game.parsing.keywords import correct_typo, get_keyword_lookup
from game.parsing.tagger import MAX_WORD_COUNT, get_normalized_items
from game.parsing.tokens import join_known_phrases, normalize_phrase, parse_number, tokenize
from game.rules.editions import EDITIONS

DAYS_AGO = {"today": 0, "yesterday": 1, "two-days-ago": 2}
KINDS_REQUIRING_COUNT = ("players", "days-ago")
KINDS_ACCEPTING_COUNT = (
    *KINDS_REQUIRING_COUNT,
    "month",
    "last",
    "recent",
    "oldest",
    "best",
    "worst",
)
STOP_WORD_KIND = "small"
_NUMBER_PATTERN = re.compile(r"(\d{1,4})[^\W\d]{0,2}")  # With any ordinal suffix, as in 14th.


class _SearchTerm(Struct, frozen=True):
    """A token of a search query, with its kind and any numeric value."""

    kind: str  # The name of its word list, or "name", "month", "weekday", "year" or "number".
    word: str = ""  # Normalized.
    value: int = 0  # Of a month, a weekday, a year or a number.
    count: int | None = None  # The adjacent number, as in "last 3".


_Lexicon = Mapping[str, _SearchTerm]


def parse_search(
    line: str, today: date, get_player_names: Callable[[], Iterable[str]]
) -> GameFilter | None:
    """Return the filter that `line` describes, or None if it has an unknown word or no criterion.

    Relative dates count back from `today`. `get_player_names` reads every record, so it is called
    only if keywords alone do not parse the line.
    """
    if len(words := tokenize(line)) > MAX_WORD_COUNT:
        return None
    keyword_terms = _get_keyword_terms()
    if game_filter := _build_filter(words, keyword_terms, today):
        return game_filter
    name_terms = {
        variant: _SearchTerm("name")
        for name in get_player_names()
        for variant in get_name_variants(name)
    }
    stop_word_terms = {
        word: term for word, term in keyword_terms.items() if term.kind == STOP_WORD_KIND
    }
    lexicon = (
        _get_calendar_terms() | keyword_terms | name_terms | stop_word_terms
    )  # The last has precedence.
    corrected_words = [correct_typo(word, lexicon) for word in join_known_phrases(words, lexicon)]
    return _build_filter(corrected_words, lexicon, today)


@cache_per_language
def _get_keyword_terms() -> dict[str, _SearchTerm]:
    return {keyword: _SearchTerm(kind) for keyword, kind in get_keyword_lookup("find").items()}


@cache_per_language
def _get_calendar_terms() -> dict[str, _SearchTerm]:
    """Return the terms for the active language's month and weekday names."""
    locale = get_entry("language.locale")
    calendar_names = (
        ("month", get_month_names("abbreviated", locale=locale)),
        ("month", get_month_names("wide", locale=locale)),
        ("weekday", get_day_names(locale=locale)),
    )
    return {
        normalize_phrase(name): _SearchTerm(kind, value=value)
        for kind, names in calendar_names
        for value, name in names.items()
    }


def _build_filter(words: list[str], lexicon: _Lexicon, today: date) -> GameFilter | None:
    all_terms = [_parse_term(word, lexicon) for word in join_known_phrases(words, lexicon)]
    terms = _attach_counts([term for term in all_terms if term.kind != STOP_WORD_KIND])
    if not terms or not all(map(_is_term_complete, terms)):
        return None
    game_filter = GameFilter(result_player_name=_find_result_player(all_terms))
    has_named_date = any(term.kind in ("weekday", "month") for term in terms)
    for term in terms:
        if not (term.kind == "last" and has_named_date):  # "Last Monday" does not limit the count.
            _apply_term(game_filter, term, today)
    return game_filter


def _parse_term(word: str, lexicon: _Lexicon) -> _SearchTerm:
    if word in lexicon:
        return replace(lexicon[word], word=word)
    numeral_match = _NUMBER_PATTERN.fullmatch(word)
    if (
        not (value := parse_number(numeral_match[1] if numeral_match else word))
        or value > date.max.year
    ):
        return _SearchTerm("unknown")
    return _SearchTerm("year" if value > 999 else "number", value=value)


def _attach_counts(terms: list[_SearchTerm]) -> list[_SearchTerm]:
    """Merge each number in `terms` into an adjacent term's `count`, preferring the next term."""
    number_indexes = [index for index, term in enumerate(terms) if term.kind == "number"]
    for index in reversed(number_indexes):
        for neighbor_index in (index + 1, index - 1):
            if 0 <= neighbor_index < len(terms) and _accepts_count(terms[neighbor_index]):
                terms[neighbor_index] = replace(terms[neighbor_index], count=terms[index].value)
                del terms[index]
                break
    return terms


def _accepts_count(term: _SearchTerm) -> bool:
    return term.kind in KINDS_ACCEPTING_COUNT and term.count is None


def _is_term_complete(term: _SearchTerm) -> bool:
    lacks_count = term.kind in KINDS_REQUIRING_COUNT and not term.count
    return term.kind not in ("unknown", "number") and not lacks_count


def _find_result_player(terms: Sequence[_SearchTerm]) -> str | None:
    """Return the name in `terms` adjacent to the first result keyword ("Kim won"), or None."""
    for index, term in enumerate(terms):
        if term.word in get_normalized_items("lists.said-of-others"):
            neighbors = terms[max(0, index - 1) : index + 2]
            return next((neighbor.word for neighbor in neighbors if neighbor.kind == "name"), None)
    return None


def _apply_term(game_filter: GameFilter, term: _SearchTerm, today: date) -> None:
    """Add the criterion that `term` expresses to `game_filter`."""
    if date_range := _compute_date_range(term, today):
        game_filter.date_range = date_range
    elif term.kind == "month":
        game_filter.month, game_filter.day = term.value, term.count
    elif term.kind in ("year", "this-year", "last-year"):
        game_filter.year = term.value or today.year - (term.kind == "last-year")
    elif term.kind == "name":
        game_filter.player_names.append(term.word)
    elif term.kind in GAME_STATES:
        game_filter.states.append(term.kind)
    elif term.kind in LEVELS:
        game_filter.levels.append(term.kind)
    elif term.kind in EDITIONS:
        game_filter.editions.append(term.kind)
    elif term.kind == "players":
        game_filter.player_count = term.count
    elif term.kind == "recent":
        game_filter.max_result_count = term.count
    elif term.kind in ("last", "oldest"):
        game_filter.max_result_count = term.count or 1
        game_filter.is_oldest_first = term.kind == "oldest"
    elif term.kind in ("best", "worst"):
        game_filter.ranked_count = term.count or 1
        game_filter.is_worst_first = term.kind == "worst"


def _compute_date_range(term: _SearchTerm, today: date) -> tuple[date, date] | None:
    """Return the inclusive date range of a relative `term`, or None for any other term."""
    days_since_weekday = (today.weekday() - term.value - 1) % 7 + 1  # From 1 to 7.
    day_offsets = DAYS_AGO | {"weekday": days_since_weekday, "days-ago": term.count or 0}
    previous_month_length = (today.replace(day=1) - timedelta(1)).day
    offset_ranges = {kind: (offset, offset) for kind, offset in day_offsets.items()} | {
        "this-week": (today.weekday(), 0),
        "last-week": (today.weekday() + 7, today.weekday() + 1),
        "this-month": (today.day - 1, 0),
        "last-month": (today.day - 1 + previous_month_length, today.day),
    }
    if term.kind not in offset_ranges:
        return None
    start_offset, end_offset = offset_ranges[term.kind]
    return today - timedelta(start_offset), today - timedelta(end_offset)
