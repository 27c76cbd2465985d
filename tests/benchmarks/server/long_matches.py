"""Long matches, as load for a server."""

import json
import sqlite3
from contextlib import closing

from websockets.sync.client import connect

from game.bots.dealer import Dealer
from game.rules.editions import CLASSIC
from game.rules.table import Header, Table, encode
from tests.support.positions import PLAYER_NAMES


def generate_match(round_count, seed=1):
    """Return the table and record of easy bots after `round_count` rounds, at seat 0's turn."""
    table = Table(Header.of(CLASSIC, PLAYER_NAMES[:4], 99, "easy", seed))
    lines = [table.header]
    table.save = lines.extend
    while len(table.rounds) <= round_count or table.match.board.turn != 0:
        Dealer(table).prepare_next_step()()
    return table, encode(lines)


def generate_finished_match(tokens_to_win, seed):
    """Return the table and record of a whole match among four easy bots."""
    table = Table(Header.of(CLASSIC, PLAYER_NAMES[:4], tokens_to_win, "easy", seed))
    lines = [table.header]
    table.save = lines.extend
    while not table.match.board.champions:
        Dealer(table).prepare_next_step()()
    return table, encode(lines)


def store_match(server, round_count):
    """Restart `server` with an unevaluated solo match. Return a `return` message."""
    with connect(server.url, proxy=None) as client:
        client.send(json.dumps({"protocol": 1, "type": "open", "solo": True, "tokens": 99}))
        seated_message = json.loads(client.recv(20))
        client.recv(20)  # The first reply, which comes once the match is stored.
    assert server.kill() == ""
    table, record = generate_match(round_count)
    with closing(sqlite3.connect(server.database_path)) as database, database:
        database.execute("DELETE FROM records WHERE code = ?", [seated_message["code"]])
        database.execute("INSERT INTO records VALUES (?, 1, ?)", [seated_message["code"], record])
    server.start()
    # The large notice count skips the player's own departures and returns.
    cursor = {"match": 1, "events": len(table.news), "notices": 10**9}
    seat_fields = {
        "code": seated_message["code"],
        "token": seated_message["token"],
        "heard": cursor,
    }
    return {"protocol": 1, "type": "return", **seat_fields}
