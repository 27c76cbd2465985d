"""The rules of a round in compiled form, with every seat's beliefs kept up to date.

A test checks it against `game.rules`. `likelihoods` is a stack of likelihood tables, one for each
network at the table. The public beliefs use the first.
"""

from typing import Any

import numpy as np

from game.bots.expert import features, play_context, public_beliefs
from game.bots.expert.features import (
    BARON,
    CHANCELLOR,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    NO_TARGET,
    PRIEST,
    PRINCE,
    PRINCESS,
    RANKS,
    SELF_TARGET,
    SPY,
    Array,
    Layout,
)
from game.rules.cards import Card
from game.rules.editions import MAX_PLAYERS, SUPERSET_EDITION, Edition
from game.training import belief_updates
from game.training.jit import compile_function

classify_play = compile_function(features.classify_play)
classify_guess = compile_function(play_context.classify_guess)
get_category = compile_function(play_context.get_category)
get_context = compile_function(play_context.get_context)
get_keep_action = compile_function(features.get_keep_action)
get_play_action = compile_function(features.get_play_action)
update_public_beliefs = compile_function(public_beliefs.update_public_beliefs)
update_sightings = compile_function(play_context.update_sightings)
write_guess_scores = compile_function(play_context.write_guess_scores)

NO_SEAT = NO_TARGET
DEDUCED, INFERRED = range(2)  # Beliefs from the rules alone, and weighted by the likelihoods.
KIND_COUNT = len(Card)
DECK_CAPACITY = len(SUPERSET_EDITION.deck) + 4  # With the cards that two Chancellors put back.
MAX_MOVES = (MAX_PLAYERS - 1) * (KIND_COUNT - 1) + MAX_PLAYERS  # With a Guard and a Prince.
STYLE_SIZE = 17
MAX_NETWORKS = 2  # At one table.
UNIFORM_LIKELIHOODS = (1.0,) * KIND_COUNT
# The columns of `Round.moves`. For a Chancellor's choice, CARD is the card kept and GUESSED_CARD
# is the first of those put back.
ACTION, CARD, TARGET, GUESSED_CARD, OPPONENT = range(5)

Round = Any  # One record of `ROUND_DTYPE`. A copy continues independently, with the same rng state.
ROUND_DTYPE = np.dtype(
    [
        ("rng_state", "u8"),
        # With these fields, a round also serves as the `Layout` of its networks.
        *((name, "i4") for name in Layout._fields),
        *((name, "i4") for name in ("deck_size", "discards_break_ties", "player_count")),
        # The state of play. `keep_draw_count` is nonzero while a Chancellor's choice is due.
        *((name, "i4") for name in ("turn", "play_count", "drawn", "second_drawn")),
        *((name, "i4") for name in ("keep_draw_count", "pile_start", "pile_end")),
        ("deck", "i1", DECK_CAPACITY),
        ("put_back_by", "i1", DECK_CAPACITY),
        ("hidden_counts", "i1", KIND_COUNT),  # Of the cards that are not face up.
        ("held", "i1", MAX_PLAYERS),  # 0 for a player who is out.
        *((name, "i1", MAX_PLAYERS) for name in ("is_protected", "has_spy", "last_played")),
        *((name, "i1", MAX_PLAYERS) for name in ("discard_totals", "tokens_needed")),
        ("token_values", "f4", (MAX_PLAYERS, MAX_PLAYERS)),  # To a seat, of each seat's token.
        # The beliefs. `exposure` and `weights` are indexed first by observer.
        ("likelihood_index", "i1", MAX_PLAYERS),
        ("signal_counts", "i1", (MAX_PLAYERS, features.SIGNAL_COUNT)),
        ("exposure", "i1", (MAX_PLAYERS, MAX_PLAYERS, MAX_PLAYERS)),
        ("sightings", "i1", (MAX_PLAYERS, play_context.SIGHTING_COUNT)),
        ("public_beliefs", "f4", (2, MAX_PLAYERS, KIND_COUNT)),  # By DEDUCED or INFERRED, and seat.
        ("weights", "f4", (MAX_PLAYERS, 2, MAX_PLAYERS, KIND_COUNT)),
        # The working memory of the player on turn.
        *((name, "i4") for name in ("opponent_count", "move_count", "chosen_move")),
        ("opponents", "i1", MAX_PLAYERS - 1),
        ("moves", "i1", (MAX_MOVES, 5)),
        ("probabilities", "f4", MAX_MOVES),
        ("context", "i4"),  # Of the play. A Chancellor's choice has that of its play.
        ("guess_scores", "f8", KIND_COUNT),
        ("play_likelihoods", "f4", (MAX_NETWORKS, KIND_COUNT)),
        ("unseen_counts", "f4", KIND_COUNT),
        ("odds", "f4", (2, MAX_PLAYERS - 1, KIND_COUNT)),  # By DEDUCED or INFERRED, and opponent.
        ("subset_terms", "f8", (2 ** (MAX_PLAYERS - 1), KIND_COUNT + 2)),
        # The agents and the rollout horizon. See `game.training.kernels`.
        *((name, "i4") for name in ("population", "learner_seat", "horizon")),
        ("agents", "i1", MAX_PLAYERS),
        ("styles", "f4", (MAX_PLAYERS, STYLE_SIZE)),
    ],
    align=True,
)


