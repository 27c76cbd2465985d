"""Running a dialog one reply at a time. A terminal needs no other interface to the dialogs."""

from collections.abc import Callable

from msgspec.structs import replace

from game.conversation.commands import MainMenuSignal, QuitSignal
from game.conversation.context import DialogContext, InputLine
from game.conversation.interpreter.input_interpreter import interpret_line
from game.conversation.layout import braille, lay_out_reply
from game.conversation.replies import AnswerType, Dialog, QuestionTopic, Reply
from game.language.catalogue import LazyMessage, Refusal, format_message
from game.parsing.intents import ANSWER_INTENTS, is_affirmative, match_intent
from game.parsing.number_row import translate_digit_line, translate_digit_words
from game.parsing.tokens import (
    MAX_LINE_LENGTH,
    get_normalized_keywords,
    normalize_phrase,
    starts_with_keyword,
)
from speech.sanitize import strip_control_characters

SPEECH_CONFIRMATION_ID = "ask-if-said"


class DialogRunner:
    """Advances a dialog from one reply to the next, with its player's output profile active."""

    def __init__(self, context: DialogContext, dialog: Dialog[None]) -> None:
        self._context, self._dialog = context, dialog
        self.last_reply = Reply()

    def send_line(
        self, line: str | None, is_spoken: bool = False, is_confirmed: bool = False
    ) -> Reply:
        """Send `line` to the dialog, and return its reply. None only polls for new output.

        Raise StopIteration if the dialog returns.
        """
        if line is None:
            return self._advance_dialog(None)
        return self.send_input(self._build_input(line, is_spoken, is_confirmed))

    def parse_line(self, line: str, is_spoken: bool, is_confirmed: bool) -> InputLine:
        """Return `line` with its intent at the current question, without advancing the dialog.

        The result is valid for `send_input` only until the dialog next advances.
        """
        context, question = self._context, self._context.question
        context.last_input = input_line = self._build_input(line, is_spoken, is_confirmed)
        with context.use_profile():
            choices = self.last_reply.choices or question.get_choices()
            intent = interpret_line(context, question, choices, input_line.text)
        return replace(input_line, intent=intent)

    def send_input(self, input_line: InputLine) -> Reply:
        self._context.last_input = input_line
        return self._advance_dialog(input_line.text)

    def close(self) -> None:
        with self._context.use_profile():
            self._dialog.close()

    def _advance_dialog(self, line: str | None) -> Reply:
        with self._context.use_profile():
            self.last_reply = self._dialog.send(line)
        return self.last_reply

    def _build_input(self, line: str, is_spoken: bool, is_confirmed: bool) -> InputLine:
        with self._context.use_profile():
            return InputLine(self._convert_number_row(line), is_spoken, is_confirmed)

    def _convert_number_row(self, line: str) -> str:
        # Names and searches keep their symbols. In other lines those may be unshifted digits.
        if line.isdecimal():
            return line
        has_text_argument = starts_with_keyword(line, "say", "name", "search")
        is_text = has_text_argument or self.last_reply.answer_type is AnswerType.TEXT
        return translate_digit_line(line) if is_text else translate_digit_words(line)


