"""A simulated NVDA must speak every line exactly once."""

from random import Random

import pytest

from game.conversation.solo.matches import run_solo_matches
from game.match_config import MatchConfig
from game.menus.main import run_main_menu
from tests.support.drivers import choose_answer_from_reply
from tests.support.harness.nvda import NvdaSimulator

NVDA_HINT = "If NVDA does not read the game, type speak all, and press Enter."
LONG_NOTICE = "Bartholomew has joined. " * 6


def build_match_dialog(seed=3):
    return lambda services: run_main_menu(
        services, run_solo_matches(services, MatchConfig(seed=seed, tokens_to_win=2))
    )


def list_lines(reply):
    return [*reply.printed_lines, reply.question]


def test_nvda_speaks_each_reply_once_through_match_menus_and_review():
    rng = Random(1)
    with NvdaSimulator(build_match_dialog()) as nvda:
        assert nvda.spoken_lines == [NVDA_HINT, *list_lines(nvda.reply)]
        while nvda.reply.question_id != "ask-again":
            assert nvda.send_line(choose_answer_from_reply(nvda.reply, rng)) == list_lines(
                nvda.reply
            )
            assert nvda.braille_message == " ".join(list_lines(nvda.reply))
        for line in ("0", "7", "2", "4", "0", "0", "5", "1", "1", *[""] * 12, "3", "2"):
            assert nvda.send_line(line) == list_lines(nvda.reply)
        assert nvda.reply.question_id == "ask-review"
    with NvdaSimulator(run_main_menu) as nvda:
        assert nvda.spoken_lines == list_lines(nvda.reply)


@pytest.mark.parametrize("settings_json", ["{}", '{"heard": "once"}', '{"heard": "twice"}'])
def test_nvda_speaks_unsolicited_line_once_with_and_without_focus(data_directory, settings_json):
    data_directory.mkdir()
    (data_directory / "settings.json").write_text(settings_json)
    with NvdaSimulator(build_match_dialog()) as nvda:
        nvda.press_keys(*"gu")
        for index, has_focus in enumerate((True, False, True)):
            nvda.set_focus(has_focus)
            line = f"Friend {index} has joined."
            assert (nvda.post_notice(line), nvda.braille_message) == ([line], line)
        assert nvda.send_line("ard")[-1] == "Guard on whom?"


def test_speak_all_also_sends_lines_that_nvda_reads_from_console():
    with NvdaSimulator(build_match_dialog()) as nvda:
        nvda.send_line("speak all")
        assert nvda.send_line("score") == list_lines(nvda.reply) * 2


def test_nvda_speaks_full_text_of_each_selected_choice():
    with NvdaSimulator(build_match_dialog()) as nvda:
        nvda.send_line("guard alice")
        for choice in nvda.reply.choices * 2:
            assert nvda.press_keys("Tab") == [choice.listing_text]
        nvda.send_line("settings")
        assert set(nvda.press_keys("Down", "Down")) == {"2. Confirm each move: on."}


def test_typed_input_replaces_selected_choice():
    with NvdaSimulator(build_match_dialog(2)) as nvda:
        assert nvda.press_keys("Down", "2", "Enter")[-1] == "Priest on whom?"


def test_ctrl_p_speaks_only_previous_line_but_page_up_adds_question():
    with NvdaSimulator(build_match_dialog()) as nvda:
        assert nvda.press_keys("Ctrl+P") == ["4. Handmaid. Be protected until your next turn."]
        assert nvda.press_keys("PageUp") == ["1. Guard. Guess a player's card.", "Play which card?"]


def test_space_in_single_key_mode_speaks_question_through_controller():
    with NvdaSimulator(build_match_dialog(), keys="single") as nvda:
        assert nvda.press_keys("Space") == ["Play which card?"]


def test_scrollback_line_stays_on_caret_line_in_braille_mode():
    with NvdaSimulator(build_match_dialog(), braille=40) as nvda:
        assert nvda.press_keys("Ctrl+P", "Ctrl+P", "Ctrl+P") == ["Guard, Handmaid. 10 left."]
        assert nvda.caret_line == nvda.braille_message == "Guard, Handmaid. 10 left."
        nvda.press_keys("1")
        assert nvda.caret_line == "1 Guard, 4 Handmaid. 10 left? 1"


def record_match_speech(**options):
    """Return the speech and the braille message after each key of a round with the coach."""
    lines = ["hint", "why", "what if I play the handmaid instead", "1", "2", "5", "1", "", "table"]
    keys = [key for line in lines for key in (*line, "Enter")]
    with NvdaSimulator(build_match_dialog(), **options) as nvda:
        steps = [(nvda.press_keys(key), nvda.braille_message) for key in [*keys, "Tab", "Tab"]]
        return [*steps, (nvda.post_notice(LONG_NOTICE), nvda.braille_message)]


@pytest.mark.parametrize("uses_uia", [True, False])
def test_nvda_speaks_same_words_at_36_and_120_columns(uses_uia):
    """Through UI Automation, the lines are the same too."""

    def normalize_speech(steps):
        return [
            ([line.split() for line in lines] if uses_uia else " ".join(lines).split(), braille)
            for lines, braille in steps
        ]

    unwrapped_speech, *wrapped_speeches = (
        normalize_speech(record_match_speech(column_count=column_count, uses_uia=uses_uia))
        for column_count in (400, 120, 36)
    )
    assert wrapped_speeches == [unwrapped_speech] * 2
