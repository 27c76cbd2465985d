"""The interpreter's accuracy and latency on the model-written, model-labelled corpora.

Pass a corpus file to measure only that file, and to list its misses.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from tests.support import menu_corpus
from tests.support.move_corpus import CORPUS_DIRECTORY, evaluate_sample


def main():
    for path in (
        map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(CORPUS_DIRECTORY.glob("*.jsonl"))
    ):
        verdict_counts, max_seconds = Counter(), 0
        for sample in map(json.loads, path.read_text("utf-8").splitlines()):
            verdict, action, reply_seconds = evaluate_sample(sample)
            max_seconds = max(max_seconds, reply_seconds)
            verdict_counts[verdict] += 1
            if verdict != "right" and sys.argv[1:]:
                print(verdict, *sample.values(), action, sep=" | ")
        sample_count = verdict_counts.total()
        print(
            f"{path.stem}: {verdict_counts['right']} of {sample_count} right, which is "
            f"{100 * verdict_counts['right'] / sample_count:.0f} percent. "
            f"{verdict_counts['refused']} refused, "
            f"{verdict_counts['misread']} misread, {verdict_counts['played']} played another move. "
            f"The slowest reply took {1000 * max_seconds:.0f} ms."
        )
    for path in [] if sys.argv[1:] else sorted(menu_corpus.CORPUS_DIRECTORY.glob("*.jsonl")):
        menu_verdict_counts = Counter(
            verdict for verdict, _, _ in menu_corpus.evaluate_corpus(path)
        )
        print(f"At every question, {path.stem}:", dict(menu_verdict_counts))


if __name__ == "__main__":
    main()
