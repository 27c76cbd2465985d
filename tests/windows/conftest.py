import os
import zipfile
from pathlib import Path

import pytest

from tests.windows.harness import run_fake_server


@pytest.fixture(scope="session")
def build_directory():
    return Path(os.environ["WINDOWS_BUILD"])


@pytest.fixture
def nvda(build_directory):
    with run_fake_server([build_directory / "nvda.exe"]) as nvda:
        yield nvda


@pytest.fixture(scope="session")
def download_directory(tmp_path_factory, build_directory):
    """The zip in WINDOWS_BUILD, extracted to a path with a space, an accent and an apostrophe."""
    directory = tmp_path_factory.mktemp("Zoë's games")
    with zipfile.ZipFile(build_directory / "love-letter-windows.zip") as archive:
        archive.extractall(directory)
    return directory
