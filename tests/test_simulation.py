"""Seeded simulations of whole online tables, with a connection fault or any command at any step."""

import json
import re
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from itertools import groupby, pairwise
from random import Random

import pytest

from game.conversation.paging import MAX_BATCH_LINES
from game.conversation.replies import LineKind
from game.language.catalogue import CATALOGUES, Refusal
from game.match_config import MatchConfig
from game.narration.timeline import MatchTimeline
from game.online.client import joining
from game.online.server.room import Room
from game.rules.editions import CLASSIC, OF_2019
from game.rules.events import Drew, DrewMore
from tests.support.harness.in_process import SERVER_URL, TABLE_CODES, InProcessServer
from tests.support.harness.simulated_player import SimulatedPlayer
from tests.support.positions import DeterministicDealer

TABLE_CODE = TABLE_CODES[0]
NAMES = ["Alice", "Judy", "Óscar", "Sophie", "Victor", "Felix", "Hana", "Sam 2", "Catherine Young"]
NAMES += ["Kim 😀", "Prof. Plum", "Lee (mum)", "TheGamer", "The host", "美咲"]
SPOOFED_MESSAGE_IDS = ["match-won", "notice-removed", "table-closed", "ask-again", "chat"]
SPOOFED_MESSAGE_IDS += ["played-countess", "continue-reading"]
COMMANDS = ["stand in @", "stand in", "nudge", "sit", "sit @", "agree", "refuse"] * 3
COMMANDS += ["remove @", "lock", "unlock", "unlock", "name Max", "mute", "unmute", "who", "code"]
COMMANDS += ["hand", "repeat", "help", "history", "say again", "j'\u0301", "leave"]
ACTION_WEIGHTS = {
    "answer": 50,
    "reconnect": 18,
    "resend": 2,
    "lag": 3,
    "disconnect": 5,
    "quit": 1,
    "restart": 1,
    "command": 16,
    "chat": 5,
    "join": 2,
}
MAX_CLIENTS = 9
MAX_ITERATIONS = 5000


