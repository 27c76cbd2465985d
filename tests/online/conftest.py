"""Fixtures for an in-process server."""

import pytest

from tests.support.harness.in_process import InProcessServer, freeze_rate_limiters


@pytest.fixture
def rate_limit_clock():
    with freeze_rate_limiters() as clock:
        yield clock


@pytest.fixture
def harness(request, tmp_path, rate_limit_clock, monkeypatch):
    """An `InProcessServer`. Parametrize it indirectly with a dict to change its limits."""
    # Otherwise the number of jobs and of progress reports would depend on the machine's speed.
    monkeypatch.setattr("game.online.server.analysis.remote_dialog.SLICE_SECONDS", 600)
    with InProcessServer(tmp_path, **getattr(request, "param", {})) as harness:
        yield harness
