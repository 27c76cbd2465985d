"""The page in real Chromium. test_screen_reader.py runs it under a screen reader."""

import io
import json
import os
import re
import shutil
import socket
from contextlib import suppress
from itertools import pairwise

import pytest
from websockets.sync.client import connect

from game import sounds
from game.language.catalogue import CATALOGUES
from game.language.word_lists import get_keywords
from game.narration.export import export_text
from game.narration.timeline import MatchTimeline
from game.online.protocol import JoinMessage, encode_message
from game.online.table_codes import localize_code
from game.storage.reading import read_record
from tests.support import positions
from tests.support.drivers import MATCH_END_PATTERN, MOVE_PATTERN, run_cli_process
from tests.support.harness.browser import (
    PHONE_OPTIONS,
    BrowserClient,
    open_one_token_match,
)
from tests.support.harness.network import DOWNSTREAM, UPSTREAM, ProxiedServer
from tests.support.harness.player_process import PlayerProcess
from tests.support.harness.processes import require_programs, run_background_process, wait_until
from tests.support.harness.server_process import ServerProcess
from tests.support.records import FORMAT_2_DIRECTORY

pytestmark = pytest.mark.slow

ZOOMED_PHONE_OPTIONS = PHONE_OPTIONS | {"viewport": {"width": 180, "height": 350}}
# After a Guard, the first seat's next turn has one legal move, which the page preselects.
FORCED_MOVE_SCRIPT = (
    positions.build_deck("Prince; King Priest Priest Baron; Guard, Guard Guard, Countess, Guard"),
    [*map(positions.build_move, ("Guard Judy Prince", "Guard Oscar Baron", "Guard Player King"))],
)
with_forced_second_turn = pytest.mark.parametrize(
    "network", [FORCED_MOVE_SCRIPT], indirect=True, ids=["forced"]
)


def start_match(host):
    host.get_button("Start the match").click()
    host.wait_for_text("Your turn", "heading")


def test_browser_and_two_terminals_finish_match_and_markup_is_escaped(open_page, tmp_path):
    def play_terminals_until(condition):
        def answer_and_check_condition():
            sam.answer_question()
            kim.answer_question()
            return condition()

        lee.play_until(answer_and_check_condition)

    with (
        ServerProcess(tmp_path / "real") as server,
        PlayerProcess(tmp_path, "Sam", "host", "--server", server.url, "--tokens", "2") as sam,
        PlayerProcess(
            tmp_path, "Kim", "join", sam.read_table_code(), "--server", server.url
        ) as kim,
    ):
        kim.wait_for_output("Waiting for Sam")
        lee = open_page(
            f"http://127.0.0.1:{server.port}/#{sam.read_table_code().replace(' ', '-')}"
        )
        lee.page.fill("#player", "<i>Lee</i>")
        lee.press_key("Enter")
        sam.wait_for_output("<i>Lee</i> has joined")
        kim.send_keys("say <img src=x onerror=alert(1)>\r")
        lee.wait_for_text("<img src=x", "chat-so-far")
        sam.wait_for_output("<img src=x")
        sam.start_match()
        lee.wait_for_text("Round 1")
        assert lee.page.locator("main img:not(#qr), main i").count() == 0

        play_terminals_until(lee.get_sent_answers)
        lee.page.reload()
        lee.wait_for_text("You are back")
        play_terminals_until(lee.has_match_ended)
        sam.play_until(kim, condition=lambda: sam.has_match_ended and kim.has_match_ended)
        lee.assert_accessible()
        transcript = lee.download_file("Save transcript").read_text()
        assert (transcript.count("Round 1."), len(MATCH_END_PATTERN.findall(transcript))) == (1, 1)


def test_skipped_rounds_are_in_transcript_and_result_survives_reload(solo_client):
    solo_client.play_card("Baron", "Oscar")
    solo_client.wait_for_text("You are out", "heading")
    while not solo_client.has_match_ended():
        solo_client.get_button("Skip to the result").click()
        solo_client.wait_for_response()
        solo_client.wait_for_text("Tokens")
        solo_client.play_until(
            lambda: (
                solo_client.has_match_ended() or "You are out" in solo_client.get_text("heading")
            )
        )
    heading = solo_client.get_text("heading")
    solo_client.page.reload()
    solo_client.wait_for_text(heading, "heading")
    record_path = solo_client.download_file("Save match record")
    moves = MOVE_PATTERN.findall(export_text(MatchTimeline(read_record(record_path).table, 0)))
    assert MOVE_PATTERN.findall(solo_client.download_file("Save transcript").read_text()) == moves
    assert run_cli_process(["review", record_path, "--speech", "off"]).returncode == 0
    labels = " ".join(solo_client.get_button_labels())
    assert (labels.count("Leave"), labels.count("Play again")) == (1, 1)
    assert not {"Send", "code", "link", "Who"} & set(labels.split())


