"""Drills and progress over the past games that a browser has uploaded.

The server stores nothing. It returns each game's summary, for the browser to cache.
"""

from collections.abc import Generator, Iterator
from contextlib import suppress
from datetime import datetime
from heapq import nlargest
from pathlib import Path

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from game.coach.calibration import is_scored
from game.coach.scoring import MatchReport, Scorecard
from game.conversation.coaching.drills import run_drills
from game.conversation.coaching.mistakes import QuizState
from game.conversation.coaching.progress import report_progress
from game.conversation.context import DialogContext
from game.conversation.prompts import ask_menu
from game.conversation.replies import Dialog, Effect, Reply
from game.language.catalogue import LazyMessage, Refusal
from game.online.conversion import encode_card_forms
from game.online.panels import build_panels
from game.online.protocol import (
    MAX_RECORD_LENGTH,
    HistoryMessage,
    OutputMessage,
    PastGame,
    convert_or_default,
)
from game.online.server.analysis.remote_dialog import RemoteDialog
from game.rules.table import Header, Table
from game.stats.coach_reports import RECENT_MATCH_COUNT, ScoredMatch, compute_coach_checksum
from game.stats.outcomes import Outcome
from game.storage.drills import MAX_MISSED_DRILLS, DrillFile, DrillHistory
from game.storage.reading import read_record

# For each match. A report comes from the client, and each mistake may cost an evaluation.
MAX_DRILLED_MISTAKES = 100


class GameSummary(Struct, frozen=True):
    """The values derived from one record. The page reads `version`, `scored` and `report`."""

    version: int  # The coach's checksum.
    header: Header
    outcome: Outcome
    is_scored: bool = field(name="scored")
    report: MatchReport | None = None  # Only the recent scored games need one.


