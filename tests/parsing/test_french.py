"""Parsing of French input, and French grammatical agreement in output."""

import pytest
from anyascii import anyascii

from game.language.catalogue import CATALOGUES, format_message
from game.language.word_lists import get_list_items
from game.parsing.player_names import validate_name
from game.rules.cards import Card
from tests.support.input_lines import parse_command, play_lines
from tests.support.positions import build_move, deal_2019_table


@pytest.fixture(autouse=True)
def activate_french():
    with CATALOGUES["fr"].activate():
        yield


def play_with_hand(hand, *lines, moves=""):
    first_card, other_cards = hand.split(maxsplit=1)
    view = deal_2019_table(f"{first_card} Guard Guard Guard", other_cards, moves).view(0)
    return play_lines(view, lines, confirm=False, language="fr")


@pytest.mark.parametrize(
    ("hand", "line", "expected"),
    [
        ("Guard Priest", "garde alice prêtre", "Guard Alice Priest"),
        ("Guard Priest", "GARDE JUDY PRETRE", "Guard Judy Priest"),
        ("Guard Priest", "un deux cinq", "Guard Alice Prince"),
        ("Guard Priest", "g j roi", "Guard Judy King"),
        ("Guard Priest", "garde sur judy, annonce l'espionne", "Guard Judy Spy"),
        ("Guard Priest", "je joue le prêtre sur oscar", "Priest Oscar"),
        ("Guard Priest", "priest alice", "Priest Alice"),
        ("Guard Baron", "un baron contre judy", "Baron Judy"),
        ("Guard Handmaid", "une servante", "Handmaid"),
        ("Guard Prince", "prince sur moi-même", "Prince Player"),
        *(("Guard Spy", f"l{mark}espionne", "Spy") for mark in "'\u2019 "),
    ],
)
def test_exact_move_is_played_without_confirmation(hand, line, expected):
    assert play_with_hand(hand, line) == build_move(expected)


@pytest.mark.parametrize(
    ("hand", "line", "expected"),
    [
        ("Guard Priest", "je pense qu'Alice a le roi", "Guard Alice King"),
        ("Guard King", "je pense que Judy a le roi", "Guard Judy King"),
        ("Guard Priest", "je parie qu\u2019Oscar a un baron", "Guard Oscar Baron"),
        ("Guard Priest", "je dis baron pour alice", "Guard Alice Baron"),
        ("Guard Priest", "soldat judy curé", "Guard Judy Priest"),
        ("Guard Priest", "je regarde la carte d'Alice", "Priest Alice"),
        ("Guard Priest", "je veux voir la main de judy", "Priest Judy"),
        ("Guard Priest", "pas le garde, le prêtre sur judy", "Priest Judy"),
        ("Guard Handmaid", "je me protège", "Handmaid"),
        ("Guard King", "j'échange avec judy", "King Judy"),
        ("Guard King", "je donne le roi à judy", "King Judy"),
        ("Baron King", "je garde le roi et je joue le baron sur judy", "Baron Judy"),
        ("Guard Spy", "lespionne", "Spy"),
    ],
)
def test_inexact_move_is_played_only_after_confirmation(hand, line, expected):
    assert play_with_hand(hand, line) is None
    assert play_with_hand(hand, line, "oui") == build_move(expected)


@pytest.mark.parametrize(
    "line",
    [
        "ne joue pas le prince sur alice",
        "je ne veux plus jouer le prince sur alice",
        "prince alice ou judy",
        "que se passe-t-il si je joue le prince sur alice",
        "dois-je jouer le prince sur alice",
    ],
)
def test_negated_or_interrogative_line_plays_no_move(line):
    assert play_with_hand("Guard Prince", line, "oui") is None


def test_suivant_is_not_corrected_to_suivante():
    assert play_with_hand("Guard Handmaid", "suivant", "oui") is None


@pytest.mark.parametrize("line", ["je garde la princesse", "garde la princesse"])
def test_garde_before_article_parses_as_keep_verb_not_guard_card(line):
    hand = "Chancellor Princess Guard Baron"
    assert play_with_hand(hand, line, "baron", moves="Chancellor") is None
    keep_move = play_with_hand(hand, line, "baron", "d'accord", moves="Chancellor")
    assert keep_move == build_move("Keep Princess Baron Guard")


def test_garde_before_card_needs_confirmation_and_is_verb_without_guard_in_hand():
    hand_with_guard = "Chancellor Princess Guard Baron"
    hand_without_guard = "Chancellor Princess King Baron"
    assert play_with_hand(hand_with_guard, "garde princesse", moves="Chancellor") is None
    keep_move = play_with_hand(
        hand_without_guard, "garde princesse, baron en premier", "oui", moves="Chancellor"
    )
    assert keep_move == build_move("Keep Princess Baron King")


