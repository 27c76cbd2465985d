"""Opening the database and its stored rosters, as written by this or any earlier release.

A field that was added to `Roster`, `Member` or `Notice` needs no code here, as it has a default.
"""

import sqlite3
from pathlib import Path

import msgspec

from game.language.catalogue import Refusal, format_message
from game.online.server.roster import Roster
from game.rules.table import Table

FORMAT_VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE tables (code TEXT PRIMARY KEY, state TEXT NOT NULL, touched REAL NOT NULL);
CREATE TABLE records (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    match INTEGER NOT NULL,
    lines TEXT NOT NULL
);
CREATE INDEX records_by_table ON records (code, match);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
# This is a cache that an older release can ignore, so it does not change the format version.
EVALUATIONS_SCHEMA = """
CREATE TABLE IF NOT EXISTS judgements (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    match INTEGER NOT NULL,
    round INTEGER NOT NULL,
    by_seat TEXT NOT NULL,
    PRIMARY KEY (code, match, round)
)
"""


def open_database(path: Path) -> sqlite3.Connection:
    """Return an exclusive connection with the current schema. Raise `Refusal` for a newer one."""
    connection = sqlite3.connect(path, timeout=1, check_same_thread=False)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    ((format_version,),) = connection.execute("PRAGMA user_version")
    if format_version > FORMAT_VERSION:
        connection.close()
        raise Refusal(
            "bad-file",
            file=str(path),
            cause=format_message("fault-newer", format=str(format_version)),
        )
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    )
    if not format_version:
        connection.executescript(SCHEMA)
    connection.execute(EVALUATIONS_SCHEMA)
    return connection


def decode_roster(roster_json: str, tables: dict[int, Table]) -> Roster:
    """Return the roster in `roster_json`. Raise `ValueError` if its seats mismatch `tables`."""
    roster = msgspec.json.decode(roster_json, type=Roster)
    for match_number, table in tables.items():
        seats, player_count = roster.seats.get(match_number, []), len(table.header.players)
        if len(seats) < player_count or any(seats[player_count:]):
            raise ValueError(
                f"match {match_number} has {player_count} players, but the seats {seats}"
            )
        del seats[player_count:]  # An earlier release could store an extra bot seat.
    return roster
