"""Latency of the daily match with 5,000 records, and a server's while the coach plays.

The server's figures are wall-clock times, so the load average is printed with them.
"""

import asyncio
import os
import time
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from websockets.asyncio.client import connect

from game.coach.duplicate import play_daily_match
from game.online.protocol import (
    AnswerMessage,
    DailyRequest,
    OpenMessage,
    OutputMessage,
    encode_message,
)
from tests.benchmarks.saved_matches import create_records
from tests.benchmarks.server.load import LoadGenerator, decode_message
from tests.support.harness.server_process import ServerProcess
from tests.support.records import write_daily_record
from tests.support.terminal import TerminalProcess

RECORD_COUNT, DAY_COUNT, RUN_COUNT = 5000, 365, 7
TABLE_COUNT, MOVE_SECONDS, SCENARIO_SECONDS = 10, 0.5, 10


def report_coach_runs():
    """Print the CPU time and the win rate of the coach's own match, over `DAY_COUNT` dates."""
    durations, win_count = [], 0
    for day_index in range(DAY_COUNT):
        start_time = time.process_time()
        win_count += 0 in play_daily_match(date(2027, 1, 1) + timedelta(day_index)).champions
        durations.append((time.process_time() - start_time) * 1000)
    print(
        f"The coach's match: {median(durations):.0f} ms of CPU, at most {max(durations):.0f}. "
        f"It won {win_count} of {DAY_COUNT}."
    )


def measure_cpu_ms(input_line, expected_output):
    """Return the CPU time from `input_line` at a new process's main menu to `expected_output`."""
    with TerminalProcess("--speech", "off") as terminal:
        terminal.read_reply()
        process = psutil.Process(terminal.process.pid)
        start_seconds = sum(process.cpu_times()[:2])
        terminal.send_keys(f"{input_line}\r")
        terminal.read_until(expected_output)
        return (sum(process.cpu_times()[:2]) - start_seconds) * 1000


def report_reply(line_template, expected_output):
    """Print the cost of `line_template`, whose placeholder is the run's number."""
    durations = [
        measure_cpu_ms(line_template.format(run_number), expected_output)
        for run_number in range(1, RUN_COUNT + 2)
    ]
    print(
        f"{line_template}: {median(durations[1:]):.0f} ms of CPU, and {durations[0]:.0f} at first."
    )


def report_terminal(record_count, day_count):
    print(f"With {record_count} ordinary records and {day_count} daily ones:")
    with TemporaryDirectory() as directory:
        os.environ["LOVE_LETTER_HOME"] = directory
        if record_count:
            create_records(Path(directory), record_count)
        for day_index in range(day_count):
            write_daily_record(Path(directory), date.today() - timedelta(day_index + 1))
        report_reply("progress", "Your streak")
        report_reply("daily yesterday", "Do what")
        report_reply("copy", "Love Letter daily")
        report_reply("daily 2001-01-{}", "which card")
        report_reply("daily", "which card")  # It starts the match at first, and then resumes it.
        (Path(directory) / "identities-cache.json").unlink()
        print(f"Without the cache: {measure_cpu_ms('daily', 'which card'):.0f} ms of CPU.")


async def receive_question(socket, is_first):
    """Return the first question, the response to an answer, or the message with the result line."""
    async for data in socket:
        if isinstance(reply := decode_message(data), OutputMessage):
            is_expected = is_first or reply.is_response or reply.room.daily.result_line
            if is_expected and reply.answer_type != "nothing":
                return reply
    raise AssertionError("the server closed the connection")


async def repeat_daily_matches(url, durations_ms):
    """Play a new date's match after another, and record the time of each first and last reply."""
    for day_index in count(1):
        request = DailyRequest(datetime.now(UTC) - timedelta(day_index))
        headers = {"X-Forwarded-For": f"10.1.0.{day_index}"}  # Avoids the limit on new tables.
        message = OpenMessage(is_solo=True, is_browser=True, daily=request)
        async with connect(url, additional_headers=headers, compression=None, proxy=None) as socket:
            reply_times_ms = []
            while True:
                start_time = time.perf_counter()
                await socket.send(encode_message(message))
                reply = await receive_question(socket, is_first=not reply_times_ms)
                reply_times_ms.append((time.perf_counter() - start_time) * 1000)
                if reply.room.daily.result_line:
                    break
                message = AnswerMessage(
                    reply.number, str(reply.choices[0].number if reply.choices else "")
                )
        durations_ms.append((reply_times_ms[0], reply_times_ms[-1]))


async def report_server(url):
    load_generator, tasks, durations_ms = LoadGenerator(url, MOVE_SECONDS), [], []
    for table_index in range(TABLE_COUNT):
        await load_generator.open_table(table_index, tasks)
    await asyncio.sleep(SCENARIO_SECONDS / 2)
    for label in ("Other tables alone", "Other tables beside daily matches"):
        load_generator.latencies_ms = latencies_ms = []
        await asyncio.sleep(SCENARIO_SECONDS)
        print(
            f"{label}: median {median(latencies_ms):.1f} ms, "
            f"99th percentile {quantiles(latencies_ms, n=100, method='inclusive')[-1]:.0f} ms."
        )
        assert not [task.exception() for task in tasks if task.done()]
        tasks.append(asyncio.create_task(repeat_daily_matches(url, durations_ms)))
    first_ms, last_ms = map(median, zip(*durations_ms, strict=True))
    print(f"{len(durations_ms)} daily matches: opening {first_ms:.0f} ms, ending {last_ms:.0f} ms.")


def main():
    report_coach_runs()
    report_terminal(0, 1)
    report_terminal(RECORD_COUNT - DAY_COUNT, DAY_COUNT)
    with TemporaryDirectory() as directory, ServerProcess(Path(directory)) as server:
        asyncio.run(report_server(server.url))
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
