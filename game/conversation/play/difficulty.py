"""The commands that report the bots' level, and change it by one step for the next match."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from game.bots import LEVELS, Level
from game.conversation.commands import Command, Confirmation
from game.conversation.replies import Effect
from game.language.catalogue import LazyMessage, format_message
from game.parsing.errors import IllegalInputError


class LevelSetting(Struct, frozen=True):
    """Accessors for the next match's level, which a local game and a server store differently."""

    get_level: Callable[[], Level]
    set_level: Callable[[Level], None]
    require_permission: Callable[[], None] = lambda: None  # Raises a Refusal if it may not be set.


def _get_adjacent_level(level_delta: int, level_setting: LevelSetting) -> Level:
    """Return the current level plus `level_delta`. Raise a Refusal if it cannot be set."""
    level_setting.require_permission()
    level_index = LEVELS.index(level_setting.get_level()) + level_delta
    if level_index not in range(len(LEVELS)):
        raise IllegalInputError("level-lowest" if level_delta < 0 else "level-highest")
    return LEVELS[level_index]


def _build_level_offer(
    level_delta: int, level_setting: LevelSetting, arguments: str
) -> Confirmation:
    offer_message = LazyMessage(
        "level-offer", level=_get_adjacent_level(level_delta, level_setting)
    )
    return Confirmation(LazyMessage("ask-change-level"), is_required=True, lines=(offer_message,))


def _handle_level_change(
    level_delta: int, level_setting: LevelSetting, arguments: str
) -> list[str]:
    level = _get_adjacent_level(level_delta, level_setting)
    level_setting.set_level(level)
    return [format_message("level-changed", name=_format_level(level))]


def _handle_level_query(level_setting: LevelSetting, arguments: str) -> list[str]:
    return [format_message("level-is", name=_format_level(level_setting.get_level()))]


def _format_level(level: Level) -> str:
    return format_message("level-name", level=level)


def _build_step_command(name: str, level_delta: int) -> Command[LevelSetting]:
    return Command(
        name,
        partial(_handle_level_change, level_delta),
        Effect.PERSISTENT,
        is_offer=True,
        build_confirmation=partial(_build_level_offer, level_delta),
    )


LEVEL_STEP_COMMANDS = (_build_step_command("easier", -1), _build_step_command("harder", 1))
DIFFICULTY_COMMANDS = (
    *LEVEL_STEP_COMMANDS,
    Command("difficulty", _handle_level_query, Effect.READ_ONLY),
)
