"""The moves of the built-in bots at each level."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.bots import LEVELS, easy, move_at
from game.bots.expert.match_equity import compute_token_values
from game.rules.cards import Card
from game.rules.editions import EDITIONS
from game.rules.moves import get_playable_cards
from tests.support import positions


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_returns_legal_move_and_never_discards_princess(level):
    for view in positions.generate_turn_views(60):
        move = move_at(level, view, Random(1))
        assert move in view.legal_moves()
        assert not view.throws_princess(move)


def test_easy_bot_avoids_blunder_if_alternative_exists():
    for seed, view in enumerate(positions.generate_turn_views(200)):
        if not all(easy.is_blunder(view, move) for move in view.legal_moves()):
            move = move_at("easy", view, Random(seed))
            assert not move.guess or view.unseen()[move.guess]
            assert move.card is not Card.BARON or move.target is None or 1 not in view.hand


def test_expert_randomizes_moves_and_sometimes_plays_unforced_countess():
    first_view = positions.deal_table("Guard, Priest, Baron, King", "Guard").view(0)
    assert len({move_at("expert", first_view, Random(seed)) for seed in range(30)}) > 1
    unforced_views = [
        view
        for view in positions.generate_turn_views(400)
        if 7 in view.hand and 8 not in view.hand and len(get_playable_cards(view.hand)) > 1
    ]
    bluff_count = sum(
        move_at("expert", view, Random(1)).card is Card.COUNTESS for view in unforced_views
    )
    assert 0 < bluff_count < len(unforced_views) / 2


def test_token_values_are_zero_for_tied_opponents_and_negative_for_leader():
    assert compute_token_values((2, 2, 2, 2), 4, 1) == [0, 1, 0, 0]
    own_value, leader_value, second_value, last_value = compute_token_values((1, 3, 2, 0), 4, 0)
    assert own_value == 1 and leader_value < 0 < second_value < last_value
    assert compute_token_values((90, 98, 0), 99, 2)[1] < 0


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_expert_targets_opponent_one_token_from_winning_more_than_all_others(edition):
    views = [
        next(positions.generate_random_steps(seed, config=(edition, 4), tokens=4)).view(0)
        for seed in range(100)
    ]

    def count_targets(tokens):
        scored_views = (replace(view, board=replace(view.board, tokens=tokens)) for view in views)
        return Counter(
            move_at("expert", view, Random(seed)).target for seed, view in enumerate(scored_views)
        )

    for seat, tokens in enumerate([(2, 3, 0, 0), (2, 0, 3, 0), (2, 0, 0, 3)], 1):
        target_counts = count_targets(tokens)
        assert target_counts[seat] > sum(
            target_counts[other_seat] for other_seat in {1, 2, 3} - {seat}
        )
