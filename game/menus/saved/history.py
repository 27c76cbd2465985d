"""The `PlayerHistory` of the data directory."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property

from game.conversation.coaching.mistakes import QuizState
from game.conversation.replies import Dialog
from game.conversation.review.background_task import open_match_index, run_with_progress
from game.conversation.services import LocalServices
from game.rules.table import Table
from game.stats.coach_reports import RECENT_MATCH_COUNT, ScoredMatch, score_recent_matches
from game.stats.match_index import MatchIndex
from game.stats.outcomes import Outcome, read_outcomes
from game.storage import data_directory
from game.storage.drills import DrillStore
from game.storage.reading import read_record


class LocalHistory:
    """The player's saved matches, as listed when they are first needed, and drill answers."""

    def __init__(self, services: LocalServices) -> None:
        self._services, self.context = services, services.context
        self.quiz = QuizState()

    @cached_property
    def _match_index(self) -> MatchIndex:
        return open_match_index(self._services)

    @property
    def match_count(self) -> int:
        return len(self._match_index.distinct_names)

    def get_current_time(self) -> datetime:
        return data_directory.get_current_time().astimezone()

    def open_drill_store(self) -> DrillStore:
        return DrillStore(self._services.data_directory)

    def score_matches(self) -> Dialog[list[ScoredMatch] | None]:
        matches = score_recent_matches(self._match_index)
        match_count = min(RECENT_MATCH_COUNT, self.match_count)
        return run_with_progress(self._services, matches, match_count, "scoring-matches")

    def read_outcomes(self) -> Dialog[list[Outcome | None] | None]:
        outcomes = read_outcomes(self._match_index, self._match_index.distinct_names)
        return run_with_progress(self._services, outcomes, self.match_count)

    def iterate_scored_matches(self, max_count: int) -> Iterator[ScoredMatch]:
        return score_recent_matches(self._match_index, max_count)

    def load_table(self, match: ScoredMatch) -> Table:
        return read_record(
            self._services.data_directory.matches_directory / match.record_name
        ).table
