"""Test drivers that run the command line or a `Conversation` with scripted input."""

import errno
import io
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from game.cli import main
from game.conversation.runner import Conversation
from game.conversation.solo.matches import run_solo_matches
from game.match_config import MatchConfig
from game.menus.main import run_main_menu
from game.terminal.session import TerminalSession
from tests.support.harness.fakes.speech_input import FakeListener, ScriptedSpeechConsole

GAME_COMMAND = [sys.executable, "-m", "game"]
MATCH_END_PATTERN = re.compile("wins? the match|share the win")
CARD_QUESTION_IDS = ("ask-card", "ask-guess", "ask-keep", "ask-order")
FAST_PLAY_ARGUMENTS = shlex.split("play --seed 2 --keys single --verbosity terse --pauses off")
FAST_PLAY_KEYS = "148\r24\r"  # The keystrokes for round 1 of FAST_PLAY_ARGUMENTS.


def run_cli(arguments, answers=()):
    """Run `main(arguments)` with `answers` as stdin. Return its exit status and merged output."""
    output = io.StringIO()
    input_text = "".join(f"{answer}\n" for answer in answers)
    input_stream = io.TextIOWrapper(io.BytesIO(input_text.encode()), "utf-8")
    with (
        patch(
            "game.terminal.session.open_console",
            lambda speech_output, speech_input, context: ScriptedSpeechConsole(
                input_stream, output, speech_input.handle_listen_key
            ),
        ),
        patch("speech.output.screen_reader.is_orca_running", lambda: False),
        patch("speech.recognition.listener.Listener", FakeListener),
        patch("sys.stdin", input_stream),
        redirect_stdout(output),
        redirect_stderr(output),
    ):
        return main(arguments), output.getvalue()


def run_cli_process(arguments, stdin_bytes=b"", **options):
    return subprocess.run(
        [*GAME_COMMAND, *arguments], input=stdin_bytes, capture_output=True, timeout=60, **options
    )


def create_conversation(initial_dialog=None, **flags):
    """Return a conversation without a console.

    `initial_dialog` is a `MatchConfig`, or a function from `LocalServices` to a dialog.
    """
    session = TerminalSession({"speech": "off"} | flags)
    services = session.services
    dialog = (
        run_solo_matches(services, initial_dialog)
        if isinstance(initial_dialog, MatchConfig)
        else initial_dialog and initial_dialog(services)
    )
    return Conversation(
        session.context,
        run_main_menu(services, dialog),
        is_saved=services.data_directory.flush_pending_saves,
    )


def choose_answer_from_text(output_text, rng):
    """Return a random choice number from `output_text`, avoiding Back and the Princess."""
    choice_numbers = re.findall(r"^([1-9]|0(?=\. Spy))\. ", output_text, re.MULTILINE)
    if (
        "which card?" in output_text.lower()
        and len(choice_numbers) == 2
        and f"{choice_numbers[1]}. Princess" in output_text
    ):
        choice_numbers.pop()
    return rng.choice(choice_numbers) if choice_numbers else ""


def choose_answer_from_reply(reply, rng):
    """Return a random number from `reply.choices`, avoiding Back and the Princess."""
    choice_numbers = [
        choice.number
        for choice in reply.choices
        if choice.number or reply.question_id in CARD_QUESTION_IDS
    ]
    if reply.question_id == "ask-card" and len(choice_numbers) == 2 and choice_numbers[1] >= 8:
        choice_numbers.pop()
    takes_first_choice = reply.question_id in ("ask-out", "ask-lobby")
    return "1" if takes_first_choice else str(rng.choice(choice_numbers)) if choice_numbers else ""


def has_match_ended(reply):
    return any(metadata.ends_match for metadata in reply.line_metadata)


def play_full_match(conversation, rng):
    """Play moves chosen by `rng` until the match ends. Return every reply of `conversation`."""
    replies = [conversation.start()]
    while not MATCH_END_PATTERN.search(str(replies[-1])):
        replies.append(conversation.send_line(choose_answer_from_text(str(replies[-1]), rng)))
    return replies


def simulate_full_disk():
    """Return a patch under which files can be created, and every binary write fails."""

    def open_path(path, mode="r", *arguments, real_open=Path.open, **options):
        file = real_open(path, mode, *arguments, **options)
        if mode in ("ab", "wb"):
            file.close()
            raise OSError(errno.ENOSPC, "No space left on device")
        return file

    return patch.object(Path, "open", open_path)


MOVE_PATTERN = re.compile(
    r"^(?:\w+ plays|You play the|Your (?!turn|card|match|play\b)).*", re.MULTILINE
)
