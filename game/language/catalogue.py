"""Message formatting: the only path from a message id to localized text.

Each player has an `OutputProfile`, which is active while their dialog runs. One server can
therefore format differently for each seat, and no function needs a profile parameter. A new thread
starts with the default profile.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from enum import IntEnum
from functools import cache, cached_property, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from fluent.runtime import FluentBundle, FluentResource
from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import Card

MessageArgument = str | int | None
TextProvider = Callable[[], str]  # Returns text in the language that is active when it is called.
_FormReference = tuple[str, str]  # A form and an argument name: ("the", "card") for $the-card.
P = ParamSpec("P")
T = TypeVar("T")

LANGUAGES_DIRECTORY = Path(__file__).parent
COMPACT_SUFFIX = "-compact"  # Ends the id of a message's optional variant for a small display.
_ENTRY_PATTERN = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?:[ }].*)?$)*", re.MULTILINE)
_REFERENCE_PATTERN = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")
_FORM_PATTERN = re.compile(r"\$(\w+)-(\w+)")


class Verbosity(IntEnum):
    """Selects a message's value, its `.brief` attribute or its `.terse` attribute."""

    NORMAL = 0
    BRIEF = 1
    TERSE = 2


class Catalogue:
    """One language's Fluent messages and terms, from a directory named by the language's code.

    Files are read on first use, so an unused language adds nothing to start-up time.
    """

    def __init__(self, directory: Path) -> None:
        self.language = directory.name
        self.directory = directory
        self._forms_by_entry: dict[str, set[_FormReference]] = {}  # Only loaded entries.

    @property
    def fluent_paths(self) -> list[Path]:
        return sorted(self.directory.glob("[!.]*.ftl"))  # Editors and macOS create hidden files.

    @cached_property
    def native_sources(self) -> dict[str, str]:
        """The unparsed source of each entry that this language defines, by entry id."""
        # Entries are parsed on first use: parsing them all would double the start-up time.
        contents = (path.read_text("utf-8-sig", "replace") for path in self.fluent_paths)
        return {
            match[1]: match[0] for content in contents for match in _ENTRY_PATTERN.finditer(content)
        }

    @cached_property
    def sources(self) -> dict[str, str]:
        """`native_sources`, plus the English source of each entry that this language lacks."""
        return ENGLISH.native_sources | self.native_sources

    @cached_property
    def bundle(self) -> FluentBundle:
        functions: dict[str, Any] = {"BEGINS": _match_word_start}
        return FluentBundle([self.language], functions, use_isolating=False)

    def activate(self) -> AbstractContextManager[None]:
        """Make this catalogue active within the `with` block, keeping the other profile fields."""
        profile = replace(get_active_profile(), catalogue=self)
        return use_profile(lambda: profile)

    @lru_cache(20_000, typed=True)  # noqa: B019  A busy server formats the same messages often.
    def format_message(
        self,
        message_id: str,
        verbosity: Verbosity = Verbosity.NORMAL,
        /,
        **arguments: MessageArgument,
    ) -> str:
        """Format `message_id` with `arguments`, falling back to English on a formatting error."""
        try:
            return self.format_without_fallback(message_id, verbosity, **arguments)
        except (LookupError, TypeError, ValueError, re.error):
            if self is ENGLISH:
                raise
            # An error in a translation must not end a game.
            return ENGLISH.format_message(message_id, verbosity, **arguments)

    def format_without_fallback(
        self,
        message_id: str,
        verbosity: Verbosity = Verbosity.NORMAL,
        /,
        **arguments: MessageArgument,
    ) -> str:
        """Format `message_id` with `arguments` at `verbosity`.

        Raises LookupError if `message_id` is unknown or has no value, and otherwise the first
        error that Fluent reports, such as a missing argument.
        """
        forms = self._load_entry(message_id)
        message = self.bundle.get_message(message_id)
        pattern = message.value
        for attribute in ("brief", "terse")[:verbosity]:
            pattern = message.attributes.get(attribute, pattern)
        if pattern is None:
            raise LookupError(f"message {message_id!r} has no value in {self.language!r}")
        variables = self._build_variables(arguments, forms)
        formatted_text, errors = self.bundle.format_pattern(pattern, variables)
        if errors:
            raise errors[0]
        return str(formatted_text)

    def _build_variables(
        self, arguments: dict[str, MessageArgument], forms: set[_FormReference]
    ) -> dict[str, MessageArgument]:
        """Return the Fluent variables for `arguments`, with card names and each of `forms`."""
        variables: dict[str, MessageArgument] = {}
        card_ids = {
            name: value.name.lower() for name, value in arguments.items() if isinstance(value, Card)
        }
        for name, value in arguments.items():
            if name in card_ids:
                variables[name] = self.format_message("card-name", id=card_ids[name])
                variables[f"{name}-s"] = self.format_message("names-plural", id=card_ids[name])
            elif value is not None:
                variables[name] = int(value) if isinstance(value, bool) else value
        for form, name in forms:
            if name in variables:
                inflected_word = self.format_message(
                    get_form_message_id(form), id=card_ids.get(name, ""), word=variables[name]
                )
                variables[f"{form}-{name}"] = (
                    inflected_word if form.islower() else _capitalize_first(inflected_word)
                )
        return variables

    def _load_entry(self, entry_id: str, ancestor_ids: tuple[str, ...] = ()) -> set[_FormReference]:
        """Add `entry_id` and the entries it references to `bundle`. Return the forms they use.

        `ancestor_ids` are the entries that are being loaded, so that a reference cycle ends.
        """
        if entry_id not in self._forms_by_entry and entry_id not in ancestor_ids:
            source = self.sources[entry_id]
            forms = {(form, name) for form, name in _FORM_PATTERN.findall(source) if name != "s"}
            for referenced_id in self.sources.keys() & _REFERENCE_PATTERN.findall(source):
                forms |= self._load_entry(referenced_id, (*ancestor_ids, entry_id))
            self.bundle.add_resource(FluentResource(source))
            self._forms_by_entry[entry_id] = forms
        return self._forms_by_entry.get(entry_id, set())


