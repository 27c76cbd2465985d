"""Selecting and changing the language, and digit input on the French AZERTY number row."""

import json
from random import Random
from unittest.mock import Mock

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from game.language.catalogue import CATALOGUES
from game.language.selection import detect_system_language
from game.match_config import MatchConfig
from game.online import http_handler
from game.parsing.number_row import translate_digit_words
from tests.online.drivers import create_terminal_guest, create_terminal_host
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    run_cli,
)
from tests.support.harness.in_process import (
    InProcessServer,
)
from tests.support.harness.keyboard import SILENT_FAST_SETTINGS, KeyboardDriver
from tests.support.positions import DeterministicDealer, build_deck, create_scripted_dealer


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "fr_BE@euro", "LC_CTYPE": "C.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "ca_ES", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "de_DE.UTF-8"}, None),
        ({"LANG": "C"}, None),
    ],
)
def test_detect_system_language_follows_gettext_variable_order(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert detect_system_language() is CATALOGUES.get(language)


def test_language_selected_instead_of_system_language_is_saved(data_directory, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    monkeypatch.setattr(
        "game.terminal.session.TerminalSession._has_keyboard", lambda conversation: True
    )
    with KeyboardDriver(create_conversation()) as keyboard:
        assert keyboard.reply.question == "¿Qué idioma?"
        assert "Main menu. Which number?" in keyboard.press_keys("2", "Enter")
    assert json.loads((data_directory / "settings.json").read_text())["language"] == "en"
    with KeyboardDriver(create_conversation()) as keyboard:
        assert keyboard.reply.question_id == "ask-menu"


@pytest.mark.parametrize("line", ["es", "ES", "es-419", "español", "Espanol", "spanish"])
def test_language_flag_accepts_code_or_name(line):
    assert run_cli(["resume", f"--language={line}"]) == run_cli(["--language", "es", "resume"])
    assert run_cli(["resume", "--language", line]) != run_cli(["resume"])


def test_language_flag_without_value_is_rejected():
    assert run_cli(["--language"]) == (
        1,
        "--language needs a value after it. Add --help to hear which.\n",
    )


def test_language_change_at_any_question_loses_and_repeats_no_event(data_directory):
    def collect_events(changes_language):
        conversation, rng = create_conversation(MatchConfig(tokens_to_win=1, seed=2)), Random(1)
        replies, names = [conversation.start()], ["español", "français", "english"] * 100
        while replies[-1].question_id != "ask-again":
            if changes_language and replies[-1].question_id not in (
                "ask-target",
                "ask-guess",
                "ask-confirm",
            ):
                question_id = replies[-1].question_id
                replies.append(conversation.send_line(names.pop(0)))
                assert replies[-1].question_id == question_id
            replies.append(conversation.send_line(choose_answer_from_reply(replies[-1], rng)))
        replies.append(conversation.send_line(names.pop(0)))
        assert (replies[-1].question_id, sum(map(has_match_ended, replies))) == ("ask-again", 1)
        conversation.close()
        (data_directory / "settings.json").unlink()
        return [
            metadata for reply in replies for metadata in reply.line_metadata if metadata.seat_event
        ]

    assert collect_events(True) == collect_events(False)


def test_online_language_change_is_not_announced_to_other_players(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as server:
        sam = create_terminal_host(server, MatchConfig(2, 1), name="Sam")
        kim = create_terminal_guest(server, name="Kim")
        sam.poll_output()
        assert "klingon" in kim.send_line("language klingon")
        kim.send_line("settings"), kim.send_line("10")
        assert kim.send_line("3").endswith("Quelle option changer ? ")
        assert kim.send_line("0").endswith("Sam doit lancer la partie : ")
        assert sam.poll_output() == ""
        sam.send_line("1")
        assert "Vous jouez contre Sam." in kim.poll_output()


def test_online_language_change_preserves_new_name_and_buffered_lines(tmp_path):
    with InProcessServer(tmp_path, DeterministicDealer) as server:
        sam = create_terminal_host(server, MatchConfig(2, 1), name="Sam")
        flags = {"name": "Kim", "hold": True}
        kim = create_terminal_guest(server, **flags)
        for line in ("settings", "3", "Zed", "10", "2", "0"):
            kim.send_line(line)
        assert "Kim is now called Zed." in sam.poll_output()
        sam.send_line("say one")
        assert "Chat de Sam: one" in kim.send_line("français")
        sam.send_line("say two")
        server.run_coroutine(server.server.drain_clients())
        assert "Tchat de Sam : two" in kim.send_line("english")


def test_language_change_updates_single_key_bindings_and_key_help():
    with KeyboardDriver(
        create_conversation(MatchConfig(seed=2), **SILENT_FAST_SETTINGS)
    ) as keyboard:
        keyboard.press_keys("/", "français", "Enter")
        assert "m : main" in " ".join(keyboard.press_keys("?"))
        assert keyboard.press_keys("m")[0] == "Vous avez un Prêtre et un Garde."


@pytest.mark.parametrize(
    ("query", "headers", "language"),
    [
        ("", {}, "en"),
        ("", {"Accept-Language": "fr-CA,fr;q=0.9,en;q=0.8"}, "fr"),
        ("", {"Accept-Language": "de-DE, en;q=0.3, ES-mx ; q=0.7"}, "es"),
        ("", {"Accept-Language": "de, fr;q=0, *;q=x;;"}, "en"),
        ("", {"Accept-Language": "fr", "Cookie": "a=b; love-letter-language=es"}, "es"),
        ("?language=fr", {"Cookie": "love-letter-language=es"}, "fr"),
        ("?language=%0D%0Ax", {"Accept-Language": "es"}, "es"),
    ],
)
def test_page_language_prefers_query_then_cookie_then_accept_language(query, headers, language):
    response = http_handler.handle_http_request(Mock(), Request(f"/{query}", Headers(headers)))
    assert f'<html lang="{language}">' in response.body.decode()
    assert ("Set-Cookie" in response.headers) == (query == "?language=fr")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("à&é\"'(-è_ç", "0123456789"),
        ("& É §", "1 2 6"),
        ("garde é (", "garde 2 5"),
        ("& à é à", "1 à 2 0"),
        ("garde alice -", "garde alice 6"),
        ("& à alice - roi", "1 à alice - roi"),
        ("l'équipe, ça va !", "l'équipe, ça va !"),
    ],
)
def test_azerty_number_row_translates_to_digits_only_in_french(line, expected):
    assert translate_digit_words(line) == line
    with CATALOGUES["fr"].activate():
        assert translate_digit_words(line) == expected


def test_azerty_digits_are_translated_in_moves_and_queries_but_not_in_names(data_directory):
    def get_replies(*lines):
        conversation = create_conversation(MatchConfig(seed=2), language="fr")
        return [conversation.start(), *map(conversation.send_line, lines)]

    assert get_replies("historique &", "& é (", "&") == get_replies("historique 1", "1 2 5", "1")
    assert get_replies("options", '"', "Tom & Léa")[-1].line_texts == ("Pseudo : Tom & Léa.",)


def test_unshifted_azerty_keys_map_to_digits_in_single_key_mode():
    def press_keys(*keys):
        with KeyboardDriver(
            create_conversation(MatchConfig(seed=2), language="fr", **SILENT_FAST_SETTINGS)
        ) as keyboard:
            return [keyboard.press_keys(key) for key in keys]

    assert press_keys("&", "é", "-", "Enter", ",", ";", ":") == press_keys(*"126", "Enter", *",./")


def test_key_echo_speaks_azerty_key_as_digit_except_inside_word():
    with KeyboardDriver(create_conversation(MatchConfig(seed=2), language="fr")) as keyboard:
        assert keyboard.press_keys("é", "Backspace", "r", "é")[::3] == ["2", "é"]


def test_review_and_tutorial_continue_in_new_language(data_directory):
    run_cli(["play", "--seed", "2"], ["priest alice", ""])
    output = run_cli(["review"], ["1", "1", "español", "", "", ""])[1]
    assert output.count("Repaso. ¿Adónde vamos?") == 4 and "Tu turno" in output
    output = run_cli(["--language", "en"], ["6", "", "français", "conseil", "prêtre alice"])[1]
    assert "Votre Prêtre" in output and "Leçon 1" in output and "Menu principal" not in output


def test_online_partial_move_is_preserved_after_language_or_braille_change(tmp_path):
    with InProcessServer(
        tmp_path, create_scripted_dealer([build_deck("King Guard Guard Guard Priest Baron Guard")])
    ) as server:
        sam = create_terminal_host(server, MatchConfig(2), name="Sam")
        sam.send_line("1")
        sam.send_line("guard")
        assert sam.send_line("español").endswith("¿Qué carta crees que tiene Alice? ")
        assert sam.send_line("braille 40").endswith("¿Alice tiene 2 3 4 5 6 7 8? ")
        assert (
            len(list(sam.data_directory.glob("locks/2*"))) == 2
        )  # One for the seat, one for the match.
