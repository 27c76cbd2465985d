"""A saved game as a sequence of narrated steps, built from a record or from a transcript."""

import re
from collections.abc import Iterator, Sequence
from typing import Protocol

from msgspec import Struct

from game.language.catalogue import CATALOGUES, Verbosity, format_list, format_message
from game.language.word_lists import load_native_entries
from game.narration.events import (
    build_group_arguments,
    describe_match_result,
    describe_outcome,
    describe_tokens,
    format_counted_cards,
    narrate_event,
)
from game.rules.cards import Card
from game.rules.events import Dealt, Drew, DrewMore, News, Played, PutBack, RoundEnded
from game.rules.table import Table
from game.rules.types import RoundNumber, SeatIndex
from game.rules.view import View
from speech.sanitize import strip_control_characters

MAX_LINE_LENGTH = 1000
# Existing transcripts contain this text, even if the English message changes.
LEGACY_ROUND_HEADING = "Round #."


class TimelineStep(Struct, frozen=True):
    """The narration of one event, or one line of a transcript."""

    round_number: RoundNumber
    index: int  # The event or line index in the whole game, which is the same for every seat.
    lines: Sequence[str]


class Timeline(Protocol):
    """A saved game that can be reviewed or exported round by round."""

    @property
    def title(self) -> str: ...

    @property
    def round_numbers(self) -> Sequence[RoundNumber]: ...

    def get_steps(self, round_number: RoundNumber) -> Sequence[TimelineStep]: ...

    def describe_result(self, round_number: RoundNumber | None) -> list[str]:
        """Return lines naming the winners of `round_number`, or of the match if it is None."""

    @property
    def footer_lines(self) -> list[str]:
        """The reason why the timeline ends before the match does. It is empty otherwise."""


class MatchTimeline:
    """The timeline of a record as `seat` observed it, or with all cards shown if `seat` is None."""

    def __init__(
        self, table: Table, seat: SeatIndex | None, verbosity: Verbosity = Verbosity.NORMAL
    ) -> None:
        self.table, self.seat, self._verbosity = table, seat, verbosity
        # The seat whose probability of winning is described, even if all cards are shown.
        self.subject_seat = table.header.seat if seat is None else seat
        self.player_names, board = table.header.players, table.match.board
        # A round in progress is narrated only from the seat of the record's owner.
        self._is_last_round_hidden = board.turn is not None and seat != table.header.seat
        self.round_numbers = range(1, board.round + 1 - self._is_last_round_hidden)

    @property
    def title(self) -> str:
        return format_message(
            "account-title",
            names=format_list(self.player_names),
            name=self.player_names[self.seat or 0],
        )

    @property
    def footer_lines(self) -> list[str]:
        board = self.table.match.board
        if self._is_last_round_hidden:
            return [format_message("account-withheld", round=board.round)]
        return [] if board.champions else [format_message("account-unfinished")]

    def get_steps(self, round_number: RoundNumber) -> list[TimelineStep]:
        return [step for step in self._generate_steps(round_number) if step.lines]

    def describe_result(self, round_number: RoundNumber | None) -> list[str]:
        view = View(self.seat, self.table.match.board)
        if round_number is None:
            return [
                f"{describe_outcome(self.player_names, view)} "
                f"{describe_tokens(self.player_names, view)}"
            ]
        if not (winners_text := self.describe_round_winners(round_number)):
            return [format_message("saved-unfinished", round=round_number)]
        return [format_message("review-round-won", round=round_number, result=winners_text)]

    def describe_round_winners(self, round_number: RoundNumber) -> str:
        """Return a sentence naming the winners of `round_number`, or "" if it is unfinished."""
        last_event = self.table.news[self.table.events_of(round_number)[-1]].event
        if not isinstance(last_event, RoundEnded):
            return ""
        view = View(self.seat, self.table.match.board)
        return format_message(
            "saved-won", **build_group_arguments(self.player_names, view, last_event.winners)
        )

    def _generate_steps(self, round_number: RoundNumber) -> Iterator[TimelineStep]:
        round_start = self.table.rounds[round_number - 1]
        revealed_seats = round_start.board.seats if self.seat is None else ()
        views = {seat: View(seat, round_start.board) for seat in (self.seat, *revealed_seats)}
        for event_index in self.table.events_of(round_number):
            news = self.table.news[event_index]
            views = {seat: view.after(news.heard_by(seat)) for seat, view in views.items()}
            view = views[self.seat]
            lines = narrate_event(self.player_names, view, self._verbosity)
            if lines and self.table.was_stood_in(self.seat, event_index):
                lines.insert(0, format_message("stand-in-plays"))
            if self.seat is None:
                lines += self._describe_hidden_cards(news, views, round_start.deck[0])
            if isinstance(news.event, RoundEnded) and view.board.champions:
                lines.append(describe_match_result(self.player_names, view))
            yield TimelineStep(round_number, event_index, lines)

    def _describe_hidden_cards(
        self, news: News, views: dict[SeatIndex | None, View], set_aside_card: Card
    ) -> list[str]:
        """Return lines with the hidden cards that `news` involves. `views` already include it."""
        match news.event:
            case Dealt():
                hand_sentences = (
                    self.describe_held_cards(views[seat]) for seat in views if seat is not None
                )
                return [
                    " ".join([*hand_sentences, format_message("shown-aside", card=set_aside_card)])
                ]
            case Drew(seat):
                held_card, drawn_card = views[seat].hand
                return [
                    format_message(
                        "shown-draw", name=self.player_names[seat], held=held_card, drawn=drawn_card
                    )
                ]
            case DrewMore(seat):
                cards_text, held_card = format_counted_cards(news.cards[seat]), views[seat].hand[0]
                return [
                    format_message(
                        "shown-drew-more",
                        name=self.player_names[seat],
                        held=held_card,
                        cards=cards_text,
                    )
                ]
            case PutBack(seat):
                cards_text, kept_card = format_counted_cards(news.cards[seat]), news.secrets[seat]
                return [
                    format_message(
                        "shown-kept", name=self.player_names[seat], card=kept_card, cards=cards_text
                    )
                ]
            case Played(seat, move) if move.target is not None and news.secrets:
                is_mutual = move.card in (Card.BARON, Card.KING)
                affected_seats = (seat, move.target) if is_mutual else (move.target,)
                sentences = [
                    self.describe_held_cards(views[affected_seat])
                    for affected_seat in affected_seats
                    if views[affected_seat].hand
                ]
                return [" ".join(sentences)] if sentences else []
        return []

    def describe_held_cards(self, view: View) -> str:
        """Return a third-person sentence with the hand of `view.seat`."""
        assert view.seat is not None
        return format_message(
            "note-holds", name=self.player_names[view.seat], cards=format_counted_cards(view.hand)
        )


