"""The exact probability distribution of each opponent's card, given one seat's view.

Every card that leaves a hand becomes public or goes under the pile, so the history constrains a
slot (a position with one hidden card) only through one weight for each card. Two events make slots
dependent, and each splits the computation into hypotheses: a Baron tie, by the shared card, and an
opponent's Chancellor, by where each card went. The counts of unseen cards are applied last.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, count, permutations
from math import ceil, factorial, prod
from operator import mul

from game.rules.cards import COUNTESS_FORCING_CARDS, Card, Cards
from game.rules.combinatorics import count_assignments
from game.rules.editions import Edition
from game.rules.events import Drew, DrewMore, Heard, Played, PutBack
from game.rules.types import SeatIndex
from game.rules.view import View, compute_next_hand

Weights = Sequence[float]  # One for each card of the edition, at the index `card - 1`.
Odds = dict[SeatIndex, dict[Card, float]]  # Cards with probability 0 are omitted.
# For each play of the round, its likelihood for each card that was kept.
PlayLikelihoods = Sequence[Weights]

# Likelihoods are scaled to integers, so that impossible cases cancel to exactly 0.
LIKELIHOOD_SCALE = 2**20


class CardMasks:
    """The 0/1 weight vectors that select subsets of an edition's cards."""

    def __init__(self, edition: Edition) -> None:
        self.cards = cards = sorted(edition.cards)
        card_ranks = edition.rank
        self.any_card_mask: Weights = (1,) * len(cards)
        self.single_card_masks = {
            card: tuple(other_card is card for other_card in cards) for card in cards
        }
        self.other_card_masks = {
            card: tuple(other_card is not card for other_card in cards) for card in cards
        }
        self.higher_rank_masks = {
            card: tuple(card_ranks[other_card] > card_ranks[card] for other_card in cards)
            for card in cards
        }


_get_masks = cache(CardMasks)


class Hypothesis:
    """One weighted resolution of the round's Baron ties and opponents' Chancellor choices.

    Within a hypothesis, each slot has independent weights. `hand_weights` omits the observer.
    """

    def __init__(
        self, hand_weights: dict[SeatIndex, Weights], weight: float, masks: CardMasks
    ) -> None:
        self.hand_weights, self.weight, self.masks = hand_weights, weight, masks
        self.drawn_weights: list[Weights] = []  # The unplayed draws of the opponent on turn.
        self.pile_bottom_weights: list[Weights] = []  # In draw order.

    def constrain_hand(self, seat: SeatIndex, weights: Weights) -> None:
        if seat in self.hand_weights:
            self.hand_weights[seat] = tuple(map(mul, self.hand_weights[seat], weights))

    def reveal_card(self, seat: SeatIndex, card: Card, new_weights: Weights) -> None:
        """Condition on `seat` holding `card`, and then set its hand to `new_weights`."""
        if seat in self.hand_weights:
            self.weight *= self.hand_weights[seat][card - 1]
            self.hand_weights[seat] = new_weights

    def draw_card(self, pile_size: int, observed_card: Card | None) -> Weights:
        """Return the weights of the top card, or of the set-aside card if `pile_size` is 0.

        If the observer sees the card, condition on its being `observed_card`.
        """
        is_from_bottom = 0 < pile_size == len(self.pile_bottom_weights)
        weights = self.pile_bottom_weights.pop(0) if is_from_bottom else self.masks.any_card_mask
        self.weight *= weights[observed_card - 1] if observed_card else 1
        return weights

    def play_card(self, seat: SeatIndex, card: Card) -> None:
        """Condition on `seat` playing `card`, which was either its held or its drawn card."""
        held_weights, drawn_weights = (
            self.hand_weights[seat],
            self.drawn_weights.pop() if self.drawn_weights else self.masks.any_card_mask,
        )
        held_likelihood, drawn_likelihood = held_weights[card - 1], drawn_weights[card - 1]
        kept_weights = [
            held_likelihood * drawn_weight + drawn_likelihood * held_weight
            for held_weight, drawn_weight in zip(held_weights, drawn_weights, strict=True)
        ]
        kept_weights[card - 1] = held_likelihood * drawn_likelihood
        if card in COUNTESS_FORCING_CARDS:
            kept_weights[Card.COUNTESS - 1] = 0
        self.hand_weights[seat] = tuple(kept_weights)

    def assume_tie(self, actor: SeatIndex, target: SeatIndex, card: Card) -> "Hypothesis":
        """Return a copy in which `actor` and `target` both hold `card`."""
        hypothesis = self._copy()
        hypothesis.reveal_card(actor, card, self.masks.single_card_masks[card])
        hypothesis.reveal_card(target, card, self.masks.single_card_masks[card])
        return hypothesis

    def enumerate_put_backs(self, seat: SeatIndex) -> Iterator["Hypothesis"]:
        """Yield a copy for each distinct Chancellor choice of `seat`, under a uniform prior."""
        orders = list(permutations([self.hand_weights[seat], *self.drawn_weights]))
        for order in dict.fromkeys(orders):
            hypothesis = self._copy()
            hypothesis.weight *= orders.count(order)
            hypothesis.hand_weights[seat] = order[0]
            hypothesis.pile_bottom_weights += order[1:]
            yield hypothesis

    def compute_deal_weight(self, view: View, deal: Cards) -> float:
        """Return the weight of `deal`, which is ordered as in `compute_deal_odds`."""
        hand_weights = zip((self.hand_weights[seat] for seat in view.opponents), deal, strict=False)
        bottom_slots = zip(reversed(self.pile_bottom_weights), reversed(deal[:-1]), strict=False)
        return self.weight * prod(
            weights[card - 1] for weights, card in (*hand_weights, *bottom_slots)
        )

    def _copy(self) -> "Hypothesis":
        """Return a copy with no drawn cards."""
        hypothesis = Hypothesis(dict(self.hand_weights), self.weight, self.masks)
        hypothesis.pile_bottom_weights = self.pile_bottom_weights.copy()
        return hypothesis


