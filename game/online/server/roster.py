"""An online table's members, options and notices, which the database stores as JSON."""

import secrets
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from hashlib import sha256

from msgspec import Struct, field

from game.bots import Level
from game.language.catalogue import Refusal
from game.online.server.table_options import TableOptions, list_option_names, validate_options
from game.online.server.tally import Tally
from game.parsing.player_names import (
    generate_guest_name,
    generate_numbered_name,
    is_name_taken,
    validate_name,
)
from game.rules.editions import CLASSIC, EDITIONS
from game.rules.types import EventIndex

MemberId = int  # From 1, and never reused at a table.

CREATOR_ID = 1  # The first member's id.
MAX_WATCHERS = 20
MAX_NOTICES = 200
# Values of `Notice.detail` that qualify its kind.
IN_MATCH_DETAIL, LOCKED_DETAIL = "in-match", "locked"


class Member(Struct, eq=False):
    """A player or a watcher. Members compare by identity."""

    id: MemberId
    name: str
    # Only the hash is stored, so that a copy of the database gives access to no seat.
    token_hash: str = field(name="key")
    is_watching: bool = field(name="watching", default=False)
    is_muted: bool = field(name="muted", default=False)
    has_stand_in: bool = field(name="stood_in", default=False)
    # The number of the latest match whose end was sent to the member.
    last_finished_match_number: int = field(name="heard_out", default=0)
    chat_count: int = field(name="chats", default=0)
    # Whether a notice has announced the member's disconnection.
    is_away: bool = field(name="away", default=False)
    # The player whose seat this watcher has requested, or 0.
    requested_member_id: MemberId = field(name="asks_for", default=0)
    is_request_approved: bool = field(name="agreed", default=False)
    # The match number and the event index at which the member took over a seat.
    takeover_position: tuple[int, EventIndex] = field(name="since", default=(0, 0))
    # Whether the host has been disconnected ever since the member took a seat.
    is_awaiting_host: bool = field(name="unmet", default=False)
    # The number of the latest match after which the member requested a rematch.
    last_rematch_match_number: int = field(name="rematch", default=0)
    # Whether the member joined under a name that was neither generated nor an absent player's.
    has_own_name: bool = field(name="named", default=False)

    def clear_request(self) -> None:
        self.requested_member_id, self.is_request_approved = 0, False


class NoticeKind(StrEnum):
    """The type of a `Notice`. Values are stored, and most are `notice-` message id suffixes."""

    JOINED = "joined"
    WATCHING = "watches"
    LEFT = "left"
    REMOVED = "removed"
    REPLACED_BY_BOT = "replaced"
    RENAMED = "renamed"
    AWAY = "away"
    RETURNED = "back"
    HOST_CHANGED = "hosts"
    CHAT = "chat"
    NUDGED = "nudged"
    LOCKED = "locked"
    UNLOCKED = "unlocked"
    OPTIONS_CHANGED = "set"
    GOAL_CHANGED = "goal"
    REMATCH_REQUESTED = "rematch"
    SEATED = "sat"
    SEAT_REQUESTED = "asks"
    REQUEST_APPROVED = "agreed"
    REQUEST_REJECTED = "refused"
    SEAT_TRANSFERRED = "took-over"
    STAND_IN_ASSIGNED = "stood-in"


class Notice(Struct, frozen=True, omit_defaults=True):
    """An event at the table that is not part of a match, such as an arrival or a chat message."""

    kind: NoticeKind
    member_id: MemberId = field(name="about")
    name: str  # The member's name when the notice was added.
    # The chat text, a second name, or one of the `_DETAIL` constants.
    detail: str = field(name="words", default="")
    options: TableOptions = field(name="facts", default=TableOptions())  # The changed options.


