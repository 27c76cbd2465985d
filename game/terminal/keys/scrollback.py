"""Navigation through earlier output, since the built-in voice has no review cursor."""

from game.conversation.replies import LineKind, OutputLine, Reply
from game.language.catalogue import format_message

MAX_LINES = 5000
KINDS_BY_LIST = {"all": tuple(LineKind), "game": (LineKind.EVENT,), "chat": (LineKind.CHAT,)}


class Scrollback:
    """The output history as filtered lists, with a cursor in the current list.

    Each navigation method takes a `direction` of -1 or 1, and returns the text to announce.
    """

    def __init__(self) -> None:
        self._lines_by_list: dict[str, list[str]] = {name: [] for name in KINDS_BY_LIST}
        self._list_name = "all"
        self._cursor_index: int | None = None  # None means after the last line.

    def add_reply(self, reply: Reply, confirmed_move: str = "") -> None:
        """Append `reply`. `confirmed_move` is prefixed to its first event, which omits the move."""
        for line in [*reply.lines, *map(OutputLine, reply.choice_lines)]:
            line_text = line.text
            if confirmed_move and line.metadata.kind is LineKind.EVENT:
                line_text, confirmed_move = f"{confirmed_move} {line_text}", ""
            for list_name, line_kinds in KINDS_BY_LIST.items():
                if line.metadata.kind in line_kinds:
                    self._lines_by_list[list_name].append(line_text)

    def reset_cursor(self) -> None:
        """Move the cursor past the last line, and truncate each list to MAX_LINES."""
        self._cursor_index = None
        for lines in self._lines_by_list.values():
            del lines[:-MAX_LINES]

    def move_cursor(self, direction: int) -> str:
        lines = self._lines_by_list[self._list_name]
        line_index = (len(lines) if self._cursor_index is None else self._cursor_index) + direction
        if lines and not 0 <= line_index < len(lines):
            return format_message("scroll-edge", later=direction > 0)
        return self._select_line(line_index)

    def jump_to_edge(self, direction: int) -> str:
        return self._select_line(
            0 if direction < 0 else len(self._lines_by_list[self._list_name]) - 1
        )

    def switch_list(self, direction: int) -> str:
        list_names = list(KINDS_BY_LIST)
        self._list_name = list_names[
            (list_names.index(self._list_name) + direction) % len(list_names)
        ]
        self._cursor_index = None
        return format_message(
            "scroll-list", list=self._list_name, count=len(self._lines_by_list[self._list_name])
        )

    def _select_line(self, line_index: int) -> str:
        if not (lines := self._lines_by_list[self._list_name]):
            return format_message("scroll-list", list=self._list_name, count=0)
        self._cursor_index = line_index
        return lines[line_index]
