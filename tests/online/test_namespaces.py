"""A hosted table between two network namespaces, with a packet capture of the link between them."""

import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.harness.browser import BrowserClient, launch_chromium
from tests.support.harness.player_process import FIXED_DECK_COMMAND, PlayerProcess
from tests.support.harness.processes import require_programs, run_background_process

HOST_ADDRESS, GUEST_ADDRESS, PORT = "10.77.0.1", "10.77.0.2", 8765
CARD_NAME_PATTERN = re.compile(rb"Guard|Priest|Baron|Handmaid|Prince|Countess")
TLS_RECORD_HEADER = b"\x17\x03\x03"


def run_ip_command(arguments):
    subprocess.run(["ip", *arguments.split()], check=True)


@contextmanager
def create_namespaces():
    """Yield the command prefixes that run a program on the host's machine and on the guest's."""
    host_namespace, guest_namespace = (
        f"love-letter-{os.getpid()}-{role}" for role in ("host", "guest")
    )
    with ExitStack() as stack:
        for namespace in (host_namespace, guest_namespace):
            run_ip_command(f"netns add {namespace}")
            stack.callback(run_ip_command, f"netns delete {namespace}")
        run_ip_command(
            f"-n {host_namespace} link add veth0 type veth peer name veth0 netns {guest_namespace}"
        )
        for namespace, address in (
            (host_namespace, HOST_ADDRESS),
            (guest_namespace, GUEST_ADDRESS),
        ):
            run_ip_command(f"-n {namespace} address add {address}/24 dev veth0")
            run_ip_command(f"-n {namespace} link set veth0 up")
            run_ip_command(f"-n {namespace} link set lo up")
        yield [
            ["ip", "netns", "exec", namespace] for namespace in (host_namespace, guest_namespace)
        ]


@contextmanager
def capture_packets(command_prefix, path):
    """Write the packets of the game's port to `path`, and fail if the kernel dropped any."""
    options = f"-i veth0 -n -Z root --immediate-mode -B 65536 -w {path} tcp port {PORT}"
    with run_background_process(
        [*command_prefix, "tcpdump", *options.split()], None, stderr=subprocess.PIPE
    ) as tcpdump:
        assert b"listening on veth0" in tcpdump.stderr.readline()
        yield
        tcpdump.terminate()
        assert b"\n0 packets dropped by kernel" in tcpdump.stderr.read()


def read_seat_file(player):
    (path,) = player.data_directory.glob("seats/*.json")
    return json.loads(path.read_text())


@pytest.fixture
def command_prefixes():
    require_programs("ip", "tcpdump", "chromium")
    if os.geteuid():
        pytest.skip("Creating network namespaces needs root.")
    with create_namespaces() as command_prefixes:
        yield command_prefixes


@pytest.fixture
def guest_browser(command_prefixes, tmp_path):
    launcher_path = tmp_path / "chromium"
    launcher_path.write_text(
        f'#!/bin/sh\nexec {" ".join(command_prefixes[1])} {shutil.which("chromium")} "$@"'
    )
    launcher_path.chmod(0o700)
    with launch_chromium(launcher_path, ["--no-proxy-server"]) as browser:
        yield browser


@pytest.mark.slow
def test_capture_has_no_token_or_card_until_host_allows_plaintext(
    command_prefixes, guest_browser, tmp_path
):
    host_command, guest_command = (
        [*command_prefix, *FIXED_DECK_COMMAND] for command_prefix in command_prefixes
    )
    encrypted_path, plaintext_path = tmp_path / "encrypted.pcap", tmp_path / "control.pcap"
    with ExitStack() as stack:

        def start_player(name, command, *arguments):
            return stack.enter_context(PlayerProcess(tmp_path, name, *arguments, command=command))

        with capture_packets(command_prefixes[0], encrypted_path):
            sam = start_player("Sam", host_command, "host", "--players", "3", "--tokens", "1")
            code = sam.read_table_code()
            address = re.search(r"join at the address (\S+)\.\n", sam.output)[1]
            link = re.search(r"http://\S+", sam.output)[0]
            kim = start_player("Kim", guest_command, "join", code, "--server", address)
            sam.wait_for_output("Kim has joined")
            kim.send_keys("say my private message\r")
            sam.wait_for_output("my private message")

            sam.send_keys("quit\r")
            kim.wait_for_output("connection is lost")
            assert sam.wait_for_exit() == 0
            sam = start_player("Sam", host_command, "resume")
            kim.wait_for_output("You are back")
            sam.wait_for_output("Lobby")
            sam.start_match()
            sam.play_until(kim, condition=lambda: sam.has_match_ended and kim.has_match_ended)

            lee = BrowserClient(guest_browser.new_context(), link)
            assert "Waiting for the host" in lee.page.inner_text("main")
            sam.wait_for_output("Allow unencrypted play, yes or no?")
            # A tab that was open before, and holds a seat, would send its token on this socket.
            is_opened = lee.page.evaluate("""new Promise((resolve) => Object.assign(
                new WebSocket(`ws://${location.host}/`),
                { onopen: () => resolve(true), onclose: () => resolve(false) }))""")
            assert not is_opened

        with capture_packets(command_prefixes[0], plaintext_path):
            sam.send_keys("yes\r")
            lee.enter_table("Join the table", "Lee")
            sam.wait_for_output("Lee has joined")
            sam.send_keys("1\r")
            lee.wait_for_text("Your card is")
            browser_token = re.search(r"[0-9a-f]{32}", str(lee.page.context.storage_state()))[0]

    encrypted_capture, plaintext_capture = encrypted_path.read_bytes(), plaintext_path.read_bytes()
    tokens = [read_seat_file(player)["token"].encode() for player in (sam, kim)]
    assert (address, lee.errors) == (HOST_ADDRESS, [])
    assert "does not encrypt" not in kim.output
    assert (
        encrypted_capture.count(TLS_RECORD_HEADER) > 10
        and b"Waiting for the host" in encrypted_capture
    )
    # A client's frames are masked, and would hide a token from a search. No such stream began.
    assert b"101 Switching Protocols" not in encrypted_capture
    for secret in (*tokens, code.encode(), b"my private message"):
        assert secret not in encrypted_capture
    assert not CARD_NAME_PATTERN.search(encrypted_capture)

    assert (
        b"101 Switching Protocols" in plaintext_capture
        and browser_token.encode() in plaintext_capture
    )
    assert re.search(rb"Your card is (a|the) ", plaintext_capture) and CARD_NAME_PATTERN.search(
        plaintext_capture
    )
    assert not any(token in plaintext_capture for token in tokens)
