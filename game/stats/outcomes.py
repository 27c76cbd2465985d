"""The outcome of each saved match. Replaying thousands takes seconds, so outcomes are cached."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from datetime import date, datetime

from msgspec import Struct, field
from msgspec.structs import replace

from game.coach.calibration import is_calibrated
from game.language.catalogue import Refusal
from game.rules.editions import EDITIONS
from game.rules.events import RoundEnded
from game.rules.table import Header, Table
from game.rules.types import SeatIndex
from game.stats.match_index import MatchIndex
from game.stats.record_cache import RecordCache
from game.storage import saved_matches
from game.storage.data_directory import DataDirectory
from game.storage.legacy_records import derive_human_count
from game.storage.reading import read_header, read_record


class Outcome(Struct, frozen=True):
    """The summary of one record that searches and progress reports use."""

    player_names: tuple[str, ...] = field(name="names")
    seat: SeatIndex  # The seat of the record's owner.
    other_human_seats: tuple[SeatIndex, ...] = field(name="friends")
    winning_seats: tuple[SeatIndex, ...] = field(name="champions")
    opponent_category: str = field(name="opponents")  # A bot level, "online" or "unknown".
    edition: str
    is_practice: bool = field(name="practice")
    round_count: int = field(name="rounds")  # Completed rounds only.
    won_round_count: int = field(name="rounds_won")
    daily_date: date | None = field(name="daily")
    daily_start_time: datetime | None = field(name="daily_started")  # Has the UTC offset.

    @classmethod
    def from_table(cls, table: Table) -> "Outcome":
        header, board = table.header, table.match.board
        events = (news.event for news in table.news)
        return cls(
            header.players,
            header.seat,
            find_other_human_seats(header),
            board.champions,
            header.opponents,
            header.edition,
            table.is_practice,
            board.finished_round_count,
            sum(header.seat in event.winners for event in events if isinstance(event, RoundEnded)),
            header.daily,
            header.started if header.daily else None,
        )

    @property
    def is_finished(self) -> bool:
        return bool(self.winning_seats)

    @property
    def is_scored(self) -> bool:
        return is_calibrated(EDITIONS[self.edition]) and not self.is_practice

    @property
    def is_won(self) -> bool:
        return self.seat in self.winning_seats


def find_other_human_seats(header: Header) -> tuple[SeatIndex, ...]:
    """Return the seats of the human players in `header`, other than `header.seat`."""
    human_count = header.people or derive_human_count(header)
    return tuple(seat for seat in range(human_count) if header.online and seat != header.seat)


def read_outcomes(
    match_index: MatchIndex, record_names: Iterable[str]
) -> Generator[Outcome | None]:
    """Yield the outcome of each of `record_names`, or None if it is unreadable.

    The cache is saved even if the generator is closed early.
    """
    cache = open_outcome_cache(match_index.data_directory)
    try:
        for record_name in record_names:
            try:
                outcome = cache.get(record_name, match_index.file_versions[record_name])
            except Refusal:
                yield None
            else:
                yield (
                    replace(outcome, is_practice=True)
                    if match_index.is_match_revealed(record_name)
                    else outcome
                )
    finally:
        cache.save()


def collect_opponent_names(data_directory: DataDirectory) -> set[str]:
    """Return every opponent name in `data_directory`, bots included, without any replay."""
    cache, opponent_names = open_outcome_cache(data_directory), set[str]()
    for record_name, version in saved_matches.list_file_versions(data_directory).items():
        with suppress(Refusal):
            if outcome := cache.get_cached_value(record_name, version):
                players, seat = outcome.player_names, outcome.seat
            else:
                header = read_header(data_directory.matches_directory / record_name)
                players, seat = header.players, header.seat
            opponent_names.update(players[:seat], players[seat + 1 :])
    return opponent_names


def prune_outcome_cache(data_directory: DataDirectory) -> None:
    """Remove deleted records' entries from the cache in `data_directory`. They contain names."""
    open_outcome_cache(data_directory).save()


def open_outcome_cache(data_directory: DataDirectory) -> RecordCache[Outcome]:
    return RecordCache(
        data_directory, "results", Outcome, lambda path: Outcome.from_table(read_record(path).table)
    )