def compute_odds(view: View, play_likelihoods: PlayLikelihoods = ()) -> Odds:
    """Return the card distribution of each seat in `view.opponents`.

    Without `play_likelihoods`, all legal plays are equally likely, so only certain facts count.
    """
    cards, unseen_by_card = _get_masks(view.board.edition).cards, view.unseen()
    unseen_counts = [unseen_by_card[card] for card in cards]
    marginals: dict[SeatIndex, list[float]] = {seat: [0] * len(cards) for seat in view.opponents}
    for hypothesis in _build_hypotheses(view, play_likelihoods):
        _accumulate_marginals(hypothesis, view, unseen_counts.copy(), marginals)
    return {
        seat: {
            card: marginal[card - 1] / total_weight for card in unseen_by_card if marginal[card - 1]
        }
        for seat, marginal in marginals.items()
        for total_weight in [sum(marginal)]
    }


def compute_deal_odds(view: View, play_likelihoods: PlayLikelihoods = ()) -> dict[Cards, float]:
    """Return the probability of each deal of the cards hidden from `view.seat`, which is on turn.

    A deal has each remaining opponent's card, the pile from the top, and then the set-aside card.
    Every permutation of the unseen cards is tried, so they must be few.
    """
    hypotheses, weights = _build_hypotheses(view, play_likelihoods), {}
    unseen_cards = [card for card, copy_count in view.unseen().items() for _ in range(copy_count)]
    hidden_slots = [None] * (len(view.opponents) + view.board.cards_left - len(view.under))
    for order in dict.fromkeys(permutations(unseen_cards)):
        remaining_cards = iter(order)
        deal = tuple(card or next(remaining_cards) for card in (*hidden_slots, *view.under, None))
        weights[deal] = sum(hypothesis.compute_deal_weight(view, deal) for hypothesis in hypotheses)
    total_weight = sum(weights.values())
    return {deal: weight / total_weight for deal, weight in weights.items() if weight}


