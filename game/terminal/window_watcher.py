"""What a keyboard session does while its window is locked or in the background."""

import sys
from collections.abc import Callable
from threading import Event
from time import monotonic

from game.conversation.replies import Reply
from game.desktop import console_window, session_lock
from game.terminal.audio.speech_input import LocalSpeechInput
from game.terminal.audio.speech_output import LocalSpeechOutput
from game.terminal.console import Console

SYSTEM = sys.platform
# A screen reader cancels its speech when the foreground window changes. It has done so by then.
POLL_INTERVAL_SECONDS = 0.5


class WindowWatcher:
    """The handler of a lock, a start without the focus, and a turn that is not spoken."""

    def __init__(
        self,
        console: Console,
        speech_output: LocalSpeechOutput,
        speech_input: LocalSpeechInput,
        schedule_wakeup: Callable[[float], Event],
    ) -> None:
        self._console, self._schedule_wakeup = console, schedule_wakeup
        self._speech_output, self._speech_input = speech_output, speech_input
        self._reply = Reply()
        self._wakeup_event: Event | None = None
        self._unlock_time = self._first_focus_time = 0.0  # By `monotonic`. 0 means unset.
        self._awaits_first_focus = True
        self._is_reply_unheard = False  # Whether a lock has cut off or discarded its speech.

    def record_reply(self, reply: Reply) -> None:
        """Make `reply`, which has just been presented, the current reply."""
        self._reply, self._is_reply_unheard = reply, session_lock.is_session_locked()
        self._awaits_first_focus = self._awaits_first_focus and not self._console.has_focus
        if self._awaits_first_focus or self._is_reply_unheard or self._needs_lock_polling():
            self._schedule_poll()
        if reply.starts_turn:
            self.alert_player(reply)

    def alert_player(self, reply: Reply | None = None) -> None:
        """Flash the window and play the turn's sound, if the player can neither see nor hear it.

        The sound is omitted if `reply` has already played it.
        """
        if not (self._console.has_focus or self._speech_output.reaches_player):
            console_window.flash_window()
            self._speech_output.play_turn_alert(reply)

    def should_hold_output(self) -> bool:
        """Poll the window after a wake-up, and return whether the session is or was just locked.

        If so, speech input is paused, and another wake-up is scheduled.
        """
        if session_lock.is_session_locked():
            if not self._unlock_time:
                self._is_reply_unheard |= self._speech_output.speaker.is_busy
                self._speech_output.stop()
                self._speech_input.set_question(Reply())
            self._unlock_time = monotonic() + 2 * POLL_INTERVAL_SECONDS
        if monotonic() < self._unlock_time:
            self._schedule_poll()
            return True
        if self._unlock_time:
            self._unlock_time = 0.0
            self._speech_input.set_question(self._reply)
        if self._is_reply_unheard:
            self._is_reply_unheard = False
            self._speech_output.speak_lines([*self._reply.printed_lines, self._reply.question])
        if self._needs_lock_polling():
            self._schedule_poll()
        if self._awaits_first_focus:
            self._poll_first_focus()
        return False

    def _needs_lock_polling(self) -> bool:
        """Return whether the built-in voice is speaking. A screen reader stops by itself."""
        speaker = self._speech_output.speaker
        return SYSTEM == "win32" and speaker.mode == "voice" and speaker.is_busy

    def _poll_first_focus(self) -> None:
        """Repeat the current reply after the first focus. A screen reader reads only later text."""
        if not self._console.has_focus:
            self._first_focus_time = 0.0
        elif not self._first_focus_time:
            self._first_focus_time = monotonic()
        elif monotonic() - self._first_focus_time >= POLL_INTERVAL_SECONDS:
            self._awaits_first_focus = False
            if not self._console.is_typing:
                self._speech_output.resend_to_reader(self._reply)
            return
        self._schedule_poll()

    def _schedule_poll(self) -> None:
        if not self._wakeup_event or self._wakeup_event.is_set():
            self._wakeup_event = self._schedule_wakeup(POLL_INTERVAL_SECONDS)