class Roster(Struct):
    """A table's stored state, apart from its records. Each change adds the notice for it."""

    seat_count: int = field(name="players")
    configured_tokens_to_win: int = field(name="tokens")
    level: Level
    members: list[Member] = []
    last_member_id: MemberId = field(name="admitted", default=0)
    notices: list[Notice] = []  # The latest `MAX_NOTICES`.
    total_notice_count: int = field(name="noticed", default=0)
    seats: dict[int, list[MemberId | None]] = {}  # By match number. None is a bot's seat.
    address: str = ""  # The server's URL, for invitation links.
    # Whether the server runs inside the creator's game.
    is_embedded: bool = field(name="at_home", default=False)
    is_locked: bool = field(name="locked", default=False)
    is_solo: bool = field(name="solo", default=False)
    edition: str = CLASSIC.name
    has_bots: bool = field(name="bots", default=True)  # Whether bots fill the empty seats.
    has_coach: bool = field(name="coach", default=True)  # Whether it is allowed during a match.
    # Whether the tokens to win follow the edition and the match size, as the host set none.
    uses_default_tokens: bool = field(name="usual_tokens", default=False)
    tally: Tally = field(default_factory=Tally)

    @property
    def match_size(self) -> int:
        """The number of players, including bots, in a match that starts now."""
        return self.seat_count if self.has_bots else max(2, len(self.seated_members))

    @property
    def tokens_to_win(self) -> int:
        if self.uses_default_tokens:
            return EDITIONS[self.edition].tokens_to_win[self.match_size]
        return self.configured_tokens_to_win

    @property
    def options(self) -> TableOptions:
        """The current value of every option that the host can set."""
        return {
            "edition": self.edition,
            "players": self.seat_count,
            "level": self.level,
            "tokens": self.tokens_to_win,
            "bots": self.has_bots,
            "coach": self.has_coach,
        }

    @property
    def seated_members(self) -> list[Member]:
        return [member for member in self.members if not member.is_watching]

    @property
    def names_by_id(self) -> dict[MemberId, str]:
        return {member.id: member.name for member in self.members}

    @property
    def has_free_seat(self) -> bool:
        return len(self.seated_members) < self.seat_count and not self.is_locked

    def is_server_owner(self, member: Member) -> bool:
        """Return whether the server runs inside the game of `member`, and so stops with it."""
        return self.is_embedded and member.id == CREATOR_ID

    def get_member(self, member_id: MemberId | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def find_member_by_token(self, token: str) -> Member | None:
        token_hash = _hash_token(token)
        for member in self.members:
            if secrets.compare_digest(member.token_hash, token_hash):
                return member
        return None

    def list_other_names(self, member: Member) -> list[str]:
        return [other_member.name for other_member in self.members if other_member is not member]

    def admit_member(
        self,
        name: str,
        is_watcher: bool,
        seat_names: Sequence[str],
        connected_ids: Container[MemberId],
    ) -> tuple[Member, str]:
        """Return a new member and its token, or raise `Refusal`.

        A blank `name` gets a guest name. `seat_names`, from the active match, count as taken.
        """
        taken_names = self._list_taken_names(seat_names, connected_ids)
        if not name.strip():
            return self._add_member(generate_guest_name(taken_names), is_watcher, connected_ids)
        member, token = self._add_member(
            validate_name(name, taken_names), is_watcher, connected_ids
        )
        member.has_own_name = True
        self.tally.restore_entry(member.id, self.names_by_id)
        return member, token

    def admit_same_name_watcher(
        self, absent_player: Member, seat_names: Sequence[str], connected_ids: Container[MemberId]
    ) -> tuple[Member, str]:
        """Admit as a watcher a client with the name of `absent_player`, probably the same user."""
        name = generate_numbered_name(
            absent_player.name, self._list_taken_names(seat_names, connected_ids)
        )
        return self._add_member(name, True, connected_ids)

    def _list_taken_names(
        self, seat_names: Sequence[str], connected_ids: Container[MemberId]
    ) -> list[str]:
        member_names = (
            member.name
            for member in self.members
            if not member.is_watching or member.id in connected_ids
        )
        return [*seat_names, *member_names]

    def _add_member(
        self, name: str, is_watcher: bool, connected_ids: Container[MemberId]
    ) -> tuple[Member, str]:
        # A disconnected watcher is evicted if a new member needs its name or its slot.
        watchers = [member for member in self.members if member.is_watching]
        disconnected_watchers = [watcher for watcher in watchers if watcher.id not in connected_ids]
        if self.is_locked:
            raise Refusal("table-locked")
        if is_watcher and len(watchers) - len(disconnected_watchers) >= MAX_WATCHERS:
            raise Refusal("watchers-full", limit=MAX_WATCHERS)
        if not is_watcher and len(self.seated_members) >= self.seat_count:
            raise Refusal("table-full")
        needs_slot = is_watcher and len(watchers) >= MAX_WATCHERS
        evicted_watchers = [
            other_member
            for other_member in disconnected_watchers
            if needs_slot or is_name_taken(name, [other_member.name])
        ]
        self.last_member_id += 1
        token = secrets.token_hex(16)
        member = Member(
            self.last_member_id,
            name,
            _hash_token(token),
            is_watcher,
            is_awaiting_host=not is_watcher,
        )
        with self._announce_tokens_to_win_change(member):
            self.members = [
                *(
                    other_member
                    for other_member in self.members
                    if other_member not in evicted_watchers
                ),
                member,
            ]
            self.add_notice(NoticeKind.WATCHING if is_watcher else NoticeKind.JOINED, member)
        return member, token

    def remove_member(self, member: Member, requester: Member) -> None:
        """Remove `member`, or every member if `member` owns the server."""
        with self._announce_tokens_to_win_change(member):
            remaining_members = [
                other_member for other_member in self.members if other_member is not member
            ]
            self.members = [] if self.is_server_owner(member) else remaining_members
            self.add_notice(
                NoticeKind.LEFT if requester is member else NoticeKind.REMOVED,
                member,
                requester.name,
            )
        self._reject_seat_requests(member)

    def rename_member(self, member: Member, name: str) -> None:
        self.add_notice(NoticeKind.RENAMED, member, name)
        member.name = name
        self.tally.rename_entry(member.id, name)

    def assign_stand_in(self, member: Member, requester: Member) -> None:
        member.has_stand_in = True
        self.add_notice(NoticeKind.STAND_IN_ASSIGNED, member, requester.name)

    def mark_away(self, member: Member, is_in_match: bool) -> None:
        member.is_away = True
        self.add_notice(NoticeKind.AWAY, member, IN_MATCH_DETAIL if is_in_match else "")

    def set_locked(self, is_locked: bool, host: Member) -> None:
        if is_locked != self.is_locked:
            self.is_locked = is_locked
            self.add_notice(NoticeKind.LOCKED if is_locked else NoticeKind.UNLOCKED, host)

    def update_options(self, requested_options: TableOptions, host: Member) -> None:
        """Apply `requested_options`, and add a notice of them and of any derived changes."""
        previous_options = self.options
        self.edition = requested_options.get("edition", self.edition)
        self.seat_count = requested_options.get("players", self.seat_count)
        self.level = requested_options.get("level", self.level)
        self.configured_tokens_to_win = requested_options.get(
            "tokens", self.configured_tokens_to_win
        )
        self.has_bots = requested_options.get("bots", self.has_bots)
        self.has_coach = requested_options.get("coach", self.has_coach)
        self.uses_default_tokens &= "tokens" not in requested_options
        current_options = self.options
        changed_options = {
            name: current_options[name]
            for name in list_option_names(current_options)
            if name in requested_options or current_options[name] != previous_options[name]
        }
        self.add_notice(NoticeKind.OPTIONS_CHANGED, host, options=validate_options(changed_options))

    def mark_returned(self, member: Member) -> None:
        """Clear the away and stand-in flags of `member`, and reject requests for the seat."""
        if member.is_away or member.has_stand_in:
            self.add_notice(NoticeKind.RETURNED, member)
        member.has_stand_in = member.is_away = False
        self._reject_seat_requests(member)

    def seat_watcher(self, watcher: Member) -> None:
        """Give `watcher` a free seat, at the end of the order so that the host is unchanged."""
        with self._announce_tokens_to_win_change(watcher):
            watcher.is_watching, watcher.is_awaiting_host = False, True
            watcher.clear_request()
            self.members = [
                *(other_member for other_member in self.members if other_member is not watcher),
                watcher,
            ]
            self.add_notice(NoticeKind.SEATED, watcher)

    @contextmanager
    def _announce_tokens_to_win_change(self, member: Member) -> Iterator[None]:
        """Add a notice if the body changes the tokens to win, as it can at a table with no bots."""
        previous_tokens_to_win = self.tokens_to_win
        yield
        if self.tokens_to_win != previous_tokens_to_win:
            self.add_notice(NoticeKind.GOAL_CHANGED, member, options={"tokens": self.tokens_to_win})

    def request_seat(self, absent_player: Member, watcher: Member) -> None:
        watcher.requested_member_id, watcher.is_request_approved = absent_player.id, False
        self.add_notice(NoticeKind.SEAT_REQUESTED, watcher, absent_player.name)

    def approve_request(self, watcher: Member, is_in_round: bool) -> None:
        """Approve the seat request of `watcher`, and reject all others for that seat.

        A bot finishes the round, because the watcher may not see the cards in that hand.
        """
        absent_player = self.get_member(watcher.requested_member_id)
        assert absent_player
        watcher.is_request_approved = absent_player.has_stand_in = True
        self._reject_seat_requests(absent_player, excluded_member=watcher)
        if is_in_round:
            self.add_notice(NoticeKind.REQUEST_APPROVED, watcher, absent_player.name)

    def reject_request(self, watcher: Member) -> None:
        watcher.clear_request()
        self.add_notice(NoticeKind.REQUEST_REJECTED, watcher)

    def transfer_seat(self, successor: Member, match_number: int, event_index: EventIndex) -> None:
        """Give `successor` the approved seat and its name. This revokes the old member's token."""
        absent_player = self.get_member(successor.requested_member_id)
        assert absent_player
        self.add_notice(NoticeKind.SEAT_TRANSFERRED, successor, absent_player.name)
        self.members = [
            successor if member is absent_player else member
            for member in self.members
            if member is not successor
        ]
        successor.name, successor.is_watching = absent_player.name, False
        if not successor.has_own_name:  # It is the same person, on another device.
            self.tally.reassign_entry(absent_player.id, successor.id)
        self.tally.rename_entry(successor.id, successor.name)
        successor.takeover_position = match_number, event_index
        successor.clear_request()
        if absent_player.id in (seats := self.seats.get(match_number, [])):
            seats[seats.index(absent_player.id)] = successor.id

    def _reject_seat_requests(self, player: Member, excluded_member: Member | None = None) -> None:
        for member in self.members:
            if member.requested_member_id == player.id and member is not excluded_member:
                self.reject_request(member)

    def add_notice(
        self,
        kind: NoticeKind,
        subject_member: Member,
        detail: str = "",
        options: TableOptions | None = None,
    ) -> None:
        # The list is replaced, because the room publishes the old one until this change is stored.
        notice = Notice(kind, subject_member.id, subject_member.name, detail, options or {})
        self.notices = [*self.notices, notice][-MAX_NOTICES:]
        self.total_notice_count += 1


def _hash_token(token: str) -> str:
    return sha256(token.encode()).hexdigest()
