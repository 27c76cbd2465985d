"""The display settings: a braille display's width, and large print."""

from functools import partial

from game.conversation.context import DialogContext
from game.conversation.prompts import ask_menu
from game.conversation.replies import Dialog, Effect
from game.language.catalogue import LazyMessage
from game.menus.setting_commands import format_setting, set_large_print
from game.menus.settings_menu import MenuFeedback, SettingsMenuItem
from game.parsing.tokens import get_normalized_keywords, normalize_phrase, parse_number
from game.storage.settings import BrailleCellCount

CELL_COUNTS_BY_CHOICE: dict[int, BrailleCellCount] = {1: 40, 2: 20, 3: 0}
LARGE_PRINT_CHOICE = 4


def build_display_item(context: DialogContext) -> SettingsMenuItem:
    """Return one item for both settings, because a settings menu has no free line in its batch."""
    settings = context.settings
    values = {"braille": settings.braille, "large_print": settings.large_print}
    # A small display has room only for the settings that are on.
    shown_names = [name for name in values if values[name]] or values
    labels = (format_setting(name, values[name]) for name in shown_names)
    handler = partial(change_display, context)
    return SettingsMenuItem("braille", " ".join(labels), handler, feedback=MenuFeedback.NONE)


def change_display(context: DialogContext, arguments: str = "") -> Dialog[None]:
    """Set the braille width to the cell count in `arguments`, or ask if that is not a valid one."""
    word = normalize_phrase(arguments)
    requested_count = 0 if word in ("off", *get_normalized_keywords("no")) else parse_number(word)
    for cell_count in CELL_COUNTS_BY_CHOICE.values():
        if cell_count == requested_count:
            return _set_braille_width(context, cell_count)
    labels = {
        choice_number: LazyMessage("braille-cells", cells=cell_count)
        for choice_number, cell_count in CELL_COUNTS_BY_CHOICE.items()
    }
    labels[LARGE_PRINT_CHOICE] = LazyMessage(
        "setting-large-print", value=context.settings.large_print
    )
    items = {choice_number: (label, Effect.PERSISTENT) for choice_number, label in labels.items()}
    choice_number = yield from ask_menu(context, "ask-braille", items)
    if choice_number == LARGE_PRINT_CHOICE:
        context.emit_lines(set_large_print(not context.settings.large_print, context))
    elif choice_number:
        _set_braille_width(context, CELL_COUNTS_BY_CHOICE[choice_number])


def _set_braille_width(context: DialogContext, cell_count: BrailleCellCount) -> None:
    context.settings_store.update(braille=cell_count)
    context.emit_lines([format_setting("braille", cell_count)])
