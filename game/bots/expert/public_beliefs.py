"""An observer's belief about each player's card, which measures the information revealed.

A belief has one weight for each card. The trainer compiles this module, as it does `features`.
"""

from game.bots.expert.features import (
    BARON,
    CHANCELLOR,
    COUNTESS,
    GUARD,
    KING,
    NO_TARGET,
    PRINCE,
    PRINCESS,
    RANKS,
    Array,
)


def update_public_beliefs(
    beliefs: Array,
    likelihoods: Array,
    seat: int,
    card: int,
    target: int,
    guess: int,
    discarding_seat: int,
    discarded_card: int,
) -> None:
    """Update `beliefs`, which is indexed by seat, after `seat` plays `card` on the seat `target`.

    `discarded_card` is the card that the play forced from the hand of `discarding_seat`, or 0.
    `likelihoods` is indexed by the card that `seat` may have kept. A seat that is eliminated gets
    weights of 0.
    """
    own_weights, target_weights = beliefs[seat], beliefs[target]
    played_weight = own_weights[card - 1]
    for index in range(len(likelihoods)):
        kept_card = index + 1
        weight = (
            1 if card == CHANCELLOR else played_weight + (kept_card != card) * own_weights[index]
        )
        is_illegal = kept_card == COUNTESS and card in (PRINCE, KING)
        own_weights[index] = weight * likelihoods[index] * (not is_illegal)
        if target == NO_TARGET:
            continue
        if card == GUARD:
            target_weights[index] *= kept_card != guess
        elif card == PRINCE:
            target_weights[index] = 1
        elif card == KING:
            own_weights[index], target_weights[index] = target_weights[index], own_weights[index]
        elif card == BARON and discarded_card:
            winner = seat + target - discarding_seat
            beliefs[winner][index] *= RANKS[kept_card] > RANKS[discarded_card]
    if discarded_card and (card != PRINCE or discarded_card == PRINCESS):
        for index in range(len(likelihoods)):
            beliefs[discarding_seat][index] = 0
