"""Fixtures with a client at each question type, and snapshots of the state that a line mutates."""

from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import msgspec

from game.conversation.replies import AnswerType
from game.conversation.solo.matches import run_solo_matches
from game.match_config import MatchConfig
from game.online.client import joining
from game.online.server.session.commands import TABLE_COMMANDS
from game.rules.editions import OF_2019
from game.rules.record import HintEntry
from game.rules.table import encode
from tests.support.drivers import choose_answer_from_reply
from tests.support.harness.in_process import (
    SERVER_URL,
    TABLE_CODES,
    InProcessServer,
    TerminalClient,
)
from tests.support.positions import DeterministicDealer

MAX_STEPS = 400
HINT_LINE = encode([HintEntry()]).encode()
# With these, "slower" has an effect.
BUILT_IN_VOICE_SETTINGS = {"speech": "voice", "voice_offered": True}
# Each is the lines typed from the main menu, once one match has been saved.
MENU_PATHS = {
    "menu": [],
    "level": ["2"],
    "players": ["2", "2"],
    "tokens": ["2", "2", "2"],
    "friends": ["4"],
    "server": ["4", "4"],
    "saved": ["5"],
    "game": ["5", "1"],
    "delete": ["5", "1", "9"],
    "review": ["5", "1", "1"],
    "settings": ["7"],
    "name": ["7", "3"],
    "speech": ["7", "4"],
    "rate": ["7", "4", "2"],
    "language": ["7", "10"],
}
# Each is the id of a question in a solo match, which is reached after at least one move.
MATCH_QUESTIONS = {
    "turn": "ask-card",
    "target": "ask-target",
    "guess": "ask-guess",
    "confirm": "ask-confirm",
    "keep": "ask-keep",
    "pause": "continue-opponents",
    "out": "ask-out",
    "again": "ask-again",
}
ONLINE_SCENARIO_NAMES = (
    "lobby",
    "change",
    "guest",
    "watcher",
    "online-turn",
    "host-again",
    "guest-again",
)
SCENARIO_NAMES = (*MENU_PATHS, *MATCH_QUESTIONS, *ONLINE_SCENARIO_NAMES)


class Scenario:
    """A client at one question. `other_clients` are the other clients at its online table."""

    def __init__(self, harness, client, other_clients=()):
        self._harness, self._client, self._other_clients = harness, client, other_clients
        self.send_line = client.send_line
        self.context, self.reply = client.session.context, client.reply
        self.commands = [*self.context.commands, *(TABLE_COMMANDS if other_clients else ())]
        if other_clients:  # The server executes a match's queries.
            connection = next(iter(harness.server.connections.values()))
            self.commands += connection._conversation.context.commands

    def probe_line(self, line):
        """Send `line`, decline any confirmation, and return the changed snapshot keys."""
        previous_state = self.take_snapshot()
        self._client.send_line(line)
        if self._client.reply.answer_type is AnswerType.YES_OR_NO:
            self._client.send_line("no")
        elif self._client.reply.question_id == "continue-reading":
            self._client.send_line("0" if not self._other_clients else "")
        current_state = self.take_snapshot()
        changed_keys = [
            key for key in previous_state if previous_state[key] != current_state.get(key)
        ]
        return [
            *changed_keys,
            *(["new files"] if current_state.keys() - previous_state.keys() else []),
        ]

    @property
    def is_at_question(self):
        return self._client.reply.question == self.reply.question

    def take_snapshot(self):
        data_directory = self._client.data_directory
        paths = [*data_directory.glob("matches/*"), *data_directory.glob("exports/*")]
        contents_by_name = {path.name: path.read_bytes() for path in paths}
        rooms = list(self._harness.server._rooms.values())
        matches = [match for room in rooms for match in room.matches]
        hint_counts = [content.count(HINT_LINE) for content in contents_by_name.values()]
        return {
            **{name: content.replace(HINT_LINE, b"") for name, content in contents_by_name.items()},
            "advice": sum(hint_counts) + sum(len(match.table.hinted) for match in matches),
            "settings": self.context.settings,
            "room": [msgspec.json.encode(room.roster) for room in rooms],
            "match": [match.published_event_count for match in matches],
            "running": bool(self._client.reply.question),
        }