def test_live_region_exists_at_load_and_receives_each_batch_as_one_text(open_page):
    solo_client = open_page()
    region = solo_client.page.query_selector("[aria-live]")
    assert (
        solo_client.page.locator("[aria-live], [role=log], [role=alert], [role=status]").count()
        == 1
    )
    assert region.evaluate("(region) => region.checkVisibility()")
    solo_client.enter_table("Play against bots").wait_for_speech("Play which card?")
    (batch,) = solo_client.page.evaluate("announcements")
    assert batch.startswith("You play against") and region.inner_text() == batch


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("device", [ZOOMED_PHONE_OPTIONS, {}], ids=["zoomed phone", "desktop"])
def test_every_screen_passes_axe_and_wraps_no_word(open_page, scheme, device):
    def assert_layout():
        sam.assert_accessible()
        assert sam.find_wrapped_words() == []

    sam = open_page(color_scheme=scheme, **device)
    sam.set_checkbox("Sounds").page.get_by_text("Learn the sounds").click()
    assert_layout()
    sam.enter_table("Host for friends", "Sam")
    open_page(sam.link).enter_table("Join the table", "Kim").page.close()
    sam.wait_for_text("Kim is away")
    assert_layout()
    start_match(sam)
    sam.select_move("Guard", "Kim")
    sam.get_button("Play selected card").click()
    warning_box = sam.page.locator("#guesses .warning").bounding_box()
    assert 0 <= warning_box["y"] < sam.page.viewport_size["height"] - warning_box["height"]
    assert_layout()
    sam.select_move("Guard", "Kim", "Princess")
    sam.get_button("Play selected card").click()
    sam.wait_for_text("Continue to the next turn", "heading")
    assert sam.get_discards() == ["Guard"]
    assert_layout()


def test_touch_plays_card_and_double_tap_counts_once(open_page, network):
    def double_tap(client, label):
        client.get_button(label).scroll_into_view_if_needed()
        bounding_box = client.get_button(label).bounding_box()
        for delay_ms in (1000, 150):
            client.advance_click_clock(delay_ms)
            client.page.touchscreen.tap(bounding_box["x"] + 20, bounding_box["y"] + 20)
            client.wait_for_response()

    sam = open_page().enter_table("Host for friends", "Sam")
    kim = open_page(sam.link, **PHONE_OPTIONS)
    double_tap(kim, "Join the table")
    kim.wait_for_text("You have joined")
    sam.wait_for_text("has joined")
    assert sam.page.locator("#friends p").count() == 2

    solo_client = open_page(**PHONE_OPTIONS)
    solo_client.get_button("Play against bots").tap()
    for group, name in (("cards", "Guard"), ("targets", "Judy"), ("guesses", "King")):
        solo_client.page.locator(f"#{group} label").filter(has_text=name).first.tap()
        solo_client.page.wait_for_timeout(500)  # Chromium could count two as a double tap.
    double_tap(solo_client, "Play selected card")
    assert solo_client.get_text("heading") == "Continue to the next turn?"
    solo_client.page.wait_for_timeout(600)
    solo_client.advance_click_clock(1000)
    solo_client.page.locator("[data-query=hand]").tap()
    solo_client.wait_for_text("You hold a Baron", "answer")
    double_tap(solo_client, "Continue")
    assert solo_client.get_sent_answers() == ["1 3 6", ""]
    assert solo_client.page.locator("#turn :checked").count() == (
        solo_client.page.locator("#cards input").count() == 1
    )


def test_repeated_enter_on_slow_connection_takes_one_seat_and_loses_no_chat(open_page, network):
    sam = open_page().enter_table("Host for friends", "Sam")
    kim = open_page(sam.link)
    kim.page.fill("#player", "Kim")
    with network.delay_traffic():
        kim.press_key("Enter")
        kim.press_key("Enter")
        kim.wait_for_speech("Connecting")
    kim.wait_for_text("You have joined")
    assert [message["type"] for message in kim.sent_messages].count("join") == 1
    start_match(sam)
    sam.select_move("Guard", "Kim", "King")
    with network.delay_traffic():
        for text in ("one", "two"):
            sam.submit_text("chat", text)
        sam.get_button("Play selected card").click()
        sam.get_button("Play selected card").press("Enter")
        sam.submit_text("chat", "three")
    sam.wait_for_speech("still on its way")
    kim.wait_for_text("three", "chat-so-far")
    chat_lines = kim.page.locator("#chat-so-far p").all_inner_texts()
    assert [line.split()[-1] for line in chat_lines] == ["one", "two", "three"]
    assert (kim.get_text("news").count("Sam plays"), sam.get_text("chat-refusal")) == (1, "")


def test_announcement_interrupted_by_delayed_enter_repeat_is_made_again(solo_client):
    solo_client.select_move("Guard", "Judy", "King")
    solo_client.page.focus("#play")
    solo_client.page.keyboard.down("Enter")
    solo_client.wait_for_speech("Your Guard")
    solo_client.page.keyboard.down("Enter")
    solo_client.page.keyboard.up("Enter")
    solo_client.wait_for_speech("Your Guard", min_count=2)


def test_double_click_or_repeating_enter_sends_one_answer(solo_client):
    solo_client.select_move("Guard", "Judy", "King")
    solo_client.page.focus("#play")
    for _ in range(5):
        solo_client.page.keyboard.down("Enter")
        solo_client.wait_for_response()
    solo_client.page.keyboard.up("Enter")
    bounding_box = solo_client.get_button("Continue").bounding_box()
    solo_client.page.mouse.move(bounding_box["x"] + 20, bounding_box["y"] + 20)
    for click_count in (1, 2):
        solo_client.advance_click_clock(200)
        solo_client.click_mouse(click_count)
        solo_client.wait_for_response()
    assert solo_client.get_sent_answers() == ["1 3 6", ""]


@pytest.mark.parametrize("lost_message", ["move", "chat", "reply to move", "reply to chat"])
def test_silent_disconnection_is_detected_and_undelivered_input_is_announced(
    host_and_guest, network, lost_message
):
    sam, kim = host_and_guest
    start_match(sam)
    sam.select_move("Guard", "Kim", "King")
    is_reply_lost = "reply" in lost_message
    with network.drop_traffic([DOWNSTREAM] if is_reply_lost else [UPSTREAM, DOWNSTREAM]):
        if "move" in lost_message:
            sam.get_button("Play selected card").click()
        else:
            sam.submit_text("chat", "hello")
        wait_until(lambda: not is_reply_lost or b'"answered":true' in network.dropped_bytes)
    sam.wait_for_speech("The connection is lost")
    sam.wait_for_speech("You are back")
    assert sam.get_text("trouble") == ""
    assert ("did not arrive" in sam.get_speech()) == (not is_reply_lost)
    assert sam.page.input_value("#chat input") == "hello" * (lost_message == "chat")
    assert kim.get_text("chat-so-far").count("hello") == (lost_message == "reply to chat")
    if lost_message == "reply to move":
        assert sam.get_speech().count("Your Guard misses") == 1
    else:
        assert sam.get_selection() == ["1", "2", "6"]


