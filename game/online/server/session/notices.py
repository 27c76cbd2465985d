"""The formatting of an online table's notices, invitations, member lists and tally."""

from collections.abc import Iterable

from game.language.catalogue import Catalogue, format_list, format_message
from game.language.selection import get_native_name
from game.narration.key_names import describe_letter
from game.online.addresses import build_invitation_link
from game.online.chat import format_chat
from game.online.protocol import DEFAULT_PORT
from game.online.server.room import Room
from game.online.server.roster import (
    CREATOR_ID,
    IN_MATCH_DETAIL,
    LOCKED_DETAIL,
    Member,
    Notice,
    NoticeKind,
    Roster,
)
from game.online.server.table_options import OptionName, TableOptions, list_option_names
from game.online.server.tally import Standings, Totals
from game.online.table_codes import localize_code
from game.parsing.player_names import is_name_taken
from game.parsing.tokens import normalize_phrase

# The only kinds of notice that are delivered to the member whom they are about.
SELF_NOTICE_KINDS = {
    NoticeKind.HOST_CHANGED,
    NoticeKind.STAND_IN_ASSIGNED,
    NoticeKind.RENAMED,
    NoticeKind.NUDGED,
    NoticeKind.SEAT_REQUESTED,
    NoticeKind.REQUEST_APPROVED,
    NoticeKind.REQUEST_REJECTED,
    NoticeKind.SEAT_TRANSFERRED,
    NoticeKind.REMATCH_REQUESTED,
}
MAX_CHAT_HISTORY_LINES = 8


def format_welcome(room: Room, viewer: Member, is_browser: bool) -> list[str]:
    """Return the welcome lines for `viewer`, who has just opened or joined `room`."""
    roster = room.roster
    if room.permissions.host is viewer:
        return [
            *format_invitation(room.code, roster, viewer),
            format_message("lobby-welcome", count=roster.seat_count),
        ]
    joined_line = format_message("joined", watching=viewer.is_watching)
    # An active match announces its own edition, level and token count.
    options_lines = (
        []
        if room.active_match
        else [format_message("table-is", facts=format_table_options(roster.options))]
    )
    return [
        joined_line if is_browser else f"{joined_line} {format_message('how-to-chat')}",
        *describe_members(room, viewer),
        *options_lines,
    ]


def describe_available_seats(room: Room, viewer: Member) -> list[str]:
    """Return the lines about available seats in `room`, or [] unless `viewer` is a watcher."""
    roster, absent_players = room.roster, room.permissions.replaceable_players
    lines = [format_message("seat-free")] if roster.has_free_seat else []
    if requested_player := roster.get_member(viewer.requested_member_id):
        lines = [format_message("notice-you-asks", name=requested_player.name)]
    elif absent_players:
        lines.append(
            format_message(
                "seat-absent", names=format_list((member.name for member in absent_players), "or")
            )
        )
    return lines if viewer.is_watching else []


def format_invitation(code: str, roster: Roster, viewer: Member) -> list[str]:
    """Return the lines for `code`, with its address and link if `viewer` created the table."""
    # The address is unverified input from the creator's client, so only the creator receives it.
    lines = [format_message("code", code=localize_code(code))]
    if roster.is_server_owner(viewer) and roster.address.startswith("ws://"):
        address = roster.address.removeprefix("ws://").removesuffix(f":{DEFAULT_PORT}")
        lines.append(format_message("own-server", address=address))
    if roster.address and viewer.id == CREATOR_ID:
        lines.append(format_message("link", link=build_invitation_link(roster.address, code)))
    if roster.is_server_owner(viewer) and roster.address.startswith("wss://"):
        lines.append(format_message("share-copy"))
    return [*lines, format_message("lock", locked=True)] if roster.is_locked else lines


def spell_code(code: str, catalogue: Catalogue | None = None) -> list[str]:
    """Return one line for each word of `code`, with its letters, in the language of `catalogue`."""
    # Another language's accents are stripped, since the player's synthesizer may not support them.
    words = localize_code(code, catalogue).split()
    normalize_word = normalize_phrase if catalogue else str
    letter_names = {
        word: ", ".join(map(describe_letter, normalize_word(word).upper())) for word in words
    }
    return [format_message("spelled", word=word, letters=letter_names[word]) for word in words]


def format_translated_code(code: str, catalogue: Catalogue) -> list[str]:
    """Return `code` in the language of `catalogue`, followed by its spelling."""
    # The player's synthesizer may mispronounce another language's words.
    code_line = format_message(
        "code-in", language=get_native_name(catalogue), code=localize_code(code, catalogue)
    )
    return [code_line, *spell_code(code, catalogue)]


def describe_member(member: Member, room: Room, viewer: Member) -> str:
    if member.id in room.connected_members:
        state = "idle" if member.has_stand_in else "here"
    else:
        state = "bot" if member.has_stand_in else "away" if member.is_away else "expected"
    name = format_message("names-you") if member is viewer else member.name
    return format_message("member", name=name, host=member is room.permissions.host, state=state)


def describe_members(room: Room, viewer: Member) -> list[str]:
    roster = room.roster
    player_descriptions = (
        describe_member(member, room, viewer) for member in roster.seated_members
    )
    lines = [
        format_message("members", names=format_list(player_descriptions), count=roster.seat_count)
    ]
    watcher_descriptions = [
        describe_member(watcher, room, viewer)
        for watcher in roster.members
        if watcher.is_watching and watcher.id in room.connected_members
    ]
    return (
        [*lines, format_message("watchers", names=format_list(watcher_descriptions))]
        if watcher_descriptions
        else lines
    )


