"""The messages between a server and its worker process: one pickle per line, in base 64."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

from msgspec import Struct


class Job(Struct, frozen=True):
    """A call of a module-level function. The worker answers each job with one `JobResult`."""

    id: int
    function: Callable[..., object]
    arguments: tuple[object, ...]


class Cancellation(Struct, frozen=True):
    """A request to cancel job `job_id`. It may arrive before that job, or after its result."""

    job_id: int


class JobResult(Struct, frozen=True):
    """A job's return `value`, or the `traceback` of its exception."""

    value: Any = None
    traceback: str = ""  # Not empty if the job raised an exception.


def encode_message(message: Job | Cancellation | JobResult) -> bytes:
    return b64encode(pickle.dumps(message))


def decode_message(line: bytes) -> Any:
    """Decode a `line` from the process's own parent or child. Never pass it a client's data."""
    return pickle.loads(b64decode(line))