def _accumulate_marginals(
    hypothesis: Hypothesis,
    view: View,
    unseen_counts: list[int],
    marginals: dict[SeatIndex, list[float]],
) -> None:
    """Add the weighted assignments of `hypothesis` to `marginals`. Mutates `unseen_counts`.

    For speed, a slot with one candidate is assigned before the other slots are counted.
    """
    bottom_slots = hypothesis.pile_bottom_weights
    known_bottom_cards = [None] * (len(bottom_slots) - len(view.under)) + list(view.under)
    hidden_bottom_slots = [
        slot for slot, card in zip(bottom_slots, known_bottom_cards, strict=False) if not card
    ]
    any_card_mask = hypothesis.masks.any_card_mask
    slots: list[tuple[SeatIndex | None, Weights]] = [
        *((seat, hypothesis.hand_weights[seat]) for seat in marginals),
        *(
            (None, slot)
            for slot in (*hypothesis.drawn_weights, *hidden_bottom_slots)
            if slot != any_card_mask
        ),
    ]
    weight, assigned_card_indices, free_slots = hypothesis.weight, {}, []
    for seat, slot in slots:
        if len(candidate_indices := list(compress(count(), map(mul, slot, unseen_counts)))) > 1:
            free_slots.append((seat, slot))
        elif not candidate_indices:
            return
        else:
            assigned_card_indices[seat] = card_index = candidate_indices[0]
            weight *= slot[card_index] * unseen_counts[card_index]
            unseen_counts[card_index] -= 1
    # The remaining unseen cards can be in any order, and their number differs by hypothesis.
    weight *= factorial(max(0, sum(unseen_counts) - len(free_slots)))
    free_seats = [seat for seat, _ in free_slots if seat is not None]
    total_weight, free_marginals = count_assignments(
        [slot for _, slot in free_slots], unseen_counts, len(free_seats)
    )
    for seat in marginals.keys() & assigned_card_indices:
        marginals[seat][assigned_card_indices[seat]] += weight * total_weight
    for seat, marginal in zip(free_seats, free_marginals, strict=True):
        terms = zip(marginals[seat], marginal, strict=True)
        marginals[seat] = [subtotal + weight * term for subtotal, term in terms]


def find_known_cards(view: View) -> dict[SeatIndex, Card]:
    """Return the opponents' cards that are certain in `view`, usually without `compute_odds`."""
    unseen_by_card, (hypothesis, *other_hypotheses) = view.unseen(), _build_hypotheses(view, ())
    candidate_cards = {
        seat: [
            card
            for card in unseen_by_card
            if unseen_by_card[card] and hypothesis.hand_weights[seat][card - 1]
        ]
        for seat in view.opponents
    }
    # With more candidates than there are slots, the other slots cannot eliminate all but one.
    slot_count = (
        len(candidate_cards) + len(hypothesis.drawn_weights) + len(hypothesis.pile_bottom_weights)
    )
    if other_hypotheses or any(1 < len(cards) <= slot_count for cards in candidate_cards.values()):
        candidate_cards = {
            seat: list(distribution) for seat, distribution in compute_odds(view).items()
        }
    return {seat: cards[0] for seat, cards in candidate_cards.items() if len(cards) == 1}


