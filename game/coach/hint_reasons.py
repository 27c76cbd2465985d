"""The facts of a position that favour one move. `explanations` compares it with other moves."""

from collections.abc import Sequence

from game.bots.expert.eliminations import (
    CardDistribution,
    compute_comparison_odds,
    compute_knockout_probability,
    get_kept_card,
)
from game.coach.heuristics import (
    classify_target,
    find_best_guess,
    find_highest_rated_play,
    get_opponent_targets,
    has_another_turn,
    rate_target,
    reveals_first_spy,
    targets_opponent,
)
from game.coach.position import Position
from game.language.catalogue import LazyMessage, MessageArgument
from game.rules.cards import COUNTESS_FORCING_CARDS, Card
from game.rules.deductions import find_card_observers
from game.rules.events import Move, Played
from game.rules.moves import get_playable_cards
from game.rules.odds import round_percent
from game.rules.types import SeatIndex
from game.rules.view import View

Reason = tuple[str, dict[str, MessageArgument]]  # A `why-` message's id suffix and arguments.

TARGET_RATING_MARGIN = 0.02  # Targets whose ratings differ by less are treated as equal.
WEAK_REASONS = ("useful", "redraw", "baron-risk", "king-risk", "bluff")


def explain_move(names: Sequence[str], position: Position, move: Move) -> LazyMessage:
    """Return the main fact in favour of `move`, without reference to any other move."""
    view, target = position.view, move.target
    kept_card = get_kept_card(view, move)
    if target in position.odds and (
        reason := _find_target_reason(view, move, kept_card, position.odds[target])
    ):
        suffix, arguments = reason
        return LazyMessage(f"why-{suffix}", kept=kept_card, name=names[target], **arguments)
    suffix, arguments = _find_card_reason(names, view, move, kept_card)
    return LazyMessage(f"why-{suffix}", kept=kept_card, **arguments)


def is_weak_reason(position: Position, move: Move, reason: LazyMessage) -> bool:
    """Return whether `reason` only describes the effect of `move`, and not its advantage."""
    if reason.message_id == "why-keep":
        return move.card is not position.view.board.edition.sort_cards(position.view.hand)[0]
    return reason.message_id.removeprefix("why-") in WEAK_REASONS


def explain_target(names: Sequence[str], position: Position, move: Move) -> LazyMessage | None:
    """Return why `move` has its target, or None if the odds alone select that target."""
    view, odds = position.view, position.odds
    other_seats = [seat for seat in get_opponent_targets(view, move.card) if seat != move.target]
    if move.target is None or not targets_opponent(view, move) or not other_seats:
        return None
    alternative_move, name = (
        find_highest_rated_play(view, move.card, other_seats, odds),
        names[move.target],
    )
    advantage = rate_target(view, move, odds) - rate_target(view, alternative_move, odds)
    if advantage >= TARGET_RATING_MARGIN:
        return LazyMessage("whom-unknown", name=name) if move.card is Card.PRIEST else None
    if not (variant := classify_target(view, move.target)):
        return None
    if advantage > -TARGET_RATING_MARGIN:
        return LazyMessage("whom-special", why=variant, name=name)
    assert alternative_move.target is not None
    return LazyMessage(
        "whom-rather",
        why=variant,
        name=name,
        other=names[alternative_move.target],
        guesses=bool(alternative_move.guess),
        card=alternative_move.guess,
        percent=round_percent(compute_knockout_probability(view, alternative_move, odds)),
    )


