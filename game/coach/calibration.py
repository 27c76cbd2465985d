"""Each level's mean loss on a decision, which scales the score. See `game.coach.__main__`."""

from functools import cache
from pathlib import Path

import msgspec

from game.rules.editions import Edition
from game.rules.table import Table

CALIBRATION_PATH = Path(__file__).with_name("calibration.json")
RANDOM_LEVEL = "random"

Calibration = dict[str, dict[int, dict[str, float]]]  # By edition name, player count and level.


@cache
def _load_calibration() -> Calibration:
    return msgspec.json.decode(CALIBRATION_PATH.read_bytes(), type=Calibration)


def is_calibrated(edition: Edition) -> bool:
    """Return whether `edition` has calibration data. It is playable without any."""
    return edition.name in _load_calibration()


def is_scored(table: Table) -> bool:
    """Return whether `table` gets a score. A practice match does not: it reveals cards."""
    return is_calibrated(table.edition) and not table.is_practice


def get_mean_losses(edition: Edition, player_count: int) -> dict[str, float]:
    """Return the mean loss in tokens, by level."""
    return _load_calibration()[edition.name][player_count]
