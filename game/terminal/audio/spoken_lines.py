"""Converts a recognition result into an input line for the current question."""

from msgspec import Struct

from game.conversation.context import DialogContext
from game.conversation.replies import AnswerType, Reply
from game.language.catalogue import ENGLISH
from game.language.word_lists import get_keywords
from game.parsing.intents import match_choice, match_intent
from game.parsing.tagger import Tag, build_seat_lookup, tag_tokens
from game.parsing.tokens import tokenize
from game.storage.voice_profile import translate_word
from game.terminal.audio.grammar import list_available_commands
from speech.recognition.results import LabelledSample, RecognitionResult, VoiceProfile


class SpokenLine(Struct, frozen=True):
    """An input line from speech recognition, and whether its recognition is confident."""

    line: str
    is_confident: bool
    sample: LabelledSample | None = None  # Set if the line is an enrolled word.


def get_recognized_line(result: RecognitionResult, profile: VoiceProfile) -> str:
    """Return `result.command`, translated from English if it is a key of `profile`."""
    return translate_word(result.command) if result.command in profile else result.command


def interpret_result(
    result: RecognitionResult, profile: VoiceProfile, context: DialogContext, reply: Reply
) -> SpokenLine | None:
    """Return the input line for `result` at the question of `reply`, or None if it has none.

    An unconstrained transcript is never confident, as background speech parses too easily.
    """
    transcript = result.transcription.strip(" .,!?")
    is_english = context.profile.catalogue is ENGLISH
    if transcript and is_english and _is_parsable(transcript, context, reply):
        return SpokenLine(transcript, is_confident=False)
    if not result.command:
        return None
    sample = LabelledSample(result.command, result.sample) if result.sample else None
    return SpokenLine(get_recognized_line(result, profile), result.is_confident, sample)


def _is_parsable(line: str, context: DialogContext, reply: Reply) -> bool:
    """Return whether `line` parses as free text, a move, a choice or a command."""
    if reply.answer_type is AnswerType.TEXT:
        return True
    if len(tokenize(line)) < 2:  # The grammar recognizes a single word more accurately.
        return False
    player_names = context.table_context.players
    commands = list_available_commands(context.commands, context.table_context)
    command_names = [command.name for command in commands]
    argument_keywords = [
        word
        for command in commands
        if command.accepts_arguments
        for word in get_keywords(command.name)
    ]
    tags = {
        token.tag for token in tag_tokens(line, build_seat_lookup(player_names, 0), is_lenient=True)
    }
    is_move = reply.topic.is_move_selection and Tag.ENTITY in tags and Tag.UNKNOWN not in tags
    return bool(
        is_move
        or match_choice(line, [choice.id for choice in reply.choices if choice.id])
        or match_intent(line, command_names, player_names)
        or any(
            line.lower().startswith(f"{keyword} ")
            for keyword in argument_keywords
            if len(keyword) > 1
        )
    )
