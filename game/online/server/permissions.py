"""The roles and permissions at an online table, for commands, buttons and notices alike."""

from collections.abc import Container, Set
from enum import Enum, auto

from game.online.server.roster import Member, MemberId, Roster
from game.parsing.errors import IllegalInputError


class Role(Enum):
    """A member's role at a table, which determines their permissions."""

    HOST = auto()
    DEPUTY = auto()  # A player, while the host is disconnected.
    PLAYER = auto()  # With a seat in the active match, or for the next if none is active.
    QUEUED = auto()  # Seated for the next match: since this one began, or while the host was away.
    WATCHER = auto()


ALL_ROLES = frozenset(Role)
SEATED_ROLES = ALL_ROLES - {Role.WATCHER}

# By permission: the roles that have it, and the message id of the refusal for the other roles.
# Every action on a room names one permission.
PERMISSIONS: dict[str, tuple[Set[Role], str]] = {
    "chat": (ALL_ROLES, ""),
    "mute": (ALL_ROLES, ""),
    "rename": (ALL_ROLES, ""),
    "leave": (ALL_ROLES, ""),
    "move-table": (ALL_ROLES, ""),  # It has no effect unless the member's computer runs the server.
    "play": (SEATED_ROLES, "only-players"),
    "rematch": (SEATED_ROLES, "only-players"),
    "undo": ({Role.HOST}, "undo-not-here"),
    "start": ({Role.HOST}, "only-host"),
    "set": ({Role.HOST}, "only-host"),
    "lock": ({Role.HOST}, "only-host"),
    "remove": ({Role.HOST}, "only-host"),
    "agree": ({Role.HOST, Role.DEPUTY}, "only-host"),  # The requested seat may be the host's.
    "nudge": ({Role.HOST, Role.DEPUTY, Role.PLAYER}, "only-players"),
    "stand-in": ({Role.HOST, Role.DEPUTY, Role.PLAYER}, "only-players"),
    "sit": ({Role.WATCHER}, "sit-needless"),
}


class Permissions:
    """Every member's role and permissions. It is valid until the room next changes."""

    def __init__(
        self, roster: Roster, players: list[Member], connected_ids: Container[MemberId]
    ) -> None:
        """`players` are the members who have the role of player or above, in seat order."""
        self._roster, self._players, self._connected_ids = roster, players, connected_ids
        # While a bot stands in for the first player, the next player is the acting host.
        self.host = min(players, key=lambda member: member.has_stand_in, default=None)

    def get_role(self, member: Member) -> Role:
        if member is self.host:
            return Role.HOST
        if member not in self._players:
            return Role.WATCHER if member.is_watching else Role.QUEUED
        return Role.DEPUTY if self.host and not self._is_connected(self.host) else Role.PLAYER

    def is_allowed(self, member: Member, permission: str) -> bool:
        allowed_roles, _ = PERMISSIONS[permission]
        return self.get_role(member) in allowed_roles

    def require_permission(self, member: Member, permission: str) -> None:
        """Raise `IllegalInputError` unless `member` has `permission`."""
        if not self.is_allowed(member, permission):
            _, message_id = PERMISSIONS[permission]
            raise IllegalInputError(message_id)

    def is_owner(self, member: Member) -> bool:
        """Return whether `member` is the first player, even if another is the acting host.

        The owner cannot be removed, and their seat cannot be requested while they are connected.
        """
        return member in self._players[:1]

    @property
    def absent_sole_player(self) -> Member | None:
        """The only player, if disconnected. No member could approve a request for that seat."""
        is_absent = len(self._players) == 1 and not self._is_connected(self._players[0])
        return self._players[0] if is_absent else None

    @property
    def replaceable_players(self) -> list[Member]:
        """The players whose seats a watcher may request."""
        return [
            player
            for player in self._roster.seated_members
            if self.is_replaceable(player) and not self.get_successor(player)
        ]

    def is_replaceable(self, member: Member) -> bool:
        """Return whether the seat of `member` may be transferred to a watcher."""
        if self._is_connected(member):
            return member.has_stand_in and not self.is_owner(member)
        return not (self._roster.is_server_owner(member) or member is self.absent_sole_player)

    @property
    def pending_requesters(self) -> list[Member]:
        """The watchers whose seat requests await a decision."""
        return [member for member in self._list_requesters() if not member.is_request_approved]

    @property
    def successors(self) -> list[Member]:
        """The watchers whose approved seat requests take effect at the next deal."""
        return [member for member in self._list_requesters() if member.is_request_approved]

    def get_successor(self, member: Member) -> Member | None:
        """Return the watcher who takes the seat of `member` at the next deal, if any."""
        return next(
            (watcher for watcher in self.successors if watcher.requested_member_id == member.id),
            None,
        )

    def _list_requesters(self) -> list[Member]:
        # A disconnection suspends a request and does not delete it, so it survives a page reload.
        members = self._roster.members
        return [
            member
            for member in members
            if member.requested_member_id and self._is_connected(member)
        ]

    def _is_connected(self, member: Member) -> bool:
        return member.id in self._connected_ids
