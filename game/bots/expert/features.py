"""The layout of a network's inputs and outputs, and the functions that write and read them.

The trainer compiles these same functions, so they use only numbers, loops and indexing. A card is
its `Card` value, with 0 for none, and a vector over cards has that card at index `card - 1`. An
opponent is an index into the other players who are still in the round, in turn order.
"""

from functools import cache
from typing import Any, NamedTuple

from game.rules.cards import Card
from game.rules.editions import SUPERSET_EDITION, Edition

Array = Any  # A list during play, and a numpy array during training.

GUARD, PRIEST, BARON, HANDMAID, PRINCE, KING, COUNTESS, PRINCESS, SPY, CHANCELLOR = map(int, Card)
NO_TARGET, SELF_TARGET = -1, -2  # Given instead of an opponent.

# Indexed by card. Cards compare alike in every edition.
RANKS = (-1, *(SUPERSET_EDITION.rank[card] for card in Card))

# A play's skill signals. All but the last are counted in the inputs.
SIGNAL_COUNT = 4
BLUNDER, UNLIKELY_GUESS, LIKELY_GUESS, UNINFORMATIVE = range(SIGNAL_COUNT)

# Whether an opponent has seen a card.
NOT_SEEN, POSSIBLY_SEEN, SEEN = range(3)


class Layout(NamedTuple):
    """The sizes and offsets of one network's inputs and actions."""

    kind_count: int  # Of distinct cards.
    max_opponents: int
    pile_size_count: int  # How many sizes the pile can have on a turn.
    # The inputs: the player's own block, a block for each opponent, then score, Spy and Chancellor.
    own_block_size: int
    opponent_block_size: int
    standing_offset: int
    input_count: int
    # The actions: Guards by opponent and guess, the other targeted cards by opponent, the Prince on
    # oneself, each card without a target, then a Chancellor's choices.
    targeted_offset: int
    self_action: int
    keep_offset: int
    action_count: int
    head_size: int  # See `read_head`.


@cache
def get_layout(edition: Edition, player_count: int) -> Layout:
    """Return the layout for a table. Two players have their own, and larger tables share one."""
    max_opponents = 1 if player_count == 2 else edition.max_players - 1
    kind_count, pile_size_count = len(edition.cards), len(edition.deck) - 4
    has_chancellor = Card.CHANCELLOR in edition.cards
    own_block_size = 5 * kind_count + pile_size_count + max_opponents + 8
    opponent_block_size = 3 * kind_count + 11
    standing_offset = own_block_size + max_opponents * opponent_block_size
    chancellor_offset = standing_offset + 2 * (max_opponents + 1)
    targeted_offset = max_opponents * (kind_count - 1)
    self_action = targeted_offset + 4 * max_opponents
    keep_offset = self_action + 1 + kind_count
    action_count = keep_offset + has_chancellor * 2 * kind_count
    return Layout(
        kind_count=kind_count,
        max_opponents=max_opponents,
        pile_size_count=pile_size_count,
        own_block_size=own_block_size,
        opponent_block_size=opponent_block_size,
        standing_offset=standing_offset,
        input_count=chancellor_offset + has_chancellor * (2 * kind_count + 1),
        targeted_offset=targeted_offset,
        self_action=self_action,
        keep_offset=keep_offset,
        action_count=action_count,
        head_size=action_count + 2 * max_opponents + 1,
    )


def get_play_action(card: int, opponent_index: int, guess: int, layout: Layout) -> int:
    """Return the action index of a play. `opponent_index` may be `NO_TARGET` or `SELF_TARGET`."""
    if opponent_index == SELF_TARGET:
        return layout.self_action
    if opponent_index == NO_TARGET:
        return layout.self_action + card
    if card == GUARD:
        return opponent_index * (layout.kind_count - 1) + guess - PRIEST
    card_index = card - PRIEST - (card > HANDMAID)  # Priest, Baron, Prince, King.
    return layout.targeted_offset + 4 * opponent_index + card_index


def get_keep_action(
    kept_card: int, first_returned_card: int, last_returned_card: int, layout: Layout
) -> int:
    """Return the action index for `kept_card` and the rank order of the two returned cards."""
    return (
        layout.keep_offset
        + 2 * (kept_card - 1)
        + (RANKS[first_returned_card] > RANKS[last_returned_card])
    )


def read_head(
    outputs: Array,
    head: int,
    action: int,
    opponent_index: int,
    knockout_probability: float,
    risk_probability: float,
    layout: Layout,
) -> float:
    """Return one head's estimate for a move.

    The move eliminates `opponent_index` with `knockout_probability`, and its own player with
    `risk_probability`. An estimate is linear in both, which a small network only approximates. So a
    head has a base for each action, then two knockout slopes for each opponent, of which the first
    is for a Guard, and last the slope of the risk.
    """
    base_offset = head * layout.head_size
    slope_offset = base_offset + layout.action_count
    slope_index = 2 * max(0, opponent_index) + (action >= layout.targeted_offset)
    estimate: float = (
        outputs[base_offset + action]
        + knockout_probability * outputs[slope_offset + slope_index]
        + risk_probability * outputs[base_offset + layout.head_size - 1]
    )
    return estimate


