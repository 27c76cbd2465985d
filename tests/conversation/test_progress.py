"""The progress report, when the player cancels its slow work."""

from unittest.mock import Mock

from game.conversation.coaching.progress import report_progress


def create_finished_dialog(result):
    yield from ()
    return result


def test_report_progress_ends_after_the_trend_if_reading_outcomes_is_cancelled():
    history = Mock(match_count=1)
    history.score_matches.return_value = create_finished_dialog([])
    history.read_outcomes.return_value = create_finished_dialog(None)
    assert list(report_progress(history)) == []
    history.read_outcomes.assert_called_once_with()
    assert [call.args for call in history.context.method_calls] == [("progress-none",)]
