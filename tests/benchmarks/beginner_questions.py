"""The fraction of beginners' questions that get the expected reply, in a terminal and a browser.

The corpora are model-written and model-labelled. Pass a corpus file to measure only that file,
and to list its failed samples.
"""

import sys
from collections import Counter
from pathlib import Path

from tests.conversation.retrospective.beginner_corpus import (
    CLIENT_TYPES,
    CORPUS_DIRECTORY,
    evaluate_corpus,
)


def main():
    for path in [*map(Path, sys.argv[1:])] or sorted(CORPUS_DIRECTORY.glob("*.jsonl")):
        for client_type in CLIENT_TYPES:
            sample_counts, answered_counts, verdict_counts = Counter(), Counter(), Counter()
            for sample, verdict, reply_text in evaluate_corpus(path, client_type):
                groups = ("all", sample["kind"], sample["language"])
                sample_counts.update(groups)
                verdict_counts[verdict] += 1
                answered_counts.update(() if verdict == "missed" else groups)
                if sys.argv[1:] and verdict == "missed":
                    print(client_type, *sample.values(), reply_text[:70], sep=" | ")
            count_texts = (
                f"{group} {answered_counts[group]} of {sample_counts[group]}"
                for group in sample_counts
            )
            print(f"{path.stem}, {client_type}: {', '.join(count_texts)}.", dict(verdict_counts))


if __name__ == "__main__":
    main()
