"""The commands of an online table: chat, the code, names, seats and moderation."""

from functools import partial

from game.conversation.commands import Command, Confirmation
from game.conversation.name_prompts import build_name_confirmation
from game.conversation.replies import Effect
from game.language.catalogue import Catalogue, LazyMessage, format_list, format_message
from game.language.quoting import quote_input
from game.language.word_lists import get_keywords
from game.online.chat import validate_chat
from game.online.server.session import notices
from game.online.server.session.actions import (
    AssignStandInAction,
    DecideSeatRequestAction,
    LeaveAction,
    NudgeAction,
    RemoveMemberAction,
    RenameAction,
    RequestSeatAction,
    RoomAction,
    SendChatAction,
    SetLockedAction,
    SetMutedAction,
    parse_member,
)
from game.online.server.session.participant import Participant
from game.online.server.session.table_setup import SET_COMMAND
from game.online.table_codes import localize_code
from game.parsing.errors import IllegalInputError
from game.parsing.intents import is_known_word
from game.parsing.languages import find_language, parse_language
from game.parsing.tokens import tokenize


def send_chat(participant: Participant, input_line: str) -> list[str]:
    """Queue `input_line` as chat. Raise a Refusal if it is invalid or exceeds the rate limit."""
    chat_text = validate_chat(input_line)
    if participant.chat_limiter.is_exhausted:
        raise IllegalInputError("chat-too-fast", limit=participant.limits.max_chats_per_10_seconds)
    participant.chat_limiter.record_use()
    participant.actions.enqueue_action(SendChatAction(chat_text))
    return [format_message("chat-sent")]


def describe_roster(participant: Participant, arguments: str = "") -> list[str]:
    """Return the lines that list the table's players, bots and watchers."""
    room = participant.room
    lines = notices.describe_members(room, participant.member)
    if match := room.active_match:
        seats = zip(match.table.header.players, match.seats, strict=True)
        if bot_names := [
            name for name, member_id in seats if not room.roster.get_member(member_id)
        ]:
            lines.insert(1, format_message("bots", names=format_list(bot_names)))
    return lines


def describe_tally(participant: Participant, arguments: str = "") -> list[str]:
    standings = participant.cursor.compute_standings()
    return [notices.format_tally(standings, participant.room.roster, participant.member)]


def _describe_rematch_requests(participant: Participant, arguments: str) -> list[str]:
    room, viewer = participant.room, participant.member
    match = room.matches[-1] if room.matches else None
    if not match or not match.is_over or participant.cursor.get_undelivered_indices(match):
        return [format_message("rematch-too-early")]
    requesters = [
        member
        for member in room.roster.seated_members
        if member.last_rematch_match_number == match.number
    ]
    if not requesters:
        return [format_message("rematch-nobody")]
    names = (
        format_message("names-you") if member is viewer else member.name for member in requesters
    )
    return [format_message("rematch-requests", names=format_list(names))]


def _build_leave_confirmation(participant: Participant, arguments: str) -> Confirmation:
    if participant.room.roster.is_server_owner(participant.member):
        return Confirmation(LazyMessage("ask-close"), is_required=True)
    has_seat = not participant.member.is_watching or participant.member.is_request_approved
    return Confirmation(LazyMessage("ask-leave" if has_seat else "ask-stop-watching"), has_seat)


def _handle_copy(participant: Participant, arguments: str) -> list[str]:
    if (match := participant.cursor.match) and match.table.header.daily:
        return [format_message("page-where-result")]  # Only the page knows how to mark the line.
    return _format_invitation(participant)


def _format_invitation(participant: Participant) -> list[str]:
    return notices.format_invitation(
        participant.room.code, participant.room.roster, participant.member
    )


def _handle_code(participant: Participant, arguments: str) -> list[str]:
    catalogue = _parse_code_language(participant, arguments)
    return (
        notices.format_translated_code(participant.room.code, catalogue)
        if catalogue
        else _format_invitation(participant)
    )


def _handle_spell(participant: Participant, arguments: str) -> list[str]:
    return notices.spell_code(participant.room.code, _parse_code_language(participant, arguments))


def _parse_code_language(participant: Participant, arguments: str) -> Catalogue | None:
    """Return the language that `arguments` names, if any.

    An unknown word raises a `Refusal`, because ignoring it would output the code in the wrong
    language.
    """
    code_words = tokenize(localize_code(participant.room.code))
    has_only_known_words = all(
        word in code_words or is_known_word(word) for word in tokenize(arguments)
    )
    return find_language(arguments) if has_only_known_words else parse_language(arguments)


def _handle_mute(is_muted: bool, participant: Participant, arguments: str) -> list[str]:
    participant.actions.enqueue_action(SetMutedAction(is_muted))
    return [format_message("chat-muted", muted=is_muted)]


def _handle_rename(participant: Participant, arguments: str) -> list[str]:
    if not arguments.strip():
        return [format_message("your-name", name=participant.member.name)]
    return _enqueue_action(participant, RenameAction(arguments))


