"""Parsing and formatting of server addresses, and discovery of this machine's LAN address."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_address
from urllib.parse import unquote, urlsplit

import ifaddr

from game.language.catalogue import Refusal
from game.language.quoting import quote_input
from game.online.protocol import DEFAULT_PORT

WEBSOCKET_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
# RFC 5737 reserves this address for documentation, so only the default route matches it.
ROUTE_PROBE_ADDRESS = ("192.0.2.1", 9)
# Each pattern matches adapter names on Linux and macOS, and then adapter descriptions on Windows.
VPN_ADAPTER_PATTERN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|cscotun|gpd)|vpn|tunnel|wintun|wireguard|tailscale|zerotier"
    r"|hamachi|nordlynx|mullvad|proton|warp|anyconnect|pangp|fortinet|juniper",
    re.IGNORECASE,
)
VIRTUAL_ADAPTER_PATTERN = re.compile(
    r"^(docker|br-|bridge|virbr|veth|lx[cd]|vbox|vmnet)|virtual", re.IGNORECASE
)
VPN_SUBNET = IPv4Network("100.64.0.0/10")
VIRTUALBOX_SUBNET = IPv4Network("192.168.56.0/24")


def parse_server_url(address: str) -> str:
    """Return the WebSocket URL for `address`: such a URL, an HTTP link, or a host and port.

    A host without a scheme or a port gets the default port. Raises `Refusal` if `address` is
    malformed.
    """
    has_scheme = "://" in address
    try:
        url_parts = urlsplit(("" if has_scheme else "ws://") + address.strip())
        port, host = url_parts.port, url_parts.hostname
        if (
            url_parts.scheme not in WEBSOCKET_SCHEMES
            or not host
            or " " in host
            or host.isdecimal()  # A menu number, which the resolver would read as an IPv4 address.
            or not address.strip().isprintable()
        ):
            raise ValueError(f"invalid scheme or host in {address!r}")
    except ValueError:
        raise Refusal("bad-address", typed=quote_input(address)) from None
    port_suffix = "" if has_scheme or port is not None else f":{DEFAULT_PORT}"
    return (
        f"{WEBSOCKET_SCHEMES[url_parts.scheme]}://{url_parts.netloc}{port_suffix}{url_parts.path}"
    )


def split_invitation(invitation: str) -> tuple[str, str]:
    """Return the server URL and the table code of `invitation`. A bare code has an empty URL."""
    address, _, code = invitation.partition("#")
    is_link = "://" in address or (code and address.strip().endswith("/"))
    return (parse_server_url(address), unquote(code)) if is_link else ("", invitation)


def build_invitation_link(server_url: str, code: str) -> str:
    """Return the HTTP link that opens table `code` of the WebSocket server at `server_url`."""
    return f"http{server_url.removeprefix('ws').rstrip('/')}/#{code.replace(' ', '-')}"


def format_address(url: str) -> str:
    """Return `url` for display, without a `ws://` scheme or the default port."""
    return url.removeprefix("ws://").rstrip("/").removesuffix(f":{DEFAULT_PORT}")


def is_loopback(numeric_address: str) -> bool:
    return ip_address(numeric_address).is_loopback


def format_host_port(host: str, port: int) -> str:
    """Return `host:port`, with brackets around an IPv6 `host`."""
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def get_local_address(bind_address: str) -> str:
    """Return the address for a local client to connect to a server on `bind_address`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bind_address, bind_address)


def find_lan_address(bind_address: str) -> str:
    """Return the address at which LAN peers most probably reach a server on `bind_address`."""
    if bind_address not in ("0.0.0.0", "::"):
        return bind_address
    default_route_address = _get_default_route_address()
    ranked_addresses = sorted(
        (
            _rank_address(adapter.nice_name, address, str(address) == default_route_address),
            str(address),
        )
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local)
    )
    return ranked_addresses[0][1] if ranked_addresses else "127.0.0.1"


def _rank_address(
    adapter_name: str, address: IPv4Address, has_default_route: bool
) -> tuple[bool, ...]:
    """Return a sort key that is lower the more likely `address` is to be on the LAN."""
    return (
        bool(VPN_ADAPTER_PATTERN.search(adapter_name)) or address in VPN_SUBNET,
        not has_default_route,
        bool(VIRTUAL_ADAPTER_PATTERN.search(adapter_name)) or address in VIRTUALBOX_SUBNET,
        not str(address).startswith("192.168."),
        not str(address).startswith("10."),
    )


def _get_default_route_address() -> str:
    """Return the source address of the default route, or "" if there is no such route."""
    # Connecting a datagram socket only looks up a route, and sends no packet.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe_socket:
        probe_socket.connect(ROUTE_PROBE_ADDRESS)
        return str(probe_socket.getsockname()[0])
    return ""
