"""The command grammar, which parses the model's output incrementally, one letter at a time."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import product
from string import punctuation

from msgspec import Struct

Words = tuple[str, ...]
Slots = tuple[Words, ...]  # Each slot lists its alternatives. An empty string makes it optional.

PARSE_CACHE_SIZE = 20_000


class GrammarSpec(Struct, frozen=True):
    """The serializable definition of a `Grammar`."""

    patterns: tuple[Slots, ...]
    spellings: dict[str, Words] = {}  # Homophones that the model may output for a word.
    stop_words: Words = ()  # Stop words, which do not change a command's meaning.
    confirmation_words: Words = ()  # Words that need a higher score than others.
    question_prefixes: Words = ()
    numbers: Words = ()
    expected_answers: Words = ()  # The answers to the current question.
    hesitations: Words = ()  # Words such as "um", which may precede or follow any slot.
    unfinished_commands: Words = ()  # Commands, without stop words, that begin a longer one.


class PartialParse(Struct, frozen=True):
    """One parse of a prefix: the matched words, and the remaining letters and slots."""

    words: Words
    remaining_letters: str  # The unmatched end of the current slot's phrase.
    remaining_slots: Slots


class Grammar:
    """A parser from strings of lowercase letters, without spaces, to the commands of `spec`."""

    def __init__(self, spec: GrammarSpec) -> None:
        self._spec = spec
        self.parse_prefix = lru_cache(PARSE_CACHE_SIZE)(self._parse_prefix)

    def parse_command(self, letters: str) -> Words | None:
        """Return the command that `letters` spell, or None if the parse is incomplete."""
        parses = self.parse_prefix(letters)
        return next(
            (
                parse.words
                for parse in parses
                if not (parse.remaining_letters or parse.remaining_slots)
            ),
            None,
        )

    def strip_stop_words(self, words: Words) -> Words:
        return tuple(word for word in words if word not in self._spec.stop_words)

    def strip_hesitations(self, transcript: str) -> str:
        words = transcript.split()
        return " ".join(
            word for word in words if word.lower().strip(punctuation) not in self._spec.hesitations
        )

    def is_unfinished(self, words: Words) -> bool:
        return " ".join(self.strip_stop_words(words)) in self._spec.unfinished_commands

    def is_confirmation(self, words: Words) -> bool:
        return " ".join(words) in self._spec.confirmation_words

    @cached_property
    def expected_answer_grammar(self) -> "Grammar":
        return Grammar(GrammarSpec(((self._spec.expected_answers,),), self._spec.spellings))

    def is_expected_answer(self, words: Words) -> bool:
        """Return whether `words` are an expected answer. A confirmation never counts as one."""
        return " ".join(words) in self._spec.expected_answers and not self.is_confirmation(words)

    def is_number(self, word: str) -> bool:
        return word in self._spec.numbers

    def is_question(self, words: Words) -> bool:
        return " ".join(words).startswith(self._spec.question_prefixes)

    def _parse_prefix(self, letters: str) -> list[PartialParse]:
        """Return every parse of `letters` as the start of a command."""
        if not letters:
            patterns = self._spec.patterns
            return [parse for slots in patterns for parse in self._expand_slots((), slots)]
        parses: list[PartialParse] = []
        for parse in self.parse_prefix(letters[:-1]):
            if parse.remaining_letters == letters[-1]:
                parses += self._expand_slots(parse.words, parse.remaining_slots)
            elif parse.remaining_letters[:1] == letters[-1]:
                parses.append(
                    PartialParse(parse.words, parse.remaining_letters[1:], parse.remaining_slots)
                )
        return parses

    def _list_spellings(self, word: str) -> Words:
        return (word, *self._spec.spellings.get(word, ()))

    def _expand_slots(self, words: Words, slots: Slots) -> Iterator[PartialParse]:
        """Yield a parse for each phrase or hesitation that may follow `words` in `slots`."""
        yield from self._expand_next_slot(words, slots)
        for hesitation in self._spec.hesitations:
            for letters in self._list_spellings(hesitation):
                yield PartialParse(words, letters, slots)

    def _expand_next_slot(self, words: Words, slots: Slots) -> Iterator[PartialParse]:
        """Yield a parse for each spelling of each phrase that may follow `words` in `slots`."""
        if not slots:
            yield PartialParse(words, "", ())
            return
        for phrase in slots[0]:
            if not (next_words := tuple(phrase.split())):
                yield from self._expand_next_slot(words, slots[1:])
                continue
            for spelling in product(*map(self._list_spellings, next_words)):
                letters = "".join(spelling)
                # The model often outputs a single short word two or three times.
                for repeat_count in (1, 2, 3) if not words and len(slots) == 1 else (1,):
                    yield PartialParse((*words, *next_words), letters * repeat_count, slots[1:])
