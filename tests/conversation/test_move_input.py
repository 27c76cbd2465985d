"""Parsing of moves, queries and names, in every supported spelling."""

from random import Random

import pytest

from game.conversation.coaching.commands import MATCH_QUERIES
from game.conversation.context import DialogContext
from game.conversation.play.move_parser import MoveDraft, MoveParser
from game.conversation.play.turn import TurnDialog
from game.conversation.prompts import ask_confirmation
from game.language.catalogue import LazyMessage, Refusal
from game.language.word_lists import get_keywords, get_list_names
from game.match_config import MatchConfig
from game.online.client import joining
from game.parsing.errors import AmbiguousInputError, IllegalInputError, MalformedInputError
from game.parsing.intents import is_affirmative
from game.parsing.player_names import validate_name
from game.parsing.tokens import get_normalized_keywords
from game.rules.cards import Card
from game.rules.moves import get_playable_cards
from game.storage.settings import Settings, SettingsStore
from tests.support.drivers import choose_answer_from_text, create_conversation, run_cli
from tests.support.input_lines import play_lines
from tests.support.positions import PLAYER_NAMES, build_move, deal_table, generate_random_steps
from tests.support.records import FORMAT_1_DIRECTORY


def build_view(hand):
    first_card, second_card = hand.split()
    return deal_table(f"{first_card} Baron Baron Priest", second_card).view(0)


@pytest.mark.parametrize(
    "line",
    [
        "guard alice prince",
        "play the guard on Alice and guess prince",
        "1 2 5",
        "one two five",
        "  GUARD,alice,  Prince!",
        "g a 5",
        "Play a Guard against Alice, guessing the Prince.",
        "guard prince alice",
        "I play guard, alice's prince",
        "ｇｕａｒｄ　２　５",
        "\ufeffguard\talice prince",
    ],
)
def test_complete_move_on_one_line_is_played(line):
    assert play_lines(build_view("Guard King"), [line]) == build_move("Guard Alice Prince")


def test_prince_is_never_parsed_as_prefix_of_princess():
    assert play_lines(build_view("Prince Princess"), ["prince alice"]) == build_move("Prince Alice")
    assert play_lines(build_view("Guard Princess"), ["prince", "yes"]) is None


@pytest.mark.parametrize(
    "line", ["4", "four", "handmaid", "hand maid", "Hand-maid", "handm", "4. Handmaid"]
)
def test_card_name_alone_requires_confirmation(line):
    assert play_lines(build_view("Guard Handmaid"), [line]) is None
    assert play_lines(build_view("Guard Handmaid"), [line, ""]) is None
    assert play_lines(build_view("Guard Handmaid"), [line, "1"]) == build_move("Handmaid")
    assert play_lines(build_view("Guard Handmaid"), [line], confirm=False) == build_move("Handmaid")


@pytest.mark.parametrize("line", ["my hand", "hand please", "the hand", "play my hand"])
def test_hand_query_never_plays_handmaid(line):
    assert play_lines(build_view("Guard Handmaid"), [line], confirm=False) is None


@pytest.mark.parametrize(
    ("line", "exact_line"),
    [
        ("my hand", "hand"),
        ("the score please", "score"),
        ("table please", "table"),
        ("table a", "table alice"),
        ("odds on judy", "odds judy"),
        ("rules for a baron", "rules baron"),
        ("history please", "history"),
        ("What is the score?", "score"),
        ("what's in my hand", "hand"),
        ("whats unseen", "unseen"),
        ("whatis the score", "score"),
        ("showme my hand", "hand"),
        ("show me the table", "table"),
        ("what are the odds on judy", "odds judy"),
        ("tell me the rules for a baron", "rules baron"),
        ("what is a priest", "rules priest"),
        ("What does the Guard do?", "rules guard"),
        ("tell me about the hand maid", "rules handmaid"),
        ("help princess", "rules princess"),
        ("help please", "help"),
    ],
)
def test_query_with_stop_words_returns_same_reply_as_exact_query(line, exact_line):
    conversation = create_conversation(MatchConfig(seed=2))
    conversation.start()
    assert conversation.send_line(line) == conversation.send_line(exact_line)


