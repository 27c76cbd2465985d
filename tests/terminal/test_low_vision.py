"""A terminal wraps between words, and emphasizes by line metadata. Nothing else is affected."""

import os
import re
from random import Random

import pytest
from msgspec.structs import replace

from game.cli import main
from game.conversation.replies import CHAT, WARNING, OutputLine, Reply
from game.match_config import MatchConfig
from game.rules.editions import EDITIONS
from game.terminal.keys.prompt import PromptRenderer
from tests.online.drivers import finish_terminal_match, start_terminal_match
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    run_cli,
    run_cli_process,
)
from tests.support.harness.in_process import InProcessServer
from tests.support.positions import DeterministicDealer
from tests.support.records import build_one_round_record
from tests.support.terminal import TerminalProcess
from tests.terminal.emulated_screen import (
    BOLD_MARK,
    EmulatedScreen,
    read_marked_rows,
    run_cli_on_screen,
)

PLAY_ARGUMENTS = ("play", "--seed", "3", "--speech", "off")
LINK = "https://192.168.1.20:8765/#apple-river-stone"
QUESTION = Reply(question="Play which card?")
LONG_QUESTION = Reply(question="Play Guard on Oscar, guessing Priest?")


@pytest.fixture(autouse=True)
def allow_bold(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)


def show_replies(*replies, column_count=36):
    """Return a screen that shows `replies`, and its renderer."""
    screen = EmulatedScreen(column_count)
    renderer = PromptRenderer(screen)
    for reply in replies:
        renderer.show_reply(reply, "", 0)
    return screen, renderer


def read_rows(screen):
    return [row.removesuffix(BOLD_MARK) for row in read_marked_rows(screen.emulator)]


def play_match(config, **flags):
    rng, conversation = Random(1), create_conversation(config, **flags)
    replies = [conversation.start()]
    while not has_match_ended(replies[-1]):
        replies.append(conversation.send_line(choose_answer_from_reply(replies[-1], rng)))
    return replies


def assert_emphasis_marks_turns_and_winners(replies, pattern):
    """Assert that exactly the lines of `replies` that match `pattern` are emphasized."""
    lines = [line for reply in replies for line in reply.lines if not line.metadata.is_warning]
    emphasized_texts = [line.text for line in lines if line.metadata.is_emphasized]
    assert emphasized_texts == [line.text for line in lines if re.search(pattern, line.text)]
    assert len(emphasized_texts) > 3


@pytest.mark.parametrize(
    ("verbosity", "pattern"),
    [
        ("normal", r"^Your turn|^You draw|wins? the (round|match)|share"),
        ("terse", r"\d left\.|Last turn|[Tt]oken|^Hold|wins? the match"),
    ],
)
def test_solo_match_emphasizes_only_turns_and_winners(verbosity, pattern):
    config = MatchConfig(3, 2, "easy", 1, EDITIONS["2019"])
    _, *replies = play_match(config, verbosity=verbosity)
    assert_emphasis_marks_turns_and_winners(replies, pattern)