class TableSimulation:
    """One online table with random players, which is started on `harness` at construction.

    In this module, `roster_json` is the decoded `state` column of the table's database row.
    """

    def __init__(self, harness, rng):
        self.harness, self.rng, self.players = harness, rng, []
        edition = rng.choice((CLASSIC, OF_2019, OF_2019))
        seat_count = rng.choice([*edition.tokens_to_win, edition.max_players])
        self.unused_names, self.chat_count = rng.sample(NAMES, len(NAMES)), 0
        self.uses_browsers, self.is_embedded = rng.random() < 0.4, rng.random() < 0.4
        flags = "|".join(["page"] * self.uses_browsers + ["at_home"] * self.is_embedded)
        harness.transform_message = lambda text: re.sub(f'"({flags})":false', r'"\1":true', text)
        config = MatchConfig(seat_count, 2, edition=edition)
        self.add_player(
            self.unused_names.pop(),
            lambda services: joining.host_table(services, config, SERVER_URL),
        )
        for _ in range(rng.randrange(seat_count)):
            self.join_table(self.unused_names.pop())
        self.join_table(self.unused_names.pop(), is_watcher=True)
        self.initial_players = list(self.players)
        self.players[0].send_line("1")
        self.match = self.load_match()

    def add_player(self, name, dialog_factory):
        language = self.rng.choice(list(CATALOGUES))
        skips_backlog = self.uses_browsers and self.rng.random() < 0.5
        player = SimulatedPlayer(self.harness, name, language, dialog_factory, skips_backlog)
        self.players.append(player)

    def join_table(self, name, is_watcher=False):
        self.add_player(
            name,
            lambda services: joining.join_table(
                services, TABLE_CODE, SERVER_URL, is_watching=is_watcher
            ),
        )

    def read_roster_json(self):
        """Return the table's decoded `state` column, or None if the table has been deleted."""
        database = self.harness.server.database
        rows = database._select_rows("SELECT state FROM tables WHERE code = ?", TABLE_CODE)
        return json.loads(rows[0][0]) if rows else None

    def load_match(self):
        """Load the match from the database, which proves that the stored data is loadable."""
        if not self.read_roster_json():
            return self.match
        server = self.harness.server
        room = self.harness.run_coroutine(Room.load(TABLE_CODE, server.database, server.workers))
        return room.active_match or room.matches[0]

    def run_step(self):
        """Apply a random action of a random player, and assert the invariants."""
        player = self.rng.choice(self.players)
        previous_roster_json, previous_match = self.read_roster_json(), self.match
        with suppress(Refusal):  # A join is rejected, or the player's seat no longer exists.
            self.apply_random_action(player)
        self.match = self.load_match()
        if previous_roster_json and not previous_match.is_over:
            member, roster_json = find_member(player, previous_roster_json), self.read_roster_json()
            assert_permissions(
                previous_roster_json, roster_json, member["id"] if member else 0, previous_match
            )
            assert_bots_wait_for_human(roster_json, previous_match, self.match)

    def apply_random_action(self, player):
        rng, other_player = self.rng, self.rng.choice(self.players)
        match rng.choices(list(ACTION_WEIGHTS), ACTION_WEIGHTS.values())[0]:
            case "answer":
                player.answer_question(rng)
            case "reconnect":
                player.restore_connection()
            case "resend":
                player.resend_last_answer()
            case "lag":
                player.start_lag(rng.choice(("deliver_message", "on_message")))
            case "disconnect":
                player.disconnect()
            case "quit":
                player.quit_program()
            case "restart":
                self.restart_server()
            case "command":
                command = rng.choice(COMMANDS)
                player.has_muted |= command == "mute"
                if command != "leave" or (player.is_connected and rng.random() < 0.2):
                    player.run_command(command.replace("@", other_player.name))
            case "chat":
                player.send_chat(self.build_spoofed_chat())
            case "join" if len(self.players) < MAX_CLIENTS:
                name = rng.choice((other_player.name, self.unused_names[-1]))
                self.join_table(name, is_watcher=rng.random() < 0.5)

    def build_spoofed_chat(self):
        """Return chat text that imitates two of the game's messages, with a unique suffix."""
        self.chat_count += 1
        catalogue = self.rng.choice(list(CATALOGUES.values()))
        variables = dict.fromkeys(("name", "names", "actor", "words", "who", "role", "mine"), "Ben")
        message_ids = self.rng.sample(SPOOFED_MESSAGE_IDS, 2)
        lines = [catalogue.format_message(message_id, **variables) for message_id in message_ids]
        return f"{' '.join(lines)} #{self.chat_count}#"

    def restart_server(self):
        connected_players = [player for player in self.players if player.is_connected]
        for player in connected_players:
            player.end_lag()
        self.harness.restart([player.client.connection for player in connected_players])

    def finish_match(self):
        """Play to the end. The host finishes first, and then closes an embedded table."""
        for player in self.players:
            with suppress(Refusal):
                player.restore_connection()
        host = self.players[0]
        self.answer_questions(self.players, should_stop=lambda: host.has_received_result)
        self.match, self.final_roster_json = self.load_match(), self.read_roster_json()
        if self.is_embedded and host.has_received_result:
            self.answer_questions([host])
            host.run_command("leave")
        self.answer_questions(self.players)

    def answer_questions(self, players, should_stop=lambda: False):
        """Have `players` answer until none has a question, or `should_stop()` is true."""
        for _ in range(MAX_ITERATIONS):
            for player in players:
                if player.is_online:
                    player.client.poll_output()
            if should_stop() or not any(player.answer_question(self.rng) for player in players):
                return
        raise AssertionError(f"players still had questions after {MAX_ITERATIONS} iterations")

    @property
    def remaining_players(self):
        """The `initial_players` who are members in `final_roster_json`."""
        roster_json = self.final_roster_json
        return [
            player
            for player in self.initial_players
            if roster_json and find_member(player, roster_json)
        ]


def find_member(player, roster_json):
    token_hash = sha256(player.token.encode()).hexdigest()
    return next((member for member in roster_json["members"] if member["key"] == token_hash), None)


def assert_permissions(previous_roster_json, roster_json, actor_id, match):
    """Assert that `actor_id` changed no seat unless seated in `match`, and the host remains."""
    previous_members = previous_roster_json["members"]
    seated_members = [member for member in previous_members if member["id"] in match.seats]
    if actor_id not in match.seats:
        assert roster_json, f"member {actor_id}, who has no seat, deleted the table"
        granted_ids = {member["asks_for"] for member in previous_members if member["agreed"]}
        has_stand_in = {member["id"]: member["stood_in"] for member in roster_json["members"]}
        for member in seated_members:
            is_unchanged = has_stand_in.get(member["id"]) == member["stood_in"]
            assert is_unchanged or member["id"] in granted_ids, f"member {actor_id} changed a seat"
        assert roster_json["locked"] == previous_roster_json["locked"]
    if roster_json and (
        new_notice_count := roster_json["noticed"] - previous_roster_json["noticed"]
    ):
        new_notices = roster_json["notices"][-new_notice_count:]
        removed_ids = [notice["about"] for notice in new_notices if notice["kind"] == "removed"]
        assert seated_members[0]["id"] not in removed_ids, f"member {actor_id} removed the host"


def assert_bots_wait_for_human(roster_json, previous_match, match):
    """Assert that no event was published while no human controlled or was granted a seat."""
    has_human = any(
        member["agreed"] or (member["id"] in match.seats and not member["stood_in"])
        for member in (roster_json["members"] if roster_json else [])
    )
    assert has_human or match.published_event_count == previous_match.published_event_count


