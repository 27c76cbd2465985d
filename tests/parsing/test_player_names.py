"""Name validation, which is identical in solo and online play, and name generation."""

from contextlib import suppress

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from game.language.catalogue import CATALOGUES, Refusal
from game.match_config import MatchConfig
from game.online.protocol import JoinMessage, OpenMessage
from game.parsing.player_names import (
    MAX_NAME_LENGTH,
    generate_bot_names,
    generate_numbered_name,
    parse_name,
    validate_name,
)
from game.parsing.tokens import normalize_phrase
from game.rules.editions import OF_2019
from tests.support import positions
from tests.support.drivers import create_conversation, run_cli
from tests.support.harness.in_process import TABLE_CODES, InProcessServer, ProtocolClient

VALID_NAMES = [
    "Kim 15",
    "Sam (mum)",
    "Prof. Plum",
    "TheGamer",
    "Kim 😀",
    "Kim ❤️",
    "2Pac",
    "Player One",
    "The host",
    "Your Mum",
    "O'Neil",
    "李明",
    "Catherine Young",
    "Alice",
]


@pytest.fixture
def server(tmp_path):
    deck = positions.build_deck("Countess Guard Priest Handmaid Baron Guard Guard King")
    with InProcessServer(tmp_path, positions.create_scripted_dealer([deck])) as server:
        yield server


@pytest.mark.parametrize("name", VALID_NAMES)
def test_valid_name_is_accepted_solo_and_online_and_can_be_targeted(server, name):
    assert run_cli(["play", "--name", name])[0] == 0
    host = ProtocolClient(server, OpenMessage(name="Zed", seat_count=2))
    ProtocolClient(server, JoinMessage(code=TABLE_CODES[0], name=name))
    host.send_line("1")
    assert f"Your Guard misses: {name} does not hold a Prince." in host.send_line(
        f"guard {name} prince"
    )


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *[(name, "a card") for name in ("Spy", "chancellor", "Hand Maid", "Stephen King")],
        *[(name, "a number") for name in ("7", "Seven", "2 Pac")],
        *[(name, "a command") for name in ("Help", "Copy", "Stand In", "Say Hi")],
        *[(name, "the word you") for name in ("You", "Myself", "You Know")],
        ("Share the win", "end a match"),
        ("Gana la partida", "end a match"),
        ("Vous", "the word you"),
        ("❤️", "one letter"),
    ],
)
def test_reserved_name_is_rejected_solo_and_online_with_same_reason(server, name, reason):
    status, output = run_cli(["play", "--name", name])
    assert (status, reason in output) == (1, True)
    assert ProtocolClient(server, OpenMessage(name=name)).messages[0]["reason"] == output.strip()


def test_validate_name_ignores_emoji_when_comparing_with_taken_names():
    with pytest.raises(Refusal, match="another player"):
        validate_name("Kim ❤️", ["kim"])


def test_generate_bot_names_skips_taken_names_and_appends_suffix_when_exhausted():
    assert generate_bot_names(3, ["óscar"]) == ["Alice", "Judy", "Sophie"]
    all_bot_names = generate_bot_names(7)
    assert generate_bot_names(2, all_bot_names) == ["Alice 2", "Alice 3"]


@pytest.mark.parametrize("name", ["Sam 2", "Catherine Young", "Bartholomewsson!", "Kim 😀"])
def test_rejoining_under_same_name_restores_seat(server, name):
    host = ProtocolClient(server, OpenMessage(name="Zed"))
    disconnected_client = ProtocolClient(server, JoinMessage(code=TABLE_CODES[0], name=name))
    disconnected_client.socket.disconnect()
    new_client = ProtocolClient(server, JoinMessage(code=TABLE_CODES[0], name=name))
    host.send_line("agree")
    assert new_client.lines[-1].endswith(f"you play as {name}.")
    assert len(validate_name(generate_numbered_name(name, []))) <= MAX_NAME_LENGTH


@pytest.mark.slow
@pytest.mark.parametrize("language", CATALOGUES)
def test_arbitrary_unicode_line_or_name_raises_no_unexpected_error(language):
    conversation = create_conversation(MatchConfig(seed=2, edition=OF_2019), language=language)
    conversation.start()
    fragments = [
        "j",
        "l",
        "qu",
        "'",
        "\u2019",
        "\u0301",
        "\u20e3",
        "\ufe0f",
        "\u200d",
        " ",
        "s",
        "²",
        "½",
    ]

    @settings(max_examples=150)
    @given(
        st.lists(st.sampled_from([*fragments, "odds ", "table ", "\u093e", "ﬁ", "ß"])).map("".join)
    )
    @example("j'\u0301")
    def check_line(line):
        # This abbreviates quit, which would end the conversation that all examples share.
        assume(normalize_phrase(line) != "qu")
        assert conversation.send_line(f"{line}\u0301").question
        with CATALOGUES[language].activate(), suppress(Refusal):
            assert validate_name(line)

    check_line()


@pytest.mark.parametrize(
    "name",
    ["Ana is out. Bo", "Your turn. Al", "Your turn, Al", "Hit! Bo", "Al: Guard", "Al is out."],
)
def test_validate_name_rejects_name_with_sentence_break(name):
    with pytest.raises(Refusal, match="two sentences"):
        validate_name(name)


@pytest.mark.parametrize("name", ["Prof. Plum", "J. R. Ewing", "Bob Jr.", "Mme. Roy", "Smith, Jo"])
def test_parse_name_accepts_title_or_initial(name):
    assert parse_name(name) == name
