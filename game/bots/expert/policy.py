"""The expert's choice of move: a sample from its network's policy."""

from collections.abc import Sequence
from math import log
from pathlib import Path
from random import Random

from game.bots.expert.encoding import estimate_moves
from game.bots.expert.inference import infer_odds
from game.bots.expert.network import Architecture, load_network
from game.rules.events import Move
from game.rules.view import View

# There is one baseline for each population of opponents in `game.training.kernels`.
EXPERT_ARCHITECTURE = Architecture(
    Path(__file__).parent, (288, 128), head_count=1, baseline_count=5, temperature=0.5
)


def choose_move(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Sample one of `moves`. The Princess is discarded only if there is no other."""
    if len(moves) == 1:
        return moves[0]
    network = load_network(EXPERT_ARCHITECTURE, view.board.edition, len(view.board.seats))
    estimates = estimate_moves(view, infer_odds(view, network), network)
    # The greatest sum of a logit and Gumbel noise is a sample from the softmax of the logits.
    noise = {move: -log(rng.expovariate(1) + 1e-300) for move in moves}
    candidates = [move for move in moves if not view.throws_princess(move)] or moves
    temperature = EXPERT_ARCHITECTURE.temperature
    return max(candidates, key=lambda move: estimates[move][0] / temperature + noise[move])
