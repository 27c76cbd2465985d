"""Interpretation of natural-language input: synonyms, typos, questions and confirmations."""

import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from game.conversation.coaching import advice
from game.conversation.commands import Command
from game.conversation.context import TableContext
from game.conversation.play.move_parser import MoveDraft, MoveParser
from game.conversation.play.seat_history import SeatHistory
from game.conversation.replies import Effect, QuestionTopic
from game.language.catalogue import ENGLISH, Refusal, format_message
from game.language.word_lists import get_section_lists
from game.match_config import MatchConfig
from game.parsing.errors import AmbiguousInputError
from game.parsing.lint import lint_translation
from game.parsing.tokens import (
    build_card_lookup,
    get_normalized_keywords,
    normalize_phrase,
    tokenize,
)
from game.rules.cards import TARGETED_CARDS, Card
from game.rules.editions import CLASSIC
from game.terminal.audio.grammar import build_grammar_spec
from tests.online.drivers import create_terminal_guest, create_terminal_host
from tests.support import menu_corpus, move_corpus
from tests.support.drivers import create_conversation, run_cli
from tests.support.harness.in_process import (
    InProcessServer,
)
from tests.support.input_lines import build_view_against_guards, play_lines
from tests.support.positions import (
    PLAYER_NAMES,
    DeterministicDealer,
    build_move,
    deal_table,
    generate_random_steps,
)


@pytest.mark.parametrize(
    ("hand", "line", "expected_move"),
    [
        ("Guard Priest", "priest 2", "Priest Alice"),
        ("Guard Baron", "baron 3", "Baron Judy"),
        ("Guard Priest", "I guess Judy has the king", "Guard Judy King"),
        ("Guard Priest", "guard alice is a priest", "Guard Alice Priest"),
        ("Guard Baron", "baron guess alice", "Baron Alice"),
        ("Guard Baron", "baron vs alice", "Baron Alice"),
        ("Guard Priest", "play priest on player 3", "Priest Judy"),
        ("Guard Priest", "look at alice", "Priest Alice"),
        ("Guard King", "swap with judy", "King Judy"),
        ("Guard Priest", "2 priest alice", "Priest Alice"),
        ("Guard Priest", "1 guard alice king", "Guard Alice King"),
        ("Guard Priest", "priest 2 judy", "Priest Judy"),
        ("Guard Priest", "guard a judy king", "Guard Judy King"),
        ("Guard Priest", "125", "Guard Alice Prince"),
        ("Guard Priest", "won too five", "Guard Alice Prince"),
        ("Guard Priest", "priest for", "Priest Oscar"),
        ("Guard Priest", "guard a prince", "Guard Alice Prince"),
        ("Guard Priest", "gaurd alcie preist", "Guard Alice Priest"),
        ("Guard Baron", "barron judy", "Baron Judy"),
        ("Guard Handmaid", "handmaiden", "Handmaid"),
        ("Guard Handmaid", "maid", "Handmaid"),
        ("Guard Handmaid", "protect myself", "Handmaid"),
        ("Guard Handmaid", "4?", "Handmaid"),
        ("Guard Priest", "priest alice？", "Priest Alice"),
        ("Guard Priest", "guard alice prince?", "Guard Alice Prince"),
        ("Guard Priest", "guard alice prince's", None),
        ("Guard Priest", "soldier judy minister", "Guard Judy Countess"),
        ("Guard Priest", "clown oscar", "Priest Oscar"),
        ("Baron Guard", "knight oscar", "Baron Oscar"),
        ("Handmaid Guard", "priestess", "Handmaid"),
        ("Prince Guard", "wizard me", "Prince Player"),
        ("King Guard", "general judy", "King Judy"),
        ("King Guard", "keep the guard and play the king on judy", "King Judy"),
        ("Guard Priest", "not the guard, priest on judy", "Priest Judy"),
    ],
)
def test_inexact_move_requires_confirmation_even_if_disabled(hand, line, expected_move):
    assert play_lines(build_view_against_guards(hand), [line], confirm=False) is None
    assert play_lines(build_view_against_guards(hand), [line, "yes"], confirm=False) == (
        expected_move and build_move(expected_move)
    )


