"""Each translation is complete, plays the same game, and works at a multilingual table."""

import json
import subprocess
import sys
from itertools import combinations, product
from random import Random

import pytest

from game.conversation.context import TableContext
from game.conversation.replies import AnswerType
from game.language.catalogue import (
    CATALOGUES,
    ENGLISH,
    Catalogue,
    Refusal,
    format_card,
    format_list,
    format_message,
)
from game.language.code_words import get_code_translations
from game.language.word_lists import get_keywords, get_list_names, load_native_entries
from game.match_config import MatchConfig
from game.menus.main import MAIN_MENU_COMMANDS
from game.online import table_codes
from game.online.client import joining
from game.parsing.languages import parse_language
from game.parsing.lint import lint_translation
from game.parsing.player_names import validate_name
from game.parsing.tokens import get_normalized_keywords, normalize_phrase, parse_number
from game.rules.cards import Card
from game.rules.editions import OF_2019
from game.terminal.audio.grammar import build_grammar_spec
from tests.online.drivers import create_terminal_host
from tests.support import goldens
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
from tests.support.input_lines import build_view_against_guards, parse_command, play_lines
from tests.support.positions import PLAYER_NAMES, DeterministicDealer, build_move
from tests.support.records import FORMAT_1_DIRECTORY

TRANSLATIONS = [code for code in CATALOGUES if code != "en"]
parametrize_translations = pytest.mark.parametrize("language", TRANSLATIONS)
LONG_OUTPUT_QUERIES = ("help", "rules", "history", "table", "notes")


def test_catalogues_include_spanish_and_french():
    assert {"en", "es", "fr"} <= CATALOGUES.keys()


@parametrize_translations
def test_lint_translation_reports_no_issues(language):
    assert lint_translation(CATALOGUES[language]) == []


@parametrize_translations
def test_translated_goldens_have_same_line_count_as_english(language):
    english_paths = [
        *goldens.GOLDEN_DIRECTORY.glob("cards/*"),
        *goldens.GOLDEN_DIRECTORY.glob("endings/*"),
    ]
    for path in [*english_paths, *goldens.GOLDEN_DIRECTORY.glob("*/tutorial.txt")]:
        translated_path = (
            goldens.GOLDEN_DIRECTORY / language / path.relative_to(goldens.GOLDEN_DIRECTORY)
        )
        if path.parent.name != "keys":
            # Equal line counts show that the game is the same and no input was misparsed.
            assert translated_path.read_bytes().count(b"\n") == path.read_bytes().count(b"\n"), (
                translated_path
            )


def test_missing_or_invalid_message_falls_back_to_english(tmp_path):
    (directory := tmp_path / "de").mkdir()
    (directory / "some.ftl").write_bytes(
        "\ufeffgoodbye = Tschüss.\r\ndealt = Du hast { $crad }.\r\nshowdown = { Ende\r\n"
        'back =\r\n    .brief = Zurück.\r\ncode = { BEGINS($code, "(") }\r\n'.encode()
    )
    with Catalogue(directory).activate():
        assert format_message("goodbye") == "Tschüss."
        assert format_message("dealt", card=Card.KING) == "Your card is the King."
        assert [format_message("showdown"), format_message("back"), format_message("again")] == [
            "Showdown.",
            "Back.",
            "Play again.",
        ]
        assert format_message("code", code="x") == "Your table code is x."
    status, output = run_cli(["languages", str(directory)])
    assert (status, output.split()[0]) == (1, "de:")


def test_start_up_loads_only_selected_language_and_english():
    program = """
import sys
from game.cli import main
from game.language.catalogue import CATALOGUES
main(["play", "--speech", "off"]), main(["--speech", "off", "--language", "fr"])
loaded = [code for code, catalogue in CATALOGUES.items() if "native_sources" in vars(catalogue)]
print(loaded, file=sys.stderr)
"""
    process = subprocess.run(
        [sys.executable, "-c", program],
        input=b"",
        capture_output=True,
        cwd=goldens.GOLDEN_DIRECTORY.parent,
    )
    assert process.stderr.strip() == b"['en', 'fr']"


@pytest.mark.parametrize(
    ("config", "verbosity"),
    [
        (MatchConfig(tokens_to_win=2, seed=3), "normal"),
        (MatchConfig(6, 1, seed=3, edition=OF_2019), "brief"),
    ],
)
def test_every_language_records_same_match_within_output_limits(data_directory, config, verbosity):
    records = []
    for language in CATALOGUES:
        conversation = create_conversation(
            config, language=language, verbosity=verbosity, name="Sam"
        )
        rng, replies = Random(1), [conversation.start()]
        while not has_match_ended(replies[-1]):
            if replies[-1].starts_turn and rng.random() < 0.3:
                for query in LONG_OUTPUT_QUERIES:
                    replies.append(conversation.send_line(query))
                    while replies[-1].question_id == "continue-reading":
                        replies.append(conversation.send_line(""))
            replies.append(conversation.send_line(choose_answer_from_reply(replies[-1], rng)))
        conversation.close()
        assert max(len(str(reply).splitlines()) for reply in replies) <= 12
        assert max(len(reply.question) for reply in replies) <= 40
        (record_path,) = data_directory.glob("matches/*")
        records.append(record_path.read_text().partition("\n")[2])  # The header has its own id.
        record_path.unlink()
    assert len(set(records)) == 1


