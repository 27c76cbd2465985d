"""The menu of actions on one saved game: review, resume, export and delete."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.conversation.commands import Command
from game.conversation.prompts import ask_menu, build_confirmation_question
from game.conversation.question_loop import ask_question
from game.conversation.replies import Dialog, Effect
from game.conversation.review.match_review import review_file
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, Refusal
from game.menus.resume import is_match_unfinished, resume_match
from game.menus.saved.export import EXPORT_SUFFIXES, export_game
from game.narration.summaries import describe_match_setup
from game.stats import outcomes
from game.stats.identity import apply_revealed_mark
from game.stats.match_index import MatchIndex
from game.storage import saved_matches
from game.storage.marks import MarkStore
from game.storage.reading import read_record


def run_game_menu(
    services: LocalServices, match_index: MatchIndex, path: Path, commands: Sequence[Command[None]]
) -> Dialog[bool]:
    """Repeat the action menu for the record at `path`. Return whether the game was resumed.

    `commands` are available at the menu, and not within its actions.
    """
    context, lists_choices = services.context, True
    table = read_record(path).table
    apply_revealed_mark(services.data_directory, table, path)
    MarkStore(services.data_directory).record_daily_progress(table)
    start_time = match_index.get_start_time(path.name)
    transcript_path = services.data_directory.get_transcript_path(path)
    actions: dict[int, tuple[str, Callable[[], Dialog[None]], Effect]] = {
        1: ("review", partial(review_file, services, path), Effect.READ_ONLY),
        2: ("transcript", partial(review_file, services, transcript_path), Effect.READ_ONLY),
        3: ("resume", partial(resume_match, services, path), Effect.NAVIGATION),
        **{
            item_number: (
                name,
                partial(export_game, services, start_time, table, name),
                Effect.PERSISTENT,
            )
            for item_number, name in enumerate(EXPORT_SUFFIXES, 4)
        },
        # Deletion asks for its own confirmation.
        9: ("delete", partial(delete_game, services, path), Effect.NAVIGATION),
    }
    is_unavailable = {
        "transcript": not transcript_path.exists(),
        "resume": not is_match_unfinished(services, path, table),
    }
    items = {
        item_number: (LazyMessage(f"game-{name}"), effect)
        for item_number, (name, _, effect) in actions.items()
        if not is_unavailable.get(name)
    }
    context.emit_lines([describe_match_setup(table)])
    while path.exists():
        with context.commands.use_commands(commands, None):
            choice_number = yield from ask_menu(
                context, "ask-game", items, lists_choices=lists_choices
            )
        if not choice_number:
            break
        name, action, _ = actions[choice_number]
        lists_choices = name not in EXPORT_SUFFIXES
        try:
            yield from action()
            if name == "resume":
                return True
        except Refusal as error:
            context.emit_refusal(error)
    return False


def delete_game(services: LocalServices, path: Path) -> Dialog[None]:
    """Delete the record at `path` and the files derived from it, if the player confirms."""
    context = services.context
    question = build_confirmation_question(
        context,
        LazyMessage("ask-delete"),
        LazyMessage("delete-it"),
        LazyMessage("keep-game"),
        is_irreversible=True,
    )
    if (yield from ask_question(context, question)):
        saved_matches.delete_match(services.data_directory, path)
        outcomes.prune_outcome_cache(services.data_directory)
        context.emit_message("deleted")
