"""The actions that a member can request of a room, and the queue in which they wait."""

import time
from collections import Counter, deque
from math import ceil
from typing import ClassVar

from msgspec import Struct

from game.conversation.context import DialogContext
from game.conversation.replies import ANSWER
from game.language.catalogue import LazyMessage, Refusal, format_list
from game.online.protocol import DailyRequest
from game.online.server.room import OnlineMatch, Room
from game.online.server.roster import Member, NoticeKind, Roster
from game.parsing.errors import IllegalInputError, MalformedInputError
from game.parsing.player_names import parse_name
from game.parsing.tokens import get_normalized_keywords, match_prefix, normalize_phrase, tokenize
from game.rules.events import Move
from game.rules.types import EventIndex


class RoomAction(Struct, frozen=True):
    """A requested modification of a room. It is validated when queued and again when applied."""

    permission: ClassVar[str]  # A key of PERMISSIONS.
    modifies_roster: ClassVar[bool] = True

    def validate(self, room: Room, member: Member) -> object:
        """Raise a Refusal unless `member` can apply the action to `room` in its current state."""

    def apply(self, room: Room, member: Member) -> LazyMessage | None:
        """Modify `room` inside its transaction. Return any message for `member` alone."""
        raise NotImplementedError


class ActionQueue:
    """A queue of a dialog's requested actions, since a dialog cannot await a transaction.

    `RemoteConversation` applies them before it sends the dialog's reply.
    """

    def __init__(self, context: DialogContext, room: Room, member: Member) -> None:
        self._context, self._room, self._member = context, room, member
        self.pending_actions: deque[RoomAction] = deque()
        self._applied_counts = Counter[type[RoomAction]]()

    def validate_action(self, action: RoomAction) -> None:
        """Raise a Refusal if the member lacks the permission, or if `action` is invalid now."""
        self._room.permissions.require_permission(self._member, action.permission)
        action.validate(self._room, self._member)

    def enqueue_action(self, action: RoomAction) -> None:
        """Append `action` to the queue, or raise the Refusal of `validate_action`."""
        self.validate_action(action)
        self.pending_actions.append(action)

    def count_applied_actions(self, action_type: type[RoomAction]) -> int:
        """Return how many actions of `action_type` have been applied on this connection."""
        return self._applied_counts[action_type]

    async def apply_pending_actions(self) -> None:
        """Apply each pending action in its own transaction. A Refusal is emitted, not raised."""
        while self.pending_actions:
            action = self.pending_actions.popleft()
            async with self._room.transaction(action.modifies_roster):
                if self._member in self._room.roster.members:
                    self._apply_action(action)

    def _apply_action(self, action: RoomAction) -> None:
        try:
            self.validate_action(action)
        except Refusal as error:
            self._context.emit_refusal(error)
        else:
            self._applied_counts[type(action)] += 1
            if message := action.apply(self._room, self._member):
                self._context.emit_lines([message()], ANSWER)


class StartMatchAction(RoomAction, frozen=True):
    """An action that starts the match after `previous_match_number`, unless it has started."""

    permission: ClassVar[str] = "start"
    previous_match_number: int
    daily: DailyRequest | None = None

    def validate(self, room: Room, member: Member) -> None:
        require_opponents(room.roster, room.roster.has_bots)

    def apply(self, room: Room, member: Member) -> None:
        room.start_match(self.previous_match_number, self.daily)


class RequestRematchAction(RoomAction, frozen=True):
    """An action that adds a notice of a guest's rematch request, once per match."""

    permission: ClassVar[str] = "rematch"
    previous_match_number: int

    def apply(self, room: Room, member: Member) -> None:
        if member.last_rematch_match_number != self.previous_match_number and not room.active_match:
            member.last_rematch_match_number = self.previous_match_number
            room.roster.add_notice(NoticeKind.REMATCH_REQUESTED, member)


class PlayMoveAction(RoomAction, frozen=True):
    """An action that plays `move`, unless the event at `event_index` already exists."""

    permission: ClassVar[str] = "play"
    modifies_roster: ClassVar[bool] = False
    match: OnlineMatch
    event_index: EventIndex
    move: Move

    def apply(self, room: Room, member: Member) -> None:
        if len(self.match.table.news) == self.event_index:
            self.match.table.play(self.move)


class RecordHintAction(RoomAction, frozen=True):
    """An action that records a hint for the move at `event_index`, unless it has been played."""

    permission: ClassVar[str] = "play"
    modifies_roster: ClassVar[bool] = False
    match: OnlineMatch
    event_index: EventIndex

    def apply(self, room: Room, member: Member) -> None:
        if self.match is room.active_match and len(self.match.table.news) == self.event_index:
            self.match.table.note_hint()


