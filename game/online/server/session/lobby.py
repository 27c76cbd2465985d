"""The dialog between matches: the host starts the next one, and the other members wait."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.conversation.coaching.commands import TIPS_COMMAND
from game.conversation.coaching.mistakes import review_mistakes
from game.conversation.play.queries import RULES_COMMAND
from game.conversation.prompts import build_choice_question, run_until_cancelled, wait_until
from game.conversation.question_loop import ask_question
from game.conversation.replies import Choice, Dialog, Effect, QuestionTopic
from game.language.catalogue import LazyMessage, Refusal, format_message
from game.online.server.room import OnlineMatch
from game.online.server.session import notices
from game.online.server.session.actions import RequestRematchAction, StartMatchAction
from game.online.server.session.commands import LEAVE_COMMAND, describe_roster
from game.online.server.session.participant import Participant
from game.online.server.session.table_setup import ask_table_update
from game.parsing.tokens import get_normalized_keywords

START_CHOICE, MISTAKES_CHOICE, SETUP_CHOICE = 1, 2, 4


def run_lobby(participant: Participant) -> Dialog[OnlineMatch]:
    """Run the lobby until `participant.cursor.next_match` exists, and return that match."""
    while not (next_match := participant.cursor.next_match):
        yield from _run_lobby_step(participant)
    return next_match


def _run_lobby_step(participant: Participant) -> Dialog[None]:
    """Run the lobby until a match starts, the host changes, or queued actions need applying."""
    context, room, member = participant.context, participant.room, participant.member
    match_cursor = participant.cursor
    host = room.permissions.host or member
    host_name = host.name

    def is_outdated() -> bool:
        current_host = room.permissions.host or member
        return (
            bool(match_cursor.next_match)
            or current_host is not host
            or (current_host is not member and current_host.name != host_name)
        )

    # These describe the next match's edition, which may differ from the last one's.
    context.commands.register_commands([RULES_COMMAND, TIPS_COMMAND], lambda: room.edition)
    if member.is_watching and match_cursor.history and room.roster.has_free_seat:
        context.emit_once("seat-free")
    waiting_message = LazyMessage("waiting-for-host", name=host_name)
    if participant.actions.pending_actions:
        yield from wait_until(
            context, waiting_message, lambda: not participant.actions.pending_actions
        )
    elif mistake_cursor := match_cursor.pop_resumed_mistake():
        participant.quiz.cursor = mistake_cursor
        yield from _review_mistakes(participant, is_outdated)
    elif host is member:
        yield from _run_host_lobby(participant, is_outdated)
    elif match_cursor.history and not member.is_watching:
        yield from _run_guest_lobby(participant, waiting_message, is_outdated)
    else:
        yield from wait_until(context, waiting_message, is_outdated)


def _run_host_lobby(participant: Participant, is_outdated: Callable[[], bool]) -> Dialog[None]:
    context, is_rematch = participant.context, bool(participant.cursor.match_number)
    question = replace(
        build_choice_question(
            LazyMessage("ask-again" if is_rematch else "ask-lobby"),
            partial(_build_host_choices, participant),
        ),
        help_text=LazyMessage("help-lobby"),
        topic=QuestionTopic.LOBBY,
        can_go_back=is_rematch and not participant.is_browser,
        is_cancelled=is_outdated,
    )
    while not is_outdated():
        choice_number = yield from ask_question(context, question)
        choice_id = next(
            (choice.id for choice in question.get_choices() if choice.number == choice_number), ""
        )
        question = replace(question, lists_choices=choice_id == "go-over")
        if choice_number == START_CHOICE:
            try:
                return participant.actions.enqueue_action(
                    StartMatchAction(participant.cursor.match_number)
                )
            except Refusal as error:
                context.emit_refusal(error)
        elif choice_number == SETUP_CHOICE:
            yield from ask_table_update(participant, is_outdated)
        elif choice_id == "go-over":
            yield from _review_mistakes(participant, is_outdated)
        elif choice_number:
            context.emit_lines(
                describe_roster(participant)
                if choice_id == "lobby-who"
                else notices.spell_code(participant.room.code)
            )


def _build_host_choices(participant: Participant) -> list[Choice]:
    is_rematch = bool(participant.cursor.match_number)
    effect = Effect.NAVIGATION if participant.room.roster.is_solo else Effect.PERSISTENT
    match = participant.cursor.match
    rematch_id = "daily-ordinary" if match and match.table.header.daily else "again"
    start_choice = Choice.from_message(
        START_CHOICE,
        rematch_id if is_rematch else "lobby-start",
        effect,
        (*get_normalized_keywords("yes"), *get_normalized_keywords("again")),
    )
    leading_choices = [start_choice, *_build_mistakes_choices(participant)]
    setup_choice = Choice.from_message(SETUP_CHOICE, "lobby-change", Effect.NAVIGATION)
    if participant.is_browser:  # The page lists the members and has buttons for the other choices.
        return [*leading_choices, setup_choice]
    if is_rematch:
        leave_choice = replace(
            Choice.from_message(0, "lobby-leave", Effect.PERSISTENT, get_normalized_keywords("no")),
            command_name=LEAVE_COMMAND.name,
        )
        return [
            *leading_choices,
            Choice.from_message(3, "lobby-who", Effect.READ_ONLY),
            setup_choice,
            leave_choice,
        ]
    return [
        start_choice,
        Choice.from_message(2, "lobby-who", Effect.READ_ONLY),
        Choice.from_message(3, "lobby-spell", Effect.READ_ONLY),
        setup_choice,
    ]


def _run_guest_lobby(
    participant: Participant, waiting_message: LazyMessage, is_outdated: Callable[[], bool]
) -> Dialog[None]:
    """Offer a rematch request and the review of mistakes, and then wait for the host."""
    get_choices = partial(_build_guest_choices, participant)
    question = replace(
        build_choice_question(waiting_message, get_choices),
        help_text=LazyMessage("help-rematch"),
        topic=QuestionTopic.LOBBY,
        can_go_back=False,
        is_cancelled=is_outdated,
    )
    while get_choices() and (
        choice_number := (yield from ask_question(participant.context, question))
    ):
        if choice_number == START_CHOICE:
            participant.actions.enqueue_action(
                RequestRematchAction(participant.cursor.match_number)
            )
            yield from wait_until(
                participant.context,
                waiting_message,
                lambda: not participant.actions.pending_actions,
            )
        else:
            yield from _review_mistakes(participant, is_outdated)
        question = replace(question, lists_choices=choice_number != START_CHOICE)
    yield from wait_until(participant.context, waiting_message, is_outdated)


def _build_guest_choices(participant: Participant) -> list[Choice]:
    rematch_choice = Choice.from_text(
        START_CHOICE,
        format_message("lobby-rematch"),
        Effect.PERSISTENT,
        get_normalized_keywords("again"),
        "again",
    )
    has_requested_rematch = (
        participant.member.last_rematch_match_number == participant.cursor.match_number
    )
    return [
        *([] if has_requested_rematch else [rematch_choice]),
        *_build_mistakes_choices(participant),
    ]


def _build_mistakes_choices(participant: Participant) -> list[Choice]:
    if not participant.cursor.can_review_mistakes:
        return []
    synonyms = get_normalized_keywords("review")
    return [Choice.from_message(MISTAKES_CHOICE, "go-over", Effect.NAVIGATION, synonyms)]


def _review_mistakes(participant: Participant, is_outdated: Callable[[], bool]) -> Dialog[None]:
    """Review the last match's mistakes, unless `is_outdated` cancels the dialog first."""
    return run_until_cancelled(
        is_outdated,
        review_mistakes(participant.context, *participant.cursor.build_report(), participant.quiz),
    )
