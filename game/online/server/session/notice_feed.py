"""Delivering a room's notices to one connection, in order and at most once."""

from msgspec.structs import replace

from game.conversation import paging
from game.conversation.replies import CHAT, NOTICE, LineMetadata, OutputLine, Reply
from game.language.catalogue import format_message
from game.narration.cues import ARRIVAL_CUE, Cue
from game.online.server.roster import Notice, NoticeKind
from game.online.server.session.notices import format_notice, is_outdated
from game.online.server.session.participant import Participant

ARRIVAL_KINDS = (NoticeKind.JOINED, NoticeKind.WATCHING, NoticeKind.RETURNED)


class NoticeFeed:
    """One connection's stream of notices, which inserts the undelivered ones into replies.

    The first `greeting_line_count` lines of the first reply precede the notices.
    """

    def __init__(
        self, participant: Participant, delivered_count: int, greeting_line_count: int
    ) -> None:
        self._context, self._room = participant.context, participant.room
        self._member = participant.member
        self.delivered_count = min(delivered_count, self._room.roster.total_notice_count)
        self._greeting_line_count = greeting_line_count

    @property
    def has_pending_notices(self) -> bool:
        return self.delivered_count < self._room.published_notice_count

    def insert_notices(self, reply: Reply) -> Reply:
        """Return `reply` with as many pending notices as fit. The others remain pending."""
        insertion_index, self._greeting_line_count = self._greeting_line_count, 0
        if not self.has_pending_notices:
            return reply
        pending_notices = self._room.get_notices_from(self.delivered_count)
        first_index = self._room.published_notice_count - len(pending_notices)
        has_gap = self.delivered_count < first_index  # The room retains only its latest notices.
        free_line_count = paging.count_free_lines(reply.line_count + has_gap)
        if free_line_count <= 0:
            return reply
        batch = pending_notices[:free_line_count]
        self.delivered_count = first_index + len(batch)
        lines = [OutputLine(format_message("notices-not-kept"))] if has_gap else []
        lines += [
            OutputLine(text, self._build_metadata(notice))
            for index, notice in enumerate(batch)
            if not is_outdated(notice, pending_notices[index + 1 :])
            for text in format_notice(notice, self._room, self._member)
        ]
        if not lines:
            return reply
        if any(map(self._is_nudge_for_member, batch)):
            reply = replace(reply, starts_turn=True)  # This rings the client's bell.
        self._context.output.extend_repeat_lines(lines)
        return reply.with_lines(
            [*reply.lines[:insertion_index], *lines, *reply.lines[insertion_index:]]
        )

    def _is_nudge_for_member(self, notice: Notice) -> bool:
        return notice.kind is NoticeKind.NUDGED and notice.member_id == self._member.id

    def _build_metadata(self, notice: Notice) -> LineMetadata:
        if self._context.settings.sounds:
            if notice.kind in ARRIVAL_KINDS:
                return replace(NOTICE, sounds=(ARRIVAL_CUE,))
            if self._is_nudge_for_member(notice):
                return replace(NOTICE, sounds=(Cue("turn"),))
        return CHAT if notice.kind is NoticeKind.CHAT else NOTICE
