"""Fast play: single-key input, terse narration and no pauses."""

import re
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace
from prompt_toolkit.input.vt100_parser import Vt100Parser

from game.conversation.replies import OutputLine
from game.language.catalogue import Verbosity
from game.match_config import MatchConfig
from game.menus.fast_play import FAST_PLAY_SETTINGS
from game.narration.events import narrate_event
from game.rules.cards import Card
from game.rules.editions import CLASSIC
from game.rules.events import Move
from game.rules.view import View
from game.storage.reading import read_record
from game.terminal.keys.escapes import EscapeSequenceFilter
from tests.online.drivers import create_terminal_guest, create_terminal_host
from tests.support import positions
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    run_cli,
)
from tests.support.harness.in_process import (
    InProcessServer,
)
from tests.support.harness.keyboard import SILENT_FAST_SETTINGS, KeyboardDriver, choose_random_key
from tests.support.positions import DeterministicDealer
from tests.support.terse_parser import TerseParser


def start_fast_play(seed=2, player_count=4, tokens=None, **settings):
    """Return a driver of a new match. With seed 2, the first hand is a Priest and a Guard."""
    return KeyboardDriver(
        create_conversation(
            MatchConfig(player_count, tokens, seed=seed), **SILENT_FAST_SETTINGS | settings
        )
    )


def load_latest_table(data_directory):
    return read_record(max(data_directory.glob("matches/*"))).table


def load_own_moves(data_directory):
    events = (news.event for news in load_latest_table(data_directory).news)
    return [event.move for event in events if hasattr(event, "move") and event.seat == 0]


def find_seed_that_deals(card, player_count):
    """Return the first seed with which seat 0 holds `card` on the first turn."""
    for seed in range(99):
        table = next(positions.generate_random_steps(seed, config=(CLASSIC, player_count)))
        if card in table.view(0).hand:
            return seed
    raise AssertionError(f"No seed below 99 deals {card!r} to seat 0 of {player_count}.")


def build_view(table, seat, event_count):
    view = View(seat, table.opening)
    for index in range(event_count):
        view = view.after(table.heard(seat, index))
    return view


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_fast_play_speech_reconstructs_players_view_at_each_turn(data_directory, seed):
    rng = Random(seed)
    with start_fast_play(seed, 2 + seed % 3, 3) as driver:
        table = load_latest_table(data_directory)
        parser, spoken_lines = (
            TerseParser(table.header.players, 0, table.opening),
            driver.spoken_lines,
        )
        while True:
            for line in spoken_lines:
                parser.parse_line(line)
            if driver.reply.starts_turn or has_match_ended(driver.reply):
                table = load_latest_table(data_directory)
                assert parser.view == build_view(table, 0, len(table.news))
            if has_match_ended(driver.reply):
                break
            spoken_lines = driver.press_keys(choose_random_key(driver.reply, rng))


@pytest.mark.parametrize("config", positions.TABLE_CONFIGS, ids=str)
def test_terse_narration_reconstructs_view_of_each_seat_and_watcher(config):
    win_reasons, (edition, player_count) = set(), config
    for seed in range(60 if edition.discards_break_ties else 12):
        *_, table = positions.generate_random_steps(seed, 2, config)
        player_names = table.header.players
        for seat in (None, *range(player_count)):
            parser, view = TerseParser(player_names, seat, table.opening), View(seat, table.opening)
            for index in range(len(table.news)):
                view = view.after(table.heard(seat, index))
                for line in narrate_event(player_names, view, Verbosity.TERSE):
                    parser.parse_line(line)
                if hasattr(round_end := view.history[-1].event, "won_by"):
                    assert parser.view == view
                    win_reasons.add(round_end.won_by)
    assert len(win_reasons) == 3 if edition.discards_break_ties else win_reasons


@pytest.mark.parametrize("player_count", [2, 4])
@pytest.mark.parametrize("confirm", [True, False])
def test_key_sequence_plays_same_move_for_any_player_count_and_confirm_setting(
    data_directory, player_count, confirm
):
    seed = find_seed_that_deals(Card.GUARD, player_count)
    with start_fast_play(seed, player_count, confirm=confirm) as driver:
        driver.press_keys("125")
        assert load_own_moves(data_directory) == []
        driver.press_keys("Enter")
    assert load_own_moves(data_directory) == [Move(Card.GUARD, 1, Card.PRINCE)]