def create_rounds(edition: Edition, player_count: int, round_count: int) -> Array:
    """Return an array of `round_count` rounds that are not yet dealt."""
    rounds = np.zeros(round_count, ROUND_DTYPE)
    for name, value in features.get_layout(edition, player_count)._asdict().items():
        rounds[name] = value
    rounds["deck_size"], rounds["player_count"] = len(edition.deck), player_count
    rounds["discards_break_ties"] = edition.discards_break_ties
    rounds["deck"][:, : len(edition.deck)] = edition.deck
    return rounds


@compile_function
def draw_uniform(round: Round) -> float:
    """Return a random number strictly between 0 and 1, from a linear congruential generator."""
    multiplier, increment = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
    round.rng_state = round.rng_state * multiplier + increment
    return float((round.rng_state >> np.uint64(33)) + 0.5) / 2**31


@compile_function
def draw_index(round: Round, item_count: int) -> int:
    return int(draw_uniform(round) * item_count)


@compile_function
def shuffle_deck(round: Round) -> None:
    for index in range(round.deck_size):
        swap_index = draw_index(round, index + 1)
        round.deck[index], round.deck[swap_index] = round.deck[swap_index], round.deck[index]


@compile_function
def deal_round(round: Round, first_seat: int) -> None:
    """Deal from `round.deck`, which is in the order of a record, and start the first turn."""
    round.play_count = round.keep_draw_count = 0
    round.pile_start, round.pile_end = 4 if round.player_count == 2 else 1, round.deck_size
    for index in range(KIND_COUNT):
        round.hidden_counts[index] = 0
    for index in range(round.deck_size):
        round.hidden_counts[round.deck[index] - 1] += not 0 < index < round.pile_start
    for index in range(DECK_CAPACITY):
        round.put_back_by[index] = NO_SEAT
    for seat in range(round.player_count):
        _reset_seat(round, seat)
        round.held[seat] = _draw_card(round)
    _start_turn(round, first_seat)


@compile_function
def _reset_seat(round: Round, seat: int) -> None:
    round.is_protected[seat] = round.has_spy[seat] = 0
    round.last_played[seat] = round.discard_totals[seat] = 0
    for signal in range(features.SIGNAL_COUNT):
        round.signal_counts[seat, signal] = 0
    for sighting in range(play_context.SIGHTING_COUNT):
        round.sightings[seat, sighting] = NO_SEAT
    for index in range(KIND_COUNT):
        round.public_beliefs[DEDUCED, seat, index] = round.public_beliefs[INFERRED, seat, index] = 1
    for other_seat in range(round.player_count):
        for viewer_seat in range(MAX_PLAYERS):
            round.exposure[seat, other_seat, viewer_seat] = features.NOT_SEEN
        for index in range(KIND_COUNT):
            round.weights[seat, DEDUCED, other_seat, index] = 1
            round.weights[seat, INFERRED, other_seat, index] = 1


@compile_function
def _draw_card(round: Round) -> int:
    """Take the top card of the pile, or else the set-aside card."""
    if round.pile_start == round.pile_end:
        return int(round.deck[0])
    round.pile_start += 1
    return int(round.deck[round.pile_start - 1])


@compile_function
def _list_opponents(round: Round) -> None:
    round.opponent_count = 0
    for step in range(1, round.player_count):
        seat = (round.turn + step) % round.player_count
        if round.held[seat]:
            round.opponents[round.opponent_count] = seat
            round.opponent_count += 1


@compile_function
def _start_turn(round: Round, seat: int) -> None:
    round.turn, round.drawn, round.is_protected[seat] = seat, _draw_card(round), 0
    round.context = get_context(round.play_count, round.sightings[seat])
    _list_opponents(round)


@compile_function
def _end_turn(round: Round) -> None:
    _list_opponents(round)
    round.play_count += 1
    survivor_count = round.opponent_count + (round.held[round.turn] > 0)
    if survivor_count == 1 or round.pile_start == round.pile_end:
        round.turn = NO_SEAT
    else:
        _start_turn(round, round.opponents[0])


