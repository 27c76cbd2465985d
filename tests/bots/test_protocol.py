"""The external bot protocol, and the `bot` command that serves it."""

import json
import re
from random import Random

import pytest

from game.bots import LEVELS, move_at
from game.bots.protocol import (
    InvalidRequestError,
    build_request,
    decode_request,
    encode_request,
    reconstruct_view,
)
from game.language.errors import READ_ERRORS
from game.rules.editions import OF_2019
from tests.support import positions
from tests.support.drivers import run_cli, run_cli_process
from tests.support.positions import deal_2019_table
from tests.support.records import FORMAT_2_DIRECTORY


def encode_view(view):
    return encode_request(build_request(view), view.board.edition)


def test_request_round_trip_reconstructs_view():
    for view in positions.generate_turn_views(120):
        reconstructed_view = reconstruct_view(decode_request(encode_view(view)))
        assert (reconstructed_view.history, reconstructed_view.hand, reconstructed_view.board) == (
            view.history,
            view.hand,
            view.board,
        )


def test_request_history_has_documented_entries():
    view = positions.deal_table(
        "King, Prince, Baron", "Guard, Priest, Handmaid, Guard, Baron", "King Judy; Prince Player"
    ).view(2)
    assert json.loads(encode_view(view))["history"] == [
        {"type": "draw", "seat": 0, "card": None},
        {"type": "draw", "seat": 1, "card": None},
        {"type": "draw", "seat": 2, "card": 3},
        {"type": "draw", "seat": 0, "card": None},
        {"type": "play", "seat": 0, "card": 6, "target": 2, "guess": None},
        {"type": "see", "seat": 0, "card": 1},
        {"type": "draw", "seat": 1, "card": None},
        {"type": "play", "seat": 1, "card": 5, "target": 0, "guess": None},
        {"type": "discard", "seat": 0, "card": 3},
        {"type": "draw", "seat": 0, "card": None},
        {"type": "draw", "seat": 2, "card": 1},
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_bot_command_answers_valid_requests_and_exits_on_invalid_one(level):
    views = list(positions.generate_turn_views(4))
    lines = b"\xef\xbb\xbf" + b"\r\n\n".join(map(encode_view, views)) + b"\n{}\n"
    process = run_cli_process(["bot", "--level", level], lines)
    responses = map(json.loads, process.stdout.splitlines())
    for view, response in zip(views, responses, strict=True):
        assert response in json.loads(encode_view(view))["legal"]
    assert process.returncode == 1
    assert re.fullmatch(rf'.* line {2 * len(views)} .*"seat".*\n', process.stderr.decode())


@pytest.mark.slow
def test_mutated_request_is_rejected_or_answered_without_crash():
    rng, rejected_count = Random(1), 0
    for view in positions.generate_turn_views(150):
        for _ in range(4):
            line = encode_view(view).decode()
            token = rng.choice(list(re.finditer(r'\d|null|\{"type[^}]*\},', line)))
            replacement = rng.choice(["", "null", "-1", *"0123456789"])
            try:
                mutated_view = reconstruct_view(
                    decode_request(line[: token.start()] + replacement + line[token.end() :])
                )
            except READ_ERRORS as error:
                rejected_count += isinstance(error, InvalidRequestError)
            else:
                move_at(rng.choice(LEVELS), mutated_view, rng)
    assert rejected_count > 200


def test_chancellor_request_has_documented_hand_moves_and_history():
    table = deal_2019_table(
        "Chancellor Chancellor Guard",
        "King Spy Baron Guard Princess Spy",
        "Chancellor; Keep King Spy Baron; Chancellor",
    )
    request = json.loads(encode_request(build_request(table.view(1)), OF_2019))
    assert (request["edition"], request["hand"]) == ("2019", [1, 9, 0])
    assert {"card": 9, "under": [0, 1]} in request["legal"] and len(request["legal"]) == 6
    assert request["history"][4:] == [
        {"type": "play", "seat": 0, "card": 6, "target": None, "guess": None},
        {"type": "draw", "seat": 0, "card": None},
        {"type": "draw", "seat": 0, "card": None},
        {"type": "keep", "seat": 0, "card": None, "under": None},
        {"type": "draw", "seat": 1, "card": 1},
        {"type": "play", "seat": 1, "card": 6, "target": None, "guess": None},
        {"type": "draw", "seat": 1, "card": 9},
        {"type": "draw", "seat": 1, "card": 0},
    ]


def test_bot_command_returns_legal_move_for_each_sample_request():
    requests = (FORMAT_2_DIRECTORY / "requests.txt").read_text().splitlines()
    responses = run_cli(["bot", "--level", "expert"], requests)[1].splitlines()
    for request, response in zip(requests, responses, strict=True):
        assert json.loads(response) in json.loads(request)["legal"]
