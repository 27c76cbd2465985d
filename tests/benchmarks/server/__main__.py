"""Reply latency under load. The arguments are the table counts to measure, by default 500."""

import asyncio
import gc
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from game.online.server.sockets import raise_open_file_limit
from tests.benchmarks.server.load import LoadGenerator
from tests.support.harness.server_process import ServerProcess

MOVE_SECONDS, MEASUREMENT_SECONDS = 5, 60


async def measure_load(server, table_count):
    load_generator, tasks = LoadGenerator(server.url, MOVE_SECONDS), []
    for batch_start in range(0, table_count, 20):
        await asyncio.gather(
            *(
                load_generator.open_table(table_index, tasks)
                for table_index in range(batch_start, batch_start + 20)
            )
        )
    gc.disable()  # This process's collections would be measured as server latency.
    await asyncio.sleep(2 * MOVE_SECONDS)
    load_generator.latencies_ms, load_generator.move_count = [], 0
    initial_cpu_seconds = server.get_cpu_seconds()
    await asyncio.sleep(MEASUREMENT_SECONDS)
    assert not [task.exception() for task in tasks if task.done()]
    cpu_seconds = server.get_cpu_seconds() - initial_cpu_seconds
    print(
        f"{table_count} tables: {load_generator.move_count / MEASUREMENT_SECONDS:.0f} moves and "
        f"{len(load_generator.latencies_ms) / MEASUREMENT_SECONDS:.0f} "
        f"replies a second, median {median(load_generator.latencies_ms):.1f} ms, 99th percentile "
        f"{quantiles(load_generator.latencies_ms, n=100)[-1]:.1f} ms, {server.describe_memory()}, "
        f"{100 * cpu_seconds / MEASUREMENT_SECONDS:.0f} percent of a core, "
        f"{1e6 * cpu_seconds / len(load_generator.latencies_ms):.0f} microseconds a reply.",
        flush=True,
    )
    gc.enable()


def main():
    raise_open_file_limit()
    for table_count in map(int, sys.argv[1:] or [500]):
        with TemporaryDirectory() as directory, ServerProcess(Path(directory)) as server:
            asyncio.run(measure_load(server, table_count))


if __name__ == "__main__":
    main()
