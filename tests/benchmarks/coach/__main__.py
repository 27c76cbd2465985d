"""Benchmarks of hint strength, value accuracy, and the score's ordering of the levels.

Name the parts to run: strength, accuracy, levels, latency. Accuracy needs the train extra.
"""

import os
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice, pairwise
from random import Random
from statistics import correlation, fmean

from game.bots import LEVELS
from game.coach.__main__ import play_bot_match
from game.coach.bounds import is_searchable
from game.coach.calibration import RANDOM_LEVEL
from game.coach.evaluator import compute_spy_weight
from game.coach.move_value import MoveValue
from game.coach.position import Position
from game.coach.principles import PRINCIPLES, find_missed_principle
from game.coach.scoring import Scorecard, evaluate_match, iterate_decisions
from game.conversation.coaching.advice import format_hint
from game.rules.editions import CLASSIC, EDITIONS
from game.rules.events import RoundEnded
from tests.benchmarks.bots import REFERENCE_BOT, format_latency, print_win_rate, time_call

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # There is a process for each core.

SAMPLE_SIZE, DEAL_COUNT, MATCH_COUNT = 200, 1000, 150
WEAK_LEVELS = (RANDOM_LEVEL, "easy", "standard")


def measure_strength():
    for opponent in ("standard", REFERENCE_BOT):
        print_win_rate(CLASSIC, 4, "coach", opponent)


