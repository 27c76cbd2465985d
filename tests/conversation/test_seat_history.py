"""A seat's history, rebuilt from a table without replaying the earlier rounds."""

from unittest.mock import patch

import pytest

from game.conversation.play.seat_history import SeatHistory
from game.rules.view import View
from tests.support import positions


@pytest.mark.parametrize(("seed", "takeover_round"), [(0, 1), (4, 2), (7, 3)])
def test_history_from_table_equals_incrementally_built_history(seed, takeover_round):
    *_, table = positions.generate_random_steps(seed, round_count=3)
    seated_from_index = table.rounds[takeover_round - 1].index
    expected_history = SeatHistory(table.header.players, View(None, table.opening))
    for index in range(len(table.news)):
        if index == seated_from_index:
            expected_history.set_seat(1)
        expected_history.append_event(table.heard(expected_history.view.seat, index))
        actual_history = SeatHistory.from_table(table, 1, index + 1, seated_from_index)
        for attribute_name in ("event_count", "view", "latest_turn"):
            assert getattr(actual_history, attribute_name) == getattr(
                expected_history, attribute_name
            )
    for round_number in range(4):
        assert actual_history.narrate_round(round_number) == expected_history.narrate_round(
            round_number
        )


def test_from_table_replays_only_the_latest_round():
    *_, table = positions.generate_random_steps(0, round_count=3)
    with patch.object(table, "heard", wraps=table.heard) as heard_spy:
        SeatHistory.from_table(table, 0, len(table.news))
    assert heard_spy.call_count == len(table.events_of(3))
