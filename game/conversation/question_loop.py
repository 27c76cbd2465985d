"""The loop that asks a question until it is answered, and handles commands, refusals and paging."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from game.conversation import paging
from game.conversation.context import DialogContext
from game.conversation.intents import CommandInvocation, Intent
from game.conversation.interpreter.gate import check_intent, describe_inquiry
from game.conversation.interpreter.input_interpreter import interpret_line
from game.conversation.layout import braille
from game.conversation.questions import (
    Question,
    build_yes_or_no_question,
    is_back_request,
    is_continue_request,
)
from game.conversation.replies import ANSWER, WARNING, AnswerType, Dialog, OutputLine, Reply
from game.language.catalogue import ENGLISH, Refusal, format_message
from game.parsing.errors import MalformedInputError
from speech.sanitize import strip_control_characters

T = TypeVar("T")


def ask_question(context: DialogContext, question: Question[T]) -> Dialog[T | None]:
    """Ask `question` until it is answered, and return the parsed answer.

    Return None if the player goes back, or if the question is cancelled.
    """
    _emit_preamble(context, question)
    reply = _format_reply(question, question.lists_choices, question.starts_turn)
    reply_settings = context.settings
    while not question.is_cancelled():
        if context.settings is not reply_settings:
            if context.settings.language != reply_settings.language:
                if not context.output.is_nested:
                    context.emit_lines(context.table_context.describe_state())
                context.output.merge_overflow_line(reply.line_count)
                _emit_preamble(context, question)
            reply_settings = context.settings
            reply = _format_reply(question, reply.lists_choices, reply.starts_turn)
        lines, context.question = context.output.drain_lines(), question
        if paging.is_overflowing(reply.with_lines(lines)):
            remaining_lines = yield from _paginate_overflow(context, question, reply, lines)
            context.output.prepend_lines(remaining_lines)
            continue
        input_line = yield reply.with_lines(lines)
        reply = replace(reply, lists_choices=False, starts_turn=False)
        if input_line is None:
            continue
        if not (input_line.strip() or question.accepts_empty):
            # At terse verbosity, an empty line requests the choices.
            reply = replace(reply, lists_choices=context.is_terse)
            continue
        intent = _get_intent(context, question, reply, input_line)
        if isinstance(intent, Refusal):
            context.emit_refusal(intent)
            continue
        try:
            if isinstance(intent, CommandInvocation):
                lists_choices = yield from execute_command(context, question, intent)
                reply = _format_reply(question, lists_choices, starts_turn=False)
                continue
            is_allowed = yield from _authorize_intent(context, question, intent)
            if is_allowed and not _is_cancelled_during_confirmation(context, question):
                context.answer_count += 1
                return intent.value
        except Refusal as error:
            context.emit_refusal(error)
    return None


def _get_intent(
    context: DialogContext, question: Question[T], reply: Reply, input_line: str
) -> Intent[T] | Refusal:
    """Return the intent of `input_line`, which a server has already interpreted to route it."""
    return context.last_input.intent or interpret_line(context, question, reply.choices, input_line)


def execute_command(
    context: DialogContext, question: Question[Any], invocation: CommandInvocation
) -> Dialog[bool]:
    """Execute `invocation` at `question`, if `check_intent` allows it.

    Return whether the question's choices must be listed again.
    """
    binding = context.commands.bindings[invocation.command_name]
    if not (yield from _authorize_intent(context, question, invocation)):
        return False
    if isinstance(command_result := binding.execute(invocation.arguments), Sequence):
        context.emit_lines(command_result, ANSWER)
    else:
        # Inside its own dialog the command does nothing, so dialogs cannot nest without limit.
        with (
            context.output.enter_nested_dialog(),
            context.commands.use_commands([binding.command.with_noop_handler()], None),
        ):
            yield from command_result
    return binding.command.relists_choices


def _authorize_intent(
    context: DialogContext, question: Question[Any], intent: Intent[Any]
) -> Dialog[bool]:
    """Describe or confirm `intent`, per `check_intent`. Return whether it may be executed."""
    decision = check_intent(context, question, intent)
    context.emit_lines(decision.lines, WARNING if decision.confirmation else ANSWER)
    if not decision.confirmation:
        return decision.is_allowed
    reminder_commands = []
    if isinstance(intent, CommandInvocation):
        # Invoking the command again is not a yes, and must not nest another confirmation.
        command = context.commands.bindings[intent.command_name].command
        reminder_commands.append(command.with_noop_handler().with_handler(_ask_for_yes_or_no))
    confirmation = build_yes_or_no_question(decision.confirmation)
    with (
        context.output.enter_nested_dialog(),
        context.commands.use_commands(reminder_commands, None),
    ):
        return bool((yield from ask_question(context, confirmation)))


def _ask_for_yes_or_no(receiver: None, arguments: str) -> list[str]:
    return [format_message("yes-or-no")]


def _is_cancelled_during_confirmation(context: DialogContext, question: Question[Any]) -> bool:
    return context.question is not question and question.is_cancelled()


def _emit_preamble(context: DialogContext, question: Question[Any]) -> None:
    """Emit the warning and the tip that precede `question`, and capture `repeat_lines`."""
    if question.warning:
        context.emit_lines([question.warning()], WARNING)
    is_translated_speech = context.last_input.is_spoken and context.profile.catalogue is not ENGLISH
    if is_translated_speech and question.answer_type is AnswerType.YES_OR_NO:
        context.emit_once("say-yes-or-no")  # The language's own yes may not be recognised.
    context.output.capture_repeat_lines()


def _format_reply(question: Question[Any], lists_choices: bool, starts_turn: bool) -> Reply:
    """Return a reply with `question` and its choices in the active language, and no lines."""
    choices = tuple(question.get_choices())
    return Reply(
        question=strip_control_characters(braille.format_question(question.message, choices)),
        choices=choices,
        lists_choices=lists_choices,
        starts_turn=starts_turn,
        answer_type=AnswerType.CHOICE if choices else question.answer_type,
        topic=question.topic,
        question_id=question.message.message_id,
    )


def _paginate_overflow(
    context: DialogContext, question: Question[Any], reply: Reply, pending_lines: list[OutputLine]
) -> Dialog[list[OutputLine]]:
    """Output `pending_lines` in batches, and return the remainder once it fits into `reply`."""
    while paging.is_overflowing(whole_reply := reply.with_lines(pending_lines)):
        batch_size = paging.compute_first_batch_size(whole_reply)
        tip_line = OutputLine(format_message("how-to-read"))
        if paging.count_fitting_lines([*pending_lines[:batch_size], tip_line]) > batch_size:
            context.emit_once("how-to-read")
        lines, pending_lines = (
            pending_lines[:batch_size] + context.output.drain_lines(),
            pending_lines[batch_size:],
        )
        while True:
            line_count = paging.count_fitting_lines(lines)
            lines, pending_lines = lines[:line_count], lines[line_count:] + pending_lines
            context.question = question
            input_line = yield paging.build_partial_reply(lines)
            try:
                if input_line is None:
                    pass
                elif is_back_request(input_line):
                    return []
                elif is_continue_request(input_line, paging.CONTINUE_READING()):
                    break
                else:
                    intent = _get_intent(context, question, reply, input_line)
                    yield from _handle_line_while_paging(context, question, intent)
            except Refusal as error:
                context.emit_refusal(error)
            lines = context.output.drain_lines()
    return pending_lines


def _handle_line_while_paging(
    context: DialogContext, question: Question[Any], intent: Intent[Any] | Refusal
) -> Dialog[None]:
    """Execute a command or reply to an inquiry. Reject an answer: `question` is not yet asked."""
    if isinstance(intent, CommandInvocation):
        yield from execute_command(context, question, intent)
    elif description := describe_inquiry(intent):
        context.emit_lines([description], ANSWER)
    else:
        raise MalformedInputError("only-reading")