def list_tally_rows(
    standings: Standings, roster: Roster, viewer: Member
) -> list[tuple[str, Totals]]:
    """Return each name in the tally with its totals, by descending wins.

    The bots share one row. A former member has a row only if they have won a match.
    """
    names_by_id, rows = roster.names_by_id, []
    for entry, totals in standings.totals_by_entry.items():
        if entry.member_id == viewer.id:
            rows.append((format_message("names-you"), totals))
        elif entry.member_id in names_by_id:
            rows.append((entry.name, totals))
        elif totals.win_count:
            is_reused = is_name_taken(entry.name, names_by_id.values())
            name = format_message("tally-earlier", name=entry.name) if is_reused else entry.name
            rows.append((name, totals))
    if standings.table_totals.win_count:
        rows.append((format_message("tally-bots"), standings.table_totals))
    return sorted(rows, key=lambda row: -row[1].win_count)


def format_tally(standings: Standings, roster: Roster, viewer: Member) -> str:
    """Return the line with the wins and the play scores in `standings`."""
    table_totals = standings.table_totals
    if not (rows := list_tally_rows(standings, roster, viewer)):
        return format_message("tally-none")

    def format_counts(counts: Iterable[tuple[str, int]]) -> str:
        items = (format_message("tally", who="other", name=name, count=n) for name, n in counts)
        return format_list(items, "comma")

    wins = format_counts((name, totals.win_count) for name, totals in rows)
    sentences = [format_message("tally-wins", count=table_totals.match_count, wins=wins)]
    if table_totals.shared_win_count:
        sentences.append(format_message("tally-shared"))
    if scores := [(name, totals.score) for name, totals in rows if totals.score is not None]:
        scores.sort(key=lambda item: -item[1])
        sentences.append(format_message("tally-scores", scores=format_counts(scores)))
    return " ".join(sentences)


def format_table_options(options: TableOptions) -> str:
    option_names = list_option_names(options)
    return format_list(
        (format_table_option("fact", name, options[name]) for name in option_names), "comma"
    )


def format_table_option(message_id_prefix: str, name: OptionName, value: int | str) -> str:
    """Format option `name` with `value`. `message_id_prefix` is "fact" or "table"."""
    value = format_message(f"edition-name-{value}") if name == "edition" else value
    return format_message(f"{message_id_prefix}-{name}", value=value)


def is_outdated(notice: Notice, later_notices: Iterable[Notice]) -> bool:
    """Return whether one of `later_notices` supersedes `notice`."""
    # A member with a backlog needs only the current presence of each member, and the current host.
    presence_kinds = (NoticeKind.AWAY, NoticeKind.RETURNED)
    return any(
        notice.kind == later_notice.kind == NoticeKind.HOST_CHANGED
        or (
            notice.kind in presence_kinds
            and later_notice.kind in presence_kinds
            and notice.member_id == later_notice.member_id
        )
        for later_notice in later_notices
    )


def format_chat_history(notices: list[Notice], viewer: Member) -> tuple[str, ...]:
    """Return the latest chat lines since `viewer` joined."""
    chat_notices: list[Notice] = []
    for notice in notices:
        is_about_viewer = notice.member_id == viewer.id
        if is_about_viewer and notice.kind in (NoticeKind.JOINED, NoticeKind.WATCHING):
            chat_notices = []
        elif notice.kind == NoticeKind.CHAT and (is_about_viewer or not viewer.is_muted):
            chat_notices.append(notice)
    return tuple(
        format_message("chat-own", words=notice.detail)
        if notice.member_id == viewer.id
        else format_chat(notice.name, notice.detail)
        for notice in chat_notices[-MAX_CHAT_HISTORY_LINES:]
    )


def format_notice(notice: Notice, room: Room, viewer: Member) -> list[str]:
    """Return the lines of `notice` for `viewer`, or [] if it is hidden from `viewer`."""
    # A command is suggested only to a member who has the permission for it.
    if notice.kind == NoticeKind.GOAL_CHANGED:
        return [format_message("notice-goal", count=notice.options["tokens"])]
    if notice.options:
        options_text, is_about_viewer = (
            format_table_options(notice.options),
            notice.member_id == viewer.id,
        )
        return [
            format_message("notice-set", name=notice.name, mine=is_about_viewer, facts=options_text)
        ]
    if notice.member_id == viewer.id:
        return _format_self_notice(notice, viewer)
    name, detail, permissions = notice.name, notice.detail, room.permissions
    if notice.kind == NoticeKind.CHAT:
        return [] if viewer.is_muted else [format_chat(name, detail)]
    if notice.kind == NoticeKind.AWAY:
        if room.roster.is_embedded and notice.member_id == CREATOR_ID:
            return [format_message("notice-away-with-the-table", name=name)]
        if detail == IN_MATCH_DETAIL and permissions.is_allowed(viewer, "stand-in"):
            return [format_message("notice-away-in-match", name=name)]
    can_decide = permissions.is_allowed(viewer, "agree") and any(
        requester.id == notice.member_id for requester in permissions.pending_requesters
    )
    is_about_viewer = detail == viewer.name
    return [
        format_message(
            f"notice-{notice.kind}",
            name=name,
            other=detail,
            mine=is_about_viewer,
            decides=can_decide,
        )
    ]


def _format_self_notice(notice: Notice, viewer: Member) -> list[str]:
    if notice.kind not in SELF_NOTICE_KINDS:
        return []
    if notice.kind == NoticeKind.STAND_IN_ASSIGNED and viewer.has_stand_in:
        return [format_message("notice-you-still-stood-in")]
    line = format_message(f"notice-you-{notice.kind}", name=notice.detail)
    is_locked = notice.kind == NoticeKind.HOST_CHANGED and notice.detail == LOCKED_DETAIL
    return [f"{line} {format_message('notice-you-hosts-locked')}" if is_locked else line]
