"""The golden transcripts pin the message text, and together cover every message."""

import pytest
from fluent.runtime import FluentResource
from fluent.syntax import ast

from game.language import catalogue
from game.language.catalogue import CATALOGUES, ENGLISH
from tests.support import goldens, translations


def assert_golden_matches(path, request):
    """Compare the golden at `path` with its replay, and return the output."""
    actual_text = goldens.replay_golden(path)
    if request.config.getoption("--rewrite"):
        path.write_text(actual_text, "utf-8", newline="\n")
    assert actual_text == path.read_text("utf-8")
    return actual_text.partition("\n\n")[2]


@pytest.mark.parametrize("path", goldens.TRANSLATED_PATHS, ids=goldens.get_golden_name)
def test_translated_golden_matches_replay(path, request):
    assert_golden_matches(path, request)


def parse_english_entries():
    return [
        entry
        for path in ENGLISH.fluent_paths
        for entry in FluentResource(path.read_text("utf-8")).body
    ]


def test_english_catalogue_has_no_junk_or_duplicate_entries():
    assert [entry.content for entry in parse_english_entries() if isinstance(entry, ast.Junk)] == []
    messages = [
        entry for entry in parse_english_entries() if isinstance(entry, ast.Message | ast.Term)
    ]
    names = ["-" * isinstance(entry, ast.Term) + entry.id.name for entry in messages]
    assert names == list(ENGLISH.sources)
    for name, message in zip(names, messages, strict=True):
        (isolated_entry,) = FluentResource(ENGLISH.sources[name]).body
        assert isolated_entry.equals(message, ignored_fields=["span", "comment"])


def test_english_goldens_cover_every_message_and_every_language_formats_them(request, subtests):
    """Check both in one test, so that each golden is replayed only once."""
    uncovered_patterns = translations.collect_patterns_and_variants(
        ENGLISH, excluded_prefixes=(*translations.FRAGMENT_PREFIXES, "names-")
    )
    with (
        translations.record_message_calls() as calls,
        translations.record_formatted_patterns(ENGLISH, True) as formatted_patterns,
    ):
        for path in goldens.ENGLISH_PATHS:
            ENGLISH.format_message.cache_clear()
            formatted_patterns.clear()
            with subtests.test(goldens.get_golden_name(path)):
                # A layout may split a message between words.
                output = assert_golden_matches(path, request).replace("\n", " ")
                for text, used_parts in formatted_patterns:
                    if all(fragment in output for fragment in goldens.split_text_at_paths(text)):
                        for part in used_parts:
                            uncovered_patterns.pop(part, None)
    assert not uncovered_patterns, "Messages not covered by any golden: " + ", ".join(
        uncovered_patterns.values()
    )
    for translation in CATALOGUES.values():
        assert translations.find_formatting_errors(translation, calls.values()) == []


def test_format_message_raises_on_missing_argument():
    with pytest.raises(ValueError, match="card"):
        catalogue.format_message("dealt")
