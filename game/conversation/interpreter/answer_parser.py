"""Strategies that parse an input line as an answer to the current question."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.conversation.context import DialogContext
from game.conversation.intents import ParsedAnswer
from game.conversation.interpreter.line_analysis import get_exact_match_mood, has_only_entities
from game.conversation.questions import Question, is_back_request
from game.conversation.replies import AnswerType, Choice, QuestionTopic
from game.language.catalogue import format_list
from game.language.quoting import quote_input
from game.language.word_lists import get_keywords
from game.parsing.errors import AmbiguousInputError, IllegalInputError, MalformedInputError
from game.parsing.intents import ANSWER_INTENTS, is_affirmative, is_wh_question, match_intent
from game.parsing.mood import Mood, starts_with_question
from game.parsing.tagger import (
    Tag,
    build_seat_lookup,
    get_normalized_items,
    split_raw_words,
    tag_tokens,
)
from game.parsing.tokens import (
    find_keyword_list,
    get_english_keywords,
    get_normalized_keywords,
    normalize_phrase,
    parse_number,
    tokenize,
)

T = TypeVar("T")


class AnswerParser(Generic[T]):
    """Parses one `line`, whose mood is `mood`, as an answer to `question`.

    Each `match_` method is one strategy. It returns None if it does not apply to the line, and
    raises a Refusal if it applies and the answer is invalid.
    """

    def __init__(
        self,
        context: DialogContext,
        question: Question[T],
        choices: Sequence[Choice],
        line: str,
        mood: Mood,
    ) -> None:
        self._question, self._choices, self._line, self._mood = question, choices, line, mood
        self._commands, self._player_names = context.commands, context.table_context.players
        self._is_spoken = context.last_input.is_spoken
        self.parse_error: MalformedInputError | None = None  # Set if the question rejects the line.

    def match_exact_choice(self) -> ParsedAnswer[T] | None:
        line = self._line
        is_choice = line.isdecimal() or any(
            choice.matches_exactly(line) for choice in self._choices
        )
        if is_choice or not line.strip():
            return self.parse_answer(line, get_exact_match_mood(line), is_exact=True)
        return None

    def match_reserved_line(self) -> ParsedAnswer[T] | None:
        """Match a line that is reserved for the question, even if it resembles a command."""
        line, line_key, question = self._line, normalize_phrase(self._line), self._question
        is_reserved = (
            not line_key
            or find_keyword_list(line_key) in ("continue", "back")
            or _starts_with_i_play(line)
            or question.accepts_free_text
            or question.is_answer_line(line)
        )
        return self.match_any_answer() if is_reserved else None

    def match_choice_prefix(self) -> ParsedAnswer[T] | None:
        """Match a prefix, or one word, of a choice's name. Raise if it prefixes a command too."""
        prefix = normalize_phrase(self._line)
        choice_names = [
            choice.name
            for choice in self._choices
            if normalize_phrase(choice.name).startswith(prefix)
        ]
        command_words = [
            get_keywords(command_name)[0]
            for command_name in self._commands.list_keyword_commands()
            for command_key in get_normalized_keywords(command_name)[:1]
            if command_key.startswith(prefix)
            and command_key not in map(normalize_phrase, choice_names)
        ]
        if choice_names and command_words and len(prefix) > 1:
            options_text = format_list(choice_names + command_words, "or")
            raise AmbiguousInputError(
                "ambiguous", typed=quote_input(self._line), options=options_text
            )
        if choice_names or any(prefix in tokenize(choice.name) for choice in self._choices):
            return self.match_any_answer(
                get_exact_match_mood(self._line), is_exact=bool(choice_names)
            )
        return None

    def match_entities(self) -> ParsedAnswer[T] | None:
        """Match a line of cards and players, or a Guard's guess that is worded as a question."""
        return self.match_any_answer() if self._is_guess() or self._is_entity_list() else None

    def match_choice_words(self) -> ParsedAnswer[T] | None:
        """Match several words that all occur in one choice's name, as in "show all cards"."""
        words = {
            word for word in tokenize(self._line) if word not in get_normalized_keywords("filler")
        }
        matching_choices = [
            choice for choice in self._choices if words <= set(tokenize(choice.name))
        ]
        if len(words) > 1 and len(matching_choices) == 1 and self._question.accepts_choice_synonyms:
            return self.parse_answer(str(matching_choices[0].number))
        return None

    def match_any_answer(
        self, mood: Mood | None = None, is_exact: bool = False
    ) -> ParsedAnswer[T] | None:
        """Return the result of `parse_answer` for the line, or None if it raises or has raised."""
        try:
            return None if self.parse_error else self.parse_answer(self._line, mood, is_exact)
        except MalformedInputError as error:
            self.parse_error = error
            return None

    def match_yes_no_or_back(self) -> ParsedAnswer[T] | None:
        """Match a synonym of yes, no or back, and answer with the canonical word."""
        line, question = self._line, self._question
        yes_keyword, no_keyword, back_keyword = (get_keywords(name)[0] for name in ANSWER_INTENTS)
        if self._accepts_word(yes_keyword) and is_affirmative(line, question.is_irreversible):
            return self.parse_answer(yes_keyword)
        if len(self._choices) == 1 and is_affirmative(line, requires_explicit_yes=False):
            return self.parse_answer(str(self._choices[0].number))
        phrase_match = match_intent(line, ("no", "back"), self._player_names)
        if not phrase_match or question.accepts_free_text:
            return None
        if phrase_match.name == "no" and self._accepts_word(no_keyword):
            return self.parse_answer(no_keyword, Mood.UNCERTAIN)
        # Going back from the main menu would quit.
        is_zero_an_answer = self._accepts_word(no_keyword) or question.accepts_zero
        would_exit = self._has_exit_choice() and not is_zero_an_answer
        is_back = not would_exit and (question.can_go_back or phrase_match.name == "back")
        mood = Mood.UNCERTAIN if phrase_match.name == "no" else phrase_match.mood
        return self.parse_answer(back_keyword, mood) if is_back else None

    def parse_answer(
        self, answer: str, mood: Mood | None = None, is_exact: bool = False
    ) -> ParsedAnswer[T]:
        """Parse `answer` with the question's parser. `mood` defaults to that of the whole line."""
        question, answer_key, mood = self._question, normalize_phrase(answer), mood or self._mood
        if answer.strip() and not answer_key:
            raise IllegalInputError("no-words")
        is_rank_zero = question.accepts_zero and parse_number(answer_key) == 0
        if is_back_request(answer) and not is_rank_zero:
            if not question.can_go_back:
                raise IllegalInputError(question.back_refusal_id)
            choice = self._get_choice(0)
            return ParsedAnswer(None, mood, choice, bool(choice and choice.matches_exactly(answer)))
        is_spoken_confirmation = self._is_spoken and question.requires_explicit_yes
        if is_spoken_confirmation and not _is_canonical_yes_or_no(answer_key):
            raise IllegalInputError("say-yes-or-no")
        is_move_step = question.topic.is_move_step
        if is_move_step and self._is_question_about_move(answer):
            raise MalformedInputError("unknown-question")
        parsed_value = question.parse(answer)
        choice = self._get_choice(parsed_value)
        # A draft is not played: the turn confirms any move that is not in the exact syntax.
        is_draft = is_move_step and not choice
        if is_draft or (question.is_confirmation and not parsed_value):
            mood = Mood.UNCERTAIN
        return ParsedAnswer(parsed_value, mood, choice, is_exact)

    def has_previous_step(self) -> bool:
        """Return whether going back returns to an earlier step, and does not end the dialog."""
        question = self._question
        would_exit = (
            question.topic in (QuestionTopic.REVIEW, QuestionTopic.LOBBY) or self._has_exit_choice()
        )
        return question.can_go_back and (question.topic.is_move_selection or not would_exit)

    def _has_exit_choice(self) -> bool:
        """Return whether choice 0 is something other than "Back", such as "Quit"."""
        back_keyword = get_keywords("back")[0]
        return any(
            not choice.number and not choice.matches_exactly(back_keyword)
            for choice in self._choices
        )

    def _get_choice(self, choice_number: object) -> Choice | None:
        return next((choice for choice in self._choices if choice.number == choice_number), None)

    def _accepts_word(self, word: str) -> bool:
        is_choice = any(choice.matches_exactly(word) for choice in self._choices)
        return is_choice or self._question.answer_type is AnswerType.YES_OR_NO

    def _is_question_about_move(self, answer: str) -> bool:
        if not starts_with_question(answer) or self._is_guess():
            return False
        # Spanish "que descarte Alice" begins like a question, and names a card by its effect.
        return tag_tokens(answer, {}, is_lenient=True)[0].tag is not Tag.EFFECT

    def _is_guess(self) -> bool:
        """Return whether the line is like "has she the King?", at a Guard's question."""
        if self._question.topic is not QuestionTopic.GUESS:
            return False
        tokens = tag_tokens(self._line, {}, is_lenient=True)
        tags = [token.tag for token in tokens]
        return (
            tags[0] in (Tag.YES_NO_QUESTION, Tag.HOLDS)
            and Tag.HOLDS in tags
            and bool(tokens[-1].cards)
        )

    def _is_entity_list(self) -> bool:
        line, player_names = self._line, self._player_names
        stop_words = (*get_normalized_keywords("filler"), *get_normalized_keywords("self"))
        if normalize_phrase(line) in stop_words or not has_only_entities(line, player_names):
            return False
        # French "qu'a Alice" asks what she has, and consists only of connectors.
        if normalize_phrase(split_raw_words(line)[0]) not in get_normalized_items("lists.elisions"):
            return True
        tokens = tag_tokens(line, build_seat_lookup(player_names, 0), is_lenient=True)
        return not is_wh_question(tokens)


def _starts_with_i_play(line: str) -> bool:
    # "I play what?" is excluded, because it asks for a hint.
    has_prefix = normalize_phrase(" ".join(tokenize(line)[:2])) in get_normalized_keywords("i-play")
    return has_prefix and tag_tokens(line, {}, is_lenient=True)[-1].tag is not Tag.WH_QUESTION


def _is_canonical_yes_or_no(word: str) -> bool:
    """Return whether `word` is the first word for yes or no, in this language or in English."""
    return any(
        word in (get_normalized_keywords(name)[0], get_english_keywords(name)[0])
        for name in ("yes", "no")
    )
