"""The configuration of a new match."""

from msgspec import Struct

from game.bots import Level
from game.rules.editions import CLASSIC, Edition

MAX_TOKENS = 99
DEFAULT_PLAYER_COUNT = 4


class MatchConfig(Struct, frozen=True):
    """The options of a new match. `tokens_to_win` is None for the default of `edition`."""

    player_count: int = DEFAULT_PLAYER_COUNT
    tokens_to_win: int | None = None
    level: Level = "standard"
    seed: int | None = None
    edition: Edition = CLASSIC

    @property
    def seat_count(self) -> int:
        """The value of `player_count`, capped at `edition.max_players`."""
        # The default player count exceeds the maximum of a small edition.
        return min(self.player_count, self.edition.max_players)
