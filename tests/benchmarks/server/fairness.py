"""Reply latency at a few tables, during other clients' reviews, reconnections and undos."""

import asyncio
import gc
import json
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from websockets.asyncio.client import connect

from game.online.protocol import (
    AnswerMessage,
    HistoryMessage,
    OutputMessage,
    PastGame,
    ReviewMessage,
    UploadMessage,
    encode_message,
)
from game.online.server.limits import Limits
from tests.benchmarks.server.load import LoadGenerator, decode_message
from tests.benchmarks.server.long_matches import (
    generate_finished_match,
    generate_match,
    store_match,
)
from tests.support.harness.server_process import ServerProcess

TABLE_COUNT, MOVE_SECONDS, SCENARIO_SECONDS = 10, 0.5, 20


def split_into_frames(hello_message):
    payload, frame_size = hello_message.encode(), Limits().max_review_bytes
    if len(payload) <= frame_size:
        return [hello_message]
    parts = (payload[start : start + frame_size] for start in range(0, len(payload), frame_size))
    return [encode_message(UploadMessage(byte_count=len(payload))), *parts]


async def receive_question(socket):
    """Return the next `OutputMessage` that is not a progress report."""
    is_response = False
    while True:
        frame = await socket.recv()
        if json.loads(frame)["type"] != "ping":
            message = decode_message(frame)
            assert not hasattr(message, "reason"), message
            if isinstance(message, OutputMessage):
                is_response |= message.is_response
                if message.question_id != "ask-working":
                    return replace(message, is_response=is_response)


async def exchange_messages(url, hello_message, answers):
    """Send `hello_message` and each of `answers`, awaiting each reply. Return the last reply."""
    async with connect(url, compression=None, proxy=None, ping_interval=None) as socket:
        for frame in split_into_frames(hello_message):
            await socket.send(frame)
        message = await receive_question(socket)
        for text in answers:
            await socket.send(encode_message(AnswerMessage(message.number, text)))
            while not (message := await receive_question(socket)).is_response:
                pass
        return message


async def repeat_reviews(url, record, review_seeds, completed_runs):
    """For each of `review_seeds`, open `record`, search it and evaluate it."""
    for seed in review_seeds:
        # No two records are the same, so the server can reuse nothing.
        hello_message = ReviewMessage(
            record=record.replace('"seed": 1', f'"seed": {seed}'), is_browser=True
        )
        message = await exchange_messages(url, encode_message(hello_message), ["search zebra", "8"])
        assert message.is_trial, message
        completed_runs.append(seed)


async def repeat_requests(url, hello_message, completed_runs):
    while True:
        completed_runs.append(await exchange_messages(url, hello_message, []))


async def repeat_undos(url, hello_message, completed_runs):
    """Each second, reconnect with `hello_message` to an unloaded long match, and undo a move."""
    while True:
        lines = ["undo"] if completed_runs else ["undo", "yes"]  # Only the first is confirmed.
        message = await exchange_messages(url, json.dumps(hello_message), lines)
        assert message.cursor.match_number > hello_message["heard"]["match"], message
        hello_message["heard"] |= {
            "match": message.cursor.match_number,
            "events": message.cursor.event_count,
        }
        completed_runs.append(message.cursor.match_number)
        await asyncio.sleep(1)


async def measure_fairness(server, return_message):
    load_generator, table_tasks, completed_runs = LoadGenerator(server.url, MOVE_SECONDS), [], []
    _, record = generate_match(65)
    _, long_record = generate_match(300)
    games = [PastGame(str(seed), generate_finished_match(4, seed)[1]) for seed in range(300)]
    history_message = encode_message(
        HistoryMessage(activity="progress", current_time=datetime.now(UTC), games=tuple(games))
    )
    review_seeds = count()
    scenarios = {
        "Alone": lambda: [],
        "Beside ten reviews": lambda: [
            repeat_reviews(server.url, record, review_seeds, completed_runs) for _ in range(10)
        ],
        "Beside three reviews of 300 rounds": lambda: [
            repeat_reviews(server.url, long_record, review_seeds, completed_runs) for _ in range(3)
        ],
        "Beside three progress reports on 300 new games": lambda: [
            repeat_requests(server.url, history_message, completed_runs) for _ in range(3)
        ],
        "Beside returns and undos at 318 rounds": lambda: [
            repeat_undos(server.url, return_message, completed_runs)
        ],
    }
    for table_index in range(TABLE_COUNT):
        await load_generator.open_table(table_index, table_tasks)
    gc.disable()  # This process's collections would be measured as server latency.
    await asyncio.sleep(5)
    for name, create_clients in scenarios.items():
        load_generator.latencies_ms, completed_runs[:] = [], []
        client_tasks = [asyncio.create_task(client) for client in create_clients()]
        await asyncio.sleep(SCENARIO_SECONDS)
        errors = [task.exception() for task in (*table_tasks, *client_tasks) if task.done()]
        assert not errors, errors
        latencies_ms = list(load_generator.latencies_ms)
        for client in client_tasks:
            client.cancel()
        await asyncio.sleep(0.5)
        cpu_seconds = server.get_cpu_seconds()
        await asyncio.sleep(5)
        print(
            f"{name}: {len(latencies_ms)} replies, median {median(latencies_ms):.1f} ms, "
            "99th percentile "
            f"{quantiles(latencies_ms, n=100, method='inclusive')[-1]:.1f} ms, "
            f"slowest {max(latencies_ms):.0f} ms. {len(completed_runs)} of the others finished. "
            f"{server.get_cpu_seconds() - cpu_seconds:.1f} s of CPU in the 5 s after they left.",
            flush=True,
        )


def main():
    with TemporaryDirectory() as directory, ServerProcess(Path(directory)) as server:
        asyncio.run(measure_fairness(server, store_match(server, 318)))


if __name__ == "__main__":
    main()
