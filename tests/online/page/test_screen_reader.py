"""The page under a real Orca, in real browsers, by real key presses."""

import html
import json
import os
import re
import subprocess
import time

import pytest
from websockets.sync.client import connect

from game.narration.timeline import MatchTimeline
from game.online.protocol import JoinMessage, encode_message
from tests.support import positions
from tests.support.harness.network import ProxiedServer
from tests.support.harness.orca import run_orca_desktop, strip_punctuation
from tests.support.harness.processes import require_programs, wait_until
from tests.support.records import export_annotated_html

pytestmark = pytest.mark.slow

DECK = "Countess; Guard Priest Priest King; Baron, Guard Guard Guard, Prince, Guard Baron"
BOT_MOVES = (
    "Guard Judy Prince; Guard Oscar Baron; Guard Player Princess;"
    "Guard Player Priest; Baron Judy; Handmaid"
)
GUESSES = ("Priest", "Baron", "Handmaid", "Prince", "King", "Countess", "Princess")
# Orca says a key's name at once, which does not show that the browser has handled the key.
KEY_ECHO_WORDS = {"tab", "left", "shift"}
KEY_RESPONSE_SECONDS = 8  # Some keys get no other speech, such as the first Tab in Chromium.
MAX_EXPORT_ROWS = 60
SILENCE_SECONDS = 0.7  # After this long with no new speech, Orca is taken to have finished.


def build_chromium_command(profile_directory):
    offline_flags = (
        "no-first-run disable-background-networking disable-component-update disable-sync"
    )
    flags = [
        *offline_flags.split(),
        "disable-gpu",
        "force-renderer-accessibility",
        "password-store=basic",
    ]
    flags += [f"user-data-dir={profile_directory}", *["no-sandbox"] * (os.geteuid() == 0)]
    return ["chromium", *(f"--{flag}" for flag in flags)]


