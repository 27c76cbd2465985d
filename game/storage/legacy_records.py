"""Substitutes for the data that records from earlier releases and from other programs lack.

Such a record may have no id, start time, count of human players or `ending-heard` entry. Each is
derived here whenever it is needed, and the file is never changed.
"""

import os
import re
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from math import ceil
from pathlib import Path

import msgspec

from game.language.word_lists import get_list_items
from game.rules.cards import Cards
from game.rules.record import ID_BYTES, Header

MAX_ZONE_DIFFERENCE_HOURS = 26  # Between UTC-12 and UTC+14.
CLOCK_TOLERANCE_SECONDS = 60  # File systems round modification times.

# Sync tools and file managers keep a name, and add words before or after it.
_NAME_TIMESTAMP_PATTERN = re.compile(r"(\d{4})-(\d\d)-(\d\d)-(\d\d)(\d\d)(\d\d)(?:-(\d{6}))?")
_MATCH_RESULT_PATTERN = re.compile(r"(?:wins? the match|share the win)[.!]\s*$", re.MULTILINE)


def is_blank_record(record_file: Path | os.DirEntry[str]) -> bool:
    """Return whether `record_file` is empty, as earlier releases left it on a full disk."""
    try:
        return record_file.is_file() and not record_file.stat().st_size
    except OSError:
        return False


def derive_match_id(header: Header, first_deck: Cards, file_name: str) -> str:
    """Return a match id from `header`, `first_deck` and `file_name`, for an empty `header.id`."""
    # A shuffled deck is unique, but a seed or practice deals the same one in separate matches.
    is_deck_unique = first_deck and header.seed is None and not header.practice
    name_timestamp = None if is_deck_unique else _NAME_TIMESTAMP_PATTERN.findall(file_name)
    return compute_digest([header.players, first_deck, header.practice, name_timestamp])


def derive_deal_digest(header: Header, first_deck: Cards) -> str:
    """Return a digest of `header.players` and `first_deck`, which practice branches share.

    An earlier release left no mark when it began practice. Returns "" if `header` has an id.
    """
    return "" if header.id else compute_digest([header.players, first_deck])


def derive_start_timestamp(file_name: str, modified_timestamp: float) -> float:
    """Return the start of a record with no start time, from `file_name` if that contains one.

    A name has a local time with no offset. If that is later than `modified_timestamp`, the match
    was played in a time zone further east, and the time is moved back by whole hours.
    """
    if name_match := _NAME_TIMESTAMP_PATTERN.search(file_name):
        with suppress(ValueError, OverflowError, OSError):
            year, month, day, hour, minute, second, microsecond = map(int, name_match.groups("0"))
            timestamp = datetime(year, month, day, hour, minute, second, microsecond).timestamp()
            offset_hours = ceil((timestamp - modified_timestamp - CLOCK_TOLERANCE_SECONDS) / 3600)
            is_shifted = 0 < offset_hours <= MAX_ZONE_DIFFERENCE_HOURS
            return timestamp - 3600 * offset_hours * is_shifted
    return modified_timestamp


def derive_human_count(header: Header) -> int:
    """Return the number of human players of an online record in which `header.people` is 0."""
    # Bots have the last seats, and reserved names.
    human_count, bot_names = len(header.players), get_list_items("lists.opponents")
    while human_count and header.players[human_count - 1] in bot_names:
        human_count -= 1
    return human_count


def has_match_result_sentence(transcript_path: Path) -> bool | None:
    """Return whether `transcript_path` has the match result in English, or None if unreadable."""
    try:
        transcript = transcript_path.read_text("utf-8", errors="replace")
    except OSError:
        return None
    # Player input follows a question on its line, and chat ends in a quotation mark.
    return any(
        "? "
        not in transcript[
            transcript.rfind("\n", 0, sentence_match.start()) + 1 : sentence_match.start()
        ]
        for sentence_match in _MATCH_RESULT_PATTERN.finditer(transcript)
    )


def compute_digest(value: object) -> str:
    """Return a hash of the JSON encoding of `value`, in the format of a match id."""
    return sha256(msgspec.json.encode(value)).hexdigest()[: 2 * ID_BYTES]
