"""Strategies that parse an input line as a command, by the command's keyword."""

from game.conversation.context import DialogContext
from game.conversation.intents import CommandInvocation
from game.conversation.interpreter.line_analysis import get_exact_match_mood, has_only_entities
from game.language.quoting import quote_input
from game.language.word_lists import get_keywords
from game.parsing.errors import MalformedInputError
from game.parsing.intents import is_known_word, is_wh_question
from game.parsing.languages import match_language_command
from game.parsing.mood import Mood, get_mood
from game.parsing.tagger import split_raw_words, tag_tokens
from game.parsing.tokens import (
    find_keyword_list,
    get_normalized_keywords,
    match_prefix,
    normalize_phrase,
    normalize_without_stop_words,
    strip_first_word,
    tokenize,
)

MAX_KEYWORD_WORDS = 3


class CommandParser:
    """Parses one `line`, whose mood is `mood`, as one of the registered commands.

    Each `match_` method is one strategy. It returns None if it does not apply to the line, and
    raises a Refusal if the line is an invalid or ambiguous use of a command.
    """

    def __init__(self, context: DialogContext, line: str, mood: Mood) -> None:
        self._commands, self._player_names = context.commands, context.table_context.players
        self._line, self._mood = line, mood

    def match_keyword(self) -> CommandInvocation | None:
        line = self._line
        if line.strip() in ("?", "\uff1f"):
            return CommandInvocation("help", Mood.QUESTION)
        if (command_name := find_keyword_list(normalize_phrase(line))) in self._commands.bindings:
            arguments = strip_first_word(line) if len(tokenize(line)) == 1 else ""
            return CommandInvocation(
                command_name, get_exact_match_mood(line), arguments, is_exact=True
            )
        return None

    def match_custom_syntax(self) -> CommandInvocation | None:
        """Match a command whose own `matches_line` predicate accepts the line."""
        # Such a command has parsed every word, so any negation is its own, as in "no bots".
        mood = Mood.INSTRUCTION if self._mood is Mood.NEGATION else self._mood
        for command_name, binding in self._commands.bindings.items():
            if binding.matches_line(self._line):
                return CommandInvocation(command_name, mood, self._line, is_exact=True)
        return None

    def match_keyword_with_arguments(self) -> CommandInvocation | None:
        if invocation := self._parse_leading_keyword():
            arguments = invocation.arguments
            if (
                not self._commands.bindings[invocation.command_name].command.is_query
                or has_only_entities(arguments, self._player_names)
                # As in "table bob", where the query itself reports that there is no Bob.
                or _is_one_unknown_word(arguments)
            ):
                return invocation
        return None

    def match_keyword_among_stop_words(self) -> CommandInvocation | None:
        """Match a line such as "my hand", which must not be parsed as a prefix of Handmaid."""
        command_name = find_keyword_list(keyword := normalize_without_stop_words(self._line))
        is_command = len(keyword) > 1 and command_name in self._commands.bindings
        mood = get_exact_match_mood(self._line)
        return CommandInvocation(command_name, mood, is_exact=True) if is_command else None

    def match_language_name(self) -> CommandInvocation | None:
        is_candidate = "language" in self._commands.bindings and _is_one_unknown_word(self._line)
        if is_candidate and (language_match := match_language_command(self._line)):
            return CommandInvocation(language_match[0], self._mood, language_match[1])
        return None

    def match_leading_keyword(self) -> CommandInvocation | None:
        """Match any line that starts with a keyword, so that its remainder is never a move."""
        first_token, *other_tokens = tokens = tag_tokens(self._line, {}, is_lenient=True)
        if len(tokenize(self._line)[0]) == 1:  # As in "I'd like", where i is not a hotkey.
            return None
        if invocation := self._parse_leading_keyword():
            return invocation
        command_name = find_keyword_list(normalize_phrase(first_token.text))
        if command_name in self._commands.bindings and other_tokens and not is_wh_question(tokens):
            raise MalformedInputError("command-alone", word=quote_input(first_token.text))
        return None

    def match_keyword_prefix(self) -> CommandInvocation | None:
        """Match a prefix of a keyword. As the last strategy, it also rejects any other question."""
        prefix = normalize_phrase(self._line)
        if prefix in ("", *get_normalized_keywords("yes"), *get_normalized_keywords("no")):
            return None
        names_by_key = {
            get_normalized_keywords(name)[0]: name
            for name in self._commands.list_keyword_commands()
        }
        if command_name := match_prefix(prefix, names_by_key, lambda name: get_keywords(name)[0]):
            return CommandInvocation(command_name, self._mood)
        has_several_words = len(split_raw_words(self._line)) > 1
        if has_several_words and is_wh_question(tag_tokens(self._line, {}, is_lenient=True)):
            raise MalformedInputError("unknown-question")
        return None

    def _parse_leading_keyword(self) -> CommandInvocation | None:
        """Return the command that accepts arguments and whose keyword starts the line, if any."""
        words, arguments = tokenize(self._line), self._line
        for word_count in range(1, min(MAX_KEYWORD_WORDS, len(words)) + 1):
            keyword, arguments = "".join(words[:word_count]), strip_first_word(arguments)
            command_name = find_keyword_list(keyword)
            if (
                binding := self._commands.bindings.get(command_name)
            ) and binding.command.accepts_arguments:
                if not (binding.command.accepts_free_text and normalize_phrase(arguments)):
                    mood = get_mood(self._line, words[:word_count])
                    return CommandInvocation(command_name, mood, arguments, is_exact=True)
                # "Call me" is not the documented syntax, and begins remarks as often as names.
                is_exact = (
                    keyword == get_normalized_keywords(command_name)[0] or arguments[0].isupper()
                )
                return CommandInvocation(command_name, Mood.INSTRUCTION, arguments, is_exact)
        return None


def _is_one_unknown_word(phrase: str) -> bool:
    return len(tokenize(phrase)) == 1 and not is_known_word(normalize_phrase(phrase))
