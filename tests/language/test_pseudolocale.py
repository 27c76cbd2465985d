"""No code depends on English: matches are played in a pseudolocale, driven by line metadata."""

import json
import re
from datetime import datetime
from html import unescape
from random import Random

import pytest

from game.conversation.replies import AnswerType, LineKind
from game.language.catalogue import CATALOGUES, ENGLISH, Refusal
from game.match_config import MatchConfig
from game.menus.resume import resume_latest_match
from game.menus.saved.game_list import browse_saved_games
from game.narration.key_names import describe_key
from game.online import http_handler
from game.online.client import joining
from tests.online.drivers import create_terminal_guest, create_terminal_host
from tests.support import pseudolocale
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    run_cli,
)
from tests.support.harness.in_process import (
    SERVER_URL,
    TABLE_CODES,
    InProcessServer,
    TerminalClient,
)
from tests.support.positions import DeterministicDealer
from tests.support.pseudolocale import LANGUAGE_CODE, pseudolocalize_text
from tests.support.records import FORMAT_1_DIRECTORY


@pytest.fixture(scope="module")
def pseudolocale_catalogue(tmp_path_factory):
    return pseudolocale.build_pseudolocale_catalogue(tmp_path_factory.mktemp("languages"))


@pytest.fixture(autouse=True)
def register_pseudolocale(pseudolocale_catalogue, monkeypatch):
    monkeypatch.setitem(CATALOGUES, LANGUAGE_CODE, pseudolocale_catalogue)


def find_english_words(*outputs):
    return set(re.findall("[A-Za-z]+", "".join(map(str, outputs))))


def get_line_kinds(reply):
    return {metadata.kind for metadata in reply.line_metadata}


def test_solo_match_resume_and_review_emit_no_english(data_directory):
    rng = Random(1)
    conversation = create_conversation(MatchConfig(tokens_to_win=2, seed=2), language=LANGUAGE_CODE)
    outputs = [conversation.start()]
    for query in ("hand", "table", "unseen", "notes", "history", "odds", "hint", "rules baron"):
        outputs.append(conversation.send_line(pseudolocalize_text(query)))
        assert get_line_kinds(outputs[-1]) == {LineKind.ANSWER}
    outputs.append(conversation.send_line(pseudolocalize_text("king")))
    assert get_line_kinds(outputs[-1]) == {LineKind.REFUSAL}
    outputs.append(conversation.send_line(pseudolocalize_text("I play guard, alice's prince")))
    assert outputs[-1].line_metadata[0].seat_event.event.move.guess == 5
    while not has_match_ended(outputs[-1]):
        if outputs[-1].starts_turn and rng.random() < 0.3:
            outputs.append(conversation.close())
            conversation = create_conversation(resume_latest_match, language=LANGUAGE_CODE)
            outputs.append(conversation.start())
        outputs.append(conversation.send_line(choose_answer_from_reply(outputs[-1], rng)))
    outputs.append(conversation.close())
    assert outputs[-1].line_texts == (f"Чао, {pseudolocalize_text('you')}.",)
    assert run_cli(["resume"]) == (1, "There is no unfinished match to resume.\n")

    (record_path,) = data_directory.glob("matches/*")
    header, entries = record_path.read_text("utf-8").split("\n", 1)
    start_time = datetime(2020, 3, 1, 12).astimezone().isoformat()
    record_path.write_text(
        f"{json.dumps(json.loads(header) | {'started': start_time})}\n{entries}", "utf-8"
    )
    review_conversation = create_conversation(browse_saved_games, language=LANGUAGE_CODE)
    outputs.append(review_conversation.start())
    assert "1 март 2020" in str(outputs[-1])
    for line in ("results", "1", "1", "", "3", "8", "hint", "7", "9", "search guard"):
        outputs.append(review_conversation.send_line(pseudolocalize_text(line)))
        assert LineKind.REFUSAL not in get_line_kinds(outputs[-1])
    assert pseudolocalize_text("Guard") in str(outputs[-1])
    assert find_english_words(*outputs) == set()