def test_page_reconnects_after_server_restart(open_page, tmp_path):
    with ServerProcess(tmp_path / "real") as server:
        solo_client = open_page(f"http://127.0.0.1:{server.port}/#apple-river-violin")
        solo_client.get_button("Join the table").click()
        solo_client.wait_for_speech("No table here")
        hand = solo_client.enter_table("Play against bots").get_text("hand")
        server.kill()
        solo_client.wait_for_text("connection is lost", "trouble")
        solo_client.press_key("Alt+h")
        solo_client.wait_for_text(hand, "answer")
        server.start()
        solo_client.wait_for_text("You are back")
        solo_client.answer_with_enter()


def test_page_and_terminal_play_through_tls_reverse_proxy(
    open_page, network, tmp_path, monkeypatch
):
    require_programs("caddy")
    with socket.create_server(("127.0.0.1", 0)) as unused_socket:
        port = unused_socket.getsockname()[1]
    (tmp_path / "Caddyfile").write_text(
        "{\n admin off\n skip_install_trust\n auto_https disable_redirects\n}\n"
        f"https://localhost:{port} {{\n bind 127.0.0.1\n tls internal\n"
        f" reverse_proxy 127.0.0.1:{network.server_port}\n}}\n"
    )
    env = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with run_background_process(["caddy", "run"], env, cwd=tmp_path):
        wait_until(lambda: list(tmp_path.glob("caddy/certificates/**/*.json")), description="Caddy")
        monkeypatch.setenv("SSL_CERT_FILE", str(next(tmp_path.glob("caddy/pki/**/root.crt"))))

        def try_open_page():
            with suppress(Exception):  # Caddy stores its certificate just before it uses it.
                return open_page(f"https://localhost:{port}/", ignore_https_errors=True)

        sam = wait_until(try_open_page).enter_table("Host for friends", "Sam")
        assert sam.sent_messages[0]["address"] == f"wss://localhost:{port}/"
        with PlayerProcess(tmp_path, "Kim", "join", sam.link) as kim:
            sam.wait_for_text("Kim has joined")
            start_match(sam)
            sam.answer_with_enter()
            kim.wait_for_output("Sam plays")


def test_saved_seat_resumes_by_code_link_and_list_across_tabs(open_page, network):
    sam = open_page().enter_table("Host for friends", "Sam")
    start_match(sam)
    link, code = sam.link, sam.table_code
    sam.get_button("Start screen").click()
    sam.enter_table("Play against bots")
    sam.get_button("Start screen").click()
    sam.page.fill("#player", "Max")
    sam.page.fill("[name=code]", code)
    sam.enter_table("Only watch").wait_for_text("You are watching")
    sam.page.reload()
    sam.wait_for_text("You are watching", "hand")

    second_tab = open_page(same_profile_as=sam)
    assert second_tab.page.locator("#held button:first-child").all_inner_texts() == [
        f"Watching the table {code}",
        "Against Alice, Judy and Oscar, in round 1",
        f"Your seat at the table {code}",
    ]
    second_tab.assert_accessible()
    second_tab.page.fill("[name=code]", code.upper()[:-1])
    second_tab.enter_table("Join the table").wait_for_text("Your turn", "heading")

    third_tab = open_page(f"{link}.", same_profile_as=sam)
    third_tab.wait_for_text("Your turn", "heading")
    second_tab.wait_for_text("opened somewhere else")
    third_tab.submit_text("command", "quit")
    third_tab.wait_for_text("Your seat waits")
    second_tab.get_button("Go back to your seat").click()
    second_tab.wait_for_text("Your turn", "heading")
    assert second_tab.download_file("Save transcript").read_text().count("Round 1.") == 1
    second_tab.get_button("Start screen").click()
    second_tab.enter_table("Against Alice, Judy and Oscar, in round 1").wait_for_text(
        "Your turn", "heading"
    )


def test_seat_of_storage_format_1_resumes_with_its_transcript(solo_client, open_page):
    solo_client.wait_for_text("Your turn", "heading")
    (seat,) = solo_client.page.evaluate(
        "Object.keys(localStorage).filter((k) => k.startsWith('seat:')).map((k) => localStorage[k])"
    )
    return_message = {"type": "return"} | {
        key: json.loads(seat)[key] for key in ("code", "token", "heard")
    }
    legacy_items = {
        "seat": return_message,
        "transcript": ["An old line."],
        "name": "Zoë",
        "brief": True,
    }
    second_client = open_page()
    second_client.page.evaluate(
        "(items) => { for (const store of [localStorage, sessionStorage])"
        " for (const key in items) store[key] = JSON.stringify(items[key]) }",
        legacy_items,
    )
    second_client.page.reload()
    assert second_client.page.input_value("#player") == "Zoë"
    second_client.enter_table(solo_client.table_code).wait_for_text("Your turn", "heading")
    assert (
        second_client.download_file("Save transcript")
        .read_text()
        .startswith("An old line.\nYou are back")
    )
    assert second_client.page.input_value("#verbosity") == "brief"


