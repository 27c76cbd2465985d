"""An independent check of the claim that each of the coach's messages makes, by message id.

A stated probability must equal the odds. A stated certainty must also match the hidden cards.
"""

from game.rules.cards import Card, remove_card
from game.rules.deductions import find_card_observers
from game.rules.events import Move, Played
from game.rules.odds import round_percent


class ClaimContext:
    """The inputs of a claim check: `table`, the hinted `move`, and the contrasted `other_move`."""

    def __init__(self, table, position, move, other_move=None):
        self.table, self.position, self.move, self.other_move = table, position, move, other_move
        self.view, self.board, self.rank = position.view, position.view.board, table.edition.rank
        self.seat, self.hand = self.view.seat, self.view.hand
        self.kept_card = self.get_kept_card(move)

    def get_kept_card(self, move):
        return move.card if self.board.choosing else remove_card(self.hand, move.card)[0]

    def get_seat(self, name):
        return self.table.header.players.index(name)

    def get_held_card(self, seat):
        return self.table.match.hands[seat][0]

    def play_move(self, move):
        return self.table.match.play(move)[0]

    def matches_odds(self, percent, seat, predicate):
        odds = self.position.odds[seat]
        is_true = {
            0: not predicate(self.get_held_card(seat)),
            100: predicate(self.get_held_card(seat)),
        }.get(percent, True)
        return is_true and percent == round_percent(
            sum(odds[card] for card in odds if predicate(card))
        )

    def matches_card_odds(self, percent, seat, card):
        return self.matches_odds(percent, seat, lambda held_card: held_card is card)

    def matches_higher_odds(self, percent, seat, card):
        return self.matches_odds(
            percent, seat, lambda held_card: self.rank[held_card] > self.rank[card]
        )

    def matches_lower_odds(self, percent, seat, card):
        return self.matches_odds(
            percent, seat, lambda held_card: self.rank[held_card] < self.rank[card]
        )

    def has_seen(self, name, card):
        return (
            self.get_seat(name) in find_card_observers(self.view).certain_seats
            and card is self.hand[0]
        )

    def has_played(self, seat, card):
        plays = (
            observation.event
            for observation in self.view.history
            if isinstance(observation.event, Played)
        )
        return any(play.seat == seat and play.move.card is card for play in plays)

    def has_beaten(self, seat, card):
        return any(
            play.move.card is Card.BARON
            and seat in (play.seat, play.move.target)
            and play.discard.card is card
            for observation in self.view.history
            if isinstance(play := observation.event, Played) and play.discard
        )

    def has_most_tokens(self, seat, opponent_seats):
        tokens = self.board.tokens
        return all(
            tokens[seat] > tokens[other_seat]
            for other_seat in opponent_seats
            if other_seat not in (seat, self.seat)
        )

    @property
    def has_another_turn(self):
        returned_count = len(self.hand) - 1 if self.board.choosing else 0
        return self.board.cards_left + returned_count > len(self.view.opponents)


def _check_guess(context, percent, **_):
    return context.matches_card_odds(percent, context.move.target, context.move.guess)


def _check_showdown_threat(context, percent, **_):
    odds = context.position.odds[context.move.target]
    unbeaten_probabilities = [
        odds[card]
        for card in odds
        if context.rank[card] >= context.rank[context.kept_card] and card != Card.GUARD
    ]
    return (
        _check_guess(context, percent)
        and not context.board.cards_left
        and percent == round_percent(max(unbeaten_probabilities))
    )


def _check_baron(context, kind, win, lose, **_):
    is_true = context.matches_lower_odds(
        win, context.move.target, context.kept_card
    ) and context.matches_higher_odds(lose, context.move.target, context.kept_card)
    return is_true and {"sure": win == 100, "safe": not lose, "chancy": lose}[kind]


def _check_spy(context, blocks, name, **_):
    is_shown = Card.SPY in context.play_move(context.move).board.discards[context.seat]
    matches_other_spies = (
        context.get_seat(name) in context.board.spies if blocks else not context.board.spies
    )
    return is_shown and matches_other_spies and context.seat not in context.board.spies


def _check_special_target(context, why, name, **_):
    seat = context.get_seat(name)
    return (
        seat == context.move.target
        and {
            "match-point": context.board.tokens[seat] == context.board.tokens_to_win - 1,
            "ahead": context.has_most_tokens(seat, context.board.seats),
            "ahead-here": context.has_most_tokens(seat, context.board.standing),
            "spy": context.board.spies == (seat,),
            "witness": seat in find_card_observers(context.view).certain_seats,
        }[why]
    )


def _check_preferred_target(context, other, guesses, card, percent, **arguments):
    return _check_special_target(context, **arguments) and (
        not guesses or context.matches_card_odds(percent, context.get_seat(other), card)
    )


