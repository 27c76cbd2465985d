"""Properties of an input line that both the answer parser and the command parser use."""

from collections.abc import Sequence

from game.parsing.mood import Mood, get_mood
from game.parsing.tagger import Tag, build_seat_lookup, tag_tokens
from game.parsing.tokens import MAX_LINE_LENGTH, has_question_mark


def get_line_mood(line: str) -> Mood:
    """Return the mood of the whole `line`. A number or an overlong line is not analysed."""
    is_short_text = len(line) <= MAX_LINE_LENGTH and not line.isdecimal()
    return get_mood(line) if is_short_text else Mood.INSTRUCTION


def get_exact_match_mood(line: str) -> Mood:
    """Return the mood of a `line` that is exactly the name of a choice or a command.

    Only a question mark counts, because the name itself may be "no" or "who won".
    """
    return Mood.QUESTION if has_question_mark(line) else Mood.INSTRUCTION


def has_only_entities(phrase: str, player_names: Sequence[str]) -> bool:
    """Return whether `phrase` consists of cards, players, numbers and connectors."""
    tokens = tag_tokens(phrase, build_seat_lookup(player_names, 0))
    return all(token.tag in (Tag.ENTITY, Tag.CONNECTOR, Tag.PLAY) for token in tokens)