@contextmanager
def open_scenario(scenario_name, language, directory):
    with ExitStack() as stack:
        harness = InProcessServer(
            Path(mkdtemp(dir=directory)), DeterministicDealer, max_non_answers_per_10_seconds=10**6
        )
        stack.enter_context(harness)
        build_scenario = (
            _build_online_scenario
            if scenario_name in ONLINE_SCENARIO_NAMES
            else _build_solo_scenario
        )
        yield build_scenario(harness, scenario_name, language)


def play_until(client, question_id):
    rng, has_moved = Random(1), False
    for _ in range(MAX_STEPS):
        if client.reply.question_id == question_id and has_moved:
            return
        has_moved |= client.reply.question_id == "ask-confirm"
        client.send_line(choose_answer_from_reply(client.reply, rng))
    raise AssertionError(f"{question_id} was not asked within {MAX_STEPS} steps")


def _build_solo_scenario(harness, scenario_name, language):
    edition_arguments = {"edition": OF_2019} if scenario_name == "keep" else {}
    config = MatchConfig(seed=3, tokens_to_win=2, **edition_arguments)
    client = TerminalClient(
        harness,
        "Sam",
        lambda services: run_solo_matches(services, config),
        language=language,
        **BUILT_IN_VOICE_SETTINGS,
    )
    play_until(client, MATCH_QUESTIONS.get(scenario_name, "ask-card"))
    for line in ["menu", *MENU_PATHS[scenario_name]] if scenario_name in MENU_PATHS else []:
        client.send_line(line)
        while client.reply.question_id == "continue-reading":
            client.send_line("")
    return Scenario(harness, client)


def _build_online_scenario(harness, scenario_name, language):
    def create_client(player_name, dialog_factory):
        return TerminalClient(
            harness,
            player_name,
            dialog_factory,
            name=player_name,
            language=language,
            **BUILT_IN_VOICE_SETTINGS,
        )

    host_client = create_client(
        "Sam", lambda services: joining.host_table(services, MatchConfig(3, 1), SERVER_URL)
    )
    guest_client = create_client(
        "Kim",
        lambda services: joining.join_table(
            services, TABLE_CODES[0], SERVER_URL, is_watching=scenario_name == "watcher"
        ),
    )
    host_client.poll_output()
    if scenario_name == "change":
        host_client.send_line("4")
    last_question_id = {"online-turn": "ask-card"}.get(
        scenario_name, "ask-again" if "again" in scenario_name else None
    )
    rng = Random(1)
    while last_question_id and host_client.reply.question_id != last_question_id:
        client = (
            host_client if host_client.reply.answer_type is not AnswerType.NOTHING else guest_client
        )
        client.send_line(choose_answer_from_reply(client.reply, rng))
        host_client.poll_output(), guest_client.poll_output()
    while scenario_name == "guest-again" and guest_client.reply.question_id != "waiting-for-host":
        guest_client.send_line(choose_answer_from_reply(guest_client.reply, rng))
    is_guest = scenario_name in ("guest", "watcher", "guest-again")
    return (
        Scenario(harness, guest_client, [host_client])
        if is_guest
        else Scenario(harness, host_client, [guest_client])
    )


def find_state_changes(scenario_name, language, directory, build_lines):
    """Return each line that mutates state in `scenario_name`, with the changed snapshot keys.

    `build_lines` takes the scenario. It is recreated after a line changes the question.
    """
    changes, lines = [], None
    while lines is None or lines:
        with open_scenario(scenario_name, language, directory) as scenario:
            lines = list(build_lines(scenario)) if lines is None else lines
            while lines and scenario.is_at_question:
                if changed_keys := scenario.probe_line(line := lines.pop()):
                    changes.append((line, changed_keys))
                    break
    return changes
