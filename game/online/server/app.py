"""The server application: the listener, the admission of clients, and the cache of rooms."""

import asyncio
import errno
import ipaddress
import logging
import sqlite3
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from socket import gaierror
from typing import Any

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.bots.dealer import Dealer
from game.language.catalogue import ENGLISH, Refusal, format_message, get_catalogue
from game.language.errors import READ_ERRORS, describe_error
from game.narration.summaries import format_date
from game.online import http_handler
from game.online.addresses import format_host_port
from game.online.protocol import (
    PROTOCOL_VERSION,
    SILENT_LOGGER,
    AnalysisRequest,
    ClosedMessage,
    JoinMessage,
    OpenMessage,
    ReturnMessage,
    SeatRequest,
    UploadMessage,
    VersionProbe,
)
from game.online.server import sockets
from game.online.server.admission import SeatGoneError
from game.online.server.analysis.worker import Worker, Workers
from game.online.server.channel import ClientChannel, MessageSocket
from game.online.server.connection import SeatConnection
from game.online.server.database import TableDatabase
from game.online.server.limits import SECONDS_PER_DAY, Limits, RateLimiter, SleepFunction
from game.online.server.review_session import ReviewService
from game.online.server.room import Room
from game.online.server.roster import MemberId, Roster
from game.online.server.tls.listener import TlsListener
from game.online.table_codes import generate_code, localize_code, parse_code
from game.rules import daily
from game.rules.editions import CLASSIC, EDITIONS
from game.rules.table import Table

FirstMessage = SeatRequest | AnalysisRequest | UploadMessage

SWEEP_INTERVAL_SECONDS = 600
MAX_UTC_OFFSET = timedelta(hours=14)

logger = logging.getLogger(__name__)


class ListenError(Refusal):
    """Raised if the bind address is in use, is forbidden, or is not a local address."""


