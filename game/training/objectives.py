"""The gradients of the two losses: the expert's policy, and the coach's values."""

import numpy as np

from game.bots.expert.features import Array
from game.bots.expert.policy import EXPERT_ARCHITECTURE
from game.training.learner import Batch

BASELINE_WEIGHT = 0.4  # Of the baselines' squared error, relative to the policy's loss.
MIN_LOGIT = -40  # Subnormal probabilities would slow a CPU down.
# The weight of the error that all of a position's moves share. It is the noisiest part, and it is
# the differences between moves that decide a hint.
SHARED_ERROR_WEIGHT = 0.5


def compute_policy_gradients(
    batch: Batch, estimates: Array, baselines: Array, entropy_weight: float
) -> tuple[Array, Array]:
    """Maximize the policy's return plus its entropy, and fit the population's baseline to it."""
    temperature = EXPERT_ARCHITECTURE.temperature
    logits = np.where(batch.is_tried, estimates[:, 0] / temperature, np.float32(-1e4))
    logits = np.maximum(logits - logits.max(1, keepdims=True), MIN_LOGIT)
    log_policy = logits - np.log(np.exp(logits).sum(1, keepdims=True))
    policy, returns = np.exp(log_policy) * batch.is_tried, batch.returns.sum(2)
    costs = entropy_weight * log_policy - returns
    gradient = policy * (costs - (policy * costs).sum(1, keepdims=True)) / temperature
    is_population = batch.populations[:, None] == np.arange(baselines.shape[1])
    baseline_error = baselines - (policy * returns).sum(1, keepdims=True)
    return gradient[:, None], BASELINE_WEIGHT * baseline_error * is_population


def compute_value_gradients(
    batch: Batch, estimates: Array, baselines: Array
) -> tuple[Array, Array]:
    """Minimize the squared error of each head, for each move that was tried."""
    is_tried = batch.is_tried[:, None]
    tried_count = np.maximum(is_tried.sum(2, keepdims=True, dtype=np.float32), 1)
    error = (estimates - batch.returns.swapaxes(1, 2)) * is_tried
    error -= (1 - SHARED_ERROR_WEIGHT) * error.sum(2, keepdims=True) / tried_count
    return error * is_tried / np.sqrt(tried_count), baselines
