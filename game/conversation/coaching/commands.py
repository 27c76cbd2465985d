"""The coach's commands, and the lists that combine them with the other commands of a match.

Each handler imports the coach on first use, to keep it out of start-up.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from game.conversation.commands import Command
from game.conversation.play.queries import (
    KEYWORD_QUERIES,
    PHRASE_QUERIES,
    RULES_COMMAND,
    UNDO_COMMAND,
    build_query,
)
from game.conversation.play.seat_history import SeatHistory
from game.conversation.replies import Effect
from game.conversation.retrospective.commands import ROUND_QUERIES, WHOLE_MATCH_QUERIES
from game.parsing.errors import IllegalInputError
from game.parsing.tagger import get_normalized_items, split_raw_words, tag_tokens
from game.parsing.tokens import normalize_phrase
from game.rules.editions import Edition

MAX_PREFIX_WORDS = 5  # Of an item in the word list `should-i`.


def _handle_odds(history: SeatHistory, arguments: str) -> list[str]:
    from game.conversation.coaching.odds import answer_odds_query

    return answer_odds_query(history.names, history.view, arguments)


def _handle_hint(history: SeatHistory, arguments: str) -> list[str]:
    from game.conversation.coaching.advice import answer_hint_query

    return answer_hint_query(history, _extract_proposed_move(arguments))


def _extract_proposed_move(line: str) -> str:
    """Return the move text in a `line` such as "should I play the Priest", or else ""."""
    words, prefix_keys = split_raw_words(line), get_normalized_items("lists.should-i")
    for word_count in range(1, min(MAX_PREFIX_WORDS + 1, len(words))):
        if normalize_phrase(" ".join(words[:word_count])) in prefix_keys:
            proposed_move = " ".join(words[word_count:])
            has_card_name = any(
                token.is_complete and token.cards for token in tag_tokens(proposed_move, {})
            )
            return proposed_move if has_card_name else ""
    return ""


def _handle_why(history: SeatHistory, arguments: str) -> list[str]:
    from game.conversation.coaching.advice import explain_advice

    return explain_advice(history)


def _handle_what_if(history: SeatHistory, arguments: str) -> list[str]:
    from game.conversation.coaching.advice import evaluate_named_move

    return evaluate_named_move(history, arguments)


def _handle_tips(get_edition: Callable[[], Edition], arguments: str) -> list[str]:
    from game.conversation.coaching.advice import describe_tips

    return describe_tips(get_edition())


def _reject_without_match(receiver: object, arguments: str) -> NoReturn:
    raise IllegalInputError("no-match")


def _adapt_to_history(command: Command[Callable[[], Edition]]) -> Command[SeatHistory]:
    """Return a copy of `command` that takes its edition from a seat's history."""
    return command.with_handler(
        lambda history, arguments: command.handler(lambda: history.view.board.edition, arguments)
    )


_build_advice_query = partial(build_query, needs_seat=True, runs_on_thread=True, is_advice=True)

HINT_COMMAND = _build_advice_query(
    "hint",
    _handle_hint,
    records_usage=True,
    matches_line=lambda receiver, line: bool(_extract_proposed_move(line)),
)
TIPS_COMMAND = Command("tips", _handle_tips, Effect.READ_ONLY, is_voice_command=True)
MATCH_QUERIES: tuple[Command[SeatHistory], ...] = (
    *KEYWORD_QUERIES,
    _build_advice_query("odds", _handle_odds, accepts_arguments=True),
    HINT_COMMAND,
    _build_advice_query("why", _handle_why, records_usage=True),
    _build_advice_query("what-if", _handle_what_if, accepts_arguments=True, records_usage=True),
    *PHRASE_QUERIES,
    *ROUND_QUERIES,
)
MATCH_COMMANDS: tuple[Command[SeatHistory], ...] = (
    *MATCH_QUERIES,
    UNDO_COMMAND,
    _adapt_to_history(RULES_COMMAND),
    _adapt_to_history(TIPS_COMMAND),
)
_QUERIES_NEEDING_MATCH: tuple[Command[Any], ...] = (*MATCH_QUERIES, *WHOLE_MATCH_QUERIES)
NO_MATCH_COMMANDS: tuple[Command[Any], ...] = (
    *(
        query.with_handler(_reject_without_match, help_id="", accepts_arguments=False)
        for query in _QUERIES_NEEDING_MATCH
    ),
    RULES_COMMAND,
    TIPS_COMMAND,
    UNDO_COMMAND,
)
