"""The `daily` command, and the result line that `copy` gives at the main menu."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import chain
from pathlib import Path

from msgspec import Struct

from game.conversation.prompts import ask_choice
from game.conversation.replies import Choice, Dialog, Effect
from game.conversation.review.background_task import open_match_index
from game.conversation.services import LocalServices
from game.conversation.solo.daily_seat import COPY_COMMAND, build_copy_choice, copy_result_line
from game.conversation.solo.matches import run_daily_match
from game.language.catalogue import LazyMessage, Refusal
from game.menus.resume import is_match_unfinished, resume_match
from game.narration.daily import format_result_line
from game.narration.summaries import format_date
from game.rules.table import Table
from game.stats.match_index import MatchIndex
from game.storage import data_directory
from game.storage.marks import MarkStore
from game.storage.reading import read_record

REPLAY_CHOICE = 1


class DailyRecord(Struct, frozen=True):
    """A replayed record of a daily match."""

    path: Path
    table: Table
    is_revealed: bool


def run_daily(services: LocalServices, date_text: str) -> Dialog[None]:
    """Start or resume the daily match of `date_text`, or give its result if it has been played.

    A blank `date_text` means today. Raises a Refusal if the date is invalid or in the future.
    """
    today = daily_date = data_directory.get_current_time().date()
    if date_text.strip():
        from game.menus.daily.dates import parse_date  # Keeps the search out of start-up.

        daily_date = parse_date(date_text, today)
    match_index = open_match_index(services)
    is_replay = match_index.has_daily_attempt(daily_date)
    # After travel to the west, a match that has been begun may have tomorrow's date.
    if daily_date > today and not is_replay:
        raise Refusal("daily-later", date=format_date(daily_date), today=format_date(today))
    if record := _find_daily_record(match_index, daily_date):
        if is_match_unfinished(services, record.path, record.table):
            return (yield from resume_match(services, record.path, match_index))
        MarkStore(services.data_directory).record_daily_progress(record.table)
        if not (yield from _offer_replay(services, record)):
            return
    elif daily_date == today:
        _mention_unfinished_day(services, match_index, today - timedelta(1))
    yield from run_daily_match(services, daily_date, is_replay)


def copy_latest_result(services: LocalServices) -> list[str]:
    """Copy the line of the last begun daily match that has a result.

    Raises a Refusal if none has, or if today's is unfinished and was begun after it.
    """
    match_index, today = open_match_index(services), data_directory.get_current_time().date()
    for daily_date in match_index.daily_names:
        record = _find_daily_record(match_index, daily_date)
        if record and record.table.match.board.champions:
            return copy_result_line(_format_record_line(services, record))
        if daily_date == today:
            break
    raise Refusal("daily-no-result-yet" if match_index.daily_names else "daily-none")


def _find_daily_record(match_index: MatchIndex, daily_date: date) -> DailyRecord | None:
    """Return the record that has the result of `daily_date`, or else the one to continue.

    It is the first attempt while that counts, or else the earliest that is finished, or else the
    latest that can be resumed, preferably in its own file.
    """
    records = []
    for record_name in match_index.daily_names.get(daily_date, ()):
        path = match_index.data_directory.matches_directory / record_name
        try:
            table = read_record(path).table
        except Refusal:
            continue
        if table.match.board.champions:
            records.append(DailyRecord(path, table, match_index.is_match_revealed(record_name)))
        elif not table.header.online:
            records.append(DailyRecord(path, table, match_index.is_practice_only(record_name)))
    counted_records = (
        record for record in records if not (record.table.is_practice or record.is_revealed)
    )
    finished_records = (
        record for record in reversed(records) if record.table.match.board.champions
    )
    unrevealed_records = (record for record in records if not record.is_revealed)
    return next(chain(counted_records, finished_records, unrevealed_records, records), None)


def _format_record_line(services: LocalServices, record: DailyRecord) -> str:
    from game.stats.coach_reports import open_report_cache  # Keeps the coach out of start-up.

    score = None
    if not record.table.is_practice:
        report_cache = open_report_cache(services.data_directory)
        score = report_cache.get_and_save_value(record.path.name).score
    return format_result_line(record.table, score, record.is_revealed)


def _offer_replay(services: LocalServices, record: DailyRecord) -> Dialog[bool]:
    """Emit the result in `record`, and return whether the player chooses to play again."""
    context = services.context
    get_result_line: Callable[[], str] = partial(_format_record_line, services, record)
    context.emit_message("daily-played")
    context.emit_lines([get_result_line()])

    def build_choices() -> list[Choice]:
        return [
            Choice.from_message(REPLAY_CHOICE, "daily-replay", Effect.NAVIGATION),
            build_copy_choice(),
            Choice.from_message(0, "to-menu", Effect.NAVIGATION),
        ]

    with context.commands.use_commands([COPY_COMMAND], get_result_line):
        return bool((yield from ask_choice(context, LazyMessage("ask-game"), build_choices)))


def _mention_unfinished_day(
    services: LocalServices, match_index: MatchIndex, daily_date: date
) -> None:
    record = _find_daily_record(match_index, daily_date)
    if record and not record.table.match.board.champions:
        services.context.emit_message("daily-yesterday")
