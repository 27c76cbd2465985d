"""A table's options, and the parser for updates such as "play to 2 with no bots"."""

import re
from collections.abc import Mapping
from typing import Literal, TypedDict, cast

import msgspec
from msgspec import Struct

from game.bots import LEVELS, Level
from game.parsing.keywords import correct_typo, get_keyword_lookup
from game.parsing.tagger import MAX_WORD_COUNT
from game.parsing.tokens import (
    has_question_mark,
    join_known_phrases,
    parse_number,
    tokenize,
)
from game.rules.editions import EDITIONS

NUMERIC_OPTIONS, BOOLEAN_OPTIONS = ("players", "tokens"), ("bots", "coach")
# The value of a boolean option, by the tag that precedes or follows its name.
PREFIX_VALUES, SUFFIX_VALUES = {"with": True, "without": False}, {"on": True, "off": False}

OptionName = Literal["edition", "players", "level", "tokens", "bots", "coach"]


class TableOptions(TypedDict, total=False):
    """Some or all of a table's options. The keys are stored, and are announced in their order."""

    edition: str
    players: int  # The number of seats.
    level: Level
    tokens: int  # To win a match.
    bots: bool  # Whether bots fill the empty seats.
    coach: bool  # Whether the coach is allowed during a match.


class TableUpdate(Struct, frozen=True):
    """A host's request to change some of the table's options."""

    options: TableOptions
    bot_count: int | None = None  # If given, the seat count is this plus the seated members.
    starts_match: bool = False
    is_explicit: bool = True  # Whether it has no typo, and is not a bare value such as "easy".


def validate_options(values: Mapping[OptionName, object] | Mapping[str, object]) -> TableOptions:
    """Return `values` in order. Raise `msgspec.ValidationError` if one has the wrong type."""
    return msgspec.convert(values, TableOptions)


def list_option_names(options: TableOptions) -> list[OptionName]:
    """Return the keys of `options` in order, with a type that can index it."""
    return cast(list[OptionName], list(options))


def parse_table_update(input_line: str) -> TableUpdate | None:
    """Return the update in `input_line`, or None unless every word is part of one."""
    # Tokenizing would lose the sign of -2, and the decimal point of 2.5.
    if len(tokenize(input_line)) > MAX_WORD_COUNT or re.search(r"(?<!\w)-\d|\d[.,]\d", input_line):
        return None
    keyword_tags = get_keyword_lookup("table")
    words = join_known_phrases(tokenize(input_line), keyword_tags)
    corrected_words = [correct_typo(word, keyword_tags) for word in words]
    tags = [tag for word in corrected_words if (tag := _tag_word(word, keyword_tags)) != "link"]
    if "" in tags or (has_question_mark(input_line) and "want" not in tags):
        return None
    has_typo = corrected_words != words
    is_bare_value = {"want", *NUMERIC_OPTIONS, *BOOLEAN_OPTIONS}.isdisjoint(tags)
    tags = [tag for tag in tags if tag != "want"]
    numeric_options, boolean_options = _parse_numeric_options(tags), _parse_boolean_options(tags)
    editions, levels = ({tag for tag in tags if tag in names} for names in (EDITIONS, LEVELS))
    if numeric_options is None or boolean_options is None or len(editions) > 1 or len(levels) > 1:
        return None
    bot_count = numeric_options.pop("bots", None)
    options = validate_options({**numeric_options, **boolean_options})
    for name, values in (("edition", editions), ("level", levels)):
        options |= validate_options({name: values.pop()} if values else {})
    if bot_count is not None:
        options["bots"] = bool(bot_count)
    is_explicit = not (has_typo or is_bare_value)
    return TableUpdate(options, bot_count, "start" in tags, is_explicit) if options else None


def _tag_word(word: str, keyword_tags: dict[str, str]) -> str:
    """Return the tag of `word`, its digits if it is a number, or "" if it is unknown."""
    if word in keyword_tags:
        return keyword_tags[word]
    return "" if (value := parse_number(word)) is None else str(value)


def _parse_numeric_options(tags: list[str]) -> dict[str, int] | None:
    """Pair the numbers in `tags` with the option names in order, or return None."""
    numbers = [int(tag) for tag in tags if tag.isdecimal() and tag not in EDITIONS]
    for numeric_option_names in (NUMERIC_OPTIONS, (*NUMERIC_OPTIONS, "bots")):
        names = list(dict.fromkeys(tag for tag in tags if tag in numeric_option_names))
        if len(names) == len(numbers):
            return dict(zip(names, numbers, strict=True))
    return None


def _parse_boolean_options(tags: list[str]) -> dict[str, bool] | None:
    """Return the boolean options in "hints off", "set hints no" or "no bots or hints".

    Return None if `tags` has a negation that applies to no option.
    """
    boolean_options: dict[str, bool] = {}
    prefix_value: bool | None = None
    for index, tag in enumerate(tags):
        following_tags = tags[index + 1 :]
        inherited_value = prefix_value if tag in (*BOOLEAN_OPTIONS, *LEVELS) else None
        prefix_value = PREFIX_VALUES.get(tag, inherited_value)
        if tag not in BOOLEAN_OPTIONS:
            continue
        suffix_values = SUFFIX_VALUES | PREFIX_VALUES if len(following_tags) == 1 else SUFFIX_VALUES
        if (value := suffix_values.get("".join(following_tags[:1]), prefix_value)) is not None:
            boolean_options[tag] = value
    has_negation = not {"without", "off"}.isdisjoint(tags)
    return None if has_negation and all(boolean_options.values()) else boolean_options
