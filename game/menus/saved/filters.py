"""The criteria of a search for saved games."""

from datetime import date

from msgspec import Struct

from game.parsing.tokens import normalize_phrase, tokenize
from game.rules.types import SeatIndex
from game.stats.outcomes import Outcome

GAME_STATES = ("won", "lost", "unfinished", "finished", "practice", "online", "daily")


class GameFilter(Struct):
    """Search criteria. A game must satisfy every criterion that is set."""

    date_range: tuple[date, date] = (date.min, date.max)
    year: int | None = None
    month: int | None = None
    day: int | None = None
    player_names: list[str] = []  # Normalized names of other players, or single words of them.
    states: list[str] = []
    result_player_name: str | None = None  # The subject of "won" and "lost". None is the user.
    levels: list[str] = []  # Any one may match, as for `editions`.
    editions: list[str] = []
    player_count: int | None = None
    max_result_count: int | None = None
    is_oldest_first: bool = False  # Whether `max_result_count` counts from the oldest game.
    ranked_count: int = 0  # How many of the matching games are selected by score. 0 selects all.
    is_worst_first: bool = False

    def matches_date(self, start_date: date) -> bool:
        components = (
            (self.year, start_date.year),
            (self.month, start_date.month),
            (self.day, start_date.day),
        )
        is_in_range = self.date_range[0] <= start_date <= self.date_range[1]
        return is_in_range and all(expected in (None, actual) for expected, actual in components)

    def matches_outcome(self, outcome: Outcome) -> bool:
        subject_seats = (
            _find_seats(self.result_player_name, outcome)
            if self.result_player_name
            else {outcome.seat}
        )
        has_won = not subject_seats.isdisjoint(outcome.winning_seats)
        has_state = {
            "won": has_won,
            "lost": outcome.is_finished and not has_won,
            "unfinished": not outcome.is_finished,
            "finished": outcome.is_finished,
            "practice": outcome.is_practice,
            "online": outcome.opponent_category == "online",
            "daily": outcome.daily_date is not None,
        }
        return (
            all(_find_seats(name, outcome) for name in self.player_names)
            and all(has_state[state] for state in self.states)
            and outcome.opponent_category in (self.levels or [outcome.opponent_category])
            and outcome.edition in (self.editions or [outcome.edition])
            and (not self.ranked_count or (outcome.is_finished and outcome.is_scored))
            and self.player_count in (None, len(outcome.player_names))
        )


def get_name_variants(name: str) -> set[str]:
    """Return the normalized forms by which `name` can be searched: whole, and each word."""
    return {normalize_phrase(name), *tokenize(name)}


def _find_seats(name_variant: str, outcome: Outcome) -> set[SeatIndex]:
    """Return the seats, except `outcome.seat`, whose player name matches `name_variant`."""
    numbered_names = enumerate(outcome.player_names)
    return {seat for seat, name in numbered_names if name_variant in get_name_variants(name)} - {
        outcome.seat
    }
