"""Detection, validation and formatting of chat, which is relayed verbatim and always attributed."""

from game.language.catalogue import ENGLISH, format_message
from game.language.word_lists import get_keywords
from game.parsing.errors import IllegalInputError, MalformedInputError
from game.parsing.sentences import split_sentences
from game.parsing.tokens import starts_with_keyword, strip_first_word
from speech.sanitize import strip_control_characters

MAX_CHAT_LENGTH = 300


def extract_chat(input_line: str) -> str | None:
    """Return the chat message in `input_line`, or None if the line is not a `say` command."""
    is_chat = starts_with_keyword(input_line, "say") and not is_repeat_command(input_line)
    return strip_first_word(input_line) if is_chat else None


def is_repeat_command(input_line: str) -> bool:
    """Return whether `input_line` is "say again", the only command with the chat prefix."""
    with ENGLISH.activate():
        is_repeat = " ".join(input_line.casefold().split()) in get_keywords("repeat")
    return is_repeat and starts_with_keyword(input_line, "say")


def validate_chat(raw_message: str) -> str:
    """Return `raw_message` without control characters, and with its whitespace collapsed.

    Raises `Refusal` if the result is empty or longer than `MAX_CHAT_LENGTH` characters.
    """
    message = " ".join(strip_control_characters(raw_message).split())
    if not message:
        raise MalformedInputError("chat-empty")
    if len(message) > MAX_CHAT_LENGTH:
        raise IllegalInputError("chat-too-long", limit=MAX_CHAT_LENGTH)
    return message


def format_chat(sender_name: str, message: str) -> str:
    """Return `message` as one output line, with `sender_name` before each of its sentences.

    The prefix prevents chat from spoofing the game's output.
    """
    first_sentence, *other_sentences = split_sentences(message)
    formatted_sentences = [format_message("chat", name=sender_name, words=first_sentence)]
    formatted_sentences += (
        format_message("chat-more", name=sender_name, words=sentence)
        for sentence in other_sentences
    )
    return " ".join(formatted_sentences)
