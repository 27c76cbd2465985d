"""How often a turn needs a pause on a small display, and the rows and CPU time of each reply."""

import os
import time
from itertools import pairwise
from statistics import mean, quantiles
from tempfile import TemporaryDirectory

from game.conversation.replies import LineKind
from game.language.catalogue import CATALOGUES
from tests.conversation.layout.drivers import (
    LARGEST_TABLES,
    QUERY_NAMES,
    build_config,
    find_oversized_replies,
    play_match,
)
from tests.support.drivers import create_conversation

SEEDS = range(200, 220)
DISPLAYS = {"large print": ({"large_print": True}, 36, 12), "20 cells": ({"braille": 20}, 20, 24)}


def measure_display(language, edition, player_count, flags, column_count, row_count):
    """Return a line of figures for random matches with a query at each turn."""
    replies, cpu_seconds = [], []
    for seed in SEEDS:
        config = build_config(edition, player_count, seed)
        conversation = create_conversation(config, language=language, **flags)
        conversation.send_line = time_calls(conversation.send_line, cpu_seconds)
        replies += play_match(conversation, seed, QUERY_NAMES)
        conversation.close()
    pauses = [
        previous_reply.question_id == "continue-reading"
        and any(metadata.kind is LineKind.EVENT for metadata in previous_reply.line_metadata)
        for previous_reply, reply in pairwise(replies)
        if reply.starts_turn
    ]
    oversized_count = len(find_oversized_replies(replies, column_count, row_count))
    return (
        f"{oversized_count} of {len(replies)} replies too large, "
        f"a pause before {mean(pauses):.1%} of {len(pauses)} turns, "
        f"99th percentile {quantiles(cpu_seconds, n=100)[-1] * 1000:.0f} ms of CPU"
    )


def time_calls(function, cpu_seconds):
    """Return `function`, wrapped to append its thread's CPU time to `cpu_seconds`."""

    def call(*arguments):
        start_time = time.thread_time()
        result = function(*arguments)
        cpu_seconds.append(time.thread_time() - start_time)
        return result

    return call


def main():
    with TemporaryDirectory(ignore_cleanup_errors=True) as data_directory:
        os.environ["LOVE_LETTER_HOME"] = data_directory
        for display_name, display in DISPLAYS.items():
            for edition, player_count in LARGEST_TABLES:
                for language in CATALOGUES:
                    figures = measure_display(language, edition, player_count, *display)
                    print(f"{display_name}, {player_count} players, {language}: {figures}")


if __name__ == "__main__":
    main()
