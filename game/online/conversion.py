"""Conversion between a dialog's types and the protocol's, so that each can change on its own."""

from collections.abc import Iterable
from itertools import chain, repeat

from game.conversation.play.turn import CardForm
from game.conversation.replies import (
    NOTICE,
    AnswerType,
    Choice,
    Effect,
    LineKind,
    LineMetadata,
    OutputLine,
    QuestionTopic,
    Reply,
)
from game.narration.cues import Cue
from game.online.protocol import (
    OutputMessage,
    ResumeCursor,
    WireCardForm,
    WireChoice,
    WireCue,
    WireLineMetadata,
    convert_or_default,
)


def build_output_message(reply: Reply, message_number: int, cursor: ResumeCursor) -> OutputMessage:
    """Return `reply` as an `OutputMessage` with `message_number` and the resume `cursor`."""
    return OutputMessage(
        number=message_number,
        lines=reply.line_texts,
        line_metadata=tuple(map(_encode_metadata, reply.line_metadata)),
        question=reply.question,
        cursor=cursor,
        choices=_encode_choices(reply.choices),
        lists_choices=reply.lists_choices,
        starts_turn=reply.starts_turn,
        answer_type=reply.answer_type.value,
        topic=reply.topic.value,
        question_id=reply.question_id,
    )


def rebuild_reply(message: OutputMessage) -> Reply:
    """Return the reply in `message`. Unknown values from a newer server get defaults."""
    line_metadata = chain(map(_decode_metadata, message.line_metadata), repeat(NOTICE))
    return Reply(
        lines=tuple(map(OutputLine, message.lines, line_metadata)),
        question=message.question,
        choices=tuple(map(_decode_choice, message.choices)),
        lists_choices=message.lists_choices,
        starts_turn=message.starts_turn,
        answer_type=convert_or_default(message.answer_type, AnswerType.TEXT),
        topic=convert_or_default(message.topic, QuestionTopic.OTHER),
        question_id=message.question_id,
    )


def encode_card_forms(forms: Iterable[CardForm]) -> tuple[WireCardForm, ...]:
    return tuple(
        WireCardForm(
            _encode_choice(form.card), _encode_choices(form.targets), _encode_choices(form.guesses)
        )
        for form in forms
    )


def _encode_choices(choices: Iterable[Choice]) -> tuple[WireChoice, ...]:
    return tuple(map(_encode_choice, choices))


def _encode_choice(choice: Choice) -> WireChoice:
    return WireChoice(choice.number, choice.text, choice.name, choice.aliases, choice.id)


def _decode_choice(choice: WireChoice) -> Choice:
    # The effect is not sent, so the client assumes the one that permits the least inference.
    return Choice(
        choice.number, choice.text, choice.name, Effect.PERSISTENT, choice.aliases, choice.id
    )


def _encode_metadata(metadata: LineMetadata) -> WireLineMetadata:
    return WireLineMetadata(
        metadata.kind.value,
        metadata.seat_event,
        metadata.ends_match,
        tuple(WireCue(cue.sound, cue.pan) for cue in metadata.sounds),
        metadata.is_warning,
        metadata.full_text,
        metadata.is_emphasized,
        metadata.repeats_chat,
    )


def _decode_metadata(value: object) -> LineMetadata:
    metadata = convert_or_default(value, WireLineMetadata("notice"))
    return LineMetadata(
        LineKind(metadata.kind),
        metadata.observation,
        metadata.ends_match,
        tuple(Cue(cue.sound, cue.pan) for cue in metadata.cues),
        metadata.is_warning,
        metadata.full_text,
        metadata.is_emphasized,
        metadata.repeats_chat,
    )
