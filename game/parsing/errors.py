"""The errors that reject an input line. Each formats as a sentence for the player."""

from game.language.catalogue import (
    Refusal,
)


class MalformedInputError(Refusal):
    """The error for input that cannot be parsed."""


class IllegalInputError(Refusal):
    """The error for input that parses, but requests an action that is not allowed."""


class AmbiguousInputError(Refusal):
    """The error for input that matches more than one candidate."""
