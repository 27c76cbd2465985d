"""A server's SQLite database, which is read and written on one dedicated thread."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.language.catalogue import Refusal, format_message
from game.language.errors import describe_error
from game.online.server.analysis.scores import RoundEvaluations
from game.online.server.database.migrations import open_database
from game.rules.types import RoundNumber
from game.stats.coach_reports import compute_coach_checksum
from game.storage import permissions

T = TypeVar("T")
Statement = tuple[str, Sequence[Any]]
ChecksummedEvaluations = tuple[
    int, RoundEvaluations
]  # With the checksum of the coach that made them.

# It inserts nothing unless the match is stored, as its table may have been deleted meanwhile.
INSERT_EVALUATIONS = """
INSERT OR REPLACE INTO judgements
SELECT code, match, ?, ? FROM records WHERE code = ? AND match = ? LIMIT 1
"""
UPSERT_TABLE = """
INSERT INTO tables VALUES (?, ?, ?)
ON CONFLICT (code) DO UPDATE SET state = excluded.state, touched = excluded.touched
"""

logger = logging.getLogger(__name__)


class StoredTable(Struct, frozen=True):
    """One table's rows in the database."""

    roster_json: str  # The roster, as JSON.
    records: dict[int, str]  # By match number.
    evaluations: dict[int, dict[RoundNumber, RoundEvaluations]]  # By match number and round.


class TableDatabase:
    """A store of rosters, records and evaluations. Once open, it logs each `sqlite3.Error`."""

    def __init__(self, path: Path, executor: Executor | None = None) -> None:
        """Open or create the database at `path`. Raise `Refusal` if that fails."""
        try:
            permissions.create_private_directory(path.parent)
            if not path.is_dir():
                # SQLite gives its other files the same permissions.
                permissions.create_private_file(path)
            self._connection = open_database(path)
            self.codes = {code for (code,) in self._connection.execute("SELECT code FROM tables")}
        except (OSError, sqlite3.Error) as error:
            raise Refusal(
                "bad-file", file=str(path), cause=_describe_open_error(path, error)
            ) from None
        self._path, self._executor = path, executor or ThreadPoolExecutor(1)
        self._coach_checksum = compute_coach_checksum()
        self._pending_writes: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._deferred_statements: list[Statement] = []
        self._writer_task: asyncio.Task[None] | None = None

    async def save_table(
        self, code: str, roster_json: str | None, match_number: int, record_text: str
    ) -> None:
        """Append `record_text` to a match's record, and store `roster_json` unless it is None.

        Storing `roster_json` also deletes all but the latest two matches.
        """
        statements: list[Statement] = []
        if roster_json:
            statements.append((UPSERT_TABLE, (code, roster_json, time.time())))
            statements += [
                (f"DELETE FROM {sql_table} WHERE code = ? AND match < ?", (code, match_number - 1))
                for sql_table in ("records", "judgements")
            ]
        if record_text:
            statements.append(
                ("INSERT INTO records VALUES (?, ?, ?)", (code, match_number, record_text))
            )
        await self._write_statements(statements)

    def queue_evaluations(
        self, code: str, match_number: int, round: RoundNumber, evaluations: RoundEvaluations
    ) -> None:
        """Store `evaluations` with the next write. If a crash loses them, they are recomputed."""
        evaluations_json = msgspec.json.encode((self._coach_checksum, evaluations)).decode()
        self._deferred_statements.append(
            (INSERT_EVALUATIONS, (round, evaluations_json, code, match_number))
        )

    async def delete_tables(self, codes: Sequence[str]) -> None:
        self.codes.difference_update(codes)
        await self._write_statements(
            [("DELETE FROM tables WHERE code = ?", (code,)) for code in codes]
        )

    async def load_table(self, code: str) -> StoredTable:
        return await self._run_on_thread("read", self._read_table, code)

    async def list_idle_codes(self, idle_seconds: float) -> list[str]:
        """Return the codes of the tables whose roster has not been stored for `idle_seconds`."""
        query = "SELECT code FROM tables WHERE touched < ?"
        rows = await self._run_on_thread(
            "read", self._select_rows, query, time.time() - idle_seconds
        )
        return [code for (code,) in rows]

    def close(self) -> None:
        self._executor.shutdown()
        self._connection.close()

    async def _run_on_thread(self, action: str, function: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.wrap_future(self._executor.submit(function, *arguments))
        except sqlite3.Error as error:
            logger.error("Could not %s the database %s: %s", action, self._path, error)
            raise

    def _read_table(self, code: str) -> StoredTable:
        ((roster_json,),) = self._select_rows("SELECT state FROM tables WHERE code = ?", code)
        stored_table = StoredTable(roster_json, {}, {})
        query = "SELECT match, lines FROM records WHERE code = ? ORDER BY rowid"
        for match_number, record_text in self._select_rows(query, code):
            stored_table.records[match_number] = (
                stored_table.records.get(match_number, "") + record_text
            )
        query = "SELECT match, round, by_seat FROM judgements WHERE code = ?"
        for match_number, round, evaluations_json in self._select_rows(query, code):
            # A round is re-evaluated if its row is corrupt, or was written by another coach.
            with suppress(msgspec.DecodeError):
                checksum, evaluations = msgspec.json.decode(
                    evaluations_json, type=ChecksummedEvaluations
                )
                if checksum == self._coach_checksum:
                    stored_table.evaluations.setdefault(match_number, {})[round] = evaluations
        return stored_table

    def _select_rows(self, query: str, parameter: object) -> list[Any]:
        return self._connection.execute(query, (parameter,)).fetchall()

    async def _write_statements(self, statements: list[Statement]) -> None:
        """Return once `statements` are committed."""
        future = asyncio.get_running_loop().create_future()
        self._pending_writes.append(([*statements, *self._deferred_statements], future))
        self._deferred_statements.clear()
        if not self._writer_task or self._writer_task.done():
            self._writer_task = asyncio.create_task(self._flush_pending_writes())
        await future

    async def _flush_pending_writes(self) -> None:
        """Commit the pending writes in batches, so that each batch costs one disk sync."""
        while self._pending_writes:
            batch, self._pending_writes = self._pending_writes, []
            statements = [
                statement for queued_statements, _ in batch for statement in queued_statements
            ]
            try:
                await self._run_on_thread("write to", self._commit_statements, statements)
            except Exception as error:
                for _, future in batch:
                    if not future.cancelled():
                        future.set_exception(error)
            else:
                for _, future in batch:
                    if not future.cancelled():
                        future.set_result(None)

    def _commit_statements(self, statements: list[Statement]) -> None:
        with self._connection:
            for statement in statements:
                self._connection.execute(*statement)


def _describe_open_error(path: Path, error: OSError | sqlite3.Error) -> str:
    if isinstance(error, OSError):
        return describe_error(error)
    if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
        return format_message("fault-database-busy")
    return format_message("fault-folder") if path.is_dir() else str(error)
