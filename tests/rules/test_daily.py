"""A daily match's decks, bots and record."""

from datetime import date
from pathlib import Path

import pytest

from game.bots.dealer import Dealer
from game.rules.daily import DailyRandom, generate_deck
from game.rules.table import Table, encode
from game.storage.reading import read_record
from tests.support.records import build_daily_header, build_header_line, play_daily_table

DAILY_DATE = date(2027, 1, 10)
# By date, the ranks of rounds 1, 2 and 9. Players compare results across releases: never edit.
PINNED_DECKS = {
    date(2026, 12, 31): ("2538214611151437", "4713211658131542", "1113832546721451"),
    date(2027, 1, 10): ("2181531764154312", "6584111427153132", "1218551613424173"),
    date(2028, 2, 29): ("5537161213112844", "2531538111147624", "1581241617133452"),
}
# By seat, each move's rank, target and guess on `DAILY_DATE`. Never edit it either.
PINNED_BOT_MOVES = (
    "105 500 200 125 7-0 124 105 200 4-0 220 127 135 320 102 330 115 135 4-0 "
    "630 114 530 610 115 500 113 4-0 510 4-0 113 320 115 113 4-0 510 107 500"
)


@pytest.mark.parametrize(("daily_date", "expected_decks"), PINNED_DECKS.items(), ids=str)
def test_decks_equal_pinned_decks(daily_date, expected_decks):
    decks = (generate_deck(daily_date, round_number) for round_number in (1, 2, 9))
    assert tuple("".join(str(card.value) for card in deck) for deck in decks) == expected_decks


def test_tie_breaks_equal_pinned_indices():
    indices = [DailyRandom(DAILY_DATE, 1, pile_size).choice(range(10)) for pile_size in range(6)]
    assert indices == [0, 3, 7, 6, 0, 5]


def test_different_play_gives_same_decks():
    tables = [play_daily_table(DAILY_DATE, seed)[0] for seed in range(6)]
    assert (
        len({tuple(table.news[index].event for index in table.moves_of(0)) for table in tables})
        == 6
    )
    for table in tables:
        expected_decks = [
            generate_deck(DAILY_DATE, index + 1) for index in range(len(table.rounds))
        ]
        assert [round_start.deck for round_start in table.rounds] == expected_decks
        assert table.news[0].event.first == 0


def test_bot_moves_equal_pinned_moves_and_use_only_choice(monkeypatch):
    """Seat 0 plays its first legal move. Every other method of `Random` calls a disabled one."""
    for method_name in ("random", "getrandbits", "_randbelow"):
        monkeypatch.setattr(DailyRandom, method_name, None)
    table = Table(build_daily_header(DAILY_DATE))
    while not table.match.board.champions:
        if table.match.board.turn == 0:
            table.play(table.view(0).legal_moves()[0])
        else:
            Dealer(table).prepare_next_step()()
    moves = [table.move_at(index) for seat in (1, 2, 3) for index in table.moves_of(seat)]
    move_codes = (f"{move.card:d}{move.target}{move.guess or 0:d}" for move in moves)
    assert " ".join(move_codes).replace("None", "-") == PINNED_BOT_MOVES


def test_undo_copy_keeps_date_and_hints_and_counts_undo():
    table = play_daily_table(DAILY_DATE, 0)[0]
    first_index, second_index, third_index, *_ = table.moves_of(0)
    table.hinted = {first_index, third_index}
    _, entries = table.for_practice(0, second_index, is_undo=True)
    copy = read_record(Path("a.jsonl"), encode(entries).encode()).table
    assert copy.header == build_daily_header(DAILY_DATE, practice=True, undos=1)
    assert copy.hinted == {first_index, second_index}
    assert copy.for_practice(0, first_index)[0].header.replay


@pytest.mark.parametrize(
    "overrides",
    [{"daily": "Monday"}, {"daily": 7}, {"tokens_to_win": 4}, {"level": "easy"}, {"players": "ab"}],
    ids=str,
)
def test_daily_key_is_ignored_unless_header_is_of_daily_match(overrides):
    fields = {"players": list("abcd"), "tokens_to_win": 3, "level": "standard"}
    fields |= {"daily": "2027-01-10"}

    def read_date(header_fields):
        line = build_header_line(**header_fields | {"players": list(header_fields["players"])})
        return read_record(Path("a.jsonl"), line.encode()).table.header.daily

    assert (read_date(fields), read_date(fields | overrides)) == (DAILY_DATE, None)
