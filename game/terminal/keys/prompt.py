"""Draws replies and the input line. Text is never overwritten with different text.

NVDA finds new text by a character diff, so if "Princess" replaced "Countess" it would speak only
"Princ". Replacement text therefore goes on a new line.
"""

import os

from prompt_toolkit.utils import is_dumb_terminal

from game.conversation.replies import Reply
from game.terminal.keys.echo import DumbTerminalEcho, LineEcho
from game.terminal.keys.screen import Screen
from game.terminal.printing import wrap_with_newlines, wrap_with_padding

# These set no colour, so the terminal's own scheme holds.
BOLD, NORMAL_WEIGHT = "\x1b[1m", "\x1b[22m"
ANSWER_PLACEHOLDER = "__"  # Reserves a space and one digit on the row of a question's last word.


class PromptRenderer:
    """The writer of replies and input to `screen`, which tracks the cursor line's content.

    The question and its input are bold until their line ends, so output still ends in the prompt.
    """

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._echo_class = DumbTerminalEcho if is_dumb_terminal() else LineEcho
        uses_bold = screen.supports_bold and not (is_dumb_terminal() or os.environ.get("NO_COLOR"))
        self._bold, self._normal_weight = (BOLD, NORMAL_WEIGHT) if uses_bold else ("", "")
        self._echo: LineEcho | None = None  # None after the cursor's line is finished.
        self._question = ""
        self._max_column_count = 0  # Of the last reply.
        self._is_on_status_line = False

    @property
    def displayed_input(self) -> tuple[str, int]:
        """The input text that is on the screen, and the cursor's index in it."""
        return (self._echo.text, self._echo.cursor_index) if self._echo else ("", 0)

    @property
    def _text_column_count(self) -> int:
        visible_count = self._screen.visible_column_count
        return min(visible_count, self._max_column_count or visible_count)

    def show_reply(self, reply: Reply, text: str, cursor_index: int, bell: bool = False) -> None:
        """Write `reply` in one call, followed by the unsent input `text`."""
        output = "\a" if bell else ""
        # Insert new lines above an unchanged question, so that it is not read aloud again.
        if reply.question == self._question and (echo := self._get_editable_echo()):
            output += self._normal_weight + echo.render_erase()
        else:
            output += self._end_line()
        self._max_column_count = reply.max_column_count
        output += self._render_lines(reply)
        self._question, self._echo, self._is_on_status_line = reply.question, None, False
        if reply.question:
            output += self._start_question(text, cursor_index)
        self._screen.write(output)

    def show_status_line(self, text: str) -> None:
        """Write `text`, and keep the cursor, and so a braille display, on it until an edit."""
        output = self._end_line()
        self._echo = self._create_echo(self._wrap_line(text, pads_rows=True))
        self._is_on_status_line = True
        self._screen.write(f"{output}{self._echo.render_question()}\r")

    def show_input(self, text: str, cursor_index: int, on_new_line: bool = False) -> None:
        """Display the input `text`, in place or after a new copy of the question."""
        if not on_new_line and (echo := self._get_editable_echo()):
            self._screen.write(echo.render_update(text, cursor_index))
        elif self._echo:
            self._screen.write(self._end_line() + self._start_question(text, cursor_index))

    def finish_line(self, answer: str) -> None:
        """Display `answer` as the input, and end the line."""
        displayed_text, _ = self.displayed_input
        if self.displayed_input != (answer, len(answer)):
            self.show_input(answer, len(answer), on_new_line=not answer.startswith(displayed_text))
        self._screen.write(self._end_line())

    def close(self) -> None:
        """End any line that is still open, so that the terminal is not left bold."""
        self._screen.write(self._end_line())

    def _get_editable_echo(self) -> LineEcho | None:
        """Return the echo of the question, unless a status line or a resize has displaced it."""
        if self._is_on_status_line or not self._echo:
            return None
        return self._echo if self._echo.resize(self._screen.column_count) else None

    def _render_lines(self, reply: Reply) -> str:
        """Return the lines before the question of `reply`, wrapped, emphasized and spaced."""
        lines = [self._wrap_line(line, self._screen.pads_rows) for line in reply.printed_lines]
        for index, metadata in enumerate(reply.line_metadata):
            if metadata.is_emphasized:
                lines[index] = f"{self._bold}{lines[index]}{self._normal_weight}"
        for index in sorted(reply.spaced_line_indexes, reverse=True):
            lines.insert(index, "")
        return "".join(f"{line}\n" for line in lines)

    def _start_question(self, text: str, cursor_index: int) -> str:
        question = self._wrap_line(self._question + ANSWER_PLACEHOLDER, pads_rows=True)
        self._echo = echo = self._create_echo(f"{question.removesuffix(ANSWER_PLACEHOLDER)} ")
        return self._bold + echo.render_question() + echo.render_update(text, cursor_index)

    def _create_echo(self, prefix: str) -> LineEcho:
        return self._echo_class(prefix, self._screen.column_count, self._text_column_count)

    def _wrap_line(self, line: str, pads_rows: bool) -> str:
        if pads_rows:
            return wrap_with_padding(line, self._text_column_count, self._screen.column_count)
        return wrap_with_newlines(line, self._text_column_count)

    def _end_line(self) -> str:
        output = self._normal_weight + self._echo.render_newline() if self._echo else ""
        self._echo, self._is_on_status_line = None, False
        return output
