"""The automatic steps of a match: deals and bot moves."""

from collections.abc import Callable
from functools import partial

from game.bots import move_at
from game.rules.cards import Cards
from game.rules.events import Move
from game.rules.table import Table
from game.rules.view import View


class Dealer:
    """The source of a table's decks and bot moves. Lessons and tests subclass it to script them."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def choose_deck(self) -> Cards:
        return self.table.shuffled_deck()

    def choose_bot_move(self, view: View) -> Move:
        return move_at(self.table.header.level, view, self.table.chance("bot"))

    def prepare_next_step(self) -> Callable[[], None]:
        """Compute the next deal or bot move, and return a callable that applies it to the table.

        This method mutates nothing, so it can run on any thread.
        """
        table = self.table
        if (turn_seat := table.match.board.turn) is None:
            return partial(table.deal, self.choose_deck())
        return partial(table.play, self.choose_bot_move(table.view(turn_seat)))
