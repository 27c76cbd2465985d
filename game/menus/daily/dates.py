"""Parses the date of a daily match, in digits or in the words of a search for saved games."""

import re
from contextlib import suppress
from datetime import date, timedelta

from msgspec.structs import replace

from game.language.catalogue import Refusal
from game.language.quoting import quote_input
from game.language.word_lists import get_entry
from game.menus.saved.filters import GameFilter
from game.menus.saved.search_parser import parse_search
from game.narration.summaries import format_date
from game.parsing.tagger import get_normalized_items
from game.parsing.tokens import normalize_phrase

_YEAR_FIRST_PATTERN = re.compile(r"(\d{4})(?:\W+(\d\d?)\W+(\d\d?)|(\d\d)(\d\d))\W*")
_YEAR_LAST_PATTERN = re.compile(r"(\d\d?)\W+(\d\d?)(?:\W+(\d\d|\d{4}))?\W*")
MAX_DAYS_AHEAD = 7  # A later date that has no year means last year's.
CENTURY_START_YEAR = 2000  # For a year of two digits.


def parse_date(text: str, today: date) -> date:
    """Return the date that `text` names, which is `today` if `text` is blank.

    Of two readings, as of "1/9/2027", one that is after `today` is dropped.
    Raises a Refusal unless exactly one remains.
    """
    if not (text := text.strip()):
        return today
    if not (candidates := sorted(set(_list_candidates(text, today)))):
        raise Refusal("daily-bad-date", typed=quote_input(text), example=today.isoformat())
    if len(candidates) > 1 and candidates[1] <= today:
        first_text, second_text = map(format_date, candidates)
        raise Refusal("daily-two-dates", first=first_text, second=second_text)
    return candidates[0]


def _list_candidates(text: str, today: date) -> list[date]:
    if numeric_match := _YEAR_FIRST_PATTERN.fullmatch(text):
        year, month, day = map(int, filter(None, numeric_match.groups()))
        return _resolve_year(year, month, day, today)
    if numeric_match := _YEAR_LAST_PATTERN.fullmatch(text):
        day, month, year = map(int, numeric_match.groups("-1"))
        full_year = None if year < 0 else year + CENTURY_START_YEAR * (year < 100)
        orders = {"day-first": (month, day), "month-first": (day, month)}
        return [
            candidate
            for order in get_entry("language.date-orders").split()
            for candidate in _resolve_year(full_year, *orders[order], today)
        ]
    if normalize_phrase(text) in get_normalized_items("lists.tomorrow"):
        return [today + timedelta(1)]
    return _list_dates_in_words(text, today)


def _list_dates_in_words(text: str, today: date) -> list[date]:
    criteria = parse_search(text, today, get_player_names=list) or GameFilter()
    first_date, last_date = criteria.date_range
    if criteria == GameFilter(date_range=(first_date, first_date)):
        return [last_date]
    # A weekday beside a full date, as in "Saturday 9 January", sets a range that is not needed.
    other_criteria = replace(
        criteria, date_range=GameFilter().date_range, year=None, month=None, day=None
    )
    if criteria.month and criteria.day and other_criteria == GameFilter():
        return _resolve_year(criteria.year, criteria.month, criteria.day, today)
    return []


def _resolve_year(year: int | None, month: int, day: int, today: date) -> list[date]:
    """Return a list of at most one date. Without `year`, it is the latest within the limit."""
    dates = []
    for candidate_year in range(today.year - 1, today.year + 2) if year is None else [year]:
        with suppress(ValueError):
            dates.append(date(candidate_year, month, day))
    latest_date = today + timedelta(MAX_DAYS_AHEAD)
    return [candidate for candidate in dates if year or candidate <= latest_date][-1:]
