"""A test client for the browser page, in headless Chromium."""

import json
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.language.catalogue import CATALOGUES
from tests.support.drivers import MATCH_END_PATTERN
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS, require_programs, wait_until

BACK_LABELS = [catalogue.format_message("back").rstrip(".") for catalogue in CATALOGUES.values()]
PHONE_OPTIONS = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
SKIP_REASON = "Needs the browser-test extra."
POLL_INTERVAL_MS = 30
# The page empties its live region after a delay, so this records each text that is added to it.
SPEECH_RECORDER_SCRIPT = """
window.announcements = [];
new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
  if (target.id === "voice") addedNodes.forEach((node) => announcements.push(node.textContent));
})).observe(document, { childList: true, subtree: true });
"""
# This records each sound as it starts, with its pan and volume. Web Audio still runs.
SOUND_RECORDER_SCRIPT = """
window.startedSounds = [];
function addHook(type, method, hook) {
  const originalMethod = type.prototype[method];
  type.prototype[method] = function (...args) {
    const result = originalMethod.apply(this, args);
    return hook(this, args[0], result) ?? result;
  };
}
const tagResult = (promise, file) => promise.then((result) => Object.assign(result, { file }));
addHook(Response, "arrayBuffer", (response, _, bytes) => tagResult(bytes, response.url));
addHook(BaseAudioContext, "decodeAudioData", (_, bytes, buffer) => tagResult(buffer, bytes.file));
addHook(AudioNode, "connect", (node, next) => void (node.next = next));
addHook(AudioScheduledSourceNode, "stop", (source) => void (source.logEntry.stopped = true));
addHook(AudioBufferSourceNode, "start", (source, at) => {
  const { buffer, context, next: panner } = source;
  source.logEntry = {
    sound: buffer.file.match(/(\\w+)\\.wav$/)[1],
    pan: Math.round(panner.pan.value * 100) / 100,
    volume: Math.round(panner.next.gain.value * 100),
    audible: context.state === "running" && panner.next.next === context.destination,
    at,
    until: at + buffer.duration,
    stopped: false,
  };
  startedSounds.push(source.logEntry);
});
"""
# The page detects a double click by timestamps, so this makes them independent of machine speed.
CLICK_CLOCK_SCRIPT = """
for (const type of ["mousedown", "click"]) addEventListener(type, (event) => {
  if (window.clickTimeMs) Object.defineProperty(event, "timeStamp", { value: clickTimeMs });
}, true);
"""


@contextmanager
def launch_chromium(executable_path=None, arguments=()):
    """Yield a Playwright browser, or skip the test if Chromium or Playwright is missing."""
    require_programs("chromium")
    sync_api = pytest.importorskip("playwright.sync_api", reason=SKIP_REASON)
    with sync_api.sync_playwright() as playwright:
        executable_path = executable_path or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=executable_path, args=arguments)


