"""Filters the escape sequences that prompt_toolkit does not parse and would pass on as text."""

import re
from collections.abc import Iterable, Iterator

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

ESCAPE = "\x1b"
# The keypad in application mode, keyed by the character after ESC O.
APPLICATION_KEYPAD = dict(zip("pqrstuvwxyjklmnoX", "0123456789*+,-./=", strict=True))
# Key codes of the kitty keyboard protocol. The keypad's codes start at 57399.
_KEYPAD_KEYS = (*"0123456789./*-+", Keys.Enter, *"=,", Keys.Left, Keys.Right, Keys.Up, Keys.Down)
_KEYPAD_EDITING_KEYS = (Keys.PageUp, Keys.PageDown, Keys.Home, Keys.End, Keys.Insert, Keys.Delete)
KITTY_KEYS = dict(enumerate(_KEYPAD_KEYS + _KEYPAD_EDITING_KEYS, 57399))
KITTY_KEYS |= {9: Keys.Tab, 13: Keys.Enter, 27: Keys.Escape, 127: Keys.Backspace}
_KITTY_PATTERN = re.compile(r"\x1b\[(\d{1,6})(?:;\d+)?u")
# Word-editing commands, keyed by the key pressed with Alt. Other letters are dropped.
ALT_KEYS = {
    "b": Keys.ControlLeft,
    "f": Keys.ControlRight,
    "d": Keys.ControlDelete,
    "\x7f": Keys.ControlW,
}
SUPPORTED_KEYS = {
    *(Keys.Up, Keys.Down, Keys.Left, Keys.Right, Keys.ControlLeft, Keys.ControlRight),
    *(Keys.Home, Keys.End, Keys.ControlHome, Keys.ControlEnd, Keys.PageUp, Keys.PageDown),
    *(Keys.BackTab, Keys.Delete, Keys.ControlDelete, Keys.F3, Keys.F6, Keys.F7, Keys.F8),
}
# From ECMA-48: control sequences, single shifts, and strings that end in BEL or ST.
_INCOMPLETE_SEQUENCE_PATTERN = re.compile(
    r"\x1b(\[\[?[ -?]*|O[0-9;]*|[\]P_^X][^\a]*(?<!\x1b\\))?", re.DOTALL
)


class EscapeSequenceFilter:
    """A key filter that buffers each escape sequence, then translates it to a key or drops it."""

    def __init__(self) -> None:
        self._sequence = ""

    def filter_keys(self, keys: Iterable[KeyPress], flush: bool = False) -> Iterator[KeyPress]:
        """Yield `keys` without unsupported sequences.

        `flush` means that input has paused, so that a buffered ESC is the Escape key itself.
        """
        for key in keys:
            if key.key == Keys.Escape and not key.data:  # Alt, on Windows.
                yield from self._feed_key(KeyPress(Keys.Escape, ESCAPE))
            elif key.data != ESCAPE and (key.data.startswith(ESCAPE) or not key.data):
                yield from self._end_sequence()
                if key.key in SUPPORTED_KEYS:
                    yield key
            else:
                yield from self._feed_key(key)
        if flush:
            yield from self._end_sequence()

    def _feed_key(self, key: KeyPress) -> Iterator[KeyPress]:
        if (
            _INCOMPLETE_SEQUENCE_PATTERN.fullmatch(self._sequence + key.data)
            and key.key != Keys.ControlC
        ):
            self._sequence += key.data
        elif self._sequence == "\x1bO" and key.data in ("M", *APPLICATION_KEYPAD):
            self._sequence = ""
            character = APPLICATION_KEYPAD.get(key.data)
            yield KeyPress(character) if character else KeyPress(Keys.Enter, "\r")
        elif self._sequence == ESCAPE and (key.data.isalpha() or key.data in ALT_KEYS):
            self._sequence = ""
            if key.data in ALT_KEYS:
                yield KeyPress(ALT_KEYS[key.data], "")
        elif len(self._sequence) > 1 and (key.data.isprintable() or key.data == "\a"):
            kitty_match, self._sequence = _KITTY_PATTERN.fullmatch(self._sequence + key.data), ""
            if kitty_match and int(kitty_match[1]) in KITTY_KEYS:
                yield KeyPress(KITTY_KEYS[int(kitty_match[1])])
        else:
            yield from self._end_sequence()
            if key.data == ESCAPE:
                self._sequence = ESCAPE
            else:
                yield key

    def _end_sequence(self) -> Iterator[KeyPress]:
        sequence, self._sequence = self._sequence, ""
        if sequence == ESCAPE:
            yield KeyPress(Keys.Escape, ESCAPE)