def test_one_inexact_step_requires_confirmation():
    lines = ["I want to play the guard", "alice", "5"]
    assert play_lines(build_view_against_guards("Guard King"), lines, confirm=False) is None
    assert play_lines(build_view_against_guards("Guard King"), [*lines, "1"]) == build_move(
        "Guard Alice Prince"
    )


@pytest.mark.parametrize(
    "line",
    [
        "g a princess",
        "g j princess",
        "guard 2 priest",
        "baron to 3",
        "guard judy 3",
        "guard king 4",
    ],
)
def test_exact_move_is_played_without_confirmation(line):
    assert play_lines(build_view_against_guards("Guard Baron"), [line])


def test_number_after_guard_is_parsed_as_guess_with_two_players():
    view = deal_table("Guard Baron", "Priest", face_up="King Prince Prince").view(0)
    assert play_lines(view, ["guard 5"], PLAYER_NAMES[:2], confirm=False) is None
    assert play_lines(view, ["guard 5", "yes"], PLAYER_NAMES[:2]) == build_move(
        "Guard Alice Prince"
    )


@pytest.mark.parametrize("line", ["guard to three", "guard for 3"])
def test_dictated_line_with_two_parses_raises_ambiguous_error(line):
    with pytest.raises(AmbiguousInputError, match="Guard on Judy, or Guard on"):
        MoveParser(PLAYER_NAMES, build_view_against_guards("Guard Priest")).parse_line(
            MoveDraft(), line
        )


@pytest.mark.parametrize(
    "line",
    ["prince's", "don't play the prince on alice", "what if i play prince on alice", "5 or 1"],
)
def test_negated_or_ambiguous_line_plays_no_move(line):
    assert play_lines(build_view_against_guards("Guard Prince"), [line], confirm=False) is None


NON_AFFIRMATIVE_LINES = (
    "yes?|sure？|yes but not on judy|not sure|are you sure|is that correct|what|do it later|text"
)


@pytest.mark.parametrize(
    "line", [*NON_AFFIRMATIVE_LINES.split("|"), "go ahead and cancel", "continue"]
)
def test_confirmation_accepts_only_affirmative_line(line):
    assert play_lines(build_view_against_guards("Guard Baron"), ["baron", "alice", line]) is None
    assert play_lines(
        build_view_against_guards("Guard Baron"), ["baron", "alice", "go ahead"]
    ) == build_move("Baron Alice")


@pytest.mark.parametrize(
    ("line", "exact_line"),
    [
        *(("have", "hand"), ("so", "score"), ("that", "table"), ("rather", "repeat")),
        *(("us", "unseen"), ("more", "notes"), ("like", "history")),
        *(("what are my cards", "hand"), ("how do I play", "rules"), ("status", "table")),
        *(("what should I do", "hint"), ("again", "repeat"), ("help me", "help")),
        *(("waht is the scroe", "score"), ("what is the score", "score")),
        *(("what happened", "history"), ("i baron", "rules baron"), ("t judy", "table judy")),
        *(("what happened in round 2", "history 2"), ("what happened to player 3", "history")),
    ],
)
def test_command_synonym_returns_same_reply_as_keyword(line, exact_line):
    synonym_conversation, keyword_conversation = (
        create_conversation(MatchConfig(seed=2)),
        create_conversation(MatchConfig(seed=2)),
    )
    assert (synonym_conversation.start(), synonym_conversation.send_line(line)) == (
        keyword_conversation.start(),
        keyword_conversation.send_line(exact_line),
    )


@pytest.mark.parametrize("card", ["Spy", "Chancellor"])
def test_odds_query_rejects_card_outside_edition(card):
    conversation = create_conversation(MatchConfig(seed=2))
    conversation.start()
    assert f"The {card} is only in the 2019 edition." in str(
        conversation.send_line(f"who has the {card}")
    )


