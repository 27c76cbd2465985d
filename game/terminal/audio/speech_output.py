"""Speech output, controlled by the player's settings."""

import sys
from collections.abc import Callable, Iterable
from contextlib import closing, suppress

from game.conversation.replies import Reply
from game.desktop import console_window, session_lock
from game.language.catalogue import format_message, get_catalogue
from game.storage.settings import SettingsStore
from game.terminal.audio.sound_output import SoundOutput
from speech.errors import SpeechError, SpeechErrorCode
from speech.output import screen_reader, synthesizer
from speech.output.interfaces import OutputState
from speech.output.reader_monitor import ReaderMonitor
from speech.output.speaker import Speaker

SYSTEM = sys.platform
WAKE_WORD = "listen"  # Beside a screen reader, saying it twice replaces Space.


class LocalSpeechOutput:
    """The speech and sound output of replies. Any thread may pass an error to `on_notice`.

    `on_wakeup` is called from another thread when `awake_reader_name` changes.
    """

    def __init__(
        self,
        settings_store: SettingsStore,
        on_notice: Callable[[str], None],
        on_wakeup: Callable[[], None] = lambda: None,
    ) -> None:
        self._settings_store, self._on_notice = settings_store, on_notice
        self._on_wakeup = on_wakeup
        self._question, self._is_question_heard = "", True
        self._unfinished_lines: list[str] = []  # Queued since the speaker was last idle.
        self._is_paused = self._has_new_speech = self.has_failed = False
        self.speaker = Speaker(self._report_error)
        self.error_codes: set[SpeechErrorCode] = set()
        self._sound_output = SoundOutput(settings_store, on_notice, self.error_codes.add)
        self._reader_monitor: ReaderMonitor | None = None
        self._has_announced_handover = False

    @property
    def awake_reader_name(self) -> str | None:
        """The screen reader that may be speaking. Monitoring starts on first use."""
        self._reader_monitor = self._reader_monitor or ReaderMonitor(self._on_wakeup)
        return self._reader_monitor.reader_name

    @property
    def has_paused_speech(self) -> bool:
        return self._is_paused and bool(self._unfinished_lines)

    @property
    def reaches_player(self) -> bool:
        """Whether the player hears a reply while another window has the focus."""
        return self.speaker.reaches_player

    def poll_state(self) -> OutputState:
        """Return what a microphone could have captured since the previous call, on any thread."""
        if self._has_new_speech or self.speaker.is_busy:
            self._has_new_speech = False
            return OutputState.VOICE
        return OutputState.SOUNDS if self._sound_output.is_busy else OutputState.SILENT

    def yield_to_reader(self) -> str:
        """Suspend the built-in voice while a screen reader is awake. Return a notice, or ""."""
        store = self._settings_store
        is_voice_selected = store.current.speech == "voice"
        may_yield = is_voice_selected and not store.current.voice_with_reader
        reader_name = self.awake_reader_name if may_yield else None
        if store.is_voice_suspended == bool(reader_name):
            return ""
        if reader_name and not self._has_announced_handover:
            self._announce_handover(reader_name)
        store.is_voice_suspended = bool(reader_name)
        self.mark_question_unheard()
        if reader_name:
            return format_message("voice-suspended", name=reader_name, reader=reader_name.lower())
        return format_message("voice-restored") if is_voice_selected else ""

    def mark_question_unheard(self) -> None:
        """Make the next reply speak its question, even if that has not changed."""
        self._is_question_heard = False

    def present_reply(
        self, reply: Reply, is_unsolicited: bool = False, has_focus: bool = False
    ) -> None:
        """Speak `reply` and play its cues. If `is_unsolicited`, omit an unchanged question."""
        is_unchanged = self._is_question_heard and reply.question == self._question
        omits_question = is_unsolicited and is_unchanged and not reply.lists_choices
        self._question, self._is_question_heard = reply.question, True
        self.speak_lines(
            reply.printed_lines if omits_question else [*reply.printed_lines, reply.question],
            has_focus,
        )
        # A card's sound reveals it on the lock screen, and any sound would mask an utterance.
        if not (session_lock.is_session_locked() or self._is_paused):
            self._sound_output.play_reply(reply, is_unsolicited)

    def resend_to_reader(self, reply: Reply) -> None:
        """Speak `reply` again, unless the built-in voice has spoken it, which nothing cancels."""
        if self.speaker.mode != "voice":
            self.speak_lines([*reply.printed_lines, reply.question])

    def play_turn_alert(self, reply: Reply | None) -> None:
        self._sound_output.play_turn_alert(reply)

    def play_sample(self, sound_name: str, pans: Iterable[float] = (0.0,)) -> None:
        self._sound_output.play_sample(sound_name, pans)

    def speak_lines(self, lines: Iterable[str], has_focus: bool = False) -> None:
        """Queue `lines`. `has_focus` means that they were just printed in the focused console.

        On the lock screen, `lines` are discarded.
        """
        self._apply_settings()
        if session_lock.is_session_locked():
            return
        if not (self._is_paused or self.speaker.is_busy):
            self._unfinished_lines = []
        self._unfinished_lines += (lines := list(lines))
        if not self._is_paused:
            self.speaker.speak_lines(lines, has_focus)
            self._has_new_speech |= self.speaker.mode == "voice" and any(lines)

    def probe_backend(self) -> bool:
        self._apply_settings()
        return not self.speaker.probe_backend()

    def repeat_question(self) -> None:
        self.speak_lines([self._question])

    def echo_key(self, key_name: str) -> None:
        """Speak `key_name` with the built-in voice. Screen readers echo keys themselves."""
        if self.speaker.mode == "voice" and self._settings_store.current.speak_keys:
            self.speak_lines([key_name])

    def stop(self) -> None:
        self.cancel_paused_speech()
        self.speaker.stop()
        self._sound_output.stop()

    def pause(self) -> None:
        """Stop the output, and withhold any further speech until `resume`."""
        unfinished_lines = self._unfinished_lines if self.speaker.is_busy else []
        self.stop()
        self._unfinished_lines, self._is_paused = unfinished_lines, True

    def resume(self) -> None:
        """Speak what `pause` cut off or withheld, from its start."""
        if self._is_paused:
            lines = self._unfinished_lines
            self.cancel_paused_speech()
            self.speak_lines(lines)

    def cancel_paused_speech(self) -> None:
        self._unfinished_lines, self._is_paused = [], False

    def wait_until_idle(self) -> None:
        """Block until all speech and sounds have ended, or their failure has been reported."""
        self.speaker.wait_until_idle()
        self._sound_output.wait_until_idle()

    def close(self) -> None:
        """Wait for the queued sounds to end, then shut down the engines."""
        if self._reader_monitor:
            self._reader_monitor.close()
        with closing(self.speaker), closing(self._sound_output), suppress(KeyboardInterrupt):
            self._sound_output.wait_until_idle()

    def is_orca_platform(self) -> bool:
        return screen_reader.IS_ORCA_PLATFORM

    def detect_screen_reader(self) -> str | None:
        try:
            return screen_reader.detect_screen_reader()
        except SpeechError as error:
            self._report_error(error.code)
            return None

    def list_voices(self) -> dict[str, str]:
        language = get_catalogue(self._settings_store.current.language).language
        try:
            return synthesizer.list_voices(language)
        except SpeechError as error:
            self._report_error(error.code)
            return {}

    def _announce_handover(self, reader_name: str) -> None:
        """Say how to keep the built-in voice, as the reader may be muted. This blocks."""
        self._has_announced_handover, listens = True, self._settings_store.current.listen
        self.stop()
        self.speak_lines(
            [format_message("voice-handover", name=reader_name, listens=listens, word=WAKE_WORD)]
        )
        self.speaker.wait_until_idle()

    def _apply_settings(self) -> None:
        settings = self._settings_store.current
        language = get_catalogue(settings.language).language
        voice_settings = synthesizer.VoiceSettings(
            settings.rate, settings.volume, settings.voice, language
        )
        speech_mode = self._settings_store.speech_mode
        defers_to_voiceover = speech_mode == "auto" and SYSTEM == "darwin"
        console_readers = settings.list_console_readers(console_window.get_console_kind())
        speech_mode = "off" if defers_to_voiceover else speech_mode
        self.speaker.configure(speech_mode, voice_settings, console_readers)

    def _report_error(self, error_code: SpeechErrorCode) -> None:
        self.error_codes.add(error_code)
        # This may run on the back end's thread, where no catalogue is active.
        with get_catalogue(self._settings_store.current.language).activate():
            if error_code is SpeechErrorCode.NO_VOICE:  # Not a failure, as a fallback voice speaks.
                self._on_notice(format_message("no-voice", system=SYSTEM))
                return
            self.has_failed = True
            cause = format_message("speech-problem", problem=error_code.value, system=SYSTEM)
            self._on_notice(format_message("speech-failed", cause=cause))