def test_type_ahead_is_discarded_when_new_turn_starts(data_directory):
    with start_fast_play() as driver:
        driver.press_keys("22Enter" + "125Enter135Enter145Enter" * 3)
        assert driver.reply.starts_turn
    assert load_own_moves(data_directory) == [Move(Card.PRIEST, 1)]


@pytest.mark.slow
@pytest.mark.parametrize("key", [*"12345678y", "Enter"])
def test_auto_repeated_key_plays_no_card(data_directory, key):
    for seed in range(6):
        with start_fast_play(seed, confirm=False) as driver:
            driver.press_keys(*[key] * 8, interval_seconds=0.03)
        assert load_own_moves(data_directory) == []


def test_keys_directly_after_refusal_need_reconfirmation_but_correction_does_not(data_directory):
    with start_fast_play() as driver:
        driver.press_keys("3")
        driver.press_keys(*"23", "Enter", interval_seconds=0.9)
        assert load_own_moves(data_directory) == []
        driver.press_keys("Backspace", "Backspace", "3")
        driver.press_keys("2")
        driver.press_keys("3", "Enter", interval_seconds=0.2)
    assert load_own_moves(data_directory) == [Move(Card.PRIEST, 2)]


def test_move_typed_during_turn_announcement_needs_reconfirmation(data_directory):
    with start_fast_play() as driver:
        driver.press_keys("2")
        spoken_lines = driver.press_keys("4", "Enter", *"135", "Enter", interval_seconds=0.1)
        assert "before you could hear your turn" in spoken_lines[-2]
        assert load_own_moves(data_directory) == [Move(Card.PRIEST, 3)]
        driver.press_keys("Enter")
    assert len(load_own_moves(data_directory)) == 2


def test_auto_repeated_1_does_not_confirm_prince_on_self(data_directory):
    with start_fast_play(13) as driver:
        driver.press_keys("5", "1")
        driver.press_keys("1", interval_seconds=0.5)
        driver.press_keys(*"1111", interval_seconds=0.03)
        assert load_own_moves(data_directory) == []
        driver.press_keys("y")
    assert load_own_moves(data_directory) == [Move(Card.PRINCE, 0)]


def test_auto_repeated_enter_skips_no_pause_but_one_rapid_enter_is_accepted():
    for keys, expected_id in (("Enter" * 5, "continue-opponents"), ("Enter" * 2, "ask-card")):
        with start_fast_play(pauses=True) as driver:
            driver.press_keys("2", "4", keys)
            assert driver.reply.question_id == expected_id


def test_word_typed_without_opening_line_does_not_confirm_move():
    with start_fast_play() as driver:
        driver.press_keys("2", "4")
        assert "Slash opens" in driver.press_keys(*"say", interval_seconds=0.2)[-2]
        assert driver.reply.question_id == "ask-confirm"


def test_disabling_fast_play_restores_previous_settings(data_directory):
    run_cli([], ["7", "1", "0", "9"])
    run_cli([], ["9"])
    assert create_conversation().context.settings.verbosity == "brief"


def test_enter_does_not_confirm_playing_princess(data_directory):
    seed = find_seed_that_deals(Card.PRINCESS, 4)
    with start_fast_play(seed) as driver:
        assert driver.press_keys("8", "Enter")[-2].startswith("Type 1 or yes")
        assert load_own_moves(data_directory) == []
        driver.press_keys("y")
    assert load_own_moves(data_directory) == [Move(Card.PRINCESS)]


def test_application_mode_keypad_sequences_play_move(data_directory):
    with start_fast_play() as driver:
        driver.press_keys("\x1bOq", "\x1bOr", "\x1bOu", "\x1bOM")
    assert load_own_moves(data_directory) == [Move(Card.GUARD, 1, Card.PRINCE)]


UNKNOWN_SEQUENCES = [
    "[99~",
    "[1;5P",
    "[I",
    "[?62;4c",
    "[12;40R",
    "[<0;3;4M",
    "O5Z",
    "[97;5u",
    "[[Z",
]


@pytest.mark.parametrize(
    "sequence", [*UNKNOWN_SEQUENCES, "]11;rgb:0/0/0\a", "P1$r0m\x1b\\", "[15~"]
)
def test_unknown_escape_sequence_is_dropped_at_every_split_point(sequence):
    data = f"a\x1b{sequence}b"
    for split_index in range(len(data)):
        escape_filter, parsed_keys, filtered_keys = EscapeSequenceFilter(), [], []
        parser = Vt100Parser(parsed_keys.append)
        for chunk in (data[:split_index], data[split_index:]):
            parser.feed(chunk)
            filtered_keys += escape_filter.filter_keys(parsed_keys)
            parsed_keys.clear()
        assert [key.key for key in filtered_keys] == ["a", "b"]


