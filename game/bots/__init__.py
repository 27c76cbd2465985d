"""Bots. Each is a function of one seat's view, its legal moves and a dedicated `Random`."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, get_args

from game.rules.events import Move
from game.rules.view import View

Bot = Callable[[View, Sequence[Move], Random], Move]

Level = Literal["easy", "standard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def bot(level: str) -> Bot:
    """Return the bot for `level`. Raises KeyError if `level` is not in `LEVELS`."""
    # The imports are lazy, to reduce start-up time.
    match level:
        case "easy":
            from game.bots.easy import choose_move
        case "standard":
            from game.bots.standard import choose_move
        case "expert":
            from game.bots.expert.policy import choose_move
        case _:
            raise KeyError(f"level is {level!r}, expected one of {LEVELS}")
    return choose_move


def move_at(level: str | None, view: View, chance: Random) -> Move:
    """Return the move that the bot for `level` makes in `view`. None means "standard"."""
    return bot(level or "standard")(view, view.legal_moves(), chance)
