"""Names for the integers of the game. Each is a plain alias of `int`."""

from typing import TypeAlias

SeatIndex: TypeAlias = int  # From 0, in order of play.
Rank: TypeAlias = int  # A card's strength in one edition. It can differ from its `Card` value.
RoundNumber: TypeAlias = int  # From 1. It is 0 before the first deal.
EventIndex: TypeAlias = int  # From 0, among all the events of a match.
