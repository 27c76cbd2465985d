"""Parsing of Spanish input, with and without accents, and grammatical agreement in output."""

import pytest

from game.language.catalogue import CATALOGUES, ENGLISH, format_list, format_message
from game.language.word_lists import get_list_items
from game.narration.key_names import describe_key
from game.online.server.session.notices import spell_code
from game.parsing.intents import match_intent
from game.parsing.player_names import validate_name
from game.rules.cards import Card
from tests.support.input_lines import build_view_against_guards, parse_command, play_lines
from tests.support.positions import build_move

STRIP_DIACRITICS = str.maketrans("áéíóú", "aeiou", "¿?")


@pytest.fixture(autouse=True)
def activate_spanish():
    with CATALOGUES["es"].activate():
        yield


def play_with_hand(hand, *lines):
    return play_lines(build_view_against_guards(hand), lines, confirm=False, language="es")


@pytest.mark.parametrize(
    ("hand", "line", "expected"),
    [
        ("Guard Priest", "guardia alice príncipe", "Guard Alice Prince"),
        ("Guard Priest", "GUARDIA JUDY PRINCIPE", "Guard Judy Prince"),
        ("Guard Priest", "uno dos cinco", "Guard Alice Prince"),
        ("Guard Priest", "g j rey", "Guard Judy King"),
        ("Guard Priest", "guardia contra judy, diciendo barón", "Guard Judy Baron"),
        ("Guard Priest", "juego el sacerdote contra óscar", "Priest Oscar"),
        ("Guard Priest", "priest alice", "Priest Alice"),
        ("Guard Baron", "baron con judy por favor", "Baron Judy"),
        ("Guard Handmaid", "la doncella", "Handmaid"),
        ("Guard Prince", "príncipe sobre mí", "Prince Player"),
        ("Guard Prince", "príncipe contra mí", "Prince Player"),
        ("Guard Prince", "príncipe a mí", "Prince Player"),
        ("Guard Priest", "sacerdote a judy", "Priest Judy"),
        ("Guard Prince", "principe yo", "Prince Player"),
        ("Guard Prince", "juego mi príncipe sobre judy", "Prince Judy"),
    ],
)
def test_exact_move_is_played_without_confirmation(hand, line, expected):
    assert play_with_hand(hand, line) == build_move(expected)


@pytest.mark.parametrize(
    ("hand", "line", "expected"),
    [
        ("Guard Priest", "creo que Alice tiene el rey", "Guard Alice King"),
        ("Guard Priest", "apuesto a que judy es la condesa", "Guard Judy Countess"),
        ("Guard Priest", "¿guardia alice princesa?", "Guard Alice Princess"),
        ("Guard Priest", "soldado judy cura", "Guard Judy Priest"),
        ("Guard Priest", "quiero ver la carta de oscar", "Priest Oscar"),
        ("Guard Priest", "saserdote a judy", "Priest Judy"),
        ("Guard Priest", "el guardia no, sacerdote a judy", "Priest Judy"),
        ("Guard Baron", "varón contra alice", "Baron Alice"),
        ("Guard Prince", "tiro el príncipe a Alice", "Prince Alice"),
        ("Guard Handmaid", "me protejo", "Handmaid"),
        ("Guard Handmaid", "tiro la criada", "Handmaid"),
        ("Guard King", "cambio cartas con judy", "King Judy"),
        ("Guard King", "me quedo con el guardia y juego el rey con judy", "King Judy"),
        ("Guard Handmaid", "tengo que jugar la doncella", "Handmaid"),
        ("Guard Handmaid", "me pongo a salvo", "Handmaid"),
        ("Guard Handmaid", "me deshago de la doncella", "Handmaid"),
        ("Guard Priest", "muéstrame la carta de oscar", "Priest Oscar"),
        ("Guard Prince", "que descarte alice", "Prince Alice"),
        ("Guard Prince", "me juego el príncipe con judy", "Prince Judy"),
        ("Guard Priest", "decir que judy tiene el rey", "Guard Judy King"),
    ],
)
def test_inexact_move_is_played_only_after_confirmation(hand, line, expected):
    assert play_with_hand(hand, line) is None
    assert play_with_hand(
        hand, line.translate(STRIP_DIACRITICS) + "?" * ("?" in line), "sí"
    ) == build_move(expected)


@pytest.mark.parametrize(
    "line",
    [
        "no juegues el príncipe contra alice",
        "príncipe alice o judy",
        "ni guardia ni príncipe",
        "qué pasa si juego el príncipe contra alice",
        "y si juego el principe contra alice",
        "debería jugar el príncipe contra alice",
    ],
)
def test_negated_or_interrogative_line_plays_no_move(line):
    assert play_with_hand("Guard Prince", line, "sí") is None


@pytest.mark.parametrize(
    ("line", "is_confirmed"),
    [
        *(
            (line, True)
            for line in ("s", "si", "dale", "órale", "de acuerdo", "sí, por favor", "yes")
        ),
        *((line, False) for line in ("¿sí?", "no sé", "claro que no", "si quieres", "y")),
    ],
)
def test_confirmation_accepts_only_unambiguous_yes(line, is_confirmed):
    assert bool(play_with_hand("Guard Baron", "varón alice", line)) == is_confirmed


