"""Evaluation of the labelled corpus of natural-language lines at menus and match questions."""

import json
import os
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.conversation.context import InputLine
from game.conversation.intents import CommandInvocation
from game.conversation.interpreter.gate import check_intent
from game.conversation.interpreter.input_interpreter import InputInterpreter
from game.conversation.play.move_parser import MoveDraft
from game.language.catalogue import Refusal
from game.match_config import MatchConfig
from tests.support.drivers import choose_answer_from_reply, create_conversation

CORPUS_DIRECTORY = Path(__file__).parents[1] / "samples" / "anywhere"
MENU_PATHS = {
    "menu": [],
    "level": ["2"],
    "players": ["2", "2"],
    "settings": ["7"],
    "friends": ["4"],
    "game": ["5", "1"],
    "review": ["5", "1", "1"],
}
MATCH_QUESTION_IDS = {"turn": "ask-card", "out": "ask-out", "again": "ask-again"}


def evaluate_corpus(path):
    """Yield (verdict, parsed action, sample) for each sample in `path`. No action is executed."""
    samples = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    for language, question_name in dict.fromkeys(
        (sample["language"], sample["at"]) for sample in samples
    ):
        with (
            # A thread may still be caching the abandoned match.
            TemporaryDirectory(ignore_cleanup_errors=True) as data_directory,
            patch.dict(os.environ, LOVE_LETTER_HOME=data_directory),
            patch("game.stats.prefill.start_caching"),  # Its thread would outlive the directory.
        ):
            conversation = _open_question(question_name, language)
            for sample in (
                sample
                for sample in samples
                if (sample["language"], sample["at"]) == (language, question_name)
            ):
                with conversation.context.use_profile():
                    action = _label_intent(conversation.context, sample["line"])
                yield _classify_action(sample, action), action, sample
            conversation.close()


def _open_question(question_name, language):
    match_conversation = create_conversation(
        MatchConfig(seed=3, tokens_to_win=2), language=language
    )
    reply, rng = match_conversation.start(), Random(1)
    while reply.question_id != MATCH_QUESTION_IDS.get(question_name, "ask-card"):
        reply = match_conversation.send_line(choose_answer_from_reply(reply, rng))
    if question_name in MATCH_QUESTION_IDS:
        return match_conversation
    match_conversation.close()
    conversation = create_conversation(language=language)
    conversation.start()
    for line in MENU_PATHS[question_name]:
        conversation.send_line(line)
    return conversation


def _label_intent(context, line):
    try:
        context.last_input = InputLine(line)
        choices = context.question.get_choices()
        intent = InputInterpreter(context, context.question, choices, line).parse_intent()
        if not check_intent(context, context.question, intent).is_allowed:
            return "described"
    except Refusal:
        return "refused"
    if isinstance(intent, CommandInvocation):
        return intent.command_name.replace("sounds-", "sounds ")
    return "move" if isinstance(intent.value, MoveDraft) else str(intent.value or 0)


def _classify_action(sample, action):
    # A command may have the same effect as a choice.
    equivalent_choices = {
        ("menu", "settings"): "7",
        ("menu", "quit"): "0",
        ("settings", "language"): "10",
    }
    equivalent_choices |= dict.fromkeys([("again", "menu"), ("friends", "menu")], "0")
    if sample["means"] in (
        action,
        equivalent_choices.get((sample["at"], action)),
        action.replace("leader", "score"),
    ):
        return "right"
    is_harmful = action == "move" or (sample["at"], action) == ("game", "9")
    return "harmful" if is_harmful else "refused" if action == "refused" else "misread"
