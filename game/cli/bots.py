"""The `bot` and `arena` commands."""

import sys
import time
from codecs import BOM_UTF8
from collections.abc import Sequence
from functools import partial
from math import ceil
from random import Random

from babel.numbers import get_decimal_symbol

from game import bots
from game.bots.protocol import InvalidRequestError, decode_request, encode_request, reconstruct_view
from game.cli.options import Options, validate_player_count
from game.language.catalogue import Refusal, format_message
from game.language.errors import READ_ERRORS, describe_error
from game.language.word_lists import get_entry
from game.match_config import DEFAULT_PLAYER_COUNT
from game.rules.events import Move
from game.rules.view import View
from game.terminal.printing import print_wrapped
from speech.sanitize import strip_control_characters

MAX_REQUEST_BYTES = 100_000
PROBABILITY_DIGITS = 10
DEFAULT_ROUND_COUNT = 4000
FIRST_PROGRESS_SECONDS = 10
PROGRESS_INTERVAL_SECONDS = 30


def run_bot(options: Options) -> int:
    """Answer each request line on stdin with a move on stdout, until the end of input."""
    rng = Random(options.seed)
    lines = iter(partial(sys.stdin.buffer.readline, MAX_REQUEST_BYTES + 1), b"")
    for line_number, line in enumerate(lines, 1):
        if len(line) > MAX_REQUEST_BYTES:
            cause = format_message("fault-long", limit=MAX_REQUEST_BYTES)
            raise Refusal("bad-request", line=line_number, cause=cause)
        if not (line := line.removeprefix(BOM_UTF8).strip()):
            continue
        try:
            request = decode_request(line)
            view = reconstruct_view(request)
        except READ_ERRORS as error:
            cause = str(error) if isinstance(error, InvalidRequestError) else describe_error(error)
            raise Refusal("bad-request", line=line_number, cause=cause) from None
        print(_answer_request(options.level, view, request.legal_moves, rng).decode(), flush=True)
    return 0


def _answer_request(level: str, view: View, moves: Sequence[Move], rng: Random) -> bytes:
    """Return the encoded move for `view`. If `level` is "coach", include its win probability."""
    if level != "coach":
        return encode_request(bots.bot(level)(view, moves, rng), view.board.edition)
    from game.coach.position import Position

    position = Position(view)
    move = position.select_best_move(moves)
    win_probability = round(position.values[move].win_probability, PROBABILITY_DIGITS)
    return encode_request(move, view.board.edition, chance=win_probability)


def run_arena(options: Options) -> int:
    """Run a tournament among the bots in `options.arguments`, and print each win rate."""
    from game.arena.external_bot import ForfeitError
    from game.arena.tournament import Tournament, compute_win_rate, run_tournament

    bot_names = _get_bot_names(options)
    if options.rounds and options.matches:
        raise Refusal("arena-rounds-or-matches")
    plays_matches = options.matches is not None
    # Each deal is played once for each rotation of the seats.
    deal_count = ceil((options.matches or options.rounds or DEFAULT_ROUND_COUNT) / len(bot_names))
    seed = Random().randrange(10**6) if options.seed is None else options.seed
    announcement = format_message(
        "arena-starts", rounds=deal_count * len(bot_names), matches=plays_matches, seed=str(seed)
    )
    print_wrapped(announcement)
    next_report_time = time.monotonic() + FIRST_PROGRESS_SECONDS

    def report_progress(completed_count: int) -> None:
        nonlocal next_report_time
        if time.monotonic() >= next_report_time:
            next_report_time += PROGRESS_INTERVAL_SECONDS
            percent = 100 * completed_count // deal_count
            print_wrapped(format_message("arena-progress", percent=percent))

    tournament = Tournament(
        bot_names, deal_count, seed, options.timeout, options.edition.name, plays_matches
    )
    try:
        results = run_tournament(tournament, report_progress)
    except ForfeitError as error:
        raise Refusal("arena-stopped", why=str(error)) from None
    for index, name in enumerate(bot_names):
        print_wrapped(_format_result(index, name, *compute_win_rate(results, index)))
    return 0


def _get_bot_names(options: Options) -> tuple[str, ...]:
    """Return `options.arguments` padded to the player count, as the bot name of each seat.

    The padding is the last name, or "standard" if there is only one name.
    """
    bot_names = options.arguments or ["expert"]
    player_count = options.players or (
        DEFAULT_PLAYER_COUNT if len(bot_names) == 1 else len(bot_names)
    )
    if len(bot_names) > player_count:
        raise Refusal("arena-too-many", count=len(bot_names), players=player_count)
    validate_player_count(player_count, options.edition)
    default_name = bot_names[-1] if len(bot_names) > 1 else "standard"
    return (*bot_names, *[default_name] * (player_count - len(bot_names)))


def _format_result(bot_index: int, bot_name: str, win_rate: float, margin: float) -> str:
    decimal_symbol = get_decimal_symbol(get_entry("language.locale"))
    rates = {"rate": win_rate, "low": max(0, win_rate - margin), "high": min(1, win_rate + margin)}
    percentages = {
        key: f"{100 * rate:.1f}".replace(".", decimal_symbol) for key, rate in rates.items()
    }
    bot_name = strip_control_characters(bot_name)
    return format_message("arena-result", number=bot_index + 1, name=bot_name, **percentages)


HANDLERS = {"bot": run_bot, "arena": run_arena}
