"""A view as a network's inputs, and the network's outputs as estimates for each legal move."""

from typing import NamedTuple

from game.bots.expert import features
from game.bots.expert.eliminations import compute_knockout_probability, compute_risk
from game.bots.expert.features import NO_TARGET, SELF_TARGET, Layout
from game.bots.expert.inference import compute_public_belief
from game.bots.expert.match_equity import compute_token_values
from game.bots.expert.network import Network
from game.rules.deductions import find_card_observers
from game.rules.events import Keep, Move, Played
from game.rules.odds import Odds, compute_odds
from game.rules.view import View


class EncodedMove(NamedTuple):
    """The arguments that `features.read_head` takes for a move."""

    action: int
    opponent_index: int
    knockout_probability: float
    risk_probability: float


def estimate_moves(view: View, odds: Odds, network: Network) -> dict[Move, list[float]]:
    """Return each legal move's estimate from each head. `odds` must be inferred by `network`."""
    outputs = network.compute_outputs(encode_view(view, odds, network))
    heads, layout = range(network.architecture.head_count), network.layout
    return {
        move: [features.read_head(outputs, head, *encoded_move, layout) for head in heads]
        for move, encoded_move in encode_moves(view, odds, layout).items()
    }


def encode_moves(view: View, odds: Odds, layout: Layout) -> dict[Move, EncodedMove]:
    opponent_by_target: dict[int | None, int] = {None: NO_TARGET, view.seat: SELF_TARGET}
    opponent_by_target |= {seat: index for index, seat in enumerate(_sort_opponents(view))}
    encoded_moves = {}
    for move in view.legal_moves():
        opponent_index = opponent_by_target[move.target]
        if isinstance(move, Keep):
            action = features.get_keep_action(move.card, move.under[0], move.under[-1], layout)
        else:
            action = features.get_play_action(move.card, opponent_index, move.guess or 0, layout)
        knockout_probability = compute_knockout_probability(view, move, odds)
        risk_probability = compute_risk(view, move, odds)
        encoded_moves[move] = EncodedMove(
            action, opponent_index, knockout_probability, risk_probability
        )
    return encoded_moves


def encode_view(view: View, odds: Odds, network: Network) -> list[float]:
    """Return the inputs of `network` for the player on turn."""
    seat, board, layout = view.seat, view.board, network.layout
    assert seat is not None
    inputs, (held_card, drawn_card) = [0.0] * layout.input_count, view.hand[:2]
    cards, unseen_by_card = sorted(board.edition.cards), view.unseen()
    unseen_counts = [unseen_by_card[card] for card in cards]
    last_played_cards, signal_counts = _summarize_plays(view)
    table_features = board.cards_left, len(board.seats), last_played_cards[seat], signal_counts
    features.write_own_block(inputs, held_card, drawn_card, unseen_counts, *table_features, layout)
    public_belief = compute_public_belief(view, network)
    features.write_public_belief(
        inputs, held_card, drawn_card, unseen_counts, public_belief, layout
    )
    is_match_point, spy_seats = board.tokens[seat] + 1 == board.tokens_to_win, board.spies
    features.write_standing(inputs, -1, is_match_point, seat in spy_seats, layout)

    deduced_odds, observers = compute_odds(view), find_card_observers(view)
    token_values = compute_token_values(board.tokens, board.tokens_to_win, seat)
    for opponent_index, opponent_seat in enumerate(_sort_opponents(view)):
        features.write_opponent_block(
            inputs,
            opponent_index,
            held_card,
            drawn_card,
            [deduced_odds[opponent_seat].get(card, 0) for card in cards],
            [odds[opponent_seat].get(card, 0) for card in cards],
            opponent_seat in board.protected,
            features.SEEN
            if opponent_seat in observers.certain_seats
            else int(opponent_seat in observers.possible_seats),
            (board.total(opponent_seat) - board.total(seat)) * board.edition.discards_break_ties,
            last_played_cards[opponent_seat],
            layout,
        )
        features.write_standing(
            inputs, opponent_index, token_values[opponent_seat], opponent_seat in spy_seats, layout
        )

    for card in view.hand if board.choosing else ():
        features.write_keep_option(inputs, card, layout)
    for depth, known_card in enumerate(view.under, board.cards_left - len(view.under)):
        if known_card:
            features.write_known_pile_card(inputs, known_card, depth, layout)
    return inputs


def _sort_opponents(view: View) -> list[int]:
    """Return the opponents' seats in turn order."""
    return sorted(view.opponents, key=lambda seat: seat < (view.seat or 0))


def _summarize_plays(view: View) -> tuple[list[int], list[int]]:
    """Return each seat's last played card, and the count of each skill signal from other seats."""
    last_played_cards, signal_counts = [0] * len(view.board.seats), [0] * features.SIGNAL_COUNT
    copy_counts = view.board.edition.copy_counts
    hidden_counts = [
        copy_counts[card] - view.board.face_up.count(card) for card in sorted(copy_counts)
    ]
    for observation in view.history:
        if isinstance(play := observation.event, Played):
            card, guess, is_out = play.move.card, play.move.guess or 0, play.out == play.seat
            discarded_card = play.discard.card if play.discard else 0
            signal = features.classify_play(card, guess, is_out, discarded_card, hidden_counts)
            signal_counts[signal] += play.seat != view.seat
            last_played_cards[play.seat] = card
            for revealed_card in filter(None, (card, discarded_card)):
                hidden_counts[revealed_card - 1] -= 1
    return last_played_cards, signal_counts
