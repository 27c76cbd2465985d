"""Scripted opponents for training: the standard level, and card counters with random styles."""

from math import inf, log

from game.bots import standard
from game.bots.expert.features import (
    BARON,
    CHANCELLOR,
    COUNTESS,
    GUARD,
    HANDMAID,
    NO_TARGET,
    PRIEST,
    PRINCE,
    PRINCESS,
    RANKS,
    SEEN,
    SPY,
    Array,
)
from game.training.jit import compile_function
from game.training.observation import compute_odds, count_unseen_cards
from game.training.simulator import (
    CARD,
    DEDUCED,
    GUESSED_CARD,
    INFERRED,
    KIND_COUNT,
    OPPONENT,
    STYLE_SIZE,
    TARGET,
    Round,
    draw_uniform,
    get_kept_card,
)

# A style's parameters. Each range has the minimum, the standard level's value, and the maximum.
(
    RANK_WEIGHT,
    LATE_RANK_WEIGHT,
    EXPOSURE_PENALTY,
    GUARD_BONUS,
    HIGH_GUESS_BONUS,
    PRIEST_BONUS,
    BARON_LOSS_PENALTY,
    HANDMAID_BONUS,
    PRINCE_BONUS,
    KING_BONUS,
    COUNTESS_BONUS,
    NOISE_SCALE,  # None at or below zero.
    USES_INFERENCE,  # True above zero.
    SPY_BONUS,
    CHANCELLOR_BONUS,
    LEADER_TARGET_BONUS,
    KNOWN_TARGET_BONUS,
) = range(STYLE_SIZE)
_RANGE_BY_PARAMETER = {
    RANK_WEIGHT: (0.0, 0.03, 0.1),
    LATE_RANK_WEIGHT: (0.1, 0.3, 0.5),
    EXPOSURE_PENALTY: (0.0, 0.5, 0.8),
    GUARD_BONUS: (-0.1, 0.0, 0.4),
    HIGH_GUESS_BONUS: (-0.005, 0.01, 0.03),
    PRIEST_BONUS: (0.0, 0.15, 0.5),
    BARON_LOSS_PENALTY: (0.7, 1.6, 2.6),
    HANDMAID_BONUS: (0.1, 0.35, 1.0),
    PRINCE_BONUS: (-0.15, 0.0, 0.3),
    KING_BONUS: (-0.7, -0.4, 0.1),
    COUNTESS_BONUS: (-0.1, 0.0, 0.25),
    NOISE_SCALE: (-0.08, 0.0, 0.08),
    USES_INFERENCE: (-2.0, 0.0, 1.0),
    SPY_BONUS: (0.0, standard.SPY_BONUS, 0.6),
    CHANCELLOR_BONUS: (-0.1, standard.CHANCELLOR_BONUS, 0.4),
    LEADER_TARGET_BONUS: (-0.1, 0.0, 0.3),
    KNOWN_TARGET_BONUS: (-0.1, 0.0, 0.3),
}
STYLE_RANGES = tuple(_RANGE_BY_PARAMETER[parameter] for parameter in range(STYLE_SIZE))
MIN_GUESS_RATIO = 0.7  # To the best guess. No counter makes a worse one, so it is not scored.


@compile_function
def draw_style(round: Round, seat: int, is_standard: bool) -> None:
    for index in range(STYLE_SIZE):
        minimum, default, maximum = STYLE_RANGES[index]
        random_value = minimum + draw_uniform(round) * (maximum - minimum)
        round.styles[seat, index] = default if is_standard else random_value


@compile_function
def choose_counter_move(round: Round) -> int:
    """Return the index in `round.moves` of the move of the card counter at `round.turn`."""
    style = round.styles[round.turn]
    belief = INFERRED if style[USES_INFERENCE] > 0 else DEDUCED
    count_unseen_cards(round)
    compute_odds(round, belief)
    best_index, best_score, max_guess_probability = 0, -inf, 0.0
    for index in range(round.move_count):
        move = round.moves[index]
        odds = round.odds[belief, max(0, move[OPPONENT])]
        if move[CARD] == GUARD and move[OPPONENT] >= 0:
            if move[GUESSED_CARD] == PRIEST:  # The first guess at each opponent.
                max_guess_probability = _find_max(odds, PRIEST - 1, round.kind_count)
            if odds[move[GUESSED_CARD] - 1] < MIN_GUESS_RATIO * max_guess_probability:
                continue
        score = _score_move(round, move, odds if move[OPPONENT] >= 0 else round.unseen_counts[:])
        score -= max(1e-5, style[NOISE_SCALE]) * log(-log(draw_uniform(round)))
        if score > best_score:
            best_index, best_score = index, score
    return best_index


