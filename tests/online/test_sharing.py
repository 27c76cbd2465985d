"""The tunnel's supervision and the shared link, with a fake cloudflared."""

import asyncio
import json
import os
import re
import signal
import ssl
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from queue import SimpleQueue

import psutil
import pytest
from websockets.asyncio.client import connect

from game.online.addresses import split_invitation
from game.online.client import tunnel
from game.online.protocol import JoinMessage, encode_message
from game.online.server.limits import Limits
from tests.support.harness.cloudflared import FakeCloudflared, add_client_address
from tests.support.harness.player_process import PlayerProcess
from tests.support.harness.processes import (
    FAILURE_TIMEOUT_SECONDS,
    require_programs,
    run_background_process,
    wait_until,
)

HOST_ARGUMENTS = ["host", "--share", "--port", "0", "--players", "2", "--tokens", "5"]
SUCCESS_SCRIPT = "log_hostname log_connected"


@pytest.fixture(autouse=True)
def patch_tunnel_timeouts(monkeypatch):
    """Remove the DNS delay, and any timeout that a slow machine could reach."""
    monkeypatch.setattr(tunnel, "DNS_DELAY_SECONDS", 0)
    monkeypatch.setattr(tunnel, "STARTUP_TIMEOUT_SECONDS", FAILURE_TIMEOUT_SECONDS)
    monkeypatch.setattr(tunnel, "CONFIRMATION_TIMEOUT_SECONDS", FAILURE_TIMEOUT_SECONDS)


@contextmanager
def run_tunnel(executable_path):
    """Yield a function that returns the next reported URL, and fail if any is left unread."""
    urls = SimpleQueue()
    with closing(tunnel.Tunnel(str(executable_path), "127.0.0.1:8765", urls.put)):
        yield lambda: urls.get(timeout=FAILURE_TIMEOUT_SECONDS)
    assert urls.empty()


def wait_for_exit(cloudflared):
    wait_until(
        lambda: not cloudflared.list_processes(),
        description=lambda: f"{cloudflared.list_processes()} to exit",
    )


def test_find_cloudflared_searches_path_but_not_current_directory(tmp_path, monkeypatch):
    cloudflared = FakeCloudflared(tmp_path)
    monkeypatch.chdir(cloudflared.directory)
    monkeypatch.setenv("PATH", os.pathsep.join([".", "", str(tmp_path)]))
    assert tunnel.find_cloudflared() is None
    cloudflared.install(monkeypatch)
    assert Path(tunnel.find_cloudflared()) == cloudflared.executable_path


def test_tunnel_reports_each_failure_and_restarts_the_process(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "RETRY_DELAYS_SECONDS", [0])
    cloudflared = FakeCloudflared(
        tmp_path,
        "fail_request",
        "log_hostname exit_process",
        f"{SUCCESS_SCRIPT} flood_log exit_process",
        f"{SUCCESS_SCRIPT} log_expired",
        "read_stdin log_hostname log_retry log_connected",
    )
    expected_urls = [
        "",
        "",
        "wss://run-2.invalid",
        "",
        "wss://run-3.invalid",
        "",
        "wss://run-4.invalid",
    ]
    with run_tunnel(cloudflared.executable_path) as get_next_url:
        assert [get_next_url() for _ in expected_urls] == expected_urls
        assert cloudflared.list_processes()
    wait_for_exit(cloudflared)


def test_tunnel_ignores_user_config_file_and_environment(tmp_path, monkeypatch):
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared/config.yml").write_text("ingress:\n- service: http_status:404\n")
    home_variables = {"HOME": tmp_path, "USERPROFILE": tmp_path}
    tunnel_variables = {"TUNNEL_NAME": "blog", "TUNNEL_LOGLEVEL": "error"}
    for name, value in (home_variables | tunnel_variables).items():
        monkeypatch.setenv(name, str(value))
    with run_tunnel(FakeCloudflared(tmp_path, SUCCESS_SCRIPT).executable_path) as get_next_url:
        assert get_next_url() == "wss://run-0.invalid"


