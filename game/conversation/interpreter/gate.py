"""The single check between parsing a line and executing it, for every client.

    effect        question or negation  uncertain    instruction
    read-only     runs                  runs         runs
    navigation    is described          runs         runs
    reversible    is described          confirmed    runs
    persistent    is described          confirmed    confirmed, unless exact

A line is exact if it is a choice's number or name, or a command's documented syntax. A command
that is an offer is always confirmed, so a question gets that offer instead of a description.
"""

from typing import Any

from msgspec import Struct

from game.conversation.commands import Command, Confirmation
from game.conversation.context import DialogContext
from game.conversation.intents import CommandInvocation, Intent, ParsedAnswer
from game.conversation.questions import Question
from game.conversation.replies import Choice, Effect
from game.language.catalogue import LazyMessage, Refusal, format_message, format_optional_message
from game.language.quoting import quote_input
from game.language.word_lists import get_keywords, get_list_names
from game.parsing.intents import get_example_phrase
from game.parsing.mood import NON_IMPERATIVE_MOODS, Mood


class GateDecision(Struct, frozen=True):
    """The handling of an intent: output `lines`, then execute it if allowed and confirmed."""

    is_allowed: bool = True
    lines: tuple[str, ...] = ()
    confirmation: LazyMessage | None = None  # A question that must be answered with yes first.


def check_intent(
    context: DialogContext, question: Question[Any], intent: Intent[Any]
) -> GateDecision:
    """Decide whether `intent` runs, is confirmed first, or is only described.

    Raise a Refusal for a command that would fail, so that no confirmation is asked for it.
    """
    if isinstance(intent, CommandInvocation):
        return _check_command(context, intent)
    if intent.choice:
        return _check_choice(question, intent, intent.choice)
    return _check_open_answer(question, intent)


def describe_command(command: Command[Any]) -> str:
    return format_message(f"describe-{command.name}")


def describe_choice(choice: Choice) -> str:
    """Return the description of `choice`. It defaults to `choice.text`, as for "Table of 3"."""
    return format_optional_message(f"describe-{choice.id.replace('_', '-')}") or choice.text


def describe_inquiry(intent: ParsedAnswer[Any] | Refusal) -> str:
    """Return the reply to `intent` if it is a question that names no command, or else "".

    Such an intent has no side effect, so it is handled even where no answer is accepted.
    """
    if isinstance(intent, Refusal):
        return str(intent) if intent.message.message_id == "unknown-question" else ""
    is_inquiry = intent.mood in (Mood.QUESTION, Mood.DEFINITION)
    return describe_choice(intent.choice) if is_inquiry and intent.choice else ""


def get_command_words(command: Command[Any]) -> str:
    """Return the first keyword of `command`, or an example phrase if it has no keyword."""
    has_keyword = command.name in get_list_names("words")
    return get_keywords(command.name)[0] if has_keyword else get_example_phrase(command.name)


def _check_command(context: DialogContext, intent: CommandInvocation) -> GateDecision:
    binding = context.commands.bindings[intent.command_name]
    command = binding.command
    declines_advice = command.records_usage and intent.mood is Mood.NEGATION
    asks_for_offer = command.is_offer and intent.mood is Mood.QUESTION
    if declines_advice or (
        _should_only_describe(command.effect, intent.mood) and not asks_for_offer
    ):
        usage_text = format_message("how-to-command", words=get_command_words(command))
        return GateDecision(False, (f"{describe_command(command)} {usage_text}",))
    if command.effect in (Effect.READ_ONLY, Effect.NAVIGATION):
        return GateDecision()
    confirmation = binding.build_confirmation(intent.arguments)
    # A word is easily misrecognised, and a single key is easily pressed by accident.
    is_single_key = context.uses_single_keys and len(context.last_input.text) == 1
    # Speech that is not a voice command has been verified already.
    is_recognised = context.last_input.is_spoken and command.is_voice_command
    is_exact = intent.is_exact and not (is_recognised or is_single_key)
    needs_confirmation = _needs_confirmation(command.effect, intent.mood, is_exact, confirmation)
    if context.last_input.is_confirmed or not needs_confirmation:
        return GateDecision()
    if confirmation:
        lines = tuple(format_line() for format_line in confirmation.lines)
        return GateDecision(lines=lines, confirmation=confirmation.question)
    command_line = quote_input(f"{get_command_words(command)} {intent.arguments}")
    return GateDecision(
        lines=(describe_command(command),), confirmation=LazyMessage("ask-run", words=command_line)
    )


def _check_choice(
    question: Question[Any], intent: ParsedAnswer[Any], choice: Choice
) -> GateDecision:
    if _should_only_describe(choice.effect, intent.mood):
        usage_text = format_message("how-to-choose", number=choice.number, name=choice.name)
        return GateDecision(False, (f"{describe_choice(choice)} {usage_text}",))
    needs_confirmation = _needs_confirmation(choice.effect, intent.mood, intent.is_exact)
    if question.is_confirmation or not needs_confirmation:
        return GateDecision()
    message = LazyMessage("ask-choose", number=choice.number, name=choice.name)
    return GateDecision(lines=(describe_choice(choice),), confirmation=message)


def _check_open_answer(question: Question[Any], intent: ParsedAnswer[Any]) -> GateDecision:
    """Check an answer that is not a listed choice, such as a name, a number or going back."""
    if question.build_confirmation and intent.value:
        confirmation = question.build_confirmation(intent.value)
        # A name may be worded like a question, as "Will Smith" is, so it is never rejected.
        needs_confirmation = confirmation.is_required or intent.mood is not Mood.INSTRUCTION
        return GateDecision(confirmation=confirmation.question if needs_confirmation else None)
    if _should_only_describe(question.effect, intent.mood):
        return GateDecision(False, (question.help_text(),))
    return GateDecision()


def _should_only_describe(effect: Effect, mood: Mood) -> bool:
    has_side_effect = effect is not Effect.READ_ONLY
    return mood is Mood.DEFINITION or (has_side_effect and mood in NON_IMPERATIVE_MOODS)


def _needs_confirmation(
    effect: Effect, mood: Mood, is_exact: bool, confirmation: Confirmation | None = None
) -> bool:
    if confirmation and confirmation.is_required:
        return True
    if effect is Effect.PERSISTENT:
        return not is_exact or mood is not Mood.INSTRUCTION
    return effect is Effect.REVERSIBLE and mood is Mood.UNCERTAIN