def test_online_match_emphasizes_only_turns_and_winners(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        finish_terminal_match(clients := start_terminal_match(harness))
    for client in clients:
        assert_emphasis_marks_turns_and_winners(
            client.replies, r"^Your turn|wins? the (round|match)"
        )


@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_narrow_screen_changes_neither_words_nor_paging_nor_transcript(language, data_directory):
    arguments = [*PLAY_ARGUMENTS, "--language", language]
    answers = ["help", "", "table", "1", "2", "5", "1", ""]
    narrow_rows, wide_rows = (run_cli_on_screen(arguments, answers, count) for count in (36, 400))
    narrow_text, wide_text = (
        "\n".join(rows).replace(BOLD_MARK, "") for rows in (narrow_rows, wide_rows)
    )
    assert len(narrow_rows) > len(wide_rows)
    assert narrow_text.split() == wide_text.split()
    assert not re.search(r"^[?!:;»]|«$", narrow_text, re.MULTILINE)
    narrow_transcript, wide_transcript = (
        path.read_text("utf-8") for path in sorted(data_directory.glob("transcripts/*"))
    )
    assert narrow_transcript == wide_transcript


@pytest.mark.parametrize("pads_rows", [False, True])
def test_long_link_is_written_whole_on_its_own_rows(pads_rows):
    screen, text = EmulatedScreen(36), f"{'美咲' * 7} opened {LINK} for {'美咲' * 7} again."
    screen.pads_rows = pads_rows
    PromptRenderer(screen).show_reply(Reply(lines=(OutputLine(text),)), "", 0)
    assert (screen.raw_output.count("\n") == 1) == pads_rows
    assert LINK in screen.raw_output
    assert read_rows(screen) == [
        f"{'美咲' * 7} opened",
        LINK[:36],
        LINK[36:],
        f"for {'美咲' * 7}",
        "again.",
        "",
    ]


def test_emphasis_follows_metadata_and_not_text():
    lines = [OutputLine("You win the match!", CHAT), *[OutputLine("Anything.", WARNING)] * 2]
    screen, _ = show_replies(QUESTION.with_lines(lines))
    assert read_marked_rows(screen.emulator) == [
        "You win the match!",
        "",
        "Anything. (bold)",
        "Anything. (bold)",
        "Play which card? (bold)",
    ]


def test_turn_with_no_emphasized_line_starts_with_blank_row():
    screen, _ = show_replies(Reply(lines=(OutputLine("Back."),), question="?", starts_turn=True))
    assert read_rows(screen) == ["", "Back.", "?"]


@pytest.mark.parametrize(("name", "value"), [("NO_COLOR", "1"), ("TERM", "dumb")])
def test_unstyled_terminal_keeps_spacing_without_escape_sequences(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    screen, renderer = show_replies(QUESTION.with_lines([OutputLine("Warning.", WARNING)]))
    renderer.finish_line("1")
    assert screen.raw_output == "\nWarning.\nPlay which card? 1\n"


def test_closing_renderer_at_question_ends_bold():
    screen, renderer = show_replies(QUESTION)
    renderer.close()
    assert not screen.emulator.cursor.attrs.bold


def test_long_question_has_no_newline_and_keeps_cursor_beside_last_word():
    screen, _ = show_replies(Reply(question="Play Guard on Oscar, guessing King?"))
    assert read_rows(screen) == ["Play Guard on Oscar, guessing", "King?"]
    assert "\n" not in screen.raw_output
    assert screen.raw_output.endswith("King? ")


@pytest.mark.parametrize(("column_count", "max_column_count"), [(36, 0), (120, 36)])
def test_typed_words_wrap_without_rewriting_earlier_output(column_count, max_column_count):
    reply = replace(QUESTION, max_column_count=max_column_count)
    screen, renderer = show_replies(reply, column_count=column_count)
    line = "what if I play chancellor or princess"
    for length in range(1, len(line) + 1):
        renderer.show_input(line[:length], length)
    assert read_rows(screen) == ["Play which card? what if I", "play chancellor or princess"]
    assert screen.raw_output.count("\x1b") == 1  # The question's bold.


def test_unsolicited_line_replaces_wrapped_question_and_keeps_earlier_rows():
    screen, renderer = show_replies(LONG_QUESTION.with_lines([OutputLine("Earlier.")]))
    renderer.show_input("ye", 2)
    renderer.show_reply(LONG_QUESTION.with_lines([OutputLine("Kim has joined.")]), "ye", 2)
    assert read_marked_rows(screen.emulator) == [
        "Earlier.",
        "Kim has joined.",
        "Play Guard on Oscar, guessing (bold)",
        "Priest? ye (bold)",
    ]


@pytest.mark.parametrize(("old_count", "new_count"), [(36, 60), (60, 36)])
def test_resize_never_erases_question_of_several_rows(old_count, new_count):
    screen, renderer = show_replies(LONG_QUESTION, column_count=old_count)
    screen.emulator.resize(columns=new_count)
    screen.raw_output = ""
    renderer.show_reply(LONG_QUESTION.with_lines([OutputLine("Kim has joined.")]), "", 0)
    assert screen.raw_output.startswith("\x1b[22m\nKim has joined.\n")


@pytest.mark.parametrize(
    ("reply", "expected_rows"),
    [
        (QUESTION, ["Play which card? y"]),
        (
            LONG_QUESTION,
            ["Play Guard on Oscar, guessing", "Priest?", f"{LONG_QUESTION.question} y"],
        ),
    ],
)
def test_typing_after_resize_repeats_only_question_of_several_rows(reply, expected_rows):
    screen, renderer = show_replies(reply)
    screen.emulator.resize(columns=60)
    renderer.show_input("y", 1)
    assert read_rows(screen) == expected_rows


def test_output_follows_resize_of_real_terminal():
    with TerminalProcess(*PLAY_ARGUMENTS) as terminal:
        first_lines = terminal.read_reply().splitlines()[:-1]
        terminal.resize_screen(24)
        narrow_rows = terminal.send_line("repeat").splitlines()[:-1]
    assert max(map(len, narrow_rows)) <= 24 < max(map(len, first_lines))
    assert " ".join(narrow_rows).split() == " ".join(first_lines).split()


@pytest.mark.parametrize("arguments", [["--help"], ["play", "--players", "many"]])
def test_help_and_errors_wrap_on_terminal_only(arguments):
    _, piped_output = run_cli(arguments)
    with TerminalProcess(*arguments, columns=36) as terminal:
        output = terminal.read_until(lambda output: output.split() == piped_output.split())
    assert max(map(len, output.splitlines())) <= 36 < max(map(len, piped_output.splitlines()))


@pytest.mark.parametrize(("export_format", "is_wrapped"), [("text", True), ("plain-html", False)])
def test_only_text_export_wraps_on_terminal(
    tmp_path, monkeypatch, capfd, export_format, is_wrapped
):
    (path := tmp_path / "match.jsonl").write_text(build_one_round_record())
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setattr("os.get_terminal_size", lambda descriptor: os.terminal_size((36, 12)))
    assert main(["review", str(path), "--export", export_format]) == 0
    assert (max(map(len, capfd.readouterr().out.splitlines())) <= 36) == is_wrapped


def test_pipes_are_neither_wrapped_nor_styled(monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    output = run_cli_process(PLAY_ARGUMENTS).stdout.decode()
    assert "a Guard.\nYour turn. You draw a Handmaid. 10 cards left.\n1. " in output
