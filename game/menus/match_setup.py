"""Dialogs that configure a match, step by step or from one line such as "two players, easy"."""

from collections.abc import Collection, Mapping
from functools import partial

from game.bots import LEVELS, Level
from game.conversation.context import DialogContext
from game.conversation.prompts import ask_choice, ask_number
from game.conversation.replies import Choice, Dialog, Effect
from game.language.catalogue import LazyMessage, format_message
from game.match_config import MAX_TOKENS, MatchConfig
from game.parsing.intents import match_choice
from game.parsing.mood import NON_IMPERATIVE_MOODS
from game.rules.editions import EDITIONS, Edition

MAX_CHOICE_NUMBER = 9


def ask_match_config(context: DialogContext) -> Dialog[MatchConfig | None]:
    """Ask for the bot level and the table size. Return None if the player goes back.

    Any value that the previous input line already specifies is not asked for.
    """
    level = _find_level(context.last_input.text)
    while level := level or (yield from _ask_level(context)):
        edition = EDITIONS[context.settings.edition]
        if player_count := _find_player_count(context.last_input.text, edition):
            return MatchConfig(player_count, level=level, edition=edition)
        if config := (yield from ask_table_size(context, level)):
            return config
        level = None
    return None


def ask_table_size(context: DialogContext, level: Level) -> Dialog[MatchConfig | None]:
    """Ask for the player count and the token target. Return None if the player goes back.

    The first question also offers the other editions, and saves a change of edition.
    """
    while True:
        edition = EDITIONS[context.settings.edition]
        other_editions = [name for name in EDITIONS if name != edition.name]
        editions_by_choice = dict(
            enumerate(other_editions, MAX_CHOICE_NUMBER + 1 - len(other_editions))
        )
        build_choices = partial(_build_size_choices, edition, editions_by_choice)
        choice_number = yield from ask_choice(context, LazyMessage("ask-players"), build_choices)
        if not choice_number:
            return None
        if edition_name := editions_by_choice.get(choice_number):
            context.settings_store.update(edition=edition_name)
            context.emit_message(f"changed-to-{edition_name}")
            continue
        player_count = choice_number
        default_token_count = edition.tokens_to_win[player_count]
        question = LazyMessage("ask-tokens", count=default_token_count)
        tokens_to_win = yield from ask_number(context, question, 1, MAX_TOKENS, default_token_count)
        if tokens_to_win:
            return MatchConfig(player_count, tokens_to_win, level, edition=edition)


def _ask_level(context: DialogContext) -> Dialog[Level | None]:
    def build_choices() -> list[Choice]:
        numbered_levels = enumerate(LEVELS, 1)
        level_choices = (
            Choice.from_text(
                choice_number,
                format_message("level-choice", level=level),
                Effect.NAVIGATION,
                id=level,
            )
            for choice_number, level in numbered_levels
        )
        return [*level_choices, Choice.build_back()]

    choice_number = yield from ask_choice(context, LazyMessage("ask-level"), build_choices)
    return LEVELS[choice_number - 1] if choice_number else None


def _build_size_choices(edition: Edition, editions_by_choice: Mapping[int, str]) -> list[Choice]:
    size_choices = (
        Choice.from_text(
            player_count,
            format_message("players-choice", count=player_count),
            Effect.NAVIGATION,
            id=f"table-of-{player_count}",
        )
        for player_count in edition.tokens_to_win
    )
    edition_choices = (
        Choice.from_message(choice_number, f"change-to-{name}", Effect.PERSISTENT)
        for choice_number, name in editions_by_choice.items()
    )
    return [*size_choices, *edition_choices, Choice.build_back()]


def _find_choice(line: str, choice_ids: Collection[str]) -> str:
    """Return the id in `choice_ids` that `line` selects, or "" for a question or a negation."""
    match = match_choice(line, choice_ids)
    return match.name if match and match.mood not in NON_IMPERATIVE_MOODS else ""


def _find_level(line: str) -> Level | None:
    choice_id = _find_choice(line, LEVELS)
    return next((level for level in LEVELS if level == choice_id), None)


def _find_player_count(line: str, edition: Edition) -> int | None:
    """Return the player count that `line` specifies, if it also specifies a level."""
    counts_by_choice_id = {
        f"table-of-{player_count}": player_count for player_count in edition.tokens_to_win
    }
    return (
        counts_by_choice_id.get(_find_choice(line, counts_by_choice_id))
        if _find_level(line)
        else None
    )
