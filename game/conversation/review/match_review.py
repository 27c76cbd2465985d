"""Reviewing a match record, with queries, other seats' views and the coach."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.coach.calibration import is_scored
from game.coach.scoring import MatchReport, Scorecard
from game.conversation.coaching.commands import MATCH_COMMANDS
from game.conversation.coaching.mistakes import (
    QuizOutcome,
    QuizState,
    ask_about_mistake,
    build_mistake_history,
    find_worst_mistakes,
)
from game.conversation.commands import Command, CommandResult
from game.conversation.context import DialogContext
from game.conversation.play.queries import HAND_COMMAND
from game.conversation.play.seat_history import SeatHistory
from game.conversation.prompts import ask_menu
from game.conversation.replies import Dialog, Effect
from game.conversation.retrospective.commands import (
    SUMMARY_COMMAND,
    WHOLE_MATCH_QUERIES,
    MatchSource,
)
from game.conversation.retrospective.summary import describe_match_summary
from game.conversation.retrospective.turning_points import (
    describe_turning_point,
    find_deciding_event,
    find_turning_points,
    iterate_win_percents,
)
from game.conversation.review.background_task import (
    TaskRunner,
    open_match_index,
    run_to_completion,
    run_with_progress,
)
from game.conversation.review.navigator import ReviewAction, ReviewNavigator
from game.conversation.review.notes import build_note, find_own_move
from game.conversation.services import LocalServices
from game.conversation.solo.matches import run_practice_match, run_rematches
from game.language.catalogue import LazyMessage, Refusal, Verbosity, format_message
from game.narration.summaries import format_date
from game.narration.timeline import MatchTimeline, Timeline, TranscriptTimeline
from game.rules.table import Header
from game.rules.types import EventIndex, SeatIndex
from game.stats.identity import apply_revealed_mark
from game.storage.decoding import decode_plain_text, read_file
from game.storage.marks import Marks, MarkStore
from game.storage.reading import is_record, read_record

ALL_CARDS_CHOICE = 9
NOTES_TIP_ID = "how-to-hear-notes"


class _StartPracticeSignal(Exception):
    """Raised to start practice from a review. Its `args` are the table, seat and event count."""


def open_timeline(
    path: Path, seat: int | None = None, verbosity: Verbosity = Verbosity.NORMAL
) -> Timeline:
    """Return the timeline of the transcript or record at `path`.

    `seat` counts from 1, and defaults to the record's owner. Raise a Refusal if the file has no
    such seat.
    """
    file_content = read_file(path)
    if not is_record(path, file_content):
        if seat:
            raise Refusal("seat-of-transcript", file=path.name)
        return TranscriptTimeline(decode_plain_text(path, file_content))
    table = read_record(path, file_content).table
    if seat and seat > len(table.header.players):
        raise Refusal("seat-not-in-match", seat=seat, count=len(table.header.players))
    return MatchTimeline(table, seat - 1 if seat else table.header.seat, verbosity)


def review_file(services: LocalServices, path: Path, seat: int | None = None) -> Dialog[None]:
    """Review the file at `path`, and run a practice match if the player requests one."""
    context = services.context
    timeline = open_timeline(path, seat, context.profile.event_verbosity)
    if not isinstance(timeline, MatchTimeline):
        return (yield from ReviewNavigator(context, timeline).run())
    apply_revealed_mark(services.data_directory, timeline.table, path)
    mark_store = MarkStore(services.data_directory)
    if path.absolute().parent != services.data_directory.matches_directory.absolute():
        context.emit_lines(_describe_daily_spoiler(mark_store.load(), timeline.table.header))
    mark_store.record_daily_progress(timeline.table)
    try:
        return (yield from PlayableReview(services, timeline, mark_store).run())
    except _StartPracticeSignal as signal:
        table, seat, event_count = signal.args
    message_id = "practice-begins"
    if open_match_index(services).would_reveal_cards(table, event_count):
        mark_store.mark_match_revealed(table.header.id)
        message_id = "practice-reveals"
    if (yield from run_practice_match(services, table, seat, event_count, message_id=message_id)):
        yield from run_rematches(services, previous_table=table)


def _describe_daily_spoiler(marks: Marks, header: Header) -> list[str]:
    """Return a notice if `header` is of another's daily match that the player has not finished."""
    if not header.daily:
        return []
    attempt = marks.first_attempts.get(header.daily)
    if attempt and (attempt.is_finished or attempt.match_id == header.id):
        return []
    return [format_message("daily-spoiled", date=format_date(header.daily))]


