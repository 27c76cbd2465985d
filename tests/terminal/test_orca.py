"""The default speech mode, with a real Orca and a real terminal emulator."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from game.conversation.layout.row_breaks import split_into_rows
from game.match_config import MatchConfig
from tests.support.drivers import (
    FAST_PLAY_ARGUMENTS,
    FAST_PLAY_KEYS,
    GAME_COMMAND,
    choose_answer_from_text,
    create_conversation,
)
from tests.support.harness import signal_notifications
from tests.support.harness.audio import record_audio
from tests.support.harness.orca import run_orca_desktop, strip_punctuation
from tests.support.harness.processes import wait_until
from tests.support.harness.signal_notifications import NOTIFICATION_TEXT

pytestmark = pytest.mark.slow


class OrcaGameDriver:
    """A driver of game processes on `desktop`. The first prints a notification on a signal."""

    def __init__(self, desktop, recorder):
        self.desktop, self.recorder = desktop, recorder
        self._pid_path = Path(desktop.env["HOME"]) / "pid"
        self.launch_game("Game", sys.executable, signal_notifications.__file__, self._pid_path)

    def launch_game(self, title, *command):
        """Run `command` in a new terminal with a new data directory, and wait for silence."""
        self.open_game(title, *command)
        self.recorder.wait_for_silence(2)

    def open_game(self, title, *command, **terminal_options):
        self._data_directory = Path(self.desktop.env["HOME"]) / f"data-{title}"
        self.desktop.env["LOVE_LETTER_HOME"] = str(self._data_directory)
        self.desktop.open_terminal(title, *command, **terminal_options)
        wait_until(self.read_transcript, description="the game to start")

    def wait_for_focus(self, question):
        """Wait until the braille line has `question`. Editing the line makes Orca refresh it."""

        def edit_and_check_line():
            self.desktop.press_keys("x", "BackSpace")
            return question in self.desktop.read_braille_line()

        wait_until(edit_and_check_line, description=self.desktop.read_braille_line)

    def read_transcript(self):
        return "".join(path.read_text() for path in self._data_directory.glob("transcripts/*"))

    def read_speech_after(self, earlier_speech):
        return self.desktop.read_speech().removeprefix(earlier_speech)

    def send_line(self, line):
        """Type `line`, and return the reply from the transcript."""
        old_transcript = self.read_transcript()
        self.desktop.press_keys(*line, "Return")
        wait_until(
            lambda: (
                (text := self.read_transcript()) != old_transcript and text.endswith(("? ", ": "))
            )
        )
        return self.read_transcript().removeprefix(old_transcript).partition("\n")[2]

    def wait_for_speech(self, text, earlier_speech):
        expected_words = strip_punctuation(text)
        wait_until(
            lambda: expected_words in strip_punctuation(self.read_speech_after(earlier_speech)),
            description=text,
        )

    def measure_speech_seconds(self, text):
        """Return the seconds that speech-dispatcher takes to speak `text` once."""
        start_time = time.monotonic()
        subprocess.run(["spd-say", "--wait", text], env=self.desktop.env, check=True)
        self.recorder.wait_for_silence()
        return self.recorder.measure_sound_seconds(start_time)

    def measure_notification_seconds(self):
        """Signal the first game to print its notification, and return the duration of speech."""
        self.recorder.wait_for_silence()
        start_time = time.monotonic()
        os.kill(int(self._pid_path.read_text()), signal.SIGUSR1)
        self.recorder.wait_for_sound(start_time)
        self.recorder.wait_for_silence(1.5)
        return self.recorder.measure_sound_seconds(start_time)


@pytest.fixture(scope="module")
def driver():
    with run_orca_desktop() as desktop, record_audio(desktop.env) as recorder:
        yield OrcaGameDriver(desktop, recorder)


def test_orca_speaks_every_line_of_round_and_shows_question_in_braille(driver):
    rng, reply, earlier_speech = Random(1), driver.send_line("r"), ""
    while True:
        driver.wait_for_speech(reply, earlier_speech)
        question = reply.splitlines()[-1].strip()
        wait_until(lambda question=question: question in driver.desktop.read_braille_line())
        if "Continue to round 2" in reply:
            break
        earlier_speech = driver.desktop.read_speech()
        reply = driver.send_line(choose_answer_from_text(reply, rng))


def test_notification_during_typing_is_spoken_and_input_is_preserved(driver):
    driver.desktop.press_keys("s", "c")
    driver.measure_notification_seconds()
    assert NOTIFICATION_TEXT in driver.desktop.read_speech()
    assert driver.send_line("ore").startswith("Tokens:")


def test_notification_is_audible_once_with_and_without_focus(driver):
    driver.recorder.wait_for_silence(3)  # Orca may still be reading the previous test's last reply.
    earlier_speech = driver.desktop.read_speech()
    focused_seconds = driver.measure_notification_seconds()
    orca_speech = driver.read_speech_after(earlier_speech)

    driver.desktop.open_terminal("Elsewhere", "sleep", "600")
    wait_until(lambda: "Elsewhere" in driver.desktop.read_speech(), description="the focus change")
    driver.recorder.wait_for_silence(2)
    earlier_speech = driver.desktop.read_speech()
    unfocused_seconds = driver.measure_notification_seconds()
    assert NOTIFICATION_TEXT not in driver.read_speech_after(earlier_speech)

    line_seconds = driver.measure_speech_seconds(NOTIFICATION_TEXT)
    print(f"{line_seconds=:.2f}, {unfocused_seconds=:.2f}, {focused_seconds=:.2f}")
    assert unfocused_seconds == pytest.approx(line_seconds, rel=0.25)
    # Orca may also read the question, as it is redrawn.
    assert orca_speech.count(NOTIFICATION_TEXT) == 1
    expected_seconds = driver.measure_speech_seconds(orca_speech)
    assert focused_seconds == pytest.approx(expected_seconds, abs=line_seconds * 0.4)


def test_orca_speaks_each_line_once_in_single_key_round(driver):
    driver.launch_game("Fast", *GAME_COMMAND, *FAST_PLAY_ARGUMENTS)
    for key in [*FAST_PLAY_KEYS, ","]:
        old_transcript, earlier_speech = driver.read_transcript(), driver.desktop.read_speech()
        driver.desktop.press_keys({"\r": "Return", ",": "comma"}.get(key, key))
        if key == ",":
            lines = driver.read_transcript().splitlines()[-2:]
        else:
            wait_until(lambda text=old_transcript: driver.read_transcript() != text)
            lines = driver.read_transcript().removeprefix(old_transcript).splitlines()[1:]
        driver.recorder.wait_for_silence(1.5)
        spoken_text = strip_punctuation(driver.read_speech_after(earlier_speech))
        # Orca's own echo of the key comes first.
        pattern = rf"(\d |return )?{strip_punctuation(' '.join(lines))}"
        assert re.fullmatch(pattern, spoken_text), (key, spoken_text)
    assert driver.read_transcript().endswith("Continue? ")


@pytest.mark.parametrize(("language", "cell_count"), [("en", 20), ("es", 40), ("fr", 20)])
def test_braille_display_shows_whole_questions_and_scrollback_lines(driver, language, cell_count):
    flags = ("--seed", "3", "--language", language, "--braille", str(cell_count))
    driver.launch_game(language, *GAME_COMMAND, "play", *flags)
    # The transcript has whole lines, so an identical match gives the expected rows.
    conversation = create_conversation(MatchConfig(seed=3), language=language, braille=cell_count)
    conversation.start()
    for key in "1251":
        driver.send_line(key)
        question = (reply := conversation.send_line(key)).prompt
        assert len(question) <= cell_count
        wait_until(
            lambda text=question: text.strip() == driver.desktop.read_braille_line().strip(),
            description=question,
        )
    conversation.close()
    for line in reply.printed_lines[:-3:-1]:
        driver.desktop.press_keys("ctrl+p")
        wait_until(
            lambda text=line: text.startswith(driver.desktop.read_braille_cells() or "?"),
            description=line,
        )


def test_down_arrow_speaks_setting_with_its_value(driver):
    """Continues the French game of the previous test."""
    driver.send_line("options")
    earlier_speech = driver.desktop.read_speech()
    driver.desktop.press_keys("Down", "Down")
    pattern = r"2\. Confirmation.*activée"
    wait_until(lambda: re.search(pattern, driver.read_speech_after(earlier_speech)))


@pytest.mark.parametrize("column_count", [36, 120])
def test_orca_speaks_exactly_the_transcript_words_at_any_width(driver, column_count):
    title, desktop = f"Width{column_count}", driver.desktop
    driver.open_game(title, *GAME_COMMAND, "play", "--seed", "3", column_count=column_count)
    driver.wait_for_focus("Play which card?")
    for line in ("why", "1", "2", "5", "1", "", "table", "odds"):
        desktop.press_keys(*line)
        wait_until(lambda line=line: desktop.read_braille_line().strip().endswith(line))
        earlier_speech = desktop.read_speech()
        reply = driver.send_line("")
        driver.wait_for_speech(reply, earlier_speech)
        spoken_words = driver.read_speech_after(earlier_speech).split()
        assert spoken_words == ["return", *reply.split()]
        # One question is longer than 36 columns, so this shows that the window has its width.
        assert len(desktop.read_braille_line().strip()) <= column_count


def test_braille_display_shows_coach_rows_and_review_steps(driver):
    desktop, flags = (
        driver.desktop,
        ["--seed", "1", "--players", "2", "--tokens", "1", "--braille", "20"],
    )

    def press_and_expect(keys, expected_cells):
        desktop.press_keys(*keys)
        wait_until(
            lambda: desktop.read_braille_cells() == expected_cells, description=expected_cells
        )

    driver.open_game("Coach", *GAME_COMMAND, "play", *flags)
    driver.wait_for_focus("Baron Ctess 9?")
    coach_rows = split_into_rows(driver.send_line("w").splitlines()[0], 20)
    assert coach_rows[0] == "Baron on Alice." and len(coach_rows) > 3
    for row in reversed(coach_rows):
        press_and_expect(["ctrl+p"], row)
    for line, question in [
        ("3", "Baron Alice?"),
        ("1", "Another match?"),
        ("0", "Main menu?"),
        ("5", "Which saved game?"),
        ("1", "Do what?"),
        ("1", "Continue reading?"),
        ("", "Round 1:"),
        ("1", "Baron, Countess:"),
        ("", "9 left. Next?"),
        ("", "You: Baron Alice:"),
        ("", "Alice out, Guard?"),
    ]:
        press_and_expect([*line, "Return"], question)
