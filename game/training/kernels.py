"""The compiled steps of a rollout. Each kernel handles one of the many rounds of a shard.

A round runs until a network must decide. `game.training.rollouts` then evaluates that network for
all such rounds at once, and another kernel turns its outputs into `round.chosen_move`.
"""

from math import exp, inf, log

from game.bots.expert import features
from game.bots.expert.features import CHANCELLOR, GUARD, PRIEST, Array
from game.bots.expert.play_context import BEST_GUESS, UNTARGETED
from game.training import card_counters, observation, simulator
from game.training.jit import compile_function, compile_kernel
from game.training.simulator import (
    ACTION,
    CARD,
    DEDUCED,
    GUESSED_CARD,
    NO_SEAT,
    OPPONENT,
    TARGET,
    Round,
    draw_index,
    draw_uniform,
    get_kept_card,
)

read_head = compile_function(features.read_head)

# The agents. The first two are networks: the one being trained or measured, and its exploiter.
AGENT_COUNT = 4
MAIN, EXPLOITER, COUNTER, RANDOM = range(AGENT_COUNT)
FINISHED = -1  # Reported instead of the agent that a round waits for.
# The populations that fill the other seats. The adversary is the network that is not the learner.
STANDARD, COUNTERS, MIXED, SELF_PLAY, ADVERSARY = range(5)

NO_MOVE = -1
# `Round.horizon` counts the learner's decisions before its estimate replaces the rest of the round.
# These two sentinels mean no limit. An ENDLESS round is also dealt again whenever it ends.
UNLIMITED, ENDLESS = 1000, 2000

# The probability, at each later decision in a trial, that the learner's estimate ends it. That is
# faster than playing on, and has none of the variance of the later cards.
BOOTSTRAP_PROBABILITY = 0.75
# A move is tried with the first probability, plus its policy probability times the factor.
MIN_TRIAL_PROBABILITY, TRIAL_FACTOR = 0.25, 20
# The play counts: how often each entry of the likelihood table was chosen, and was an option.
CHOSEN, AVAILABLE = range(2)


@compile_function
def start_round(round: Round, learner_agent: int, scores: Array) -> None:
    """Seat `learner_agent` and `round.population`, sample one of `scores`, shuffle and deal."""
    round.learner_seat = draw_index(round, round.player_count)
    score = scores[round.player_count, draw_index(round, scores.shape[1])]
    for seat in range(round.player_count):
        agent = learner_agent if seat == round.learner_seat else _draw_agent(round, learner_agent)
        round.agents[seat], round.likelihood_index[seat] = agent, agent == EXPLOITER
        if agent == COUNTER:
            card_counters.draw_style(round, seat, round.population == STANDARD)
        round.tokens_needed[seat] = score[seat, -1]
        for other_seat in range(round.player_count):
            round.token_values[seat, other_seat] = score[seat, other_seat]
    simulator.shuffle_deck(round)
    simulator.deal_round(round, 0)


@compile_function
def _draw_agent(round: Round, learner_agent: int) -> int:
    if round.population == SELF_PLAY:
        return learner_agent
    if round.population == ADVERSARY:
        return MAIN + EXPLOITER - learner_agent
    if round.population == MIXED:
        sample = draw_uniform(round)
        return learner_agent if sample < 0.4 else COUNTER if sample < 0.8 else RANDOM
    return COUNTER


@compile_kernel
def advance_rounds(
    index: int,
    rounds: Array,
    round_indices: Array,
    learner_agent: int,
    scores: Array,
    likelihoods: Array,
    play_counts: Array,
    inputs: Array,
    waiting_agents: Array,
) -> None:
    """Play until a network must decide, and fill its `inputs`, or until the round is finished.

    A round with no `chosen_move` is dealt first. The plays of ENDLESS rounds go into `play_counts`.
    """
    round = rounds[round_indices[index]]
    waiting_agents[index] = FINISHED
    while True:
        if round.chosen_move == NO_MOVE:
            start_round(round, learner_agent, scores)
        else:
            move = round.moves[round.chosen_move]
            if round.horizon == ENDLESS:
                _count_play(round, move, play_counts[round.agents[round.turn]])
            simulator.apply_move(round, likelihoods, move[CARD], move[TARGET], move[GUESSED_CARD])
        if round.turn == NO_SEAT and round.horizon == ENDLESS:
            round.chosen_move = NO_MOVE
            continue
        if round.turn == NO_SEAT or _is_outcome_known(round):
            return
        simulator.list_moves(round)
        agent = round.agents[round.turn]
        if round.move_count == 1 or agent == RANDOM:
            round.chosen_move = draw_index(round, round.move_count)
        elif agent == COUNTER:
            round.chosen_move = card_counters.choose_counter_move(round)
        else:
            observation.encode_round(round, inputs[index])
            waiting_agents[index] = agent
            return