def build_firefox_command(profile_directory):
    settings = {
        "browser.aboutwelcome.enabled": False,
        "browser.preonboarding.enabled": False,
        "browser.shell.checkDefaultBrowser": False,
        "browser.startup.homepage_override.mstone": "ignore",
        "datareporting.policy.dataSubmissionEnabled": False,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "network.dns.disabled": True,  # It needs only loopback.
        "termsofuse.bypassNotification": True,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (profile_directory / "user.js").write_text("".join(lines))
    return ["firefox-esr", "--no-remote", "--profile", profile_directory]


class OrcaUser:
    """A test driver that presses keys on `desktop`, and returns Orca's unpunctuated speech."""

    def __init__(self, desktop, network):
        self.desktop, self.network = desktop, network

    def press_key(self, key, expected_text=""):
        """Return the speech that follows `key`, once it includes `expected_text` and stops."""
        start_offset = len(self.desktop.read_speech())
        self.desktop.press_keys(key)
        speech = self.wait_for_speech(start_offset, expected_text)
        print(f"[{key}] {speech}")
        return speech

    def wait_for_speech(self, start_offset, expected_text):
        """Return the speech from `start_offset`, once it includes `expected_text` and stops."""

        def read_speech():
            return strip_punctuation(self.desktop.read_speech()[start_offset:])

        wait_until(
            lambda: read_speech() and strip_punctuation(expected_text) in read_speech(),
            description=lambda: f"{expected_text!r} in {read_speech()!r}",
        )
        deadline = time.monotonic() + KEY_RESPONSE_SECONDS
        wait_until(
            lambda: set(read_speech().split()) - KEY_ECHO_WORDS or time.monotonic() > deadline
        )
        previous_speech = None
        while (speech := read_speech()) != previous_speech:
            previous_speech = speech
            time.sleep(SILENCE_SECONDS)
        return speech

    def press_until(self, key, pattern):
        """Press `key` until its speech matches `pattern`, and return the speech of every press."""
        utterances = []
        while not re.search(pattern, "".join(utterances[-1:])):
            assert len(utterances) < 16, utterances
            utterances.append(self.press_key(key))
        return " ".join(utterances)

    def hold_key(self, key):
        xdotool_arguments = ["keydown", key, "sleep", "2", "keyup", key]
        subprocess.run(["xdotool", *xdotool_arguments], env=self.desktop.env, check=True)

    def submit_answer(self, key="Return", is_held=False):
        """Return the speech after `key`, asserting that it has each reply line once, in order."""
        message_count = len(self.network.get_output_messages())
        start_offset = len(self.desktop.read_speech())
        (self.hold_key if is_held else self.desktop.press_keys)(key)
        messages = wait_until(
            lambda: self.network.get_output_messages()[message_count:], description="a reply"
        )
        lines = [line for message in messages for line in message["lines"]]
        lines.append(messages[-1]["question"])
        expected_text = strip_punctuation(" ".join(lines))
        # It waits for every line, since the question alone may be the name of a button.
        speech = self.wait_for_speech(start_offset, expected_text)
        print(f"[{key}] {speech}")
        # Each repeat of a held key interrupts the speech, so only what follows the last counts.
        uninterrupted_speech = speech.rpartition("return")[2] if is_held else speech
        announced_text = uninterrupted_speech.replace("Continue push button", "")
        for line in map(strip_punctuation, lines):
            assert announced_text.count(line) == expected_text.count(line)
        return speech


@pytest.fixture(scope="module")
def desktop():
    with run_orca_desktop() as desktop:
        desktop.env |= {"ACCESSIBILITY_ENABLED": "1", "GNOME_ACCESSIBILITY": "1"}
        yield desktop


@pytest.fixture(params=[build_chromium_command, build_firefox_command], ids=["chromium", "firefox"])
def player(request, desktop, tmp_path):
    require_programs("chromium", "firefox-esr")
    moves = map(positions.build_move, BOT_MOVES.split(";"))
    profile_directory = tmp_path / "profile"
    profile_directory.mkdir()
    start_offset = len(desktop.read_speech())
    with (
        ProxiedServer(
            tmp_path, positions.create_scripted_dealer([positions.build_deck(DECK)] * 2, moves)
        ) as network,
        desktop.run_application(*request.param(profile_directory), network.page_url),
    ):
        player = OrcaUser(desktop, network)
        player.wait_for_speech(start_offset, "Finished loading Love Letter")
        yield player


def test_annotated_export_is_spoken_in_order_and_its_links_lead_to_the_rounds(desktop, tmp_path):
    require_programs("chromium")
    table, _ = positions.play_match(1, tokens_to_win=1)
    document, export_path = export_annotated_html(MatchTimeline(table, 0)), tmp_path / "match.html"
    export_path.write_text(document, "utf-8")
    body = re.sub(r'(?s)<svg[^>]*label="(.*?)".*</svg>', r"\1", document.partition("<body>")[2])
    expected_texts = filter(None, map(strip_punctuation, re.split("<.*?>", html.unescape(body))))
    user, start_offset = OrcaUser(desktop, None), len(desktop.read_speech())
    with desktop.run_application(*build_chromium_command(tmp_path / "profile"), export_path):
        user.wait_for_speech(start_offset, "1 unvisited link")
        start_offset = len(desktop.read_speech())
        desktop.press_keys("ctrl+Home")
        for _ in range(MAX_EXPORT_ROWS):
            previous_speech = desktop.read_speech()
            if "fell from" in previous_speech[start_offset:]:
                break
            desktop.press_keys("Down")
            wait_until(lambda speech=previous_speech: desktop.read_speech() != speech)
        speech = user.wait_for_speech(start_offset, "fell from")
        for text in expected_texts:
            assert text in speech
            skipped_speech, _, speech = speech.partition(text)
            assert "100" not in skipped_speech  # A label of the chart's axis.
        user.press_key("ctrl+Home")
        user.press_key("k", "Round 1")
        user.press_key("Return", "Round 1")
        user.press_key("Down", "You start")


def test_round_is_spoken_once_in_order_and_every_choice_is_reachable(player):
    player.press_until("Tab", "Play against bots")
    assert "Press Enter for the choices" in player.submit_answer()

    # In browse mode, by the down arrow alone.
    assert "Baron Compare cards" in player.press_until("Down", "Baron Compare")
    player.press_until("Up", "Guard Guess")
    player.press_key("space", "selected")
    speech = player.press_until("Down", "Play selected card")
    for choice in ("Alice", "Judy", "Oscar", *GUESSES):
        assert re.search(rf"\b{choice}\b[\w ]{{0,30}} radio button", speech), choice
    player.press_key("Return", "Choose a player first")

    # In focus mode.
    player.press_key("Insert+a", "Focus mode")
    assert "Judy" in player.press_key("Down")
    assert "Oscar" in player.press_key("Down")
    assert "Priest" in player.press_key("Return", "Guess their card")
    assert all(guess in player.press_key("Down") for guess in GUESSES[1:])
    player.press_key("Return", "Play selected card")
    assert player.submit_answer().endswith("Continue to the next turn Press Enter to continue")

    for key, answer in {
        "h": "You hold a Baron",
        "t": "Oscar is in",
        "s": "Tokens you 0",
        "m": "Oscar does not hold the Princess",
        "l": "Round 1 You start",
        "r": "Your Guard misses",
    }.items():
        assert player.press_key(f"alt+{key}", answer).count(answer) == 1

    assert player.submit_answer().endswith("Play which card")
    player.press_key("Return", "Baron")
    player.press_key("Return", "Alice")
    player.press_key("Return", "Play selected card")
    player.submit_answer()
    player.submit_answer()
    player.press_key("Return", "Handmaid")
    player.press_key("Return", "Play selected card")
    player.submit_answer()
    player.submit_answer()
    player.press_key("Return", "Only on yourself")
    player.press_key("Return", "Yourself")
    player.press_key("Return", "Play selected card")
    assert re.search(
        "Showdown .* You win the round .* Continue to round 2$", player.submit_answer()
    )

    player.press_until("Tab", "Command")
    for key, answer in (("s", "Tokens"), ("t", "Round 1 is over")):
        player.desktop.press_keys(key)
        player.press_key("Return", answer)
    assert "Round 2" in player.submit_answer()


def test_fast_play_round_is_spoken_once_in_order_while_enter_is_held(player):
    player.press_until("Tab", "Fast play")
    player.press_key("space", "checked")
    player.press_until("shift+Tab", "Play against bots")
    player.submit_answer()
    player.press_key("Return", "Guard")
    player.press_key("Return", "Alice")
    player.press_key("Return", "Priest")
    player.press_key("Down", "Baron")
    player.press_key("Return", "Play selected card")
    assert re.search(
        "Miss Alice .* Judy .* Oscar .* left Card$", player.submit_answer(is_held=True)
    )
    for steps in (("Baron", "Alice"), ("Handmaid",), ("Only on yourself", "Yourself")):
        for step in (*steps, "Play selected card"):
            player.press_key("Return", step)
        speech = player.submit_answer()
    assert re.search("Showdown .* Token 1 to you Continue Press Enter to continue$", speech)


def test_host_lobby_speaks_code_arrival_choices_and_reconnection(player):
    player.press_until("Tab", "Host for friends")
    assert "Your table code is" in player.submit_answer()
    code = re.search(r"code is (\w+ \w+ \w+)", player.desktop.read_speech()[-1000:])[1]
    with connect(player.network.url, proxy=None) as kim:
        start_offset = len(player.desktop.read_speech())
        kim.send(encode_message(JoinMessage(code=code, name="Kim")))
        assert player.wait_for_speech(start_offset, "Kim") == "Kim has joined"
        player.press_key("Return", "Start the match")
        assert player.submit_answer().count("Your card is a Guard") == 1
        speech = player.press_key("F5", "Play which card")
        assert speech.count("You are back at the table") == 1
        player.press_key("Return", "Guard")
        player.press_key("alt+Left", "Start screen")
