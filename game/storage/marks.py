"""The hints and revealed cards of unfinished matches, and the first attempt at each daily match.

They are stored outside the records, so that they apply to every copy and every process.
"""

from datetime import date
from functools import partial

from msgspec import Struct, field

from game.rules.table import Header, Table
from game.rules.types import EventIndex
from game.storage.data_directory import DataDirectory
from game.storage.store import Document, JsonStore
from game.validation import convert_struct

MAX_HINTED_MATCHES = 1000  # A mark is needed only until its move is in the record.


class DailyAttempt(Struct, frozen=True):
    """The first attempt at a daily match, at the furthest point that any copy of it reached."""

    match_id: str = field(name="id")
    move_count: int = field(default=0, name="moves")  # Of the player's own moves.
    is_finished: bool = field(default=False, name="finished")


class Marks(Struct, frozen=True):
    """The content of `marks.json`."""

    # By match id, the event index of the latest move that had advice.
    hinted_indices: dict[str, EventIndex] = field(default_factory=dict, name="hinted")
    # The matches whose hidden cards may have been seen.
    revealed_match_ids: frozenset[str] = field(default=frozenset(), name="revealed")
    first_attempts: dict[date, DailyAttempt] = field(default_factory=dict, name="daily")

    def is_revealed(self, match_id: str, daily_date: date | None, is_practice: bool) -> bool:
        """Return whether a match's hidden cards may have been seen, which voids its result.

        That includes a daily match that claims to count, and is not the first attempt.
        """
        attempt = self.first_attempts.get(daily_date) if daily_date and not is_practice else None
        return match_id in self.revealed_match_ids or bool(attempt and attempt.match_id != match_id)


class MarkStore(JsonStore[Marks]):
    """The store of `Marks` in the data directory."""

    def __init__(self, data_directory: DataDirectory) -> None:
        super().__init__(
            data_directory,
            data_directory.path / "marks.json",
            partial(convert_struct, struct_type=Marks),
        )

    def record_advice(self, table: Table, event_index: EventIndex) -> None:
        """Mark event `event_index` of `table` as hinted, unless it is past or is practice."""
        match_id = table.header.id

        def add_hint(marks: Marks) -> Document:
            hinted_indices = dict(marks.hinted_indices)
            # Advice at an outdated copy's turn must not displace that at the live turn.
            hinted_indices[match_id] = max(event_index, hinted_indices.pop(match_id, 0))
            return {"hinted": dict(list(hinted_indices.items())[-MAX_HINTED_MATCHES:])}

        is_next_move = event_index == len(table.news) and not table.is_practice
        if is_next_move and self.load().hinted_indices.get(match_id, -1) < event_index:
            self.update(add_hint)

    def is_revealed(self, header: Header) -> bool:
        return self.load().is_revealed(header.id, header.daily, header.practice)

    def mark_match_revealed(self, match_id: str) -> None:
        self.update(lambda marks: {"revealed": sorted(marks.revealed_match_ids | {match_id})})

    def claim_first_attempt(self, daily_date: date, match_id: str) -> bool:
        """Make `match_id` the first attempt at `daily_date`. Return False if it has another."""
        attempt = DailyAttempt(match_id)
        self.update(lambda marks: {"daily": {daily_date: attempt} | marks.first_attempts})
        return self.load().first_attempts[daily_date].match_id == match_id

    def record_daily_progress(self, table: Table) -> None:
        """Record that the player has seen `table`, if it is a daily match.

        It becomes the first attempt at its date if there is none. If another is unfinished, that
        one is marked as revealed, because the two have the same decks.
        """
        if not (daily_date := table.header.daily):
            return
        match_id, move_count = table.header.id, len(table.moves_of(table.header.seat))

        def advance_attempt(marks: Marks) -> Document:
            attempt = marks.first_attempts.get(daily_date, DailyAttempt(match_id))
            if attempt.is_finished or attempt.match_id in marks.revealed_match_ids:
                return {}
            if attempt.match_id != match_id:
                return {"revealed": sorted(marks.revealed_match_ids | {attempt.match_id})}
            is_finished = bool(table.match.board.champions)
            attempt = DailyAttempt(match_id, max(move_count, attempt.move_count), is_finished)
            return {"daily": marks.first_attempts | {daily_date: attempt}}

        if advance_attempt(self.load()):
            self.update(advance_attempt)