class BrowserHistory(RemoteDialog):
    """The `PlayerHistory` of one browser, with the dialog that `hello.activity` names."""

    def __init__(self, context: DialogContext, hello: HistoryMessage) -> None:
        super().__init__(context)
        self.quiz, self._hello = QuizState(), hello
        self._records = {
            game.id: game.record
            for game in hello.games
            if 0 < len(game.record) <= MAX_RECORD_LENGTH
        }
        self._summaries: dict[str, GameSummary] = {}  # By game id, newest first.
        self._unsent_summaries: dict[str, GameSummary | None] = {}  # None deletes a cached one.
        drill_file = convert_or_default(hello.drills, DrillFile())
        self._sent_drill_file = replace(
            drill_file, missed_drills=drill_file.missed_drills[-MAX_MISSED_DRILLS:]
        )
        self._drill_history = DrillHistory(self._sent_drill_file)
        self._step_key: object = None
        self._step_index = 0
        context.settings_store.update(edition=hello.edition)

    def run(self) -> Dialog[None]:
        if self._hello.activity == "drills":
            if (yield from self.score_matches()) is not None:
                yield from run_drills(self)
            return
        yield from report_progress(self, includes_table_results=True)
        # The report needs a question, unless it has ended with its own offer of drills.
        menu_items = {1: (LazyMessage("saved-drills"), Effect.NAVIGATION)}
        if len(self.context.output) and (
            yield from ask_menu(self.context, "page-ask-progress", menu_items)
        ):
            yield from run_drills(self)

    def add_panels(self, message: OutputMessage, reply: Reply) -> OutputMessage:
        turn, history = self.quiz.displayed_turn or (None, None)
        summaries, self._unsent_summaries = self._unsent_summaries, {}
        drill_file, sent_drill_file = self._drill_history.drill_file, self._sent_drill_file
        self._sent_drill_file = drill_file
        # The page replaces its lines at each step: a wait, a report, a drill or its answer.
        step_key = self.is_busy, history, drill_file.answer_count
        self._step_index += step_key != self._step_key
        self._step_key = step_key
        return replace(
            message,
            card_forms=encode_card_forms(turn.build_card_forms(reply)) if turn else (),
            is_trial=bool(turn),
            panels=build_panels(history),
            step_index=self._step_index,
            summaries=summaries,
            drills=None if drill_file is sent_drill_file else drill_file,
        )

    @property
    def match_count(self) -> int:
        return len(self._hello.games)

    def get_current_time(self) -> datetime:
        return self._hello.current_time

    def open_drill_store(self) -> DrillHistory:
        return self._drill_history

    def score_matches(self) -> Dialog[list[ScoredMatch] | None]:
        steps = self._summarize_games()
        if (yield from self.run_task(steps, self.match_count, "reading-games")) is None:
            return None
        scored_ids = [game_id for game_id, summary in self._summaries.items() if summary.is_scored]
        game_ids = [
            game_id
            for game_id in scored_ids[:RECENT_MATCH_COUNT]
            if not self._summaries[game_id].report and game_id in self._records
        ]
        round_count = sum(self._summaries[game_id].outcome.round_count for game_id in game_ids)
        steps = self._score_games(game_ids)
        if (yield from self.run_task(steps, round_count, "scoring-rounds")) is None:
            return None
        return self._list_scored_matches()

    def read_outcomes(self) -> Dialog[list[Outcome | None] | None]:
        yield from ()  # Makes this a generator. `score_matches` has read every game.
        summaries = (self._summaries.get(game.id) for game in self._hello.games)
        return [summary.outcome if summary else None for summary in summaries]

    def iterate_scored_matches(self, max_count: int) -> Iterator[ScoredMatch]:
        for match in self._list_scored_matches()[:max_count]:
            if match.record_name in self._records:
                mistakes = nlargest(
                    MAX_DRILLED_MISTAKES, match.report.mistakes, lambda mistake: mistake.loss
                )
                yield replace(match, report=replace(match.report, mistakes=tuple(mistakes)))

    def load_table(self, match: ScoredMatch) -> Table:
        return self._replay_record(match.record_name)

    def _replay_record(self, game_id: str) -> Table:
        table = read_record(Path(game_id), self._records[game_id].encode()).table
        # A server marks every record as online. An unfinished one was ended by an undo.
        table.header = replace(
            table.header,
            online=table.header.online and table.header.people != 1,
            practice=table.is_practice or not table.match.board.champions,
        )
        return table

    def _summarize_games(self) -> Generator[None]:
        for game in self._hello.games:
            self._summarize_game(game)
            yield

    def _summarize_game(self, game: PastGame) -> None:
        """Load the cached summary of `game`, or else derive it. An unreadable game gets none."""
        with suppress(msgspec.ValidationError):
            self._summaries[game.id] = msgspec.convert(game.summary, GameSummary)
            return
        if game.summary is not None:
            self._unsent_summaries[game.id] = None
        if game.id in self._records:
            with suppress(Refusal):
                table = self._replay_record(game.id)
                outcome, version = Outcome.from_table(table), compute_coach_checksum()
                self._save_summary(
                    game.id, GameSummary(version, table.header, outcome, is_scored(table))
                )

    def _score_games(self, game_ids: list[str]) -> Generator[None]:
        """Add a report to the summary of each of `game_ids`, and yield after each round."""
        for game_id in game_ids:
            table = self._replay_record(game_id)
            scorecard = Scorecard(table, table.header.seat)
            yield from scorecard.iterate_evaluation(range(1, len(table.rounds) + 1))
            report = scorecard.build_report()
            self._save_summary(game_id, replace(self._summaries[game_id], report=report))

    def _save_summary(self, game_id: str, summary: GameSummary) -> None:
        self._summaries[game_id] = self._unsent_summaries[game_id] = summary

    def _list_scored_matches(self) -> list[ScoredMatch]:
        return [
            ScoredMatch(game_id, summary.header, summary.report)
            for game_id, summary in self._summaries.items()
            if summary.report
        ][:RECENT_MATCH_COUNT]
