"""One online table. Each change is stored before it is published to the members."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path

import msgspec
from msgspec import Struct

from game.bots.dealer import Dealer
from game.language.catalogue import Refusal
from game.online.protocol import DailyRequest
from game.online.server.analysis.scores import MatchScores, RoundEvaluations
from game.online.server.analysis.worker import Workers
from game.online.server.database import StoredTable, TableDatabase
from game.online.server.database.migrations import decode_roster
from game.online.server.permissions import Permissions
from game.online.server.roster import (
    CREATOR_ID,
    LOCKED_DETAIL,
    Member,
    MemberId,
    Notice,
    NoticeKind,
    Roster,
)
from game.parsing.player_names import generate_bot_names
from game.rules.daily import TOKENS_TO_WIN
from game.rules.editions import EDITIONS, Edition
from game.rules.record import HintEntry, RecordEntry, StandInEntry, build_entries
from game.rules.table import Header, Table, encode
from game.rules.types import EventIndex, RoundNumber, SeatIndex
from game.stats.identity import create_identity
from game.storage.reading import read_record


class OnlineMatch(Struct, eq=False):
    """One of a room's matches, with its members' seats and its publication state."""

    number: int
    table: Table
    seats: list[MemberId | None]  # Each seat's member id, or None for a bot.
    scores: MatchScores
    published_event_count: int = 0  # The number of events that are stored, and so may be sent.
    is_over: bool = False  # Whether it is won, or all its players have left, and that is stored.

    def get_seat(self, member: Member) -> SeatIndex | None:
        return self.seats.index(member.id) if member.id in self.seats else None

    def get_takeover_index(self, member: Member) -> EventIndex:
        """Return the index of the event at which `member` took over a seat, or 0.

        For all earlier events, `member` receives a watcher's view.
        """
        match_number, event_index = member.takeover_position
        return event_index if match_number == self.number else 0

    def encode_record(self, seat: SeatIndex, event_count: int) -> str:
        """Return the record of the first `event_count` events, with `seat` as its owner."""
        table, own_move_indices = self.table, set(self.table.moves_of(seat))
        human_count = sum(member_id is not None for member_id in self.seats)
        header = msgspec.structs.replace(table.header, online=True, seat=seat, people=human_count)
        entries: list[RecordEntry] = [header]
        for round, round_start in enumerate(table.rounds, 1):
            for index in takewhile(lambda index: index < event_count, table.events_of(round)):
                if index in table.hinted and index in own_move_indices:
                    entries.append(HintEntry())
                if index in table.stood_in:
                    entries.append(StandInEntry())
                entries += build_entries([table.news[index]], round_start.deck, table.edition)
        return encode(entries)


class Room:
    """A table's roster and its latest two matches, which change only inside `transaction`.

    `matches`, `active_match` and `published_notice_count` show only what has been stored.
    """

    def __init__(
        self,
        code: str,
        database: TableDatabase,
        workers: Workers,
        roster: Roster,
        create_dealer: Callable[[Table], Dealer] = Dealer,
    ) -> None:
        self.code, self.roster = code, roster
        self._database, self._workers, self._create_dealer = database, workers, create_dealer
        # Each connected member's callback, which is called after every transaction.
        self.connected_members: dict[MemberId, Callable[[], None]] = {}
        self.nudge_times: dict[MemberId, float] = {}  # Monotonic times of the unanswered nudges.
        self.has_failed = False  # Whether a transaction failed, so that the room must be reloaded.
        self.is_stopping = False  # Whether the server is about to close every connection.
        self._lock = asyncio.Lock()
        self._unsaved_lines: list[str] = []  # Encoded lines of the latest match's record.
        self._matches: list[OnlineMatch] = []
        self._is_undo_pending = False
        self._publish_state()

    @classmethod
    async def load(
        cls,
        code: str,
        database: TableDatabase,
        workers: Workers,
        create_dealer: Callable[[Table], Dealer] = Dealer,
    ) -> "Room":
        """Return the stored room with `code`, with its matches replayed."""
        stored_table = await database.load_table(code)
        tables = await workers.run_replay(_replay_records, code, stored_table)
        room = cls(
            code, database, workers, decode_roster(stored_table.roster_json, tables), create_dealer
        )
        room._matches = [
            room._build_match(match_number, table, stored_table.evaluations.get(match_number, {}))
            for match_number, table in sorted(tables.items())
        ]
        room._publish_state()
        return room

    @property
    def edition(self) -> Edition:
        """The edition of the active match, or else of the next."""
        return EDITIONS[self.roster.edition]

    @property
    def permissions(self) -> Permissions:
        match, seated_members = self._uncommitted_active_match, self.roster.seated_members
        players = [
            member
            for member in seated_members
            if (member.id in match.seats if match else not member.is_awaiting_host)
        ]
        return Permissions(self.roster, players or seated_members, self.connected_members)

    @property
    def awaited_member(self) -> Member | None:
        """The player whose turn it is, or the host between matches."""
        if not (match := self.active_match):
            return self.permissions.host
        turn_seat = match.table.match.board.turn
        return None if turn_seat is None else self.roster.get_member(match.seats[turn_seat])

    @property
    def disconnected_players(self) -> list[Member]:
        """The players who are neither connected nor marked away, as after a server restart."""
        return [
            player
            for player in self.roster.seated_members
            if player.id not in self.connected_members and not player.is_away
        ]

    def is_absent(self, member: Member) -> bool:
        return member.has_stand_in or member.id not in self.connected_members

    def get_notices_from(self, start_index: int) -> list[Notice]:
        """Return the retained notices from `start_index`, which counts all notices ever added."""
        discarded_count = self.published_notice_count - len(self._published_notices)
        return self._published_notices[max(0, start_index - discarded_count) :]

    @asynccontextmanager
    async def transaction(self, saves_roster: bool = True) -> AsyncIterator[None]:
        """Lock the room for a change. Then run the bots, store, publish, and schedule scoring.

        There is no rollback, so the body must raise any `Refusal` before it changes anything.
        Unless `saves_roster` is true, the roster is stored only if a notice was added.
        """
        async with self._lock:
            if self.has_failed:
                raise Refusal("server-cannot-save")
            previous_host = self.permissions.host
            try:
                yield
                if self._is_undo_pending:
                    await self._undo_move()
                await self._advance_bots()
                self._reconcile_roles(previous_host)
                has_new_notices = self.roster.total_notice_count > self.published_notice_count
                await self._save_changes(saves_roster or has_new_notices)
            except Refusal:
                raise
            except Exception as error:
                # The state in memory is now ahead of the database, so the room must be reloaded.
                self.has_failed = True
                self.cancel_scoring()
                self._notify_members()
                if isinstance(error, sqlite3.Error):  # The database has logged it.
                    raise Refusal("server-cannot-save") from None
                raise
            self._publish_state()
            self._notify_members()
            self._update_scoring()

    def _update_scoring(self) -> None:
        for match in self._matches:
            if match is self._matches[-1] or match.table.match.board.champions:
                match.scores.schedule_evaluation(
                    self._workers.scoring_worker, on_done=self._notify_members
                )
            else:
                match.scores.cancel()  # It was undone or abandoned, so it will have no score.

    def cancel_scoring(self) -> None:
        for match in self._matches:
            match.scores.cancel()

    def start_match(self, previous_match_number: int, daily: DailyRequest | None = None) -> None:
        """Start the match after `previous_match_number`, if it is new. Requires a transaction."""
        roster, players = self.roster, self.roster.seated_members
        if previous_match_number != self._latest_match_number:
            return
        taken_names = [member.name for member in roster.members]
        bot_names = generate_bot_names(roster.match_size - len(players), taken_names)
        names = [*(player.name for player in players), *bot_names]
        header = Header.of(self.edition, names, roster.tokens_to_win, roster.level)
        header = msgspec.structs.replace(header, **create_identity())
        if daily:  # A streak depends on the player's UTC offset, so the start time is the client's.
            header = header.as_daily(daily.local_time.date(), daily.is_replay)
            header = msgspec.structs.replace(
                header, tokens_to_win=TOKENS_TO_WIN, started=daily.local_time
            )
        table = Table(header)
        seats = [*(player.id for player in players), *(None for _ in bot_names)]
        self._append_match(previous_match_number + 1, table, seats, encode([table.header]))

    def request_undo(self, match: OnlineMatch) -> None:
        """Schedule an undo of the last move of `match`, as a new practice match on commit."""
        self._is_undo_pending = match is self._matches[-1]

    async def _undo_move(self) -> None:
        self._is_undo_pending, original_match = False, self._matches[-1]
        table, record = await self._workers.run_replay(_replay_to_last_move, original_match.table)
        self._append_match(original_match.number + 1, table, original_match.seats, record)
        self._matches[-1].scores.copy_rounds(original_match.scores, len(table.rounds) - 1)

    def _append_match(
        self, match_number: int, table: Table, seats: Sequence[MemberId | None], record: str
    ) -> None:
        # The previous match is retained for any member who has not yet received its end.
        previous_seats = {match.number: match.seats for match in self._matches[-1:]}
        self.roster.seats = previous_seats | {match_number: list(seats)}
        self._unsaved_lines.append(record)
        for dropped_match in self._matches[:-1]:
            dropped_match.scores.cancel()
            self.roster.tally.archive_match(dropped_match, self.roster.names_by_id)
        self._matches = [*self._matches[-1:], self._build_match(match_number, table, {})]

    async def mark_away(self, members: list[Member]) -> None:
        """Mark as away those of `members` who are disconnected players, in a new transaction."""
        async with self.transaction():
            for member in members:
                if member in self.disconnected_players:
                    is_in_match = bool(self.active_match and member.id in self.active_match.seats)
                    self.roster.mark_away(member, is_in_match)

    async def stop(self) -> None:
        """Prepare for a shutdown, and mark only the owner of an embedded server as away."""
        self.is_stopping = True
        if self.roster.is_embedded and (creator := self.roster.get_member(CREATOR_ID)):
            self.connected_members.pop(CREATOR_ID, None)
            await self.mark_away([creator])

    @property
    def _latest_match_number(self) -> int:
        return self._matches[-1].number if self._matches else 0

    @property
    def _uncommitted_active_match(self) -> OnlineMatch | None:
        """Like `active_match`, but it includes the current transaction's changes."""
        for match in self._matches[-1:]:
            has_players = any(member.id in match.seats for member in self.roster.members)
            if has_players and not match.table.match.board.champions:
                return match
        return None

    def _build_match(
        self, match_number: int, table: Table, evaluations: dict[RoundNumber, RoundEvaluations]
    ) -> OnlineMatch:
        # Neither callback may refer to the room, which must be freed without a garbage collection.
        unsaved_lines, seats = self._unsaved_lines, self.roster.seats[match_number]
        table.save = lambda lines: unsaved_lines.append(encode(lines))
        on_round_evaluated = partial(self._database.queue_evaluations, self.code, match_number)
        human_seats = [seat for seat, member_id in enumerate(seats) if member_id]
        scores = MatchScores(table, human_seats, evaluations, on_round_evaluated)
        return OnlineMatch(match_number, table, seats, scores)

    async def _advance_bots(self) -> None:
        """Deal and play the bots' moves until it is a human's turn."""
        while match := self._uncommitted_active_match:
            table, turn_seat = match.table, match.table.match.board.turn
            if turn_seat is None:
                self._transfer_approved_seats()
            self.roster.tally.track_seats(match, self.roster.names_by_id)
            member = None if turn_seat is None else self.roster.get_member(match.seats[turn_seat])
            if (member and not member.has_stand_in) or not self._has_human_player(match):
                return
            if member:
                table.stand_in()
            apply_step = await self._workers.run_bot(self._create_dealer(table).prepare_next_step)
            apply_step()
        self._transfer_approved_seats()

    def _has_human_player(self, match: OnlineMatch) -> bool:
        """Return whether a human plays in `match`, or will take over a seat at the next deal."""
        players = (member for member in self.roster.members if member.id in match.seats)
        return any(
            not player.has_stand_in or self.permissions.get_successor(player) for player in players
        )

    def _transfer_approved_seats(self) -> None:
        event_count = len(self._matches[-1].table.news) if self._matches else 0
        for successor in self.permissions.successors:
            self.roster.transfer_seat(successor, self._latest_match_number, event_count)

    def _reconcile_roles(self, previous_host: Member | None) -> None:
        """Announce a new host, promote queued players, and reject expired seat requests."""
        roster, permissions = self.roster, self.permissions
        host = permissions.host
        if previous_host and host and host is not previous_host:
            roster.add_notice(
                NoticeKind.HOST_CHANGED, host, LOCKED_DETAIL if roster.is_locked else ""
            )
        if host and host.id in self.connected_members:
            for member in roster.members:
                member.is_awaiting_host = False
        for requester in permissions.pending_requesters:
            player = roster.get_member(requester.requested_member_id)
            if player and not permissions.is_replaceable(player):
                roster.reject_request(requester)

    async def _save_changes(self, saves_roster: bool) -> None:
        """Store the unsaved changes, or delete the table if it has no players."""
        if not self.roster.seated_members:
            await self._database.delete_tables([self.code])
            return
        roster_json = msgspec.json.encode(self.roster).decode() if saves_roster else None
        if roster_json:  # A state that could not be loaded must never be stored.
            decode_roster(roster_json, {match.number: match.table for match in self._matches})
        record_text = "".join(self._unsaved_lines)
        self._unsaved_lines.clear()
        await self._database.save_table(
            self.code, roster_json, self._latest_match_number, record_text
        )

    def _publish_state(self) -> None:
        self.matches, self.active_match = list(self._matches), self._uncommitted_active_match
        self.published_notice_count = self.roster.total_notice_count
        self._published_notices = self.roster.notices
        for match in self.matches:
            match.published_event_count = len(match.table.news)
            match.is_over = match is not self.active_match
        if self.nudge_times:
            awaited_member = self.awaited_member
            self.nudge_times = {
                member_id: nudge_time
                for member_id, nudge_time in self.nudge_times.items()
                if awaited_member and member_id == awaited_member.id
            }

    def _notify_members(self) -> None:
        for on_change in self.connected_members.values():
            on_change()


def _replay_records(code: str, stored_table: StoredTable) -> dict[int, Table]:
    records = stored_table.records.items()
    return {
        match_number: read_record(Path(code), record.encode()).table
        for match_number, record in records
    }


def _replay_to_last_move(original_table: Table) -> tuple[Table, str]:
    """Return a practice copy of `original_table` before its owner's last move, and its record."""
    seat = original_table.header.seat
    table, lines = original_table.for_practice(
        seat, original_table.moves_of(seat)[-1], **create_identity(), is_undo=True
    )
    return table, encode(lines)
