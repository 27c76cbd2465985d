"""Fixtures for tests that use a virtual sound system."""

import pytest

from tests.support.harness.audio import record_audio, run_pulseaudio


@pytest.fixture
def env():
    """The environment of a private PulseAudio server."""
    with run_pulseaudio() as env:
        yield env


@pytest.fixture
def recorder(env):
    """A recorder of the audio output of the PulseAudio server in `env`."""
    with record_audio(env) as recorder:
        yield recorder
