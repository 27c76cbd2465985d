"""One match's record and transcript, which are never written without the match's lock."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.language.catalogue import Refusal, format_message
from game.storage import saved_matches
from game.storage.data_directory import DataDirectory
from game.storage.decoding import decode_plain_text, read_file
from game.storage.journal import Journal


class MatchFiles:
    """The journals of the record at `path` and of its transcript, with the match's lock.

    Raises a Refusal if another process holds the lock. Play continues if the lock cannot be
    created, so another process may extend the match first. Both journals then fork to new files.
    """

    def __init__(self, data_directory: DataDirectory, path: Path) -> None:
        self.data_directory, self._lock_stack = data_directory, ExitStack()
        self._is_open, self._is_locked = True, False
        with suppress(OSError):
            self._acquire_lock(path)
        self.record_journal = Journal(data_directory, path, self._guard_write, is_durable=True)
        transcript_path = data_directory.get_transcript_path(path)
        self.transcript_journal = Journal(data_directory, transcript_path, self._guard_write)
        self._known_sizes = self._get_file_sizes()
        with suppress(Refusal):  # An editor may have changed its encoding.
            text = decode_plain_text(transcript_path, read_file(transcript_path))
            self.transcript_journal.set_initial_content(text.encode())

    def close(self) -> None:
        """Flush the record and release the lock. A later retry acquires it again."""
        self.record_journal.flush()
        self._release_lock()

    def _release_lock(self) -> None:
        if self._is_locked:
            self._known_sizes = self._get_file_sizes()
        self._lock_stack.close()
        self._is_open = self._is_locked = False

    @contextmanager
    def _guard_write(self) -> Iterator[None]:
        """Hold the lock during a write, forking first if another process has used the files."""
        if not (self._is_locked or self._try_reclaim_files()):
            self._fork_files()
        try:
            yield
        finally:
            if not self._is_open:
                self._release_lock()

    def _try_reclaim_files(self) -> bool:
        """Try to acquire the lock, and return whether it is held with the files unchanged."""
        try:
            self._acquire_lock(self.record_journal.path)
        except Refusal:
            return False
        return self._get_file_sizes() == self._known_sizes

    def _fork_files(self) -> None:
        # The moves of both processes are preserved, in two records with a common prefix.
        self._lock_stack.close()
        self._is_locked = False
        self._acquire_lock(path := self.data_directory.generate_record_path())
        self.record_journal.switch_path(path)
        self.transcript_journal.switch_path(self.data_directory.get_transcript_path(path))
        self.data_directory.on_notice(format_message("match-forked"))

    def _acquire_lock(self, path: Path) -> None:
        self._lock_stack.enter_context(saved_matches.lock_match(self.data_directory, path))
        self._is_locked = True

    def _get_file_sizes(self) -> list[int]:
        return [
            _get_file_size(journal.path)
            for journal in (self.record_journal, self.transcript_journal)
        ]


def _get_file_size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
