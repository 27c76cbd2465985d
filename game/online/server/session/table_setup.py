"""Changing a table's options: by menu, in free text, or with the `set` command."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from game.bots import LEVELS, Level
from game.conversation.commands import Command, Confirmation
from game.conversation.play.difficulty import LEVEL_STEP_COMMANDS, LevelSetting
from game.conversation.prompts import build_choice_question
from game.conversation.question_loop import ask_question
from game.conversation.questions import Question, parse_number_in_range
from game.conversation.replies import Choice, Dialog, Effect
from game.language.catalogue import LazyMessage, Refusal, format_list, format_message
from game.language.quoting import quote_input
from game.match_config import MAX_TOKENS
from game.online.server.room import Room
from game.online.server.roster import Member, Roster
from game.online.server.session.actions import RoomAction, require_opponents
from game.online.server.session.notices import format_table_option, format_table_options
from game.online.server.session.participant import Participant
from game.online.server.table_options import (
    OptionName,
    TableOptions,
    TableUpdate,
    list_option_names,
    parse_table_update,
    validate_options,
)
from game.parsing.errors import IllegalInputError, MalformedInputError
from game.parsing.intents import match_intent
from game.parsing.mood import Mood, get_mood
from game.parsing.tagger import get_normalized_items
from game.parsing.tokens import (
    get_normalized_keywords,
    normalize_phrase,
    starts_with_keyword,
    tokenize,
)
from game.rules.editions import EDITIONS

MULTIPLAYER_OPTIONS = ("bots", "coach")  # A solo table always has both.
LISTED_TOKEN_COUNTS = range(1, 8)
MAX_NEGATION_WORDS = 2  # Excluding stop words.


class UpdateTableAction(RoomAction, frozen=True):
    """An action that applies `update` to the options, and starts a match if `starts_match`."""

    permission: ClassVar[str] = "set"
    update: TableUpdate
    previous_match_number: int
    is_for_next_match: bool = False  # If so, it is allowed during a match.

    def validate(self, room: Room, actor: Member) -> TableOptions:
        """Return every option that would be set, including those that `update` implies."""
        roster, options = room.roster, self.update.options.copy()
        if roster.is_solo and not all(options.get(name, True) for name in MULTIPLAYER_OPTIONS):
            raise IllegalInputError("set-solo")
        if room.active_match and options.keys() != {"coach"} and not self.is_for_next_match:
            raise IllegalInputError("set-in-match")
        if self.update.bot_count:
            options["players"] = len(roster.seated_members) + self.update.bot_count
        edition = EDITIONS[options.get("edition", roster.edition)]
        if roster.seat_count > edition.max_players:
            options.setdefault("players", edition.max_players)
        seat_count = options.get("players", roster.seat_count)
        if seat_count not in edition.tokens_to_win:
            fits_other_edition = seat_count > edition.max_players and any(
                seat_count in other_edition.tokens_to_win for other_edition in EDITIONS.values()
            )
            raise IllegalInputError(
                "set-no-such-size", most=edition.max_players, larger=fits_other_edition
            )
        if unseated_names := [member.name for member in roster.seated_members[seat_count:]]:
            raise IllegalInputError(
                "set-unseats", count=seat_count, names=format_list(unseated_names)
            )
        if not 1 <= options.get("tokens", 1) <= MAX_TOKENS:
            raise IllegalInputError("set-no-such-goal", most=MAX_TOKENS)
        if self.update.starts_match:
            require_opponents(roster, options.get("bots", roster.has_bots))
        return options

    def apply(self, room: Room, actor: Member) -> None:
        room.roster.update_options(self.validate(room, actor), actor)
        if self.update.starts_match and not room.active_match:
            room.start_match(self.previous_match_number)


def _handle_set(participant: Participant, arguments: str) -> list[str]:
    if action := _parse_action(participant, arguments):
        participant.actions.enqueue_action(action)
        return []
    return [_describe_options(participant.room.roster)]


def _parse_action(participant: Participant, arguments: str) -> UpdateTableAction | None:
    """Return the requested update, or None if `arguments` only ask for the current options.

    Raise a Refusal if they are neither, or if the member may not update the table.
    """
    update = parse_table_update(arguments)
    if not update and get_normalized_items("table.link").issuperset(tokenize(arguments)):
        return None
    permissions = participant.room.permissions
    permissions.require_permission(participant.member, UpdateTableAction.permission)
    if not update:
        raise MalformedInputError("set-how", typed=quote_input(arguments))
    return UpdateTableAction(update, participant.cursor.match_number)


def _describe_options(roster: Roster) -> str:
    return format_message("table-is", facts=format_table_options(roster.options))


def _is_table_update(participant: Participant, input_line: str) -> bool:
    """Return whether `input_line` requests a table update without the `set` keyword."""
    # "Play to 2" may be a move, and "remove coach" may refer to a member of that name.
    update = parse_table_update(input_line)
    member_names = (normalize_phrase(member.name) for member in participant.room.roster.members)
    if not update or not set(tokenize(input_line)).isdisjoint(member_names):
        return False
    step_command_names = [command.name for command in LEVEL_STEP_COMMANDS]
    is_level_only = update.options.keys() == {"level"} and not update.starts_match
    if is_level_only and not starts_with_keyword(input_line, "set"):
        # "Make it easier" is relative to the current level, and works during a match.
        return not (match_intent(input_line, step_command_names) or participant.cursor.turn)
    return "coach" in update.options or not participant.cursor.turn


def _build_set_confirmation(participant: Participant, input_line: str) -> Confirmation:
    """Return the confirmation of an update, which is required unless its syntax is documented."""
    room, question = participant.room, LazyMessage("ask-set")
    if not (action := _parse_action(participant, input_line)):
        return Confirmation(question, lines=(partial(_describe_options, room.roster),))
    options, update = action.validate(room, participant.member), action.update

    def format_summary() -> str:
        summary = format_table_options(options)
        return format_message("set-read-back", facts=summary, starts=update.starts_match)

    # "No bots" and "hints off" are settings. "I don't want hints" may refer only to the speaker.
    word_count = sum(word not in get_normalized_keywords("filler") for word in tokenize(input_line))
    is_short_command = word_count <= MAX_NEGATION_WORDS and not room.active_match
    is_negated_statement = get_mood(input_line) is Mood.NEGATION and not is_short_command
    is_unambiguous = not (is_negated_statement or update.starts_match) or starts_with_keyword(
        input_line, "set"
    )
    return Confirmation(question, not (update.is_explicit and is_unambiguous), (format_summary,))


SET_COMMAND = Command(
    "set",
    _handle_set,
    Effect.PERSISTENT,
    help_id="help-online",
    accepts_arguments=True,
    build_confirmation=_build_set_confirmation,
    matches_line=_is_table_update,
)


def build_level_setting(participant: Participant) -> LevelSetting:
    """Return a `LevelSetting` for the table's level, which the host may set during a match."""
    room = participant.room

    def set_level(level: Level) -> None:
        update, match_number = TableUpdate({"level": level}), participant.cursor.match_number
        participant.actions.enqueue_action(
            UpdateTableAction(update, match_number, is_for_next_match=True)
        )

    def require_permission() -> None:
        room.permissions.require_permission(participant.member, UpdateTableAction.permission)

    return LevelSetting(lambda: room.roster.level, set_level, require_permission)