def test_online_say_again_invokes_repeat_and_chat_invokes_no_command(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        host_client = create_terminal_host(harness, MatchConfig(2, 1), name="Sam")
        guest_client = create_terminal_guest(harness, name="Kim")
        host_client.send_line("1")
        assert "Your turn" in host_client.send_line("say again")
        assert "Nobody leads" in host_client.send_line("who is winning")
        host_client.send_line("say I want to quit")
        assert [line for line in guest_client.poll_output().splitlines() if "Chat" in line] == [
            "Chat from Sam: I want to quit"
        ]
        host_client.send_line("I want to quit")
        assert host_client.reply.question_id == "ask-quit"


def test_english_word_lists_have_no_conflicts():
    assert lint_translation(ENGLISH) == []


def test_pause_accepts_its_question_text_as_continue():
    conversation = create_conversation(MatchConfig(seed=2))
    assert (conversation.start(), conversation.send_line("priest alice"))[
        1
    ].question_id == "continue-opponents"
    assert "Alice plays" in str(conversation.send_line("continue opponents"))


def test_prefix_of_choice_and_same_named_command_is_not_ambiguous():
    assert run_cli([], ["qui"])[1].endswith("Goodbye.\n")


def generate_random_line(rng, word_pool):
    return rng.choice([" ", " ", ", "]).join(rng.choices(word_pool, k=rng.randint(1, 4)))


def parse_exact_syntax(line, names):
    """Parse only the documented syntax, as an oracle that is independent of the move parser."""
    stop_words = {*get_normalized_keywords("filler"), *get_normalized_keywords("guess")} - {"a"}
    words = [word for word in tokenize(line.replace("'s", "")) if word not in stop_words]
    cards_by_key = {**build_card_lookup(CLASSIC.cards), **{str(card.value): card for card in Card}}
    seats_by_key = {normalize_phrase(name): seat for seat, name in enumerate(names)} | {
        str(seat_index + 1): seat_index for seat_index in range(4)
    }
    return words, cards_by_key, seats_by_key


@pytest.mark.slow
def test_random_line_skips_confirmation_only_with_exact_syntax():
    synonyms = [phrase for phrases in get_section_lists("means").values() for phrase in phrases[:3]]
    typos = ["gaurd", "preist", "alcie", "prince's", "125", "?", "to", "for", "on", "the", "guess"]
    exact_words = [
        *build_card_lookup(CLASSIC.cards),
        *map(str.lower, PLAYER_NAMES[1:]),
        *"12345678",
    ]
    rng, move_count = Random(1), 0
    for table in (
        step for seed in range(20) for step in generate_random_steps(seed, config=(CLASSIC, 4))
    ):
        if (seat := table.match.board.turn) is None:
            continue
        view = table.view(seat)
        word_pool = [
            *synonyms,
            *typos * 3,
            *exact_words * 6,
            *[card.name.lower() for card in view.hand] * 40,
        ]
        for line in (generate_random_line(rng, word_pool) for _ in range(25)):
            if not (move := play_lines(view, [line], confirm=False)):
                continue
            words, cards_by_key, seats_by_key = parse_exact_syntax(line, PLAYER_NAMES)
            assert move in view.legal_moves() and "?" not in line
            assert cards_by_key[words[0]] is move.card, line
            has_target = move.card in TARGETED_CARDS and move.target is not None
            is_listed = words == [str(move.card.value), move.card.name.lower()]
            assert is_listed or len(words) == 1 + has_target + bool(move.guess), line
            assert not has_target or move.target in map(seats_by_key.get, words[1:]), line
            assert not move.guess or move.guess in map(cards_by_key.get, words[1:]), line
            move_count += 1
    assert move_count > 50


def test_refusal_quotes_only_substrings_of_input():
    rng, parser = Random(2), MoveParser(PLAYER_NAMES, build_view_against_guards("Guard Priest"))
    word_pool = [
        "Guard",
        "BOB",
        "Judy",
        "big",
        "dragon's",
        "on",
        "99",
        "Pr",
        "not",
        "I",
        "guess",
        "Zoë",
    ]
    quote_count = 0
    for line in (generate_random_line(rng, word_pool) for _ in range(500)):
        try:
            parser.parse_line(MoveDraft(), line)
        except Refusal as error:
            for quoted_text in str(error).split('"')[1::2]:
                assert quoted_text in line, line
                quote_count += 1
    assert quote_count > 100


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted(move_corpus.CORPUS_DIRECTORY.glob("*.jsonl")), ids=lambda path: path.stem
)
def test_move_corpus_reaches_90_percent_accuracy_with_no_incorrect_move(path):
    lines = map(json.loads, path.read_text("utf-8").splitlines())
    verdict_counts = Counter(move_corpus.evaluate_sample(line)[0] for line in lines)
    assert verdict_counts["right"] >= 0.9 * verdict_counts.total() and not verdict_counts["played"]


