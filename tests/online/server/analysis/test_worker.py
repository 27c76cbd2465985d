"""The analysis worker, as a real child process."""

import asyncio
import operator
import os
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from game.online.server.analysis import worker as worker_module
from game.online.server.analysis.worker import Worker, WorkerError
from game.rules.editions import OF_2019
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS, wait_until

# Source for `exec`, which creates a marker file and then loops indefinitely.
INFINITE_LOOP_SOURCE = "open({!r}, 'w').close()\nwhile True: pass"


@pytest.fixture
def worker():
    with closing(Worker(FAILURE_TIMEOUT_SECONDS)) as worker:
        yield worker


def call_worker(worker, function, *arguments):
    return asyncio.run(worker.call_function(function, *arguments))


async def start_infinite_loop_job(worker, marker_path):
    task = asyncio.create_task(
        worker.call_function(exec, INFINITE_LOOP_SOURCE.format(str(marker_path)))
    )
    await asyncio.to_thread(wait_until, marker_path.exists)
    return task


def has_process_exited(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_worker_process_is_reused_after_job_errors_and_stdout_writes(worker, caplog):
    pid = call_worker(worker, os.getpid)
    with pytest.raises(WorkerError):
        call_worker(worker, operator.truediv, 1, 0)
    assert "truediv" in caplog.text and "ZeroDivisionError" in caplog.text
    assert call_worker(worker, os.write, 1, b"stray\n") == 6
    assert call_worker(worker, max, [OF_2019]) is OF_2019
    assert call_worker(worker, os.getpid) == pid != os.getpid()


def test_cancellation_interrupts_the_running_job_and_removes_the_queued_one(
    worker, tmp_path, caplog
):
    async def cancel_jobs():
        running_task = await start_infinite_loop_job(worker, tmp_path / "running")
        queued_task = asyncio.create_task(worker.call_function(os.mkdir, tmp_path / "queued"))
        await asyncio.sleep(0)
        queued_task.cancel()
        running_task.cancel()
        return await asyncio.wait_for(worker.call_function(os.getpid), FAILURE_TIMEOUT_SECONDS)

    assert call_worker(worker, os.getpid) == asyncio.run(cancel_jobs())
    assert not (tmp_path / "queued").exists()
    assert not caplog.records


def test_exited_process_is_replaced_and_fails_only_its_running_job(worker):
    with pytest.raises(WorkerError, match="exited"):
        call_worker(worker, os._exit, 1)
    idle_pid = call_worker(worker, os.getpid)
    psutil.Process(idle_pid).kill()
    wait_until(lambda: not worker._process._output_queue.empty())
    assert call_worker(worker, os.getpid) != idle_pid


def test_job_timeout_kills_the_process(worker):
    pid = call_worker(worker, os.getpid)
    worker._timeout_seconds = 0.05
    with pytest.raises(WorkerError, match=r"no result within 0\.05 seconds"):
        call_worker(worker, time.sleep, FAILURE_TIMEOUT_SECONDS)
    wait_until(lambda: has_process_exited(pid))


def test_process_start_failure_is_logged(worker, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(worker_module.sys, "executable", str(tmp_path / "missing"))
    with pytest.raises(WorkerError):
        call_worker(worker, os.getpid)
    assert "could not start" in caplog.text


def test_close_kills_a_busy_process_and_runs_no_further_job(worker, tmp_path):
    async def close_while_busy():
        running_task = await start_infinite_loop_job(worker, tmp_path / "running")
        worker.submit_job(os.mkdir, tmp_path / "queued")
        worker.close()
        worker.submit_job(os.mkdir, tmp_path / "late")
        await running_task

    pid = call_worker(worker, os.getpid)
    with pytest.raises(WorkerError):
        asyncio.run(close_while_busy())
    wait_until(lambda: has_process_exited(pid))
    assert [path.name for path in tmp_path.iterdir()] == ["running"]


def test_busy_process_exits_when_its_parent_is_killed(tmp_path):
    program = (
        "import asyncio, os, sys\n"
        "from game.online.server.analysis.worker import Worker\n"
        f"worker = Worker({FAILURE_TIMEOUT_SECONDS})\n"
        "print(asyncio.run(worker.call_function(os.getpid)), flush=True)\n"
        "asyncio.run(worker.call_function(exec, sys.argv[1]))"
    )
    command = [
        sys.executable,
        "-c",
        program,
        INFINITE_LOOP_SOURCE.format(str(tmp_path / "running")),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent_process:
        try:
            pid = int(parent_process.stdout.readline())
            wait_until((tmp_path / "running").exists)
        finally:
            parent_process.kill()
    wait_until(lambda: has_process_exited(pid))
