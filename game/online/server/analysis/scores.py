"""The coach's evaluations of an online match, computed for each round once it is published."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from game.coach.calibration import is_calibrated
from game.coach.duplicate import play_daily_match
from game.coach.evaluator import evaluate_moves
from game.coach.scoring import (
    Decision,
    EvaluatedDecision,
    MatchReport,
    build_report,
    evaluate_decision,
    is_unassisted,
    iterate_decisions,
)
from game.online.server.analysis.worker import Worker, WorkerError
from game.rules.board import Board
from game.rules.table import Table
from game.rules.types import RoundNumber, SeatIndex

RoundEvaluations = dict[SeatIndex, list[EvaluatedDecision]]

# How long a reply may be delayed so that a match's score is announced together with its result.
GRACE_SECONDS = 1.0


class MatchScores:
    """One match's evaluations. It queues at most one job, so matches share the worker fairly."""

    def __init__(
        self,
        table: Table,
        seats: Sequence[SeatIndex],
        evaluations: dict[RoundNumber, RoundEvaluations],
        on_round_evaluated: Callable[[RoundNumber, RoundEvaluations], None],
    ) -> None:
        """`seats` are the seats to evaluate. `evaluations` has the stored results, by round."""
        self._table, self._seats, self._on_round_evaluated = table, seats, on_round_evaluated
        self._evaluations = evaluations
        self._reports: dict[tuple[SeatIndex, range], MatchReport] = {}
        self._ended_round_count, self._is_first_update = 0, True
        self._task: asyncio.Task[None] | None = None
        self._grace_deadline = 0.0
        self.coach_board: Board | None = None  # The coach's own result, in a daily match.

    @property
    def is_evaluating(self) -> bool:
        return bool(self._task and not self._task.done())

    @property
    def is_complete(self) -> bool:
        """Whether every round that has been dealt is evaluated."""
        return len(self._evaluations) == len(self._table.rounds)

    @property
    def _lacks_coach_board(self) -> bool:
        return bool(self._table.header.daily and self._ended_round_count and not self.coach_board)

    def schedule_evaluation(self, worker: Worker, on_done: Callable[[], None]) -> None:
        """Evaluate ended rounds on `worker`, then call `on_done`. Store the table first."""
        board = self._table.match.board
        if not is_calibrated(board.edition):
            return
        if self._is_first_update and board.round == 1 and board.turn is not None:
            # This starts the process and loads its network, as the first round may be the last.
            worker.submit_job(evaluate_moves, self._table.view(board.turn))
        self._is_first_update = False
        self._ended_round_count = board.finished_round_count
        has_work = len(self._evaluations) < self._ended_round_count or self._lacks_coach_board
        if has_work and not self.is_evaluating:
            self._task = asyncio.create_task(self._evaluate_ended_rounds(worker))
            self._task.add_done_callback(lambda task: on_done())
            self._grace_deadline = asyncio.get_running_loop().time() + GRACE_SECONDS

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None  # Its traceback will refer back to this object.

    async def wait_for_grace_period(self) -> None:
        """Wait until the evaluation task ends, or has run for `GRACE_SECONDS`."""
        timeout_seconds = self._grace_deadline - asyncio.get_running_loop().time()
        if self._task and self.is_evaluating and timeout_seconds > 0:
            await asyncio.wait([self._task], timeout=timeout_seconds)

    def copy_rounds(self, source_scores: "MatchScores", round_count: int) -> None:
        """Copy the evaluations of the first `round_count` rounds from `source_scores`."""
        for round, evaluations in source_scores._evaluations.items():
            if round <= round_count:
                self._add_round(round, evaluations)

    def build_report(self, seat: SeatIndex, rounds: range) -> MatchReport:
        """Return the report on `seat` for `rounds`, which is cached. Requires `is_complete`."""
        if (seat, rounds) not in self._reports:
            decisions = [
                decision for round in rounds for decision in self._evaluations[round][seat]
            ]
            self._reports[seat, rounds] = build_report(self._table, seat, decisions)
        return self._reports[seat, rounds]

    async def _evaluate_ended_rounds(self, worker: Worker) -> None:
        round = 0
        with suppress(WorkerError):  # The worker has logged it, and the next call tries again.
            if (daily_date := self._table.header.daily) and not self.coach_board:
                self.coach_board = await worker.call_function(play_daily_match, daily_date)
            while (round := round + 1) <= self._ended_round_count:
                if round not in self._evaluations:
                    decisions_by_seat = {
                        seat: self._list_decisions(seat, round) for seat in self._seats
                    }
                    self._add_round(
                        round, await worker.call_function(_evaluate_round, decisions_by_seat)
                    )

    def _list_decisions(self, seat: SeatIndex, round: RoundNumber) -> list[tuple[Decision, bool]]:
        """Return each decision of `seat` in `round`, with whether it was made unassisted."""
        table = self._table
        return [
            (decision, is_unassisted(table, decision))
            for decision in iterate_decisions(table, seat, [round])
        ]

    def _add_round(self, round: RoundNumber, evaluations: RoundEvaluations) -> None:
        self._evaluations[round] = evaluations
        self._on_round_evaluated(round, evaluations)


def _evaluate_round(
    decisions_by_seat: dict[SeatIndex, list[tuple[Decision, bool]]],
) -> RoundEvaluations:
    return {
        seat: [
            evaluate_decision(decision, was_unassisted)
            for decision, was_unassisted in seat_decisions
        ]
        for seat, seat_decisions in decisions_by_seat.items()
    }
