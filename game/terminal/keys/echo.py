"""Computes the minimal output that makes the screen match the line being edited."""

from os.path import commonprefix

from game.language.wrapping import get_display_width, locate_end

ScreenPosition = tuple[int, int]  # Row and column, relative to the start of the question.

ERASE_BELOW = "\x1b[J"
MIN_WORD_COLUMNS = 10  # Enough for the name of any card.


class LineEcho:
    """A model of the displayed question, input and cursor. Methods return the output to write.

    The terminal wraps at `column_count`. Typed words wrap at `text_column_count`, if that is less.
    """

    def __init__(self, question: str, column_count: int, text_column_count: int) -> None:
        self._question, self._column_count = question, column_count
        self._text_column_count = text_column_count
        self.text, self.cursor_index = "", 0

    def resize(self, column_count: int) -> bool:
        """Adopt `column_count` if the line's layout is known at that width. Return whether it is.

        Some terminals reflow a line of several rows when they are resized, and others do not.
        """
        min_count = min(column_count, self._column_count)
        line = self._lay_out(self.text, min_count)
        if column_count != self._column_count and get_display_width(line) >= min_count:
            return False
        self._column_count = column_count
        return True

    def render_question(self) -> str:
        return self._question + _force_pending_wrap(self._question, self._column_count)

    def render_update(self, text: str, cursor_index: int) -> str:
        """Return the output that updates the displayed input to `text` and `cursor_index`."""
        column_count, position = self._column_count, self._locate_cursor()
        old_line, new_line = (self._lay_out(typed, column_count) for typed in (self.text, text))
        output = ""
        if old_line != new_line:
            prefix_length = len(commonprefix([old_line, new_line]))
            # A combining mark shares its base character's cell, so both are rewritten.
            while prefix_length > len(self._question) and any(
                _is_combining_mark(line[prefix_length : prefix_length + 1])
                for line in (old_line, new_line)
            ):
                prefix_length -= 1
            output = _render_move(position, locate_end(new_line[:prefix_length], column_count))
            output += ERASE_BELOW if prefix_length < len(old_line) else ""
            output += _render_suffix(new_line, prefix_length, column_count)
            position = locate_end(new_line, column_count)
            if new_line[prefix_length:]:
                output += _force_pending_wrap(new_line, column_count)
        self.text, self.cursor_index = text, cursor_index
        return output + _render_move(position, self._locate_cursor())

    def render_erase(self) -> str:
        """Return the output that erases the question and the input, for an unsolicited line."""
        row, _ = self._locate_cursor()
        return f"\r\x1b[{row}A{ERASE_BELOW}" if row else f"\r{ERASE_BELOW}"

    def render_newline(self) -> str:
        """Return the output that starts a blank row, though input may follow the cursor."""
        return f"\n{ERASE_BELOW}" if self.cursor_index < len(self.text) else "\n"

    def _lay_out(self, text: str, column_count: int) -> str:
        """Return the question and `text`, with each space near a row's end widened to fill it.

        A word is never moved once it is displayed, as a screen reader would speak it again.
        """
        line, column = self._question, locate_end(self._question, column_count)[1]
        *words, last_word = text.split(" ")
        for word in words:
            _, column = locate_end(f"{' ' * column}{word} ", column_count)
            has_room = column + MIN_WORD_COLUMNS <= min(column_count, self._text_column_count)
            padding = "" if has_room else " " * (-column % column_count)
            line, column = f"{line}{word} {padding}", (column + len(padding)) % column_count
        return line + last_word

    def _locate_cursor(self) -> ScreenPosition:
        """Return the cursor's position. A wide character that does not fit starts a row."""
        column_count = self._column_count
        preceding_text = self._lay_out(self.text[: self.cursor_index], column_count)
        row, column = locate_end(preceding_text, column_count)
        character = self.text[self.cursor_index : self.cursor_index + 1]
        is_wrapped = column + get_display_width(character) > column_count
        return (row + 1, 0) if is_wrapped else (row, column)


class DumbTerminalEcho(LineEcho):
    """The echo for a terminal that supports no escape sequences."""

    def render_question(self) -> str:
        return self._question

    def render_update(self, text: str, cursor_index: int) -> str:
        old_text, self.text, self.cursor_index = self.text, text, cursor_index
        if text.startswith(old_text):
            return text.removeprefix(old_text)
        if old_text.startswith(text):
            return "\b \b" * get_display_width(old_text.removeprefix(text))
        return f"\n{self._question}{text}"

    def render_erase(self) -> str:
        return "\n"

    def render_newline(self) -> str:
        return "\n"


def _force_pending_wrap(line: str, column_count: int) -> str:
    """Return output that wraps the cursor if `line` fills its row, which terminals defer."""
    return " \b" if line and locate_end(line, column_count)[1] == 0 else ""


def _is_combining_mark(character: str) -> bool:
    return bool(character) and get_display_width(character) == 0


def _render_suffix(line: str, start_index: int, column_count: int) -> str:
    """Return `line[start_index:]`, with padding before each wide character that would wrap.

    Terminals differ in how they wrap a wide character in the last column.
    """
    column, output = locate_end(line[:start_index], column_count)[1], ""
    for character in line[start_index:]:
        if column + get_display_width(character) > column_count:
            output, column = output + " " * (column_count - column), 0
        output, column = output + character, column + get_display_width(character)
    return output


def _render_move(start_position: ScreenPosition, end_position: ScreenPosition) -> str:
    row_delta, column_delta = (
        end_position[0] - start_position[0],
        end_position[1] - start_position[1],
    )
    vertical_move = (
        f"\x1b[{row_delta}B" if row_delta > 0 else f"\x1b[{-row_delta}A" if row_delta else ""
    )
    return vertical_move + (f"\x1b[{column_delta}C" if column_delta > 0 else "\b" * -column_delta)
