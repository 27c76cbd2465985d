"""Speech input, controlled by the player's settings.

The recognition modules are imported inside functions, to keep start-up fast while it is disabled.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from game.conversation.context import DialogContext
from game.conversation.replies import AnswerType, QuestionTopic, Reply
from game.desktop import programs
from game.language.catalogue import format_message
from game.storage.data_directory import DataDirectory
from game.terminal.audio.speech_output import WAKE_WORD, LocalSpeechOutput
from speech.errors import SpeechErrorCode
from speech.output.interfaces import OutputState

if TYPE_CHECKING:
    from game.storage.voice_profile import VoiceProfileStore
    from game.terminal.audio.spoken_lines import SpokenLine
    from game.terminal.audio.voice_learner import VoiceLearner
    from speech.recognition.grammar import GrammarSpec
    from speech.recognition.listener import Listener, ListenMode, ListenRequest
    from speech.recognition.results import RecognitionResult, VoiceProfile, VoiceSample

MAX_CONSECUTIVE_MISSES = 3  # Beyond this count, the input is probably background speech.
MAX_PAUSE_SECONDS_PER_SYMBOL = 0.25  # A screen reader turns a run of punctuation into a pause.


class LocalSpeechInput:
    """The adapter that requests recognition for each question, and converts results to lines.

    `on_wakeup` is called from the listener's thread when `poll_line` has work to do. This class
    implements `ListenerCallbacks`.
    """

    def __init__(
        self,
        context: DialogContext,
        speech_output: LocalSpeechOutput,
        data_directory: DataDirectory,
        on_wakeup: Callable[[], None],
    ) -> None:
        self._context, self._speech_output = context, speech_output
        self._data_directory, self._on_notice, self._on_wakeup = (
            data_directory,
            data_directory.on_notice,
            on_wakeup,
        )
        self._listener: Listener | None = None
        self._reply, self._miss_count = Reply(), 0
        self._mode: ListenMode | None = None
        self._is_downloading = self._is_question_unspoken = self._has_stopped = False
        self._was_hearing_speech = False
        self._trial_profile: VoiceProfile = {}
        self.voice_sample: VoiceSample | None = None
        self.failure_notice = ""  # Why nothing can be heard, or "" if it can.

    @cached_property
    def voice_store(self) -> "VoiceProfileStore":
        from game.storage.voice_profile import VoiceProfileStore

        return VoiceProfileStore(self._data_directory)

    @cached_property
    def _learner(self) -> "VoiceLearner":
        from game.terminal.audio.voice_learner import VoiceLearner

        return VoiceLearner(self.voice_store)

    @property
    def is_ready(self) -> bool:
        return bool(self._listener and self._listener.is_ready and not self.failure_notice)

    @property
    def is_hearing_speech(self) -> bool:
        """Whether the player was speaking at the last `poll_line`, so that output must wait."""
        return self._was_hearing_speech

    @contextmanager
    def use_trial_profile(self, profile: "VoiceProfile") -> Iterator[None]:
        self._trial_profile = profile
        try:
            yield
        finally:
            self._trial_profile = {}

    def apply_settings(self) -> str:
        """Start or stop the listener to match the settings. Return a usage notice, or ""."""
        if not self._context.settings.listen:
            self.close()
            self._has_stopped, self.failure_notice = False, ""
            return ""
        from speech.recognition.listener import Listener, ListenMode

        previous_mode, self._mode = self._mode, self._choose_mode()
        self._listener = self._listener or Listener(self._context.settings.model, self)
        if self._mode is previous_mode or (previous_mode and self.failure_notice):
            return ""
        if self._mode is ListenMode.WAKE_PHRASE:
            return format_message("listening-for-wake-word", word=WAKE_WORD)
        is_hands_free = self._mode is ListenMode.HANDS_FREE
        is_enrolled = bool(self.voice_store.words)
        return format_message("listening", hands_free=is_hands_free, taught=is_enrolled)

    def set_question(self, reply: Reply) -> None:
        """Make `reply` the current question. An utterance in progress will answer it."""
        self._reply, self._is_question_unspoken = reply, self._was_hearing_speech
        if self._listener:
            self._learner.save_confirmed_samples()  # After the output, which must not wait.
            self._start_request()
            symbol_count = max(map(len, re.findall(r"[\W_]+", str(reply))), default=0)
            self._listener.max_reader_pause_seconds = max(
                self._listener.max_reader_pause_seconds, symbol_count * MAX_PAUSE_SECONDS_PER_SYMBOL
            )

    def record_typed_line(self, line: str) -> None:
        """Observe a typed answer to the current question, which may confirm a spoken one."""
        if self._listener:
            from game.terminal.audio.spoken_lines import SpokenLine

            self._learner.record_line(self._reply, SpokenLine(line, is_confident=True))

    def handle_listen_key(self) -> bool:
        """Listen for one phrase. Return False, and do nothing, if speech input is unavailable."""
        if not self._listener or self._has_stopped:
            return False
        if self._is_downloading:
            self._on_notice(format_message("model-not-yet"))
        elif self.failure_notice:
            self._on_notice(self.failure_notice)
        else:
            self._start_request(is_prompted=True)
        return True

    def poll_line(self) -> "SpokenLine | None":
        """Consume pending results and return the first `SpokenLine`, or None if there is none.

        Speech output pauses while the player speaks. A line cancels it, and otherwise it resumes.
        """
        if not self._listener:
            return None
        is_hearing_speech = self._listener.is_hearing_speech  # It is set after the results.
        if spoken_line := self._consume_results(self._listener):
            self._speech_output.cancel_paused_speech()
        if not is_hearing_speech:
            self._speech_output.resume()
            self._is_question_unspoken = False
        elif spoken_line or not self._was_hearing_speech:
            self._speech_output.pause()
        self._was_hearing_speech = is_hearing_speech
        return spoken_line

    def close(self) -> None:
        if self._listener:
            self._listener.close()
            self._speech_output.resume()
            self._listener = self._mode = None
            self._is_downloading = self._was_hearing_speech = False

    def poll_output_state(self) -> OutputState:
        return self._speech_output.poll_state()

    def wake_caller(self) -> None:
        self._on_wakeup()

    def report_download(self, is_downloading: bool) -> None:
        self._is_downloading = is_downloading
        with self._context.use_profile():  # This runs on the listener's thread.
            self._on_notice(format_download_status(is_downloading, is_playing=True))

    def report_microphone(self, is_available: bool) -> None:
        with self._context.use_profile():
            self.failure_notice = "" if is_available else format_message("microphone-lost")
            if is_available:  # A headset that was disconnected did not play the question.
                self._speech_output.mark_question_unheard()
            else:
                self._speech_output.error_codes.add(SpeechErrorCode.NO_MICROPHONE)
            self._on_notice(self.failure_notice or format_message("microphone-returned"))

    def report_error(self, error_code: SpeechErrorCode) -> None:
        self._speech_output.error_codes.add(error_code)
        with self._context.use_profile():
            if error_code is SpeechErrorCode.SILENT_MICROPHONE:
                self._on_notice(format_message("silent-microphone"))
            else:
                cause = describe_recognition_error(error_code)
                self.failure_notice = format_message("listening-failed", cause=cause)
                self._has_stopped = True
                self._on_notice(self.failure_notice)

    def _consume_results(self, listener: "Listener") -> "SpokenLine | None":
        from speech.recognition.listener import ListenMode

        while (request := listener.request) and request.results:
            result = request.results.popleft()
            if request.is_done:
                self._start_request()
            if request.mode is ListenMode.WAKE_PHRASE:
                self._speech_output.stop()
                self._start_request(is_prompted=True)
            elif request.grammar_spec is None:
                self._record_sample(result)
            elif spoken_line := self._accept_result(result, request.voice_profile):
                self._learner.record_line(self._reply, spoken_line)
                return spoken_line
        return None

    def _record_sample(self, result: "RecognitionResult") -> None:
        self.voice_sample = self.voice_sample or result.sample
        if self.voice_sample:
            self._speech_output.cancel_paused_speech()
        else:
            self._context.notices.append(format_message("only-the-word"))

    def _accept_result(
        self, result: "RecognitionResult", profile: "VoiceProfile"
    ) -> "SpokenLine | None":
        """Return the line for `result`. Report a miss unless it is probably background speech."""
        from game.terminal.audio.spoken_lines import interpret_result
        from speech.recognition.listener import ListenMode

        is_hands_free = self._mode is ListenMode.HANDS_FREE
        needs_yes = (
            self._reply.topic is QuestionTopic.CONFIRM
            or self._reply.answer_type is AnswerType.YES_OR_NO
        )
        if needs_yes and self._is_question_unspoken:  # The utterance began before the question.
            return None
        spoken_line = interpret_result(result, profile, self._context, self._reply)
        if spoken_line and spoken_line.is_confident:
            self._miss_count = 0
            return spoken_line
        if not spoken_line and self._speech_output.has_paused_speech:
            return None  # The speech restarts, which shows that nothing was understood.
        if is_hands_free:
            # During other players' turns, the player may be talking to them.
            expects_answer = self._reply.answer_type is not AnswerType.NOTHING
            is_addressed = expects_answer and (spoken_line or result.is_brief)
            if not is_addressed or (not spoken_line and self._miss_count >= MAX_CONSECUTIVE_MISSES):
                return None
        if not spoken_line:
            self._miss_count += 1
            is_last_notice = is_hands_free and self._miss_count == MAX_CONSECUTIVE_MISSES
            notice = format_message("still-not-understood" if is_last_notice else "not-understood")
            self._context.notices.append(notice)
        return spoken_line

    def _start_request(self, is_prompted: bool = False) -> None:
        """Replace the listener's request. `is_prompted` means Space, or the wake phrase."""
        assert self._listener
        self._listener.request = self._build_request(is_prompted) if self._reply.question else None

    def _build_request(self, is_prompted: bool) -> "ListenRequest | None":
        from game.terminal.audio.grammar import build_grammar_spec, list_expected_answers
        from speech.recognition.listener import ListenMode, ListenRequest

        is_hands_free = self._mode is ListenMode.HANDS_FREE
        if not (is_prompted or is_hands_free):
            if self._mode is not ListenMode.WAKE_PHRASE:
                return None
            return ListenRequest(build_wake_grammar_spec(), {}, self._mode)
        context, grammar_spec = self._context, None
        if self._reply.topic is not QuestionTopic.VOICE_SAMPLE:
            grammar_spec = build_grammar_spec(
                context.commands,
                context.table_context,
                list_expected_answers(self._reply),
                self._reply.topic,
            )
        settings = context.settings
        return ListenRequest(
            grammar_spec,
            self.voice_store.words | self._trial_profile,
            ListenMode.HANDS_FREE if is_hands_free else ListenMode.PUSH_TO_TALK,
            output_settings=(settings.speech, settings.volume, settings.voice),
        )

    def _choose_mode(self) -> "ListenMode":
        """Return HANDS_FREE only if no screen reader can be speaking, as its end is unknown."""
        from speech.recognition.listener import ListenMode

        speech_mode, output = self._context.settings.speech, self._speech_output
        if speech_mode == "voice":  # This player may be unable to press a key.
            has_reader = output.awake_reader_name or programs.is_narrator_running()
            return ListenMode.WAKE_PHRASE if has_reader else ListenMode.HANDS_FREE
        # Only Orca is detected reliably.
        if speech_mode == "reader" or not output.is_orca_platform() or output.awake_reader_name:
            return ListenMode.PUSH_TO_TALK
        return ListenMode.HANDS_FREE


def build_wake_grammar_spec() -> "GrammarSpec":
    from speech.recognition.grammar import GrammarSpec

    return GrammarSpec(patterns=(((WAKE_WORD,), (WAKE_WORD,)),))


def format_download_status(is_downloading: bool, is_playing: bool = False) -> str:
    """Return the model download's start notice if `is_downloading`, or else its end notice."""
    from speech.recognition.download import MODEL_SIZE_MEGABYTES

    if is_downloading:
        return format_message(
            "model-downloading", megabytes=MODEL_SIZE_MEGABYTES, playing=is_playing
        )
    return format_message("model-downloaded")


def describe_recognition_error(error_code: SpeechErrorCode) -> str:
    error_name = "crashed" if error_code is SpeechErrorCode.HUNG else error_code.value
    return format_message("listening-problem", problem=error_name)