def ask_table_update(
    participant: Participant, is_lobby_outdated: Callable[[], bool]
) -> Dialog[None]:
    """Prompt for one option's new value, and enqueue an `UpdateTableAction` for it.

    The dialog then ends, so that 1 again means "start" at the lobby's question.
    """
    roster = participant.room.roster
    update_count = participant.actions.count_applied_actions(UpdateTableAction)
    option_names = [
        name
        for name in list_option_names(roster.options)
        if not (roster.is_solo and name in MULTIPLAYER_OPTIONS)
    ]

    def is_cancelled() -> bool:
        # An update that the host types as text cancels the menu. Other members' actions do not.
        return (
            is_lobby_outdated()
            or participant.actions.count_applied_actions(UpdateTableAction) != update_count
        )

    def ask_unless_cancelled(question: Question[int]) -> Dialog[int | None]:
        return ask_question(participant.context, replace(question, is_cancelled=is_cancelled))

    def build_choices() -> list[Choice]:
        listed_choices = (
            Choice.from_text(
                index,
                format_table_option("table", name, roster.options[name]),
                Effect.PERSISTENT if name in MULTIPLAYER_OPTIONS else Effect.NAVIGATION,
                id=f"table-{name}",
            )
            for index, name in enumerate(option_names, 1)
        )
        return [*listed_choices, Choice.build_back()]

    while choice_number := (
        yield from ask_unless_cancelled(
            build_choice_question(LazyMessage("ask-table"), build_choices)
        )
    ):
        name = option_names[choice_number - 1]
        if name in MULTIPLAYER_OPTIONS:
            value: int | str = not roster.options[name]
        else:
            question, values_by_number = _build_option_question(name, roster)
            if not (value_number := (yield from ask_unless_cancelled(question))):
                continue
            value = values_by_number.get(value_number, value_number)
        update = TableUpdate(validate_options({name: value}))
        try:
            return participant.actions.enqueue_action(
                UpdateTableAction(update, participant.cursor.match_number)
            )
        except Refusal as error:
            return participant.context.emit_refusal(error)


