"""A network in training: its forward pass, its gradients and its optimizer."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from game.bots.expert import features
from game.bots.expert.features import Array, Layout
from game.bots.expert.network import WEIGHT_OFFSET, WEIGHT_SCALE, Architecture
from game.bots.expert.play_context import BEST_GUESS, CATEGORY_COUNT, CONTEXT_COUNT
from game.rules.editions import Edition

GREEDY_TEMPERATURE = 1e-4  # So low that only the best move is sampled.
MIN_LIKELIHOOD = 0.02  # So that no bluff is ruled out.
PLAY_COUNT_DECAY = 0.98  # For each batch.
PRIOR_COUNT = 20  # The weight of the mean over all contexts, in each context's estimate.
WEIGHT_DECAY = 0.01
MAX_WEIGHT = (WEIGHT_OFFSET - 1) / WEIGHT_SCALE


class Batch(NamedTuple):
    """Positions, one to a row. All but the first and last fields are also indexed by action."""

    inputs: Array
    knockout_probabilities: Array
    risk_probabilities: Array
    is_tried: Array
    returns: Array  # Its last axis has the fields of the coach's `Expectation`.
    populations: Array


# Takes a batch, its estimates by position, head and action, and its baselines. Returns the loss's
# gradients with respect to those two.
Objective = Callable[[Batch, Array, Array], tuple[Array, Array]]


class Learner:
    """The trainable form of `game.bots.expert.network.Network`."""

    def __init__(self, architecture: Architecture, layout: Layout, weights: Array) -> None:
        """`weights` is a flat vector, in the order of a weights file."""
        self.architecture, self.layout = architecture, layout
        self.temperature = architecture.temperature  # For its moves in rollouts.
        self.guesses_likeliest = False
        shapes = architecture.get_shapes(layout)
        table_size, *layer_sizes = (rows * columns for rows, columns in shapes)
        table_shape = CONTEXT_COUNT, CATEGORY_COUNT, layout.kind_count, -1
        self.likelihoods = weights[:table_size].astype(np.float32).reshape(table_shape)
        self._play_counts = np.zeros((2, *self.likelihoods.shape))
        self._parameters = np.array(weights[table_size:], np.float32)
        layer_weights = np.split(self._parameters, np.cumsum(layer_sizes)[:-1])
        self.layers = [
            part.reshape(shape) for part, shape in zip(layer_weights, shapes[1:], strict=True)
        ]
        self._optimizer = Adam(self._parameters)
        self._action_slopes = _map_actions_to_slopes(layout)

    @classmethod
    def create_untrained(
        cls, architecture: Architecture, layout: Layout, rng: np.random.Generator
    ) -> Self:
        table_shape, *shapes = architecture.get_shapes(layout)
        layers = [rng.normal(0, (2 / shape[0]) ** 0.5, shape).ravel() for shape in shapes]
        layers[-1] *= 0.01
        return cls(architecture, layout, np.concatenate([np.ones(table_shape).ravel(), *layers]))

    @classmethod
    def load(cls, architecture: Architecture, edition: Edition, player_count: int) -> Self:
        """Return a learner with the packaged weights for `edition` and `player_count`."""
        quantized_weights = np.fromfile(architecture.get_weights_path(edition, player_count), "<u2")
        weights = (quantized_weights - float(WEIGHT_OFFSET)) / WEIGHT_SCALE
        return cls(architecture, features.get_layout(edition, player_count), weights)

    def copy(self) -> Self:
        return type(self)(self.architecture, self.layout, self._get_flat_weights())

    def to_bytes(self) -> bytes:
        """Return the contents of a weights file."""
        quantized_weights = (self._get_flat_weights() * WEIGHT_SCALE + WEIGHT_OFFSET).round()
        return bytes(quantized_weights.astype("<u2").data)

    def _get_flat_weights(self) -> Array:
        return np.concatenate([self.likelihoods.ravel(), self._parameters])

    def update_likelihoods(self, play_counts: Array) -> None:
        """Add one batch's `play_counts` to a moving sum, and estimate the likelihoods from it."""
        self._play_counts = PLAY_COUNT_DECAY * self._play_counts + play_counts
        self.likelihoods = _estimate_likelihoods(*self._play_counts)

    def compute_activations(self, inputs: Array) -> list[Array]:
        """Return `inputs`, followed by the outputs of each layer."""
        activations = [inputs]
        for layer in self.layers:
            outputs = activations[-1] @ layer[:-1]
            outputs += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(outputs, 0, out=outputs)
            activations.append(outputs)
        return activations

    def fit_batch(
        self,
        batch: Batch,
        objective: Objective,
        step_size: int,
        learning_rate: float,
        rng: np.random.Generator,
    ) -> None:
        """Make one pass over `batch`, with a gradient step for every `step_size` positions."""
        row_indices = rng.permutation(len(batch.inputs))
        shuffled_fields = [field[row_indices] for field in batch]
        for start in range(0, len(row_indices), step_size):
            minibatch = Batch(*(field[start : start + step_size] for field in shuffled_fields))
            self._optimizer.step(self._compute_gradient(minibatch, objective), learning_rate)

    def _compute_gradient(self, batch: Batch, objective: Objective) -> Array:
        *activations, outputs = self.compute_activations(batch.inputs)
        row_count, (action_count, slope_count) = len(outputs), self._action_slopes.shape
        baseline_offset = self.architecture.head_count * self.layout.head_size
        heads = outputs[:, :baseline_offset].reshape(row_count, -1, self.layout.head_size)

        # This is `features.read_head` for every action at once, and then its derivative.
        knockouts, risks = batch.knockout_probabilities[:, None], batch.risk_probabilities[:, None]
        slopes = heads[:, :, action_count:-1].reshape(-1, slope_count)
        estimates = heads[:, :, :action_count] + risks * heads[:, :, -1:]
        estimates += knockouts * (slopes @ self._action_slopes.T).reshape(estimates.shape)
        error, baseline_error = objective(batch, estimates, outputs[:, baseline_offset:])
        slope_error = (knockouts * error).reshape(-1, action_count) @ self._action_slopes
        head_errors = [
            error,
            slope_error.reshape(row_count, -1, slope_count),
            (risks * error).sum(2, keepdims=True),
        ]
        error = np.hstack([np.concatenate(head_errors, 2).reshape(row_count, -1), baseline_error])

        gradients: list[Array] = []
        for layer, inputs in zip(self.layers[::-1], activations[::-1], strict=True):
            gradients = [(inputs.T @ error).ravel(), error.sum(0), *gradients]
            if inputs is not batch.inputs:
                error = (error @ layer[:-1].T) * (inputs > 0)
        return np.concatenate(gradients) / row_count


