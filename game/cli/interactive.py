"""The `menu`, `play`, `daily`, `hands-free`, `speech` and `diagnose` commands."""

from collections.abc import Callable

from msgspec.structs import replace

from game.cli.options import Options
from game.conversation.replies import Dialog
from game.conversation.services import LocalServices
from game.conversation.solo.matches import run_solo_matches
from game.language.catalogue import ENGLISH
from game.language.selection import detect_system_language
from game.menus.audio.screen_reader import run_speech_test
from game.menus.main import play_daily_match, run_main_menu, start_hands_free_session
from game.storage.data_directory import DataDirectory
from game.storage.settings import FileSettingsStore, SettingsChanges
from game.terminal.session import TerminalSession


def run_menu(options: Options) -> int:
    return TerminalSession(options.settings).run_dialog(run_main_menu)


def run_play(options: Options) -> int:
    return run_dialog_then_menu(
        options, lambda services: run_solo_matches(services, options.match_config)
    )


def run_daily(options: Options) -> int:
    date_text = " ".join([options.date, *options.arguments])  # The shell splits "--date 9 January".
    return run_dialog_then_menu(options, lambda services: play_daily_match(services, date_text))


def run_hands_free(options: Options) -> int:
    """Run the main menu with speech output and input, unless `options.settings` overrides them."""
    default_settings: SettingsChanges = {"speech": "voice", "listen": True}
    # The language prompt does not accept speech input.
    if "language" not in FileSettingsStore(DataDirectory(lambda line: None), {}).explicit_names:
        default_settings["language"] = (detect_system_language() or ENGLISH).language
    options = replace(options, settings=default_settings | options.settings)
    return run_dialog_then_menu(options, start_hands_free_session)


def run_speech(options: Options) -> int:
    """Run the speech test. The exit status is 1 if speech failed."""
    session = TerminalSession(options.settings)
    exit_status = session.run_dialog(run_speech_test, emits_farewell=False)
    return exit_status or int(session.speech_output.has_failed)


def run_diagnose(options: Options) -> int:
    from game.menus.diagnose.dialog import run_diagnosis

    def run_speech_test_and_diagnosis(services: LocalServices) -> Dialog[None]:
        yield from run_speech_test(services)
        yield from run_diagnosis(services)

    return TerminalSession(options.settings).run_dialog(run_speech_test_and_diagnosis)


def run_dialog_then_menu(
    options: Options, start_dialog: Callable[[LocalServices], Dialog[None]]
) -> int:
    """Run the dialog from `start_dialog`, then the main menu, and return the exit status."""
    session = TerminalSession(options.settings)
    return session.run_dialog(lambda services: run_main_menu(services, start_dialog(services)))


HANDLERS = {
    "menu": run_menu,
    "play": run_play,
    "daily": run_daily,
    "speech": run_speech,
    "diagnose": run_diagnose,
    "hands-free": run_hands_free,
}
