"""Drill generation: turns at which one move has a significantly higher value than the rest."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.bots import move_at
from game.coach.heuristics import has_another_turn
from game.coach.position import SIGNIFICANT_LOSS, Position
from game.coach.principles import find_missed_principle
from game.language.catalogue import format_message
from game.parsing.player_names import generate_bot_names
from game.rules.cards import Card, Cards
from game.rules.editions import Edition
from game.rules.events import Move
from game.rules.table import Header, Table
from game.rules.view import View

PLAYER_COUNTS = (2, 3, 4)  # A round at a larger table has too much speech output.
# These principles seldom decide a turn at other tables, so that a search there takes seconds.
PLAYER_COUNTS_BY_PRINCIPLE = {"look-first": (2,), "showdown": (4,)}
# The principles that have drills, with the cards that a hand needs for each. Keeping the Princess
# has none, because no drill offers discarding her as the alternative.
CARDS_BY_PRINCIPLE: dict[str, Cards] = {
    "sure-thing": (),
    "low-baron": (Card.BARON,),
    "likeliest": (Card.GUARD,),
    "spy": (Card.SPY,),
    "seen": (),
    "high-baron": (Card.BARON,),
    "prince": (Card.PRINCE,),
    "king": (Card.KING,),
    "showdown": (),
    "handmaid": (Card.HANDMAID,),
    "look-first": (Card.PRIEST, Card.GUARD),
    "higher-card": (),
}


def find_best_inferior_move(position: Position) -> Move | None:
    """Return the best move that loses at least `SIGNIFICANT_LOSS`, if there is one."""
    worse_moves = [move for move in position.values if position.get_loss(move) >= SIGNIFICANT_LOSS]
    return min(worse_moves, key=position.view.throws_princess, default=None)


def find_drill_mistake(position: Position) -> Move | None:
    """Return the result of `find_best_inferior_move` if `position` is a valid drill, else None.

    In a valid drill, all moves that lose less than `SIGNIFICANT_LOSS` play one card, and every
    other move is a mistake. The best of the mistakes must not discard the Princess.
    """
    mistake = find_best_inferior_move(position)
    if not mistake or position.view.throws_princess(mistake) or not position.is_mistake(mistake):
        return None
    good_moves = (move for move in position.values if position.get_loss(move) < SIGNIFICANT_LOSS)
    return mistake if all(move.card is position.best_move.card for move in good_moves) else None


def generate_drill_tables(edition: Edition, rng: Random, principle: str = "") -> Iterator[Table]:
    """Yield rounds among bots that stop at a drill for `header.seat`.

    Each is about `principle`, which is a key of `CARDS_BY_PRINCIPLE`, or else about a new one.
    """
    used_principles = {""}
    while True:
        table = _deal_round(edition, rng, principle)
        while (seat := table.match.board.turn) is not None:
            position = Position(table.view(seat))
            is_candidate = _may_apply(principle, position.view) if principle else seat == 0
            mistake = find_drill_mistake(position) if is_candidate else None
            missed_principle = find_missed_principle(position, mistake) if mistake else ""
            is_new = missed_principle not in used_principles
            if (missed_principle == principle) if principle else is_new:
                used_principles.add(missed_principle)
                own_name, *names = table.header.players
                names.insert(seat, own_name)
                table.header = replace(table.header, seat=seat, players=tuple(names))
                yield table
                break
            table.play(move_at("standard", position.view, rng))


def _deal_round(edition: Edition, rng: Random, principle: str) -> Table:
    """Deal a random round, in which the first seat holds the cards that `principle` needs."""
    player_count = rng.choice(PLAYER_COUNTS_BY_PRINCIPLE.get(principle, PLAYER_COUNTS))
    names = (format_message("names-default"), *generate_bot_names(player_count - 1))
    header = Header.of(edition, names, edition.tokens_to_win[player_count])
    while True:
        table = Table(header, first=rng.randrange(player_count))
        table.deal(tuple(rng.sample(edition.deck, len(edition.deck))))
        if set(CARDS_BY_PRINCIPLE.get(principle, ())) <= set(table.match.hands[0]):
            return table


def _may_apply(principle: str, view: View) -> bool:
    """Return False if `principle` cannot apply to `view`, which saves evaluating its moves."""
    if principle == "showdown":
        return not has_another_turn(view)
    return set(CARDS_BY_PRINCIPLE[principle]) <= set(view.hand)