def generate_decisions(edition, first_seed):
    """Yield the tables and decisions of weak players, with each table size in turn."""
    player_counts = list(edition.tokens_to_win)
    for seed in count(first_seed):
        level = WEAK_LEVELS[seed // len(player_counts) % len(WEAK_LEVELS)]
        table = play_bot_match(edition, player_counts[seed % len(player_counts)], level, seed)
        yield from ((table, decision) for decision in iterate_decisions(table, 0))


def simulate_decision(edition, seed, decision_index):
    """Return estimated and measured values of the best and played moves, and the principle id."""
    from tests.benchmarks.coach.playouts import measure_returns

    decisions = generate_decisions(edition, seed)
    table, decision = next(pair for pair in decisions if pair[1].index == decision_index)
    position = Position(decision.view)
    moves = position.best_move, decision.move
    estimated_values, spy_weight = (
        [position.values[move] for move in moves],
        compute_spy_weight(decision.view),
    )
    measured_values = [
        MoveValue(
            win_probability,
            spy_probability,
            adjustment,
            win_probability + spy_weight * spy_probability + adjustment,
        )
        for win_probability, spy_probability, adjustment in measure_returns(
            table, decision, moves, DEAL_COUNT
        )
    ]
    return estimated_values, measured_values, find_missed_principle(position, decision.move)


def simulate_sample(pool, edition, pairs):
    keys = [(table.header.seed, decision.index) for table, decision in islice(pairs, SAMPLE_SIZE)]
    return list(pool.map(partial(simulate_decision, edition), *zip(*keys, strict=True)))


def format_errors(results):
    """Describe the mean absolute error of both probabilities, and the bias of the first."""
    pairs = [
        pair
        for estimated_values, measured_values, _ in results
        for pair in zip(estimated_values, measured_values, strict=True)
    ]
    win_errors, spy_errors = (
        [
            estimated_values[field_index] - measured_values[field_index]
            for estimated_values, measured_values in pairs
        ]
        for field_index in range(2)
    )
    return (
        f"the round's chance is off by {fmean(map(abs, win_errors)):.1%} "
        f"(bias {fmean(win_errors):+.1%}), "
        f"and the Spy's by {fmean(map(abs, spy_errors)):.1%}"
    )


def measure_accuracy():
    gaps_by_principle = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for edition in EDITIONS.values():
            sampled_decisions = islice(generate_decisions(edition, 1000), 0, None, 5)
            results = simulate_sample(pool, edition, sampled_decisions)
            print(f"{edition.name}, any decision: {format_errors(results)}.", flush=True)
            mistakes = (
                (table, decision)
                for table, decision in generate_decisions(edition, 2000)
                if Position(decision.view).is_mistake(decision.move)
            )
            results = simulate_sample(pool, edition, mistakes)
            estimated_gaps = [
                estimated_values[0].total_value - estimated_values[1].total_value
                for estimated_values, _, _ in results
            ]
            measured_gaps = [
                measured_values[0].total_value - measured_values[1].total_value
                for _, measured_values, _ in results
            ]
            print(
                f"{edition.name}, mistakes: {format_errors(results)}. "
                f"{fmean(gap > 0 for gap in measured_gaps):.1%} were really worse. "
                f"The gap is stated as {fmean(estimated_gaps):.1%} "
                f"and is {fmean(measured_gaps):.1%}, with correlation "
                f"{correlation(estimated_gaps, measured_gaps):.2f}.",
                flush=True,
            )
            for (_, _, principle), gap in zip(results, measured_gaps, strict=True):
                gaps_by_principle[principle].append(gap)
    for principle in (*PRINCIPLES, ""):
        gaps = gaps_by_principle[principle]
        print(f"{principle or 'No principle'}: {sum(gap > 0 for gap in gaps)} of {len(gaps)}.")


def score_match(edition, level, seed):
    """Return the report on seat 0 of a four-player match, and its tokens per round."""
    table = play_bot_match(edition, 4, level, seed)
    return evaluate_match(table, 0), table.match.board.tokens[0] / len(table.rounds)


def measure_level_order():
    rng = Random(1)
    for edition in EDITIONS.values():
        scores, tokens = {}, {}
        for level in (RANDOM_LEVEL, *LEVELS):
            with ProcessPoolExecutor() as pool:
                seeds = range(5000, 5000 + MATCH_COUNT)
                results = pool.map(partial(score_match, edition, level), seeds)
                reports, tokens[level] = zip(*results, strict=True)
            scores[level] = [-report.loss for report in reports]
            luck_counts = Counter(report.luck for report in reports)
            print(f"{edition.name}, {level}: the cards were {dict(sorted(luck_counts.items()))}.")
        for lower_level, higher_level in pairwise(scores):
            order_probabilities = [
                estimate_order_probability(
                    samples[lower_level], samples[higher_level], match_count, rng
                )
                for samples in (scores, tokens)
                for match_count in (1, 10)
            ]
            print(
                "{}, {} below {}: by score {:.0%} in one match and {:.0%} in ten; "
                "by tokens {:.0%} and {:.0%}.".format(
                    edition.name, lower_level, higher_level, *order_probabilities
                ),
                flush=True,
            )


def estimate_order_probability(lower_sample, higher_sample, match_count, rng):
    """Return the probability that `match_count` draws from `higher_sample` have the larger sum.

    A tie with the draws from `lower_sample` counts as 0.5.
    """
    sums = (
        [sum(rng.choices(sample, k=match_count)) for sample in (lower_sample, higher_sample)]
        for _ in range(9999)
    )
    return fmean(
        (lower_sum < higher_sum) + (lower_sum == higher_sum) / 2 for lower_sum, higher_sum in sums
    )


def compute_hint_text(names, view):
    return format_hint(names, Position(view))


def measure_latency():
    for edition in EDITIONS.values():
        for player_count in edition.tokens_to_win:
            tables = (
                play_bot_match(edition, player_count, "standard", seed) for seed in count(9000)
            )
            decisions = (decision for table in tables for decision in iterate_decisions(table, 0))
            views = [decision.view for decision in islice(decisions, 500)]
            names = "abcdef"[:player_count]
            durations = []
            for view in views:
                time_call(durations, compute_hint_text, names, view)
            print(
                f"{edition.name}, {player_count} players, a hint: {format_latency(durations)}. "
                f"First: {durations[0]:.0f}. Searched: {fmean(map(is_searchable, views)):.0%}."
            )
    durations = []
    for seed in range(100):  # All but the last round have been evaluated during play.
        edition = list(EDITIONS.values())[seed % 2]
        table = play_bot_match(edition, (2, edition.max_players)[seed // 2 % 2], "standard", seed)
        scorecard = Scorecard(table, 0)
        round_count = sum(isinstance(news.event, RoundEnded) for news in table.news)
        scorecard.evaluate_rounds(range(1, round_count))
        time_call(durations, scorecard.build_report)
    print(f"A match's score: {format_latency(durations)}.")


BENCHMARKS = {
    "strength": measure_strength,
    "accuracy": measure_accuracy,
    "levels": measure_level_order,
    "latency": measure_latency,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[part]()
