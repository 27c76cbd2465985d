"""A table hosted on this machine: its server, its shared link and its consent to plaintext."""

from contextlib import ExitStack, closing

from game.conversation.commands import Command
from game.conversation.prompts import ask_confirmation
from game.conversation.replies import Dialog, Effect
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, Refusal
from game.online import addresses
from game.online.client.seat_file import SeatFile
from game.online.client.session import ClientSession
from game.online.client.sharing import SharedLink, ask_sharing_consent
from game.online.protocol import ReturnMessage, SeatRequest
from game.online.server import embedded
from game.online.server.app import ListenError
from game.online.server.tls.certificate import load_server_context
from game.online.server.tls.consent import ConsentState, PlaintextConsent
from game.online.server.tls.listener import TlsListener


class HostedTable:
    """A table on an embedded server, with the hosting commands for the host's session."""

    def __init__(self, services: LocalServices, seat_file: SeatFile, port: int | None) -> None:
        """Start the server on `port`, and set its URL in `seat_file`. Raises `Refusal`."""
        self._services, self._context, self._seat_file = services, services.context, seat_file
        self._consent = PlaintextConsent(on_request=services.wake_dialog)
        self._shared_link: SharedLink | None = None
        self._session: ClientSession
        listener = TlsListener(load_server_context(services.data_directory), self._consent)
        database_path = seat_file.get_database_path(services.data_directory)
        try:
            self._server = embedded.EmbeddedServer(
                database_path, seat_file.bind_address, port, listener
            )
        except ListenError as error:
            # Guests reconnect only to the previous port.
            raise Refusal("port-needed", port=str(port)) if seat_file.token else error from None
        seat_file.port = self._server.port
        self._origin = addresses.format_host_port(
            addresses.get_local_address(seat_file.bind_address), seat_file.port
        )
        seat_file.server_url = f"ws://{self._origin}"
        seat_file.fingerprint = ""  # The server is in this process, so no certificate is pinned.

    def close(self, is_permanent: bool) -> None:
        self._server.close(is_permanent)
        if self._shared_link:  # It closes last, since it carries the server's final messages.
            self._shared_link.close()

    def obtain_address(self) -> Dialog[str]:
        """Return the URL for guests. If the table is shared, wait for the tunnel to start."""
        if self._seat_file.is_shared:
            return (yield from self._open_shared_link())
        host = addresses.find_lan_address(self._seat_file.bind_address)
        return f"ws://{addresses.format_host_port(host, self._seat_file.port)}"

    def run_dialog(self, session: ClientSession, hello: SeatRequest) -> Dialog[None]:
        """Run the dialog of `session`, whose first message was `hello`, with hosting commands."""
        self._session = session
        if self._shared_link:
            self._shared_link.on_address_change = session.handle_address_change
            if isinstance(hello, ReturnMessage):
                session.handle_address_change(hello.address)
        with self._context.commands.use_commands(HOSTING_COMMANDS, self):
            yield from session.run_dialog(self._get_pending_dialog)

    def share_table(self, arguments: str = "") -> Dialog[None]:
        """Open a shared link to the running table if it has none, and emit the link."""
        if not self._shared_link:
            if not (yield from ask_sharing_consent(self._context)):
                return
            self._session.set_address((yield from self._open_shared_link()))
            assert self._shared_link
            self._shared_link.on_address_change = self._session.handle_address_change
            self._seat_file.is_shared = True
            self._seat_file.save(self._services.data_directory)
        self._context.emit_message("link", link=self._session.invitation_link)
        self._context.emit_message("share-copy")

    def ask_consent(self, arguments: str = "") -> Dialog[None]:
        """Ask the host whether browsers on the LAN may connect without encryption."""
        is_requested = self._consent.state is ConsentState.REQUESTED
        self._context.emit_message("plaintext-about", requested=is_requested)
        is_granted = yield from ask_confirmation(self._context, LazyMessage("ask-plaintext"))
        self._consent.record_decision(is_granted)
        self._context.emit_message("plaintext-decided", granted=is_granted)

    def _get_pending_dialog(self) -> Dialog[None] | None:
        return self.ask_consent() if self._consent.state is ConsentState.REQUESTED else None

    def _open_shared_link(self) -> Dialog[str]:
        with ExitStack() as stack:
            shared_link = stack.enter_context(closing(SharedLink(self._services, self._origin)))
            address = yield from shared_link.wait_for_address()
            stack.pop_all()
        self._shared_link = shared_link
        return address


# Each only opens a yes-or-no question, so neither needs a confirmation of its own.
HOSTING_COMMANDS = (
    Command(
        "share", HostedTable.share_table, Effect.NAVIGATION, is_local=True, relists_choices=True
    ),
    Command(
        "browsers", HostedTable.ask_consent, Effect.NAVIGATION, is_local=True, relists_choices=True
    ),
)
