"""A server and its clients on one thread, with no network, so that tests are deterministic."""

import asyncio
import json
import os
import selectors
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle
from unittest.mock import Mock, patch

import msgspec
from websockets.exceptions import ConnectionClosed

from game.conversation.runner import Conversation
from game.menus.main import run_main_menu
from game.online.client.connection import ReconnectingConnection
from game.online.client.transport import CertificateChangedError
from game.online.conversion import rebuild_reply
from game.online.protocol import (
    AnswerMessage,
    ClosedMessage,
    JoinMessage,
    OpenMessage,
    OutputMessage,
    ResumeCursor,
    ReturnMessage,
    ReviewMessage,
    encode_message,
)
from game.online.server.analysis.worker import Worker
from game.online.server.app import Server
from game.online.server.limits import Limits
from game.terminal.session import TerminalSession
from tests.support.positions import DeterministicDealer

TABLE_CODES = ["apple river violin", "lemon piano zebra"]
SERVER_URL = "ws://table.test"
CLIENT_ADDRESS = "192.0.2.1"


class InlineExecutor(ThreadPoolExecutor):
    """An executor that runs each submitted function synchronously, on the calling thread."""

    def submit(self, function, *arguments):
        future = Future()
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


class InlineWorker(Worker):
    """A `Worker` that runs each job in this process, once `running_event` is set."""

    def __init__(self):
        super().__init__()
        self._executor, self.job_names = InlineExecutor(), []
        self.running_event = asyncio.Event()
        self.running_event.set()

    async def call_function(self, function, *arguments):
        await self.running_event.wait()
        return await super().call_function(function, *arguments)

    def _run_job(self, job):
        self.job_names.append(job.function.__name__)
        return job.function(*job.arguments)


class FakeSocket:
    """A fake server-side WebSocket, which passes each sent message to `on_message`."""

    def __init__(self, harness, on_message, address=CLIENT_ADDRESS):
        self.harness, self.on_message = harness, on_message
        self.incoming_queue, self.is_disconnected = asyncio.Queue(), False
        self.task = harness.loop.create_task(harness.server.serve_client(self, address))

    def deliver_message(self, message):
        """Deliver `message` to the server, and run the server until it is idle."""
        self.incoming_queue.put_nowait(message)
        self.harness.run_until_idle()

    def disconnect(self):
        self.is_disconnected = True
        self.deliver_message(None)

    async def recv(self):
        if (message := await self.incoming_queue.get()) is None:
            raise ConnectionClosed(None, None)
        return message

    async def send(self, message):
        if self.is_disconnected:
            raise ConnectionClosed(None, None)
        self.on_message(message)


class InProcessConnection(ReconnectingConnection):
    """A terminal client's connection, which reconnects only when a test calls `connect`."""

    reply_timeout_seconds = 0  # The server replies synchronously.

    def __init__(self, harness, *arguments):
        super().__init__(*arguments)
        self.harness, self.socket = harness, None

    def open(self):
        self.harness.connections.append(self)
        self.messages = []
        self.connect()

    def connect(self):
        if not self.harness.is_reachable:
            return self.handle_disconnect(self.harness.is_untrusted)
        if self.transport.fingerprint not in ("", self.harness.fingerprint):
            return self.reject_certificate(
                CertificateChangedError(self.url, self.harness.fingerprint)
            )
        self.transport.fingerprint = self.harness.fingerprint
        self.transport.is_unencrypted = self.harness.is_unencrypted
        self.socket = FakeSocket(
            self.harness, lambda data: (self.messages.append(data), self.handle_frame(data))
        )
        return self.send(self.hello)

    def send(self, message):
        if self.socket and not self.socket.is_disconnected:
            self.socket.deliver_message(self.harness.transform_message(encode_message(message)))

    def disconnect(self):
        self.socket.disconnect()
        self.handle_disconnect()

    def close(self):
        self._closed_event.set()
        if self.socket and not self.harness.loop.is_closed():
            self.socket.disconnect()


