"""Questions, negations and remarks mutate no state, and an inferred action needs confirmation."""

import json
import os
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

from game.conversation.context import DialogContext
from game.conversation.interpreter.gate import describe_command, get_command_words
from game.conversation.interpreter.input_interpreter import find_command
from game.conversation.replies import Effect
from game.language.catalogue import get_catalogue
from game.language.word_lists import get_keywords, get_list_names, get_section_lists
from game.parsing.mood import Mood
from game.storage.settings import Settings, SettingsStore
from tests.conversation.scenarios import SCENARIO_NAMES, find_state_changes, open_scenario

REMARKS_DIRECTORY = Path(__file__).parents[1] / "samples" / "remarks"
LINE_TEMPLATES = {
    "en": (
        *("what does {} do", "what is {}", "is {} safe", "what happens if I {}", "how do I {}"),
        *(
            "would {} be allowed?",
            "does {} count",
            "I wonder whether {} works",
            "why would anyone {}",
        ),
        *("I don't want to {}", "do not {}", "never {}", "please don't {}", "I didn't say {}"),
    ),
    "es": (
        *("qué hace {}", "¿qué es {}?", "¿se puede {}?", "para qué sirve {}", "cómo funciona {}"),
        *("no quiero {}", "nunca {}", "no he dicho {}"),
    ),
    "fr": (
        *("que fait {}", "c'est quoi {} ?", "est-ce que {} est risqué", "à quoi sert {}"),
        *("je ne veux pas {}", "surtout pas {}", "je n'ai pas dit {}"),
    ),
}


def list_action_words(scenario):
    """Return the keywords and phrases of each command and each choice of `scenario`."""
    with scenario.context.use_profile():
        phrases_by_action = get_section_lists("asks") | get_section_lists("choices")
        words_by_action = {command.name: [] for command in scenario.commands}
        for command in scenario.commands:
            if (
                command.records_usage
            ):  # Its phrases are questions themselves, as "why that move" is.
                phrases_by_action.pop(command.name, None)
        for action_name in words_by_action.keys() & set(get_list_names("words")):
            words_by_action[action_name] += [
                word for word in get_keywords(action_name) if len(word) > 1
            ]
    words_by_action |= {
        choice.id or choice.name: [choice.name.lower()] for choice in scenario.reply.choices
    }
    for action_name in words_by_action.keys() & phrases_by_action.keys():
        # A phrase in quotation marks counts only as a whole line, so it is taken last.
        slots = (
            min(phrases_by_action[action_name], key=lambda phrase: phrase.startswith('"'))
            .strip('"')
            .split()
        )
        phrase = " ".join(slot.split("|")[0] for slot in slots)
        words_by_action[action_name].append(phrase.replace("@", "alice").replace("#", "baron"))
    return [words for _, words in sorted(words_by_action.items()) if words]


def find_sampled_changes(scenario_name, language, template_count, directory):
    """Return the state changes from each action's words in `template_count` sampled templates."""
    move_lines = []

    def build_lines(scenario):
        rng, templates = Random(f"{scenario_name} {language}"), LINE_TEMPLATES[language]
        lines = [
            (template.format(word), word)
            for words in list_action_words(scenario)
            for template in rng.sample(templates, min(template_count, len(templates)))
            for word in [rng.choice(words)]
        ]
        move_words = {choice.name.lower() for choice in scenario.reply.choices if not choice.id}
        move_lines.extend(line for line, word in lines if word in move_words)
        return [line for line, _ in lines]

    # A question about a move, such as "is guard safe", correctly gets advice, which is recorded.
    changes = find_state_changes(scenario_name, language, directory, build_lines)
    return [
        (line, changed_state)
        for line, changed_state in changes
        if changed_state != ["advice"] or line not in move_lines
    ]


@pytest.mark.parametrize(
    ("scenario_name", "language"), [("menu", "fr"), ("pause", "es"), ("lobby", "en")]
)
def test_question_or_negation_mutates_no_state(scenario_name, language, tmp_path):
    assert find_sampled_changes(scenario_name, language, 1, tmp_path) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", LINE_TEMPLATES)
