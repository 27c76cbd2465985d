"""The top-level settings menu."""

from functools import partial

from game.conversation.context import DialogContext
from game.conversation.name_prompts import ask_player_name
from game.conversation.replies import Dialog, Effect
from game.conversation.services import LocalServices
from game.menus.audio.speech import run_speech_settings
from game.menus.fast_play import is_fast_play_enabled, toggle_fast_play
from game.menus.language import change_language, describe_language_setting
from game.menus.setting_commands import format_setting
from game.menus.settings_menu import (
    MenuFeedback,
    SettingsMenuItem,
    SettingsMenuItems,
    build_dialog_item,
    build_submenu_item,
    build_update_item,
    run_settings_menu,
)
from game.storage.settings import KeyMode, VerbosityName

NEXT_VERBOSITY: dict[VerbosityName, VerbosityName] = {
    "normal": "brief",
    "brief": "terse",
    "terse": "normal",
}
NEXT_KEY_MODE: dict[KeyMode, KeyMode] = {"lines": "single", "single": "lines"}


def run_general_settings(services: LocalServices) -> Dialog[None]:
    return run_settings_menu(services.context, "ask-setting", partial(_build_items, services))


def _build_items(services: LocalServices) -> SettingsMenuItems:
    context = services.context
    settings = context.settings
    return {
        1: build_update_item(
            context, settings.verbosity, verbosity=NEXT_VERBOSITY[settings.verbosity]
        ),
        2: build_update_item(context, settings.confirm, confirm=not settings.confirm),
        3: build_dialog_item("name", settings.name, partial(ask_and_save_name, context)),
        4: build_submenu_item("sound", partial(run_speech_settings, services)),
        5: build_update_item(context, settings.hold, hold=not settings.hold),
        6: build_update_item(context, settings.listen, listen=not settings.listen),
        7: SettingsMenuItem(
            "fast_play",
            format_setting("fast_play", is_fast_play_enabled(settings)),
            partial(toggle_fast_play, context),
            Effect.PERSISTENT,
            MenuFeedback.NONE,
        ),
        8: build_update_item(context, settings.keys, keys=NEXT_KEY_MODE[settings.keys]),
        9: build_update_item(context, settings.pauses, pauses=not settings.pauses),
        10: SettingsMenuItem(
            "language", describe_language_setting(context), partial(change_language, context)
        ),
    }


def ask_and_save_name(context: DialogContext, question_id: str = "ask-name") -> Dialog[None]:
    if name := (yield from ask_player_name(context, question_id)):
        context.settings_store.update(name=name)
