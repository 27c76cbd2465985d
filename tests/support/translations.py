"""Formats each language's messages with the arguments recorded from the English goldens."""

import re
from contextlib import contextmanager
from itertools import product
from unittest.mock import patch

from fluent.runtime import resolver

from game.language.catalogue import ENGLISH, Catalogue
from game.language.word_lists import get_keywords
from game.rules.cards import Card
from tests.conversation.layout.messages import find_layout_defects, generate_compact_calls

QUESTION_PREFIXES = ("ask-", "continue-", "waiting-for", "reconnecting", "share-waiting")
FRAGMENT_PREFIXES = (
    "-",
    "braille-ask-",
    "braille-step-",
    "braille-waiting-",
    "form-short",
    "braille-question",
)
# Names and final list items that change the preceding word in some language.
SAMPLE_WORDS = ("Sophie", "Alice", "Irene", "Oscar", "8", "Tú")
NAME_ARGUMENTS = ("name", "names", "actor", "target", "other", "one", "watcher", "last", "word")


def iterate_variants(node, label):
    """Yield each variant under the compiled pattern `node`, with its path appended to `label`."""
    for child in getattr(node, "elements", None) or [getattr(node, "expression", None)]:
        if child is not None:
            yield from iterate_variants(child, label)
    for variant in getattr(node, "variants", ()):
        variant_label = f"{label}[{variant.key(None)}]"
        yield variant, variant_label
        yield from iterate_variants(variant.value, variant_label)


def collect_patterns_and_variants(catalogue, excluded_prefixes):
    """Return a label for each compiled pattern and variant of the messages in `catalogue`."""
    labels = {}
    for message_id in catalogue.native_sources:
        catalogue._load_entry(message_id)
        if not message_id.startswith(excluded_prefixes):
            message = catalogue.bundle.get_message(message_id)
            for form, pattern in {"": message.value, **message.attributes}.items():
                labels |= {
                    pattern: f"{message_id} {form}",
                    **dict(iterate_variants(pattern, f"{message_id} {form}")),
                }
    return labels


@contextmanager
def record_formatted_patterns(catalogue, strict=False):
    """Yield a list that receives the text, pattern and variants of each formatted message.

    If `strict`, a string selector that matches no variant fails an assertion.
    """
    selected_variants, formatted_messages, original_format = [], [], catalogue.bundle.format_pattern

    def select_variant(self, env):
        key = self.selector(env)
        matching_variants = [
            variant for variant in self.variants if resolver.match(key, variant.key(env), env)
        ]
        requires_match = strict and env.context is catalogue.bundle and isinstance(key, str)
        assert matching_variants or not requires_match, f"misspelt selector: {key}"
        default_variants = [variant for variant in self.variants if variant.default]
        selected_variants.append((matching_variants or default_variants)[0])
        return selected_variants[-1].value(env)

    def format_pattern(pattern, values):
        selected_variants.clear()
        text, errors = original_format(pattern, values)
        formatted_messages.append((text, [pattern, *selected_variants]))
        return text, errors

    with (
        patch.object(resolver.SelectExpression, "__call__", select_variant),
        patch.object(catalogue.bundle, "format_pattern", format_pattern),
    ):
        Catalogue.format_message.cache_clear()
        yield formatted_messages


@contextmanager
def record_message_calls():
    """Yield a dict that receives one call for each message id and class of arguments."""
    calls, original_format = {}, Catalogue.format_without_fallback

    def record_call(self, message_id, verbosity=0, /, **arguments):
        argument_classes = {
            name: _classify_argument(name, value) for name, value in arguments.items()
        }
        calls.setdefault((message_id, *argument_classes.items()), (message_id, arguments))
        return original_format(self, message_id, verbosity, **arguments)

    with patch.object(Catalogue, "format_without_fallback", record_call):
        yield calls


def _classify_argument(name, value):
    """Return the equivalence class of `value` for the purpose of variant selection."""
    is_variant_key = isinstance(value, str) and value.replace("-", "").isalnum() and value.islower()
    if isinstance(value, int) and not isinstance(value, Card):
        return value if value in (0, 1, 100) else 2
    return value if is_variant_key else type(value)