def classify_play(
    card: int, guess: int, is_player_out: bool, discarded_card: int, hidden_counts: Array
) -> int:
    """Return the skill signal of a play.

    `discarded_card` is the card that the play forced from a hand. `hidden_counts` has the copies of
    each card that were not face up before it.
    """
    if is_player_out and (card != BARON or RANKS[discarded_card] <= RANKS[PRIEST]):
        return BLUNDER
    if not guess or discarded_card:
        return UNINFORMATIVE
    if not hidden_counts[guess - 1]:
        return BLUNDER
    for index in range(1, len(hidden_counts)):
        if hidden_counts[index] > hidden_counts[guess - 1]:
            return UNLIKELY_GUESS
    return LIKELY_GUESS


def write_own_block(
    inputs: Array,
    held_card: int,
    drawn_card: int,
    unseen_counts: Array,
    pile_size: int,
    player_count: int,
    last_played_card: int,
    signal_counts: Array,
    layout: Layout,
) -> None:
    """Write the hand, the unseen cards, the table, and the opponents' skill signals."""
    kind_count = layout.kind_count
    inputs[held_card - 1] = inputs[kind_count + drawn_card - 1] = 1
    for index in range(kind_count):
        inputs[2 * kind_count + index] = unseen_counts[index] / 2
    offset = 3 * kind_count
    inputs[offset + pile_size] = 1
    offset += layout.pile_size_count
    inputs[offset + player_count - 2] = 1
    offset += layout.max_opponents
    inputs[offset + last_played_card] = 1
    offset += kind_count + 1
    for signal in range(UNINFORMATIVE):
        inputs[offset + signal] = signal_counts[signal] / 2
    inputs[offset + UNINFORMATIVE] = pile_size / 6


def write_public_belief(
    inputs: Array,
    held_card: int,
    drawn_card: int,
    unseen_counts: Array,
    weights: Array,
    layout: Layout,
) -> None:
    """End the own block with an observer's odds of the player's older card.

    After the odds come those of `held_card`, of `drawn_card`, and of the observer's best guess.
    """
    end_offset = layout.own_block_size
    offset, total_weight, max_guess_probability = end_offset - layout.kind_count - 3, 1e-30, 0.0
    for index in range(layout.kind_count):
        copy_count = unseen_counts[index] + (index + 1 == held_card) + (index + 1 == drawn_card)
        inputs[offset + index] = weights[index] * copy_count
        total_weight += inputs[offset + index]
    for index in range(layout.kind_count):
        inputs[offset + index] *= 2 / total_weight
        max_guess_probability = max(
            max_guess_probability, inputs[offset + index] * (index + 1 != GUARD)
        )
    inputs[end_offset - 3] = inputs[offset + held_card - 1]
    inputs[end_offset - 2] = inputs[offset + drawn_card - 1]
    inputs[end_offset - 1] = max_guess_probability


def write_opponent_block(
    inputs: Array,
    opponent_index: int,
    held_card: int,
    drawn_card: int,
    deduced_odds: Array,
    inferred_odds: Array,
    is_protected: bool,
    exposure: int,
    discard_difference: int,
    last_played_card: int,
    layout: Layout,
) -> None:
    """Write one opponent's state and odds, and their comparison with `held_card` and `drawn_card`.

    `exposure` is whether the opponent has seen the player's card. `discard_difference` is the
    opponent's discard total minus the player's, or 0 where totals break no ties.
    """
    offset = layout.own_block_size + opponent_index * layout.opponent_block_size
    end_offset = offset + layout.opponent_block_size
    inputs[offset] = 1
    inputs[offset + 1] = is_protected
    inputs[offset + 2] = exposure == SEEN
    inputs[offset + 3] = exposure == POSSIBLY_SEEN
    inputs[offset + 4] = discard_difference / 8
    inputs[offset + 5 + last_played_card] = 1
    offset += 6 + layout.kind_count
    max_guess_probability = 0.0
    for index in range(layout.kind_count):
        probability, rank = inferred_odds[index], RANKS[index + 1]
        inputs[offset + index] = 2 * deduced_odds[index]
        inputs[offset + layout.kind_count + index] = 2 * probability
        inputs[end_offset - 5] += probability * (rank < RANKS[held_card])
        inputs[end_offset - 4] += probability * (rank > RANKS[held_card])
        inputs[end_offset - 3] += probability * (rank < RANKS[drawn_card])
        inputs[end_offset - 2] += probability * (rank > RANKS[drawn_card])
        max_guess_probability = max(max_guess_probability, probability * (index + 1 != GUARD))
    inputs[end_offset - 1] = 2 * max_guess_probability


def write_standing(
    inputs: Array, opponent_index: int, token_value: float, has_spy: bool, layout: Layout
) -> None:
    """Write `token_value`, the value to the player of a token for `opponent_index`, and `has_spy`.

    For the player, `opponent_index` is -1 and `token_value` is whether one token wins the match.
    """
    offset = layout.standing_offset + 2 * (opponent_index + 1)
    inputs[offset] = 2 * token_value
    inputs[offset + 1] = has_spy


def write_keep_option(inputs: Array, card: int, layout: Layout) -> None:
    """Write `card` to `inputs` as an option that a Chancellor may keep."""
    offset = layout.input_count - 2 * layout.kind_count - 1
    inputs[offset + card - 1] += 1


def write_known_pile_card(inputs: Array, card: int, depth: int, layout: Layout) -> None:
    """Write `card` to `inputs` as known to be in the pile, under `depth` other cards."""
    offset = layout.input_count - layout.kind_count - 1
    inputs[offset + card - 1] += 2 / (2 + depth)
    inputs[layout.input_count - 1] += depth == 0
