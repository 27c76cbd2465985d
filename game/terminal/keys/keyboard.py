"""The console for an interactive terminal."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from contextvars import copy_context

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output

from game.conversation.context import DialogContext
from game.conversation.paging import MAX_BATCH_LINES
from game.conversation.replies import Reply
from game.terminal.audio.speech_output import LocalSpeechOutput
from game.terminal.keys.feedback import KeyFeedback
from game.terminal.keys.hotkeys import ENTER_KEYS, KEY_REPEAT_SECONDS
from game.terminal.keys.key_handler import KeyHandler
from game.terminal.keys.key_queue import KeyQueue
from game.terminal.keys.line_editor import LineEditor
from game.terminal.keys.prompt import PromptRenderer
from game.terminal.keys.screen import Screen
from game.terminal.write_pacer import WritePacer

EXIT_KEYS = (Keys.ControlC, Keys.ControlD)


class KeyboardConsole:
    """The `Console` for a terminal, which passes keys from a `KeyQueue` to a `KeyHandler`.

    Every key press stops speech. `start_listening` returns False if speech input is disabled.
    """

    has_keyboard = True

    def __init__(
        self,
        speech_output: LocalSpeechOutput,
        start_listening: Callable[[], bool],
        context: DialogContext,
    ) -> None:
        self._speech_output = speech_output
        self._exit_stack = ExitStack()
        self._screen, input_source = open_screen_and_input()
        self._exit_stack.callback(self._screen.close)
        self._runner = self._exit_stack.enter_context(asyncio.Runner())
        self._queue = KeyQueue(input_source, self._runner.get_loop())
        editor, prompt_renderer = LineEditor(), PromptRenderer(self._screen)
        self._exit_stack.callback(prompt_renderer.close)
        feedback = KeyFeedback(prompt_renderer, editor, speech_output, lambda: self.has_focus)
        self._handler = KeyHandler(context, editor, feedback, start_listening, self.wake)
        self._is_enter_held = False
        self._pacer = WritePacer(self._can_skip_pacing)
        # Raw mode stays on between questions, or the terminal would echo type-ahead.
        self._exit_stack.enter_context(input_source.raw_mode())

    @property
    def is_typing(self) -> bool:
        return self._handler.is_typing

    @property
    def has_focus(self) -> bool:
        self._queue.poll_source()  # Focus events arrive among the keys.
        return self._screen.has_focus

    def show_reply(self, reply: Reply, bell: bool = False) -> None:
        self._pacer.wait_for_reader()
        if reply.starts_turn and self._handler.hotkeys.uses_single_keys:
            self._discard_type_ahead()
        self._handler.show_reply(reply, bell)
        self._pacer.record_write(
            reply.line_count + len(str(reply)) // self._screen.column_count + 1
        )

    def read_line(self) -> str | None:
        # The runner would otherwise reuse its first context, with a stale output profile.
        return self._runner.run(self._read_line(), context=copy_context())

    def show_spoken_answer(self, line: str) -> None:
        self._pacer.wait_for_reader()
        self._handler.show_answer(line)
        self._pacer.record_write(1)

    def wake(self) -> None:
        self._queue.wake()

    def close(self) -> None:
        with self._exit_stack:
            self._pacer.wait_for_reader()  # The shell's prompt is new text too.

    def _can_skip_pacing(self) -> bool:
        """Return whether no screen reader is reading the window, or a key has interrupted it."""
        if self._speech_output.speaker.mode == "voice" or not self.has_focus:
            return True
        return bool(self._queue.pending_keys) or self._screen.has_pending_key()

    def _discard_type_ahead(self) -> None:
        """Drop keys that would play a turn before it is announced. An open line keeps its text."""
        self._queue.poll_source()
        self._queue.pending_keys = deque(
            key
            for key in self._queue.pending_keys
            if key.key in EXIT_KEYS or (self._handler.is_line_open and key.key not in ENTER_KEYS)
        )

    async def _read_line(self) -> str | None:
        key_queue = self._queue
        with key_queue.source.attach(self._handle_input_event):
            while True:
                if key_queue.pending_keys:
                    key = key_queue.pending_keys.popleft()
                    if await self._detect_auto_repeat(key):
                        continue
                    self._speech_output.stop()
                    line = self._handler.handle_key(key, has_more_keys=bool(key_queue.pending_keys))
                    if line is not None:
                        self._pacer.cancel_wait()
                        return line
                    self._pacer.record_write(MAX_BATCH_LINES)  # The most that a key announces.
                elif key_queue.source.closed:
                    raise EOFError
                elif key_queue.is_woken:
                    key_queue.is_woken = False
                    return None
                else:
                    await key_queue.wait_for_input()

    async def _detect_auto_repeat(self, key: KeyPress) -> bool:
        """Return whether `key` repeats a held Enter, which would skip whole rounds' speech.

        One rapid Enter is accepted. It counts as held only if another follows at the same rate.
        """
        hotkeys, key_queue = self._handler.hotkeys, self._queue
        if not (self._handler.is_immediate and hotkeys.is_possible_repeat(key.key)):
            self._is_enter_held = False
            return False
        await asyncio.sleep(0 if key_queue.pending_keys else KEY_REPEAT_SECONDS)
        if key_queue.pending_keys and key_queue.pending_keys[0].key == key.key:
            hotkeys.record_ignored_key()
            self._is_enter_held = True
        return self._is_enter_held

    def _handle_input_event(self) -> None:
        if self._screen.has_pending_key():
            self._speech_output.stop()
        self._queue.poll_source()


def open_screen_and_input() -> tuple[Screen, Input]:
    output = create_output()
    # On Windows, prompt_toolkit's console outputs share this method but no base class.
    if sys.platform == "win32" and hasattr(output, "get_win32_screen_buffer_info"):
        from game.terminal.keys.windows import WindowsConsoleInput, WindowsScreen

        console_input = WindowsConsoleInput()
        return WindowsScreen(console_input.console_input_reader), console_input
    return Screen(output), create_input()
