"""In large print every reply fits 36 columns by 12 rows, solo and online."""

from unittest.mock import Mock, call

import pytest

from game.conversation.replies import OutputLine, Reply
from game.language.catalogue import CATALOGUES
from game.online.client.output_queue import OutputQueue
from game.online.conversion import build_output_message
from game.online.protocol import ResumeCursor
from game.rules.editions import OF_2019
from game.terminal.session import TerminalSession
from tests.conversation.layout.drivers import (
    LARGEST_TABLES,
    QUERY_NAMES,
    build_config,
    find_oversized_replies,
    play_match,
)
from tests.online.drivers import create_terminal_host
from tests.support.drivers import create_conversation
from tests.support.harness.in_process import InProcessServer

COLUMN_COUNT, ROW_COUNT = 36, 12


@pytest.mark.parametrize(("edition", "player_count"), LARGEST_TABLES)
@pytest.mark.parametrize("language", CATALOGUES)
def test_every_reply_of_match_fits_screen_and_turn_has_its_hand(language, edition, player_count):
    config = build_config(edition, player_count, seed=1)
    conversation = create_conversation(config, language=language, large_print=True, pauses=False)
    replies = play_match(conversation, 1, QUERY_NAMES[3:])
    conversation.close()
    assert find_oversized_replies(replies, COLUMN_COUNT, ROW_COUNT) == []
    for reply in (reply for reply in replies if reply.starts_turn):
        assert reply.lists_choices and reply.lines[-1].metadata.is_emphasized


def test_online_client_splits_tall_messages_and_loses_no_line(tmp_path):
    replies_by_setting = {}
    for name, flags in {"large": {"large_print": True}, "braille": {"braille": 40}}.items():
        (tmp_path / name).mkdir()
        with InProcessServer(tmp_path / name) as server:
            host = create_terminal_host(
                server, build_config(OF_2019, 6, None, 1), name="Sam", **flags
            )
            for line in ("", "1", "rules"):
                host.send_line(line)
                while host.reply.question_id == "continue-reading":
                    host.send_line("")
            replies_by_setting[name] = host.replies
    large_text, braille_text = (
        " ".join(text for reply in replies for text in reply.line_texts).partition("You play")[2]
        for replies in replies_by_setting.values()
    )
    assert "Princess, rank 9" in large_text and large_text == braille_text
    # The first replies have the invitation's link, which is never split.
    assert find_oversized_replies(replies_by_setting["large"][2:], COLUMN_COUNT, ROW_COUNT) == []


def test_online_cursor_is_saved_only_after_whole_message_is_shown():
    session, recorder = TerminalSession({"large_print": True}), Mock()
    queue = OutputQueue(session.services, Mock(cursor=ResumeCursor()), recorder)
    reply = Reply(lines=(OutputLine("word " * 20),) * 6, question="Card?")
    cursor, saved_cursors = ResumeCursor(event_count=6), []
    queue.append_message(build_output_message(reply, 1, cursor))
    with session.context.use_profile():
        while queue.pending_messages:
            queue.build_next_reply()
            queue.save_cursor()
            saved_cursors.append(recorder.save_cursor.call_args)
    assert saved_cursors == [None, call(cursor)]


@pytest.mark.parametrize("language", CATALOGUES)
def test_main_menu_and_settings_fit_screen_without_pause(language):
    conversation = create_conversation(language=language, large_print=True)
    replies = [conversation.start(), *map(conversation.send_line, ("7", "4", "10"))]
    assert [reply.question_id for reply in replies] == [
        "ask-menu",
        "ask-setting",
        "ask-speech-setting",
        "ask-braille",
    ]
    assert find_oversized_replies(replies, COLUMN_COUNT, ROW_COUNT) == []
