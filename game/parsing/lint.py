"""Lints a translation's word lists, for missing entries and for input that would be ambiguous."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.localedata import exists
from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from game.language.catalogue import CATALOGUES, ENGLISH, Catalogue, format_list
from game.language.code_words import get_code_translations
from game.language.lint import LANGUAGE_SPECIFIC_ID_PATTERN, TranslationIssue, lint_messages
from game.language.quoting import quote_input
from game.language.word_lists import (
    get_entry,
    get_keywords,
    get_list_items,
    get_list_names,
    get_section_lists,
    get_word_list_paths,
    load_native_entries,
    read_word_list_file,
)
from game.parsing.intents import get_intent_patterns
from game.parsing.tokens import build_card_lookup, normalize_phrase, tokenize
from game.rules.editions import CLASSIC

ENGLISH_ONLY_PREFIXES = ("spoken.", "codes.english")
CODE_TRANSLATIONS_ID = "codes.translations"


def lint_translation(catalogue: Catalogue) -> list[TranslationIssue]:
    """Return the distinct issues in the messages and word lists of `catalogue`, sorted."""
    return sorted({*lint_messages(catalogue), *_lint_word_lists(catalogue)})


def _lint_word_lists(catalogue: Catalogue) -> list[TranslationIssue]:
    """Return the issues in the .ini files of `catalogue`."""
    english_entries, translated_entries = (
        load_native_entries(ENGLISH),
        load_native_entries(catalogue),
    )
    paths = [*get_word_list_paths(ENGLISH), *get_word_list_paths(catalogue)]
    file_names = {entry_id: path.name for path in paths for entry_id in read_word_list_file(path)}
    findings = [
        (entry_id, "missing", "")
        for entry_id in english_entries.keys() - translated_entries
        if not entry_id.startswith(ENGLISH_ONLY_PREFIXES)
    ]
    findings += [
        (entry_id, "unknown", "")
        for entry_id in translated_entries.keys() - english_entries
        if not LANGUAGE_SPECIFIC_ID_PATTERN.match(entry_id)
    ]
    with catalogue.activate():
        findings += [(entry_id, "clash", phrase) for entry_id, phrase in _find_ambiguous_phrases()]
        findings += [(entry_id, "unusable", "") for entry_id in _find_invalid_entries()]
    if CODE_TRANSLATIONS_ID in translated_entries and catalogue is not ENGLISH:
        findings += [(CODE_TRANSLATIONS_ID, *finding) for finding in _lint_code_words(catalogue)]
    malformed_paths = (
        path for path in get_word_list_paths(catalogue) if not read_word_list_file(path)
    )
    return [TranslationIssue(path.name, "1", "damaged") for path in malformed_paths] + [
        TranslationIssue(file_names.get(entry_id, "cards.ftl"), entry_id, kind, detail)
        for entry_id, kind, detail in findings
    ]


def _find_ambiguous_phrases() -> Iterator[tuple[str, str]]:
    """Yield the entry id and the phrase for each occurrence of a phrase that has two meanings."""
    card_names = {("card-name", name) for name in build_card_lookup(CLASSIC.cards)}
    keywords = {
        (f"words.{name}", normalize_phrase(word))
        for name in get_list_names("words")
        for word in get_keywords(name)
    }
    synonyms = {
        (f"means.{name}", normalize_phrase(word))
        for name, words in get_section_lists("means").items()
        for word in words
    }
    terms, topics = (
        {
            (f"{section}.{name}", normalize_phrase(phrase))
            for name, phrases in get_section_lists(section).items()
            for phrase in phrases
        }
        for section in ("terms", "topics")
    )
    intent_phrases = {
        (
            f"asks.{pattern.intent}",
            " ".join("|".join(sorted(slot)) for slot in pattern.slots)
            + "." * pattern.is_whole_line,
        )
        for pattern in get_intent_patterns()
    }
    for namespace in (keywords | card_names, synonyms | card_names, terms, topics, intent_phrases):
        phrase_counts = Counter(phrase for _, phrase in namespace)
        yield from (
            (entry_id, phrase) for entry_id, phrase in namespace if phrase_counts[phrase] > 1
        )


def _find_invalid_entries() -> list[str]:
    """Return the id of each entry whose value does not have the format that the parser needs."""
    homophones = get_list_items("lists.number-or-link")
    is_valid = {
        "language.locale": exists(get_entry("language.locale")),
        "language.stops": get_entry("language.stops"),
        "lists.number-or-link": all(re.fullmatch(r"\S+ \d", pair) for pair in homophones),
        "words.numbers": len(get_keywords("numbers")) == 10,
    }
    return [entry_id for entry_id in is_valid if not is_valid[entry_id]]


def _lint_code_words(catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """Yield (kind, detail) for each missing or ambiguous code word translation in `catalogue`.

    A code may be typed in any language, so no word may be one edit from one with another meaning.
    """
    english_words = load_native_entries(ENGLISH)["codes.english"].split()
    translations = get_code_translations(catalogue)
    all_pairs = [(word, word) for word in english_words]
    for other_catalogue in {catalogue, *CATALOGUES.values()}:
        all_pairs += [
            (english_word, normalize_phrase(word))
            for english_word, word in get_code_translations(other_catalogue).items()
        ]
    spellings = [word for _, word in all_pairs]
    if missing_words := [
        word for word in english_words if len(tokenize(translations.get(word, ""))) != 1
    ]:
        yield "lost-word", quote_input(format_list(missing_words))
    for english_word, word in translations.items():
        matches = extract(
            normalize_phrase(word), spellings, scorer=OSA.distance, score_cutoff=1, limit=None
        )
        if any(all_pairs[index][0] != english_word for _, _, index in matches):
            yield "clash", word
