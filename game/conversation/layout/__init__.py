"""The layout step, which fits a reply to the display of the active output profile.

A terminal's `Conversation` applies it to every reply, local or from a server, so a dialog only
emits whole lines.
"""

from msgspec.structs import replace

from game.conversation.layout import braille
from game.conversation.replies import Reply
from game.language.catalogue import get_active_profile
from game.language.wrapping import count_rows

LARGE_PRINT_COLUMNS, LARGE_PRINT_ROWS = 36, 12
# A standard terminal's height. A screen reader can drop the rows that scroll out of the window.
BRAILLE_ROWS = 24
MIN_WIDE_DISPLAY_CELLS = 40


def lay_out_reply(reply: Reply, is_new_question: bool = True) -> Reply:
    """Return `reply` as the player receives it. The layout never changes its answers.

    `is_new_question` is False if the previous reply had the same question.
    """
    profile = get_active_profile()
    if profile.braille_cell_count:
        reply = braille.fit_reply(reply, profile.braille_cell_count, is_new_question)
    return replace(reply, max_column_count=LARGE_PRINT_COLUMNS) if profile.large_print else reply


def compute_screen_count(reply: Reply) -> float:
    """Return the height of `reply` after layout, divided by the active profile's row limit.

    The result is 0 if the profile has no such limit.
    """
    profile = get_active_profile()
    if profile.is_remote or not profile.is_compact:
        return 0
    reply = lay_out_reply(reply)
    texts = (*reply.printed_lines, f"{reply.prompt}0")  # The answer needs a column too.
    blank_row_count = len(reply.spaced_line_indexes)
    if not profile.large_print:
        return (len(texts) + blank_row_count) / BRAILLE_ROWS
    row_count = sum(count_rows(text, LARGE_PRINT_COLUMNS) for text in texts)
    return (row_count + blank_row_count) / LARGE_PRINT_ROWS


def has_small_screen() -> bool:
    """Return whether one screen is too small for a whole page of a list."""
    profile = get_active_profile()
    return profile.large_print or 0 < profile.braille_cell_count < MIN_WIDE_DISPLAY_CELLS