@compile_function
def _find_max(values: Array, start: int, stop: int) -> float:
    maximum = 0.0
    for index in range(start, stop):
        maximum = max(maximum, values[index])
    return maximum


@compile_function
def _score_move(round: Round, move: Array, weights: Array) -> float:
    """Score `move` as `game.bots.standard` does, but approximately on the last turn.

    `weights` has the odds of the target's card, or else the counts of the unseen cards.
    """
    seat, card, target, guess = round.turn, move[CARD], move[TARGET], move[GUESSED_CARD]
    style, kept_card, is_keep = (
        round.styles[seat],
        get_kept_card(round, card),
        round.keep_draw_count > 0,
    )
    if not is_keep and (card == PRINCESS or (target == seat and kept_card == PRINCESS)):
        return standard.LOSING_SCORE
    spy_count, is_card_seen = 0, False
    for opponent_index in range(round.opponent_count):
        spy_count += round.has_spy[round.opponents[opponent_index]]
        is_card_seen |= round.exposure[seat, seat, round.opponents[opponent_index]] == SEEN

    kept_rank, pile_size = _get_rank(round, kept_card), round.pile_end - round.pile_start
    is_last_turn = not pile_size and not is_keep
    rank_weight = style[RANK_WEIGHT] + is_last_turn
    rank_weight += style[LATE_RANK_WEIGHT] / (1 + pile_size / round.opponent_count)
    keeps_older_card = (card == round.held[seat]) == is_keep
    is_exposed = not is_last_turn and is_card_seen and keeps_older_card and kept_card != GUARD
    score: float = rank_weight * kept_rank - style[EXPOSURE_PENALTY] * is_exposed
    if is_keep:
        return score

    total_weight, mean_rank, lower_rank_weight, higher_rank_weight = 1e-9, 0.0, 0.0, 0.0
    for index in range(round.kind_count):
        rank = _get_rank(round, index + 1)
        total_weight += weights[index]
        mean_rank += weights[index] * max(rank, kept_rank * (card == CHANCELLOR))
        lower_rank_weight += weights[index] * (rank < kept_rank)
        higher_rank_weight += weights[index] * (rank > kept_rank)
    mean_rank /= total_weight
    if card == CHANCELLOR and pile_size:
        return float(style[CHANCELLOR_BONUS] + rank_weight * mean_rank)
    if card == SPY:
        spy_bonus = style[SPY_BONUS] + 6 * (pile_size + spy_count == 0)
        return float(score + spy_bonus * (not round.has_spy[seat]) / (1 + spy_count))
    if target == NO_TARGET:
        score += (style[HANDMAID_BONUS] + 0.3 * is_exposed) * (card == HANDMAID)
        return float(score + style[COUNTESS_BONUS] * (card == COUNTESS))
    if target == seat:
        return float(rank_weight * mean_rank)

    knockout_score = 2.0 if round.opponent_count == 1 else 1.0
    max_probability = _find_max(weights, 0, round.kind_count)
    if card == GUARD:
        hit_score = knockout_score + style[HIGH_GUESS_BONUS] * _get_rank(round, guess)
        score += style[GUARD_BONUS] + weights[guess - 1] * hit_score
    elif card == PRIEST:
        score += (style[PRIEST_BONUS] + 0.25 * (kept_card == GUARD)) * (1 - max_probability)
    elif card == BARON:
        score += (knockout_score - 0.2) * lower_rank_weight - (
            style[BARON_LOSS_PENALTY] + score
        ) * higher_rank_weight
    elif card == PRINCE:
        score += style[PRINCE_BONUS] + knockout_score * weights[PRINCESS - 1]
        score += 0.03 * (mean_rank - 3)
    else:
        score = style[KING_BONUS] + rank_weight * mean_rank
    score += style[KNOWN_TARGET_BONUS] * max_probability
    return float(score - style[LEADER_TARGET_BONUS] * round.token_values[seat, target])


@compile_function
def _get_rank(round: Round, card: int) -> int:
    return int(RANKS[card] if round.kind_count == KIND_COUNT else card)
