"""A play's context and a guess's category, and what the coach infers from them."""

import pytest

from game.bots.expert import play_context
from game.bots.expert.features import BARON, GUARD, KING, NO_TARGET, PRIEST, PRINCE
from game.bots.expert.play_context import BEST_GUESS, CLOSE_GUESS, POOR_GUESS
from game.coach.evaluator import estimate_odds
from game.rules.cards import Card
from game.rules.editions import CLASSIC
from game.rules.odds import compute_odds
from tests.support import positions

NO_SIGHTINGS = [NO_TARGET, NO_TARGET]


@pytest.mark.parametrize(
    ("guess", "kept_card", "expected_category"),
    [
        (Card.PRINCE, Card.KING, BEST_GUESS),
        (Card.HANDMAID, Card.KING, CLOSE_GUESS),
        (Card.HANDMAID, Card.PRINCE, BEST_GUESS),
        (Card.PRINCE, Card.PRINCE, POOR_GUESS),
        (Card.PRINCESS, Card.KING, POOR_GUESS),
    ],
)
def test_first_guess_is_classified_by_the_copies_that_its_player_cannot_see(
    guess, kept_card, expected_category
):
    hidden_counts = [CLASSIC.copy_counts[card] for card in sorted(CLASSIC.cards)]
    scores, beliefs = [0.0] * len(hidden_counts), [[1.0] * len(hidden_counts)] * 3
    play_context.write_guess_scores(scores, beliefs, 0, 1, hidden_counts)
    assert play_context.classify_guess(scores, hidden_counts, guess, kept_card) == expected_category


@pytest.mark.parametrize(
    ("plays", "expected_sightings"),
    [
        ([(0, PRIEST, 1, NO_TARGET)], [[NO_TARGET, 1], [0, NO_TARGET], NO_SIGHTINGS]),
        ([(0, KING, 1, NO_TARGET)], [[1, 1], [0, 0], NO_SIGHTINGS]),
        ([(0, BARON, 1, 1)], [NO_SIGHTINGS] * 3),
        (
            [(0, PRIEST, 1, NO_TARGET), (1, GUARD, 2, NO_TARGET)],
            [[NO_TARGET, 1], NO_SIGHTINGS, NO_SIGHTINGS],
        ),
        ([(0, PRIEST, 2, NO_TARGET), (1, PRINCE, 2, 2)], [NO_SIGHTINGS] * 3),
        ([(0, PRIEST, 2, NO_TARGET), (1, GUARD, 0, 0)], [[NO_TARGET, 2], *[NO_SIGHTINGS] * 2]),
    ],
)
def test_sighting_lasts_until_the_seats_next_play_or_a_discard(plays, expected_sightings):
    sightings = [NO_SIGHTINGS.copy() for _ in range(3)]
    for play in plays:
        play_context.update_sightings(sightings, *play)
    assert sightings == expected_sightings


def test_handmaid_guess_suggests_a_prince_only_while_prince_is_otherwise_the_best_guess():
    def compute_prince_ratio(face_up):
        moves = "Guard Alice Handmaid"
        view = positions.deal_table("Guard Guard", "King Priest", moves, face_up=face_up).view(1)
        return estimate_odds(view)[0][Card.PRINCE] / compute_odds(view)[0][Card.PRINCE]

    assert compute_prince_ratio("Guard Baron Baron") > 1.5 * compute_prince_ratio(
        "Prince Baron Baron"
    )
