"""A real server behind a TCP proxy on loopback, which can delay, drop or close its traffic."""

import asyncio
import json
import re
import threading
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from game.bots.dealer import Dealer
from game.online.server.app import Server
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS

UPSTREAM, DOWNSTREAM = "upstream", "downstream"


class ProxiedServer:
    """A context manager for a server on `server_port`, and its proxy on `port`, on one thread.

    `page_url` goes through the proxy, and `url` does not.
    """

    def __init__(self, directory, create_dealer=Dealer):
        self.dropped_bytes = b""
        self._delivered_bytes = b""  # Only downstream.
        self._dropped_directions = ()
        self._generation = 0  # A connection of an earlier generation drops its traffic.
        self._writers = []
        proxy_port_future = Future()
        self._thread = threading.Thread(
            target=asyncio.run, args=[self._serve(directory, create_dealer, proxy_port_future)]
        )
        self._thread.start()
        self.port = proxy_port_future.result(FAILURE_TIMEOUT_SECONDS)
        self.url = f"ws://127.0.0.1:{self.server_port}"
        self.page_url = f"http://127.0.0.1:{self.port}/"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close_connections()
        self._loop.call_soon_threadsafe(self._stop_event.set)
        self._thread.join()

    @contextmanager
    def delay_traffic(self):
        """Buffer all traffic until the `with` block exits, to simulate latency."""
        self._loop.call_soon_threadsafe(self._forwarding_event.clear)
        asyncio.run_coroutine_threadsafe(asyncio.sleep(0), self._loop).result()
        try:
            yield
        finally:
            self._loop.call_soon_threadsafe(self._forwarding_event.set)

    @contextmanager
    def drop_traffic(self, directions=(UPSTREAM, DOWNSTREAM)):
        """Discard the bytes in `directions` without closing sockets, to simulate packet loss.

        After the `with` block, new connections work but existing ones still drop their traffic.
        """
        self._dropped_directions = directions
        yield
        self._generation += 1
        self._dropped_directions = ()

    def close_connections(self):
        for writer in self._writers:
            self._loop.call_soon_threadsafe(writer.close)

    def get_output_messages(self):
        """Return each `said` message that the proxy has delivered."""
        text = self._delivered_bytes.decode(errors="replace")
        offsets = (match.start() for match in re.finditer(r'\{"type":"said"', text))
        return [json.JSONDecoder().raw_decode(text, offset)[0] for offset in offsets]

    async def _serve(self, directory, create_dealer, proxy_port_future):
        self._loop, server_port_future = asyncio.get_running_loop(), Future()
        self._stop_event, self._forwarding_event = asyncio.Event(), asyncio.Event()
        self._forwarding_event.set()
        self.server = Server(directory / "server.db", create_dealer=create_dealer)
        server_task = asyncio.create_task(
            self.server.run("127.0.0.1", 0, server_port_future.set_result, self._stop_event)
        )
        self.server_port = await asyncio.wrap_future(server_port_future)
        proxy = await asyncio.start_server(self._proxy_connection, "127.0.0.1", 0)
        proxy_port_future.set_result(proxy.sockets[0].getsockname()[1])
        await server_task
        proxy.close()

    async def _proxy_connection(self, client_reader, client_writer):
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self.server_port)
        self._writers += [client_writer, server_writer]
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._forward_bytes(UPSTREAM, client_reader, server_writer),
                self._forward_bytes(DOWNSTREAM, server_reader, client_writer),
            )

    async def _forward_bytes(self, direction, reader, writer):
        generation = self._generation

        def is_delivering():
            return direction not in self._dropped_directions and generation == self._generation

        with suppress(OSError):
            while data := await reader.read(2**20):
                await self._forwarding_event.wait()
                if not is_delivering():
                    self.dropped_bytes += data
                    continue
                if direction == DOWNSTREAM:
                    self._delivered_bytes += data
                writer.write(data)
        if is_delivering():
            writer.close()
