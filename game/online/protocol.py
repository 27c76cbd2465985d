"""The messages between a client and a server. docs/protocol.md describes them.

No dialog type is part of a message: `game.online.conversion` converts to and from these.
"""

import logging
from datetime import date, datetime
from typing import Annotated, Final, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from game.bots import Level
from game.match_config import MAX_TOKENS
from game.rules.cards import Card
from game.rules.editions import CLASSIC, EDITIONS, MAX_PLAYERS
from game.rules.events import Heard
from game.storage.settings import SettingsStore

PROTOCOL_VERSION: Final = 1
DEFAULT_PORT = 8765
DEFAULT_FILE_NAME = "love-letter.jsonl"
TLS_FALLBACK_HEADER = "Love-Letter-TLS-Fallback"  # On a plaintext request, after TLS has failed.
MAX_RECORD_LENGTH = 500_000  # In characters. It is about 600 rounds of four players.

# Peers routinely disconnect or send malformed data, and websockets would log it to the terminal.
SILENT_LOGGER = logging.Logger("love-letter", logging.CRITICAL + 1)

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=2**53)]
Address = Annotated[str, Meta(max_length=300)]


class VersionProbe(Struct):
    """The keys that a client's first message has in every version of the protocol."""

    protocol: int
    options: object = field(default=None, name="style")
    type: object = None

    @property
    def language(self) -> str:
        return convert_or_default(self.options, ClientOptions()).language


class ResumeCursor(Struct, frozen=True):
    """A client's position in the output, which is all the state needed to resume its seat."""

    match_number: Count = field(default=0, name="match")
    event_count: Count = field(default=0, name="events")
    notice_count: Count = field(default=0, name="notices")
    # The card of a move that loses the Princess, until it is confirmed.
    warned_card: Card | None = field(default=None, name="warned")
    # The mistake under review, from 1, or 0 for none.
    mistake_number: Count = field(default=0, name="mistake")
    is_mistake_answered: bool = field(default=False, name="mistake_answered")


class ClientOptions(Struct, frozen=True, kw_only=True):
    """The player's settings that affect how the server formats its output."""

    brief: bool = False
    confirm: bool = True
    language: str = "en"  # It is ignored in an `AnswerMessage`.
    terse: bool = False
    pauses: bool = True
    single_keys: bool = False
    sounds: bool = False
    braille: Literal[0, 20, 40] = 0
    large_print: bool = False

    def apply_to(self, settings_store: SettingsStore) -> None:
        settings_store.update(
            verbosity="terse" if self.terse else "brief" if self.brief else "normal",
            confirm=self.confirm,
            pauses=self.pauses,
            keys="single" if self.single_keys else "lines",
            sounds=self.sounds,
            braille=self.braille,
            large_print=self.large_print,
        )


class HelloMessage(Struct, frozen=True, kw_only=True):
    """The base class of a client's first message, with the fields common to all its types."""

    protocol: int = PROTOCOL_VERSION
    options: ClientOptions = field(default=ClientOptions(), name="style")
    is_browser: bool = field(default=False, name="page")
    address: Address = ""  # The server's public URL, for the invitation link.
    # The matches that a browser holds. After the first few, a score is not compared with the bots'.
    finished_match_count: Count = field(default=0, name="played")


class DailyRequest(Struct, frozen=True):
    """A request for the daily match of the date in `local_time`, which is the client's clock."""

    local_time: Annotated[datetime, Meta(tz=True)] = field(name="time")
    # Whether the client has shown that date's cards before.
    is_replay: bool = field(default=False, name="replay")


class OpenMessage(HelloMessage, frozen=True, kw_only=True, tag="open"):
    """A request to create a table, with the sender as its host."""

    name: str = ""
    seat_count: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)] = field(default=4, name="players")
    tokens_to_win: Annotated[int, Meta(ge=1, le=MAX_TOKENS)] | None = field(
        default=None, name="tokens"
    )
    level: Level = "standard"
    is_solo: bool = field(default=False, name="solo")
    # Whether the server runs in the host's process.
    is_embedded: bool = field(default=False, name="at_home")
    edition: str = CLASSIC.name
    daily: DailyRequest | None = None  # It overrides the table's options.

    def __post_init__(self) -> None:
        if self.daily and not self.is_solo:
            raise ValueError("a daily match requires solo")
        edition = EDITIONS.get(self.edition)
        if not edition or self.seat_count not in edition.tokens_to_win:
            raise ValueError(f"edition {self.edition!r} has no table of {self.seat_count} seats")


