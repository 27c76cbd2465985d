"""The language-independent definition of a question, and parsers for the basic answer types."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from game.conversation.commands import Confirmation
from game.conversation.replies import AnswerType, Choice, Effect, QuestionTopic
from game.language.catalogue import LazyMessage, TextProvider, format_list, format_message
from game.language.quoting import quote_input
from game.parsing.errors import MalformedInputError
from game.parsing.intents import ANSWER_INTENTS, match_intent
from game.parsing.tokens import (
    get_normalized_keywords,
    match_prefix,
    normalize_phrase,
    parse_number,
    tokenize,
)

T = TypeVar("T")
ChoiceProvider = Callable[[], Sequence[Choice]]  # Formats the choices in the active language.

MAX_CHOICES_IN_REFUSAL = 3


class Question(Struct, Generic[T], frozen=True, kw_only=True):
    """A question whose answer has type T. Its text is formatted each time that it is asked."""

    message: LazyMessage
    parse: Callable[[str], T]  # Has no side effects, and raises a Refusal for an invalid line.
    help_text: TextProvider
    get_choices: ChoiceProvider = tuple
    effect: Effect = Effect.NAVIGATION  # The effect of an answer that is not one of the choices.
    build_confirmation: Callable[[T], Confirmation] | None = None  # Confirms such an answer.
    warning: TextProvider | None = None  # Output before the question.
    answer_type: AnswerType = AnswerType.TEXT  # Ignored if there are choices.
    topic: QuestionTopic = QuestionTopic.OTHER
    lists_choices: bool = True  # Whether the choices are listed when it is first asked.
    starts_turn: bool = False
    accepts_empty: bool = False
    accepts_zero: bool = False  # Whether 0 is a card's rank, and does not mean going back.
    accepts_free_text: bool = False  # Whether any text may be an answer, such as a name.
    is_answer_line: Callable[[str], bool] = lambda line: False  # If so, no command is inferred.
    requires_explicit_yes: bool = False  # Whether a spoken answer must be yes or no.
    is_irreversible: bool = False  # Whether yes has an effect that cannot be undone.
    can_go_back: bool = True
    back_refusal_id: str = "no-step-back"  # Used if `can_go_back` is False.
    is_cancelled: Callable[[], bool] = lambda: False  # If so, it ends as if the player went back.

    @property
    def is_confirmation(self) -> bool:
        return self.requires_explicit_yes or self.answer_type is AnswerType.YES_OR_NO

    @property
    def accepts_choice_synonyms(self) -> bool:
        """Whether a synonym may select a choice. A move or a confirmation requires the name."""
        return not (self.requires_explicit_yes or self.topic.is_move_selection)


def build_yes_or_no_question(message: LazyMessage) -> Question[bool]:
    """Return a question that accepts only yes or no, so that no number can exit a match."""

    def parse_answer(line: str) -> bool:
        line_key, yes_keys = normalize_phrase(line), get_normalized_keywords("yes")
        if line_key not in (*yes_keys, *get_normalized_keywords("no")):
            raise MalformedInputError("yes-or-no")
        return line_key in yes_keys

    return Question(
        message=message,
        parse=parse_answer,
        help_text=LazyMessage("yes-or-no"),
        answer_type=AnswerType.YES_OR_NO,
        is_irreversible=True,
    )


def parse_choice(choices: Sequence[Choice], line: str) -> int:
    """Return the number of the choice that `line` selects, or raise a Refusal.

    The line may be a choice's number, its name, a unique prefix of that, or a unique later word.
    """
    for choice in choices:
        if choice.matches_exactly(line):
            return choice.number
    line_key = normalize_phrase(line)
    if parse_number(line_key) is None:
        choices_by_key = {normalize_phrase(choice.name): choice for choice in choices}
        word_matches = [choice for choice in choices if line_key in tokenize(choice.name)[1:]]
        if prefix_match := match_prefix(line_key, choices_by_key, lambda choice: choice.name):
            return prefix_match.number
        if len(word_matches) == 1 and line_key not in get_normalized_keywords("filler"):
            return word_matches[0].number
    if len(choices) > MAX_CHOICES_IN_REFUSAL:
        raise MalformedInputError("not-a-listed-choice", typed=quote_input(line))
    option_texts = (
        format_message("option", number=choice.number, name=choice.name) for choice in choices
    )
    raise MalformedInputError(
        "not-a-choice", typed=quote_input(line), options=format_list(option_texts, "or")
    )


def is_continue_request(line: str, question_text: str) -> bool:
    """Return whether `line` ends a pause: it is empty, 1, a yes, or a prefix of `question_text`."""
    line_key, phrase_match = normalize_phrase(line), match_intent(line, ANSWER_INTENTS)
    is_prefix = bool(line_key) and normalize_phrase(question_text).startswith(line_key)
    return (
        not line.strip()
        or is_prefix
        or parse_number(line_key) == 1
        or line_key in (*get_normalized_keywords("yes"), *get_normalized_keywords("continue"))
        or (phrase_match is not None and phrase_match.name == "yes")
    )


def is_back_request(line: str) -> bool:
    line_key = normalize_phrase(line)
    return parse_number(line_key) == 0 or line_key in get_normalized_keywords("back")


def parse_number_in_range(line: str, minimum: int, maximum: int) -> int:
    """Return the integer in `line`. Raise a Refusal unless it is from `minimum` to `maximum`."""
    words = tokenize(line)
    parsed_number = parse_number(words[0]) if len(words) == 1 and "-" not in line else None
    if parsed_number is None or not minimum <= parsed_number <= maximum:
        raise MalformedInputError(
            "bad-number", typed=quote_input(line), least=minimum, most=maximum
        )
    return parsed_number
