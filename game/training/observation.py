"""The beliefs and network inputs of the seat `round.turn`, in compiled form."""

from math import factorial

from game.bots.expert import features
from game.bots.expert.features import BARON, GUARD, PRINCE, PRINCESS, RANKS, SELF_TARGET, Array
from game.rules.editions import MAX_PLAYERS
from game.training.jit import compile_function
from game.training.simulator import (
    CARD,
    DEDUCED,
    GUESSED_CARD,
    INFERRED,
    KIND_COUNT,
    OPPONENT,
    Round,
    get_kept_card,
)

write_keep_option = compile_function(features.write_keep_option)
write_known_pile_card = compile_function(features.write_known_pile_card)
write_opponent_block = compile_function(features.write_opponent_block)
write_own_block = compile_function(features.write_own_block)
write_public_belief = compile_function(features.write_public_belief)
write_standing = compile_function(features.write_standing)

# The inclusion-exclusion coefficient of each subset of opponents, indexed by its bit mask.
COEFFICIENTS = tuple(
    (-1.0) ** size * factorial(size)
    for subset in range(2 ** (MAX_PLAYERS - 1))
    for size in [max(0, subset.bit_count() - 1)]
)
# The columns of `Round.subset_terms` that follow those for each card.
SHARED, DISTINCT = KIND_COUNT, KIND_COUNT + 1


@compile_function
def count_unseen_cards(round: Round) -> None:
    counts = round.unseen_counts
    for index in range(KIND_COUNT):
        counts[index] = round.hidden_counts[index]
    counts[round.held[round.turn] - 1] -= 1
    counts[round.drawn - 1] -= 1
    if round.keep_draw_count == 2:
        counts[round.second_drawn - 1] -= 1
    for index in range(max(round.pile_start, round.deck_size), round.pile_end):
        counts[round.deck[index] - 1] -= round.put_back_by[index] == round.turn


@compile_function
def compute_odds(round: Round, belief: int) -> None:
    """Fill `round.odds[belief]` from `round.unseen_counts`. It follows `game.rules.combinatorics`.

    A subset's terms are the weight of giving all its members the same copy of each card, the signed
    sum of those, and the weight of giving each member a distinct copy.
    """
    terms, weights, odds = round.subset_terms, round.weights[round.turn, belief], round.odds[belief]
    for index in range(round.kind_count):
        terms[0, index] = round.unseen_counts[index]
    terms[0, DISTINCT] = 1
    for opponent_index in range(round.opponent_count):
        bit, seat = 1 << opponent_index, round.opponents[opponent_index]
        for subset in range(bit):
            total_weight = 0.0
            for index in range(round.kind_count):
                terms[bit + subset, index] = terms[subset, index] * weights[seat, index]
                total_weight += terms[bit + subset, index]
            terms[bit + subset, SHARED] = COEFFICIENTS[bit + subset] * total_weight
            total_weight, shared_subset = terms[bit, SHARED] * terms[subset, DISTINCT], subset
            while shared_subset:
                total_weight += (
                    terms[bit + shared_subset, SHARED] * terms[subset ^ shared_subset, DISTINCT]
                )
                shared_subset = (shared_subset - 1) & subset
            terms[bit + subset, DISTINCT] = total_weight
    full_mask = (1 << round.opponent_count) - 1
    scale = 1 / max(1e-200, terms[full_mask, DISTINCT])
    for subset in range(1, full_mask + 1):  # SHARED is reused for each subset's factor.
        terms[subset, SHARED] = COEFFICIENTS[subset] * terms[full_mask ^ subset, DISTINCT] * scale
    for opponent_index in range(round.opponent_count):
        for index in range(round.kind_count):
            total_weight, subset = 0.0, 1 << opponent_index
            while subset <= full_mask:  # Each subset that has this opponent.
                total_weight += terms[subset, SHARED] * terms[subset, index]
                subset = (subset + 1) | 1 << opponent_index
            odds[opponent_index, index] = min(1.0, max(0.0, total_weight))


@compile_function
def compute_elimination_odds(round: Round, move: Array) -> tuple[float, float]:
    """Return the probabilities that `move` eliminates an opponent, and its own player."""
    card, kept_card = move[CARD], get_kept_card(round, move[CARD])
    if move[OPPONENT] < 0:
        discards_princess = card == PRINCESS or (
            move[OPPONENT] == SELF_TARGET and kept_card == PRINCESS
        )
        return 0.0, 1.0 if discards_princess and not round.keep_draw_count else 0.0
    odds, knockout_probability, risk_probability = round.odds[INFERRED, move[OPPONENT]], 0.0, 0.0
    if card == GUARD:
        knockout_probability += odds[move[GUESSED_CARD] - 1]
    elif card == PRINCE:
        knockout_probability += odds[PRINCESS - 1]
    elif card == BARON:
        for index in range(round.kind_count):
            knockout_probability += odds[index] * (RANKS[index + 1] < RANKS[kept_card])
            risk_probability += odds[index] * (RANKS[index + 1] > RANKS[kept_card])
    return knockout_probability, risk_probability


@compile_function
def encode_round(round: Round, inputs: Array) -> None:
    """Fill `round.odds`, and `inputs`, which must be all zeros, for the player on turn."""
    count_unseen_cards(round)
    for belief in range(2):
        compute_odds(round, belief)
    seat, unseen_counts = round.turn, round.unseen_counts
    held_card, drawn_card = round.held[seat], round.drawn
    write_own_block(
        inputs,
        held_card,
        drawn_card,
        unseen_counts,
        round.pile_end - round.pile_start,
        round.player_count,
        round.last_played[seat],
        (_count_signals(round, 0), _count_signals(round, 1), _count_signals(round, 2)),
        round,
    )
    write_public_belief(
        inputs, held_card, drawn_card, unseen_counts, round.public_beliefs[INFERRED, seat], round
    )
    write_standing(inputs, -1, round.tokens_needed[seat] == 1, round.has_spy[seat], round)
    for opponent_index in range(round.opponent_count):
        opponent_seat = round.opponents[opponent_index]
        write_opponent_block(
            inputs,
            opponent_index,
            held_card,
            drawn_card,
            round.odds[DEDUCED, opponent_index],
            round.odds[INFERRED, opponent_index],
            round.is_protected[opponent_seat],
            round.exposure[seat, seat, opponent_seat],
            round.discard_totals[opponent_seat] - round.discard_totals[seat],
            round.last_played[opponent_seat],
            round,
        )
        token_value = round.token_values[seat, opponent_seat]
        write_standing(inputs, opponent_index, token_value, round.has_spy[opponent_seat], round)
    if round.keep_draw_count:
        write_keep_option(inputs, held_card, round)
        write_keep_option(inputs, drawn_card, round)
    if round.keep_draw_count == 2:
        write_keep_option(inputs, round.second_drawn, round)
    for index in range(max(round.pile_start, round.deck_size), round.pile_end):
        if round.put_back_by[index] == seat:
            write_known_pile_card(inputs, round.deck[index], index - round.pile_start, round)


@compile_function
def _count_signals(round: Round, signal: int) -> int:
    """Return how many plays by other seats gave the skill signal `signal`."""
    signal_count = 0
    for seat in range(round.player_count):
        signal_count += round.signal_counts[seat, signal] * (seat != round.turn)
    return signal_count