@pytest.mark.parametrize("line", ["what is a banana", "why bananas"])
def test_unknown_question_is_rejected_and_prompt_is_unchanged(line):
    conversation = create_conversation(MatchConfig(seed=2))
    question = conversation.start().question
    reply = conversation.send_line(line)
    assert reply.question == question
    assert reply.line_texts[0].startswith("The game does not know that question.")


def test_bare_what_keyword_invokes_repeat_command():
    conversation = create_conversation(MatchConfig(seed=2))
    question = conversation.start().question
    reply = conversation.send_line("what")
    assert reply.question == question
    assert reply.line_texts == conversation.send_line("repeat").line_texts


def test_question_at_code_prompt_is_rejected_as_invalid_code():
    conversation = create_conversation(joining.join_table)
    conversation.start()
    reply = conversation.send_line("show me")
    assert reply.line_texts == ('"show me" is not a table code. A code is three words.',)


@pytest.mark.parametrize("line", ["princess", "prince me"])
def test_discarding_princess_requires_confirmation_even_if_disabled(line):
    assert play_lines(build_view("Prince Princess"), [line], confirm=False) is None
    assert play_lines(build_view("Prince Princess"), [line, "yes"], confirm=False)


@pytest.mark.parametrize(
    "query",
    [*(query.name for query in MATCH_QUERIES if query.help_id), "repeat", "help", *"?htumlsr"],
)
def test_query_preserves_move_draft(query):
    lines = ["1", query, "2", query, "5", query, "1"]
    assert play_lines(build_view("Guard King"), lines) == build_move("Guard Alice Prince")


@pytest.mark.parametrize(
    ("name", "input_name"),
    [
        ("Mary Ann", "mary ann"),
        ("Zoë", "zoe"),
        ("美咲", "美咲"),
        ("प्रिया", "प्रिया"),
        ("O'Neil", "oneil"),
        ("Al", "al"),
        ("<b>{x}", "bx"),
    ],
)
def test_target_name_is_parsed_in_any_script(name, input_name):
    names = ("Player", "Alice", validate_name(name), "Oscar")
    assert play_lines(build_view("Guard King"), [f"king {input_name}"], names) == build_move(
        "King Judy"
    )


@pytest.mark.parametrize(
    "name",
    [
        "",
        "...",
        "Guard",
        "hand maid",
        "7",
        "Seven",
        "You",
        "me",
        "quit",
        "h",
        "ALICE",
        "x" * 17,
        "a\x1b[2J",
        "wins the match",
        "a\u202eb",
    ],
)
def test_validate_name_rejects_invalid_or_reserved_name(name):
    with pytest.raises(Refusal):
        validate_name(name, ["Alice"])


@pytest.mark.parametrize(
    ("line", "error_type"),
    [("dragon", MalformedInputError), ("king", IllegalInputError), ("pri", AmbiguousInputError)],
)
def test_move_parser_distinguishes_malformed_illegal_and_ambiguous_input(line, error_type):
    with pytest.raises(error_type):
        MoveParser(PLAYER_NAMES, build_view("Prince Priest")).parse_line(MoveDraft(), line)


WORDS = "alice judy oscar me the a on and guess not yes no back table rules history help repeat one"
SYMBOLS = "0 1 2 3 5 8 9 -1 1.5 p pri prin g h k ² ٣ ½ ß 美 😀 \x00 \x1b[A { $ % \\ \u0301 \udcff"
FRAGMENTS = [*(card.name.lower() for card in Card), *WORDS.split(), *SYMBOLS.split(), "9" * 999, ""]
NUMBER_WORDS = "zero one two three four five six seven eight nine"


def generate_random_line(rng):
    return rng.choice([" ", " ", ",", ""]).join(rng.choices(FRAGMENTS, k=rng.randint(0, 4)))


def mentions_card(line, card, rank):
    words = "".join(
        character if character.isalnum() else " "
        for character in line.replace("²", "2").replace("٣", "3").replace("½", "1 2")
    ).split()
    rank_word = NUMBER_WORDS.split()[rank]
    joined_words = [
        "".join(words[start_index : start_index + word_count])
        for start_index in range(len(words))
        for word_count in (1, 2, 3)
    ]
    return any(
        card.name.lower().startswith(word)
        or word == rank_word
        or (word.lstrip("0") or "0") == str(rank)
        for word in (joined_word.replace("\u0301", "") for joined_word in joined_words)
    )