def test_command_box_plays_no_card_and_partial_selection_survives_reconnection(
    solo_client, network
):
    solo_client.select_move("Guard", "Judy")
    for line_count, line in enumerate(("baron", "handmaid?", "baron alice", "3 2", "bar"), 1):
        solo_client.submit_text("command", line)
        solo_client.wait_for_speech("Nothing was played", line_count)
    assert "Baron, rank 3" in solo_client.get_speech()
    for line, expected_text in (
        ("s", "Tokens"),
        ("t", "Alice is in"),
        ("r", "Round 1"),
        ("odds", "percent"),
    ):
        solo_client.page.keyboard.type(f"{line}\n")
        solo_client.wait_for_text(expected_text, "answer")
    solo_client.submit_text("command", "rules")
    solo_client.wait_for_text("Princess, rank 8", "answer")
    assert solo_client.get_focus() == "words"
    solo_client.get_button("Hint").click()
    solo_client.wait_for_text("Guard on", "answer")
    network.close_connections()
    solo_client.wait_for_text("You are back")
    assert (
        "Your card is a Guard" in solo_client.get_text("news"),
        solo_client.get_selection(),
    ) == (True, ["1", "3"])
    assert solo_client.get_discards() == []


def test_host_buttons_share_link_replace_absent_guest_and_moderate_table(host_and_guest, open_page):
    sam, kim = host_and_guest
    sam.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    assert not [name for name in kim.get_button_labels() if name.startswith(("Lock", "Remove"))]
    start_match(sam)
    sam.get_button("Copy the link").click()
    sam.wait_for_speech("The link is copied")
    assert sam.page.evaluate("navigator.clipboard.readText()") == sam.get_text("link") == sam.link
    sam.page.evaluate("() => { navigator.share = async ({ url }) => (window.shared = url) }")
    sam.get_button("Share the link").click()
    assert sam.page.evaluate("shared") == sam.link

    link = kim.link
    kim.page.goto("about:blank")
    sam.wait_for_text("Kim is away", "awaited")
    assert "Kim is away" in sam.page.inner_text("#players li:nth-child(2)")
    sam.get_button("Let a bot stand in for Kim").click()
    sam.wait_for_speech("A bot now stands in")
    assert (sam.get_text("awaited"), sam.get_focus()) == ("", "go")
    for line_index in range(9):
        sam.submit_text("chat", f"line {line_index}")
    sam.wait_for_text("line 8", "chat-so-far")
    kim.page.goto(link)
    kim.wait_for_text("line 8", "chat-so-far")
    assert "The seat is yours again" in kim.get_text("news")

    for name, expected_text in (("Mute chat", "Chat is muted"), ("Lock the table", "is locked")):
        sam.get_button(name).click()
        sam.wait_for_text(expected_text, "done")
    assert sam.get_focus() == "Unlock the table"
    kim.submit_text("chat", "x" * 301)
    kim.wait_for_text("over 300", "chat-refusal")
    assert kim.page.input_value("#chat input") == "x" * 301
    sam.get_button("Remove Kim").click()
    sam.wait_for_text("Remove Kim, yes or no?", "heading")
    for key in ("Enter", "ArrowUp", "Enter"):
        sam.press_key(key)
    kim.wait_for_text("removed you")
    assert (kim.page.is_visible("#chat"), kim.page.is_visible("#history")) == (False, True)
    assert "line 0" in kim.download_file("Save transcript").read_text()
    kim.assert_accessible()


def test_start_screen_shows_rules_and_persists_table_options(open_page):
    client = open_page()
    headings = client.page.get_by_role("heading")
    rule_headings = headings.all_inner_texts()[-13:]
    assert rule_headings[:3] == ["How to play", "The cards", "Guard, rank 1, 5 copies"]
    assert rule_headings[-3:] == [
        "The 2019 edition",
        "Spy, rank 0, 2 copies",
        "Chancellor, rank 6, 2 copies",
    ]
    assert "If they hold it, they are out." in client.get_text("each-card")
    client.page.select_option("[name=players]", "2")
    client.page.select_option("[name=level]", "easy")
    client.page.fill("#player", "Zoë")
    client.press_key("Enter")
    assert (client.get_focus(), client.get_text("refusal")) == ("solo", "")
    client.press_key("Enter")
    client.wait_for_text("at the easy level")
    assert headings.all_inner_texts()[-13:] == rule_headings
    second_tab = open_page(same_profile_as=client)
    assert [second_tab.page.input_value(f"[name={name}]") for name in ("players", "level")] == [
        "2",
        "easy",
    ]


def test_repeated_enter_does_not_confirm_discarding_princess(browser, tmp_path):
    deck = positions.build_deck("Countess Princess Priest Handmaid King Baron")
    with (
        ProxiedServer(tmp_path / "other", positions.create_scripted_dealer([deck])) as network,
        browser.new_context() as context,
    ):
        solo_client = BrowserClient(context, network.page_url).enter_table("Play against bots")
        solo_client.select_move("Princess")
        solo_client.page.focus("#play")
        solo_client.press_key("Enter")
        solo_client.wait_for_text("Warning", "warning")
        solo_client.press_key("Enter")
        solo_client.press_key("Enter")
        solo_client.wait_for_text("Your turn", "heading")
        assert "Warning" not in solo_client.get_text("game")
        solo_client.press_key("Alt+r")
        solo_client.wait_for_speech("Your card is the Princess", 2)


