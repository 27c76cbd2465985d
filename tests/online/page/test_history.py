"""Drills, progress, the annotated export and the tally, in real Chromium."""

import pytest

from tests.support import positions
from tests.support.harness.browser import PHONE_OPTIONS, open_one_token_match
from tests.support.records import FORMAT_1_DIRECTORY

pytestmark = pytest.mark.slow

RECORD = (FORMAT_1_DIRECTORY / "solo.jsonl").read_text("utf-8")
TWO_PLAYER_DECK = positions.build_deck("Countess; Guard Guard Baron; Guard Priest; Handmaid")


def get_last_request(client):
    return [message for message in client.sent_messages if message["type"] == "history"][-1]


def test_progress_and_drills_use_the_stored_games_and_survive_a_reload(open_page):
    sam = open_page(**PHONE_OPTIONS)
    # The padding makes the first request an upload of several frames.
    sam.store_past_games([RECORD, RECORD.ljust(70_000)])
    sam.get_button("Progress").click()
    sam.wait_for_speech("Your play scores")
    report = sam.get_text("news")
    assert "over 2 matches" in report and sam.get_text("heading") == "Progress"
    sam.assert_accessible()

    sam.page.evaluate("localStorage.removeItem('game:token:1')")
    sam.page.reload()
    sam.wait_for_text("over 1 match")
    assert get_last_request(sam)["games"][0]["summary"]["report"]["mistakes"]

    sam.get_button("Back").click()
    sam.get_button("Drills").click()
    sam.wait_for_speech("Drill 1 of 5, from a game of yours.")
    assert sam.get_text("heading") == "Find the best move"
    sam.assert_accessible()
    first_drill = sam.get_text("news")
    sam.get_button("Hint").click()
    sam.wait_for_text("Continue to drill 2", "heading")
    sam.page.reload()
    sam.wait_for_text("Find the best move", "heading")
    assert sam.get_text("news") != first_drill and get_last_request(sam)["drills"]["count"] == 1
    sam.play_until(lambda: "You found" in sam.get_text("news"))
    sam.advance_click_clock(1000)
    sam.get_button("Back").click()

    sam.page.locator("#past button:first-child").click()
    html = sam.download_file("Save annotated game").read_text("utf-8")
    assert "<svg" in html and "Zoë" in html
    sam.wait_for_speech("The annotated game is ready")


@pytest.mark.parametrize("network", [(TWO_PLAYER_DECK, ())], indirect=True, ids=["guard"])
def test_tally_is_drawn_for_a_guest_and_survives_a_reload(open_page):
    sam = open_one_token_match(open_page(), "Host for friends", "Sam")
    kim = open_page(sam.link, **PHONE_OPTIONS).enter_table("Join the table", "Kim")
    sam.submit_text("command", "no bots")
    sam.wait_for_text("no bots", "setup")
    assert kim.page.is_hidden("#tally-panel")
    sam.get_button("Start the match").click()
    sam.play_card("Guard", "Kim", "Priest")
    kim.wait_for_speech("Wins after 1 match: Sam 1, you 0.")
    kim.page.reload()
    kim.wait_for_text("After 1 match", "tally")
    cells = kim.page.locator("#tally tbody :is(th, td)").all_text_contents()
    assert cells == ["Sam", "1", "none", "you", "0", "none"]
    kim.assert_accessible()
