"""A simulated acoustic path from the game's output to an `EchoGate`, on a sample clock."""

from typing import NamedTuple

import numpy as np

from speech.output.interfaces import OutputState
from speech.recognition.capture.echo_gate import EchoGate
from speech.recognition.capture.tone import synthesize_tone
from speech.recognition.moonshine import SAMPLE_RATE_HZ
from speech.recognition.segmentation import FRAME_SAMPLES

OUTPUT_LATENCY_SECONDS = 0.06  # From the game's request until the voice or the tone starts.
NOISE_LEVEL = 0.001  # RMS, which is about 40 dB below the voice.
BUFFER_SECONDS = 90


def count_samples(seconds):
    return round(seconds * SAMPLE_RATE_HZ)


def convolve_audio(audio, impulse_response):
    length = len(audio) + len(impulse_response) - 1
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(audio, size) * np.fft.rfft(impulse_response, size)
    return np.fft.irfft(spectrum, size)[:length]


class EchoPath(NamedTuple):
    """The path from the output to the microphone. A `gain` of 0 is a headset."""

    delay_seconds: float = 0.0
    gain: float = 0.0
    reverberation_seconds: float = 0.0  # To decay by 60 dB. It has the direct sound's energy.
    passes_tone: bool = True  # A microphone's noise suppression may remove all but speech.

    def apply_to(self, audio):
        """Return `audio` as the microphone captures it, including the delay."""
        if sample_count := count_samples(self.reverberation_seconds):
            tail = np.random.default_rng(0).normal(size=sample_count)
            tail *= np.logspace(0, -3, sample_count)
            audio = convolve_audio(audio, np.r_[1, tail / np.linalg.norm(tail)] / np.sqrt(2))
        return np.pad(audio * self.gain, (count_samples(self.delay_seconds), 0))


HEADSET = EchoPath()


class SimulatedRoom:
    """A gate for `recognizer`, with a game that stops its voice while the gate hears speech."""

    def __init__(self, recognizer, detect_speech, path, seed=0):
        self.path, self.gate = path, EchoGate(recognizer, detect_speech, self._play_tone)
        self.results, self.tone_times, self.stop_times = [], [], []
        self.time = 0.0
        self._rng = np.random.default_rng(seed)
        self._future_audio = np.zeros(count_samples(BUFFER_SECONDS), np.float32)
        self._voice, self._voice_start_time, self._output = np.zeros(0), 0.0, OutputState.SILENT

    def start_output(self, audio, output=OutputState.VOICE):
        """Start playing `audio`. With a SILENT `output`, the gate is not told, as for a reader."""
        self._voice = np.pad(audio, (count_samples(OUTPUT_LATENCY_SECONDS), 0))
        self._voice_start_time, self._output = self.time, output
        self._add_audio(self.path.apply_to(self._voice))

    def stop_output(self):
        """Cut off the output. What has already been played still reaches the microphone."""
        played_count = count_samples(self.time - self._voice_start_time)
        if played_count < len(self._voice):
            self._add_audio(-self.path.apply_to(self._voice[played_count:]))
        self._voice = np.zeros(0)

    def add_speech(self, audio):
        """Start the player's speech."""
        self._add_audio(audio)

    def run_output(self, audio, output=OutputState.VOICE):
        """Play `audio`, and advance the clock until it ends or is interrupted."""
        self.start_output(audio, output)
        while self._is_playing:
            self._capture_frame()

    def run_for(self, seconds):
        for _ in range(count_samples(seconds) // FRAME_SAMPLES):
            self._capture_frame()

    def skip_seconds(self, seconds):
        """Advance the clock while the microphone is closed."""
        self._future_audio = self._future_audio[count_samples(seconds) :]
        self._add_audio(np.zeros(0))
        self.time += seconds

    @property
    def _is_playing(self):
        return count_samples(self.time - self._voice_start_time) < len(self._voice)

    def _capture_frame(self):
        frame = self._future_audio[:FRAME_SAMPLES] + self._rng.normal(0, NOISE_LEVEL, FRAME_SAMPLES)
        self._future_audio = self._future_audio[FRAME_SAMPLES:]
        output = self._output if self._is_playing else OutputState.SILENT
        self.time += FRAME_SAMPLES / SAMPLE_RATE_HZ
        self.results += self.gate.feed_audio(frame.clip(-1, 1).astype(np.float32), output)
        if output and self.gate.is_hearing_speech:
            self.stop_times.append(self.time)
            self.stop_output()
        if len(self._future_audio) < FRAME_SAMPLES:
            self._add_audio(np.zeros(0))

    def _play_tone(self):
        self.tone_times.append(self.time)
        tone = np.pad(synthesize_tone(SAMPLE_RATE_HZ), (count_samples(OUTPUT_LATENCY_SECONDS), 0))
        self._add_audio(self.path.apply_to(tone * self.path.passes_tone))
        return True

    def _add_audio(self, audio):
        missing_count = count_samples(BUFFER_SECONDS) - len(self._future_audio)
        self._future_audio = np.pad(self._future_audio, (0, missing_count))
        self._future_audio[: len(audio)] += audio
