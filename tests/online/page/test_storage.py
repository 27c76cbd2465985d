"""The page's stored state across an undo, a reload and a full storage, in real Chromium."""

import json
import re
import shutil
from zipfile import ZipFile

import pytest

from game.online.protocol import MAX_RECORD_LENGTH
from game.storage.reading import read_record
from tests.support import positions
from tests.support.drivers import MATCH_END_PATTERN
from tests.support.harness.browser import BrowserClient, open_one_token_match
from tests.support.records import FORMAT_1_DIRECTORY, build_one_round_record

pytestmark = pytest.mark.slow

BROWSER_SAMPLE_PATH = FORMAT_1_DIRECTORY.with_name("format-browser-1") / "browser.json"
# The first seat's Baron on Alice is a mistake, after which the bots end the round in two moves.
LOSING_BARON_SCRIPT = (
    positions.build_deck("Countess; Baron King Princess Prince; Guard, Guard, Guard"),
    [*map(positions.build_move, ("Guard Judy Princess", "Guard Alice King"))] * 3,
)
with_losing_baron = pytest.mark.parametrize(
    "network", [LOSING_BARON_SCRIPT], indirect=True, ids=["baron"]
)
FILL_STORAGE_SCRIPT = """(freeLength) => {
  let padding = "";
  for (let length = 2 ** 23; length >= 1; length /= 2) {
    try {
      localStorage.padding = padding + "0".repeat(length);
      padding = localStorage.padding;
    } catch {}
  }
  localStorage.padding = padding.slice(freeLength);
}"""


def lose_match(player):
    player.play_card("Baron", "Alice")
    player.wait_for_text("Your Baron puts you out")
    player.play_until(player.has_match_ended)
    return player


def open_start_screen(player):
    player.page.get_by_role("button", name="Start screen").first.click()
    player.page.locator("#door").wait_for()


def list_games(player, list_id):
    return player.page.locator(f"#{list_id} button:first-child").all_inner_texts()


def open_past_game(player, index):
    player.page.locator("#past button:first-child").nth(index).click()
    player.wait_for_text("A past game", "heading")


def store_past_games(player, game_count):
    games = {
        f"game:token:{game_number}": json.dumps(
            {
                "id": f"token:{game_number}",
                "title": f"Game {game_number}",
                "transcript": [f"Zoë's game {game_number}."] * 500,
                "record": build_one_round_record(),
                "used": 1_700_000_000_000 + game_number,
            }
        )
        for game_number in range(1, game_count + 1)
    }
    player.page.evaluate("(games) => void Object.assign(localStorage, games)", games)


def choose_file(player, file_name, content):
    with player.page.expect_file_chooser() as chooser:
        player.get_button("Open a match record").click()
    chooser.value.set_files({"name": file_name, "mimeType": "text/plain", "buffer": content})


@with_losing_baron
def test_undo_preserves_full_transcript_and_reviewable_original_match(open_page):
    sam = open_one_token_match(open_page())
    sam.play_card("Baron", "Alice")
    sam.wait_for_text("You are out", "heading")
    sam.submit_text("command", "undo")
    sam.get_button("Yes").click()
    sam.wait_for_speech("Play which card?", 2)
    open_start_screen(lose_match(sam))
    practice_title, original_title = list_games(sam, "past")
    assert (
        "Practice" in practice_title
        and "The original, until a move was taken back" in original_title
    )

    open_past_game(sam, 0)
    transcript = sam.download_file("Save transcript").read_text()
    assert re.match(r"(?s)You play against.*Round 1\..*Taken back.*wins the match", transcript)
    open_start_screen(sam)
    open_past_game(sam, 1)
    table = read_record(sam.download_file("Save match record")).table
    assert [len(table.moves_of(seat)) for seat in range(4)] == [1, 0, 0, 0]
    sam.get_button("Review this game").click()
    sam.wait_for_text("Review", "heading")
    sam.submit_text("command", "search puts you out")
    sam.wait_for_text("Your Baron puts you out")


