"""Monte Carlo returns of moves, over deals consistent with seat 0's view, on the simulator.

The deals come from a particle filter. The round is replayed on many decks at once. At each move the
unseen cards are shuffled, and a deck survives only if seat 0 would have observed the same, and the
standard bot on turn would have made that move. So the deals do not use the coach's inference.
"""

from functools import cache

import numpy as np

from game.bots.expert.encoding import encode_moves
from game.bots.expert.features import BARON, NO_TARGET, PRIEST
from game.bots.expert.match_equity import compute_token_values
from game.coach.evaluator import COACH_ARCHITECTURE, estimate_odds
from game.rules.events import Keep, Played, PutBack
from game.training import card_counters, kernels, simulator
from game.training.jit import compile_function, compile_kernel
from game.training.learner import GREEDY_TEMPERATURE, Learner
from game.training.rollouts import Environment
from game.training.simulator import CARD, GUESSED_CARD, TARGET, draw_index, draw_uniform

OWN_SEAT = 0
# The compiled bots differ slightly from the real ones, so no move rules a deck out.
MISMATCH_PROBABILITY = 0.02


def measure_returns(table, decision, moves, deal_count):
    """Return the mean of each field of `Expectation`, for each of `moves`.

    The coach's network plays on for seat 0, against standard bots.
    """
    view, rng = decision.view, np.random.default_rng([table.header.seed, decision.index])
    coach, environment = _load_environment(table.edition, len(view.board.seats))
    round_start = table.rounds[view.board.round - 1]
    past_moves = [
        _encode_move(table.move_at(index))
        for index in range(round_start.index, decision.index)
        if isinstance(table.news[index].event, Played | PutBack)
    ]
    rounds = _deal_round(view.board, round_start.deck).repeat(deal_count)
    rounds["rng_state"] = rng.integers(2**64, size=deal_count, dtype=np.uint64)
    _deal_hidden_cards(deal_count, rounds)
    for move in (*past_moves, (0, NO_TARGET, 0)):  # The last step only draws for seat 0.
        parent_rounds, rounds = rounds, np.empty_like(rounds)
        seeds = rng.integers(2**64, size=deal_count, dtype=np.uint64)
        _resample_rounds(deal_count, parent_rounds, rounds, seeds, coach.likelihoods[None], *move)
    assert {*rounds["held"][:, OWN_SEAT], *rounds["drawn"]} == {*view.hand[:2]}

    encoded_moves, returns = encode_moves(view, estimate_odds(view), coach.layout), []
    for move in moves:
        trials = rounds.copy()
        kernels.start_trials(deal_count, trials, np.full(deal_count, encoded_moves[move].action))
        trials["horizon"] = kernels.UNLIMITED
        returns.append(environment.finish_rounds(trials)[0].mean(0))
    return np.array(returns, float).tolist()


@cache
def _load_environment(edition, player_count):
    coach = Learner.load(COACH_ARCHITECTURE, edition, player_count)
    coach.temperature = GREEDY_TEMPERATURE
    return coach, Environment(edition, [coach], kernels.MAIN, np.random.default_rng(0))


def _deal_round(board, deck):
    """Return an array of one round, dealt from `deck`."""
    player_count, tokens_to_win = len(board.seats), board.tokens_to_win
    rounds = simulator.create_rounds(board.edition, player_count, 1)
    (round,) = rounds
    round["deck"][: len(deck)] = deck
    round["agents"] = kernels.COUNTER
    round["agents"][OWN_SEAT] = kernels.MAIN
    round["styles"] = [default for _, default, _ in card_counters.STYLE_RANGES]
    for seat in board.seats:
        round["tokens_needed"][seat] = tokens_to_win - board.tokens[seat]
        round["token_values"][seat, :player_count] = compute_token_values(
            board.tokens, tokens_to_win, seat
        )
    simulator.deal_round(round, board.first)
    return rounds


def _encode_move(move):
    target = NO_TARGET if move.target is None else move.target
    return int(move.card), target, int(move.under[0] if isinstance(move, Keep) else move.guess or 0)


@compile_kernel
def _deal_hidden_cards(index, rounds):
    """Deal the other seats new cards, except in the first round, which stays the real one."""
    round = rounds[index]
    own_index = round.pile_start - 1 - round.player_count
    if index:
        _shuffle_deck_suffix(round, own_index + 1)
    for seat in range(round.player_count):
        round.held[seat] = round.deck[own_index + seat]


