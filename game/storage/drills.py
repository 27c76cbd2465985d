"""The drills that a player has answered, and the spaced repetition schedule of the missed ones."""

import time
from functools import partial
from pathlib import Path
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct, field, to_builtins
from msgspec.structs import replace

from game.rules.record import build_entries
from game.rules.table import Table, encode
from game.rules.types import EventIndex
from game.storage.data_directory import DataDirectory
from game.storage.reading import read_record
from game.storage.store import Document, JsonStore
from game.validation import convert_struct

MAX_SEEN_DRILLS, MAX_MISSED_DRILLS = 2000, 50
# Each interval is (drill count, hours), and elapses when either does. A missed drill is cleared
# once it has been answered correctly after each interval in turn.
REPETITION_INTERVALS = ((10, 12), (30, 60))

FILE_NAME = "drills.json"

Drill = str  # The record of one round up to a turn, so it is independent of its source record.


def build_drill(table: Table, index: EventIndex) -> Drill:
    """Return the drill for the turn whose move is, or will be, event `index` of `table`."""
    round_start = next(
        round_start for round_start in reversed(table.rounds) if round_start.index < index
    )
    header = replace(table.header, seed=None, online=False, practice=True, id="", started=None)
    entries = build_entries(table.news[round_start.index : index], round_start.deck, table.edition)
    return encode([header, *entries])


class DrillAnswer(Struct, frozen=True):
    """The latest answer to a missed drill."""

    answer_count: int = field(
        name="count"
    )  # The total number of answered drills, this one included.
    timestamp: int
    streak: Annotated[int, Meta(ge=0)]  # Correct answers since the miss.


class DrillFile(Struct, frozen=True):
    """The content of `drills.json`."""

    answer_count: int = field(default=0, name="count")  # The total number of answered drills.
    seen_checksums: tuple[int, ...] = field(default=(), name="met")  # The latest drills only.
    missed_drills: tuple[Drill, ...] = field(
        default=(), name="missed"
    )  # Least recently answered first.
    answers: dict[str, DrillAnswer] = {}  # By checksum. A missed drill that has none is due.

    def is_drill_due(self, drill: Drill, timestamp: int) -> bool:
        """Return whether the interval of the missed `drill` has passed at `timestamp`."""
        if not (answer := self.answers.get(str(_compute_checksum(drill)))):
            return True
        drill_count, interval_hours = REPETITION_INTERVALS[
            min(answer.streak, len(REPETITION_INTERVALS) - 1)
        ]
        return (
            self.answer_count - answer.answer_count >= drill_count
            or timestamp - answer.timestamp >= interval_hours * 3600
        )

    def add_answer(self, drill: Drill, is_missed: bool, timestamp: int) -> Document:
        """Return the keys that change when `drill` is answered at `timestamp`."""
        checksum, answer_count = _compute_checksum(drill), self.answer_count + 1
        missed_drills, answers = list(self.missed_drills), dict(self.answers)
        # A correct answer before the drill is due, as from another process, is not counted.
        if is_missed or (drill in missed_drills and self.is_drill_due(drill, timestamp)):
            previous_answer = answers.get(str(checksum))
            streak = 0 if is_missed else 1 + (previous_answer.streak if previous_answer else 0)
            missed_drills = [
                missed_drill for missed_drill in missed_drills if missed_drill != drill
            ]
            if streak < len(REPETITION_INTERVALS):
                missed_drills = [*missed_drills, drill][-MAX_MISSED_DRILLS:]
                answers[str(checksum)] = DrillAnswer(answer_count, timestamp, streak)
        missed_keys = {str(_compute_checksum(missed_drill)) for missed_drill in missed_drills}
        return {
            "count": answer_count,
            "met": (*self.seen_checksums, checksum)[-MAX_SEEN_DRILLS:],
            "missed": missed_drills,
            "answers": {key: answer for key, answer in answers.items() if key in missed_keys},
        }


class DrillHistory:
    """The player's drill history, in memory."""

    def __init__(self, drill_file: DrillFile) -> None:
        self.drill_file = drill_file

    @property
    def answer_count(self) -> int:
        return self.drill_file.answer_count

    @property
    def missed_drills(self) -> tuple[Drill, ...]:
        return self.drill_file.missed_drills

    def get_due_drills(self) -> list[Drill]:
        """Return the missed drills whose interval has elapsed, least recently answered first."""
        timestamp = int(time.time())
        return [
            drill for drill in self.missed_drills if self.drill_file.is_drill_due(drill, timestamp)
        ]

    def has_seen_drill(self, drill: Drill) -> bool:
        return _compute_checksum(drill) in self.drill_file.seen_checksums

    def load_table(self, drill: Drill) -> Table:
        """Replay `drill` into a table. Raises a Refusal if it is corrupt."""
        return read_record(Path(FILE_NAME), drill.encode()).table

    def record_answer(self, drill: Drill, is_missed: bool) -> None:
        changes = self.drill_file.add_answer(drill, is_missed, int(time.time()))
        self.drill_file = convert_struct(to_builtins(changes), DrillFile)


class DrillStore(DrillHistory):
    """The drill history in `data_directory`, which is saved after each answer."""

    def __init__(self, data_directory: DataDirectory) -> None:
        parse_document = partial(convert_struct, struct_type=DrillFile)
        self._store = JsonStore(data_directory, data_directory.path / FILE_NAME, parse_document)
        super().__init__(self._store.load())

    def record_answer(self, drill: Drill, is_missed: bool) -> None:
        timestamp = int(time.time())
        self._store.update(lambda drill_file: drill_file.add_answer(drill, is_missed, timestamp))
        self.drill_file = self._store.load()


def _compute_checksum(drill: Drill) -> int:
    return crc32(drill.encode())
