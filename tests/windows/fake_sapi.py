"""A fake SAPI server, since SAPI does not start under Wine. It logs calls until its input ends.

It is a real COM server, so the game reaches it by the same calls as the real SAPI.
"""

import json
import sys
import threading
import winreg

import pythoncom
import win32api
import win32con
from win32com.server import policy, util

from tests.support.harness.fakes import spvoice

CLASS_ID = "{6F0B6C0E-53B1-4B0C-9D52-5D2E7B1A4C11}"


def log_call(*call):
    print(json.dumps(call), flush=True)


def quit_at_end_of_input(thread_id):
    sys.stdin.read()
    win32api.PostThreadMessage(thread_id, win32con.WM_QUIT, 0, 0)


class FakeSapiVoice(spvoice.SpVoice):
    """The fake `SpVoice`, with its objects wrapped for COM."""

    def __init__(self):
        super().__init__(log_call, util.wrap, util.unwrap)


if __name__ == "__main__":
    spvoice.SECONDS_PER_CHARACTER = 0.05  # 200 words a minute.
    winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Wine")  # Never replace a real SAPI.
    winreg.SetValue(winreg.HKEY_CLASSES_ROOT, r"SAPI.SpVoice\CLSID", winreg.REG_SZ, CLASS_ID)
    policy.CreateInstance = lambda name, interface: util.wrap(FakeSapiVoice())
    factory = pythoncom.MakePyFactory(CLASS_ID)
    registration_id = pythoncom.CoRegisterClassObject(
        CLASS_ID, factory, pythoncom.CLSCTX_LOCAL_SERVER, pythoncom.REGCLS_MULTIPLEUSE
    )
    main_thread_id = win32api.GetCurrentThreadId()
    threading.Thread(target=quit_at_end_of_input, args=[main_thread_id]).start()
    log_call("ready")
    pythoncom.PumpMessages()
    pythoncom.CoRevokeClassObject(registration_id)
