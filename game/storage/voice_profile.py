"""The player's voice profile: encoder features of enrolled words. No audio is stored."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from game.language.word_lists import get_keywords
from game.storage.data_directory import DataDirectory
from game.storage.store import Document, JsonStore
from game.validation import convert_struct
from speech.recognition.results import LabelledSample, VoiceProfile

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
COMMAND_WORDS = ("continue", "back", "repeat", "help", "hand", "table", "hint", "menu", "quit")
ENROLMENT_WORDS = (*NUMBER_WORDS, "yes", "no", *COMMAND_WORDS)
MAX_SAMPLES_PER_WORD = 8  # More samples only slow the matching.
MAX_MEGABYTES = 50  # Eight samples of every word are about 9 megabytes.


def translate_word(name: str) -> str:
    """Return the spoken form of `name`, one of `ENROLMENT_WORDS`, in the active language."""
    return (
        get_keywords("numbers")[NUMBER_WORDS.index(name)]
        if name in NUMBER_WORDS
        else get_keywords(name)[0]
    )


class VoiceFile(Struct, frozen=True):
    """The content of `voice.json`."""

    words: VoiceProfile = {}


class VoiceProfileStore:
    """The stored voice profile. `words` has the samples of each word, by its English name."""

    def __init__(self, data_directory: DataDirectory) -> None:
        self._store = JsonStore(
            data_directory,
            data_directory.path / "voice.json",
            partial(convert_struct, struct_type=VoiceFile),
            error_message_id="voice-unreadable",
            max_megabytes=MAX_MEGABYTES,
        )
        self.words = self._store.load().words

    def require_readable_file(self) -> None:
        """Raise a Refusal if the file is newer or unreadable, so that no word could be saved."""
        self._store.require_readable_file()

    def save_words(self, words: VoiceProfile) -> None:
        """Save `words`, replacing any earlier samples of the same words."""
        self._store.update(lambda voice_file: {"words": voice_file.words | words})
        self.words = self._store.load().words

    def add_samples(self, samples: Sequence[LabelledSample]) -> None:
        """Save each of `samples` whose word is enrolled, and discard the others.

        A word keeps its first sample and its latest ones, up to MAX_SAMPLES_PER_WORD in all.
        """

        def extend_words(voice_file: VoiceFile) -> Document:
            words = dict(voice_file.words)
            for item in samples:
                if item.word in words:
                    first_sample, *later_samples = (*words[item.word], item.sample)
                    words[item.word] = (first_sample, *later_samples[1 - MAX_SAMPLES_PER_WORD :])
            return {"words": words}

        if self.words:
            self._store.update(extend_words)
            self.words = self._store.load().words

    def delete(self) -> None:
        self._store.delete()
        self.words = {}
