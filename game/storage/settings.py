"""The player's settings, from the settings file and from command-line flags."""

from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath
from typing import Annotated, Literal, TypedDict, Unpack

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.bots import Level
from game.language.catalogue import format_list, format_message
from game.language.quoting import quote_input
from game.rules.editions import CLASSIC, EDITIONS
from game.storage.data_directory import DataDirectory
from game.storage.store import Document, JsonStore
from game.validation import matches_type
from speech.output.interfaces import SpeechMode

VerbosityName = Literal["normal", "brief", "terse"]
KeyMode = Literal["lines", "single"]
EchoTestResult = Literal["unasked", "once", "twice"]  # How often the test line was spoken.
# By the name of each screen reader that has been introduced, and then by `ConsoleKind`.
EchoTestResults = dict[str, dict[str, EchoTestResult]]
BrailleCellCount = Literal[0, 20, 40]  # 0 means no display.

# The console that an answer in `Settings.heard` implies, as JAWS is reported to read only conhost.
LEGACY_CONSOLE_KINDS = {"twice": "conhost", "once": "windows-terminal"}


class FastPlaySettings(Struct, frozen=True):
    """The settings that fast play changes."""

    keys: KeyMode = "lines"
    verbosity: VerbosityName = "normal"
    pauses: bool = True
    sounds: bool = False


class Settings(Struct, frozen=True):
    """The content of `settings.json`. Each field is named as its key in docs/files.md."""

    format: Literal[1] = 1
    name: str = ""
    verbosity: VerbosityName = "normal"
    level: Level = "standard"
    confirm: bool = True
    speech: SpeechMode = "auto"
    heard: EchoTestResult = "unasked"  # Only read. Earlier releases saved it, for `reader_met`.
    rate: Annotated[int, Meta(ge=80, le=1350)] = 200
    volume: Annotated[int, Meta(ge=10, le=100)] = 100
    voice: str = ""
    speak_keys: bool = True
    bell: bool = False
    listen: bool = False
    model: str = ""
    hold: bool = False
    server: str = ""
    last_joined: str = ""
    reader_met: str = ""  # Only read, like `heard`.
    screen_readers: EchoTestResults = {}
    voice_offered: bool = False
    voice_with_reader: bool = False  # Whether the built-in voice ignores a screen reader.
    teaching_offered: bool = False
    language: str = "en"
    keys: KeyMode = "lines"
    pauses: bool = True
    sounds: bool = False
    sound_volume: Annotated[int, Meta(ge=10, le=100)] = 50
    fast_play_offered: bool = False
    before_fast_play: FastPlaySettings = FastPlaySettings()
    edition: str = CLASSIC.name
    braille: BrailleCellCount = 0
    large_print: bool = False

    def __post_init__(self) -> None:
        if self.edition not in EDITIONS:
            raise ValueError(f"edition is {self.edition!r}, expected one of {list(EDITIONS)}")

    @property
    def echo_test_results(self) -> EchoTestResults:
        """`screen_readers`, with the one screen reader that an earlier release has saved."""
        console_kind = LEGACY_CONSOLE_KINDS.get(self.heard)
        legacy_results = {console_kind: self.heard} if console_kind else {}
        return ({self.reader_met: legacy_results} if self.reader_met else {}) | self.screen_readers

    def get_echo_test_result(self, reader_name: str, console_kind: str) -> EchoTestResult:
        return self.echo_test_results.get(reader_name, {}).get(console_kind, "unasked")

    def list_console_readers(self, console_kind: str) -> set[str]:
        """Return the names of the screen readers that read a `console_kind` console themselves."""
        return {"NVDA"} | {
            reader_name
            for reader_name, results in self.echo_test_results.items()
            if results.get(console_kind) == "twice"
        }


class SettingsChanges(TypedDict, total=False):
    """New values for some fields of `Settings`. A test keeps the two declarations equal."""

    name: str
    verbosity: VerbosityName
    level: Level
    confirm: bool
    speech: SpeechMode
    heard: EchoTestResult
    rate: int
    volume: int
    voice: str
    speak_keys: bool
    bell: bool
    listen: bool
    model: str
    hold: bool
    server: str
    last_joined: str
    reader_met: str
    screen_readers: EchoTestResults
    voice_offered: bool
    voice_with_reader: bool
    teaching_offered: bool
    language: str
    keys: KeyMode
    pauses: bool
    sounds: bool
    sound_volume: int
    fast_play_offered: bool
    before_fast_play: FastPlaySettings
    edition: str
    braille: BrailleCellCount
    large_print: bool


class SettingsStore:
    """An in-memory store of the current settings.

    `explicit_names` are the settings that a file, a flag or an update has set. `flag_overrides`
    are those in which a command-line flag differs from the saved value.
    """

    def __init__(self, settings: Settings) -> None:
        self.current = settings
        self.flag_overrides: set[str] = set()
        self.explicit_names: set[str] = set()
        self.is_voice_suspended = False  # While a screen reader speaks in its place.

    @property
    def speech_mode(self) -> SpeechMode:
        """The speech mode that is in effect, which may differ from `current.speech`."""
        may_yield = self.current.speech == "voice" and not self.current.voice_with_reader
        return "auto" if self.is_voice_suspended and may_yield else self.current.speech

    def update(self, **changes: Unpack[SettingsChanges]) -> None:
        self.flag_overrides -= set(changes)
        self.explicit_names |= set(changes)
        self.current = replace(self.current, **changes)

    @contextmanager
    def override(self, **changes: Unpack[SettingsChanges]) -> Iterator[None]:
        """Apply `changes` within the block without saving them, then restore those settings."""
        previous_values = {name: getattr(self.current, name) for name in changes}
        self.current = replace(self.current, **changes)
        try:
            yield
        finally:
            self.current = replace(self.current, **previous_values)


class FileSettingsStore(SettingsStore):
    """A settings store backed by `settings.json`. `flags` override it for this process only."""

    def __init__(self, data_directory: DataDirectory, flags: SettingsChanges) -> None:
        self._data_directory, self._path = data_directory, data_directory.path / "settings.json"
        self._store = JsonStore[Document](
            data_directory, self._path, dict, error_message_id="settings-damaged", indent=2
        )
        saved_values = self._drop_invalid_values(self._store.load())
        super().__init__(msgspec.convert({**saved_values, **flags}, Settings))
        self.flag_overrides = {
            name for name, value in flags.items() if value != saved_values.get(name)
        }
        self.explicit_names = {*saved_values, *flags}

    def update(self, **changes: Unpack[SettingsChanges]) -> None:
        super().update(**changes)
        self._store.update(lambda saved_values: dict(changes))

    def _drop_invalid_values(self, saved_values: Document) -> Document:
        """Return `saved_values` without the invalid ones, and report those.

        An invalid value stays in the file until its setting is changed.
        """
        invalid_keys = [
            key for key in saved_values if not matches_type({key: saved_values[key]}, Settings)
        ]
        if invalid_keys:
            notice = format_message(
                "settings-not-allowed",
                file=realpath(self._path),
                keys=format_list(map(quote_input, invalid_keys)),
                count=len(invalid_keys),
            )
            self._data_directory.on_notice(notice)
        return {key: value for key, value in saved_values.items() if key not in invalid_keys}
