"""The keys and values of the database's `state` column, which every later release must read."""

import json

import msgspec
from msgspec.inspect import type_info

from game.online.server.roster import Roster

# fmt: off
NOTICE_KINDS = [
    "agreed", "asks", "away", "back", "chat", "goal", "hosts", "joined", "left", "locked", "nudged",
    "refused", "rematch", "removed", "renamed", "replaced", "sat", "set", "stood-in", "took-over",
    "unlocked", "watches",
]
# fmt: on
TABLE_OPTIONS = {
    "edition": "2019",
    "players": 5,
    "level": "easy",
    "tokens": 3,
    "bots": False,
    "coach": False,
}
MEMBER_DEFAULTS = {
    "watching": False,
    "muted": False,
    "stood_in": False,
    "heard_out": 0,
    "chats": 0,
    "away": False,
    "asks_for": 0,
    "agreed": False,
    "since": [0, 0],
    "unmet": False,
    "rematch": 0,
    "named": False,
}
TOTALS_DEFAULTS = {"matches": 0, "wins": 0, "shared": 0, "decisions": 0, "points": 0}
ROSTER_DEFAULTS = {
    "members": [],
    "admitted": 0,
    "notices": [],
    "noticed": 0,
    "seats": {},
    "address": "",
    "at_home": False,
    "locked": False,
    "solo": False,
    "edition": "classic",
    "bots": True,
    "coach": True,
    "usual_tokens": False,
    "tally": {"people": [], "totals": TOTALS_DEFAULTS},
}
MINIMAL_ROSTER = {"players": 4, "tokens": 2, "level": "standard"}
MINIMAL_MEMBER = {"id": 1, "name": "Sam", "key": "0f"}


def round_trip_roster(roster_fields):
    return json.loads(
        msgspec.json.encode(msgspec.json.decode(json.dumps(roster_fields), type=Roster))
    )


def get_item_type(key):
    """Return the type information of the items of the roster's list that is stored as `key`."""
    (field,) = (field for field in type_info(Roster).fields if field.encode_name == key)
    return field.type.item_type


def test_roster_keys_and_defaults_are_stable():
    assert round_trip_roster(MINIMAL_ROSTER) == MINIMAL_ROSTER | ROSTER_DEFAULTS


def test_member_keys_and_defaults_are_stable():
    roster_fields = round_trip_roster(MINIMAL_ROSTER | {"members": [MINIMAL_MEMBER]})
    assert roster_fields["members"] == [MINIMAL_MEMBER | MEMBER_DEFAULTS]


def test_tally_keys_are_stable():
    tenure = {"match": 3, "seat": 1, "first": 1, "last": 2}
    totals = {"matches": 2, "wins": 1, "shared": 0, "decisions": 10, "points": 700}
    entry = {"member": 1, "name": "Sam", "totals": totals, "tenures": [tenure]}
    tally = {"people": [entry], "totals": totals}
    assert round_trip_roster(MINIMAL_ROSTER | {"tally": tally})["tally"] == tally


def test_notice_keys_are_stable():
    required_by_key = {
        field.encode_name: field.required for field in get_item_type("notices").fields
    }
    assert required_by_key == {
        "kind": True,
        "about": True,
        "name": True,
        "words": False,
        "facts": False,
    }


def test_stored_structs_are_untagged_objects():
    for struct in (type_info(Roster), get_item_type("members"), get_item_type("notices")):
        assert (struct.tag, struct.array_like) == (None, False)


def test_notice_kinds_are_stable():
    (field,) = (field for field in get_item_type("notices").fields if field.encode_name == "kind")
    assert sorted(kind.value for kind in field.type.cls) == NOTICE_KINDS


def test_every_notice_kind_detail_and_option_survives_a_round_trip():
    subject = {"about": 1, "name": "Sam"}
    notices = [
        *({"kind": kind, **subject} for kind in NOTICE_KINDS),
        {"kind": "away", **subject, "words": "in-match"},
        {"kind": "hosts", **subject, "words": "locked"},
        {"kind": "set", **subject, "facts": TABLE_OPTIONS},
    ]
    assert round_trip_roster(MINIMAL_ROSTER | {"notices": notices})["notices"] == notices


def test_seats_are_stored_by_match_number_with_null_for_a_bot():
    seats = {"1": [1, None, 2]}
    assert round_trip_roster(MINIMAL_ROSTER | {"seats": seats})["seats"] == seats
