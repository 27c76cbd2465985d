"""One client's connection to a room, from admission to disconnection.

Only the connection's own tasks await its socket, so a slow client delays no other.
"""

import asyncio
from contextlib import ExitStack, suppress

import msgspec
from websockets.exceptions import ConnectionClosed

from game.conversation.commands import QuitSignal
from game.language.catalogue import Refusal, format_message
from game.online.addresses import build_invitation_link
from game.online.http_handler import render_qr_code
from game.online.protocol import (
    AddressMessage,
    AnswerMessage,
    ClosedMessage,
    LeaveMessage,
    OptionsMessage,
    OutputMessage,
    PingMessage,
    SeatedMessage,
    SeatRequest,
)
from game.online.server.admission import SeatGoneError, admit_client, resolve_saved_seat
from game.online.server.channel import ClientChannel
from game.online.server.limits import Limits
from game.online.server.room import Room
from game.online.server.roster import Member, MemberId
from game.online.server.session import actions
from game.online.server.session.conversation import RemoteConversation
from game.parsing.tokens import normalize_phrase

SeatMessage = AnswerMessage | OptionsMessage | LeaveMessage | AddressMessage

_decode_message = msgspec.json.Decoder(SeatMessage | PingMessage).decode


class SeatConnection:
    """One client's connection to a room, which relays messages between `channel` and a dialog."""

    def __init__(
        self,
        channel: ClientChannel,
        room: Room,
        limits: Limits,
        connections: dict[tuple[str, MemberId], "SeatConnection"],
    ) -> None:
        """`connections` is the server's registry, by table code and member id."""
        self._channel, self._room, self._limits = channel, room, limits
        self._connections = connections
        self._wakeup_event, self._dialog_lock = asyncio.Event(), asyncio.Lock()
        self._close_reason: Refusal | None = None
        self._member: Member
        self._conversation: RemoteConversation

    async def run(self, hello: SeatRequest, profile_scope: ExitStack) -> None:
        """Serve the client until it disconnects, or raise a `Refusal` with the closing message.

        The member's profile is entered into `profile_scope`, so it applies to that message too.
        """
        room, registry_key = self._room, None
        try:
            async with room.transaction():
                hello = resolve_saved_seat(room, hello)
                admission = admit_client(room, hello)
                self._member = admission.member
                self._conversation = RemoteConversation(
                    room, self._member, hello, admission.cursor, self._limits
                )
                profile_scope.enter_context(self._conversation.context.use_profile())
                registry_key = (room.code, self._member.id)
                if previous_connection := self._connections.get(registry_key):
                    previous_connection.request_close(Refusal("seat-elsewhere"))
                self._connections[registry_key] = self
                room.connected_members[self._member.id] = self._handle_room_change
            async with self._dialog_lock:
                qr_code = await self._build_qr_code(hello)
                await self._channel.send_message(
                    SeatedMessage(room.code, admission.token, admission.cursor, qr_code=qr_code)
                )
                await self._channel.send_message(await self._conversation.start())
            try:
                await self._run_message_loops()
            except SeatGoneError:
                await self._flush_backlog(is_table_closed=not room.roster.seated_members)
                raise
        finally:
            if registry_key:
                self._conversation.close()
            if registry_key and self._connections.get(registry_key) is self:
                del self._connections[registry_key]
                room.connected_members.pop(self._member.id, None)
                with suppress(Refusal):
                    await room.mark_away([] if room.is_stopping else [self._member])

    def request_close(self, reason: Refusal) -> None:
        """Make `run` raise `reason` once the current message has been handled."""
        self._close_reason = reason
        self._wakeup_event.set()

    async def drain_backlog(self, is_permanent: bool) -> None:
        """Send the backlog before a shutdown, and close the table if `is_permanent`."""
        with self._conversation.context.use_profile(), suppress(ConnectionClosed, TimeoutError):
            async with self._dialog_lock:
                await self._flush_backlog(is_permanent)
                if is_permanent:
                    await self._channel.send_message(ClosedMessage(format_message("table-closed")))

    async def _build_qr_code(self, hello: SeatRequest) -> str:
        """Return the invitation link's QR code as a data URL, or "" if the client needs none."""
        if not (hello.is_browser and hello.address) or self._room.roster.is_solo:
            return ""
        link = build_invitation_link(hello.address, self._room.code)
        return await asyncio.to_thread(render_qr_code, link)

    def _handle_room_change(self) -> None:
        if self._conversation.may_have_output:
            self._wakeup_event.set()

    async def _flush_backlog(self, is_table_closed: bool) -> None:
        """Send the unsent events of finished matches, and of every match if `is_table_closed`."""
        for output in self._conversation.drain_output(is_table_closed):
            await self._channel.send_message(output)

    async def _run_message_loops(self) -> None:
        """Run the receive and send loops, and raise the exception of the first that ends."""
        receive_loop = self._channel.run_receive_loop(_decode_message, self._handle_message)
        tasks = [asyncio.create_task(receive_loop), asyncio.create_task(self._run_send_loop())]
        try:
            done_tasks, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            async with self._dialog_lock:  # A room's transaction is never cancelled midway.
                for task in tasks:
                    task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        try:
            next(task for task in tasks if task in done_tasks).result()
        finally:
            # Each refers to an exception, whose traceback refers to this frame and so to the room.
            del tasks, done_tasks, task
            self._close_reason = None

    async def _handle_message(self, message: SeatMessage) -> None:
        async with self._dialog_lock:
            self._raise_if_closed()
            match message:
                case AnswerMessage():
                    await self._handle_answer(message)
                case OptionsMessage(options):
                    await self._channel.throttle.acquire()
                    await self._send_output(self._conversation.update_options(options))
                case AddressMessage(address):
                    await self._channel.throttle.acquire()
                    await self._conversation.apply_action(actions.SetAddressAction(address))
                case LeaveMessage():
                    await self._conversation.apply_action(actions.LeaveAction())
                    raise self._build_departure_error()

    async def _handle_answer(self, answer: AnswerMessage) -> None:
        context = self._conversation.context
        previous_answer_count = context.answer_count
        try:
            output = await self._conversation.handle_answer(answer)
        except QuitSignal:
            raise Refusal("seat-waits") from None
        if self._member not in self._room.roster.members:
            raise self._build_departure_error()
        # Only input that answers no question is throttled, before its reply, so no answer waits.
        is_throttled = context.answer_count == previous_answer_count
        if is_throttled and await self._channel.throttle.acquire() and output:
            context.emit_once("too-fast", limit=self._limits.max_non_answers_per_10_seconds)
        await self._send_output(output)

    async def _send_output(self, output: OutputMessage | None) -> None:
        """Send `output`, if any, and wake the send loop for the notices that did not fit in it."""
        if output:
            await self._channel.send_message(output)
        if self._conversation.has_pending_notices:
            self._wakeup_event.set()

    def _build_departure_error(self) -> SeatGoneError:
        closes_table = self._room.roster.is_server_owner(self._member)
        return SeatGoneError("table-closed" if closes_table else "you-left")

    async def _run_send_loop(self) -> None:
        """Send the dialog's new output after each change to the room."""
        # A restart records no disconnections, so players who miss the deadline are marked away.
        room, loop = self._room, asyncio.get_running_loop()
        deadline = (
            loop.time() + self._limits.reconnect_timeout_seconds
            if room.disconnected_players
            else None
        )
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await self._wakeup_event.wait()
            self._wakeup_event.clear()
            async with self._dialog_lock:
                await self._conversation.wait_for_scores()
                self._raise_if_closed()
                if deadline is not None and loop.time() >= deadline:
                    deadline = None
                    await room.mark_away([] if room.is_stopping else room.disconnected_players)
                await self._send_output(self._conversation.poll_output())

    def _raise_if_closed(self) -> None:
        """Raise a `Refusal` if the room, the seat or this connection has been closed."""
        room = self._room
        if room.has_failed:
            raise Refusal("server-cannot-save")
        if not room.roster.seated_members:
            raise SeatGoneError("table-closed")
        if self._member not in room.roster.members:
            player_names = (normalize_phrase(player.name) for player in room.roster.seated_members)
            is_transferred = normalize_phrase(self._member.name) in player_names
            raise SeatGoneError("seat-given" if is_transferred else "you-were-removed")
        if self._close_reason:
            raise self._close_reason