class SavedSeat(Struct, frozen=True):
    """The credentials and cursor of a seat that a browser has stored."""

    code: str
    token: str
    cursor: ResumeCursor = field(default=ResumeCursor(), name="heard")


class JoinMessage(HelloMessage, frozen=True, kw_only=True, tag="join"):
    """A request for a seat at table `code`, or to watch it if `is_watching`."""

    code: str
    name: str = ""
    is_watching: bool = field(default=False, name="watch")
    # If one is at this table, the server resumes it instead.
    saved_seats: tuple[SavedSeat, ...] = field(default=(), name="held")


class ReturnMessage(HelloMessage, frozen=True, kw_only=True, tag="return"):
    """A request to resume the seat of `token` at table `code`, from `cursor`."""

    code: str
    token: str
    cursor: ResumeCursor = field(default=ResumeCursor(), name="heard")


class ReviewMessage(HelloMessage, frozen=True, kw_only=True, tag="review"):
    """A request to review `record`. No seat is assigned, and the server stores nothing."""

    record: str
    file_name: Annotated[str, Meta(max_length=255)] = DEFAULT_FILE_NAME  # For error messages.
    # These resume a review, and have the values of its last `OutputMessage`.
    step_index: Count = field(default=0, name="stop")
    perspective: Count = 0
    is_trial: bool = field(default=False, name="trial")
    has_notes: bool = field(default=False, name="notes")


class ExportMessage(HelloMessage, frozen=True, kw_only=True, tag="export"):
    """A request for the annotated HTML export of `record`."""

    record: str


class PastGame(Struct, frozen=True):
    """A game that a browser holds, as its record, its cached summary, or both."""

    id: Annotated[str, Meta(max_length=100)]
    record: str = ""
    summary: object = None  # As the server sent it. An invalid one is discarded.


class HistoryMessage(HelloMessage, frozen=True, kw_only=True, tag="history"):
    """A request for drills or the progress report, over `games`. The server stores nothing."""

    activity: Literal["drills", "progress"]
    current_time: Annotated[datetime, Meta(tz=True)] = field(name="now")
    games: tuple[PastGame, ...] = ()  # Newest first.
    drills: object = None  # The drill history, as the server last sent it.
    edition: str = CLASSIC.name  # Of the drills from bots' games.

    def __post_init__(self) -> None:
        if self.edition not in EDITIONS:
            raise ValueError(f"edition {self.edition!r} is unknown")


class UploadMessage(HelloMessage, frozen=True, kw_only=True, tag="upload"):
    """A notification that the next frames hold an `AnalysisRequest`, in `byte_count` bytes."""

    byte_count: Count = field(name="length")


class AnswerMessage(Struct, frozen=True, tag="answer"):
    """An input line, in response to the `OutputMessage` numbered `output_number`."""

    output_number: int = field(name="to")
    text: str
    options: ClientOptions = field(default=ClientOptions(), name="style")
    is_spoken: bool = field(default=False, name="spoken")
    # Whether the question is not yet shown, so that only chat and queries apply.
    is_out_of_band: bool = field(default=False, name="aside")
    # Whether the text may be part of a move.
    may_play: bool = field(default=True, name="plays")
    # Whether the text is chat, even if it is a command's name.
    is_chat: bool = field(default=False, name="chat")
    # The output number at which typing began, if that is an earlier one.
    typing_start_number: int = field(default=0, name="begun_at")
    # Whether the client has already had the command confirmed.
    is_confirmed: bool = field(default=False, name="confirmed")


class OptionsMessage(Struct, frozen=True, tag="restyle"):
    """A notification of changed `options`, after which the server repeats its question."""

    options: ClientOptions = field(name="style")


class LeaveMessage(Struct, frozen=True, tag="leave"):
    """A request to release the sender's seat."""


class AddressMessage(Struct, frozen=True, tag="moved"):
    """A notification of the new public `address` of the host's embedded server."""

    address: Address


class PingMessage(Struct, frozen=True, tag="ping"):
    """A heartbeat that the server echoes, since a page has no access to WebSocket pings."""


