"""The top-level dialog of one connection: the greeting, and then each match and lobby in turn."""

from game.conversation.match_runner import UndoSignal, run_match
from game.conversation.prompts import run_until_cancelled
from game.conversation.replies import Dialog
from game.online.protocol import HelloMessage, JoinMessage, OpenMessage, ReturnMessage
from game.online.server.room import OnlineMatch
from game.online.server.session import notices
from game.online.server.session.actions import StartMatchAction
from game.online.server.session.backlog import Backlog, SkipBacklogSignal
from game.online.server.session.lobby import run_lobby
from game.online.server.session.online_seat import OnlineSeat
from game.online.server.session.participant import Participant


def run_session(participant: Participant, backlog: Backlog, hello: HelloMessage) -> Dialog[None]:
    """Emit the greeting for `hello`, resume the match at the cursor, and run each later match."""
    cursor, is_reconnection = participant.cursor, isinstance(hello, ReturnMessage)
    if is_reconnection:
        backlog.schedule_skip_offer()
        _greet_returning_member(participant)
    elif isinstance(hello, OpenMessage) and hello.is_solo:
        participant.actions.enqueue_action(StartMatchAction(0, hello.daily))
    else:
        _greet_new_member(participant, hello)
    yield from backlog.ask_to_skip()
    matches = participant.room.matches
    if match := next((match for match in matches if match.number == cursor.match_number), None):
        delivered_count = min(cursor.event_count, match.published_event_count)
        match = yield from _run_match_and_lobby(
            participant, backlog, match, delivered_count, is_reconnection
        )
    while True:
        match = match or (yield from run_lobby(participant))
        match = yield from _run_match_and_lobby(
            participant, backlog, match, 0, is_reconnection=False
        )


def _greet_returning_member(participant: Participant) -> None:
    context, room, member = participant.context, participant.room, participant.member
    context.emit_message("welcome-back")
    if member.is_muted:
        context.emit_message("chat-muted", muted=True)
    if not room.matches:
        context.emit_lines(notices.format_invitation(room.code, room.roster, member))
    match_number = participant.cursor.match_number
    is_retained = any(match.number == match_number for match in room.matches)
    if member.last_finished_match_number < match_number and not is_retained:
        context.emit_message("match-not-kept")


def _greet_new_member(participant: Participant, hello: HelloMessage) -> None:
    context, room, member = participant.context, participant.room, participant.member
    context.emit_lines(notices.format_welcome(room, member, participant.is_browser))
    if isinstance(hello, OpenMessage | JoinMessage) and not hello.name.strip():
        context.emit_message("your-name", name=member.name)
    context.emit_lines(notices.describe_available_seats(room, member))
    if room.roster.has_free_seat and not room.active_match:
        context.emitted_once_ids.add("seat-free")


def _run_match_and_lobby(
    participant: Participant,
    backlog: Backlog,
    match: OnlineMatch,
    delivered_count: int,
    is_reconnection: bool,
) -> Dialog[OnlineMatch | None]:
    """Run `match` from after its first `delivered_count` events, and then the lobby.

    Return the next match, or None if `match` is skipped or undone before that is known.
    """
    cursor, member = participant.cursor, participant.member
    # A table's first match is practice only if it is the replay of a daily match.
    if match.table.is_practice and match.number > 1 and not delivered_count:
        delivered_count = match.published_event_count - 1  # It starts at the undone turn.
    has_joined_after_match = (
        match.is_over
        and delivered_count == match.published_event_count
        and match.get_seat(member) is None
        and not member.is_watching
    )
    if has_joined_after_match or cursor.is_undone(match):
        cursor.skip_match(match)
        return None
    while True:
        history = cursor.seek_to_event(match, delivered_count)
        backlog.skip_events(match, history)
        seat = OnlineSeat(participant, backlog, match, delivered_count, is_reconnection)
        dialog = run_match(participant.context, seat, history)
        try:
            # The player's undo raises the signal. A watcher's dialog is cancelled by it.
            return (yield from run_until_cancelled(lambda: cursor.is_undone(match), dialog))
        except UndoSignal:
            return None
        except SkipBacklogSignal:
            delivered_count, is_reconnection = cursor.event_count, False
