"""The player's seat in a daily match, and the command that copies its result."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.conversation.commands import Command
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.conversation.replies import Choice, Dialog, Effect
from game.conversation.solo.seat import ScoredSeat
from game.desktop.clipboard import copy_to_clipboard
from game.language.catalogue import format_message
from game.narration.daily import describe_coach_result, describe_daily_opening, format_result_line
from game.parsing.errors import IllegalInputError
from game.rules.types import EventIndex

if TYPE_CHECKING:
    from game.coach.scoring import MatchReport

IS_LINUX = sys.platform == "linux"
COPY_CHOICE = 3


def copy_result_line(result_line: str) -> list[str]:
    """Put `result_line` on the clipboard, and return it after a line on whether that succeeded."""
    if copy_to_clipboard(result_line):
        return [format_message("daily-copied"), result_line]
    return [format_message("daily-not-copied", linux=IS_LINUX), result_line]


def build_copy_choice() -> Choice:
    choice = Choice.from_message(COPY_CHOICE, "daily-copy", Effect.READ_ONLY)
    return replace(choice, command_name=COPY_COMMAND.name)


# The receiver returns the result line, or raises a Refusal.
COPY_COMMAND = Command[Callable[[], str]](
    "copy",
    lambda get_result_line, arguments: copy_result_line(get_result_line()),
    Effect.READ_ONLY,
    is_voice_command=True,
)


class DailySeat(ScoredSeat):
    """A `ScoredSeat` that records the attempt's progress, and ends with the coach's result."""

    def introduce_match(self, history: SeatHistory) -> Dialog[bool]:
        self._mark_store.record_daily_progress(self.table)
        if self._emits_recap:
            self._context.emit_lines([describe_daily_opening(self.table.header)])
        return super().introduce_match(history)

    def take_turn(self, index: EventIndex, turn: TurnDialog) -> Dialog[None]:
        yield from super().take_turn(index, turn)
        self._mark_store.record_daily_progress(self.table)

    def finish_match(self) -> "Dialog[MatchReport | None]":
        from game.coach.duplicate import play_daily_match  # Keeps the coach out of start-up.

        self._mark_store.record_daily_progress(self.table)
        assert self.table.header.daily
        self._context.emit_lines([describe_coach_result(play_daily_match(self.table.header.daily))])
        return super().finish_match()

    def run_post_match_dialog(self) -> Dialog[bool]:
        from game.conversation.coaching.lesson import describe_lesson

        mistakes = self._scorecard.build_report().mistakes
        self._context.emit_lines([describe_lesson(self.table, mistakes)])
        return super().run_post_match_dialog()

    def format_result_line(self) -> str:
        """Return the shareable line. Raise a Refusal if the match is unfinished."""
        if not self.table.match.board.champions:
            raise IllegalInputError("daily-no-result-yet")
        score = self._scorecard.build_report().score if self._is_scored else None
        return format_result_line(self.table, score, self.is_revealed)

    def _build_choices(self) -> list[Choice]:
        rematch_choice, *other_choices, menu_choice = super()._build_choices()
        ordinary_choice = Choice.from_message(
            rematch_choice.number, "daily-ordinary", rematch_choice.effect, rematch_choice.aliases
        )
        return [ordinary_choice, *other_choices, build_copy_choice(), menu_choice]
