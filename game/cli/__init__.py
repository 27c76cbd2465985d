"""The command line: validates it, and dispatches to the handler of its command."""

import errno
import io
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from game.cli.options import (
    SETTING_OPTIONS,
    Options,
    parse_arguments,
    parse_language_option,
    validate_player_count,
)
from game.language.catalogue import Catalogue, Refusal, format_message, get_catalogue
from game.language.errors import describe_error
from game.language.quoting import quote_input
from game.rules.editions import MAX_PLAYERS
from game.storage.data_directory import DataDirectory
from game.storage.settings import FileSettingsStore
from game.terminal.exit_status import EXIT_INTERRUPTED
from game.terminal.printing import print_wrapped
from speech.sanitize import strip_control_characters


class CommandSpec(Struct, frozen=True):
    """The syntax of one command, and the module of its handler."""

    module: Literal["interactive", "saved", "online", "listen", "languages", "bots"]
    option_names: str = ""  # Separated by spaces.
    max_argument_count: int = 0
    is_interactive: bool = True

    def accepts_option(self, option_name: str) -> bool:
        if self.is_interactive and option_name in SETTING_OPTIONS:
            return True
        return option_name == "language" or option_name in self.option_names.split()


COMMANDS = {
    "menu": CommandSpec("interactive"),
    "play": CommandSpec("interactive", "edition players tokens level seed"),
    "daily": CommandSpec("interactive", "date", max_argument_count=9),
    "resume": CommandSpec("saved"),
    "review": CommandSpec("saved", "export seat output force", 1),
    "host": CommandSpec("online", "edition players tokens level server bind port share"),
    "join": CommandSpec("online", "server watch", 9),
    "serve": CommandSpec("online", "bind port database", is_interactive=False),
    "listen": CommandSpec("listen", "edition choices teach", max_argument_count=10**6),
    "hands-free": CommandSpec("interactive"),
    "bot": CommandSpec("bots", "level seed", is_interactive=False),
    "arena": CommandSpec(
        "bots", "edition players rounds matches seed timeout", MAX_PLAYERS, is_interactive=False
    ),
    "speech": CommandSpec("interactive"),
    "diagnose": CommandSpec("interactive"),
    "languages": CommandSpec("languages", max_argument_count=100, is_interactive=False),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command in `arguments`, by default `sys.argv[1:]`, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if sys.stdout is None:
            raise Refusal("stream-closed", stream="output")
        with _select_catalogue(arguments).activate():
            exit_status = _run_command(arguments)
        sys.stdout.flush()
        return exit_status
    except Refusal as command_error:
        # The language is selected again, since the command may have changed it.
        with _select_catalogue(arguments).activate():
            print_wrapped(strip_control_characters(str(command_error)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            with _select_catalogue(arguments).activate():
                print_wrapped(
                    format_message("system-error", cause=describe_error(error)), file=sys.stderr
                )
        # Python flushes stdout at exit, which would raise the same error again.
        with suppress(OSError):
            stdout_descriptor = sys.stdout.fileno()
            os.dup2(os.open(os.devnull, os.O_WRONLY), stdout_descriptor)
        return 1


def _is_closed_pipe(error: OSError) -> bool:
    # Windows reports a write to a closed pipe as EINVAL.
    is_windows_pipe_error = (
        sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    )
    return is_windows_pipe_error or isinstance(error, BrokenPipeError)


def _select_catalogue(arguments: Sequence[str]) -> Catalogue:
    """Return the catalogue for `--language` in `arguments`, or else for the saved language."""
    # An invalid option or a corrupt settings file is reported later, by the command.
    with suppress(Refusal):
        if option_catalogue := parse_language_option(arguments):
            return option_catalogue
    return get_catalogue(FileSettingsStore(DataDirectory(lambda line: None), {}).current.language)


def _run_command(command_line: Sequence[str]) -> int:
    arguments, option_values = parse_arguments(command_line)
    if arguments[:1] == ["help"]:
        arguments, option_values = arguments[1:], {"help": True}
    command_name = (
        arguments.pop(0).lower() if arguments and not arguments[0].startswith("-") else "menu"
    )
    if command_name not in COMMANDS:
        raise Refusal("unknown-command", typed=quote_input(command_name))
    spec = COMMANDS[command_name]
    if "version" in option_values:
        from importlib.metadata import version

        print_wrapped(format_message("version", version=version("love-letter-console")))
        return 0
    if "help" in option_values:
        print_wrapped(
            format_message("usage" if command_name == "menu" else f"usage-{command_name}")
        )
        if spec.is_interactive and command_name != "menu":
            print_wrapped(format_message("usage-talking"))
        return 0
    unknown_arguments = [argument for argument in arguments if argument.startswith("-")]
    unknown_arguments += arguments[spec.max_argument_count :]
    unknown_arguments += [
        f"--{option}" for option in option_values if not spec.accepts_option(option)
    ]
    if unknown_arguments:
        command = "love-letter" if command_name == "menu" else f"love-letter {command_name}"
        raise Refusal("unknown-option", typed=quote_input(unknown_arguments[0]), command=command)
    options = Options.from_values(arguments, option_values)
    validate_player_count(options.players or 0, options.edition)
    reads_stdin = command_name == "bot" or (
        spec.is_interactive and not options.export and command_name != "listen"
    )
    if reads_stdin and sys.stdin is None:
        raise Refusal("stream-closed", stream="input")
    return _import_handlers(spec)[command_name](options)


def _import_handlers(spec: CommandSpec) -> Mapping[str, Callable[[Options], int]]:
    """Import only the module of `spec`, by a statement that mypy and PyInstaller can follow."""
    match spec.module:
        case "interactive":
            from game.cli.interactive import HANDLERS
        case "saved":
            from game.cli.saved import HANDLERS
        case "online":
            from game.cli.online import HANDLERS
        case "listen":
            from game.cli.listen import HANDLERS
        case "languages":
            from game.cli.languages import HANDLERS
        case "bots":
            from game.cli.bots import HANDLERS
    return HANDLERS