def get_form_message_id(form: str) -> str:
    """Return the id of the message that inflects a word to `form`: `form-the` for `$the-card`."""
    return "a-card" if form.lower() == "a" else f"form-{form.lower()}"


def _capitalize_first(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def _match_word_start(word: object, pattern: str) -> int:
    """Return 1 if `word` starts with the regular expression `pattern`, and otherwise 0.

    This is the Fluent function BEGINS, for words such as "de" that change before a vowel.
    """
    return int(bool(re.match(pattern, unicodedata.normalize("NFD", str(word)), re.IGNORECASE)))


ENGLISH = Catalogue(LANGUAGES_DIRECTORY / "en")
CATALOGUES = {ENGLISH.language: ENGLISH} | {
    path.name: Catalogue(path)
    for path in sorted(LANGUAGES_DIRECTORY.glob("[a-z]*/"))
    if path != ENGLISH.directory and not path.suffix
}


class OutputProfile(Struct, frozen=True):
    """The settings that determine the localization and layout of one player's output."""

    catalogue: Catalogue = ENGLISH
    verbosity: Verbosity = Verbosity.NORMAL
    is_browser: bool = False
    braille_cell_count: int = 0  # The width of the braille display, or 0 if there is none.
    large_print: bool = False
    is_remote: bool = False  # Whether the output goes to a client, which does its own layout.

    @property
    def is_compact(self) -> bool:
        """Whether the display is small, so that each message takes its shortest form."""
        return bool(self.braille_cell_count) or self.large_print

    @property
    def event_verbosity(self) -> Verbosity:
        """The verbosity of match events: TERSE if `is_compact`, so that they fit."""
        return Verbosity.TERSE if self.is_compact else self.verbosity

    @property
    def recap_verbosity(self) -> Verbosity:
        """The verbosity of past events, which are told in full unless `is_compact`."""
        return Verbosity.TERSE if self.is_compact else Verbosity.NORMAL


_DEFAULT_PROFILE = OutputProfile()
_profile_provider = ContextVar[Callable[[], OutputProfile]](
    "profile_provider", default=lambda: _DEFAULT_PROFILE
)


@contextmanager
def use_profile(get_profile: Callable[[], OutputProfile]) -> Iterator[None]:
    """Make the result of `get_profile` the active profile within the `with` block.

    It is called at each use, so a setting that changes inside the block takes effect at once.
    """
    token = _profile_provider.set(get_profile)
    try:
        yield
    finally:
        _profile_provider.reset(token)


def get_active_profile() -> OutputProfile:
    return _profile_provider.get()()


def get_catalogue(language: str) -> Catalogue:
    """Return the catalogue with the code `language`, or the English one if there is none."""
    return CATALOGUES.get(language, ENGLISH)


def get_active_catalogue() -> Catalogue:
    return get_active_profile().catalogue


def cache_per_language(function: Callable[P, T]) -> Callable[P, T]:
    """Memoize `function` by its arguments and the active catalogue."""
    cached_function: Callable[..., T] = cache(lambda _, *args, **kwargs: function(*args, **kwargs))

    @wraps(function)
    def call_cached(*args: P.args, **kwargs: P.kwargs) -> T:
        return cached_function(get_active_profile().catalogue, *args, **kwargs)

    return call_cached


def format_message(
    message_id: str, verbosity: Verbosity | None = None, /, **arguments: MessageArgument
) -> str:
    """Format `message_id` for the active profile. `verbosity` overrides `profile.verbosity`.

    A card passed as `card` is available as `$card`, `$a-card` and `$card-s`: Guard, a Guard,
    Guards. A language may define further forms: see docs/translating.md.
    """
    profile = get_active_profile()
    # A message that mentions keys or menus has a variant for the page, which has buttons instead.
    if profile.is_browser and (page_id := f"{message_id}-on-page") in ENGLISH.native_sources:
        message_id = page_id
    # A translation that lacks a compact variant uses its own full message, not the English one.
    if profile.is_compact and message_id + COMPACT_SUFFIX in profile.catalogue.native_sources:
        message_id += COMPACT_SUFFIX
    verbosity = profile.verbosity if verbosity is None else verbosity
    return profile.catalogue.format_message(message_id, verbosity, **arguments)


def format_optional_message(message_id: str) -> str:
    """Format the edition-specific `message_id`, or return an empty string if it is undefined."""
    return format_message(message_id) if message_id in get_active_catalogue().sources else ""


class LazyMessage:
    """A message id and its arguments, formatted in the language that is active at output time."""

    def __init__(self, message_id: str, /, **arguments: MessageArgument) -> None:
        self.message_id = message_id
        self.arguments = arguments

    def format(self, verbosity: Verbosity | None = None) -> str:
        return format_message(self.message_id, verbosity, **self.arguments)

    def __call__(self) -> str:
        return self.format()

    __str__ = __call__


class LocalizedError(Exception):
    """An exception whose `str()` is a catalogue message in the active language."""

    def __init__(self, message_id: str, /, **arguments: MessageArgument) -> None:
        self.message = LazyMessage(message_id, **arguments)
        super().__init__(message_id)

    def __str__(self) -> str:
        return self.message()


class Refusal(LocalizedError):
    """The error for a rejected request. `str()` returns the localized reason for the player."""


@cache_per_language
def format_card(card: Card) -> str:
    return format_message("card-name", id=card.name.lower())


def format_card_with_article(card: Card) -> str:
    return format_message("a-card", id=card.name.lower())


def format_list(items: Iterable[str], conjunction: str = "and") -> str:
    """Join `items` with commas and a final `conjunction`: "and", "or", "nor", or "comma"."""
    items, comma = list(items), format_message("names-comma")
    if conjunction == "comma" or len(items) < 2:
        return comma.join(items)
    id_suffix = conjunction if conjunction in ("or", "nor") else "and"
    return format_message(f"names-{id_suffix}", rest=comma.join(items[:-1]), last=items[-1])
