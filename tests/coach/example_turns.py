"""Finds turns that together produce every message of the coach, and lists them in a golden.

Run `python -m tests.coach.example_turns` after a change to the coach, then rewrite the goldens.
"""

from itertools import islice
from pathlib import Path
from unittest.mock import patch

from game.coach.position import Position
from game.conversation.coaching import advice
from game.conversation.coaching.commands import MATCH_QUERIES
from game.conversation.play.seat_history import SeatHistory
from game.language.catalogue import ENGLISH, format_card
from game.narration import queries
from game.narration.coach import describe_move
from tests.support import positions, translations

GOLDEN_PATH = Path(__file__).parents[2] / "transcripts" / "coach" / "reasons.txt"
PURPOSE = "Purpose: Each of the coach's reasons, at a turn from random play."
MESSAGE_PREFIXES = (
    *("why-", "whom-", "gap-", "not-obvious", "hint-against", "coachs-", "odds-n"),
    *("explanation", "versus-", "move-chance", "move-other-"),
)
QUERIES = {query.name: query for query in MATCH_QUERIES}
SEED_COUNT = 600


def generate_tables(seed):
    return positions.generate_random_steps(seed, round_count=3, tokens=3 + seed % 2 * 3)


def build_history(table):
    return SeatHistory.from_table(table, 0, len(table.news))


def run_query_at_turn(seed, step, query, arguments=""):
    """Return the position at `step` of the random match `seed`, and the answer to `query`."""
    history = build_history(next(islice(generate_tables(int(seed)), int(step), None)))
    turn, move = history.latest_turn, history.latest_move
    lines = [
        *queries.describe_score(history.names, turn),
        *queries.describe_round_state(history.names, turn),
        *([f"(plays {describe_move(history.names, turn, move)})"] if move else []),
        f"({query.replace('-', ' ')} {arguments}".strip() + ")",
        *QUERIES[query].handler(history, arguments),
    ]
    return "".join(f"{line}\n" for line in lines)


def generate_queries(history):
    """Yield the name and the arguments of each query to try at the end of `history`."""
    view = history.view
    if history.latest_turn:
        yield "why", ""
    if not (moves := view.legal_moves()):
        return
    yield "hint", ""
    yield from (("odds", format_card(card)) for card in view.board.edition.cards[-2:])
    for move in moves[:: 1 + len(moves) // 6]:
        description = describe_move(history.names, view, move).replace("yourself", "me")
        yield "what-if", format_card(move.card) if view.board.choosing else description


def generate_histories():
    """Yield the seed, step and history at each of seat 0's turns, and just after it."""
    for seed in range(SEED_COUNT):
        previous_turn = None
        for step, table in enumerate(generate_tables(seed)):
            if 0 in (previous_turn, table.match.board.turn):
                yield seed, step, build_history(table)
            previous_turn = table.match.board.turn


def main():
    message_ids = translations.collect_patterns_and_variants(
        ENGLISH, excluded_prefixes=translations.FRAGMENT_PREFIXES
    )
    missing_patterns = {
        pattern
        for pattern, message_id in message_ids.items()
        if message_id.startswith(MESSAGE_PREFIXES)
    }
    lines = [PURPOSE]
    with (
        translations.record_formatted_patterns(ENGLISH) as formatted_patterns,
        patch.object(advice, "Position") as create_position,
    ):
        for seed, step, history in generate_histories():
            create_position.reset_mock()
            create_position.return_value = Position(history.latest_turn)  # Evaluated only once.
            for query, arguments in list(generate_queries(history)):
                ENGLISH.format_message.cache_clear()
                formatted_patterns.clear()
                QUERIES[query].handler(history, arguments)
                if found_patterns := missing_patterns.intersection(
                    pattern for _, patterns in formatted_patterns for pattern in patterns
                ):
                    missing_patterns -= found_patterns
                    lines.append(f"Turn: {seed} {step} {query} {arguments}".strip())
            if not missing_patterns:
                break
    GOLDEN_PATH.write_text("\n".join(lines) + "\n", "utf-8")
    print(
        "Not found:", ", ".join(message_ids[pattern] for pattern in missing_patterns) or "nothing"
    )


if __name__ == "__main__":
    main()