class BrowserClient:
    """A tab of the browser `context` at `url`, which records its speech, sounds and messages."""

    def __init__(self, context, url):
        self.page = context.new_page()
        self.errors, self.sent_messages, self.requested_urls = [], [], []
        self._is_answer_in_flight = False
        self.page.set_default_timeout(FAILURE_TIMEOUT_SECONDS * 1000)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("websocket", self._watch_websocket)
        self.page.on("request", lambda request: self.requested_urls.append(request.url))
        for script in (SPEECH_RECORDER_SCRIPT, SOUND_RECORDER_SCRIPT, CLICK_CLOCK_SCRIPT):
            self.page.add_init_script(script)
        self.page.goto(url)
        self.press_key = self.page.keyboard.press

    def _watch_websocket(self, websocket):
        self._is_answer_in_flight = False
        websocket.on("framesent", self._record_sent_frame)
        websocket.on("framereceived", self._record_received_frame)

    def _record_sent_frame(self, frame):
        if isinstance(frame, bytes):  # A part of an upload.
            return
        self.sent_messages.append(message := json.loads(frame))
        if message["type"] == "answer":
            self._is_answer_in_flight = True

    def _record_received_frame(self, frame):
        if json.loads(frame).get("answered"):
            self._is_answer_in_flight = False

    def _flush_events(self):
        """Make a round trip to the page, which delivers all of its earlier events first."""
        self.page.evaluate("0")

    def _poll_until(self, condition, description):
        # Playwright dispatches events only inside its own calls, so it performs the sleep.
        wait_until(
            lambda: condition() or self.page.wait_for_timeout(POLL_INTERVAL_MS),
            description=description,
        )

    @property
    def link(self):
        return self.page.url

    @property
    def table_code(self):
        return self.link.partition("#")[2].replace("-", " ")

    def get_focus(self):
        """Return the id of the focused element, or else its name or its text."""
        return self.page.evaluate(
            "() => { const e = document.activeElement; return e.id || e.name || e.textContent }"
        )

    def get_text(self, element_id):
        return self.page.inner_text(f"#{element_id}")

    def wait_for_text(self, expected_text, element_id="news"):
        self.page.locator(f"#{element_id}").filter(has_text=expected_text).wait_for()

    def get_speech(self):
        """Return the text that the live region has announced since the page loaded."""
        return " ".join(self.page.evaluate("announcements"))

    def wait_for_speech(self, expected_text, min_count=1):
        self._poll_until(
            lambda: self.get_speech().count(expected_text) >= min_count,
            lambda: f"{min_count} of {expected_text!r} in {self.get_speech()!r}",
        )

    def wait_for_response(self):
        """Wait until the page has shown the server's response to its last answer."""
        self._flush_events()
        self._poll_until(lambda: not self._is_answer_in_flight, "the server's response")

    def get_started_sounds(self):
        return self.page.evaluate("startedSounds")

    def wait_for_sounds(self, min_count):
        """Return the name and pan of each sound so far, once there are at least `min_count`."""
        self._poll_until(
            lambda: len(self.get_started_sounds()) >= min_count,
            lambda: f"{min_count} sounds in {self.get_started_sounds()}",
        )
        sounds = self.get_started_sounds()
        assert all(sound["audible"] for sound in sounds)
        return [(sound["sound"], sound["pan"]) for sound in sounds]

    def advance_click_clock(self, delay_ms):
        """Set the next click's timestamp to `delay_ms` after that of the previous click."""
        script = (
            "(step) => { window.clickTimeMs = (window.clickTimeMs ?? performance.now()) + step }"
        )
        self.page.evaluate(script, delay_ms)

    def click_mouse(self, click_count):
        """Click at the pointer's position, as click number `click_count` of a multiple click."""
        self.page.mouse.down(click_count=click_count)
        self.page.mouse.up(click_count=click_count)

    def accept_dialogs(self):
        self.page.on("dialog", lambda dialog: dialog.accept())

    def set_checkbox(self, label_prefix, is_checked=True):
        checkbox = self.page.get_by_role("checkbox", name=re.compile(f"^{label_prefix}"))
        checkbox.set_checked(is_checked)
        return self

    def get_settings(self):
        """Return the verbosity, followed by the id of each checked setting."""
        checkboxes = self.page.locator("#settings input:checked").all()
        checked_ids = [checkbox.get_attribute("id") for checkbox in checkboxes]
        return [self.page.input_value("#verbosity"), *checked_ids]

    def get_button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def get_button_labels(self):
        return self.page.get_by_role("button").all_inner_texts()

    def enter_table(self, button_label, player_name=""):
        """Click `button_label` on the start screen, and wait for the game screen."""
        if player_name:
            self.page.fill("#player", player_name)
        self.get_button(button_label).click()
        self.page.locator("#game").wait_for()
        return self

    def select_move(self, *labels):
        """Select the card, and then any target and guess, whose labels begin with `labels`."""
        for group_id, label in zip(("cards", "targets", "guesses"), labels, strict=False):
            group = self.page.locator(f"#{group_id}")
            group.get_by_role("radio", name=re.compile(rf"^{label}\b")).check()

    def play_card(self, *labels):
        self.select_move(*labels)
        self.get_button("Play selected card").click()

    def get_selection(self):
        """Return the numbers of the selected card, target and guess."""
        return self.page.eval_on_selector_all(
            "#turn :checked", "inputs => inputs.map((input) => input.value)"
        )

    def get_discards(self):
        return self.page.locator("#seats .name").all_text_contents()

    def submit_text(self, form_id, text):
        self.page.fill(f"#{form_id} input", text)
        self.page.press(f"#{form_id} input", "Enter")

    def has_question(self):
        """Return whether the page shows controls that answer a question."""
        controls = self.page.locator("#turn, #choices button, #go:not(.resting)")
        return bool(controls.filter(visible=True).count())

    def answer_with_enter(self):
        """Answer the current question with Enter alone, and wait for the response."""
        self._poll_until(self.has_question, "a question")
        answer_count = len(self.get_sent_answers())
        for _ in range(8):
            if self.get_focus() in BACK_LABELS:  # Enter would return to the Princess indefinitely.
                self.press_key("ArrowUp")
            self.press_key("Enter")
            if len(self.get_sent_answers()) > answer_count:
                break
        self.wait_for_response()
        assert (len(self.get_sent_answers()), self.get_focus()) == (answer_count + 1, "go")

    def play_until(self, condition):
        """Answer each question with Enter, until `condition()` is true."""

        def play_step():
            # In this order, a question that arrives with the condition is never answered.
            has_question = self.has_question()
            if condition():
                return True
            if has_question:
                self.answer_with_enter()
            return False

        self.wait_for_response()
        self._poll_until(play_step, lambda: f"the condition at {self.get_text('game')!r}")

    def has_match_ended(self):
        return bool(MATCH_END_PATTERN.search(self.get_text("heading")))

    def get_sent_answers(self):
        self._flush_events()
        return [message["text"] for message in self.sent_messages if message["type"] == "answer"]

    def store_past_games(self, records, transcript=("Round 1.",)):
        """Store a past game for each of `records`, newest first, until the storage is full."""
        self.page.evaluate(
            """([records, transcript]) => records.every((record, index) => {
              const [id, used] = [`token:${index}`, 1_700_000_000_000 - index];
              const game = { id, title: `Game ${index}`, transcript, record, used };
              try {
                localStorage.setItem(`game:${id}`, JSON.stringify(game));
                return true;
              } catch {}
            })""",
            [records, list(transcript)],
        )

    def download_file(self, button_label):
        """Click `button_label`, and return the path of the file that it downloads."""
        with self.page.expect_download() as download:
            self.get_button(button_label).click()
        return Path(download.value.path())

    def assert_accessible(self):
        """Assert that the page has no axe violation, horizontal overflow or script error."""
        axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason=SKIP_REASON).Axe()
        assert axe.run(self.page).response["violations"] == []
        assert self.page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
        assert self.errors == []

    def find_wrapped_words(self):
        """Return the words that wrap over two lines, except in a link."""
        return self.page.evaluate(
            """() => {
              const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
              const wrappedWords = [];
              for (let node; (node = walker.nextNode()); ) {
                if (node.parentElement.closest("#voice, .resting")) continue;
                if (node.data.includes("//")) continue;
                for (const word of node.data.matchAll(/\\p{L}+/gu)) {
                  const range = new Range();
                  range.setStart(node, word.index);
                  range.setEnd(node, word.index + word[0].length);
                  if (range.getClientRects().length > 1) wrappedWords.push(word[0]);
                }
              }
              return wrappedWords;
            }"""
        )


def open_one_token_match(client, button_label="Play against bots", player_name=""):
    """Open a table in `client` with one token to win, an option that the page lacks."""
    client.page.evaluate(
        """() => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {
            send.call(this, text.replace('"type":"open"', '"type":"open","tokens":1'));
          };
        }"""
    )
    return client.enter_table(button_label, player_name)
