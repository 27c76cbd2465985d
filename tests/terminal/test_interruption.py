"""How speech output and speech input take turns, with a fake listener and a fake speaker."""

from unittest.mock import Mock

import pytest

from game.conversation.replies import AnswerType, OutputLine, Reply
from game.terminal.session import TerminalSession
from speech.output.interfaces import OutputState
from speech.recognition.listener import ListenMode
from speech.recognition.results import RecognitionResult
from tests.support.harness.fakes.speech_input import FakeListener

MENU = Reply(lines=(OutputLine("News."),), question="Which?", answer_type=AnswerType.CHOICE)
CONFIRMATION = Reply(question="Quit?", answer_type=AnswerType.YES_OR_NO)
YES = RecognitionResult("yes", is_confident=True, is_brief=True)


class AudioDriver:
    """A hands-free session's audio adapters, with a `speaker` that is busy until it is stopped."""

    def __init__(self):
        self.session = TerminalSession({"listen": True, "speech": "voice"})
        self.output, self.spoken_lines = self.session.speech_output, []
        self.output.speaker = self.speaker = Mock(mode="voice", is_busy=False)
        self.speaker.speak_lines = self._speak_lines
        self.speaker.stop = lambda: setattr(self.speaker, "is_busy", False)
        self.session._apply_audio_settings()
        self.session.context.notices.clear()
        self.listener = FakeListener.open_instance

    def present_reply(self, reply, is_unsolicited=False):
        self.session._present_reply(Mock(), reply, is_unsolicited)

    def poll_line(self, *results, is_hearing_speech=False):
        self.listener.request.results += results
        self.listener.is_hearing_speech = is_hearing_speech
        spoken_line = self.session.speech_input.poll_line()
        return spoken_line and spoken_line.line

    def _speak_lines(self, lines, has_focus):
        self.spoken_lines += lines
        self.speaker.is_busy |= bool(lines)


@pytest.fixture
def reader_monitor(monkeypatch):
    monitor = Mock(reader_name=None)
    monkeypatch.setattr("game.terminal.audio.speech_output.ReaderMonitor", lambda _: monitor)
    return monitor


@pytest.fixture
def driver(monkeypatch, reader_monitor):
    monkeypatch.setattr("speech.recognition.listener.Listener", FakeListener)
    driver = AudioDriver()
    driver.present_reply(MENU)
    driver.spoken_lines.clear()
    return driver


def test_interruption_stops_voice_and_answers_current_question(driver):
    driver.poll_line(is_hearing_speech=True)
    assert not driver.speaker.is_busy
    assert (driver.poll_line(YES), driver.spoken_lines) == ("yes", [])


def test_unrecognized_interruption_restarts_speech(driver):
    driver.poll_line(is_hearing_speech=True)
    assert driver.poll_line(RecognitionResult(is_brief=True)) is None
    assert (driver.spoken_lines, list(driver.session.context.notices)) == (["News.", "Which?"], [])


def test_key_press_cancels_interrupted_speech(driver):
    driver.poll_line(is_hearing_speech=True)
    driver.output.stop()
    driver.poll_line()
    assert driver.spoken_lines == []


def test_utterance_in_progress_holds_next_question_and_answers_it(driver):
    driver.poll_line(YES, is_hearing_speech=True)
    driver.present_reply(MENU)
    assert (driver.poll_line(YES), driver.spoken_lines) == ("yes", [])


def test_utterance_that_began_before_confirmation_does_not_answer_it(driver):
    driver.poll_line(YES, is_hearing_speech=True)
    driver.present_reply(CONFIRMATION)
    assert (driver.poll_line(YES), driver.spoken_lines) == (None, ["Quit?"])
    assert driver.poll_line(YES) == "yes"


def test_dialog_is_not_polled_while_player_speaks(driver):
    conversation, console = Mock(poll_output=Mock(return_value=None)), Mock(read_line=lambda: None)
    for driver.listener.is_hearing_speech, poll_count in ((True, 0), (False, 1)):
        driver.session._handle_next_input(conversation, console)
        assert conversation.poll_output.call_count == poll_count


def test_output_state_includes_speech_that_ended_between_polls(driver, sound_player):
    poll_output_state = driver.listener.callbacks.poll_output_state
    driver.speaker.is_busy = False
    assert (poll_output_state(), poll_output_state()) == (OutputState.VOICE, OutputState.SILENT)
    driver.output.play_sample("guard")
    sound_player.is_busy = True
    assert poll_output_state() is OutputState.SOUNDS


def test_microphone_return_repeats_question(driver):
    driver.listener.callbacks.report_microphone(True)
    driver.present_reply(MENU, is_unsolicited=True)
    assert driver.spoken_lines == ["News.", "Which?"]


def test_reader_that_starts_later_takes_over_and_wake_phrase_replaces_space(driver, reader_monitor):
    reader_monitor.reader_name = "NVDA"
    driver.session._apply_audio_settings()
    driver.present_reply(MENU)
    assert driver.speaker.configure.call_args.args[0] != "voice"
    assert driver.listener.request.mode is ListenMode.WAKE_PHRASE
    assert driver.poll_line(RecognitionResult("listen listen", is_confident=True)) is None
    assert driver.listener.request.mode is ListenMode.PUSH_TO_TALK
    driver.listener.request.is_done = True
    assert driver.poll_line(YES) == "yes"
    assert driver.listener.request.mode is ListenMode.WAKE_PHRASE


def test_silence_after_wake_phrase_outlasts_pause_in_earlier_chat(driver, reader_monitor):
    reader_monitor.reader_name = "Orca"
    driver.session._apply_audio_settings()
    chat_line = OutputLine(f"Chat from Bo: listen listen{' —' * 60} yes")  # eSpeak pauses 6.7 s.
    driver.present_reply(MENU.with_lines([chat_line]))
    driver.present_reply(CONFIRMATION)
    assert driver.listener.max_reader_pause_seconds > 2 * 6.7


def test_narrator_makes_wake_phrase_necessary(driver, monkeypatch):
    monkeypatch.setattr("game.desktop.programs.is_narrator_running", lambda: True)
    driver.session._apply_audio_settings()
    driver.present_reply(MENU)
    assert driver.listener.request.mode is ListenMode.WAKE_PHRASE


def test_built_in_voice_says_once_how_to_keep_it_before_reader_takes_over(driver, reader_monitor):
    driver.speaker.wait_until_idle = lambda: modes.append(
        driver.speaker.configure.call_args.args[0]
    )
    modes = []
    for reader_monitor.reader_name in ("NVDA", None, "NVDA"):
        driver.session._apply_audio_settings()
    (line,) = driver.spoken_lines
    assert (modes, "speak all" in line) == (["voice"], True)