def test_escape_and_immediately_following_key_are_both_handled():
    with start_fast_play() as driver:
        assert driver.press_keys("1", "\x1b2")[-1] == "Who?"
        assert driver.press_keys("2") == ["Priest Alice?"]


def test_digit_after_tab_selection_submits_immediately():
    with start_fast_play() as driver:
        assert driver.press_keys("Tab", "Space", "Tab", "3")[-1] == "Guess?"


def test_line_mode_inserts_punctuation_and_home_moves_cursor():
    with start_fast_play(keys="lines") as driver:
        assert driver.press_keys(",", "Home", "x") == ["comma", "comma", "x"]


def test_unsolicited_line_does_not_move_scrollback_cursor():
    with start_fast_play() as driver:
        earlier_lines = driver.press_keys(",", ",")
        driver.show_reply(replace(driver.reply, lines=(OutputLine("Late."),), starts_turn=False))
        assert driver.press_keys(".", ".") == [earlier_lines[0], "Late."]


def test_pipe_console_ignores_single_key_setting(data_directory):
    flags = ["--keys", "single", "--seed", "2"]
    output = run_cli(["play", *flags], ["1", "2", "5", ""])[1]
    assert "Type 1 or yes" in output and load_own_moves(data_directory) == []


def test_terse_replies_preserve_prompt_pause_and_match_end_formats(data_directory):
    rng = Random(3)
    with start_fast_play(3, tokens=2) as driver:
        while not has_match_ended(reply := driver.reply):
            assert str(reply).endswith("? ") and reply.line_count < 12
            assert (reply.answer_type == "pause") == reply.question.startswith("Continue")
            assert not re.search(r"wins? the match|^\d+\. ", str(reply), re.MULTILINE)
            driver.press_keys(choose_random_key(reply, rng))
        assert re.search("wins? the match", str(driver.reply))


def test_fast_play_settings_persist_across_sessions(data_directory):
    run_cli([], ["9"])
    settings = create_conversation().context.settings
    assert {name: getattr(settings, name) for name in FAST_PLAY_SETTINGS} == FAST_PLAY_SETTINGS


@pytest.fixture
def online_clients(tmp_path):
    """Two clients in a started match: Sam with fast play, and Kim with the default settings."""
    keyboard_patch = patch(
        "game.terminal.session.TerminalSession._has_keyboard", lambda session: True
    )
    with keyboard_patch, InProcessServer(tmp_path, DeterministicDealer) as harness:
        sam = create_terminal_host(harness, MatchConfig(4, 2), name="Sam", **SILENT_FAST_SETTINGS)
        kim = create_terminal_guest(harness, name="Kim")
        sam.send_line("1")
        yield sam, kim


def test_online_fast_play_client_skips_pauses_and_reconstructs_view_with_default_opponent(
    online_clients,
):
    sam, kim, rng = *online_clients, Random(1)
    for _ in range(500):
        for client in (sam, kim):
            client.poll_output()
            if client.reply.answer_type != "nothing" and not any(
                map(has_match_ended, client.replies)
            ):
                key = (
                    choose_random_key(client.reply, rng)
                    if client is sam
                    else choose_answer_from_reply(client.reply, rng)
                )
                client.send_line(key.replace("Enter", ""))
    question_ids = [{reply.question_id for reply in client.replies} for client in (sam, kim)]
    assert (
        "continue-opponents" in question_ids[1] - question_ids[0]
        and "continue-round" in question_ids[0]
    )
    table = load_latest_table(sam.data_directory)
    parser = TerseParser(table.header.players, 0, table.opening)
    for reply in sam.replies:
        for line in reply.lines:
            if line.metadata.kind == "event":
                parser.parse_line(line.text)
        if reply.question_id == "ask-confirm":
            parser.parse_line(reply.question)
    assert parser.view == build_view(table, 0, len(table.news))


def test_stand_in_move_is_narrated_in_full_to_returning_terse_player(online_clients):
    sam, kim = online_clients
    sam.connection.disconnect()
    kim.send_line("stand in Sam")
    sam.connection.open()
    assert re.search(r"^You: \w+", sam.poll_output(), re.MULTILINE)
