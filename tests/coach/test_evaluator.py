"""Each move has one value, the hint has the greatest, and no value breaks the rules' bounds."""

from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.bots.expert.eliminations import compute_knockout_probability, compute_risk
from game.coach.bounds import is_searchable, search_bounds
from game.coach.position import Position
from game.rules.cards import Card
from game.rules.editions import CLASSIC
from game.rules.events import RoundEnded
from game.rules.odds import compute_deal_odds, compute_odds
from tests.support import positions

TOLERANCE = 1e-9
CONFIG_IDS = [f"{edition.name}-{player_count}" for edition, player_count in positions.TABLE_CONFIGS]


def generate_turns(seed, config):
    """Yield the table and the view of the player on turn, through one round of random play."""
    for table in positions.generate_random_steps(seed, config=config):
        if (seat := table.match.board.turn) is not None:
            yield table, table.view(seat)


def set_tokens(view, tokens, tokens_to_win=3):
    return replace(view, board=replace(view.board, tokens=tokens, tokens_to_win=tokens_to_win))


def assert_values_consistent(position):
    view, values, hint = position.view, position.values, position.best_move
    assert set(values) == set(view.legal_moves())
    totals = [value.total_value for value in values.values()]
    assert totals == sorted(totals, reverse=True)
    for move, value in values.items():
        knockout_probability = compute_knockout_probability(view, move, position.odds)
        immediate_win_probability = knockout_probability if len(view.opponents) == 1 else 0
        survival_probability = 1 - compute_risk(view, move, position.odds)
        assert (
            immediate_win_probability - TOLERANCE
            <= value.win_probability
            <= survival_probability + TOLERANCE
        )
        assert 0 <= value.spy_probability <= survival_probability + TOLERANCE
        if view.board.edition is CLASSIC:
            assert value.spy_probability == 0
        if view.board.edition is CLASSIC and len(set(view.board.tokens)) == 1:
            assert value.win_probability <= values[hint].win_probability


@pytest.mark.parametrize("example_count", [4, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize("config", positions.TABLE_CONFIGS, ids=CONFIG_IDS)
def test_no_move_is_rated_above_the_hint_or_outside_its_bounds(config, example_count):
    @settings(max_examples=example_count, deadline=None)
    @given(st.integers(0, 10**9), st.tuples(*[st.integers(0, 2)] * config[1]))
    def check_round(seed, tokens):
        for _, view in generate_turns(seed, config):
            assert_values_consistent(Position(set_tokens(view, tokens)))

    check_round()


@pytest.mark.parametrize("config", positions.TABLE_CONFIGS, ids=CONFIG_IDS)
def test_deal_odds_include_the_actual_deal_and_sum_to_each_hands_odds(config):
    turns = (turn for seed in range(40) for turn in generate_turns(seed, config))
    endgames = [(table.match, view) for table, view in turns if is_searchable(view)]
    assert endgames
    for match, view in endgames:
        deals = compute_deal_odds(view)
        hands = (match.hands[seat][0] for seat in view.opponents)
        assert (*hands, *match.pile, *match.set_aside) in deals
        for index, seat in enumerate(view.opponents):
            marginal = defaultdict(float)
            for deal, probability in deals.items():
                marginal[deal[index]] += probability
            assert marginal == pytest.approx(compute_odds(view)[seat])


@pytest.mark.parametrize("config", positions.TABLE_CONFIGS, ids=CONFIG_IDS)
def test_search_bounds_of_the_actual_deal_contain_the_actual_result(config):
    for seed in range(25):
        bounds_by_seat = []
        for table in positions.generate_random_steps(seed, config=config):
            match, seat = table.match, table.match.board.turn
            if seat is not None and is_searchable(view := table.view(seat)):
                hands = (match.hands[other_seat][0] for other_seat in view.opponents)
                deal = (*hands, *match.pile, *match.set_aside)
                bounds_by_seat.append((seat, len(table.news), search_bounds(view, {deal: 1})))
        result = table.news[-1].event
        assert isinstance(result, RoundEnded)
        for seat, index, bounds in bounds_by_seat:
            lower_bound, upper_bound = bounds[table.move_at(index)]
            assert (
                lower_bound.win_probability
                <= (seat in result.winners)
                <= upper_bound.win_probability
            )
            assert (
                lower_bound.spy_probability <= (seat == result.spy) <= upper_bound.spy_probability
            )


def test_values_are_exact_on_the_last_turn_against_a_known_card():
    compared_count = 0
    for table, view in (turn for seed in range(300) for turn in generate_turns(seed, (CLASSIC, 2))):
        position = Position(view)
        if not view.board.cards_left and len(*position.odds.values()) == 1:
            for move, value in position.values.items():
                assert value.total_value == table.match.play(move)[0].board.tokens[view.seat]
                compared_count += 1
    assert compared_count


def test_handmaid_with_princess_in_hand_has_win_probability_1_before_the_last_turn():
    turns = (turn for seed in range(4000) for turn in generate_turns(seed, (CLASSIC, 2)))
    hand = {Card.HANDMAID, Card.PRINCESS}
    view = next(view for _, view in turns if view.board.cards_left == 1 and set(view.hand) == hand)
    assert [value.win_probability for value in Position(view).values.values()] == [1, 0]


def test_certain_knockout_of_the_last_opponent_has_win_probability_1():
    table = positions.deal_table(
        "Priest King",
        "Guard Guard Guard",
        "Priest Alice; Guard Player Baron",
        face_up="Baron " * 2 + "Prince",
    )
    position = Position(table.view(0))
    assert position.best_move == positions.build_move("Guard Alice King")
    assert position.values[position.best_move] == (1, 0, 0, 1)


@pytest.mark.parametrize(("tokens", "expected_total"), [((0, 0), 1.5), ((2, 0), 1)])
def test_spy_token_adds_half_a_round_with_two_players_unless_the_match_is_won(
    tokens, expected_total
):
    moves = "Spy; Priest Player; Priest Alice; Guard Player Baron"
    pile, face_up = "Guard Priest Priest Guard Guard", "Baron Baron Prince"
    view = positions.deal_2019_table("Spy King", pile, moves, face_up=face_up).view(0)
    position = Position(set_tokens(view, tokens))
    assert position.values[position.best_move].total_value == expected_total


@pytest.mark.parametrize("opponent_cards", ["King", "King Priest", "King Priest Prince"])
def test_baron_with_a_guard_as_kept_card_is_classified_as_a_mistake(opponent_cards):
    face_up = "" if " " in opponent_cards else "Handmaid Priest Baron"
    view = positions.deal_table(f"Baron {opponent_cards}", "Guard", face_up=face_up).view(0)
    assert Position(view).is_mistake(positions.build_move("Baron Alice"))
