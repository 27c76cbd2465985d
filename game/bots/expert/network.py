"""Trained weights, and a multilayer perceptron that runs them in plain Python.

A weights file is a sequence of matrices in row-major order: the likelihood table, and then each
layer, with one row for each input and a last row of biases. A number `x` is stored as the
little-endian unsigned 16-bit integer `WEIGHT_OFFSET + round(x * WEIGHT_SCALE)`.
"""

import struct
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.bots.expert.features import Layout, get_layout
from game.bots.expert.play_context import CATEGORY_COUNT, CONTEXT_COUNT
from game.rules.editions import Edition

WEIGHT_OFFSET, WEIGHT_SCALE = 2**15, 2**12
INPUT_SCALE = 2**20
LANE_BYTES, LANE_OFFSET = 8, 2**63

Item = TypeVar("Item")


class Architecture(NamedTuple):
    """One family of networks, with a member for each edition and class of table size."""

    directory: Path  # Of the weights files.
    hidden_widths: tuple[int, ...]
    head_count: int  # See `features.read_head`.
    baseline_count: int  # Outputs after the heads, which only training reads.
    temperature: float  # A move's logit is the sum of its heads, divided by this.

    def get_weights_path(self, edition: Edition, player_count: int) -> Path:
        return self.directory / f"{edition.name}-{'two' if player_count == 2 else 'more'}.bin"

    def get_shapes(self, layout: Layout) -> list[tuple[int, int]]:
        """Return the row count and column count of each matrix in a weights file."""
        output_count = self.head_count * layout.head_size + self.baseline_count
        widths = layout.input_count, *self.hidden_widths, output_count
        layers = [(input_count + 1, width) for input_count, width in pairwise(widths)]
        return [(CONTEXT_COUNT * CATEGORY_COUNT * layout.kind_count, layout.kind_count), *layers]


class PackedLayer:
    """An affine layer that computes all its outputs at once, with Python's big integers.

    A Python loop over every weight would be far slower. So each row of integer weights
    `w[0], w[1], ...` is packed into one integer, with a 64-bit lane for each output:

        row = w[0] + w[1] * 2**64 + w[2] * 2**128 + ...

    Packing is linear. For integer inputs `x`, lane `j` of `sum(x[i] * row[i])` therefore has the
    coefficient `sum(x[i] * w[i][j])`, which is output `j`. That is one product for each input.
    Inputs are made integers by `INPUT_SCALE`, so an output is divided by both scales.

    A negative coefficient would borrow from the next lane, so `LANE_OFFSET` is added to every lane
    before the bytes are read, and subtracted afterwards. This is exact while each coefficient is
    smaller than 2**63 in magnitude. A weight is at most 2**15, so 512 inputs may each reach 2**39,
    which is over 500,000 before scaling.

    For example, with lanes of base 1000 and an offset of 500: the rows (2, -3) and (1, 4) pack to
    -2998 and 4001. The inputs 5 and 2 give 5 * -2998 + 2 * 4001 + 500500 = 493512. Its lanes are
    512 and 493, so the outputs are 12 and -7, as are 5 * 2 + 2 * 1 and 5 * -3 + 2 * 4.
    """

    def __init__(self, weight_bytes: bytes, width: int) -> None:
        self._lanes = struct.Struct(f"<{width}Q")
        self._lane_offsets = self._pack_constant(LANE_OFFSET, width)
        # Widen each stored 2-byte number to a lane, by copying its low byte and its high byte.
        lane_bytes = bytearray(len(weight_bytes) // 2 * LANE_BYTES)
        lane_bytes[0::LANE_BYTES], lane_bytes[1::LANE_BYTES] = (
            weight_bytes[0::2],
            weight_bytes[1::2],
        )
        row_size, weight_offsets = self._lanes.size, self._pack_constant(WEIGHT_OFFSET, width)
        self._rows = [
            int.from_bytes(lane_bytes[start : start + row_size], "little") - weight_offsets
            for start in range(0, len(lane_bytes), row_size)
        ]

    def _pack_constant(self, value: int, width: int) -> int:
        return int.from_bytes(self._lanes.pack(*[value] * width), "little")

    def compute_outputs(self, inputs: Sequence[float]) -> list[float]:
        pairs = zip((*inputs, 1), self._rows, strict=True)  # The 1 selects the biases.
        products = (round(value * INPUT_SCALE) * row for value, row in pairs if value)
        packed_sum = sum(products, self._lane_offsets)
        lanes = self._lanes.unpack(packed_sum.to_bytes(self._lanes.size, "little"))
        return [(lane - LANE_OFFSET) / (INPUT_SCALE * WEIGHT_SCALE) for lane in lanes]


class Network:
    """The contents of one weights file. The layers are packed only when they are first used."""

    def __init__(self, architecture: Architecture, layout: Layout, weight_bytes: bytes) -> None:
        self.architecture, self.layout, self._matrices = architecture, layout, []
        for row_count, width in architecture.get_shapes(layout):
            byte_count = 2 * row_count * width
            self._matrices.append((weight_bytes[:byte_count], width))
            weight_bytes = weight_bytes[byte_count:]
        table_bytes, width = self._matrices.pop(0)
        rows = [
            [(quantized_value - WEIGHT_OFFSET) / WEIGHT_SCALE for quantized_value in row]
            for row in struct.iter_unpack(f"<{width}H", table_bytes)
        ]
        # Relative likelihoods, with the axes that `play_context` describes.
        self.likelihoods = _split_list(_split_list(rows, width), CATEGORY_COUNT)

    @cached_property
    def _layers(self) -> list[PackedLayer]:
        return [PackedLayer(weight_bytes, width) for weight_bytes, width in self._matrices]

    def compute_outputs(self, inputs: Sequence[float]) -> list[float]:
        *hidden_layers, output_layer = self._layers
        for layer in hidden_layers:
            inputs = [value if value > 0 else 0 for value in layer.compute_outputs(inputs)]
        return output_layer.compute_outputs(inputs)


def _split_list(items: list[Item], chunk_size: int) -> list[list[Item]]:
    return [items[start : start + chunk_size] for start in range(0, len(items), chunk_size)]


def load_network(architecture: Architecture, edition: Edition, player_count: int) -> Network:
    """Return the network for a table. Each weights file is read only once."""
    path = architecture.get_weights_path(edition, player_count)
    return _read_network(architecture, get_layout(edition, player_count), path)


@cache
def _read_network(architecture: Architecture, layout: Layout, path: Path) -> Network:
    return Network(architecture, layout, path.read_bytes())
