"""Finding the choice or command that a line names in natural language, without its keyword."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.conversation.context import DialogContext
from game.conversation.questions import Question
from game.conversation.replies import Choice, Effect
from game.parsing.intents import (
    ANSWER_INTENTS,
    PhraseMatch,
    find_key_matches,
    match_choice,
    match_intent,
)
from game.parsing.mood import NON_IMPERATIVE_MOODS, Mood
from game.parsing.tokens import get_normalized_keywords, normalize_phrase
from game.parsing.topics import find_topic_matches

# A lead-in such as "I am new" or "lost again" matches these, so their phrases count as one word.
LEAD_IN_COMMANDS = ("help", "repeat")


class MentionedAction(Struct, frozen=True):
    """An action that a phrase names: `choice` if set, or else the command `match.name`."""

    match: PhraseMatch
    choice: Choice | None = None


class ActionFinder:
    """Searches one `line`, whose mood is `mood`, for the available choices and commands."""

    def __init__(
        self,
        context: DialogContext,
        question: Question[Any],
        choices: Sequence[Choice],
        line: str,
        mood: Mood,
    ) -> None:
        self._commands, self._player_names = context.commands, context.table_context.players
        self._line = line
        self._choices_by_id = {
            choice.id: choice
            for choice in choices
            if choice.id and question.accepts_choice_synonyms
        }
        # "Do not" is a no at a confirmation. Elsewhere it negates whatever follows it.
        self._is_negation = mood is Mood.NEGATION and not question.is_confirmation

    def find_choice(self) -> MentionedAction | None:
        phrase_match = match_choice(self._line, self._choices_by_id)
        return (
            MentionedAction(phrase_match, self._choices_by_id[phrase_match.name])
            if phrase_match
            else None
        )

    def find_command(self) -> MentionedAction | None:
        """Return the best matching command, or None if yes, no or back is a better match."""
        bindings = self._commands.bindings
        answer_intents = ("back",) if self._is_negation else ANSWER_INTENTS
        phrase_match = match_intent(self._line, (*bindings, *answer_intents), self._player_names)
        return (
            MentionedAction(phrase_match)
            if phrase_match and phrase_match.name in bindings
            else None
        )

    def find_longest_match(self) -> MentionedAction | None:
        """Return the action with the longest phrase. Ties go to one with a side effect."""
        mentions = [*self._find_mentions(), *filter(None, [self.find_choice()])]
        if command_mention := self.find_command():
            # "Should I quit" is about quitting, and does not ask for a hint.
            is_advice = self._commands.bindings[command_mention.match.name].command.records_usage
            mentions += [] if is_advice and mentions else [command_mention]
        return max(mentions, key=lambda mention: mention.match.word_count, default=None)

    def find_topic(self, is_fallback: bool) -> MentionedAction | None:
        """Return the first topic match that has more words than any phrase of another action.

        A topic of one word is accepted only if `is_fallback`. A line that selects a choice has
        no topic, unless a query's own phrase agrees with the topic.
        """
        if not self._topic_matches:
            return None
        competitor, choice = self.find_longest_match(), self.find_choice()
        bindings = self._commands.bindings
        is_competitor_query = bool(
            competitor
            and not competitor.choice
            and bindings[competitor.match.name].command.effect is Effect.READ_ONLY
        )
        if competitor and competitor.match.name == self._topic_matches[0].name:
            # "My biggest mistake" is a query, although "mistake" alone selects a choice.
            return competitor if is_competitor_query else None
        if choice and choice.match.mood not in NON_IMPERATIVE_MOODS:
            return None
        competitor_word_count = 0 if is_fallback else 1
        if competitor and competitor.match.name not in LEAD_IN_COMMANDS:
            competitor_word_count = competitor.match.word_count
        # An offer wins a tie with a query: "I keep losing" does not ask who leads.
        matches = (
            match
            for match in self._topic_matches
            if match.word_count > competitor_word_count
            or (
                match.word_count == competitor_word_count > 1
                and is_competitor_query
                and bindings[match.name].command.is_offer
            )
        )
        return next(map(MentionedAction, matches), None)

    @cached_property
    def _topic_matches(self) -> list[PhraseMatch]:
        matches = find_topic_matches(self._line, self._player_names)
        return [match for match in matches if match.name in self._commands.bindings]

    def _find_mentions(self) -> Iterator[MentionedAction]:
        """Yield each choice and command that has a side effect and is named anywhere."""
        choice_keys = {
            choice.id: [normalize_phrase(choice.name)]
            for choice in self._choices_by_id.values()
            if choice.effect is not Effect.READ_ONLY
        }
        for keyword_match in find_key_matches(self._line, choice_keys):
            yield MentionedAction(keyword_match, self._choices_by_id[keyword_match.name])
        side_effect_commands = {
            command.name: command
            for command in self._commands
            if command.effect is not Effect.READ_ONLY
        }
        command_keys = {
            name: get_normalized_keywords(name) for name in self._commands.list_keyword_commands()
        }
        for keyword_match in find_key_matches(self._line, command_keys):
            side_effect_command = side_effect_commands.get(keyword_match.name)
            # A negated query counts too, or the line would be taken as a no to the question.
            if side_effect_command or (self._is_negation and keyword_match.mood is Mood.NEGATION):
                arguments = (
                    keyword_match.arguments
                    if side_effect_command and side_effect_command.accepts_arguments
                    else ""
                )
                yield MentionedAction(replace(keyword_match, arguments=arguments))
        if phrase_match := match_intent(self._line, side_effect_commands, self._player_names):
            yield MentionedAction(phrase_match)
