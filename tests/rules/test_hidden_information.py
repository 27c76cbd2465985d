"""A seat's narration and its bot's moves are independent of the cards that it cannot know."""

from random import Random

import pytest

from game.bots import LEVELS, move_at
from game.narration import queries
from game.narration.events import narrate_round
from game.rules.cards import Card
from game.rules.events import Keep, Played
from game.rules.match import IllegalDeal
from game.rules.moves import IllegalMove
from game.rules.view import View
from tests.support.positions import create_table, generate_random_steps, get_moves, get_plays

QUERIES = (
    queries.describe_hand,
    queries.describe_table,
    queries.describe_unseen_cards,
    queries.describe_deductions,
    queries.describe_score,
)


def replay_with_swap(table, first_deck, seat, rng):
    """Replay `table` with two random cards of `first_deck` swapped. Returns None if illegal.

    The result's attribute `visible_cards` lists what `seat` was allowed to see at each move.
    """
    deck = list(first_deck)
    first_index, second_index = rng.sample(range(len(deck)), 2)
    deck[first_index], deck[second_index] = deck[second_index], deck[first_index]
    variant_table = create_table(len(table.match.hands), 2, edition=table.edition)
    variant_table.visible_cards = []
    try:
        variant_table.deal(tuple(deck))
        for move in get_moves(table):
            previous_hands, actor = variant_table.match.hands, variant_table.match.board.turn
            # An opponent's put-back order is hidden, so any choice that keeps the card is valid.
            if isinstance(move, Keep) and actor not in (seat, None):
                legal_moves = variant_table.view(actor).legal_moves()
                move = rng.choice(
                    [legal_move for legal_move in legal_moves if legal_move.card is move.card]
                    or legal_moves
                )
            variant_table.play(move)
            variant_table.visible_cards += [
                get_visible_cards(previous_hands, Played(actor, move), seat),
                variant_table.match.hands[seat],
            ]
    except (IllegalMove, IllegalDeal):
        return None
    return variant_table


def get_visible_cards(hands, play, seat):
    """Return the cards that the rules let `seat` see in `play`, independently of the events."""
    card, target = play.move.card, play.move.target
    if target is None:
        return hands[seat]
    if seat == play.seat and card in (Card.PRIEST, Card.BARON):
        return hands[seat], hands[target]
    if seat == target and card is Card.BARON:
        return hands[seat], sorted(hands[play.seat])
    return hands[seat]


class NoSwapRandom(Random):
    """A random number generator whose `sample` makes the swap of two cards a no-op."""

    def sample(self, population, count):
        return 0, 0


def generate_indistinguishable_tables(seeds):
    """For `seeds`, yield two tables and a seat. They differ only in cards hidden from the seat."""
    for seed in seeds:
        rng = Random(seed)
        for table in generate_random_steps(seed):
            seat = table.match.board.turn
            if seat is None or not get_plays(table):
                continue
            deck = table.rounds[0].deck
            if not (baseline_table := replay_with_swap(table, deck, seat, NoSwapRandom())):
                continue
            for _ in range(4):
                variant_table = replay_with_swap(table, deck, seat, rng)
                public_events = variant_table and [news.event for news in variant_table.news]
                if (
                    public_events == [news.event for news in baseline_table.news]
                    and variant_table.visible_cards == baseline_table.visible_cards
                ):
                    yield baseline_table, variant_table, seat


def test_swapping_hidden_cards_leaves_narration_and_queries_unchanged():
    changed_count = 0
    for baseline_table, variant_table, seat in generate_indistinguishable_tables(range(70)):
        names = baseline_table.header.players
        outputs = [
            narrate_round(
                names, View(seat, table.opening), [news.heard_by(seat) for news in table.news]
            )
            + [query(names, table.view(seat)) for query in QUERIES]
            for table in (baseline_table, variant_table)
        ]
        assert outputs[0] == outputs[1]
        changed_count += baseline_table.match.hands != variant_table.match.hands
    assert changed_count > 30


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_swapping_hidden_cards_leaves_bot_move_unchanged(level):
    for baseline_table, variant_table, seat in generate_indistinguishable_tables(range(25)):
        baseline_move, variant_move = (
            move_at(level, table.view(seat), Random(1)) for table in (baseline_table, variant_table)
        )
        assert baseline_move == variant_move
        assert baseline_move in baseline_table.view(seat).legal_moves()
