"""Routing of a client's input line: to chat, to a rejection, or to the dialog."""

import asyncio

from msgspec.structs import replace

from game.conversation.context import InputLine
from game.conversation.global_commands import HELP, build_help_lines
from game.conversation.intents import CommandInvocation
from game.conversation.interpreter.gate import describe_inquiry
from game.conversation.replies import ANSWER, OutputLine, QuestionTopic, Reply
from game.conversation.runner import DialogRunner
from game.language.catalogue import Refusal, format_message
from game.narration.queries import describe_card_rules
from game.online.chat import extract_chat, is_repeat_command
from game.online.protocol import AnswerMessage
from game.online.server.session.commands import SIT_COMMAND, send_chat
from game.online.server.session.participant import Participant
from game.parsing.tokens import build_card_lookup, normalize_without_stop_words


class InputRouter:
    """A filter for one connection's input lines, which runs before its dialog."""

    def __init__(self, participant: Participant, runner: DialogRunner) -> None:
        self._participant, self._context, self._runner = participant, participant.context, runner

    async def route_answer(
        self, answer: AnswerMessage, is_stale: bool, has_reclaimed_seat: bool
    ) -> Reply:
        """Return the dialog's reply to `answer`.

        If `is_stale`, the line was typed at an earlier question, so only a command is accepted.
        If `has_reclaimed_seat`, the line has already ended a stand-in, so `sit` does nothing more.
        """
        context, runner = self._context, self._runner
        chat_text = answer.text if answer.is_chat else extract_chat(answer.text)
        if chat_text is not None:
            self._send_chat(chat_text)
            return runner.send_line(None)
        line = runner.parse_line(answer.text, answer.is_spoken, answer.is_confirmed)
        if is_repeat_command(answer.text):
            with context.output.enter_nested_dialog():
                context.output.extend_repeat_lines([OutputLine(format_message("chat-again"))])
                return runner.send_input(line)
        is_query_only = not answer.may_play and runner.last_reply.topic.is_move_step
        if isinstance(line.intent, CommandInvocation):
            name = line.intent.command_name
            if name == HELP.name and is_query_only:
                self._emit_query_help()
            elif not (name == SIT_COMMAND.name and has_reclaimed_seat):
                return await self._execute_command(name, line)
        elif answer.is_out_of_band and line.intent and (reply := describe_inquiry(line.intent)):
            context.emit_lines([reply], ANSWER)
        elif answer.is_out_of_band or is_stale:
            context.emit_refusal(Refusal("more-first" if answer.is_out_of_band else "answer-stale"))
        elif is_query_only:
            self._reject_move(answer.text)
        else:
            return runner.send_input(line)
        return runner.send_line(None)

    async def _execute_command(self, name: str, line: InputLine) -> Reply:
        if not self._context.commands.bindings[name].command.runs_on_thread:
            return self._runner.send_input(line)
        reply = await asyncio.to_thread(self._runner.send_input, line)
        return merge_replies(reply, self._runner.send_line(None))  # The match may have advanced.

    def _send_chat(self, text: str) -> None:
        # Chat never reaches the dialog, so no question can parse it as an answer.
        try:
            self._context.emit_lines(send_chat(self._participant, text), ANSWER)
        except Refusal as error:
            self._context.emit_refusal(error)

    @property
    def _is_chancellor_choice(self) -> bool:
        return self._runner.last_reply.topic in (QuestionTopic.KEEP, QuestionTopic.ORDER)

    def _emit_query_help(self) -> None:
        """Emit the help for a query-only text field, which omits the syntax of moves."""
        question_help = format_message("page-help-turn", keeps=self._is_chancellor_choice)
        self._context.emit_lines(build_help_lines(self._context, question_help), ANSWER)

    def _reject_move(self, text: str) -> None:
        """Reject `text` from a query-only field. For a card name, emit its rules first."""
        context, edition = self._context, self._context.table_context.edition
        if card := build_card_lookup(edition.cards).get(normalize_without_stop_words(text)):
            context.emit_lines(describe_card_rules(card, edition), ANSWER)
        context.emit_refusal(Refusal("page-plays-nothing", keeps=self._is_chancellor_choice))


def merge_replies(first_reply: Reply, second_reply: Reply) -> Reply:
    """Return `second_reply` with the lines of `first_reply` prepended."""
    is_same_question = first_reply.question == second_reply.question
    return replace(
        second_reply,
        lines=first_reply.lines + second_reply.lines,
        lists_choices=second_reply.lists_choices
        or (is_same_question and first_reply.lists_choices),
        starts_turn=second_reply.starts_turn or (is_same_question and first_reply.starts_turn),
    )
