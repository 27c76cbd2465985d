"""The main menu, and the commands that are available outside a match."""

from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from msgspec.structs import replace

from game.conversation.coaching.commands import NO_MATCH_COMMANDS
from game.conversation.commands import Command, Confirmation
from game.conversation.global_commands import GLOBAL_COMMANDS, MENU, QUIT
from game.conversation.play.difficulty import DIFFICULTY_COMMANDS, LevelSetting
from game.conversation.prompts import ask_choice, ask_menu
from game.conversation.replies import Choice, Dialog, Effect
from game.conversation.runner import run_dialog_sequence
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, format_message
from game.match_config import MatchConfig
from game.menus import fast_play, language
from game.menus.audio.screen_reader import (
    offer_to_save_voice_mode,
    run_speech_test,
    set_up_screen_reader,
    toggle_speak_all,
)
from game.menus.setting_commands import SETTING_COMMANDS
from game.parsing.tokens import get_normalized_keywords
from game.rules.editions import EDITIONS, Edition
from game.storage import saved_matches

MENU_ITEMS = {
    1: ("play", Effect.NAVIGATION),
    2: ("custom", Effect.NAVIGATION),
    3: ("resume", Effect.NAVIGATION),
    4: ("online", Effect.NAVIGATION),
    5: ("saved", Effect.READ_ONLY),
    6: ("learn", Effect.NAVIGATION),
    7: ("settings", Effect.NAVIGATION),
    8: ("speech", Effect.NAVIGATION),
    9: ("fast", Effect.PERSISTENT),
    0: ("quit", Effect.PERSISTENT),
}


class _DialogSignal(Exception):
    """Unwinds the menu's question, inside which no match can run. `args` has a dialog's factory."""


def run_main_menu(
    services: LocalServices, initial_dialog: Dialog[None] | None = None
) -> Dialog[None]:
    """Run `initial_dialog`, or the welcome dialog if it is None, then loop over the main menu."""
    register_menu_commands(services)
    return run_dialog_sequence(
        services.context,
        _run_initial_dialog(services, initial_dialog),
        partial(_ask_menu_item, services),
    )


def start_hands_free_session(services: LocalServices) -> Dialog[None]:
    """Run the initial dialog for a player who uses only speech input."""
    from game.menus.audio.voice_enrolment import set_up_voice_input_once

    services.context.emit_message("welcome", new=False)
    yield from set_up_voice_input_once(services)


def register_menu_commands(services: LocalServices) -> None:
    """Register the commands that are available at every question of a local session."""
    context = services.context
    context.commands.register_commands([MENU, *SETTING_COMMANDS], context)
    context.commands.register_commands(NO_MATCH_COMMANDS, partial(_get_edition, services))
    context.commands.register_commands(PREFERENCE_COMMANDS, services)
    level_setting = LevelSetting(
        lambda: context.settings.level, lambda level: context.settings_store.update(level=level)
    )
    context.commands.register_commands(DIFFICULTY_COMMANDS, level_setting)


def _get_edition(services: LocalServices) -> Edition:
    return EDITIONS[services.context.settings.edition]


def _run_initial_dialog(
    services: LocalServices, initial_dialog: Dialog[None] | None
) -> Dialog[None]:
    if not initial_dialog:
        yield from language.offer_system_language(services)
    yield from set_up_screen_reader(services)
    yield from initial_dialog or _run_welcome_dialog(services)


def _run_welcome_dialog(services: LocalServices) -> Dialog[None]:
    services.context.emit_message(
        "welcome", new=saved_matches.has_no_records(services.data_directory)
    )
    yield from offer_to_save_voice_mode(services.context)


