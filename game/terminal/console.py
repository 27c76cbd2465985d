"""The interface that a session needs from a terminal or a pair of pipes."""

from typing import Protocol

from game.conversation.replies import Reply


class Console(Protocol):
    """The interface of a text device that displays replies and reads input lines."""

    @property
    def has_keyboard(self) -> bool:
        """Whether keys are read one at a time. Through pipes, a script may be answering."""

    @property
    def is_typing(self) -> bool:
        """Whether the player has started a line that is not yet submitted."""

    @property
    def has_focus(self) -> bool:
        """Whether output goes to a window that has the focus."""

    def show_reply(self, reply: Reply, bell: bool = False) -> None:
        """Write `reply` in one call, and preserve any input that is not yet submitted."""

    def read_line(self) -> str | None:
        """Return the next line, or None after `wake`. Raises EOFError or KeyboardInterrupt."""

    def show_spoken_answer(self, line: str) -> None:
        """Display the recognized `line` as the answer, and preserve any typed input."""

    def wake(self) -> None:
        """Make the current or next `read_line` return. Any thread may call this."""

    def close(self) -> None: ...
