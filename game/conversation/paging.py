"""The size limit of an output batch, and the buffer of pending lines.

A batch is short, because VoiceOver and NVDA drop text that arrives faster than they speak. On a
small display it is also limited to the rows of one screen.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil

from msgspec.structs import replace

from game.conversation.layout import compute_screen_count
from game.conversation.replies import (
    ANSWER,
    CHAT,
    AnswerType,
    LineMetadata,
    OutputLine,
    Reply,
    build_reply,
)
from game.language.catalogue import LazyMessage, get_active_profile
from speech.sanitize import strip_control_characters

MAX_BATCH_LINES = 12  # Including the choices and the question.
# The page gives a screen reader each batch as one text, so none of it is dropped.
MAX_BROWSER_BATCH_LINES = 1000
PAUSE_THRESHOLD_LINES = 6  # One more event and its question can then fill the batch.
CONTINUE_READING = LazyMessage("continue-reading")


def count_free_lines(used_line_count: int = 0) -> int:
    """Return the batch's line capacity after `used_line_count`. It is negative on overflow."""
    batch_limit = MAX_BROWSER_BATCH_LINES if get_active_profile().is_browser else MAX_BATCH_LINES
    return batch_limit - 1 - used_line_count


def build_partial_reply(lines: Sequence[OutputLine]) -> Reply:
    """Return a reply that outputs `lines`, and pauses before the next batch."""
    return build_reply(CONTINUE_READING, AnswerType.PAUSE, lines)


def is_overflowing(reply: Reply) -> bool:
    """Return whether `reply` exceeds one batch, and has a line that can move to an earlier one."""
    return bool(reply.lines) and (
        count_free_lines(reply.line_count) < 0 or compute_screen_count(reply) > 1
    )


def count_fitting_lines(lines: Sequence[OutputLine]) -> int:
    """Return how many of the first `lines` fit a partial reply. One line always fits."""
    line_count = min(len(lines), count_free_lines())
    while line_count > 1 and is_overflowing(build_partial_reply(lines[:line_count])):
        line_count -= 1
    return line_count


def compute_first_batch_size(reply: Reply) -> int:
    """Return the line count of the first batch, when `reply` is split into equal batches."""
    batch_count = ceil(max(reply.line_count / count_free_lines(), compute_screen_count(reply)))
    # The last line is withheld, because the question usually refers to it.
    line_count = min(max(len(reply.lines) - 1, 1), ceil(reply.line_count / batch_count))
    return count_fitting_lines(reply.lines[:line_count])


class OutputBuffer:
    """A buffer of the pending lines of the next reply, and of those that `repeat` outputs.

    `notices` is a queue that other threads append to. Its lines are output first.
    """

    def __init__(self, notices: deque[str]) -> None:
        self._notices = notices
        self._pending_lines: list[OutputLine] = []
        self.repeat_lines: list[OutputLine] = []
        self.is_nested = False  # Whether a command's dialog has interrupted a question.
        self._skipped_lines: list[str] = []  # The narration of moves that were never output.

    def __len__(self) -> int:
        return len(self._pending_lines)

    def append_lines(self, lines: Iterable[str], metadata: LineMetadata) -> None:
        self._pending_lines += [
            OutputLine(strip_control_characters(line), metadata) for line in lines
        ]

    def append_repetition(self, lines: Iterable[OutputLine]) -> None:
        """Append `lines` as a command's answer, so that they have no sounds or other effects."""
        for line in lines:
            self.append_lines([line.text], replace(ANSWER, repeats_chat=line.metadata.has_chat))

    def drain_lines(self) -> list[OutputLine]:
        """Remove and return the queued notices, followed by the pending lines."""
        notices = []
        while self._notices:
            notices.append(OutputLine(strip_control_characters(self._notices.popleft())))
        lines, self._pending_lines = notices + self._pending_lines, []
        return lines

    def prepend_lines(self, lines: Sequence[OutputLine]) -> None:
        self._pending_lines[:0] = lines

    def merge_overflow_line(self, choice_count: int) -> None:
        """Join the last two lines, if they overflow a batch with `choice_count` choices by one."""
        lines = self._pending_lines = self.drain_lines()
        overflows_by_one = count_free_lines(len(lines) + choice_count) == -1
        if overflows_by_one and len(lines) > 1 and lines[-2].metadata != CHAT:
            lines[-2:] = [OutputLine(f"{lines[-2].text} {lines[-1].text}", lines[-2].metadata)]

    def record_skipped_lines(self, lines: Iterable[str]) -> None:
        self._skipped_lines += lines

    def drain_skipped_lines(self) -> tuple[str, ...]:
        skipped_lines, self._skipped_lines = self._skipped_lines, []
        return tuple(skipped_lines)

    def capture_repeat_lines(self) -> None:
        """Copy the pending lines, if any, to `repeat_lines`, as the context of a new question."""
        self.repeat_lines = self._pending_lines.copy() or self.repeat_lines

    @contextmanager
    def enter_nested_dialog(self) -> Iterator[None]:
        """Mark the block as a nested dialog, and restore `repeat_lines` on exit."""
        previous_state, self.is_nested = (self.repeat_lines, self.is_nested), True
        try:
            yield
        finally:
            self.repeat_lines, self.is_nested = previous_state

    def extend_repeat_lines(self, lines: Sequence[OutputLine]) -> None:
        """Append `lines` to `repeat_lines`, and truncate that to its last two batches."""
        self.repeat_lines = [*self.repeat_lines, *lines][-2 * MAX_BATCH_LINES :]
