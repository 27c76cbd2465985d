"""Fitting output to a braille display, which shows one line: usually the cursor's."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.conversation.layout.row_breaks import split_into_rows
from game.conversation.replies import AnswerType, Choice, OutputLine, Reply
from game.language.catalogue import (
    LazyMessage,
    format_list,
    format_message,
    get_active_catalogue,
    get_active_profile,
)

ANSWER_CELLS = 2  # A space, and the cursor.
ABBREVIATION_LENGTH = 3


def format_question(question: LazyMessage, choices: Sequence[Choice] = ()) -> str:
    """Format `question` for the active profile.

    For a braille display, prefer the longest braille variant that fits. Such a variant includes
    the facts that are needed to answer.
    """
    profile, message_id = get_active_profile(), f"braille-{question.message_id}"
    if not profile.braille_cell_count or message_id not in profile.catalogue.sources:
        return question()
    arguments = question.arguments | {
        "options": format_list((f"{choice.number} {choice.name}" for choice in choices), "comma"),
        "initials": " ".join(
            f"{choice.number} {choice.name[:ABBREVIATION_LENGTH]}" for choice in choices
        ),
        "numbers": " ".join(str(choice.number) for choice in choices),
    }
    variants = format_message(message_id, **arguments).splitlines()
    width = profile.braille_cell_count - ANSWER_CELLS
    return next((variant for variant in variants if len(variant) <= width), "") or question()


def fit_reply(reply: Reply, cell_count: int, is_new_question: bool) -> Reply:
    """Return `reply` with its lines, choices and question in rows of `cell_count` cells."""
    leading_lines, question = _fit_question(reply, cell_count)
    is_asked_in_full = is_new_question or reply.lists_choices
    lines = (*reply.lines, *map(OutputLine, leading_lines if is_asked_in_full else ()))
    choices = (
        replace(choice, rows=split_into_rows(choice.listing_text, cell_count))
        for choice in reply.choices
    )
    return replace(
        reply,
        lines=tuple(row for line in lines for row in _split_line(line, cell_count)),
        choices=tuple(choices),
        question=question,
    )


def _fit_question(reply: Reply, cell_count: int) -> tuple[list[str], str]:
    """Return the lines that must precede the question of `reply`, and the cursor's line."""
    question, width = reply.question, cell_count - ANSWER_CELLS
    if len(question) <= width:
        return [], question
    if short_question := format_message("braille-question", asks=reply.question_id):
        return [question] if _has_essential_details(reply) else [], short_question
    *leading_rows, last_row = split_into_rows(question, width)
    return leading_rows, last_row


def _has_essential_details(reply: Reply) -> bool:
    """Return whether the question of `reply` asks for consent, or has an argument to decide by."""
    has_argument = "$" in get_active_catalogue().sources.get(reply.question_id, "")
    is_pause = reply.answer_type is AnswerType.PAUSE
    return reply.answer_type is AnswerType.YES_OR_NO or (has_argument and not is_pause)


def _split_line(line: OutputLine, cell_count: int) -> Iterator[OutputLine]:
    """Yield `line` as rows, with its sounds on the first only.

    Chat stays whole, because a row without its sender's name would pass for the game's own text.
    """
    if line.metadata.has_chat:
        yield line
        return
    first_row, *other_rows = split_into_rows(line.text, cell_count)
    yield OutputLine(first_row, line.metadata)
    yield from (OutputLine(row, replace(line.metadata, sounds=())) for row in other_rows)