@compile_function
def _is_outcome_known(round: Round) -> bool:
    """Return whether a trial's learner is eliminated, with a return independent of the winner."""
    if round.horizon >= UNLIMITED or round.held[round.learner_seat]:
        return False
    for seat in range(round.player_count):
        if round.token_values[round.learner_seat, seat] < 0:
            return False
    return True


@compile_function
def _count_play(round: Round, move: Array, play_counts: Array) -> None:
    """Count `move` as CHOSEN and each option as AVAILABLE, in the likelihood table's layout.

    A Chancellor's entries count its choice of the card to keep, and not its play.
    """
    chosen_counts = play_counts[CHOSEN, round.context]
    available_counts = play_counts[AVAILABLE, round.context]
    card, kept_card = move[CARD], get_kept_card(round, move[CARD])
    if round.keep_draw_count:
        chosen_counts[UNTARGETED, CHANCELLOR - 1, kept_card - 1] += 1
        available_counts[UNTARGETED, CHANCELLOR - 1, round.held[round.turn] - 1] += 1
        available_counts[UNTARGETED, CHANCELLOR - 1, round.drawn - 1] += 1
        if round.keep_draw_count == 2:
            available_counts[UNTARGETED, CHANCELLOR - 1, round.second_drawn - 1] += 1
        return
    play_category = simulator.get_category(round.turn, move[TARGET])
    chosen_counts[play_category, card - 1, kept_card - 1] += card != CHANCELLOR
    for category in range(BEST_GUESS):
        available_counts[category, card - 1, kept_card - 1] += card != CHANCELLOR
        available_counts[category, kept_card - 1, card - 1] += (
            kept_card != card and kept_card != CHANCELLOR
        )
    if _is_guess(move):
        scores, beliefs = round.guess_scores[: round.kind_count], round.public_beliefs[DEDUCED]
        simulator.write_guess_scores(scores, beliefs, round.turn, move[TARGET], round.hidden_counts)
        for guess in range(PRIEST, round.kind_count + 1):
            category = simulator.classify_guess(scores, round.hidden_counts, guess, kept_card)
            chosen_counts[category, guess - 1, kept_card - 1] += guess == move[GUESSED_CARD]
            available_counts[category, guess - 1, kept_card - 1] += 1


@compile_kernel
def choose_moves(
    index: int,
    rounds: Array,
    round_indices: Array,
    outputs: Array,
    head_count: int,
    temperature: float,
    guesses_likeliest: bool,
    returns: Array,
    is_truncated: Array,
) -> None:
    """Sample each round's move. At a trial's horizon, put the network's estimate in `returns`."""
    round, row = rounds[round_indices[index]], outputs[index]
    _compute_policy(round, row, head_count, temperature)
    round.chosen_move = _sample_move(round)
    if guesses_likeliest:
        _switch_to_likeliest_guess(round)
    if round.turn != round.learner_seat or round.horizon >= UNLIMITED:
        return
    round.horizon -= 1
    if round.horizon < 0:
        is_truncated[index], estimates = True, returns[round_indices[index]]
        baseline_offset = head_count * round.head_size
        if len(row) > baseline_offset:
            estimates[0] = row[baseline_offset + round.population]
        else:
            for head in range(head_count):
                estimates[head] = _estimate_move(round, round.moves[round.chosen_move], row, head)


@compile_function
def _estimate_move(round: Round, move: Array, outputs: Array, head: int) -> float:
    knockout_probability, risk_probability = observation.compute_elimination_odds(round, move)
    return read_head(
        outputs, head, move[ACTION], move[OPPONENT], knockout_probability, risk_probability, round
    )


@compile_function
def _compute_policy(round: Round, outputs: Array, head_count: int, temperature: float) -> None:
    """Fill `round.probabilities` with the softmax of each move's summed heads."""
    probabilities, max_logit, total_weight = round.probabilities, -inf, 0.0
    for index in range(round.move_count):
        probabilities[index] = 0
        for head in range(head_count):
            probabilities[index] += _estimate_move(round, round.moves[index], outputs, head)
        max_logit = max(max_logit, probabilities[index])
    for index in range(round.move_count):
        probabilities[index] = exp((probabilities[index] - max_logit) / temperature)
        total_weight += probabilities[index]
    for index in range(round.move_count):
        probabilities[index] /= total_weight


@compile_function
def _sample_move(round: Round) -> int:
    remaining_probability = draw_uniform(round)
    for index in range(round.move_count - 1):
        remaining_probability -= round.probabilities[index]
        if remaining_probability < 0:
            return index
    return int(round.move_count - 1)


