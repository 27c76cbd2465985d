"""The one lesson that ends a daily match."""

from collections.abc import Sequence

from game.coach.position import Position
from game.coach.scoring import Mistake
from game.conversation.coaching.advice import format_explanation
from game.conversation.play.seat_history import SeatHistory
from game.language.catalogue import format_message
from game.rules.table import Table


def describe_lesson(table: Table, mistakes: Sequence[Mistake]) -> str:
    """Explain the costliest of `mistakes`, which the owner of `table` made.

    A mistake that a principle explains is preferred, since that applies to other matches too.
    """
    if not mistakes:
        return format_message("daily-no-lesson")
    mistake = max(mistakes, key=lambda mistake: (bool(mistake.principle), mistake.loss))
    names, move = table.header.players, table.move_at(mistake.index)
    view = SeatHistory.from_table(table, table.header.seat, mistake.index).view
    explanation = format_explanation(names, Position(view), move, is_played=True)
    lesson = format_message("daily-lesson", round=view.board.round, explanation=explanation)
    if not mistake.principle:
        return lesson
    principle_text = format_message("the-idea", idea=format_message(f"idea-{mistake.principle}"))
    return f"{lesson} {principle_text}"
