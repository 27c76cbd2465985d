"""The daily match in a real browser: its date, its first attempt and its result line."""

from datetime import date, datetime

import pytest

from game.bots.dealer import Dealer
from tests.support.harness.network import ProxiedServer
from tests.support.records import write_daily_record

pytestmark = pytest.mark.slow

# It is 2 March in Auckland, and still 1 March in UTC.
BROWSER_TIME = datetime.fromisoformat("2026-03-01T12:00Z")
PLAY_BUTTON, COPY_BUTTON = "Play the daily match", "Copy your result"
REPLAY_MARK = "This was practice, not a first attempt."


@pytest.fixture
def network(tmp_path):
    with ProxiedServer(tmp_path, Dealer) as network:
        yield network


@pytest.fixture
def client(open_page):
    client = open_page(timezone_id="Pacific/Auckland", permissions=["clipboard-read"])
    client.page.context.clock.set_fixed_time(BROWSER_TIME)
    client.accept_dialogs()
    client.page.reload()
    return client


def finish_and_copy(client):
    """Play to the end, and return the text that the copy button puts on the clipboard."""
    client.play_until(client.has_match_ended)
    client.page.locator("#choices").get_by_text(COPY_BUTTON).click()
    client.wait_for_text("Copied", "answer")
    return client.page.evaluate("navigator.clipboard.readText()")


def test_first_attempt_has_browser_date_and_survives_reload(client):
    client.enter_table(PLAY_BUTTON).wait_for_speech("Daily match of 2 March 2026. Everyone")
    client.play_card("King", "Oscar")
    client.wait_for_text("swaps")
    client.get_button("Start screen").click()
    client.page.locator("#door").wait_for()
    client.page.reload()
    client.enter_table(PLAY_BUTTON).wait_for_speech("You are back at the table.")
    line = finish_and_copy(client)
    assert line.startswith("Love Letter daily, 2 March 2026: I ") and line.endswith("out of 100.")
    client.page.reload()
    client.wait_for_speech("On the same decks, the coach won in 5 rounds.")
    client.assert_accessible()
    client.get_button("Start screen").click()
    client.wait_for_text(line, "daily-line")
    client.assert_accessible()
    client.enter_table(PLAY_BUTTON).wait_for_speech("as practice")
    client.get_button("Start screen").click()
    client.get_button("Progress").click()
    client.wait_for_speech("Daily match: 1 day played. Your streak is 1 day.")


def test_record_that_is_opened_during_first_attempt_marks_line(client, open_page, tmp_path):
    client.enter_table(PLAY_BUTTON)
    other_tab = open_page(same_profile_as=client)
    other_tab.accept_dialogs()
    other_tab.page.set_input_files("#record-file", write_daily_record(tmp_path, date(2026, 3, 2)))
    other_tab.page.locator("#game").wait_for()
    other_tab.page.close()
    assert finish_and_copy(client).endswith(REPLAY_MARK)