def _ask_menu_item(services: LocalServices) -> Dialog[Dialog[None]]:
    """Ask for a main menu item, and return its dialog without starting it."""
    context = services.context
    item_names = {item_number: name for item_number, (name, _) in MENU_ITEMS.items()}
    mentions_fast_play, choice_number = fast_play.claim_fast_play_offer(services), 0

    def build_choices() -> list[Choice]:
        aliases = {
            "saved": get_normalized_keywords("review"),
            "learn": get_normalized_keywords("tutorial"),
        }
        fast_play_arguments = {
            "value": fast_play.is_fast_play_enabled(context.settings),
            "mention": mentions_fast_play,
        }
        *other_choices, quit_choice = (
            Choice.from_text(
                item_number,
                format_message(f"menu-{name}", **fast_play_arguments),
                effect,
                aliases.get(name, ()),
                f"menu-{name}",
            )
            for item_number, (name, effect) in MENU_ITEMS.items()
        )
        return [*other_choices, replace(quit_choice, command_name=QUIT.name)]

    context.output.merge_overflow_line(len(item_names))
    with context.commands.use_commands(
        [MENU.with_noop_handler(relists_choices=True), *MENU_ONLY_COMMANDS], services
    ):
        while item_names[choice_number] not in MENU_HANDLERS:
            # After fast play is toggled, its key help must remain the last output.
            lists_choices = item_names[choice_number] != "fast"
            try:
                choice_number = yield from ask_choice(
                    context, LazyMessage("ask-menu"), build_choices, lists_choices=lists_choices
                )
            except _DialogSignal as signal:
                create_dialog: Callable[[], Dialog[None]] = signal.args[0]
                return create_dialog()
            if item_names[choice_number] == "fast":
                fast_play.toggle_fast_play(context)
                mentions_fast_play = False
    return MENU_HANDLERS[item_names[choice_number]](services)


# The handlers import their modules lazily, because the first question does not need them.


def _play_default_match(services: LocalServices) -> Dialog[None]:
    from game.conversation.solo.matches import run_solo_matches

    return run_solo_matches(
        services, MatchConfig(level=services.context.settings.level, edition=_get_edition(services))
    )


def _play_custom_match(services: LocalServices) -> Dialog[None]:
    from game.conversation.solo.matches import run_solo_matches
    from game.menus.match_setup import ask_match_config

    if config := (yield from ask_match_config(services.context)):
        services.context.settings_store.update(level=config.level)
        yield from run_solo_matches(services, config)


def _run_settings(services: LocalServices) -> Dialog[None]:
    from game.menus.settings import run_general_settings

    return run_general_settings(services)


def _change_display(services: LocalServices, arguments: str) -> Dialog[None]:
    from game.menus.display import change_display

    return change_display(services.context, arguments)


def _run_speech_check(services: LocalServices) -> Dialog[None]:
    yield from run_speech_test(services)
    items = {
        1: (LazyMessage("speech-hands-free"), Effect.PERSISTENT),
        2: (LazyMessage("speech-diagnose"), Effect.NAVIGATION),
    }
    if choice_number := (yield from ask_menu(services.context, "ask-speech-next", items)):
        yield from (_enable_hands_free if choice_number == 1 else _run_diagnosis)(services)


def _run_diagnosis(services: LocalServices) -> Dialog[None]:
    from game.menus.diagnose.dialog import run_diagnosis

    return run_diagnosis(services)


def _enable_hands_free(services: LocalServices) -> Dialog[None]:
    from game.menus.audio.voice_enrolment import enable_hands_free

    return enable_hands_free(services)


def _enrol_voice(services: LocalServices) -> Dialog[None]:
    from game.menus.audio.voice_enrolment import enrol_voice

    return enrol_voice(services)


def _delete_voice_profile(services: LocalServices) -> list[str]:
    from game.menus.audio.voice_enrolment import delete_voice_profile

    return delete_voice_profile(services)


def _resume_latest_match(services: LocalServices) -> Dialog[None]:
    from game.menus.resume import resume_latest_match

    return resume_latest_match(services)


def _run_online_menu(services: LocalServices) -> Dialog[None]:
    from game.menus.online import run_online_menu

    return run_online_menu(services)


def _browse_saved_games(services: LocalServices, search_name: str = "") -> Dialog[None]:
    from game.menus.saved.game_list import browse_saved_games

    return browse_saved_games(services, search_name)


def _run_learning_menu(services: LocalServices) -> Dialog[None]:
    from game.conversation.solo.tutorial import run_tutorial

    with services.context.commands.use_commands([DRILLS_COMMAND], services):
        yield from run_tutorial(services)


