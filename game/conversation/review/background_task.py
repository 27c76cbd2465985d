"""Runs a long task on saved games, with progress reports and cancellation."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context
from functools import partial
from threading import Event
from time import monotonic
from typing import Generic, Protocol, TypeVar

from game.conversation.question_loop import ask_question
from game.conversation.questions import Question
from game.conversation.replies import Choice, Dialog, Effect
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, format_message
from game.stats.match_index import MatchIndex

T = TypeVar("T")

FOREGROUND_TIMEOUT_SECONDS = 1.0
REPORT_INTERVAL_SECONDS = 5.0


class TaskRunner(Protocol):
    """A dialog that returns the items of `steps`, or None if the player cancels it."""

    def __call__(
        self, steps: Generator[T], step_count: int, message_id: str
    ) -> Dialog[list[T] | None]: ...


def run_to_completion(steps: Generator[T], step_count: int, message_id: str) -> Dialog[list[T]]:
    """Return the items of `steps`. This is the `TaskRunner` that reports no progress."""
    yield from ()  # Makes this a generator that never yields.
    return list(steps)


def run_blocking(
    steps: Generator[T], step_count: int, message_id: str, emit_progress: Callable[[str], None]
) -> list[T]:
    """Return the items of `steps`, with the reports of `run_with_progress` and no cancellation."""
    task = SlicedTask(steps, step_count, message_id)
    if not task.run_slice(FOREGROUND_TIMEOUT_SECONDS):
        emit_progress(task.format_progress())
        task.run_to_completion(emit_progress)
    return task.results


def open_match_index(services: LocalServices) -> MatchIndex:
    """Return the index of the saved games, and report progress if its cache has to be rebuilt."""
    return MatchIndex(
        services.data_directory,
        partial(run_blocking, message_id="reading-games", emit_progress=services.emit_immediately),
    )


def run_with_progress(
    services: LocalServices, steps: Generator[T], step_count: int, message_id: str = "reading-games"
) -> Dialog[list[T] | None]:
    """Return the items that `steps` yields, or None if the player cancels.

    After FOREGROUND_TIMEOUT_SECONDS, progress out of `step_count` is reported by `message_id`,
    and with a keyboard the remaining steps run in a background thread.
    """
    with closing(steps):
        # With piped input, the next line may be a script's answer to a later question.
        if not services.has_keyboard():
            return run_blocking(steps, step_count, message_id, services.emit_immediately)
        task = SlicedTask(steps, step_count, message_id)
        if task.run_slice(FOREGROUND_TIMEOUT_SECONDS) or (
            yield from _run_in_background(services, task)
        ):
            return task.results
        services.context.emit_message("working-stopped")
        return None


class SlicedTask(Generic[T]):
    """A task that consumes a generator in time slices, and collects its items in `results`."""

    def __init__(self, steps: Generator[T], step_count: int, message_id: str) -> None:
        self._steps, self._step_count, self._message_id = steps, step_count, message_id
        self.results: list[T] = []

    def format_progress(self) -> str:
        return format_message(self._message_id, done=len(self.results), count=self._step_count)

    def run_slice(self, timeout_seconds: float, is_cancelled: Callable[[], bool] = bool) -> bool:
        """Consume steps until `timeout_seconds` pass or `is_cancelled()`. Return whether done."""
        deadline = monotonic() + timeout_seconds
        for step in self._steps:
            self.results.append(step)
            if len(self.results) < self._step_count and (monotonic() >= deadline or is_cancelled()):
                return False
        return True

    def run_to_completion(
        self, emit_progress: Callable[[str], None], is_cancelled: Callable[[], bool] = bool
    ) -> bool:
        """Consume all steps, calling `emit_progress` periodically. Return False if cancelled."""
        while not self.run_slice(REPORT_INTERVAL_SECONDS, is_cancelled):
            if is_cancelled():
                return False
            emit_progress(self.format_progress())
        return True


def _run_in_background(services: LocalServices, task: SlicedTask[T]) -> Dialog[bool]:
    """Run `task` in a thread, while any input line cancels it. Return whether it completed."""
    context, cancel_event = services.context, Event()
    context.emit_lines([task.format_progress()])
    with ThreadPoolExecutor(1) as executor:
        future = executor.submit(
            copy_context().run,
            task.run_to_completion,
            services.data_directory.on_notice,
            cancel_event.is_set,
        )
        future.add_done_callback(lambda _: services.wake_dialog())
        # A partly typed line must not become the next question's answer.
        question = build_wait_question(lambda: future.done() and not services.is_typing())
        try:
            yield from ask_question(context, question)
        finally:
            cancel_event.set()
    return future.result()


def build_wait_question(is_done: Callable[[], bool]) -> Question[str]:
    """Return the question that is asked until `is_done()`. Any answer is a request to stop."""
    return Question(
        message=LazyMessage("ask-working"),
        parse=str,
        help_text=LazyMessage("ask-working"),
        # The choice is not listed, but adds its words to the recognizer's grammar.
        get_choices=lambda: [Choice.from_message(0, "working-stop", Effect.READ_ONLY)],
        effect=Effect.READ_ONLY,
        lists_choices=False,
        accepts_empty=True,
        is_answer_line=bool,
        is_cancelled=is_done,
    )