def test_rapidfuzz_is_imported_only_for_a_typo(data_directory):
    script = (
        "import sys; from tests.support.drivers import *\n"
        "conversation = create_conversation(MatchConfig(seed=2)); conversation.start()\n"
        "for line in ('hand', 'who is winning', 'guard', 'alcie'):\n"
        "    conversation.send_line(line); print('rapidfuzz' in sys.modules)"
    )
    command = [sys.executable, "-c", script]
    process = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert process.stdout.split() == ["False", "False", "False", "True"], process.stderr


def test_prefix_of_two_player_names_is_ambiguous():
    with pytest.raises(AmbiguousInputError, match="Judy or Jude"):
        MoveParser(
            ("Sam", "Al", "Judy", "Jude"), build_view_against_guards("Guard King")
        ).parse_line(MoveDraft(), "king jud")


def test_prefix_of_two_commands_is_ambiguous():
    conversation = create_conversation(MatchConfig(seed=2))
    conversation.start()
    assert conversation.send_line("hi").line_texts == (
        '"hi" could mean history or hint. Type more of it.',
    )


@pytest.mark.parametrize(
    "line", [*NON_AFFIRMATIVE_LINES.split("|")[1:], "yes keep it", "keep going", "sure", "p", "del"]
)
def test_irreversible_action_requires_explicit_yes(data_directory, line):
    assert play_lines(build_view_against_guards("Guard Princess"), ["8", line]) is None
    assert play_lines(
        build_view_against_guards("Guard Princess"), ["8", "yes please"]
    ) == build_move("Princess")
    output = run_cli(["play"], ["quite", line, "no", "menu", "5", "1", "9", line])[1]
    assert "Delete this game" in output and list(data_directory.glob("matches/*"))


@pytest.mark.parametrize("line", ["oops", "I don't know", "nope", "start again", "don't quit"])
def test_synonym_of_back_or_no_does_not_quit_main_menu(line):
    conversation = create_conversation()
    conversation.start()
    assert conversation.send_line(line).question_id == "ask-menu"


def test_move_can_be_restarted_at_later_step():
    view = build_view_against_guards("Guard Priest")
    assert play_lines(view, ["guard alice", "guard 3 5"]) == build_move("Guard Judy Prince")
    assert play_lines(view, ["guard alice", "guard 3 baron"]) == build_move("Guard Judy Baron")
    assert play_lines(view, ["guard alice", "I play priest"], confirm=False) is None
    assert play_lines(view, ["guard alice", "play priest", "3", "1"]) == build_move("Priest Judy")


def test_choice_synonym_takes_priority_over_inferred_command(data_directory):
    assert "against Alice, at the expert level" in run_cli([], ["2", "hard", "two players", ""])[1]
    for line, choice_number in (
        ("show all cards", "7"),
        ("next mistake", "8"),
        ("the next mistake", "8"),
    ):
        outputs = [
            run_cli(["review"], ["1", "1", input_line])[1].replace(input_line + "\n", "\n")
            for input_line in (line, choice_number)
        ]
        assert outputs[0].rpartition("0. Back.")[2] == outputs[1].rpartition("0. Back.")[2]


@pytest.mark.parametrize(
    ("seed", "line"),
    [
        (2, "too fast"),
        (2, "too bad"),
        (13, "take that back"),
        (2, "hint priest judy"),
        (2, "score guard judy"),
    ],
)
def test_remark_with_card_homophone_is_not_parsed_as_move(seed, line):
    conversation = create_conversation(MatchConfig(seed=seed))
    conversation.start()
    assert conversation.send_line(line).topic in (QuestionTopic.CARD, QuestionTopic.OTHER)
    assert conversation.context.answer_count == 0


