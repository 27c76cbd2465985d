"""An adapter from the `Bot` interface to a child process that uses the bot protocol."""

import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty
from random import Random

from game.bots.protocol import build_request, decode_move, encode_request
from game.language.catalogue import MessageArgument, format_message
from game.language.errors import READ_ERRORS
from game.language.quoting import quote_input
from game.rules.events import Move
from game.rules.view import View
from speech.process import LineProcess

MAX_RESPONSE_BYTES = 10_000
EXIT_TIMEOUT_SECONDS = 0.5


class ForfeitError(Exception):
    """The error for a failed external bot. Its message is localized text, so it is picklable."""


class ExternalBot:
    """A bot that runs `command` as a child process.

    Raises ForfeitError if the process cannot start, exits, responds with anything but a legal
    move, or does not respond within `timeout_seconds`.
    """

    def __init__(self, command: str, timeout_seconds: int) -> None:
        self._command, self._timeout_seconds = command, timeout_seconds
        try:
            arguments = command if sys.platform == "win32" else shlex.split(command) or [""]
            self._process = LineProcess(arguments, os.environ, MAX_RESPONSE_BYTES)
        except (OSError, ValueError):
            raise self._build_forfeit_error("start") from None

    def __call__(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        self._process.send_line(encode_request(build_request(view), view.board.edition))
        try:
            response = self._process.receive_line(self._timeout_seconds)
        except Empty:
            raise self._build_forfeit_error("hung") from None
        if not response:
            raise self._build_forfeit_error("ended")
        with suppress(*READ_ERRORS):
            if (move := decode_move(response, view)) in moves:
                return move
        raise self._build_forfeit_error("illegal", response.decode(errors="replace"))

    def close(self) -> None:
        self._process.close(EXIT_TIMEOUT_SECONDS)

    def _build_forfeit_error(self, reason: str, response: str = "") -> ForfeitError:
        variables: dict[str, MessageArgument] = {
            "seconds": self._timeout_seconds,
            "answer": quote_input(response),
        }
        return ForfeitError(
            format_message("arena-forfeit", program=f'"{self._command}"', why=reason, **variables)
        )
