"""Narration of events from one seat's perspective."""

from game.narration.events import narrate_round
from game.rules.view import View
from tests.support.positions import PLAYER_NAMES, deal_table, generate_random_steps


def narrate_table(table, seat):
    """Return the narration of the whole match in `table` as `seat` observes it."""
    history = [news.heard_by(seat) for news in table.news]
    return narrate_round(PLAYER_NAMES, View(seat, table.opening), history)


def test_baron_narration_attributes_each_card_correctly_for_target():
    assert (
        "your Priest loses to the King"
        in narrate_table(deal_table("Baron Priest Guard", "King", "Baron Alice"), 1)[1]
    )
    assert (
        "your King beats a Priest"
        in narrate_table(deal_table("Baron King Guard", "Priest", "Baron Alice"), 1)[1]
    )


def test_round_end_narration_names_deciding_rule():
    for seed in range(200):
        *_, table = generate_random_steps(seed)
        result_line = narrate_table(table, 0)[-2]
        expected_reasons = {
            "survival": "last player in",
            "card": "equal cards" if table.news[-1].event.winners[1:] else "highest card",
            "discards": "discard totals",
        }
        assert expected_reasons[table.news[-1].event.won_by] in result_line
