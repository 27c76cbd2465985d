"""The export of a match as an annotated web page: summary, chart, list of rounds and notes."""

from collections.abc import Callable, Generator, Iterator
from html import escape
from itertools import islice

from game.coach.calibration import is_calibrated
from game.coach.scoring import build_report
from game.conversation.play.seat_history import SeatHistory
from game.conversation.replies import Dialog
from game.conversation.retrospective.summary import describe_match_summary
from game.conversation.retrospective.turning_points import (
    TurningPoint,
    describe_turning_point,
    find_turning_points,
    iterate_win_percents,
)
from game.conversation.review.background_task import T, TaskRunner, run_blocking
from game.conversation.review.chart import CHART_STYLE, render_chart
from game.conversation.review.notes import Note, build_note, find_own_move
from game.language.catalogue import format_message
from game.narration.export import export_html, export_text, render_document, render_paragraphs
from game.narration.timeline import MatchTimeline, Timeline
from game.rules.types import RoundNumber

STYLE = """\
:root { --accent: #0b57a4; --warning: #8a5a00; --error: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --accent: #8ec2ff; --warning: #f0c050; --error: #ff9d94; }
}
body { max-width: 56rem; color: CanvasText; background: Canvas; }
h2 { margin: 2rem 0 0.5rem; font-size: 1.3rem; }
a { color: var(--accent); font-weight: bold; }
ul { margin: 0; padding-left: 1.25rem; }
li { margin: 0.5rem 0; }
.move > :first-child { font-weight: bold; }
.note { padding-left: 0.75rem; border-left: 0.2rem solid var(--accent); }
.inaccuracy { border-left: 0.3rem dashed var(--warning); }
.mistake { border-left: 0.5rem double var(--error); }
@media (min-width: 48rem) {
  .move { display: grid; grid-template-columns: 1fr 1fr; column-gap: 1.5rem; align-items: start; }
}
"""


