"""Consoles, focus, bursts of output and the lock screen, with a simulated screen reader."""

import json
import shutil
from unittest.mock import Mock, call

import pytest

from game.conversation.prompts import wait_until
from game.conversation.solo.matches import run_solo_matches
from game.language.catalogue import LazyMessage
from game.match_config import MatchConfig
from game.menus.main import run_main_menu
from speech.recognition.results import RecognitionResult
from tests.support.harness.fakes.speech_input import FakeListener
from tests.support.harness.nvda import NvdaSimulator
from tests.support.records import FORMAT_1_DIRECTORY

LEGACY_SETTINGS_PATH = FORMAT_1_DIRECTORY.with_name("format-1-jaws") / "settings.json"
FIRST_BATCH = [f"Move {number}." for number in range(1, 12)]
SECOND_BATCH = ["Chat from Kim: well played."]
TURN_SOUND_CALL = call([("turn", 0.0)], 50)


def list_lines(reply):
    return [*reply.printed_lines, reply.question]


def start_match_after_notice(services):
    """Wait, as at an online table, and begin the player's turn when a notice arrives."""
    yield from wait_until(
        services.context, LazyMessage("ask-starting"), lambda: bool(services.context.notices)
    )
    yield from run_solo_matches(services, MatchConfig(seed=3))


@pytest.mark.parametrize(
    ("legacy_answer", "implied_console", "other_console"),
    [("twice", "conhost", "windows-terminal"), ("once", "windows-terminal", "conhost")],
)
def test_legacy_jaws_answer_applies_to_one_console_and_survives_test_in_other(
    data_directory, legacy_answer, implied_console, other_console
):
    data_directory.mkdir()
    settings_path = shutil.copy(LEGACY_SETTINGS_PATH, data_directory / "settings.json")
    settings_path.write_text(settings_path.read_text().replace("twice", legacy_answer))
    with NvdaSimulator(run_main_menu, reader_name="JAWS", console_kind=implied_console) as jaws:
        assert jaws.reply.question_id == "ask-menu"
        # The simulator always reads the window, so a line that is also sent is spoken twice.
        assert len(jaws.post_notice("Kim has joined.")) == (1 if legacy_answer == "twice" else 2)
    with NvdaSimulator(run_main_menu, reader_name="JAWS", console_kind=other_console) as jaws:
        assert jaws.spoken_lines == ["This is the Love Letter test line."] * 2
        jaws.advance_time(6)
        jaws.send_line("1")
    assert json.loads(settings_path.read_text()) == {
        "format": 1,
        "heard": legacy_answer,
        "reader_met": "JAWS",
        "screen_readers": {"JAWS": {implied_console: legacy_answer, other_console: "once"}},
    }


def test_legacy_nvda_introduction_is_not_repeated_and_does_not_prevent_jaws_test(data_directory):
    data_directory.mkdir()
    (data_directory / "settings.json").write_text('{"reader_met": "NVDA"}')
    with NvdaSimulator(run_main_menu) as nvda:
        assert nvda.spoken_lines == list_lines(nvda.reply)
    with NvdaSimulator(run_main_menu, reader_name="JAWS") as jaws:
        assert jaws.reply.question_id == "speech-test"


def test_speech_test_is_postponed_while_window_is_in_background(data_directory):
    with NvdaSimulator(run_main_menu, reader_name="JAWS", has_focus=False) as jaws:
        assert jaws.spoken_lines[-1] == "Main menu. Which number?"
    assert not (data_directory / "settings.json").exists()


def test_window_that_opens_in_background_speaks_menu_and_repeats_it_after_first_focus_only():
    with NvdaSimulator(run_main_menu, has_focus=False) as nvda:
        assert nvda.spoken_lines == list_lines(nvda.reply)
        assert nvda.advance_time(3) == []
        for expected_lines in (list_lines(nvda.reply), []):
            nvda.set_focus(True)
            assert nvda.advance_time(0.45) == []  # The change of focus would cancel them.
            assert nvda.advance_time(2) == expected_lines
            nvda.set_focus(False)


@pytest.mark.parametrize("keys", [["7", "Enter"], ["7"]])
def test_opening_menu_is_not_repeated_after_player_has_started_to_answer(keys):
    with NvdaSimulator(run_main_menu, has_focus=False) as nvda:
        nvda.set_focus(True)
        nvda.press_keys(*keys)
        assert nvda.advance_time(3) == []