def _check_declined_knockout(context, why, card, name, percent, lose, kept, watcher):
    seat, odds = context.get_seat(name), context.position.odds[context.get_seat(name)]
    if card is Card.BARON:
        is_true = context.matches_lower_odds(percent, seat, kept) and context.matches_higher_odds(
            lose, seat, kept
        )
    else:
        eliminating_cards = [Card.PRINCESS] if card is Card.PRINCE else set(odds) - {Card.GUARD}
        is_true = any(
            context.matches_card_odds(percent, seat, eliminating_card)
            for eliminating_card in eliminating_cards
        )
    hint_value, all_values = context.position.values[context.move], context.position.values
    values = [all_values[move] for move in all_values if (move.card, move.target) == (card, seat)]
    drawback = {
        "risk": lose > 0,
        "seen": watcher and context.has_seen(watcher, kept) and (watcher, percent) != (name, 100),
        "lower": context.rank[kept] < context.rank[card],
        "later": context.has_another_turn,
        "survive": context.rank[kept] >= context.rank[Card.KING]
        and len(context.view.opponents) > 1,
        "score": any(value.score_adjustment < hint_value.score_adjustment for value in values),
        "spy": any(value.spy_probability < hint_value.spy_probability for value in values),
        "round": any(value.win_probability < hint_value.win_probability for value in values),
    }
    return is_true and kept is context.get_kept_card(Move(card)) and drawback[why]


def _check_win_percents(context, own, card, percent, against, **_):
    win_percents = {
        round_percent(context.position.values[move].win_probability)
        for move in context.view.legal_moves()
        if move.card is card
    }
    matches_hint = own is context.move.card and percent == round_percent(
        context.position.values[context.move].win_probability
    )
    return matches_hint and against in win_percents


def _check_kept_cards(context, card, other, **_):
    held_cards = [
        context.play_move(move).hands[context.seat][:1]
        for move in (context.move, context.other_move)
    ]
    is_held = held_cards[0] in ((card,), ()) and held_cards[1] in (
        (other,),
        (),
    )  # A Baron may lose it.
    return is_held and context.rank[card] > context.rank[other]


def _check_score(context, **_):
    values = context.position.values
    return values[context.move].score_adjustment > values[context.other_move].score_adjustment


def _check_spy_token(context):
    hint_value, other_value = (
        context.position.values[move] for move in (context.move, context.other_move)
    )
    return hint_value.spy_probability > other_value.spy_probability


def _matches_knockout_odds(context, percent, move):
    if move.target not in context.position.odds:
        return percent == 0
    if move.card is Card.BARON:
        return context.matches_lower_odds(percent, move.target, context.kept_card)
    eliminating_card = Card.PRINCESS if move.card is Card.PRINCE else move.guess
    return context.matches_card_odds(percent, move.target, eliminating_card)


def _check_knockout(context, percent, against):
    return (
        percent > against
        and _matches_knockout_odds(context, percent, context.move)
        and _matches_knockout_odds(context, against, context.other_move)
    )


def _check_survival(context, card):
    is_high_rank = card is context.kept_card and context.rank[card] >= context.rank[Card.KING]
    return is_high_rank and len(context.view.opponents) > 1


