"""The browsers' dialogs that a worker process holds. Each is the terminal's, with no table."""

from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.coach.scoring import MatchReport
from game.conversation.context import DialogContext
from game.conversation.replies import Dialog, Reply
from game.conversation.review.annotated_export import render_export
from game.conversation.review.match_review import ALL_CARDS_CHOICE, MatchReview
from game.language.catalogue import Refusal, format_message
from game.narration.timeline import MatchTimeline
from game.online.conversion import encode_card_forms
from game.online.panels import build_panels
from game.online.protocol import (
    DEFAULT_FILE_NAME,
    MAX_RECORD_LENGTH,
    AnalysisRequest,
    AnswerMessage,
    ExportMessage,
    OutputMessage,
    ReviewMessage,
    encode_message,
)
from game.online.server.analysis.browser_history import BrowserHistory
from game.online.server.analysis.remote_dialog import RemoteDialog
from game.rules.table import Table
from game.rules.types import SeatIndex
from game.storage.reading import read_record
from game.storage.settings import Settings, SettingsStore

MAX_CACHED_RECORDS = 200

_reviews: dict[int, RemoteDialog] = {}  # By id.


class ReviewOutput(Struct, frozen=True):
    """The result of one step of a `RemoteDialog`."""

    encoded_message: str  # Empty if there is nothing to send.
    is_busy: bool  # Whether the next step is due without an answer.


def open_review(review_id: int, hello: AnalysisRequest) -> ReviewOutput | Refusal:
    """Open the dialog for `hello` as `review_id`, and return its first output, or a `Refusal`."""
    settings_store = SettingsStore(Settings(language=hello.options.language))
    hello.options.apply_to(settings_store)
    context = DialogContext(settings_store, is_browser=True)
    try:
        with context.use_profile():
            _reviews[review_id] = _create_dialog(context, hello)
    except Refusal as error:
        return error
    return answer_review(review_id, None)


def answer_review(review_id: int, answer: AnswerMessage | None) -> ReviewOutput | Refusal:
    """Return the output after `answer`, or a `Refusal` if review `review_id` has ended."""
    review = _reviews[review_id]
    try:
        with review.context.use_profile():
            message = review.build_reply(answer)
    except Refusal as error:
        return error
    return ReviewOutput(encode_message(message) if message else "", review.is_busy)


def close_review(review_id: int) -> None:
    if review_id in _reviews:
        _reviews.pop(review_id).close()


def _create_dialog(context: DialogContext, hello: AnalysisRequest) -> RemoteDialog:
    if isinstance(hello, ReviewMessage):
        return RemoteReview(context, hello)
    if isinstance(hello, ExportMessage):
        return RemoteExport(context, hello)
    return BrowserHistory(context, hello)


@lru_cache(MAX_CACHED_RECORDS)
def _get_report_cache(record_digest: bytes) -> dict[SeatIndex, MatchReport]:
    """Return the report cache for `record_digest`, so that a reconnection evaluates nothing."""
    return {}


def _get_seat(table: Table, perspective: int) -> SeatIndex | None:
    """Return the seat for `perspective`, or None for all cards. 0 is the record's own seat."""
    if perspective == ALL_CARDS_CHOICE:
        return None
    if perspective > (player_count := len(table.header.players)):
        raise Refusal("seat-not-in-match", seat=perspective, count=player_count)
    return perspective - 1 if perspective else table.header.seat


def _replay_record(record: str, file_name: str) -> Table:
    """Return the table of `record`. Raise `Refusal` if it is too long or is invalid."""
    if len(record) > MAX_RECORD_LENGTH:
        raise Refusal("page-too-long-to-review", limit=MAX_RECORD_LENGTH)
    return read_record(Path(file_name), record.encode()).table


class RemoteReview(RemoteDialog):
    """One browser's review of a record."""

    def __init__(self, context: DialogContext, hello: ReviewMessage) -> None:
        super().__init__(context)
        table = _replay_record(hello.record, hello.file_name)
        timeline = MatchTimeline(
            table, _get_seat(table, hello.perspective), context.profile.event_verbosity
        )
        self._review = MatchReview(context, timeline, self.run_task)
        self._review.has_notes = hello.has_notes
        self._review.report_cache = _get_report_cache(sha256(hello.record.encode()).digest())
        steps = (step for round in timeline.round_numbers for step in timeline.get_steps(round))
        self._review.current_step = next(
            (step for step in steps if step.index >= hello.step_index), self._review.current_step
        )
        self._trial_index = hello.step_index if hello.is_trial else None

    def run(self) -> Dialog[None]:
        review, index = self._review, self._trial_index
        yield from review.run(None if index is None else partial(review.retry_mistake, index))

    def add_panels(self, message: OutputMessage, reply: Reply) -> OutputMessage:
        review = self._review
        seat = review.timeline.seat
        turn, history = review.quiz.displayed_turn or (None, review.build_history(seat))
        view_panels = build_panels(history)
        if view_panels and seat is None:
            view_panels = replace(
                view_panels,
                hand_lines=review.describe_all_hands(),
                deduction_lines=[format_message("needs-seat")],
            )
        return replace(
            message,
            card_forms=encode_card_forms(turn.build_card_forms(reply)) if turn else (),
            is_trial=bool(turn),
            has_notes=review.has_notes,
            panels=view_panels,
            step_index=review.current_step.index,
            perspective=ALL_CARDS_CHOICE if seat is None else seat + 1,
            edition=review.timeline.table.edition.name,
        )


class RemoteExport(RemoteDialog):
    """One browser's annotated export. Its last message has the HTML document."""

    def __init__(self, context: DialogContext, hello: ExportMessage) -> None:
        super().__init__(context)
        table = _replay_record(hello.record, DEFAULT_FILE_NAME)
        self._timeline, self._html = MatchTimeline(table, table.header.seat), ""

    def run(self) -> Dialog[None]:
        if document := (yield from render_export(self._timeline, "html", self.run_task)):
            self._html = document
            yield Reply()

    def add_panels(self, message: OutputMessage, reply: Reply) -> OutputMessage:
        return replace(message, html=self._html)
