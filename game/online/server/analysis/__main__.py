"""The worker process. It runs one job at a time, and exits as soon as its input ends."""

import os
import signal
import traceback
from _thread import interrupt_main
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, NoReturn

from game.online.server.analysis.jobs import (
    Cancellation,
    Job,
    JobResult,
    decode_message,
    encode_message,
)


class _JobCancelled(BaseException):
    """The exception that cancels a running job. `except Exception` does not catch it."""


class _JobRunner:
    """A job executor on the main thread, which a second thread interrupts to cancel one."""

    def __init__(self) -> None:
        self._job_queue = SimpleQueue[Job]()
        self._running_job_id: int | None = None
        self._cancelled_job_id = -1

    def run_jobs(self, request_stream: BinaryIO, result_stream: BinaryIO) -> NoReturn:
        signal.signal(signal.SIGINT, lambda signal_number, frame: self._raise_if_cancelled())
        Thread(target=self._read_requests, args=[request_stream], daemon=True).start()
        while True:
            result_stream.write(encode_message(self._run_job(self._job_queue.get())) + b"\n")
            result_stream.flush()

    def _read_requests(self, request_stream: BinaryIO) -> NoReturn:
        try:
            for message in map(decode_message, request_stream):
                if isinstance(message, Cancellation):
                    self._cancelled_job_id = message.job_id
                    interrupt_main()
                else:
                    self._job_queue.put(message)
        finally:
            os._exit(0)  # The system closes the pipe even if the server was killed.

    def _run_job(self, job: Job) -> JobResult:
        try:
            try:
                self._running_job_id = job.id
                self._raise_if_cancelled()
                return JobResult(job.function(*job.arguments))
            finally:
                self._running_job_id = None
        except (Exception, _JobCancelled):
            return JobResult(traceback=traceback.format_exc())

    def _raise_if_cancelled(self) -> None:
        if self._running_job_id == self._cancelled_job_id:
            raise _JobCancelled


def serve_jobs() -> NoReturn:
    """Run the jobs from standard input, and write their results to standard output."""
    request_stream, result_stream = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A print call would corrupt a result, and on Windows a pending read of standard input can
    # block the loading of a DLL.
    null_descriptor = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1):
        os.dup2(null_descriptor, descriptor)
    _JobRunner().run_jobs(request_stream, result_stream)


if __name__ == "__main__":
    serve_jobs()