class Server:
    """The WebSocket server, which routes each client to a room or to a review."""

    def __init__(
        self,
        database_path: Path,
        limits: Limits | None = None,
        create_dealer: Callable[[Table], Dealer] = Dealer,
        generate_code: Callable[[], str] = generate_code,
        executor: Executor | None = None,
        sleep: SleepFunction = asyncio.sleep,
        create_worker: Callable[[], Worker] = Worker,
    ) -> None:
        """The last five parameters let a test replace randomness, threads, delays and workers."""
        self.limits = limits = limits or Limits()
        self.database = TableDatabase(database_path, executor)
        self.workers = Workers(create_worker, executor)
        self._review_service = ReviewService(self.workers.review_worker, limits)
        self._create_dealer, self._generate_code, self._sleep = create_dealer, generate_code, sleep
        self.connections: dict[tuple[str, MemberId], SeatConnection] = {}  # By code and member.
        self._rooms: dict[str, Room] = {}  # By code. Only rooms with a client are loaded.
        self._reference_counts = Counter[str]()  # By code.
        self._load_lock = asyncio.Lock()
        self._connection_counts = Counter[str]()  # By client address.
        self._table_creation_limiters = defaultdict[str, RateLimiter](
            lambda: RateLimiter(limits.max_tables_per_hour, 3600)
        )
        self._invalid_code_limiters = defaultdict[str, RateLimiter](
            lambda: RateLimiter(limits.max_invalid_codes_per_minute, 60)
        )

    async def run(
        self,
        bind_address: str,
        port: int,
        on_ready: Callable[[int], None],
        stop_event: asyncio.Event,
        tls_listener: TlsListener | None = None,
    ) -> None:
        """Serve until `stop_event` is set. Raise `ListenError` if the address cannot be bound.

        `on_ready` receives the bound port. Without `tls_listener`, every connection is plaintext,
        as for a server behind a TLS proxy.
        """
        create_connection: Any = (
            tls_listener.create_connection if tls_listener else sockets.CountedConnection
        )
        timeout_seconds = self.limits.send_timeout_seconds
        try:
            sockets.check_port_available(bind_address, port)
            async with serve(
                self._handle_connection,
                bind_address,
                port,
                process_request=tls_listener.process_request
                if tls_listener
                else http_handler.handle_http_request,
                compression=None,
                max_size=self.limits.max_review_bytes,
                max_queue=4,
                # These three sum to less than the timeout for an unresponsive client.
                ping_interval=timeout_seconds / 2,
                ping_timeout=timeout_seconds * 2 / 5,
                close_timeout=timeout_seconds / 15,
                server_header=None,
                logger=SILENT_LOGGER,
                backlog=1024,
                create_connection=create_connection,
            ) as listener:
                on_ready(next(iter(listener.sockets)).getsockname()[1])
                try:
                    await self._run_cleanup_loop(stop_event)
                finally:
                    await self._stop_rooms()
        except (OSError, UnicodeError) as error:
            address = format_host_port(bind_address, port)
            raise ListenError(
                "cannot-listen", address=address, cause=_describe_listen_error(error)
            ) from None
        finally:
            self.workers.close()
            self.database.close()

    async def drain_clients(self, is_permanent: bool = True) -> None:
        """Send each client its backlog before a shutdown, and close tables if `is_permanent`."""
        await self._stop_rooms()
        connections = self.connections.values()
        await asyncio.gather(
            *(connection.drain_backlog(is_permanent) for connection in connections)
        )

    async def _stop_rooms(self) -> None:
        for room in [room for room in self._rooms.values() if not room.is_stopping]:
            with suppress(Refusal):
                await room.stop()

    async def _run_cleanup_loop(self, stop_event: asyncio.Event) -> None:
        while not stop_event.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stop_event.wait(), SWEEP_INTERVAL_SECONDS)
            await self.delete_expired_state()

    async def delete_expired_state(self) -> None:
        """Delete the idle tables that have no client, and the rate limiters that are idle."""
        with suppress(sqlite3.Error):  # The database has logged it.
            idle_seconds = self.limits.idle_timeout_days * SECONDS_PER_DAY
            idle_codes = await self.database.list_idle_codes(idle_seconds)
            expired_codes = [code for code in idle_codes if code not in self._reference_counts]
            await self.database.delete_tables(expired_codes)
        for limiters in (self._table_creation_limiters, self._invalid_code_limiters):
            for address in [address for address, limiter in limiters.items() if limiter.is_idle]:
                del limiters[address]

    async def _handle_connection(self, socket: ServerConnection) -> None:
        try:
            await self.serve_client(socket, _get_client_address(socket))
        except Exception:
            logger.exception("Unexpected error in a connection's handler")
            raise

    async def serve_client(self, socket: MessageSocket, address: str) -> None:
        """Serve one client until it disconnects or is rejected. `address` keys its rate limits."""
        channel = ClientChannel(socket, self.limits, self._sleep)
        self._connection_counts[address] += 1
        try:
            with ExitStack() as profile_scope, suppress(ConnectionClosed, TimeoutError):
                try:
                    hello = await self._receive_hello(channel, address, profile_scope)
                    if not isinstance(hello, SeatRequest):
                        return await self._review_service.serve_client(channel, hello)
                    async with self._acquire_room(hello, address) as room:
                        connection = SeatConnection(channel, room, self.limits, self.connections)
                        await connection.run(hello, profile_scope)
                except Refusal as error:
                    is_seat_kept = not isinstance(error, SeatGoneError)
                    cause = error.message.message_id
                    await channel.send_message(ClosedMessage(str(error), is_seat_kept, cause))
        finally:
            self._connection_counts[address] -= 1
            if not self._connection_counts[address]:
                del self._connection_counts[address]

    async def _receive_hello(
        self, channel: ClientChannel, address: str, profile_scope: ExitStack
    ) -> FirstMessage:
        """Return the first message, and activate its language in `profile_scope`.

        Raise `Refusal` if it is invalid or a limit is exceeded.
        """
        limits = self.limits
        limit_error = Refusal("too-many-connections", limit=limits.max_connections_per_address)
        # A reconnection may exceed the limit, as its previous connection may still be counted.
        if self._connection_counts[address] > 2 * limits.max_connections_per_address:
            raise limit_error
        if self._connection_counts.total() > min(limits.max_connections, sockets.MAX_SOCKETS - 50):
            raise Refusal("server-full")
        async with asyncio.timeout(limits.hello_timeout_seconds):
            message = await channel.receive_bytes(limits.max_review_bytes)
        try:
            version_probe = msgspec.json.decode(message, type=VersionProbe)
            profile_scope.enter_context(get_catalogue(version_probe.language).activate())
            has_records = version_probe.type in ("review", "export", "history")
            if len(message) > limits.max_message_bytes and not has_records:
                raise Refusal("message-too-large", limit=limits.max_message_bytes)
            if version_probe.protocol != PROTOCOL_VERSION:
                raise Refusal("version-mismatch", older=version_probe.protocol < PROTOCOL_VERSION)
            hello: FirstMessage = msgspec.json.decode(message, type=FirstMessage)
        except READ_ERRORS:
            raise Refusal("message-malformed") from None
        is_over_limit = self._connection_counts[address] > limits.max_connections_per_address
        if is_over_limit and not isinstance(hello, ReturnMessage):
            raise limit_error
        return hello

    @asynccontextmanager
    async def _acquire_room(self, hello: SeatRequest, address: str) -> AsyncIterator[Room]:
        """Yield the room that `hello` names. It is unloaded when its last client releases it."""
        code = (
            self._create_room(hello, address)
            if isinstance(hello, OpenMessage)
            else self._resolve_code(hello, address)
        )
        self._reference_counts[code] += 1
        try:
            if code not in self._rooms or self._rooms[code].has_failed:
                await self._load_room(code)
            yield self._rooms[code]
        finally:
            self._reference_counts[code] -= 1
            if not self._reference_counts[code]:
                del self._reference_counts[code]
                if room := self._rooms.pop(code, None):
                    room.cancel_scoring()
                    if not room.roster.seated_members:
                        self.database.codes.discard(code)

    async def _load_room(self, code: str) -> None:
        async with self._load_lock:
            if code not in self._rooms or self._rooms[code].has_failed:
                try:
                    self._rooms[code] = await Room.load(
                        code, self.database, self.workers, self._create_dealer
                    )
                except (sqlite3.Error, Refusal, *READ_ERRORS) as error:
                    with ENGLISH.activate():
                        logger.error('Could not load the table "%s": %s', code, str(error))
                    raise Refusal("server-cannot-save") from None

    def _create_room(self, hello: OpenMessage, address: str) -> str:
        """Return the code of a new room, which is stored once its first member is admitted."""
        hello = _apply_daily_options(hello)
        if len(self.database.codes) >= self.limits.max_tables:
            raise Refusal("server-full")
        if self._table_creation_limiters[address].is_exhausted:
            raise Refusal("too-many-tables", limit=self.limits.max_tables_per_hour)
        self._table_creation_limiters[address].record_use()
        while (code := self._generate_code()) in self.database.codes:
            pass
        self.database.codes.add(code)
        default_tokens_to_win = EDITIONS[hello.edition].tokens_to_win[hello.seat_count]
        roster = Roster(
            seat_count=hello.seat_count,
            configured_tokens_to_win=hello.tokens_to_win or default_tokens_to_win,
            uses_default_tokens=not hello.tokens_to_win,
            level=hello.level,
            edition=hello.edition,
            address=hello.address,
            is_embedded=hello.is_embedded,
            is_solo=hello.is_solo,
        )
        self._rooms[code] = Room(code, self.database, self.workers, roster, self._create_dealer)
        return code

    def _resolve_code(self, hello: JoinMessage | ReturnMessage, address: str) -> str:
        """Return the code of the existing table that `hello` names, or raise `Refusal`."""
        # A `ReturnMessage` gets one error for an invalid code or token, so it reveals no code.
        if not isinstance(hello, JoinMessage):
            if hello.code not in self.database.codes:
                raise SeatGoneError("seat-gone")
            return hello.code
        if self._invalid_code_limiters[address].is_exhausted:
            raise Refusal("too-many-codes", limit=self.limits.max_invalid_codes_per_minute)
        if (code := parse_code(hello.code)) not in self.database.codes:
            self._invalid_code_limiters[address].record_use()
            raise Refusal("no-such-table", code=localize_code(code))
        return code


