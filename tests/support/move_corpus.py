"""Evaluation of the labelled corpus of lines that a novice player might type during a turn."""

import time
from pathlib import Path
from unittest.mock import patch

from game.conversation import question_loop
from game.conversation.intents import CommandInvocation
from game.conversation.interpreter.gate import check_intent
from game.conversation.play.move_parser import parse_card, parse_seat
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.conversation.prompts import pause_dialog
from game.language.catalogue import LazyMessage
from game.parsing.tokens import build_card_lookup, normalize_phrase, normalize_without_stop_words
from game.rules.cards import TARGETED_CARDS
from game.rules.editions import CLASSIC
from tests.support import positions
from tests.support.input_lines import create_match_context
from tests.support.positions import PLAYER_NAMES

CORPUS_DIRECTORY = Path(__file__).parents[1] / "samples" / "lines"


def evaluate_sample(sample):
    """Submit `sample`. Return its verdict, its action's label and the latency in seconds.

    Move confirmation is disabled, so that a misparsed move is counted as played.
    """
    action, elapsed_seconds, has_played = _submit_sample(sample)
    expected_action = sample["means"].replace("player", "table").replace("table me", "table")
    is_correct = {
        "nothing": not has_played and not action.startswith(("move", "yes")),
        "score": action == "leader",
        "unseen": action.startswith("unseen"),
        "table": action == "table player",
    }.get(expected_action) or expected_action in (action, action.replace("played", "table"))
    if is_correct:
        return "right", action, elapsed_seconds
    return (
        "played" if has_played else "refused" if action.startswith("refused") else "misread",
        action,
        elapsed_seconds,
    )


def _submit_sample(sample):
    first_card, second_card = positions.parse_cards(sample["hand"])
    opponent_cards = [
        card
        for card in ("Guard", "Priest", "Baron", "Handmaid", "Prince")
        if card.lower() not in sample["hand"].lower()
    ]
    table = positions.deal_table(
        f"{first_card.name} {' '.join(opponent_cards[:3])}", second_card.name, aside="Guard"
    )
    history, question_name = SeatHistory.from_table(table, 0, len(table.news)), sample["at"]
    context = create_match_context(history, confirm=question_name == "confirm")
    turn_dialog, drafts, invocations = TurnDialog(context, PLAYER_NAMES, history.view), [], []
    turn_dialog.validate_draft = drafts.append
    dialog = (
        pause_dialog(context, LazyMessage("continue-opponents"))
        if question_name == "pause"
        else turn_dialog.ask_move()
    )
    setup_lines = {
        "target": [first_card.name],
        "guess": ["guard alice"],
        "confirm": [first_card.name],
    }.get(question_name, [])
    previous_reply = dialog.send(None)
    for setup_line in setup_lines + ["alice"] * (
        question_name == "confirm" and first_card in TARGETED_CARDS
    ):
        previous_reply = dialog.send(setup_line)
    drafts.clear()

    def record_invocation(
        context, question, invocation, real_execute=question_loop.execute_command
    ):
        is_allowed = (
            invocation.command_name == "undo"
            or check_intent(context, question, invocation).is_allowed
        )
        invocations.append(
            (invocation.command_name if is_allowed else "described", invocation.arguments)
        )
        is_exit_command = invocation.command_name in ("quit", "menu")
        return real_execute(
            context,
            question,
            CommandInvocation("repeat", invocation.mood) if is_exit_command else invocation,
        )

    start_time = time.perf_counter()
    with patch.object(question_loop, "execute_command", record_invocation):
        try:
            reply, has_dialog_ended = dialog.send(sample["line"]), False
        except StopIteration:
            reply, has_dialog_ended = None, True
    elapsed_seconds = time.perf_counter() - start_time
    if reply and any(metadata.kind == "refusal" for metadata in reply.line_metadata):
        is_back_command = "no step to go back" in reply.line_texts[0]
        return (
            "back" if is_back_command else f"refused: {reply.line_texts[0]}",
            elapsed_seconds,
            False,
        )
    if invocations:
        return _format_command_label(*invocations[0], history), elapsed_seconds, False
    if drafts:
        return _format_move_label(drafts[0]), elapsed_seconds, has_dialog_ended
    return (
        "yes"
        if has_dialog_ended
        else "back"
        if reply.question_id != previous_reply.question_id
        else "refused",
        elapsed_seconds,
        has_dialog_ended and question_name != "pause",
    )


def _format_command_label(command_name, arguments, history):
    if command_name == "odds":  # The corpus labels omit its card argument.
        arguments = " ".join(
            word
            for word in arguments.split()
            if normalize_phrase(word) not in build_card_lookup(CLASSIC.cards)
        )
    if not normalize_without_stop_words(arguments) or command_name == "history":
        return command_name
    if command_name in ("rules", "unseen"):
        return f"{command_name} {parse_card(arguments, '', (), CLASSIC).name.lower()}"
    if command_name in ("table", "odds", "played"):
        seat = parse_seat(arguments, PLAYER_NAMES, 0, (0, 1, 2, 3))
        return f"{command_name} {PLAYER_NAMES[seat].lower()}"
    return command_name


def _format_move_label(draft):
    target = None if draft.target is None else ("me", *PLAYER_NAMES[1:])[draft.target]
    parts = (draft.card.name, target, draft.guess and draft.guess.name)
    return " ".join(["move", *filter(None, parts)]).lower()
