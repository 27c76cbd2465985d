"""What the keyboard console itself prints and speaks, in response to keys."""

from collections.abc import Callable
from os.path import commonprefix

from msgspec.structs import replace

from game.conversation.layout import lay_out_reply
from game.conversation.replies import ANSWER, REFUSAL, AnswerType, LineMetadata, OutputLine, Reply
from game.narration.key_names import describe_key
from game.parsing.number_row import translate_digit_line
from game.terminal.audio.speech_output import LocalSpeechOutput
from game.terminal.keys.line_editor import LineEditor
from game.terminal.keys.prompt import PromptRenderer


class KeyFeedback:
    """The screen and speech feedback for the current reply and for edits to `editor`."""

    def __init__(
        self,
        prompt: PromptRenderer,
        editor: LineEditor,
        speech_output: LocalSpeechOutput,
        has_focus: Callable[[], bool],
    ) -> None:
        self.reply = Reply()
        self._prompt_renderer, self._editor = prompt, editor
        self._speech_output, self._has_focus = speech_output, has_focus

    def show_reply(self, reply: Reply, bell: bool = False) -> None:
        """Print `reply` without speaking it, and make it the current reply."""
        self.reply = reply
        self._prompt_renderer.show_reply(reply, self._editor.text, self._editor.cursor_index, bell)

    def show_answer(self, line: str) -> None:
        self._prompt_renderer.finish_line(line)

    def announce_text(self, text: str, metadata: LineMetadata = ANSWER) -> None:
        """Print and speak `text` above the question. A refusal also repeats the question aloud."""
        lines = [OutputLine(line, metadata) for line in text.splitlines()]
        reply = replace(self.reply, lists_choices=False, starts_turn=False).with_lines(lines)
        reply = lay_out_reply(reply, is_new_question=False)
        self.show_reply(reply)
        self._speech_output.present_reply(reply, metadata != REFUSAL, self._has_focus())

    def announce_status(self, line: str) -> None:
        """Print and speak `line`, and leave the cursor on it."""
        self._prompt_renderer.show_status_line(line)
        self._speech_output.speak_lines([line], self._has_focus())

    def announce_question(self) -> None:
        """Print and speak the question, with no input after it."""
        self._prompt_renderer.show_input("", 0)
        self._speech_output.speak_lines([self.reply.question], self._has_focus())

    def speak_question(self) -> None:
        self._speech_output.repeat_question()

    def announce_input(self) -> None:
        """Print and speak the editor's whole text, on a new line if it replaces other input."""
        displayed_text, _ = self._prompt_renderer.displayed_input
        self._prompt_renderer.show_input(
            self._editor.text, self._editor.cursor_index, bool(displayed_text)
        )
        self._speech_output.speak_lines([self._editor.text], self._has_focus())

    def echo_edit(self) -> bool:
        """Print and speak any change to the editor's text or cursor. Return whether one exists."""
        old_text, old_cursor_index = self._prompt_renderer.displayed_input
        text, cursor_index = self._editor.text, self._editor.cursor_index
        if (text, cursor_index) == (old_text, old_cursor_index):
            return False
        self._speech_output.echo_key(self._describe_edit(old_text, text, cursor_index))
        self._prompt_renderer.show_input(text, cursor_index)
        return True

    def _describe_edit(self, old_text: str, new_text: str, cursor_index: int) -> str:
        """Describe the inserted or deleted text, or else the character at `cursor_index`."""
        # A number-row symbol that will be parsed as a digit is spoken as that digit.
        digit_lines = translate_digit_line(old_text), translate_digit_line(new_text)
        is_numeric = "".join(digit_lines).replace(" ", "").isdecimal()
        if is_numeric and self.reply.answer_type is not AnswerType.TEXT:
            old_text, new_text = digit_lines
        prefix_length, length_delta = (
            len(commonprefix([old_text, new_text])),
            len(new_text) - len(old_text),
        )
        if length_delta < 0:
            return describe_key(
                old_text[prefix_length : prefix_length - length_delta], is_deleted=True
            )
        if length_delta > 0:
            return describe_key(new_text[prefix_length : prefix_length + length_delta])
        return describe_key(new_text[cursor_index : cursor_index + 1])
