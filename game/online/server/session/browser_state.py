"""The fields of an output message that only a browser receives: its panels and buttons."""

from functools import cached_property, partial

from msgspec.structs import replace

from game.coach.calibration import is_scored
from game.coach.scoring import MatchReport
from game.conversation.coaching.mistakes import format_verdict
from game.conversation.replies import Reply
from game.language.catalogue import format_list, format_message
from game.language.word_lists import get_keywords
from game.narration.daily import format_result_line
from game.narration.events import describe_match_result, describe_tokens
from game.narration.summaries import summarize_match
from game.online.conversion import encode_card_forms
from game.online.panels import build_panels, localize_for_all_languages
from game.online.protocol import (
    CommandButton,
    DailyPanel,
    MemberRow,
    OriginalMatch,
    OutputMessage,
    ResumeCursor,
    RoomPanel,
    TallyPanel,
    TallyRow,
)
from game.online.server.roster import Member
from game.online.server.session import notices
from game.online.server.session.participant import Participant
from game.online.table_codes import localize_code


class BrowserState:
    """A browser client's state, which adds its fields to messages and caches the last values."""

    def __init__(self, participant: Participant, cursor: ResumeCursor) -> None:
        self._participant, self._last_cursor = participant, cursor
        self._last_room_panel: RoomPanel | None = None

    def is_room_panel_stale(self) -> bool:
        return RoomPanelBuilder(self._participant).build_panel() != self._last_room_panel

    def add_panels(self, message: OutputMessage, reply: Reply) -> OutputMessage:
        """Return `message`, which carries `reply`, with the browser's fields set."""
        participant, cursor = self._participant, self._participant.cursor
        turn, history = participant.quiz.displayed_turn or (cursor.turn, cursor.history)
        original_match = self._build_original_match()
        self._last_cursor = message.cursor
        self._last_room_panel = RoomPanelBuilder(participant).build_panel()
        room_notices = participant.room.get_notices_from(0)
        return replace(
            message,
            card_forms=encode_card_forms(turn.build_card_forms(reply)) if turn else (),
            is_trial=bool(participant.quiz.displayed_turn),
            panels=build_panels(history, cursor.away_seats),
            chat_lines=notices.format_chat_history(room_notices, participant.member),
            room=self._last_room_panel,
            original_match=original_match,
        )

    def _build_original_match(self) -> OriginalMatch | None:
        """Return the last message's match, if an undo has ended it before its result was sent.

        Its record stops at that message, because the practice copy may repeat the bots' moves.
        """
        member, practice_match = self._participant.member, self._participant.cursor.match
        last_match_number, event_count = (
            self._last_cursor.match_number,
            self._last_cursor.event_count,
        )
        if not (
            practice_match
            and practice_match.table.is_practice
            and practice_match.number == last_match_number + 1
        ):
            return None
        original_match = self._participant.room.matches[0]
        table, seat = original_match.table, original_match.get_seat(member)
        is_unlisted = member.last_finished_match_number < original_match.number == last_match_number
        if seat is None or table.is_practice or not is_unlisted:
            return None
        opponent_names = [name for index, name in enumerate(table.header.players) if index != seat]
        round_number = table.round_of(event_count - 1)
        title = localize_for_all_languages(
            lambda: format_message(
                "page-taken-back-title", names=format_list(opponent_names), round=round_number
            )
        )
        return OriginalMatch(title, original_match.encode_record(seat, event_count))


