"""A real server process on loopback."""

import re
import subprocess

import psutil

from tests.support.drivers import GAME_COMMAND


class ServerProcess:
    """A `love-letter serve` subprocess. On context exit, it asserts that nothing was logged."""

    def __init__(self, directory):
        self.database_path, self.port = directory / "server.db", 0
        self.start()

    def start(self):
        options = ["--port", str(self.port), "--database", str(self.database_path)]
        self.process = subprocess.Popen(
            [*GAME_COMMAND, "serve", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"ws://127.0.0.1:{self.port}"

    def list_workers(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def get_cpu_seconds(self):
        """Return the total CPU time of the server and its workers."""
        processes = [psutil.Process(self.process.pid), *self.list_workers()]
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    def describe_memory(self):
        server_bytes = psutil.Process(self.process.pid).memory_info().rss
        worker_bytes = sum(worker.memory_info().rss for worker in self.list_workers())
        return f"{server_bytes / 2**20:.0f} MB, and {worker_bytes / 2**20:.0f} MB in workers"

    def kill(self):
        """Kill the server, and return its output after the first line."""
        self.process.kill()
        return self.process.communicate()[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        output = self.kill()
        assert not output, output
