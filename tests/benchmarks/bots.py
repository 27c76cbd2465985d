"""Each level's win rate, the expert's move latency, and its gain from using the match score.

The arguments select parts: thinking, classic, simulated, levels, match. Together they take an hour.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, median, quantiles, stdev

from msgspec.structs import replace

from game.arena.tournament import (
    Tournament,
    compute_win_rate,
    play_match,
    play_round,
    run_tournament,
)
from game.bots import bot
from game.bots.expert.policy import EXPERT_ARCHITECTURE
from game.coach.evaluator import COACH_ARCHITECTURE
from game.rules.cards import Card
from game.rules.editions import CLASSIC, EDITIONS
from game.rules.moves import get_playable_cards
from game.rules.odds import compute_odds

REFERENCE_BOT = f'"{sys.executable}" -m tests.benchmarks.reference_bot'
ROUND_COUNT, MATCH_COUNT, SEED = 40_000, 10_000, 2026


def format_latency(durations):
    p99_ms = quantiles(durations, n=100)[-1]
    return f"median {median(durations):.1f} ms, p99 {p99_ms:.1f}, slowest {max(durations):.1f}"


def time_call(durations, function, *arguments):
    """Return `function(*arguments)`, and append its duration in milliseconds to `durations`."""
    start_time = time.perf_counter()
    result = function(*arguments)
    durations.append((time.perf_counter() - start_time) * 1000)
    return result


def profile_expert(edition):
    rng, move_durations, odds_durations, bluff_flags = Random(SEED), [], [], []

    def choose_timed_move(view, moves, rng):
        move = time_call(move_durations, bot("expert"), view, moves, rng)
        time_call(odds_durations, compute_odds, view)
        has_choice = len(get_playable_cards(view.hand)) == 2 and not view.board.choosing
        if Card.COUNTESS in view.hand and Card.PRINCESS not in view.hand and has_choice:
            bluff_flags.append(move.card is Card.COUNTESS)
        return move

    for _ in range(1000):
        deck = tuple(rng.sample(edition.deck, len(edition.deck)))
        play_round([choose_timed_move] * edition.max_players, deck, rng, edition)
    print(f"{edition.name}, {len(move_durations)} moves: {format_latency(move_durations[1:])}.")
    print(f"The first move: {move_durations[0]:.0f} ms.")
    print(f"The odds: {format_latency(odds_durations)}.")
    print(f"The Countess was played freely in {sum(bluff_flags)} of {len(bluff_flags)} chances.")


def print_win_rate(edition, player_count, bot_name, opponent_name, round_count=ROUND_COUNT):
    bot_names = (bot_name, *[opponent_name] * (player_count - 1))
    results = run_tournament(
        Tournament(bot_names, -(-round_count // player_count), SEED, 30, edition.name), bool
    )
    win_rate, margin = compute_win_rate(results, 0)
    baseline_win_rate = fmean(map(sum, results)) / player_count**2
    matchup_label = f"{bot_name} against {opponent_name}".replace(
        REFERENCE_BOT, "the reference bot"
    )
    summary = (
        f"{win_rate:.2%}, give or take {margin:.2%}, "
        f"or {win_rate / baseline_win_rate:.3f} times a fair share"
    )
    print(f"{edition.name}, {player_count} players, {matchup_label}: {summary}.", flush=True)


def choose_move_ignoring_score(view, moves, rng):
    tied_board = replace(view.board, tokens=(0,) * len(view.board.tokens))
    return bot("expert")(replace(view, board=tied_board), moves, rng)


def play_paired_matches(match_index):
    """Return whether the expert wins match `match_index`, with and without the token counts."""
    results = []
    for expert_bot in (bot("expert"), choose_move_ignoring_score):
        deck_rng, seat = Random(f"{SEED} {match_index}"), match_index % 4
        decks = iter(lambda rng=deck_rng: tuple(rng.sample(CLASSIC.deck, 16)), None)
        bots = [expert_bot if index == seat else bot("standard") for index in range(4)]
        results.append(seat in play_match(bots, decks, Random(match_index), CLASSIC))
    return results


def measure_score_awareness():
    with ProcessPoolExecutor() as pool:
        result_pairs = list(pool.map(play_paired_matches, range(MATCH_COUNT), chunksize=50))
    win_deltas = [
        result_with_score - result_without_score
        for result_with_score, result_without_score in result_pairs
    ]
    result_with_score, result_without_score = map(fmean, zip(*result_pairs, strict=True))
    margin = 1.96 * stdev(win_deltas) / MATCH_COUNT**0.5
    print(
        f"Matches won: {result_with_score:.2%}, or {result_without_score:.2%} ignoring the score."
    )
    print(f"The margin of the difference: {margin:.2%}.")


def measure_latency():
    for edition in EDITIONS.values():
        profile_expert(edition)


def measure_classic_expert():
    for player_count in (4, 2):
        for opponent_name in ("standard", REFERENCE_BOT):
            print_win_rate(CLASSIC, player_count, "expert", opponent_name)


def measure_simulated_shares():
    """Print both networks' win shares against standard bots, on the faster training simulator."""
    from numpy.random import default_rng

    from game.training.exploitability import WinShare
    from game.training.kernels import MAIN, STANDARD
    from game.training.learner import GREEDY_TEMPERATURE, Learner
    from game.training.rollouts import Environment

    for edition in EDITIONS.values():
        for player_count in edition.tokens_to_win:
            expert_network = Learner.load(EXPERT_ARCHITECTURE, edition, player_count)
            coach_network = Learner.load(COACH_ARCHITECTURE, edition, player_count)
            coach_network.temperature = GREEDY_TEMPERATURE
            for name, network in (("expert", expert_network), ("coach", coach_network)):
                environment = Environment(edition, [network], MAIN, default_rng(SEED))
                results = environment.measure_results(player_count, STANDARD, ROUND_COUNT)
                win_share = WinShare.from_results(results)
                summary = f"{win_share.round_share:.2%}, give or take {win_share.error_margin:.2%}"
                print(f"{edition.name}, {player_count} players, {name}: {summary}.", flush=True)


def measure_level_win_rates():
    for edition in EDITIONS.values():
        for player_count in edition.tokens_to_win:
            print_win_rate(edition, player_count, "standard", "easy")
            print_win_rate(edition, player_count, "easy", "random")


BENCHMARKS = {
    "thinking": measure_latency,
    "classic": measure_classic_expert,
    "simulated": measure_simulated_shares,
    "levels": measure_level_win_rates,
    "match": measure_score_awareness,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[part]()
