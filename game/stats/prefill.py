"""Caching a match as it ends, so that no later search or progress report has to replay it."""

import sys
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from threading import Thread

from game.language.catalogue import Refusal
from game.storage.data_directory import DataDirectory


def start_caching(data_directory: DataDirectory, record_path: Path) -> None:
    """Cache `record_path` in another thread, which delays no reply and is awaited at exit."""
    # An abandoned dialog is closed at interpreter exit, when starting a thread never returns.
    if not sys.is_finalizing():
        Thread(
            target=copy_context().run, args=(cache_match, data_directory, record_path.name)
        ).start()


def cache_match(data_directory: DataDirectory, record_name: str) -> None:
    """Update the entry for `record_name` in each cache of `data_directory`."""
    # The imports are lazy, to reduce start-up time.
    from game.stats.coach_reports import open_report_cache
    from game.stats.match_index import open_identity_cache
    from game.stats.outcomes import open_outcome_cache

    with suppress(Refusal):  # The record may be unsaved, or already deleted.
        open_identity_cache(data_directory).get_and_save_value(record_name)
        outcome = open_outcome_cache(data_directory).get_and_save_value(record_name)
        if outcome.is_scored:
            open_report_cache(data_directory).get_and_save_value(record_name)
