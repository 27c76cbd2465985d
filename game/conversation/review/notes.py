"""The coach's notes on one seat's moves. Each is computed from that seat's view at its turn.

A round that is still being played has no notes, because they would be unrecorded advice about it.
"""

from typing import Literal

from msgspec import Struct

from game.coach.hint_reasons import explain_move
from game.coach.position import SIGNIFICANT_LOSS, Position
from game.coach.scoring import Decision, EvaluatedDecision, evaluate_position, is_unassisted
from game.conversation.coaching.advice import format_explanation
from game.conversation.play.seat_history import SeatHistory
from game.language.catalogue import format_message
from game.narration.coach import describe_move
from game.narration.timeline import TimelineStep
from game.rules.events import DrewMore, Move, Played, PutBack
from game.rules.table import Table
from game.rules.types import EventIndex, SeatIndex

Grade = Literal["forced", "best", "good", "inaccuracy", "mistake"]


class Note(Struct, frozen=True):
    grade: Grade
    text: str  # Empty if a stand-in made the move.
    evaluation: EvaluatedDecision | None = None  # None for a forced move, which is not scored.


def find_own_move(table: Table, seat: SeatIndex | None, step: TimelineStep) -> EventIndex | None:
    """Return the index of the move of `seat` that `step` narrates, or None if there is none."""
    # The play of a Chancellor is narrated together with its draw, which is the next event.
    index = step.index - isinstance(table.news[step.index].event, DrewMore)
    event = table.news[index].event
    return index if isinstance(event, Played | PutBack) and event.seat == seat else None


def build_note(table: Table, seat: SeatIndex, move_index: EventIndex) -> Note:
    """Return the note on the move of `seat` at `move_index`, which is in a finished round."""
    names, view = table.header.players, SeatHistory.from_table(table, seat, move_index).view
    move, is_stand_in = table.move_at(move_index), move_index in table.stood_in
    if len(view.legal_moves()) == 1:
        return Note("forced", "" if is_stand_in else format_message("note-forced"))
    position, decision = Position(view), Decision(move_index, view, move)
    grade = _classify_move(position, move)
    if grade == "best":
        detail = explain_move(names, position, move)()
    elif grade == "good":
        detail = describe_move(names, view, position.best_move)
    else:
        detail = format_explanation(names, position, move, is_played=True)
    sentences = [format_message(f"note-{grade}", detail=detail)]
    if move_index in table.hinted:
        sentences.append(format_message("note-hinted"))
    evaluation = evaluate_position(position, decision, is_unassisted(table, decision))
    return Note(grade, "" if is_stand_in else " ".join(sentences), evaluation)


def _classify_move(position: Position, move: Move) -> Grade:
    if move == position.best_move:
        return "best"
    if position.get_loss(move) < SIGNIFICANT_LOSS:
        return "good"
    return "mistake" if position.is_mistake(move) else "inaccuracy"