def generate_argument_variants(message_id, arguments, source):
    """Yield `arguments`, and a copy for each card, count or name that could change the text."""
    yield arguments
    if message_id.startswith(QUESTION_PREFIXES):
        # A question has a length limit, so use the longest bot name with every pair of cards.
        named_arguments = arguments | ({"name": SAMPLE_WORDS[0]} if arguments.get("name") else {})
        card_argument_names = [name for name, value in arguments.items() if isinstance(value, Card)]
        for combination in product(Card, repeat=len(card_argument_names)):
            yield named_arguments | dict(zip(card_argument_names, combination, strict=True))
    for name, value in arguments.items():
        if isinstance(value, Card):
            alternatives = Card if f"-{name}" in source else ()
        elif isinstance(value, int):
            alternatives = (0, 1, 2) if f"${name} ->" in source else ()
        else:
            alternatives = SAMPLE_WORDS * (value is not None and name in NAME_ARGUMENTS)
        yield from (arguments | {name: alternative} for alternative in alternatives)


def generate_fragment_calls(catalogue):
    """Yield calls for messages that no golden covers, since they are fragments of others."""
    yield from generate_compact_calls(catalogue)
    yield from (("names-plural", {"id": card.name.lower()}) for card in Card)
    for message_id, source in catalogue.native_sources.items():
        for key in re.findall(r"(?m)^ +\*?\[([\w-]+)\]", source):
            if message_id in ("names-key", "fault-system"):
                yield (
                    message_id,
                    {"id": key, "does": key, "code": key, "unicode": key, "words": key},
                )
        if message_id.startswith("names-") and "$" not in source:
            yield message_id, {}
        if message_id.startswith("form-"):
            for card_id, word in product(("", *(card.name.lower() for card in Card)), SAMPLE_WORDS):
                yield message_id, {"id": card_id, "word": word}
    yield "names-nor", {"rest": SAMPLE_WORDS[0], "last": SAMPLE_WORDS[1]}


def find_formatting_errors(catalogue, calls):
    """Return the defects of `catalogue` that appear only when `calls` are formatted."""
    uncovered_labels, defects = collect_patterns_and_variants(catalogue, FRAGMENT_PREFIXES), []
    with catalogue.activate():
        match_end_phrases = get_keywords("ending")
    with record_formatted_patterns(catalogue) as formatted_messages:
        for message_id, recorded_arguments in [*calls, *generate_fragment_calls(catalogue)]:
            source = catalogue.native_sources.get(message_id)
            if source is None or message_id.startswith(FRAGMENT_PREFIXES):
                continue
            verbosities = range(1 + bool(".brief" in source) + 2 * bool(".terse" in source))
            for verbosity, arguments in product(
                verbosities, generate_argument_variants(message_id, recorded_arguments, source)
            ):
                try:
                    text = catalogue.format_without_fallback(message_id, verbosity, **arguments)
                except ValueError as error:
                    defects += [f"{message_id}: {error}"] * _is_valid_in_english(
                        message_id, verbosity, arguments
                    )
                    continue
                is_question = message_id.startswith(QUESTION_PREFIXES)
                if is_question and (len(text) > 40 or text[-1] not in "?:"):
                    defects.append(
                        f"{message_id} is not a question of at most 40 characters: {text}"
                    )
                with catalogue.activate():
                    defects += find_layout_defects(message_id, text, arguments, is_question)
                has_match_end_phrase = any(
                    phrase in text for phrase in match_end_phrases
                ) and not message_id.startswith("chat")
                if has_match_end_phrase != (message_id == "match-won"):
                    defects.append(f"Only match-won must contain a match-end phrase: {text}")
    for _, covered_nodes in formatted_messages:
        for node in covered_nodes:
            uncovered_labels.pop(node, None)
    return sorted({*defects, *(f"Never formatted: {label}" for label in uncovered_labels.values())})


def _is_valid_in_english(message_id, verbosity, arguments):
    try:
        return bool(ENGLISH.format_without_fallback(message_id, verbosity, **arguments))
    except ValueError:
        return False
