"""Keeps the echo of the game's own output from being recognized as the player's speech.

The tone is played after each output, and takes the same path to the microphone. So if it returns,
all audio before it is discarded, whatever the delay. If it does not, the echo counts as absent only
once the voice has also spoken for QUIET_VOICE_FRAMES without being heard. Only then does the gate
listen during output, and it withholds such a result until the next tone has failed to return.

All times are counts of captured frames, so the gate can run faster than real time.
"""

from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Protocol

import numpy as np

from speech.output.interfaces import OutputState
from speech.recognition.capture.tone import TONE_SECONDS, ToneDetector
from speech.recognition.moonshine import SAMPLE_RATE_HZ, Audio
from speech.recognition.results import RecognitionResult
from speech.recognition.segmentation import FRAME_SAMPLES, PAUSE_FRAMES


def count_frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE_HZ / FRAME_SAMPLES)


TONE_FRAMES = count_frames(TONE_SECONDS) + 1  # It may straddle one more frame.
TONE_DELAY_FRAMES = {
    OutputState.VOICE: count_frames(0.25),  # For reverberation to decay.
    OutputState.SOUNDS: count_frames(0.6),  # For a screen reader to start naming the key.
}
ECHO_TIMEOUT_FRAMES = count_frames(1.9)  # A delay of 1.5 s, the tone, and the devices' buffers.
MAX_BACKLOG_FRAMES = count_frames(0.2)
QUIET_VOICE_FRAMES = count_frames(2.5)
ONSET_FRAMES = 2  # Consecutive frames above CLEAR_SPEECH_PROBABILITY start an utterance.
MAX_UTTERANCE_FRAMES = count_frames(15)
CLEAR_SPEECH_PROBABILITY, SPEECH_PROBABILITY = 0.5, 0.3


class AudioRecognizer(Protocol):
    """The consumer of the audio that the gate passes."""

    @property
    def is_speaking(self) -> bool: ...

    def feed_audio(self, audio: Audio) -> list[RecognitionResult]: ...

    def reset(self) -> None: ...


