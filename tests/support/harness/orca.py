"""Runs a real Orca, a terminal emulator and speech-dispatcher on a virtual X display."""

import re
import subprocess
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.harness.audio import run_pulseaudio
from tests.support.harness.processes import require_programs, run_background_process, wait_until

SPEECH_PATTERN = re.compile(rb"SPEECH OUTPUT: '(.*?)' ?(?:\[?\{|voice=)", re.DOTALL)
BRAILLE_LINE_PATTERN = re.compile(rb"BRAILLE LINE: +'(.*)'\n")
BRAILLE_CELLS_PATTERN = re.compile(rb"VISIBLE: +'(.*)', cursor")


@contextmanager
def run_speech_dispatcher(env):
    """Run a private speech-dispatcher, and yield `env` with its address."""
    require_programs("speech-dispatcher")
    directory = Path(env["HOME"])
    (directory / "speechd.conf").write_text(
        'LogLevel 5\nAudioOutputMethod "pulse"\nDefaultModule espeak-ng\n'
        'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n'
    )
    socket_path = directory / "speechd.sock"
    env = env | {"SPEECHD_ADDRESS": f"unix_socket:{socket_path}"}
    command = ["speech-dispatcher", "-s", "-t", "0", "-c", "unix_socket", "-S", socket_path]
    command += ["-C", directory, "-L", directory, "-P", directory / "speechd.pid"]
    with run_background_process(command, env):
        wait_until(socket_path.exists, description="speech-dispatcher")
        yield env


def strip_punctuation(text):
    return " ".join(re.findall(r"[\w']+", text))


class OrcaDesktop:
    """A virtual desktop that accepts key presses, and exposes Orca's logged speech and braille."""

    def __init__(self, env, stack):
        self.env, self._stack = env, stack
        self.log_path = Path(env["HOME"]) / "orca.log"
        self._entries_by_pattern, self._offsets_by_pattern = defaultdict(list), defaultdict(int)

    def open_terminal(self, title, *command, column_count=110):
        terminal_command = [
            "xfce4-terminal",
            "--disable-server",
            f"--geometry={column_count}x40",
            "-T",
            title,
            "-x",
        ]
        return self._stack.enter_context(
            run_background_process([*terminal_command, *command], self.env)
        )

    def run_application(self, *command):
        return run_background_process(command, self.env)

    def press_keys(self, *keys):
        for key in keys:
            # Orca misses a key that is released immediately.
            xdotool_arguments = ["keydown", key, "sleep", "0.06", "keyup", key, "sleep", "0.06"]
            subprocess.run(["xdotool", *xdotool_arguments], env=self.env, check=True)

    def read_speech(self):
        """Return all of Orca's speech so far, as one line."""
        return " ".join(" ".join(self._read_entries(SPEECH_PATTERN)).split())

    def read_braille_line(self):
        return self._read_entries(BRAILLE_LINE_PATTERN)[-1]

    def read_braille_cells(self):
        """Return the visible text of the 32-cell braille display that Orca assumes."""
        return self._read_entries(BRAILLE_CELLS_PATTERN)[-1].removesuffix("$l").strip()

    def _read_entries(self, pattern):
        """Return the first group of each match of `pattern` in the log."""
        # The log grows to many megabytes and is polled, so only its new part is searched.
        entries = self._entries_by_pattern[pattern]
        if self.log_path.exists():
            with self.log_path.open("rb") as log:
                start_offset = log.seek(self._offsets_by_pattern[pattern])
                for match in pattern.finditer(log.read()):
                    entries.append(match[1].decode(errors="replace"))
                    self._offsets_by_pattern[pattern] = start_offset + match.end()
        return entries


def _has_window_manager(env):
    result = subprocess.run(["xdotool", "get_num_desktops"], env=env, capture_output=True)
    return result.returncode == 0


@contextmanager
def run_orca_desktop():
    """Yield an `OrcaDesktop` once Orca has spoken. Only one Orca can run at a time."""
    require_programs("orca", "Xvfb", "xdotool", "xfce4-terminal", "openbox", "dbus-daemon")
    with ExitStack() as stack:
        env = stack.enter_context(run_speech_dispatcher(stack.enter_context(run_pulseaudio())))
        env |= {"GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local"}
        env.pop("NO_AT_BRIDGE", None)

        def start_and_read_line(*command):
            process = stack.enter_context(
                run_background_process(command, env, stdout=subprocess.PIPE)
            )
            return process.stdout.readline().decode().strip()

        # By default X resets when its last client leaves, which drops a connecting client.
        display = start_and_read_line("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset")
        env["DISPLAY"] = f":{display}"
        env["DBUS_SESSION_BUS_ADDRESS"] = start_and_read_line(
            "dbus-daemon", "--session", "--print-address"
        )
        stack.enter_context(run_background_process(["openbox"], env))
        wait_until(lambda: _has_window_manager(env), description="the window manager")
        stack.enter_context(
            run_background_process(
                ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"], env
            )
        )
        directory = Path(env["HOME"]) / ".local/share/orca"
        directory.mkdir(parents=True)
        (directory / "orca-customizations.py").write_text(
            "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n"
        )
        desktop = OrcaDesktop(env, stack)
        stack.enter_context(run_background_process(["orca", "--debug-file", desktop.log_path], env))
        wait_until(desktop.read_speech, description="Orca to start")
        yield desktop
