"""A fake of the part of SAPI's SpVoice that the game uses. Method names follow the COM API."""

import time
from typing import ClassVar

SECONDS_PER_CHARACTER = 0.002
SPF_PURGEBEFORESPEAK, SPF_IS_NOT_XML = 2, 16


class FakeVoiceToken:
    """A fake SAPI token for an installed voice."""

    _public_methods_: ClassVar = ["GetDescription", "GetAttribute"]
    _public_attrs_: ClassVar = ["Id"]

    def __init__(self, name, language):
        self.Id, self._language = name.lower(), language

    def GetDescription(self):
        return self.Id.title()

    def GetAttribute(self, name):
        return {"Language": self._language}[name]


class FakeVoiceTokens(list):
    """A COM collection of voices."""

    _public_methods_: ClassVar = ["Item"]
    _public_attrs_: ClassVar = ["Count"]
    Count = property(len)

    def Item(self, index):
        return self[index]


class FakeVoiceStatus:
    """A fake SAPI status object, which holds the last result code."""

    _public_methods_: ClassVar = []
    _public_attrs_: ClassVar = ["LastHResult"]
    LastHResult = 0


class SpVoice:
    """A fake SAPI voice that logs calls to `log_call`. Speech takes real time unless purged.

    `wrap` and `unwrap` convert between Python objects and COM objects.
    """

    _public_methods_: ClassVar = ["GetVoices", "Speak", "WaitUntilDone"]
    _public_attrs_: ClassVar = ["Voice", "Rate", "Volume", "Status"]
    result_code = 0

    def __init__(self, log_call, wrap=lambda value: value, unwrap=lambda value: value):
        languages = {"David": "409", "Helena": "C0A", "Odd": "", "Natural": "409;9"}
        languages["Broken"] = "809"
        tokens = FakeVoiceTokens(wrap(FakeVoiceToken(*entry)) for entry in languages.items())
        self.Voice, self._tokens, self.Status = tokens[0], wrap(tokens), wrap(FakeVoiceStatus())
        self._log_call, self._unwrap, self._end_time = log_call, unwrap, 0

    def GetVoices(self):
        return self._tokens

    def Speak(self, text, flags):
        if flags & SPF_PURGEBEFORESPEAK:
            self._end_time = 0
            self._log_call("purge")
        if self._unwrap(self.Voice).Id in ("odd", "broken"):
            self._unwrap(self.Status).LastHResult = -1
        elif text:
            self._unwrap(self.Status).LastHResult = self.result_code
            assert flags & SPF_IS_NOT_XML
            self._end_time = (
                max(self._end_time, time.monotonic()) + len(text) * SECONDS_PER_CHARACTER
            )
            self._log_call("sapi", text, self.Rate, self.Volume, self._unwrap(self.Voice).Id)

    def WaitUntilDone(self, timeout_ms):
        time.sleep(max(0, min(timeout_ms / 1000, self._end_time - time.monotonic())))
        return time.monotonic() >= self._end_time
