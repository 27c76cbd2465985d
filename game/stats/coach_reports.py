"""The coach's report on each saved match. Reports are slow to compute, so they are cached."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import filterfalse, islice
from pathlib import Path
from zlib import crc32

from msgspec import Struct

from game import bots, coach
from game.coach.calibration import is_scored
from game.coach.scoring import MatchReport, evaluate_match
from game.language.catalogue import Refusal
from game.rules.table import Header, Table
from game.stats.match_index import MatchIndex
from game.stats.record_cache import RecordCache
from game.storage.data_directory import DataDirectory
from game.storage.reading import read_header, read_record

RECENT_MATCH_COUNT = 50  # Older matches are poor evidence of a player's current skill.


class ScoredMatch(Struct, frozen=True):
    record_name: str
    header: Header
    report: MatchReport


def score_recent_matches(
    index: MatchIndex, max_count: int = RECENT_MATCH_COUNT
) -> Generator[ScoredMatch]:
    """Yield up to `max_count` scored matches, newest first. Each is scored lazily.

    Unfinished matches are included, and practice is not.
    """
    report_cache = open_report_cache(index.data_directory)

    def generate_matches() -> Iterator[ScoredMatch]:
        for record_name in filterfalse(index.is_match_revealed, index.distinct_names):
            with suppress(Refusal):
                header = read_header(index.data_directory.matches_directory / record_name)
                if is_scored(Table(header)):
                    yield ScoredMatch(
                        record_name,
                        header,
                        report_cache.get(record_name, index.file_versions[record_name]),
                    )

    try:
        yield from islice(generate_matches(), max_count)
    finally:
        report_cache.save()


def read_reports(
    index: MatchIndex, report_cache: RecordCache[MatchReport], record_names: Iterable[str]
) -> Generator[MatchReport | None]:
    """Yield the report on each of `record_names`, or None if it is unreadable.

    `report_cache` is saved even if the generator is closed early.
    """
    try:
        for record_name in record_names:
            report = None
            with suppress(Refusal):
                report = report_cache.get(record_name, index.file_versions[record_name])
            yield report
    finally:
        report_cache.save()


def open_report_cache(data_directory: DataDirectory) -> RecordCache[MatchReport]:
    return RecordCache(
        data_directory, "scores", MatchReport, _read_report, compute_coach_checksum()
    )


def _read_report(path: Path) -> MatchReport:
    table = read_record(path).table
    return evaluate_match(table, table.header.seat)


@cache
def compute_coach_checksum() -> int:
    """Return a checksum of the package version and of the coach's weights, scale and source.

    The frozen Windows build has no source files, so there the version identifies them.
    """
    from importlib.metadata import version  # Imported lazily, to keep the game list fast.

    checksum = crc32(version("love-letter-console").encode())
    for directory in (*coach.__path__, *bots.__path__):
        for file_path in sorted(Path(directory).rglob("*.*")):
            if file_path.suffix in (".py", ".bin", ".json"):
                checksum = crc32(file_path.read_bytes(), checksum)
    return checksum
