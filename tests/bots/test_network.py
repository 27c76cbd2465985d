"""The packed-integer layer computes an ordinary affine map."""

import struct
from random import Random

import pytest

from game.bots.expert.network import WEIGHT_OFFSET, WEIGHT_SCALE, PackedLayer


def test_packed_layer_equals_a_plain_matrix_product_with_extreme_weights():
    rng, width, input_count = Random(1), 7, 40
    choices = (0, 1, WEIGHT_OFFSET - 1, WEIGHT_OFFSET, 2 * WEIGHT_OFFSET - 1)
    stored = rng.choices(choices, k=(input_count + 1) * width)
    inputs = [rng.uniform(-100, 100) for _ in range(input_count)]
    weights = [(number - WEIGHT_OFFSET) / WEIGHT_SCALE for number in stored]
    expected = [
        sum(value * weights[row * width + column] for row, value in enumerate((*inputs, 1)))
        for column in range(width)
    ]
    layer = PackedLayer(struct.pack(f"<{len(stored)}H", *stored), width)
    assert layer.compute_outputs(inputs) == pytest.approx(expected, abs=1e-3)