class SeatedMessage(Struct, frozen=True, tag="seated"):
    """The server's first message, with the credentials that resume the seat."""

    code: str
    token: str
    cursor: ResumeCursor = field(name="heard")
    protocol: int = PROTOCOL_VERSION
    # The invitation link's QR code, as a data URL.
    qr_code: str = field(default="", name="qr")


class PlayerPanel(Struct, frozen=True, kw_only=True):
    """The display data of one player."""

    name: str
    token_count: int = field(name="tokens")
    state: str
    discards: tuple[int, ...]
    description: str = field(name="line")
    is_away: bool = field(default=False, name="away")
    is_own_seat: bool = field(default=False, name="you")
    # Whether the player won the round that just ended, or the match once it is over.
    has_won: bool = field(default=False, name="won")


class BoardPanel(Struct, frozen=True, kw_only=True):
    """The display data of the board, excluding the players."""

    round_heading: str = field(name="round")
    pile_size: int = field(name="pile")
    hand: tuple[int, ...] = field(name="held")
    face_up_cards: tuple[int, ...] = field(name="face_up")
    ranks: dict[int, int]  # By card value, in this edition.
    tokens_to_win: int


class GamePanels(Struct, frozen=True, kw_only=True):
    """The display data of the page's panels, all built from the seat's `View`."""

    hand_lines: list[str] = field(name="hand")
    table_lines: list[str] = field(name="table")
    players: list[PlayerPanel]
    deduction_lines: list[str] = field(name="notes")
    history_lines: list[str] = field(name="history")
    board: BoardPanel
    full_table_lines: list[str] = field(default_factory=list, name="whole_table")
    score_lines: list[str] = field(default_factory=list, name="score")
    result: str = ""  # The sentence that names the match's winners.


class CommandButton(Struct, frozen=True):
    """A button, and the command line that it sends."""

    id: str
    label: str
    command: str


class MemberRow(Struct, frozen=True):
    """A table member's description, and the buttons that act on that member."""

    id: int
    description: str = field(name="line")
    buttons: list[CommandButton] = field(name="controls")


class TallyRow(Struct, frozen=True):
    """The results of one person, or of all the bots."""

    name: str
    win_count: int = field(name="wins")
    score: int | None


class TallyPanel(Struct, frozen=True):
    """The table's tally, by descending wins."""

    caption: str
    rows: list[TallyRow]


class DailyPanel(Struct, frozen=True):
    """A daily match's date and, once it is scored, its result line by language."""

    daily_date: date = field(name="date")
    result_line: dict[str, str] | None = field(default=None, name="line")
    # For a client that has shown the same decks elsewhere since the match began.
    revealed_line: dict[str, str] | None = None


class RoomPanel(Struct, frozen=True, kw_only=True):
    """The table's members, and the actions that this seat is permitted."""

    title: dict[str, str]  # By language.
    is_solo: bool = field(name="solo")
    is_watching: bool = field(name="watching")
    # Chat lines received from this seat, so that it can detect a lost one.
    chat_count: int = field(name="chats")
    members: list[MemberRow] = field(name="friends")
    # The members who are disconnected or have a pending request.
    awaited_members: list[MemberRow] = field(name="awaited")
    buttons: list[CommandButton] = field(name="controls")
    code: str = ""  # In this seat's language.
    # The table's options, as a sentence.
    options_summary: str = field(default="", name="setup")
    # Whether hints are available now.
    has_coach: bool = field(default=True, name="coach")
    past_title: dict[str, str] | None = None  # By language: the finished match's title.
    # By language: the result and the scores.
    match_result_lines: dict[str, list[str]] | None = field(default=None, name="ending")
    # Whether the match continues the previous one after an undo.
    is_practice: bool = field(default=False, name="practice")
    daily: DailyPanel | None = None
    tally: TallyPanel | None = None


class OriginalMatch(Struct, frozen=True):
    """A match that an undo has ended, for the page to list as a past game."""

    title: dict[str, str]  # By language.
    record: str


class WireChoice(Struct, frozen=True, gc=False):
    """A numbered choice. Its effect is not sent, since only the server acts on that."""

    number: int
    text: str
    name: str
    aliases: tuple[str, ...] = field(default=(), name="also")
    id: str = ""


