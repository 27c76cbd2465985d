"""The trainer's command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from game.bots.expert.features import get_layout
from game.bots.expert.policy import EXPERT_ARCHITECTURE
from game.coach.evaluator import COACH_ARCHITECTURE
from game.rules.editions import CLASSIC, EDITIONS, Edition
from game.training import exploitability, trainer
from game.training.exploitability import WinShare
from game.training.learner import GREEDY_TEMPERATURE, Learner


def main(arguments: list[str] | None = None) -> None:
    parser = _build_parser()
    options = parser.parse_args(arguments)
    edition = EDITIONS[options.edition]
    if options.players not in edition.tokens_to_win:
        parser.error(f"--players must be from 2 to {edition.max_players}, not {options.players}")
    if min(options.batches or 0, options.seed) < 0:
        parser.error("--batches and --seed cannot be negative")
    if options.batch_size < trainer.STEPS_PER_BATCH:
        parser.error(f"--batch-size must be at least {trainer.STEPS_PER_BATCH}")
    if not 0 <= options.scripted_share <= 1:
        parser.error(f"--scripted-share must be from 0 to 1, not {options.scripted_share}")
    (_run_exploiter if options.exploit else _run_training)(edition, options)


def _build_parser() -> ArgumentParser:
    description = "Trains the expert or the coach, or measures the expert."
    parser = ArgumentParser("python -m game.training", description=description)
    parser.add_argument("--edition", choices=EDITIONS, default=CLASSIC.name)
    parser.add_argument("--players", type=int, default=4, help="larger tables share one network")
    mode_group = parser.add_mutually_exclusive_group()
    mode_group.add_argument("--coach", action="store_true", help="train the coach, not the expert")
    mode_group.add_argument(
        "--exploit", action="store_true", help="train a copy only to beat the expert"
    )
    parser.add_argument("--batches", type=int, help="1000 to train, and 600 to exploit")
    parser.add_argument("--batch-size", type=int, default=2**14, help="positions, to train")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--go-on", action="store_true", help="start from the present weights")
    parser.add_argument("--output", type=Path, help="where to write, instead of those weights")
    parser.add_argument(
        "--scripted-share",
        type=float,
        default=0.6,
        help="the share of the expert's training that is against card counters",
    )
    parser.add_argument("--predictable", action="store_true", help="exploit one that never varies")
    return parser


def _run_training(edition: Edition, options: Namespace) -> None:
    architecture = COACH_ARCHITECTURE if options.coach else EXPERT_ARCHITECTURE
    rng = np.random.default_rng(options.seed)
    if options.go_on:
        network = Learner.load(architecture, edition, options.players)
    else:
        network = Learner.create_untrained(architecture, get_layout(edition, options.players), rng)
    plan = trainer.TrainingPlan(
        edition,
        options.players,
        options.batch_size,
        _track_progress(1000 if options.batches is None else options.batches),
        learning_rate=7e-4 if options.go_on else 1.5e-3,
        entropy_weight=0.006 if options.go_on else 0.03,
        scripted_share=options.scripted_share,
    )
    (trainer.train_coach if options.coach else trainer.train_expert)(network, plan, rng)
    path = options.output or architecture.get_weights_path(edition, options.players)
    path.write_bytes(network.to_bytes())


def _track_progress(batch_count: int) -> Iterator[float]:
    """Yield the fraction done before each batch, and print some of the batch numbers."""
    for batch_index in range(batch_count):
        if batch_index % exploitability.REPORT_INTERVAL_BATCHES == 0:
            print(f"Batch {batch_index + 1} of {batch_count}.", flush=True)
        yield batch_index / batch_count


def _run_exploiter(edition: Edition, options: Namespace) -> None:
    batch_count = 600 if options.batches is None else options.batches
    expert = Learner.load(EXPERT_ARCHITECTURE, edition, options.players)
    if options.predictable:
        expert.temperature, expert.guesses_likeliest = GREEDY_TEMPERATURE, True

    def report_progress(completed_count: int, share: WinShare) -> None:
        percent = _format_percent(share.round_share)
        print(f"After {completed_count} of {batch_count} batches, about {percent}.", flush=True)

    rng = np.random.default_rng(options.seed)
    share = exploitability.measure_exploitability(
        expert, edition, options.players, batch_count, rng, report_progress
    )
    lower_bound, upper_bound = (
        f"{100 * (share.round_share + sign * share.error_margin):.1f}" for sign in (-1, 1)
    )
    equal_percent, round_percent, token_percent = map(
        _format_percent, (1 / options.players, share.round_share, share.token_share)
    )
    round_count = exploitability.MEASURED_ROUND_COUNT
    print(f"A fair share is {equal_percent}. The copy gained {token_percent} of the tokens.")
    print(
        f"Of {round_count} rounds it won {round_percent}, "
        f"with an interval of {lower_bound} to {upper_bound}."
    )


def _format_percent(share: float) -> str:
    return f"{100 * share:.1f} percent"
