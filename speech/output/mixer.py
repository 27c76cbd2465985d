"""A queue of mono sounds that is read as one stereo stream."""

import threading
import wave
from array import array
from collections import deque
from collections.abc import Iterable, Mapping
from math import cos, pi, sin

GAP_SECONDS = 0.04  # Silence after each sound, which keeps consecutive sounds distinct.
MAX_QUEUED_SOUNDS = 24  # Enough for the longest reply. On overflow the oldest sounds are dropped.
FADE_MILLISECONDS = 5


class Mixer:
    """A queue of panned sounds that are output in sequence. All methods are thread-safe."""

    def __init__(self, sound_paths: Mapping[str, str]) -> None:
        """Load `sound_paths`, a map of sound names to 16-bit mono WAV files of one sample rate."""
        self._sounds: dict[str, array[int]] = {}
        for sound_name, path in sound_paths.items():
            with wave.open(path) as file:
                self.sample_rate: int = file.getframerate()
                gap_bytes = bytes(2 * round(GAP_SECONDS * self.sample_rate))
                self._sounds[sound_name] = array(
                    "h", file.readframes(file.getnframes()) + gap_bytes
                )
        # Each entry is a sound's samples, and its left and right gains.
        self._queue: deque[tuple[array[int], tuple[float, float]]] = deque(maxlen=MAX_QUEUED_SOUNDS)
        self._unread_samples, self._gains = array("h"), (0.0, 0.0)  # Of the current sound.
        self._lock = threading.Lock()

    @property
    def remaining_seconds(self) -> float:
        with self._lock:
            queued_sample_count = sum(len(samples) for samples, _ in self._queue)
            return (len(self._unread_samples) + queued_sample_count) / self.sample_rate

    def enqueue_sounds(self, sounds: Iterable[tuple[str, float]], gain: float) -> None:
        """Queue `sounds`, each a name and a pan from -1 (left) to 1 (right), scaled by `gain`."""
        with self._lock:
            for sound_name, pan in sounds:
                angle = (pan + 1) * pi / 4  # Constant-power panning.
                self._queue.append(
                    (self._sounds[sound_name], (gain * cos(angle), gain * sin(angle)))
                )

    def fade_out(self) -> None:
        """Clear the queue and end the current sound with a linear fade, which prevents a click."""
        with self._lock:
            self._queue.clear()
            tail_samples = self._unread_samples[: self.sample_rate * FADE_MILLISECONDS // 1000]
            faded_samples = (
                round(sample * (1 - index / len(tail_samples)))
                for index, sample in enumerate(tail_samples)
            )
            self._unread_samples = array("h", faded_samples)

    def read_frames(self, frame_count: int) -> "array[int]":
        """Return the next `frame_count` interleaved stereo frames, padded with silence."""
        stereo_samples = array("h")
        with self._lock:
            while (missing_frame_count := frame_count - len(stereo_samples) // 2) and (
                self._unread_samples or self._queue
            ):
                if not self._unread_samples:
                    self._unread_samples, self._gains = self._queue.popleft()
                chunk = self._unread_samples[:missing_frame_count]
                self._unread_samples = self._unread_samples[missing_frame_count:]
                stereo_samples.extend(
                    round(sample * gain) for sample in chunk for gain in self._gains
                )
        stereo_samples.frombytes(bytes(4 * missing_frame_count))
        return stereo_samples
