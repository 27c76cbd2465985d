"""The engine for sound effects."""

import atexit
import threading
from array import array
from collections.abc import Generator

import miniaudio

from speech.errors import SpeechError, SpeechErrorCode
from speech.output.interfaces import PannedSound, SoundInterface
from speech.output.mixer import Mixer

NULL_BACKEND = "Null"  # miniaudio's fallback, which discards all audio.
PERIOD_MILLISECONDS = 10  # The device buffers three periods.
OUTPUT_LATENCY_SECONDS = 0.1  # Allowed for the last samples to leave the device.
DEVICE_TIMEOUT_SECONDS = 2.0  # For a request for audio. A wireless device may have to wake up.


class MiniaudioEngine(SoundInterface):
    """The engine that streams a `Mixer` to the default device, kept open to avoid latency."""

    def list_device_names(self) -> tuple[list[str], list[str]]:
        try:
            devices = miniaudio.Devices()
            if devices.backend == NULL_BACKEND:
                return [], []
            outputs, inputs = devices.get_playbacks(), devices.get_captures()
        except miniaudio.MiniaudioError as error:
            raise SpeechError(SpeechErrorCode.NO_DEVICE) from error
        return [device["name"] for device in outputs], [device["name"] for device in inputs]

    def open_device(self, sound_paths: dict[str, str]) -> None:
        self._mixer, self._audio_request_event = Mixer(sound_paths), threading.Event()
        next(stream := self._generate_frames())
        try:
            device = miniaudio.PlaybackDevice(
                sample_rate=self._mixer.sample_rate,
                buffersize_msec=PERIOD_MILLISECONDS,
                app_name="Love Letter",
            )
            atexit.register(device.close)  # Or its thread would call a finalized interpreter.
            if device.backend == NULL_BACKEND:
                raise SpeechError(SpeechErrorCode.NO_DEVICE)
            device.start(stream)
        except miniaudio.MiniaudioError as error:
            raise SpeechError(SpeechErrorCode.NO_DEVICE) from error

    def play_sounds(self, sounds: list[PannedSound], volume: int) -> float:
        # An unplugged device may raise no error, so require a request since the previous call.
        if not self._audio_request_event.wait(DEVICE_TIMEOUT_SECONDS):
            raise SpeechError(SpeechErrorCode.NO_DEVICE)
        self._audio_request_event.clear()
        self._mixer.enqueue_sounds(sounds, volume / 100)
        return self._mixer.remaining_seconds + OUTPUT_LATENCY_SECONDS

    def stop_sounds(self) -> None:
        self._mixer.fade_out()

    def _generate_frames(self) -> "Generator[array[int], int, None]":
        frame_count = 0
        while True:
            frame_count = yield self._mixer.read_frames(frame_count)
            self._audio_request_event.set()
