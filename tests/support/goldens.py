"""Replays a golden transcript from its heading. docs/developing.md describes the format."""

import os
import re
import shlex
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.coach.position import Position
from game.conversation.solo.seat import SoloSeat
from game.language.catalogue import CATALOGUES, get_catalogue
from tests.coach.example_turns import run_query_at_turn
from tests.conversation.layout.messages import list_compact_variants
from tests.conversation.retrospective.examples import run_query_at_step
from tests.support import positions
from tests.support.drivers import create_conversation, run_cli
from tests.support.golden_fixtures import GOLDEN_FIXTURES
from tests.support.harness.keyboard import KeyboardDriver
from tests.support.online_goldens import OnlineScenario, extract_page_text
from tests.terminal.emulated_screen import run_cli_on_screen

GOLDEN_DIRECTORY = Path(__file__).parents[2] / "transcripts"
GOLDEN_PATHS = sorted(GOLDEN_DIRECTORY.rglob("*.txt"))
ENGLISH_PATHS = [
    path for path in GOLDEN_PATHS if path.relative_to(GOLDEN_DIRECTORY).parts[0] not in CATALOGUES
]
TRANSLATED_PATHS = [path for path in GOLDEN_PATHS if path not in ENGLISH_PATHS]
BOT_REQUEST = (
    '{"seat": 0, "tokens": [0, 0], "tokens_to_win": 7, "first": 0, "face_up": [1, 1, 2], '
    '"history": [{"type": "draw", "seat": 0, "card": 7}, {"type": "draw", "seat": 1}, '
    '{"type": "draw", "seat": 0, "card": 5}]'
)
PLACEHOLDERS = {
    "(Enter)": "",
    "(1001 letters)": "x" * 1001,
    "(a long line)": "x" * 100_001,
    "(Escape)": "\x1b",
    "(a request)": BOT_REQUEST,
    "(Python)": f'"{sys.executable}"',
}


def get_golden_name(path):
    return (
        path.stem
        if path in ENGLISH_PATHS
        else f"{path.relative_to(GOLDEN_DIRECTORY).parts[0]}-{path.stem}"
    )


def replay_golden(path):
    """Run the heading of the golden at `path`, and return the heading with the actual output."""
    heading = path.read_text("utf-8").partition("\n\n")[0].strip()
    fields = [
        (key, value.strip())
        for key, _, value in (line.partition(":") for line in heading.splitlines())
    ]
    decks = iter([value for key, value in fields if key == "Deck"])
    moves = (
        positions.build_move(description)
        for key, value in fields
        if key == "Opponents"
        for description in value.split(";")
    )
    advised_moves = [
        positions.build_move(description)
        for key, value in fields
        if key == "Advice"
        for description in value.split(";")
    ]
    output_sections = []
    with ExitStack() as stack:
        data_directory = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(patch.dict(os.environ, LOVE_LETTER_HOME=str(data_directory)))
        dealer_class = positions.create_scripted_dealer(decks, moves)
        if "Deck" in dict(fields):  # The command line has no dealer parameter.
            for name in ("choose_deck", "choose_bot_move"):
                stack.enter_context(
                    patch.object(SoloSeat, name, _build_dealer_delegate(dealer_class, name))
                )
        if advised_moves:
            stack.enter_context(
                patch(
                    "game.conversation.coaching.advice.Position",
                    _build_position_factory(advised_moves),
                )
            )
        for name, value in GOLDEN_FIXTURES["always"](data_directory):
            stack.enter_context(patch(name, value))
        for (key, value), (next_key, answers) in zip(fields, [*fields[1:], ("", "")], strict=True):
            if key == "Given":
                for name, replacement in GOLDEN_FIXTURES[value](data_directory) or ():
                    stack.enter_context(patch(name, replacement))
            elif key == "Server":
                limits = {name: int(count) for name, count in re.findall(r"(\w+)=(\d+)", value)}
                scenario = OnlineScenario(data_directory, dealer_class, limits)
                stack.enter_context(scenario.harness)
            elif key == "Steps":
                step_outputs = (scenario.run_step(step.strip()) for step in value.split("|"))
                output_sections += [
                    step_output.replace(str(data_directory), "HOME").replace("\\", "/")
                    for step_output in step_outputs
                ]
            elif key == "Page":
                with get_catalogue(value).activate():
                    output_sections.append(extract_page_text())
            elif key == "Descriptions":
                output_sections.append(_list_descriptions(get_catalogue(value)))
            elif key == "Compact":
                output_sections.append(list_compact_variants(get_catalogue(value)))
            elif key == "Turn":
                output_sections.append(run_query_at_turn(*value.split(" ", 3)))
            elif key == "Asked":
                output_sections.append(run_query_at_step(*value.split()))
            elif key == "Keys":
                output_sections.append(_record_key_speech(value.split()))
            elif key == "Command":
                input_lines = (
                    map(_expand_placeholders, answers.split("|")) if next_key == "Answers" else ()
                )
                arguments = [
                    _expand_placeholders(word).replace("HOME", str(data_directory))
                    for word in shlex.split(value)
                ]
                if column_count := int(dict(fields).get("Columns", 0)):
                    rows = run_cli_on_screen(arguments[1:], input_lines, column_count)
                    command_output = "\n".join(rows)
                else:
                    _, command_output = run_cli(arguments[1:], input_lines)
                command_output = command_output.replace(str(data_directory), "HOME").replace(
                    "x" * 1000, "(1000 letters)"
                )
                command_output = command_output.replace(PLACEHOLDERS["(Python)"], "(Python)")
                command_output = command_output.replace("\a", "(bell)").replace("\\", "/")
                output_sections.append(f"$ {value}\n{command_output}")
    body = "\n".join(line.rstrip() for line in "\n".join(output_sections).splitlines())
    return f"{heading}\n\n{body}\n"


def _list_descriptions(catalogue):
    message_ids = (
        message_id for message_id in catalogue.native_sources if message_id.startswith("describe-")
    )
    return "".join(f"{catalogue.format_message(message_id)}\n" for message_id in message_ids)


def _record_key_speech(keys):
    with KeyboardDriver(create_conversation(speech="voice", voice_offered=True)) as keyboard:
        speech_by_key = [
            (
                key,
                keyboard.press_keys(
                    key.removeprefix("~"), interval_seconds=0.1 if key[0] == "~" else 2
                ),
            )
            for key in keys
        ]
    return "".join(
        f"({key})\n" + "".join(f"{line}\n" for line in lines) for key, lines in speech_by_key
    )


def _build_position_factory(moves):
    def create_position(view):
        position = Position(view)
        position.best_move = moves.pop(0)
        return position

    return create_position


def _build_dealer_delegate(dealer_class, method_name):
    return lambda seat, *arguments: getattr(dealer_class(seat.table), method_name)(*arguments)


def _expand_placeholders(text):
    for placeholder, value in PLACEHOLDERS.items():
        text = text.replace(placeholder, value)
    return text.strip()


def split_text_at_paths(text):
    """Split `text` at line breaks and file paths, because a golden shortens the paths."""
    text = text.replace(PLACEHOLDERS["(Python)"], "(Python)")
    return [segment.strip() for segment in re.split(r"\n|\S*[/\\]\S*", text)]
