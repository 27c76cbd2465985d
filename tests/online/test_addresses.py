"""Parsing a server's address, and choosing this computer's address on the local network."""

from types import SimpleNamespace
from unittest.mock import patch

import pytest

from game.language.catalogue import Refusal
from game.online import addresses


@pytest.mark.parametrize(
    ("text", "expected_url"),
    [
        (" 192.168.1.5 ", "ws://192.168.1.5:8765"),
        ("table.test:9000", "ws://table.test:9000"),
        ("HTTPS://table.test/love/#apple-river-violin", "wss://table.test/love/"),
        ("ws://[::1]:8765", "ws://[::1]:8765"),
    ],
)
def test_parse_server_url_normalizes_hosts_and_links(text, expected_url):
    assert addresses.parse_server_url(text) == expected_url


def test_parse_server_url_rejects_a_bare_number():
    with pytest.raises(Refusal, match="not a server's address"):
        addresses.parse_server_url("5")


@pytest.mark.parametrize(
    ("route_address", "address_by_adapter", "expected_address"),
    [
        ("10.0.0.23", {"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.23"}, "10.0.0.23"),
        ("172.20.1.4", {"eth1": "192.168.7.1", "eth0": "172.20.1.4"}, "172.20.1.4"),
        (
            "10.8.0.2",
            {"tun0": "10.8.0.2", "docker0": "10.1.0.1", "en0": "172.20.1.4"},
            "172.20.1.4",
        ),
        ("192.168.9.2", {"WireGuard Tunnel": "192.168.9.2", "Intel": "10.0.0.23"}, "10.0.0.23"),
        ("", {"VMware Virtual Ethernet": "192.168.80.1", "Intel": "10.0.0.23"}, "10.0.0.23"),
        ("", {"lo": "127.0.0.1", "eth0": "169.254.1.1"}, "127.0.0.1"),
    ],
)
def test_find_lan_address_prefers_the_default_route_unless_it_is_a_vpn(
    route_address, address_by_adapter, expected_address
):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in address_by_adapter.items()
    ]
    with (
        patch("ifaddr.get_adapters", lambda: adapters),
        patch.object(addresses, "_get_default_route_address", lambda: route_address),
    ):
        assert addresses.find_lan_address("0.0.0.0") == expected_address
