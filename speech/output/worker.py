"""The queue that keeps speech and sounds off the game's thread."""

import threading
from collections import deque
from collections.abc import Callable


class WorkerQueue:
    """A task queue that runs in order on one background thread. A task must not raise."""

    def __init__(self) -> None:
        self.is_closed = False
        self._pending_tasks: deque[Callable[[], None]] = deque()
        self._is_running_task = False
        self._condition = threading.Condition()
        self._thread = threading.Thread(target=self._run_tasks, daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        with self._condition:
            return self._is_running_task or bool(self._pending_tasks)

    def submit_task(self, task: Callable[[], None]) -> None:
        with self._condition:
            self._pending_tasks.append(task)
            self._condition.notify_all()

    def cancel_pending_tasks(self) -> None:
        with self._condition:
            self._pending_tasks.clear()
            self._condition.notify_all()

    def wait_until_idle(self, timeout_seconds: float) -> bool:
        """Return whether every task ended within `timeout_seconds`."""
        with self._condition:
            return self._condition.wait_for(lambda: not self.is_busy, timeout_seconds)

    def close(self, abort_running_task: Callable[[], None]) -> None:
        """Cancel the pending tasks, call `abort_running_task`, and join the thread."""
        self.is_closed = True
        self.cancel_pending_tasks()
        abort_running_task()
        self._thread.join()

    def _run_tasks(self) -> None:
        while True:
            with self._condition:
                self._is_running_task = False
                self._condition.notify_all()
                self._condition.wait_for(lambda: self._pending_tasks or self.is_closed)
                if self.is_closed:
                    return
                self._is_running_task, task = True, self._pending_tasks.popleft()
            task()