def _apply_daily_options(hello: OpenMessage) -> OpenMessage:
    """Return `hello`, with the daily match's options if it requests that match.

    The tokens to win are left for the matches that follow it.
    Raise `Refusal` if the requested date has not begun in any time zone.
    """
    if not hello.daily:
        return hello
    if (daily_date := hello.daily.local_time.date()) > (datetime.now(UTC) + MAX_UTC_OFFSET).date():
        raise Refusal("page-daily-later", date=format_date(daily_date))
    return msgspec.structs.replace(
        hello,
        seat_count=daily.PLAYER_COUNT,
        level=daily.LEVEL,
        edition=CLASSIC.name,
    )


def _describe_listen_error(error: OSError | UnicodeError) -> str:
    if isinstance(error, gaierror | UnicodeError) or not error.errno:
        return format_message("fault-address")
    # Windows reserves whole ranges of ports, and rejects them with WSAEACCES (10013).
    return (
        format_message("fault-port-barred")
        if error.errno in (errno.EACCES, 10013)
        else describe_error(error)
    )


def _get_client_address(socket: ServerConnection) -> str:
    """Return the peer's address, or the one that a local proxy forwards. For IPv6, its /64."""
    assert socket.request
    address = ipaddress.ip_address(socket.remote_address[0])
    if address.is_loopback and (
        forwarded_headers := socket.request.headers.get_all("X-Forwarded-For")
    ):
        with suppress(ValueError):
            address = ipaddress.ip_address(forwarded_headers[-1].rpartition(",")[2].strip())
    return str(address if address.version == 4 else ipaddress.ip_network((address, 64), False))