@with_losing_baron
def test_reload_restores_news_panel_score_and_mistake_index(open_page):
    sam = lose_match(open_one_token_match(open_page()))
    sam.wait_for_text("The cards were")
    news_lines = sam.page.locator("#news p").all_inner_texts()
    result_lines = news_lines[-3:]
    for _ in range(2):
        sam.page.reload()
        sam.wait_for_speech(result_lines[-1])
    restored_lines = sam.page.locator("#news p").all_inner_texts()
    assert (restored_lines[:-3], restored_lines[-1]) == (news_lines[:-1], news_lines[-1])
    sam.press_key("Alt+s")
    assert sam.page.locator("#answer p").all_inner_texts() == result_lines

    sam.get_button("Go over this match").click()
    sam.wait_for_text("Find a better move", "heading")
    sam.page.reload()
    sam.wait_for_speech("You played Baron on Alice.")
    assert sam.get_text("news").count("You played Baron on Alice.") == 1
    sam.get_button("Stop").click()
    sam.wait_for_text("Play again", "choices")
    assert sam.page.locator("#news p").all_inner_texts() == result_lines

    sam.get_button("Go over this match").click()
    sam.play_card("Guard", "Judy", "Prince")
    sam.wait_for_text("Well found.")
    sam.page.reload()
    sam.wait_for_speech("Press Enter to continue")
    assert ("Well found." in sam.get_text("news"), sam.get_discards()) == (True, [])

    open_start_screen(sam)
    assert list_games(sam, "held") == []
    open_past_game(sam, 0)
    sam.page.reload()
    sam.wait_for_text("A past game", "heading")
    assert sam.page.locator("#news p").all_inner_texts()[:-1] == result_lines
    sam.press_key("Alt+s")
    assert sam.page.locator("#answer p").all_inner_texts() == result_lines
    sam.press_key("Alt+l")
    sam.wait_for_text("Your Baron puts you out", "answer")
    sam.assert_accessible()


def test_file_review_updates_panels_at_each_step_and_survives_a_reload(open_page):
    sam = open_page()
    games = map(json.loads, json.loads(BROWSER_SAMPLE_PATH.read_text("utf-8")).values())
    record = next(game["record"] for game in games if "record" in game)
    choose_file(sam, "match.jsonl", record.encode("utf-16"))
    sam.wait_for_text("Round 1.")
    sam.page.get_by_role("button", name=re.compile("^Better moves")).click()
    sam.wait_for_text("Find a better move", "heading")
    sam.page.reload()
    sam.get_button("Stop").click()
    sam.wait_for_text("Review", "heading")
    assert sam.get_text("news") == "Your turn. You draw a Guard. 10 cards left."

    sam.page.get_by_role("button", name=re.compile("^Change seat")).click()
    sam.get_button("All cards shown").click()
    sam.wait_for_text("Judy holds the Princess", "hand")
    sam.submit_text("command", "search plays a baron")
    sam.wait_for_text("plays a Baron")
    assert (sam.get_discards(), sam.get_text("answer")) == (["Baron", "Guard"], "")
    sam.page.reload()
    sam.wait_for_text("Judy holds the Princess", "hand")
    assert sam.get_discards() == ["Baron", "Guard"]

    answer_count = len(sam.get_sent_answers())
    sam.page.hover("#go")
    for click_count in range(1, 4):
        sam.advance_click_clock(400)
        sam.click_mouse(click_count)
        sam.wait_for_response()
    assert len(sam.get_sent_answers()) == answer_count + 3
    sam.assert_accessible()
    sam.advance_click_clock(1000)
    sam.get_button("Back").click()
    sam.page.locator("#door").wait_for()

    for name, content, expected_text in (
        ("notes.txt", b"Round 1.", "not a match record"),
        ("long.jsonl", record.encode().ljust(MAX_RECORD_LENGTH + 1), "over 500,000 characters"),
        ("torn.jsonl", b"{\n" + record.encode(), "torn.jsonl"),
    ):
        choose_file(sam, name, content)
        sam.wait_for_text(expected_text, "refusal")