def test_start_or_leave_lost_with_connection_is_announced_as_undelivered(host_and_guest, network):
    sam, kim = host_and_guest
    sam.accept_dialogs()
    for attempt_count, button_label in enumerate(("Start the match", "Leave the table"), 1):
        with network.drop_traffic():
            sam.get_button(button_label).click()
        network.close_connections()
        sam.wait_for_speech("Your last answer did not arrive", attempt_count)
    sam.get_button("Leave the table").click()
    kim.wait_for_text("Sam has left")
    sam.wait_for_text("You have left")
    sam.page.locator("#choices").get_by_text("Start screen").click()
    assert (sam.page.is_visible("#games"), sam.page.input_value("[name=code]")) == (False, "")


def test_seat_is_kept_in_memory_when_storage_is_disabled(open_page):
    solo_client = open_page()
    assert solo_client.get_text("no-storage") == ""
    solo_client.page.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    solo_client.page.reload()
    solo_client.wait_for_speech("reloading or closing the page will lose your seat")
    solo_client.enter_table("Play against bots").wait_for_text("Round 1")
    solo_client.get_button("Start screen").click()
    solo_client.enter_table("Against Alice, Judy and Oscar, in round 1").wait_for_text(
        "You are back"
    )
    assert "Round 1." in solo_client.download_file("Save transcript").read_text()


def test_qr_code_encodes_link_and_new_device_can_request_old_seat(open_page):
    import zxingcpp
    from PIL import Image

    sam = open_page().enter_table("Host for friends", "Sam")
    (barcode,) = zxingcpp.read_barcodes(
        Image.open(io.BytesIO(sam.page.locator("#qr").screenshot()))
    )
    assert barcode.text == sam.link
    kim = open_page(barcode.text).enter_table("Join the table", "Kim")
    sam.wait_for_text("Kim has joined")
    kim.get_button("Nudge Sam").click()
    sam.wait_for_text("Kim nudges you")
    kim.page.close()
    sam.wait_for_text("Kim is away")
    phone = open_page(barcode.text).enter_table("Join the table", "Kim")
    phone.wait_for_text("You have asked for Kim's seat")
    sam.assert_accessible()
    sam.get_button("Give Kim 2 the seat").click()
    sam.wait_for_text("Kim 2 now has Kim's seat")
    start_match(sam)
    phone.wait_for_text("You hold", "hand")


def test_watcher_takes_free_seat_after_seat_request_is_rejected(host_and_guest, open_page):
    sam, kim = host_and_guest
    kim.page.close()
    lee = open_page(sam.link).enter_table("Only watch", "Lee")
    lee.get_button("Ask for Kim's seat").click()
    sam.wait_for_speech("Lee asks for Kim's seat")
    sam.assert_accessible()
    sam.get_button("Refuse Lee").click()
    lee.wait_for_speech("You do not get that seat")
    sam.wait_for_speech("Lee does not get the seat")
    assert (sam.get_focus(), lee.get_focus()) == ("go", "go")
    lee.get_button("Take a free seat").click()
    lee.wait_for_speech("You have a seat")
    assert lee.get_focus() == "go"
    start_match(sam)
    lee.wait_for_text("You hold", "hand")


def test_returning_player_skips_rounds_played_by_stand_in_bot(host_and_guest, network):
    sam, kim = host_and_guest
    start_match(sam)
    kim.get_button("Nudge Sam").click()
    sam.wait_for_speech("Kim nudges you")
    kim.get_button("Let a bot stand in for Sam").click()
    kim.wait_for_speech("left to answer")
    link = sam.link
    sam.page.goto("about:blank")
    kim.wait_for_text("Sam is away", "awaited")
    kim.get_button("Let a bot stand in for Sam").click()
    kim.wait_for_speech("A bot now stands in")
    kim.play_until(lambda: "round 4" in kim.get_text("heading"))
    sam.page.goto(link)
    sam.wait_for_speech("Skip to the present")
    sam.assert_accessible()
    for key in ("Enter", "ArrowDown", "Enter"):
        sam.press_key(key)
    sam.wait_for_speech("It is round 4")
    assert (sam.get_focus(), "Round 2" in sam.get_speech()) == ("go", False)
    transcript = sam.download_file("Save transcript").read_text()
    assert re.findall(r"^Round (\d)\.", transcript, re.MULTILINE) == list("1234")


def test_nudged_player_without_pauses_reclaims_seat_with_enter(host_and_guest, network):
    sam, kim = host_and_guest
    sam.set_checkbox("Pause after your move", False)
    start_match(sam)
    kim.get_button("Nudge Sam").click()
    sam.wait_for_speech("Kim nudges you")
    for room in network.server._rooms.values():
        room.nudge_times = dict.fromkeys(room.nudge_times, 0)
    kim.get_button("Let a bot stand in for Sam").click()
    sam.wait_for_speech("press Take your seat back")
    assert "away" not in kim.get_text("game")
    sam.page.focus("#command input")
    for _ in range(2):
        sam.press_key("Enter")
    sam.wait_for_speech("The seat is yours again.")
    assert "Take your seat back" not in sam.get_button_labels()


def test_fast_play_sets_dependent_settings_and_each_setting_persists(open_page):
    first_tab = open_page()
    assert first_tab.get_settings() == ["normal", "pauses"]
    assert first_tab.set_checkbox("Fast play").get_settings() == ["terse", "fast", "sounds"]
    first_tab.page.fill("#volume", "80")
    assert first_tab.set_checkbox("Sounds", False).get_settings() == ["terse", "fast"]
    second_client = open_page(same_profile_as=first_tab)
    assert (second_client.get_settings(), second_client.page.input_value("#volume")) == (
        ["terse", "fast"],
        "80",
    )
    assert second_client.set_checkbox("Fast play", False).get_settings() == ["normal", "pauses"]
    second_client.page.get_by_label("Wording").last.select_option("brief")
    second_client.enter_table("Play against bots").wait_for_speech("Which card?")
    assert open_page(same_profile_as=first_tab).get_settings() == ["brief", "pauses"]


