"""Admission of a client to a room by its first message. Call these in a room transaction."""

from msgspec import Struct

from game.language.catalogue import Refusal
from game.online.protocol import JoinMessage, OpenMessage, ResumeCursor, ReturnMessage, SeatRequest
from game.online.server.room import Room
from game.online.server.roster import Member
from game.parsing.tokens import normalize_phrase


class SeatGoneError(Refusal):
    """Raised if the member's seat or table no longer exists. The client must not reconnect."""


class Admission(Struct, frozen=True):
    """The result of admitting a client: its member, seat token and initial cursor."""

    member: Member
    token: str
    cursor: ResumeCursor  # The start position of the member's output.


def resolve_saved_seat(room: Room, hello: SeatRequest) -> SeatRequest:
    """Return `hello`, as a `ReturnMessage` if its `saved_seats` have a valid token for `room`.

    The client cannot do so itself, as only the server resolves a table code with a typo.
    """
    for saved_seat in hello.saved_seats if isinstance(hello, JoinMessage) else ():
        if saved_seat.code == room.code and room.roster.find_member_by_token(saved_seat.token):
            return ReturnMessage(
                options=hello.options,
                is_browser=hello.is_browser,
                address=hello.address,
                finished_match_count=hello.finished_match_count,
                code=saved_seat.code,
                token=saved_seat.token,
                cursor=saved_seat.cursor,
            )
    return hello


def admit_client(room: Room, hello: SeatRequest) -> Admission:
    """Find or add the member for `hello`. Raise `Refusal` if admission is denied."""
    if isinstance(hello, ReturnMessage):
        return Admission(_readmit_member(room, hello), hello.token, hello.cursor)
    member, token = _add_member(room, hello)
    return Admission(member, token, _build_initial_cursor(room))


def _readmit_member(room: Room, hello: ReturnMessage) -> Member:
    roster = room.roster
    if not (member := roster.find_member_by_token(hello.token)):
        raise SeatGoneError("seat-gone")
    roster.mark_returned(member)
    if hello.address and roster.is_server_owner(member):
        roster.address = hello.address
    return member


def _add_member(room: Room, hello: OpenMessage | JoinMessage) -> tuple[Member, str]:
    """Return a new member and its token. An absent player's `hello.name` requests that seat."""
    roster, permissions, match = room.roster, room.permissions, room.active_match
    if isinstance(hello, JoinMessage) and not roster.seated_members:
        raise SeatGoneError("table-closed")
    is_watcher = isinstance(hello, JoinMessage) and hello.is_watching
    seat_names = match.table.header.players if match else ()

    def has_requested_name(player: Member) -> bool:
        return normalize_phrase(player.name) == normalize_phrase(hello.name)

    sole_player = permissions.absent_sole_player
    if sole_player and not is_watcher and (roster.is_solo or has_requested_name(sole_player)):
        raise Refusal("seat-alone")
    absent_players = [*permissions.replaceable_players, *filter(None, [sole_player])]
    if same_name_player := next(filter(has_requested_name, absent_players), None):
        member, token = roster.admit_same_name_watcher(
            same_name_player, seat_names, room.connected_members
        )
        if not is_watcher:
            roster.request_seat(same_name_player, member)
        return member, token
    if match and not is_watcher and not roster.is_locked:
        raise Refusal("table-begun")
    return roster.admit_member(hello.name, is_watcher, seat_names, room.connected_members)


def _build_initial_cursor(room: Room) -> ResumeCursor:
    """Return a new member's cursor: at the start of the current round, or after the last match."""
    notice_count = room.roster.total_notice_count
    if match := room.active_match:
        return ResumeCursor(match.number, match.table.rounds[-1].index, notice_count)
    if not room.matches:
        return ResumeCursor(notice_count=notice_count)
    latest_match = room.matches[-1]
    return ResumeCursor(latest_match.number, latest_match.published_event_count, notice_count)