class _AnnotatedExport:
    """The annotated page of `timeline`, built one round at a time so that progress can be shown."""

    def __init__(self, timeline: MatchTimeline) -> None:
        self._timeline, self._table, self._seat = timeline, timeline.table, timeline.subject_seat
        self._finished_rounds = range(1, self._table.match.board.finished_round_count + 1)
        self._win_percents: list[int] = []
        self._notes: dict[RoundNumber, list[Note]] = {}
        self._round_elements: dict[RoundNumber, list[str]] = {}

    def annotate_rounds(self) -> Generator[None]:
        """Narrate and annotate each of `timeline.round_numbers`, and yield after each."""
        win_percents = iterate_win_percents(self._table, self._seat)
        for round_number in self._timeline.round_numbers:
            self._round_elements[round_number] = list(self._render_steps(round_number))
            self._win_percents += islice(win_percents, 1)
            yield
        self._win_percents += win_percents

    def render(self) -> str:
        """Return the HTML document. `annotate_rounds` must have been exhausted."""
        timeline = self._timeline
        turning_points = {
            point.round_number: point
            for point in find_turning_points(self._table, self._win_percents)
        }
        elements = []
        if timeline.round_numbers:
            elements += [
                _render_heading("summary", format_message("export-summary")),
                *render_paragraphs([self._describe_summary(), format_message("notes-basis")]),
                *self._render_chart(turning_points),
                '<nav aria-labelledby="rounds">',
                _render_heading("rounds", format_message("export-rounds")),
                "<ul>",
                *(
                    self._render_round_link(round_number, round_number in turning_points)
                    for round_number in timeline.round_numbers
                ),
                "</ul>",
                "</nav>",
            ]
        for round_number, round_elements in self._round_elements.items():
            heading = format_message("round-heading", round=round_number)
            elements += [_render_heading(f"round-{round_number}", heading), *round_elements]
            if point := turning_points.get(round_number):
                label = format_message("export-turning-point")
                description = escape(describe_turning_point(timeline, point))
                elements.append(f"<p><strong>{escape(label)}</strong> {description}</p>")
        elements += render_paragraphs(timeline.footer_lines)
        return render_document(timeline.title, elements, STYLE + CHART_STYLE)

    def _render_steps(self, round_number: RoundNumber) -> Iterator[str]:
        table, notes = self._table, self._notes.setdefault(round_number, [])
        if round_number not in self._finished_rounds:
            yield from render_paragraphs([format_message("note-round-open", round=round_number)])
        has_notes = round_number in self._finished_rounds and is_calibrated(table.edition)
        for step in self._timeline.get_steps(round_number):
            move_index = find_own_move(table, self._seat, step) if has_notes else None
            note = None if move_index is None else build_note(table, self._seat, move_index)
            notes += [note] if note else []
            if note and note.text:
                yield (
                    f'<div class="move"><p>{escape(" ".join(step.lines))}</p>\n'
                    f'<p class="note {note.grade}">{escape(note.text)}</p></div>'
                )
            else:
                yield from render_paragraphs(step.lines)

    def _describe_summary(self) -> str:
        table, seat = self._table, self._seat
        event_count = table.events_of(self._timeline.round_numbers[-1]).stop
        evaluations = [
            note.evaluation for notes in self._notes.values() for note in notes if note.evaluation
        ]
        report = build_report(table, seat, evaluations) if is_calibrated(table.edition) else None
        history = SeatHistory.from_table(table, seat, event_count)
        return describe_match_summary(table, history, report)

    def _render_chart(self, turning_points: dict[RoundNumber, TurningPoint]) -> list[str]:
        if len(percents := self._win_percents) < 2:
            return []
        description = format_message("export-chart", lowest=min(percents), highest=max(percents))
        return [
            _render_heading("chance", format_message("export-chance")),
            render_chart(percents, turning_points, description),
            *render_paragraphs([format_message("export-chart-caption", start=percents[0])]),
        ]

    def _render_round_link(self, round_number: RoundNumber, is_turning_point: bool) -> str:
        """Return the list item of `round_number`, which has the chart's facts as text."""
        winners_text = self._timeline.describe_round_winners(round_number)
        sentences = [escape(winners_text or format_message("export-round-open"))]
        if is_turning_point:
            sentences.append(f"<strong>{escape(format_message('export-turning-point'))}</strong>")
        if round_number < len(self._win_percents):
            percent = self._win_percents[round_number]
            sentences.append(escape(format_message("export-round-chance", percent=percent)))
        notes = self._notes[round_number]
        if count := sum(bool(note.evaluation and note.evaluation.mistake) for note in notes):
            sentences.append(escape(format_message("export-round-mistakes", count=count)))
        heading = escape(format_message("round-heading", round=round_number))
        return f'<li><a href="#round-{round_number}">{heading}</a>. {" ".join(sentences)}</li>'


def render_export(timeline: Timeline, format_name: str, run_task: TaskRunner) -> Dialog[str | None]:
    """Return `timeline` as "text", "plain-html" or "html", or None if the player cancels.

    Only a match's "html" is annotated.
    """
    if format_name != "html" or not isinstance(timeline, MatchTimeline):
        return export_text(timeline) if format_name == "text" else export_html(timeline)
    export, round_count = _AnnotatedExport(timeline), len(timeline.round_numbers)
    steps = yield from run_task(export.annotate_rounds(), round_count, "annotating-rounds")
    return None if steps is None else export.render()


def render_export_blocking(
    timeline: Timeline, format_name: str, emit_progress: Callable[[str], None]
) -> str:
    """Return the result of `render_export` outside any dialog, with progress by `emit_progress`."""

    def run_task(steps: Generator[T], step_count: int, message_id: str) -> Dialog[list[T]]:
        yield from ()  # Makes this a generator that never yields.
        return run_blocking(steps, step_count, message_id, emit_progress)

    try:
        next(render_export(timeline, format_name, run_task))
    except StopIteration as result:
        return str(result.value)
    raise AssertionError("render_export yielded a reply without a dialog")  # pragma: no cover


def _render_heading(element_id: str, text: str) -> str:
    return f'<h2 id="{element_id}">{escape(text)}</h2>'