class RoomPanelBuilder:
    """A builder of one member's `RoomPanel`, with a button for each permitted command."""

    def __init__(self, participant: Participant) -> None:
        self._room, self._roster = participant.room, participant.room.roster
        self._viewer, self._cursor = participant.member, participant.cursor
        self._is_beginner_match = participant.is_beginner_match
        self._permissions = participant.room.permissions

    def build_panel(self) -> RoomPanel:
        room, roster, match = self._room, self._roster, self._cursor.match
        options_text = notices.format_table_options(roster.options)
        return RoomPanel(
            title=localize_for_all_languages(self._format_title),
            is_solo=roster.is_solo,
            is_watching=self._viewer.is_watching,
            chat_count=self._viewer.chat_count,
            members=[
                self._build_member_row(member)
                for member in roster.members
                if not member.is_watching or member.id in room.connected_members
            ],
            awaited_members=self._build_awaited_rows(),
            buttons=self._build_table_buttons(),
            code=localize_code(room.code),
            options_summary=format_message("table-is", facts=options_text),
            has_coach=roster.has_coach or not room.active_match,
            past_title=self._build_past_title(),
            match_result_lines=self._describe_match_result(),
            is_practice=bool(match and match.table.is_practice),
            daily=self._build_daily_panel(),
            tally=self._build_tally_panel(),
        )

    def _build_tally_panel(self) -> TallyPanel | None:
        """Return the tally, or None until a match has ended at a table of several people."""
        roster, standings = self._roster, self._cursor.compute_standings()
        rows = notices.list_tally_rows(standings, roster, self._viewer)
        if not (rows and roster.tally.has_several_people):
            return None
        table_totals = standings.table_totals
        caption = format_message("page-tally-caption", count=table_totals.match_count)
        if table_totals.shared_win_count:
            caption += f" {format_message('tally-shared')}"
        return TallyPanel(
            caption, [TallyRow(name, totals.win_count, totals.score) for name, totals in rows]
        )

    def _is_allowed(self, permission: str) -> bool:
        return self._permissions.is_allowed(self._viewer, permission)

    def _build_buttons(self, member: Member, *commands: str) -> list[CommandButton]:
        """Return the buttons that apply `commands` to `member`, if the first one is allowed."""
        if not self._is_allowed(commands[0]):
            return []
        return [_build_button(command, member.name) for command in commands]

    def _build_member_row(self, member: Member) -> MemberRow:
        description = notices.describe_member(member, self._room, self._viewer)
        text = format_message("page-friend", who=description, watching=member.is_watching)
        is_removable = member is not self._viewer and not self._permissions.is_owner(member)
        buttons = self._build_buttons(member, "remove") if is_removable else []
        return MemberRow(member.id, text, buttons)

    def _build_awaited_rows(self) -> list[MemberRow]:
        """Return a row for each member whose absence or request needs a decision."""
        viewer, rows = self._viewer, []

        def add_row(member: Member, message_id: str, buttons: list[CommandButton]) -> None:
            rows.append(MemberRow(member.id, format_message(message_id, name=member.name), buttons))

        if viewer.has_stand_in:
            label, command_line = format_message("page-take-back"), get_keywords("sit")[0]
            add_row(viewer, "page-you-stood-in", [CommandButton("take-back", label, command_line)])
        replaceable_players = (
            [] if viewer.requested_member_id else self._permissions.replaceable_players
        )
        for member in (player for player in self._roster.seated_members if player is not viewer):
            sit_buttons = (
                self._build_buttons(member, "sit") if member in replaceable_players else []
            )
            if member.has_stand_in and sit_buttons:
                add_row(member, "page-stood-in", sit_buttons)
            elif member.is_away and not member.has_stand_in:
                stand_in_buttons = self._build_buttons(member, "stand-in")
                add_row(member, "page-awaited", stand_in_buttons + sit_buttons)
        if self._is_allowed("agree"):
            for member in self._permissions.pending_requesters:
                add_row(member, "page-asking", self._build_buttons(member, "agree", "refuse"))
        if (
            nudge_target := self._find_nudge_target()
        ) and nudge_target.id in self._room.nudge_times:
            add_row(nudge_target, "page-nudged", self._build_buttons(nudge_target, "stand-in"))
        return rows

    def _build_table_buttons(self) -> list[CommandButton]:
        roster, viewer = self._roster, self._viewer
        mute_command = "unmute" if viewer.is_muted else "mute"
        buttons = [_build_button("spell"), _build_button(mute_command, button_id="mute")]
        if self._is_allowed("lock"):
            lock_command = "unlock" if roster.is_locked else "lock"
            buttons.append(_build_button(lock_command, button_id="lock"))
        if self._is_allowed("set") and self._room.active_match:  # The lobby has a choice for it.
            label = format_message("page-coach", on=roster.has_coach)
            command_line = "set hints off" if roster.has_coach else "set hints on"
            buttons.append(CommandButton("coach", label, command_line))
        if self._is_allowed("sit") and roster.has_free_seat and not viewer.is_request_approved:
            label = format_message("page-sit-free")
            buttons.append(CommandButton("sit", label, get_keywords("sit")[0]))
        if nudge_target := self._find_nudge_target():
            buttons.append(_build_button("nudge", nudge_target.name))
        return buttons

    def _find_nudge_target(self) -> Member | None:
        member = self._room.awaited_member
        if not member or member is self._viewer or self._room.is_absent(member):
            return None
        return member if self._is_allowed("nudge") else None

    @cached_property
    def _report(self) -> MatchReport | None:
        """The report on the viewer's finished match, or None if it is not scored."""
        cursor = self._cursor
        has_score = cursor.match and cursor.can_review_mistakes and is_scored(cursor.match.table)
        return cursor.build_report()[2] if has_score else None

    def _describe_match_result(self) -> dict[str, list[str]] | None:
        """Return the tokens, the winner and the score by language, or None during a match."""
        match, history, report = self._cursor.match, self._cursor.history, self._report
        if not (match and history and history.view.board.champions):
            return None

        def format_lines() -> list[str]:
            names, view = history.names, history.view
            lines = [describe_tokens(names, view), describe_match_result(names, view)]
            if report:
                lines.append(format_verdict(match.table, report, self._is_beginner_match(match)))
            return lines

        return localize_for_all_languages(format_lines)

    def _build_daily_panel(self) -> DailyPanel | None:
        cursor, match = self._cursor, self._cursor.match
        if not (match and (daily_date := match.table.header.daily)):
            return None
        if not cursor.has_received_own_result or match.scores.is_evaluating:
            return DailyPanel(daily_date)
        score = self._report.score if self._report else None
        result_line, revealed_line = (
            localize_for_all_languages(partial(format_result_line, match.table, score, is_revealed))
            for is_revealed in (False, True)
        )
        return DailyPanel(daily_date, result_line, revealed_line)

    def _format_title(self) -> str:
        """Return the title of this table on the browser's start screen."""
        if self._roster.is_solo and (history := self._cursor.history):
            names, round_number = format_list(history.names[1:]), max(1, history.view.board.round)
            return format_message("page-solo-title", names=names, round=round_number)
        code = localize_code(self._room.code)
        return format_message("page-table-title", code=code, watching=self._viewer.is_watching)

    def _build_past_title(self) -> dict[str, str] | None:
        """Return the match's title among the browser's past games, or None to omit it."""
        match, history = self._cursor.match, self._cursor.history
        # Each undo starts a practice match, and unfinished ones would displace the real matches.
        if not (match and history) or (
            match.table.is_practice and not history.view.board.champions
        ):
            return None
        header = replace(match.table.header, online=not self._roster.is_solo)
        score = self._report.score if self._report else None
        return localize_for_all_languages(partial(summarize_match, header, history.view, score))


def _build_button(command: str, member_name: str = "", button_id: str = "") -> CommandButton:
    command_line = f"{get_keywords(command)[0]} {member_name}".strip()
    label = format_message(f"page-{command}", name=member_name)
    return CommandButton(button_id or command, label, command_line)
