"""The listener's recovery from failures, with a scripted engine."""

from contextlib import closing, nullcontext
from unittest.mock import Mock

import pytest

from speech.errors import SpeechError, SpeechErrorCode
from speech.recognition import listener as listener_module
from speech.recognition.listener import MAX_CRASH_COUNT, Listener, ListenMode, ListenRequest
from speech.recognition.results import RecognitionResult
from tests.support.harness.processes import wait_until

ANSWER = RecognitionResult("yes", is_confident=True)


class ScriptedClient:
    """An engine client whose methods return, or raise, the next of `outcomes[method name]`."""

    def __init__(self, **outcomes):
        self._outcomes, self.method_names = outcomes, []

    def start_call(self, method, *arguments):
        return lambda timeout_seconds: self.call_method(method)

    def call_method(self, method, *arguments):
        self.method_names.append(name := method.__name__)
        default = {"open_microphone": True, "poll_microphone": ([], False)}.get(name)
        outcome = self._outcomes[name].pop(0) if self._outcomes.get(name) else default
        if isinstance(outcome, SpeechErrorCode):
            raise SpeechError(outcome)
        return outcome


@pytest.fixture
def start_listener(monkeypatch):
    def start(client, mode):
        engine = Mock(use_client=lambda: nullcontext(client))
        monkeypatch.setattr(
            listener_module, "PersistentEngine", Mock(__getitem__=lambda *_: lambda name: engine)
        )
        listener = Listener("", callbacks)
        listener.request = ListenRequest(None, {}, mode)
        return closing(listener)

    callbacks = start.callbacks = Mock()
    for name in ("RETRY_INTERVAL_SECONDS", "IDLE_TIMEOUT_SECONDS", "POLL_INTERVAL_SECONDS"):
        monkeypatch.setattr(listener_module, name, 0.001)
    monkeypatch.setattr(listener_module, "MIN_WAKE_SILENCE_SECONDS", 0)
    return start


@pytest.mark.parametrize("error_code", [SpeechErrorCode.NO_MICROPHONE, SpeechErrorCode.HUNG])
def test_lost_microphone_is_reported_once_and_retried_until_it_returns(start_listener, error_code):
    client = ScriptedClient(
        open_microphone=[True, False, SpeechErrorCode.CRASHED, False],
        poll_microphone=[error_code, ([ANSWER], False)],
    )
    with start_listener(client, ListenMode.HANDS_FREE) as listener:
        assert list(wait_until(lambda: listener.request.results)) == [ANSWER]
    callbacks = start_listener.callbacks
    assert [call.args for call in callbacks.report_microphone.mock_calls] == [(False,), (True,)]
    callbacks.report_error.assert_not_called()


def test_engine_that_keeps_crashing_is_reported_as_failed(start_listener):
    client = ScriptedClient(poll_microphone=[SpeechErrorCode.CRASHED] * (MAX_CRASH_COUNT + 1))
    with start_listener(client, ListenMode.HANDS_FREE):
        wait_until(lambda: start_listener.callbacks.report_error.called)


def test_push_to_talk_outlasts_timeout_during_speech_then_closes_microphone(
    start_listener, monkeypatch
):
    monkeypatch.setattr(listener_module, "PUSH_TO_TALK_TIMEOUT_SECONDS", -1)
    client = ScriptedClient(poll_microphone=[([], True), ([ANSWER], False)])
    with start_listener(client, ListenMode.PUSH_TO_TALK) as listener:
        wait_until(lambda: "close_microphone" in client.method_names)
        assert list(listener.request.results) == [ANSWER]


@pytest.mark.parametrize("following_poll", [([], True), ([RecognitionResult()], False)])
def test_wake_phrase_is_dropped_if_speech_follows_it(start_listener, following_poll):
    wake_results = [RecognitionResult(name, is_confident=True) for name in ("reader", "player")]
    polls = [([wake_results[0]], False), following_poll, ([], False)]
    client = ScriptedClient(poll_microphone=[*polls, ([wake_results[1]], False)])
    with start_listener(client, ListenMode.WAKE_PHRASE) as listener:
        assert list(wait_until(lambda: listener.request.results)) == wake_results[1:]


def test_long_reader_pause_is_forgotten_after_that_much_silence(start_listener):
    with start_listener(ScriptedClient(), ListenMode.WAKE_PHRASE) as listener:
        listener.max_reader_pause_seconds = 0.01
        wait_until(lambda: listener.max_reader_pause_seconds == 0)
