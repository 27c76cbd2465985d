"""The rows of the list of saved games. Each begins with what distinguishes it from the others."""

from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import suppress
from datetime import date, datetime
from statistics import mode

from msgspec import Struct

from game.coach.calibration import is_scored
from game.coach.scoring import MatchReport, Scorecard
from game.conversation.replies import Dialog
from game.conversation.review.background_task import run_with_progress
from game.conversation.services import LocalServices
from game.language.catalogue import (
    Refusal,
    cache_per_language,
    format_list,
    format_message,
    format_optional_message,
)
from game.narration.summaries import describe_match_score, format_date, format_start_time
from game.rules.table import Header, Table
from game.rules.view import View
from game.stats.match_index import MatchIndex
from game.stats.outcomes import find_other_human_seats
from game.stats.record_cache import RecordCache
from game.storage.reading import read_header

USUAL_SETUP_SAMPLE_SIZE = 25


class GameRow(Struct):
    record_name: str
    table: Table
    start_time: datetime
    report: MatchReport | None = None  # None until `load_reports` has scored the match.


class _Trait(Struct, frozen=True):
    """A sentence about a match's setup, which other rows may share."""

    text: str
    kind: str = ""  # If set, the sentence is omitted when it is the player's usual one of its kind.


def read_recent_headers(match_index: MatchIndex) -> list[Header]:
    """Return the readable headers of the newest `USUAL_SETUP_SAMPLE_SIZE` records."""
    headers = []
    for record_name in match_index.record_names[:USUAL_SETUP_SAMPLE_SIZE]:
        with suppress(Refusal):
            headers.append(read_header(match_index.data_directory.matches_directory / record_name))
    return headers


def load_reports(
    services: LocalServices,
    report_cache: RecordCache[MatchReport],
    match_index: MatchIndex,
    rows: Sequence[GameRow],
) -> Dialog[None]:
    """Set the `report` of each of `rows` that is finished and scored, until the player cancels."""
    uncached_rows = []
    for row in rows:
        if row.table.match.board.champions and is_scored(row.table):
            version = match_index.file_versions[row.record_name]
            row.report = report_cache.get_cached_value(row.record_name, version)
            uncached_rows += [] if row.report else [row]
    if round_count := sum(len(row.table.rounds) for row in uncached_rows):
        steps = _score_rounds(report_cache, match_index, uncached_rows)
        yield from run_with_progress(services, steps, round_count, "scoring-rounds")


def describe_row(
    row: GameRow, page_rows: Sequence[GameRow], recent_headers: Sequence[Header], now: datetime
) -> str:
    """Describe `row`, beginning with the sentences that at most half of `page_rows` share.

    The commonest level, table size and edition in `recent_headers` are omitted.
    """
    usual_traits = _find_usual_traits(tuple(recent_headers))

    def list_traits(row: GameRow) -> list[str]:
        traits = _list_traits(row.table.header, row.start_time.date())
        return [trait.text for trait in traits if trait not in usual_traits]

    sentence_counts = Counter(
        sentence
        for page_row in page_rows
        for sentence in (*list_traits(page_row), *_list_facts(page_row, now))
    )
    max_rare_count, traits = len(page_rows) // 2, list_traits(row)
    sentences = [
        *(trait for trait in traits if sentence_counts[trait] <= max_rare_count),
        *sorted(_list_facts(row, now), key=lambda fact: sentence_counts[fact] > max_rare_count),
        *(trait for trait in traits if sentence_counts[trait] > max_rare_count),
    ]
    return " ".join(filter(None, sentences))


@cache_per_language
def _find_usual_traits(headers: tuple[Header, ...]) -> list[_Trait]:
    """Return the commonest trait of each kind in `headers`. Ties go to the earliest header."""
    traits = [trait for header in headers for trait in _list_traits(header, header.daily)]
    return [
        mode(trait for trait in traits if trait.kind == kind)
        for kind in {trait.kind for trait in traits if trait.kind}
    ]


def _list_facts(row: GameRow, now: datetime) -> list[str]:
    """Return the sentences with the result, any score and the start time of `row`."""
    header, score = row.table.header, row.report.score if row.report else None
    return [
        describe_match_score(header.players, View(header.seat, row.table.match.board)),
        *([] if score is None else [format_message("row-score", score=score)]),
        format_message("row-when", when=format_start_time(row.start_time, now)),
    ]


def _score_rounds(
    report_cache: RecordCache[MatchReport], match_index: MatchIndex, rows: Sequence[GameRow]
) -> Generator[None]:
    try:
        for row in rows:
            scorecard = Scorecard(row.table, row.table.header.seat)
            yield from scorecard.iterate_evaluation(range(1, len(row.table.rounds) + 1))
            version = match_index.file_versions[row.record_name]
            row.report = report_cache.add_value(row.record_name, version, scorecard.build_report())
    finally:
        report_cache.save()


def _list_traits(header: Header, start_date: date | None) -> list[_Trait]:
    traits = [_Trait(format_message("row-practice"))] if header.practice else []
    if header.daily:  # Every daily match has the same setup.
        is_late, date_text = header.daily != start_date, format_date(header.daily)
        return [*traits, _Trait(format_message("row-daily", late=is_late, date=date_text))]
    is_imported, friend_seats = header.opponents == "unknown", find_other_human_seats(header)
    if names := [
        name
        for seat, name in enumerate(header.players)
        if seat in friend_seats or (is_imported and seat != header.seat)
    ]:
        traits.append(_Trait(format_message("row-with", names=format_list(names))))
    else:
        traits += [
            _Trait(format_message("row-level", level=header.level or "standard"), "level"),
            _Trait(format_message("row-players", count=len(header.players)), "size"),
        ]
    return [*traits, _Trait(format_optional_message(f"row-in-{header.edition}"), "edition")]
