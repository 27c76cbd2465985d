"""A table's tally: each person's wins and play score over its finished matches.

A room retains two matches, which are counted on demand, so that a member is never told a result
ahead of their cursor. An older match has been added to the stored totals.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from msgspec import Struct, field
from msgspec.structs import astuple

from game.online.server.analysis.scores import MatchScores
from game.parsing.player_names import is_name_taken
from game.rules.table import Table
from game.rules.types import RoundNumber, SeatIndex

MAX_FORMER_PLAYERS = 10


class TalliedMatch(Protocol):
    """The attributes of an online match that the tally reads."""

    number: int
    table: Table
    seats: list[int | None]  # Each seat's member id, or None for a bot.
    scores: MatchScores


class Totals(Struct, frozen=True):
    """Sums over finished matches, for one person or for the whole table."""

    match_count: int = field(default=0, name="matches")
    win_count: int = field(default=0, name="wins")  # For the table, the wins of its bots.
    shared_win_count: int = field(default=0, name="shared")
    decision_count: int = field(default=0, name="decisions")
    score_sum: int = field(default=0, name="points")  # Each score times its decision count.

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def score(self) -> int | None:
        """The mean play score, weighted by decisions, or None if no match was scored."""
        return round(self.score_sum / self.decision_count) if self.decision_count else None


class SeatTenure(Struct):
    """The rounds of one match in which a person held a seat."""

    match_number: int = field(name="match")
    seat: SeatIndex
    first_round: RoundNumber = field(name="first")
    last_round: RoundNumber | None = field(default=None, name="last")  # None unless vacated.


class TallyEntry(Struct, eq=False):
    """One person's stored results. It outlives their membership of the table."""

    member_id: int = field(name="member")
    name: str
    totals: Totals = Totals()
    tenures: list[SeatTenure] = []  # In the retained matches.

    def count_match(self, match: TalliedMatch) -> Totals:
        """Return this person's result in the finished `match`.

        A win belongs to whoever held the seat at the end, and a score to whoever played the rounds.
        """
        tenures = [tenure for tenure in self.tenures if tenure.match_number == match.number]
        totals = Totals(match_count=int(bool(tenures)))
        for tenure in tenures:
            board, last_round = match.table.match.board, tenure.last_round
            if last_round is None:
                totals += Totals(win_count=int(tenure.seat in board.champions))
                last_round = board.round
            if match.scores.is_complete:
                rounds = range(tenure.first_round, last_round + 1)
                report = match.scores.build_report(tenure.seat, rounds)
                if report.score is not None:
                    count = report.decision_count
                    totals += Totals(decision_count=count, score_sum=report.score * count)
        return totals


class Standings(Struct, frozen=True):
    """The totals of a table, and of each person who has played a finished match."""

    table_totals: Totals
    totals_by_entry: dict[TallyEntry, Totals]  # By descending wins, and then by descending score.


class Tally(Struct):
    """The stored part of a table's tally."""

    entries: list[TallyEntry] = field(default_factory=list, name="people")
    table_totals: Totals = field(default=Totals(), name="totals")

    @property
    def has_several_people(self) -> bool:
        return len(self.entries) > 1

    def get_entry(self, member_id: int) -> TallyEntry | None:
        return next((entry for entry in self.entries if entry.member_id == member_id), None)

    def rename_entry(self, member_id: int, name: str) -> None:
        if entry := self.get_entry(member_id):
            entry.name = name

    def reassign_entry(self, former_member_id: int, member_id: int) -> None:
        """Give the entry of `former_member_id` to `member_id`, who is the same person."""
        if (entry := self.get_entry(former_member_id)) and not self.get_entry(member_id):
            entry.member_id = member_id

    def restore_entry(self, member_id: int, names_by_id: Mapping[int, str]) -> None:
        """Give the new `member_id` the entry of a former member who had the same name, if any."""
        for entry in reversed(self._list_former_entries(names_by_id)):
            if is_name_taken(names_by_id[member_id], [entry.name]):
                self.reassign_entry(entry.member_id, member_id)
        self.rename_entry(member_id, names_by_id[member_id])

    def track_seats(self, match: TalliedMatch, names_by_id: Mapping[int, str]) -> None:
        """Record who holds each seat of the unfinished `match`. `names_by_id` has the members."""
        board = match.table.match.board
        ended_round_count = board.finished_round_count
        held_seats = set()
        for entry, tenure in self._list_open_tenures(match):
            if match.seats[tenure.seat] == entry.member_id and entry.member_id in names_by_id:
                held_seats.add(tenure.seat)
            else:
                tenure.last_round = ended_round_count
        for seat, member_id in enumerate(match.seats):
            if member_id and member_id in names_by_id and seat not in held_seats:
                if not (holder_entry := self.get_entry(member_id)):
                    holder_entry = TallyEntry(member_id, names_by_id[member_id])
                    self.entries.append(holder_entry)
                holder_entry.tenures.append(SeatTenure(match.number, seat, ended_round_count + 1))

    def compute_standings(self, matches: Iterable[TalliedMatch]) -> Standings:
        """Return the stored totals, plus the results of those of `matches` that count."""
        table_totals = self.table_totals
        totals_by_entry = {entry: entry.totals for entry in self.entries}
        for match in filter(self._is_counted, matches):
            champions = set(match.table.match.board.champions)
            held_seats = {tenure.seat for _, tenure in self._list_open_tenures(match)}
            table_totals += Totals(1, int(bool(champions - held_seats)), int(len(champions) > 1))
            for entry in self.entries:
                totals_by_entry[entry] += entry.count_match(match)
        ranked_items = sorted(
            (item for item in totals_by_entry.items() if item[1].match_count),
            key=lambda item: (-item[1].win_count, -(item[1].score or 0)),
        )
        return Standings(table_totals, dict(ranked_items))

    def archive_match(self, match: TalliedMatch, names_by_id: Mapping[int, str]) -> None:
        """Add `match`, which the room is discarding, to the stored totals."""
        standings = self.compute_standings([match])
        self.table_totals = standings.table_totals
        for entry in self.entries:
            entry.totals = standings.totals_by_entry.get(entry, entry.totals)
            entry.tenures = [
                tenure for tenure in entry.tenures if tenure.match_number != match.number
            ]
        former_entries = [
            entry for entry in self._list_former_entries(names_by_id) if not entry.tenures
        ]
        former_entries.sort(key=lambda entry: entry.totals.win_count)
        for entry in former_entries[:-MAX_FORMER_PLAYERS]:
            self.entries.remove(entry)

    def _is_counted(self, match: TalliedMatch) -> bool:
        """Return whether `match` has a winner, is not practice, and is tracked but not archived."""
        tenures = (tenure for entry in self.entries for tenure in entry.tenures)
        is_tracked = any(tenure.match_number == match.number for tenure in tenures)
        table = match.table
        return is_tracked and bool(table.match.board.champions) and not table.is_practice

    def _list_open_tenures(self, match: TalliedMatch) -> Sequence[tuple[TallyEntry, SeatTenure]]:
        return [
            (entry, tenure)
            for entry in self.entries
            for tenure in entry.tenures
            if tenure.match_number == match.number and tenure.last_round is None
        ]

    def _list_former_entries(self, names_by_id: Mapping[int, str]) -> list[TallyEntry]:
        return [entry for entry in self.entries if entry.member_id not in names_by_id]
