"""Compiled belief updates after a play. They mirror `game.rules.odds` and `deductions`.

`weights` has one weight for each card that a player may hold. An `observer` is the seat whose
belief is updated.
"""

from game.bots.expert.features import (
    BARON,
    COUNTESS,
    GUARD,
    KING,
    NO_TARGET,
    NOT_SEEN,
    POSSIBLY_SEEN,
    PRIEST,
    PRINCE,
    RANKS,
    SEEN,
    Array,
)
from game.training.jit import compile_function


@compile_function
def update_kept_card(weights: Array, card: int, known_draw: int, kind_count: int) -> None:
    """Update a player's `weights` after they play `card`.

    `known_draw` is the card that they drew, if the observer put it under the pile, and else 0.
    """
    played_weight = weights[card - 1]
    for index in range(kind_count):
        if not known_draw:
            weights[index] = played_weight + (index + 1 != card) * weights[index]
        elif known_draw != card:
            weights[index] = index + 1 == known_draw
    if card in (PRINCE, KING):
        weights[COUNTESS - 1] = 0


@compile_function
def update_after_keep(weights: Array, hidden_counts: Array, draw_count: int) -> None:
    """Update `weights` after a Chancellor. Unlike real play, this ignores the returned cards."""
    weighted_total = total_count = 1e-30
    for index in range(len(weights)):
        weighted_total += weights[index] * hidden_counts[index]
        total_count += hidden_counts[index]
    for index in range(len(weights)):
        weights[index] = weights[index] * total_count / weighted_total + draw_count


@compile_function
def update_after_effect(
    weights_by_seat: Array,
    observer: int,
    seat: int,
    card: int,
    target: int,
    guess: int,
    kept_card: int,
    target_card: int,
) -> None:
    """Apply the effect of `card`. Unlike real play, a Baron tie between others reveals nothing."""
    if card == GUARD:
        weights_by_seat[target, guess - 1] = 0
        return
    own_weights, target_weights = weights_by_seat[seat], weights_by_seat[target]
    is_observer_on_turn = observer == seat
    is_involved = is_observer_on_turn or observer == target
    winner = seat if RANKS[kept_card] > RANKS[target_card] else target
    losing_rank = min(RANKS[kept_card], RANKS[target_card])
    for index in range(len(own_weights)):
        if card == PRINCE:
            target_weights[index] = 1
        elif card == KING and is_involved:
            own_weights[index], target_weights[index] = (
                index + 1 == target_card,
                index + 1 == kept_card,
            )
        elif card == KING:
            own_weights[index], target_weights[index] = target_weights[index], own_weights[index]
        elif is_observer_on_turn:
            target_weights[index] = index + 1 == target_card
        elif card == BARON and is_involved:
            own_weights[index] = index + 1 == kept_card
        elif card == BARON and kept_card != target_card:
            weights_by_seat[winner, index] *= RANKS[index + 1] > losing_rank


@compile_function
def update_exposure(
    exposure: Array, observer: int, seat: int, card: int, target: int, is_older_card: bool
) -> None:
    """Update `exposure`, which is indexed by a card's holder and by the viewing seat."""
    max_exposure = POSSIBLY_SEEN if observer != seat else NOT_SEEN if is_older_card else SEEN
    for viewer_seat in range(len(exposure)):
        exposure[seat, viewer_seat] = min(exposure[seat, viewer_seat], max_exposure)
        if target != NO_TARGET and card == KING:
            own_exposure, target_exposure = (
                exposure[seat, viewer_seat],
                exposure[target, viewer_seat],
            )
            exposure[seat, viewer_seat], exposure[target, viewer_seat] = (
                target_exposure,
                own_exposure,
            )
        elif card == PRINCE:
            exposure[target, viewer_seat] = NOT_SEEN
    if target != NO_TARGET and card in (PRIEST, BARON, KING):
        exposure[target, seat] = SEEN
        if card != PRIEST:
            exposure[seat, target] = SEEN