def test_unconfirmed_url_is_reported_after_confirmation_timeout(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "CONFIRMATION_TIMEOUT_SECONDS", 0.01)
    with run_tunnel(FakeCloudflared(tmp_path, "log_hostname").executable_path) as get_next_url:
        assert get_next_url() == "wss://run-0.invalid"


def test_hostname_is_not_reported_while_cloudflared_retries(monkeypatch):
    monkeypatch.setattr(tunnel, "STARTUP_TIMEOUT_SECONDS", 0.01)
    log_queue = SimpleQueue()
    log_queue.put(b"INF |  https://far-away.invalid  |\n")
    log_queue.put(b"INF Retrying connection in up to 2s\n")
    assert tunnel._wait_for_hostname(log_queue) == ""


def test_url_is_reported_only_after_dns_delay(tmp_path, monkeypatch):
    def wait_without_dns_delay(event, timeout=None):
        return delays.append(timeout) if timeout == 5 else original_wait(event, timeout)

    delays, original_wait = [], threading.Event.wait
    monkeypatch.setattr(tunnel, "DNS_DELAY_SECONDS", 5)
    monkeypatch.setattr(threading.Event, "wait", wait_without_dns_delay)
    with run_tunnel(FakeCloudflared(tmp_path, SUCCESS_SCRIPT).executable_path) as get_next_url:
        assert (get_next_url(), delays) == ("wss://run-0.invalid", [5])


@pytest.mark.parametrize("failure", ["silent", "missing"])
def test_process_without_hostname_is_reported_and_killed(tmp_path, monkeypatch, failure):
    monkeypatch.setattr(tunnel, "STARTUP_TIMEOUT_SECONDS", 0.2)
    monkeypatch.setattr(tunnel, "RETRY_DELAYS_SECONDS", [600])
    cloudflared = FakeCloudflared(tmp_path, "")
    executable_path = cloudflared.executable_path if failure == "silent" else tmp_path / failure
    with run_tunnel(executable_path) as get_next_url:
        assert get_next_url() == ""
        wait_for_exit(cloudflared)


def test_close_before_first_url_reports_nothing(tmp_path):
    cloudflared = FakeCloudflared(tmp_path, "")
    with run_tunnel(cloudflared.executable_path):
        wait_until(cloudflared.list_processes)
    wait_for_exit(cloudflared)