@with_losing_baron
def test_nearly_full_storage_deletes_nothing_and_offers_to_save_first(open_page):
    sam = open_page()
    store_past_games(sam, 60)
    sam.page.evaluate(FILL_STORAGE_SCRIPT, 100_000)
    sam.page.add_init_script("navigator.storage.persist = async () => (window.persisted = true)")
    sam.page.reload()
    sam.wait_for_speech("little room left")
    sam.assert_accessible()
    lose_match(open_one_token_match(sam)).wait_for_speech("choose Save this match")
    assert sam.page.evaluate("persisted")
    open_start_screen(sam)
    assert len(list_games(sam, "past")) == 61

    with ZipFile(sam.download_file("Save all past games")) as archive:
        names = archive.namelist()
        assert (archive.testzip(), len(set(names))) == (None, 122)
        assert MATCH_END_PATTERN.search(archive.read(names[0]).decode())
        assert archive.read(names[-2]).decode().startswith("Zoë's game 1.\n")
        assert archive.read(names[-1]).decode() == build_one_round_record()
    sam.accept_dialogs()
    sam.get_button("Remove the saved games").click()
    sam.wait_for_speech("The saved games are removed.")
    assert (list_games(sam, "past"), sam.page.is_hidden("#make-room")) == ([], True)


def test_game_played_with_full_storage_is_stored_once_space_is_freed(open_page):
    sam = open_page()
    store_past_games(sam, 2)
    sam.page.evaluate(FILL_STORAGE_SCRIPT, 0)
    sam.page.reload()
    sam.wait_for_speech("storage is full")
    open_start_screen(sam.enter_table("Play against bots"))
    sam.accept_dialogs()
    sam.page.get_by_role("button", name=re.compile("^Remove: Game 1")).click()
    assert sam.get_text("no-storage") == ""
    sam.page.reload()
    sam.enter_table("Against Alice, Judy and Oscar, in round 1").wait_for_text(
        "Your turn", "heading"
    )
    assert "Round 1." in sam.download_file("Save transcript").read_text()


@with_losing_baron
def test_shared_link_offers_the_record_when_a_match_ends(browser, network):
    arguments = ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"]
    executable_path = shutil.which("chromium")
    with browser.browser_type.launch(
        executable_path=executable_path, args=arguments
    ) as loopback_browser:
        sam = BrowserClient(
            loopback_browser.new_context(), f"http://table.trycloudflare.com:{network.port}/"
        )
        lose_match(open_one_token_match(sam)).wait_for_speech("This link is temporary")
        assert read_record(sam.download_file("Save this match")).table.match.board.champions
        sam.assert_accessible()
        sam.get_button("Play again").click()
        sam.wait_for_text("Your turn", "heading")
        assert "temporary" not in sam.get_text("game")


def test_seat_and_past_games_of_browser_format_1_load_without_data_loss(open_page):
    sam = open_page()
    items = json.loads(BROWSER_SAMPLE_PATH.read_text("utf-8"))
    sam.page.evaluate("(items) => void Object.assign(localStorage, items)", items)
    sam.page.reload()
    stored_items = {key: json.loads(value) for key, value in sorted(items.items(), reverse=True)}
    games = [value for key, value in stored_items.items() if key.startswith("game:")]
    assert len(list_games(sam, "past")) == len(games) == 3
    for index, game in enumerate(games):
        open_past_game(sam, index)
        sam.press_key("Alt+s")
        assert sam.get_text("news") == sam.get_text("answer") == game["title"]["en"]
        assert sam.download_file("Save transcript").read_text().splitlines() == game["transcript"]
        if "record" in game:
            assert sam.download_file("Save match record").read_text() == game["record"]
        open_start_screen(sam)
    (transcript,) = (value for key, value in stored_items.items() if key.startswith("transcript:"))
    sam.enter_table("Against Alice, Judy and Oscar, in round 1")
    assert sam.download_file("Save transcript").read_text().splitlines() == transcript
