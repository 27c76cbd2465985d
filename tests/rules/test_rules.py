"""The classic rules, with a regression test for each bug known from other implementations."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.rules.cards import DECK, Card
from game.rules.events import Move, RoundEnded, WonBy
from game.rules.match import IllegalDeal, Match
from game.rules.moves import IllegalMove
from tests.support.positions import (
    TABLE_CONFIGS,
    build_move,
    create_table,
    deal_table,
    generate_random_steps,
    get_plays,
    parse_cards,
)


def build_last_turn(hands, discards=("", ""), set_aside_card="Guard"):
    """Return a two-player match with `hands`, `discards`, an empty pile and seat 0 on turn."""
    board = deal_table("Guard Guard", face_up="Guard Guard Guard").match.board
    board = replace(board, cards_left=0, discards=tuple(map(parse_cards, discards)))
    return Match(board, tuple(map(parse_cards, hands)), (), parse_cards(set_aside_card))


def play_to_round_end(match, move_text):
    return match.play(build_move(move_text))[1][-1].event


@pytest.mark.parametrize(("player_count", "pile_size"), [(2, 10), (3, 12), (4, 11)])
def test_pile_size_after_deal_excludes_set_aside_card(player_count, pile_size):
    table = create_table(player_count)
    table.deal(DECK)
    assert table.opening.after(table.news[0].event).cards_left == pile_size
    assert len(table.match.pile) == table.match.board.cards_left == pile_size - 1


def test_handmaid_discarded_by_prince_gives_no_protection():
    table = deal_table("Prince Handmaid Guard", "Guard", "Prince Alice")
    assert table.match.board.discards[1] == (Card.HANDMAID,)
    assert not table.match.board.protected


def test_protection_expires_at_start_of_holders_next_turn():
    table = deal_table("Handmaid Guard Guard", "Guard Guard Guard", "Handmaid; Guard Judy King")
    assert table.match.board.protected == {0}
    table.play(build_move("Guard Alice King"))
    assert (table.match.board.turn, table.match.board.protected) == (0, set())


def test_prince_with_empty_pile_draws_set_aside_card():
    match, _ = build_last_turn(["Prince Guard", "Priest"], set_aside_card="King").play(
        build_move("Prince Alice")
    )
    assert (match.hands[1], match.set_aside) == ((Card.KING,), ())


def test_prince_on_princess_draws_no_replacement():
    table = deal_table("Prince Princess Guard", "Guard King", "Prince Alice")
    assert table.match.hands[1:] == ((), parse_cards("Guard King"))
    assert table.match.board.cards_left == 10


def test_showdown_compares_rank_before_discard_total():
    round_end = play_to_round_end(
        build_last_turn(["Handmaid Priest", "Baron"], ["King Prince", ""]), "Handmaid"
    )
    assert (round_end.winners, round_end.won_by) == ((1,), WonBy.CARD)


def test_baron_tie_ignores_discard_totals():
    _, news = build_last_turn(["Baron Priest", "Priest"], ["King", ""]).play(
        build_move("Baron Alice")
    )
    assert news[0].event.out is None


def test_discard_total_includes_card_discarded_by_prince():
    round_end = play_to_round_end(build_last_turn(["Prince Guard", "King"]), "Prince Alice")
    assert (round_end.winners, round_end.won_by) == ((1,), WonBy.DISCARDS)


def test_full_tie_awards_both_seats_and_lowest_seat_starts_next_round():
    match, news = build_last_turn(["Handmaid Guard", "Guard"], ["", "Handmaid"]).play(
        build_move("Handmaid")
    )
    assert news[-1].event.winners == (0, 1)
    assert (match.board.tokens, match.board.first) == ((1, 1), 0)


def test_baron_tie_eliminates_no_seat():
    assert deal_table("Baron Priest Guard", "Priest", "Baron Alice").match.board.standing == (
        0,
        1,
        2,
    )


@pytest.mark.parametrize("card", ["Priest", "Baron", "Prince", "King"])
def test_targeting_protected_seat_raises_illegal_move(card):
    table = deal_table(f"Handmaid {card} Guard", "Guard Guard", "Handmaid")
    with pytest.raises(IllegalMove):
        table.play(build_move(f"{card} Player"))


def test_all_opponents_protected_leaves_guard_untargeted_and_prince_on_self():
    table = deal_table("Handmaid Guard", "Guard Prince", "Handmaid", face_up="Guard Guard Guard")
    assert table.view(1).legal_moves() == [Move(Card.GUARD), Move(Card.PRINCE, 1)]


@pytest.mark.parametrize("other_card", ["King", "Prince"])
def test_countess_with_king_or_prince_is_only_legal_move(other_card):
    table = deal_table("Countess Guard Guard", other_card, aside="Princess")
    assert table.view(0).legal_moves() == [Move(Card.COUNTESS)]
    with pytest.raises(IllegalMove):
        table.play(build_move(f"{other_card} Alice"))


def test_opponent_view_is_equal_for_forced_and_voluntary_countess():
    forced_table, voluntary_table = (
        deal_table("Countess Guard Guard", f"{other_card} Guard", "Countess", aside="Princess")
        for other_card in ("King", "Priest")
    )
    assert forced_table.view(1) == voluntary_table.view(1)


def test_turn_order_skips_eliminated_seat():
    assert deal_table("Guard Priest Baron", "Guard", "Guard Alice Priest").match.board.turn == 2


def test_last_remaining_seat_wins_without_showdown():
    table = deal_table("Guard Priest", "King", "Guard Alice Priest", face_up="Guard Guard Guard")
    assert table.news[-1].event == RoundEnded((0,), WonBy.SURVIVAL, ())


def test_table_rejects_move_between_rounds_deal_in_round_and_invalid_deck():
    with pytest.raises(IllegalMove):
        create_table().play(build_move("Handmaid"))
    with pytest.raises(IllegalDeal):
        deal_table("Guard Guard Guard").deal(DECK)
    with pytest.raises(IllegalDeal):
        create_table().deal(DECK[1:])


@pytest.mark.parametrize(
    ("deck", "first_seat", "expected_message"),
    [(DECK[1:], 0, "deck of 15 cards"), (DECK, 2, "seat 2 may not start round 1")],
)
def test_illegal_deal_message_names_invalid_value(deck, first_seat, expected_message):
    with pytest.raises(IllegalDeal, match=expected_message):
        create_table().deal(deck, first_seat)


@pytest.mark.parametrize("config", TABLE_CONFIGS, ids=str)
def test_every_move_conserves_deck_and_keeps_views_consistent(config):
    edition, _ = config
    for table in (step for seed in range(20) for step in generate_random_steps(seed, 3, config)):
        match, board = table.match, table.match.board
        locations = (match.pile, match.set_aside, board.face_up, *match.hands, *board.discards)
        assert Counter(card for location in locations for card in location) == Counter(edition.deck)
        assert board.cards_left == len(match.pile)
        views = [table.view(seat) for seat in board.seats]
        assert tuple(view.hand for view in views) == match.hands
        assert table.view(None).hand == ()
        for bottom_cards in (view.under for view in views):
            assert all(
                known_card in (None, actual_card)
                for known_card, actual_card in zip(
                    bottom_cards[::-1], match.pile[::-1], strict=False
                )
            )
        assert all(
            play.seat != play.out or play.move.card in (3, 5, 8) for play in get_plays(table)
        )
