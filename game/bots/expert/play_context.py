"""The public circumstances of a play, which index a network's likelihood table.

The table's axes are context, category, played or guessed card, and kept card. The trainer compiles
this module, as it does `features`.
"""

from game.bots.expert.features import BARON, KING, NO_TARGET, PRIEST, PRINCE, RANKS, Array

# A context is a phase of the round, and whether each of a seat's two sightings is set.
PHASE_COUNT, TURNS_PER_PHASE = 3, 4
CONTEXT_COUNT = 4 * PHASE_COUNT
# A seat's sightings since its last turn began: who saw its card, and whose card it saw.
SIGHTING_COUNT = 2
VIEWER, VIEWED = range(SIGHTING_COUNT)

# The first three categories are for the played card, and the others for a Guard's guess.
CATEGORY_COUNT = 7
ON_OPPONENT, ON_SELF, UNTARGETED, BEST_GUESS, CLOSE_GUESS, FAIR_GUESS, POOR_GUESS = range(
    CATEGORY_COUNT
)
# The minimum ratios of a guess's score to the best score.
CLOSE_GUESS_RATIO, FAIR_GUESS_RATIO = 0.87, 0.6
RANK_BONUS = 0.01  # Of equally probable guesses, the one with the highest rank is the best.


def get_context(play_count: int, sightings: Array) -> int:
    """Return the context for a seat with `sightings`, after `play_count` plays of a round."""
    phase = min(play_count // TURNS_PER_PHASE, PHASE_COUNT - 1)
    return int(4 * phase + 2 * (sightings[VIEWER] != NO_TARGET) + (sightings[VIEWED] != NO_TARGET))


def get_category(seat: int, target: int) -> int:
    """Return the category of a play by `seat` on the seat `target`."""
    if target == NO_TARGET:
        return UNTARGETED
    return ON_SELF if target == seat else ON_OPPONENT


def update_sightings(
    sightings: Array, seat: int, card: int, target: int, discarding_seat: int
) -> None:
    """Update `sightings`, which is indexed by seat, after `seat` plays `card` on `target`."""
    sightings[seat][VIEWER] = sightings[seat][VIEWED] = NO_TARGET
    if discarding_seat != NO_TARGET:
        sightings[discarding_seat][VIEWER] = NO_TARGET
        for other_seat in range(len(sightings)):
            if sightings[other_seat][VIEWED] == discarding_seat:
                sightings[other_seat][VIEWED] = NO_TARGET
            if sightings[other_seat][VIEWER] == discarding_seat and card != PRINCE:
                sightings[other_seat][VIEWER] = NO_TARGET
    elif target != NO_TARGET and card in (PRIEST, BARON, KING):
        sightings[seat][VIEWED], sightings[target][VIEWER] = target, seat
        if card != PRIEST:
            sightings[seat][VIEWER], sightings[target][VIEWED] = target, seat


def write_guess_scores(
    scores: Array, beliefs: Array, seat: int, target: int, hidden_counts: Array
) -> None:
    """Write to `scores` each card's score per hidden copy, as a guess by `seat` at `target`.

    A score is roughly proportional to the guess's probability. `beliefs` has the public weights
    that the rules alone imply for each seat, and `hidden_counts` the copies that are not face up.
    """
    for index in range(len(scores)):
        scores[index] = beliefs[target][index] * (1 + RANK_BONUS * RANKS[index + 1])
    for other_seat in range(len(beliefs)):
        if (other_seat == seat) | (other_seat == target):
            continue
        weights, total_weight = beliefs[other_seat], 1e-30
        for index in range(len(scores)):
            total_weight += weights[index] * hidden_counts[index]
        for index in range(len(scores)):
            scores[index] *= max(0.0, 1 - weights[index] / total_weight)


def classify_guess(scores: Array, hidden_counts: Array, guess: int, kept_card: int) -> int:
    """Return the category of `guess` for a player who keeps `kept_card`, and so can count it."""
    score, best_score = scores[guess - 1] * (hidden_counts[guess - 1] - (guess == kept_card)), 1e-30
    for card in range(PRIEST, len(scores) + 1):
        card_score = scores[card - 1] * (hidden_counts[card - 1] - (card == kept_card))
        best_score = max(best_score, card_score)
    if score == best_score:
        return BEST_GUESS
    if score > CLOSE_GUESS_RATIO * best_score:
        return CLOSE_GUESS
    return FAIR_GUESS if score > FAIR_GUESS_RATIO * best_score else POOR_GUESS
