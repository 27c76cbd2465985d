"""A finished match's score, and the quiz that asks the player to improve on its mistakes."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NoReturn

from msgspec import Struct

from game.coach.drills import find_best_inferior_move
from game.coach.position import MISTAKE_LOSS, Position
from game.coach.principles import find_missed_principle
from game.coach.scoring import Decision, MatchReport, get_level_score, iterate_decisions
from game.conversation.coaching.advice import format_explanation
from game.conversation.coaching.commands import HINT_COMMAND, MATCH_COMMANDS
from game.conversation.commands import Command
from game.conversation.context import DialogContext, TableContext
from game.conversation.play.event_stream import create_turn_dialog
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.conversation.prompts import ask_to_continue
from game.conversation.replies import ANSWER, Dialog
from game.language.catalogue import LazyMessage, format_message
from game.narration.coach import describe_move
from game.narration.queries import describe_round_state
from game.rules.table import Table
from game.rules.types import SeatIndex

MAX_MISTAKES = 5
MAX_CORRECT_ANSWER_LOSS = MISTAKE_LOSS / 2  # Relative to the advised move.


class MistakeCursor(Struct, frozen=True):
    """A position in the list of a match's mistakes."""

    mistake_number: int = 0  # From 1. It is 0 if no mistake is open.
    is_answered: bool = False


class QuizState:
    """The quiz's cursor and current turn, which a browser displays instead of the match."""

    displayed_turn: tuple[TurnDialog | None, SeatHistory] | None = None
    cursor = MistakeCursor()

    @contextmanager
    def reset_on_exit(self) -> Iterator[None]:
        try:
            yield
        finally:
            self.displayed_turn, self.cursor = None, MistakeCursor()


class QuizOutcome(Enum):
    CORRECT = auto()
    INCORRECT = auto()
    CANCELLED = auto()


class _RevealAnswerSignal(Exception):
    """Raised when the player asks for the answer."""


def format_verdict(table: Table, report: MatchReport, compares_with_bots: bool) -> str:
    """Return the score and luck of `report`, with the bots' scores if `compares_with_bots`."""
    luck_text = format_message("luck", luck=report.luck)
    if report.score is None:
        return luck_text
    level_scores = {
        level: get_level_score(level, table) for level in ("easy", "standard", "expert")
    }
    # The lower of the two adjacent levels that the score is compared with.
    lower_level = "easy" if report.score < level_scores["standard"] else "standard"
    levels_text = format_message("play-score-levels", lower=lower_level, **level_scores)
    score_text = format_message("play-score", score=report.score)
    return " ".join(
        filter(None, [score_text, levels_text if compares_with_bots else "", luck_text])
    )


def find_worst_mistakes(table: Table, seat: SeatIndex, report: MatchReport) -> list[Decision]:
    """Return the `MAX_MISTAKES` highest-loss decisions of `report`, in order of play."""
    worst_mistakes = sorted(report.mistakes, key=lambda mistake: -mistake.loss)[:MAX_MISTAKES]
    event_indices = {mistake.index for mistake in worst_mistakes}
    round_numbers = sorted({table.round_of(index) for index in event_indices})
    return [
        decision
        for decision in iterate_decisions(table, seat, round_numbers)
        if decision.index in event_indices
    ]


def review_mistakes(
    context: DialogContext, table: Table, seat: SeatIndex, report: MatchReport, quiz: QuizState
) -> Dialog[None]:
    """Ask about each of the worst mistakes, starting at `quiz.cursor` and advancing it."""
    if not (mistakes := find_worst_mistakes(table, seat, report)):
        context.emit_message("coach-none")
    with quiz.reset_on_exit():
        start_cursor = quiz.cursor
        for mistake_number, mistake in enumerate(mistakes, 1):
            if mistake_number < start_cursor.mistake_number:
                continue
            history = build_mistake_history(table, mistake)
            quiz.cursor = MistakeCursor(mistake_number)
            if mistake_number == start_cursor.mistake_number and start_cursor.is_answered:
                quiz.displayed_turn = None, history
            else:
                outcome = yield from ask_about_mistake(
                    context, history, mistake_number, len(mistakes), quiz
                )
                if outcome is QuizOutcome.CANCELLED:
                    return
            quiz.cursor = MistakeCursor(mistake_number, is_answered=True)
            message = LazyMessage("continue-mistakes", last=mistake is mistakes[-1])
            with use_history(context, history):
                if not (yield from ask_to_continue(context, message)):
                    return


def build_mistake_history(table: Table, mistake: Decision) -> SeatHistory:
    """Return the history that ends at the turn of `mistake`, with the move that was then made."""
    history = SeatHistory.from_table(table, mistake.view.seat, mistake.index)
    history.latest_move = mistake.move
    return history


def ask_about_mistake(
    context: DialogContext,
    history: SeatHistory,
    mistake_number: int,
    mistake_count: int,
    quiz: QuizState,
) -> Dialog[QuizOutcome]:
    """Announce `mistake_number` of `mistake_count`, and ask to improve `history.latest_move`."""
    context.emit_message("coach-turn", number=mistake_number, count=mistake_count)
    return ask_best_move(context, history, quiz)


def ask_best_move(
    context: DialogContext, history: SeatHistory, quiz: QuizState
) -> Dialog[QuizOutcome]:
    """Ask for the best move at the turn that ends `history`, and explain the answer.

    Every query is available, and no move is played. `history.latest_move`, if set, is the move to
    improve on. Otherwise it is set to the answer, so that `why` then refers to that.
    """
    names, view, played_move = history.names, history.view, history.latest_move
    context.emit_lines(describe_round_state(names, view), ANSWER)
    if played_move:
        context.emit_message("find-better", move=describe_move(names, view, played_move))
    else:
        context.emit_message("find-best")
    context.emit_once("how-to-give-up")
    turn_dialog = create_turn_dialog(context, history)
    quiz.displayed_turn = turn_dialog, history
    try:
        with use_history(context, history, HINT_COMMAND.with_handler(_request_answer)):
            if not (answered_move := (yield from turn_dialog.ask_trial_move())):
                return QuizOutcome.CANCELLED
    except _RevealAnswerSignal:
        answered_move = None
    position = Position(view)
    is_correct = bool(answered_move and position.get_loss(answered_move) < MAX_CORRECT_ANSWER_LOSS)
    if answered_move and not (is_correct and history.is_advised):
        context.emit_message("move-found" if is_correct else "move-missed")
    incorrect_move = None if is_correct else answered_move
    compared_move = incorrect_move or played_move or find_best_inferior_move(position)
    assert compared_move
    context.emit_lines(
        [format_explanation(names, position, compared_move, compared_move == played_move)]
    )
    if principle := find_missed_principle(position, compared_move):
        context.emit_message("the-idea", idea=format_message(f"idea-{principle}"))
    history.latest_move = played_move or answered_move
    return QuizOutcome.CORRECT if is_correct and not history.is_advised else QuizOutcome.INCORRECT


@contextmanager
def use_history(
    context: DialogContext, history: SeatHistory, *override_commands: Command[SeatHistory]
) -> Iterator[None]:
    """Bind the match commands, and any `override_commands`, to `history` within the block."""
    previous_table_context, edition = context.table_context, history.view.board.edition
    context.table_context = TableContext(
        history.names, edition, previous_table_context.is_online, history.describe_state
    )
    try:
        with context.commands.use_commands([*MATCH_COMMANDS, *override_commands], history):
            yield
    finally:
        context.table_context = previous_table_context


def _request_answer(history: SeatHistory, arguments: str) -> NoReturn:
    raise _RevealAnswerSignal
