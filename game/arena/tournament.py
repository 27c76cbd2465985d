"""A tournament between bots, run in parallel. Each deal is played once for each seat rotation."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import count
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Event
from random import Random
from statistics import fmean, stdev

from msgspec import Struct

from game.arena.external_bot import ExternalBot
from game.bots import LEVELS, Bot, bot
from game.coach.evaluator import choose_hint
from game.rules.cards import Cards
from game.rules.editions import CLASSIC, EDITIONS, Edition
from game.rules.events import RoundEnded
from game.rules.match import Match
from game.rules.types import SeatIndex
from game.rules.view import View

WinCounts = list[int]  # For one deal, indexed like `Tournament.bot_specs`.

MAX_WORKERS = 60  # Windows cannot wait for more processes.
PROGRESS_INTERVAL_SECONDS = 0.2

# These are set only in a worker process, and are shared with the parent.
_completed_deal_count: "Synchronized[int]"
_stop_event: Event


class Tournament(Struct, frozen=True):
    """A tournament's configuration. A bot spec is a level, "random", "coach" or a command line."""

    bot_specs: tuple[str, ...]
    deal_count: int
    seed: int
    timeout_seconds: int  # For each move of an external bot.
    edition: str = CLASSIC.name
    plays_matches: bool = False  # Whether each deal is a whole match instead of one round.


def run_tournament(
    tournament: Tournament, report_progress: Callable[[int], None]
) -> list[WinCounts]:
    """Play `tournament`, and return the win counts of each deal.

    `report_progress` is called periodically with the number of completed deals. Raises
    ForfeitError if an external bot fails. Every child process has exited on return.
    """
    worker_count = min(os.cpu_count() or 1, tournament.deal_count, MAX_WORKERS)
    context = multiprocessing.get_context("spawn")
    completed_deal_count, stop_event = context.Value("q", 0), context.Event()
    with ProcessPoolExecutor(
        worker_count, context, _initialize_worker, (completed_deal_count, stop_event)
    ) as pool:
        try:
            shards = [
                range(start_index, tournament.deal_count, worker_count)
                for start_index in range(worker_count)
            ]
            futures = [pool.submit(_play_shard, tournament, shard) for shard in shards]
            while wait(futures, PROGRESS_INTERVAL_SECONDS).not_done:
                report_progress(completed_deal_count.value)
        finally:
            stop_event.set()
    return [win_counts for future in futures for win_counts in future.result()]


def compute_win_rate(results: Sequence[WinCounts], bot_index: int) -> tuple[float, float]:
    """Return the win rate of `bot_index`, and the half-width of its 95% confidence interval.

    The rotations of one deal are correlated, so each deal is one sample.
    """
    win_rates = [win_counts[bot_index] / len(win_counts) for win_counts in results]
    margin = (
        1.96 * stdev(win_rates) / len(win_rates) ** 0.5
        if len(set(win_rates)) > 1
        else 3 / len(win_rates)
    )
    return fmean(win_rates), margin


def play_round(
    bots: Sequence[Bot], deck: Cards, rng: Random, edition: Edition
) -> tuple[SeatIndex, ...]:
    """Play the first round of a match with `deck`, and return its winners."""
    return _simulate_round(_create_match(bots, edition), bots, deck, rng)[1].winners


def play_match(
    bots: Sequence[Bot], decks: Iterator[Cards], rng: Random, edition: Edition
) -> tuple[SeatIndex, ...]:
    """Play a whole match with one of `decks` for each round, and return its winners."""
    match = _create_match(bots, edition)
    while not match.board.champions:
        match, _ = _simulate_round(match, bots, next(decks), rng)
    return match.board.champions


def _create_match(bots: Sequence[Bot], edition: Edition) -> Match:
    return Match.new(len(bots), edition.tokens_to_win[len(bots)], edition=edition)


def _simulate_round(
    match: Match, bots: Sequence[Bot], deck: Cards, rng: Random
) -> tuple[Match, RoundEnded]:
    starting_seats = match.board.starters
    views = [View(seat, match.board) for seat in match.board.seats]
    match, latest_news = match.deal(deck, rng.choice(starting_seats) if starting_seats else None)
    while not isinstance(last_event := latest_news[-1].event, RoundEnded):
        for news in latest_news:
            views = [view.after(news.heard_by(view.seat)) for view in views]
        seat = match.board.turn or 0
        match, latest_news = match.play(bots[seat](views[seat], views[seat].legal_moves(), rng))
    return match, last_event


def _initialize_worker(completed_deal_count: "Synchronized[int]", stop_event: Event) -> None:
    global _completed_deal_count, _stop_event
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _completed_deal_count, _stop_event = completed_deal_count, stop_event


def _play_shard(tournament: Tournament, deal_indices: range) -> list[WinCounts]:
    """Play the deals `deal_indices` in a worker. An exception stops the other workers too."""
    results, edition = [], EDITIONS[tournament.edition]
    try:
        with ExitStack() as stack:
            bots = [
                _create_bot(bot_spec, tournament.timeout_seconds, stack)
                for bot_spec in tournament.bot_specs
            ]
            for deal_index in deal_indices:
                if _stop_event.is_set() or not _is_parent_alive():
                    break
                seed = f"{tournament.seed} {deal_index}"
                results.append(_play_deal(bots, seed, edition, tournament.plays_matches))
                with _completed_deal_count.get_lock():
                    _completed_deal_count.value += 1
    except Exception:
        _stop_event.set()
        raise
    return results


def _is_parent_alive() -> bool:
    return (parent := multiprocessing.parent_process()) is not None and parent.is_alive()


def _create_bot(bot_spec: str, timeout_seconds: int, stack: ExitStack) -> Bot:
    """Return the bot for `bot_spec`. `stack` closes the process of an external bot."""
    if bot_spec.lower() == "random":
        return lambda view, moves, rng: rng.choice(moves)
    if bot_spec.lower() == "coach":
        return choose_hint
    if bot_spec.lower() in LEVELS:
        return bot(bot_spec.lower())
    return stack.enter_context(closing(ExternalBot(bot_spec, timeout_seconds)))


def _play_deal(
    bots: list[Bot], seed: str, edition: Edition, plays_matches: bool = False
) -> WinCounts:
    """Play the decks of `seed` once for each rotation of `bots`, and count each bot's wins."""
    win_counts, rng = [0] * len(bots), Random(f"{seed} bots")
    for rotation in range(len(bots)):
        rotated_bots, decks = bots[rotation:] + bots[:rotation], _generate_decks(seed, edition)
        if plays_matches:
            winners = play_match(rotated_bots, decks, rng, edition)
        else:
            winners = play_round(rotated_bots, next(decks), rng, edition)
        for seat in winners:
            win_counts[(seat + rotation) % len(bots)] += 1
    return win_counts


def _generate_decks(seed: str, edition: Edition) -> Iterator[Cards]:
    rng = Random(f"{seed} deck")
    return (tuple(rng.sample(edition.deck, len(edition.deck))) for _ in count())
