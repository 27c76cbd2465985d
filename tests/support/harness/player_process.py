"""A terminal player in a real process, who answers each question with a choice's number."""

import os
import re
import sys
from random import Random

from tests.support.drivers import MATCH_END_PATTERN, choose_answer_from_text
from tests.support.harness.processes import wait_until
from tests.support.terminal import LineInputProcess, strip_emphasis

# Runs the game with one classic deck for every round. At a table of two, both players get a Priest
# and draw a Handmaid, so each has a turn in every round.
FIXED_DECK_SCRIPT = """
import sys
from game.__main__ import start
from game.rules.cards import Card
from game.rules.table import Table
deck = tuple(map(Card, (7, 1, 1, 1, 2, 2, 4, 4, 1, 1, 3, 3, 5, 5, 6, 8)))
Table.shuffled_deck = lambda table: deck
sys.exit(start())
"""
FIXED_DECK_COMMAND = [sys.executable, "-c", FIXED_DECK_SCRIPT]


class PlayerProcess(LineInputProcess):
    """A game subprocess run with `arguments` as player `name`, with data in `directory / name`."""

    def __init__(self, directory, name, *arguments, command=FIXED_DECK_COMMAND):
        self.data_directory = directory / name
        env = os.environ | {"LOVE_LETTER_HOME": str(self.data_directory)}
        flags = ["--name", name, "--speech", "off"]
        super().__init__(*arguments, *flags, env=env, command=command)
        self._rng = Random(1)
        self._answered_length = 0  # The length of `output` at the last answer.

    @property
    def output(self):
        """The decoded `raw_output`, with each prompt erasure replaced by a newline."""
        text = strip_emphasis(self.raw_output.decode(errors="replace"))
        return text.replace("\r\x1b[J", "\n").replace("\r", "")

    @property
    def has_match_ended(self):
        return bool(MATCH_END_PATTERN.search(self.output))

    def wait_for_output(self, expected_text, min_count=1):
        """Read until the output contains `expected_text` `min_count` times, and ends in a prompt.

        It answers "Continue reading?", since timing decides whether the client pages its output.
        """

        def is_output_complete(_):
            if self.output[self._answered_length :].endswith("\nContinue reading? "):
                self._send_answer("")
            is_paging = self.output.endswith("Continue reading? ")
            is_prompting = self.output.endswith(("? ", ": ")) and not is_paging
            return is_prompting and self.output.count(expected_text) >= min_count

        self.read_until(is_output_complete)

    def read_table_code(self):
        self.wait_for_output("Your table code")
        return re.search(r"Your table code is (\w+ \w+ \w+)\.", self.output)[1]

    def answer_question(self):
        """Answer the current question, if it is a new one and the match is not over."""
        while self.read_output(0.01):
            pass
        new_output = self.output[self._answered_length :]
        if "\n" not in new_output or not new_output.endswith("? ") or self.has_match_ended:
            return
        last_menu = "".join(re.findall(r"(?:^\d\. .*\n)+.*\n?", new_output, re.MULTILINE)[-1:])
        if new_output.splitlines()[-1].startswith("Continue"):
            self._send_answer("")
        elif "You are out" in last_menu:
            self._send_answer("1")
        else:
            self._send_answer(choose_answer_from_text(last_menu, self._rng))

    def start_match(self, guest=None):
        """Start the match from the lobby, once `guest` (named Kim), if given, has joined."""
        if guest:
            self.wait_for_output("Kim has joined")
            guest.wait_for_output("Waiting for Sam")
        self._send_answer("1")

    def play_until(self, *other_players, condition):
        """Answer for this player and `other_players` in turn, until `condition()` is true."""
        players = (self, *other_players)

        def play_step():
            if condition():
                return True
            for player in players:
                player.answer_question()
            return False

        wait_until(play_step, description=lambda: [player.output[-400:] for player in players])

    def _send_answer(self, answer):
        self._answered_length = len(self.output)
        self.send_keys(f"{answer}\r")
