"""The dialogs that host, join and resume an online table from a terminal."""

from contextlib import ExitStack

from msgspec.structs import replace

from game.conversation.name_prompts import ask_player_name, obtain_valid_name
from game.conversation.prompts import ask_confirmation, ask_text
from game.conversation.replies import Dialog
from game.conversation.services import LocalServices
from game.conversation.solo.matches import run_solo_matches
from game.language.catalogue import LazyMessage, Refusal
from game.match_config import MatchConfig
from game.online import addresses
from game.online.client.channel import JoinRejectedError, build_client_options
from game.online.client.connection import ReconnectingConnection
from game.online.client.seat_file import SeatFile
from game.online.client.session import ClientSession
from game.online.client.sharing import ask_sharing_consent
from game.online.client.transport import CertificateChangedError
from game.online.protocol import JoinMessage, OpenMessage, ReturnMessage, SeatRequest
from game.online.table_codes import parse_code
from game.rules.editions import EDITIONS
from game.storage import saved_matches

ALL_INTERFACES = "0.0.0.0"
LOOPBACK_INTERFACE = "127.0.0.1"
# The command-line flag to retry with, by rejection cause.
RETRY_FLAG_BY_CAUSE = {"name-reserved": "name", "table-full": "watch", "table-begun": "watch"}


def host_table(
    services: LocalServices,
    config: MatchConfig,
    server_address: str = "",
    bind_address: str = "",
    port: int | None = None,
    is_shared: bool = False,
) -> Dialog[None]:
    """Open a table for `config`, and play at it. Raises `Refusal` if it cannot be opened.

    It opens on `server_address` or the default server. If there is neither, or `bind_address`,
    `port` or `is_shared` is given, it opens on an embedded server. `is_shared` adds a tunnel.
    """
    settings = services.context.settings
    if is_shared and server_address:
        raise Refusal("share-or-server")
    if is_shared and not (yield from ask_sharing_consent(services.context)):
        return
    server_address = server_address or (
        "" if bind_address or is_shared or port is not None else settings.server
    )
    seat_file = SeatFile.create(
        services.data_directory, server_address and addresses.parse_server_url(server_address)
    )
    seat_file.bind_address = (
        ""
        if server_address
        else bind_address or (LOOPBACK_INTERFACE if is_shared else ALL_INTERFACES)
    )
    seat_file.is_shared = is_shared
    name = yield from obtain_valid_name(services.context)
    hello = OpenMessage(
        name=name,
        options=build_client_options(services.context),
        seat_count=config.seat_count,
        tokens_to_win=config.tokens_to_win,
        level=config.level,
        edition=config.edition.name,
    )
    yield from _request_seat(services, seat_file, hello, port)


def join_table(
    services: LocalServices,
    invitation: str = "",
    server_address: str = "",
    is_watching: bool = False,
) -> Dialog[None]:
    """Join the table of `invitation`, a code or a link, prompting for any missing argument.

    A saved seat at that table is resumed. If `is_watching`, the player joins without a seat.
    """
    context = services.context
    if invitation:
        invitation_server_url, code = _parse_invitation(invitation)
    else:
        code_dialog = ask_text(
            context,
            LazyMessage("ask-code"),
            _parse_invitation,
            LazyMessage("help-code"),
            accepts_empty=False,
        )
        if not (answer := (yield from code_dialog)):
            return
        invitation_server_url, code = answer
    server_address = (
        server_address
        or invitation_server_url
        or context.settings.server
        or (yield from _ask_address(services))
    )
    if not server_address:
        return
    server_address, name = (
        addresses.parse_server_url(server_address),
        (yield from obtain_valid_name(services.context)),
    )
    for saved_seat in list(SeatFile.load_all(services.data_directory)):
        if (
            saved_seat.server_url,
            saved_seat.code,
            saved_seat.player_name,
            saved_seat.is_watching,
        ) == (
            server_address,
            code,
            name,
            is_watching,
        ):
            try:
                return (yield from resume_seat(services, saved_seat))
            except CertificateChangedError:
                raise  # A new join would pin the new certificate without consent.
            except Refusal:
                continue  # The seat no longer exists, or another process has locked it.
    seat_file = replace(
        SeatFile.create(services.data_directory, server_address),
        player_name=name,
        is_watching=is_watching,
    )
    yield from _request_seat(
        services,
        seat_file,
        JoinMessage(
            code=code, name=name, is_watching=is_watching, options=build_client_options(context)
        ),
    )