class TerminalClient:
    """An in-process terminal client, whose data is in `harness.directory / directory_name`."""

    def __init__(self, harness, directory_name, create_dialog=None, /, **flags):
        """Run `create_dialog(services)`, if given, and then the main menu. `flags` are settings."""
        self.harness, self.data_directory = harness, harness.directory / directory_name
        with patch.dict(os.environ, LOVE_LETTER_HOME=str(self.data_directory)):
            self.session = TerminalSession(
                {"speech": "off"} | flags, partial(InProcessConnection, harness)
            )
        services = self.session.services
        dialog = run_main_menu(services, create_dialog and create_dialog(services))
        self.conversation = Conversation(
            services.context, dialog, is_saved=services.data_directory.flush_pending_saves
        )
        harness.callback(dialog.close)  # Windows cannot delete its open files.
        self.output, self.reply, self.connection, self.replies = "", None, None, []
        self._record_reply(self.conversation.start)

    def send_line(self, line, is_spoken=False):
        """Return the text of the reply to `line`."""
        self.output += f"{line}\n"
        return self._record_reply(lambda: self.conversation.send_line(line, is_spoken))

    def poll_output(self):
        """Return the unsolicited output that has arrived, as a terminal would print it."""
        text = ""
        while self.reply.question and (reply := self.conversation.poll_output()):
            self.output += "\n"
            text += self._record_reply(lambda: reply) + "\n"
        return text.removesuffix("\n")

    def _record_reply(self, get_reply):
        """Return the text of `get_reply()`. Record the reply and any new connection."""
        connection_count = len(self.harness.connections)
        reply = get_reply()
        if len(self.harness.connections) > connection_count:
            self.connection = self.harness.connections[-1]
        if not reply:
            return ""
        self.replies.append(reply)
        self.reply, self.output = reply, self.output + str(reply)
        return str(reply)


class ProtocolClient:
    """A client that sends protocol messages directly, and stores received ones as parsed JSON."""

    def __init__(self, harness, hello_message, address=CLIENT_ADDRESS):
        self.messages = []
        self.socket = FakeSocket(harness, self._record_message, address)
        self.socket.deliver_message(encode_message(hello_message))

    @property
    def last_message(self):
        return self.messages[-1]

    @property
    def lines(self):
        return [line for message in self.messages for line in message.get("lines", ())]

    def send_line(self, text, output_number=None, **fields):
        """Send `text` in answer to `output_number` (default: the last). Return the new lines."""
        line_count = len(self.lines)
        answer = AnswerMessage(output_number or self.last_message["number"], text, **fields)
        self.socket.deliver_message(encode_message(answer))
        return self.lines[line_count:]

    def build_return_message(self, **fields):
        seated_message = self.messages[0]
        return ReturnMessage(code=seated_message["code"], token=seated_message["token"], **fields)

    def reconnect(self, **fields):
        """Disconnect, and return a new client that resumes from this one's last cursor."""
        self.socket.disconnect()
        cursor = msgspec.convert(self.last_message["heard"], ResumeCursor)
        hello_message = self.build_return_message(cursor=cursor, **fields)
        return ProtocolClient(self.socket.harness, hello_message)

    def _record_message(self, data):
        self.messages.append(json.loads(data))


class ReviewClient:
    """A simulated browser client that has sent `hello`, or else a review of `record`."""

    def __init__(self, harness, record="", hello=None, **fields):
        self.messages = []
        self.socket = FakeSocket(harness, self._record_message)
        self.socket.deliver_message(
            encode_message(hello or ReviewMessage(record=record, is_browser=True, **fields))
        )

    def send_line(self, text):
        self.socket.deliver_message(encode_message(AnswerMessage(self.messages[-1].number, text)))
        return self.format_last_message()

    def format_last_message(self):
        return self.format_message(self.messages[-1])

    @staticmethod
    def format_message(message):
        return message.reason if isinstance(message, ClosedMessage) else str(rebuild_reply(message))

    def _record_message(self, data):
        self.messages.append(msgspec.json.decode(data, type=OutputMessage | ClosedMessage))