def is_narrated(observation, observations):
    """Return False if `observation` is a hidden draw, or a Chancellor play before its `Keep`."""
    if observation.secret or observation.cards:
        return True
    successors = (
        later_observation
        for earlier_observation, later_observation in pairwise(observations)
        if earlier_observation is observation
    )
    next_event = next(successors, observation).event
    return not (isinstance(observation.event, Drew | DrewMore) or isinstance(next_event, DrewMore))


def assert_events_were_delivered(simulation, player):
    """Assert that `player` received each event and the result once, in order, and saved them."""
    table, member = simulation.match.table, find_member(player, simulation.final_roster_json)
    if any(member["since"]):
        return  # The player was a watcher, and then took over a seat.
    seats = simulation.match.seats
    seat = seats.index(member["id"]) if member["id"] in seats else None
    line_metadata = [item for reply in player.replies for item in reply.line_metadata]
    assert sum(item.ends_match for item in line_metadata) == 1
    if player.skips_backlog:  # The page builds its transcript from these two keys.
        transcript = [
            line
            for message in player.messages
            for line in (*message.get("skipped", ()), *message.get("lines", ()))
        ]
    else:
        (transcript_path,) = player.client.data_directory.glob("transcripts/*")
        transcript = transcript_path.read_text("utf-8").splitlines()
        line_events = (item.seat_event for item in line_metadata if item.kind is LineKind.EVENT)
        received_observations = [observation for observation, _ in groupby(line_events)]
        observations = [news.heard_by(seat) for news in table.news]
        assert received_observations == [
            item for item in observations if is_narrated(item, observations)
        ]
    if seat is not None:
        with CATALOGUES[player.language].activate():
            timeline, unread_lines = MatchTimeline(table, seat), iter(transcript)
            steps = [
                step
                for round_number in timeline.round_numbers
                for step in timeline.get_steps(round_number)
            ]
            assert [step.lines[-1] for step in steps if step.lines[-1] not in unread_lines] == []
        assert len(list(player.client.data_directory.glob("matches/*"))) == 1


def assert_chat_was_delivered(simulation, player):
    """Assert that the chat of `player` was stored once, and that others' chat arrived intact."""
    notices = [
        notice for notice in simulation.final_roster_json["notices"] if notice["kind"] == "chat"
    ]
    stored_counts = Counter(notice["words"] for notice in notices)
    assert [text for text in player.sent_chat_messages if stored_counts[text] != 1] == []
    assert max(stored_counts.values(), default=1) == 1
    if player.has_muted:
        return
    lines = [line for reply in player.replies for line in reply.lines]
    chat_lines = [line.text for line in lines if line.metadata.kind is LineKind.CHAT]
    member_id = find_member(player, simulation.final_roster_json)["id"]
    format_message = CATALOGUES[player.language].format_message
    for notice in (notice for notice in notices if notice["about"] != member_id):
        (line,) = (line for line in chat_lines if line.endswith(notice["words"].split()[-1]))
        joined_line = line.replace(format_message("chat-more", name=notice["name"], words=""), "")
        assert joined_line == format_message("chat", name=notice["name"], words=notice["words"])


def run_simulation(directory, seed):
    """Simulate one table from `seed`, assert every invariant, and return whether it finished."""
    with InProcessServer(
        directory, DeterministicDealer, nudge_timeout_seconds=0, max_chats_per_10_seconds=1000
    ) as harness:
        simulation = TableSimulation(harness, rng := Random(seed))
        for _ in range(rng.randrange(30, 250)):
            simulation.run_step()
        simulation.finish_match()
        is_finished = bool(simulation.match.table.match.board.champions)
        for player in simulation.remaining_players:
            if is_finished:
                assert_events_were_delivered(simulation, player)
                assert_chat_was_delivered(simulation, player)
            else:
                member = find_member(player, simulation.final_roster_json)
                assert member["id"] not in simulation.match.seats
        return is_finished


@pytest.fixture(autouse=True)
def raise_notice_limit(monkeypatch):
    monkeypatch.setattr("game.online.server.roster.MAX_NOTICES", 10_000)


@pytest.fixture(autouse=True)
def limit_browser_batches(monkeypatch):
    """Use the terminal's batch limit, because terminal clients simulate the browsers here."""
    monkeypatch.setattr("game.conversation.paging.MAX_BROWSER_BATCH_LINES", MAX_BATCH_LINES)


@pytest.mark.parametrize("seed", range(8))
def test_random_faults_lose_no_event_chat_or_table(tmp_path, seed):
    run_simulation(tmp_path, seed)


@pytest.mark.slow
@pytest.mark.parametrize("first_seed", range(8, 128, 30))
def test_most_matches_finish_over_many_random_fault_sequences(tmp_path, first_seed):
    seeds = range(first_seed, first_seed + 30)
    assert sum(run_simulation(tmp_path / str(seed), seed) for seed in seeds) > 20
