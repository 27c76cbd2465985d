"""Every row fits a braille display. tests/test_goldens.py checks each message by itself."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from game.conversation.layout import braille
from game.conversation.replies import LineKind, LineMetadata, OutputLine, Reply
from game.conversation.review.match_review import review_file
from game.language.catalogue import (
    CATALOGUES,
    COMPACT_SUFFIX,
    ENGLISH,
    Catalogue,
    OutputProfile,
    format_message,
    use_profile,
)
from game.language.lint import TranslationIssue, lint_messages
from game.match_config import MatchConfig
from game.narration.cues import Cue
from game.parsing.tokens import tokenize
from game.rules.editions import CLASSIC, OF_2019
from tests.conversation.layout.drivers import (
    QUERY_NAMES,
    build_config,
    find_oversized_replies,
    play_match,
    send_and_read_all,
)
from tests.online.drivers import create_terminal_guest, create_terminal_host
from tests.support.drivers import choose_answer_from_reply, create_conversation
from tests.support.harness.in_process import InProcessServer
from tests.support.harness.keyboard import KeyboardDriver
from tests.support.records import FORMAT_1_DIRECTORY
from tests.support.translations import QUESTION_PREFIXES

TABLE_CONFIGS = [(CLASSIC, 2), (CLASSIC, 4), (OF_2019, 3), (OF_2019, 6)]


@pytest.mark.slow
@pytest.mark.parametrize("cell_count", [20, 40])
@pytest.mark.parametrize("language", CATALOGUES)
def test_every_row_fits_braille_cell_count_in_full_matches_with_coach(language, cell_count):
    replies = []
    for seed, (edition, player_count) in enumerate(TABLE_CONFIGS):
        config = build_config(edition, player_count, seed)
        conversation = create_conversation(config, language=language, braille=cell_count)
        replies += play_match(conversation, seed, QUERY_NAMES)
        conversation.close()
    assert find_oversized_replies(replies, cell_count, 24) == []
    question_ids = {reply.question_id for reply in replies}
    assert {"ask-card", "ask-target", "ask-guess", "ask-keep", "ask-confirm"} <= question_ids


@pytest.mark.parametrize("language", CATALOGUES)
def test_question_without_braille_variant_has_short_form_for_20_cells(language):
    message_ids = [
        message_id
        for message_id in ENGLISH.native_sources
        if message_id.startswith(QUESTION_PREFIXES) and "-page" not in message_id
    ]
    with CATALOGUES[language].activate():
        for message_id in (
            message_id
            for message_id in message_ids
            if f"braille-{message_id}" not in ENGLISH.native_sources
        ):
            short_question = format_message("braille-question", asks=message_id) or format_message(
                message_id
            )
            assert len(short_question) <= 18, message_id


def test_princess_confirmation_includes_warning_in_question():
    conversation = create_conversation(MatchConfig(seed=13), braille=20)
    reply = conversation.start()
    while not any(
        choice.name == "Princess" for choice in reply.choices if reply.question_id == "ask-card"
    ):
        reply = conversation.send_line(choose_answer_from_reply(reply, Random(1)))
    assert conversation.send_line("princess").question == "You go out. Sure?"
    conversation.close()


def test_shortened_question_is_given_in_full_once_and_on_repeat():
    conversation = create_conversation(MatchConfig(seed=13), braille=20)
    conversation.start()
    full_rows = "Quit the game,\nyes or no?\n"
    assert str(conversation.send_line("stop")) == f"{full_rows}Quit, yes or no? "
    assert full_rows not in str(conversation.send_line("hand"))
    assert full_rows in str(conversation.send_line("repeat"))
    conversation.close()


def test_transcript_keeps_whole_lines_choices_and_questions(data_directory):
    conversation = create_conversation(MatchConfig(seed=3), braille=20)
    conversation.start()
    assert conversation.send_line("4").choice_lines[:2] == ["1. Play selected", "card."]
    assert conversation.send_line("1").question == "Continue?"
    conversation.close()
    (path,) = data_directory.glob("transcripts/*")
    assert {
        "You play against Alice, Judy and Oscar. First to 4 tokens wins.",
        "1. Play selected card.",
        "Continue opponents? ",
    } <= set(path.read_text("utf-8").splitlines())


def test_question_without_short_form_is_split_and_ends_on_cursor_line():
    reply = braille.fit_reply(Reply(question="Trade the King. With whom?"), 20, True)
    assert str(reply) == "Trade the King.\nWith whom? "


def test_event_rows_keep_metadata_and_play_sounds_once():
    metadata = LineMetadata(LineKind.EVENT, sounds=(Cue("turn"),), is_emphasized=True)
    reply = Reply(lines=(OutputLine("Baron, Prince. 10 left.", metadata),))
    assert braille.fit_reply(reply, 20, True).line_metadata == (
        metadata,
        replace(metadata, sounds=()),
    )


def test_chat_stays_whole_when_received_and_when_repeated(tmp_path):
    with InProcessServer(tmp_path) as server:
        host = create_terminal_host(server, name="Sam")
        guest = create_terminal_guest(server, name="Kim", braille=20)
        while guest.reply.question_id == "continue-reading":
            guest.send_line("")
        host.send_line("say Token 4 to you. You win the match!")
        (chat_line,) = (line for line in guest.poll_output().splitlines() if "Chat" in line)
        assert chat_line.endswith("You win the match!")
        assert guest.reply.question == "Waiting to start:"
        replies = [guest.send_line("repeat")]
        while guest.reply.question_id == "continue-reading":
            replies.append(guest.send_line(""))
        assert chat_line in "\n".join(replies).splitlines()


def test_keyboard_help_is_laid_out_like_a_reply():
    conversation = create_conversation(MatchConfig(seed=13), braille=20, keys="single")
    with KeyboardDriver(conversation) as keyboard:
        rows = keyboard.press_keys("?")
    assert len(rows) > 5 and max(map(len, rows)) <= 20


def open_review(language, cell_count):
    """Return a conversation at the first step of a stored match, and its last reply."""
    path = min(FORMAT_1_DIRECTORY.glob("*.jsonl"))
    conversation = create_conversation(
        partial(review_file, path=path), language=language, braille=cell_count
    )
    reply = conversation.start()
    while reply.question_id == "continue-reading":
        reply = conversation.send_line("")
    return conversation, reply


@pytest.mark.parametrize(("language", "cell_count"), [("en", 20), ("es", 40), ("fr", 20)])
def test_review_cursor_line_shows_every_word_of_each_step_in_order(language, cell_count):
    conversation, _ = open_review(language, cell_count)
    reply = conversation.send_line("1")
    for _ in range(12):
        step_words, questions = tokenize(" ".join(reply.line_texts)), [reply.question]
        while not (reply := conversation.send_line("")).lines:
            questions.append(reply.question)
        assert tokenize(" ".join(questions))[: len(step_words)] == step_words
        assert "".join(question[-1] for question in questions).lstrip(":") == "?"
        assert max(map(len, questions)) <= cell_count - 2
    conversation.close()


def test_review_cursor_line_follows_commands_boundaries_and_settings():
    conversation, first_reply = open_review("en", 20)
    assert first_reply.question.startswith("Round 1")
    assert conversation.send_line("2").question == "Start of the game?"
    assert conversation.send_line("4").question == "No earlier round?"
    assert conversation.send_line("round 1").question == first_reply.question
    assert conversation.send_line("the end").question == "Two Guards:"
    assert conversation.send_line("braille off").question == "Review. Where next?"
    conversation.close()


def test_saved_games_come_two_to_a_page_on_small_screen():
    for seed in range(3):
        conversation = create_conversation(MatchConfig(seed=seed), braille=20)
        conversation.start()
        conversation.close()
    conversation = create_conversation(braille=20)
    conversation.start()
    pages = [send_and_read_all(conversation, line)[-1] for line in ("5", "9", "8")]
    numbers = [[choice.number for choice in page.choices] for page in pages]
    assert numbers == [[1, 2, 6, 7, 9, 0], [1, 8, 0], [1, 2, 6, 7, 9, 0]]


def test_english_compact_variants_keep_every_argument_and_variant():
    assert [issue for issue in lint_messages(ENGLISH) if COMPACT_SUFFIX in issue.entry_id] == []


def test_translation_needs_no_compact_variant_but_may_not_drop_its_argument(tmp_path):
    (directory := tmp_path / "xx").mkdir()
    (directory / "coach.ftl").write_text(
        "why-keep = Full { $kept }.\nwhy-known-compact = { $name }.\n"
    )
    catalogue = Catalogue(directory)
    issues = [issue for issue in lint_messages(catalogue) if COMPACT_SUFFIX in issue.entry_id]
    assert issues == [TranslationIssue("coach.ftl", "why-known-compact", "lost-argument", "$card")]
    with use_profile(lambda: OutputProfile(catalogue, braille_cell_count=20)):
        assert format_message("why-keep", kept="King") == "Full King."