@pytest.mark.parametrize(
    ("lines", "expected_move"),
    [
        (["guard alis king", "2", "yes"], "Guard Alice King"),
        (["guard me", "3", "5", "yes"], "Guard Judy Prince"),
        (["guard judy guard", "2", "yes"], "Guard Judy Priest"),
        (["priest 9", "4", "yes"], "Priest Oscar"),
    ],
)
def test_number_listed_in_refusal_selects_that_option(lines, expected_move):
    assert play_lines(build_view_against_guards("Guard Priest"), lines) == build_move(expected_move)


@pytest.mark.parametrize("line", ["I'd play the priest on judy", "I'll use my priest on judy"])
def test_leading_pronoun_i_is_not_parsed_as_rules_hotkey(line):
    assert play_lines(build_view_against_guards("Guard Priest"), [line, "yes"]) == build_move(
        "Priest Judy"
    )


def test_registered_query_is_executable_and_in_help_and_speech_grammar():
    conversation = create_conversation(MatchConfig(seed=2))
    conversation.start()
    query = Command(
        "who",
        lambda receiver, arguments: ["Nobody."],
        Effect.READ_ONLY,
        help_id="help-lobby",
        is_voice_command=True,
    )
    conversation.context.commands.register_commands([query], None)
    assert conversation.send_line("who").line_texts == ("Nobody.",)
    assert format_message("help-lobby") in "\n".join(
        conversation.send_line("help").line_texts + conversation.send_line("").line_texts
    )
    assert "who" in build_grammar_spec(conversation.context.commands, TableContext()).patterns[0][0]


@pytest.mark.parametrize("line", ["yes", "play it"])
def test_yes_selects_the_only_choice(line):
    assert play_lines(
        deal_table("Countess Guard Guard Guard", "King", aside="Baron").view(0), [line, "yes"]
    ) == build_move("Countess")
    assert play_lines(build_view_against_guards("Guard King"), [line, "yes"], confirm=False) is None


def test_online_table_accepts_natural_language_commands(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as harness:
        host_client = create_terminal_host(harness, MatchConfig(2, 1), name="Sam")
        assert "Your table code is" in host_client.send_line("what's the code")
        assert "Mary" in host_client.send_line("my name is Mary")
        assert "Sounds: on." in host_client.send_line("sounds on")
        assert "Start the match, yes or no?" in host_client.send_line("everyone is here")
        assert "You play against Alice." in host_client.send_line("yes")


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted(menu_corpus.CORPUS_DIRECTORY.glob("*.jsonl")), ids=lambda path: path.stem
)
def test_menu_corpus_reaches_90_percent_accuracy_with_no_harmful_action(path):
    verdict_counts = Counter(verdict for verdict, _, _ in menu_corpus.evaluate_corpus(path))
    assert verdict_counts["right"] >= 0.9 * verdict_counts.total() and not verdict_counts["harmful"]


def test_query_followed_by_unknown_words_is_rejected_by_the_query():
    conversation = create_conversation(MatchConfig(seed=2))
    conversation.start()
    assert (
        conversation.send_line("discards purple banana")
        .line_texts[0]
        .startswith("No player is called")
    )


def test_guess_is_rejected_when_a_guard_has_no_target():
    two_player_table = deal_table(
        "Priest Handmaid", "Guard Guard Guard", face_up="King Prince Prince"
    )
    for move_text in ("Priest Alice", "Handmaid"):
        two_player_table.play(build_move(move_text))
    with pytest.raises(Refusal) as error_info:
        MoveParser(PLAYER_NAMES[:2], two_player_table.view(0)).parse_line(
            MoveDraft(), "guard guess king"
        )
    assert error_info.value.message.message_id == "target-none"


def test_why_command_returns_hint_when_only_one_move_is_legal():
    forced_countess_table = deal_table("Countess Guard Guard Guard", "King", aside="Baron")
    history = SeatHistory.from_table(forced_countess_table, 0, len(forced_countess_table.news))
    assert advice.explain_advice(history) == advice.answer_hint_query(history)
