"""The paginated list of saved games, optionally filtered by a search."""

from collections.abc import Callable, Generator
from contextlib import closing
from functools import cached_property, partial
from heapq import nlargest
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from game.coach.scoring import MatchReport
from game.conversation.coaching.drills import run_drills
from game.conversation.coaching.progress import report_progress
from game.conversation.commands import Command, CommandResult
from game.conversation.layout import has_small_screen
from game.conversation.prompts import MenuItems, ask_text, build_choice_question, build_menu_choices
from game.conversation.question_loop import ask_question
from game.conversation.questions import parse_choice
from game.conversation.replies import Choice, Dialog, Effect
from game.conversation.review.background_task import open_match_index, run_with_progress
from game.conversation.services import LocalServices
from game.language.catalogue import LazyMessage, Refusal, TextProvider, Verbosity
from game.language.quoting import quote_input
from game.language.word_lists import get_keywords
from game.menus.saved.filters import GameFilter
from game.menus.saved.game_actions import delete_game, run_game_menu
from game.menus.saved.history import LocalHistory
from game.menus.saved.rows import GameRow, describe_row, load_reports, read_recent_headers
from game.menus.saved.search_parser import parse_search
from game.parsing.errors import MalformedInputError
from game.parsing.tokens import normalize_phrase
from game.rules.table import Header
from game.stats import outcomes
from game.stats.coach_reports import open_report_cache, read_reports
from game.stats.identity import apply_revealed_mark
from game.stats.record_cache import RecordCache
from game.storage import data_directory
from game.storage.legacy_records import is_blank_record
from game.storage.reading import read_record

PAGE_SIZE = 5
SMALL_SCREEN_PAGE_SIZE = 2
DRILLS_CHOICE, RESULTS_CHOICE, NEWER_CHOICE, OLDER_CHOICE = 6, 7, 8, 9


class _SearchSignal(Exception):
    """Unwinds a game's menu, to search the list. `args` has the name of a search command."""


def browse_saved_games(services: LocalServices, search_name: str = "") -> Dialog[None]:
    """Run the list, starting with the search command `search_name` if that is set."""
    game_list = GameList(services)
    if search_name:
        game_list.request_named_search(search_name)
    return game_list.run()


