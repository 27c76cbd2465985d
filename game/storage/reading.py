"""Reading of match records. A record is validated by replaying it, and is never modified."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.bots import LEVELS
from game.language.catalogue import Refusal, format_message
from game.language.errors import READ_ERRORS, InvalidContentError, describe_error
from game.parsing.tagger import get_normalized_items
from game.rules import daily
from game.rules.cards import Card, Cards
from game.rules.editions import CLASSIC, EDITIONS, MAX_PLAYERS, Edition
from game.rules.events import Keep, Move, RoundEnded
from game.rules.match import IllegalDeal
from game.rules.moves import IllegalMove
from game.rules.record import (
    DealEntry,
    HintEntry,
    KeepEntry,
    PlayEntry,
    RecordEntry,
    ResultEntry,
    StandInEntry,
    build_entries,
)
from game.rules.table import Header, Table
from game.storage.decoding import (
    JsonObject,
    build_file_refusal,
    decode_json_object,
    get_first_character,
    read_file,
    transcode_json,
    validate_line_count,
)
from game.validation import InvalidFieldError, convert_struct, matches_type
from speech.sanitize import strip_control_characters

MAX_IMPORTED_NAME_LENGTH = 40  # Other programs' names may exceed this program's limit.
MIN_START_YEAR, MAX_START_YEAR = "1971", "3000"  # Windows cannot convert other years to local time.
_MATCH_ID_PATTERN = re.compile("[0-9a-f]{32}")
ENTRY_TYPES: dict[str, type[RecordEntry]] = {
    "match": Header,
    "round": DealEntry,
    "stand-in": StandInEntry,
    "hinted": HintEntry,
    "play": PlayEntry,
    "keep": KeepEntry,
    "result": ResultEntry,
}


# The header keys that only this program defines, each with a test for a value that it could write.
EXTRA_KEY_VALIDATORS: dict[str, Callable[[Any, JsonObject], bool]] = {
    "level": lambda value, header: value in LEVELS,
    "seed": lambda value, header: type(value) is int,
    "id": lambda value, header: isinstance(value, str) and bool(_MATCH_ID_PATTERN.fullmatch(value)),
    "started": lambda value, header: (
        matches_type(value, Annotated[datetime, Meta(tz=True)])
        and MIN_START_YEAR <= value < MAX_START_YEAR
    ),
    "online": lambda value, header: value is True,
    "practice": lambda value, header: value is True,
    "people": lambda value, header: (
        header.get("online") is True
        and type(value) is int
        and isinstance(header.get("players"), list)
        and 0 < value <= len(header["players"])
    ),
    "seat": lambda value, header: (
        any(header.get(key) is True for key in ("online", "practice"))
        and type(value) is int
        and 0 <= value < MAX_PLAYERS
    ),
    "daily": lambda value, header: (
        matches_type(value, date)
        and isinstance(players := header.get("players"), list)
        and (header.get("format"), len(players), header.get("tokens_to_win"), header.get("level"))
        == (CLASSIC.record_format, daily.PLAYER_COUNT, daily.TOKENS_TO_WIN, daily.LEVEL)
    ),
    "undos": lambda value, header: "daily" in header and type(value) is int and value > 0,
    "replay": lambda value, header: "daily" in header and value is True,
}


class Record(Struct, frozen=True):
    """A replayed record, with the data that is needed to append to its file."""

    table: Table
    intact_data: bytes  # The file's lines in UTF-8, without a truncated last line.
    missing_entries: tuple[RecordEntry, ...]  # The last round's result, if the file lacks it.


def is_record(path: Path, data: bytes) -> bool:
    """Return whether `path`, whose content is `data`, is a record and not a transcript."""
    return path.suffix.lower() == ".jsonl" or get_first_character(data) == "{"


def read_record(path: Path, data: bytes | None = None) -> Record:
    """Replay the record at `path`, or its content `data` if that is given.

    Raises a Refusal with the file name, the line number and the cause.
    """
    try:
        data = _drop_truncated_line(transcode_json(read_file(path) if data is None else data))
    except UnicodeError as error:
        raise build_file_refusal(path, describe_error(error)) from None
    validate_line_count(path, data)
    replayer = _RecordReplayer()
    for line_number, line in enumerate(data.splitlines(), 1):
        try:
            if line.strip() and (entry := _decode_entry(line, replayer.edition)):
                replayer.apply_entry(entry)
        except READ_ERRORS as error:
            cause = describe_error(error)
            raise Refusal("bad-line", file=path.name, line=str(line_number), cause=cause) from None
    if not replayer.table:
        raise build_file_refusal(path, format_message("fault-no-match"))
    return Record(replayer.table, data, replayer.pending_entries)


def read_header(path: Path) -> Header:
    """Return the header of the record at `path`, without validating the rest. Raises a Refusal."""
    data = read_file(path)
    with suppress(UnicodeError):
        data = transcode_json(data).lstrip().partition(b"\n")[0]
    return read_record(path, data).table.header


def read_header_and_deck(path: Path) -> tuple[Header, Cards, list[bytes]]:
    """Return the header, first readable deck and non-blank UTF-8 lines of the record at `path`.

    Nothing is replayed, so the record is not validated. Raises a Refusal.
    """
    header: Header | None = None
    deck: Cards = ()
    with suppress(*READ_ERRORS):
        lines = [line for line in transcode_json(read_file(path)).splitlines() if line.strip()]
        for line in lines:
            entry = _decode_entry(line, EDITIONS[header.edition] if header else CLASSIC)
            if isinstance(entry, DealEntry):
                deck = entry.deck
                break
            if isinstance(entry, Header):
                header = entry
    if not header:
        raise build_file_refusal(path, format_message("fault-no-match"))
    return header, deck, lines


def _drop_truncated_line(data: bytes) -> bytes:
    """Return `data` without its last line, if an interrupted write left that incomplete."""
    body = data.rstrip()
    last_line_offset = max(body.rfind(b"\n"), body.rfind(b"\r")) + 1
    try:
        msgspec.json.decode(body[last_line_offset:], type=msgspec.Raw)
    except READ_ERRORS:
        # An editor may have added a line end after the truncation.
        if last_line_offset and not (
            body.endswith(b"}") and re.search(b"[\r\n]", data[last_line_offset:])
        ):
            return data[:last_line_offset]
    return data


def _decode_entry(line: bytes, edition: Edition) -> RecordEntry | None:
    """Decode the record line `line`. Returns None for a type that `edition` does not have."""
    fields = decode_json_object(line)
    if not isinstance(tag := fields.get("type"), str):
        raise InvalidFieldError("type")
    entry_type = ENTRY_TYPES.get(tag)
    if entry_type is Header:
        return _decode_header(fields)
    # Format 1 has no Spy or Chancellor, so `spy` and `keep` are unknown in it, and ignored.
    if not entry_type or (entry_type is KeepEntry and Card.CHANCELLOR not in edition.rank):
        return None
    if Card.SPY in edition.rank:
        fields.setdefault("spy", None)
    else:
        fields.pop("spy", None)
    fields = {key: fields[key] for key in entry_type.__struct_encode_fields__ if key in fields}
    return convert_struct(edition.decode_ranks(fields) | {"edition": edition.name}, entry_type)


def _decode_header(fields: JsonObject) -> Header:
    # Another program may use the names of the extra keys for other data.
    foreign_keys = {
        key
        for key, is_valid in EXTRA_KEY_VALIDATORS.items()
        if key in fields and not is_valid(fields[key], fields)
    }
    own_keys = (key for key in Header.__struct_fields__ if key not in foreign_keys)
    own_fields = {key: fields[key] for key in own_keys if key in fields}
    header = convert_struct(own_fields | {"edition": _get_header_edition(fields).name}, Header)
    return replace(header, players=tuple(_sanitize_names(header.players)))


def _get_header_edition(fields: JsonObject) -> Edition:
    """Return the edition that the `format` and `edition` keys of `fields` specify."""
    format_version = fields.get("format")
    if not isinstance(format_version, int) or format_version <= CLASSIC.record_format:
        return CLASSIC
    if format_version > max(edition.record_format for edition in EDITIONS.values()):
        raise InvalidContentError("newer", format=str(format_version))
    edition = EDITIONS.get(str(fields.get("edition")))
    if not edition or edition.record_format != format_version:
        raise InvalidFieldError("edition")
    return edition


def _sanitize_names(players: tuple[str, ...]) -> Iterator[str]:
    """Yield `players` sanitized. An empty, duplicate or reserved name becomes a seat number."""
    printable_names = (
        strip_control_characters(name[:MAX_IMPORTED_NAME_LENGTH]) for name in players
    )
    names = [" ".join(name.split()) for name in printable_names]
    reserved_names = get_normalized_items("lists.you")
    for seat, name in enumerate(names):
        is_valid = name and name not in names[:seat] and name.casefold() not in reserved_names
        yield name if is_valid else format_message("seat-name", seat=seat + 1)


def _build_move(entry: PlayEntry | KeepEntry) -> Move:
    if isinstance(entry, PlayEntry):
        return Move(entry.card, entry.target, entry.guess)
    if not (entry.card and entry.returned_cards):
        raise IllegalMove(f"{entry} needs both card and under")
    return Keep(entry.card, under=entry.returned_cards)


class _RecordReplayer:
    """A builder of a `Table` from record entries. An illegal one raises InvalidContentError."""

    def __init__(self) -> None:
        self.table: Table | None = None
        self.pending_entries: tuple[RecordEntry, ...] = ()

    @property
    def edition(self) -> Edition:
        return self.table.edition if self.table else CLASSIC

    def apply_entry(self, entry: RecordEntry) -> None:
        table = self.table
        if isinstance(entry, Header):
            if table:
                raise InvalidContentError("second-match")
            if len(entry.players) > EDITIONS[entry.edition].max_players:
                raise InvalidFieldError("players")
            if entry.seat >= len(entry.players):
                raise InvalidFieldError("seat")
            self.table = Table(entry)
        elif not table:
            raise InvalidContentError("no-match")
        elif isinstance(entry, StandInEntry):
            table.stand_in()
        elif isinstance(entry, HintEntry):
            table.note_hint()
        elif isinstance(entry, ResultEntry):
            if self.pending_entries != (ResultEntry(tuple(sorted(entry.winners)), entry.spy_seat),):
                raise InvalidContentError("result")
            self.pending_entries = ()
        elif self.pending_entries:
            raise InvalidContentError("no-result")
        elif isinstance(entry, DealEntry):
            self._apply_deal(table, entry)
        elif isinstance(entry, PlayEntry | KeepEntry):
            self._apply_play(table, entry)

    def _apply_deal(self, table: Table, deal: DealEntry) -> None:
        if not table.news and deal.first_seat in table.opening.seats:
            table = self.table = Table(table.header, deal.first_seat)
        board = table.match.board
        if board.turn is not None or board.champions:
            raise InvalidContentError("deal-time")
        if not board.may_start(deal.first_seat):
            raise InvalidContentError("first")
        try:
            table.deal(deal.deck, deal.first_seat)
        except IllegalDeal:
            raise InvalidContentError("deck", count=len(table.edition.deck)) from None

    def _apply_play(self, table: Table, play: PlayEntry | KeepEntry) -> None:
        if play.seat != table.match.board.turn:
            raise InvalidContentError("turn")
        player_name = table.header.players[play.seat]
        try:
            table.play(_build_move(play))
        except IllegalMove:
            if isinstance(play, KeepEntry) or table.match.board.choosing:
                raise InvalidContentError("keep", name=player_name) from None
            reason = "move" if play.card in table.match.hands[play.seat] else "not-held"
            raise InvalidContentError(reason, name=player_name, card=play.card) from None
        if isinstance(table.news[-1].event, RoundEnded):
            self.pending_entries = tuple(build_entries(table.news[-1:], (), table.edition))