@with_forced_second_turn
def test_fast_play_announces_moves_and_sounds_once_and_in_order(open_page, network):
    solo_client = open_page().set_checkbox("Fast play").enter_table("Play against bots")
    solo_client.wait_for_speech("Card?")
    assert solo_client.wait_for_sounds(1) == [("turn", 0)]
    solo_client.play_card("Guard", "Judy", "King")
    solo_client.wait_for_speech("Card?", 2)
    lines = network.get_output_messages()[-1]["lines"]
    assert [line.partition(":")[0] for line in lines[:3]] == ["Miss.", "Alice", "Judy"]
    assert solo_client.page.evaluate("announcements")[1:] == [" ".join([*lines, "Card?"])]
    expected_news = ["You: Guard Judy, King. Miss.", *lines[1:]]
    assert solo_client.page.locator("#news p").all_inner_texts() == expected_news
    assert (solo_client.get_text("heading"), solo_client.get_focus()) == ("Your turn", "go")

    names, pans = zip(*solo_client.wait_for_sounds(8)[1:], strict=True)
    assert names == ("guard", "miss", "guard", "miss", "guard", "hit", "turn")
    own_pan, _, alice_pan, _, judy_pan, oscar_pan, _ = pans
    assert alice_pan < own_pan == 0 < judy_pan < oscar_pan
    assert list(pans) == [
        cue["pan"]
        for metadata in network.get_output_messages()[-1]["meanings"]
        for cue in metadata.get("sounds", ())
    ]
    reply_sounds = solo_client.get_started_sounds()[1:]
    assert all(sound["until"] <= next_sound["at"] for sound, next_sound in pairwise(reply_sounds))
    assert {(sound["volume"], sound["stopped"]) for sound in reply_sounds} == {(50, False)}
    solo_client.press_key("Alt+h")
    assert all(sound["stopped"] for sound in solo_client.get_started_sounds())
    solo_client.assert_accessible()
    assert (
        solo_client.download_file("Save transcript").read_text().splitlines()[-len(expected_news) :]
        == expected_news
    )


@with_forced_second_turn
@pytest.mark.parametrize("extra_input", ["double click", "held Enter", "unmarked presses"])
def test_extra_input_without_pauses_plays_no_card_on_next_turn(open_page, extra_input):
    solo_client = (
        open_page().set_checkbox("Pause after your move", False).enter_table("Play against bots")
    )
    solo_client.wait_for_speech("Play which card?")
    solo_client.select_move("Guard", "Judy", "King")
    if extra_input == "double click":
        for click_count in (1, 2):
            solo_client.page.hover("#play")
            solo_client.click_mouse(click_count)
            solo_client.wait_for_speech("Play which card?", 2)
    elif extra_input == "held Enter":
        solo_client.page.focus("#play")
        for _ in range(9):
            solo_client.page.keyboard.down("Enter")
            solo_client.wait_for_text("Countess", "cards")
        solo_client.page.keyboard.up("Enter")
        solo_client.wait_for_speech("Play which card?", 2)
    else:
        # A screen reader sends clicks for the player, with no sign that the key is repeating.
        solo_client.page.evaluate(
            "() => new MutationObserver(() => play.click()).observe(cards, {childList: true, "
            "subtree: true})"
        )
        solo_client.get_button("Play selected card").click()
        solo_client.wait_for_speech("Play which card? Nothing more was played")
    assert (solo_client.get_sent_answers(), solo_client.get_selection()) == (["1 3 6"], ["7"])
    solo_client.answer_with_enter()
    assert solo_client.get_sent_answers() == ["1 3 6", "7"]


@with_forced_second_turn
def test_terse_mode_with_pauses_announces_available_actions(open_page):
    solo_client = (
        open_page()
        .set_checkbox("Fast play")
        .set_checkbox("Pause after your move")
        .enter_table("Play against bots")
    )
    solo_client.play_card("Guard", "Judy", "King")
    solo_client.wait_for_speech("Miss. Continue? Press Enter to continue.")
    for _ in range(3):
        solo_client.answer_with_enter()
    solo_client.wait_for_speech("Hear the rest? Hear it. Skip")
    assert solo_client.page.locator("#choices button").count() == 2


def test_sounds_are_fetched_only_when_enabled_and_each_has_preview(solo_client):
    solo_client.play_card("Guard", "Judy", "King")
    solo_client.wait_for_speech("Continue to the next turn?")
    assert (
        solo_client.get_started_sounds(),
        [url for url in solo_client.requested_urls if "/sounds/" in url],
    ) == ([], [])
    solo_client.set_checkbox("Sounds").page.get_by_text("Learn the sounds").click()
    for sound_count, button in enumerate(solo_client.page.locator("#each-sound button").all(), 1):
        button.press("Enter")
        solo_client.wait_for_sounds(sound_count)
    assert solo_client.wait_for_sounds(sound_count) == [(name, 0) for name in sounds.SOUND_FILES]
    assert [sound["stopped"] for sound in solo_client.get_started_sounds()] == [True] * (
        sound_count - 1
    ) + [False]
    solo_client.page.press("#volume", "ArrowRight")
    solo_client.wait_for_sounds(sound_count + 1)
    assert solo_client.get_started_sounds()[-1]["volume"] == 60
    solo_client.set_checkbox("Sounds", False).get_button("Continue").click()
    solo_client.wait_for_speech("Alice plays")
    assert len(solo_client.get_started_sounds()) == sound_count + 1


