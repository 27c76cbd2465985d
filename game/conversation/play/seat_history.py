"""The events that one seat has received, which are the only data that a query may use."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.language.catalogue import Verbosity
from game.narration.events import PlayerNames, narrate_round
from game.narration.queries import describe_question_context
from game.rules.cards import Card
from game.rules.events import Dealt, Heard, Keep, Move, Played, PutBack
from game.rules.table import RoundStart, Table
from game.rules.types import EventIndex, RoundNumber, SeatIndex
from game.rules.view import View


class SeatHistory:
    """One seat's view of a match, with its received events and the state of its turn."""

    def __init__(self, names: PlayerNames, view: View) -> None:
        self.names, self.view = names, view
        self.event_count = 0
        self.chosen_move: Move | None = None  # The player's latest move, which they already know.
        self.warned_card: Card | None = None  # The card of an unconfirmed warning, if interrupted.
        self.latest_turn: View | None = None  # The view at the seat's latest turn this round.
        self.latest_move: Move | None = None  # The move made at `latest_turn`, once it is known.
        self.is_advised = False  # Whether the coach has revealed a hint from this history.
        # Called with the event index of a move that is advised before it is played.
        self.record_advice: Callable[[EventIndex], None] = lambda index: None
        self._rounds: list[tuple[View, list[Heard]]] = []  # Excludes the omitted rounds.
        self._omitted_round_count = 0
        self._replay_round: Callable[[RoundNumber], SeatHistory]  # For omitted rounds.

    @classmethod
    def from_table(
        cls,
        table: Table,
        seat: SeatIndex | None,
        event_count: int,
        seated_from_index: EventIndex = 0,
    ) -> "SeatHistory":
        """Return the history of `seat` after the first `event_count` events of `table`.

        Events before `seated_from_index` are received as a watcher receives them. Only the latest
        round is replayed, so that the cost does not grow with the match.
        """
        omitted_round_count = max(0, table.round_of(event_count - 1) - 1)
        round_start = (
            table.rounds[omitted_round_count] if event_count else RoundStart(0, table.opening, ())
        )
        history = cls(
            table.header.players,
            View(seat if seated_from_index <= round_start.index else None, round_start.board),
        )
        history.event_count, history._omitted_round_count = round_start.index, omitted_round_count
        history._replay_round = lambda round_number: cls.from_table(
            table, seat, table.events_of(round_number).stop, seated_from_index
        )
        for index in range(round_start.index, event_count):
            if index == seated_from_index:
                history.set_seat(seat)
            history.append_event(table.heard(history.view.seat, index))
        return history

    def set_seat(self, seat: SeatIndex | None) -> None:
        """Set the seat of `view` to `seat`. Call it only between rounds, when no hand is held."""
        self.view = replace(self.view, seat=seat)

    def append_event(self, observation: Heard) -> None:
        if isinstance(observation.event, Dealt):
            self._rounds.append((self.view, []))
            self.latest_turn = self.latest_move = None
        self._rounds[-1][1].append(observation)
        self.view = self.view.after(observation)
        self.event_count, self.warned_card = self.event_count + 1, None
        match observation.event:
            case _ if len(self.view.hand) > 1:
                self.latest_turn, self.latest_move = self.view, None
            case Played(self.view.seat, move):
                self.latest_move = move
            case PutBack(self.view.seat) if observation.secret:
                self.latest_move = Keep(observation.secret, under=observation.cards)

    def is_chosen_move(self, observation: Heard) -> bool:
        """Return whether `observation` is the event of `chosen_move`."""
        if isinstance(self.chosen_move, Keep):
            return (observation.secret, observation.cards) == (
                self.chosen_move.card,
                self.chosen_move.under,
            )
        return isinstance(observation.event, Played) and observation.event.move is self.chosen_move

    def describe_state(self) -> list[str]:
        """Return the lines that summarize the current position."""
        return describe_question_context(self.names, self.view)

    @property
    def round_start_view(self) -> View:
        """The view just before the latest deal."""
        return self._rounds[-1][0]

    def get_round(self, round_number: RoundNumber) -> tuple[View, Sequence[Heard]]:
        """Return the view before a round's deal, and its received events. 0 is the latest round."""
        if 0 < round_number <= self._omitted_round_count:
            return self._replay_round(round_number).get_round(round_number)
        return self._rounds[round_number - 1 - self._omitted_round_count if round_number else -1]

    def narrate_round(
        self, round_number: RoundNumber = 0, verbosity: Verbosity = Verbosity.NORMAL
    ) -> list[str]:
        """Narrate the received events of a round. A `round_number` of 0 is the latest round."""
        return narrate_round(self.names, *self.get_round(round_number), verbosity)
