"""Resuming a saved solo match or an online seat."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.conversation.replies import Dialog
from game.conversation.review.background_task import open_match_index
from game.conversation.services import LocalServices
from game.conversation.solo.matches import (
    finish_match,
    run_practice_match,
    run_rematches,
)
from game.conversation.solo.recorder import SoloRecorder, open_match_files
from game.conversation.solo.seat import SoloSeat
from game.language.catalogue import Refusal
from game.rules.table import Table
from game.stats.identity import assign_derived_id
from game.stats.match_index import MatchIndex
from game.storage import saved_matches
from game.storage.reading import read_record


def is_match_unfinished(services: LocalServices, path: Path, table: Table) -> bool:
    """Return whether the solo match at `path` has no winner, or its result was never announced."""
    if table.header.online:
        return False
    return (
        not table.match.board.champions
        or saved_matches.was_result_announced(services.data_directory, path) is False
    )


def resume_latest_match(services: LocalServices) -> Dialog[None]:
    """Resume the most recently played unfinished match.

    A file that is unreadable or locked is skipped, and the first such error is reported. Raises
    Refusal if no match can be resumed.
    """
    errors: list[Refusal] = []
    get_match_index = cache(lambda: open_match_index(services))
    for path in saved_matches.find_resume_candidates(services.data_directory):
        try:
            dialog = _build_resume_dialog(services, path, get_match_index)
        except Refusal as error:
            errors.append(error)
            continue
        if dialog:
            if errors:
                services.context.emit_refusal(errors[0])
                services.context.emit_message("resume-earlier")
            return (yield from dialog)
    raise errors[0] if errors else Refusal("nothing-to-resume")


def _build_resume_dialog(
    services: LocalServices, path: Path, get_match_index: Callable[[], MatchIndex]
) -> Dialog[None] | None:
    """Return the dialog that resumes `path`, or None if it has nothing to resume.

    Raises Refusal if the file is unreadable or another process has locked it.
    """
    if path.parent == services.data_directory.seats_directory:
        from game.online.client import joining, seat_file

        dialog = joining.resume_seat(services, seat_file.SeatFile.load(path))
    else:
        is_unfinished = is_match_unfinished(services, path, read_record(path).table)
        if not is_unfinished or get_match_index().is_practice_only(path.name):
            return None
        dialog = resume_match(services, path, get_match_index())
    with saved_matches.lock_match_if_possible(services.data_directory, path):
        return dialog


def resume_match(
    services: LocalServices, path: Path, match_index: MatchIndex | None = None
) -> Dialog[None]:
    """Continue the solo match recorded at `path`, as practice if it can no longer be scored.

    `match_index`, if given, must have been built since the last question.
    """
    table, match_index = read_record(path).table, match_index or open_match_index(services)
    if table.match.board.champions or not match_index.is_practice_only(path.name):
        plays_again = yield from _continue_record(services, path)
    else:
        seat = table.header.seat
        yield from SoloSeat(table).receive_event(0)  # A record may end before its first deal.
        plays_again = yield from run_practice_match(
            services, table, seat, len(table.news), message_id="practice-only"
        )
    if plays_again:
        yield from run_rematches(services, previous_table=table)


def _continue_record(services: LocalServices, path: Path) -> Dialog[bool]:
    """Finish the match recorded at `path`, appending to it. Return whether to start a rematch."""
    context = services.context
    with open_match_files(services.data_directory, path) as files:
        record = read_record(path)  # Read again under the lock, in case it changed.
        table = record.table
        files.record_journal.set_initial_content(record.intact_data)
        context.recorder = SoloRecorder(table, files)
        table.save(record.missing_entries)
        yield from SoloSeat(table).receive_event(0)
        assign_derived_id(table, path)
        return (yield from finish_match(services, table))
