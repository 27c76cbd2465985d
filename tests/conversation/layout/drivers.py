"""Drivers that play on a small display, and measure what it shows."""

import io
import re
from random import Random

from prompt_toolkit.data_structures import Size
from prompt_toolkit.output.vt100 import Vt100_Output

from game.language.word_lists import get_keywords
from game.match_config import MatchConfig
from game.rules.editions import CLASSIC, OF_2019
from game.terminal.keys.prompt import PromptRenderer
from game.terminal.keys.screen import Screen
from tests.support.drivers import choose_answer_from_reply

LARGEST_TABLES = [(CLASSIC, 4), (OF_2019, 6)]
QUERY_NAMES = ("hint", "why", "odds", "table", "unseen", "notes", "score", "history", "repeat")
TERMINAL_COLUMNS = 80  # Wider than large print, as with a magnifier.


def build_config(edition, player_count, seed, tokens_to_win=2):
    return MatchConfig(player_count, tokens_to_win, seed=seed, edition=edition)


def send_and_read_all(conversation, line):
    """Send `line`, continue at each "Continue reading?", and return every reply."""
    replies = [conversation.send_line(line)]
    while replies[-1].question_id == "continue-reading":
        replies.append(conversation.send_line(""))
    return replies


def play_match(conversation, seed, query_names=()):
    """Play a match at random, with a random query at each turn. Return all replies."""
    rng, replies = Random(seed), [conversation.start()]
    with conversation.context.use_profile():
        queries = [get_keywords(name)[0] for name in query_names]
    while (reply := replies[-1]).question_id != "ask-again":
        if queries and reply.starts_turn:
            replies += send_and_read_all(conversation, rng.choice(queries))
        replies += send_and_read_all(conversation, choose_answer_from_reply(reply, rng))
    return replies


def render_rows(reply):
    """Return the rows that a terminal shows for `reply`, with one digit typed."""
    stream = io.StringIO()
    output = Vt100_Output(stream, lambda: Size(24, TERMINAL_COLUMNS))
    PromptRenderer(Screen(output)).show_reply(reply, "1", 1)
    return [
        line[start : start + TERMINAL_COLUMNS].rstrip()
        for line in re.sub(r"\x1b\[\d*m", "", stream.getvalue()).split("\n")
        for start in range(0, len(line) or 1, TERMINAL_COLUMNS)
    ]


def find_oversized_replies(replies, column_count, row_count):
    """Return the rows of each of `replies` that exceeds `column_count` or `row_count`."""
    return [
        rows
        for rows in map(render_rows, replies)
        if len(rows) > row_count or max(map(len, rows)) > column_count
    ]
