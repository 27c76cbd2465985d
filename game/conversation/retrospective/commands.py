"""The commands that ask about the past. Only the summary has a keyword. The rest have phrases.

The handlers that need the coach import it on first use, to keep it out of start-up.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from game.conversation.commands import Command
from game.conversation.context import DialogContext
from game.conversation.play.seat_history import SeatHistory
from game.conversation.replies import Effect
from game.conversation.retrospective import rounds
from game.language.catalogue import format_message
from game.parsing.errors import IllegalInputError
from game.rules.events import Played
from game.rules.table import Table
from game.rules.types import RoundNumber

if TYPE_CHECKING:
    from game.coach.scoring import MatchReport

MISTAKE_CHOICE_IDS = ("go-over", "review-coach")


class MatchSource(Struct):
    """The receiver of the commands about a whole match, in play or in a review."""

    context: DialogContext
    table: Table
    get_history: Callable[[], SeatHistory]  # With every event that is visible to the seat.
    get_report: "Callable[[], MatchReport | None]" = lambda: None  # Covers the whole match.
    validate_advice: Callable[[], None] = lambda: None  # Raises a Refusal if the coach is disabled.


def _handle_summary(match_source: MatchSource, arguments: str) -> list[str]:
    from game.conversation.retrospective.summary import describe_match_summary

    history = match_source.get_history()
    summary = describe_match_summary(match_source.table, history, match_source.get_report())
    has_result = history.view.board.champions and history.view.seat is not None
    return [summary, *(_offer_mistakes(match_source.context) if has_result else [])]


def _handle_result(match_source: MatchSource, arguments: str) -> list[str]:
    """Explain the match's result once it has one, unless `arguments` is a round number."""
    history = match_source.get_history()
    if history.view.board.champions and arguments in ("", *history.names):
        return _handle_summary(match_source, "")
    return rounds.explain_round_result(history, arguments)


def _handle_worst_move(match_source: MatchSource, arguments: str) -> list[str]:
    """Describe the match's worst move or, without a report, that of the latest round played."""
    from game.conversation.retrospective.summary import describe_worst_mistake, find_round_mistakes

    history, table = match_source.get_history(), match_source.table
    seat = rounds.require_seat(history)
    match_source.validate_advice()
    if report := match_source.get_report():
        mistakes, lines = list(report.mistakes), []
    else:
        round_number = _find_latest_played_round(history)
        mistakes = find_round_mistakes(table, seat, round_number)
        lines = [format_message("only-this-round", round=round_number)]
    if not mistakes:
        return [" ".join([*lines, format_message("no-worst-move")])]
    description = " ".join([*lines, describe_worst_mistake(table, seat, mistakes)])
    return [description, *_offer_mistakes(match_source.context)]


def _find_latest_played_round(history: SeatHistory) -> RoundNumber:
    """Return the latest round in which the seat of `history` moved, or raise a Refusal."""
    for round_number in range(history.view.board.round, 0, -1):
        round_start_view, observations = history.get_round(round_number)
        events = (observation.event for observation in observations)
        if any(
            isinstance(event, Played) and event.seat == round_start_view.seat for event in events
        ):
            return round_number
    raise IllegalInputError("no-move-yet")


def _offer_mistakes(context: DialogContext) -> list[str]:
    """Return the offer to review mistakes, if `context.question` has that choice."""
    return [
        format_message("offer-go-over", number=choice.number, name=choice.name)
        for choice in context.question.get_choices()
        if choice.id in MISTAKE_CHOICE_IDS
    ]


_build_round_query = partial(Command[SeatHistory], effect=Effect.READ_ONLY)
_build_match_query = partial(Command[MatchSource], effect=Effect.READ_ONLY, runs_on_thread=True)

ROUND_QUERIES = (
    _build_round_query("why-event", rounds.explain_latest_event),
    _build_round_query("why-out", rounds.explain_elimination),
    _build_round_query("why-own-out", rounds.explain_own_elimination, needs_seat=True),
    _build_round_query("why-round", rounds.explain_round_result),
    _build_round_query("held", rounds.describe_held_cards),
)
SUMMARY_COMMAND = _build_match_query("match-summary", _handle_summary)
WHOLE_MATCH_QUERIES = (
    _build_match_query("why-result", _handle_result),
    SUMMARY_COMMAND,
    _build_match_query("worst-move", _handle_worst_move),
)
