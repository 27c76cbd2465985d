"""A pseudolocale: English transliterated to Cyrillic, so that hard-coded English is detectable."""

import re
from configparser import RawConfigParser
from string import ascii_lowercase

from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Transformer

from game.language.catalogue import ENGLISH, Catalogue
from game.language.word_lists import load_native_entries

LANGUAGE_CODE = "bg"  # Babel's month and weekday names are then in Cyrillic too.
CYRILLIC_LETTERS = "абцдефгхижклмнопярстувшщюз"
TRANSLITERATION_TABLE = str.maketrans(
    ascii_lowercase + ascii_lowercase.upper(), CYRILLIC_LETTERS + CYRILLIC_LETTERS.upper()
)


def pseudolocalize_text(text):
    return text.translate(TRANSLITERATION_TABLE)


class TransliteratingTransformer(Transformer):
    """A Fluent syntax tree transformer that transliterates text elements, but not identifiers."""

    def visit_TextElement(self, node):
        node.value = pseudolocalize_text(node.value)
        return node


def build_pseudolocale_catalogue(parent_directory):
    """Write the pseudolocale's files under `parent_directory`, and return its catalogue."""
    directory = parent_directory / LANGUAGE_CODE
    directory.mkdir()
    for path in ENGLISH.fluent_paths:
        resource = TransliteratingTransformer().visit(FluentParser().parse(path.read_text("utf-8")))
        source = FluentSerializer().serialize(resource)
        # Real translations use terms and message references, so exercise both.
        source = re.sub(
            "(?m)^goodbye = .*", "goodbye = { -bye }.\n-bye = Чао, { names-you }", source
        )
        (directory / path.name).write_text(source, "utf-8")
    parser = RawConfigParser()
    for entry_id, value in load_native_entries(ENGLISH).items():
        section, name = entry_id.split(".")
        parser.read_dict(
            {section: {name: LANGUAGE_CODE if name == "locale" else pseudolocalize_text(value)}}
        )
    with (directory / "words.ini").open("w", encoding="utf-8") as file:
        parser.write(file)
    return Catalogue(directory)
