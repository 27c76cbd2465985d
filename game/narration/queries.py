"""Responses to the query commands. Each is computed from the querying seat's view only."""

from game.language.catalogue import (
    format_card,
    format_card_with_article,
    format_list,
    format_message,
)
from game.narration.events import (
    PlayerNames,
    build_group_arguments,
    build_player_arguments,
    describe_face_up_cards,
    describe_tokens,
    format_counted_cards,
    narrate_event,
)
from game.rules.cards import Card, Cards
from game.rules.deductions import find_card_observers, find_equal_pairs, get_possible_cards
from game.rules.editions import Edition, find_edition_with_card
from game.rules.events import DrewMore, RoundEnded
from game.rules.types import SeatIndex
from game.rules.view import View

MAX_LISTED_CANDIDATES = 3  # With more possible cards, a deduction lists the excluded ones.


def describe_hand(names: PlayerNames, view: View) -> list[str]:
    if not view.hand:
        return [format_message("hand-empty", watching=view.seat is None)]
    first_card, last_card = view.hand[0], view.hand[-1]
    variant = ("one", "pair" if first_card is last_card else "two", "three")[len(view.hand) - 1]
    return [
        format_message(
            "hand",
            kind=variant,
            first=first_card,
            last=last_card,
            cards=format_counted_cards(view.hand),
        )
    ]


def describe_table(names: PlayerNames, view: View) -> list[str]:
    player_lines = (describe_player(names, view, seat) for seat in view.board.seats)
    return [_describe_turn(names, view), *player_lines, *describe_face_up_cards(view)]


def _describe_turn(names: PlayerNames, view: View) -> str:
    board = view.board
    if board.turn is None:
        return format_message("table-round-over", round=board.round)
    turn_arguments = build_player_arguments(names, view, board.turn)
    return format_message("table-turn", round=board.round, count=board.cards_left, **turn_arguments)


def get_seat_state(view: View, seat: SeatIndex) -> str:
    """Return "protected", "in" or "out" for `seat`."""
    board = view.board
    return "protected" if seat in board.protected else "in" if seat in board.standing else "out"


def describe_player(names: PlayerNames, view: View, seat: SeatIndex) -> str:
    """Describe the state and the discards of `seat`."""
    return f"{_describe_seat_state(names, view, seat)} {describe_discards(view, seat)}"


def _describe_seat_state(names: PlayerNames, view: View, seat: SeatIndex) -> str:
    return format_message(
        f"table-{get_seat_state(view, seat)}", **build_player_arguments(names, view, seat)
    )


def describe_discards(view: View, seat: SeatIndex) -> str:
    if not (cards := view.board.discards[seat]):
        return format_message("table-no-discards")
    card_list = format_list(map(format_card, cards), "comma")
    has_totals = view.board.edition.discards_break_ties
    return format_message(
        "table-discards", cards=card_list, totals=has_totals, total=view.board.total(seat)
    )


def count_unseen_cards(view: View) -> dict[Card, int]:
    """Return `view.unseen()`, less the opponents' cards that a showdown has revealed."""
    counts = view.unseen()
    if isinstance(round_end := view.history[-1].event, RoundEnded):
        for shown_card in round_end.shown:
            counts[shown_card.card] -= shown_card.seat != view.seat
    return counts


def describe_unseen_cards(names: PlayerNames, view: View) -> list[str]:
    counts = count_unseen_cards(view)
    unseen_card_texts = [
        format_message("copies", card=card, count=count) for card, count in counts.items() if count
    ]
    exhausted_card_names = [format_card(card) for card, count in counts.items() if not count]
    if not unseen_card_texts:
        return [format_message("unseen-none")]
    lines = [format_message("unseen", cards=format_list(unseen_card_texts))]
    if exhausted_card_names:
        lines.append(format_message("all-seen", cards=format_list(exhausted_card_names)))
    return lines


def describe_deductions(names: PlayerNames, view: View) -> list[str]:
    """Describe what `view` implies about opponents' hands, the pile and who saw `view.hand`."""
    if view.board.turn is None:
        return [format_message("notes-round-over")]
    observer_lines = _describe_card_observers(names, view) if view.hand else []
    return [
        *(_describe_opponent_hands(names, view) or [format_message("notes-none")]),
        *_describe_pile_bottom(view),
        *observer_lines,
    ]


def _describe_opponent_hands(names: PlayerNames, view: View) -> list[str]:
    possible_cards = get_possible_cards(view)
    # A card whose copies are all located is not also reported as absent from the other hands.
    located_cards = [cards[0] for cards in possible_cards.values() if len(cards) == 1]
    candidate_cards = tuple(
        card for card, count in view.unseen().items() if count > located_cards.count(card)
    )
    lines = [
        _describe_possible_cards(names[seat], cards, candidate_cards, view.board.edition)
        for seat, cards in possible_cards.items()
        if cards != candidate_cards or len(cards) <= MAX_LISTED_CANDIDATES
    ]
    return lines + [
        format_message("note-equal", one=names[first_seat], other=names[second_seat])
        for first_seat, second_seat in find_equal_pairs(view)
        if len(possible_cards[first_seat]) > 1
    ]


