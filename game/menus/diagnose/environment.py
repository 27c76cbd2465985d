"""Collects the facts about this computer for a report.

No text from the system is copied, as any of it may contain a person's name or a path. Each value
is a version number, a count, or one of a fixed set of words.
"""

import importlib.metadata
import platform
import re
import shutil
import subprocess
import sys
from contextlib import suppress

from msgspec import Struct

from game.conversation.services import LocalServices
from game.desktop import console_window, programs
from speech.errors import SpeechError
from speech.output import sound_player
from speech.reader_windows import WINDOW_CLASSES_BY_READER, find_reader_window

SYSTEM = sys.platform
ORCA_TIMEOUT_SECONDS = 5
# A device's name is in the system's language, which need not be the game's.
DEVICE_PATTERNS_BY_KIND = {
    "speakers": r"speaker|altavo|haut-parleur|enceinte",
    "headphones": r"headphone|auricular|casque|écouteur|airpods|buds\b",
    "headset": r"headset|hands-?free|manos libres|mains libres",
    "microphone": r"micr[oó](?!soft)|\bmic\b",
    "bluetooth": r"bluetooth|bluez|a2dp|airpods",
    "usb": r"\busb\b",
    "display": r"hdmi|displayport|display audio",
    "internal": r"built-in|intern[aeo]|integrad|intégré|realtek|high definition audio",
    "virtual": r"virtu[ae]l|monitor of|stereo mix|loopback|\bnull\b",
}

DeviceKinds = list[str]  # Keys of DEVICE_PATTERNS_BY_KIND. It is empty if none matches.


class Environment(Struct, frozen=True, kw_only=True):
    """The facts in a report. A version is "" if it is unknown."""

    game_version: str
    installation: str  # "download", "store" or "python".
    python_version: str
    system: str  # "win32", "darwin" or "linux".
    system_version: str
    is_arm: bool
    console_kind: str  # A `ConsoleKind`, or "pipes".
    console_version: str
    console_size: tuple[int, int]  # Columns and rows.
    reader_name: str
    reader_version: str
    devices: tuple[list[DeviceKinds], list[DeviceKinds]] | None  # Outputs and inputs.


def collect_environment(services: LocalServices) -> Environment:
    console_kind = console_window.get_console_kind() if services.has_keyboard() else "pipes"
    # conhost's window reports the process of its client, and conhost has the system's version.
    terminal_handle = console_window.find_window()[0] if console_kind == "windows-terminal" else 0
    reader_name = services.speech_output.detect_screen_reader() or ""
    column_count, row_count = shutil.get_terminal_size((0, 0))
    return Environment(
        game_version=_extract_version(importlib.metadata.version("love-letter-console")),
        installation=_detect_installation(),
        python_version=_extract_version(platform.python_version()),
        system=SYSTEM if SYSTEM in ("win32", "darwin") else "linux",
        system_version=_extract_version(
            platform.win32_ver()[1] or platform.mac_ver()[0] or platform.release()
        ),
        is_arm=platform.machine().lower().startswith(("arm", "aarch")),
        console_kind=console_kind,
        console_version=programs.get_program_version(terminal_handle),
        console_size=(column_count, row_count),
        reader_name=reader_name or ("Narrator" if programs.is_narrator_running() else ""),
        reader_version=_get_reader_version(reader_name),
        devices=_list_devices(),
    )


def classify_device(device_name: str) -> DeviceKinds:
    """Return the kinds that `device_name` mentions. A headset is often named after its owner."""
    return [
        kind
        for kind, pattern in DEVICE_PATTERNS_BY_KIND.items()
        if re.search(pattern, device_name, re.IGNORECASE)
    ]


def _extract_version(text: str) -> str:
    """Return the version number that `text` begins with. A custom build may append any name."""
    version_match = re.match(r"[0-9]+(\.[0-9]+)*", text)
    return version_match[0] if version_match else ""


def _detect_installation() -> str:
    if getattr(sys, "frozen", False):
        return "download"
    return "store" if "PythonSoftwareFoundation" in sys.base_prefix else "python"


def _get_reader_version(reader_name: str) -> str:
    if reader_name in WINDOW_CLASSES_BY_READER:
        return programs.get_program_version(find_reader_window(reader_name))
    if reader_name == "Orca":
        with suppress(OSError, subprocess.SubprocessError):
            output = subprocess.check_output(
                ["orca", "--version"], stderr=subprocess.DEVNULL, timeout=ORCA_TIMEOUT_SECONDS
            )
            return _extract_version(output.decode(errors="replace").removeprefix("Orca version "))
    return ""


def _list_devices() -> tuple[list[DeviceKinds], list[DeviceKinds]] | None:
    try:
        output_names, input_names = sound_player.list_device_names()
    except SpeechError:
        return None
    return list(map(classify_device, output_names)), list(map(classify_device, input_names))