QUESTIONS_BY_COMMAND = {
    "hand": "m|mi carta|¿qué tengo?|dime mis cartas|¿cuáles son mis cartas?|¿qué robé?",
    "table": "t|¿qué cartas han salido?|¿cómo va la partida?",
    "table Judy": "¿qué ha jugado Judy?|los descartes de Judy",
    "unseen": "o|¿qué cartas quedan?|¿qué falta por salir?",
    "unseen Guardia": "¿cuántos guardias quedan?",
    "notes": "l|¿qué sé?|¿quién ha visto mi carta?",
    "history": "h|¿qué pasó?|¿cuál fue la última jugada?",
    "score": "p|¿cómo vamos?|¿cuántas fichas tengo?",
    "odds Alice": "¿qué tiene Alice?|¿qué carta crees que tiene Alice?",
    "odds Princesa": "¿quién tiene la princesa?",
    "hint": "¿qué hago?|¿qué me recomiendas?|dame una pista|no sé qué jugar",
    "rules": "¿cómo se juega?|¿cómo se gana?",
    "rules Barón": "¿qué hace el barón?|¿para qué sirve el barón?|¿qué es el barón?",
    "what-if juego el sacerdote": "qué pasa si juego el sacerdote",
    "leader": "¿quién va ganando?|who is winning",
    "turn": "¿a quién le toca?|¿es mi turno?",
    "protected": "¿quién está protegido?|¿quién está a salvo?",
    "standing": "¿quién queda?|¿quiénes siguen en juego?",
    "left": "¿cuántas cartas quedan?|¿cuántas hay en el mazo?",
    "played Oscar": "¿qué jugó Oscar?|¿qué hizo Óscar?",
    "repeat": "otra vez|¿qué?|repite por favor|¿qué puedo jugar?|opciones|no entendí",
    "help": "no entiendo|¿qué puedo escribir?",
    "slower": "habla más despacio",
    "save": "¿cómo salgo?|¿se guarda la partida?",
    "quit": "quiero salir|adiós",
}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (line, expected)
        for expected, lines in QUESTIONS_BY_COMMAND.items()
        for line in lines.split("|")
    ],
)
def test_question_with_or_without_accents_invokes_expected_command(line, expected):
    for variant in (line, line.translate(STRIP_DIACRITICS)):
        assert parse_command(variant, "es", is_online=True) == expected.partition(" ")[::2]


@pytest.mark.parametrize(
    "line", ["creo que tiene el rey", "creo que es la princesa", "no quiero salir"]
)
def test_statement_invokes_no_command(line):
    assert parse_command(line, "es") is None


@pytest.mark.parametrize("line", ["decir rey", "decir que judy tiene el rey", "echar barón a judy"])
def test_move_is_not_parsed_as_command_at_online_table(line):
    assert parse_command(line, "es", is_online=True) is None


def test_article_agrees_with_card_gender():
    assert format_message("card-of-2019", card=Card.SPY).startswith("La Espía solo")
    assert format_message("card-of-2019", card=Card.CHANCELLOR).startswith("El Canciller solo")
    assert format_message("note-above", name="Ana", card=Card.BARON).endswith("superior al Barón.")
    assert format_message("note-above", name="Ana", card=Card.HANDMAID).endswith(
        "superior a la Doncella."
    )
    assert format_message("copies", card=Card.PRINCESS, count=1) == "una Princesa"
    assert format_message("copies", card=Card.BARON, count=2) == "2 Barones"
    assert format_message("guess-choice", card=Card.KING, count=1) == "Rey, uno oculto."
    assert format_message("guess-choice", card=Card.HANDMAID, count=2) == "Doncella, 2 ocultas."


def test_conjunction_changes_with_initial_sound_of_next_word():
    final_items = ("Irene", "Íñigo", "Hilda", "Yago", "Judy")
    assert [format_list(["Ana", item]).split()[1] for item in final_items] == list("eeeyy")
    final_items = ("Óscar", "Homero", "8 para Princesa", "Judy")
    assert [format_list(["Ana", item], "or").split()[1] for item in final_items] == list("uuuo")
    assert format_message("option", number=1, name=format_message("yourself")) == "1 para ti"


def test_validate_name_accepts_default_and_common_spanish_names():
    for name in (
        *get_list_items("lists.guests"),
        format_message("names-default"),
        "Vale",
        "Ana Mesa",
    ):
        assert validate_name(name, []) == name


@pytest.mark.parametrize("line", ["que no", "¡que no!", "claro que no", "mejor no"])
def test_match_intent_returns_no_for_emphatic_negation(line):
    assert match_intent(line, ("yes", "no")).name == "no"


def test_letter_y_is_named_in_key_echo_and_spelled_codes():
    with CATALOGUES["es"].activate():
        assert (describe_key("y"), describe_key("i")) == ("i griega", "i")
        assert "i griega" in spell_code("taxi kayak pizza", ENGLISH)[1]
