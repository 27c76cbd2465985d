"""The client's files for an online table: the seat file, and each match's transcript and record."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.language.catalogue import Refusal, format_message
from game.online.client.seat_file import SeatFile
from game.online.protocol import ResumeCursor
from game.stats import prefill
from game.storage.data_directory import DataDirectory
from game.storage.match_files import MatchFiles
from game.storage.reading import read_record


class OnlineRecorder:
    """The `MatchRecorder` of an online seat. Only an unreleased seat can be resumed."""

    def __init__(
        self,
        data_directory: DataDirectory,
        seat_file: SeatFile,
        is_seat_released: Callable[[], bool],
    ) -> None:
        self._data_directory, self._seat_file, self._is_seat_released = (
            data_directory,
            seat_file,
            is_seat_released,
        )
        self._files: MatchFiles | None = None

    def open(self) -> None:
        """Open the transcript and the record for the seat file's `record_name`."""
        self.close()
        self._files = MatchFiles(
            self._data_directory, self._seat_file.get_record_path(self._data_directory)
        )

    def begin_next_match(self) -> None:
        self._seat_file.record_name = self._data_directory.generate_record_path().name
        self.open()

    def close(self) -> None:
        if self._files:
            self._files.close()

    def write_transcript(self, output: str) -> None:
        if self._files:
            self._files.transcript_journal.append(output)

    def write_unshown_lines(self, lines: Sequence[str]) -> None:
        if lines:
            self.write_transcript("".join(f"\n{line}" for line in lines) + "\n")

    def save_record(self, record: str) -> None:
        """Save the server's `record`, unless it is invalid or the record file exists."""
        if self._files and not (path := self._files.record_journal.path).exists():
            with suppress(Refusal):
                read_record(path, record.encode())
                self._files.record_journal.append(record)
                prefill.start_caching(self._data_directory, self._files.record_journal.path)

    def save_cursor(self, cursor: ResumeCursor) -> None:
        self._seat_file.cursor = cursor
        self._seat_file.save(self._data_directory)

    def record_result_delivered(self) -> None:
        """Do nothing: the server tracks delivery in `Member.last_finished_match_number`."""

    def get_exit_notice(self) -> str:
        """Return the exit message about resuming the seat, or "" if the seat is released."""
        if self._is_seat_released():
            return ""
        if not self._data_directory.flush_pending_saves(
            self._seat_file.get_path(self._data_directory)
        ):
            return format_message("seat-unsaved")
        return format_message("table-waits", own=bool(self._seat_file.port))
