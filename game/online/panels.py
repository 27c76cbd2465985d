"""The panels that the browser page shows, built from the same text as the query commands."""

from collections.abc import Callable, Container
from typing import TypeVar

from game.conversation.play.seat_history import SeatHistory
from game.language.catalogue import CATALOGUES, format_message
from game.narration import queries
from game.narration.events import describe_face_up_cards, describe_match_result
from game.online.protocol import BoardPanel, GamePanels, PlayerPanel
from game.rules.events import RoundEnded
from game.rules.types import SeatIndex
from game.rules.view import View

T = TypeVar("T")


def build_panels(
    history: SeatHistory | None, absent_seats: Container[SeatIndex] = ()
) -> GamePanels | None:
    """Return the panels for the seat of `history`, or None before its first event."""
    if not history or not history.event_count:
        return None
    names, view = history.names, history.view
    board = view.board
    last_event = view.history[-1].event
    winner_seats = board.champions or (
        last_event.winners if isinstance(last_event, RoundEnded) else ()
    )
    player_panels = [
        PlayerPanel(
            name=names[seat],
            token_count=board.tokens[seat],
            state="turn" if seat == board.turn else queries.get_seat_state(view, seat),
            discards=tuple(map(int, board.discards[seat])),
            description=_describe_absent_player(names[seat], view, seat)
            if seat in absent_seats
            else queries.describe_player(names, view, seat),
            is_away=seat in absent_seats,
            is_own_seat=seat == view.seat,
            has_won=seat in winner_seats,
        )
        for seat in board.seats
    ]
    table_lines = [
        queries.describe_table(names, view)[0],
        *queries.describe_score(names, view),
        *describe_face_up_cards(view),
    ]
    table_lines += queries.describe_unseen_cards(names, view)[:1]
    return GamePanels(
        hand_lines=queries.describe_hand(names, view),
        table_lines=table_lines,
        players=player_panels,
        deduction_lines=queries.describe_deductions(names, view),
        history_lines=history.narrate_round(),
        full_table_lines=queries.describe_table(names, view),
        score_lines=queries.describe_score(names, view),
        result=describe_match_result(names, view) if board.champions else "",
        board=_build_board_panel(view),
    )


def _build_board_panel(view: View) -> BoardPanel:
    board = view.board
    return BoardPanel(
        round_heading=format_message("round-heading", round=board.round),
        pile_size=board.cards_left,
        hand=tuple(map(int, view.hand)),
        face_up_cards=tuple(map(int, board.face_up)),
        ranks={int(card): rank for card, rank in board.edition.rank.items()},
        tokens_to_win=board.tokens_to_win,
    )


def _describe_absent_player(name: str, view: View, seat: SeatIndex) -> str:
    state, discards = queries.get_seat_state(view, seat), queries.describe_discards(view, seat)
    return format_message("page-is-away", name=name, state=state, discards=discards)


def localize_for_all_languages(format_value: Callable[[], T]) -> dict[str, T]:
    """Return the result of `format_value` by language code.

    This is for text that a browser stores, and may show after its language has changed.
    """
    values_by_language = {}
    for language, catalogue in CATALOGUES.items():
        with catalogue.activate():
            values_by_language[language] = format_value()
    return values_by_language
