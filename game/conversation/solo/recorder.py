"""Saving a solo match's record and transcript as it is played."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.language.catalogue import format_message
from game.rules.record import ResultAnnouncedEntry
from game.rules.table import Table, encode
from game.stats import prefill
from game.storage.data_directory import DataDirectory
from game.storage.match_files import MatchFiles


@contextmanager
def open_match_files(data_directory: DataDirectory, path: Path) -> Iterator[MatchFiles]:
    """Yield the files of the record at `path`, and afterwards close and cache them."""
    match_files = MatchFiles(data_directory, path)
    try:
        yield match_files
    finally:
        match_files.close()
        prefill.start_caching(data_directory, match_files.record_journal.path)


class SoloRecorder:
    """A `MatchRecorder` that also appends each new record entry of `table` to `files`."""

    def __init__(self, table: Table, files: MatchFiles) -> None:
        self._table, self._files = table, files
        table.save = lambda entries: files.record_journal.append(encode(entries))

    def write_transcript(self, output: str) -> None:
        self._files.transcript_journal.append(output)

    def record_result_delivered(self) -> None:
        self._table.save([ResultAnnouncedEntry()])
        # The process may be killed at the next question, before `open_match_files` exits.
        prefill.start_caching(self._files.data_directory, self._files.record_journal.path)

    def get_exit_notice(self) -> str:
        if not self._files.record_journal.flush():
            return format_message("match-unsaved")
        return "" if self._table.match.board.champions else format_message("match-saved")
