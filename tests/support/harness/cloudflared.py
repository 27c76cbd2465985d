"""A fake of cloudflared's quick tunnel, with Caddy on loopback in place of Cloudflare.

Its flags, its settings and the relevant lines of its log follow cloudflared's source. The real
program is never run. A test creates a `FakeCloudflared`, and the game runs this file by that name.
"""

import argparse
import ctypes
import json
import os
import shlex
import signal
import socket
import ssl
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ROOT_CERTIFICATE_PATH = "caddy/pki/authorities/local/root.crt"
# Cloudflare appends the client's real address to any X-Forwarded-For that the client sends.
CADDYFILE = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
}
https://localhost:PORT {
    bind 127.0.0.1
    tls internal
    map {http.request.orig_uri.path} {visitor} {
        ~^/from/([^/]+)/.* ${1}
        default 198.51.100.1
    }
    @chosen path_regexp chosen ^/from/[^/]+(/.*)
    rewrite @chosen {re.chosen.1}
    @claims header X-Forwarded-For *
    vars @claims claimed "{header.X-Forwarded-For},"
    reverse_proxy ORIGIN {
        header_up X-Forwarded-For {http.vars.claimed}{visitor}
        header_up Cf-Connecting-Ip {visitor}
    }
}
"""


class FakeCloudflared:
    """A fake executable named cloudflared, in a new subdirectory of `parent_directory`.

    Each of `scripts` lists the steps of one process, as space-separated `FakeTunnelProcess`
    method names. The last script is repeated for any further process.
    """

    def __init__(self, parent_directory, *scripts):
        self.directory = directory = parent_directory / "cloudflare"
        directory.mkdir()
        scripts = scripts or ["start_proxy log_hostname log_connected"]
        (directory / "scripts").write_text(json.dumps(scripts))
        (directory / "pids").touch()
        command = [sys.executable, "-I", "-S", __file__, str(directory)]
        if sys.platform == "win32":
            self.executable_path = directory / "cloudflared.cmd"
            self.executable_path.write_text(f"@{subprocess.list2cmdline(command)} %*\n")
        else:
            self.executable_path = directory / "cloudflared"
            self.executable_path.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            self.executable_path.chmod(0o755)
        self.certificate_path = directory / ROOT_CERTIFICATE_PATH

    def install(self, monkeypatch):
        """Put the executable on the PATH, and make subprocesses trust its Caddy."""
        monkeypatch.setenv("PATH", str(self.directory), prepend=os.pathsep)
        monkeypatch.setenv("SSL_CERT_FILE", str(self.certificate_path))
        return self

    def list_processes(self):
        """Return the live processes, each fake cloudflared before its Caddy."""
        import psutil  # The executable runs with -S, and so has no site packages.

        processes = []
        for pid in (self.directory / "pids").read_text().split():
            with suppress(psutil.Error):
                process = psutil.Process(int(pid))
                if str(self.directory) in " ".join(process.cmdline()):  # A zombie has none.
                    processes.append(process)
        return processes


def add_client_address(client_address, link):
    """Return `link`, changed so that the proxy reports `client_address` as the client's IP."""
    return link.replace("/#", f"/from/{client_address}/#")


def write_log(log_level, message):
    if os.environ.get("TUNNEL_LOGLEVEL", "info") in ("debug", "info") or log_level == "ERR":
        timestamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        print(timestamp, log_level, message, file=sys.stderr, flush=True)


class FakeTunnelProcess:
    """One run of the fake executable. Its other public methods are the steps of a script."""

    def __init__(self, directory, origin_url):
        self._directory, self._origin_url = directory, origin_url
        self._run_index = len(list(directory.glob("run-*")))
        (directory / f"run-{self._run_index}").touch()
        self._hostname = f"run-{self._run_index}.invalid"
        self._record_pid(os.getpid())

    def run_script(self):
        scripts = json.loads((self._directory / "scripts").read_text())
        write_log("INF", "No uptime is promised (https://www.cloudflare.com/website-terms/).")
        write_log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
        for step_name in scripts[min(self._run_index, len(scripts) - 1)].split():
            getattr(self, step_name)()
        time.sleep(600)

    def start_proxy(self):
        """Start Caddy in front of the origin, and wait until it completes a TLS handshake."""
        with socket.create_server(("127.0.0.1", 0)) as unused_socket:
            port = unused_socket.getsockname()[1]
        self._hostname, config_path = f"localhost:{port}", self._directory / "Caddyfile"
        config = CADDYFILE.replace("PORT", str(port)).replace("ORIGIN", self._origin_url)
        config_path.write_text(config)
        home_variables = ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
        caddy = subprocess.Popen(
            ["caddy", "run", "--config", config_path],
            env=os.environ | dict.fromkeys(home_variables, str(self._directory)),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: ctypes.CDLL(None).prctl(1, signal.SIGKILL),  # PR_SET_PDEATHSIG
        )
        self._record_pid(caddy.pid)
        while caddy.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as tcp_socket:
                context = ssl.create_default_context(cafile=self._directory / ROOT_CERTIFICATE_PATH)
                context.wrap_socket(tcp_socket, server_hostname="localhost").close()
                return
            time.sleep(0.05)
        self.exit_process()

    def log_hostname(self):
        title = "Your quick Tunnel has been created! Visit it at"
        title += " (it may take some time to be reachable):"
        rows = [f"|  {text:{len(title)}}  |" for text in (title, f"https://{self._hostname}")]
        border = f"+{'-' * (len(title) + 4)}+"
        for line in (border, *rows, border):
            write_log("INF", line)

    def log_connected(self):
        details = "connIndex=0 event=0 location=lhr13 protocol=quic"
        write_log("INF", f"Registered tunnel connection {details}")

    def log_retry(self):
        write_log("INF", "Retrying connection in up to 2s connIndex=0 event=0")

    def log_expired(self):
        write_log("ERR", 'error="Unauthorized: Tunnel not found" connIndex=0 event=0')

    def fail_request(self):
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')

    def flood_log(self):
        sys.stderr.buffer.write((b"\xff" * 999 + b"\n") * 300)  # More than a pipe's buffer holds.
        sys.stderr.buffer.flush()

    def read_stdin(self):
        assert sys.stdin.read() == ""

    def exit_process(self):
        sys.exit(1)

    def _record_pid(self, pid):
        with (self._directory / "pids").open("a") as pid_file:
            print(pid, file=pid_file)


def main(directory, *arguments):
    user_config_path = Path.home() / ".cloudflared/config.yml"
    default_config_path = user_config_path if user_config_path.exists() else None
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--config", type=Path, default=default_config_path)
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--url", required=True)
    flags = parser.parse_args(arguments)
    if "TUNNEL_NAME" in os.environ or (flags.config and "ingress:" in flags.config.read_text()):
        sys.exit("TUNNEL_NAME or the ingress rules of --config would override --url.")
    FakeTunnelProcess(Path(directory), flags.url).run_script()


if __name__ == "__main__":
    main(*sys.argv[1:])