class VirtualTimeSelector(selectors.SelectSelector):
    """A selector with a virtual clock, so that no timeout depends on the machine's speed.

    When the loop would wait, this calls `on_idle` if it is set, or else skips to the next timer.
    """

    on_idle, current_time_seconds = None, 0.0

    def select(self, timeout=None):
        if timeout != 0 and self.on_idle:
            self.on_idle()
        elif timeout is None:
            return super().select()
        else:
            self.current_time_seconds += timeout
        return super().select(0)


class InProcessServer(ExitStack):
    """A `Server` whose event loop runs only when a test's client sends a message.

    `transform_message` edits terminal clients' messages. `is_reachable`, `is_untrusted`,
    `is_unencrypted` and `fingerprint` determine the result of their connection attempts.
    """

    def __init__(self, directory, create_dealer=DeterministicDealer, **limits):
        super().__init__()
        self.directory, self.limits = directory, Limits(**limits)
        self._create_dealer, self._codes = create_dealer, cycle(TABLE_CODES)
        self.connections, self.transform_message, self.slept_seconds = [], str, 0
        self.is_reachable, self.is_untrusted = True, False
        self.fingerprint, self.is_unencrypted = "", False  # As on loopback.
        self._selector = VirtualTimeSelector()
        self.loop = asyncio.SelectorEventLoop(self._selector)
        self.loop.time = lambda: self._selector.current_time_seconds
        self.loop.set_default_executor(InlineExecutor())
        self.start_server()
        self.callback(self._stop_server)

    @property
    def room(self):
        """The loaded room of the first table."""
        return self.server._rooms[TABLE_CODES[0]]

    def open_table(self, name="Sam", **fields):
        return ProtocolClient(self, OpenMessage(name=name, **fields))

    def join_table(self, name="", **fields):
        """Return a `ProtocolClient` that has sent a `JoinMessage` for the first table."""
        return ProtocolClient(self, JoinMessage(code=TABLE_CODES[0], name=name, **fields))

    def start_server(self):
        self.server = Server(
            self.directory / "server.db",
            self.limits,
            self._create_dealer,
            generate_code=lambda: next(self._codes),
            executor=InlineExecutor(),
            sleep=self._record_sleep,
            create_worker=InlineWorker,
        )

    def restart(self, connections=(), sql=""):
        """Simulate a crash that drops `connections`, run `sql` on the database, and restart.

        The old server cannot store those disconnections, and logs a failed write for each room.
        """
        self.server.database.close()
        for connection in connections:
            connection.socket.is_disconnected = True
        for connection in connections:
            connection.disconnect()
        if sql:
            with closing(sqlite3.connect(self.directory / "server.db")) as database:
                database.executescript(sql)
        self.start_server()

    def run_until_idle(self):
        self._selector.on_idle = self.loop.stop
        self.loop.run_forever()
        self._selector.on_idle = None

    def advance_time(self, duration_seconds):
        """Advance the loop's clock by `duration_seconds`, and run the timers that are then due."""
        self._selector.current_time_seconds += duration_seconds
        self.run_until_idle()

    def run_coroutine(self, coroutine):
        return self.loop.run_until_complete(coroutine)

    async def _record_sleep(self, duration_seconds):
        self.slept_seconds += duration_seconds
        await asyncio.sleep(0)

    def _stop_server(self):
        for connection in self.connections:
            connection.close()
        while tasks := asyncio.all_tasks(self.loop):  # A cancelled task may start another.
            for task in tasks:
                task.cancel()
            self.run_coroutine(asyncio.wait(tasks, timeout=0.1))
        self.loop.close()
        self.server.database.close()


def freeze_rate_limiters():
    """Return a patch that freezes the rate limiters' clock at its `monotonic.return_value`."""
    return patch("game.online.server.limits.time", Mock(monotonic=Mock(return_value=0)))
