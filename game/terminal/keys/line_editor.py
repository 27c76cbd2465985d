"""The input line, edited by prompt_toolkit's key bindings."""

from functools import cached_property

from prompt_toolkit.application import Application
from prompt_toolkit.application.current import set_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.input import DummyInput
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import DummyOutput

from game.parsing.tokens import MAX_LINE_LENGTH
from speech.sanitize import strip_control_characters

IGNORED_KEYS = (
    # As the prefix of a chord, these would consume the next key. Escape only stops speech.
    *(Keys.Escape, Keys.ControlX, Keys.ControlSquareClose),
    # These start searches, macros and selections, which would be inaudible.
    *(Keys.ControlS, Keys.ControlQ, Keys.ControlL, Keys.ControlAt),
)


class LineEditor:
    """The input buffer, with its cursor and the last submitted line. It renders nothing."""

    def __init__(self) -> None:
        self._buffer = Buffer(multiline=False)
        self._last_line = ""

    @cached_property
    def _application(self) -> Application[None]:
        """The source of the default editing keys. It is never run.

        It is built at the first key, as building it would delay the first question.
        """
        application = Application[None](
            Layout(Window(BufferControl(self._buffer))), input=DummyInput(), output=DummyOutput()
        )
        application.timeoutlen = None  # type: ignore[assignment]  # None is documented.
        return application

    @property
    def text(self) -> str:
        return self._buffer.text

    @property
    def cursor_index(self) -> int:
        return self._buffer.cursor_position

    def apply_key(self, key: KeyPress) -> None:
        # One character over the limit is enough for the line to be rejected.
        is_overflow = len(self.text) > MAX_LINE_LENGTH and key.data.isprintable()
        if not is_overflow and key.key not in IGNORED_KEYS:
            with set_app(self._application):
                self._application.key_processor.feed(key)
                self._application.key_processor.process_keys()

    def sanitize_text(self) -> None:
        """Remove control characters, and truncate to one character over MAX_LINE_LENGTH."""
        self._buffer.text = strip_control_characters(self.text[: MAX_LINE_LENGTH + 1])

    def pop_line(self) -> str:
        """Clear the text and return it. Unless it is blank, save it for `recall_line`."""
        line = strip_control_characters(self.text)
        self._last_line = line if line.strip() else self._last_line
        self.clear()
        return line

    def recall_line(self) -> None:
        self._buffer.document = Document(self._last_line)

    def clear(self) -> None:
        self._buffer.reset()
