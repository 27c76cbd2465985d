"""The sounds in the zip. .ci/windows/check runs these under Wine."""

import json
import os
import subprocess

import pytest

from game.sounds import SOUND_FILES
from speech.engine_client import ENGINE_ARGUMENTS
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS
from tests.support.terminal import PipedProcess

pytestmark = pytest.mark.slow


def test_download_bundles_all_sounds_and_reports_missing_device_once(
    download_directory,
):
    sound_directory = download_directory / "_internal/game/sounds"
    sound_paths = {name: sound_directory / path.name for name, path in SOUND_FILES.items()}
    assert all(
        sound_paths[name].read_bytes() == path.read_bytes() for name, path in SOUND_FILES.items()
    )

    game_command = [download_directory / "love-letter.exe"]
    env = os.environ | {"PATH": f"{os.environ['SYSTEMROOT']}\\system32"}
    requests = [["open_device", sound_paths], ["play_sounds", [["guard", -0.8]], 10]]
    input_bytes = "".join(json.dumps(request, default=str) + "\n" for request in requests).encode()
    engine_command = [*game_command, *ENGINE_ARGUMENTS, "sounds"]
    result = subprocess.run(
        engine_command,
        input=input_bytes,
        capture_output=True,
        env=env,
        timeout=FAILURE_TIMEOUT_SECONDS,
    )
    assert result.returncode == 0, result.stderr
    response = json.loads(result.stdout.splitlines()[-1])
    has_device = response != {"error": "no-device"}
    assert not has_device or response["result"] > 0

    with PipedProcess(
        "play", "--speech", "off", "--sounds", "on", env=env, command=game_command
    ) as terminal:
        terminal.read_until("? " if has_device else "No sound device could be opened")
        terminal.send_keys("xyzzy\rhand\rquit\r")
        terminal.read_until("Your match is saved")
        assert terminal.process.wait(FAILURE_TIMEOUT_SECONDS) == 0
        assert terminal.raw_output.count(b"without sounds") == (not has_device)
