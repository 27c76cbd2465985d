"""The question of a review, which on a braille display is the text of the current step."""

from collections.abc import Callable, Iterator, Sequence

from game.conversation.layout.braille import ANSWER_CELLS
from game.conversation.layout.row_breaks import split_into_rows
from game.language.catalogue import LazyMessage, Verbosity, format_message, get_active_profile

_END_MARKS = ".,;:!? "  # A part's own are replaced, because a question ends in ":" or "?".


class StepPrompt(LazyMessage):
    """The review's question. With a braille display it is one part of `get_lines()`.

    A part that another follows ends in a colon, and the last ends in a question mark.
    """

    def __init__(self, get_lines: Callable[[], Sequence[str]]) -> None:
        super().__init__("ask-review")
        self._get_lines = get_lines
        self._step_parts: list[str] = []  # As last formatted, to detect a change.
        self._remaining_parts: list[str] = []  # The first is displayed.

    def format(self, verbosity: Verbosity | None = None) -> str:
        if not get_active_profile().braille_cell_count:
            self._step_parts, self._remaining_parts = [], []
            return super().format(verbosity)
        step_parts = _format_parts(self._get_lines())
        if step_parts != self._step_parts or not self._remaining_parts:
            self._step_parts = self._remaining_parts = step_parts
        return self._remaining_parts[0]

    def advance(self) -> bool:
        """Select the next part. Return False if there is none."""
        self._remaining_parts = self._remaining_parts[1:]
        return bool(self._remaining_parts)

    def reset(self, notice_lines: Sequence[str] = ()) -> None:
        """Select the first part of `notice_lines`, or of the step if there are none."""
        has_notice = notice_lines and get_active_profile().braille_cell_count
        self._remaining_parts = _format_parts(notice_lines) if has_notice else []


def _format_parts(lines: Sequence[str]) -> list[str]:
    """Return `lines` as questions that fit the active profile's braille display."""
    width = get_active_profile().braille_cell_count - ANSWER_CELLS
    *rows, last_row = _split_rows(" ".join(lines), width)
    last_part = format_message("braille-step-end", step=last_row)
    if len(last_part) > width:
        last_part = f"{last_row.rstrip(_END_MARKS)}?"
    return [*(f"{row.rstrip(_END_MARKS)}:" for row in rows), last_part]


def _split_rows(text: str, width: int) -> Iterator[str]:
    """Yield rows of `text` that fit `width` with one end mark."""
    for row in split_into_rows(text, width):
        is_too_long = len(row.rstrip(_END_MARKS)) >= width
        yield from split_into_rows(row, width - 1) if is_too_long else [row]
