"""The external bot protocol: conversion between a view and a JSON request. See docs/bots.md."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field

from game.language.catalogue import LocalizedError
from game.rules.board import Board
from game.rules.cards import Card, Cards
from game.rules.deductions import find_card_observers
from game.rules.editions import CLASSIC, EDITIONS, MAX_PLAYERS, Edition
from game.rules.events import Dealt, Drew, DrewMore, Heard, Keep, Move, Played, PutBack, Shown
from game.rules.match import CHANCELLOR_DRAW_COUNT
from game.rules.moves import get_card_moves
from game.rules.odds import compute_odds
from game.rules.record import KeepEntry, PlayEntry
from game.rules.types import SeatIndex
from game.rules.view import View
from game.validation import InvalidFieldError, convert_struct


class DrawEntry(Struct, tag="draw"):
    """A history entry for a draw by `seat`. `card` is None if it is hidden."""

    seat: SeatIndex
    card: Card | None = None


class RevealEntry(Struct, tag="see"):
    """A history entry for a `card` of `seat` that was privately revealed to the bot."""

    seat: SeatIndex
    card: Card


class DiscardEntry(Struct, tag="discard"):
    """A history entry for a forced discard of `card` by `seat`."""

    seat: SeatIndex
    card: Card


class EliminationEntry(Struct, tag="out"):
    """A history entry for the elimination of `seat`."""

    seat: SeatIndex


HistoryEntry = DrawEntry | PlayEntry | KeepEntry | RevealEntry | DiscardEntry | EliminationEntry


class BotRequest(Struct):
    """A request for a move: the information state of `seat`, and its legal moves."""

    seat: SeatIndex
    tokens: Annotated[tuple[int, ...], Meta(min_length=2, max_length=MAX_PLAYERS)]
    tokens_to_win: int
    first_seat: SeatIndex = field(name="first")
    face_up_cards: Cards = field(name="face_up")
    hand: Annotated[Cards, Meta(min_length=2, max_length=3)]
    history: Annotated[list[HistoryEntry], Meta(max_length=200)]
    legal_moves: Annotated[list[Move], Meta(min_length=1)] = field(name="legal")
    edition: str | UnsetType = UNSET


class InvalidRequestError(LocalizedError, ValueError):
    """The error for a request whose `key` is inconsistent with the rules or its other keys."""

    def __init__(self, key: str) -> None:
        super().__init__(f"fault-{key}")


def build_request(view: View) -> BotRequest:
    """Return the request for `view`, whose seat must be on turn."""
    assert view.seat is not None
    board = view.board
    history = [
        entry for observation in view.history for entry in _build_history_entries(view, observation)
    ]
    public_state = (board.tokens, board.tokens_to_win, board.first, board.face_up)
    edition = board.edition.name if board.edition.has_edition_key else UNSET
    return BotRequest(view.seat, *public_state, view.hand, history, view.legal_moves(), edition)


def encode_request(message: BotRequest | Move, edition: Edition, **extra_keys: float) -> bytes:
    """Encode `message` and `extra_keys` as a JSON line, with cards as ranks of `edition`."""
    data = edition.encode_ranks(msgspec.to_builtins(message))
    for move in data.get("legal", [data]):
        if "under" in move:
            del move["target"], move["guess"]
    return msgspec.json.encode(data | extra_keys)


def decode_request(line: bytes) -> BotRequest:
    """Decode `line` as a request. Raises one of READ_ERRORS if it does not match the schema."""
    data = msgspec.json.decode(line, type=dict[str, Any])
    if not (edition := EDITIONS.get(str(data.get("edition", CLASSIC.name)))):
        raise InvalidFieldError("edition")
    data = edition.decode_ranks(data)
    request = convert_struct(data, BotRequest)
    if data["legal"][0].get("under"):
        request.legal_moves = [*msgspec.convert(data["legal"], list[Keep])]
    return request


def decode_move(line: bytes, view: View) -> Move:
    """Decode `line`, the response to the request for `view`. Legality is not checked."""
    data = view.board.edition.decode_ranks(msgspec.json.decode(line))
    return msgspec.convert(data, Keep if view.board.choosing else Move)


def _build_history_entries(view: View, observation: Heard) -> Iterator[HistoryEntry]:
    match observation.event:
        case Dealt():
            for seat in view.board.seats:
                yield DrawEntry(seat, observation.secret if seat == view.seat else None)
        case Drew(seat):
            yield DrawEntry(seat, observation.secret)
        case DrewMore(seat, draw_count):
            yield from (DrawEntry(seat, card) for card in observation.cards or [None] * draw_count)
        case PutBack(seat):
            yield KeepEntry(seat, observation.secret, observation.cards or None)
        case Played(seat, move, discard, eliminated_seat):
            yield PlayEntry(seat, move.card, move.target, move.guess)
            if observation.secret and move.target is not None and move.card is not Card.PRINCE:
                yield RevealEntry(move.target if seat == view.seat else seat, observation.secret)
            if discard:
                yield DiscardEntry(discard.seat, discard.card)
                yield (
                    DrawEntry(discard.seat, observation.secret)
                    if eliminated_seat is None
                    else EliminationEntry(eliminated_seat)
                )


def reconstruct_view(request: BotRequest) -> View:
    """Replay `request` into a view. Raises InvalidRequestError if no legal round matches it."""
    edition = EDITIONS[request.edition or CLASSIC.name]
    view = View(request.seat, Board(request.tokens, request.tokens_to_win, edition=edition))
    entries = deque(request.history)
    try:
        while entries:
            observation = _consume_event(request, view.board, entries)
            if not _is_legal_next_event(view, observation):
                raise ValueError(f"{observation.event} cannot follow {len(view.history)} events")
            view = view.after(observation)
        find_card_observers(view)  # It raises for some impossible histories.
        is_possible = min(view.unseen().values()) >= 0 and all(compute_odds(view).values())
        is_possible &= isinstance(view.history[-1].event, Drew | DrewMore)
    except (ValueError, LookupError):
        is_possible = False
    if not is_possible or view.board.turn != request.seat:
        raise InvalidRequestError("history")
    if sorted(view.hand) != sorted(request.hand):
        raise InvalidRequestError("hand")
    if not set(request.legal_moves) <= set(view.legal_moves()):
        raise InvalidRequestError("legal")
    return view


def _is_legal_next_event(view: View, observation: Heard) -> bool:
    """Return whether `observation` is a legal next event in `view`."""
    board, event = view.board, observation.event
    if isinstance(event, Dealt):
        player_count = len(board.seats)
        is_valid = player_count in board.edition.tokens_to_win and event.first in board.seats
        return (
            is_valid
            and len(event.face_up) == board.edition.get_face_up_count(player_count)
            and bool(observation.secret)
        )
    previous_event, is_own_turn = view.history[-1].event, board.turn == view.seat
    match event:
        case Played(board.turn, move, discard, eliminated_seat) if isinstance(previous_event, Drew):
            affected_seats = {
                discard.seat if discard else event.seat,
                event.seat if eliminated_seat is None else eliminated_seat,
            }
            return affected_seats <= {event.seat, move.target} and move in get_card_moves(
                board, move.card
            )
        case Drew(board.turn) if not isinstance(previous_event, Drew):
            return is_own_turn == bool(observation.secret)
        case DrewMore(board.turn, draw_count) if isinstance(previous_event, Played):
            return len(observation.cards) == draw_count * is_own_turn
        case PutBack(board.turn) if isinstance(previous_event, DrewMore):
            chosen_cards = (observation.secret or 0, *observation.cards)
            return not is_own_turn or sorted(view.hand) == sorted(chosen_cards)
    return False


def _consume_event(request: BotRequest, board: Board, entries: deque[HistoryEntry]) -> Heard:
    """Consume the `entries` of one event, and return it. Raises IndexError if too few."""
    own_seat = request.seat
    if not board.round:
        deal_entries = [entries.popleft() for _ in board.seats]
        return Heard(
            Dealt(request.first_seat, request.face_up_cards), _find_own_card(deal_entries, own_seat)
        )
    match entry := entries.popleft():
        case DrawEntry(seat) if board.choosing:
            draw_count = min(CHANCELLOR_DRAW_COUNT, board.cards_left)
            draw_entries = [entry, *(entries.popleft() for _ in range(draw_count - 1))]
            cards = filter(None, (_find_own_card([draw], own_seat) for draw in draw_entries))
            return Heard(DrewMore(seat, draw_count), cards=tuple(cards))
        case DrawEntry(seat):
            return Heard(Drew(seat), _find_own_card([entry], own_seat))
        case KeepEntry(seat, card, returned_cards):
            # The cards put back are those that are not public, held, in the pile or set aside.
            public_count = sum(map(len, (board.face_up, *board.discards)))
            hidden_count = len(board.standing) + board.cards_left + 1
            event = PutBack(seat, len(board.edition.deck) - public_count - hidden_count)
            return Heard(event, card, returned_cards or ()) if seat == own_seat else Heard(event)
        case PlayEntry():
            return _consume_play(entry, entries, own_seat)
    raise ValueError(f"{entry} cannot begin an event")


def _consume_play(play: PlayEntry, entries: deque[HistoryEntry], own_seat: SeatIndex) -> Heard:
    """Consume the `entries` with the effects of `play`, and return the whole event."""
    effects: list[HistoryEntry] = []
    while isinstance(entries[0], RevealEntry | DiscardEntry | EliminationEntry):
        effects.append(entries.popleft())
    discards = (
        Shown(entry.seat, entry.card) for entry in effects if isinstance(entry, DiscardEntry)
    )
    discard = next(discards, None)
    eliminated_seat = next(
        (entry.seat for entry in effects if isinstance(entry, EliminationEntry)), None
    )
    secret_card = next((entry.card for entry in effects if isinstance(entry, RevealEntry)), None)
    if discard and eliminated_seat is None:
        secret_card = _find_own_card([entries.popleft()], own_seat)
    return Heard(
        Played(play.seat, Move(play.card, play.target, play.guess), discard, eliminated_seat),
        secret_card,
    )


def _find_own_card(entries: Sequence[HistoryEntry], own_seat: SeatIndex) -> Card | None:
    draws = (entry for entry in entries if isinstance(entry, DrawEntry))
    return next((draw.card for draw in draws if draw.seat == own_seat), None)
