"""The commands that query a match's state or its rules. The coach's are in `coaching.commands`."""

from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from game.conversation.commands import Command
from game.conversation.play.move_parser import format_card_range, parse_card, parse_seat
from game.conversation.play.seat_history import SeatHistory
from game.conversation.replies import Effect
from game.language.catalogue import format_message, get_active_profile
from game.language.quoting import quote_input
from game.narration import queries, questions
from game.narration.events import PlayerNames
from game.parsing.errors import IllegalInputError
from game.parsing.tokens import normalize_without_stop_words, parse_number, tokenize
from game.rules.cards import Card
from game.rules.editions import Edition
from game.rules.types import SeatIndex
from game.rules.view import View


def _handle_unseen(history: SeatHistory, arguments: str) -> list[str]:
    if not normalize_without_stop_words(arguments):
        return queries.describe_unseen_cards(history.names, history.view)
    card = _parse_any_card(arguments, history.view.board.edition)
    return questions.describe_unseen_copies(history.view, card)


def _handle_table(history: SeatHistory, arguments: str) -> list[str]:
    if not normalize_without_stop_words(arguments):
        return queries.describe_table(history.names, history.view)
    seat = _parse_any_seat(history, arguments)
    return [queries.describe_player(history.names, history.view, seat)]


def _handle_played(history: SeatHistory, arguments: str) -> list[str]:
    seat = _parse_any_seat(history, arguments)
    return questions.describe_latest_move(
        history.names, history.round_start_view, history.view, seat
    )


def _handle_history(history: SeatHistory, arguments: str) -> list[str]:
    round_count = history.view.board.round
    words = [word for word in tokenize(arguments) if normalize_without_stop_words(word)]
    round_number = parse_number(words[-1]) if words else round_count
    if round_number is None or not 1 <= round_number <= round_count:
        raise IllegalInputError("history-no-round", typed=quote_input(arguments), count=round_count)
    lines = history.narrate_round(round_number, get_active_profile().recap_verbosity)
    return [*lines, format_message("history-earlier")] if round_count == 2 and not words else lines


def _handle_rules(get_edition: Callable[[], Edition], arguments: str) -> list[str]:
    edition = get_edition()
    if not normalize_without_stop_words(arguments):
        return queries.describe_rules(edition)
    return queries.describe_card_rules(_parse_any_card(arguments, edition), edition)


def _reject_undo(receiver: object, arguments: str) -> NoReturn:
    raise IllegalInputError("undo-not-here")


def _parse_any_seat(history: SeatHistory, arguments: str) -> SeatIndex:
    return parse_seat(arguments, history.names, history.view.seat, tuple(history.view.board.seats))


def _parse_any_card(arguments: str, edition: Edition) -> Card:
    return parse_card(arguments, format_card_range(edition.cards, edition), edition.cards, edition)


def _build_view_handler(
    describe_view: Callable[[PlayerNames, View], list[str]],
) -> Callable[[SeatHistory, str], list[str]]:
    """Return a command handler that ignores its arguments and describes the current view."""
    return lambda history, arguments: describe_view(history.names, history.view)


_build_phrase_query = partial(Command[SeatHistory], effect=Effect.READ_ONLY)
build_query = partial(
    _build_phrase_query, help_id="help-match", is_query=True, is_voice_command=True
)

HAND_COMMAND = build_query("hand", _build_view_handler(queries.describe_hand), has_button=True)
KEYWORD_QUERIES = (
    HAND_COMMAND,
    build_query("table", _handle_table, accepts_arguments=True, has_button=True),
    build_query("score", _build_view_handler(queries.describe_score), has_button=True),
    build_query(
        "notes", _build_view_handler(queries.describe_deductions), needs_seat=True, has_button=True
    ),
    build_query("unseen", _handle_unseen, accepts_arguments=True, needs_seat=True),
    build_query("history", _handle_history, accepts_arguments=True, has_button=True),
)
# These have no keyword, and are invoked only by phrases such as "who is winning".
PHRASE_QUERIES = (
    _build_phrase_query("leader", _build_view_handler(questions.describe_leader)),
    _build_phrase_query("turn", _build_view_handler(questions.describe_turn)),
    _build_phrase_query("protected", _build_view_handler(questions.describe_protected_players)),
    _build_phrase_query("standing", _build_view_handler(questions.describe_remaining_players)),
    _build_phrase_query("left", _build_view_handler(questions.describe_pile_size)),
    _build_phrase_query("played", _handle_played),
)
RULES_COMMAND = Command(
    "rules",
    _handle_rules,
    Effect.READ_ONLY,
    accepts_arguments=True,
    is_query=True,
    is_voice_command=True,
)
# It raises a Refusal, except where `run_match` gives it a handler.
UNDO_COMMAND: Command[Any] = Command(
    "undo", _reject_undo, Effect.PERSISTENT, build_confirmation=_reject_undo, is_voice_command=True
)
