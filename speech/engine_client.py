"""Typed calls to an engine in a child process, which isolates its hangs, crashes and output.

A caller names a method of the engine's interface, and the engine subclasses that interface, so
mypy checks both ends. `speech.engines.__main__` describes the wire format.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import Empty
from typing import Generic, Literal, TypeVar, TypeVarTuple, get_type_hints

import msgspec

from speech.errors import SpeechError, SpeechErrorCode
from speech.process import LineProcess

CALL_TIMEOUT_SECONDS = 8.0
# In addition to the call timeout, as a virus scanner reads every file on the first run.
STARTUP_TIMEOUT_SECONDS = 60.0
ENGINE_ARGUMENTS = ["-P", "-m", "speech.engines"]

EngineName = Literal[
    "dispatcher", "pyttsx3", "recognition", "sapi", "say", "screen-readers", "sounds"
]
Interface_co = TypeVar("Interface_co", covariant=True)
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class EngineClient(Generic[Interface_co]):
    """The client of a new `engine_name` process, whose TMPDIR is `temporary_directory` if given.

    Every failure raises SpeechError, after which the client can only be closed.
    """

    def __init__(self, engine_name: EngineName, temporary_directory: str | None = None) -> None:
        env = {**os.environ, "TMPDIR": temporary_directory} if temporary_directory else os.environ
        try:
            self._process = LineProcess([sys.executable, *ENGINE_ARGUMENTS, engine_name], env)
        except OSError as error:
            raise SpeechError(SpeechErrorCode.CRASHED) from error
        self._is_ready = False

    def wait_until_ready(self) -> None:
        if not self._is_ready:
            self._receive_result(STARTUP_TIMEOUT_SECONDS)
            self._is_ready = True

    def call_method(
        self, method: Callable[[Interface_co, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Run `method` in the engine and return its result, within CALL_TIMEOUT_SECONDS."""
        return self.start_call(method, *arguments)(0)

    def start_call(
        self, method: Callable[[Interface_co, *Arguments], Result], *arguments: *Arguments
    ) -> Callable[[float], Result]:
        """Send a call to `method`, and return a function that waits for its result.

        That function takes the seconds to allow in addition to CALL_TIMEOUT_SECONDS. It must
        return before the next call is started.
        """
        self.wait_until_ready()
        request = msgspec.to_builtins([method.__name__, *arguments])
        self._process.send_line(json.dumps(request).encode())
        result_type: type[Result] = get_type_hints(method)["return"]

        def wait_for_result(extra_timeout_seconds: float) -> Result:
            return msgspec.convert(self._receive_result(extra_timeout_seconds), result_type)

        return wait_for_result

    def kill(self) -> None:
        """Kill the engine, so that a pending call fails. Any thread may call this."""
        self._process.kill()

    def close(self) -> None:
        self._process.close()

    def _receive_result(self, extra_timeout_seconds: float) -> object:
        try:
            line = self._process.receive_line(CALL_TIMEOUT_SECONDS + extra_timeout_seconds)
        except Empty:
            raise SpeechError(SpeechErrorCode.HUNG) from None
        if not line.endswith(b"\n"):
            raise SpeechError(SpeechErrorCode.CRASHED)
        response = json.loads(line)
        if "error" in response:
            raise SpeechError(SpeechErrorCode(response["error"]))
        return response["result"]


class PersistentEngine(Generic[Interface_co]):
    """One long-lived engine, which starts on first use and restarts on the use after a failure."""

    def __init__(self, engine_name: EngineName) -> None:
        self._engine_name = engine_name
        self._client: EngineClient[Interface_co] | None = None
        self._is_closed = False

    @contextmanager
    def use_client(self) -> Iterator[EngineClient[Interface_co]]:
        """Yield the client once it is ready. A SpeechError in the block closes that client."""
        client = self._client = self._client or EngineClient(self._engine_name)
        try:
            if self._is_closed:  # Another thread ran `close` before this client existed.
                raise SpeechError(SpeechErrorCode.CRASHED)
            client.wait_until_ready()
            yield client
        except SpeechError:
            self._close_client()
            raise

    def close(self) -> None:
        """End the engine permanently, so that a pending call fails. Any thread may call this."""
        self._is_closed = True
        self._close_client()

    def _close_client(self) -> None:
        if client := self._client:
            self._client = None
            client.close()
