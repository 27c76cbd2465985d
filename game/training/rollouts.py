"""Rounds played in parallel, to collect training batches and to measure a network."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
from numba import config

from game.bots.expert.features import Array
from game.bots.expert.match_equity import compute_token_values
from game.rules.editions import MAX_PLAYERS, Edition
from game.training import kernels
from game.training.learner import Batch, Learner
from game.training.simulator import ROUND_DTYPE, create_rounds

# The relative share of positions, by player count and then by population.
Mix = Mapping[int, Mapping[int, float]]

# Rounds that are processed together. It is fixed, so that no result depends on the core count.
SHARD_SIZE = 512
MAX_MEASURED_ROUNDS = 2**16  # Per chunk, to bound memory use.
SCORE_COUNT = 500
RETURN_SIZE = 3

_thread_pool = ThreadPoolExecutor(getattr(config, "NUMBA_NUM_THREADS", None))


def _build_scores(edition: Edition, includes_mid_match: bool) -> Array:
    """Return match scores, by player count. Half are random if `includes_mid_match`, else tied.

    A score has a row for each seat: its value for each seat's token, and last its tokens needed.
    """
    rng = Random(1)
    scores = np.zeros((MAX_PLAYERS + 1, SCORE_COUNT, MAX_PLAYERS, MAX_PLAYERS + 1), np.float32)
    for player_count, tokens_to_win in edition.tokens_to_win.items():
        for index, score in enumerate(scores[player_count]):
            is_random = includes_mid_match and index % 2
            tokens = [rng.randrange(tokens_to_win) if is_random else 0 for _ in range(player_count)]
            for seat in range(player_count):
                score[seat, :player_count] = compute_token_values(tokens, tokens_to_win, seat)
                score[seat, -1] = tokens_to_win - tokens[seat]
    return scores


class Environment:
    """A training environment that simulates rounds among `networks` and scripted agents.

    `networks` is indexed by agent, and `learner_agent` is the one whose decisions are sampled. It
    moves at random with the probability `exploration_rate`, to sample positions after a mistake.
    """

    def __init__(
        self,
        edition: Edition,
        networks: Sequence[Learner],
        learner_agent: int,
        rng: np.random.Generator,
        includes_mid_match: bool = False,
        exploration_rate: float = 0.03,
    ) -> None:
        self._edition, self._networks, self._learner, self._rng = (
            edition,
            networks,
            learner_agent,
            rng,
        )
        self._exploration_rate = exploration_rate
        self._scores = _build_scores(edition, includes_mid_match)

    def create_shards(self, mix: Mix, round_count: int, horizon: int) -> list[Array]:
        """Return `round_count` undealt rounds, divided by `mix`."""
        table_configs = [
            (table_size, population) for table_size in mix for population in mix[table_size]
        ]
        shares = np.cumsum(
            [mix[table_size][population] for table_size, population in table_configs]
        )
        group_sizes = np.diff(np.round(shares / shares[-1] * round_count).astype(int), prepend=0)
        groups = []
        for (player_count, population), group_size in zip(table_configs, group_sizes, strict=True):
            rounds = create_rounds(self._edition, player_count, group_size)
            rounds["population"], rounds["horizon"] = population, horizon
            rounds["chosen_move"] = kernels.NO_MOVE
            rounds["rng_state"] = self._rng.integers(2**64, size=group_size, dtype=np.uint64)
            groups.append(rounds)
        rounds = np.concatenate(groups, dtype=ROUND_DTYPE)
        return [rounds[start : start + SHARD_SIZE] for start in range(0, round_count, SHARD_SIZE)]

    def collect_batch(self, shards: Sequence[Array]) -> tuple[Batch, Array]:
        """Advance each ENDLESS round to the learner's next decision, and try its moves from there.

        Return one sample for each round, and an array that counts each agent's plays.
        """
        batches, play_counts = zip(*_thread_pool.map(self._collect_shard, shards), strict=True)
        batch = Batch(*map(np.concatenate, zip(*batches, strict=True)))
        return batch, sum(play_counts)

    def measure_results(self, player_count: int, population: int, round_count: int) -> Array:
        """Return a row for each new round: the learner's win and Spy token, then totals."""
        results = []
        for start in range(0, round_count, MAX_MEASURED_ROUNDS):
            chunk_size = min(MAX_MEASURED_ROUNDS, round_count - start)
            shards = self.create_shards(
                {player_count: {population: 1}}, chunk_size, kernels.UNLIMITED
            )
            for returns, totals in _thread_pool.map(self.finish_rounds, shards):
                results.append(np.hstack([returns[:, :2], totals]))
        return np.concatenate(results)

    def finish_rounds(self, rounds: Array) -> tuple[Array, Array]:
        """Play `rounds` to their ends or horizons. Return the outputs of `kernels.score_rounds`."""
        returns = np.zeros((len(rounds), RETURN_SIZE), np.float32)
        totals = np.zeros((len(rounds), 2), np.float32)
        self._run_rounds(rounds, returns, self._create_play_counts())
        kernels.score_rounds(len(rounds), rounds, returns, totals)
        return returns, totals

    def _create_play_counts(self) -> Array:
        return np.zeros((kernels.AGENT_COUNT, 2, *self._networks[0].likelihoods.shape), np.int32)

    def _collect_shard(self, rounds: Array) -> tuple[Batch, Array]:
        network, play_counts = self._networks[self._learner], self._create_play_counts()
        inputs = np.empty((len(rounds), network.layout.input_count), np.float32)
        unused_returns = np.empty((len(rounds), RETURN_SIZE), np.float32)
        self._run_rounds(rounds, unused_returns, play_counts, inputs)

        shape = len(rounds), network.layout.action_count
        knockouts, risks = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        trial_actions = np.full(shape, kernels.NO_MOVE, np.int64)
        kernels.plan_trials(
            len(rounds),
            rounds,
            network.compute_activations(inputs)[-1],
            network.architecture.head_count,
            network.architecture.temperature,
            self._exploration_rate,
            knockouts,
            risks,
            trial_actions,
        )

        has_own_trial = trial_actions == np.arange(network.layout.action_count)
        parent_indices, actions = map(np.ascontiguousarray, np.nonzero(has_own_trial))
        trials = rounds.take(parent_indices)
        kernels.start_trials(len(trials), trials, actions)
        returns = np.zeros((*shape, RETURN_SIZE), np.float32)
        returns[parent_indices, actions] = self.finish_rounds(trials)[0]
        returns = returns[np.arange(len(rounds))[:, None], trial_actions]

        is_tried = trial_actions != kernels.NO_MOVE
        return Batch(inputs, knockouts, risks, is_tried, returns, rounds["population"]), play_counts

    def _run_rounds(
        self, rounds: Array, returns: Array, play_counts: Array, learner_inputs: Array = None
    ) -> None:
        """Alternate between the simulator and the networks until no round is active.

        If `learner_inputs` is given, a round stops at the learner's decision and fills its row.
        """
        active_indices = np.arange(len(rounds))
        likelihoods = np.stack([network.likelihoods for network in self._networks])
        while len(active_indices):
            inputs = np.zeros(
                (len(active_indices), self._networks[0].layout.input_count), np.float32
            )
            waiting_agents = np.empty(len(active_indices), np.int32)
            lookup_tables = self._scores, likelihoods, play_counts
            kernels.advance_rounds(
                len(active_indices),
                rounds,
                active_indices,
                self._learner,
                *lookup_tables,
                inputs,
                waiting_agents,
            )
            remaining_indices = [active_indices[:0]]
            for agent, network in enumerate(self._networks):
                if not len(rows := np.flatnonzero(waiting_agents == agent)):
                    continue
                indices = active_indices[rows]
                if agent == self._learner and learner_inputs is not None:
                    learner_inputs[indices] = inputs[rows]
                    continue
                is_truncated = np.zeros(len(rows), bool)
                kernels.choose_moves(
                    len(rows),
                    rounds,
                    indices,
                    network.compute_activations(inputs[rows])[-1],
                    network.architecture.head_count,
                    network.temperature,
                    network.guesses_likeliest,
                    returns,
                    is_truncated,
                )
                remaining_indices.append(indices[~is_truncated])
            active_indices = np.concatenate(remaining_indices)
