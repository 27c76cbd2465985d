"""Asks the checks, saves the report after each, and offers to copy it. Nothing is sent."""

from collections.abc import Callable, Sequence

from game.conversation.context import DialogContext
from game.conversation.prompts import ask_choice, ask_menu, ask_to_continue
from game.conversation.replies import Choice, Dialog, Effect
from game.conversation.services import LocalServices
from game.desktop.clipboard import copy_to_clipboard
from game.language.catalogue import LazyMessage, Refusal, format_message
from game.language.errors import describe_error
from game.menus.diagnose.checks import CHECKS, Check
from game.menus.diagnose.environment import collect_environment
from game.menus.diagnose.report import format_report
from game.menus.exported_file import offer_exported_file
from game.parsing.tokens import get_normalized_keywords
from game.storage import data_directory

ANSWERS_BY_CHOICE = {1: "yes", 2: "no", 3: "skipped"}
START_CHOICE, SKIP_CHOICE, REPEAT_CHOICE = 1, 3, 4


def run_diagnosis(services: LocalServices) -> Dialog[None]:
    context = services.context
    context.emit_message("diagnose-intro")
    if not (yield from ask_to_continue(context, LazyMessage("continue-diagnose"))):
        return
    report = _ReportFile(services)
    # The checks use Escape and Backspace, which go back in single-key mode.
    with context.settings_store.override(keys="lines"):
        yield from _ask_checks(services, report.checks, report.record_answer)
    yield from report.offer_actions()


class _ReportFile:
    """A report that is saved on creation and after each answer, so that a crash loses none."""

    def __init__(self, services: LocalServices) -> None:
        self._services, self._settings = services, services.context.settings
        self._environment = collect_environment(services)
        self.checks = [check for check in CHECKS if check.is_applicable(self._environment)]
        self._answers = {check.name: "unasked" for check in self.checks}
        stem = format_message(
            "report-name", when=f"{data_directory.get_current_time():%Y-%m-%d %H.%M}"
        )
        self._path = services.data_directory.path / "exports" / f"{stem}.txt"
        self._save_error = self._save()

    def record_answer(self, check: Check, answer: str) -> None:
        self._answers[check.name] = answer
        self._save_error = self._save()

    def offer_actions(self) -> Dialog[None]:
        """Offer to open or copy the report, until the player goes back."""
        context = self._services.context
        if self._save_error:
            context.emit_message("report-unsaved", cause=describe_error(self._save_error))
            yield from _offer_copy(context, self._format_text())
            return
        context.emit_message("report-saved", file=self._path.name)
        while True:
            try:
                if not (yield from offer_exported_file(context, self._path, self._format_text)):
                    return
            except Refusal as error:
                context.emit_refusal(error)

    def _format_text(self) -> str:
        error_codes = self._services.speech_output.error_codes
        return format_report(self._environment, self._settings, error_codes, self._answers)

    def _save(self) -> OSError | None:
        try:
            self._services.data_directory.replace_file(self._path, self._format_text().encode())
        except OSError as error:
            return error
        return None


def _ask_checks(
    services: LocalServices, checks: Sequence[Check], record_answer: Callable[[Check, str], None]
) -> Dialog[None]:
    """Ask each of `checks`, until the player chooses to finish."""
    for check_number, check in enumerate(checks, 1):
        services.context.emit_message("check-number", number=check_number, count=len(checks))
        choice_number = REPEAT_CHOICE
        while choice_number == REPEAT_CHOICE:
            choice_number = yield from _ask_check(services, check, lists_choices=check_number == 1)
        if not choice_number:
            return
        record_answer(check, ANSWERS_BY_CHOICE[choice_number])


def _ask_check(services: LocalServices, check: Check, lists_choices: bool) -> Dialog[int]:
    """Run `check` once, and return the number of the player's choice."""
    context = services.context
    if check.demonstrate:
        context.emit_message(f"check-{check.name}-intro")
        choice_number = yield from ask_choice(
            context, LazyMessage("ask-start-check"), _build_start_choices, lists_choices=False
        )
        if choice_number != START_CHOICE:
            return choice_number
    with context.settings_store.override(**check.overrides):
        if check.demonstrate:
            yield from check.demonstrate(services) or ()
        context.emit_message(f"check-{check.name}")
        question = LazyMessage("ask-check")
        return (
            yield from ask_choice(
                context, question, _build_answer_choices, lists_choices=lists_choices
            )
        )


def _build_start_choices() -> list[Choice]:
    """Return the choices before a demonstration, which are numbered like the answers."""
    start_aliases = (*get_normalized_keywords("yes"), *get_normalized_keywords("continue"))
    return [
        Choice.from_message(START_CHOICE, "answer-start", Effect.NAVIGATION, start_aliases),
        Choice.from_message(
            SKIP_CHOICE, "answer-skip", Effect.NAVIGATION, get_normalized_keywords("no")
        ),
        Choice.from_message(0, "answer-finish", Effect.NAVIGATION),
    ]


def _build_answer_choices() -> list[Choice]:
    return [
        Choice.from_message(1, "answer-yes", Effect.NAVIGATION, get_normalized_keywords("yes")),
        Choice.from_message(2, "answer-no", Effect.NAVIGATION, get_normalized_keywords("no")),
        Choice.from_message(SKIP_CHOICE, "answer-skip", Effect.NAVIGATION),
        Choice.from_message(REPEAT_CHOICE, "answer-redo", Effect.READ_ONLY),
        Choice.from_message(0, "answer-finish", Effect.NAVIGATION),
    ]


def _offer_copy(context: DialogContext, text: str) -> Dialog[None]:
    items = {1: (LazyMessage("export-copy"), Effect.PERSISTENT)}
    if (yield from ask_menu(context, "ask-copy-report", items)):
        context.emit_message("export-copied" if copy_to_clipboard(text) else "report-not-copied")
