"""Maps each key press to a shortcut, an answer, a selection or an edit."""

from collections.abc import Callable

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from game.conversation.context import DialogContext
from game.conversation.replies import REFUSAL, Choice, Reply
from game.language.catalogue import Refusal, format_message
from game.language.word_lists import get_keywords
from game.parsing.number_row import translate_digit_line
from game.parsing.tokens import normalize_phrase
from game.terminal.keys.feedback import KeyFeedback
from game.terminal.keys.hotkeys import BACK_KEYS, ENTER_KEYS, HotkeyHandler, get_punctuation_keys
from game.terminal.keys.line_editor import LineEditor
from speech.sanitize import strip_control_characters


class KeyHandler:
    """The converter of key presses to input lines, in both line mode and single-key mode.

    `start_listening` returns False if speech input is disabled. `on_wakeup` is called when the
    input becomes empty, so that the dialog can deliver the chat that it has deferred.
    """

    def __init__(
        self,
        context: DialogContext,
        editor: LineEditor,
        feedback: KeyFeedback,
        start_listening: Callable[[], bool],
        on_wakeup: Callable[[], None],
    ) -> None:
        self._context, self._editor, self._feedback = context, editor, feedback
        self._start_listening, self._on_wakeup = start_listening, on_wakeup
        self.hotkeys = HotkeyHandler(context)
        self.is_line_open = False  # Whether the player has opened a line in single-key mode.
        self._selected_choice: Choice | None = None
        self._submitted_line: str | None = None

    @property
    def is_typing(self) -> bool:
        return self.is_line_open or bool(self._editor.text)

    @property
    def is_immediate(self) -> bool:
        """Whether the next key is handled immediately, instead of being inserted into a line."""
        is_line_mode = self.is_typing or self.hotkeys.needs_line_input
        return self.hotkeys.uses_single_keys and not is_line_mode

    def show_reply(self, reply: Reply, bell: bool) -> None:
        previous_reply = self._feedback.reply
        if (reply.choices, reply.question) != (previous_reply.choices, previous_reply.question):
            self._selected_choice = None
        self.hotkeys.record_reply(reply)
        self._feedback.show_reply(reply, bell)

    def show_answer(self, line: str) -> None:
        self._selected_choice = None
        self._feedback.show_answer(line)

    def handle_key(self, key: KeyPress, has_more_keys: bool) -> str | None:
        """Handle `key`, and return the line that it submits, if any.

        The echo is deferred while `has_more_keys`, so that a paste is echoed once. Raises
        KeyboardInterrupt or EOFError for the keys that exit.
        """
        self._submitted_line = None
        if announcement := self.hotkeys.handle_local_key(
            key.key, self.is_immediate, not self._editor.text
        ):
            self._announce_shortcut(announcement)
        elif not (self.hotkeys.uses_single_keys and self._handle_single_key(key.key)):
            self._handle_line_key(key)
            if self._editor.text:
                self._selected_choice = None
            if not has_more_keys and self._submitted_line is None:
                self._echo_edit()
        return self._submitted_line

    def _announce_shortcut(self, text: str) -> None:
        self._selected_choice = None
        # A braille display shows the cursor's line, so the question must not follow `text`.
        if self._context.settings.braille and "\n" not in text:
            self._feedback.announce_status(text)
        else:
            self._feedback.announce_text(text)

    def _handle_single_key(self, pressed_key: str) -> bool:
        """Handle `pressed_key` in single-key mode. Return False if it needs line-mode handling."""
        if not self.is_immediate:
            return self._handle_cancel_key(pressed_key)
        if pressed_key in get_punctuation_keys("open"):
            self._set_line_open(True)
        elif self._selected_choice and pressed_key in (" ", *ENTER_KEYS):
            return False
        elif pressed_key == " ":
            if not self._start_listening():
                self._feedback.speak_question()
        elif len(pressed_key) == 1 or pressed_key in (*ENTER_KEYS, *BACK_KEYS):
            try:
                self._submit_line(self.hotkeys.translate_key(translate_digit_line(pressed_key)))
            except Refusal as error:
                self._feedback.announce_text(str(error), REFUSAL)
        else:
            return False
        return True

    def _handle_cancel_key(self, pressed_key: str) -> bool:
        """Handle `pressed_key` and return True if it is Escape, or Backspace on an empty line."""
        is_escape = pressed_key == Keys.Escape
        is_cancel = is_escape or (pressed_key == Keys.Backspace and not self._editor.text)
        if is_cancel and self.is_typing:
            self._set_line_open(False)
        elif is_escape:
            self._submit_line(get_keywords("back")[0])
        return is_cancel

    def _handle_line_key(self, key: KeyPress) -> None:
        is_empty = not self._editor.text
        match key.key:
            case Keys.Enter | Keys.ControlJ | " " if self._selected_choice:
                self._submit_line(self._selected_choice.short_text)
            case Keys.Enter | Keys.ControlJ:
                self._submit_line(self._editor.pop_line(), is_echoed=True)
            case " " if is_empty and self._start_listening():
                pass
            case Keys.Tab | Keys.Down:
                self._select_choice(1)
            case Keys.BackTab | Keys.Up:
                self._select_choice(-1)
            case Keys.Backspace if self._selected_choice:
                self._selected_choice = None
                self._feedback.announce_question()
            case Keys.ControlR | Keys.F3:
                self._editor.recall_line()
                self.is_line_open |= bool(self._editor.text) and self.hotkeys.uses_single_keys
                self._feedback.announce_input()
            case Keys.ControlC:
                raise KeyboardInterrupt
            case Keys.ControlD | Keys.ControlZ if is_empty:
                raise EOFError
            case _:
                self._editor.apply_key(key)

    def _echo_edit(self) -> None:
        self._editor.sanitize_text()
        if self._feedback.echo_edit() and not self._editor.text:
            self._on_wakeup()

    def _set_line_open(self, is_open: bool) -> None:
        self._editor.clear()
        self.is_line_open, self._selected_choice = is_open, None
        if not is_open:
            self._on_wakeup()
        self._feedback.announce_text(format_message("line-opened" if is_open else "line-closed"))

    def _select_choice(self, direction: int) -> None:
        """Select the choice that the input is a prefix of, or else the next in `direction`."""
        if not (choices := self._feedback.reply.choices):
            self._feedback.speak_question()
            return
        selected_choice = self._selected_choice
        choice_index = choices.index(selected_choice) if selected_choice else min(0, -direction)
        prefix = normalize_phrase(self._editor.text)
        completions = (
            choice
            for choice in choices
            if prefix and normalize_phrase(choice.name).startswith(prefix)
        )
        self._selected_choice = next(
            completions, choices[(choice_index + direction) % len(choices)]
        )
        self._editor.clear()
        self._feedback.announce_status(strip_control_characters(self._selected_choice.listing_text))

    def _submit_line(self, line: str, is_echoed: bool = False) -> None:
        # Only typed lines are echoed. Otherwise Orca would read the question's line again.
        self.show_answer(line if is_echoed else "")
        self._editor.clear()
        self._submitted_line, self.is_line_open = line, False
        self.hotkeys.record_answer()
