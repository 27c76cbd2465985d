"""Fakes the Windows or macOS system APIs in an engine's process, below the real libraries.

accessible-output2 runs unchanged. The DLLs, COM objects and AppleScript calls that it and the game
use are replaced, following their source. FAKE_SCENARIO names the running program and its failure
mode, and each call is appended to the file FAKE_LOG.
"""

import ctypes
import json
import os
import platform
import re
import sys
import sysconfig
import time
from types import SimpleNamespace
from unittest.mock import MagicMock

from spvoice import SpVoice

SYSTEM, SCENARIO = os.environ["FAKE_SYSTEM"], os.environ["FAKE_SCENARIO"]


class FakeComError(Exception):
    """A fake of `pywintypes.com_error`."""


def create_logged_function(name):
    """Return a function that logs its calls as `name`, or fails as the scenario specifies."""

    def log_call(*arguments):
        print("Debug output from a library.")
        if SCENARIO.endswith("hangs"):
            time.sleep(600)
        if SCENARIO.endswith("crashes"):
            os._exit(3)
        if SCENARIO.endswith("refuses"):
            raise FakeComError
        with open(os.environ["FAKE_LOG"], "a") as log:  # noqa: PTH123
            print(json.dumps([name, *arguments]), file=log)

    return log_call


class FakeDllLoader:
    """A fake `ctypes` library loader that loads only NVDA's controller DLL."""

    def __getitem__(self, path):
        if SCENARIO.endswith("slowly") and "nvda" in path:
            time.sleep(3)
        if "nvda" not in path:
            raise OSError(f"cannot load {path}")
        return SimpleNamespace(
            nvdaController_testIfRunning=lambda: 0 if SCENARIO.startswith("NVDA") else 1722,
            nvdaController_speakText=(
                (lambda text: -1) if SCENARIO == "NVDA asleep" else create_logged_function("speak")
            ),
            nvdaController_brailleMessage=create_logged_function("braille"),
        )


def load_com(*names):
    if "SAPI.SPVoice" in names:
        return MagicMock(Speak=create_logged_function("unasked"))
    if "jfwapi" in names and SCENARIO == "JAWS":
        speak = create_logged_function("speak")
        return SimpleNamespace(
            SayString=lambda text, interrupt: speak(text.strip()) if text else True,
            RunFunction=create_logged_function("braille"),
        )
    raise FakeComError


def create_sapi_voice(name):
    if SCENARIO.endswith("slowly"):
        time.sleep(3)
    if not SCENARIO.startswith("SAPI"):
        raise FakeComError
    voice = SpVoice(lambda name, *arguments: create_logged_function(name)(*arguments))
    voice.result_code = -1 if SCENARIO.endswith("unplugged") else 0
    return voice


class FakeVoiceOver:
    """An appscript application, which looks up its terminology at the first use of a command."""

    def isrunning(self):
        return "VoiceOver" in SCENARIO

    @property
    def output(self):
        if SCENARIO.endswith("after asking"):
            time.sleep(3)
        if error_code_match := re.search(r"-\d+", SCENARIO):
            error = FakeComError()
            error.errornumber = int(error_code_match[0])
            raise RuntimeError("Can't get terminology for application") from error
        return create_logged_function("speak")


com = SimpleNamespace(load_com=load_com)
sys.modules |= {
    "pywintypes": SimpleNamespace(com_error=FakeComError),
    "win32com": SimpleNamespace(),
    "win32com.client": SimpleNamespace(Dispatch=create_sapi_voice),
    "win32gui": SimpleNamespace(
        FindWindow=lambda class_name, name: "NVDA" in SCENARIO and name == "NVDA"
    ),
    "libloader": SimpleNamespace(com=com, load_library=None),
    "libloader.com": com,
    "appscript": SimpleNamespace(app=lambda name: FakeVoiceOver()),
}
import platform_utils.paths  # noqa: E402, F401  It must detect the real platform.

if "ARM" in SCENARIO:
    sysconfig.get_platform = lambda: "win-arm64"
platform.system = lambda: SYSTEM
ctypes.windll = ctypes.cdll = FakeDllLoader()
