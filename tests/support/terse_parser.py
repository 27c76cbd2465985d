"""A parser that rebuilds a seat's view from terse output alone."""

import re

from game.rules.cards import Card
from game.rules.events import (
    Dealt,
    Drew,
    DrewMore,
    Heard,
    Move,
    Played,
    PutBack,
    RoundEnded,
    Shown,
    WonBy,
)
from game.rules.view import View
from tests.support.positions import parse_cards

CARD_PATTERN = "|".join(sorted((card.name.title() for card in Card), key=len, reverse=True))
MOVE_PATTERN = rf"({CARD_PATTERN})(?:, no target| (\w+)(?:, ({CARD_PATTERN}))?)?"
IGNORED_LINE_PATTERN = (
    r"(Play: about \d+\. )?The cards were \w+\.|"
    r"You play against .*|Card\?|Who\?|Guess\?|Continue.*|Totals: .*|Warning: .*|[012]\. .*"
    r"|There is more.*|.* wins? the match.|.* share the win.|Play another match\?"
)


class TerseParser:
    """A parser that applies each terse line's events to `view`, and asserts their consistency."""

    def __init__(self, player_names, seat, initial_board):
        self.view, self._viewer_seat = View(seat, initial_board), seat
        self._seats = {name: seat_index for seat_index, name in enumerate(player_names)} | {
            "you": seat,
            "You": seat,
        }
        self._pending_deal = self._confirmed_move = None
        self._shown_cards = []

    def parse_line(self, line):
        if match := re.fullmatch(r"Round (\d+)\.(?: Face up: (.*?)\.)?(?: Dealt (\w+)\.)?", line):
            assert int(match[1]) == self.view.board.round + 1
            self._pending_deal = parse_cards(match[2] or ""), parse_cards(match[3] or "")
        elif match := re.fullmatch(
            r"(?:Two (\w+)s|(\w+, \w+))(?:, no target)?\. (\d+) left\.", line
        ):
            held_card, drawn_card = parse_cards(
                match[2] or f"{match[1]} {match[1]}".replace("Spie", "Spy")
            )
            self._begin_turn(self._viewer_seat, held_card, drawn_card)
            assert (self.view.hand, self.view.board.cards_left) == (
                (held_card, drawn_card),
                int(match[3]),
            )
        elif re.fullmatch(rf"({CARD_PATTERN})(, ({CARD_PATTERN}))+\.", line):
            self._apply_chancellor(
                self._viewer_seat, len(parse_cards(line)) - 1, parse_cards(line)[1:]
            )
        elif line.startswith("Kept "):
            kept_card, *returned_cards = parse_cards(line)
            self._apply_event(
                PutBack(self._viewer_seat, len(returned_cards)), kept_card, tuple(returned_cards)
            )
        elif match := re.fullmatch(r"(\w+): Chancellor(, one card)?\.", line):
            seat, draw_count = self._seats[match[1]], 1 if match[2] else 2
            self._begin_turn(seat)
            self._apply_chancellor(seat, draw_count)
            self._apply_event(PutBack(seat, draw_count))
        elif match := re.fullmatch(rf"(?!Showdown)(\w+): {MOVE_PATTERN}\.(.*)", line):
            if (seat := self._seats[match[1]]) != self._viewer_seat:
                self._begin_turn(seat)
            self._apply_play(seat, *match.groups()[1:])
        elif match := re.fullmatch(rf"{MOVE_PATTERN}\?", line):
            self._confirmed_move = match.groups()
        elif line.startswith("Showdown: "):
            self._shown_cards = [
                (self._seats[name], *parse_cards(card_name))
                for name, card_name in re.findall(r"(\w+) (\w+)", line)
            ]
        elif token_awards := re.findall(r"Token (\d+) to (\w+)\.", line):
            self._end_round(
                {self._seats[name]: int(token_count) for token_count, name in token_awards}, line
            )
        elif not re.fullmatch(IGNORED_LINE_PATTERN, line):
            self._apply_play(self._viewer_seat, *self._confirmed_move, line)
            self._confirmed_move = None

    def _apply_event(self, event, secret_card=None, cards=()):
        self.view = self.view.after(Heard(event, secret_card, cards))

    def _apply_chancellor(self, seat, draw_count, drawn_cards=()):
        self._apply_event(Played(seat, Move(Card.CHANCELLOR)))
        self._apply_event(DrewMore(seat, draw_count), cards=drawn_cards)

    def _begin_turn(self, seat, held_card=None, drawn_card=None):
        if self._pending_deal:
            (face_up_cards, dealt_cards), self._pending_deal = self._pending_deal, None
            self._apply_event(
                Dealt(seat, face_up_cards), dealt_cards[0] if dealt_cards else held_card
            )
        self._apply_event(Drew(seat), drawn_card)

    def _apply_play(self, seat, card_name, target, guess, outcome_text):
        target = seat if target == "self" else target and self._seats[target]
        move = Move(*parse_cards(card_name), target, *parse_cards(guess or ""))
        named_card, remaining_cards = (
            next(iter(parse_cards(outcome_text)), None),
            list(self.view.hand),
        )
        if seat == self._viewer_seat:
            remaining_cards.remove(move.card)
        eliminated_seat = discard = secret_card = None
        if "You're out" in outcome_text:
            eliminated_seat, discard = self._viewer_seat, Shown(self._viewer_seat, *remaining_cards)
        elif match := re.search(r"(\w+) out, ", outcome_text):
            discard = Shown(eliminated_seat := self._seats[match[1]], named_card)
        elif "Hit" in outcome_text:
            eliminated_seat, discard = target, Shown(target, move.guess)
        elif "Dr" in outcome_text:
            discard = Shown(target, named_card if "Drops" in outcome_text else remaining_cards[0])
        if re.search("See|Get|Draw|against", outcome_text):
            secret_card = named_card
        elif move.card is Card.BARON and target is not None and self._viewer_seat in (seat, target):
            secret_card = named_card or remaining_cards[0]
        self._apply_event(Played(seat, move, discard, eliminated_seat), secret_card)

    def _end_round(self, token_counts, line):
        own_cards = (
            [(self._viewer_seat, *self.view.hand)] if self._shown_cards and self.view.hand else []
        )
        showdown_cards, self._shown_cards = (
            tuple(Shown(*shown_card) for shown_card in sorted(self._shown_cards + own_cards)),
            [],
        )
        edition = self.view.board.edition
        sorted_cards = edition.sort_cards(shown_card.card for shown_card in showdown_cards)
        is_won_by_discards = (
            showdown_cards and sorted_cards[-1] is sorted_cards[-2] and edition.discards_break_ties
        )
        won_by = (
            WonBy.DISCARDS
            if is_won_by_discards
            else WonBy.CARD
            if showdown_cards
            else WonBy.SURVIVAL
        )
        spy_match = re.search(r"Spy: token (\d+) to (\w+)", line)
        self._apply_event(
            RoundEnded(
                tuple(token_counts), won_by, showdown_cards, spy_match and self._seats[spy_match[2]]
            )
        )
        token_counts |= {self._seats[spy_match[2]]: int(spy_match[1])} if spy_match else {}
        assert all(
            self.view.board.tokens[seat] == token_count
            for seat, token_count in token_counts.items()
        )