class WireCardForm(Struct, frozen=True):
    """One playable card with its targets and guesses, from which a page builds a whole move."""

    card: WireChoice
    targets: tuple[WireChoice, ...]
    guesses: tuple[WireChoice, ...]


class WireCue(Struct, frozen=True, gc=False):
    """A sound's name and its stereo position."""

    sound: str
    pan: float = 0.0  # From -1 (left) to 1 (right).


class WireLineMetadata(Struct, frozen=True, gc=False, omit_defaults=True):
    """The structured description of one output line."""

    kind: Literal["event", "answer", "chat", "notice", "refusal"]
    # The event types need no copies here, since docs/python.md already fixes their names.
    observation: Heard | None = field(default=None, name="heard")
    ends_match: bool = False
    cues: tuple[WireCue, ...] = field(default=(), name="sounds")
    is_warning: bool = field(default=False, name="warns")
    full_text: str = field(default="", name="in_full")
    is_emphasized: bool = field(default=False, name="emphasized")
    repeats_chat: bool = False


class OutputMessage(Struct, frozen=True, omit_defaults=True, kw_only=True, tag="said"):
    """A batch of output lines, and the question that follows them."""

    number: int
    lines: tuple[str, ...]
    question: str
    cursor: ResumeCursor = field(name="heard")
    choices: tuple[WireChoice, ...] = ()
    lists_choices: bool = field(default=False, name="listed")
    starts_turn: bool = field(default=False, name="turn")
    # Whether this responds to the client's last `AnswerMessage`.
    is_response: bool = field(default=False, name="answered")
    # Whether leaving now would affect no match in progress.
    is_free_to_leave: bool = field(default=False, name="over")
    record: str = ""
    card_forms: tuple[WireCardForm, ...] = field(default=(), name="cards")
    panels: GamePanels | None = None
    player_names: tuple[str, ...] = field(default=(), name="names")
    chat_lines: tuple[str, ...] = field(default=(), name="chat")
    # These three are loosely typed, so that a client can ignore values that a newer server adds.
    answer_type: str = field(default="", name="takes")
    topic: str = field(default="", name="about")
    line_metadata: tuple[object, ...] = field(default=(), name="meanings")  # Of WireLineMetadata.
    question_id: str = field(default="", name="asks")
    room: RoomPanel | None = None
    # Skipped moves that precede `lines`, for the transcript only.
    skipped_lines: tuple[str, ...] = field(default=(), name="skipped")
    is_watching: bool = field(default=False, name="watching")
    edition: str = CLASSIC.name
    # Chat lines received from this seat, so that it can detect a lost one.
    chat_count: int = field(default=0, name="chats")
    # Whether the table is waiting for this seat's move.
    is_awaited: bool = field(default=False, name="awaited")
    # Whether the turn is an exercise, whose move is not played.
    is_trial: bool = field(default=False, name="trial")
    has_notes: bool = field(default=False, name="notes")
    step_index: int = field(default=0, name="stop")  # The event that a review has reached.
    perspective: int = 0  # The seat that a review narrates for, from 1, or 9 for all cards.
    original_match: OriginalMatch | None = field(default=None, name="original")
    # Whether the connection is ending, so that no answer is expected.
    is_closing: bool = field(default=False, name="closing")
    # These two are for the browser to store. A summary of None is to be deleted.
    summaries: dict[str, object] = {}  # By game id.
    drills: object = None
    html: str = ""  # The reply to an `ExportMessage`.


class ClosedMessage(Struct, frozen=True, tag="closed"):
    """The server's last message on a connection. `reason` is a sentence for the player."""

    reason: str
    is_seat_kept: bool = field(default=False, name="seat_kept")
    cause: str = ""  # The message id of `reason`.


SeatRequest = OpenMessage | JoinMessage | ReturnMessage
AnalysisRequest = ReviewMessage | ExportMessage | HistoryMessage
ServerMessage = SeatedMessage | OutputMessage | ClosedMessage


_ENCODER = msgspec.json.Encoder()


def encode_message(message: Struct) -> str:
    return _ENCODER.encode(message).decode()


def convert_or_default(value: object, default: T) -> T:
    """Return `value` converted to the type of `default`, or `default` if it is invalid."""
    try:
        return msgspec.convert(value, type(default))
    except msgspec.ValidationError:
        return default