def _describe_pile_bottom(view: View) -> list[str]:
    pile_size = view.board.cards_left
    sentences = [
        format_message("note-under", place=position, count=pile_size, card=card)
        for position, card in enumerate(view.under, pile_size - len(view.under) + 1)
        if card
    ]
    return [" ".join(sentences)] if sentences else []


def _describe_possible_cards(
    name: str, cards: Cards, candidate_cards: Cards, edition: Edition
) -> str:
    """Describe, in the shortest form, that `name` holds one of `cards` among `candidate_cards`."""
    if len(cards) <= MAX_LISTED_CANDIDATES:
        return format_message(
            "note-holds", name=name, cards=format_list(map(format_card_with_article, cards), "or")
        )
    excluded_cards = [card for card in candidate_cards if card not in cards]
    lower_cards = edition.cards[: min(map(edition.cards.index, cards))]
    if len(lower_cards) > 1 and excluded_cards and set(excluded_cards) <= set(lower_cards):
        return format_message("note-above", name=name, card=lower_cards[-1])
    return format_message(
        "note-lacks",
        name=name,
        cards=format_list(map(format_card_with_article, excluded_cards), "nor"),
    )


def _describe_card_observers(names: PlayerNames, view: View) -> list[str]:
    card_observers, card = find_card_observers(view), view.hand[0]
    lines = [
        format_message(
            message_id,
            names=format_list(names[seat] for seat in sorted(seats)),
            count=len(seats),
            card=card,
        )
        for message_id, seats in (
            ("note-seen", card_observers.certain_seats),
            ("note-maybe-seen", card_observers.possible_seats),
        )
        if seats
    ]
    return lines or [format_message("note-unseen")]


def describe_score(names: PlayerNames, view: View) -> list[str]:
    win_condition_text = format_message("goal", count=view.board.tokens_to_win)
    return [f"{describe_tokens(names, view)} {win_condition_text}"]


def describe_question_context(names: PlayerNames, view: View) -> list[str]:
    """Describe the round and the hand or result in `view`, as context for a resumed question."""
    board, last_event = view.board, view.history[-1].event
    if isinstance(last_event, RoundEnded):
        result_text = format_message(
            "saved-won", **build_group_arguments(names, view, board.champions or last_event.winners)
        )
        position_text = format_message(
            "where-you-ended", match=bool(board.champions), round=board.round
        )
        return [f"{position_text} {result_text} {describe_tokens(names, view)}"]
    if view.seat is None:
        return []
    is_choosing = isinstance(last_event, DrewMore) and last_event.seat == view.seat
    (hand_text,) = narrate_event(names, view) if is_choosing else describe_hand(names, view)
    return [format_message("where-you-were", round=board.round, hand=hand_text)]


def describe_skipped_position(names: PlayerNames, view: View) -> list[str]:
    """Describe the match state in `view`, for output after the preceding events are skipped."""
    board = view.board
    if board.turn is None:
        return [format_message("skipped-to-the-end", round=board.round)]
    notable_seats = (seat for seat in board.seats if get_seat_state(view, seat) != "in")
    seat_states = [_describe_seat_state(names, view, seat) for seat in notable_seats]
    position_text = format_message(
        "skipped-to", round=board.round, score=describe_score(names, view)[0]
    )
    hand_lines = describe_hand(names, view) if view.hand else []
    return [position_text, " ".join([*seat_states, *hand_lines, format_message("skipped-moves")])]


def describe_round_state(names: PlayerNames, view: View) -> list[str]:
    """Describe the seats, the deductions and the hand in `view`, for a start in mid-round."""
    card_observers = find_card_observers(view)
    assert view.seat is not None
    seats = [*view.opponents, *([view.seat] if view.board.discards[view.seat] else [])]
    player_states = " ".join(describe_player(names, view, seat) for seat in seats)
    deductions = [*_describe_opponent_hands(names, view), *_describe_pile_bottom(view)]
    if card_observers.certain_seats or card_observers.possible_seats:
        deductions += _describe_card_observers(names, view)
    turn_text = " ".join([_describe_turn(names, view), *describe_face_up_cards(view)])
    return [
        turn_text,
        player_states,
        *filter(None, [" ".join(deductions)]),
        *describe_hand(names, view),
    ]


def describe_rules(edition: Edition) -> list[str]:
    overview = format_message(f"rules-of-{edition.name}")
    return [
        *overview.splitlines(),
        *(_describe_card_reference(card, edition) for card in edition.cards),
    ]


def describe_card_rules(card: Card, edition: Edition) -> list[str]:
    """Describe the rules of `card`, from another edition if `edition` does not have it."""
    if card not in edition.cards:
        return [
            describe_absent_card(card),
            *describe_card_rules(card, find_edition_with_card(card)),
        ]
    return [
        _describe_card_reference(card, edition),
        format_message("card-details", id=card.name.lower()),
    ]


def describe_absent_card(card: Card) -> str:
    """Return a sentence naming the edition of `card`, which the current edition lacks."""
    return format_message(f"card-of-{find_edition_with_card(card).name}", card=card)


def _describe_card_reference(card: Card, edition: Edition) -> str:
    effect, count = format_message("card-effect", id=card.name.lower()), edition.copy_counts[card]
    return format_message(
        "card-reference", card=card, rank=edition.rank[card], count=count, effect=effect
    )