class GameList:
    """The state of the saved-games dialog: the current page and the search results."""

    def __init__(self, services: LocalServices) -> None:
        self._services = services
        self._context = services.context
        self._data_directory = services.data_directory
        # File names, in listing order. If it is empty, every game is shown.
        self._search_results: list[str] = []
        self._pending_filter: GameFilter | None = None  # Set by a search command.
        self._page_start_index = 0
        self._lists_choices = True
        self._is_closed = False
        self._match_index = open_match_index(self._services)

    def run(self) -> Dialog[None]:
        """Repeat the list until the player goes back, resumes a game, or has no games."""
        while not self._is_closed:
            if game_filter := self._pending_filter:
                self._pending_filter = None
                yield from self._apply_filter(game_filter)
                self._lists_choices = True
            elif file_names := self._get_visible_file_names():
                yield from self._run_page(file_names)
            else:
                self._context.emit_message("saved-none")
                return

    def _get_visible_file_names(self) -> list[str]:
        existing_names = self._match_index.file_versions
        self._search_results = [name for name in self._search_results if name in existing_names]
        return self._search_results or self._match_index.record_names

    def _run_page(self, file_names: list[str]) -> Dialog[None]:
        """Offer the current page of the records in `file_names`, and handle one answer."""
        page_size = SMALL_SCREEN_PAGE_SIZE if has_small_screen() else PAGE_SIZE
        page_index = min(self._page_start_index, len(file_names) - 1) // page_size
        start_index = self._page_start_index = page_index * page_size
        numbered_names = enumerate(file_names[start_index : start_index + page_size], 1)
        paths = {
            choice_number: self._data_directory.matches_directory / name
            for choice_number, name in numbered_names
        }
        labels, errors = yield from self._build_labels(paths)
        if not (start_index and has_small_screen()):
            labels[DRILLS_CHOICE] = LazyMessage("saved-drills")
            labels[RESULTS_CHOICE] = LazyMessage("saved-results")
        if start_index:
            labels[NEWER_CHOICE] = LazyMessage("saved-newer")
        if start_index + page_size < len(file_names):
            labels[OLDER_CHOICE] = LazyMessage("saved-older")
        items = {
            choice_number: (
                label,
                Effect.NAVIGATION if choice_number == DRILLS_CHOICE else Effect.READ_ONLY,
            )
            for choice_number, label in labels.items()
        }
        if self._lists_choices:
            self._emit_page_heading(len(paths), len(file_names), errors)
            self._context.output.merge_overflow_line(len(build_menu_choices(items)))
        answer = yield from self._ask_selection(items)
        self._lists_choices = True
        if isinstance(answer, GameFilter):
            yield from self._apply_filter(answer)
        elif answer == DRILLS_CHOICE:
            yield from run_drills(LocalHistory(self._services))
        elif answer == RESULTS_CHOICE:
            self._lists_choices = False
            yield from report_progress(LocalHistory(self._services), includes_table_results=True)
        elif answer in (NEWER_CHOICE, OLDER_CHOICE):
            self._page_start_index += page_size if answer == OLDER_CHOICE else -page_size
        elif answer:
            yield from self._open_game(paths[answer])
        elif self._search_results:
            self._show_results([])
        else:
            self._is_closed = True

    def _show_results(self, file_names: list[str]) -> None:
        self._search_results = file_names
        self._page_start_index = 0

    def _emit_page_heading(self, page_length: int, game_count: int, errors: list[str]) -> None:
        context, first_number = self._context, self._page_start_index + 1
        message_id = "saved-part-found" if self._search_results else "saved-part"
        context.emit_message(
            message_id,
            first=first_number,
            last=self._page_start_index + page_length,
            count=game_count,
            all=page_length == game_count,
        )
        if (
            page_length < game_count
            and not self._search_results
            and context.profile.verbosity is Verbosity.NORMAL
        ):
            context.emit_once("how-to-find")
        context.emit_lines(errors)

    def _ask_selection(self, items: MenuItems) -> Dialog[int | GameFilter | None]:
        def build_choices() -> list[Choice]:
            # A row is named by its whole text, because its first sentence may be a search: "Daily".
            return [
                replace(choice, name=choice.text.rstrip("."))
                if 0 < choice.number <= PAGE_SIZE
                else choice
                for choice in build_menu_choices(items)
            ]

        def parse_answer(line: str) -> int | GameFilter:
            is_exact_choice = any(choice.matches_exactly(line) for choice in build_choices())
            if not is_exact_choice and (game_filter := self._parse_search(line)):
                return game_filter
            try:
                return parse_choice(build_choices(), line)
            except MalformedInputError:
                raise MalformedInputError("saved-not-a-choice", typed=quote_input(line)) from None

        question = replace(
            build_choice_question(LazyMessage("ask-saved"), build_choices),
            parse=parse_answer,
            effect=Effect.READ_ONLY,
            is_answer_line=lambda line: bool(self._parse_search(line)),
            lists_choices=self._lists_choices,
            is_cancelled=lambda: bool(self._pending_filter),
        )
        commands = self._context.commands
        with (
            commands.use_commands(SEARCH_COMMANDS, self),
            commands.use_commands([PROGRESS_COMMAND], self._services),
        ):
            answer = yield from ask_question(self._context, question)
        game_filter, self._pending_filter = self._pending_filter, None
        return game_filter or answer

    def _open_game(self, path: Path) -> Dialog[None]:
        if is_blank_record(path):
            yield from delete_game(self._services, path)
        else:
            try:
                self._is_closed = yield from run_game_menu(
                    self._services, self._match_index, path, GAME_MENU_COMMANDS
                )
            except _SearchSignal as signal:
                self.request_named_search(*signal.args)
        # A game may have been deleted, or a practice game started.
        self._match_index = open_match_index(self._services)

    def _build_labels(
        self, paths: dict[int, Path]
    ) -> Dialog[tuple[dict[int, TextProvider], list[str]]]:
        """Return the labels of readable `paths` by choice number, and the other paths' errors."""
        labels, errors, rows = dict[int, TextProvider](), list[str](), list[GameRow]()
        now = data_directory.get_current_time()
        for choice_number, path in paths.items():
            try:
                if is_blank_record(path):
                    labels[choice_number] = LazyMessage("saved-empty", file=path.name)
                else:
                    table = read_record(path).table
                    apply_revealed_mark(self._data_directory, table, path)
                    rows.append(
                        GameRow(path.name, table, self._match_index.get_start_time(path.name))
                    )
                    labels[choice_number] = partial(
                        describe_row, rows[-1], rows, self._recent_headers, now
                    )
            except Refusal as error:
                errors.append(str(error))
        yield from load_reports(self._services, self._report_cache, self._match_index, rows)
        return labels, errors

    @cached_property
    def _recent_headers(self) -> list[Header]:
        return read_recent_headers(self._match_index)

    @cached_property
    def _report_cache(self) -> RecordCache[MatchReport]:
        return open_report_cache(self._data_directory)

    @cached_property
    def _player_names(self) -> set[str]:
        return outcomes.collect_opponent_names(self._data_directory)

    def _parse_search(self, line: str) -> GameFilter | None:
        return parse_search(
            line, data_directory.get_current_time().date(), lambda: self._player_names
        )

    def _require_search(self, line: str) -> GameFilter:
        if game_filter := self._parse_search(line):
            return game_filter
        raise MalformedInputError("cannot-find-by", typed=quote_input(line))

    def request_search(self, line: str) -> CommandResult:
        """Handle a search command. If `line` has no criteria, ask for them."""
        if not normalize_phrase(line):
            return self._ask_search()
        self._pending_filter = self._require_search(line)
        return []

    def request_named_search(self, command_name: str) -> CommandResult:
        """Search for the canonical keyword of `command_name`."""
        return self.request_search(get_keywords(command_name)[0])

    def _ask_search(self) -> Dialog[None]:
        question, help_message = LazyMessage("ask-find"), LazyMessage("help-find")
        self._pending_filter = yield from ask_text(
            self._context,
            question,
            self._require_search,
            help_message,
            accepts_empty=False,
            effect=Effect.READ_ONLY,
        )

    def _apply_filter(self, game_filter: GameFilter) -> Dialog[None]:
        """Filter the list by `game_filter`. A single match is opened directly."""
        if game_filter == GameFilter():
            self._show_results([])
            return
        file_names = self._match_index.distinct_names[:: -1 if game_filter.is_oldest_first else 1]
        start_dates = ((name, self._match_index.get_start_time(name).date()) for name in file_names)
        file_names = [
            name for name, start_date in start_dates if game_filter.matches_date(start_date)
        ]
        scan_results = yield from run_with_progress(
            self._services, self._scan_records(game_filter, file_names), len(file_names)
        )
        matching_names = None if scan_results is None else list(filter(None, scan_results))
        if game_filter.is_oldest_first and matching_names:
            matching_names.reverse()
        if game_filter.ranked_count and matching_names is not None:
            matching_names = yield from self._rank_by_score(game_filter, matching_names)
        elif matching_names == []:
            self._context.emit_message("saved-none-found")
        if not matching_names:
            self._lists_choices = False
        elif len(matching_names) == 1:
            path = self._data_directory.matches_directory / matching_names[0]
            labels, errors = yield from self._build_labels({1: path})
            self._context.emit_lines([*(label() for label in labels.values()), *errors])
            yield from self._open_game(path)
        else:
            self._show_results(matching_names)

    def _rank_by_score(self, game_filter: GameFilter, file_names: list[str]) -> Dialog[list[str]]:
        """Announce and return the best or the worst of `file_names`, or nothing if cancelled.

        Of equal scores, the one with more decisions comes first, as it is better evidence.
        """
        steps = read_reports(self._match_index, self._report_cache, file_names)
        reports = yield from run_with_progress(
            self._services, steps, len(file_names), "scoring-matches"
        )
        if reports is None:
            return []
        sign = -1 if game_filter.is_worst_first else 1
        sort_keys = {
            name: (sign * report.score, report.decision_count)
            for name, report in zip(file_names, reports, strict=True)
            if report and report.score is not None
        }
        ranked_names = nlargest(game_filter.ranked_count, sort_keys, sort_keys.__getitem__)
        self._context.emit_message(
            "saved-ranked",
            count=len(sort_keys),
            worst=game_filter.is_worst_first,
            shown=len(ranked_names),
        )
        return ranked_names

    def _scan_records(
        self, game_filter: GameFilter, file_names: list[str]
    ) -> Generator[str | None]:
        """Yield each of `file_names` if it matches `game_filter`, and otherwise None.

        The scan stops after `game_filter.max_result_count` matches.
        """
        match_count = 0
        with closing(outcomes.read_outcomes(self._match_index, file_names)) as record_outcomes:
            for file_name, outcome in zip(file_names, record_outcomes, strict=True):
                is_match = bool(outcome and game_filter.matches_outcome(outcome))
                yield file_name if is_match else None
                if (match_count := match_count + is_match) == game_filter.max_result_count:
                    return


