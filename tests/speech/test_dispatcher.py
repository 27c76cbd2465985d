"""Speech through a real speech-dispatcher. The game detects Orca, so none may be running."""

from pathlib import Path

import pytest

from tests.support.drivers import run_cli_process
from tests.support.harness.orca import run_speech_dispatcher

pytestmark = pytest.mark.slow


def test_without_orca_auto_mode_is_silent_and_reader_mode_speaks(env, recorder):
    with run_speech_dispatcher(env) as env:
        assert run_cli_process(["speech"], env=env).returncode == 0
        assert recorder.sound_times == []
        assert run_cli_process(["speech", "--speech", "reader"], env=env).returncode == 0
        assert recorder.measure_sound_seconds(0) > 3


def test_dispatcher_receives_language_before_first_line(env, recorder):
    with run_speech_dispatcher(env) as env:
        result = run_cli_process(["speech", "--speech", "reader", "--language", "fr"], env=env)
        log = (Path(env["HOME"]) / "speech-dispatcher.log").read_text(errors="replace")
    first_line = result.stdout.decode().splitlines()[0]
    assert 0 < log.index("SET self LANGUAGE fr") < log.index(first_line)
    assert "language=fr" in log
    assert recorder.measure_sound_seconds(0) > 3
