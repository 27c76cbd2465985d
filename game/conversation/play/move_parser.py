"""Parsing an input line as a move, or as the next part of one.

The lowest-cost candidate is validated against the rules. Unless its cost is zero and no other
candidate is within `AMBIGUITY_MARGIN`, the draft is marked `is_inferred` and must be confirmed.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.conversation.play.move_candidates import AMBIGUITY_MARGIN, CandidateRanker, MoveCandidate
from game.language.catalogue import (
    Refusal,
    cache_per_language,
    format_card,
    format_list,
    format_message,
)
from game.language.quoting import quote_input
from game.narration.events import PlayerNames
from game.parsing.errors import AmbiguousInputError, IllegalInputError, MalformedInputError
from game.parsing.intents import is_wh_question
from game.parsing.tagger import SeatLookup, Tag, Token, build_seat_lookup, tag_tokens
from game.parsing.tokens import has_question_mark
from game.rules.cards import TARGETED_CARDS, Card, Cards
from game.rules.editions import Edition
from game.rules.moves import get_legal_targets, get_playable_cards
from game.rules.types import SeatIndex
from game.rules.view import View

T = TypeVar("T")


class MoveDraft(Struct, frozen=True):
    """The parts of a move that have been chosen so far."""

    card: Card | None = None
    target: SeatIndex | None = None
    guess: Card | None = None
    is_single_line: bool = False  # Whether one line gave the card, the target and any guess.
    is_inferred: bool = False  # Whether any part was inferred, so that it must be confirmed.
    parse_error: Refusal | None = None  # Why the remainder of the input line was rejected.


def parse_card(arguments: str, options: str, preferred_cards: Cards, edition: Edition) -> Card:
    """Return the one card that `arguments` names. Errors are those of `resolve_card`."""
    return resolve_card(_find_single_operand(arguments, {}), options, preferred_cards, edition)


def parse_seat(
    arguments: str,
    names: PlayerNames,
    own_seat: SeatIndex | None,
    preferred_seats: tuple[SeatIndex, ...],
) -> SeatIndex:
    """Return the one seat that `arguments` names, or raise a Refusal that lists the options."""
    token = _find_single_operand(arguments, build_seat_lookup(names, own_seat))
    return _resolve_seat(token, names, own_seat, preferred_seats)


def _find_single_operand(input_line: str, seat_lookup: SeatLookup) -> Token:
    """Return the only card, player or number in `input_line`, or else an unknown token."""
    for is_lenient in (False, True):
        tokens = tag_tokens(input_line, seat_lookup, is_lenient)
        operands = [token for token in tokens if token.tag in (Tag.ENTITY, Tag.UNKNOWN)]
        tokens = operands or tokens[-1:]
        if len(tokens) == 1 and tokens[0].tag is not Tag.UNKNOWN:
            return tokens[0]
    return Token(Tag.UNKNOWN, text=input_line)


def resolve_card(token: Token, options: str, preferred_cards: Cards, edition: Edition) -> Card:
    """Return the card that `token` names. `preferred_cards` win if it matches several.

    Raise a Refusal if it names none, quoting `options`, or if it remains ambiguous.
    """
    if token.number is not None:
        if token.number not in edition.cards_by_rank:
            raise MalformedInputError(
                "no-such-rank", number=quote_input(token.text), options=options
            )
        return edition.cards_by_rank[token.number]
    matching_cards = [card for card in preferred_cards if card in token.cards] or token.cards
    if len(matching_cards) > 1:
        raise AmbiguousInputError(
            "ambiguous",
            typed=quote_input(token.text),
            options=format_list(map(format_card, matching_cards), "or"),
        )
    if not matching_cards:
        raise MalformedInputError("not-a-card", typed=quote_input(token.text), options=options)
    return matching_cards[0]


def _resolve_seat(
    token: Token,
    names: PlayerNames,
    own_seat: SeatIndex | None,
    preferred_seats: tuple[SeatIndex, ...],
) -> SeatIndex:
    if token.number is not None:
        if not 1 <= token.number <= len(names):
            options_text = _format_seat_options(names, own_seat, preferred_seats)
            raise MalformedInputError(
                "no-such-seat", number=quote_input(token.text), options=options_text
            )
        return token.number - 1
    matching_seats = [seat for seat in preferred_seats if seat in token.seats] or token.seats
    if len(matching_seats) > 1:
        options_text = format_list((names[seat] for seat in matching_seats), "or")
        raise AmbiguousInputError("ambiguous", typed=quote_input(token.text), options=options_text)
    if not matching_seats:
        options_text = _format_seat_options(names, own_seat, preferred_seats)
        raise MalformedInputError(
            "not-a-player", typed=quote_input(token.text), options=options_text
        )
    return matching_seats[0]


def format_seat_name(names: PlayerNames, own_seat: SeatIndex | None, seat: SeatIndex) -> str:
    return format_message("yourself") if seat == own_seat else names[seat]


def _format_seat_options(
    names: PlayerNames, own_seat: SeatIndex | None, seats: Sequence[SeatIndex]
) -> str:
    return format_list(
        (_format_option(seat + 1, format_seat_name(names, own_seat, seat)) for seat in seats), "or"
    )


@cache_per_language
def format_card_options(cards: Cards, edition: Edition) -> str:
    options = (
        _format_option(edition.rank[card], format_card(card)) for card in edition.sort_cards(cards)
    )
    return format_list(options, "or")


def format_card_range(cards: Cards, edition: Edition) -> str:
    """Return a description of `cards`, which are sorted by rank, as a range of ranks."""
    min_rank, max_rank = edition.rank[cards[0]], edition.rank[cards[-1]]
    return format_message("any-card", least=min_rank, lowest=cards[0], most=max_rank)


def _format_option(number: int, name: str) -> str:
    return format_message("option", number=number, name=name)


class MoveParser:
    """Parses input lines into move drafts for the seat of one view."""

    def __init__(self, names: PlayerNames, view: View) -> None:
        self._names, self._view, self._edition = names, view, view.board.edition
        self._playable_cards = get_playable_cards(view.hand)
        self._card_options = format_card_options(self._playable_cards, self._edition)

    def parse_line(self, draft: MoveDraft, input_line: str) -> MoveDraft:
        """Return `draft` extended by `input_line`.

        Raise a Refusal if the line is malformed, illegal or ambiguous.
        """
        if len(input_line) == 1 and input_line.isdecimal():  # Fast path for one digit.
            slots: list[Token | None] = [None] * 3
            slot_index = 0 if not draft.card else 1 if draft.target is None else 2
            slots[slot_index] = Token(Tag.ENTITY, number=int(input_line), text=input_line)
            return self._apply_candidate(
                draft, MoveCandidate(0, slots[0], slots[1], slots[2], None)
            )
        draft, candidates = self._rank_candidates(draft, input_line)
        best_draft = self._apply_candidate(draft, candidates[0])
        max_cost = candidates[0].cost + AMBIGUITY_MARGIN
        for alternative_candidate in (
            candidate for candidate in candidates[1:] if candidate.cost < max_cost
        ):
            try:
                alternative_draft = self._apply_candidate(draft, alternative_candidate)
            except Refusal:
                continue
            best_draft = self._merge_drafts(best_draft, alternative_draft)
        return best_draft

    def parse_valid_part(self, draft: MoveDraft, input_line: str) -> MoveDraft | None:
        """Return the draft for a rejected `input_line` without its invalid target or guess.

        Return None unless the omitted part would be the next question.
        """
        with suppress(Refusal):
            draft, (candidate, *_) = self._rank_candidates(draft, input_line)
            card = self._resolve_played_card(candidate.card) if candidate.card else draft.card
            if not card or not get_legal_targets(self._view.board, card):
                return None
            target = _resolve_token_or_none(partial(self._resolve_target, card), candidate.target)
            guess = _resolve_token_or_none(self._resolve_guess, candidate.guess)
            has_invalid_target = candidate.target and target is None and card is not draft.card
            if has_invalid_target or (candidate.guess and not guess and target is not None):
                return MoveDraft(card, target, guess, is_inferred=draft.is_inferred)
        return None

    def _rank_candidates(
        self, draft: MoveDraft, input_line: str
    ) -> tuple[MoveDraft, list[MoveCandidate]]:
        """Return `draft`, marked if any inference was needed, and the candidates sorted by cost."""
        rank_candidates = CandidateRanker(self._view, draft.card, draft.target).rank_candidates
        seat_lookup = build_seat_lookup(self._names, self._view.seat)
        candidates = rank_candidates(tag_tokens(input_line, seat_lookup, edition=self._edition))
        if not candidates or candidates[0].cost or has_question_mark(input_line):
            tokens = tag_affirmed_tokens(input_line, seat_lookup, self._edition)
            draft = replace(draft, is_inferred=True)
            candidates = [] if _is_implausible_move(tokens) else rank_candidates(tokens)
        best_tokens = astuple(candidates[0])[1:4] if candidates else ()
        if all(_is_unknown_token(token) for token in best_tokens if token):
            if draft.card:
                raise MalformedInputError("not-a-listed-choice", typed=quote_input(input_line))
            raise MalformedInputError(
                "not-a-choice", typed=quote_input(input_line), options=self._card_options
            )
        return draft, candidates

    def _merge_drafts(self, first_draft: MoveDraft, second_draft: MoveDraft) -> MoveDraft:
        """Return the superset of `first_draft` and `second_draft`. Raise a Refusal on conflict."""
        part_pairs = list(zip(astuple(first_draft)[:3], astuple(second_draft)[:3], strict=True))
        if all(value == other_value for value, other_value in part_pairs):
            return first_draft
        for superset_draft, value_pairs in (
            (first_draft, part_pairs),
            (second_draft, [pair[::-1] for pair in part_pairs]),
        ):
            if all(other_value in (value, None) for value, other_value in value_pairs):
                return replace(superset_draft, is_single_line=False, is_inferred=True)
        raise AmbiguousInputError(
            "two-readings",
            one=self._format_draft(first_draft),
            other=self._format_draft(second_draft),
        )

    def _format_draft(self, draft: MoveDraft) -> str:
        seat = draft.target
        return format_message(
            "reading",
            card=draft.card,
            aimed=seat is not None,
            own=seat == self._view.seat,
            name=None if seat is None else format_seat_name(self._names, self._view.seat, seat),
            guesses=bool(draft.guess),
            guess=draft.guess,
        )

    def _apply_candidate(self, draft: MoveDraft, candidate: MoveCandidate) -> MoveDraft:
        """Return `draft` with the parts of `candidate`. Raise a Refusal for an invalid part."""
        if candidate.card:
            card = self._resolve_played_card(candidate.card)
            keeps_draft = card is draft.card and not candidate.target
            draft = draft if keeps_draft else MoveDraft(card, is_inferred=draft.is_inferred)
        if not draft.card:
            raise MalformedInputError("card-first", options=self._card_options)
        played_card = draft.card
        if candidate.target:
            draft = replace(draft, target=self._resolve_target(played_card, candidate.target))
        if candidate.guess:
            draft = replace(draft, guess=self._resolve_guess(candidate.guess))
        if candidate.extra_token:
            raise MalformedInputError(
                "too-many-words", typed=quote_input(candidate.extra_token.text)
            )
        is_complete = (
            candidate.card
            and candidate.target
            and (played_card is not Card.GUARD or candidate.guess)
        )
        return replace(draft, is_single_line=bool(is_complete) and not draft.is_inferred)

    def _resolve_played_card(self, token: Token) -> Card:
        card = resolve_card(
            token, self._card_options, tuple(sorted(set(self._view.hand))), self._edition
        )
        if card not in self._view.hand:
            raise IllegalInputError("card-not-held", card=card, options=self._card_options)
        if card not in self._playable_cards:
            raise IllegalInputError("countess-forced", card=card)
        return card

    def _resolve_target(self, card: Card, token: Token) -> SeatIndex:
        names, own_seat, board = self._names, self._view.seat, self._view.board
        if not (legal_targets := get_legal_targets(board, card)):
            raise IllegalInputError(
                "target-none" if card in TARGETED_CARDS else "takes-no-target", card=card
            )
        if (seat := _resolve_seat(token, names, own_seat, legal_targets)) in legal_targets:
            return seat
        reason = "self" if seat == own_seat else "protected" if seat in board.protected else "out"
        options_text = _format_seat_options(names, own_seat, legal_targets)
        raise IllegalInputError(
            f"target-{reason}", card=card, name=names[seat], options=options_text
        )

    def _resolve_guess(self, token: Token) -> Card:
        if not get_legal_targets(self._view.board, Card.GUARD):
            raise IllegalInputError("target-none", card=Card.GUARD)
        guessable_cards = self._edition.guessable_cards
        guess = resolve_card(
            token, format_card_range(guessable_cards, self._edition), guessable_cards, self._edition
        )
        if guess not in guessable_cards:
            raise IllegalInputError("guess-guard", spy=Card.SPY in guessable_cards)
        return guess


def _resolve_token_or_none(resolve_token: Callable[[Token], T], token: Token | None) -> T | None:
    with suppress(Refusal):
        return resolve_token(token) if token else None
    return None


def _is_implausible_move(tokens: Sequence[Token]) -> bool:
    """Return whether `tokens` have no exact card, player or number, and an unknown word or typo."""
    has_operand = any(
        token.tag is Tag.ENTITY and (token.is_exact or token.number is None) for token in tokens
    )
    return not has_operand and any(token.is_typo or _is_unknown_token(token) for token in tokens)


def _is_unknown_token(token: Token) -> bool:
    return token.tag is Tag.UNKNOWN


def tag_affirmed_tokens(input_line: str, seat_lookup: SeatLookup, edition: Edition) -> list[Token]:
    """Tag `input_line` leniently, and drop its negated clauses.

    Raise a Refusal if it is a question, or if a "not" or an "or" leaves the move undetermined.
    """
    tag_leniently = partial(tag_tokens, seat_lookup=seat_lookup, is_lenient=True, edition=edition)
    if is_wh_question(tokens := tag_leniently(input_line)):
        raise MalformedInputError("unknown-question")
    if not (
        operator_token := next((token for token in tokens if token.tag in (Tag.NOT, Tag.OR)), None)
    ):
        return tokens
    clauses = map(tag_leniently, re.split("[,.;!]", input_line)[:10])
    affirmed_tokens = [
        token
        for clause in clauses
        if all(token.tag is not Tag.NOT for token in clause)
        for token in clause
    ]
    if operator_token.tag is Tag.NOT and any(token.tag is Tag.ENTITY for token in affirmed_tokens):
        return affirmed_tokens
    if any(token.tag is Tag.ENTITY for token in tokens):
        raise MalformedInputError("move-in-doubt", typed=quote_input(operator_token.text))
    return []
