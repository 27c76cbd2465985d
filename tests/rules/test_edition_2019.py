"""The 2019 rules, with a regression test for each bug known from other implementations."""

import pytest
from msgspec.structs import replace

from game.rules.cards import Card
from game.rules.editions import OF_2019
from game.rules.events import Keep, Move, RoundEnded, WonBy
from game.rules.match import IllegalDeal, Match
from game.rules.moves import IllegalMove
from tests.support.positions import build_move, create_table, deal_2019_table, parse_cards


def build_endgame(hands, discards=("", "", ""), pile="", tokens=(0, 0, 0)):
    """Return a three-player match with seat 0 on turn. An empty item of `hands` is out."""
    hands, pile = tuple(map(parse_cards, hands)), parse_cards(pile)
    board = replace(
        deal_2019_table("Guard Guard Guard").match.board,
        tokens=tokens,
        cards_left=len(pile),
        discards=tuple(map(parse_cards, discards)),
        standing=tuple(seat for seat, hand in enumerate(hands) if hand),
    )
    return Match(board, hands, pile, parse_cards("Guard"))


def play_moves(match, moves):
    """Play the semicolon-separated `moves`, and return the new match and its last event."""
    for move_text in moves.split(";"):
        match, news = match.play(build_move(move_text))
    return match, news[-1].event


def test_2019_edition_has_published_ranks_tokens_to_win_and_face_up_count():
    ranks = [OF_2019.rank[card] for card in OF_2019.deck]
    assert "".join(map(str, ranks)) == "001111112233445566789"
    assert OF_2019.cards_by_rank[0].name == "SPY" and OF_2019.cards_by_rank[7] is Card.KING == 6
    assert OF_2019.tokens_to_win == {2: 6, 3: 5, 4: 4, 5: 3, 6: 3}
    assert len(deal_2019_table("Guard Guard", face_up="Spy Spy King").match.board.face_up) == 3


def test_two_spies_of_one_seat_award_one_token():
    match, round_end = play_moves(
        build_endgame(["Spy Guard", "King", "Baron"], ["Spy", "", ""]), "Spy"
    )
    assert (round_end.winners, round_end.spy, match.board.tokens) == ((1,), 0, (1, 1, 0))
    assert match.board.first == 1


def test_spies_of_two_seats_award_no_token():
    match = build_endgame(["Spy Guard", "King", "Baron"], ["", "Spy", ""])
    assert play_moves(match, "Spy")[1].spy is None


def test_eliminated_seat_neither_gains_nor_blocks_spy_token():
    match = build_endgame(["Spy Handmaid", "King", ""], ["", "", "Spy Guard"])
    assert play_moves(match, "Handmaid")[1].spy is None  # A Spy in hand does not count.
    assert play_moves(match, "Spy")[1].spy == 0


def test_spy_discarded_by_prince_awards_token():
    assert play_moves(build_endgame(["Prince King", "Spy", "Baron"]), "Prince Alice")[1].spy == 1


def test_spy_put_back_by_chancellor_awards_no_token():
    match = build_endgame(["Chancellor King", "Handmaid", "Baron"], pile="Spy")
    assert play_moves(match, "Chancellor; Keep King Spy; Handmaid")[1].spy is None


def test_last_remaining_seat_gains_round_and_spy_tokens():
    match = build_endgame(["Guard King", "Spy", ""], ["Spy", "", "Baron"], "Guard Guard")
    match, round_end = play_moves(match, "Guard Alice Spy")
    assert (round_end, match.board.tokens) == (RoundEnded((0,), WonBy.SURVIVAL, spy=0), (2, 0, 0))


def test_all_seats_reaching_tokens_to_win_win_match_despite_unequal_counts():
    match = build_endgame(["Spy Baron", "Baron", "Guard"], tokens=(3, 3, 0))
    board = play_moves(match, "Spy")[0].board
    assert (board.tokens, board.champions) == ((5, 4, 0), (0, 1))


def test_chancellor_with_empty_pile_ends_round_without_choice():
    match, round_end = play_moves(
        build_endgame(["Chancellor King", "Guard", "Baron"]), "Chancellor"
    )
    assert (round_end.winners, match.set_aside) == ((0,), parse_cards("Guard"))


def test_chancellor_with_one_card_in_pile_draws_and_returns_one():
    match, _ = play_moves(
        build_endgame(["Chancellor Spy", "Guard", "Baron"], pile="King"), "Chancellor"
    )
    assert (match.hands[0], match.set_aside) == (parse_cards("Spy King"), parse_cards("Guard"))
    assert play_moves(match, "Keep King Spy")[0].hands[:2] == (
        parse_cards("King"),
        parse_cards("Guard Spy"),
    )


@pytest.mark.parametrize(
    "illegal_move",
    ["King Alice", "Chancellor", "Keep King Spy", "Keep King Spy Spy", "Keep Chancellor Spy Baron"],
)
def test_pending_chancellor_choice_rejects_other_moves_and_wrong_cards(illegal_move):
    with pytest.raises(IllegalMove):
        deal_2019_table("Chancellor Guard Guard", "King Spy Baron", f"Chancellor; {illegal_move}")


def test_keep_without_chancellor_raises_illegal_move():
    with pytest.raises(IllegalMove):
        deal_2019_table("Handmaid Guard Guard", "King").play(
            Keep(Card.HANDMAID, under=parse_cards("King"))
        )


def test_put_back_triggers_neither_princess_nor_countess_rule():
    table = deal_2019_table(
        "Chancellor Guard Guard", "King Countess Princess", "Chancellor", aside="Spy"
    )
    assert len(table.view(0).legal_moves()) == 6
    table.play(build_move("Keep King Princess Countess"))
    assert (table.match.board.standing, table.view(1).board.discards[0]) == (
        (0, 1, 2),
        parse_cards("Chancellor"),
    )


def test_baron_compares_edition_ranks_and_guard_can_guess_spy():
    table = deal_2019_table("Baron Chancellor Guard", "King", "Baron Alice")
    assert table.match.board.standing == (0, 2)
    assert deal_2019_table("Baron Guard Guard", "Spy", "Baron Alice").match.board.standing == (1, 2)
    assert Move(Card.GUARD, 1, Card.SPY) in deal_2019_table("Guard Spy Spy").view(0).legal_moves()


def test_tied_showdown_ignores_discards_and_random_winner_starts():
    match, round_end = play_moves(build_endgame(["Countess Baron", "Guard", "Baron"]), "Countess")
    assert (round_end.winners, round_end.won_by) == ((0, 2), WonBy.CARD)
    with pytest.raises(IllegalDeal):
        match.deal(OF_2019.deck, 1)
    starting_seats = set()
    for seed in range(20):
        table = create_table(3, seed=seed, edition=OF_2019)
        table.match = match
        table.deal(OF_2019.deck)
        starting_seats.add(table.match.board.turn)
    assert starting_seats == {0, 2}