def resume_seat(services: LocalServices, seat_file: SeatFile) -> Dialog[None]:
    """Resume the seat of `seat_file`, asking whether to trust a changed certificate."""
    hello = ReturnMessage(
        code=seat_file.code,
        token=seat_file.token,
        cursor=seat_file.cursor,
        options=build_client_options(services.context),
    )
    try:
        return (yield from _run_session(services, seat_file, hello, seat_file.port))
    except CertificateChangedError as error:
        if not services.has_keyboard():
            raise
        presented_fingerprint = error.fingerprint
    address = addresses.format_address(seat_file.server_url)
    services.context.emit_message("certificate-changed", address=address, asks=True)
    if (yield from ask_confirmation(services.context, LazyMessage("ask-trust-certificate"))):
        yield from resume_seat(services, replace(seat_file, fingerprint=presented_fingerprint))


def _parse_invitation(invitation: str) -> tuple[str, str]:
    """Return the server URL, which may be empty, and the canonical code of `invitation`."""
    server_url, code = addresses.split_invitation(invitation)
    return server_url, parse_code(code)


def _ask_address(services: LocalServices) -> Dialog[str]:
    """Prompt for a server address, and return its URL, or "" if the player cancels."""
    context = services.context
    last_address = context.settings.last_joined

    def parse_address(input_line: str) -> str:
        return addresses.parse_server_url(input_line) if input_line.strip() else last_address

    question, help_text = (
        LazyMessage("ask-address", again=bool(last_address)),
        LazyMessage("help-address"),
    )
    address = yield from ask_text(
        context, question, parse_address, help_text, accepts_empty=bool(last_address)
    )
    if address:
        context.settings_store.update(last_joined=address)
    return address or ""


def _request_seat(
    services: LocalServices,
    seat_file: SeatFile,
    hello: OpenMessage | JoinMessage,
    port: int | None = None,
) -> Dialog[None]:
    """Run a session with `hello`. After a rejection, offer another name or to watch."""
    context = services.context
    while True:
        try:
            return (yield from _run_session(services, seat_file, hello, port))
        except JoinRejectedError as error:
            if error.cause == "seat-alone" and services.has_keyboard():
                return (yield from _offer_new_game(services, error))
            if not (retry_flag := RETRY_FLAG_BY_CAUSE.get(error.cause)):
                raise
            if not services.has_keyboard():
                raise Refusal("flag-needed", reason=str(error), flag=retry_flag) from None
            context.emit_refusal(error)
        if retry_flag == "watch" and isinstance(hello, JoinMessage):
            if not (yield from ask_confirmation(context, LazyMessage("ask-watch"))):
                return None
            hello, seat_file.is_watching = replace(hello, is_watching=True), True
        elif name := (yield from ask_player_name(context, "ask-other-name")):
            hello = replace(hello, name=name)
        else:
            return None


def _offer_new_game(services: LocalServices, error: Refusal) -> Dialog[None]:
    context = services.context
    context.emit_refusal(error)
    if (yield from ask_confirmation(context, LazyMessage("ask-new-game"))):
        config = MatchConfig(
            level=context.settings.level, edition=EDITIONS[context.settings.edition]
        )
        yield from run_solo_matches(services, config)


def _run_session(
    services: LocalServices, seat_file: SeatFile, hello: SeatRequest, port: int | None = None
) -> Dialog[None]:
    """Connect with `hello` and run the session, first starting the server of a hosted table.

    `seat_file` is locked during the session, and then deleted unless it is resumable. Raises
    `JoinRejectedError` or `CertificateChangedError` if no seat is assigned.
    """
    data_directory, session, hosted_table = services.data_directory, None, None

    def is_seat_released() -> bool:
        return session.is_seat_released if session else not seat_file.token

    with (
        saved_matches.lock_match_if_possible(data_directory, seat_file.get_path(data_directory)),
        ExitStack() as stack,
    ):
        stack.callback(lambda: seat_file.delete(data_directory) if is_seat_released() else None)
        if seat_file.bind_address:
            from game.online.client.hosted_table import HostedTable

            hosted_table = HostedTable(services, seat_file, port)
            stack.callback(lambda: hosted_table.close(is_seat_released()))
            hello = replace(hello, address=(yield from hosted_table.obtain_address()))
        if isinstance(hello, OpenMessage):
            hello = replace(
                hello,
                address=hello.address or seat_file.server_url,
                is_embedded=bool(seat_file.bind_address),
            )
        create_connection = services.connection_factory or ReconnectingConnection
        connection = create_connection(
            seat_file.server_url, hello, services.wake_dialog, seat_file.fingerprint
        )
        session = ClientSession(services, connection, seat_file)
        stack.callback(session.close)
        try:
            session.wait_for_seat()
        except JoinRejectedError as error:
            raise connection.certificate_error or error from None
        yield from hosted_table.run_dialog(session, hello) if hosted_table else session.run_dialog()
