"""The player's chat lines, from input until the server acknowledges them."""

from collections import deque

from game.online.protocol import OutputMessage
from game.online.server.limits import Limits, RateLimiter


class ChatQueue:
    """A queue that has one line in flight at a time, and keeps it until it is acknowledged."""

    def __init__(self) -> None:
        self.pending_lines: deque[str] = deque()
        # The server's chat count when the line in flight was sent, or None if there is none.
        self._chat_count_at_send: int | None = None
        self._was_disconnected = False
        self._backlog_size = 0
        # The window is a second longer than the server's, so that the server's limit is not hit.
        self._rate_limiter = RateLimiter(Limits().max_chats_per_10_seconds, 11)

    @property
    def is_in_flight(self) -> bool:
        return self._chat_count_at_send is not None

    @property
    def is_rate_limited(self) -> bool:
        # The server must not reject a backlog for arriving in one burst.
        return bool(self._backlog_size) and self._rate_limiter.is_exhausted

    def begin_send(self, last_output: OutputMessage) -> str:
        """Mark the first pending line as in flight after `last_output`, and return it."""
        self._chat_count_at_send, self._was_disconnected = last_output.chat_count, False
        self._rate_limiter.record_use()
        return self.pending_lines[0]

    def handle_output(self, message: OutputMessage) -> None:
        """Remove the line in flight if `message` acknowledges it, or release it to be resent.

        A disconnection can lose the line or only its reply. `chat_count` distinguishes them.
        """
        if self._chat_count_at_send is None:
            return
        if not message.number:
            self._was_disconnected = True
        elif message.is_response or self._was_disconnected:
            if message.is_response or message.chat_count > self._chat_count_at_send:
                self.pending_lines.popleft()
            self._chat_count_at_send = None

    def check_backlog_increased(self) -> bool:
        """Return whether `pending_lines` is longer than at the previous call."""
        previous_size, self._backlog_size = self._backlog_size, len(self.pending_lines)
        return self._backlog_size > previous_size
