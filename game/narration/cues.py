"""The audio cues for events. They are computed from a seat's view, so they leak no hidden card."""

from msgspec import Struct

from game.rules.cards import Card
from game.rules.events import Drew, DrewMore, Played, PutBack, RoundEnded
from game.rules.types import SeatIndex
from game.rules.view import View

# The pan of the other seats from left to right, by their count. The centre is reserved for the
# observing seat, and no pan is so extreme that the cue is inaudible in one channel.
PAN_POSITIONS = {
    1: (-0.6,),
    2: (-0.8, 0.8),
    3: (-0.8, 0.35, 0.8),
    4: (-0.8, -0.35, 0.35, 0.8),
    5: (-0.8, -0.4, 0.25, 0.55, 0.8),
    6: (-0.8, -0.55, -0.25, 0.25, 0.55, 0.8),
}


class Cue(Struct, frozen=True, gc=False):
    """A sound effect's name and stereo position."""

    sound: str
    pan: float = 0.0  # From -1 (left) to 1 (right).


ARRIVAL_CUE = Cue("arrival")


def get_event_cues(view: View) -> tuple[Cue, ...]:
    """Return the cues for the latest event in `view`."""
    match view.history[-1].event:
        case Drew(view.seat):
            return (Cue("turn"),)
        case DrewMore(seat) if seat == view.seat:
            return (Cue("chancellor"),)
        case PutBack(seat) if seat != view.seat:
            return (Cue("chancellor", get_seat_pan(view, seat)),)
        case Played() as play if not view.board.choosing:
            return (
                Cue(play.move.card.name.lower(), get_seat_pan(view, play.seat)),
                *_get_outcome_cues(view, play),
            )
        # An eliminated player has already had a cue, and the end of the match has its own.
        case RoundEnded(winners) if not view.board.champions and not _is_eliminated(view):
            return (_get_result_cue(view, winners),)
    return ()


def get_match_result_cues(view: View) -> tuple[Cue, ...]:
    """Return the cues for the match result in `view`: the cue for a round result, twice."""
    return (_get_result_cue(view, view.board.champions),) * 2


def get_seat_pan(view: View, seat: SeatIndex) -> float:
    """Return the pan of `seat`. Seats run from left to right in turn order after `view.seat`."""
    if seat == view.seat:
        return 0.0
    seats = list(view.board.seats)
    other_seats = seats if view.seat is None else seats[view.seat + 1 :] + seats[: view.seat]
    return PAN_POSITIONS[len(other_seats)][other_seats.index(seat)]


def _get_outcome_cues(view: View, play: Played) -> tuple[Cue, ...]:
    if play.out is not None:
        return (Cue("out" if play.out == view.seat else "hit", get_seat_pan(view, play.out)),)
    if play.move.card in (Card.GUARD, Card.BARON) and play.move.target is not None:
        return (Cue("miss", get_seat_pan(view, play.move.target)),)
    return ()


def _is_eliminated(view: View) -> bool:
    return view.seat is not None and view.seat not in view.board.standing


def _get_result_cue(view: View, winners: tuple[SeatIndex, ...]) -> Cue:
    # The cue is panned to the winner. A spectator never gets the losing cue.
    if view.seat in winners:
        return Cue("win")
    return Cue("win" if view.seat is None else "lose", get_seat_pan(view, winners[0]))
