"""Serves one engine over standard input and output, with one JSON value on each line.

A request is `[method_name, *arguments]`, and its response is `{"result": value}`. The first
response has no request, and signals that the engine is ready. After `{"error": code}` the
process exits.
"""

import json
import os
import sys
import threading
from typing import assert_never, get_type_hints

import msgspec

from speech.engine_client import EngineName
from speech.errors import SpeechError, SpeechErrorCode, classify_import_error

EXIT_TIMEOUT_SECONDS = 5


def serve_engine(engine_name: str) -> None:
    """Serve requests to `engine_name` until standard input ends or it raises SpeechError."""
    # Libraries print to standard output, so redirect it and respond on a duplicate descriptor.
    with os.fdopen(os.dup(1), "w") as response_stream:
        os.dup2(2, 1)

        def send_response(**fields: object) -> None:
            print(json.dumps(msgspec.to_builtins(fields)), file=response_stream, flush=True)

        try:
            engine = _create_engine(msgspec.convert(engine_name, EngineName))
            send_response(result=None)
            for line in sys.stdin:
                send_response(result=_call_method(engine, *json.loads(line)))
        except SpeechError as error:
            send_response(error=error.code)


def _call_method(engine: object, method_name: str, *arguments: object) -> object:
    """Convert the decoded JSON `arguments` to the method's parameter types, and call it."""
    method = getattr(engine, method_name)
    # The annotations are in parameter order. `map` stops before the last, the return type.
    parameter_types = get_type_hints(method).values()
    return method(*map(msgspec.convert, arguments, parameter_types))


def _create_engine(engine_name: EngineName) -> object:
    # Each import needs its own platform. PyInstaller finds only literal import statements.
    match engine_name:
        case "dispatcher":
            from speech.engines.dispatcher import DispatcherEngine

            return DispatcherEngine()
        case "pyttsx3":
            from speech.engines.pyttsx3 import Pyttsx3Engine

            return Pyttsx3Engine()
        case "recognition":
            try:
                from speech.recognition.engine import MoonshineEngine
            except (ImportError, OSError) as error:  # Its libraries are an optional extra.
                raise SpeechError(classify_import_error(error, SpeechErrorCode.NO_EXTRA)) from error
            return MoonshineEngine()
        case "sapi":
            from speech.engines.sapi import SapiEngine

            return SapiEngine()
        case "say":
            from speech.engines.say import MacSayEngine

            return MacSayEngine()
        case "screen-readers":
            from speech.engines.screen_readers import AccessibleOutputEngine

            return AccessibleOutputEngine()
        case "sounds":
            from speech.engines.sounds import MiniaudioEngine

            return MiniaudioEngine()
    assert_never(engine_name)


if __name__ == "__main__":
    try:
        serve_engine(sys.argv[1])
    finally:
        # PortAudio's exit handler can block forever, and a killed parent cannot end this process.
        watchdog = threading.Timer(EXIT_TIMEOUT_SECONDS, os._exit, [1])
        watchdog.daemon = True
        watchdog.start()
