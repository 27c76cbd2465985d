"""How the cues of replies reach the sound player, and a virtual sound device."""

import os
import subprocess
import sys
from random import Random
from unittest.mock import Mock, call, patch

import pytest

from game.conversation.replies import (
    CHAT,
    NOTICE,
    REFUSAL,
    LineKind,
    LineMetadata,
    OutputLine,
    Reply,
)
from game.match_config import MatchConfig
from game.narration.cues import ARRIVAL_CUE, Cue
from game.sounds import SOUND_FILES
from game.storage.settings import Settings, SettingsStore
from game.terminal.audio.sound_output import collect_cues
from game.terminal.audio.speech_output import LocalSpeechOutput
from speech.errors import SpeechErrorCode
from tests.support.drivers import (
    GAME_COMMAND,
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
)
from tests.support.harness.audio import record_audio, run_pulseaudio
from tests.support.harness.player_process import PlayerProcess
from tests.support.harness.server_process import ServerProcess
from tests.support.terminal import PipedProcess, TerminalProcess

NO_DEVICE_NOTICE = "No sound device could be opened, so the game goes on without sounds."
PLAY_ARGUMENTS = ("play", "--seed", "3", "--speech", "off", "--sounds", "on")


def build_reply(*line_metadata):
    lines = tuple(OutputLine("A line.", metadata) for metadata in line_metadata)
    return Reply(lines=lines, question="Now?")


def build_event_metadata(*cues):
    return LineMetadata(LineKind.EVENT, sounds=cues)


def create_speech_output(on_notice=print, **settings):
    return LocalSpeechOutput(SettingsStore(Settings(speech="off", **settings)), on_notice)


def collect_match_cues(**settings):
    conversation, rng = (
        create_conversation(MatchConfig(seed=2, tokens_to_win=1), **settings),
        Random(1),
    )
    cues = collect_cues(reply := conversation.start())
    while not has_match_ended(reply):
        cues += collect_cues(reply := conversation.send_line(choose_answer_from_reply(reply, rng)))
    return cues


def test_match_has_no_cues_by_default_and_same_cues_at_every_verbosity():
    assert collect_match_cues() == []
    assert len(expected_cues := collect_match_cues(sounds=True)) > 10
    assert collect_match_cues(sounds=True, verbosity="terse", pauses=False) == expected_cues


def test_collect_cues_deduplicates_only_chat_refusal_and_arrival():
    arrival_metadata, guard_metadata = (
        build_event_metadata(ARRIVAL_CUE),
        build_event_metadata(Cue("guard")),
    )
    reply = build_reply(
        CHAT,
        arrival_metadata,
        guard_metadata,
        NOTICE,
        CHAT,
        guard_metadata,
        arrival_metadata,
        REFUSAL,
        REFUSAL,
    )
    sound_names = [cue.sound for cue in collect_cues(reply)]
    assert sound_names == ["chat", "arrival", "guard", "guard", "refusal"]


def test_unknown_sound_names_are_dropped_and_invalid_pans_are_clamped(sound_player):
    unknown_cues = [Cue(name) for name in ("jester", "../guard", str(SOUND_FILES["guard"]), "")]
    invalid_cues = [Cue("king", float(pan)) for pan in ("1e300", "-7", "nan", "inf")]
    reply = build_reply(build_event_metadata(*unknown_cues, *invalid_cues))
    create_speech_output(sounds=True, sound_volume=30).present_reply(reply)
    sound_player.play_sounds.assert_called_once_with(
        [("king", 1), ("king", -1), ("king", 0), ("king", 0)], 30
    )


def test_cues_are_not_played_when_sounds_are_disabled(sound_player):
    create_speech_output().present_reply(build_reply(build_event_metadata(Cue("guard")), CHAT))
    assert sound_player.mock_calls == []


def test_stop_and_answer_interrupt_sounds_but_unsolicited_reply_and_close_do_not(sound_player):
    output = create_speech_output(sounds=True)
    output.present_reply(build_reply(CHAT))
    output.present_reply(build_reply(CHAT), is_unsolicited=True)
    output.stop()
    output.present_reply(build_reply(NOTICE))
    output.close()
    play_call, stop_call = call.play_sounds([("chat", 0)], 50), call.stop()
    assert sound_player.mock_calls == [
        stop_call,
        play_call,
        play_call,
        stop_call,
        call.wait_until_idle(),
        call.close(),
    ]


