"""Explanations of `Position.best_move`: the move to contrast, and the deciding fact."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from game.bots.expert.eliminations import get_kept_card
from game.coach.evaluator import EQUIVALENCE_MARGIN
from game.coach.heuristics import (
    classify_target,
    find_greedy_move,
    get_observers_after_move,
    has_another_turn,
    targets_opponent,
)
from game.coach.hint_reasons import explain_move, explain_target, is_weak_reason
from game.coach.position import SIGNIFICANT_LOSS, Position
from game.coach.principles import get_knockout_percent, get_risk_percent, match_principles
from game.language.catalogue import LazyMessage
from game.rules.cards import Card
from game.rules.events import Move
from game.rules.odds import round_percent

# The component of `MoveValue` in which a move is lower than `Position.best_move`.
GapCause = Literal["round", "spy", "score"]

SCORE_VARIANTS = ("match-point", "ahead", "ahead-here")  # Results of `classify_target`.
MIN_STATED_RISK_PERCENT = 10
DELIBERATE_MISS_PERCENT = 10  # A guess this much less likely than another needs a reason.


def find_second_best_move(position: Position) -> Move | None:
    """Return the second-best move of `position`, or None if all others discard the Princess."""
    return next(iter(_list_alternatives(position)), None)


def classify_gap(position: Position, move: Move) -> GapCause:
    """Return why `move` is rated below `position.best_move`. They must not be equivalent."""
    hint_value, value = position.values[position.best_move], position.values[move]
    if position.is_worse_only_by_score(move):
        return "score"
    if value.win_probability < hint_value.win_probability:
        return "round"
    if value.spy_probability < hint_value.spy_probability:
        return "spy"
    return "score" if value.score_adjustment < hint_value.score_adjustment else "round"


def list_hint_reasons(names: Sequence[str], position: Position) -> list[LazyMessage]:
    """Return the reasons for `position.best_move`: its card, its target, and any rejected move."""
    hint = position.best_move
    card_reason = explain_move(names, position, hint)
    if score_alternative := _find_move_rejected_by_score(position):
        target_reason: LazyMessage | None = explain_gap(names, position, score_alternative)
    else:
        target_reason = explain_target(names, position, hint)
    reasons = [card_reason, *filter(None, [target_reason])]
    alternative_move = _find_certain_knockout(position) or _find_more_probable_knockout(position)
    if alternative_move:
        reasons.append(_explain_declined_knockout(names, position, alternative_move))
    elif likelier_guess := _find_more_probable_guess(position):
        reasons.append(explain_gap(names, position, likelier_guess))
    elif is_weak_reason(position, hint, card_reason):
        alternative_move = _find_other_card_move(position)
    if (
        alternative_move
        and alternative_move.card is not hint.card
        and _has_significant_round_loss(position, alternative_move)
    ):
        hint_percent, alternative_percent = (
            get_win_percent(position, hint),
            get_win_percent(position, alternative_move),
        )
        arguments = {
            "own": hint.card,
            "card": alternative_move.card,
            "percent": hint_percent,
            "against": alternative_percent,
        }
        reasons.append(LazyMessage("hint-against", **arguments))
    return reasons


def select_contrast_moves(position: Position, compared_move: Move | None) -> list[Move]:
    """Return the moves whose gaps explain `position.best_move` relative to `compared_move`.

    The default is `[compared_move]`. An equivalent move has no gap, so the best move with another
    card replaces it. A rejected certain knockout or more probable guess, or a move that is worse
    only by `score_adjustment`, is more relevant to a player, so it replaces the second-best move.
    """
    if compared_move and position.are_moves_equivalent(position.best_move, compared_move):
        return _find_priority_contrast_moves(position) or [
            *filter(None, [_find_other_card_move(position)])
        ]
    if not compared_move or compared_move != find_second_best_move(position):
        return [*filter(None, [compared_move])]
    if classify_gap(position, compared_move) == "round":
        return _find_priority_contrast_moves(position) or [compared_move]
    # Its win probability is no lower than the hint's, which must not go unexplained.
    return [*dict.fromkeys(filter(None, [_find_certain_knockout(position), compared_move]))]


def explain_gap(names: Sequence[str], position: Position, move: Move) -> LazyMessage:
    """Return the fact that ranks `position.best_move` above the non-equivalent `move`."""
    hint, cause = position.best_move, classify_gap(position, move)
    if get_knockout_percent(position, move) == 100 > get_knockout_percent(position, hint):
        return _explain_declined_knockout(names, position, move)
    if cause == "score":
        return _explain_score(names, position, move)
    if _is_miss_safer(position, move):
        return LazyMessage("gap-survive", card=get_kept_card(position.view, hint))
    for principle_id, facts in match_principles(position, move, hint):
        if cause == "round" or principle_id == "spy":
            return LazyMessage(
                f"gap-{principle_id}",
                name=None if facts.seat is None else names[facts.seat],
                card=facts.card,
                other=facts.other_card,
                percent=facts.percent,
                against=facts.other_percent,
            )
    if cause == "spy":
        return LazyMessage("gap-spy-token")
    same_card_fact = _explain_same_card(names, position, move) if move.card is hint.card else None
    return same_card_fact or explain_move(names, position, hint)


def get_win_percent(position: Position, move: Move) -> int:
    return round_percent(position.values[move].win_probability)


def get_spy_percent(position: Position, move: Move) -> int:
    return round_percent(position.values[move].spy_probability)


def _list_alternatives(position: Position) -> list[Move]:
    """Return the moves other than `position.best_move` that keep the Princess, best first."""
    hint, view = position.best_move, position.view
    return [move for move in position.values if move != hint and not view.throws_princess(move)]


def _list_worse_moves(position: Position) -> list[Move]:
    alternatives = _list_alternatives(position)
    return [
        move for move in alternatives if not position.are_moves_equivalent(position.best_move, move)
    ]


def _find_other_card_move(position: Position) -> Move | None:
    """Return the best move with another card, unless equivalent to `position.best_move`."""
    hint = position.best_move
    move = next((move for move in _list_alternatives(position) if move.card is not hint.card), None)
    return None if not move or position.are_moves_equivalent(hint, move) else move


def _find_priority_contrast_moves(position: Position) -> list[Move]:
    move = (
        _find_certain_knockout(position)
        or _find_move_rejected_by_score(position)
        or _find_more_probable_guess(position)
    )
    return [move] if move else []


def _find_certain_knockout(position: Position) -> Move | None:
    """Return the best certain knockout, unless `position.best_move` is also one."""
    if get_knockout_percent(position, position.best_move) == 100:
        return None
    moves = _list_worse_moves(position)
    return next((move for move in moves if get_knockout_percent(position, move) == 100), None)


def _find_more_probable_knockout(position: Position) -> Move | None:
    """Return a worse move with another card that is more likely to eliminate an opponent."""
    hint, move = position.best_move, find_greedy_move(position.view, position.odds)
    if not move or move.card is hint.card or position.are_moves_equivalent(hint, move):
        return None
    is_likelier = get_knockout_percent(position, move) > get_knockout_percent(position, hint) + 1
    return move if is_likelier else None


def _find_more_probable_guess(position: Position) -> Move | None:
    """Return a much more probable guess than `position.best_move`, if a miss is safer."""
    guesses = [move for move in _list_worse_moves(position) if move.guess]
    move = max(guesses, key=partial(get_knockout_percent, position), default=None)
    if not (move and _is_miss_safer(position, move) and classify_gap(position, move) == "round"):
        return None
    percent_difference = get_knockout_percent(position, move) - get_knockout_percent(
        position, position.best_move
    )
    return move if percent_difference >= DELIBERATE_MISS_PERCENT else None


def _is_miss_safer(position: Position, move: Move) -> bool:
    """Return whether `position.best_move` is a less probable guess than `move`, with a high card.

    Such a card only has to survive, and each remaining opponent is another target for the others.
    """
    view, hint, rank = position.view, position.best_move, position.view.board.edition.rank
    if not (hint.guess and move.guess and len(view.opponents) > 1 and view.board.cards_left):
        return False
    is_likelier = get_knockout_percent(position, move) > get_knockout_percent(position, hint)
    return is_likelier and rank[get_kept_card(view, hint)] >= rank[Card.KING]


def _find_move_rejected_by_score(position: Position) -> Move | None:
    """Return a move that outranks `position.best_move` when `score_adjustment` is excluded."""

    def get_round_value(move: Move) -> float:
        return position.values[move].total_value - position.values[move].score_adjustment

    best_round_move = max(position.values, key=get_round_value)
    advantage = get_round_value(best_round_move) - get_round_value(position.best_move)
    is_decisive = advantage >= EQUIVALENCE_MARGIN and position.is_worse_only_by_score(
        best_round_move
    )
    return best_round_move if is_decisive else None


def _has_significant_round_loss(position: Position, move: Move) -> bool:
    hint_value, value = position.values[position.best_move], position.values[move]
    return hint_value.win_probability - value.win_probability >= SIGNIFICANT_LOSS


def _explain_score(names: Sequence[str], position: Position, move: Move) -> LazyMessage:
    view, hint = position.view, position.best_move
    if hint.target is not None and hint.target != move.target and targets_opponent(view, hint):
        variant = classify_target(view, hint.target)
        if variant in SCORE_VARIANTS:
            return LazyMessage("gap-score-target", why=variant, name=names[hint.target])
    return LazyMessage("gap-score")


def _explain_same_card(names: Sequence[str], position: Position, move: Move) -> LazyMessage | None:
    """Return why `position.best_move` has a better target or guess than the same-card `move`."""
    hint, rank = position.best_move, position.view.board.edition.rank
    hint_percent, alternative_percent = (
        get_knockout_percent(position, hint),
        get_knockout_percent(position, move),
    )
    if hint_percent > alternative_percent:
        return LazyMessage("gap-knockout", percent=hint_percent, against=alternative_percent)
    if move.target != hint.target:
        return explain_target(names, position, hint)
    if hint.guess and move.guess and rank[hint.guess] > rank[move.guess]:
        return LazyMessage("gap-threat", card=hint.guess)
    return None


def _explain_declined_knockout(names: Sequence[str], position: Position, move: Move) -> LazyMessage:
    assert move.target is not None
    observer_seats = get_observers_after_move(position.view, move, position.odds)
    return LazyMessage(
        "not-obvious",
        why=_classify_drawback(position, move),
        card=move.card,
        name=names[move.target],
        percent=get_knockout_percent(position, move),
        lose=get_risk_percent(position, move),
        kept=get_kept_card(position.view, move),
        watcher=names[observer_seats[0]] if observer_seats else None,
    )


def _classify_drawback(position: Position, move: Move) -> str:
    """Return the variant of `not-obvious` that says why the knockout `move` is declined."""
    view, rank = position.view, position.view.board.edition.rank
    if (cause := classify_gap(position, move)) != "round":
        return cause
    if get_risk_percent(position, move) >= MIN_STATED_RISK_PERCENT:
        return "risk"
    if move.card is position.best_move.card:
        return "survive" if _is_miss_safer(position, move) else "round"
    if get_observers_after_move(view, move, position.odds):
        return "seen"
    if rank[get_kept_card(view, move)] < rank[move.card]:
        return "lower"
    return "later" if has_another_turn(view) else "round"