class EchoGate:
    """A filter between the microphone and `recognizer`, which assumes an echo until disproved.

    `detect_speech` returns the probability that a frame is speech. `play_tone` starts the tone,
    and returns whether it could.
    """

    def __init__(
        self,
        recognizer: AudioRecognizer,
        detect_speech: Callable[[Audio], float],
        play_tone: Callable[[], bool],
    ) -> None:
        self._recognizer, self._detect_speech = recognizer, detect_speech
        self._play_tone, self._tone_detector = play_tone, ToneDetector()
        self._partial_frame: Audio = np.zeros(0, np.float32)
        self._frame_index = self._last_speech_index = 0
        self._probabilities = deque([0.0] * PAUSE_FRAMES, PAUSE_FRAMES)  # The latest is first.
        self._tone_deadlines: deque[int] = deque()  # Of the tones that may still return.
        self._tone_due_index: int | None = None
        self._output = OutputState.SILENT
        self._unverified_output = OutputState.SILENT  # The output whose echo may still arrive.
        self._is_awaiting_pause = self._was_tone_lost = False
        self._is_echo_absent, self._quiet_voice_frame_count = False, 0
        self._utterance_frame_count, self._is_interruption = 0, False
        self._allows_interruption = True
        self._withheld_results: list[RecognitionResult] = []
        recognizer.reset()

    @property
    def is_hearing_speech(self) -> bool:
        """Whether an utterance is in progress, or its result is being withheld."""
        return bool(self._utterance_frame_count or self._withheld_results)

    def reset(self) -> None:
        """Assume an echo again, and discard any utterance. Call this if a device has changed."""
        self._assume_echo()
        self._discard_utterance()

    def request_tone(self) -> None:
        """Play the tone once the output is silent, unless an utterance is in progress."""
        if self._tone_due_index is None and not self.is_hearing_speech:
            self._tone_due_index = self._frame_index

    def feed_audio(self, audio: Audio, output: OutputState) -> list[RecognitionResult]:
        """Process `audio`, captured during `output`. Return the results that are not echoes."""
        audio = np.concatenate([self._partial_frame, audio])
        end_index = len(audio) // FRAME_SAMPLES * FRAME_SAMPLES
        self._partial_frame = audio[end_index:]
        frame_count = end_index // FRAME_SAMPLES
        self._record_output(output, frame_count)
        # Recognition can block, and audio that predates a tone must not use up its timeout.
        if frame_count <= MAX_BACKLOG_FRAMES:
            self._play_due_tone()
        for frame in audio[:end_index].reshape(-1, FRAME_SAMPLES):
            self._frame_index += 1
            self._track_speech(frame)
            self._measure_echo(frame)
            self._recognize_frame(frame)
        return self._release_results()

    @property
    def _has_quiet_voice(self) -> bool:
        """Whether the end of the latest voice output was long, and was not heard."""
        return self._quiet_voice_frame_count >= QUIET_VOICE_FRAMES

    @property
    def _is_in_pause(self) -> bool:
        return max(self._probabilities) <= SPEECH_PROBABILITY

    @property
    def _had_speech_before_tone(self) -> bool:
        """Whether speech overlapped the start of a tone that has just returned."""
        return self._probabilities[TONE_FRAMES] > CLEAR_SPEECH_PROBABILITY

    @property
    def _is_listening(self) -> bool:
        if self._is_awaiting_pause:
            return False
        if self._output:
            return self._is_echo_absent and self._allows_interruption
        if self._is_echo_absent or not self._unverified_output:
            return True
        # Until the tone returns, this may be a player with a headset who answers promptly.
        has_no_voice = self._unverified_output is OutputState.SOUNDS
        return self._tone_due_index is None and (has_no_voice or self._has_quiet_voice)

    def _record_output(self, output: OutputState, frame_count: int) -> None:
        if output and not self._output:
            self._quiet_voice_frame_count = 0
        elif output is self._output is OutputState.VOICE:
            self._quiet_voice_frame_count += frame_count
        elif self._output and not output:
            self._allows_interruption = True
        if output:
            self._unverified_output = max(self._unverified_output, output)
            delay_frames = TONE_DELAY_FRAMES[self._unverified_output]
            self._tone_due_index = self._frame_index + frame_count + delay_frames
        self._output = output

    def _track_speech(self, frame: Audio) -> None:
        self._probabilities.appendleft(self._detect_speech(frame))
        if self._probabilities[0] > SPEECH_PROBABILITY:
            self._last_speech_index = self._frame_index
            if self._output:
                self._quiet_voice_frame_count = 0
                self._is_echo_absent &= self._allows_interruption
        elif self._is_awaiting_pause and self._is_in_pause:
            self._is_awaiting_pause = False
            self.request_tone()

    def _play_due_tone(self) -> None:
        if self._tone_due_index is None or self._frame_index < self._tone_due_index:
            return
        has_speech = self._last_speech_index == self._frame_index
        if has_speech and self._unverified_output is OutputState.SOUNDS and not self._is_listening:
            return  # A screen reader is still naming the key, and would overlap the tone.
        may_have_echo = not (self._is_echo_absent or self._has_quiet_voice)
        if self._was_tone_lost and may_have_echo and self._unverified_output is OutputState.VOICE:
            # Noise suppression may remove the tone and pass the voice, so outwait any echo first.
            output_end_index = self._tone_due_index - TONE_DELAY_FRAMES[OutputState.VOICE]
            if self._frame_index < output_end_index + ECHO_TIMEOUT_FRAMES or not self._is_in_pause:
                return
            self._unverified_output = OutputState.SILENT
        self._tone_due_index = None
        if not self._play_tone():
            self.reset()
        self._tone_deadlines.append(self._frame_index + ECHO_TIMEOUT_FRAMES)

    def _measure_echo(self, frame: Audio) -> None:
        """Resolve the oldest outstanding tone, if it ends in `frame` or has timed out."""
        has_returned = self._tone_detector.detect_tone(frame)
        if not self._tone_deadlines:
            if has_returned:  # After its timeout, but in time to cancel the echo just before it.
                self.reset()
                self._is_awaiting_pause |= self._had_speech_before_tone
            return
        if not has_returned and self._frame_index < self._tone_deadlines[0]:
            return
        deadline, was_listening = self._tone_deadlines.popleft(), self._is_listening
        self._was_tone_lost = not has_returned
        if has_returned:
            self._assume_echo()
            if self._unverified_output or self._utterance_frame_count <= TONE_FRAMES:
                self._discard_utterance()
        if self._tone_deadlines or self._tone_due_index is not None or not self._unverified_output:
            return
        self._unverified_output = OutputState.SILENT
        # The rest of an utterance whose start was discarded could be a different command.
        if has_returned:
            self._is_awaiting_pause |= self._had_speech_before_tone
        elif was_listening:
            self._is_echo_absent |= self._has_quiet_voice
        else:
            self._is_awaiting_pause |= self._last_speech_index > deadline - ECHO_TIMEOUT_FRAMES

    def _recognize_frame(self, frame: Audio) -> None:
        if not self._is_listening:
            self._discard_utterance()
            return
        results = self._recognizer.feed_audio(frame)
        if self._utterance_frame_count or not self._output:  # Else it is too faint to interrupt.
            self._withheld_results += results
        has_onset = min(islice(self._probabilities, ONSET_FRAMES)) > CLEAR_SPEECH_PROBABILITY
        if results or not self._recognizer.is_speaking:
            if self._is_interruption:  # Background speech must not cut off the next output too.
                self._allows_interruption = any(result.is_confident for result in results)
            self._utterance_frame_count, self._is_interruption = 0, False
        elif self._utterance_frame_count or has_onset:
            self._utterance_frame_count += 1
            self._is_interruption |= bool(self._output)
        if self._utterance_frame_count > MAX_UTTERANCE_FRAMES:
            self._discard_utterance()
            self._is_awaiting_pause, self._allows_interruption = True, False

    def _release_results(self) -> list[RecognitionResult]:
        # A voice that has just been inaudible for longer than any delay has no echo to wait for.
        is_clear = self._is_echo_absent and self._has_quiet_voice and not self._output
        if self._unverified_output and not is_clear:
            return []
        results, self._withheld_results = self._withheld_results, []
        return results

    def _assume_echo(self) -> None:
        self._is_echo_absent, self._quiet_voice_frame_count = False, 0

    def _discard_utterance(self) -> None:
        self._recognizer.reset()
        self._withheld_results = []
        self._utterance_frame_count, self._is_interruption = 0, False
