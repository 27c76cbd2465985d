"""Drills: sets of turns, each of which has one clearly best move to find."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from random import Random

from game.coach.drills import find_drill_mistake, generate_drill_tables
from game.coach.position import Position
from game.coach.principles import list_principles
from game.conversation.coaching.history import PlayerHistory
from game.conversation.coaching.mistakes import QuizOutcome, ask_best_move, use_history
from game.conversation.play.seat_history import SeatHistory
from game.conversation.prompts import ask_menu, ask_to_continue
from game.conversation.replies import Dialog, Effect
from game.language.catalogue import LazyMessage, Refusal
from game.rules.editions import EDITIONS
from game.storage.drills import Drill, DrillHistory, build_drill

DRILLS_PER_SET = 5
MAX_REPEATED_DRILLS = 2  # So that every set has new drills.
RECENT_MATCH_COUNT = 10


def run_drills(player_history: PlayerHistory, principle: str = "") -> Dialog[None]:
    """Run sets of drills until the player stops. All are about `principle`, if it is set."""
    while (yield from _run_drill_set(player_history, player_history.open_drill_store(), principle)):
        pass


def _run_drill_set(
    player_history: PlayerHistory, drill_store: DrillHistory, principle: str
) -> Dialog[bool]:
    """Ask `DRILLS_PER_SET` drills. Return whether the player then asks for another set."""
    context, correct_count = player_history.context, 0
    edition = next(
        edition
        for edition in (EDITIONS[context.settings.edition], *EDITIONS.values())
        if not principle or principle in list_principles(edition)
    )
    bot_tables = generate_drill_tables(edition, Random(drill_store.answer_count), principle)
    candidate_drills = chain(
        (("again", drill) for drill in ([] if principle else _list_due_drills(drill_store))),
        (
            ("own", drill)
            for drill in _generate_mistake_drills(player_history, drill_store, principle)
        ),
        (("bots", build_drill(table, len(table.news))) for table in bot_tables),
    )
    for drill_number, (drill_source, drill) in enumerate(
        islice(candidate_drills, DRILLS_PER_SET), 1
    ):
        context.emit_message(
            "drill", number=drill_number, count=DRILLS_PER_SET, source=drill_source
        )
        history = _load_history(drill_store, drill)
        outcome = yield from _ask_drill(player_history, drill_store, drill, history)
        if outcome is QuizOutcome.CANCELLED:
            return False
        correct_count += outcome is QuizOutcome.CORRECT
        if drill_number < DRILLS_PER_SET:
            message = LazyMessage("continue-drill", number=drill_number + 1)
            with use_history(context, history):
                if not (yield from ask_to_continue(context, message)):
                    return False
    missed_count = DRILLS_PER_SET - correct_count
    context.emit_message(
        "drills-done", found=correct_count, count=DRILLS_PER_SET, missed=missed_count
    )
    menu_items = {1: (LazyMessage("more-drills"), Effect.NAVIGATION)}
    with use_history(context, history):
        return bool((yield from ask_menu(context, "ask-drills", menu_items)))


def _ask_drill(
    player_history: PlayerHistory, drill_store: DrillHistory, drill: Drill, history: SeatHistory
) -> Dialog[QuizOutcome]:
    """Ask `drill` and save the outcome. Cancelling after a hint is recorded as incorrect."""
    outcome = QuizOutcome.CANCELLED
    try:
        outcome = yield from ask_best_move(player_history.context, history, player_history.quiz)
    finally:
        if outcome is not QuizOutcome.CANCELLED or history.is_advised:
            drill_store.record_answer(drill, is_missed=outcome is not QuizOutcome.CORRECT)
    return outcome


def _list_due_drills(drill_store: DrillHistory) -> list[Drill]:
    drills = [
        drill
        for drill in drill_store.get_due_drills()
        if _has_unambiguous_answer(drill_store, drill)
    ]
    return drills[:MAX_REPEATED_DRILLS]


def _generate_mistake_drills(
    player_history: PlayerHistory, drill_store: DrillHistory, principle: str
) -> Iterator[Drill]:
    """Yield the unseen drills from recent matches, by descending `loss` within each match.

    If `principle` is set, each is a turn at which the player missed it.
    """
    for match in player_history.iterate_scored_matches(RECENT_MATCH_COUNT):
        mistakes = [
            mistake for mistake in match.report.mistakes if principle in ("", mistake.principle)
        ]
        if not mistakes:
            continue
        table = player_history.load_table(match)
        for mistake in sorted(mistakes, key=lambda mistake: -mistake.loss):
            drill = build_drill(table, mistake.index)
            if not drill_store.has_seen_drill(drill) and _has_unambiguous_answer(
                drill_store, drill
            ):
                yield drill


def _has_unambiguous_answer(drill_store: DrillHistory, drill: Drill) -> bool:
    # A later release's coach may evaluate a stored drill differently.
    with suppress(Refusal):
        return bool(find_drill_mistake(Position(_load_history(drill_store, drill).view)))
    return False


def _load_history(drill_store: DrillHistory, drill: Drill) -> SeatHistory:
    table = drill_store.load_table(drill)
    return SeatHistory.from_table(table, table.header.seat, len(table.news))