def _build_hypotheses(view: View, play_likelihoods: PlayLikelihoods) -> list[Hypothesis]:
    """Replay `view.history`, and return the hypotheses that are consistent with it."""
    observer, edition = view.seat, view.board.edition
    masks = _get_masks(edition)
    hand_weights = {seat: masks.any_card_mask for seat in view.board.seats if seat != observer}
    hypotheses = [Hypothesis(hand_weights, 1, masks)]
    hand: Cards = ()
    pile_size, turn_indices, likelihood = view.board.first_pile, count(), masks.any_card_mask
    for observation in view.history:
        previous_hand, hand = hand, compute_next_hand(observer, hand, observation)
        event = observation.event
        if isinstance(event, Drew | DrewMore):
            draw_count = event.count if isinstance(event, DrewMore) else 1
            for card in hand[-draw_count:] if event.seat == observer else [None] * draw_count:
                for hypothesis in hypotheses:
                    weights = hypothesis.draw_card(pile_size, card)
                    if not card:
                        hypothesis.drawn_weights.append(weights)
                pile_size -= 1
        elif isinstance(event, PutBack):
            hypotheses = _apply_put_back(hypotheses, event.seat, observation, likelihood)
            pile_size += event.count
        elif isinstance(event, Played):
            if play_likelihoods:
                probabilities = play_likelihoods[next(turn_indices)]
                likelihood = tuple(
                    ceil(LIKELIHOOD_SCALE * probability) for probability in probabilities
                )
            for hypothesis in hypotheses:
                if event.seat != observer:
                    hypothesis.play_card(event.seat, event.move.card)
                    # A Chancellor's likelihood applies to the card kept after the put-back.
                    if (
                        likelihood is not masks.any_card_mask
                        and event.move.card is not Card.CHANCELLOR
                    ):
                        hypothesis.constrain_hand(event.seat, likelihood)
                _apply_effect(
                    hypothesis, event, observation.secret, observer, previous_hand, pile_size
                )
            pile_size -= event.move.card is Card.PRINCE and event.out is None
            target = event.move.target
            if event.move.card is Card.BARON and target is not None and event.out is None:
                hypotheses = [
                    hypothesis.assume_tie(event.seat, target, card)
                    for hypothesis in hypotheses
                    for card, copy_count in edition.copy_counts.items()
                    if copy_count > 1
                ]
            hypotheses = [hypothesis for hypothesis in hypotheses if hypothesis.weight]
    return hypotheses


def _apply_put_back(
    hypotheses: list[Hypothesis], seat: SeatIndex, observation: Heard, likelihood: Weights
) -> list[Hypothesis]:
    """Return `hypotheses` after a Chancellor choice of `seat`. A hidden choice splits each one."""
    if observation.cards:
        for hypothesis in hypotheses:
            hypothesis.pile_bottom_weights += [
                hypothesis.masks.single_card_masks[card] for card in observation.cards
            ]
        return hypotheses
    branches = [branch for parent in hypotheses for branch in parent.enumerate_put_backs(seat)]
    for branch in branches:
        branch.constrain_hand(seat, likelihood)
    return branches


def _apply_effect(
    hypothesis: Hypothesis,
    play: Played,
    secret_card: Card | None,
    observer: SeatIndex | None,
    observer_hand: Cards,
    pile_size: int,
) -> None:
    """Condition `hypothesis` on the effect of `play`. The other arguments precede the play."""
    move, target, masks, hand_weights = (
        play.move,
        play.move.target,
        hypothesis.masks,
        hypothesis.hand_weights,
    )
    if target is not None:
        opponent = target if play.seat == observer else play.seat
        if move.card is Card.KING and secret_card:
            (given_card,) = (card for card in observer_hand if card is not Card.KING)
            hypothesis.reveal_card(opponent, secret_card, masks.single_card_masks[given_card])
        elif move.card is Card.KING:
            hand_weights[play.seat], hand_weights[target] = (
                hand_weights[target],
                hand_weights[play.seat],
            )
        elif secret_card and move.card is not Card.PRINCE:
            hypothesis.constrain_hand(opponent, masks.single_card_masks[secret_card])
        elif move.guess and play.out is None:
            hypothesis.constrain_hand(target, masks.other_card_masks[move.guess])
        elif move.card is Card.BARON and play.discard:
            winner = target if play.out == play.seat else play.seat
            hypothesis.constrain_hand(winner, masks.higher_rank_masks[play.discard.card])
    if play.discard:
        redrawn_weights = (
            hypothesis.draw_card(pile_size, secret_card)
            if play.out is None
            else masks.any_card_mask
        )
        hypothesis.reveal_card(play.discard.seat, play.discard.card, redrawn_weights)


def round_percent(probability: float) -> int:
    """Round `probability` to a whole percentage, which is 0 or 100 only for a certainty."""
    if probability < 1e-12 or probability > 1 - 1e-12:
        return round(100 * probability)
    return min(99, max(1, round(100 * probability)))