def test_consecutive_replies_are_spoken_completely_only_with_pacing(monkeypatch):
    with NvdaSimulator(run_main_menu) as nvda:
        assert nvda.post_batches(FIRST_BATCH, SECOND_BATCH) == FIRST_BATCH + SECOND_BATCH
        monkeypatch.setattr("game.terminal.write_pacer.SECONDS_PER_ROW", 0)
        assert nvda.post_batches(FIRST_BATCH, SECOND_BATCH) == SECOND_BATCH


def test_reply_to_key_is_not_delayed_by_pacing(monkeypatch):
    with NvdaSimulator(run_main_menu) as nvda, monkeypatch.context() as patcher:
        patcher.setattr("game.terminal.write_pacer.sleep", pytest.fail)
        assert nvda.send_line("7")[-1] == "Change which setting?"
        assert nvda.send_line("0")[-1] == "Main menu. Which number?"


def test_lock_screen_gets_no_speech_braille_or_sound_and_unlock_delivers_output(sound_player):
    with NvdaSimulator(start_match_after_notice, sounds=True) as nvda:
        nvda.set_lock(True)
        braille_message = nvda.braille_message
        assert nvda.post_batches(SECOND_BATCH) == nvda.advance_time(5) == []
        assert (nvda.braille_message, sound_player.play_sounds.call_count) == (braille_message, 0)
        nvda.set_lock(False)
        assert nvda.advance_time(0.45) == []  # The change of focus would cancel them.
        spoken_lines = nvda.advance_time(2)
        assert spoken_lines == list_lines(nvda.reply) and spoken_lines[:1] == SECOND_BATCH
        assert spoken_lines[-1] == "Play which card?" and sound_player.play_sounds.call_count == 1


def test_reply_to_line_typed_just_before_lock_is_spoken_only_after_unlock(sound_player):
    with NvdaSimulator(run_main_menu, sounds=True) as nvda:
        nvda.set_lock(True)
        assert nvda.send_line("1") == [] and "Round 1" not in nvda.braille_message
        sound_player.play_sounds.assert_not_called()
        nvda.advance_time(2)
        nvda.set_lock(False)
        assert nvda.advance_time(3) == list_lines(nvda.reply)


def test_lock_stops_own_voice_in_mid_reply_and_unlock_repeats_reply(monkeypatch):
    voice = Mock(is_busy=True, last_error=None)
    voice.stop.side_effect = lambda: setattr(voice, "is_busy", False)
    monkeypatch.setattr("speech.output.speaker._create_backend", lambda *_: voice)
    with NvdaSimulator(run_main_menu, reader_name=None, speech="voice") as player:
        player.advance_time(2)
        assert voice.is_busy
        player.set_lock(True)
        player.advance_time(0.6)
        assert not voice.is_busy and voice.enqueue_lines.call_count == 1
        player.set_lock(False)
        player.advance_time(3)
        first_call, second_call = voice.enqueue_lines.call_args_list
        assert second_call.args[0] == first_call.args[0]


def test_spoken_command_on_lock_screen_is_discarded(monkeypatch):
    monkeypatch.setattr("speech.recognition.listener.Listener", FakeListener)
    with NvdaSimulator(run_main_menu, listen=True) as nvda:
        speech_input = nvda.session.speech_input
        speech_input.apply_settings()
        speech_input.handle_listen_key()
        nvda.set_lock(True)
        FakeListener.open_instance.request.results.append(RecognitionResult("seven", True))
        nvda.post_batches([])
        nvda.set_lock(False)
        nvda.advance_time(3)
        assert nvda.reply.question_id == "ask-menu"


@pytest.mark.parametrize(
    ("options", "has_focus", "is_alerted"),
    [
        ({"reader_name": None}, False, True),
        ({"reader_name": None, "sounds": True}, False, True),
        ({"speech": "off"}, False, True),
        ({"reader_name": None}, True, False),
        ({}, False, False),
    ],
)
def test_turn_flashes_window_and_sounds_once_only_if_player_is_unreachable(
    sound_player, options, has_focus, is_alerted
):
    with NvdaSimulator(start_match_after_notice, **options) as nvda:
        nvda.set_focus(has_focus)
        nvda.post_notice("Kim has moved.")
        nvda.post_notice("Kim has left.")
        assert nvda.flash_window.call_count == is_alerted
        assert sound_player.play_sounds.call_args_list == [TURN_SOUND_CALL] * is_alerted


def test_held_turn_alerts_unreachable_player(sound_player):
    with NvdaSimulator(run_main_menu, reader_name=None) as narrator:
        narrator.set_focus(False)
        narrator.session.services.ring_bell()
        assert narrator.flash_window.call_count == 1
        assert sound_player.play_sounds.call_args_list == [TURN_SOUND_CALL]
