"""The principles that make one move better than another. A benchmark checks each by playouts.

Each `_match_` function takes a position, a worse move and a better move. It returns the facts for
the principle's message if the principle distinguishes the two moves, and otherwise None.
"""

from collections.abc import Callable, Iterator

from msgspec import Struct

from game.bots.expert.eliminations import compute_knockout_probability, compute_risk, get_kept_card
from game.coach.heuristics import (
    get_observers_after_move,
    has_another_turn,
    rate_target,
    reveals_first_spy,
    targets_opponent,
)
from game.coach.position import Position
from game.rules.cards import Card
from game.rules.editions import Edition
from game.rules.events import Move
from game.rules.odds import round_percent
from game.rules.types import SeatIndex

MAX_SAFE_RISK = 0.25  # The probability of self-elimination above which a move is not safe.


class PrincipleFacts(Struct, frozen=True):
    """The arguments of a principle's `gap-` message."""

    seat: SeatIndex | None = None
    card: Card | None = None
    other_card: Card | None = None
    percent: int | None = None
    other_percent: int | None = None


def _match_princess(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    is_applicable = position.view.throws_princess(worse_move) and not position.view.throws_princess(
        better_move
    )
    return PrincipleFacts() if is_applicable else None


def _match_certain_knockout(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    is_applicable = (
        get_knockout_percent(position, better_move)
        == 100
        > get_knockout_percent(position, worse_move)
    )
    return PrincipleFacts(better_move.target) if is_applicable else None


def _match_low_baron(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    risk_percent, better_risk_percent = (
        get_risk_percent(position, worse_move),
        get_risk_percent(position, better_move),
    )
    knockout_percent = get_knockout_percent(position, worse_move)
    if worse_move.card is Card.BARON and risk_percent > max(
        knockout_percent, better_risk_percent + 10
    ):
        return PrincipleFacts(
            worse_move.target, get_kept_card(position.view, worse_move), percent=risk_percent
        )
    return None


def _match_likeliest_guess(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    if not (worse_move.guess and better_move.guess):
        return None
    view, odds = position.view, position.odds
    percent = get_knockout_percent(position, better_move)
    worse_percent = get_knockout_percent(position, worse_move)
    is_useful = rate_target(view, better_move, odds) > rate_target(view, worse_move, odds)
    if is_useful and percent >= worse_percent + 5:
        return PrincipleFacts(percent=percent, other_percent=worse_percent)
    return None


def _match_first_spy(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    view = position.view
    is_applicable = reveals_first_spy(view, better_move) and not reveals_first_spy(view, worse_move)
    return PrincipleFacts() if is_applicable and not view.board.spies else None


def _match_seen_card(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    view, seen_card = position.view, position.view.hand[0]
    observer_seats = get_observers_after_move(view, worse_move, position.odds)
    discards_seen_card = observer_seats and get_kept_card(view, better_move) is not seen_card
    is_harmless = worse_move.card is Card.HANDMAID or seen_card is Card.GUARD
    if (
        discards_seen_card
        and view.board.cards_left
        and not is_harmless
        and _is_move_safe(position, better_move)
    ):
        return PrincipleFacts(observer_seats[0], seen_card)
    return None


def _match_high_baron(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    percent = get_knockout_percent(position, better_move)
    if better_move.card is Card.BARON and percent >= max(
        75, get_knockout_percent(position, worse_move) + 10
    ):
        return PrincipleFacts(
            better_move.target, get_kept_card(position.view, better_move), percent=percent
        )
    return None


def _match_prince_target(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    percent = get_knockout_percent(position, better_move)
    if (
        better_move.card is Card.PRINCE
        and percent >= get_knockout_percent(position, worse_move) + 20
    ):
        return PrincipleFacts(better_move.target, percent=percent)
    return None


def _match_early_king(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    view = position.view
    swaps_hands = worse_move.card is Card.KING and targets_opponent(view, worse_move)
    has_alternative = better_move.card is not Card.KING and _is_move_safe(position, better_move)
    if swaps_hands and has_alternative and view.board.cards_left:
        return PrincipleFacts(worse_move.target, get_kept_card(view, worse_move))
    return None


def _match_showdown(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    return (
        None
        if has_another_turn(position.view)
        else _match_higher_card(position, worse_move, better_move)
    )


def _match_handmaid(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    gains_protection = better_move.card is Card.HANDMAID and worse_move.card is not Card.HANDMAID
    is_useful = has_another_turn(position.view) and not position.view.board.choosing
    is_unlikely_knockout = get_knockout_percent(position, worse_move) < 35
    return PrincipleFacts() if gains_protection and is_useful and is_unlikely_knockout else None


def _match_priest_first(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    view, percent = position.view, get_knockout_percent(position, worse_move)
    inspects_opponent = better_move.card is Card.PRIEST and targets_opponent(view, better_move)
    if inspects_opponent and worse_move.guess and has_another_turn(view) and percent < 25:
        return PrincipleFacts(percent=percent)
    return None


def _match_higher_card(
    position: Position, worse_move: Move, better_move: Move
) -> PrincipleFacts | None:
    view, rank = position.view, position.view.board.edition.rank
    if _replaces_kept_card(position, better_move) or _replaces_kept_card(position, worse_move):
        return None
    kept_card, other_card = get_kept_card(view, better_move), get_kept_card(view, worse_move)
    if rank[kept_card] > rank[other_card] and _is_move_safe(position, better_move):
        return PrincipleFacts(card=kept_card, other_card=other_card)
    return None


def _replaces_kept_card(position: Position, move: Move) -> bool:
    view = position.view
    draws_cards = move.card is Card.CHANCELLOR and view.board.cards_left and not view.board.choosing
    swaps_hands = move.card is Card.KING and targets_opponent(view, move)
    return bool(draws_cards or swaps_hands or move.target == view.seat)


def _is_move_safe(position: Position, move: Move) -> bool:
    return compute_risk(position.view, move, position.odds) <= MAX_SAFE_RISK


def get_knockout_percent(position: Position, move: Move) -> int:
    """Return the percent probability that `move` eliminates an opponent. 0 and 100 are exact."""
    return round_percent(compute_knockout_probability(position.view, move, position.odds))


def get_risk_percent(position: Position, move: Move) -> int:
    """Return the percent probability that `move` eliminates its own player."""
    return round_percent(compute_risk(position.view, move, position.odds))


# By message id suffix, most important first. The ids are stored in cached reports.
PRINCIPLES: dict[str, Callable[[Position, Move, Move], PrincipleFacts | None]] = {
    "princess": _match_princess,
    "sure-thing": _match_certain_knockout,
    "low-baron": _match_low_baron,
    "likeliest": _match_likeliest_guess,
    "spy": _match_first_spy,
    "seen": _match_seen_card,
    "high-baron": _match_high_baron,
    "prince": _match_prince_target,
    "king": _match_early_king,
    "showdown": _match_showdown,
    "handmaid": _match_handmaid,
    "look-first": _match_priest_first,
    "higher-card": _match_higher_card,
}


def list_principles(edition: Edition) -> list[str]:
    return [
        principle_id
        for principle_id in PRINCIPLES
        if principle_id != "spy" or Card.SPY in edition.cards
    ]


def match_principles(
    position: Position, worse_move: Move, better_move: Move
) -> Iterator[tuple[str, PrincipleFacts]]:
    """Yield the id and facts of each principle that favours `better_move`, in priority order."""
    for principle_id, match_principle in PRINCIPLES.items():
        if facts := match_principle(position, worse_move, better_move):
            yield principle_id, facts


def find_missed_principle(position: Position, move: Move) -> str:
    """Return the first principle id that favours `position.best_move` over `move`, or else ""."""
    return next(
        (principle_id for principle_id, _ in match_principles(position, move, position.best_move)),
        "",
    )
