"""The bounds on each move's value that the rules imply, independent of later moves.

Near the end of a round they come from an exhaustive search, and equal bounds give an exact value.
Earlier, they come from the move's immediate effect.
"""

from collections.abc import Iterable, Mapping
from operator import mul

from game.bots.expert.eliminations import compute_knockout_probability, compute_risk
from game.bots.expert.match_equity import compute_token_values
from game.coach.move_value import Expectation, ValueBounds
from game.rules.cards import Card, Cards
from game.rules.events import Move, RoundEnded
from game.rules.match import Match
from game.rules.moves import get_legal_moves
from game.rules.odds import Odds
from game.rules.view import View

# The maximum opponent count for a search, by the number of cards left to draw. Each extra card or
# opponent multiplies the deals and the moves, and a hint's latency limit is 50 ms.
MAX_SEARCHED_OPPONENTS = {0: 4, 1: 2, 2: 1}


def is_searchable(view: View) -> bool:
    """Return whether the rest of the round is short enough for `search_bounds`."""
    draw_count = view.board.cards_left + view.board.choosing * (len(view.hand) - 1)
    return len(view.opponents) <= MAX_SEARCHED_OPPONENTS.get(draw_count, 0)


def compute_immediate_bounds(view: View, odds: Odds) -> dict[Move, ValueBounds]:
    """Return each move's bounds from its probabilities of an immediate win or loss."""
    scorer, has_spy = _RoundEvaluator(view), view.seat in view.board.spies
    may_gain_spy = has_spy or Card.SPY in (*view.hand, *view.under, *_list_unseen_cards(view))
    min_adjustment, max_adjustment = scorer.compute_adjustment_range()
    survival_value, worst_loss = (
        scorer.evaluate_survival(has_spy),
        Expectation(0, 0, min_adjustment),
    )
    outcome_bounds = [  # Immediate win, immediate loss, and neither.
        ValueBounds(survival_value, survival_value),
        ValueBounds(worst_loss, Expectation(0, 0, max_adjustment)),
        ValueBounds(worst_loss, Expectation(1, may_gain_spy, max_adjustment)),
    ]
    bounds = {}
    for move in view.legal_moves():
        is_last_opponent = view.opponents == (move.target,)
        win_probability = is_last_opponent * compute_knockout_probability(view, move, odds)
        loss_probability = compute_risk(view, move, odds)
        bounds[move] = _average_bounds(
            outcome_bounds,
            [win_probability, loss_probability, 1 - win_probability - loss_probability],
        )
    return bounds


def _list_unseen_cards(view: View) -> list[Card]:
    return [card for card, copy_count in view.unseen().items() if copy_count]


def search_bounds(view: View, deals: Mapping[Cards, float]) -> dict[Move, ValueBounds]:
    """Return each move's bounds over all continuations of `deals`, weighted by probability.

    `deals` is as `game.rules.odds.compute_deal_odds` returns it.
    """
    scorer, moves = _RoundEvaluator(view), view.legal_moves()
    bounds_by_deal = [_search_moves(_build_match(view, deal), moves, scorer) for deal in deals]
    return {
        move: _average_bounds(outcomes, list(deals.values()))
        for move, outcomes in zip(moves, zip(*bounds_by_deal, strict=True), strict=True)
    }


class _RoundEvaluator:
    """An evaluator of a finished round's value to `view.seat`."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._seat, self._board = view.seat, view.board
        self._token_values = compute_token_values(
            view.board.tokens, view.board.tokens_to_win, view.seat
        )

    def evaluate_result(self, winners: tuple[int, ...], spy_seat: int | None) -> Expectation:
        match_value = 0.0
        for seat in winners if spy_seat is None else {*winners, spy_seat}:
            tokens_needed = self._board.tokens_to_win - self._board.tokens[seat]
            useful_tokens = min((seat in winners) + (seat == spy_seat), tokens_needed)
            match_value += useful_tokens * self._token_values[seat]
        is_winner, gains_spy_token = self._seat in winners, self._seat == spy_seat
        return Expectation(is_winner, gains_spy_token, match_value - is_winner - gains_spy_token)

    def evaluate_survival(self, has_spy: bool) -> Expectation:
        """Return the value of being the last player in the round."""
        return self.evaluate_result((self._seat,), self._seat if has_spy else None)

    def compute_adjustment_range(self) -> tuple[float, float]:
        """Return the minimum and maximum score adjustment, over all results with one winner."""
        surviving_seats = self._board.standing
        spy_seats = (None, *surviving_seats) if Card.SPY in self._board.edition.cards else (None,)
        adjustments = [
            self.evaluate_result((winner,), spy_seat).score_adjustment
            for winner in surviving_seats
            for spy_seat in spy_seats
        ]
        return min(adjustments), max(adjustments)


def _build_match(view: View, deal: Cards) -> Match:
    opponent_count = len(view.opponents)
    card_by_seat = dict(zip(view.opponents, deal, strict=False))
    hands = tuple(
        view.hand if seat == view.seat else (card_by_seat[seat],) if seat in card_by_seat else ()
        for seat in view.board.seats
    )
    return Match(view.board, hands, deal[opponent_count:-1], deal[-1:])


def _search_moves(
    match: Match, moves: Iterable[Move], scorer: _RoundEvaluator
) -> list[ValueBounds]:
    """Return the bounds after each of `moves`. All wrong guesses share one search."""
    bounds_by_effect: dict[Move, ValueBounds] = {}
    move_bounds = []
    for move in moves:
        is_miss = move.target is not None and move.guess not in (None, *match.hands[move.target])
        effect = Move(Card.GUARD) if is_miss else move
        if effect not in bounds_by_effect:
            bounds_by_effect[effect] = _search_move(match, move, scorer)
        move_bounds.append(bounds_by_effect[effect])
    return move_bounds


def _search_move(match: Match, move: Move, scorer: _RoundEvaluator) -> ValueBounds:
    match, emitted_events = match.play(move)
    if isinstance(result := emitted_events[-1].event, RoundEnded):
        value = scorer.evaluate_result(result.winners, result.spy)
        return ValueBounds(value, value)
    assert match.board.turn is not None
    replies = get_legal_moves(match.board, match.hands[match.board.turn])
    lower_bounds, upper_bounds = zip(*set(_search_moves(match, replies, scorer)), strict=True)
    return ValueBounds(
        Expectation(*map(min, zip(*lower_bounds, strict=True))),
        Expectation(*map(max, zip(*upper_bounds, strict=True))),
    )


def _average_bounds(outcomes: Iterable[ValueBounds], probabilities: list[float]) -> ValueBounds:
    def average_values(values: Iterable[Expectation]) -> Expectation:
        fields = zip(*values, strict=True)
        return Expectation(*(sum(map(mul, field, probabilities)) for field in fields))

    return ValueBounds(*map(average_values, zip(*outcomes, strict=True)))
