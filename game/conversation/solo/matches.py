"""Creating, resuming and copying the recorded matches that are played against bots."""

from contextlib import suppress
from datetime import date
from functools import partial

from msgspec.structs import replace

from game.bots import LEVELS, Level
from game.conversation.context import DialogContext
from game.conversation.match_runner import UndoSignal, run_match
from game.conversation.name_prompts import obtain_valid_name
from game.conversation.play.difficulty import DIFFICULTY_COMMANDS, LevelSetting
from game.conversation.play.seat_history import SeatHistory
from game.conversation.replies import Dialog
from game.conversation.services import LocalServices
from game.conversation.solo.daily_seat import COPY_COMMAND, DailySeat
from game.conversation.solo.recorder import SoloRecorder, open_match_files
from game.conversation.solo.seat import ScoredSeat
from game.language.catalogue import Refusal, format_message
from game.match_config import MatchConfig
from game.parsing.player_names import generate_bot_names
from game.rules import daily
from game.rules.editions import EDITIONS
from game.rules.table import Header, Table, encode
from game.rules.types import SeatIndex
from game.stats.identity import create_identity
from game.storage.marks import MarkStore


def run_solo_matches(services: LocalServices, config: MatchConfig) -> Dialog[None]:
    """Play matches until a rematch is declined. `config.seed` increases by 1 each match."""
    context = services.context
    while True:
        table = Table((yield from _create_header(context, config)))
        if not (yield from _run_new_table(services, table)):
            return
        seed = None if config.seed is None else config.seed + 1
        config = replace(config, seed=seed, level=_get_rematch_level(context, table))


def run_daily_match(services: LocalServices, daily_date: date, is_replay: bool) -> Dialog[None]:
    """Play a new match on the decks of `daily_date`, as practice if `is_replay`.

    Raises a Refusal if it would be the first attempt, and another process has just begun that.
    """
    config = MatchConfig(daily.PLAYER_COUNT, daily.TOKENS_TO_WIN, daily.LEVEL)
    header = yield from _create_header(services.context, config)
    mark_store = MarkStore(services.data_directory)
    if not (is_replay or mark_store.claim_first_attempt(daily_date, header.id)):
        raise Refusal("match-in-use")
    table = Table(header.as_daily(daily_date, is_replay))
    if (yield from _run_new_table(services, table)):
        yield from run_rematches(services, previous_table=table)


def run_rematches(services: LocalServices, previous_table: Table) -> Dialog[None]:
    """Play new matches with the size, goal, level and edition of `previous_table`.

    The player did not choose those of a daily match, so after one the settings apply.
    """
    header, settings = previous_table.header, services.context.settings
    if header.daily:
        config = MatchConfig(level=settings.level, edition=EDITIONS[settings.edition])
    else:
        level = _get_rematch_level(services.context, previous_table)
        config = MatchConfig(
            len(header.players), header.tokens_to_win, level, edition=previous_table.edition
        )
    return run_solo_matches(services, config)


def finish_match(services: LocalServices, table: Table) -> Dialog[bool]:
    """Play `table`, which already has a recorder, to its end. Return whether to play another."""
    with suppress(UndoSignal):
        return (yield from _run_table(services, table, emits_recap=True))
    seat = table.header.seat
    event_count = table.moves_of(seat)[-1]
    return (yield from _run_practice_copy(services, table, seat, event_count, is_undo=True))


def run_practice_match(
    services: LocalServices, table: Table, seat: SeatIndex, event_count: int, message_id: str
) -> Dialog[bool]:
    """Resume play after the first `event_count` events of `table` as `seat`, in a new record.

    The message `message_id` is emitted first, unless `table` is practice already. Return whether
    to play another match.
    """
    if not table.is_practice:
        services.context.emit_message(message_id)
    return (yield from _run_practice_copy(services, table, seat, event_count, is_undo=False))


def _get_rematch_level(context: DialogContext, table: Table) -> Level:
    """Return `context.rematch_level` if it is set, or else the level of `table`."""
    table_level: Level = next((name for name in LEVELS if name == table.header.level), "standard")
    return context.rematch_level or table_level


def _set_rematch_level(context: DialogContext, level: Level) -> None:
    """Use `level` for the next match, and for those that are started from the main menu."""
    context.rematch_level = level
    context.settings_store.update(level=level)


def _create_header(context: DialogContext, config: MatchConfig) -> Dialog[Header]:
    player_name = (yield from obtain_valid_name(context)) or format_message("names-default")
    names = (player_name, *generate_bot_names(config.seat_count - 1, taken_names=[player_name]))
    tokens_to_win = config.tokens_to_win or config.edition.tokens_to_win[config.seat_count]
    header = Header.of(config.edition, names, tokens_to_win, config.level, config.seed)
    return replace(header, **create_identity())


def _run_new_table(services: LocalServices, table: Table) -> Dialog[bool]:
    """Play `table` in a new record. Return whether to play another match."""
    context, data_directory = services.context, services.data_directory
    context.rematch_level = None
    with open_match_files(data_directory, data_directory.generate_record_path()) as match_files:
        context.recorder = SoloRecorder(table, match_files)
        table.save([table.header])
        return (yield from finish_match(services, table))


def _run_practice_copy(
    services: LocalServices, table: Table, seat: SeatIndex, event_count: int, is_undo: bool
) -> Dialog[bool]:
    """Play a copy of `table`. Each further undo rewrites the copy's record in place."""
    data_directory, identity = services.data_directory, create_identity()
    with open_match_files(data_directory, data_directory.generate_record_path()) as match_files:
        while True:
            table, entries = table.for_practice(seat, event_count, **identity, is_undo=is_undo)
            services.context.recorder = SoloRecorder(table, match_files)
            match_files.record_journal.set_initial_content(encode(entries[:-1]).encode())
            table.save(entries[-1:])
            with suppress(UndoSignal):
                return (yield from _run_table(services, table, emits_recap=not is_undo))
            event_count, is_undo = table.moves_of(seat)[-1], True


def _run_table(services: LocalServices, table: Table, emits_recap: bool) -> Dialog[bool]:
    context = services.context
    seat_type = DailySeat if table.header.daily else ScoredSeat
    seat = seat_type(context, table, services.data_directory, emits_recap)
    # The last event is delivered again, so that its question is asked.
    history = SeatHistory.from_table(table, seat.seat_index, max(0, len(table.news) - 1))
    level_setting = LevelSetting(
        partial(_get_rematch_level, context, table), partial(_set_rematch_level, context)
    )
    with context.commands.use_commands(DIFFICULTY_COMMANDS, level_setting):
        if isinstance(seat, DailySeat):  # The block's end unregisters it.
            context.commands.register_commands([COPY_COMMAND], seat.format_result_line)
        return (yield from run_match(context, seat, history))