@compile_function
def list_moves(round: Round) -> None:
    """Fill `round.moves` and `round.move_count` with the legal moves."""
    round.move_count = 0
    if round.keep_draw_count:
        _list_keeps(round)
        return
    low_card, high_card = (
        min(round.held[round.turn], round.drawn),
        max(round.held[round.turn], round.drawn),
    )
    if low_card != high_card and not (high_card == COUNTESS and low_card >= PRINCE):
        _list_plays(round, low_card)
    _list_plays(round, high_card)


@compile_function
def _list_plays(round: Round, card: int) -> None:
    previous_count, takes_target = round.move_count, card in (GUARD, PRIEST, BARON, PRINCE, KING)
    for opponent_index in range(round.opponent_count):
        seat = round.opponents[opponent_index]
        if takes_target and not round.is_protected[seat]:
            for guess in range(PRIEST, round.kind_count + 1) if card == GUARD else range(1):
                action = get_play_action(card, opponent_index, guess, round)
                _append_move(round, action, card, seat, guess, opponent_index)
    if card == PRINCE:
        _append_move(round, round.self_action, card, round.turn, 0, SELF_TARGET)
    elif round.move_count == previous_count:
        action = get_play_action(card, NO_TARGET, 0, round)
        _append_move(round, action, card, NO_TARGET, 0, NO_TARGET)


@compile_function
def _list_keeps(round: Round) -> None:
    hand: Array = (
        np.int64(round.held[round.turn]),
        np.int64(round.drawn),
        np.int64(round.second_drawn),
    )
    hand_size = round.keep_draw_count + 1
    for kept_index in range(hand_size):
        for first_index in range(hand_size):
            if first_index == kept_index:
                continue
            last_index = 3 - kept_index - first_index if hand_size == 3 else first_index
            action, is_new = (
                get_keep_action(hand[kept_index], hand[first_index], hand[last_index], round),
                True,
            )
            for index in range(round.move_count):
                is_new &= round.moves[index, ACTION] != action
            if is_new:
                _append_move(
                    round, action, hand[kept_index], NO_TARGET, hand[first_index], NO_TARGET
                )


@compile_function
def _append_move(
    round: Round, action: int, card: int, target: int, guess: int, opponent_index: int
) -> None:
    move = round.moves[round.move_count]
    move[ACTION], move[CARD], move[TARGET] = action, card, target
    move[GUESSED_CARD], move[OPPONENT] = guess, opponent_index
    round.move_count += 1


@compile_function
def get_kept_card(round: Round, card: int) -> int:
    """Return the card that the player on turn keeps, for a move whose CARD is `card`."""
    return int(card if round.keep_draw_count else round.held[round.turn] + round.drawn - card)


@compile_function
def apply_move(round: Round, likelihoods: Array, card: int, target: int, guess: int) -> None:
    """Make a move, then start the next decision or set `round.turn` to `NO_SEAT`."""
    if round.keep_draw_count:
        _apply_keep(round, card, guess)
    else:
        _apply_play(round, likelihoods, card, target, guess)
        if card == CHANCELLOR and round.pile_start < round.pile_end:
            round.keep_draw_count = min(2, round.pile_end - round.pile_start)
            round.drawn = _draw_card(round)
            round.second_drawn = _draw_card(round) if round.keep_draw_count == 2 else 0
            return
    _end_turn(round)


@compile_function
def _apply_play(round: Round, likelihoods: Array, card: int, target: int, guess: int) -> None:
    seat, kept_card = round.turn, get_kept_card(round, card)
    target_card = 0 if target == NO_TARGET else kept_card if target == seat else round.held[target]
    _compute_play_likelihoods(round, likelihoods, card, target, guess)
    _update_private_beliefs(round, card, target, guess, target_card)
    round.held[seat] = kept_card

    discarding_seat = seat if card == PRINCESS else NO_SEAT
    if target_card and (target_card == guess or card == PRINCE):
        discarding_seat = target
    elif target_card and card == BARON and target_card != kept_card:
        discarding_seat = seat if RANKS[kept_card] < RANKS[target_card] else target
    discarded_card = round.held[discarding_seat] if discarding_seat != NO_SEAT else 0
    is_redraw = card == PRINCE and discarded_card != PRINCESS

    is_out = discarding_seat == seat and not is_redraw
    signal = classify_play(card, guess, is_out, discarded_card, round.hidden_counts)
    round.signal_counts[seat, signal] += 1
    play = seat, card, target, guess, discarding_seat, discarded_card
    update_public_beliefs(round.public_beliefs[DEDUCED], UNIFORM_LIKELIHOODS, *play)
    update_public_beliefs(round.public_beliefs[INFERRED], round.play_likelihoods[0], *play)
    update_sightings(round.sightings, seat, card, target, discarding_seat)

    round.last_played[seat], round.is_protected[seat] = card, card == HANDMAID
    _discard_card(round, seat, card)
    if discarded_card:
        _discard_card(round, discarding_seat, discarded_card)
        round.held[discarding_seat] = _redraw_card(round, discarding_seat) if is_redraw else 0
    if target_card and card == KING:
        round.held[seat], round.held[target] = target_card, kept_card


