"""Lints a translation's Fluent files by comparing them with the English ones."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from fluent.syntax import FluentParser, ast
from msgspec import Struct

from game.language.catalogue import (
    COMPACT_SUFFIX,
    ENGLISH,
    Catalogue,
    format_message,
    get_form_message_id,
)

T = TypeVar("T")
FluentEntry = ast.Message | ast.Term
FluentReference = ast.MessageReference | ast.TermReference
FluentEntries = dict[str, FluentEntry]  # By entry id.

# Ids that a translation may define although English does not: terms, forms and number words.
LANGUAGE_SPECIFIC_ID_PATTERN = re.compile(r"-|form-|means\.\d$")
# Messages whose variants each language chooses for itself.
FREE_VARIANT_IDS = ("names-key", "names-letter", "names-and", "names-or", "names-nor")


class TranslationIssue(Struct, frozen=True, order=True):
    """One defect in a translation."""

    file_name: str
    entry_id: str  # Or a line number, if no id can be parsed.
    kind: str  # A variant key of the message `translation-fault`.
    detail: str = ""

    def format(self) -> str:
        """Return the line that describes this issue to the translator."""
        return format_message(
            "translation-fault",
            file=self.file_name,
            message=self.entry_id,
            fault=self.kind,
            what=self.detail,
        )


def lint_messages(catalogue: Catalogue) -> list[TranslationIssue]:
    """Return the issues in the Fluent files of `catalogue`."""
    english_entries, english_file_names, _ = _parse_fluent_files(ENGLISH)
    translated_entries, file_names, issues = _parse_fluent_files(catalogue)
    for entry_id, file_name in (english_file_names | file_names).items():
        # A compact variant is optional, and must have the facts of the full English message.
        english_id = entry_id.removesuffix(COMPACT_SUFFIX)
        if entry_id not in translated_entries:
            is_optional = entry_id.startswith("-") or english_id != entry_id
            if entry_id not in catalogue.native_sources and not is_optional:
                issues.append(TranslationIssue(file_name, entry_id, "missing"))
        elif english_id in english_entries:
            differences = _compare_entries(
                entry_id, english_entries, english_entries | translated_entries
            )
            issues += (
                TranslationIssue(file_name, entry_id, *difference) for difference in differences
            )
        elif not LANGUAGE_SPECIFIC_ID_PATTERN.match(entry_id):
            issues.append(TranslationIssue(file_name, entry_id, "unknown"))
    return issues


def _parse_fluent_files(
    catalogue: Catalogue,
) -> tuple[FluentEntries, dict[str, str], list[TranslationIssue]]:
    """Return the entries of `catalogue`, the file name of each, and any syntax issues."""
    entries, file_names, issues = {}, {}, []
    for path in catalogue.fluent_paths:
        source = path.read_text("utf-8-sig", "replace")
        for node in _parse_source(source).body:
            assert node.span
            node_source = source[node.span.start : node.span.end]
            if isinstance(node, ast.Junk) or "\ufffd" in node_source:
                line_number = source.count("\n", 0, node.span.start) + 1
                issues.append(TranslationIssue(path.name, str(line_number), "unreadable"))
            elif isinstance(node, FluentEntry):
                if (entry_id := _get_entry_id(node)) in entries:
                    issues.append(TranslationIssue(path.name, entry_id, "twice"))
                entries[entry_id], file_names[entry_id] = node, path.name
    return entries, file_names, issues


@cache
def _parse_source(source: str) -> ast.Resource:
    """Parse `source` once, since every translation is compared with the same English files."""
    return FluentParser().parse(source)


def _get_entry_id(node: FluentEntry | FluentReference) -> str:
    return f"-{node.id.name}" if isinstance(node, ast.Term | ast.TermReference) else node.id.name


def _compare_entries(
    entry_id: str, english_entries: FluentEntries, translated_entries: FluentEntries
) -> Iterator[tuple[str, str]]:
    """Yield (kind, detail) for each incompatibility in the translation of `entry_id`."""
    english_entry = english_entries[entry_id.removesuffix(COMPACT_SUFFIX)]
    translated_entry = translated_entries[entry_id]
    has_free_variants = english_entry.id.name in FREE_VARIANT_IDS
    # A comment on an English message names any arguments that only other languages need.
    argument_names = set(
        map(_get_argument_name, _find_nodes(english_entry, ast.VariableReference, english_entries))
    )
    argument_names |= set(
        re.findall(r"\$(\w+)", (english_entry.comment and english_entry.comment.content) or "")
    )
    for variable in _find_nodes(translated_entry, ast.VariableReference, translated_entries):
        form, _, suffix = variable.id.name.partition("-")
        has_unknown_form = (
            suffix not in ("", "s") and get_form_message_id(form) not in translated_entries
        )
        if _get_argument_name(variable) not in argument_names or has_unknown_form:
            yield "unknown-argument", f"${variable.id.name}"
    references = _find_nodes(translated_entry, ast.MessageReference, {})
    for reference in references + _find_nodes(translated_entry, ast.TermReference, {}):
        if _get_entry_id(reference) not in translated_entries:
            yield "unknown-argument", _get_entry_id(reference)
    translated_patterns = _get_patterns(translated_entry)
    for attribute, pattern in _get_patterns(english_entry).items():
        if (translated_pattern := translated_patterns.get(attribute)) is None:
            yield "no-form", attribute
            continue
        output_arguments = _find_output_arguments(translated_pattern, translated_entries)
        for name in _find_output_arguments(pattern, english_entries) - output_arguments:
            yield "lost-argument", f"${name}"
        line_break_count = _count_line_breaks(translated_pattern, translated_entries)
        if (
            line_break_count > _count_line_breaks(pattern, english_entries)
            and not has_free_variants
        ):
            yield "lines", ""
    if not has_free_variants:
        expected_keys = _find_variant_keys(english_entry, english_entries)
        actual_keys = _find_variant_keys(translated_entry, translated_entries)
        for name in expected_keys:
            yield from (
                ("lost-variant", variant) for variant in expected_keys[name] - actual_keys[name]
            )
            yield from (
                ("unknown-variant", variant) for variant in actual_keys[name] - expected_keys[name]
            )


def _find_nodes(root: object, node_type: type[T], entries: FluentEntries) -> list[T]:
    """Return the nodes of `node_type` under `root`, following references into `entries`."""
    if isinstance(root, FluentReference) and (entry_id := _get_entry_id(root)) in entries:
        other_entries = entries.copy()  # Without the referenced entry, so that a cycle ends.
        return _find_nodes(other_entries.pop(entry_id).value, node_type, other_entries)
    children = vars(root).values() if isinstance(root, ast.BaseNode) else ()
    nodes = [root] if isinstance(root, node_type) else []
    for child in root if isinstance(root, list) else children:
        nodes += _find_nodes(child, node_type, entries)
    return nodes


def _get_patterns(fluent_entry: FluentEntry) -> dict[str, ast.Pattern]:
    """Return the patterns of `fluent_entry` by attribute name, with its value under "usual"."""
    value_patterns = {"usual": fluent_entry.value} if fluent_entry.value else {}
    return value_patterns | {
        attribute.id.name: attribute.value for attribute in fluent_entry.attributes
    }


def _get_argument_name(variable: ast.VariableReference) -> str:
    """Return the name of `variable` without its form: "card" for both $a-card and $card-s."""
    return variable.id.name.removesuffix("-s").rpartition("-")[2]


def _find_output_arguments(pattern: ast.Pattern, entries: FluentEntries) -> set[str]:
    """Return the arguments that `pattern` interpolates, excluding those that only select."""
    expressions = (node.expression for node in _find_nodes(pattern, ast.Placeable, entries))
    variables = (node for node in expressions if isinstance(node, ast.VariableReference))
    return set(map(_get_argument_name, variables))


def _count_line_breaks(pattern: ast.Pattern, entries: FluentEntries) -> int:
    return sum(node.value.count("\n") for node in _find_nodes(pattern, ast.TextElement, entries))


def _find_variant_keys(fluent_entry: FluentEntry, entries: FluentEntries) -> dict[str, set[str]]:
    """Return the variant keys of `fluent_entry` by selector name.

    Numeric keys and plural categories are excluded, because they vary by language.
    """
    keys_by_selector = defaultdict[str, set[str]](set)
    for expression in _find_nodes(fluent_entry, ast.SelectExpression, entries):
        selector = expression.selector
        if isinstance(selector, ast.VariableReference) and selector.id.name != "count":
            keys_by_selector[selector.id.name] |= {
                variant.key.name
                for variant in expression.variants
                if isinstance(variant.key, ast.Identifier)
            }
    return keys_by_selector