class MatchReview(ReviewNavigator):
    """A navigator for a match record, which adds the match queries, seat changes and the coach."""

    step_unit = "turn"
    timeline: MatchTimeline

    def __init__(
        self, context: DialogContext, timeline: Timeline, run_task: TaskRunner = run_to_completion
    ) -> None:
        """`run_task` runs the work whose duration grows with the match."""
        super().__init__(context, timeline)
        self.quiz, self._run_task = QuizState(), run_task
        self.has_notes = False  # Whether the seat's moves are followed by the coach's notes.
        # By seat, because evaluating a long match is slow.
        self.report_cache: dict[SeatIndex, MatchReport] = {}
        self._scorecards: dict[SeatIndex, Scorecard] = {}

    def _load_report(self) -> Dialog[bool]:
        """Cache the report on any `timeline.seat`. Return False if the player cancels that."""
        table, seat, rounds = self.timeline.table, self.timeline.seat, self.timeline.round_numbers
        if seat is not None and seat not in self.report_cache:
            scorecard = self._scorecards.setdefault(seat, Scorecard(table, seat))
            steps = scorecard.iterate_evaluation(rounds)
            if (yield from self._run_task(steps, len(rounds), "scoring-rounds")) is None:
                return False
            self.report_cache[seat] = scorecard.build_report(rounds)
        return True

    def _build_match_source(self) -> MatchSource:
        """Return a source with every round of the timeline, regardless of the cursor."""
        table, seat = self.timeline.table, self.timeline.seat
        event_count = table.events_of(self.timeline.round_numbers[-1]).stop
        return MatchSource(
            self.context,
            table,
            lambda: SeatHistory.from_table(table, seat, event_count),
            lambda: None if seat is None else self.report_cache.get(seat),
        )

    def emit_introduction(self) -> Dialog[None]:
        """Emit the match's summary, unless the review is resumed at a later step."""
        lines = [" ".join([self.timeline.title, *self.current_step.lines])]
        if not self.current_step.index:
            table, match_source = self.timeline.table, self._build_match_source()
            if table.match.board.champions and is_scored(table):
                yield from self._load_report()
            history, report = match_source.get_history(), match_source.get_report()
            lines.insert(0, describe_match_summary(table, history, report))
        self.emit_answer(lines)

    def build_actions(self) -> dict[int, tuple[str, ReviewAction, Effect]]:
        actions = super().build_actions() | {
            7: ("seat", self._change_seat, Effect.READ_ONLY),
            8: ("coach", self._retry_next_mistake, Effect.READ_ONLY),
        }
        if self.context.profile.is_browser:  # A terminal's reply has no room for more choices.
            actions |= {
                10: ("turning-point", partial(self._move_to_turning_point, 1), Effect.READ_ONLY),
                11: ("notes", self._toggle_notes, Effect.READ_ONLY),
                12: (
                    "summary",
                    partial(self._run_match_query, "", SUMMARY_COMMAND),
                    Effect.READ_ONLY,
                ),
            }
        return actions

    def build_commands(self) -> list[Command[Any]]:
        queries = [
            command.with_handler(
                partial(MatchReview._run_query, query=command), help_id="help-review-queries"
            )
            for command in MATCH_COMMANDS
        ]
        match_queries = [
            command.with_handler(
                partial(MatchReview._run_match_query, query=command),
                is_voice_command=command is SUMMARY_COMMAND,
            )
            for command in WHOLE_MATCH_QUERIES
        ]
        build_command = partial(
            Command[MatchReview],
            effect=Effect.READ_ONLY,
            help_id="help-review-coach",
            is_voice_command=True,
        )
        return [
            *super().build_commands(),
            # Only a command's first keyword is in the recognizer's grammar.
            *(
                build_command(name, lambda review, _: review._move_to_turning_point(1))
                for name in ("turning-point", "next-turning-point")
            ),
            build_command(
                "previous-turning-point", lambda review, _: review._move_to_turning_point(-1)
            ),
            build_command(
                "coach-on", lambda review, _: review._set_notes(True), effect=Effect.REVERSIBLE
            ),
            build_command(
                "coach-off", lambda review, _: review._set_notes(False), effect=Effect.REVERSIBLE
            ),
            *queries,
            *match_queries,
        ]

    def describe_note(self) -> list[str]:
        """Return the coach's note if the current step is a move of the seat, or a tip about it."""
        context, table, seat = self.context, self.timeline.table, self.timeline.subject_seat
        round_number = self.current_step.round_number
        if (move_index := find_own_move(table, self.timeline.seat, self.current_step)) is None:
            return []
        if self.has_notes:
            if round_number > table.match.board.finished_round_count:
                return [format_message("note-round-open", round=round_number)]
            return build_note(table, seat, move_index).text.splitlines()
        profile = context.profile
        if profile.verbosity or profile.is_browser or NOTES_TIP_ID in context.emitted_once_ids:
            return []
        context.emitted_once_ids.add(NOTES_TIP_ID)
        return [format_message(NOTES_TIP_ID)]

    def _set_notes(self, has_notes: bool) -> list[str]:
        if has_notes and self.timeline.seat is None:
            return [format_message("needs-seat")]
        self.has_notes = has_notes
        self.context.emitted_once_ids.add(NOTES_TIP_ID)
        return [format_message("notes-switched", on=has_notes), *self.describe_note()]

    def _toggle_notes(self) -> None:
        self.emit_answer(self._set_notes(not self.has_notes))

    def _move_to_turning_point(self, direction: int) -> Dialog[None]:
        """Move to the next turning point, or the previous if `direction` is -1. It wraps."""
        timeline, cursor_index = self.timeline, self.current_step.index
        table, seat = timeline.table, timeline.subject_seat
        win_percents = yield from self._run_task(
            iterate_win_percents(table, seat),
            table.match.board.finished_round_count + 1,
            "reading-rounds",
        )
        if win_percents is None:
            return
        if not (points := find_turning_points(table, win_percents)):
            self.emit_answer([format_message("no-turning-point")])
            return
        points_by_index = {
            find_deciding_event(table, seat, point.round_number): point for point in points
        }
        indices = list(points_by_index)[::direction]
        index = next(
            (index for index in indices if (index - cursor_index) * direction > 0), indices[0]
        )
        point = points_by_index[index]
        steps = timeline.get_steps(point.round_number)
        self.current_step = next(step for step in steps if step.index == index)
        heading = format_message(
            "turning-point",
            number=points.index(point) + 1,
            count=len(points),
            round=point.round_number,
        )
        self.emit_answer(
            [
                f"{heading} {describe_turning_point(timeline, point)}",
                *self.move_to_step(self.current_step),
            ]
        )

    def build_history(self, seat: SeatIndex | None) -> SeatHistory:
        """Return the history of `seat` up to and including the current step.

        If the step is that seat's turn, the history also has the move that it made next.
        """
        table, event_count = self.timeline.table, self.current_step.index + 1
        history = SeatHistory.from_table(table, seat, event_count)
        if history.latest_turn is history.view and event_count < len(table.news):
            history.latest_move = table.move_at(event_count)
        return history

    def describe_all_hands(self) -> list[str]:
        views = (self.build_history(seat).view for seat in self.timeline.table.opening.seats)
        return [self.timeline.describe_held_cards(view) for view in views if view.hand]

    def _run_query(self, arguments: str, query: Command[SeatHistory]) -> CommandResult:
        if self.timeline.seat is None and query is HAND_COMMAND:
            return self.describe_all_hands()
        if self.timeline.seat is None and query.needs_seat:
            return [format_message("needs-seat")]
        return query.handler(self.build_history(self.timeline.seat), arguments)

    def _run_match_query(self, arguments: str, query: Command[MatchSource]) -> Dialog[None]:
        if (yield from self._load_report()):
            lines = query.handler(self._build_match_source(), arguments)
            assert isinstance(lines, Sequence)
            self.emit_answer(lines)

    def _retry_next_mistake(self) -> Dialog[None]:
        return self.retry_mistake(self.current_step.index + 1)

    def retry_mistake(self, first_index: EventIndex) -> Dialog[None]:
        """Ask about the first mistake whose step is at `first_index` or later, or wrap around."""
        timeline = self.timeline
        if timeline.seat is None:
            self.context.emit_message("needs-seat")
        elif not (yield from self._load_report()):
            return
        elif not (
            mistakes := find_worst_mistakes(
                timeline.table, timeline.seat, self.report_cache[timeline.seat]
            )
        ):
            self.context.emit_message("coach-none")
        else:
            # The step is at the draw, one event before the move.
            mistake = next(
                (decision for decision in mistakes if decision.index - 1 >= first_index),
                mistakes[0],
            )
            steps = timeline.get_steps(mistake.view.board.round)
            self.current_step = next(step for step in steps if step.index == mistake.index - 1)
            history = build_mistake_history(timeline.table, mistake)
            mistake_number = mistakes.index(mistake) + 1
            with self.quiz.reset_on_exit():
                outcome = yield from ask_about_mistake(
                    self.context, history, mistake_number, len(mistakes), self.quiz
                )
            if outcome is QuizOutcome.CANCELLED:
                self.emit_answer(self._describe_current_step())

    def _change_seat(self) -> Dialog[None]:
        context, table = self.context, self.timeline.table
        board = table.match.board
        if board.turn is not None and self.current_step.round_number == board.round:
            context.emit_message("review-round-open", round=board.round)
            return
        seat_labels = {
            item_number: LazyMessage("target-choice", name=player_name)
            for item_number, player_name in enumerate(table.header.players, 1)
        }
        labels = seat_labels | {ALL_CARDS_CHOICE: LazyMessage("all-cards")}
        menu_items = {
            item_number: (label, Effect.NAVIGATION) for item_number, label in labels.items()
        }
        if choice_number := (yield from ask_menu(context, "ask-seat", menu_items)):
            seat = None if choice_number == ALL_CARDS_CHOICE else choice_number - 1
            self.timeline = MatchTimeline(table, seat, context.profile.event_verbosity)
            steps = self.timeline.get_steps(self.current_step.round_number)
            current_step = [step for step in steps if step.index <= self.current_step.index][-1]
            player_name = None if seat is None else table.header.players[seat]
            self.emit_answer(
                [
                    format_message("review-as", all=seat is None, name=player_name),
                    *self.move_to_step(current_step),
                ]
            )


class PlayableReview(MatchReview):
    """A local review, from which the player can start a practice match against bots."""

    def __init__(
        self, services: LocalServices, timeline: MatchTimeline, mark_store: MarkStore
    ) -> None:
        super().__init__(services.context, timeline, partial(run_with_progress, services))
        self._mark_store, table = mark_store, timeline.table
        self.may_void_result = not (table.is_practice or table.match.board.champions)

    def build_history(self, seat: SeatIndex | None) -> SeatHistory:
        history = super().build_history(seat)
        history.record_advice = partial(self._mark_store.record_advice, self.timeline.table)
        return history

    def build_actions(self) -> dict[int, tuple[str, ReviewAction, Effect]]:
        return super().build_actions() | {9: ("play-on", self._request_practice, Effect.PERSISTENT)}

    def _request_practice(self) -> None:
        table, seat, event_count = (
            self.timeline.table,
            self.timeline.seat,
            self.current_step.index + 1,
        )
        if seat is None:
            self.context.emit_message("needs-seat")
        elif table.for_practice(seat, event_count)[0].match.board.champions:
            self.context.emit_message("nothing-to-play-on")
        else:
            raise _StartPracticeSignal(table, seat, event_count)