def _map_actions_to_slopes(layout: Layout) -> Array:
    """Return a matrix with a 1 where the row's action uses the column's knockout slope."""
    matrix = np.zeros((layout.action_count, 2 * layout.max_opponents), np.float32)
    guess_count = layout.kind_count - 1
    for opponent in range(layout.max_opponents):
        matrix[opponent * guess_count :][:guess_count, 2 * opponent] = 1
        matrix[layout.targeted_offset + 4 * opponent :][:4, 2 * opponent + 1] = 1
    return matrix


def _estimate_likelihoods(chosen_counts: Array, available_counts: Array) -> Array:
    """Return how often each entry of the likelihood table was chosen when it was available.

    The entries for one play, or for one guess, are scaled so that their maximum is 1.
    """
    prior_shares = (chosen_counts.sum(0) + 1) / (available_counts.sum(0) + PRIOR_COUNT)
    shares = (chosen_counts + PRIOR_COUNT * prior_shares) / (available_counts + PRIOR_COUNT)
    play_shares, guess_shares = shares[:, :BEST_GUESS], shares[:, BEST_GUESS:]
    play_shares /= play_shares.max(3, keepdims=True)
    guess_shares /= guess_shares.max((1, 3), keepdims=True)
    return (MIN_LIKELIHOOD + (1 - MIN_LIKELIHOOD) * shares).astype(np.float32)


class Adam:
    """The Adam optimizer with decoupled weight decay. It updates `parameters` in place."""

    def __init__(self, parameters: Array) -> None:
        self._parameters, self._step_count = parameters, 0
        self._first_moment, self._second_moment = (
            np.zeros_like(parameters),
            np.full_like(parameters, 1e-16),
        )

    def step(self, gradient: Array, learning_rate: float) -> None:
        self._step_count += 1
        learning_rate *= (1 - 0.999**self._step_count) ** 0.5 / (1 - 0.9**self._step_count)
        # The tiny terms prevent a division by zero, and subnormal numbers, which slow a CPU down.
        self._first_moment += 0.1 * (gradient - self._first_moment + 1e-20)
        self._second_moment += 0.001 * (gradient * gradient - self._second_moment + 1e-16)
        self._parameters *= 1 - learning_rate * WEIGHT_DECAY
        self._parameters -= learning_rate * self._first_moment / np.sqrt(self._second_moment)
        np.clip(self._parameters, -MAX_WEIGHT, MAX_WEIGHT, out=self._parameters)
