"""The tutorial: scripted rounds of the real game, with a lesson before each turn."""

from collections import deque
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import astuple

from game.conversation.coaching.commands import HINT_COMMAND, MATCH_COMMANDS
from game.conversation.commands import Command
from game.conversation.context import DialogContext
from game.conversation.play.event_stream import play_events
from game.conversation.play.move_parser import MoveDraft
from game.conversation.play.seat_history import SeatHistory
from game.conversation.play.turn import TurnDialog
from game.conversation.prompts import pause_dialog
from game.conversation.replies import Dialog, Effect
from game.conversation.retrospective.commands import WHOLE_MATCH_QUERIES, MatchSource
from game.conversation.services import LocalServices
from game.conversation.solo.seat import SoloSeat
from game.language.catalogue import LazyMessage, format_message
from game.parsing.errors import IllegalInputError
from game.parsing.player_names import generate_bot_names
from game.rules.cards import Card, Cards
from game.rules.editions import CLASSIC, OF_2019, Edition
from game.rules.events import Keep, Move
from game.rules.table import Header, Table
from game.rules.types import EventIndex
from game.rules.view import View

GUARD, PRIEST, BARON, HANDMAID, PRINCE, KING, COUNTESS, PRINCESS = CLASSIC.cards
LEARNER_SEAT, ALICE_SEAT, JUDY_SEAT = range(3)

# In a record's order: the set-aside card, a card for each seat, and the pile.
DECKS = ("1 262 114 41 81 3 3557", "1 585 712 61 32 1 1344")
LESSONS = {
    "priest": Move(PRIEST, ALICE_SEAT),
    "guard": Move(GUARD, ALICE_SEAT, KING),
    "handmaid": Move(HANDMAID),
    "baron": Move(BARON, JUDY_SEAT),
    "countess": Move(COUNTESS),
    "prince": Move(PRINCE, ALICE_SEAT),
    "king": Move(KING, JUDY_SEAT),
    "alone": Move(GUARD, JUDY_SEAT, BARON),
}
OPPONENT_MOVES = (
    Move(GUARD, LEARNER_SEAT, BARON),
    Move(HANDMAID),
    Move(GUARD, LEARNER_SEAT, PRINCE),
    Move(GUARD),
    Move(GUARD, JUDY_SEAT, PRIEST),
    Move(PRIEST, ALICE_SEAT),
    Move(GUARD, LEARNER_SEAT, BARON),
    Move(PRIEST, LEARNER_SEAT),
)


class TutorialScript(Struct, frozen=True):
    """The script of a tutorial match. `lessons` maps each lesson's id to its expected move."""

    edition: Edition
    decks: Sequence[str]
    lessons: Mapping[str, Move]
    opponent_moves: Sequence[Move]


CLASSIC_SCRIPT = TutorialScript(CLASSIC, DECKS, LESSONS, OPPONENT_MOVES)
NEW_CARDS_SCRIPT = TutorialScript(
    OF_2019,
    ["1 012 63 491 5 01112345678"],
    {"spy": Move(Card.SPY), "chancellor": Move(Card.CHANCELLOR), "keep": Keep(PRINCESS)},
    (Move(GUARD, JUDY_SEAT, PRIEST), Move(BARON, LEARNER_SEAT)),
)


class TutorialSeat(SoloSeat):
    """A seat whose decks and opponents are scripted, and which accepts only the expected move."""

    def __init__(self, context: DialogContext, table: Table, script: TutorialScript) -> None:
        super().__init__(table)
        self._context, self._decks = context, script.decks
        self._lessons = deque(script.lessons.items())
        self._opponent_moves = deque(script.opponent_moves)

    def take_turn(self, index: EventIndex, turn: TurnDialog) -> Dialog[None]:
        lesson_id, expected_move = self._lessons.popleft()
        self._context.emit_message(f"lesson-{lesson_id}")
        task_message = LazyMessage("lesson-task", lesson=lesson_id)
        self._context.emit_lines([] if lesson_id == "alone" else [task_message()])

        def validate_draft(draft: MoveDraft) -> None:
            part_pairs = zip(astuple(draft), astuple(expected_move)[:3], strict=False)
            if any(
                expected_part is not None and actual_part not in (None, expected_part)
                for actual_part, expected_part in part_pairs
            ):
                raise IllegalInputError("lesson-again", task=task_message())

        def describe_lesson() -> list[str]:
            return [*format_message(f"lesson-{lesson_id}").splitlines(), task_message()]

        turn.validate_draft = validate_draft
        hint_command: Command[LazyMessage] = HINT_COMMAND.with_handler(
            lambda task_message, arguments: [task_message()]
        )
        with (
            self._context.commands.use_commands([hint_command], task_message),
            self._context.use_state_description(describe_lesson),
        ):
            self.table.play((yield from turn.ask_move()))

    def choose_deck(self) -> Cards:
        ranks = self._decks[self.table.match.board.round].replace(" ", "")
        return tuple(self.table.edition.cards_by_rank[int(rank)] for rank in ranks)

    def choose_bot_move(self, view: View) -> Move:
        return self._opponent_moves.popleft()


def run_tutorial(services: LocalServices) -> Dialog[None]:
    """Run the tutorial, with fast-play settings overridden until it ends."""
    # The lessons quote the default input and output, which fast play would change.
    context = services.context
    if not (context.uses_single_keys or context.is_terse or not context.settings.pauses):
        return (yield from _run_lessons(context))
    context.emit_message("lesson-plainly")
    with context.settings_store.override(keys="lines", verbosity="normal", pauses=True):
        yield from _run_lessons(context)


def _run_lessons(context: DialogContext) -> Dialog[None]:
    with context.commands.use_commands(
        [Command("new-cards", _handle_new_cards, Effect.NAVIGATION, relists_choices=True)], context
    ):
        context.emit_message("lesson-welcome")
        yield from pause_dialog(context, LazyMessage("continue-round", round=1))
        yield from _run_script(context, CLASSIC_SCRIPT, "lesson-done", "continue-menu")


def _handle_new_cards(context: DialogContext, arguments: str) -> Dialog[None]:
    previous_table_context = context.table_context
    context.emit_message("lesson-new-cards")
    yield from _run_script(context, NEW_CARDS_SCRIPT, "lesson-new-cards-done", "continue-lessons")
    context.table_context = previous_table_context


def _run_script(
    context: DialogContext, script: TutorialScript, final_message_id: str, final_question_id: str
) -> Dialog[None]:
    """Play `script`, emit `final_message_id`, and pause at `final_question_id`."""
    table = Table(
        Header.of(script.edition, (format_message("names-default"), *generate_bot_names(2)), 2)
    )
    history = SeatHistory(table.header.players, View(LEARNER_SEAT, table.opening))
    match_source = MatchSource(context, table, lambda: history)
    with (
        context.commands.use_commands(MATCH_COMMANDS, history),
        context.commands.use_commands(WHOLE_MATCH_QUERIES, match_source),
    ):
        yield from play_events(context, TutorialSeat(context, table, script), history)
        context.emit_message(final_message_id)
        yield from pause_dialog(context, LazyMessage(final_question_id))
