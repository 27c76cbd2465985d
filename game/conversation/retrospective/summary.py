"""A match's summary, and a player's worst move."""

from collections.abc import Sequence

from game.coach.position import Position
from game.coach.scoring import (
    MatchReport,
    Mistake,
    evaluate_decision,
    is_unassisted,
    iterate_decisions,
)
from game.conversation.play.seat_history import SeatHistory
from game.conversation.retrospective.rounds import replay_round
from game.language.catalogue import format_message
from game.narration.causes import find_elimination, find_showdown_card
from game.narration.coach import describe_move
from game.narration.events import PlayerNames, build_player_arguments, describe_outcome
from game.narration.questions import describe_leader
from game.rules.events import RoundEnded
from game.rules.table import Table
from game.rules.types import RoundNumber, SeatIndex
from game.rules.view import View


def describe_match_summary(table: Table, history: SeatHistory, report: MatchReport | None) -> str:
    """Return the result, the decisive round and, given a `report`, the player's skill and luck.

    `history` has all the events of `table` that its seat may know. An unfinished match has only
    its leader.
    """
    names, view = history.names, history.view
    if not view.board.champions:
        return " ".join([format_message("summary-unfinished"), *describe_leader(names, view)])
    sentences = [_describe_result(names, view), _describe_decisive_round(table, history)]
    if table.is_practice:
        sentences.append(format_message("summary-practice"))
    elif report:
        sentences.append(
            format_message(
                "summary-play",
                scored=report.score is not None,
                score=report.score,
                mistakes=len(report.mistakes),
                luck=report.luck,
            )
        )
    return " ".join(sentences)


def find_decisive_round(table: Table, champion: SeatIndex) -> RoundNumber:
    """Return the last round at whose start `champion` was not the sole leader.

    For a shared win, return the last round.
    """
    if len(table.match.board.champions) > 1:
        return len(table.rounds)
    return max(
        round_number
        for round_number, round_start in enumerate(table.rounds, 1)
        if sum(
            token_count >= round_start.board.tokens[champion]
            for token_count in round_start.board.tokens
        )
        > 1
    )


def find_round_mistakes(table: Table, seat: SeatIndex, round_number: RoundNumber) -> list[Mistake]:
    evaluations = (
        evaluate_decision(decision, is_unassisted(table, decision))
        for decision in iterate_decisions(table, seat, [round_number])
    )
    return [evaluation.mistake for evaluation in evaluations if evaluation.mistake]


def describe_worst_mistake(table: Table, seat: SeatIndex, mistakes: Sequence[Mistake]) -> str:
    """Describe the highest-loss item of `mistakes`, with the best move and its principle."""
    mistake = max(mistakes, key=lambda mistake: mistake.loss)
    names, view = table.header.players, SeatHistory.from_table(table, seat, mistake.index).view
    sentence = format_message(
        "worst-move",
        round=view.board.round,
        move=describe_move(names, view, table.move_at(mistake.index)),
        better=describe_move(names, view, Position(view).best_move),
    )
    if not mistake.principle:
        return sentence
    principle_text = format_message("the-idea", idea=format_message(f"idea-{mistake.principle}"))
    return f"{sentence} {principle_text}"


def _describe_result(names: PlayerNames, view: View) -> str:
    champions, tokens = view.board.champions, view.board.tokens
    if view.seat is None or len(champions) > 1:
        return describe_outcome(names, view)
    return format_message(
        "saved-won-by",
        **build_player_arguments(names, view, champions[0]),
        mine=tokens[view.seat],
        theirs=max(token_count for seat, token_count in enumerate(tokens) if seat != view.seat),
    )


def _describe_decisive_round(table: Table, history: SeatHistory) -> str:
    names, board = history.names, history.view.board
    if len(board.champions) > 1:
        return format_message("summary-shared", round=board.round)
    round_number = find_decisive_round(table, board.champions[0])
    *_, view = replay_round(history, round_number)
    round_end_event, elimination = view.history[-1].event, find_elimination(view, view.seat)
    assert isinstance(round_end_event, RoundEnded)
    card = elimination.move.card if elimination else find_showdown_card(view, view.seat)
    if view.seat == board.champions[0]:
        return format_message("summary-own-lead", round=round_number)
    if elimination:
        cause = "own-card" if elimination.seat == view.seat else "other-card"
    else:
        cause = "showdown" if card and view.seat not in round_end_event.winners else "none"
    return format_message(
        "summary-lead",
        round=round_number,
        name=names[board.champions[0]],
        cause=cause,
        card=card,
        actor=names[elimination.seat] if elimination else None,
    )
