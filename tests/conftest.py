"""Options, and the fixtures that isolate every test from the machine that runs it."""

import gc
import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import settings

import speech.recognition  # noqa: F401  Disables telemetry before any later import.
from tests.support.skips import get_skip_reason

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests start the game hundreds of times, and each start would compile it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(100_000)  # As game.__main__ does. The default takes 6 percent of the tests' time.

collect_ignore = [] if sys.platform == "win32" else ["windows"]


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="rewrite the golden transcripts")
    parser.addoption("--no-skips", action="store_true", help="allow only the skips in skips.py")


def pytest_collection_modifyitems(items):
    # The longest test starts first, so that it does not delay the end of a parallel run.
    items.sort(key=lambda item: not item.name.startswith("test_english_goldens"))
    for item in items:
        if reason := get_skip_reason(item):
            item.add_marker(pytest.mark.skip(f"{item.originalname}: {reason}"))


def pytest_collection_finish():
    gc.freeze()  # Modules and test items live until exit, so no collection need traverse them.


@pytest.fixture(autouse=True)
def isolate_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("LOVE_LETTER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")  # Otherwise a terminal offers the system's language.


@pytest.fixture
def data_directory():
    """Return the path of this test's data directory, which does not exist yet."""
    return Path(os.environ["LOVE_LETTER_HOME"])


@pytest.fixture(autouse=True)
def disable_fsync(monkeypatch):
    """Replace os.fsync in this process, as thousands of real syncs would slow the tests."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def start_caching(monkeypatch):
    """Mock `prefill.start_caching`, whose thread could outlive its test and its patches."""
    monkeypatch.setattr("game.stats.prefill.start_caching", start := Mock())
    return start


@pytest.fixture(autouse=True)
def disable_screen_reader(monkeypatch):
    """Prevent games in this process from starting a screen reader engine and emitting speech."""
    monkeypatch.setattr("speech.output.screen_reader.IS_ORCA_PLATFORM", True)


@pytest.fixture(autouse=True)
def sound_player(monkeypatch):
    """Replace the sound player with a mock, so that no game in this process plays audio."""
    player = Mock(is_busy=False)
    monkeypatch.setattr("speech.output.sound_player.SoundPlayer", Mock(return_value=player))
    return player


@pytest.fixture(autouse=True)
def disable_model_download(request, monkeypatch):
    """Stop a fast test that enables speech recognition from downloading its model."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setenv("HF_HUB_OFFLINE", "1")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips") and not get_skip_reason(item):
        report.outcome, report.longrepr = "failed", f"Skipped: {report.longrepr[-1]}"
    return report