def _run_drills(services: LocalServices, arguments: str) -> Dialog[None]:
    from game.conversation.coaching.drills import run_drills
    from game.menus.saved.history import LocalHistory

    return run_drills(LocalHistory(services))


def _report_progress(services: LocalServices, arguments: str) -> Dialog[None]:
    from game.conversation.coaching.progress import report_progress
    from game.menus.saved.history import LocalHistory

    return report_progress(LocalHistory(services))


def play_daily_match(services: LocalServices, date_text: str) -> Dialog[None]:
    from game.menus.daily.dialog import run_daily

    return run_daily(services, date_text)


def _request_daily_match(services: LocalServices, arguments: str) -> NoReturn:
    raise _DialogSignal(partial(play_daily_match, services, arguments))


def _request_search(search_name: str, services: LocalServices, arguments: str) -> NoReturn:
    raise _DialogSignal(partial(_browse_saved_games, services, search_name))


def _copy_daily_result(services: LocalServices, arguments: str) -> list[str]:
    from game.menus.daily.dialog import copy_latest_result

    return copy_latest_result(services)


DRILLS_COMMAND = Command(
    "drills", _run_drills, Effect.NAVIGATION, is_voice_command=True, relists_choices=True
)
PROGRESS_COMMAND = Command("progress", _report_progress, Effect.READ_ONLY, is_voice_command=True)
MENU_ONLY_COMMANDS = (
    DRILLS_COMMAND,
    PROGRESS_COMMAND,
    Command(
        "daily",
        _request_daily_match,
        Effect.NAVIGATION,
        help_id="help-daily",
        accepts_arguments=True,
        is_voice_command=True,
    ),
    *(
        Command(name, partial(_request_search, name), Effect.READ_ONLY, is_voice_command=True)
        for name in ("best-game", "worst-game")
    ),
    Command("copy", _copy_daily_result, Effect.READ_ONLY, is_voice_command=True),
)
_build_preference_command = partial(Command[LocalServices], is_local=True, relists_choices=True)
PREFERENCE_COMMANDS = (
    _build_preference_command(
        "settings",
        lambda services, arguments: _run_settings(services),
        Effect.NAVIGATION,
        is_voice_command=True,
    ),
    _build_preference_command(
        "language",
        lambda services, arguments: language.change_language(services.context, arguments),
        Effect.REVERSIBLE,
        accepts_arguments=True,
    ),
    _build_preference_command(
        "braille",
        _change_display,
        Effect.PERSISTENT,
        accepts_arguments=True,
    ),
    _build_preference_command(
        "hands-free", lambda services, arguments: _enable_hands_free(services), Effect.PERSISTENT
    ),
    _build_preference_command(
        "teach-voice",
        lambda services, arguments: _enrol_voice(services),
        Effect.REVERSIBLE,
        is_voice_command=True,
    ),
    _build_preference_command(
        "forget-voice",
        lambda services, arguments: _delete_voice_profile(services),
        Effect.PERSISTENT,
        build_confirmation=lambda services, arguments: Confirmation(
            LazyMessage("ask-forget-voice"), is_required=True
        ),
        is_voice_command=True,
    ),
    _build_preference_command(
        "speak-all",
        lambda services, arguments: toggle_speak_all(services.context),
        Effect.PERSISTENT,
        is_voice_command=True,
        relists_choices=False,
    ),
)
MAIN_MENU_COMMANDS: tuple[Command[Any], ...] = (
    *GLOBAL_COMMANDS,
    MENU,
    *NO_MATCH_COMMANDS,
    *PREFERENCE_COMMANDS,
)
MENU_HANDLERS: dict[str, Callable[[LocalServices], Dialog[None]]] = {
    "play": _play_default_match,
    "custom": _play_custom_match,
    "resume": _resume_latest_match,
    "online": _run_online_menu,
    "saved": _browse_saved_games,
    "learn": _run_learning_menu,
    "settings": _run_settings,
    "speech": _run_speech_check,
}
