"""Test drivers that start and play matches at an `InProcessServer`."""

import re
from functools import partial
from pathlib import Path
from random import Random

from game.match_config import MatchConfig
from game.online.client import joining
from game.online.protocol import ClientOptions
from game.storage.reading import read_record
from tests.support.drivers import MATCH_END_PATTERN, choose_answer_from_text
from tests.support.harness.in_process import SERVER_URL, TABLE_CODES, TerminalClient

# The lines that narrate a match's events.
EVENT_PATTERN = re.compile(
    r"^(?:Round|Tokens|Showdown|Your (?!seat|table)|You (?:win|play the)|\w+ (?:plays|wins)).*",
    re.M,
)
NO_PAUSE_OPTIONS = ClientOptions(confirm=False, pauses=False)
MAX_STEPS = 5000


def create_terminal_host(harness, config=None, **flags):
    """Return a `TerminalClient` for Sam that hosts a new table with `config`."""
    host_table = partial(
        joining.host_table, config=config or MatchConfig(), server_address=SERVER_URL
    )
    return TerminalClient(harness, "Sam", host_table, **flags)


def create_terminal_guest(harness, directory_name="Kim", **flags):
    join_table = partial(joining.join_table, invitation=TABLE_CODES[0], server_address=SERVER_URL)
    return TerminalClient(harness, directory_name, join_table, **flags)


def start_terminal_match(harness, seat_count=3, tokens=2):
    """Start a match with `seat_count` seats. Return the host's and the guest's `TerminalClient`."""
    sam = create_terminal_host(harness, MatchConfig(seat_count, tokens), name="Sam")
    kim = create_terminal_guest(harness, name="Kim")
    sam.send_line("1")
    return sam, kim


def answer_terminal_question(client):
    """Answer the question of `client` deterministically. Return whether one was pending."""
    client.poll_output()
    reply = client.reply
    if reply.question.endswith(":") or MATCH_END_PATTERN.search(client.output):
        return False
    prompt = "".join(f"{choice.listing_text}\n" for choice in reply.choices) + reply.question
    client.send_line(
        "1" if "You are out" in prompt else choose_answer_from_text(prompt, Random(prompt))
    )
    return True


def finish_terminal_match(clients, before_step=lambda: None):
    """Answer questions until each of `clients` has received the match's result."""
    for _ in range(MAX_STEPS):
        before_step()
        has_answered = [answer_terminal_question(client) for client in clients]
        has_result = (MATCH_END_PATTERN.search(client.output) for client in clients)
        if not any(has_answered) and all(has_result):
            return
    raise AssertionError([client.output[-300:] for client in clients])


def list_choice_numbers(client):
    return [choice["number"] for choice in client.last_message.get("choices", ())]


def answer_protocol_question(client, rng):
    """Answer the question of `client` using `rng`, except `ask-again`. Return whether it did."""
    message = client.last_message
    if message["type"] != "said" or message["takes"] == "nothing" or message["asks"] == "ask-again":
        return False
    if message["asks"] in ("ask-confirm", "ask-out"):
        client.send_line("1")
    else:
        client.send_line(str(rng.choice(list_choice_numbers(client) or [""])))
    return True


def finish_protocol_match(*clients, query=""):
    """Play until all `clients` are in the lobby. The first sends `query` at each of its turns."""
    rng = Random(1)
    while active_clients := [
        client for client in clients if client.last_message.get("about") != "lobby"
    ]:
        for client in (
            client for client in active_clients if client.last_message["takes"] != "nothing"
        ):
            if query and client is clients[0] and client.last_message.get("about") == "card":
                client.send_line(query, options=NO_PAUSE_OPTIONS)
            choice_numbers = [
                choice_number for choice_number in list_choice_numbers(client) if choice_number
            ]
            line = (
                str(rng.choice(choice_numbers[:1] * 3 + choice_numbers)) if choice_numbers else ""
            )
            client.send_line(line, options=NO_PAUSE_OPTIONS)


def read_received_record(client):
    """Return the table of the first record that `client` received."""
    record = next(message["record"] for message in client.messages if "record" in message)
    return read_record(Path("received.jsonl"), record.encode()).table
