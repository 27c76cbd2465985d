"""Narration of events from one seat's perspective: as the actor, the target or an observer."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from game.language.catalogue import (
    MessageArgument,
    Verbosity,
    format_card,
    format_card_with_article,
    format_list,
    format_message,
    format_optional_message,
)
from game.narration import terse
from game.rules.cards import TARGETED_CARDS, Card, Cards
from game.rules.events import Dealt, Drew, DrewMore, Heard, Played, PutBack, RoundEnded, WonBy
from game.rules.table import Header
from game.rules.types import SeatIndex
from game.rules.view import View

PlayerNames = Sequence[str]  # Indexed by seat.


def narrate_event(
    names: PlayerNames,
    view: View,
    verbosity: Verbosity = Verbosity.NORMAL,
    is_own_move: bool = False,
) -> list[str]:
    """Return the lines for the latest event in `view`. Some events have none.

    `is_own_move` means that `view.seat` has just entered the move, so terse output omits it.
    """
    observation = view.history[-1]
    # A Chancellor's turn is two lines for its player, and one line at its end for other seats.
    if view.board.choosing and not observation.cards:
        return []
    if verbosity == Verbosity.TERSE:
        return terse.narrate_terse_event(names, view, is_own_move)
    if isinstance(observation.event, Dealt):
        return _narrate_deal(names, view, observation.event)
    if isinstance(observation.event, Drew):
        return [_narrate_turn(view, verbosity)] if observation.event.seat == view.seat else []
    if isinstance(observation.event, DrewMore):
        cards_text = format_counted_cards(
            observation.cards, format_card if verbosity else format_card_with_article
        )
        return [format_message("drew-more", verbosity, cards=cards_text, held=view.hand[0])]
    if isinstance(observation.event, PutBack):
        return [_narrate_put_back(names, observation.event, observation, verbosity)]
    if isinstance(observation.event, Played):
        return [_narrate_play(names, view, observation.event, observation.secret, verbosity)]
    return _narrate_round_end(names, view, observation.event)


def get_winner_line_index(line_count: int, verbosity: Verbosity) -> int:
    """Return the index of the line that names the winners, of a round end's `line_count` lines."""
    has_tokens_line = verbosity != Verbosity.TERSE
    return line_count - 1 - has_tokens_line


def narrate_round(
    names: PlayerNames,
    initial_view: View,
    history: Iterable[Heard],
    verbosity: Verbosity = Verbosity.NORMAL,
) -> list[str]:
    """Return the lines for `history`, replayed from `initial_view`.

    The draws of `initial_view.seat` are narrated as past events, and not as prompts to play. A
    terse one has the whole hand instead, because a terse deal may omit the first card.
    """
    lines, view = [], initial_view
    for observation in history:
        view = view.after(observation)
        if verbosity == Verbosity.TERSE or not isinstance(observation.event, Drew):
            lines += narrate_event(names, view, verbosity)
        elif observation.secret:
            lines.append(format_message("drew", card=observation.secret))
    return lines


def build_player_arguments(
    names: PlayerNames, view: View, seat: SeatIndex
) -> dict[str, MessageArgument]:
    """Return the Fluent variables for a message about `seat`, which may be `view.seat`."""
    return {"who": "you" if seat == view.seat else "other", "name": names[seat]}


def format_opponents(names: PlayerNames, view: View) -> str:
    return format_list(name for seat, name in enumerate(names) if seat != view.seat)


def describe_outcome(names: PlayerNames, view: View) -> str:
    """Describe the match winners in `view` or, if there are none, its current round."""
    if not (champions := view.board.champions):
        return format_message("saved-unfinished", round=max(1, view.board.round))
    return format_message("saved-won", **build_group_arguments(names, view, champions))


def build_group_arguments(
    names: PlayerNames, view: View, seats: Sequence[SeatIndex]
) -> dict[str, MessageArgument]:
    """Return the Fluent variables for a message about `seats`, which may include `view.seat`."""
    other_names = [names[seat] for seat in seats if seat != view.seat]
    if view.seat not in seats:
        variant = "several" if len(other_names) > 1 else "other"
        return {"who": variant, "names": format_list(other_names), "mine": False}
    if not other_names:
        return {"who": "you"}
    return {
        "who": "several",
        "names": format_list([format_message("you-first"), *other_names]),
        "mine": True,
    }


def format_seat_counts(names: PlayerNames, view: View, counts: dict[SeatIndex, int]) -> str:
    """Format `counts` as a list of players, each with a number."""
    items = (
        format_message("tally", **build_player_arguments(names, view, seat), count=counts[seat])
        for seat in counts
    )
    return format_list(items, "comma")


