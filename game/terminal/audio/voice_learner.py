"""Adds the voice samples of confirmed answers to the player's voice profile."""

from game.conversation.replies import QuestionTopic, Reply
from game.conversation.runner import SPEECH_CONFIRMATION_ID, confirms_speech
from game.parsing.tokens import get_normalized_keywords, normalize_phrase
from game.storage.voice_profile import NUMBER_WORDS, VoiceProfileStore
from game.terminal.audio.spoken_lines import SpokenLine
from speech.recognition.results import LabelledSample


class VoiceLearner:
    """An observer of input lines, which keeps a line's sample only once the player confirms it.

    A yes to "Did you say" confirms that line. A yes to a move confirms the numbers that chose it.
    """

    def __init__(self, voice_store: VoiceProfileStore) -> None:
        self._voice_store = voice_store
        self._uncertain_line: SpokenLine | None = None
        self._move_samples: dict[QuestionTopic, LabelledSample] = {}
        self._confirmed_samples: list[LabelledSample] = []

    def record_line(self, reply: Reply, input_line: SpokenLine) -> None:
        """Observe `input_line`, which answers the question of `reply`. It may have been typed."""
        uncertain_line, move_samples = self._uncertain_line, self._move_samples
        self._uncertain_line, self._move_samples = None, {}
        line, sample = input_line.line, input_line.sample
        if not input_line.is_confident:
            self._uncertain_line = input_line
        elif reply.question_id == SPEECH_CONFIRMATION_ID:
            if (
                uncertain_line
                and uncertain_line.sample
                and confirms_speech(line, uncertain_line.line)
            ):
                self._confirmed_samples.append(uncertain_line.sample)
        elif reply.topic is QuestionTopic.CONFIRM:
            if normalize_phrase(line) in get_normalized_keywords("yes"):
                self._confirmed_samples += move_samples.values()
        elif reply.topic.is_move_selection and sample and sample.word in NUMBER_WORDS:
            # This replaces an earlier answer to the same question, which was refused.
            self._move_samples = move_samples | {reply.topic: sample}

    def save_confirmed_samples(self) -> None:
        if self._confirmed_samples:
            self._voice_store.add_samples(self._confirmed_samples)
            self._confirmed_samples = []