@compile_function
def _is_guess(move: Array) -> bool:
    return bool(move[CARD] == GUARD and move[OPPONENT] >= 0)


@compile_function
def _switch_to_likeliest_guess(round: Round) -> None:
    """Set `round.chosen_move`, if a guess, to the most probable card. Ties go to the later card."""
    chosen_move, best_probability = round.moves[round.chosen_move], 0.0
    for index in range(round.move_count if _is_guess(chosen_move) else 0):
        move = round.moves[index]
        if _is_guess(move) and move[TARGET] == chosen_move[TARGET]:
            probability = round.odds[DEDUCED, move[OPPONENT], move[GUESSED_CARD] - 1]
            if probability > best_probability - 1e-4:
                round.chosen_move, best_probability = index, probability


@compile_kernel
def plan_trials(
    index: int,
    rounds: Array,
    outputs: Array,
    head_count: int,
    temperature: float,
    exploration_rate: float,
    knockouts: Array,
    risks: Array,
    trial_actions: Array,
) -> None:
    """Select the trial moves at `rounds[index]`, and the `chosen_move` that continues the round.

    For each action that is tried, `trial_actions` gets the action whose trial gives its return.
    Whether a move is tried never depends on a hidden card, or the returns would be biased.
    """
    round = rounds[index]
    _compute_policy(round, outputs[index], head_count, temperature)
    for group_index in range(round.move_count):
        if _find_group(round, group_index) != group_index:
            continue
        probability, miss_action, miss_probability = 0.0, NO_MOVE, -1.0
        for member_index in range(group_index, round.move_count):
            if _find_group(round, member_index) == group_index:
                move = round.moves[member_index]
                knockout_probability, risk_probability = observation.compute_elimination_odds(
                    round, move
                )
                knockouts[index, move[ACTION]], risks[index, move[ACTION]] = (
                    knockout_probability,
                    risk_probability,
                )
                probability += round.probabilities[member_index]
                if not _is_hit(round, move) and knockout_probability > miss_probability:
                    miss_action, miss_probability = move[ACTION], knockout_probability
        if draw_uniform(round) < MIN_TRIAL_PROBABILITY + TRIAL_FACTOR * probability:
            for member_index in range(group_index, round.move_count):
                move = round.moves[member_index]
                if _find_group(round, member_index) == group_index:
                    is_hit = _is_hit(round, move)
                    trial_actions[index, move[ACTION]] = move[ACTION] if is_hit else miss_action
    is_random = draw_uniform(round) < exploration_rate
    round.chosen_move = draw_index(round, round.move_count) if is_random else _sample_move(round)


@compile_function
def _find_group(round: Round, move_index: int) -> int:
    """Return the index of the first move that is tried together with the one at `move_index`.

    With over two players, the wrong guesses at one opponent have nearly equal results, so they
    share one trial. A guess of the player's own card is a bluff, and has its own group.
    """
    guess, kept_card = round.moves[move_index, GUESSED_CARD], get_kept_card(round, GUARD)
    if round.player_count == 2 or not _is_guess(round.moves[move_index]) or guess == kept_card:
        return move_index
    return int(move_index - (guess - PRIEST) + (kept_card == PRIEST))


@compile_function
def _is_hit(round: Round, move: Array) -> bool:
    return _is_guess(move) and move[GUESSED_CARD] == round.held[move[TARGET]]


@compile_kernel
def start_trials(index: int, rounds: Array, actions: Array) -> None:
    """Choose `actions[index]` in a copy of a position. All its copies draw the same horizon."""
    round = rounds[index]
    round.learner_seat = round.turn
    round.horizon = int(log(draw_uniform(round)) / log(1 - BOOTSTRAP_PROBABILITY))
    for move_index in range(round.move_count):
        if round.moves[move_index, ACTION] == actions[index]:
            round.chosen_move = move_index


@compile_kernel
def score_rounds(index: int, rounds: Array, returns: Array, totals: Array) -> None:
    """Fill the learner's `returns` and the table's `totals`, for a round that was played out.

    The returns are the fields of an `Expectation`. The totals count winners and Spy tokens.
    """
    round = rounds[index]
    if round.turn != NO_SEAT:
        return
    learner_seat, match_value = round.learner_seat, 0.0
    for seat in range(round.player_count):
        win_count = int(simulator.is_winner(round, seat))
        spy_token_count = int(simulator.gains_spy_token(round, seat))
        totals[index, 0] += win_count
        totals[index, 1] += spy_token_count
        useful_tokens = min(win_count + spy_token_count, round.tokens_needed[seat])
        match_value += useful_tokens * round.token_values[learner_seat, seat]
        if seat == learner_seat:
            returns[index, 0], returns[index, 1] = win_count, spy_token_count
    returns[index, 2] = match_value - returns[index, 0] - returns[index, 1]
