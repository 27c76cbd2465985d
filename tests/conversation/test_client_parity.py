"""A line has the same effect in a terminal, in an online terminal and in the page's command box."""

import re
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import Mock, patch

import msgspec
import pytest

from game.conversation.coaching.commands import MATCH_COMMANDS
from game.conversation.global_commands import HELP, REPEAT
from game.conversation.replies import LineKind
from game.conversation.solo.matches import run_solo_matches
from game.conversation.solo.seat import SoloSeat
from game.language.word_lists import get_keywords, get_list_names
from game.match_config import MatchConfig
from game.online.conversion import rebuild_reply
from game.online.protocol import JoinMessage, OpenMessage, OutputMessage
from game.online.server.permissions import PERMISSIONS
from game.online.server.session.actions import RoomAction
from tests.conversation.scenarios import open_scenario, play_until
from tests.online.drivers import create_terminal_guest, create_terminal_host
from tests.support.harness.in_process import (
    TABLE_CODES,
    InProcessServer,
    ProtocolClient,
    ReviewClient,
    TerminalClient,
)
from tests.support.positions import DeterministicDealer
from tests.support.records import build_one_round_record

KEYWORDS = [
    get_keywords(command.name)[0]
    for command in (*MATCH_COMMANDS, HELP, REPEAT)
    if command.name in get_list_names("words")
]
INPUT_LINES = [
    *KEYWORDS,
    *(f"what does {word} do" for word in KEYWORDS),
    *("take that back", "I don't want to undo", "undo?", "can I undo", "unddo", "back", "oops"),
    *("what happens if I quit", "I think I'm done", "who is winning", "is a hint cheating"),
]


class PageClient:
    """A fake browser client. `may_play` is True for a button, and False for the command box."""

    def __init__(self, harness):
        self._client = ProtocolClient(
            harness, OpenMessage(seat_count=3, tokens_to_win=2, is_solo=True, is_browser=True)
        )

    @property
    def reply(self):
        return rebuild_reply(
            msgspec.convert(self._client.messages[-1], OutputMessage, str_keys=True)
        )

    def send_line(self, line, may_play=True):
        self._client.send_line(line, may_play=may_play)


def open_client(client_type, harness):
    config = MatchConfig(3, 2)
    if client_type == "page":
        return PageClient(harness)
    if client_type == "solo":
        return TerminalClient(harness, "Sam", lambda services: run_solo_matches(services, config))
    harness.transform_message = lambda message: message.replace('"solo":false', '"solo":true')
    return create_terminal_host(harness, config)


def observe_outcomes(client_type, question_id, directory):
    """Return, by input line, the next question id and whether the line was rejected."""
    outcomes = {}
    while pending_lines := [line for line in INPUT_LINES if line not in outcomes]:
        with InProcessServer(
            Path(mkdtemp(dir=directory)), DeterministicDealer, max_non_answers_per_10_seconds=999
        ) as harness:
            client = open_client(client_type, harness)
            play_until(client, question_id)
            for line in pending_lines:
                client.send_line(line, False) if client_type == "page" else client.send_line(line)
                reply = client.reply
                is_rejected = any(
                    metadata.kind is LineKind.REFUSAL for metadata in reply.line_metadata
                )
                # A terminal pages long output, and the browser does not.
                next_question_id = (
                    question_id if reply.question_id == "continue-reading" else reply.question_id
                )
                outcomes[line] = (next_question_id, is_rejected)
                while client.reply.question_id == "continue-reading":
                    client.send_line("")
                if reply.question_id in ("ask-undo", "ask-quit"):
                    client.send_line("no")
                if client.reply.question_id != question_id:
                    break
    return outcomes


@pytest.mark.parametrize("question_id", ["ask-card", "continue-opponents", "ask-again"])
def test_line_has_the_same_effect_on_every_client(question_id, tmp_path):
    with patch.object(SoloSeat, "choose_deck", DeterministicDealer.choose_deck):
        solo_outcomes = observe_outcomes("solo", question_id, tmp_path)
    online_outcomes, page_outcomes = (
        observe_outcomes(client_type, question_id, tmp_path) for client_type in ("online", "page")
    )
    assert solo_outcomes["undo"] == ("ask-undo", False)
    assert solo_outcomes["what does undo do"] == (question_id, False)
    if question_id == "ask-again":  # These select "Main menu", which only a solo terminal offers.
        for outcomes in (solo_outcomes, online_outcomes, page_outcomes):
            del outcomes["back"], outcomes["oops"], outcomes["I think I'm done"]
    assert online_outcomes == solo_outcomes
    assert page_outcomes == solo_outcomes


def test_undo_does_not_close_a_review(tmp_path):
    with open_scenario("review", "en", tmp_path) as scenario:
        assert scenario.probe_line("undo") == [] and scenario.is_at_question
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        assert (
            ReviewClient(harness, build_one_round_record())
            .send_line("undo")
            .endswith("Review. Where next? ")
        )


@pytest.mark.parametrize("is_watcher", [True, False])
def test_solo_table_rejects_undo_from_non_owner(is_watcher, tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        play_until(PageClient(harness), "continue-opponents")
        joined_client = ProtocolClient(
            harness, JoinMessage(code=TABLE_CODES[0], is_watching=True, is_browser=True)
        )
        if not is_watcher:
            assert "You have a seat" in joined_client.send_line("sit")[0]
        (error_text,) = joined_client.send_line("undo", is_confirmed=True)
        assert error_text.startswith("A move can be taken back only")
        assert len(harness.server._rooms[TABLE_CODES[0]].matches) == 1


def test_undo_moves_paused_watcher_to_practice_match(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        player = PageClient(harness)
        watcher = ProtocolClient(
            harness, JoinMessage(code=TABLE_CODES[0], is_watching=True, is_browser=True)
        )
        play_until(player, "continue-round")
        assert watcher.last_message["asks"] == "continue-round"
        player.send_line("undo")
        player.send_line("yes")
        assert watcher.last_message["asks"] == "waiting-for"
        assert watcher.last_message["heard"]["match"] == 2


def test_every_room_action_declares_a_permission():
    action_types = RoomAction.__subclasses__()
    assert (
        len(action_types) > 15
        and {action_type.permission for action_type in action_types} == PERMISSIONS.keys()
    )


def test_answer_is_rejected_if_question_changed_while_typing(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        host_client = create_terminal_host(harness, MatchConfig(2, 1), name="Sam")
        guest_client = create_terminal_guest(harness, name="Kim")
        guest_client.session._console = Mock(is_typing=True)
        host_client.send_line("leave"), host_client.send_line("yes")
        assert "Is everyone here?" in guest_client.poll_output()
        guest_client.session._console.is_typing = False
        assert re.match("That answer was for an earlier question", guest_client.send_line("1"))
        assert "You play against" in guest_client.send_line("1")
