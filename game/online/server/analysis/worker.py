"""A child process that runs a server's CPU-bound jobs, one at a time and in order.

A thread is unsuitable: it would share the GIL with the event loop, which releases the GIL at every
system call and then blocks to reacquire it.
"""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from queue import Empty
from threading import Lock
from typing import TypeVar, TypeVarTuple, cast

from game.online.server.analysis import WORKER_ARGUMENTS
from game.online.server.analysis.jobs import (
    Cancellation,
    Job,
    JobResult,
    decode_message,
    encode_message,
)
from speech.process import LineProcess

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# The first job includes the start of the process, whose every file a virus scanner may read.
JOB_TIMEOUT_SECONDS = 60.0

logger = logging.getLogger(__name__)


class WorkerError(Exception):
    """Raised if a job fails or times out, or if its process exits or cannot start."""


class Worker:
    """A job executor in a child process, which starts on demand and restarts if it exits."""

    def __init__(self, timeout_seconds: float = JOB_TIMEOUT_SECONDS) -> None:
        self._timeout_seconds = timeout_seconds
        self._executor = ThreadPoolExecutor(1)  # Its queue holds the jobs that have not begun.
        self._job_ids = count()
        self._process: LineProcess | None = None
        self._lifecycle_lock, self._is_closed = Lock(), False

    async def call_function(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Return `function(*arguments)`, computed in the process, or log and raise `WorkerError`.

        Cancelling the call removes its job from the queue, or interrupts it if it has begun.
        """
        job = Job(next(self._job_ids), function, arguments)
        future = self._executor.submit(self._run_job, job)
        try:
            return cast(T, await asyncio.wrap_future(future))
        except asyncio.CancelledError:
            if not future.cancel() and (process := self._process):
                process.send_line(encode_message(Cancellation(job.id)))
            raise
        except WorkerError as error:
            logger.error("Analysis job %s failed: %s", function.__name__, error)
            raise

    def submit_job(self, function: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
        """Queue `function(*arguments)`, and discard its result."""
        if not self._is_closed:
            self._executor.submit(self._run_job, Job(next(self._job_ids), function, arguments))

    def close(self) -> None:
        """Kill the process, and wait until it has exited."""
        with self._lifecycle_lock:
            self._is_closed = True
            if self._process:
                self._process.kill()
        self._executor.shutdown(cancel_futures=True)
        self._discard_process()

    def _run_job(self, job: Job) -> object:
        process = self._ensure_process()
        process.send_line(encode_message(job))
        try:
            line = process.receive_line(self._timeout_seconds)
        except Empty:
            self._discard_process()
            raise WorkerError(f"no result within {self._timeout_seconds} seconds") from None
        if not line.endswith(b"\n"):
            self._discard_process()
            raise WorkerError("the worker process exited")
        result: JobResult = decode_message(line)
        if result.traceback:
            raise WorkerError(result.traceback)
        return result.value

    def _ensure_process(self) -> LineProcess:
        if self._process:
            with suppress(Empty):
                self._process.receive_line(0)  # An idle process's only output is end of file.
                self._discard_process()
        with self._lifecycle_lock:
            if self._is_closed:
                raise WorkerError("the worker is closed")
            try:
                command = [sys.executable, *WORKER_ARGUMENTS]
                self._process = self._process or LineProcess(command, os.environ)
            except OSError as error:
                raise WorkerError(f"the worker process could not start: {error}") from None
            return self._process

    def _discard_process(self) -> None:
        with self._lifecycle_lock:
            process, self._process = self._process, None
        if process:
            process.close()


class Workers:
    """A server's worker processes and threads. Each kind of job has its own queue.

    Reviews do not block scoring. Hints use the loop's default pool, and so do not block bots.
    """

    def __init__(
        self, create_worker: Callable[[], Worker] = Worker, executor: Executor | None = None
    ) -> None:
        """A test can pass `executor` to replace the threads."""
        self.scoring_worker, self.review_worker = create_worker(), create_worker()
        self._replay_executor = executor or ThreadPoolExecutor(1)
        self._bot_executor = executor or ThreadPoolExecutor()

    async def run_replay(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Return `function(*arguments)`, computed on the thread that rebuilds matches.

        A process is unsuitable, because unpickling a whole match would block the event loop.
        """
        return await asyncio.wrap_future(self._replay_executor.submit(function, *arguments))

    async def run_bot(self, function: Callable[[], T]) -> T:
        """Return `function()`, computed in the pool that chooses deals and bots' moves."""
        return await asyncio.wrap_future(self._bot_executor.submit(function))

    def close(self) -> None:
        self.scoring_worker.close()
        self.review_worker.close()
        for executor in (self._replay_executor, self._bot_executor):
            executor.shutdown(cancel_futures=True)
