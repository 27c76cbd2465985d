"""Matches a line to a beginner's question by its topic words, in any order and despite typos.

Each language's topics.ini assigns words to classes, and the rules here combine those classes. A
rule may only name a command that is read-only, or that always asks for a confirmation.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product

from game.language.catalogue import cache_per_language
from game.language.word_lists import get_section_lists
from game.parsing.glossary import get_term_lookup
from game.parsing.intents import CARD_SLOT, PLAYER_SLOT, PhraseMatch, find_entities
from game.parsing.keywords import correct_words
from game.parsing.mood import Mood, NormalizedWords, get_mood, normalize_words
from game.parsing.tagger import MAX_WORD_COUNT, get_normalized_items, split_raw_words
from game.parsing.tokens import has_question_mark, normalize_phrase

# In priority order. Spaces separate a rule's required classes, "|" separates alternatives, and "+"
# joins adjacent classes. "@" is a player's name, "term" is a glossary term, and "asked-term" is a
# term in a question that names no player. Any question has the class "ask".
_RULES = (
    ("glossary", "ask meaning term, what-is+term, term+what-is, ask compare term"),
    ("why-out", "ask why @ out|knock, ask @ knock|mistake, ask @ out card|past"),
    ("why-own-out", "ask why self+out"),
    ("match-summary", "ask luck past|had|lose|win|mistake, ask self performance, ask regret win"),
    ("worst-move", "ask self regret move|card, worst move|mistake, ask mistake, ask self regret"),
    ("why-out", "why @ lose"),
    ("held", "ask @|others had, ask @|others hold past|end, @|others card end"),
    ("easier", "less+hard, too+hard, more+easy, down level|others, others|play worse"),
    ("harder", "less+easy, too+easy, more+hard, up level|others, others better"),
    ("harder", "hard+enough, enough+hard, harder|expert level|others|play|want, want challenge"),
    ("easier", "easier level|others|play|want"),
    ("why-result", "why lose, why win past|@|others, ask lose happen|wrong"),
    ("easier", "always lose, never win, easy level|others, easier"),
    ("harder", "always win, hard level, harder, challenge"),
    ("match-summary", "ask wrong|luck, ask past|happen match, performance match"),
    ("why-out", "why out|knock, ask @ happen, ask past knock"),
    ("why-event", "why happen|that|@, ask happen, surprise"),
    ("glossary", "asked-term"),
)
_LEVEL_COMMANDS = ("easier", "harder")


def find_topic_matches(line: str, player_names: Sequence[str]) -> Iterator[PhraseMatch]:
    """Yield a match for each rule that `line` satisfies, in priority order.

    A match's `word_count` is the number of classes in its rule.
    """
    words = normalize_words(line)
    if len(words) > MAX_WORD_COUNT:
        return
    lookup = _get_class_lookup()
    # A topic word is never a typo of a name, as "kind" would be of King.
    other_words = (word for word in split_raw_words(line) if normalize_phrase(word) not in lookup)
    entities = find_entities(" ".join(other_words), player_names)
    # A word is classified both as typed and as corrected, and the typed form takes precedence.
    spans = _index_classes(correct_words(words, lookup)) | _index_classes(words)
    spans |= dict.fromkeys(entities, ())
    if {"ask", "why"} & spans.keys() or has_question_mark(line) or get_mood(line) is Mood.QUESTION:
        spans.setdefault("ask", ())
        spans |= {"asked-term": spans["term"]} if "term" in spans and not entities else {}
    for name, classes in _list_class_combinations():
        # A line that names a card is about a move or that card's rules.
        is_excluded = CARD_SLOT in entities and name in ("glossary", *_LEVEL_COMMANDS)
        if is_excluded or not spans.keys() >= set(classes):
            continue
        class_count = len("+".join(classes).split("+"))
        if name in _LEVEL_COMMANDS:
            matched_words = [word for key in classes for word in spans[key]]
            yield PhraseMatch(name, get_mood(line, matched_words), class_count)
        elif name == "glossary":
            yield PhraseMatch(name, Mood.QUESTION, class_count, " ".join(spans["term"]))
        else:
            yield PhraseMatch(name, Mood.QUESTION, class_count, entities.get(PLAYER_SLOT, ""))


@cache
def _list_class_combinations() -> list[tuple[str, tuple[str, ...]]]:
    """Return a command name and the required classes for each expansion of each rule."""
    return [
        (name, classes)
        for name, rules in _RULES
        for rule in rules.split(",")
        for classes in product(*(slot.split("|") for slot in rule.split()))
    ]


def _index_classes(words: NormalizedWords) -> dict[str, NormalizedWords]:
    """Return the longest, then first, span of `words` for each class and each adjacent pair."""
    lookup = _get_class_lookup()
    bounds = sorted(combinations(range(len(words) + 1), 2), key=lambda span: span[0] - span[1])
    occurrences = [
        (class_name, start, end)
        for start, end in bounds
        for phrase in ["".join(words[start:end])]
        for class_name in (lookup.get(phrase), phrase in get_term_lookup() and "term")
        if class_name
    ]
    pairs = [
        (f"{first_class}+{second_class}", start, end)
        for first_class, start, first_end in occurrences
        for second_class, second_start, end in occurrences
        if first_end == second_start
    ]
    return {key: words[start:end] for key, start, end in reversed(occurrences + pairs)}


@cache_per_language
def _get_class_lookup() -> dict[str, str]:
    """Return the class of each normalized phrase."""
    return (
        dict.fromkeys(get_term_lookup(), "term")
        | dict.fromkeys(get_normalized_items("definitions.cues"), "meaning")
        | {
            normalize_phrase(phrase): name
            for name, phrases in get_section_lists("topics").items()
            for phrase in phrases
        }
    )
