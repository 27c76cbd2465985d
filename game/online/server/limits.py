"""A server's limits and rate limiters. docs/online.md states each limit."""

import time
from collections import deque
from collections.abc import Awaitable, Callable

from msgspec import Struct

SECONDS_PER_DAY = 24 * 3600

SleepFunction = Callable[[float], Awaitable[object]]


class Limits(Struct, frozen=True):
    """A server's size limits, rate limits and timeouts."""

    max_message_bytes: int = 8192
    max_review_bytes: int = 65_536  # For a frame that contains records.
    max_upload_bytes: int = 2**22  # For one request in several frames.
    max_total_upload_bytes: int = 2**25  # For the uploads of all connected clients.
    upload_timeout_seconds: float = 120
    hello_timeout_seconds: float = 10
    send_timeout_seconds: float = 30
    max_connections: int = 10_000
    max_connections_per_address: int = 100
    max_reviews: int = 200
    max_tables: int = 5000
    max_tables_per_hour: int = 100
    max_invalid_codes_per_minute: int = 10
    max_non_answers_per_10_seconds: int = 50  # Input that answers no question.
    max_chats_per_10_seconds: int = 10
    idle_timeout_days: float = 14  # Before an unchanged table is deleted.
    nudge_timeout_seconds: float = 60  # Between a nudge and the earliest stand-in.
    reconnect_timeout_seconds: float = 15  # After a restart, before a player is marked away.


class RateLimiter:
    """A sliding-window rate limiter that allows `max_uses` uses per `window_seconds`."""

    def __init__(self, max_uses: int, window_seconds: float) -> None:
        self._use_times, self._window_seconds = deque[float](maxlen=max_uses), window_seconds

    @property
    def is_exhausted(self) -> bool:
        """Whether another use would exceed the limit."""
        is_full = len(self._use_times) == self._use_times.maxlen
        return is_full and self._use_times[0] > time.monotonic() - self._window_seconds

    @property
    def is_idle(self) -> bool:
        """Whether the current window has no uses, so that the limiter can be discarded."""
        return not self._use_times or self._use_times[-1] <= time.monotonic() - self._window_seconds

    def record_use(self) -> None:
        self._use_times.append(time.monotonic())


class Throttle:
    """A throttle that delays messages in excess of `Limits.max_non_answers_per_10_seconds`."""

    def __init__(self, limits: Limits, sleep: SleepFunction) -> None:
        self._limiter, self._sleep = RateLimiter(limits.max_non_answers_per_10_seconds, 10), sleep
        self._delay_seconds = 10 / limits.max_non_answers_per_10_seconds

    async def acquire(self) -> bool:
        """Count one message, after a delay if the limit is reached. Return whether it slept."""
        if is_delayed := self._limiter.is_exhausted:
            await self._sleep(self._delay_seconds)
        self._limiter.record_use()
        return is_delayed