def _find_card_reason(names: Sequence[str], view: View, move: Move, kept_card: Card) -> Reason:
    """Return the reason for playing the card of `move`, whatever its target."""
    older_card, observer_seats = view.hand[0], sorted(find_card_observers(view).certain_seats)
    discards_seen_card = (
        observer_seats and older_card is not kept_card and older_card is not Card.GUARD
    )
    seen_reason: Reason = (
        "seen",
        {"name": names[observer_seats[0]] if observer_seats else None, "card": older_card},
    )
    if view.board.choosing:
        if kept_card is view.board.edition.sort_cards(view.hand)[-1]:
            return "highest", {}
        return (
            seen_reason
            if discards_seen_card
            else ("useful", {"id": _classify_next_use(view, kept_card)})
        )
    if move.card is Card.COUNTESS and len(get_playable_cards(view.hand)) == 1:
        return "forced", {}
    if reveals_first_spy(view, move):
        spy_names = [names[seat] for seat in view.board.spies]
        arguments: dict[str, MessageArgument] = {
            "blocks": bool(spy_names),
            "name": next(iter(spy_names), None),
        }
        return "spy" if move.card is Card.SPY else "spy-prince", arguments
    if kept_card is Card.PRINCESS and move.card is not Card.HANDMAID:
        return "princess", {}
    if view.board.cards_left and (
        discards_seen_card or (observer_seats and move.target == view.seat)
    ):
        return seen_reason
    if move.target == view.seat:
        return "redraw", {}
    if not view.board.cards_left:
        return "showdown", {}
    if move.card is Card.CHANCELLOR:
        return "chancellor", {}
    if move.card is Card.HANDMAID:
        return "shield", {}
    may_seem_forced = (
        any(view.unseen().get(card) for card in COUNTESS_FORCING_CARDS) and not observer_seats
    )
    return "bluff" if move.card is Card.COUNTESS and may_seem_forced else "keep", {}


def _classify_next_use(view: View, kept_card: Card) -> str:
    useful_cards = (Card.GUARD, Card.HANDMAID, Card.SPY)
    return (
        kept_card.name.lower() if kept_card in useful_cards and has_another_turn(view) else "other"
    )


def _find_target_reason(
    view: View, move: Move, kept_card: Card, distribution: CardDistribution
) -> Reason | None:
    """Return a reason from the target's `distribution`, or None if that does not favour `move`."""
    lower_percent, higher_percent = map(
        round_percent, compute_comparison_odds(view, distribution, kept_card)
    )
    match move.card:
        case Card.GUARD if move.guess in distribution:
            return _build_guess_reason(view, move, kept_card, distribution)
        case Card.GUARD if [*distribution] == [Card.GUARD]:
            return "no-guess", {}
        case Card.PRIEST if (
            kept_card is Card.GUARD and len(distribution) > 1 and has_another_turn(view)
        ):
            return "priest", {}
        case Card.BARON if lower_percent > higher_percent:
            kind = "sure" if lower_percent == 100 else "chancy" if higher_percent else "safe"
            return "baron", {"kind": kind, "win": lower_percent, "lose": higher_percent}
        case Card.BARON if higher_percent:
            return "baron-risk", {"lose": higher_percent}
        case Card.PRINCE if (princess_probability := distribution.get(Card.PRINCESS, 0)) >= 0.2:
            return "prince-princess", {"percent": round_percent(princess_probability)}
        case Card.PRINCE if higher_percent >= 30:
            return "prince", {"percent": higher_percent}
        case Card.KING if higher_percent > lower_percent:
            return "king", {"percent": higher_percent}
        case Card.KING:
            return "king-princess" if kept_card is Card.PRINCESS else "king-risk", {}
    return None


def _build_guess_reason(
    view: View, move: Move, kept_card: Card, distribution: CardDistribution
) -> Reason:
    assert move.guess
    if len(distribution) == 1:
        return "known", {"card": move.guess}
    evidence, card = _find_guess_evidence(view, move.target, move.guess)
    rank = view.board.edition.rank
    percent = round_percent(distribution[move.guess])
    is_likeliest = percent == round_percent(distribution[find_best_guess(view, distribution)])
    if not view.board.cards_left and rank[move.guess] >= rank[kept_card] and is_likeliest:
        evidence = "threat"
    arguments = {"card": card, "count": view.unseen()[move.guess]}
    return f"guess-{evidence}", {"percent": percent, **arguments}


def _find_guess_evidence(
    view: View, seat: SeatIndex | None, guess: Card
) -> tuple[str, Card | None]:
    """Return the kind of the latest evidence that `seat` holds `guess`, and its card if any."""
    evidence: tuple[str, Card | None] = ("count", None)
    rank = view.board.edition.rank
    for observation in view.history:
        play = observation.event
        if not isinstance(play, Played) or seat not in (play.seat, play.move.target):
            continue
        card = play.move.card
        if card is Card.BARON and play.discard and rank[play.discard.card] < rank[guess]:
            evidence = ("baron", play.discard.card)
        elif card is Card.COUNTESS and guess in (*COUNTESS_FORCING_CARDS, Card.PRINCESS):
            evidence = ("countess", None)
        elif card in (Card.KING, Card.CHANCELLOR) or (play.discard and play.discard.seat == seat):
            evidence = ("count", None)
    return evidence