def test_cloudflared_exits_when_parent_process_is_killed(tmp_path):
    cloudflared = FakeCloudflared(tmp_path, SUCCESS_SCRIPT)
    script = f"import sys, {tunnel.__name__} as tunnel; tunnel.DNS_DELAY_SECONDS = 0; "
    script += "tunnel.Tunnel(sys.argv[1], '127.0.0.1:8765', print); input()"
    command = [sys.executable, "-u", "-c", script, cloudflared.executable_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with run_background_process(command, None, **pipes) as parent_process:
        assert parent_process.stdout.readline().startswith(b"wss://")
        assert cloudflared.list_processes()
        parent_process.kill()
        wait_for_exit(cloudflared)


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    require_programs("caddy")
    return FakeCloudflared(tmp_path).install(monkeypatch)


def get_last_link(host):
    return re.findall(r"https://localhost:\d+/#[a-z-]+", host.output)[-1]


def confirm_sharing(host):
    """Confirm the Cloudflare consent prompt of `host`, and return the shared link."""
    host.wait_for_output("yes or no?")
    assert "Cloudflare" in host.output
    host.send_keys("yes\r")
    host.wait_for_output("The link for a browser is https://")
    return get_last_link(host)


@pytest.mark.slow
def test_declined_consent_starts_no_tunnel(tmp_path, cloudflared):
    with PlayerProcess(tmp_path, "Sam", *HOST_ARGUMENTS) as sam:
        sam.wait_for_output("yes or no?")
        sam.send_keys("no\r")
        sam.read_until(lambda _: sam.process.poll() is not None or "1. " in sam.output)
    assert not list(cloudflared.directory.glob("run-*"))


@pytest.mark.slow
def test_guest_regains_seat_through_new_link_after_tunnel_restart(tmp_path, cloudflared):
    with PlayerProcess(tmp_path, "Sam", *HOST_ARGUMENTS) as sam:
        first_link = confirm_sharing(sam)
        sockets = psutil.Process(sam.process.pid).net_connections()
        assert {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"} == {"127.0.0.1"}
        with PlayerProcess(tmp_path, "Kim", "join", first_link) as kim:
            kim.wait_for_output("Waiting for Sam")
            sam.start_match(kim)
            sam.play_until(
                kim, condition=lambda: "Kim plays" in sam.output and "Sam plays" in kim.output
            )
            tunnel_process, caddy_process = cloudflared.list_processes()
            tunnel_process.kill()
            kim.wait_for_output("connection is lost")
        sam.wait_for_output("The link has stopped working")
        sam.wait_for_output("the new link, which is")
        assert get_last_link(sam) != first_link
        assert caddy_process not in cloudflared.list_processes()

        with PlayerProcess(tmp_path / "elsewhere", "Kim", "join", get_last_link(sam)) as kim:
            kim.play_until(sam, condition=lambda: "asks for Kim's seat" in sam.output)
            sam.send_keys("agree\r")
            sam.wait_for_output("It is agreed")
            sam.play_until(kim, condition=lambda: sam.has_match_ended and kim.has_match_ended)
            assert "Your turn" in kim.output.partition("you play as Kim")[2]


@pytest.mark.slow
@pytest.mark.parametrize("exit_cause", ["quit", "SIGKILL", "SIGHUP", "SIGTERM"])
def test_tunnel_exits_with_game_and_resume_starts_another(tmp_path, cloudflared, exit_cause):
    with PlayerProcess(tmp_path, "Sam", *HOST_ARGUMENTS) as sam:
        first_link = confirm_sharing(sam)
        assert len(cloudflared.list_processes()) == 2
        if exit_cause == "quit":
            sam.send_keys("quit\r")
        else:
            sam.process.send_signal(getattr(signal, exit_cause))
        sam.wait_for_exit()
        wait_for_exit(cloudflared)
    with PlayerProcess(tmp_path, "Sam", "resume") as sam:
        sam.wait_for_output("the new link, which is")
        assert get_last_link(sam) != first_link
        with PlayerProcess(tmp_path, "Kim", "join", get_last_link(sam)):
            sam.wait_for_output("Kim has joined")
    wait_for_exit(cloudflared)


@pytest.mark.slow
def test_wrong_code_limit_applies_per_forwarded_client_address(tmp_path, cloudflared):
    # The threaded client's handshake can stall, unless it is opened as the game's transport does.
    async def request_seat(client_address, forged_address):
        url, _ = split_invitation(add_client_address(client_address, link))
        context = ssl.create_default_context(cafile=cloudflared.certificate_path)
        headers = {"X-Forwarded-For": forged_address} if forged_address else {}
        options = {"ssl": context, "proxy": None, "open_timeout": None}
        async with (
            asyncio.timeout(FAILURE_TIMEOUT_SECONDS),
            connect(url, additional_headers=headers, **options) as websocket,
        ):
            await websocket.send(encode_message(JoinMessage(code=wrong_code, name="Max")))
            return json.loads(await websocket.recv())["cause"]

    def send_wrong_code(client_address, forged_address=None):
        return asyncio.run(request_seat(client_address, forged_address))

    with PlayerProcess(tmp_path, "Sam", *HOST_ARGUMENTS) as sam:
        link, code_words = confirm_sharing(sam), sam.read_table_code().split()
        wrong_code = " ".join(code_words[1:] + code_words[:1])
        for _ in range(Limits().max_invalid_codes_per_minute):
            assert send_wrong_code("203.0.113.1") == "no-such-table"
        assert send_wrong_code("203.0.113.1") == "too-many-codes"
        assert send_wrong_code("203.0.113.1", forged_address="203.0.113.2") == "too-many-codes"
        assert send_wrong_code("203.0.113.2", forged_address="203.0.113.1") == "no-such-table"
        assert send_wrong_code("2001:db8::1") == "no-such-table"
        with PlayerProcess(tmp_path, "Kim", "join", add_client_address("203.0.113.2", link)):
            sam.wait_for_output("Kim has joined")
