"""The days on which the daily match was played, and the streak of them."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from itertools import pairwise

from game.stats.outcomes import Outcome

MAX_DAYLIGHT_SAVING_SHIFT = timedelta(hours=1)


def collect_played_days(outcomes: Iterable[Outcome | None]) -> dict[date, datetime | None]:
    """Return the start time of each finished daily match in `outcomes`, by the match's date.

    Practice is included. Of several for one date, the last in `outcomes` is used.
    """
    return {
        outcome.daily_date: outcome.daily_start_time
        for outcome in outcomes
        if outcome and outcome.daily_date and outcome.is_finished
    }


def count_streak_days(played_days: Mapping[date, datetime | None], now: datetime) -> int:
    """Return the length of the latest run of `played_days`, or 0 if it ended before yesterday.

    Travel to the east shortens a day or skips it, so one missing day does not end a run if the
    UTC offset grew across it. `now` is in the player's time zone.
    """
    streak_length = 0
    days = [(now.date(), now), *sorted(played_days.items(), reverse=True)]
    for (later_date, later_time), (earlier_date, earlier_time) in pairwise(days):
        max_gap_days = 2 if _has_moved_east(earlier_time, later_time) else 1
        if (later_date - earlier_date).days > max_gap_days:
            break
        streak_length += 1
    return streak_length


def _has_moved_east(earlier_time: datetime | None, later_time: datetime | None) -> bool:
    if not (earlier_time and later_time):
        return False
    offset_change = later_time.replace(tzinfo=earlier_time.tzinfo) - later_time
    return offset_change > MAX_DAYLIGHT_SAVING_SHIFT