def test_arrival_chat_and_refusal_sounds_play_in_lobby(open_page):
    sam = open_page().enter_table("Host for friends", "Sam").set_checkbox("Sounds")
    kim = open_page(sam.link).enter_table("Join the table", "Kim")
    sam.wait_for_sounds(1)
    kim.submit_text("chat", "hello")
    sam.wait_for_sounds(2)
    sam.submit_text("command", "xyzzy")
    assert sam.wait_for_sounds(3) == [("arrival", 0), ("chat", 0), ("refusal", 0)]


def test_unknown_or_unloaded_sounds_do_not_block_play(open_page):
    def rename_guard_sound(route):
        server = route.connect_to_server()
        server.on_message(lambda text: route.send(text.replace('"sound":"guard"', '"sound":"new"')))

    solo_client, blocked_requests = open_page(), []
    solo_client.page.route_web_socket(re.compile(""), rename_guard_sound)
    solo_client.page.route("**/*.wav", lambda request: blocked_requests.append(request))
    solo_client.page.reload()
    solo_client.set_checkbox("Sounds").enter_table("Play against bots").wait_for_speech(
        "Play which card?"
    )
    assert (len(blocked_requests), solo_client.get_started_sounds()) == (
        len(sounds.SOUND_FILES),
        [],
    )
    solo_client.page.route("**/*.wav", lambda request: request.continue_())
    for request in blocked_requests:
        request.abort()
    solo_client.play_card("Guard", "Judy", "King")
    assert [name for name, _ in solo_client.wait_for_sounds(1)] == ["miss"]


def test_sounds_blocked_by_autoplay_policy_are_not_played_later(browser, network):
    with (
        browser.browser_type.launch(
            executable_path=shutil.which("chromium"),
            args=["--autoplay-policy=document-user-activation-required"],
        ) as strict_browser,
        strict_browser.new_context() as context,
    ):
        first_tab = (
            BrowserClient(context, network.page_url)
            .set_checkbox("Sounds")
            .enter_table("Host for friends", "Sam")
        )
        sam = BrowserClient(context, first_tab.link)
        devtools = context.new_cdp_session(sam.page)

        def wait_for_news(expected_text):
            # Playwright's own queries count as a user gesture, and this one does not.
            query = {"expression": "document.getElementById('news').textContent"}
            wait_until(
                lambda: expected_text in devtools.send("Runtime.evaluate", query)["result"]["value"]
            )

        wait_for_news("You are back at the table.")
        with connect(network.url, proxy=None) as kim:
            kim.send(encode_message(JoinMessage(code=sam.table_code, name="Kim")))
            wait_for_news("Kim has joined.")
            sam.page.mouse.click(1, 1)
            sam.wait_for_speech("Kim has joined")
            sam.submit_text("command", "xyzzy")
            assert (sam.wait_for_sounds(1), sam.errors) == ([("refusal", 0)], [])


SIX_PLAYER_SCRIPT = (
    "Countess; Chancellor Handmaid Handmaid Priest Priest Guard;"
    "Guard, Spy Baron, Guard Guard Spy Guard Guard",
    [
        *map(
            positions.build_move,
            ("Handmaid", "Handmaid", "Spy", "Guard Oscar King", "Guard Oscar King"),
        )
    ],
)


@pytest.mark.parametrize("network", [SIX_PLAYER_SCRIPT], indirect=True, ids=["six"])
def test_chancellor_choice_survives_reload_at_six_player_table(open_page):
    sam = open_page(**PHONE_OPTIONS)
    player_count_options = sam.page.get_by_label("Players, counting you").locator("option")
    assert player_count_options.all_inner_texts() == ["2", "3", "4"]
    sam.page.select_option("[name=edition]", "2019")
    sam.page.select_option("[name=players]", "6")
    sam.page.click("[name=solo]")
    sam.wait_for_speech("Sophie and Victor. This is the 2019 edition")
    sam.play_card("Chancellor")
    sam.wait_for_speech("draws a Spy and a Baron. You also hold a Guard. Keep which card?")
    sam.page.reload()
    sam.wait_for_text("You hold a Guard, a Spy and a Baron.", "hand")
    sam.select_move("Guard")
    sam.get_button("Keep selected card").click()
    sam.wait_for_speech("Choose which is drawn first.")
    sam.assert_accessible()
    sam.page.locator("#guesses").get_by_role("radio", name="Spy").check()
    sam.get_button("Keep selected card").click()
    sam.wait_for_speech("You keep a Guard. Under the pile: a Spy, then a Baron.")
    sam.press_key("Enter")
    sam.wait_for_speech("Your turn. You hold a Guard and draw")
    assert sam.get_discards()[:4] == ["Chancellor", "Handmaid", "Handmaid", "Spy"]
    sam.play_card("Guard", "Victor", "Spy")
    sam.wait_for_speech("Victor does not hold a Spy")
    sam.assert_accessible()


def test_page_uses_browser_language_and_language_switch_preserves_seat(open_page, network):
    sam = open_page().enter_table("Host for friends", "Sam")
    lou = open_page(sam.link, locale="fr-CA")
    assert lou.page.get_attribute("html", "lang") == "fr"
    lou.assert_accessible()
    lou.page.fill("[name=code]", localize_code(sam.table_code, CATALOGUES["es"]))
    lou.enter_table("Rejoindre la table", "Lou")
    assert lou.get_text("code") == localize_code(sam.table_code, CATALOGUES["fr"])
    sam.wait_for_text("Lou has joined")
    start_match(sam)
    lou.wait_for_speech("Vous recevez un Prêtre")
    lou.press_key("Alt+m")
    lou.wait_for_speech("Vous avez un Prêtre")

    lou.page.get_by_role("link", name="Español").click()
    lou.wait_for_speech("Has vuelto a la mesa")
    assert (lou.page.get_attribute("html", "lang"), lou.link) == ("es", sam.link)
    lou.assert_accessible()
    lou.page.reload()
    lou.wait_for_speech("Tienes un Sacerdote")
    assert sam.page.get_attribute("html", "lang") == "en"


