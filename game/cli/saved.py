"""The `resume` and `review` commands."""

import json
import os
import sys
from functools import partial
from pathlib import Path

from game.cli.interactive import run_dialog_then_menu
from game.cli.options import Options
from game.coach.scoring import evaluate_match
from game.conversation.context import VERBOSITY_BY_NAME
from game.conversation.review.annotated_export import render_export_blocking
from game.conversation.review.match_review import open_timeline, review_file
from game.language.catalogue import Refusal, format_message
from game.language.errors import describe_error
from game.menus.resume import resume_latest_match
from game.menus.saved.game_list import browse_saved_games
from game.narration.timeline import MatchTimeline, Timeline
from game.stats.identity import apply_revealed_mark
from game.storage.atomic import write_atomically
from game.storage.data_directory import DataDirectory, expand_path
from game.storage.marks import MarkStore
from game.terminal.printing import print_wrapped
from speech.sanitize import strip_control_characters


def run_resume(options: Options) -> int:
    return run_dialog_then_menu(options, resume_latest_match)


def run_review(options: Options) -> int:
    """Review or export the file in `options.arguments`. If that is empty, list the saved games."""
    if options.output is not None and not options.export:
        raise Refusal("output-needs-export")
    if options.force and options.output is None:
        raise Refusal("force-needs-output")
    if not options.arguments:
        if options.export or options.seat:
            raise Refusal("export-needs-file")
        return run_dialog_then_menu(options, browse_saved_games)
    path = expand_path(options.arguments[0])
    if not options.export:
        return run_dialog_then_menu(
            options, lambda services: review_file(services, path, options.seat)
        )
    verbosity = VERBOSITY_BY_NAME[options.settings.get("verbosity", "normal")]
    timeline = open_timeline(path, options.seat, verbosity)
    if isinstance(timeline, MatchTimeline) and options.export != "report":
        data_directory = DataDirectory(lambda line: None)
        apply_revealed_mark(data_directory, timeline.table, path)
        MarkStore(data_directory).record_daily_progress(timeline.table)
    if options.export == "report":
        content = _format_report(path, timeline)
    else:
        content = render_export_blocking(
            timeline, options.export, partial(print_wrapped, file=sys.stderr)
        )
    if options.output is None:
        print_export = print_wrapped if options.export == "text" else print
        print_export(content, end="")
    else:
        _save_export(content, path, expand_path(options.output), options.force)
    return 0


def _save_export(
    content: str, source_path: Path, output_path: Path, allows_overwrite: bool
) -> None:
    """Write `content` to `output_path`, which must not be `source_path` or an existing record."""
    try:
        if output_path.exists() and (
            output_path.samefile(source_path) or output_path.suffix.lower() == ".jsonl"
        ):
            raise Refusal("output-is-the-game", file=output_path.name)
        _write_output(output_path, content.replace("\n", os.linesep).encode(), allows_overwrite)
    except OSError as error:
        raise Refusal("cannot-export", cause=describe_error(error)) from None
    print_wrapped(strip_control_characters(format_message("exported", file=output_path.name)))


def _write_output(output_path: Path, data: bytes, allows_overwrite: bool) -> None:
    """Write `data` atomically to `output_path`.

    Raises Refusal if `output_path` is an existing file and `allows_overwrite` is false.
    """
    if output_path.exists() and not output_path.is_file():
        output_path.write_bytes(
            data
        )  # A device or a pipe has no content to lose. A directory raises.
        return
    if output_path.exists() and not allows_overwrite:
        raise Refusal("output-exists", file=output_path.name)
    target_path = Path(os.path.realpath(output_path))
    temporary_path = target_path.with_name(f".love-letter-{os.getpid()}.tmp")
    if target_path.exists():
        temporary_path.touch(target_path.stat().st_mode)
    write_atomically(target_path, data, temporary_path)


def _format_report(path: Path, timeline: Timeline) -> str:
    """Return the coach's statistics for `timeline.seat`, as one line of JSON."""
    if not isinstance(timeline, MatchTimeline) or timeline.seat is None:
        raise Refusal("report-of-transcript", file=path.name)
    report = evaluate_match(timeline.table, timeline.seat, timeline.round_numbers)
    fields = {"decisions": report.decision_count, "loss": round(100 * report.loss, 2)}
    fields |= {"mistakes": len(report.mistakes)}
    return json.dumps({**fields, "score": report.score, "luck": report.luck}) + "\n"


HANDLERS = {"resume": run_resume, "review": run_review}
