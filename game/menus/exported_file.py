"""Offers to open a file that was just exported, or to copy its text to the clipboard."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.conversation.context import DialogContext
from game.conversation.prompts import ask_menu
from game.conversation.replies import Dialog, Effect
from game.desktop.clipboard import copy_to_clipboard
from game.language.catalogue import LazyMessage, Refusal

OPEN_CHOICE, COPY_CHOICE, DIRECTORY_CHOICE = 1, 2, 3
OPENER_TIMEOUT_SECONDS = 2  # A process that is still running after this has succeeded.


def offer_exported_file(
    context: DialogContext, export_path: Path, get_text: Callable[[], str]
) -> Dialog[int]:
    """Offer to open `export_path` or its directory, or to copy `get_text()`.

    Return the choice's number, which is 0 for back. Raises Refusal if the action fails.
    """
    # The Microsoft Store's Python redirects its writes, so other programs need the real path.
    real_path = export_path.resolve()
    items = {
        OPEN_CHOICE: (LazyMessage("export-open"), Effect.NAVIGATION),
        COPY_CHOICE: (LazyMessage("export-copy"), Effect.PERSISTENT),
        DIRECTORY_CHOICE: (LazyMessage("export-folder"), Effect.NAVIGATION),
    }
    choice_number = yield from ask_menu(context, "ask-export", items)
    if choice_number == COPY_CHOICE:
        if not copy_to_clipboard(get_text()):
            raise Refusal("export-not-copied", file=str(real_path))
        context.emit_message("export-copied")
    elif choice_number:
        _open_export(real_path if choice_number == OPEN_CHOICE else real_path.parent, real_path)
        context.emit_message("export-opened")
    return choice_number


def _open_export(path: Path, export_path: Path) -> None:
    try:
        open_with_default_application(path)
    except (OSError, subprocess.CalledProcessError):
        raise Refusal("export-not-opened", file=str(export_path)) from None


def open_with_default_application(path: Path) -> None:
    """Open `path` with the system's default application.

    Raises OSError or CalledProcessError if that cannot be started or fails at once.
    """
    if sys.platform == "win32":
        os.startfile(path)
    else:
        # Detached from this terminal, in which xdg-open would start a text browser.
        command = ["open" if sys.platform == "darwin" else "xdg-open", path]
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        with suppress(subprocess.TimeoutExpired):
            if exit_status := process.wait(OPENER_TIMEOUT_SECONDS):
                raise subprocess.CalledProcessError(exit_status, process.args)