def _build_option_question(
    name: OptionName, roster: Roster
) -> tuple[Question[int], Mapping[int, str]]:
    """Return the question for option `name`, and the value of each choice that is not a number."""
    if name == "edition":
        values_by_number = dict(enumerate(EDITIONS, 1))
        message_ids = {
            choice_number: f"change-to-{value}" for choice_number, value in values_by_number.items()
        }
        choice_entries = {
            choice_number: (message_id, LazyMessage(message_id))
            for choice_number, message_id in message_ids.items()
        }
        return _build_value_question("ask-edition", choice_entries), values_by_number
    if name == "level":
        values_by_number = dict(enumerate(LEVELS, 1))
        choice_entries = {
            choice_number: (value, LazyMessage("level-choice", level=value))
            for choice_number, value in values_by_number.items()
        }
        return _build_value_question("ask-level", choice_entries), values_by_number
    if name == "players":
        seat_counts = EDITIONS[roster.edition].tokens_to_win
        choice_entries = {
            choice_number: (
                f"table-of-{choice_number}",
                LazyMessage("players-choice", count=choice_number),
            )
            for choice_number in seat_counts
        }
        return _build_value_question("ask-players", choice_entries), {}
    # The choices are for a page's buttons. A terminal takes any number, and needs no list.
    choice_entries = {
        choice_number: ("", LazyMessage("tokens-choice", count=choice_number))
        for choice_number in LISTED_TOKEN_COUNTS
    }
    return replace(
        _build_value_question("ask-goal", choice_entries),
        parse=lambda input_line: parse_number_in_range(
            " ".join(input_line.split()[:1]), 1, MAX_TOKENS
        ),
        effect=Effect.PERSISTENT,
        help_text=LazyMessage("help-number", least=1, most=MAX_TOKENS),
        lists_choices=False,
    ), {}


def _build_value_question(
    question_id: str, choice_entries: Mapping[int, tuple[str, LazyMessage]]
) -> Question[int]:
    def build_choices() -> list[Choice]:
        listed_choices = (
            Choice.from_text(choice_number, label(), Effect.PERSISTENT, id=choice_id)
            for choice_number, (choice_id, label) in choice_entries.items()
        )
        return [*listed_choices, Choice.build_back()]

    return build_choice_question(LazyMessage(question_id), build_choices)