def test_plural_card_name_is_not_matched_as_prefix_of_another_card():
    assert play_with_hand("Guard King", "garde alice princes") is None
    assert play_with_hand("Guard King", "garde alice princes", "oui") == build_move(
        "Guard Alice Prince"
    )


def test_un_before_digit_is_parsed_as_article():
    assert play_with_hand("Guard Prince", "un 5 sur alice") == build_move("Prince Alice")


QUESTIONS_BY_COMMAND = {
    "hand": "m|ma main|dis-moi mes cartes|qu'est-ce que j'ai|quest ce que jai|j ai quoi",
    "table": "t|où en est-on|quelles cartes ont été jouées|qu'est-ce qui est sorti",
    "table Judy": "la défausse de Judy",
    "unseen": "i|il reste quoi|quelles cartes reste-t-il|qu'est-ce qui reste",
    "unseen Garde": "il reste combien de gardes|y a encore des gardes",
    "unseen Prince": "il reste des princes|combien de princes",
    "notes": "v|qu'est-ce que je sais|qui a vu ma carte",
    "history": "h|que s'est-il passé",
    "score": "s|j'ai combien de jetons",
    "odds Alice": "qu'a Alice|Alice a quoi",
    "odds Alice Roi": "est-ce qu\u2019Alice a le roi",
    "odds Princesse": "qui a la princesse|où est la princesse",
    "hint": "je joue quoi|je fais quoi|que dois-je jouer|tu me conseilles quoi|je sais pas",
    "hint Baron": "et si je jouais le baron",
    "rules": "e|comment on joue|c'est quoi le but",
    "rules Baron": "que fait le baron|il fait quoi le baron|à quoi sert le baron",
    "leader": "qui gagne|qui est en tête|who is winning",
    "turn": "c'est à qui|cest a qui|à qui le tour",
    "protected": "qui est protégé|qui est à l'abri",
    "standing": "qui|qui est encore en jeu",
    "left": "il reste combien de cartes|combien de cartes reste-t-il",
    "played Oscar": "qu'a joué Oscar|qu'est-ce qu'Oscar a joué|Oscar a joué quoi",
    "repeat": "pardon|tu peux répéter",
    "help": "aidez-moi|je ne comprends pas",
    "settings": "moins de blabla",
    "slower": "parle moins vite",
    "faster": "plus vite",
    "menu": "nouvelle partie",
    "save": "comment quitter",
    "quit": "j'arrête|je ne veux plus jouer",
}


@pytest.mark.parametrize("expected", QUESTIONS_BY_COMMAND)
def test_question_with_or_without_accents_invokes_expected_command(expected):
    for line in QUESTIONS_BY_COMMAND[expected].split("|"):
        for variant in (f"{line} ?" if " " in line else line, anyascii(line)):
            assert parse_command(variant, "fr") == expected.partition(" ")[::2], variant


@pytest.mark.parametrize("line", ["je pense que c'est le roi", "je ne veux pas quitter"])
def test_statement_invokes_no_command(line):
    assert parse_command(line, "fr") is None


def test_article_agrees_with_card_gender():
    assert (
        format_message("card-of-2019", card=Card.SPY)
        == "L'Espionne n'existe que dans l'édition 2019."
    )
    assert format_message("note-above", name="Judy", card=Card.BARON).endswith(
        "au-dessus du Baron."
    )
    assert format_message("note-above", name="Judy", card=Card.HANDMAID).endswith("de la Servante.")
    assert format_message("copies", card=Card.PRINCESS, count=1) == "une Princesse"
    assert (
        format_message("guess-choice", card=Card.COUNTESS, count=1) == "Comtesse, il en reste une."
    )
    message = format_message(
        "played-baron-lost", role="actor", lost=Card.SPY, secret=Card.KING, target="Alice"
    )
    assert message == "Votre Baron vous élimine : votre Espionne perd face au Roi d'Alice."


def test_de_is_elided_before_vowel_sound():
    for expected in ("d'Alice", "d'Émile", "d'Hélène", "d'Yves", "de Judy", "de Yann", "de Harry"):
        assert (
            format_message("waiting-for", name=expected[2:].strip()) == f"En attente {expected} :"
        )


def test_validate_name_accepts_default_and_common_french_names():
    for name in (
        *get_list_items("lists.guests"),
        format_message("names-default"),
        "Lotte",
        "Luc Gagné",
    ):
        assert validate_name(name, []) == name
