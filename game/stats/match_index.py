"""An index of the saved records, sorted by start time and grouped by match."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import cached_property

from msgspec.structs import replace

from game.language.catalogue import Refusal
from game.rules.table import Table
from game.rules.types import SeatIndex
from game.stats.identity import Identity, read_identity
from game.stats.record_cache import RecordCache
from game.storage import saved_matches
from game.storage.data_directory import DataDirectory
from game.storage.legacy_records import derive_start_timestamp
from game.storage.marks import DailyAttempt, Marks, MarkStore
from game.storage.reading import read_record


class MatchIndex:
    """A snapshot of the `matches` directory. Records are identified by file name."""

    def __init__(
        self,
        data_directory: DataDirectory,
        run_steps: Callable[[Generator[None], int], object] = lambda steps, count: list(steps),
    ) -> None:
        """`run_steps` consumes the given count of steps, one a record, and may report progress."""
        self.data_directory = data_directory
        self.file_versions = saved_matches.list_file_versions(data_directory)
        self._identities: dict[str, Identity] = {}  # An unreadable record has none.
        self._start_timestamps: dict[str, float] = {}
        run_steps(self._read_identities(), len(self.file_versions))
        start_timestamps = self._start_timestamps
        self.record_names = sorted(
            start_timestamps,
            key=lambda record_name: (start_timestamps[record_name], record_name),
            reverse=True,
        )

    def _read_identities(self) -> Generator[None]:
        cache = open_identity_cache(self.data_directory)
        for record_name, version in self.file_versions.items():
            try:
                self._identities[record_name] = cache.get(record_name, version)
                header_timestamp = self._identities[record_name].start_timestamp
            except Refusal:
                header_timestamp = None
            self._start_timestamps[record_name] = header_timestamp or derive_start_timestamp(
                record_name, modified_timestamp=version[1] / 1e9
            )
            yield
        cache.save()

    def get_start_time(self, record_name: str) -> datetime:
        """Return the start time of the record `record_name`, in the current local time zone."""
        return datetime.fromtimestamp(self._start_timestamps[record_name])

    @cached_property
    def distinct_names(self) -> list[str]:
        """One record name per match, newest first. Of copies, it is the one with most progress."""
        most_advanced_names = map(self._find_most_advanced_copy, self._names_by_match.values())
        # A derived id can depend on the file's name, so a renamed copy is identified by content.
        names_by_digest = {
            self._identities[record_name].content_digest: record_name
            for record_name in reversed([*most_advanced_names])
        }
        distinct_record_names = set(names_by_digest.values())
        return [
            record_name
            for record_name in self.record_names
            if record_name in distinct_record_names or record_name not in self._identities
        ]

    @cached_property
    def daily_names(self) -> dict[date, list[str]]:
        """One record name per daily match by date, newest first, as in `distinct_names`."""
        dates_by_name = {
            record_name: identity.daily_date
            for record_name, identity in self._identities.items()
            if identity.daily_date
        }
        names = set(map(self._find_most_advanced_copy, self._group_copies(dates_by_name).values()))
        names_by_date: dict[date, list[str]] = {}
        for record_name in filter(names.__contains__, self.record_names):
            names_by_date.setdefault(dates_by_name[record_name], []).append(record_name)
        return names_by_date

    def has_daily_attempt(self, daily_date: date) -> bool:
        """Return whether the match of `daily_date` has been seen. Its record may be deleted."""
        return daily_date in self._marks.first_attempts

    def is_match_revealed(self, record_name: str) -> bool:
        """Return whether hidden cards of `record_name` may have been seen during its match."""
        if not (identity := self._identities.get(record_name)):
            return False
        return self._marks.is_revealed(identity.match_id, identity.daily_date, identity.is_practice)

    def is_practice_only(self, record_name: str) -> bool:
        """Return whether the player may know hidden cards of the unfinished `record_name`."""
        if not (identity := self._identities.get(record_name)) or identity.is_practice:
            return False
        most_advanced_name = self._find_most_advanced_copy(
            self._names_by_match[identity.match_id, identity.seat]
        )
        return (
            self.is_match_revealed(record_name)
            or self._is_daily_outdated(record_name)
            or identity.deal_digest in self._practice_deal_digests
            or (
                most_advanced_name != record_name
                and self._read_progress(record_name) < self._read_progress(most_advanced_name)
            )
        )

    def would_reveal_cards(self, table: Table, event_count: int) -> bool:
        """Return whether practice from `event_count` events of `table` shows cards still in play.

        Practice keeps the deck of the round that it begins in. With a seed or a daily date, it
        has all later ones.
        """
        round_number = table.round_of(event_count - 1)
        if copy_names := self._names_by_match.get((table.header.id, table.header.seat)):
            table = self._read_table(self._find_most_advanced_copy(copy_names)) or table
        board = table.match.board
        is_round_live = board.turn is not None and board.round == round_number
        is_seeded = table.header.seed is not None or table.header.daily is not None
        return not (table.is_practice or board.champions) and (is_round_live or is_seeded)

    @cached_property
    def _names_by_match(self) -> dict[tuple[str, SeatIndex], list[str]]:
        return self._group_copies(self._identities)

    def _group_copies(self, record_names: Iterable[str]) -> dict[tuple[str, SeatIndex], list[str]]:
        names_by_match = defaultdict(list)
        # The shortest name comes first, and so wins a tie, because a copy's name has added words.
        for record_name in sorted(
            record_names, key=lambda record_name: (len(record_name), record_name)
        ):
            identity = self._identities[record_name]
            names_by_match[identity.match_id, identity.seat].append(record_name)
        return names_by_match

    @cached_property
    def _marks(self) -> Marks:
        """The marks. A date that has none takes its earliest record as the first attempt."""
        marks = MarkStore(self.data_directory).load()
        earliest_attempts = {
            daily_date: DailyAttempt(self._identities[record_names[-1]].match_id)
            for daily_date, record_names in self.daily_names.items()
        }
        return replace(marks, first_attempts=earliest_attempts | marks.first_attempts)

    @cached_property
    def _practice_deal_digests(self) -> set[str]:
        return {
            identity.deal_digest
            for identity in self._identities.values()
            if identity.is_practice and identity.deal_digest
        }

    def _is_daily_outdated(self, record_name: str) -> bool:
        """Return whether another record, or a deleted copy, may show more of its daily decks."""
        if not (daily_date := self._identities[record_name].daily_date):
            return False
        attempt, table = self._marks.first_attempts.get(daily_date), self._read_table(record_name)
        return len(self.daily_names[daily_date]) > 1 or bool(
            attempt and table and len(table.moves_of(table.header.seat)) < attempt.move_count
        )

    def _find_most_advanced_copy(self, copy_names: list[str]) -> str:
        """Return the one of `copy_names` with the most progress. Ties go to the earliest."""
        names_by_digest = {
            self._identities[record_name].content_digest: record_name
            for record_name in reversed(copy_names)
        }
        if len(names_by_digest) == 1:  # The common case, which needs no replay.
            return copy_names[0]
        return max(sorted(names_by_digest.values(), key=copy_names.index), key=self._read_progress)

    def _read_progress(self, record_name: str) -> tuple[bool, int]:
        """Return whether the match in `record_name` is finished, and its event count."""
        table = self._read_table(record_name)
        return (bool(table.match.board.champions), len(table.news)) if table else (False, -1)

    def _read_table(self, record_name: str) -> Table | None:
        with suppress(Refusal):
            return read_record(self.data_directory.matches_directory / record_name).table
        return None


def open_identity_cache(data_directory: DataDirectory) -> RecordCache[Identity]:
    return RecordCache(data_directory, "identities", Identity, read_identity)
