"""Sound effects, on a worker queue of their own, so that neither the game nor speech waits."""

import time
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path

from speech.engine_client import EngineClient, PersistentEngine
from speech.errors import ErrorCallback, SpeechError
from speech.output.interfaces import PannedSound, SoundInterface
from speech.output.worker import WorkerQueue

RETRY_DELAY_SECONDS = 30.0  # After a failure, since starting an engine is expensive.
DRAIN_TIMEOUT_SECONDS = 12.0  # The duration of a full queue of sounds.
POLL_INTERVAL_SECONDS = 0.01

# A call to the engine. It returns the seconds of audio that remain, or None if none do.
EngineCall = Callable[[EngineClient[SoundInterface]], float | None]


class SoundPlayer:
    """A player of the WAV files in `sound_paths`. `report_error` runs on the worker thread.

    The engine starts immediately, so that the first sound is not delayed.
    """

    def __init__(self, sound_paths: Mapping[str, Path], report_error: ErrorCallback) -> None:
        self._sound_paths = {name: str(path) for name, path in sound_paths.items()}
        self._report_error = report_error
        self._engine = PersistentEngine[SoundInterface]("sounds")
        self._is_device_open = False
        self._audio_end_time = self._retry_time = 0.0
        self._worker = WorkerQueue()
        self._submit_call(lambda client: None)

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or time.monotonic() < self._audio_end_time

    def play_sounds(self, sounds: list[PannedSound], volume: int) -> None:
        """Queue `sounds` after those that are playing, at `volume` percent."""
        self._submit_call(
            lambda client: client.call_method(SoundInterface.play_sounds, sounds, volume)
        )

    def stop(self) -> None:
        self._worker.cancel_pending_tasks()
        if self.is_busy:
            self._submit_call(lambda client: client.call_method(SoundInterface.stop_sounds))

    def wait_until_idle(self) -> None:
        """Block until playback has ended or failed, for at most DRAIN_TIMEOUT_SECONDS."""
        deadline = time.monotonic() + DRAIN_TIMEOUT_SECONDS
        while self.is_busy and time.monotonic() < deadline:
            time.sleep(POLL_INTERVAL_SECONDS)

    def close(self) -> None:
        self._worker.close(self._engine.close)

    def _submit_call(self, engine_call: EngineCall) -> None:
        self._worker.submit_task(lambda: self._run_call(engine_call))

    def _run_call(self, engine_call: EngineCall) -> None:
        """Run `engine_call` with the device open. Drop it during the retry delay."""
        if time.monotonic() < self._retry_time:
            return
        try:
            with self._engine.use_client() as client:
                if not self._is_device_open:
                    client.call_method(SoundInterface.open_device, self._sound_paths)
                    self._is_device_open = True
                remaining_seconds = engine_call(client) or 0
            self._audio_end_time = time.monotonic() + remaining_seconds
        except SpeechError as error:
            self._is_device_open, self._audio_end_time = False, 0.0
            self._retry_time = time.monotonic() + RETRY_DELAY_SECONDS
            if not self._worker.is_closed:
                self._report_error(error.code)


def list_device_names() -> tuple[list[str], list[str]]:
    """Return the names of the output devices and of the input devices. Raises SpeechError."""
    with closing(EngineClient[SoundInterface]("sounds")) as client:
        return client.call_method(SoundInterface.list_device_names)
