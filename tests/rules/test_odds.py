"""`compute_odds`, compared with a brute-force count of every deck that the rules accept."""

from collections import Counter
from functools import cache
from itertools import permutations

import pytest
from msgspec.structs import replace

from game.coach.evaluator import estimate_odds
from game.rules.cards import Card
from game.rules.editions import EDITIONS, OF_2019, Edition
from game.rules.events import Drew, DrewMore, Keep, Played, PutBack
from game.rules.match import Match
from game.rules.moves import IllegalMove
from game.rules.odds import compute_odds, find_known_cards
from tests.support import positions


def enumerate_odds(table, seat):
    """Return the odds for `seat`, by enumerating every deal and draw that it cannot distinguish.

    The real rules apply each move. An opponent's Chancellor branches on every order of its cards.
    """
    edition, deck = table.edition, table.rounds[0].deck
    observations = [news.heard_by(seat) for news in table.news]
    face_up_cards, player_count = observations[0].event.face_up, len(table.match.hands)

    def enumerate_draws(remaining_cards, draw_count):
        """Yield each sequence of `draw_count` cards, the remaining cards, and its multiplicity."""
        if not draw_count:
            yield (), remaining_cards, 1
        for index, card in enumerate(remaining_cards * bool(draw_count)):
            if card not in remaining_cards[:index]:
                for cards, undrawn_cards, multiplicity in enumerate_draws(
                    remaining_cards[:index] + remaining_cards[index + 1 :], draw_count - 1
                ):
                    yield (card, *cards), undrawn_cards, multiplicity * remaining_cards.count(card)

    @cache
    def count_hands(match, bottom_cards, remaining_cards, index):
        """Count final (seat, card) pairs from event `index`. `bottom_cards` are fixed."""
        if index == len(observations):
            return Counter(
                {(opponent, match.hands[opponent][0]): 1 for opponent in table.view(seat).opponents}
            )
        event, next_event = observations[index].event, observations[index + 1].event
        if isinstance(event, Played):
            moves = [event.move]
        else:
            orders = permutations(match.hands[match.board.turn])
            moves = [Keep(order[0], under=order[1:]) for order in orders]
        draw_count = (
            next_event.count if isinstance(next_event, DrewMore) else isinstance(next_event, Drew)
        )
        draw_count += (
            isinstance(event, Played) and event.move.card is Card.PRINCE and event.out is None
        )
        unknown_count, total_counts = match.board.cards_left - len(bottom_cards), Counter()
        for cards, undrawn_cards, multiplicity in enumerate_draws(
            remaining_cards, min(draw_count, unknown_count)
        ):
            pile = (*cards, *undrawn_cards[: unknown_count - len(cards)], *bottom_cards)
            for move in moves:
                try:
                    next_match, news = replace(match, pile=pile).play(move)
                except IllegalMove:
                    continue
                if [item.heard_by(seat) for item in news] == observations[index : index + 2]:
                    next_bottom_cards = next_match.pile[unknown_count - len(cards) :]
                    counts = count_hands(
                        replace(next_match, pile=()), next_bottom_cards, undrawn_cards, index + 2
                    )
                    total_counts.update(
                        {key: multiplicity * weight for key, weight in counts.items()}
                    )
        return total_counts

    total_counts = Counter()
    hidden_cards = tuple(sorted((Counter(deck) - Counter(face_up_cards)).elements()))
    own_cards = {seat: observations[0].secret} | (
        {player_count: observations[1].secret} if observations[1].secret else {}
    )
    hidden_cards = tuple((Counter(hidden_cards) - Counter(own_cards.values())).elements())
    for cards, undrawn_cards, multiplicity in enumerate_draws(
        hidden_cards, player_count + 1 - len(own_cards)
    ):
        dealt_cards = [*cards]
        for index, card in own_cards.items():
            dealt_cards.insert(index, card)
        match, _ = Match.new(player_count, 9, edition=edition).deal(
            (undrawn_cards[0], *face_up_cards, *dealt_cards, *undrawn_cards[1:])
        )
        counts = count_hands(replace(match, pile=(), set_aside=()), (), undrawn_cards, 2)
        total_counts.update({key: multiplicity * weight for key, weight in counts.items()})
    hands = {
        opponent: {
            card: weight
            for (holding_seat, card), weight in total_counts.items()
            if holding_seat == opponent
        }
        for opponent, _ in total_counts
    }
    return {
        opponent: {card: weight / sum(hand.values()) for card, weight in hand.items()}
        for opponent, hand in hands.items()
    }


def assert_odds_are_exact(table):
    seat = table.match.board.turn
    actual_odds, expected_odds = compute_odds(table.view(seat)), enumerate_odds(table, seat)
    assert actual_odds == {
        opponent_seat: pytest.approx(hand) for opponent_seat, hand in expected_odds.items()
    }


def find_position(seed, step, config):
    for step_index, table in enumerate(positions.generate_random_steps(seed, config=config)):
        if step_index == step and table.match.board.turn is not None:
            return table
    return None


