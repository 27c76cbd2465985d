"""Drives a keyboard console in this process, with a simulated clock."""

from contextlib import ExitStack
from unittest.mock import Mock, patch

from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from game.menus.fast_play import FAST_PLAY_SETTINGS
from game.terminal.keys import keyboard
from tests.support.drivers import choose_answer_from_reply

KEY_SEQUENCES = {
    "Enter": "\r",
    "Space": " ",
    "Backspace": "\x7f",
    "Escape": "\x1b",
    "Tab": "\t",
    "Up": "\x1b[A",
    "Down": "\x1b[B",
    "Ctrl+N": "\x0e",
    "Ctrl+P": "\x10",
    "Ctrl+R": "\x12",
    "Left": "\x1b[D",
    "Right": "\x1b[C",
    "Home": "\x1b[H",
    "End": "\x1b[F",
    "PageUp": "\x1b[5~",
    "PageDown": "\x1b[6~",
    "F6": "\x1b[17~",
    "F7": "\x1b[18~",
    "F8": "\x1b[19~",
}
SILENT_FAST_SETTINGS = FAST_PLAY_SETTINGS | {"sounds": False}


def choose_random_key(reply, rng):
    """Return a random valid key for `reply`, which avoids playing the Princess if possible."""
    if reply.question_id == "ask-confirm":
        # Never confirm with 1, which is rejected directly after seat 1.
        return "y" if reply.lists_choices else "Enter"
    return choose_answer_from_reply(reply, rng) or "Enter"


class KeyboardDriver(ExitStack):
    """A test driver that sends keys to `conversation`, and records its speech output."""

    def __init__(self, conversation):
        super().__init__()
        self.conversation, self.spoken_lines, self.current_time_seconds = conversation, [], 0.0
        self.enter_context(patch.object(conversation.context, "_has_keyboard", lambda: True))
        self.enter_context(conversation.context.use_profile())
        self._pipe = self.enter_context(create_pipe_input())
        speech_output = Mock(
            speak_lines=lambda lines, has_focus: self.spoken_lines.extend(lines),
            echo_key=self.spoken_lines.append,
        )
        speech_output.present_reply = lambda reply, is_unsolicited, has_focus: (
            self.spoken_lines.extend(
                [*reply.printed_lines, *[reply.question] * (not is_unsolicited)]
            )
        )
        with patch.multiple(keyboard, create_input=lambda: self._pipe, create_output=DummyOutput):
            self.console = keyboard.KeyboardConsole(
                speech_output, lambda: False, conversation.context
            )
        self.console._handler.hotkeys._clock = lambda: self.current_time_seconds
        self.callback(self.console.close)
        self.callback(conversation._runner.close)  # Windows cannot delete files that are open.
        self.show_reply(conversation.start())

    def show_reply(self, reply):
        self.reply = reply
        self.console.show_reply(reply)
        self.spoken_lines.extend([*reply.printed_lines, reply.question])

    def press_keys(self, *keys, interval_seconds=2.0):
        """Send `keys` and return the spoken lines. Each is a key name, or one chunk of text."""
        self.spoken_lines.clear()
        for key in keys:
            self.current_time_seconds += interval_seconds
            self._pipe.send_text(KEY_SEQUENCES.get(key) or key.replace("Enter", "\r"))
            self.console._queue.poll_source()
            self.console._queue.flush_source()
            while self.console._queue.pending_keys and self.reply.question:
                self.console.wake()
                if (line := self.console.read_line()) is not None:
                    self.show_reply(self.conversation.send_line(line))
        return list(self.spoken_lines)
