"""The page's layout in each viewport, its navigation, and its controls after a match."""

import re

import pytest

from tests.support import positions
from tests.support.harness.browser import PHONE_OPTIONS, open_one_token_match

pytestmark = pytest.mark.slow

LAPTOP_OPTIONS = {"viewport": {"width": 1280, "height": 800}}
DEVICE_OPTIONS = {
    "laptop": LAPTOP_OPTIONS,
    "short laptop": {"viewport": {"width": 1366, "height": 650}},
    "phone": PHONE_OPTIONS,
    "narrow phone": PHONE_OPTIONS | {"viewport": {"width": 320, "height": 568}},
}
SIX_PLAYER_GUARD_SCRIPT = ("Countess; Guard Handmaid Handmaid Priest Priest Spy; Baron", [])
LOSING_BARON_SCRIPT = (positions.build_deck("Countess; Baron King Princess Prince; Guard"), [])
# It returns the elements that are outside the viewport, or covered by the sticky board.
FIND_OBSCURED_SCRIPT = """(elements) => elements.filter((element) => {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const board = document.getElementById("board");
  const isUncovered = board.contains(element) || !board.checkVisibility();
  const minTop = isUncovered ? 0 : board.getBoundingClientRect().bottom;
  return top < Math.max(0, minTop) - 1 || bottom > innerHeight + 1
    || left < 0 || right > innerWidth;
}).map((element) => element.id || element.textContent)"""


def find_obscured_elements(client, selector):
    elements = client.page.locator(selector).filter(visible=True)
    assert elements.count(), selector
    return elements.evaluate_all(FIND_OBSCURED_SCRIPT)


def open_six_player_match(open_page, device):
    sam = open_page(**device)
    sam.page.select_option("[name=edition]", "2019")
    sam.page.select_option("[name=players]", "6")
    return sam.enter_table("Play against bots")


@pytest.mark.parametrize("network", [SIX_PLAYER_GUARD_SCRIPT], indirect=True, ids=["six"])
def test_six_player_turn_fits_laptop_viewport_without_scrolling(open_page):
    sam = open_six_player_match(open_page, LAPTOP_OPTIONS)
    sam.select_move("Guard", "Victor", "Princess")
    assert sam.page.locator(".seat").count() == 6 and sam.page.evaluate("scrollY") == 0
    assert find_obscured_elements(sam, ".seat, #pile, #news p, #turn .pick, #turn button") == []


@pytest.mark.parametrize("network", [SIX_PLAYER_GUARD_SCRIPT], indirect=True, ids=["six"])
@pytest.mark.parametrize("device", DEVICE_OPTIONS.values(), ids=DEVICE_OPTIONS)
def test_focused_control_stays_in_viewport_and_phone_keeps_seats_visible(open_page, device):
    sam = open_six_player_match(open_page, device)
    for _ in range(60):
        if "Round 3" in sam.get_text("round") or sam.has_match_ended():
            break
        sam.press_key("ArrowUp" if sam.get_focus() == "Back" else "Enter")
        sam.wait_for_response()
        assert find_obscured_elements(sam, ".pick:has(:focus), :focus:not([type=radio])") == []
        assert "is_mobile" not in device or find_obscured_elements(sam, ".seat") == []
    assert len(sam.get_sent_answers()) > 3


def test_long_name_and_chat_do_not_overflow_narrow_lobby(open_page):
    sam = open_page(**DEVICE_OPTIONS["narrow phone"])
    edition_select = sam.page.locator("[name=edition]")
    assert edition_select.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    kim = open_page(sam.enter_table("Host for friends", "W" * 16).link).enter_table(
        "Join the table", "M" * 16
    )
    kim.submit_text("chat", "w" * 200)
    sam.wait_for_text("wwww", "chat-so-far")
    sam.assert_accessible()


