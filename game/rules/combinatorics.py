"""Weighted counts of the assignments of unseen cards to slots.

A slot is a position that holds one hidden card, and has a weight for each card. Enumerating every
card in every slot is exponential in a large base. Inclusion-exclusion over the subsets of slots
that could share one physical card takes 3 ** len(slots) steps, and is exact for integer weights.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from math import factorial
from operator import mul

Vector = Sequence[float]  # One number for each card.


def count_assignments(
    slots: Sequence[Vector], unseen_counts: Sequence[int], marginal_count: int
) -> tuple[float, list[Vector]]:
    """Return the total weight of all assignments of distinct copies to `slots`, and marginals.

    There is a marginal for each of the first `marginal_count` slots. It has, for each card, the
    total weight of the assignments that put that card in the slot.
    """
    coefficients, splits, memberships = _build_subset_tables(len(slots))
    # A subset of slots is a bit mask. For each card: the weight of one copy filling each subset.
    shared_weights = []
    for card_index, copy_count in enumerate(unseen_counts):
        subset_weights: list[float] = [copy_count]
        for slot in slots if copy_count else ():
            weight = slot[card_index]
            subset_weights += [product * weight for product in subset_weights]
        shared_weights.append(subset_weights if copy_count else [0] * len(coefficients))
    block_weights = list(map(mul, coefficients, map(sum, zip(*shared_weights, strict=True))))
    distinct_weights: list[float] = [
        1
    ]  # For each subset: the weight of a distinct copy in every slot.
    for subset_splits in splits:
        distinct_weights.append(
            sum(
                [
                    block_weights[block] * distinct_weights[remainder]
                    for block, remainder in subset_splits
                ]
            )
        )
    complement_weights = list(map(mul, coefficients, reversed(distinct_weights)))
    terms = [
        list(map(mul, subset_weights, complement_weights)) for subset_weights in shared_weights
    ]
    return distinct_weights[-1], [
        [sum(compress(card_terms, membership)) for card_terms in terms]
        for membership in memberships[:marginal_count]
    ]


@cache
def _build_subset_tables(
    slot_count: int,
) -> tuple[list[int], list[list[tuple[int, int]]], list[list[int]]]:
    """Return three tables over the subsets of `slot_count` slots.

    They are each subset's inclusion-exclusion coefficient, each non-empty subset's splits into a
    block with its lowest slot and a remainder, and each slot's membership of every subset.
    """
    subsets = range(1 << slot_count)
    orders = (max(0, subset.bit_count() - 1) for subset in subsets)
    splits = [
        [
            (block, subset ^ block)
            for block in subsets
            if block & subset == block and block & subset & -subset
        ]
        for subset in subsets[1:]
    ]
    memberships = [[subset >> slot & 1 for subset in subsets] for slot in range(slot_count)]
    return [(-1) ** order * factorial(order) for order in orders], splits, memberships
