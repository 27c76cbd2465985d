"""A record's match id and start time, which do not depend on its file name.

A new record states both in its header. For any other, `legacy_records` derives them.
"""

from datetime import date, datetime
from pathlib import Path
from secrets import token_hex
from typing import TypedDict

from msgspec import Struct
from msgspec.structs import replace

from game.rules.record import ID_BYTES
from game.rules.table import Table
from game.rules.types import SeatIndex
from game.storage import data_directory
from game.storage.data_directory import DataDirectory
from game.storage.legacy_records import compute_digest, derive_deal_digest, derive_match_id
from game.storage.marks import MarkStore
from game.storage.reading import read_header_and_deck


class IdentityFields(TypedDict):
    """The fields of a Header that identify its match."""

    id: str
    started: datetime


class Identity(Struct, frozen=True, array_like=True):
    """The values by which records are sorted, and are recognized as copies of one match."""

    match_id: str
    seat: SeatIndex  # Each local player of one online match has a separate record.
    start_timestamp: float | None  # None if the header has no start time.
    is_practice: bool
    deal_digest: str  # The hash of the players and first deck, or empty if the header has an id.
    content_digest: str  # The hash of every line.
    daily_date: date | None


def create_identity() -> IdentityFields:
    """Return a random id and the current time, for the header of a new match."""
    return {"id": token_hex(ID_BYTES), "started": data_directory.get_current_time().astimezone()}


def read_identity(path: Path) -> Identity:
    """Return the identity of the record at `path`, without replaying it. Raises a Refusal."""
    header, deck, lines = read_header_and_deck(path)
    return Identity(
        header.id or derive_match_id(header, deck, path.name),
        header.seat,
        header.started.timestamp() if header.started else None,
        header.practice,
        derive_deal_digest(header, deck),
        compute_digest(lines),
        header.daily,
    )


def assign_derived_id(table: Table, path: Path) -> None:
    """Give `table`, which was read from `path`, an id in memory if its header has none."""
    if not table.header.id:
        deck = table.rounds[0].deck if table.rounds else ()
        table.header = replace(table.header, id=derive_match_id(table.header, deck, path.name))


def apply_revealed_mark(directory: DataDirectory, table: Table, path: Path) -> None:
    """Call `assign_derived_id`, and make a finished, revealed `table` practice in memory."""
    assign_derived_id(table, path)
    is_finished = table.match.board.champions
    if is_finished and MarkStore(directory).is_revealed(table.header):
        table.header = replace(table.header, practice=True)
