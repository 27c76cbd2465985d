"""Runs the retrospective queries in random matches, and selects the cases for their golden.

Run `python -m tests.conversation.retrospective.examples` after a change to their messages, and
then rewrite the goldens.
"""

from itertools import islice
from pathlib import Path

from game.coach.scoring import MatchReport
from game.conversation.context import DialogContext
from game.conversation.play.seat_history import SeatHistory
from game.conversation.retrospective.commands import (
    ROUND_QUERIES,
    WHOLE_MATCH_QUERIES,
    MatchSource,
)
from game.language.catalogue import ENGLISH, Refusal
from game.storage.settings import Settings, SettingsStore
from tests.support import positions, translations

GOLDEN_PATH = Path(__file__).parents[3] / "transcripts" / "queries" / "causes.txt"
PURPOSE = "Purpose: Each explanation of an event, a held card and a result, in random play."
QUERIES = {query.name: query for query in (*ROUND_QUERIES, *WHOLE_MATCH_QUERIES)}
SEED_COUNT = 300


def generate_match_steps(seed):
    """Yield the same table after each step of a random match to 1 or 2 tokens."""
    return positions.generate_random_steps(seed, round_count=20, tokens=1 + seed % 3 % 2)


def run_query(table, seat, query_name, arguments="", report=None):
    """Return the lines that `query_name` outputs for `seat`, or else its error text."""
    history, query = SeatHistory.from_table(table, seat, len(table.news)), QUERIES[query_name]
    context = DialogContext(SettingsStore(Settings()))
    match_source = MatchSource(context, table, lambda: history, lambda: report)
    try:
        return query.handler(history if query in ROUND_QUERIES else match_source, arguments)
    except Refusal as error:
        return [str(error)]


def list_questions(table):
    """Return the name and the arguments of each query that does not evaluate moves."""
    names = table.header.players
    return [
        *((query_name, "") for query_name in QUERIES if query_name != "worst-move"),
        *(
            (query_name, player_name)
            for query_name in ("why-event", "why-out", "held")
            for player_name in names
        ),
        *(
            (query_name, round_number)
            for query_name in ("why-result", "held")
            for round_number in "12"
        ),
    ]


def run_query_at_step(seed, step_index, seat, query_name, arguments=""):
    """Return the output for a golden's `Asked` field."""
    table = next(islice(generate_match_steps(int(seed)), int(step_index), None))
    seat_index = None if seat == "watcher" else int(seat)
    lines = run_query(table, seat_index, query_name, arguments, _build_report(int(seed)))
    return "".join(f"{line}\n" for line in (f"({query_name} {arguments}".strip() + ")", *lines))


def _build_report(seed):
    """Return a report that depends only on `seed`, so that retraining changes no coverage."""
    return MatchReport(9, 0, (), 55 if seed % 2 else None, ("kind", "fair", "unkind")[seed % 3])


def main():
    fluent_source = (ENGLISH.directory / "retrospective.ftl").read_text("utf-8")
    labels = translations.collect_patterns_and_variants(ENGLISH, ("-", "describe-"))
    uncovered_patterns = {
        pattern
        for pattern, label in labels.items()
        if f"\n{label.partition(' ')[0]} =" in fluent_source
    }
    lines = [PURPOSE]
    with translations.record_formatted_patterns(ENGLISH) as formatted_messages:
        for seed in range(SEED_COUNT):
            for step_index, table in enumerate(generate_match_steps(seed)):
                if seed > 20 and table.match.board.turn is not None:
                    continue  # Rare messages occur only at the end of a round.
                seat = None if seed == 5 else 0
                for query_name, arguments in list_questions(table):
                    ENGLISH.format_message.cache_clear()
                    formatted_messages.clear()
                    report = None if seat is None else _build_report(seed)
                    output = " ".join(run_query(table, seat, query_name, arguments, report))
                    output_patterns = (
                        pattern
                        for text, used_patterns in formatted_messages
                        if text in output
                        for pattern in used_patterns
                    )
                    if covered_patterns := uncovered_patterns.intersection(output_patterns):
                        uncovered_patterns -= covered_patterns
                        seat_name = "watcher" if seat is None else seat
                        case_text = f"{seed} {step_index} {seat_name} {query_name} {arguments}"
                        lines.append(f"Asked: {case_text}".strip())
    GOLDEN_PATH.write_text("\n".join(lines) + "\n", "utf-8")
    print(
        "Not found:",
        ", ".join(sorted(labels[pattern] for pattern in uncovered_patterns)) or "nothing",
    )


if __name__ == "__main__":
    main()