CLAIMS = {
    "why-forced": lambda context, **_: all(
        move.card is Card.COUNTESS for move in context.view.legal_moves()
    ),
    "why-princess": lambda context, **_: context.kept_card is Card.PRINCESS,
    "why-seen": lambda context, name, card, **_: (
        context.has_seen(name, card)
        and (context.kept_card is not card or context.move.target == context.seat)
    ),
    "why-redraw": lambda context, **_: context.move == Move(Card.PRINCE, context.seat),
    "why-showdown": lambda context, kept: (
        not context.board.cards_left
        and context.play_move(context.move).hands[context.seat] == (kept,)
    ),
    "why-shield": lambda context, **_: (
        context.seat in context.play_move(context.move).board.protected
    ),
    "why-bluff": lambda context, **_: (
        context.move.card is Card.COUNTESS and len(context.view.legal_moves()) > 1
    ),
    "why-keep": lambda context, kept: (
        context.play_move(context.move).hands[context.seat][:1] == (kept,)
    ),
    "why-known": lambda context, name, card, **_: (
        context.get_held_card(context.get_seat(name)) is card is context.move.guess
    ),
    "why-guess-count": lambda context, count, **arguments: (
        _check_guess(context, **arguments) and count == context.view.unseen()[context.move.guess]
    ),
    "why-guess-baron": lambda context, card, **arguments: (
        _check_guess(context, **arguments) and context.has_beaten(context.move.target, card)
    ),
    "why-guess-countess": lambda context, **arguments: (
        _check_guess(context, **arguments)
        and context.has_played(context.move.target, Card.COUNTESS)
    ),
    "why-guess-threat": _check_showdown_threat,
    "why-baron-risk": lambda context, lose, **_: context.matches_higher_odds(
        lose, context.move.target, context.kept_card
    ),
    "why-king-risk": lambda context, kept, name: (
        context.play_move(context.move).hands[context.get_seat(name)][0] is kept
    ),
    "why-king-princess": lambda context, **_: set(context.hand) == {Card.KING, Card.PRINCESS},
    "why-no-guess": lambda context, name, **_: (
        context.get_held_card(context.get_seat(name)) is Card.GUARD
    ),
    "why-baron": _check_baron,
    "why-king": lambda context, percent, **_: context.matches_higher_odds(
        percent, context.move.target, context.kept_card
    ),
    "why-prince-princess": lambda context, percent, **_: context.matches_card_odds(
        percent, context.move.target, Card.PRINCESS
    ),
    "why-prince": lambda context, percent, **_: context.matches_higher_odds(
        percent, context.move.target, context.kept_card
    ),
    "why-spy": _check_spy,
    "why-spy-prince": lambda context, **arguments: (
        _check_spy(context, **arguments) and context.move == Move(Card.PRINCE, context.seat)
    ),
    "why-chancellor": lambda context, **_: context.play_move(context.move).board.choosing,
    "why-highest": lambda context, kept: (
        context.rank[kept] == max(context.rank[card] for card in context.hand)
    ),
    "why-useful": lambda context, kept, id: (
        context.rank[kept] < max(context.rank[card] for card in context.hand)
        and (id == "other" or (id == kept.name.lower() and context.has_another_turn))
    ),
    "why-priest": lambda context, **_: (
        (context.move.card, context.kept_card) == (Card.PRIEST, Card.GUARD)
        and context.has_another_turn
    ),
    "whom-unknown": lambda context, name: all(
        max(context.position.odds[context.get_seat(name)].values())
        <= max(context.position.odds[move.target].values())
        for move in context.view.legal_moves()
        if move.card is Card.PRIEST
    ),
    "whom-special": _check_special_target,
    "whom-rather": _check_preferred_target,
    "not-obvious": _check_declined_knockout,
    "hint-against": _check_win_percents,
    "gap-level": lambda context: context.position.get_loss(context.other_move) < 0.01,
    "gap-score": _check_score,
    "gap-score-target": lambda context, **arguments: (
        _check_score(context) and _check_special_target(context, **arguments)
    ),
    "gap-spy-token": _check_spy_token,
    "gap-knockout": _check_knockout,
    "gap-survive": _check_survival,
    "gap-threat": lambda context, card: (
        card is context.move.guess and context.rank[card] > context.rank[context.other_move.guess]
    ),
    "gap-princess": lambda context, **_: (
        Card.PRINCESS in context.play_move(context.other_move).board.discards[context.seat]
    ),
    "gap-sure-thing": lambda context, name, **_: (
        context.get_seat(name) not in context.play_move(context.move).board.standing
    ),
    "gap-low-baron": lambda context, name, card, percent, **_: (
        context.other_move == Move(Card.BARON, context.get_seat(name))
        and card is context.get_kept_card(context.other_move)
        and context.matches_higher_odds(percent, context.other_move.target, card)
    ),
    "gap-likeliest": lambda context, percent, against, **_: (
        _check_guess(context, percent)
        and context.matches_card_odds(against, context.other_move.target, context.other_move.guess)
        and percent > against
    ),
    "gap-spy": lambda context, **_: (
        Card.SPY in context.play_move(context.move).board.discards[context.seat]
        and context.seat not in context.board.spies
    ),
    "gap-seen": lambda context, name, card, **_: (
        context.has_seen(name, card)
        and card is context.get_kept_card(context.other_move)
        and card is not Card.GUARD
    ),
    "gap-high-baron": lambda context, name, card, percent, **_: (
        context.move.card is Card.BARON
        and card is context.kept_card
        and context.matches_lower_odds(percent, context.get_seat(name), card)
    ),
    "gap-prince": lambda context, name, percent, **_: context.matches_card_odds(
        percent, context.get_seat(name), Card.PRINCESS
    ),
    "gap-king": lambda context, name, card, **_: (
        context.play_move(context.other_move).hands[context.get_seat(name)][0] is card
    ),
    "gap-showdown": lambda context, **arguments: (
        _check_kept_cards(context, **arguments) and not context.has_another_turn
    ),
    "gap-handmaid": lambda context, **_: (
        context.seat in context.play_move(context.move).board.protected
    ),
    "gap-look-first": lambda context, percent, **_: (
        context.move.card is Card.PRIEST
        and context.matches_card_odds(percent, context.other_move.target, context.other_move.guess)
    ),
    "gap-higher-card": _check_kept_cards,
}
