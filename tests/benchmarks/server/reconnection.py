"""The cost of reconnecting to a long match, and server memory over reconnections and reviews."""

import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from websockets.sync.client import connect

from tests.benchmarks.server.long_matches import generate_match, store_match
from tests.support.harness.server_process import ServerProcess

LONG_ROUND_COUNT, SHORT_ROUND_COUNT = 318, 15
RECONNECTION_COUNT, REVIEW_COUNT = 10_000, 1000


def receive_reply(client, hello_message):
    client.send(json.dumps(hello_message))
    while (message := json.loads(client.recv(60)))["type"] == "seated":
        pass
    assert message["type"] == "said", message


def wait_until_idle(server):
    """Return the CPU seconds of `server`, once they have stopped increasing."""
    previous_cpu_seconds = -1
    while (current_cpu_seconds := server.get_cpu_seconds()) > previous_cpu_seconds:
        previous_cpu_seconds = current_cpu_seconds
        time.sleep(0.5)
    return current_cpu_seconds


def measure_reconnection(server, hello_message):
    """Return the seconds until the first reply, and the CPU seconds of all resulting work."""
    cpu_seconds, start_time = wait_until_idle(server), time.perf_counter()
    with connect(server.url, proxy=None) as client:
        receive_reply(client, hello_message)
        reply_seconds = time.perf_counter() - start_time
        return reply_seconds, wait_until_idle(server) - cpu_seconds


def measure_long_match(server):
    hello_message = store_match(server, LONG_ROUND_COUNT)
    first_timing, *later_timings = (measure_reconnection(server, hello_message) for _ in range(6))
    for name, (reply_seconds, cpu_seconds) in {
        "The first return, with no round judged": first_timing,
        "A later return": map(median, zip(*later_timings, strict=True)),
    }.items():
        print(f"{name}: a reply in {reply_seconds:.2f} s, {cpu_seconds:.2f} s of CPU.", flush=True)


def measure_memory(server, hello_message, total_count):
    for connection_count in range(total_count + 1):
        with connect(server.url, proxy=None) as client:
            receive_reply(client, hello_message)
            if connection_count == 0:
                wait_until_idle(server)
        if connection_count % (total_count // 5) == 0:
            print(
                f"{connection_count} {hello_message['type']}s: {server.describe_memory()}.",
                flush=True,
            )


def measure_reconnection_memory(server):
    measure_memory(server, store_match(server, SHORT_ROUND_COUNT), RECONNECTION_COUNT)


def measure_review_memory(server):
    _, record = generate_match(SHORT_ROUND_COUNT)
    measure_memory(server, {"protocol": 1, "type": "review", "record": record}, REVIEW_COUNT)


def main():
    for run_benchmark in (measure_long_match, measure_reconnection_memory, measure_review_memory):
        with TemporaryDirectory() as directory, ServerProcess(Path(directory)) as server:
            run_benchmark(server)


if __name__ == "__main__":
    main()
