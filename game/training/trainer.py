"""The training loops, and the opponents of each network.

The coach learns only to beat scripted opponents. The expert must also be hard to exploit. Those two
aims conflict, and its share of scripted opponents sets the trade-off.
"""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from game.rules.editions import Edition
from game.training.exploitability import Exploiter, interpolate_geometrically
from game.training.kernels import (
    ADVERSARY,
    COUNTER,
    COUNTERS,
    ENDLESS,
    MAIN,
    MIXED,
    RANDOM,
    SELF_PLAY,
    STANDARD,
)
from game.training.learner import GREEDY_TEMPERATURE, Batch, Learner
from game.training.objectives import compute_policy_gradients, compute_value_gradients
from game.training.rollouts import Environment, Mix

STEPS_PER_BATCH = 32
FINAL_ENTROPY_WEIGHT = 0.0015
# The relative share of positions from each table size, for the network that they share.
TABLE_SHARES = {3: 2, 4: 5, 5: 1.5, 6: 1.5}
COACH_POPULATIONS = {STANDARD: 0.5, COUNTERS: 0.4, MIXED: 0.1}
COACH_EXPLORATION_RATE = 0.15  # The coach also evaluates the positions that weak play leads to.
# Fitting a batch is far cheaper than collecting it, so the coach also refits some recent ones.
REPLAY_COUNT, REPLAY_BUFFER_BATCHES = 3, 64
SCRIPTED_POPULATIONS = {STANDARD: 0.7, COUNTERS: 0.25, MIXED: 0.05}


class TrainingPlan(NamedTuple):
    edition: Edition
    player_count: int
    batch_size: int  # In positions.
    progress: Iterable[float]  # For each batch, the fraction of the run that is done.
    learning_rate: float  # At the start. It falls linearly to 0.
    entropy_weight: float  # The expert's, at the start.
    scripted_share: float  # Of the expert's positions.


def train_coach(coach: Learner, plan: TrainingPlan, rng: np.random.Generator) -> None:
    """Fit each move's value, given that the coach makes its best move at every later turn."""
    coach.temperature = GREEDY_TEMPERATURE
    environment = Environment(
        plan.edition,
        [coach],
        MAIN,
        rng,
        includes_mid_match=True,
        exploration_rate=COACH_EXPLORATION_RATE,
    )
    mix = _build_mix(plan, COACH_POPULATIONS)
    shards = environment.create_shards(mix, plan.batch_size, ENDLESS)
    replay_buffer: deque[Batch] = deque(maxlen=REPLAY_BUFFER_BATCHES)
    for progress in plan.progress:
        batch, play_counts = environment.collect_batch(shards)
        coach.update_likelihoods(play_counts[COUNTER] + play_counts[RANDOM])
        step_size, learning_rate = (
            plan.batch_size // STEPS_PER_BATCH,
            plan.learning_rate * (1 - progress),
        )
        replay_indices = rng.permutation(len(replay_buffer))[:REPLAY_COUNT]
        for fitted_batch in (*(replay_buffer[index] for index in replay_indices), batch):
            coach.fit_batch(fitted_batch, compute_value_gradients, step_size, learning_rate, rng)
        replay_buffer.append(batch)


def train_expert(expert: Learner, plan: TrainingPlan, rng: np.random.Generator) -> None:
    """Improve the policy against scripted opponents, and against an exploiter or itself.

    With two players, what an exploiter loses the expert gains. With more, it may go to a third
    player, so the expert plays itself instead.
    """
    populations = {
        population: share * plan.scripted_share
        for population, share in SCRIPTED_POPULATIONS.items()
    }
    networks, exploiter = [expert], None
    if plan.player_count == 2:
        exploiter = Exploiter(expert, plan.edition, 2, plan.batch_size // 2, rng)
        networks.append(exploiter.network)
    populations[ADVERSARY if exploiter else SELF_PLAY] = 1 - plan.scripted_share
    environment = Environment(plan.edition, networks, MAIN, rng, includes_mid_match=True)
    shards = environment.create_shards(_build_mix(plan, populations), plan.batch_size, ENDLESS)
    entropy_weights = plan.entropy_weight, FINAL_ENTROPY_WEIGHT
    for progress in plan.progress:
        step_size, learning_rate = (
            plan.batch_size // STEPS_PER_BATCH,
            plan.learning_rate * (1 - progress),
        )
        entropy_weight = interpolate_geometrically(*entropy_weights, progress)
        batch, play_counts = environment.collect_batch(shards)
        expert.update_likelihoods(play_counts[MAIN] + play_counts[COUNTER])
        objective = partial(compute_policy_gradients, entropy_weight=entropy_weight)
        expert.fit_batch(batch, objective, step_size, learning_rate, rng)
        if exploiter:
            exploiter.train_batch(entropy_weight, step_size, learning_rate)


def _build_mix(plan: TrainingPlan, populations: dict[int, float]) -> Mix:
    if plan.player_count == 2:
        return {2: populations}
    return {
        player_count: {
            population: TABLE_SHARES[player_count] * share
            for population, share in populations.items()
        }
        for player_count in plan.edition.tokens_to_win
        if player_count > 2
    }
