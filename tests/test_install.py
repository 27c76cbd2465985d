"""An installed copy works outside the checkout."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.slow


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_install_provides_console_script_that_starts_match(source, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    scripts_directory = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run(
            [scripts_directory / "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT],
            check=True,
        )
        (package,) = tmp_path.glob("*.whl")
    subprocess.run(
        [scripts_directory / "pip", "install", "-q", "--no-compile", package], check=True
    )
    result = subprocess.run(
        [scripts_directory / "love-letter", "play", "--speech", "off"],
        input=b"",
        capture_output=True,
        cwd=tmp_path,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Play which card? " in result.stdout