def _build_rename_confirmation(participant: Participant, arguments: str) -> Confirmation:
    if not arguments.strip():
        return Confirmation(LazyMessage("ask-run", words=quote_input(get_keywords("name")[0])))
    return build_name_confirmation(
        RenameAction(arguments).validate(participant.room, participant.member)
    )


def _build_removal_action(participant: Participant, name: str) -> RemoveMemberAction:
    room, actor = participant.room, participant.member
    room.permissions.require_permission(actor, RemoveMemberAction.permission)
    return RemoveMemberAction(
        parse_member(name, [member for member in room.roster.members if member is not actor])
    )


def _build_removal_confirmation(participant: Participant, name: str) -> Confirmation:
    participant.actions.validate_action(removal_action := _build_removal_action(participant, name))
    return Confirmation(
        LazyMessage("ask-remove", name=removal_action.member.name), is_required=True
    )


def _handle_remove(participant: Participant, name: str) -> list[str]:
    return _enqueue_action(participant, _build_removal_action(participant, name))


def _handle_leave(participant: Participant, arguments: str) -> list[str]:
    return _enqueue_action(participant, LeaveAction())


def _handle_lock(is_locked: bool, participant: Participant, arguments: str) -> list[str]:
    return _enqueue_action(participant, SetLockedAction(is_locked))


def _handle_nudge(participant: Participant, name: str) -> list[str]:
    return _enqueue_rate_limited_action(participant, NudgeAction(name))


def _handle_stand_in(participant: Participant, name: str) -> list[str]:
    return _enqueue_action(
        participant, AssignStandInAction(name, participant.limits.nudge_timeout_seconds)
    )


def _handle_sit(participant: Participant, name: str) -> list[str]:
    action = RequestSeatAction(name)
    if action.is_for_free_seat(participant.room):
        return _enqueue_action(participant, action)
    return _enqueue_rate_limited_action(participant, action)


def _handle_seat_decision(is_approved: bool, participant: Participant, name: str) -> list[str]:
    return _enqueue_action(participant, DecideSeatRequestAction(name, is_approved))


def _enqueue_rate_limited_action(participant: Participant, action: RoomAction) -> list[str]:
    """Queue an action that alerts other members. Raise a Refusal if it exceeds the rate limit."""
    participant.actions.validate_action(action)
    if participant.alert_limiter.is_exhausted:
        raise IllegalInputError("calls-too-fast")
    participant.alert_limiter.record_use()
    return _enqueue_action(participant, action)


def _enqueue_action(participant: Participant, action: RoomAction) -> list[str]:
    """Queue `action` and return no lines, because its notice is emitted when it is applied."""
    participant.actions.enqueue_action(action)
    return []


_build_command = partial(Command[Participant], help_id="help-online")
_build_query = partial(_build_command, effect=Effect.READ_ONLY)
_build_toggle = partial(_build_command, effect=Effect.REVERSIBLE, is_voice_command=True)
_build_action_command = partial(_build_command, effect=Effect.PERSISTENT, accepts_arguments=True)
_build_rename_command = partial(
    _build_action_command, accepts_free_text=True, build_confirmation=_build_rename_confirmation
)
SIT_COMMAND = _build_action_command("sit", _handle_sit)
LEAVE_COMMAND = _build_command(
    "leave",
    _handle_leave,
    Effect.PERSISTENT,
    build_confirmation=_build_leave_confirmation,
    is_voice_command=True,
)
TABLE_COMMANDS: tuple[Command[Participant], ...] = (
    _build_toggle("mute", partial(_handle_mute, True)),
    _build_toggle("unmute", partial(_handle_mute, False)),
    _build_query("who", describe_roster, is_voice_command=True),
    _build_query("results", describe_tally, is_voice_command=True),
    _build_query("who-wants-rematch", _describe_rematch_requests, is_voice_command=True),
    _build_query("code", _handle_code, accepts_arguments=True, is_voice_command=True),
    _build_query("copy", _handle_copy),  # For a client that has no clipboard.
    _build_query("spell", _handle_spell, accepts_arguments=True, is_voice_command=True),
    _build_rename_command("name", _handle_rename),
    _build_rename_command("my-name", _handle_rename),
    _build_action_command(
        "remove",
        _handle_remove,
        build_confirmation=_build_removal_confirmation,
        relists_choices=True,
    ),
    _build_toggle("lock", partial(_handle_lock, True)),
    _build_toggle("unlock", partial(_handle_lock, False)),
    LEAVE_COMMAND,
    _build_action_command("nudge", _handle_nudge),
    _build_action_command("stand-in", _handle_stand_in),
    SET_COMMAND,
    SIT_COMMAND,
    _build_action_command("agree", partial(_handle_seat_decision, True)),
    _build_action_command("refuse", partial(_handle_seat_decision, False)),
)
