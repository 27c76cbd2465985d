"""An independent card-counting bot that implements the bot protocol. Never tune against it.

It shares no code with the game. It follows a fixed priority list, targets the opponent whose card
is most certain, and raises the odds of high cards for a seat that plays the Countess.
"""

import json
import random
import sys

COPY_COUNTS = {1: 5, 2: 2, 3: 2, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1}


def compute_beliefs(request):
    """Return each seat's card distribution, and whether an opponent has seen this seat's card."""
    own_seat, unseen_counts = request["seat"], dict(COPY_COUNTS)
    uniform_weights = dict.fromkeys(COPY_COUNTS, 1.0)
    weights_by_seat = {seat: dict(uniform_weights) for seat in range(len(request["tokens"]))}
    last_play, own_hand, is_exposed = None, [], False
    for entry in request["history"]:
        entry_type, seat, card = entry["type"], entry["seat"], entry.get("card")
        if entry_type == "draw" and seat == own_seat:
            own_hand.append(card)
        if entry_type in ("play", "discard"):
            unseen_counts[card] -= 1
            if seat == own_seat:
                is_exposed = is_exposed and card != own_hand[0]
                own_hand.remove(card)
        if entry_type == "play":
            last_play, target_seat = entry, entry["target"]
            if weights_by_seat[seat][card]:
                weights_by_seat[seat] = {
                    rank: 0.5 + weight / 2 for rank, weight in weights_by_seat[seat].items()
                }
            if card == 7:
                weights_by_seat[seat] = {
                    rank: weight * (4 if rank >= 5 else 1)
                    for rank, weight in weights_by_seat[seat].items()
                }
            if entry["guess"]:
                weights_by_seat[target_seat][entry["guess"]] = 0
            if card == 6 and target_seat is not None:
                weights_by_seat[seat], weights_by_seat[target_seat] = (
                    weights_by_seat[target_seat],
                    weights_by_seat[seat],
                )
            is_exposed = is_exposed or (card in (2, 3, 6) and target_seat == own_seat)
        elif entry_type == "see":
            held_card = own_hand[0] if last_play["card"] == 6 else card
            weights_by_seat[seat] = {rank: float(rank == held_card) for rank in COPY_COUNTS}
            own_hand = [card] if last_play["card"] == 6 else own_hand
        elif entry_type == "discard":
            weights_by_seat[seat] = dict(uniform_weights)
            if last_play["card"] == 3:
                winner_seat = last_play["seat"] + last_play["target"] - seat
                weights_by_seat[winner_seat] = {
                    rank: weight * (rank > card)
                    for rank, weight in weights_by_seat[winner_seat].items()
                }
    for card in request["hand"] + request["face_up"]:
        unseen_counts[card] -= 1
    odds_by_seat = {}
    for seat, hand_weights in weights_by_seat.items():
        weights = {rank: (hand_weights[rank] + 1e-6) * unseen_counts[rank] for rank in COPY_COUNTS}
        odds_by_seat[seat] = {
            rank: weight / sum(weights.values()) for rank, weight in weights.items()
        }
    return odds_by_seat, is_exposed


def rank_move(request, odds_by_seat, is_exposed, move):
    """Return the sort key of `move`: a priority tier, and a tie-breaker within it."""
    card, target_seat = move["card"], move["target"]
    kept_card = sum(request["hand"]) - card
    if card == 8 or (target_seat == request["seat"] and kept_card == 8):
        return (0, 0)
    if target_seat is None or target_seat == request["seat"]:
        return (7 if card == 4 else 3 if card < 4 else 2, -card)
    target_odds = odds_by_seat[target_seat]
    win_probability = sum(
        probability for rank, probability in target_odds.items() if rank < kept_card
    )
    plays_exposed_card = is_exposed and card == request["hand"][0]
    if card == 1:
        hit_probability = target_odds[move["guess"]]
        return (9 if hit_probability > 0.45 else 5, hit_probability)
    if card == 3:
        return (
            8
            if win_probability > 0.72
            else 6
            if plays_exposed_card and win_probability > 0.5
            else 1,
            win_probability,
        )
    if card == 5:
        return (
            9 if target_odds[8] > 0.45 else 6 if plays_exposed_card else 4,
            target_odds[8] + target_odds[7],
        )
    if card == 2:
        return (6 if kept_card == 1 or plays_exposed_card else 4.5, -max(target_odds.values()))
    return (1.5, -win_probability)


if __name__ == "__main__":
    rng = random.Random(1)
    for line in sys.stdin:
        request = json.loads(line)
        beliefs, legal_moves = compute_beliefs(request), request["legal"]
        rng.shuffle(legal_moves)
        print(
            json.dumps(max(legal_moves, key=lambda move: rank_move(request, *beliefs, move))),
            flush=True,
        )
