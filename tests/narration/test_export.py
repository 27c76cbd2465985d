"""Timelines of records and transcripts, and their text and HTML exports."""

from html.parser import HTMLParser

from game.narration.export import export_html
from game.narration.timeline import MatchTimeline
from game.storage.reading import read_record
from tests.support import goldens
from tests.support.drivers import run_cli
from tests.support.records import (
    DEAL_LINE,
    build_one_round_record,
    build_play_line,
    export_file,
    write_file,
)


def test_export_and_review_are_independent_of_hidden_cards_in_unfinished_round(tmp_path):
    swapped_deal_line = DEAL_LINE.replace("[7, 1, 1, 2, 1, 5, 4, 1", "[5, 1, 1, 2, 1, 7, 4, 1")
    first_round = build_one_round_record(tokens_to_win=2)
    original_path, swapped_path = (
        write_file(tmp_path, first_round + deal_line + build_play_line(0, 4), f"{name}.jsonl")
        for name, deal_line in (("one", DEAL_LINE), ("other", swapped_deal_line))
    )
    for options in (["text"], ["html"], ["text", "--seat", "2"], ["html", "--seat", "2"]):
        assert export_file(original_path, *options) == export_file(swapped_path, *options)
    answers = ["7", "9", "3", *["1", "hand", "unseen", "notes", "history 2"] * 6, "round 2", "7"]
    answers += ["search countess", "search prince"]
    assert run_cli(["review", str(original_path)], answers) == run_cli(
        ["review", str(swapped_path)], answers
    )
    assert "Round 2." not in export_file(original_path, "text", "--seat", "2")


def test_export_escapes_html_and_strips_terminal_escape_sequences(tmp_path):
    path = write_file(
        tmp_path, build_one_round_record(players=["<script>x</script>", "\x1b[2J\nK&m"])
    )
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(tag)
    parser.handle_data = texts.append
    parser.feed(export_html(MatchTimeline(read_record(path).table, 1)))
    assert "script" not in tags
    assert any(text.startswith("<script>x</script> plays") for text in texts)
    assert "\x1b" not in export_file(path)
    terminal_output = "Your turn.\n" * 20 + "\x1b[32mRound 1.\x1b[0m\x07"
    assert export_file(write_file(tmp_path, terminal_output, "a.txt")).endswith("\nRound 1.\n")


def test_transcript_timeline_splits_rounds_and_ignores_repeated_heading(tmp_path):
    golden_path = goldens.GOLDEN_DIRECTORY / "saved" / "tutorial.txt"
    output = run_cli(["review", str(golden_path)], ["3", "1"])[1]
    assert "Round 2. You start. Your card is a Prince.\nReview. Where next? 1\nYour turn." in output
    repeated_path = write_file(
        tmp_path, "Round 1. A\nRound 2. B\nRound 1. A\nRound 2 is over.\n", "a.txt"
    )
    assert export_file(repeated_path, "html").count("<h2>") == 2
