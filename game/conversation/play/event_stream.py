"""Narrating a match's events to one seat in order, with its turns and pauses."""

from typing import Protocol

from msgspec.structs import replace

from game.conversation.context import DialogContext, TableContext
from game.conversation.play.chancellor import ChancellorDialog
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.conversation.prompts import ask_choice, pause_dialog
from game.conversation.replies import Choice, Dialog, Effect, LineKind, LineMetadata
from game.language.catalogue import LazyMessage
from game.narration.cues import get_event_cues, get_match_result_cues
from game.narration.events import describe_match_result, get_winner_line_index, narrate_event
from game.parsing.tokens import get_normalized_keywords
from game.rules.events import Dealt, Drew, DrewMore, Heard, Played, PutBack, RoundEnded
from game.rules.types import EventIndex
from game.rules.view import View


class Seat(Protocol):
    """A source of events and a sink for moves, for a local or a shared table."""

    def receive_event(self, index: EventIndex) -> Dialog[Heard]:
        """Return the event at `index`, waiting until it has happened."""

    def take_turn(self, index: EventIndex, turn: TurnDialog) -> Dialog[None]:
        """Run `turn` and submit its move, which becomes the event at `index`."""


def play_events(
    context: DialogContext, seat: Seat, history: SeatHistory, repeats_question: bool = False
) -> Dialog[None]:
    """Narrate the events after those in `history`, up to and including the match's result.

    If `repeats_question` is set, first ask the question that follows the last received event.
    """
    context.table_context = TableContext(
        history.names, history.view.board.edition, describe_state=history.describe_state
    )
    is_skipping = repeats_question and (yield from _handle_latest_event(context, seat, history))
    while not history.view.board.champions:
        history.append_event(observation := (yield from seat.receive_event(history.event_count)))
        is_skipping = is_skipping and not isinstance(observation.event, Dealt | RoundEnded)
        if is_skipping:
            context.output.record_skipped_lines(
                narrate_event(history.names, history.view, context.profile.event_verbosity)
            )
        else:
            emit_latest_event(context, history)
        is_skipping |= yield from _handle_latest_event(context, seat, history)
    emit_match_result(context, history)


def create_turn_dialog(context: DialogContext, history: SeatHistory) -> TurnDialog:
    """Return the dialog for the decision that ends `history`: a turn or a Chancellor's choice."""
    dialog_type = ChancellorDialog if history.view.board.choosing else TurnDialog
    return dialog_type(context, history.names, history.view)


def emit_latest_event(context: DialogContext, history: SeatHistory) -> None:
    """Emit the narration of the last event in `history`."""
    names, view, observation = history.names, history.view, history.view.history[-1]
    lines = narrate_event(names, view, context.profile.event_verbosity)
    metadata = LineMetadata(LineKind.EVENT, observation)
    if context.is_terse and lines and history.is_chosen_move(observation):
        metadata = replace(metadata, full_text=" ".join(lines))
        lines = narrate_event(names, view, context.profile.event_verbosity, is_own_move=True)
    emphasized_index = _find_emphasized_line(context, observation, len(lines))
    _emit_event_lines(context, lines, metadata, view, emphasized_index)


def emit_match_result(context: DialogContext, history: SeatHistory) -> None:
    result_metadata = LineMetadata(LineKind.EVENT, history.view.history[-1], ends_match=True)
    lines = [describe_match_result(history.names, history.view)]
    _emit_event_lines(context, lines, result_metadata, history.view, emphasized_index=0)


def _find_emphasized_line(
    context: DialogContext, observation: Heard, line_count: int
) -> int | None:
    """Return the index of the event's line that starts the turn or names the winner, if any."""
    if isinstance(observation.event, RoundEnded):
        return get_winner_line_index(line_count, context.profile.event_verbosity)
    # Only the seat's own draws are narrated.
    return 0 if isinstance(observation.event, Drew | DrewMore) else None


def _emit_event_lines(
    context: DialogContext,
    lines: list[str],
    metadata: LineMetadata,
    view: View,
    emphasized_index: int | None,
) -> None:
    """Emit `lines` with `metadata`. The event's sounds are attached to the first line."""
    get_cues = get_match_result_cues if metadata.ends_match else get_event_cues
    for index, line in enumerate(lines):
        sounds = get_cues(view) if context.settings.sounds and index == 0 else ()
        is_emphasized = index == emphasized_index
        context.emit_lines([line], replace(metadata, sounds=sounds, is_emphasized=is_emphasized))


def _handle_latest_event(context: DialogContext, seat: Seat, history: SeatHistory) -> Dialog[bool]:
    """Ask the question that follows the last event in `history`, if any.

    Return whether the player chose to skip to the round's result.
    """
    view = history.view
    match view.history[-1].event:
        case Drew(view.seat) | DrewMore(view.seat):
            turn_dialog = create_turn_dialog(context, history)
            turn_dialog.warned_card = history.warned_card
            try:
                yield from seat.take_turn(history.event_count, turn_dialog)
            finally:
                history.chosen_move, history.warned_card = (
                    turn_dialog.chosen_move,
                    turn_dialog.warned_card,
                )
        case Played() | PutBack() if view.board.choosing or not context.settings.pauses:
            pass
        case Played(out=int(view.seat)) if view.board.turn is not None:
            return (yield from _ask_to_skip_round(context))
        case Played(view.seat) | PutBack(view.seat) if view.board.turn is not None:
            yield from pause_dialog(context, LazyMessage("continue-opponents"))
        case RoundEnded() if not view.board.champions:
            yield from pause_dialog(
                context, LazyMessage("continue-round", round=view.board.round + 1)
            )
    return False


def _ask_to_skip_round(context: DialogContext) -> Dialog[bool]:
    def build_choices() -> list[Choice]:
        continue_synonyms = (*get_normalized_keywords("yes"), *get_normalized_keywords("continue"))
        return [
            Choice.from_message(1, "out-hear", Effect.NAVIGATION, continue_synonyms),
            Choice.from_message(2, "out-skip", Effect.NAVIGATION, get_normalized_keywords("no")),
        ]

    choice_number = yield from ask_choice(
        context,
        LazyMessage("ask-out"),
        build_choices,
        can_go_back=False,
        lists_choices=not context.is_terse,
    )
    return choice_number == 2