def test_sound_player_is_closed_one_reply_after_sample_when_sounds_are_disabled(sound_player):
    output = create_speech_output()
    output.play_sample("king")
    output.present_reply(build_reply(NOTICE))
    assert not sound_player.close.called
    output.present_reply(build_reply(NOTICE))
    assert sound_player.close.called


def test_output_is_busy_while_sound_player_is_busy(sound_player):
    output = create_speech_output(sounds=True)
    output.present_reply(build_reply(CHAT))
    for sound_player.is_busy in (False, True):
        assert bool(output.poll_state()) == sound_player.is_busy


def test_only_first_sound_error_is_reported(monkeypatch):
    monkeypatch.setattr("speech.output.sound_player.SoundPlayer", player_class := Mock())
    create_speech_output((notices := []).append, sounds=True).present_reply(build_reply())
    _, report_error = player_class.call_args.args
    for code in (SpeechErrorCode.NO_DEVICE, SpeechErrorCode.NO_DEVICE, SpeechErrorCode.CRASHED):
        report_error(code)
    assert notices == [NO_DEVICE_NOTICE]


def test_playback_modules_are_not_imported_when_sounds_are_disabled():
    script = "import sys, game.cli; game.cli.main(['play', '--speech', 'off']); print(*sys.modules)"
    result = subprocess.run([sys.executable, "-c", script], input=b"x\n", capture_output=True)
    modules = set(result.stdout.decode().split())
    assert "game.terminal.audio.sound_output" in modules
    assert not modules & {
        "miniaudio",
        "speech.output.sound_player",
        "speech.output.mixer",
        "game.sounds.definitions",
    }


@pytest.mark.slow
def test_piped_game_plays_queued_sounds_before_exit():
    with run_pulseaudio() as env, record_audio(env) as recorder:
        command = [*GAME_COMMAND, *PLAY_ARGUMENTS]
        result = subprocess.run(command, input=b"", capture_output=True, env=env)
        assert (result.returncode, result.stderr) == (0, b"")
        assert recorder.measure_sound_seconds(0) > 0.15


@pytest.mark.slow
def test_removed_device_is_reported_once_and_game_continues():
    with (
        run_pulseaudio() as env,
        record_audio(env) as recorder,
        TerminalProcess(*PLAY_ARGUMENTS, env=env) as terminal,
    ):
        terminal.read_reply()
        recorder.wait_for_sound(0)
        subprocess.run(["pactl", "unload-module", "module-native-protocol-unix"], env=env)
        for _ in range(3):
            terminal.send_line("xyzzy")
        terminal.read_until(lambda _: NO_DEVICE_NOTICE.encode() in terminal.raw_output)
        terminal.send_keys("hand\r")
        terminal.read_until("You hold")
        assert terminal.raw_output.count(b"without sounds") == 1


@pytest.mark.slow
def test_missing_device_is_reported_once_without_alsa_output(tmp_path):
    (tmp_path / "alsa.conf").touch()
    env = os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    with PipedProcess(
        *PLAY_ARGUMENTS, env=env | {"PULSE_SERVER": f"unix:{tmp_path}/none"}
    ) as process:
        process.read_until(NO_DEVICE_NOTICE)
        process.send_keys("xyzzy\rhand\r")
        process.read_until("You hold")
        assert process.raw_output.count(b"without sounds") == 1
        assert b"ALSA" not in process.raw_output


@pytest.mark.slow
def test_online_arrival_chat_and_match_events_each_play_sound(tmp_path):
    with (
        run_pulseaudio() as env,
        record_audio(env) as recorder,
        patch.dict(os.environ, env),
        ServerProcess(tmp_path) as server,
        PlayerProcess(tmp_path, "Sam", "host", "--server", server.url, "--sounds", "on") as sam,
    ):
        code_words = sam.read_table_code().split()
        assert not recorder.sound_times
        with PlayerProcess(tmp_path, "Kim", "join", *code_words, "--server", server.url) as kim:
            recorder.wait_for_sound(0)
            last_sound_time = recorder.wait_for_silence(0.5)
            kim.send_keys("say hello\r")
            recorder.wait_for_sound(last_sound_time + 0.1)
            last_sound_time = recorder.wait_for_silence(0.5)
            sam.start_match(kim)
            sam.play_until(kim, condition=lambda: " plays " in sam.output)
            recorder.wait_for_sound(last_sound_time + 0.1)