class UndoMoveAction(RoomAction, frozen=True):
    """An action that replaces a solo `match` with a practice copy without the last move."""

    permission: ClassVar[str] = "undo"
    match: OnlineMatch

    def validate(self, room: Room, member: Member) -> None:
        # The move and its cards must be the requester's, and only bots may have seen later events.
        human_ids = [member_id for member_id in self.match.seats if member_id is not None]
        if (
            not room.roster.is_solo
            or human_ids != [member.id]
            or self.match.get_takeover_index(member)
        ):
            raise IllegalInputError("undo-not-here")

    def apply(self, room: Room, member: Member) -> None:
        room.request_undo(self.match)


class SendChatAction(RoomAction, frozen=True):
    """An action that publishes `chat_text` as a notice."""

    permission: ClassVar[str] = "chat"
    chat_text: str

    def apply(self, room: Room, member: Member) -> None:
        member.chat_count += 1
        room.roster.add_notice(NoticeKind.CHAT, member, self.chat_text)


class SetMutedAction(RoomAction, frozen=True):
    """An action that disables chat delivery to the member if `is_muted`, or else enables it."""

    permission: ClassVar[str] = "mute"
    is_muted: bool

    def apply(self, room: Room, member: Member) -> None:
        member.is_muted = self.is_muted


class RenameAction(RoomAction, frozen=True):
    """An action that sets the member's name to `name`. It is valid only between matches."""

    permission: ClassVar[str] = "rename"
    name: str

    def validate(self, room: Room, member: Member) -> str:
        if room.active_match:
            raise IllegalInputError("name-in-match")
        return parse_name(self.name, room.roster.list_other_names(member))

    def apply(self, room: Room, member: Member) -> None:
        room.roster.rename_member(member, self.validate(room, member))


class SetLockedAction(RoomAction, frozen=True):
    """An action that locks the table against new members if `is_locked`, or else unlocks it."""

    permission: ClassVar[str] = "lock"
    is_locked: bool

    def apply(self, room: Room, member: Member) -> LazyMessage:
        room.roster.set_locked(self.is_locked, member)
        return LazyMessage("lock", locked=self.is_locked)


class LeaveAction(RoomAction, frozen=True):
    """An action that removes the requesting member from the table."""

    permission: ClassVar[str] = "leave"

    def apply(self, room: Room, member: Member) -> None:
        _remove_member(room, member, member)


class RemoveMemberAction(RoomAction, frozen=True):
    """An action that removes `member`, who must not be the table's owner."""

    permission: ClassVar[str] = "remove"
    member: Member

    def validate(self, room: Room, member: Member) -> None:
        if room.permissions.is_owner(self.member):
            raise IllegalInputError("remove-host", name=self.member.name)

    def apply(self, room: Room, member: Member) -> LazyMessage | None:
        if self.member in room.roster.members:
            _remove_member(room, self.member, member)
        return None if room.roster.is_locked else LazyMessage("lock-offer")


class NudgeAction(RoomAction, frozen=True):
    """An action that alerts the awaited member, and starts the timeout for a stand-in."""

    permission: ClassVar[str] = "nudge"
    name: str

    def validate(self, room: Room, member: Member) -> Member:
        """Return the member to nudge, who must be both connected and awaited."""
        awaited_member = room.awaited_member
        target_member = (
            parse_member(self.name, _list_other_players(room, member))
            if tokenize(self.name)
            else awaited_member
        )
        if target_member is None or target_member is member or target_member is not awaited_member:
            raise IllegalInputError(
                "nudge-needless",
                mine=awaited_member is member,
                name=(awaited_member or member).name,
            )
        if room.is_absent(target_member):
            raise IllegalInputError("nudge-away", name=target_member.name)
        return target_member

    def apply(self, room: Room, member: Member) -> None:
        target_member = self.validate(room, member)
        room.nudge_times.setdefault(target_member.id, time.monotonic())
        room.roster.add_notice(NoticeKind.NUDGED, target_member, member.name)


class AssignStandInAction(RoomAction, frozen=True):
    """An action that assigns a bot to a member who is disconnected or whose nudge timed out."""

    permission: ClassVar[str] = "stand-in"
    name: str
    nudge_timeout_seconds: float

    def validate(self, room: Room, member: Member) -> Member:
        """Return the member to replace. An empty `name` means the awaited member."""
        other_players, awaited_member = _list_other_players(room, member), room.awaited_member
        is_unnamed = not tokenize(self.name) and awaited_member in other_players
        target_member = (
            awaited_member
            if is_unnamed and awaited_member
            else parse_member(self.name, other_players)
        )
        if not room.is_absent(target_member) and target_member.id in room.nudge_times:
            if (
                remaining_seconds := room.nudge_times[target_member.id]
                + self.nudge_timeout_seconds
                - time.monotonic()
            ) > 0:
                raise IllegalInputError(
                    "stand-in-soon", name=target_member.name, count=ceil(remaining_seconds)
                )
        elif not room.is_absent(target_member) and target_member is awaited_member:
            raise IllegalInputError("stand-in-nudge-first", name=target_member.name)
        elif target_member.has_stand_in or target_member.id in room.connected_members:
            raise IllegalInputError(
                "stand-in-needless", name=target_member.name, already=target_member.has_stand_in
            )
        return target_member

    def apply(self, room: Room, member: Member) -> None:
        room.roster.assign_stand_in(self.validate(room, member), member)