class Conversation:
    """A terminal's dialog driver. It writes each reply to the transcript before returning it.

    `is_saved` is called after every reply. It retries failed writes, and returns whether
    everything is saved.
    """

    def __init__(
        self,
        context: DialogContext,
        dialog: Dialog[None],
        emits_farewell: bool = True,
        is_saved: Callable[[], bool] = lambda: True,
    ) -> None:
        self.context, self._runner = context, DialogRunner(context, dialog)
        self._emits_farewell, self._is_saved = emits_farewell, is_saved
        self._last_reply = Reply()  # As the dialog yielded it, before layout.
        self._published_question = ""  # Also before layout. It may be a speech confirmation.
        self._unverified_line = ""  # An uncertain recognition result that awaits a yes or a no.

    def start(self) -> Reply:
        with self.context.use_profile():
            return self._publish_reply(self._advance_dialog(None))

    def send_line(self, line: str, is_spoken: bool = False) -> Reply:
        """Return the reply to the player's `line`."""
        with self.context.use_profile():
            self._write_transcript(f"{format_echo(line)}\n")
            unverified_line, self._unverified_line = self._unverified_line, ""
            # A yes or an Enter answers the speech confirmation, and must never reach the dialog.
            if unverified_line and confirms_speech(line, unverified_line):
                reply = self._advance_dialog(unverified_line, is_spoken=True)
            elif unverified_line and _rejects_speech(line):
                reply = self._advance_dialog(None)
            else:
                reply = self._advance_dialog(line, is_spoken)
            return self._publish_reply(reply)

    def ask_speech_confirmation(self, recognised_line: str) -> Reply:
        """Ask whether the player said `recognised_line`. Any answer but yes or no is new input."""
        self._unverified_line = recognised_line
        reply = replace(self._last_reply, lines=(), lists_choices=False, starts_turn=False)
        with self.context.use_profile():
            self._write_transcript("\n")
            return self._publish_reply(reply)

    def is_speech_confirmation_answer(self, recognised_line: str) -> bool:
        """Return whether `recognised_line` answers the speech confirmation, even if uncertain."""
        with self.context.use_profile():
            yes_keys, no_keys = get_normalized_keywords("yes"), get_normalized_keywords("no")
        unverified_key = normalize_phrase(self._unverified_line)
        if not self._unverified_line or unverified_key in yes_keys:
            return False
        return normalize_phrase(recognised_line) in (unverified_key, *yes_keys, *no_keys)

    def poll_output(self) -> Reply | None:
        """Return a reply if there is new output or a new question, and otherwise None."""
        with self.context.use_profile():
            reply = self._advance_dialog(None)
            if reply.question != self._last_reply.question:
                self._unverified_line = ""
            elif not reply.printed_lines:
                return None
            self._write_transcript("\n")
            return self._publish_reply(reply)

    def close(self) -> Reply:
        """Close the dialog, and return the final reply."""
        self._runner.close()
        self._unverified_line = ""
        with self.context.use_profile():
            self._write_transcript("\n")
            return self._publish_reply(self._build_exit_reply())

    def _advance_dialog(self, line: str | None, is_spoken: bool = False) -> Reply:
        try:
            return self._runner.send_line(line, is_spoken)
        except (StopIteration, QuitSignal):
            return self._build_exit_reply()

    def _build_exit_reply(self) -> Reply:
        context = self.context
        if not self._is_saved() and not context.get_exit_notice():
            context.emit_message("left-unsaved")
        if self._emits_farewell:
            exit_message = context.get_exit_notice() or format_message("goodbye")
            context.emit_lines(exit_message.splitlines())
        return Reply().with_lines(context.output.drain_lines())

    def _publish_reply(self, reply: Reply) -> Reply:
        """Write `reply` to the transcript as whole lines, and return it after layout."""
        self._last_reply, recorder = reply, self.context.recorder
        reply = self._substitute_speech_confirmation(reply) if self._unverified_line else reply
        previous_question, self._published_question = self._published_question, reply.question
        self._write_transcript(str(reply))
        if recorder and any(metadata.ends_match for metadata in reply.line_metadata):
            recorder.record_result_delivered()
        self._is_saved()
        return lay_out_reply(reply, reply.question != previous_question)

    def _substitute_speech_confirmation(self, reply: Reply) -> Reply:
        """Return `reply` with its question replaced by the one about the unverified line."""
        message = LazyMessage(SPEECH_CONFIRMATION_ID, words=format_echo(self._unverified_line))
        return replace(
            reply,
            question=braille.format_question(message),
            answer_type=AnswerType.YES_OR_NO,
            topic=QuestionTopic.OTHER,
            question_id=message.message_id,
        )

    def _write_transcript(self, output: str) -> None:
        if self.context.recorder:
            self.context.recorder.write_transcript(output)


def confirms_speech(line: str, unverified_line: str) -> bool:
    """Return whether `line` is a yes, or repeats `unverified_line`."""
    confirming_keys = (normalize_phrase(unverified_line), *get_normalized_keywords("yes"))
    return normalize_phrase(line) in confirming_keys or is_affirmative(line, False)


def _rejects_speech(line: str) -> bool:
    """Return whether `line` is empty, or is any answer to a yes-or-no question but a clear yes."""
    is_no = normalize_phrase(line) in ("", *get_normalized_keywords("no"))
    return is_no or match_intent(line, ANSWER_INTENTS) is not None


def format_echo(line: str) -> str:
    """Return `line` truncated to the maximum input length, and without control characters."""
    return strip_control_characters(line[:MAX_LINE_LENGTH])


def run_dialog_sequence(
    context: DialogContext,
    first_dialog: Dialog[None],
    choose_dialog: Callable[[], Dialog[Dialog[None]]],
) -> Dialog[None]:
    """Run `first_dialog`, and then each dialog that `choose_dialog` returns, indefinitely.

    A Refusal from `first_dialog` propagates. One from a later dialog is emitted.
    """
    yield from _run_until_menu(context, first_dialog)
    while True:
        dialog = yield from choose_dialog()
        try:
            yield from _run_until_menu(context, dialog)
        except Refusal as error:
            context.emit_refusal(error)


def _run_until_menu(context: DialogContext, dialog: Dialog[None]) -> Dialog[None]:
    try:
        yield from dialog
    except MainMenuSignal:
        context.emit_lines(context.get_exit_notice().splitlines())
    context.leave_table()
