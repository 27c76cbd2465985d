"""The metadata of a reply describes its lines and its question, locally and over the wire."""

import json
import re
from random import Random

import msgspec
import pytest

from game.conversation.replies import NOTICE, AnswerType, LineKind
from game.language.catalogue import ENGLISH
from game.match_config import MatchConfig
from game.online.conversion import rebuild_reply
from game.online.protocol import OutputMessage
from game.rules.events import Drew
from game.storage.reading import read_record
from tests.online.drivers import create_terminal_guest, create_terminal_host
from tests.support import goldens
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    run_cli,
)
from tests.support.harness.in_process import (
    InProcessServer,
)
from tests.support.positions import DeterministicDealer
from tests.support.records import build_one_round_record


def assert_replies_contain_seat_events(replies, table, seat):
    """Assert that `replies` has each event of `seat` once, in order, except opponents' draws."""
    actual_events = [
        metadata.seat_event
        for reply in replies
        for metadata in reply.line_metadata
        if metadata.seat_event and not metadata.ends_match
    ]
    actual_events = [
        observation
        for observation, previous_observation in zip(
            actual_events, [None, *actual_events], strict=False
        )
        if observation != previous_observation
    ]
    seat_events = (table.heard(seat, index) for index in range(len(table.news)))
    assert actual_events == [
        observation
        for observation in seat_events
        if observation.secret or not isinstance(observation.event, Drew)
    ]
    for reply in replies:
        assert len(reply.line_metadata) == len(reply.line_texts)
        assert reply.question_id in ENGLISH.sources
        assert (reply.answer_type is AnswerType.PAUSE) == reply.question.startswith("Continue")
        assert (reply.answer_type is AnswerType.NOTHING) == (
            reply.question.startswith("Waiting") and not reply.choices
        )


def test_solo_line_metadata_contains_every_seat_event(data_directory):
    rng, conversation = Random(1), create_conversation(MatchConfig(seed=1))
    replies = [conversation.start()]
    while not has_match_ended(replies[-1]):
        replies.append(conversation.send_line(choose_answer_from_reply(replies[-1], rng)))
    assert_replies_contain_seat_events(
        replies, read_record(next(data_directory.glob("matches/*"))).table, 0
    )


@pytest.fixture
def clients(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        yield (
            create_terminal_host(harness, MatchConfig(3, 2), name="Sam"),
            create_terminal_guest(harness, name="Kim"),
        )


def test_online_line_metadata_contains_every_seat_event(clients):
    rng = Random(1)
    while active_clients := [
        client for client in clients if not any(map(has_match_ended, client.replies))
    ]:
        for client in active_clients:
            if not client.poll_output() and client.reply.answer_type is not AnswerType.NOTHING:
                client.send_line(choose_answer_from_reply(client.reply, rng))
    for seat, client in enumerate(clients):
        table = read_record(next(client.data_directory.glob("matches/*"))).table
        assert_replies_contain_seat_events(client.replies, table, seat)


def test_line_kind_is_independent_of_line_text(clients):
    host_client, guest_client = clients
    guest_client.send_line("say Kim has joined.")
    host_client.poll_output()
    assert [metadata.kind for metadata in host_client.reply.line_metadata] == [
        LineKind.NOTICE,
        LineKind.CHAT,
    ]
    for line, expected_kind in (
        ("who", LineKind.ANSWER),
        ("say", LineKind.REFUSAL),
        ("1", LineKind.REFUSAL),
    ):
        guest_client.send_line(line)
        assert [metadata.kind for metadata in guest_client.reply.line_metadata] == [expected_kind]
    host_client.send_line("remove kim")
    assert (host_client.reply.answer_type, host_client.reply.question_id) == (
        AnswerType.YES_OR_NO,
        "ask-remove",
    )


@pytest.mark.parametrize(
    ("lines", "answer_type", "question_id"),
    [
        ([], AnswerType.CHOICE, "ask-menu"),
        (["2", "1", "2"], AnswerType.NUMBER, "ask-tokens"),
        (["7", "3"], AnswerType.TEXT, "ask-name"),
        (["rules"], AnswerType.PAUSE, "continue-reading"),
        (["quit"], AnswerType.NOTHING, ""),
    ],
)
def test_reply_has_answer_type_and_question_id(lines, answer_type, question_id):
    conversation = create_conversation()
    reply = [conversation.start(), *map(conversation.send_line, lines)][-1]
    assert (reply.answer_type, reply.question_id) == (answer_type, question_id)


def test_output_message_with_unknown_enum_values_decodes_to_defaults():
    extra_fields = {"takes": "a-later-kind", "meanings": [{"kind": "event", "heard": {}}]}
    message = {
        "type": "said",
        "number": 1,
        "lines": ["A."],
        "question": "B?",
        "heard": {},
    } | extra_fields
    reply = rebuild_reply(msgspec.json.decode(json.dumps(message), type=OutputMessage))
    assert (reply.answer_type, [line.metadata for line in reply.lines]) == (
        AnswerType.TEXT,
        [NOTICE],
    )


def test_resume_records_match_result_delivery_independently_of_transcript(data_directory):
    for path, content in (("matches/a.jsonl", build_one_round_record()), ("transcripts/a.txt", "")):
        (data_directory / path).parent.mkdir(parents=True)
        (data_directory / path).write_text(content)
    assert run_cli(["resume"])[0] == 0
    assert (
        data_directory / "matches/a.jsonl"
    ).read_text() == build_one_round_record() + '{"type": "ending-heard"}\n'
    (data_directory / "transcripts/a.txt").write_text("Other words.\n")
    assert run_cli(["resume"])[0] == 1


def test_resume_detects_legacy_match_result_from_transcript_text(data_directory):
    for path, content in (("matches/a.jsonl", build_one_round_record()), ("transcripts/a.txt", "")):
        (data_directory / path).parent.mkdir(parents=True)
        (data_directory / path).write_text(content or "You win the match!\r\nPlay another match? ")
    assert run_cli(["resume"])[0] == 1


def test_golden_output_has_only_alphanumerics_and_allowed_punctuation():
    """The goldens cover every message. Links, file names and quoted input are excluded."""
    for path in goldens.GOLDEN_PATHS:
        output = path.read_text("utf-8").partition("\n\n")[2]
        for line in re.sub("(?s)<style>.*</style>", "", output).splitlines():
            if line.startswith(("$ ", "(", "{", "<")):
                continue
            line = re.sub(
                r'\? .*|"[^"]*"|«[^»]*»|\S+[/.]\w\S*|Ctrl\+C|C\+\+|argument \S+', "", line
            )
            line = re.sub(r"(?<=\d)\u202f(?=\d)", "", line)  # French groups digits with it.
            unexpected_characters = [
                character
                for character in line
                if not character.isalnum() and character not in " .,:;?!¿¡«»'\"()-"
            ]
            assert unexpected_characters == [], (path.name, line)
