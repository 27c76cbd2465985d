"""A client's socket, with the server's limits on message size, message rate and send time."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NoReturn, Protocol, TypeVar

from msgspec import Struct

from game.language.catalogue import Refusal
from game.language.errors import READ_ERRORS
from game.online.protocol import PingMessage, encode_message
from game.online.server.limits import Limits, SleepFunction, Throttle

Message = TypeVar("Message")

MESSAGES_PER_YIELD = 8


class MessageSocket(Protocol):
    """The part of a WebSocket connection that the server uses."""

    async def recv(self) -> str | bytes: ...

    async def send(self, message: str) -> None: ...


class ClientChannel:
    """One client's rate-limited message channel, for a seat or for a review."""

    def __init__(self, socket: MessageSocket, limits: Limits, sleep: SleepFunction) -> None:
        self._socket, self._limits = socket, limits
        self.throttle = Throttle(limits, sleep)

    async def send_message(self, message: Struct) -> None:
        await self.send_encoded_message(encode_message(message))

    async def send_encoded_message(self, message: str) -> None:
        """Send `message`. Raise `TimeoutError` if the client has stopped reading."""
        async with asyncio.timeout(self._limits.send_timeout_seconds):
            await self._socket.send(message)

    async def receive_bytes(self, max_bytes: int) -> bytes:
        """Return the next message. Raise `Refusal` if it is longer than `max_bytes`."""
        message = await self._socket.recv()
        payload = message.encode() if isinstance(message, str) else message
        if len(payload) > max_bytes:
            raise Refusal("message-too-large", limit=max_bytes)
        return payload

    async def run_receive_loop(
        self,
        decode_message: Callable[[bytes], Message | PingMessage],
        handle_message: Callable[[Message], Awaitable[None]],
    ) -> NoReturn:
        """Echo each ping, and pass every other message to `handle_message`, one at a time.

        Raise `Refusal` for an invalid message, or `ConnectionClosed` when the client disconnects.
        """
        message_count = 0
        while True:
            if (message_count := message_count + 1) % MESSAGES_PER_YIELD == 0:
                await asyncio.sleep(0)  # Receiving a buffered message does not yield to the loop.
            try:
                message = decode_message(await self.receive_bytes(self._limits.max_message_bytes))
            except READ_ERRORS:
                raise Refusal("message-malformed") from None
            if isinstance(message, PingMessage):
                await self.throttle.acquire()
                await self.send_message(message)
            else:
                await handle_message(message)