@pytest.mark.parametrize(
    "config",
    [
        pytest.param(config, id=str(config), marks=[pytest.mark.slow] * (config[1] > 2))
        for config in positions.TABLE_CONFIGS
        if config[1] <= 5
    ],
)
def test_odds_equal_brute_force_in_random_play(config):
    """Enumeration grows tenfold with each seat, so larger tables get fewer and shorter rounds."""
    player_count = config[1]
    seeds_and_steps = [
        (seed, 2 + seed % (7 - player_count)) for seed in range((16, 10, 4, 2)[player_count - 2])
    ]
    tables = list(
        filter(None, (find_position(seed, step, config) for seed, step in seeds_and_steps))
    )
    assert tables
    for table in tables:
        assert_odds_are_exact(table)


def register_reduced_edition(monkeypatch, player_count, copy_counts):
    copy_counts = {card: copy_counts.get(card, 0) for card in OF_2019.cards}
    edition = Edition("thin", 2, copy_counts, 0, {player_count: 9}, False, True)
    monkeypatch.setitem(EDITIONS, "thin", edition)
    return edition


@pytest.mark.slow
@pytest.mark.parametrize("player_count", [5, 6])
def test_odds_equal_brute_force_with_five_and_six_players(monkeypatch, player_count):
    """The full deck is too large to enumerate, so use the cards that make hands dependent."""
    copy_counts = {Card.GUARD: 5, Card.BARON: 2, Card.PRINCE: 2, Card.CHANCELLOR: 2, Card.KING: 1}
    config = register_reduced_edition(monkeypatch, player_count, copy_counts), player_count
    tables = list(filter(None, (find_position(seed, 2 + seed % 4, config) for seed in range(8))))
    assert len(tables) >= 4
    for table in tables:
        assert_odds_are_exact(table)


@pytest.mark.slow
@pytest.mark.parametrize("player_count", [2, 3, 4])
def test_odds_equal_brute_force_when_put_back_cards_are_drawn(monkeypatch, player_count):
    """A reduced deck reaches the bottom of the pile within a depth that can be enumerated."""
    copy_counts = {Card.GUARD: 2, Card.PRIEST: 2, Card.BARON: 1, Card.PRINCE: 1, Card.CHANCELLOR: 2}
    copy_counts |= {Card.KING: 1, Card.SPY: 1 + (player_count == 2)}
    edition, redraw_count = register_reduced_edition(monkeypatch, player_count, copy_counts), 0
    for seed in range((60, 14, 4)[player_count - 2]):
        for table in positions.generate_random_steps(seed, config=(edition, player_count)):
            put_back_counts = [
                news.event.count for news in table.news if isinstance(news.event, PutBack)
            ]
            if put_back_counts and table.match.board.turn is not None:
                assert_odds_are_exact(table)
                redraw_count += table.match.board.cards_left < sum(put_back_counts)
    assert redraw_count


@pytest.mark.parametrize(
    ("hands", "pile", "moves"),
    [
        ("Prince, Prince, King", "Baron, Priest", "Baron Alice; Priest Player"),
        ("Prince, Prince, King, Guard", "Baron, Guard", "Baron Alice; Guard Judy Priest"),
        (
            "Priest, Priest, King, Guard",
            "Baron, Guard, Baron",
            "Baron Alice; Guard Judy Prince; King Player",
        ),
        ("Prince, Priest, King, Guard", "Baron, Guard", "Baron Alice; King Player"),
        ("Guard, Priest, Baron", "Guard, Prince", "Guard Judy King; Prince Player"),
    ],
    ids=["tie", "tie at four", "tie and King", "Baron and King", "Countess rule"],
)
def test_odds_equal_brute_force_for_dependent_hands(hands, pile, moves):
    assert_odds_are_exact(positions.deal_table(hands, pile, moves))


def test_inferred_odds_have_same_support_as_exact_odds():
    for seed in range(150):
        for table in positions.generate_random_steps(seed):
            if (seat := table.match.board.turn) is not None:
                exact_odds, inferred_odds = (
                    compute_odds(table.view(seat)),
                    estimate_odds(table.view(seat)),
                )
                assert {opponent: set(hand) for opponent, hand in inferred_odds.items()} == {
                    opponent: set(hand) for opponent, hand in exact_odds.items()
                }


def test_countess_play_raises_inferred_prince_odds_without_excluding_guard():
    view = positions.deal_table("Guard, Priest, Baron", "Countess", "Countess", aside="Guard").view(
        1
    )
    exact_odds, inferred_odds = compute_odds(view)[0], estimate_odds(view)[0]
    assert inferred_odds[Card.PRINCE] > 1.5 * exact_odds[Card.PRINCE]
    assert inferred_odds[Card.GUARD] > 0


@pytest.mark.slow
def test_find_known_cards_agrees_with_compute_odds():
    known_count = 0
    for seed in range(100):
        for table in positions.generate_random_steps(seed):
            for seat in table.match.board.standing:
                view = table.view(seat)
                expected_cards = {
                    opponent_seat: [*hand]
                    for opponent_seat, hand in compute_odds(view).items()
                    if len(hand) == 1
                }
                assert {
                    opponent_seat: [card] for opponent_seat, card in find_known_cards(view).items()
                } == expected_cards
                known_count += len(expected_cards)
    assert known_count > 150
