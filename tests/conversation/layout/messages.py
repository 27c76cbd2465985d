"""Checks of single messages against a braille display, and examples of the compact variants."""

import re

from game.conversation.layout.braille import fit_reply
from game.conversation.replies import OutputLine, Reply
from game.language.catalogue import COMPACT_SUFFIX
from game.rules.cards import Card

CELL_COUNT = 20  # Whatever fits this display also fits a wider one.
CHOICE_PATTERN = re.compile(r"\d+\.( |$)")
SAMPLE_ARGUMENTS = {
    **{
        "name": "Alice",
        "names": "Alice and Judy",
        "watcher": "Judy",
        "move": "Baron",
        "cards": "Baron",
    },
    **{"detail": "Baron."},
    **{"card": Card.BARON, "kept": Card.KING, "own": Card.PRINCE, "guess": Card.PRIEST},
    **{"percent": 71, "against": 14, "win": 71, "lose": 21, "token": 40, "value": 80},
    **{"count": 2, "number": 1, "round": 3, "first": 1, "last": 2},
}


def find_layout_defects(message_id, text, arguments, is_question):
    """Return a description of each way in which `text` is unreadable after braille layout."""
    if is_question:
        question = fit_reply(
            Reply(question=text, question_id=message_id), CELL_COUNT, True
        ).question
        is_readable = len(f"{question} 1") <= CELL_COUNT and question.endswith(("?", ":"))
        return [] if is_readable else [f"{message_id} asks too much for braille: {question}"]
    defects = []
    for line in text.splitlines():
        rows = fit_reply(Reply(lines=(OutputLine(line),)), CELL_COUNT, True).line_texts
        if " ".join(rows) != line or any(map(CHOICE_PATTERN.match, rows[1:])):
            defects.append(f"{message_id} is changed by its braille rows: {rows}")
        defects += [
            f"{message_id} has a row that is too wide for braille: {row}"
            for row in rows
            if len(row) > CELL_COUNT and not _is_long_name(row, arguments)
        ]
    return defects


def _is_long_name(row, arguments):
    """Return whether `row` is too wide only because of a link, or a word of `arguments`."""
    words = (word for value in arguments.values() for word in str(value).split())
    is_link = bool(re.search(r"\w[/.]\w|//", row))
    return is_link or any(len(word) > CELL_COUNT // 2 and word in row for word in words)


def generate_compact_calls(catalogue):
    """Yield the id and sample arguments of each compact message, once for each of its variants."""
    for message_id, source in catalogue.native_sources.items():
        if message_id.endswith(COMPACT_SUFFIX):
            keys_by_selector = {
                selector: [
                    _parse_variant_key(selector, key)
                    for key in re.findall(r"\[([\w-]+)\]", variants)
                ]
                for selector, variants in re.findall(r"(?s)\$(\w+) ->(.*?)\n}", source)
            }
            defaults = {selector: keys[-1] for selector, keys in keys_by_selector.items()}
            yield message_id, SAMPLE_ARGUMENTS | defaults
            for selector, keys in keys_by_selector.items():
                for key in keys[:-1]:
                    yield message_id, SAMPLE_ARGUMENTS | defaults | {selector: key}


def _parse_variant_key(selector, key):
    """Return a value of the argument `selector` that selects the variant `key`."""
    return int(key) if key.isdecimal() else {"one": 1}.get(key, SAMPLE_ARGUMENTS.get(selector, key))


def list_compact_variants(catalogue):
    """Return each full message of `catalogue` that has a compact variant, followed by that."""
    return "".join(
        f"{catalogue.format_message(message_id.removesuffix(COMPACT_SUFFIX), **arguments)}\n"
        f"    {catalogue.format_message(message_id, **arguments)}\n"
        for message_id, arguments in generate_compact_calls(catalogue)
    )
