"""Whether the host allows unencrypted connections from other machines."""

import threading
from collections.abc import Callable
from enum import Enum, auto


class ConsentState(Enum):
    """The state of the host's consent to plaintext connections."""

    UNASKED = auto()
    REQUESTED = auto()  # A client is waiting for the host's answer.
    GRANTED = auto()
    DENIED = auto()


class PlaintextConsent:
    """A thread-safe `ConsentState`, requested by the server and decided by the host's dialog."""

    def __init__(self, on_request: Callable[[], None]) -> None:
        self.state = ConsentState.UNASKED
        self._on_request = on_request
        self._lock = threading.Lock()

    def request_consent(self) -> ConsentState:
        """Return `state`. Only the first request calls `on_request`."""
        with self._lock:
            if self.state is ConsentState.UNASKED:
                self.state = ConsentState.REQUESTED
                self._on_request()
            return self.state

    def record_decision(self, is_granted: bool) -> None:
        with self._lock:
            self.state = ConsentState.GRANTED if is_granted else ConsentState.DENIED