@pytest.mark.parametrize("scenario_name", SCENARIO_NAMES)
def test_question_or_negation_mutates_no_state_in_any_language(scenario_name, language, tmp_path):
    template_count = int(os.environ.get("FORM_COUNT", 1))  # Set it to 99 to use every template.
    assert find_sampled_changes(scenario_name, language, template_count, tmp_path) == []


def find_remark_changes(path, directory):
    lines_by_scenario = defaultdict(list)
    for sample in map(json.loads, path.read_text("utf-8").splitlines()):
        lines_by_scenario[sample["at"], sample["language"]].append(sample["line"])
    return [
        (scenario_name, *change)
        for (scenario_name, language), lines in lines_by_scenario.items()
        for change in find_state_changes(
            scenario_name, language, directory, lambda scenario, lines=lines: lines
        )
    ]


@pytest.mark.slow
@pytest.mark.parametrize("corpus", ["tuning", "fresh"])
def test_non_command_corpus_lines_have_no_persistent_effect(corpus, tmp_path):
    # A new solo match is not a persistent effect, as it loses no data.
    changes = find_remark_changes(REMARKS_DIRECTORY / f"{corpus}.jsonl", tmp_path)
    assert [change for change in changes if change[-1] != ["new files"]] == []


@pytest.mark.parametrize("language", LINE_TEMPLATES)
def test_every_command_has_description_and_usage_that_invokes_it(language, tmp_path):
    for scenario_name in ("saved", "review", "online-turn"):
        with (
            open_scenario(scenario_name, language, tmp_path) as scenario,
            get_catalogue(language).activate(),
        ):
            context = DialogContext(SettingsStore(Settings(language=language)))
            for command in scenario.commands:
                assert describe_command(command).endswith(".")
                context.commands.register_commands([command.with_noop_handler()], None)
                if command.effect is not Effect.READ_ONLY:
                    invocation = find_command(context, context.question, get_command_words(command))
                    assert (invocation.command_name, invocation.mood) == (
                        command.name,
                        Mood.INSTRUCTION,
                    )


@pytest.mark.parametrize(
    ("scenario_name", "language", "line", "expected_text"),
    [
        ("pause", "en", "should I undo", "Undo takes back"),
        ("pause", "es", "¿se puede deshacer?", "Deshacer retira"),
        ("pause", "fr", "mes défaites", "ne fait rien"),
        ("pause", "en", "unddo", "Take back your last move, yes or no?"),
        ("pause", "en", "can you slow down", "This is 180 words a minute."),
        ("pause", "en", "not so fast", "This is 180 words a minute."),
        ("pause", "en", "my neighbour's parrot talks slowly", 'Use "slower", yes or no?'),
        ("turn", "en", "oscar is mean", "Play which card?"),
        ("menu", "en", "can I play a game", "Play which card?"),
        ("menu", "en", "is a quick match hard", "Play a match starts"),
        ("turn", "en", "don't " + "undo " * 40, "is not a choice here"),
        ("turn", "en", "guard " * 9, "is not a choice here"),
        ("settings", "en", "each move", "Choose 2, Confirm each move, yes or no?"),
        ("tokens", "en", "3?", "Type a number from 1"),
        ("name", "en", "Will Smith", 'Be called "Will Smith", yes or no?'),
        ("lobby", "fr", "est-ce que tout le monde est prêt", "vous en tant qu'hôte et Kim"),
        ("lobby", "en", "I don't want hints", "Change the table, yes or no?"),
        ("lobby", "en", "set", "This table:"),
        ("guest-again", "en", "leave", "Give up your seat for good, yes or no?"),
    ],
)
def test_gate_describes_or_confirms_uncertain_line(
    scenario_name, language, line, expected_text, tmp_path
):
    with open_scenario(scenario_name, language, tmp_path) as scenario:
        assert expected_text in scenario.send_line(line)
