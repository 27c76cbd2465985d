"""Ranking every assignment of a line's tokens to a move's card, target and guess.

A candidate costs 0 if it follows the documented syntax, and each deviation adds to its cost. An
illegal candidate is kept, so that the refusal can describe the move that the player intended.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product, zip_longest

from msgspec import Struct
from msgspec.structs import replace

from game.parsing.tagger import Tag, Token
from game.rules.cards import TARGETED_CARDS, Card
from game.rules.moves import get_legal_targets
from game.rules.types import SeatIndex
from game.rules.view import View

SLIGHT_COST = 0.3
MODERATE_COST = 0.7
UNUSUAL_COST = 1.0
ILLEGAL_COST = 1.5
MISMATCH_COST = 2.5
REJECTION_COST = 5.0
AMBIGUITY_MARGIN = 0.5  # Candidates whose costs differ by less than this are both plausible.
MAX_OPERANDS = 7
ROLE_BY_MARKER = {
    Tag.GUESS: Tag.GUESS,
    Tag.HOLDS: Tag.GUESS,
    Tag.PLAY: Tag.PLAY,
    Tag.KEEP: Tag.KEEP,
}


class Operand(Struct, frozen=True):
    """A token that could be the card, the target or the guess."""

    token: Token
    index: int
    role: Tag = Tag.CONNECTOR  # The role that the preceding keyword gives it.
    use_cost: float = 0
    omission_cost: float = 0


class MoveCandidate(Struct, frozen=True):
    """One assignment of tokens to the parts of a move. A lower `cost` is more probable."""

    cost: float
    card: Token | None
    target: Token | None
    guess: Token | None
    extra_token: Token | None  # A name or a number that fills no part of the move.


class CandidateRanker:
    """Builds and scores the move candidates of a line, for one view and one step of a turn."""

    def __init__(self, view: View, card: Card | None, target: SeatIndex | None) -> None:
        """Store the `card` and `target` that earlier steps of the turn have chosen, if any."""
        self._view, self._card, self._target = view, card, target

    def rank_candidates(self, tokens: Sequence[Token]) -> list[MoveCandidate]:
        """Return the candidates that cost less than `REJECTION_COST`, cheapest first."""
        if len(operands := list(_extract_operands(tokens))) > MAX_OPERANDS:
            return []
        card_operands = [
            operand
            for operand in operands
            if operand.token.cards
            or operand.token.number is not None
            or _is_unknown_operand(operand)
        ]
        seat_operands = [
            operand
            for operand in operands
            if operand.token.seats
            or operand.token.number is not None
            or _is_unknown_operand(operand)
        ]
        candidates = [
            self._build_candidate(operands, card, target, guess)
            for card, target in product([None, *card_operands], [None, *seat_operands])
            for guess in ([None, *card_operands] if self._get_card(card) is Card.GUARD else [None])
            if _are_operands_distinct(card, target, guess) and (card or target or guess)
        ]
        return sorted(
            (candidate for candidate in candidates if candidate.cost < REJECTION_COST),
            key=lambda candidate: candidate.cost,
        )

    def _get_card(self, operand: Operand | None) -> Card | None:
        """Return the card that `operand` names, preferring a held one, or else the chosen card."""
        if not operand:
            return self._card
        token, ranks = operand.token, self._view.board.edition.rank
        cards = [card for card in ranks if card in token.cards or ranks[card] == token.number]
        return next(iter([card for card in cards if card in self._view.hand] or cards), None)

    def _build_candidate(
        self,
        operands: list[Operand],
        card: Operand | None,
        target: Operand | None,
        guess: Operand | None,
    ) -> MoveCandidate:
        """Return the candidate for `card`, `target` and `guess`. Unused `operands` add cost."""
        used_operands = [operand for operand in (card, target, guess) if operand]
        omission_costs = {
            operand: self._compute_omission_cost(operand, card, target, guess)
            for operand in operands
            if operand not in used_operands
        }
        cost = sum(omission_costs.values()) + sum(operand.use_cost for operand in used_operands)
        cost += self._compute_card_cost(card)
        if target:
            cost += self._compute_target_cost(target, card)
        if guess:
            cost += self._compute_guess_cost(guess, bool(target or self._target is not None), card)
        for first_operand, second_operand in combinations(used_operands, 2):
            cost += _compute_order_cost(first_operand, second_operand, card, target)
        unassigned_operands = (
            operand for operand, cost in omission_costs.items() if cost >= MISMATCH_COST
        )
        extra_token = next((operand.token for operand in unassigned_operands), None)
        tokens = [operand.token if operand else None for operand in (card, target, guess)]
        return MoveCandidate(cost, tokens[0], tokens[1], tokens[2], extra_token)

    def _compute_card_cost(self, operand: Operand | None) -> float:
        if not operand:
            return 0 if self._card else MISMATCH_COST + UNUSUAL_COST
        card, is_marked_as_played = self._get_card(operand), operand.role is Tag.PLAY
        cost = ILLEGAL_COST if card not in self._view.hand else 0
        cost += ILLEGAL_COST if operand.role is Tag.GUESS else 0
        is_card_name = _is_name_operand(operand) and operand.token.tag is Tag.ENTITY
        if self._card and not (is_marked_as_played or is_card_name):
            return REJECTION_COST
        if self._card and card is not self._card:  # The player replaces the card.
            may_be_guess = self._card is Card.GUARD and self._target is not None
            return cost + (
                ILLEGAL_COST if may_be_guess and not is_marked_as_played else SLIGHT_COST
            )
        return cost

    def _compute_target_cost(self, operand: Operand, card_operand: Operand | None) -> float:
        token, board, card = operand.token, self._view.board, self._get_card(card_operand)
        previous_target = None if card_operand else self._target
        seats = token.seats if token.number is None else (token.number - 1,)
        cost = ILLEGAL_COST if operand.role is Tag.GUESS and not token.seats else 0
        if previous_target is not None and not _is_name_operand(operand):
            cost += MISMATCH_COST
        elif previous_target is not None and previous_target not in seats:
            cost += SLIGHT_COST
        if _is_unknown_operand(operand) or not card:
            return cost + (UNUSUAL_COST if card not in TARGETED_CARDS else 0)
        if set(seats).isdisjoint(get_legal_targets(board, card)):
            cost += (
                UNUSUAL_COST if card in TARGETED_CARDS and seats[0] in board.seats else ILLEGAL_COST
            )
        return cost

    def _compute_guess_cost(
        self, operand: Operand, has_target: bool, card: Operand | None
    ) -> float:
        cost = UNUSUAL_COST if operand.role is Tag.PLAY else 0
        cost += UNUSUAL_COST if self._get_card(operand) is Card.GUARD else 0
        if operand.token.tag not in (Tag.ENTITY, Tag.CONNECTOR, Tag.UNKNOWN):
            return REJECTION_COST
        if not has_target and operand.role is not Tag.GUESS:
            cost += (
                UNUSUAL_COST + SLIGHT_COST
                if not _is_name_operand(operand)
                else 0
                if card
                else UNUSUAL_COST
            )
        return cost

    def _compute_omission_cost(
        self, operand: Operand, card: Operand | None, target: Operand | None, guess: Operand | None
    ) -> float:
        """Return the cost of leaving `operand` unused, given `card`, `target` and `guess`."""
        token, played_card = operand.token, self._get_card(card)
        if token.tag is Tag.GUESS:
            return 0 if guess else SLIGHT_COST
        card_operands = (
            (card, guess) if target or (self._target is not None and not card) else (card,)
        )
        if equivalent_operands := [
            card_operand
            for card_operand in card_operands
            if card_operand
            and self._are_tokens_equivalent(token, card_operand.token, compares_seats=False)
        ]:
            if _is_name_operand(operand) and _is_name_operand(equivalent_operands[0]):
                return min(operand.omission_cost, ILLEGAL_COST)
            return min(
                operand.omission_cost,
                SLIGHT_COST
                if abs(operand.index - equivalent_operands[0].index) == 1
                else MODERATE_COST,
            )
        if target and self._are_tokens_equivalent(token, target.token, compares_seats=True):
            # In "guard judy 3", the number is the guess.
            last_operand = max(
                operand, target, key=lambda candidate_operand: candidate_operand.index
            )
            if guess or played_card is not Card.GUARD or _is_name_operand(last_operand):
                return min(operand.omission_cost, SLIGHT_COST)
        if token.seats == (self._view.seat,) and (target or played_card is Card.HANDMAID):
            return min(operand.omission_cost, SLIGHT_COST)
        # If a card is marked as played, any other card is only mentioned.
        is_only_mentioned = (
            token.cards and card and card.role is Tag.PLAY and operand.role is not Tag.PLAY
        )
        return (
            min(operand.omission_cost, UNUSUAL_COST) if is_only_mentioned else operand.omission_cost
        )

    def _are_tokens_equivalent(
        self, token: Token, other_token: Token, compares_seats: bool
    ) -> bool:
        """Return whether `token` and `other_token` name the same card or seat, as in "2 priest".

        The result is False if both are numbers.
        """

        def get_numbers(source_token: Token) -> set[int]:
            ranks = [self._view.board.edition.rank[card] for card in source_token.cards]
            numbers = [seat + 1 for seat in source_token.seats] if compares_seats else ranks
            return {*numbers} if source_token.number is None else {source_token.number}

        are_both_numbers = None not in (token.number, other_token.number)
        return not are_both_numbers and bool(get_numbers(token) & get_numbers(other_token))


def _compute_order_cost(
    first_operand: Operand, second_operand: Operand, card: Operand | None, target: Operand | None
) -> float:
    """Return the cost of `first_operand` following `second_operand`, if that is out of order."""
    if first_operand.index <= second_operand.index or first_operand.token.tag is Tag.GUESS:
        return 0
    reordered_operands = (
        (second_operand,) if first_operand is target else (first_operand, second_operand)
    )
    if not all(
        _is_name_operand(operand) or operand.role is not Tag.CONNECTOR
        for operand in reordered_operands
    ):
        return MISMATCH_COST
    return SLIGHT_COST if first_operand is card else 0 if card else UNUSUAL_COST


def _extract_operands(tokens: Sequence[Token]) -> Iterator[Operand]:
    """Yield the tokens that could be part of a move, each with its role and costs."""
    is_sentence = any(
        token.tag not in (Tag.ENTITY, Tag.UNKNOWN) and not token.is_exact for token in tokens
    )
    role, previous_token = Tag.CONNECTOR, None
    for index, (token, next_token) in enumerate(zip_longest(tokens, tokens[1:])):
        costs = (
            _get_costs_in_sentence(token, next_token)
            if is_sentence
            else _get_costs_in_command(token, previous_token, next_token)
        )
        if token.tag is Tag.ENTITY:
            if role is not Tag.KEEP:
                yield Operand(token, index, role, *costs)
            role, previous_token = (
                role if token.seats and role is Tag.GUESS else Tag.CONNECTOR,
                token,
            )
        elif token.tag is Tag.EFFECT:
            yield Operand(token, index, use_cost=UNUSUAL_COST)
        elif token.tag in ROLE_BY_MARKER:
            if (role := ROLE_BY_MARKER[token.tag]) is Tag.GUESS:  # Only a Guard guesses.
                # "Oscar is mean" and "Judy has luck" name no card, and so guess nothing.
                is_remark = token.tag is Tag.HOLDS and not any(
                    map(_may_be_card, tokens[index + 1 :])
                )
                use_cost = REJECTION_COST if is_remark else UNUSUAL_COST
                yield Operand(
                    replace(token, tag=Tag.GUESS, cards=(Card.GUARD,)), index, use_cost=use_cost
                )
        elif costs:
            yield Operand(token, index, Tag.CONNECTOR if token.tag is Tag.UNKNOWN else role, *costs)


def _get_costs_in_command(
    token: Token, previous_token: Token | None, next_token: Token | None
) -> tuple[float, ...]:
    """Return the use and omission costs of `token` in a short command, or () if unusable."""
    if token.tag is Tag.ENTITY:
        return 0, MISMATCH_COST
    if token.tag is Tag.UNKNOWN:  # The refusal names the part that it would fill.
        return MODERATE_COST, UNUSUAL_COST
    if token.seats:  # "A" is an article or an initial.
        is_article = (
            next_token
            and next_token.cards
            and next_token.is_complete
            and (not previous_token or previous_token.is_complete)
        )
        return (SLIGHT_COST, 0) if is_article else (0, UNUSUAL_COST)
    if token.number and (not next_token or next_token.tag is Tag.ENTITY):  # "To" may be 2.
        return SLIGHT_COST, 0 if next_token else MODERATE_COST
    return ()


def _get_costs_in_sentence(token: Token, next_token: Token | None) -> tuple[float, ...]:
    """Return the use and omission costs of `token` in a full sentence, or () if unusable."""
    # In a sentence, "me" or a single letter rarely means a player, and unknown words are tolerated.
    if token.is_self:
        return 0, MODERATE_COST
    if token.tag is Tag.ENTITY:
        is_word = token.is_complete or len(token.text) > 2
        return (0, MISMATCH_COST) if is_word else (UNUSUAL_COST, MODERATE_COST)
    if token.tag is Tag.UNKNOWN:
        return REJECTION_COST, MODERATE_COST
    if token.number and (not next_token or next_token.tag is Tag.ENTITY):
        return UNUSUAL_COST + SLIGHT_COST, 0
    return ()


def _may_be_card(token: Token) -> bool:
    return token.tag is Tag.ENTITY and (bool(token.cards) or token.number is not None)


def _is_unknown_operand(operand: Operand) -> bool:
    return operand.token.tag is Tag.UNKNOWN


def _is_name_operand(operand: Operand) -> bool:
    token = operand.token
    return token.is_complete and token.number is None and token.tag is not Tag.UNKNOWN


def _are_operands_distinct(*operands: Operand | None) -> bool:
    indices = [operand.index for operand in operands if operand]
    return len(indices) == len(set(indices))