@compile_kernel
def _resample_rounds(index, parent_rounds, rounds, seeds, likelihoods, card, target, guess):
    """Fill `rounds[index]` with a parent consistent with the next move, or the draw if `card` is 0.

    The first round is the real one, so that some deck is consistent with every later move.
    """
    reference_round, round = parent_rounds[0], rounds[index]
    is_keep, rng_state = reference_round.keep_draw_count > 0, seeds[index]
    rounds[index] = reference_round
    if index == 0 and card:
        simulator.apply_move(round, likelihoods, card, target, guess)
    while index:
        round.rng_state = rng_state
        parent_round = parent_rounds[draw_index(round, len(parent_rounds))]
        rng_state = round.rng_state
        rounds[index] = parent_round
        round.rng_state = rng_state
        _redraw_cards(round)
        if reference_round.turn == OWN_SEAT:
            has_same_second_card = (
                round.keep_draw_count < 2 or round.second_drawn == reference_round.second_drawn
            )
            is_consistent = round.drawn == reference_round.drawn and has_same_second_card
        else:
            is_consistent = is_keep or card == round.drawn or card == round.held[round.turn]
        if is_consistent and card:
            is_consistent = _replay_move(round, likelihoods, card, target, guess)
            played_card = 0 if is_keep else card
            is_consistent &= _has_same_observation(
                round, rounds[0], reference_round.turn, played_card, target
            )
        if is_consistent:
            break
        rng_state = round.rng_state
    if not card:
        simulator.list_moves(round)


@compile_function
def _replay_move(round, likelihoods, card, target, guess):
    """Apply the move if the policy of `round.turn` selects it, and return whether it was applied.

    At a Chancellor's choice, a bot's own selection replaces `card` and `guess`.
    """
    if round.turn != OWN_SEAT:
        simulator.list_moves(round)
        move_count, is_legal = 0, False
        for index in range(round.move_count):
            move = round.moves[index]
            # Which of several equal targets a bot picks is random, and reveals nothing.
            is_other_target = move[TARGET] != target and move[TARGET] != round.turn
            if move[CARD] != card or not is_other_target or target == round.turn:
                for column in range(len(move)):
                    round.moves[move_count, column] = move[column]
                move_count, is_legal = move_count + 1, is_legal or move[CARD] == card
        if not (is_legal or round.keep_draw_count):
            return False
        round.move_count = move_count
        move = round.moves[card_counters.choose_counter_move(round)]
        is_same_move = move[CARD] == card and move[TARGET] == target and move[GUESSED_CARD] == guess
        if round.keep_draw_count:
            card, guess = move[CARD], move[GUESSED_CARD]
        elif not is_same_move and draw_uniform(round) > MISMATCH_PROBABILITY:
            return False
    simulator.apply_move(round, likelihoods, card, target, guess)
    return True


@compile_function
def _has_same_observation(round, actual_round, seat, card, target):
    """Return whether seat 0 observes the same in `round` as in `actual_round`, after a play."""
    is_equal = True
    for index in range(round.kind_count):
        is_equal &= round.hidden_counts[index] == actual_round.hidden_counts[index]
    for other_seat in range(round.player_count):
        is_shown = (seat == OWN_SEAT and other_seat == target and card in (PRIEST, BARON)) or (
            target == OWN_SEAT and other_seat == seat and card == BARON
        )
        if (
            other_seat == OWN_SEAT
            or is_shown
            or not actual_round.held[other_seat]
            or not round.held[other_seat]
        ):
            is_equal &= round.held[other_seat] == actual_round.held[other_seat]
    return is_equal


@compile_function
def _shuffle_deck_suffix(round, start_index):
    """Shuffle the set-aside card with the deck from `start`, but not a Chancellor's cards."""
    for index in range(start_index, round.deck_size):
        swap_index = start_index - 1 + draw_index(round, index - start_index + 2)
        swap_index *= swap_index >= start_index
        round.deck[index], round.deck[swap_index] = round.deck[swap_index], round.deck[index]


@compile_function
def _redraw_cards(round):
    start_index = round.pile_start - max(1, round.keep_draw_count)
    _shuffle_deck_suffix(round, start_index)
    round.drawn = round.deck[start_index]
    round.second_drawn = round.deck[start_index + 1] if round.keep_draw_count == 2 else 0
