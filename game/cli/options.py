"""Parses the command line's options. Each error is a `Refusal` that names the option."""

from argparse import ArgumentError, ArgumentParser
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, cast

from msgspec import Struct

from game.bots import LEVELS, Level
from game.language.catalogue import Catalogue, Refusal, format_list
from game.language.quoting import quote_input
from game.match_config import DEFAULT_PLAYER_COUNT, MAX_TOKENS, MatchConfig
from game.parsing.languages import parse_language
from game.parsing.player_names import validate_name
from game.rules.editions import CLASSIC, EDITIONS, MAX_PLAYERS, Edition
from game.storage.settings import SettingsChanges

# Takes an option's name and the text of its value, and returns the value.
ValueParser = Callable[[str, str], object]

MAX_INTEGER_DIGITS = 29
# The options that override the setting of the same name. Every interactive command takes them.
SETTING_OPTIONS = [
    "speech",
    "verbosity",
    "name",
    "listen",
    "model",
    "keys",
    "sounds",
    "pauses",
    "language",
    "braille",
    "large-print",
]
SWITCHES = ("--version", "--watch", "--listen", "--share", "--force")


class Options(Struct, frozen=True):
    """A parsed command line. After `settings`, each field is the option of the same name."""

    arguments: list[str]  # The positional arguments that follow the command's name.
    settings: SettingsChanges
    edition: Edition = CLASSIC
    players: int | None = None
    tokens: int | None = None
    level: Level | Literal["coach"] = "standard"  # Only `bot` accepts "coach".
    seed: int | None = None
    date: str = ""
    rounds: int | None = None
    matches: int | None = None
    timeout: int = 10  # In seconds.
    server: str = ""
    bind: str | None = None
    port: int | None = None
    database: str = ""
    share: bool = False
    watch: bool = False
    export: Literal["text", "html", "plain-html", "report"] | None = None
    output: str | None = None
    force: bool = False
    seat: int | None = None
    teach: str | None = None
    choices: tuple[int, ...] = ()

    @classmethod
    def from_values(cls, arguments: list[str], values: Mapping[str, Any]) -> "Options":
        """Return the options for `values`, as `parse_arguments` returns them."""
        settings = {
            name.replace("-", "_"): value
            for name, value in values.items()
            if name in SETTING_OPTIONS
        }
        fields = {name: value for name, value in values.items() if name not in SETTING_OPTIONS}
        return cls(arguments, cast(SettingsChanges, settings), **fields)

    @property
    def match_config(self) -> MatchConfig:
        assert self.level != "coach"
        player_count = self.players or DEFAULT_PLAYER_COUNT
        return MatchConfig(player_count, self.tokens, self.level, self.seed, self.edition)


def _parse_choice(choices: Mapping[str, object], option: str, text: str) -> object:
    if text.lower() not in choices:
        choice_list = format_list(choices, "or")
        raise Refusal(
            "option-not-a-choice", option=option, typed=quote_input(text), options=choice_list
        )
    return choices[text.lower()]


def _parse_integer(minimum: int, maximum: int, option: str, text: str) -> int:
    digits = text.strip().removeprefix("-")
    is_integer = digits.isdecimal() and len(digits) <= MAX_INTEGER_DIGITS
    if not (is_integer and minimum <= int(text) <= maximum):
        limits = {"least": minimum, "most": maximum}
        raise Refusal("option-not-a-number", option=option, typed=quote_input(text), **limits)
    return int(text)


def _parse_digit_list(option: str, text: str) -> tuple[int, ...]:
    items = text.replace(",", " ").split() or [text]
    return tuple(_parse_integer(0, 9, option, item) for item in items)


def _build_keyword_parser(*keywords: str) -> ValueParser:
    return partial(_parse_choice, {keyword: keyword for keyword in keywords})


VALUE_PARSERS: dict[str, ValueParser] = {
    "speech": _build_keyword_parser("auto", "reader", "voice", "off"),
    "verbosity": _build_keyword_parser("normal", "brief", "terse"),
    "keys": _build_keyword_parser("lines", "single"),
    "braille": partial(_parse_choice, {"20": 20, "40": 40, "off": 0}),
    **dict.fromkeys(
        ("sounds", "pauses", "large-print"), partial(_parse_choice, {"on": True, "off": False})
    ),
    "name": lambda option, text: validate_name(text),
    "language": lambda option, text: parse_language(text).language,
    "edition": partial(_parse_choice, EDITIONS),
    "players": partial(_parse_integer, 2, MAX_PLAYERS),
    "tokens": partial(_parse_integer, 1, MAX_TOKENS),
    "level": _build_keyword_parser(*LEVELS),
    "seed": partial(_parse_integer, -(10**18), 10**18),
    "rounds": partial(_parse_integer, 8, 10_000_000),
    "matches": partial(_parse_integer, 8, 1_000_000),
    "timeout": partial(_parse_integer, 1, 3600),
    "port": partial(_parse_integer, 0, 65535),
    **dict.fromkeys(
        ("server", "bind", "database", "model", "output", "teach", "date"),
        lambda option, text: text.strip(),
    ),
    "choices": _parse_digit_list,
    "export": _build_keyword_parser("text", "html", "plain-html", "report"),
    "seat": partial(_parse_integer, 1, MAX_PLAYERS),
}
BOT_VALUE_PARSERS = VALUE_PARSERS | {"level": _build_keyword_parser(*LEVELS, "coach")}


def validate_player_count(player_count: int, edition: Edition) -> None:
    """Raise a `Refusal` that names a larger edition if `edition` cannot seat `player_count`."""
    if player_count > edition.max_players:
        larger_edition = next(
            candidate for candidate in EDITIONS.values() if player_count <= candidate.max_players
        )
        raise Refusal(f"needs-{larger_edition.name}", count=player_count)


def parse_language_option(arguments: Sequence[str]) -> Catalogue | None:
    """Parse only `--language` in `arguments`, so that other options' errors can be localized."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")
    language = parser.parse_known_args(arguments)[0].language
    return parse_language(language) if language else None


def parse_arguments(arguments: Sequence[str]) -> tuple[list[str], dict[str, object]]:
    """Return the unparsed arguments, and the value of each known option that was given.

    The unparsed arguments are the positional ones and any unknown options, in order.
    """
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("-h", "--help", action="store_true", default=None)
    for switch in SWITCHES:
        parser.add_argument(switch, action="store_true", default=None)
    is_bot_command = bool(arguments) and arguments[0].lower() == "bot"
    for name, parse_value in (BOT_VALUE_PARSERS if is_bot_command else VALUE_PARSERS).items():
        parser.add_argument(f"--{name}", dest=name, type=partial(parse_value, f"--{name}"))
    try:
        namespace, unparsed_arguments = parser.parse_known_args(arguments)
    except ArgumentError as error:
        raise Refusal("option-needs-value", option=error.argument_name) from None
    return unparsed_arguments, {
        name: value for name, value in vars(namespace).items() if value is not None
    }