def test_match_started_in_pseudolocale_resumes_and_reviews_in_english(data_directory):
    rng, conversation = Random(1), create_conversation(MatchConfig(seed=2), language=LANGUAGE_CODE)
    reply = conversation.start()
    while reply.question_id != "continue-round":
        reply = conversation.send_line(choose_answer_from_reply(reply, rng))
    conversation.send_line("")
    conversation.close()
    assert run_cli(["resume"])[1].startswith("Resuming round 2")
    (transcript_path,) = data_directory.glob("transcripts/*")
    assert (
        pseudolocalize_text("Round 2.") in run_cli(["review", str(transcript_path)], ["round 2"])[1]
    )


def test_online_players_each_receive_only_their_own_language(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as server:
        sam = create_terminal_host(server, MatchConfig(2, 2), name="Sam")
        flags = {"name": pseudolocalize_text("Kim"), "language": LANGUAGE_CODE}
        kim = create_terminal_guest(server, **flags)
        kim.send_line(pseudolocalize_text("say hello"))
        assert f"Chat from {pseudolocalize_text('Kim: hello')}" in sam.poll_output()
        kim.send_line(pseudolocalize_text("lock"))
        assert kim.reply.line_texts == (pseudolocalize_text("Only the host can do that."),)
        sam.send_line("1")
        rng, finished_players, earlier_output = Random(1), set(), ""
        for iteration in range(1000):
            if iteration == 7:
                kim.conversation.close()
                earlier_output = kim.output
                kim = TerminalClient(server, "Kim", resume_latest_match, **flags)
            for name, client in {"Sam": sam, "Kim": kim}.items():
                client.poll_output()
                if any(map(has_match_ended, client.replies)):
                    finished_players.add(name)
                elif client.reply.answer_type is not AnswerType.NOTHING:
                    client.send_line(choose_answer_from_reply(client.reply, rng))
            if len(finished_players) == 2:
                break
        assert (len(finished_players), bool(earlier_output)) == (2, True)
        assert find_english_words(earlier_output, kim.output) == {"Sam"}
        assert set(re.findall("[А-я]+", sam.output)) == {
            pseudolocalize_text("Kim"),
            pseudolocalize_text("hello"),
        }
        with pytest.raises(Refusal) as error_info:
            TerminalClient(
                server,
                "Lee",
                lambda services: joining.join_table(services, TABLE_CODES[1], SERVER_URL),
                **flags,
            )
        assert find_english_words(error_info.value) == set(TABLE_CODES[1].split())


def test_refusal_formats_in_language_active_at_output_time(pseudolocale_catalogue):
    refusal = Refusal("table-full")
    with pseudolocale_catalogue.activate():
        translated_text = str(refusal)
    assert translated_text == pseudolocalize_text(str(refusal)) != str(refusal)


def test_cli_errors_exports_and_help_use_saved_language(data_directory):
    data_directory.mkdir()
    (data_directory / "settings.json").write_text(json.dumps({"language": LANGUAGE_CODE}))
    assert run_cli(["resume"]) == (
        1,
        pseudolocalize_text("There is no unfinished match to resume.\n"),
    )
    assert find_english_words(
        run_cli(["review", str(FORMAT_1_DIRECTORY / "plain.jsonl"), "--export", "text"])[1]
    ) == {
        "Sam",
        "Kim",
    }
    assert find_english_words(run_cli(["--help"])[1]) == set()


def test_key_names_and_page_contain_no_hard_coded_english(pseudolocale_catalogue):
    for item in (ENGLISH, pseudolocale_catalogue):
        with item.activate():
            outputs = list(map(describe_key, " ,.?'"))
            page_html = http_handler.render_template("index.html")
    assert find_english_words(*outputs) == set()
    page_html = re.sub('(?s)<h2>[^<]*</h2>\\s*<ul id="languages">.*?</ul>', "", page_html)
    visible_texts = re.findall(r'(?<=>)[^<]+|data-(?!query)[\w-]+="[^"]*', page_html)
    assert (
        find_english_words(*(unescape(item.rpartition('="')[2]) for item in visible_texts)) == set()
    )
    assert f'lang="{LANGUAGE_CODE}"' in page_html
