"""The deductions that the `notes` query reports, checked against the full match state."""

import re

import pytest

from game.narration import queries
from game.narration.queries import describe_deductions
from game.rules.editions import OF_2019
from game.rules.odds import compute_odds
from tests.support.positions import PLAYER_NAMES, deal_table, generate_random_steps, parse_cards


def is_deduction_true(deduction, match):
    """Return whether the English sentence `deduction` about opponents' cards is true of `match`."""
    held_cards = [
        match.hands[seat][0] for seat, name in enumerate(PLAYER_NAMES) if name in deduction
    ]
    if "equal" in deduction:
        return held_cards[0] is held_cards[1]
    if "above" in deduction:
        return (
            match.board.edition.rank[held_cards[0]]
            > match.board.edition.rank[parse_cards(deduction)[0]]
        )
    return (held_cards[0] in parse_cards(deduction)) != ("does not" in deduction)


@pytest.mark.slow
def test_deductions_match_actual_hands_and_pile_in_random_play():
    checked_count = 0
    for table in (step for seed in range(75) for step in generate_random_steps(seed)):
        for seat in (*table.match.board.seats, None):
            names = PLAYER_NAMES[: len(table.match.hands)]
            for deduction in queries.describe_deductions(names, table.view(seat)):
                if re.search(r"\bholds?\b", deduction):
                    assert is_deduction_true(deduction, table.match), deduction
                    checked_count += 1
                for position, card in re.findall(
                    r"(?:next card|Card (\d+)).*? is ([^.]+)", deduction
                ):
                    assert table.match.pile[int(position or 1) - 1] is parse_cards(card)[0], (
                        deduction
                    )
    assert checked_count > 500


def test_deduction_follows_king_swap_and_expires_if_card_may_be_played():
    table = deal_table("Priest King Baron", "Guard Handmaid Guard Guard", "Priest Judy; King Judy")
    assert queries.describe_deductions(PLAYER_NAMES, table.view(0))[0] == "Alice holds a Baron."
    table = deal_table(
        "Priest Guard Baron", "Guard Handmaid Guard Guard", "Priest Alice; Guard Judy King"
    )
    assert "Alice" not in " ".join(queries.describe_deductions(PLAYER_NAMES, table.view(0)))


def test_deductions_and_odds_account_for_cards_put_back():
    checked_count = 0
    for table in (
        step for seed in range(150) for step in generate_random_steps(seed, config=(OF_2019, 3))
    ):
        for view in map(table.view, table.match.board.standing):
            if any(view.under) and view.board.turn is not None:
                assert "in the pile is" in " ".join(describe_deductions(PLAYER_NAMES, view))
                hidden_cards = [*table.match.pile[: -len(view.under)], *table.match.set_aside]
                hidden_cards += [
                    card
                    for card, known_card in zip(
                        table.match.pile[::-1], view.under[::-1], strict=False
                    )
                    if not known_card
                ]
                hidden_cards += [
                    card for seat in view.opponents for card in table.match.hands[seat]
                ]
                assert all(set(hand) <= set(hidden_cards) for hand in compute_odds(view).values())
                checked_count += 1
    assert checked_count > 100