def describe_tokens(names: PlayerNames, view: View) -> str:
    return format_message(
        "tokens", tally=format_seat_counts(names, view, dict(enumerate(view.board.tokens)))
    )


def describe_face_up_cards(view: View) -> list[str]:
    cards = view.board.edition.sort_cards(view.board.face_up)
    return [format_message("face-up", cards=format_counted_cards(cards))] if cards else []


def format_counted_cards(
    cards: Cards, format_single: Callable[[Card], str] = format_card_with_article
) -> str:
    """Format `cards` as a list. Duplicates get a count, and single cards use `format_single`."""
    return format_list(
        format_single(card) if count == 1 else format_message("copies", card=card, count=count)
        for card, count in Counter(cards).items()
    )


def describe_win_condition(header: Header) -> str:
    """Describe `header.edition` and `header.tokens_to_win`, for the start of a match."""
    edition_text = format_optional_message(f"edition-{header.edition}")
    return f"{edition_text} {format_message('goal', count=header.tokens_to_win)}".lstrip()


def describe_match_result(names: PlayerNames, view: View) -> str:
    return format_message("match-won", **build_group_arguments(names, view, view.board.champions))


def _narrate_deal(names: PlayerNames, view: View, deal: Dealt) -> list[str]:
    start_text = format_message(
        "round-starts", round=view.board.round, **build_player_arguments(names, view, deal.first)
    )
    own_card_sentences = [format_message("dealt", card=card) for card in view.hand]
    return [" ".join([start_text, *own_card_sentences]), *describe_face_up_cards(view)]


def _narrate_turn(view: View, verbosity: Verbosity) -> str:
    held_card, drawn_card = view.hand
    variant = "pair" if held_card is drawn_card else "dealt" if len(view.history) == 2 else "held"
    turn_text = format_message(
        "your-turn", verbosity, hand=variant, held=held_card, drawn=drawn_card
    )
    return f"{turn_text} {format_message('cards-left', verbosity, count=view.board.cards_left)}"


def _narrate_play(
    names: PlayerNames, view: View, play: Played, secret_card: Card | None, verbosity: Verbosity
) -> str:
    move = play.move
    role = {move.target: "target", play.seat: "actor"}.get(view.seat, "onlooker")
    return format_message(
        _get_play_message_id(play),
        verbosity,
        role="onlooker" if view.seat is None else role,
        actor=names[play.seat],
        target=None if move.target is None else names[move.target],
        card=move.card,
        guess=move.guess,
        lost=play.discard.card if play.discard else None,
        secret=secret_card,
        own=view.hand[0] if view.hand else None,
    )


def _narrate_put_back(
    names: PlayerNames, event: PutBack, observation: Heard, verbosity: Verbosity
) -> str:
    if not observation.cards:
        return format_message("put-back", verbosity, actor=names[event.seat], count=event.count)
    format_single = format_card if verbosity else format_card_with_article
    return format_message(
        "kept",
        verbosity,
        card=observation.secret,
        cards=format_counted_cards(observation.cards, format_single),
        ordered=len(set(observation.cards)) > 1,
        first=observation.cards[0],
        last=observation.cards[-1],
    )


def _get_play_message_id(play: Played) -> str:
    card, target = play.move.card, play.move.target
    if card in TARGETED_CARDS and target is None:
        return "played-on-nobody"
    message_id = f"played-{card.name.lower()}"
    if target == play.seat:
        message_id += "-self"
    if target is not None and play.out is not None:
        message_id += "-out" if play.out == target else "-lost"
    return message_id


def _narrate_round_end(names: PlayerNames, view: View, round_end: RoundEnded) -> list[str]:
    lines = []
    if round_end.shown:
        hand_sentences = (
            format_message(
                "shows", **build_player_arguments(names, view, hand.seat), card=hand.card
            )
            for hand in round_end.shown
        )
        lines.append(" ".join([format_message("showdown"), *hand_sentences]))
    winning_card = next(
        (hand.card for hand in round_end.shown if hand.seat in round_end.winners), None
    )
    discard_totals = {
        hand.seat: view.board.total(hand.seat)
        for hand in round_end.shown
        if hand.card is winning_card
    }
    lines.append(
        format_message(
            f"round-won-by-{round_end.won_by}",
            **build_group_arguments(names, view, round_end.winners),
            totals=format_seat_counts(names, view, discard_totals)
            if round_end.won_by is WonBy.DISCARDS
            else None,
        )
    )
    tokens_text = describe_tokens(names, view)
    if round_end.spy is None:
        return [*lines, tokens_text]
    spy_token_text = format_message(
        "spy-token", **build_player_arguments(names, view, round_end.spy)
    )
    return [*lines, f"{spy_token_text} {tokens_text}"]