def _build_search_handler(command_name: str) -> Callable[[GameList, str], CommandResult]:
    return lambda game_list, arguments: game_list.request_named_search(command_name)


def _raise_search_signal(command_name: str, receiver: None, arguments: str) -> NoReturn:
    raise _SearchSignal(command_name)


_build_search_command = partial(
    Command[GameList], effect=Effect.READ_ONLY, help_id="help-find", is_voice_command=True
)
SEARCH_COMMANDS = (
    _build_search_command("find-game", GameList.request_search, accepts_arguments=True),
    _build_search_command(
        "search", GameList.request_search, accepts_arguments=True, is_voice_command=False
    ),
    # The question parses these phrases too, but only commands are in the recognizer's grammar.
    *(
        _build_search_command(name, _build_search_handler(name))
        for name in (
            "last-game",
            "yesterday",
            "games-won",
            "best-game",
            "worst-game",
            "daily-games",
        )
    ),
)
GAME_MENU_COMMANDS = [
    Command(name, partial(_raise_search_signal, name), Effect.READ_ONLY, is_voice_command=True)
    for name in ("best-game", "worst-game")
]
PROGRESS_COMMAND = Command[LocalServices](
    "progress",
    lambda services, arguments: report_progress(LocalHistory(services)),
    Effect.READ_ONLY,
    is_voice_command=True,
)
