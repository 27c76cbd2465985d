"""Runs one dialog on the local console, with speech output and speech input."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from game.conversation.context import DialogContext
from game.conversation.global_commands import GLOBAL_COMMANDS
from game.conversation.layout import lay_out_reply
from game.conversation.replies import Dialog, OutputLine, Reply
from game.conversation.runner import Conversation
from game.conversation.services import LocalServices
from game.storage.data_directory import DataDirectory
from game.storage.settings import FileSettingsStore, SettingsChanges
from game.terminal.audio.speech_input import LocalSpeechInput
from game.terminal.audio.speech_output import LocalSpeechOutput
from game.terminal.console import Console
from game.terminal.exit_status import EXIT_INTERRUPTED
from game.terminal.pipes import PipeConsole
from game.terminal.printing import print_wrapped
from game.terminal.window_watcher import WindowWatcher


class TerminalSession:
    """The owner of a local dialog's services and of its input and output loop.

    `flags` override the saved settings. `connection_factory` replaces the network connection.
    """

    def __init__(
        self, flags: SettingsChanges, connection_factory: Callable[..., Any] | None = None
    ) -> None:
        self._notices: deque[str] = deque()
        self._console: Console | None = None
        self._window_watcher: WindowWatcher | None = None
        data_directory = DataDirectory(self.post_notice)
        settings_store = FileSettingsStore(data_directory, flags)
        self.context = DialogContext(
            settings_store, self._notices, has_keyboard=lambda: self._has_keyboard()
        )
        self.context.commands.register_commands(GLOBAL_COMMANDS, self.context)
        self.speech_output = LocalSpeechOutput(settings_store, self.post_notice, self._wake_console)
        self.speech_input = LocalSpeechInput(
            self.context, self.speech_output, data_directory, self._wake_console
        )
        self.services = LocalServices(
            context=self.context,
            data_directory=data_directory,
            speech_output=self.speech_output,
            speech_input=self.speech_input,
            wake_dialog=self._wake_console,
            ring_bell=self._ring_bell,
            is_typing=self._is_typing,
            has_keyboard=self._has_keyboard,
            emit_immediately=self._emit_immediately,
            connection_factory=connection_factory,
        )

    def post_notice(self, line: str) -> None:
        """Queue `line` for the next reply, and wake the dialog. Any thread may call this."""
        self._notices.append(line)
        self._wake_console()

    def run_dialog(
        self, create_dialog: Callable[[LocalServices], Dialog[None]], emits_farewell: bool = True
    ) -> int:
        """Run the dialog from `create_dialog`, wait for its speech, and return the exit status."""
        context, speech_output, speech_input = self.context, self.speech_output, self.speech_input
        with context.use_profile(), closing(speech_output):
            dialog = create_dialog(self.services)
            flush_pending = self.services.data_directory.flush_pending_saves
            conversation = Conversation(context, dialog, emits_farewell, flush_pending)
            with (
                closing(speech_input),
                closing(open_console(speech_output, speech_input, context)) as console,
            ):
                self._attach_console(console)
                exit_status = self._run_conversation(conversation, console)
            with suppress(KeyboardInterrupt):
                speech_output.wait_until_idle()
            late_lines = context.output.drain_lines()  # Such as a failure of the last speech.
            for line in lay_out_reply(Reply().with_lines(late_lines)).printed_lines:
                print_wrapped(line)
        return exit_status

    def _attach_console(self, console: Console) -> None:
        self._console = console
        if console.has_keyboard:  # Through pipes, a script may be answering, with no window.
            self._window_watcher = WindowWatcher(
                console, self.speech_output, self.speech_input, self.services.schedule_wakeup
            )

    def _run_conversation(self, conversation: Conversation, console: Console) -> int:
        try:
            self._apply_audio_settings()
            is_running = self._present_reply(console, conversation.start())
            while is_running:
                is_running = self._handle_next_input(conversation, console)
                self._apply_audio_settings()
        except (EOFError, KeyboardInterrupt) as error:
            self._present_reply(console, conversation.close())
            return EXIT_INTERRUPTED if isinstance(error, KeyboardInterrupt) else 0
        return 0

    def _apply_audio_settings(self) -> None:
        notices = (self.speech_output.yield_to_reader(), self.speech_input.apply_settings())
        if any(notices):  # As one line, so that the main menu still fits in one batch.
            self.post_notice(" ".join(filter(None, notices)))

    def _handle_next_input(self, conversation: Conversation, console: Console) -> bool:
        """Wait for a typed line, a spoken line or a wake-up. Return False if the dialog ends."""
        if (input_line := console.read_line()) is not None:
            self.speech_input.record_typed_line(input_line)
            return self._present_reply(console, conversation.send_line(input_line))
        if self._window_watcher and self._window_watcher.should_hold_output():
            return True
        if not (spoken_line := self.speech_input.poll_line()):
            if self.speech_input.is_hearing_speech:  # The end of the utterance wakes the console.
                return True
            reply = conversation.poll_output()
            return not reply or self._present_reply(console, reply, is_unsolicited=True)
        if spoken_line.is_confident or conversation.is_speech_confirmation_answer(spoken_line.line):
            console.show_spoken_answer(spoken_line.line)
            return self._present_reply(
                console, conversation.send_line(spoken_line.line, is_spoken=True)
            )
        return self._present_reply(console, conversation.ask_speech_confirmation(spoken_line.line))

    def _present_reply(self, console: Console, reply: Reply, is_unsolicited: bool = False) -> bool:
        """Print and speak `reply`, and listen for its answer. Return whether it has a question."""
        console.show_reply(reply, bell=reply.starts_turn and self.context.settings.bell)
        self.speech_output.present_reply(reply, is_unsolicited, console.has_focus)
        self.speech_input.set_question(reply)
        if self._window_watcher:
            self._window_watcher.record_reply(reply)
        return bool(reply.question)

    def _wake_console(self) -> None:
        if self._console:
            self._console.wake()

    def _is_typing(self) -> bool:
        return bool(self._console and self._console.is_typing)

    def _has_keyboard(self) -> bool:
        return bool(self._console and self._console.has_keyboard)

    def _emit_immediately(self, line: str) -> None:
        if self._console:
            self._present_reply(self._console, lay_out_reply(Reply(lines=(OutputLine(line),))))

    def _ring_bell(self) -> None:
        if self._console and self.context.settings.bell:
            print(end="\a", flush=True)
        if self._window_watcher:
            self._window_watcher.alert_player()


def open_console(
    speech_output: LocalSpeechOutput, speech_input: LocalSpeechInput, context: DialogContext
) -> Console:
    """Return a keyboard console if both standard streams are terminals, or else a pipe console."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        from game.terminal.keys.keyboard import KeyboardConsole

        return KeyboardConsole(speech_output, speech_input.handle_listen_key, context)
    # Use a second file object, as Python cannot exit while a thread blocks on sys.stdin.
    source = open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False)  # noqa: SIM115
    return PipeConsole(source, sys.stdout, speech_input.handle_listen_key)
