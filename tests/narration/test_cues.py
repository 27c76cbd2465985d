"""The sound cues of each event, and their stereo positions."""

from random import Random

import pytest

from game.narration.cues import Cue, get_event_cues, get_match_result_cues, get_seat_pan
from game.rules.editions import CLASSIC
from game.rules.events import Heard
from game.rules.view import View
from game.sounds import SOUND_FILES
from tests.support.positions import create_table, deal_table, generate_random_steps


def format_cues(table, seat):
    """Return the name and the pan of each cue for `seat` in `table`, from the first move."""
    view, cues = View(seat, table.opening), []
    for index in range(len(table.news)):
        view = view.after(table.heard(seat, index))
        cues += get_event_cues(view) if index > 1 else ()
    cues += get_match_result_cues(view) if view.board.champions else ()
    return ", ".join(f"{cue.sound} {cue.pan}" if cue.pan else cue.sound for cue in cues)


@pytest.mark.parametrize(
    ("card", "move", "seat", "expected"),
    [
        ("Guard", "Guard Oscar Priest", 0, "guard, miss 0.8"),
        ("Guard", "Guard Oscar Baron", 0, "guard, hit 0.8"),
        ("Guard", "Guard Oscar Baron", 1, "guard 0.8, hit 0.35, turn"),
        ("Guard", "Guard Oscar Baron", 3, "guard -0.8, out"),
        ("Guard", "Guard Oscar Baron", None, "guard -0.8, hit 0.8"),
        ("Baron", "Baron Alice", 0, "baron, miss -0.8"),
        ("Baron", "Baron Judy", 0, "baron, out"),
        ("Prince", "Prince Judy", 0, "prince"),
        ("Princess", "Princess", 2, "princess 0.35, hit 0.35"),
    ],
)
def test_card_cue_is_panned_to_acting_seat_and_outcome_cue_to_target_seat(
    card, move, seat, expected
):
    assert format_cues(deal_table("Priest Priest King Baron", card, move), seat) == expected


def test_guard_without_target_has_no_miss_cue():
    table = deal_table(
        "Priest King", "Handmaid Guard", "Handmaid; Guard", face_up="Guard Guard Guard"
    )
    assert format_cues(table, 0) == "handmaid, guard -0.6, turn"


@pytest.mark.parametrize("player_count", [2, 3, 4])
def test_opponent_pans_increase_in_turn_order_and_avoid_centre(player_count):
    board = create_table(player_count).opening
    for seat in (*range(player_count), None):
        seat_order = range(player_count) if seat is None else range(seat + 1, seat + player_count)
        pans = [get_seat_pan(View(seat, board), opponent % player_count) for opponent in seat_order]
        assert pans == sorted(set(pans))
        assert all(0.3 < abs(pan) < 0.9 for pan in pans)


def test_round_end_has_one_win_or_lose_cue_and_none_for_eliminated_player():
    outcomes = set()
    for seed in range(40):
        table = create_table(3, 2, seed)
        table.deal(table.shuffled_deck())
        while (turn_seat := table.match.board.turn) is not None:
            table.play(Random(seed).choice(table.view(turn_seat).legal_moves()))
        board = table.match.board
        for seat in (0, None):
            sound_names = tuple(cue.sound for cue in get_event_cues(table.view(seat)))
            has_won = seat is None or board.tokens[seat]
            assert sound_names == (
                ("win",) if has_won else ("lose",) if seat in board.standing else ()
            )
            outcomes.add(sound_names)
    assert len(outcomes) == 3


def test_match_end_has_two_cues_panned_to_winner():
    *_, table = generate_random_steps(1, config=(CLASSIC, 2), tokens=1)
    (winner,) = table.match.board.champions
    assert get_event_cues(table.view(winner)) == ()
    assert get_match_result_cues(table.view(winner)) == (Cue("win"),) * 2
    assert get_match_result_cues(table.view(1 - winner)) == (Cue("lose", -0.6),) * 2
    assert get_match_result_cues(table.view(None)) == (Cue("win", (-0.8, 0.8)[winner]),) * 2


def test_event_cues_depend_only_on_public_information():
    sound_names = set()
    for seed in range(30):
        *_, table = generate_random_steps(seed, round_count=2)
        for seat in table.opening.seats:
            view = View(seat, table.opening)
            for index in range(len(table.news)):
                view = view.after(table.heard(seat, index))
                public_view = View(seat, view.board, (), (Heard(view.history[-1].event),))
                assert get_event_cues(view) == get_event_cues(public_view)
                sound_names |= {cue.sound for cue in get_event_cues(view)}
    assert sound_names == SOUND_FILES.keys() - {"chat", "arrival", "refusal"}
