"""The trainer's simulator matches the real game, and training is reproducible."""

import re
from operator import itemgetter

import pytest
from msgspec.structs import replace

from game.bots.expert.encoding import encode_moves, encode_view
from game.bots.expert.features import NO_TARGET
from game.bots.expert.inference import infer_odds
from game.bots.expert.match_equity import compute_token_values
from game.bots.expert.network import load_network
from game.bots.expert.policy import EXPERT_ARCHITECTURE
from game.coach.evaluator import COACH_ARCHITECTURE
from game.rules.cards import Card
from game.rules.editions import CLASSIC, EDITIONS
from game.rules.events import Keep, Played, PutBack
from tests.support import positions

pytestmark = pytest.mark.slow


@pytest.fixture
def np():
    pytest.importorskip("numba", reason="Needs the train extra.")
    return pytest.importorskip("numpy")


@pytest.fixture
def run_trainer(np, capsys):
    from game.training.cli import main

    def run_command(*arguments):
        main([*map(str, arguments)])
        return capsys.readouterr().out

    return run_command


def has_dependent_hands(view):
    """Return whether a Baron tie or an opponent's Chancellor has linked hidden cards."""
    events = [observation.event for observation in view.history]
    return any(isinstance(event, PutBack) and event.seat != view.seat for event in events) or any(
        isinstance(event, Played) and event.move.card is Card.BARON and not event.discard
        for event in events
    )


def apply_latest_step(round, likelihoods, table):
    from game.training import simulator

    if moves := positions.get_moves(table):
        move = moves[-1]
        target = NO_TARGET if move.target is None else move.target
        guess = move.under[0] if isinstance(move, Keep) else move.guess or 0
        simulator.apply_move(round, likelihoods[None], int(move.card), target, int(guess))
    else:
        round["deck"][: len(table.edition.deck)] = table.rounds[0].deck
        simulator.deal_round(round, 0)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_simulator_produces_the_same_moves_inputs_and_results_as_the_game(np, edition):
    from game.training import observation, simulator
    from game.training.learner import Learner

    player_counts, compared_count = list(edition.tokens_to_win), 0
    learners = {
        player_count: Learner.load(EXPERT_ARCHITECTURE, edition, player_count)
        for player_count in player_counts
    }
    for seed in range(240):
        player_count = player_counts[seed % len(player_counts)]
        (round,) = simulator.create_rounds(edition, player_count, 1)
        network = load_network(EXPERT_ARCHITECTURE, edition, player_count)
        tokens = tuple((seed >> seat) % 2 for seat in range(player_count))
        for seat in range(player_count):
            round["tokens_needed"][seat] = 2 - tokens[seat]
            round["token_values"][seat, :player_count] = compute_token_values(tokens, 2, seat)
        for table in positions.generate_random_steps(seed, config=(edition, player_count)):
            apply_latest_step(round, learners[player_count].likelihoods, table)
            if (board := table.match.board).turn is None:
                assert round["turn"] == simulator.NO_SEAT
                assert board.tokens == tuple(
                    simulator.is_winner(round, seat) + simulator.gains_spy_token(round, seat)
                    for seat in board.seats
                )
                continue
            view = replace(table.view(board.turn), board=replace(board, tokens=tokens))
            odds = infer_odds(view, network)
            expected_moves = sorted(encode_moves(view, odds, network.layout).values())
            simulator.list_moves(round)
            moves = sorted(round["moves"][: round["move_count"]], key=itemgetter(simulator.ACTION))
            assert [(move[simulator.ACTION], move[simulator.OPPONENT]) for move in moves] == [
                move[:2] for move in expected_moves
            ]
            inputs = np.zeros(network.layout.input_count, np.float32)
            observation.encode_round(round, inputs)
            if not has_dependent_hands(view):
                assert np.allclose(inputs, encode_view(view, odds, network), atol=2e-3)
                assert np.allclose(
                    [observation.compute_elimination_odds(round, move) for move in moves],
                    [move[2:] for move in expected_moves],
                    atol=2e-3,
                )
                compared_count += 1
    assert compared_count > 700


@pytest.mark.parametrize("architecture", [EXPERT_ARCHITECTURE, COACH_ARCHITECTURE])
def test_packed_network_computes_the_same_outputs_as_the_learner(np, architecture):
    from game.training.learner import Learner

    learner = Learner.load(architecture, CLASSIC, 4)
    inputs = np.random.default_rng(1).uniform(-1, 1, learner.layout.input_count)
    outputs = load_network(architecture, CLASSIC, 4).compute_outputs(inputs.tolist())
    assert np.allclose(outputs, learner.compute_activations(inputs)[-1], atol=1e-3)


@pytest.mark.parametrize(
    ("flags", "architecture"), [([], EXPERT_ARCHITECTURE), (["--coach"], COACH_ARCHITECTURE)]
)
def test_training_with_the_same_seed_writes_the_same_weights(
    run_trainer, tmp_path, flags, architecture
):
    def train_weights(seed):
        batch_flags = "--batches", 2, "--batch-size", 512
        run_trainer(
            *flags, *batch_flags, "--players", 2, "--seed", seed, "--output", tmp_path / "new"
        )
        return (tmp_path / "new").read_bytes()

    assert train_weights(1) == (first_weights := train_weights(1)) != train_weights(2)
    assert len(first_weights) == architecture.get_weights_path(CLASSIC, 2).stat().st_size


def test_exploiter_wins_more_against_a_predictable_expert_and_changes_no_weights(
    run_trainer, monkeypatch
):
    monkeypatch.setattr("game.training.exploitability.MEASURED_ROUND_COUNT", 40_000)
    monkeypatch.setattr("game.training.exploitability.BATCH_SIZE", 4096)

    def measure_percent(*flags):
        output = run_trainer("--exploit", "--players", 2, "--batches", 15, *flags)
        (percent,) = re.findall(r"([\d.]+) percent", output.splitlines()[-1])
        return float(percent)

    path = EXPERT_ARCHITECTURE.get_weights_path(CLASSIC, 2)
    original_weights = path.read_bytes()
    assert measure_percent("--predictable") > measure_percent() + 1
    assert path.read_bytes() == original_weights
