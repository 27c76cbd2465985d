"""The loop that every settings menu shares, and the type of its items."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Unpack

from msgspec import Struct

from game.conversation.context import DialogContext
from game.conversation.prompts import ask_choice
from game.conversation.replies import Choice, Dialog, Effect
from game.language.catalogue import LazyMessage, MessageArgument
from game.menus.setting_commands import format_setting
from game.storage.settings import SettingsChanges

# This choice has no single key, and offering it would make the whole menu need Enter.
TWO_DIGIT_CHOICE = 10


class MenuFeedback(Enum):
    """The type of output that a settings menu emits after an item's handler has run."""

    LABEL = auto()  # The item's label, which has the new value.
    ALL_CHOICES = auto()  # After a submenu.
    NONE = auto()  # The handler announces the change itself.


class SettingsMenuItem(Struct, frozen=True):
    """A menu item, built from the current settings. Its choice id is `setting-<name>`."""

    name: str
    label: str
    handler: Callable[[], Dialog[None] | None]
    effect: Effect = Effect.NAVIGATION
    feedback: MenuFeedback = MenuFeedback.LABEL


SettingsMenuItems = dict[int, SettingsMenuItem]  # By choice number.


def build_update_item(
    context: DialogContext, value: MessageArgument, /, **change: Unpack[SettingsChanges]
) -> SettingsMenuItem:
    """Return an item that shows a setting's current `value`, and applies its one `change`."""
    (name,) = change
    handler = partial(context.settings_store.update, **change)
    return SettingsMenuItem(name, format_setting(name, value), handler, Effect.PERSISTENT)


def build_dialog_item(
    name: str, value: MessageArgument, start_dialog: Callable[[], Dialog[None]]
) -> SettingsMenuItem:
    """Return an item that shows a setting's current `value`, and changes it in a dialog."""
    return SettingsMenuItem(name, format_setting(name, value), start_dialog)


def build_submenu_item(name: str, start_dialog: Callable[[], Dialog[None]]) -> SettingsMenuItem:
    label = format_setting(name, None)
    return SettingsMenuItem(name, label, start_dialog, feedback=MenuFeedback.ALL_CHOICES)


def run_settings_menu(
    context: DialogContext, question_id: str, build_items: Callable[[], SettingsMenuItems]
) -> Dialog[None]:
    """Repeat the menu `question_id` until the player selects Back.

    `build_items` is called for every use of the items, because a command can change a setting or
    the language while the question is open.
    """

    def build_choices(hidden_choice_number: int | None) -> list[Choice]:
        choices = (
            Choice.from_text(choice_number, item.label, item.effect, id=f"setting-{item.name}")
            for choice_number, item in build_items().items()
            if choice_number != hidden_choice_number
        )
        return [*choices, Choice.build_back()]

    lists_choices = True
    while True:
        hidden_choice_number = TWO_DIGIT_CHOICE if context.uses_single_keys else None
        if hidden_choice_number and lists_choices:
            context.emit_message(f"{build_items()[hidden_choice_number].name}-by-slash")
        choices = partial(build_choices, hidden_choice_number)
        question = LazyMessage(question_id)
        choice_number = yield from ask_choice(
            context, question, choices, lists_choices=lists_choices
        )
        if not choice_number:
            return
        item = build_items()[choice_number]
        yield from item.handler() or ()
        lists_choices = item.feedback is MenuFeedback.ALL_CHOICES
        if item.feedback is MenuFeedback.LABEL:
            context.emit_lines([build_items()[choice_number].label])