def test_host_changes_table_options_by_button_and_hint_button_is_hidden(host_and_guest):
    sam, kim = host_and_guest
    for labels in (["Seats: 4", "Table of 3"], ["Coach during play: on"]):
        for label in ("Change the table", *labels):
            sam.get_button(label).click()
            sam.wait_for_response()
        sam.wait_for_text("Lobby", "heading")
    kim.wait_for_text("3 seats", "setup")
    sam.get_button("Start the match").click()
    kim.wait_for_speech("The coach is off.")
    sam.wait_for_text("Your turn", "heading")
    assert sam.page.is_hidden("#hint")


@pytest.mark.parametrize("network", [LOSING_BARON_SCRIPT], indirect=True, ids=["baron"])
def test_mistake_can_be_retried_after_match_and_in_past_game_review(open_page, network):
    sam = open_one_token_match(open_page())
    sam.play_card("Baron", "Alice")
    sam.wait_for_text("Your Baron puts you out")
    sam.play_until(sam.has_match_ended)
    sam.get_button("Go over this match").click()
    sam.wait_for_text("You played Baron on Alice.")
    assert (sam.get_text("heading"), sam.get_discards()) == ("Find a better move", [])
    sam.play_card("Guard", "Judy", "Prince")
    sam.wait_for_text("Well found.")
    sam.press_key("Enter")
    sam.wait_for_text("Play again", "choices")
    sam.get_button("Start screen").click()
    sam.page.get_by_role("button", name=re.compile(r"^\w+ won, ")).click()
    sam.get_button("Review this game").click()
    sam.wait_for_text("Review", "heading")
    for expected_text in ("You draw a Guard", "Your Baron puts you out"):
        sam.press_key("Enter")
        sam.wait_for_text(expected_text)
    sam.wait_for_speech("Your Baron puts you out", 2)
    assert sam.get_discards() == ["Baron", "Guard"] and sam.get_speech().count("Previous turn") == 1
    sam.assert_accessible()
    sam.get_button("Search").click()
    sam.submit_text("typed", "draw")
    sam.wait_for_text("You draw a Guard")
    sam.page.get_by_role("button", name=re.compile("^Better moves")).click()
    sam.get_button("Stop").click()
    sam.get_button("Back").click()
    sam.wait_for_text("A past game", "heading")


def test_history_back_opens_start_screen_and_language_switch_preserves_fields(open_page):
    sam = open_page().enter_table("Play against bots", "Sam")
    sam.page.go_back()
    sam.page.select_option("[name=edition]", "2019")
    sam.page.fill("#player", "Samuel")
    sam.page.get_by_role("link", name="Français").click()
    sam.wait_for_text("manche 1", "held")
    values = [sam.page.input_value(selector) for selector in ("#player", "[name=edition]")]
    assert values == ["Samuel", "2019"]


def test_disabling_fast_play_restores_verbosity_in_every_tab(open_page):
    first_tab = open_page()
    second_tab = open_page(same_profile_as=first_tab)
    first_tab.page.select_option("#verbosity", "brief")
    first_tab.set_checkbox("Fast play").set_checkbox("Fast play", False)
    second_tab.set_checkbox("Sounds").page.reload()
    assert second_tab.get_settings() == ["brief", "pauses", "sounds"]


def test_undo_starts_practice_match_that_survives_reload(solo_client):
    solo_client.play_card("Guard", "Alice", "King")
    solo_client.wait_for_text("Continue to the next turn", "heading")
    solo_client.submit_text("command", "undo")
    solo_client.wait_for_text("Take back your last move", "answer")
    solo_client.submit_text("command", "yes")
    solo_client.wait_for_speech("From here this is practice")
    solo_client.page.reload()
    solo_client.wait_for_text("Your turn", "heading")
    assert solo_client.get_discards() == []


def test_command_box_line_does_not_answer_question_that_arrived_during_typing(host_and_guest):
    sam, kim = host_and_guest
    kim.page.fill("#command input", "1")
    sam.page.once("dialog", lambda dialog: dialog.accept())
    sam.get_button("Leave the table").click()
    kim.wait_for_text("Is everyone here", "heading")
    kim.page.press("#command input", "Enter")
    kim.wait_for_speech("That answer was for an earlier question")
    kim.submit_text("command", "1")
    kim.wait_for_text("Your turn", "heading")
