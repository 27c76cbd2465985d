"""Measures the length of the answers to `why`, and which facts they give.

Run `python -m tests.benchmarks.coach.explanations [FIRST_SEED] [MATCH_COUNT] [LANGUAGE]`.
"""

import re
import sys
from collections import Counter
from random import Random
from statistics import median, quantiles

from game.bots import move_at
from game.coach.explanations import explain_gap, find_second_best_move, select_contrast_moves
from game.coach.position import Position
from game.conversation.coaching.advice import format_explanation
from game.language.catalogue import get_catalogue
from game.rules.editions import EDITIONS
from game.rules.table import Header, Table

NAMES = ("Player", "Alice", "Judy", "Oscar", "Sophie", "Victor")


def generate_positions(edition, seeds):
    """Yield seat 0's unforced turns, as it follows the hints against standard bots."""
    player_counts = list(edition.tokens_to_win)
    for seed in seeds:
        names = NAMES[: player_counts[seed % len(player_counts)]]
        table = Table(Header.of(edition, names, edition.tokens_to_win[len(names)], seed=seed))
        rng = Random(seed)
        while not table.match.board.champions:
            seat = table.match.board.turn
            if seat is None:
                table.deal(table.shuffled_deck())
            elif seat:
                table.play(move_at("standard", table.view(seat), rng))
            else:
                position = Position(table.view(seat))
                if len(position.values) > 1:
                    yield position
                table.play(position.best_move)


def classify_fact(position):
    """Return the id of the message that gives the deciding fact, or why there is no contrast."""
    if not (runner_up := find_second_best_move(position)):
        return "(only the Princess is left)"
    contrast_moves = select_contrast_moves(position, runner_up)
    return (
        explain_gap(NAMES, position, contrast_moves[0]).message_id
        if contrast_moves
        else "(all level)"
    )


def main(first_seed="0", match_count="60", language="en"):
    seeds = range(int(first_seed), int(first_seed) + int(match_count))
    with get_catalogue(language).activate():
        for edition in EDITIONS.values():
            positions = list(generate_positions(edition, seeds))
            answers = [format_explanation(NAMES, position) for position in positions]
            word_counts = [len(re.findall(r"\S*\w\S*", answer)) for answer in answers]
            print(
                f"{edition.name}: {len(word_counts)} answers,",
                f"median {median(word_counts):g} words,",
                f"90th percentile {quantiles(word_counts, n=10)[-1]:g}.",
            )
            for fact, fact_count in Counter(map(classify_fact, positions)).most_common():
                print(f"  {fact}: {100 * fact_count / len(positions):.1f} percent")


if __name__ == "__main__":
    main(*sys.argv[1:])
