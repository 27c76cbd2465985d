"""The sound player against a fake engine, and the real engine against fake and virtual devices."""

import json
import subprocess
import sys
import threading
from pathlib import Path
from queue import SimpleQueue
from unittest.mock import Mock

import pytest

from game.sounds import SOUND_FILES
from speech.errors import SpeechError, SpeechErrorCode
from speech.output.sound_player import SoundPlayer
from tests.support.harness.audio import record_audio, run_pulseaudio
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS, wait_until


class FakeEngineClient:
    """A fake `EngineClient` that records each call, and blocks until `results` has an entry."""

    def __init__(self):
        self.calls, self.results, self.close_event = SimpleQueue(), SimpleQueue(), threading.Event()

    def wait_until_ready(self):
        pass

    def call_method(self, method, *arguments):
        self.calls.put((method.__name__, *arguments))
        if isinstance(result := self.results.get(timeout=FAILURE_TIMEOUT_SECONDS), SpeechErrorCode):
            raise SpeechError(result)
        return result

    def close(self):
        self.results.put(SpeechErrorCode.CRASHED)
        self.close_event.set()

    def wait_for_call(self):
        return self.calls.get(timeout=FAILURE_TIMEOUT_SECONDS)


@pytest.fixture
def clients(monkeypatch):
    """A queue of the fake clients that have been started."""
    clients = SimpleQueue()

    def start_client(engine_name):
        clients.put(client := FakeEngineClient())
        return client

    monkeypatch.setattr("speech.engine_client.EngineClient", start_client)
    return clients


@pytest.fixture
def blocked_sound_player(clients):
    """A `SoundPlayer`, its fake client, blocked in `open_device`, and the reported errors."""
    errors = []
    sound_player = SoundPlayer({"a": Path("a.wav")}, errors.append)
    client = clients.get(timeout=FAILURE_TIMEOUT_SECONDS)
    assert client.wait_for_call() == ("open_device", {"a": "a.wav"})
    yield sound_player, client, errors
    sound_player.close()


def test_play_sounds_does_not_block_on_slow_engine_and_stop_cancels_pending_sounds(
    blocked_sound_player,
):
    sound_player, client, errors = blocked_sound_player
    sound_player.play_sounds([("a", -1)], 50)
    sound_player.stop()
    sound_player.play_sounds([("a", 1)], 50)
    for result in (None, None, 1000):
        client.results.put(result)
    assert client.wait_for_call() == ("stop_sounds",)
    assert client.wait_for_call() == ("play_sounds", [("a", 1)], 50)
    assert sound_player.is_busy
    sound_player.stop()
    assert client.wait_for_call() == ("stop_sounds",)
    client.results.put(None)
    sound_player.wait_until_idle()
    assert not sound_player.is_busy
    assert errors == []


def test_close_ends_hung_engine_without_reporting_error(blocked_sound_player):
    sound_player, client, errors = blocked_sound_player
    sound_player.close()
    assert client.close_event.is_set()
    assert errors == []


def test_failed_engine_is_not_restarted_during_retry_delay(
    blocked_sound_player, clients, monkeypatch
):
    monkeypatch.setattr("speech.output.sound_player.RETRY_DELAY_SECONDS", float("inf"))
    sound_player, client, errors = blocked_sound_player
    client.results.put(SpeechErrorCode.NO_DEVICE)
    wait_until(lambda: not sound_player.is_busy)
    sound_player.play_sounds([("a", 0)], 50)
    wait_until(lambda: not sound_player.is_busy)
    assert (errors, clients.empty()) == ([SpeechErrorCode.NO_DEVICE], True)


def test_failed_engine_is_restarted_after_retry_delay(blocked_sound_player, clients, monkeypatch):
    monkeypatch.setattr("speech.output.sound_player.RETRY_DELAY_SECONDS", 0)
    sound_player, client, _ = blocked_sound_player
    client.results.put(SpeechErrorCode.NO_DEVICE)
    wait_until(lambda: not sound_player.is_busy)
    sound_player.play_sounds([("a", 0)], 50)
    new_client = clients.get(timeout=FAILURE_TIMEOUT_SECONDS)
    new_client.results.put(None)
    assert [new_client.wait_for_call()[0] for _ in range(2)] == ["open_device", "play_sounds"]


def test_engine_raises_no_device_for_null_backend_or_stalled_device(monkeypatch):
    from speech.engines import sounds

    paths = {"guard": str(SOUND_FILES["guard"])}
    monkeypatch.setattr(sounds, "DEVICE_TIMEOUT_SECONDS", 0)
    monkeypatch.setattr("miniaudio.PlaybackDevice", lambda **_: device)
    device = Mock(backend="Null")
    with pytest.raises(SpeechError, match="no-device"):
        sounds.MiniaudioEngine().open_device(paths)
    device = Mock(backend="WASAPI")
    (engine := sounds.MiniaudioEngine()).open_device(paths)
    stream = device.start.call_args.args[0]
    assert not any(stream.send(220))
    assert engine.play_sounds([("guard", 0)], 50) > 0
    assert any(stream.send(220))
    engine.play_sounds([("guard", 0)], 50)
    with pytest.raises(SpeechError, match="no-device"):
        engine.play_sounds([("guard", 0)], 50)


@pytest.mark.slow
def test_engine_process_pans_sounds_stops_on_request_and_exits_at_eof():
    with (
        run_pulseaudio(stereo=True) as env,
        record_audio(env, side="left") as left_recorder,
        record_audio(env, side="right") as right_recorder,
    ):
        requests = [
            ["open_device", {"king": str(SOUND_FILES["king"])}],
            ["play_sounds", [["king", -0.8]] * 20, 100],
        ]
        command = [sys.executable, "-m", "speech.engines", "sounds"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, env=env, text=True, **pipes) as engine:
            print(*map(json.dumps, requests), sep="\n", file=engine.stdin, flush=True)
            wait_until(lambda: left_recorder.measure_sound_seconds(0) > 0.3)
            print('["stop_sounds"]', file=engine.stdin, flush=True)
            end_time = left_recorder.wait_for_silence()
            assert left_recorder.measure_sound_seconds(0) < 4  # The whole queue lasts 7 seconds.
            assert (
                left_recorder.get_peak(0, end_time) > 4 * right_recorder.get_peak(0, end_time) > 0
            )
            # Standard input also ends when the game is killed, and must leave no orphan.
            _, stderr = engine.communicate(timeout=FAILURE_TIMEOUT_SECONDS)
            assert (stderr, engine.returncode) == ("", 0)
