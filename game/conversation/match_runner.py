"""The life cycle of one match, for a local or an online seat: opening, play, undo and score."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NoReturn, Protocol, TypeVar

from game.conversation.coaching.commands import MATCH_COMMANDS
from game.conversation.commands import Command, CommandResult, Confirmation
from game.conversation.context import DialogContext
from game.conversation.play.event_stream import Seat, play_events
from game.conversation.play.queries import UNDO_COMMAND
from game.conversation.play.seat_history import SeatHistory
from game.conversation.replies import Dialog
from game.conversation.retrospective.commands import WHOLE_MATCH_QUERIES, MatchSource
from game.language.catalogue import LazyMessage, format_list, format_message
from game.narration.coach import describe_move
from game.narration.events import describe_win_condition
from game.parsing.errors import IllegalInputError
from game.rules.table import Header, Table
from game.rules.types import EventIndex, SeatIndex

if TYPE_CHECKING:
    from game.coach.scoring import MatchReport

ResultT_co = TypeVar("ResultT_co", covariant=True)
ResultT = TypeVar("ResultT")

BEGINNER_MATCH_COUNT = 3  # Only in a player's first matches is a score compared with the bots'.


class UndoSignal(Exception):
    """Unwinds a match whose last move was undone. Play continues in a practice copy."""


class MatchAbandonedSignal(Exception):
    """Raised by `Seat.receive_event` when every player has left, so no event will follow."""


class MatchSeat(Seat, Protocol[ResultT_co]):
    """A seat with the operations that differ between a local and an online match."""

    table: Table
    offers_undo: bool  # Whether the help mentions the undo command.

    @property
    def compares_with_bots(self) -> bool:
        """Whether the bots' typical scores are announced with the player's."""

    def introduce_match(self, history: SeatHistory) -> Dialog[bool]:
        """Emit the introduction of a new match, or a recap of a resumed one.

        Return whether the question for the last event in `history` must be asked again.
        """

    def validate_advice(self) -> None:
        """Raise a Refusal if the coach is not available now."""

    def record_advice(self, index: EventIndex) -> None:
        """Record that the unplayed move at `index` was advised, so that it is not scored."""

    def validate_undo(self) -> None:
        """Raise a Refusal if this seat may not undo a move."""

    def record_undo(self) -> None:
        """Record that the player's last move is undone. `UndoSignal` is raised next."""

    def finish_match(self) -> "Dialog[MatchReport | None]":
        """Finalize the match, and return the player's `MatchReport`, or None if it is unscored."""

    def run_post_match_dialog(self) -> Dialog[ResultT_co]:
        """Run the dialog that follows the match, and return the selected next action."""


def run_match(
    context: DialogContext, seat: MatchSeat[ResultT], history: SeatHistory
) -> Dialog[ResultT]:
    """Run a match from the end of `history`, and return the result of the dialog after it.

    The match's commands remain available in that dialog. Raise `UndoSignal` if the player
    undoes a move, for the caller to continue with the practice copy.
    """
    history.record_advice = seat.record_advice
    match_source = MatchSource(
        context, seat.table, lambda: history, validate_advice=seat.validate_advice
    )
    with (
        context.commands.use_commands(_build_commands(context, seat), history),
        context.commands.use_commands(WHOLE_MATCH_QUERIES, match_source),
    ):
        repeats_question = yield from seat.introduce_match(history)
        try:
            if not history.view.board.champions:
                yield from play_events(context, seat, history, repeats_question)
        except MatchAbandonedSignal:
            context.emit_message("match-abandoned")
        if report := (yield from seat.finish_match()):
            # Imported on first use, to keep the coach out of start-up.
            from game.conversation.coaching.mistakes import format_verdict

            match_source.get_report = lambda: report
            context.emit_lines([format_verdict(seat.table, report, seat.compares_with_bots)])
        return (yield from seat.run_post_match_dialog())


def describe_opening(header: Header, seat_index: SeatIndex | None, has_bots: bool = True) -> str:
    """Return the opponents, the bots' level and the goal. `seat_index` is None for a watcher."""
    opponents_text = format_message(
        "match-watched" if seat_index is None else "match-starts",
        names=format_list(name for index, name in enumerate(header.players) if index != seat_index),
        level=header.level if has_bots else "standard",  # The standard level is not announced.
    )
    return f"{opponents_text} {describe_win_condition(header)}"


def _build_commands(
    context: DialogContext, seat: MatchSeat[object]
) -> Iterator[Command[SeatHistory]]:
    for command in MATCH_COMMANDS:
        if command is UNDO_COMMAND:
            yield command.with_handler(
                partial(_handle_undo, context, seat),
                help_id="help-undo" if seat.offers_undo else "",
                build_confirmation=lambda history, arguments: _build_undo_confirmation(seat),
            )
        elif command.is_advice:
            yield command.with_handler(partial(_handle_advice, seat, command))
        else:
            yield command


def _handle_advice(
    seat: MatchSeat[object], command: Command[SeatHistory], history: SeatHistory, arguments: str
) -> CommandResult:
    seat.validate_advice()
    return command.handler(history, arguments)


def _build_undo_confirmation(seat: MatchSeat[object]) -> Confirmation:
    """Return the confirmation of an undo, which is required unless the match is practice.

    Raise a Refusal if `seat` may not undo, or has made no move.
    """
    table = seat.table
    seat.validate_undo()
    if not table.moves_of(table.header.seat):
        raise IllegalInputError("no-move-to-undo")
    voids_result = not (table.is_practice or table.match.board.champions)
    warnings = (LazyMessage("undo-warning"),) if voids_result else ()
    return Confirmation(LazyMessage("ask-undo"), is_required=not table.is_practice, lines=warnings)


def _handle_undo(
    context: DialogContext, seat: MatchSeat[object], history: SeatHistory, arguments: str
) -> NoReturn:
    table, seat_index = seat.table, seat.table.header.seat
    seat.record_undo()
    move_index = table.moves_of(seat_index)[-1]
    view = SeatHistory.from_table(table, seat_index, move_index).view
    context.output.drain_skipped_lines()
    context.emit_message(
        "taken-back",
        move=describe_move(history.names, view, table.move_at(move_index)),
        round=view.board.round,
        earlier=view.board.round < history.view.board.round,
    )
    if not table.is_practice:
        context.emit_message("practice-begins")
    raise UndoSignal
