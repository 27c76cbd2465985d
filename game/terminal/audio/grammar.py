"""Builds the recognition grammar. It has every card and player, whether or not a move is legal."""

import re
from collections.abc import Iterable
from typing import Any

from game.conversation.commands import Command
from game.conversation.context import TableContext
from game.conversation.replies import AnswerType, QuestionTopic, Reply
from game.language.catalogue import ENGLISH, format_card, get_active_catalogue
from game.language.word_lists import get_entry, get_keywords, get_list_items
from game.parsing.player_names import generate_bot_names
from game.parsing.tokens import tokenize
from game.rules.cards import TARGETED_CARDS, Card
from game.rules.editions import Edition
from speech.recognition.grammar import GrammarSpec, Slots, Words


def list_available_commands(
    commands: Iterable[Command[Any]], table_context: TableContext
) -> list[Command[Any]]:
    """Return `commands`, plus the server's commands if `table_context.is_online`."""
    if not table_context.is_online:
        return list(commands)
    from game.online.server.session.commands import (
        TABLE_COMMANDS,  # Imported lazily, as it is slow.
    )

    return [*commands, *TABLE_COMMANDS]


def list_expected_answers(reply: Reply) -> Words:
    """Return the answers to the question of `reply`, in English, the model's only language."""
    with ENGLISH.activate():
        number_words = get_keywords("numbers")
    if reply.topic is QuestionTopic.CONFIRM:
        return ("yes", "no")
    choices = reply.choices
    choice_numbers = [
        number_words[choice.number] for choice in choices if choice.number < len(number_words)
    ]
    choice_names = [choice.name for choice in choices] if get_active_catalogue() is ENGLISH else []
    answers_by_type = {
        AnswerType.PAUSE: ["continue"],
        AnswerType.YES_OR_NO: ["yes", "no"],
        AnswerType.NUMBER: number_words[1:],
    }
    accepts_no = any(choice.matches_exactly(get_keywords("no")[0]) for choice in choices)
    type_answers = answers_by_type.get(
        AnswerType.YES_OR_NO if accepts_no else reply.answer_type, ()
    )
    return _normalize_phrases([*choice_numbers, *choice_names, *type_answers])


def build_grammar_spec(
    commands: Iterable[Command[Any]],
    table_context: TableContext,
    expected_answers: Words = (),
    topic: QuestionTopic = QuestionTopic.OTHER,
) -> GrammarSpec:
    """Return the English grammar of `commands`, moves, questions and `expected_answers`."""
    # A whole move can be spoken only in English.
    starts_move = topic is QuestionTopic.CARD and get_active_catalogue() is ENGLISH
    with ENGLISH.activate():
        available_commands = list_available_commands(commands, table_context)
        return _build_spec(available_commands, table_context, expected_answers, starts_move)


def _build_spec(
    commands: Iterable[Command[Any]],
    table_context: TableContext,
    expected_answers: Words,
    starts_move: bool,
) -> GrammarSpec:
    edition, number_words = table_context.edition, get_keywords("numbers")
    keywords = [get_keywords(command.name)[0] for command in commands if command.is_voice_command]
    card_names = _normalize_phrases(map(format_card, edition.cards))
    guard_names = _normalize_phrases([format_card(Card.GUARD)])
    player_names = _normalize_phrases(
        table_context.players or generate_bot_names(edition.max_players - 1)
    )
    target_names = _normalize_phrases([*player_names, *_get_phrases("self")])
    play_words, on_words, guess_words, articles = (
        ("", *_get_phrases(name)) for name in ("play", "on", "guess", "article")
    )
    standalone_phrases = (
        *_get_phrases("others"),
        *keywords,
        *card_names,
        *number_words,
        *target_names,
        *expected_answers,
    )
    seat_numbers = number_words[1 : edition.max_players + 1]
    rank_numbers = tuple(number_words[rank] for rank in edition.cards_by_rank)
    question_patterns = _build_question_patterns({"@": player_names, "#": card_names})
    patterns: list[Slots] = [
        (_normalize_phrases(standalone_phrases),),
        (play_words[1:], card_names),
        (guess_words[1:], articles, card_names),
        (play_words, card_names, on_words, target_names),
        (play_words, guard_names, on_words, target_names, guess_words, articles, card_names),
        (rank_numbers, seat_numbers, ("", *rank_numbers)),
        (_get_phrases("before-name"), target_names),
        (_get_phrases("before-card"), card_names),
        (_get_phrases("before-move"), card_names, ("", *target_names)),
        (_get_phrases("before-move"), guard_names, target_names, card_names),
        (_get_phrases("before-number"), number_words[1:]),
        *question_patterns,
    ]
    if Card.CHANCELLOR in edition.cards:
        patterns.append((get_keywords("keep")[:1], articles, card_names))
    if table_context.is_online:
        patterns.append((get_keywords("stand-in")[:1], ("", *_get_phrases("for")), target_names))
        patterns.append((_get_phrases("online-questions"),))
    homophone_rows = (
        line.split(": ") for line in get_entry("spoken.sounds-like").strip().splitlines()
    )
    return GrammarSpec(
        tuple(patterns),
        spellings={word: tuple(homophones.split(", ")) for word, homophones in homophone_rows},
        stop_words=tuple(" ".join(play_words + on_words + guess_words + articles).split()),
        confirmation_words=("yes",),
        question_prefixes=tuple(slots[0][0] for slots in question_patterns),
        numbers=number_words,
        expected_answers=expected_answers,
        hesitations=_get_phrases("hesitations"),
        unfinished_commands=tuple(
            command
            for command in _list_unfinished_commands(edition, target_names, starts_move)
            if starts_move or command not in expected_answers
        ),
    )


def _list_unfinished_commands(edition: Edition, target_names: Words, starts_move: bool) -> Words:
    """Return the commands that more words can extend. A rank is one only if `starts_move`."""
    number_words = get_keywords("numbers")
    targeted_cards = [card for card in edition.cards if card in TARGETED_CARDS]
    guard_name, *card_names = (
        " ".join(tokenize(format_card(card))) for card in (Card.GUARD, *targeted_cards)
    )
    partial_moves = [*card_names, *(f"{guard_name} {name}" for name in target_names)]
    guard_rank = number_words[edition.rank[Card.GUARD]]
    return (
        *partial_moves,
        *(f"{prefix} {move}" for prefix in _get_phrases("before-move") for move in partial_moves),
        *(number_words[edition.rank[card]] for card in targeted_cards if starts_move),
        *(f"{guard_rank} {seat}" for seat in number_words[1 : edition.max_players + 1]),
        *_get_phrases("before-name"),
        *_get_phrases("before-card"),
        *_get_phrases("before-move"),
        *_get_phrases("before-number"),
        get_keywords("keep")[0],
        get_keywords("stand-in")[0],
    )


def _build_question_patterns(placeholders: dict[str, Words]) -> list[Slots]:
    """Return a pattern for each question template, with a slot for each of `placeholders`."""
    templates = (re.split(" ?([@#]) ?", template) for template in _get_phrases("questions"))
    return [tuple(placeholders.get(part, (part,)) for part in parts if part) for parts in templates]


def _get_phrases(list_name: str) -> Words:
    return get_list_items(f"spoken.{list_name}")


def _normalize_phrases(phrases: Iterable[str]) -> Words:
    """Return `phrases` normalized, without duplicates or empty strings."""
    return tuple(dict.fromkeys(filter(None, (" ".join(tokenize(phrase)) for phrase in phrases))))