@pytest.mark.parametrize(
    ("first_language", "second_language"), [("es", "fr"), ("fr", "en"), ("en", "es")]
)
def test_match_resumes_reviews_and_exports_in_another_language(
    data_directory, first_language, second_language
):
    run_cli(["play", "--seed", "2", "--language", first_language], ["2 2", ""])
    (record_path,) = data_directory.glob("matches/*")
    format_translated = CATALOGUES[second_language].format_message
    expected = format_translated("played-priest", role="actor", target="Alice", secret=Card.BARON)
    assert expected in run_cli(["resume", "--language", second_language])[1]
    assert (
        expected
        in run_cli(["review", str(record_path), "--language", second_language], ["", ""])[1]
    )
    page = run_cli(["review", str(record_path), "--export", "html", "--language", second_language])[
        1
    ]
    assert (
        f'lang="{second_language}"' in page and format_translated("round-heading", round=1) in page
    )
    assert not (data_directory / "settings.json").exists()


def test_three_language_table_announces_match_result_once_in_each_players_language(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as server:

        def join_table(name, language):
            code = table_codes.localize_code(TABLE_CODES[0], CATALOGUES[language])
            flags = {"name": name, "language": language}
            return TerminalClient(
                server,
                name,
                lambda services: joining.join_table(services, code, SERVER_URL),
                **flags,
            )

        sam = create_terminal_host(server, MatchConfig(3, 2), name="Sam")
        clients = {"en": sam, "es": join_table("Inés", "es"), "fr": join_table("Éloi", "fr")}
        rng = Random(1)
        sam.send_line("1")
        for _, client in product(range(300), clients.values()):
            client.poll_output()
            if client.reply.answer_type is not AnswerType.NOTHING and not any(
                map(has_match_ended, client.replies)
            ):
                client.send_line(choose_answer_from_reply(client.reply, rng))
        for (client_language, client), (language, catalogue) in product(
            clients.items(), CATALOGUES.items()
        ):
            with catalogue.activate():
                result_count = sum(map(client.output.count, get_keywords("ending")))
                assert result_count == (language == client_language)


@parametrize_translations
def test_server_rejection_uses_clients_language(tmp_path, language):
    format_translated = CATALOGUES[language].format_message
    for limits, modify_frame, reason in (
        ({"max_connections": 0}, str, format_translated("server-full")),
        (
            {},
            lambda frame: frame.replace('col":1', 'col":0'),
            format_translated("version-mismatch", older=True),
        ),
        (
            {},
            str,
            format_translated(
                "no-such-table",
                code=table_codes.localize_code(TABLE_CODES[1], CATALOGUES[language]),
            ),
        ),
    ):
        with InProcessServer(tmp_path, **limits) as server, pytest.raises(Refusal) as error_info:
            server.transform_message = modify_frame
            TerminalClient(
                server,
                "Kim",
                lambda services: joining.join_table(services, TABLE_CODES[1], SERVER_URL),
                language=language,
            )
        assert str(error_info.value) == reason


@pytest.mark.parametrize(("output_language", "input_language"), list(product(CATALOGUES, repeat=2)))
def test_table_code_in_any_language_parses_in_every_language(output_language, input_language):
    code_words = table_codes.get_canonical_words()
    with CATALOGUES[input_language].activate():
        for code in (
            " ".join(code_words[index : index + 3]) for index in range(len(code_words) - 2)
        ):
            assert (
                table_codes.parse_code(table_codes.localize_code(code, CATALOGUES[output_language]))
                == code
            )
        translated_code = table_codes.localize_code(TABLE_CODES[0], CATALOGUES[output_language])
        for variant in (
            normalize_phrase(translated_code),
            translated_code.upper().replace(" ", "-"),
            f"{translated_code}s",
        ):
            assert table_codes.parse_code(variant) == TABLE_CODES[0]


@parametrize_translations
def test_code_translations_match_released_words(language):
    released_json = (FORMAT_1_DIRECTORY.parent / "released" / "code-words.json").read_text("utf-8")
    assert (
        json.loads(released_json).get(language, {}).items()
        <= get_code_translations(CATALOGUES[language]).items()
    )


@parametrize_translations
def test_english_keywords_parse_in_translation_except_conflicting_single_letters(language):
    english_keywords = {
        name: get_normalized_keywords(name)
        for name in get_list_names("words")
        if name not in ("numbers", "filler")
    }
    number_words, card_names = (
        get_normalized_keywords("numbers"),
        [format_card(card) for card in Card],
    )
    with CATALOGUES[language].activate():
        assert [
            keyword
            for name in english_keywords
            for keyword in english_keywords[name]
            if keyword not in get_normalized_keywords(name) and keyword[1:]
        ] == []
        assert list(map(parse_number, number_words)) == list(range(10))
        conversation = create_conversation(MatchConfig(seed=2), language=language)
        conversation.start()
        for card, name in zip(Card, card_names, strict=True):
            assert conversation.send_line(f"rules {name}") == conversation.send_line(
                f"rules {format_card(card)}"
            )
        input_lines = ["guard on judy guessing princess"]
        assert play_lines(
            build_view_against_guards("Guard King"), input_lines, language=language
        ) == build_move("Guard Judy Princess")


@pytest.mark.slow
@parametrize_translations
def test_voice_command_invokes_same_command_in_every_language(language):
    def get_invocation(line, language="en"):
        name, arguments = parse_command(line, language) or ("", "")
        return name, bool(arguments)

    patterns = [
        slots
        for slots in build_grammar_spec(MAIN_MENU_COMMANDS, TableContext(PLAYER_NAMES)).patterns
        if len(slots) < 4
    ]
    lines = [" ".join(words) for slots in patterns for words in product(*slots)]
    lines = [line for line in lines if not any(map(parse_number, line.split()))]
    english_invocations = list(map(get_invocation, lines))
    pairs = zip(lines, english_invocations, strict=True)
    assert [line for line, expected in pairs if get_invocation(line, language) != expected] == []


def test_player_named_as_card_or_number_in_another_language_can_be_targeted():
    names, view = ["Sam", "Rey", "Dos", "Oscar"], build_view_against_guards("Guard King")
    assert [validate_name(name, ()) for name in names] == names
    with CATALOGUES["es"].activate():
        assert play_lines(view, ["guardia rey rey", "sí"], names, language="es") == build_move(
            "Guard Alice King"
        )
        assert play_lines(view, ["rey dos"], names, language="es") == build_move("King Judy")


def test_guest_names_are_valid_in_every_language():
    for first_catalogue, second_catalogue in combinations(CATALOGUES.values(), 2):
        for guest_catalogue, host_catalogue in (
            (first_catalogue, second_catalogue),
            (second_catalogue, first_catalogue),
        ):
            names = load_native_entries(guest_catalogue)["lists.guests"].split(", ")
            with host_catalogue.activate():
                assert [validate_name(name, ()) for name in names] == names


def test_format_list_localizes_nor_conjunction():
    with CATALOGUES["fr"].activate():
        assert format_list("ABC", "nor") == "A, B ni C"
    with ENGLISH.activate():
        assert [format_list("ABC", "nor"), format_list("A"), format_list("")] == [
            "A, B or C",
            "A",
            "",
        ]


@pytest.mark.parametrize(
    ("language", "line"),
    [("es", "guardia a 3"), ("es", "1 a tres"), ("fr", "garde à 3"), ("fr", 'garde à "')],
)
def test_preposition_a_before_seat_is_not_parsed_as_initial(language, line):
    conversation = create_conversation(MatchConfig(seed=2), language=language)
    conversation.start()
    assert conversation.send_line(line).question == CATALOGUES[language].format_message(
        "ask-guess", name="Judy"
    )


@parametrize_translations
def test_english_question_with_number_parses_in_every_language(language):
    conversation = create_conversation(MatchConfig(seed=2), language=language)
    conversation.start()
    assert conversation.send_line("what happened in round 2") == conversation.send_line("history 2")


def test_saved_name_stays_valid_in_language_where_it_is_a_card(data_directory):
    output = run_cli(["play", "--name", "Ana Rey", "--language", "es"])[1]
    assert "Ronda 1." in output and "Ana Rey" in next(data_directory.glob("matches/*")).read_text()
    (data_directory / "settings.json").write_text('{"name": "Rey"}')
    assert "Ronda 1." in run_cli(["play", "--language", "es"])[1]
    with CATALOGUES["es"].activate():
        for name in ("Rey", "King", "yes"):
            with pytest.raises(Refusal):
                validate_name(name, ())


def test_incomplete_translation_does_not_affect_other_languages(tmp_path, monkeypatch):
    (directory := tmp_path / "pt-BR").mkdir()
    (directory / ".#words.ftl").mkdir()
    (directory / "some.ini").write_text("[lists]\nlanguage-names = English\n")
    monkeypatch.setitem(CATALOGUES, "pt-BR", Catalogue(directory))
    assert validate_name("Bob") == "Bob"
    assert [parse_language(name).language for name in ("english", "pt_br.UTF-8")] == ["en", "pt-BR"]