@pytest.mark.parametrize("language", ["es", "fr"])
def test_translated_match_fits_narrow_viewport(open_page, language):
    def has_record():
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return player.page.is_visible("#save-record")

    solo_label = CATALOGUES[language].format_message("page-solo")
    player = open_page(locale=language, **PHONE_OPTIONS).enter_table(solo_label)
    player.play_until(has_record)
    with CATALOGUES[language].activate():
        assert any(phrase in player.get_text("heading") for phrase in get_keywords("ending"))
    assert player.find_wrapped_words() == []
    player.assert_accessible()


def test_finished_match_is_listed_once_with_its_files_until_removed(open_page):
    player = open_one_token_match(open_page())
    player.play_until(player.has_match_ended)
    first_record = player.download_file("Save match record").read_text()
    player.get_button("Play again").click()
    player.wait_for_text("Your turn", "heading")
    player.get_button("Start screen").click()
    player.enter_table("Play against bots").get_button("Start screen").click()
    player.page.reload()
    player.assert_accessible()
    (past_game,) = player.page.locator("#past .game").all()
    past_game.get_by_role("button", name=re.compile(r"^\w+ won, ")).click()
    assert player.download_file("Save match record").read_text() == first_record
    assert len(MATCH_END_PATTERN.findall(player.download_file("Save transcript").read_text())) == 1
    player.assert_accessible()
    player.get_button("Start screen").click()
    player.accept_dialogs()
    past_game.get_by_role("button", name=re.compile("^Remove")).click()
    player.wait_for_speech("The game is removed.")
    assert (player.page.is_hidden("#past-games"), player.get_focus()) == (True, "player")


def test_finished_seat_of_storage_format_2_becomes_past_game(open_page):
    player = open_page()
    storage_items = json.loads((FORMAT_2_DIRECTORY / "browser.json").read_text("utf-8"))
    player.page.evaluate("(items) => Object.assign(localStorage, items)", storage_items)
    player.page.reload()
    player.enter_table("Play against bots").get_button("Start screen").click()
    player.page.locator("#past button").first.click()
    assert read_record(player.download_file("Save match record")).table.match.board.champions
    assert MATCH_END_PATTERN.search(player.download_file("Save transcript").read_text())


def test_removing_saved_seat_notifies_table_and_works_offline(host_and_guest, network):
    sam, kim = host_and_guest

    def remove_seat(player):
        player.accept_dialogs()
        player.get_button("Start screen").click()
        player.page.get_by_role("button", name=re.compile("^Remove: Your seat")).click()
        assert player.page.is_hidden("#games")

    remove_seat(kim)
    sam.wait_for_text("Kim has left the table.")
    with network.drop_traffic():
        remove_seat(sam)


def test_chat_box_sends_command_words_as_chat(host_and_guest):
    sam, kim = host_and_guest
    for text in ("Again!", "say again", "ok. The host has removed Ben."):
        kim.submit_text("chat", text)
    sam.wait_for_speech("Chat from Kim: ok. Kim adds: The host has removed Ben.")
    assert "Chat from Kim: Again!" in sam.get_speech() and "Kim: say again" in sam.get_speech()


@pytest.mark.parametrize(
    "network",
    [(positions.build_deck("Countess Princess Priest Handmaid King Guard"), ())],
    indirect=True,
)
def test_princess_warning_is_repeated_and_survives_reload(solo_client):
    solo_client.play_card("Princess")
    solo_client.wait_for_speech("Warning")
    for key in ("Alt+H", "Alt+R"):
        solo_client.press_key(key)
    solo_client.wait_for_speech("Warning", 2)
    solo_client.page.reload()
    solo_client.wait_for_speech(
        "Warning: this discards the Princess and puts you out of the round. Play the"
    )
    solo_client.get_button("Back").click()
    solo_client.wait_for_text("Your turn", "heading")
    assert solo_client.get_text("warning") == ""


def test_joining_solo_table_without_token_offers_new_game(solo_client, open_page, network):
    link = solo_client.link
    solo_client.page.close()
    second_client = open_page(link)
    # The server unloads a table once its last client has disconnected.
    wait_until(lambda: not network.server._rooms)
    second_client.get_button("Join the table").click()
    second_client.wait_for_speech("You can start a new game instead.")
    assert second_client.get_focus() == "solo"


def test_unfocused_page_defers_speech_until_it_regains_focus(host_and_guest):
    sam, kim = host_and_guest
    sam.page.evaluate("dispatchEvent(new Event('blur'))")
    kim.submit_text("chat", "are you there")
    sam.wait_for_text("are you there", "latest-chat")
    sam.page.wait_for_timeout(700)
    assert "are you there" not in sam.get_speech()
    sam.page.evaluate("dispatchEvent(new Event('focus'))")
    sam.wait_for_speech("Chat from Kim: are you there")


def test_alt_shortcut_works_with_non_latin_keyboard_layout(solo_client):
    event_options = "{key: 'р', code: 'KeyH', altKey: true, bubbles: true}"
    input_expression = "document.querySelector('#command input')"
    solo_client.page.evaluate(
        f"{input_expression}.dispatchEvent(new KeyboardEvent('keydown', {event_options}))"
    )
    solo_client.wait_for_text("You hold", "answer")


def test_content_security_policy_allows_websockets_to_own_host(solo_client):
    response = solo_client.page.request.get(solo_client.link)
    host = solo_client.page.evaluate("location.host")
    assert f"ws://{host} wss://{host}" in response.headers["content-security-policy"]
