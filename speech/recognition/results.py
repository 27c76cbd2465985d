"""The data that the recognition engine returns. It needs none of the engine's libraries."""

from typing import Annotated

from msgspec import Meta, Struct, field

FEATURE_WIDTH = 288  # The number of values in one encoder frame.
# One recording's encoder frames at each of several noise levels, with one byte for each value.
PackedVariants = Annotated[tuple[bytes, ...], Meta(min_length=1)]


class VoiceSample(Struct, frozen=True):
    """The encoder features of one utterance of a word. It contains no audio."""

    raw_features: PackedVariants = field(name="plain")
    denoised_features: PackedVariants = field(name="cleaned")

    def __post_init__(self) -> None:
        for variant in self.raw_features + self.denoised_features:
            if not variant or len(variant) % FEATURE_WIDTH:
                raise ValueError(
                    f"voice sample has {len(variant)} bytes, "
                    f"expected a positive multiple of {FEATURE_WIDTH}"
                )


class LabelledSample(Struct, frozen=True):
    """A voice sample, and the English word that it was recognized as."""

    word: str
    sample: VoiceSample


# Keys are English words.
VoiceProfile = dict[str, Annotated[tuple[VoiceSample, ...], Meta(min_length=1)]]


class RecognitionResult(Struct, frozen=True):
    """The result of recognizing one phrase."""

    command: str = ""  # The most probable command, or "" if none is probable.
    is_confident: bool = False
    transcription: str = ""  # If not confident: the unconstrained transcript, where it is clear.
    is_brief: bool = False  # Answers are brief, and most background speech is not.
    sample: VoiceSample | None = None  # Set during enrolment, and if `command` is enrolled.
