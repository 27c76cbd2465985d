"""Bayesian inference of kept cards from plays. It never gives a possible card probability 0."""

from game.bots.expert import play_context
from game.bots.expert.features import NO_TARGET
from game.bots.expert.network import Network
from game.bots.expert.public_beliefs import update_public_beliefs
from game.rules.cards import Cards
from game.rules.events import Played
from game.rules.odds import Odds, Weights, compute_deal_odds, compute_odds
from game.rules.view import View


def infer_odds(view: View, network: Network) -> Odds:
    """Return the odds of each opponent's card, weighted by the likelihood table of `network`."""
    return compute_odds(view, _compute_likelihoods(view, network))


def infer_deal_odds(view: View, network: Network) -> dict[Cards, float]:
    """Return the joint distribution of which `infer_odds` gives the marginals."""
    return compute_deal_odds(view, _compute_likelihoods(view, network))


def compute_public_belief(view: View, network: Network) -> Weights:
    """Return an observer's weight for each card that the seat of `view` may hold."""
    assert view.seat is not None
    beliefs = [[1.0] * len(view.board.edition.cards) for _ in view.board.seats]
    for play, likelihoods in zip(
        _list_plays(view), _compute_likelihoods(view, network), strict=True
    ):
        update_public_beliefs(beliefs, likelihoods, *_encode_play(play))
    return beliefs[view.seat]


def _compute_likelihoods(view: View, network: Network) -> list[Weights]:
    """Return the likelihood of each play of the round, for each card that may have been kept."""
    board, copy_counts = view.board, view.board.edition.copy_counts
    hidden_counts = [copy_counts[card] - board.face_up.count(card) for card in sorted(copy_counts)]
    uniform_weights, guess_scores = [1.0] * len(copy_counts), [0.0] * len(copy_counts)
    beliefs = [uniform_weights.copy() for _ in board.seats]
    sightings = [[NO_TARGET] * play_context.SIGHTING_COUNT for _ in board.seats]
    likelihoods_by_play: list[Weights] = []
    for play_index, play in enumerate(_list_plays(view)):
        seat, card, target, guess, discarding_seat, discarded_card = fields = _encode_play(play)
        table = network.likelihoods[play_context.get_context(play_index, sightings[seat])]
        likelihoods = table[play_context.get_category(seat, target)][card - 1].copy()
        if guess:
            play_context.write_guess_scores(guess_scores, beliefs, seat, target, hidden_counts)
            for index in range(len(likelihoods)):
                category = play_context.classify_guess(
                    guess_scores, hidden_counts, guess, index + 1
                )
                likelihoods[index] *= table[category][guess - 1][index]
        likelihoods_by_play.append(likelihoods)
        update_public_beliefs(beliefs, uniform_weights, *fields)
        play_context.update_sightings(sightings, seat, card, target, discarding_seat)
        for revealed_card in filter(None, (card, discarded_card)):
            hidden_counts[revealed_card - 1] -= 1
    return likelihoods_by_play


def _list_plays(view: View) -> list[Played]:
    return [heard.event for heard in view.history if isinstance(heard.event, Played)]


def _encode_play(play: Played) -> tuple[int, int, int, int, int, int]:
    """Return the seat, card, target, guess, discarding seat and discarded card of `play`."""
    target = NO_TARGET if play.move.target is None else play.move.target
    discard = (play.discard.seat, play.discard.card) if play.discard else (NO_TARGET, 0)
    return play.seat, play.move.card, target, play.move.guess or 0, *discard
