"""A browser's dialog in a worker process. Long work is sliced, so that dialogs take turns."""

from collections.abc import Generator
from contextlib import closing
from time import monotonic
from typing import TypeVar

from msgspec.structs import replace

from game.conversation.context import DialogContext
from game.conversation.global_commands import GLOSSARY, HELP, REPEAT
from game.conversation.question_loop import ask_question
from game.conversation.replies import Dialog, Reply
from game.conversation.review import background_task
from game.conversation.review.background_task import SlicedTask, build_wait_question
from game.conversation.runner import DialogRunner
from game.language.catalogue import Refusal
from game.online.conversion import build_output_message
from game.online.protocol import AnswerMessage, OutputMessage, ResumeCursor
from game.online.server.browser_commands import configure_for_browser

T = TypeVar("T")

SLICE_SECONDS = 0.03


class RemoteDialog:
    """The base class of a dialog that maps each `AnswerMessage` to an `OutputMessage`.

    While `is_busy`, the caller must call `build_reply` repeatedly, even without an answer.
    """

    def __init__(self, context: DialogContext) -> None:
        context.commands.register_commands([HELP, REPEAT, GLOSSARY], context)
        configure_for_browser(context)
        self.context, self.is_busy = context, False
        self._runner = DialogRunner(context, self.run())
        self._message_number = self._last_busy_number = 0
        self._owes_response = False
        self._schedule_report(background_task.FOREGROUND_TIMEOUT_SECONDS)

    def run(self) -> Dialog[None]:
        """Run the dialog. This must be a generator, as it is called before a subclass is set up."""
        raise NotImplementedError

    def add_panels(self, message: OutputMessage, reply: Reply) -> OutputMessage:
        """Return `message`, which carries `reply`, with the subclass's fields set."""
        return message

    def build_reply(self, answer: AnswerMessage | None) -> OutputMessage | None:
        """Advance the dialog, and return its output, or None if it is busy and has none.

        Raise `Refusal` at the end of the dialog.
        """
        input_line = None
        if answer:
            answer.options.apply_to(self.context.settings_store)
            self._owes_response = True
            if not self.is_busy:
                self._schedule_report(background_task.FOREGROUND_TIMEOUT_SECONDS)
            # A request to stop a task that has since ended must not answer the next question.
            if self.is_busy or answer.output_number > self._last_busy_number:
                input_line = answer.text
        try:
            reply = self._runner.send_line(input_line)
        except StopIteration:
            raise Refusal("review-over") from None
        if self.is_busy and not (reply.question and (reply.lines or self._owes_response)):
            return None
        self._message_number += 1
        if self.is_busy:
            self._last_busy_number = self._message_number
        message = build_output_message(reply, self._message_number, ResumeCursor())
        message, self._owes_response = replace(message, is_response=self._owes_response), False
        return self.add_panels(message, reply)

    def run_task(
        self, steps: Generator[T], step_count: int, message_id: str
    ) -> Dialog[list[T] | None]:
        """Return the items of `steps`, or None if the player cancels. This is a `TaskRunner`."""
        task, is_done = SlicedTask(steps, step_count, message_id), False

        def is_report_due() -> bool:
            return monotonic() >= self._report_time

        def run_slice() -> bool:
            nonlocal is_done
            is_done = is_done or task.run_slice(SLICE_SECONDS)
            return is_done

        def run_reported_slice() -> bool:
            if not run_slice() and is_report_due():
                self._schedule_report(background_task.REPORT_INTERVAL_SECONDS)
                self.context.emit_lines([task.format_progress()])
            return is_done

        is_wait_shown = 0 < self._message_number == self._last_busy_number
        self.is_busy = True
        with closing(steps):
            while not (run_slice() or is_wait_shown or is_report_due()):
                yield Reply()
            yield from ask_question(self.context, build_wait_question(run_reported_slice))
        self.is_busy = False
        if not is_done:
            self.context.emit_message("working-stopped")
        return task.results if is_done else None

    def _schedule_report(self, delay_seconds: float) -> None:
        """Make progress due in `delay_seconds`, whichever task is running by then."""
        self._report_time = monotonic() + delay_seconds

    def close(self) -> None:
        """Break the reference cycles, so that the dialog's matches are freed at once."""
        self._runner.close()
        self.context.commands.clear()