class ReclaimSeatAction(RoomAction, frozen=True):
    """An action that removes the requesting member's stand-in bot."""

    permission: ClassVar[str] = "play"

    def apply(self, room: Room, member: Member) -> None:
        if member.has_stand_in:
            room.roster.mark_returned(member)


class RequestSeatAction(RoomAction, frozen=True):
    """An action that takes a free seat, or requests the seat of the absent player `name`."""

    permission: ClassVar[str] = "sit"
    name: str

    def is_for_free_seat(self, room: Room) -> bool:
        return not tokenize(self.name) and room.roster.has_free_seat

    def validate(self, room: Room, member: Member) -> Member | None:
        """Return the absent player whose seat is requested, or None for a free seat."""
        if member.is_request_approved:
            raise IllegalInputError("sit-needless")
        if self.is_for_free_seat(room):
            return None
        if room.permissions.absent_sole_player:
            raise IllegalInputError("seat-alone")
        if not room.permissions.replaceable_players:
            raise IllegalInputError("table-locked" if room.roster.is_locked else "sit-no-seat")
        return _parse_member_or_default(self.name, room.permissions.replaceable_players)

    def apply(self, room: Room, member: Member) -> LazyMessage | None:
        if absent_player := self.validate(room, member):
            room.roster.request_seat(absent_player, member)
            return None
        room.roster.seat_watcher(member)
        return LazyMessage("sat", in_match=bool(room.active_match))


class DecideSeatRequestAction(RoomAction, frozen=True):
    """An action that resolves the seat request of watcher `name`, according to `is_approved`."""

    permission: ClassVar[str] = "agree"
    name: str
    is_approved: bool

    def validate(self, room: Room, member: Member) -> Member:
        if not room.permissions.pending_requesters:
            raise IllegalInputError("nobody-asks")
        return _parse_member_or_default(self.name, room.permissions.pending_requesters)

    def apply(self, room: Room, member: Member) -> None:
        if self.is_approved:
            room.roster.approve_request(self.validate(room, member), bool(room.active_match))
        else:
            room.roster.reject_request(self.validate(room, member))


class SetAddressAction(RoomAction, frozen=True):
    """An action that sets the public `address` of a table on an embedded server."""

    permission: ClassVar[str] = "move-table"
    address: str

    def apply(self, room: Room, member: Member) -> None:
        if room.roster.is_server_owner(member):
            room.roster.address = self.address


def require_opponents(roster: Roster, has_bots: bool) -> None:
    """Raise a Refusal if a match would have neither bots nor a second player."""
    if not has_bots and len(roster.seated_members) < 2:
        raise IllegalInputError("start-alone")


def parse_member(arguments: str, members: list[Member]) -> Member:
    """Return the one of `members` whose name matches `arguments`, or raise a Refusal."""
    members_by_key = {normalize_phrase(member.name): member for member in members}
    if not members_by_key:
        raise IllegalInputError("nobody-else")
    words = tokenize(arguments)
    starts_with_stop_word = (
        len(words) > 1
        and words[0] in get_normalized_keywords("filler")
        and normalize_phrase(arguments) not in members_by_key
    )
    name = "".join(words[1:] if starts_with_stop_word else words)
    if not (
        name and (member := match_prefix(name, members_by_key, lambda candidate: candidate.name))
    ):
        names = format_list((candidate.name for candidate in members_by_key.values()), "or")
        raise MalformedInputError("name-someone", names=names)
    return member


def _parse_member_or_default(arguments: str, members: list[Member]) -> Member:
    """Return the member that `arguments` names, or the sole item of `members` if it is empty."""
    return (
        members[0]
        if len(members) == 1 and not tokenize(arguments)
        else parse_member(arguments, members)
    )


def _list_other_players(room: Room, member: Member) -> list[Member]:
    return [player for player in room.roster.seated_members if player is not member]


def _remove_member(room: Room, member: Member, requester: Member) -> None:
    match, roster = room.active_match, room.roster
    roster.remove_member(member, requester)
    if match and member.id in match.seats and any(map(roster.get_member, match.seats)):
        roster.add_notice(NoticeKind.REPLACED_BY_BOT, member)
