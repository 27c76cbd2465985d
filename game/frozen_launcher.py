"""The entry point of the Windows download, whose executable also runs each child process."""

import os
import sys
from contextlib import closing, redirect_stderr, suppress
from io import StringIO
from typing import TYPE_CHECKING

from game.online.server.analysis import WORKER_ARGUMENTS
from game.terminal.exit_status import EXIT_INTERRUPTED
from game.terminal.printing import print_wrapped
from speech.engine_client import ENGINE_ARGUMENTS

if TYPE_CHECKING:
    from game.terminal.keys.windows import StandaloneConsoleWindow


def launch_game(*launcher_arguments: str, uses_own_voice: bool = False) -> int:
    """Run the game or the child process that `sys.argv` selects, and return the exit status.

    `launcher_arguments` precede `sys.argv[1:]`. If `uses_own_voice`, an error is also spoken.
    """
    arguments = sys.argv[1:]
    if arguments[:-1] == ENGINE_ARGUMENTS:
        from speech.engines.__main__ import serve_engine

        # Symlinks need a privilege on Windows, and fail silently under Wine, losing the model.
        os.environ["HF_HUB_DISABLE_SYMLINKS"] = "1"
        serve_engine(arguments[-1])
        return 0
    if arguments == WORKER_ARGUMENTS:
        from game.online.server.analysis.__main__ import serve_jobs

        serve_jobs()
    if "--multiprocessing-fork" in arguments:  # One of the arena's workers.
        from multiprocessing import freeze_support

        freeze_support()
    from game.terminal.keys.windows import StandaloneConsoleWindow

    arguments = [*launcher_arguments, *arguments]
    if StandaloneConsoleWindow.is_open():
        return _run_in_window(StandaloneConsoleWindow(), arguments, uses_own_voice)
    from game.cli import main

    return main(arguments)


def _run_in_window(
    window: "StandaloneConsoleWindow", arguments: list[str], uses_own_voice: bool = False
) -> int:
    """Run `main(arguments)` in `window`, which closes on exit. On failure, wait for a key press."""
    exit_status = None
    if not uses_own_voice:
        window.wait_until_readable()  # Before the imports, whose duration adds to the margin.
    with redirect_stderr(StringIO()) as stderr_buffer:
        try:
            from game.cli import main
            from game.language.catalogue import format_message

            window.set_title(format_message("page-title"))
            exit_status = main(arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
    if exit_status not in (0, EXIT_INTERRUPTED):
        print_wrapped(stderr_buffer.getvalue(), end="", file=sys.stderr)
        try:
            _report_failure(
                window, None if exit_status is None else stderr_buffer.getvalue(), uses_own_voice
            )
        except Exception:  # The catalogue itself may have failed to load.
            window.wait_for_key()
    return 1 if exit_status is None else exit_status


def _report_failure(
    window: "StandaloneConsoleWindow", error_output: str | None, uses_own_voice: bool
) -> None:
    """Print and speak the closing prompt. `error_output` is None after an uncaught exception."""
    from game.cli.options import parse_language_option
    from game.language.catalogue import Refusal, get_catalogue
    from game.storage.data_directory import DataDirectory
    from game.storage.settings import FileSettingsStore, SettingsChanges
    from game.terminal.audio.speech_output import LocalSpeechOutput

    setting_overrides: SettingsChanges = {"speech": "voice"} if uses_own_voice else {}
    with suppress(Refusal):  # The error may concern this option.
        if option_catalogue := parse_language_option(sys.argv[1:]):
            setting_overrides["language"] = option_catalogue.language
    settings_store = FileSettingsStore(DataDirectory(print_wrapped), setting_overrides)
    catalogue = get_catalogue(settings_store.current.language)
    closing_prompt = catalogue.format_message("key-to-close", crashed=error_output is None)
    print_wrapped(closing_prompt, file=sys.stderr)
    speech_output = LocalSpeechOutput(settings_store, print_wrapped)
    with closing(speech_output.speaker), suppress(KeyboardInterrupt):
        speech_output.speak_lines([error_output or "", closing_prompt])
        window.wait_for_key()