@compile_function
def _compute_play_likelihoods(
    round: Round, likelihoods: Array, card: int, target: int, guess: int
) -> None:
    """Fill `round.play_likelihoods`, which is indexed by network and by kept card."""
    tables, play_category = likelihoods[:, round.context], get_category(round.turn, target)
    scores, beliefs = round.guess_scores[: round.kind_count], round.public_beliefs[DEDUCED]
    if guess:
        write_guess_scores(scores, beliefs, round.turn, target, round.hidden_counts)
    for index in range(round.kind_count):
        guess_category = guess and classify_guess(scores, round.hidden_counts, guess, index + 1)
        for network_index in range(len(tables)):
            likelihood = tables[network_index, play_category, card - 1, index]
            if guess:
                likelihood *= tables[network_index, guess_category, guess - 1, index]
            round.play_likelihoods[network_index, index] = likelihood


@compile_function
def _update_private_beliefs(
    round: Round, card: int, target: int, guess: int, target_card: int
) -> None:
    seat, kept_card = round.turn, get_kept_card(round, card)
    is_older_card = card == round.held[seat]
    for observer in range(round.player_count):
        if not round.held[observer]:
            continue
        exposure = round.exposure[observer]
        belief_updates.update_exposure(exposure, observer, seat, card, target, is_older_card)
        known_draw = round.drawn * (round.put_back_by[round.pile_start - 1] == observer)
        for belief in range(2):
            weights = round.weights[observer, belief]
            belief_updates.update_kept_card(weights[seat], card, known_draw, round.kind_count)
            if belief == INFERRED and card != CHANCELLOR:
                _multiply_weights(
                    weights[seat], round.play_likelihoods[round.likelihood_index[observer]]
                )
            if target_card:
                belief_updates.update_after_effect(
                    weights, observer, seat, card, target, guess, kept_card, target_card
                )


@compile_function
def _multiply_weights(weights: Array, factors: Array) -> None:
    for index in range(len(factors)):
        weights[index] *= factors[index]


@compile_function
def _redraw_card(round: Round, seat: int) -> int:
    """Draw a card for `seat`, and update the beliefs of any seat that returned it to the pile."""
    has_pile = round.pile_start < round.pile_end
    observer = round.put_back_by[round.pile_start] if has_pile else NO_SEAT
    card = _draw_card(round)
    if observer != NO_SEAT:
        for index in range(KIND_COUNT):
            round.weights[observer, DEDUCED, seat, index] = index + 1 == card
            round.weights[observer, INFERRED, seat, index] = index + 1 == card
    return card


@compile_function
def _apply_keep(round: Round, kept_card: int, first_returned_card: int) -> None:
    seat, draw_count = round.turn, round.keep_draw_count
    last_returned_card = (
        round.held[seat] + round.drawn + round.second_drawn - kept_card - first_returned_card
    )
    for index in range(draw_count):
        round.deck[round.pile_end] = last_returned_card if index else first_returned_card
        round.put_back_by[round.pile_end] = seat
        round.pile_end += 1
    for observer in range(round.player_count):
        for belief in range(2):
            weights = round.weights[observer, belief, seat]
            belief_updates.update_after_keep(weights, round.hidden_counts, draw_count)
        factors = round.play_likelihoods[round.likelihood_index[observer]]
        _multiply_weights(round.weights[observer, INFERRED, seat], factors)
        if kept_card != round.held[seat]:
            round.exposure[seat, seat, observer] = features.NOT_SEEN
    round.held[seat], round.keep_draw_count = kept_card, 0


@compile_function
def _discard_card(round: Round, seat: int, card: int) -> None:
    round.discard_totals[seat] += card * round.discards_break_ties
    round.has_spy[seat] |= card == SPY
    round.hidden_counts[card - 1] -= 1


@compile_function
def is_winner(round: Round, seat: int) -> bool:
    """Return whether `seat` wins or shares a round that has ended."""
    for other_seat in range(round.player_count):
        rank_difference = RANKS[round.held[other_seat]] - RANKS[round.held[seat]]
        if rank_difference > 0 or (
            rank_difference == 0 and round.discard_totals[other_seat] > round.discard_totals[seat]
        ):
            return False
    return True


@compile_function
def gains_spy_token(round: Round, seat: int) -> bool:
    """Return whether `seat` is the only survivor of an ended round to have shown a Spy."""
    for other_seat in range(round.player_count):
        if (round.has_spy[other_seat] > 0 and round.held[other_seat] > 0) != (other_seat == seat):
            return False
    return True
