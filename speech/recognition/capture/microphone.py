"""Microphone capture, and playback of the listening tone."""

import sys
import threading
import time
from collections import deque
from contextlib import suppress
from typing import Any

import numpy as np
import soxr

from speech.errors import SpeechError, SpeechErrorCode, classify_import_error
from speech.recognition.capture.tone import synthesize_tone
from speech.recognition.moonshine import SAMPLE_RATE_HZ, Audio

INPUT_TIMEOUT_SECONDS = 3
POLL_INTERVAL_SECONDS = 0.02
SYSTEM = sys.platform


class Microphone:
    """The default input device, initially closed. Raises SpeechError if PortAudio is missing."""

    def __init__(self) -> None:
        try:
            import sounddevice
        except OSError as error:
            raise SpeechError(classify_import_error(error, SpeechErrorCode.NO_PORTAUDIO)) from error
        self._sounddevice = sounddevice
        self._stream: Any = None
        self._blocks: deque[Audio] = deque(maxlen=500)
        self._block_event = threading.Event()
        self._last_block_time = self._open_time = 0.0
        self._has_signal = False

    @property
    def is_access_denied(self) -> bool:
        """Whether all input has been zeros, which is how macOS denies access, with no error."""
        has_timed_out = time.monotonic() - self._open_time > INPUT_TIMEOUT_SECONDS
        return SYSTEM == "darwin" and has_timed_out and not self._has_signal

    def open(self) -> bool:
        """Open the device that is the default now, and return whether it sends audio."""
        self.close()
        sounddevice = self._sounddevice
        with suppress(sounddevice.PortAudioError, ValueError):
            # PortAudio lists the devices only when it is initialized. There is no public call.
            sounddevice.stop()
            sounddevice._terminate()
            sounddevice._initialize()
            # Use the device's default sample rate, as some devices support no other.
            self._stream = sounddevice.InputStream(
                device=self._find_default_device("input"),
                channels=1,
                latency="low",
                blocksize=1024,
                callback=self._handle_block,
            )
            self._resampler = soxr.ResampleStream(self._stream.samplerate, SAMPLE_RATE_HZ, 1)
            self._stream.start()
            self._open_time = time.monotonic()
            if self._block_event.wait(INPUT_TIMEOUT_SECONDS):
                return True
        self.close()
        return False

    def close(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None
        self._blocks.clear()
        self._block_event.clear()

    def play_tone(self) -> bool:
        """Start the listening tone on the default output device, and return whether it started."""
        with suppress(self._sounddevice.PortAudioError, ValueError):
            device = self._find_default_device("output")
            sample_rate = self._sounddevice.query_devices(device, "output")["default_samplerate"]
            tone = synthesize_tone(sample_rate)
            self._sounddevice.play(np.pad(tone, (0, len(tone))), sample_rate, device=device)
            return True
        return False

    def read_audio(self) -> Audio:
        """Sleep for one poll interval, then return the audio captured since the last call.

        Raises SpeechError if the device has sent nothing for INPUT_TIMEOUT_SECONDS.
        """
        time.sleep(POLL_INTERVAL_SECONDS)
        if time.monotonic() - self._last_block_time > INPUT_TIMEOUT_SECONDS:
            raise SpeechError(SpeechErrorCode.NO_MICROPHONE)
        blocks = [self._blocks.popleft() for _ in range(len(self._blocks))]
        return self._resampler.resample_chunk(np.concatenate([np.zeros(0, np.float32), *blocks]))

    def _find_default_device(self, direction: str) -> int | None:
        """Return the index of the "input" or "output" device, or None for PortAudio's default.

        On Windows that default is one fixed device. The first in the list is the Sound Mapper,
        which follows the system's default, as the game's voice does.
        """
        devices = self._sounddevice.query_devices() if SYSTEM == "win32" else ()
        indices = (device["index"] for device in devices if device[f"max_{direction}_channels"])
        return next(indices, None)

    def _handle_block(self, block: Audio, *_: object) -> None:
        self._blocks.append(block[:, 0].copy())
        self._has_signal = self._has_signal or bool(block.any())
        self._last_block_time = time.monotonic()
        self._block_event.set()
