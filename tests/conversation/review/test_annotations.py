"""The summary, notes, turning points and annotated export: their truth, and what they withhold."""

import html
import re
from contextlib import suppress
from functools import cache
from html.parser import HTMLParser
from itertools import combinations, product
from random import Random
from statistics import fmean
from unittest.mock import patch

import pytest

from game.bots.expert.match_equity import compute_match_equity
from game.cli import main
from game.coach.scoring import evaluate_match
from game.conversation.context import DialogContext
from game.conversation.retrospective import turning_points
from game.conversation.review import background_task
from game.conversation.review.match_review import MatchReview
from game.conversation.runner import DialogRunner
from game.narration.timeline import MatchTimeline
from game.rules.editions import CLASSIC, OF_2019
from game.rules.events import Played, PutBack
from game.rules.moves import IllegalMove
from game.rules.table import Table
from game.storage.settings import Settings, SettingsStore
from tests.support.drivers import run_cli
from tests.support.positions import play_match
from tests.support.records import (
    HEADER_LINE,
    SHARED_WIN_RECORD,
    build_one_round_record,
    export_annotated_html,
    export_file,
    write_file,
)

TABLE_CONFIGS = [(CLASSIC, 2), (CLASSIC, 4), (OF_2019, 3), (OF_2019, 6)]


def start_review(table, seat=0, **options):
    context = DialogContext(SettingsStore(Settings()), is_browser=True)
    return DialogRunner(context, MatchReview(context, MatchTimeline(table, seat), **options).run())


def collect_review_lines(table, input_lines, seat=0, **options):
    review = start_review(table, seat, **options)
    return [line.text for text in (None, *input_lines) for line in review.send_line(text).lines]


def replay_prefix(table, event_count, last_deck):
    """Replay `event_count` events of `table`, with `last_deck` in the last of their rounds."""
    copy, last_round = Table(table.header), table.round_of(event_count - 1)
    while (index := len(copy.news)) < event_count:
        if isinstance(event := table.news[index].event, Played | PutBack):
            copy.play(table.move_at(index))
        else:
            is_last = len(copy.rounds) + 1 == last_round
            copy.deal(last_deck if is_last else table.rounds[len(copy.rounds)].deck, event.first)
    return copy


def find_indistinguishable_table(table, event_count, rng):
    """Return that prefix of `table`, and one that differs only in hands that seat 0 cannot see."""
    deck = table.rounds[table.round_of(event_count - 1) - 1].deck
    original = replay_prefix(table, event_count, deck)
    index_pairs = list(combinations(range(len(deck)), 2))
    for first_index, second_index in rng.sample(index_pairs, len(index_pairs)):
        swapped_deck = list(deck)
        swapped_deck[first_index], swapped_deck[second_index] = (
            deck[second_index],
            deck[first_index],
        )
        with suppress(IllegalMove, ValueError):
            variant = replay_prefix(table, event_count, tuple(swapped_deck))
            if variant.view(0) == original.view(0) and variant.match.hands != original.match.hands:
                return original, variant
    return None


def assert_hidden_cards_change_nothing(seeds):
    compared_count = 0
    for seed in seeds:
        edition, player_count = TABLE_CONFIGS[seed % len(TABLE_CONFIGS)]
        table, rng = play_match(seed, 3, player_count, edition)[0], Random(seed)
        event_count = rng.choice(table.events_of(2)[1:-2:2]) + 1
        if not (tables := find_indistinguishable_table(table, event_count, rng)):
            continue
        input_lines = ["coach on", "summary", *["turning point"] * 2, "last round"]
        input_lines += [""] * len(table.events_of(2))
        original_output, variant_output = (
            [
                collect_review_lines(table, input_lines),
                collect_review_lines(table, input_lines[:4], seat=None),
                *(export_annotated_html(MatchTimeline(table, seat)) for seat in (0, 1)),
            ]
            for table in tables
        )
        assert original_output == variant_output, seed
        compared_count += 1
    assert compared_count >= 0.75 * len(seeds)


def test_annotations_are_independent_of_hidden_cards_in_unfinished_round():
    assert_hidden_cards_change_nothing(range(4))


@pytest.mark.slow
def test_annotations_are_independent_of_hidden_cards_in_many_unfinished_rounds():
    assert_hidden_cards_change_nothing(range(4, 28))


def test_unfinished_round_has_no_note_and_records_no_hint(data_directory, tmp_path):
    table, record = play_match(4)
    lines = record.splitlines(keepends=True)
    second_deal_index = [index for index, line in enumerate(lines) if '"round"' in line][1]
    path = write_file(tmp_path, "".join(lines[: second_deal_index + 4]))
    output = run_cli(["review", str(path)], ["coach on", *[""] * len(table.news)])[1]
    for text in (output, export_file(path, "html")):
        finished_text, _, unfinished_text = text.partition("Round 2. ")
        assert "Coach:" in finished_text and "Coach:" not in unfinished_text
        assert "Round 2 is still being played, so it has no notes." in text
    assert not (data_directory / "marks.json").exists()


