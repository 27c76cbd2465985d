"""The interface to a player's saved matches and drills, for the drills and the progress report."""

from collections.abc import Iterator
from datetime import datetime
from typing import Protocol

from game.conversation.coaching.mistakes import QuizState
from game.conversation.context import DialogContext
from game.conversation.replies import Dialog
from game.rules.table import Table
from game.stats.coach_reports import ScoredMatch
from game.stats.outcomes import Outcome
from game.storage.drills import DrillHistory


class PlayerHistory(Protocol):
    """The matches and drill answers in a data directory, or in a browser's storage.

    A method that returns a dialog reports its progress if it is slow. Its result is None if the
    player cancels it.
    """

    context: DialogContext
    quiz: QuizState  # The current drill, which a browser displays.

    @property
    def match_count(self) -> int: ...

    def get_current_time(self) -> datetime:
        """Return the current time, with the player's UTC offset."""

    def open_drill_store(self) -> DrillHistory: ...

    def score_matches(self) -> Dialog[list[ScoredMatch] | None]:
        """Return up to `RECENT_MATCH_COUNT` scored matches, newest first."""

    def read_outcomes(self) -> Dialog[list[Outcome | None] | None]:
        """Return the outcome of every match, newest first. An unreadable match's is None."""

    def iterate_scored_matches(self, max_count: int) -> Iterator[ScoredMatch]:
        """Yield up to `max_count` scored matches, newest first, without reporting progress."""

    def load_table(self, match: ScoredMatch) -> Table:
        """Replay the record of `match`."""
