"""Parsing an input line into an intent: an answer to the question, or a command invocation.

All strategies are in one list, ordered from the most literal to the most speculative, and the
first that matches wins. So an inferred command never overrides one of the question's own choices,
and an inferred move never overrides a command that was named.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from game.conversation.context import DialogContext
from game.conversation.intents import CommandInvocation, Intent, ParsedAnswer
from game.conversation.interpreter.action_finder import ActionFinder, MentionedAction
from game.conversation.interpreter.answer_parser import AnswerParser
from game.conversation.interpreter.command_parser import CommandParser
from game.conversation.interpreter.line_analysis import get_line_mood
from game.conversation.questions import Question
from game.conversation.replies import Choice, Effect
from game.language.catalogue import Refusal
from game.language.word_lists import get_keywords
from game.parsing.errors import MalformedInputError
from game.parsing.glossary import find_asked_term, find_term
from game.parsing.intents import PhraseMatch
from game.parsing.mood import NON_IMPERATIVE_MOODS, Mood, find_defined_term, has_question_syntax
from game.parsing.number_row import translate_digit_line
from game.parsing.tokens import (
    MAX_LINE_LENGTH,
    find_keyword_list,
    normalize_phrase,
    normalize_without_stop_words,
    parse_number,
    tokenize,
)

T = TypeVar("T")


class InputInterpreter(Generic[T]):
    """Interprets one `line` at one question. It has no side effects, so it can be repeated."""

    def __init__(
        self, context: DialogContext, question: Question[T], choices: Sequence[Choice], line: str
    ) -> None:
        self._question, self._choices, self._line = question, choices, line
        self._bindings = context.commands.bindings
        self._mood = get_line_mood(line)
        self._answer_parser = AnswerParser(context, question, choices, line, self._mood)
        self._command_parser = CommandParser(context, line, self._mood)
        self._action_finder = ActionFinder(context, question, choices, line, self._mood)

    def parse_intent(self) -> Intent[T]:
        """Return the line's intent, or raise a Refusal that says why it is invalid or ambiguous."""
        if len(self._line) > MAX_LINE_LENGTH:
            raise MalformedInputError("too-long", limit=MAX_LINE_LENGTH)
        for strategy in self._list_strategies():
            if intent := strategy():
                return self._adapt_to_question(intent)
        assert self._answer_parser.parse_error
        raise self._answer_parser.parse_error

    def _list_strategies(self) -> list[Callable[[], Intent[T] | None]]:
        answer_parser, command_parser = self._answer_parser, self._command_parser
        return [
            # The line uses the documented syntax.
            answer_parser.match_exact_choice,
            command_parser.match_keyword,
            self._match_definition_request,
            self._match_glossary_question,
            answer_parser.match_reserved_line,
            self._match_custom_command_syntax,
            command_parser.match_keyword_with_arguments,
            command_parser.match_keyword_among_stop_words,
            # It names the question's choices, or cards and players.
            answer_parser.match_choice_prefix,
            answer_parser.match_entities,
            self._match_topic,
            self._match_mentioned_action,
            self._match_choice_synonym,
            answer_parser.match_choice_words,
            # It requests a command in natural language.
            command_parser.match_language_name,
            self._match_command_synonym,
            partial(self._match_glossary_question, is_lenient=True),
            command_parser.match_leading_keyword,
            # Its intent can only be inferred.
            answer_parser.match_any_answer,
            answer_parser.match_yes_no_or_back,
            partial(self._match_topic, is_fallback=True),
            command_parser.match_keyword_prefix,
        ]

    def _adapt_to_question(self, intent: Intent[T]) -> Intent[T]:
        """Return `intent`, or the equivalent command, "no" or back intent at this question."""
        if isinstance(intent, ParsedAnswer):
            command_name = intent.choice.command_name if intent.choice else ""
            return (
                CommandInvocation(command_name, intent.mood, is_exact=intent.is_exact)
                if command_name
                else intent
            )
        effect = self._bindings[intent.command_name].command.effect
        is_declined = intent.mood is Mood.NEGATION and effect is not Effect.READ_ONLY
        if is_declined and self._question.is_confirmation:
            return self._answer_parser.parse_answer(get_keywords("no")[0], Mood.INSTRUCTION)
        is_instruction = intent.mood in (Mood.INSTRUCTION, Mood.REQUEST)
        # At its own confirmation, undo has another effect.
        is_undo = intent.command_name == "undo" and effect is Effect.PERSISTENT
        if is_undo and is_instruction and self._answer_parser.has_previous_step():
            return ParsedAnswer(None, intent.mood)
        return intent

    def _match_definition_request(self) -> Intent[T] | None:
        """Match a question about a choice or a command, such as "what does undo do"."""
        term = find_defined_term(self._line)
        # "What does table mean" is for the glossary, and "what does table do" is not.
        if not term or (find_term(term) and self._match_glossary_question()):
            return None
        for term_key in (normalize_phrase(term), normalize_without_stop_words(term)):
            for choice in self._choices:
                if choice.id and choice.matches_exactly(term_key):
                    return ParsedAnswer(None, Mood.DEFINITION, choice)
            if (command_name := find_keyword_list(term_key)) in self._bindings:
                return CommandInvocation(command_name, Mood.DEFINITION)
        return None

    def _match_glossary_question(self, is_lenient: bool = False) -> CommandInvocation | None:
        term = "glossary" in self._bindings and find_asked_term(self._line, is_lenient)
        return CommandInvocation("glossary", Mood.QUESTION, term) if term else None

    def _match_custom_command_syntax(self) -> CommandInvocation | None:
        prefix = normalize_phrase(self._line)
        if any(normalize_phrase(choice.name).startswith(prefix) for choice in self._choices):
            return None
        return self._command_parser.match_custom_syntax()

    def _match_topic(self, is_fallback: bool = False) -> Intent[T] | None:
        return self._build_intent(self._action_finder.find_topic(is_fallback))

    def _match_mentioned_action(self) -> Intent[T] | None:
        # A question, a negation or a polite request may name its action anywhere in the line.
        is_instruction = self._mood is Mood.INSTRUCTION
        return (
            None if is_instruction else self._build_intent(self._action_finder.find_longest_match())
        )

    def _match_choice_synonym(self) -> Intent[T] | None:
        return self._build_intent(self._action_finder.find_choice())

    def _match_command_synonym(self) -> Intent[T] | None:
        return self._build_intent(self._action_finder.find_command())

    def _build_intent(self, action: MentionedAction | None) -> Intent[T] | None:
        if not action:
            return None
        choice, mood = action.choice, action.match.mood
        if not choice:
            return self._build_invocation(action.match)
        if mood in NON_IMPERATIVE_MOODS and choice.effect is not Effect.READ_ONLY:
            return ParsedAnswer(None, mood, choice)
        return self._answer_parser.parse_answer(str(choice.number), mood)

    def _build_invocation(self, phrase_match: PhraseMatch) -> CommandInvocation:
        # "Is a hint cheating" has only the keyword, and must not be recorded as taking a hint.
        is_keyword = phrase_match.word_count == 1 and phrase_match.mood is Mood.QUESTION
        command = self._bindings[phrase_match.name].command
        if command.records_usage and is_keyword and has_question_syntax(self._line):
            return CommandInvocation(phrase_match.name, Mood.DEFINITION)
        if command.is_offer and find_defined_term(self._line):
            return CommandInvocation(phrase_match.name, Mood.DEFINITION)
        words = tokenize(self._line)
        follows_round = find_keyword_list("".join(words[-2:-1])) == "round"
        round_number = words[-1] if follows_round and parse_number(words[-1]) else ""
        return CommandInvocation(
            phrase_match.name, phrase_match.mood, phrase_match.arguments or round_number
        )


def interpret_line(
    context: DialogContext, question: Question[T], choices: Sequence[Choice], line: str
) -> Intent[T] | Refusal:
    """Return the intent of `line` at `question`, or the Refusal that says why it has none."""
    try:
        return InputInterpreter(context, question, choices, line).parse_intent()
    except Refusal as error:
        return error.with_traceback(None)  # A traceback would keep the callers' frames alive.


def find_command(
    context: DialogContext, question: Question[Any], line: str
) -> CommandInvocation | None:
    """Return the command that `line` invokes or asks about at `question`, without executing it."""
    intent = interpret_line(context, question, question.get_choices(), translate_digit_line(line))
    return intent if isinstance(intent, CommandInvocation) else None