@pytest.mark.slow
def test_random_line_plays_only_a_card_that_it_mentions():
    rng, move_count = Random(1), 0
    for table in (step for seed in range(24) for step in generate_random_steps(seed)):
        if (seat := table.match.board.turn) is not None:
            view = table.view(seat)
            for line in (generate_random_line(rng) for _ in range(30)):
                if move := play_lines(view, [line], table.header.players, confirm=False):
                    assert move in view.legal_moves()
                    is_mentioned = mentions_card(line, move.card, table.edition.rank[move.card])
                    accepts_only_card = len(get_playable_cards(view.hand)) == 1 and is_affirmative(
                        line, requires_explicit_yes=False
                    )
                    assert is_mentioned or accepts_only_card, line
                    move_count += 1
    assert move_count > 25


@pytest.mark.slow
@pytest.mark.parametrize("name", get_list_names("words"))
def test_every_keyword_returns_non_empty_reply_with_or_without_spaces(name):
    for word in dict.fromkeys((*get_keywords(name), *get_normalized_keywords(name))):
        for line in (word, f"{word} score", f"what {word}", (f"{word} " * 500)[:1000]):
            conversation = create_conversation(MatchConfig(seed=2))
            conversation.start()
            assert str(conversation.send_line(line)), line


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_random_lines_return_printable_replies_within_batch_limit(seed):
    rng, conversation = Random(seed), create_conversation(MatchConfig(2 + seed % 3, seed=seed))
    reply = conversation.start()
    for _ in range(500):
        line = (
            choose_answer_from_text(str(reply), rng)
            if rng.random() < 0.4
            else generate_random_line(rng)
        )
        if "Main menu" in reply.question:
            line = rng.choice(["1", "2", "3", "5", "6"])
        reply = conversation.send_line(line)
        assert reply.question
        assert len(str(reply).splitlines()) <= 12
        assert str(reply).replace("\n", "").isprintable()


def test_polling_during_paged_output_drops_no_lines():
    conversation, unpolled_conversation = (
        create_conversation(MatchConfig(seed=2)),
        create_conversation(MatchConfig(seed=2)),
    )
    for started_conversation in (conversation, unpolled_conversation):
        started_conversation.start()
        started_conversation.send_line("rules")
    assert conversation.poll_output() is None
    assert conversation.send_line("") == unpolled_conversation.send_line("")


def test_full_batch_omits_paging_tip():
    context = DialogContext(SettingsStore(Settings()))
    context.emit_lines(map(str, range(22)))
    assert next(ask_confirmation(context, LazyMessage("ask-quit"))).line_texts == tuple(
        map(str, range(11))
    )


def test_back_from_review_subquestion_preserves_position(tmp_path):
    path = FORMAT_1_DIRECTORY / "solo.jsonl"
    output = run_cli(["review", str(path)], ["5", "back", "6", "back", "7", "back", "next"])[1]
    assert output.endswith(run_cli(["review", str(path)], ["next"])[1].rpartition("? next")[2])


def test_card_forms_are_built_only_for_first_question_of_turn():
    context = DialogContext(SettingsStore(Settings()))
    turn_dialog = TurnDialog(context, PLAYER_NAMES, build_view("Guard Handmaid"))
    dialog = turn_dialog.ask_move()
    guard_form, handmaid_form = turn_dialog.build_card_forms(next(dialog))
    assert (len(guard_form.targets), len(guard_form.guesses), handmaid_form.targets) == (3, 7, [])
    assert turn_dialog.build_card_forms(dialog.send("guard")) == ()


def test_name_with_number_suffix_takes_priority_over_shorter_name():
    names = ("Player", "Sam", validate_name("Sam 2", ["Sam"]), "Oscar")
    assert play_lines(build_view("Guard King"), ["king sam 2"], names) == build_move("King Judy")
    assert play_lines(build_view("Guard King"), ["king sam"], names) == build_move("King Alice")
    assert play_lines(build_view("Guard King"), ["guard sam 2"], names) is None