@pytest.mark.parametrize(("edition", "player_count"), TABLE_CONFIGS[1:3], ids=["classic", "2019"])
def test_export_and_review_agree_and_have_one_note_for_each_move(edition, player_count):
    table, _ = play_match(2, 2, player_count, edition)
    document = html.unescape(export_annotated_html(MatchTimeline(table, 0)))
    summary, *lines = collect_review_lines(table, ["coach on", *[""] * len(table.news)])
    notes = [line for line in lines if line.startswith("Coach:")]
    assert f"<p>{summary}</p>" in document and summary.count(".") == 3
    assert re.findall(r'class="note \w+">(.*?)<', document) == notes
    assert len(notes) == len(table.moves_of(0))
    mistake_count = len(evaluate_match(table, 0).mistakes)
    assert sum(note.startswith("Coach: a mistake") for note in notes) == mistake_count > 0
    assert sum(map(int, re.findall(r"(\d+) mistakes?\.</li>", document))) == mistake_count


def test_chart_has_the_figures_of_the_list_and_every_link_has_a_target():
    table, _ = play_match(12)
    document = export_annotated_html(MatchTimeline(table, 0))
    points = re.search(r'points="(.*?)"', document)[1].split()
    listed_percents = re.findall(r"(?:began at|Your chance:) (\d+) percent", document)
    assert [100 - int(point.split(",")[1]) for point in points] == [33, 19, 11, 33, 100]
    assert listed_percents == ["33", "19", "11", "33", "100"]
    assert re.findall('href="#(.*?)"', document) == re.findall(r'id="(round-\d+)"', document) != []


def test_match_equity_equals_the_recursive_definition():
    @cache
    def compute_expected_equity(tokens):
        if max(tokens) == 4:
            return tokens[0] == 4
        return fmean(
            compute_expected_equity((*tokens[:seat], count + 1, *tokens[seat + 1 :]))
            for seat, count in enumerate(tokens)
        )

    for tokens in (*product(range(4), repeat=2), *product(range(4), repeat=4)):
        assert compute_match_equity(tokens, 4, 0) == pytest.approx(compute_expected_equity(tokens))
    long_match_equities = [compute_match_equity((40, 0, 55), 99, seat) for seat in range(3)]
    assert sum(long_match_equities) == pytest.approx(1)


def test_turning_points_include_the_round_that_the_summary_names():
    for seed in range(6):
        table, _ = play_match(seed, 3, 2 + seed % 2, OF_2019)
        summary, *lines = collect_review_lines(table, ["turning point"] * 4)
        assert f"in {re.search(r'round [0-9]+', summary)[0]}." in " ".join(lines)


def test_match_with_too_many_tokens_has_notes_and_no_chart(tmp_path):
    record = build_one_round_record(tokens_to_win=turning_points.MAX_TOKENS_TO_WIN + 1)
    document = export_file(write_file(tmp_path, record), "html")
    assert "Coach:" in document and "<svg" not in document and "Your chance" not in document


def test_export_of_record_without_a_deal_has_only_its_title_and_footer(tmp_path):
    document = export_file(write_file(tmp_path, HEADER_LINE), "html")
    assert "<h2" not in document and "the match is unfinished" in document


def test_turning_point_omits_a_chance_that_did_not_change():
    timeline, point = MatchTimeline(play_match(7)[0], 0), turning_points.TurningPoint(1, 1, 1, True)
    assert turning_points.describe_turning_point(timeline, point) == "Alice took the lead for good."


def test_last_round_of_a_shared_win_is_a_turning_point(tmp_path):
    output = run_cli(["review", str(write_file(tmp_path, SHARED_WIN_RECORD))], ["turning point"])[1]
    assert "in round 1. Your chance of winning rose from 50 to 100 percent." in output


def test_names_stay_text_in_the_annotated_export():
    names = ('"><img src=x>', "<script>x</script>", "{style} &amp;")
    table, _ = play_match(12, players=names)
    parser, tags, texts = HTMLParser(), set(), []
    parser.handle_starttag = lambda tag, attributes: tags.add(tag)
    parser.handle_data = texts.append
    parser.feed(export_annotated_html(MatchTimeline(table, 1)))
    assert tags.isdisjoint({"img", "script", "link"})
    assert all(any(name in text for text in texts) for name in names)


def test_cancelled_work_leaves_the_review_open_without_a_score():
    def cancel_task(steps, step_count, message_id):
        yield from ()

    input_lines = ["summary", "8", "turning point", ""]
    summary, _, step = collect_review_lines(play_match(12)[0], input_lines, run_task=cancel_task)
    assert "turning point" in summary and "scored" not in summary
    assert step.startswith("Your turn.")


def test_going_back_from_a_mistake_or_the_seats_returns_to_the_review():
    review = start_review(play_match(12)[0])
    replies = [review.send_line(line) for line in (None, "8", "back", "7", "0")]
    assert [reply.question_id == "ask-review" for reply in replies] == [True, False] * 2 + [True]


def test_slow_export_reports_progress_only_on_standard_error(tmp_path, capsys):
    path = write_file(tmp_path, play_match(1)[1])
    with patch.multiple(background_task, FOREGROUND_TIMEOUT_SECONDS=0, REPORT_INTERVAL_SECONDS=0):
        assert main(["review", str(path), "--export", "html"]) == 0
    output, error_output = capsys.readouterr()
    assert output.startswith("<!DOCTYPE")
    assert error_output.splitlines() == [
        f"Writing notes on rounds: {done} of 3." for done in (1, 2)
    ]