class TranscriptTimeline:
    """The timeline of a plain-text transcript, with one step for each non-blank line.

    Lines before the first round heading belong to that round. With no heading, all are round 1.
    """

    def __init__(self, transcript: str) -> None:
        self.footer_lines: list[str] = []
        self._steps: dict[RoundNumber, list[TimelineStep]] = {}
        heading_pattern = _compile_heading_pattern()
        round_number, preamble = 0, list[tuple[int, list[str]]]()
        for line_index, line in enumerate(_split_lines(transcript)):
            heading_match = heading_pattern.match(line)
            # The history query repeats a round's heading, so only a higher number is a new round.
            if (
                heading_match
                and (heading_number := int(heading_match[heading_match.lastindex or 0]))
                > round_number
            ):
                round_number = heading_number
                self._steps[round_number] = [TimelineStep(round_number, *step) for step in preamble]
                preamble = []
            if round_number:
                self._steps[round_number].append(TimelineStep(round_number, line_index, [line]))
            else:
                preamble.append((line_index, [line]))
        self._steps = self._steps or {1: [TimelineStep(1, *step) for step in preamble]}
        self.round_numbers = [step_round for step_round, steps in self._steps.items() if steps]

    @property
    def title(self) -> str:
        return format_message("transcript-title")

    def get_steps(self, round_number: RoundNumber) -> list[TimelineStep]:
        return self._steps[round_number]

    def describe_result(self, round_number: RoundNumber | None) -> list[str]:
        return [format_message("transcript-has-no-result")]


def _compile_heading_pattern() -> re.Pattern[str]:
    """Return a pattern for a round's heading in any language. It captures the round number."""
    # A transcript does not state the language that it was played in.
    translations = (
        load_native_entries(catalogue).get("language.round-opening")
        for catalogue in CATALOGUES.values()
    )
    heading_patterns = map(re.escape, (*filter(None, translations), LEGACY_ROUND_HEADING))
    return re.compile("|".join(heading_patterns).replace(re.escape("#"), r"(\d{1,6})"))


def _split_lines(transcript: str) -> Iterator[str]:
    """Yield the printable, non-blank lines of `transcript`, split at `MAX_LINE_LENGTH`."""
    # A terminal capture has escape sequences, whose letters would otherwise be spoken.
    for line in re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", transcript).splitlines():
        line = strip_control_characters(line).strip()
        for offset in range(0, len(line), MAX_LINE_LENGTH):
            yield line[offset : offset + MAX_LINE_LENGTH]
