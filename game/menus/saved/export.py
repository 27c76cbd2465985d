"""Exports a saved game to a file, which can then be opened or copied to the clipboard."""

from datetime import datetime
from functools import partial
from itertools import chain, count
from pathlib import Path

from game.conversation.replies import Dialog
from game.conversation.review.annotated_export import render_export
from game.conversation.review.background_task import run_with_progress
from game.conversation.services import LocalServices
from game.language.catalogue import Refusal, format_message
from game.language.errors import describe_error
from game.menus.exported_file import offer_exported_file
from game.narration.export import export_text
from game.narration.timeline import MatchTimeline
from game.rules.table import Table

EXPORT_SUFFIXES = {"text": ".txt", "html": ".html", "plain-html": ".html"}  # By format name.


def export_game(
    services: LocalServices, start_time: datetime, table: Table, format_name: str
) -> Dialog[None]:
    """Write the match in `table` to the exports directory, and offer to open or copy it.

    `format_name` is a key of EXPORT_SUFFIXES. Raises Refusal if any step fails.
    """
    context, timeline = services.context, MatchTimeline(table, table.header.seat)
    document = yield from render_export(timeline, format_name, partial(run_with_progress, services))
    if document is None:
        return
    content, suffix = document.encode(), EXPORT_SUFFIXES[format_name]
    stem = format_message("export-name", when=f"{start_time:%Y-%m-%d %H.%M}")
    try:
        export_path = _find_export_path(
            content, services.data_directory.path / "exports", stem, suffix
        )
        services.data_directory.replace_file(export_path, content)
    except OSError as error:
        raise Refusal("cannot-export", cause=describe_error(error)) from None
    context.emit_message("exported", file=export_path.name)
    yield from offer_exported_file(context, export_path, lambda: export_text(timeline))


def _find_export_path(content: bytes, directory: Path, stem: str, suffix: str) -> Path:
    """Return the first numbered path for `stem` that is unused or already contains `content`.

    Two games can start in the same minute, and so have the same `stem`.
    """
    stems = chain([stem], (f"{stem} ({number})" for number in count(2)))
    paths = (directory / f"{candidate}{suffix}" for candidate in stems)
    return next(path for path in paths if not path.exists() or path.read_bytes() == content)
