"""The coach's answers to `hint`, `why`, `what if` and `should I`, from the player's view alone."""

from game.coach.explanations import (
    classify_gap,
    explain_gap,
    find_second_best_move,
    get_spy_percent,
    get_win_percent,
    list_hint_reasons,
    select_contrast_moves,
)
from game.coach.hint_reasons import explain_move
from game.coach.position import Position
from game.coach.principles import list_principles
from game.conversation.coaching.odds import extract_card
from game.conversation.play.move_parser import MoveDraft, MoveParser, format_card_options
from game.conversation.play.seat_history import SeatHistory
from game.language.catalogue import LazyMessage, Refusal, format_message
from game.narration.coach import describe_alternative, describe_move
from game.narration.events import PlayerNames
from game.parsing.errors import IllegalInputError, MalformedInputError
from game.parsing.tokens import normalize_phrase
from game.rules.editions import Edition
from game.rules.events import Move
from game.rules.view import View

# A smaller probability of the Spy's token, or a smaller difference in it, is omitted.
MIN_STATED_SPY_PERCENT = 5


def answer_hint_query(history: SeatHistory, proposed_move: str = "") -> list[str]:
    """Return the hint with its reasons, or yes or no if `proposed_move` parses as a move.

    Raise a Refusal unless it is the player's turn.
    """
    names, view = history.names, history.view
    if not view.legal_moves():
        raise IllegalInputError("hint-off-turn", over=view.board.turn is None)
    try:
        moves = _find_matching_moves(names, view, proposed_move) if proposed_move else []
    except IllegalInputError as error:
        return [format_message("should-i", good=False, why=str(error))]
    except Refusal:
        moves = []
    position = _begin_advice(history, view)
    if not moves:
        return [format_hint(names, position)]
    move = position.select_best_move(moves)
    is_equivalent = position.are_moves_equivalent(position.best_move, move)
    return [
        format_message("should-i", good=is_equivalent, why=format_comparison(names, position, move))
    ]


def explain_advice(history: SeatHistory) -> list[str]:
    """Explain the best move of `history.latest_turn`, compared with any `history.latest_move`."""
    position = _begin_advice(history, _get_latest_turn(history))
    move = history.latest_move
    return [format_explanation(history.names, position, move, is_played=move is not None)]


def evaluate_named_move(history: SeatHistory, arguments: str) -> list[str]:
    """Compare the move in `arguments` with the best move of `history.latest_turn`."""
    if not normalize_phrase(arguments):
        return explain_advice(history)
    view = _get_latest_turn(history)
    moves = _find_matching_moves(history.names, view, arguments)
    position = _begin_advice(history, view)
    return [format_comparison(history.names, position, position.select_best_move(moves))]


def describe_tips(edition: Edition) -> list[str]:
    return [format_message(f"idea-{name}") for name in list_principles(edition)]


def format_hint(names: PlayerNames, position: Position) -> str:
    reasons_text = " ".join(reason() for reason in list_hint_reasons(names, position))
    move_text = describe_move(names, position.view, position.best_move)
    return format_message("advice", move=move_text, why=reasons_text)


def format_explanation(
    names: PlayerNames, position: Position, move: Move | None = None, is_played: bool = False
) -> str:
    """Return `position.best_move`, its decisive reason, and its comparison with `move`.

    The second-best move is compared if `move` is None or is `position.best_move`. `is_played` is
    True if the player made `move`.
    """
    view, best_move = position.view, position.best_move
    compared_move = move if move and move != best_move else find_second_best_move(position)
    contrast_moves = select_contrast_moves(position, compared_move)
    reason_messages = [
        explain_gap(names, position, contrast_move) for contrast_move in contrast_moves
    ]
    sentences = [
        reason_message()
        for reason_message in reason_messages or [explain_move(names, position, best_move)]
    ]
    if compared_move:
        description = describe_alternative(names, view, compared_move, best_move)
        sentences += _compare_probabilities(
            position, compared_move, description, is_played and compared_move == move
        )
    return format_message(
        "explanation",
        move=describe_move(names, view, best_move),
        played=is_played and move == best_move,
        why=" ".join(sentences),
    )


def format_comparison(names: PlayerNames, position: Position, move: Move) -> str:
    """Return the probabilities of `move` and `position.best_move`, and explain any difference."""
    view, best_move = position.view, position.best_move
    spy_percent = max(get_spy_percent(position, move), get_spy_percent(position, best_move))
    is_equivalent = position.are_moves_equivalent(best_move, move)
    is_spy_decisive = not is_equivalent and classify_gap(position, move) == "spy"

    def format_probabilities(message_id: str, move: Move) -> str:
        return format_message(
            message_id,
            move=describe_move(names, view, move),
            percent=get_win_percent(position, move),
            spy=is_spy_decisive or spy_percent >= MIN_STATED_SPY_PERCENT,
            token=get_spy_percent(position, move),
        )

    move_sentence = format_probabilities("move-chance", move)
    if move == best_move:
        return (
            f"{move_sentence} {format_message('coachs-own')} {explain_move(names, position, move)}"
        )
    reason_message = (
        LazyMessage("gap-level") if is_equivalent else explain_gap(names, position, move)
    )
    return f"{move_sentence} {format_probabilities('coachs-chance', best_move)} {reason_message}"


def _compare_probabilities(
    position: Position, move: Move, description: str, is_played: bool
) -> list[str]:
    """Compare the win and Spy token probabilities of `position.best_move` and `move`."""
    best_move = position.best_move
    if position.are_moves_equivalent(best_move, move):
        return [format_message("versus-level", move=description, played=is_played)]
    best_move_percent, move_percent = (
        get_win_percent(position, best_move),
        get_win_percent(position, move),
    )
    sentences = [
        format_message(
            "versus-round",
            move=description,
            played=is_played,
            fewer=best_move_percent < move_percent,
            percent=best_move_percent,
            against=move_percent,
        )
    ]
    best_move_percent, move_percent = (
        get_spy_percent(position, best_move),
        get_spy_percent(position, move),
    )
    if (
        abs(best_move_percent - move_percent) >= MIN_STATED_SPY_PERCENT
        or classify_gap(position, move) == "spy"
    ):
        sentences.append(
            format_message("versus-spy", percent=best_move_percent, against=move_percent)
        )
    return sentences


def _get_latest_turn(history: SeatHistory) -> View:
    if not history.latest_turn:
        raise IllegalInputError("no-turn-yet")
    return history.latest_turn


def _begin_advice(history: SeatHistory, view: View) -> Position:
    """Return the position of `view`, and record the advice if that turn is still unplayed."""
    history.is_advised = True
    if view is history.view:
        history.record_advice(history.event_count)
    return Position(view)


def _find_matching_moves(names: PlayerNames, view: View, arguments: str) -> list[Move]:
    """Return the legal moves that match `arguments`, which may give only part of a move."""
    if view.board.choosing:
        draft = MoveDraft(extract_card(names, arguments)[0])
        if draft.card not in view.hand:
            options = format_card_options(tuple(set(view.hand)), view.board.edition)
            raise MalformedInputError("keep-how", options=options)
    else:
        draft = MoveParser(names, view).parse_line(MoveDraft(), arguments.rstrip("?\uff1f "))
    return [
        move
        for move in view.legal_moves()
        if move.card is draft.card
        and draft.target in (None, move.target)
        and draft.guess in (None, move.guess)
    ]
