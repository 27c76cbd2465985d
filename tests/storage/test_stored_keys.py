"""The keys, tags and enum values of every stored file and of the external bot protocol.

The expected data is literal, so renaming a Python class or field cannot change a format unnoticed.
A key may be added here. None may be removed or changed, because existing files and bots use it.
"""

import json
import shutil

import pytest
from msgspec import inspect

from game.bots.protocol import BotRequest
from game.coach.scoring import MatchReport
from game.online.client.seat_file import SeatFile
from game.rules.cards import Card
from game.rules.editions import EDITIONS
from game.rules.events import Keep
from game.rules.record import RecordEntry
from game.stats.outcomes import Outcome
from game.stats.prefill import cache_match
from game.storage.data_directory import DataDirectory
from game.storage.drills import DrillFile
from game.storage.marks import Marks
from game.storage.settings import Settings
from game.storage.voice_profile import VoiceFile
from tests.support.records import FORMAT_1_DIRECTORY


def describe_schema(type_info):
    """Return the encoded shape of `type_info`, as plain data without any Python name.

    A struct is a dict by encoded key, a tagged union is a dict by tag, an array is a list of its
    item's shape, and a mapping has the one key "*". Any other type is a string.
    """
    match type_info:
        case inspect.StructType(fields=fields):
            return {field.encode_name: describe_schema(field.type) for field in fields}
        case inspect.UnionType(types=(inspect.StructType(), *_) as structs):
            return {f"{item.tag_field}={item.tag}": describe_schema(item) for item in structs}
        case inspect.UnionType(types=(inspect.CollectionType() as array, inspect.NoneType())):
            return describe_schema(array)
        case inspect.UnionType(types=members):
            return "|".join(sorted(map(describe_schema, members)))
        case inspect.CollectionType(item_type=item_type):
            return [describe_schema(item_type)]
        case inspect.DictType(value_type=value_type):
            return {"*": describe_schema(value_type)}
        case inspect.LiteralType(values=values):
            return "|".join(sorted(map(str, values)))
        case inspect.EnumType(cls=enum_type) if enum_type is Card:
            return "card"
    return type(type_info).__name__.removesuffix("Type").lower()


MOVE = {"card": "card", "target": "int|none", "guess": "card|none"}
PLAY_ENTRY = {"seat": "int", **MOVE, "edition": "str"}
KEEP_ENTRY = {"seat": "int", "card": "card|none", "under": ["card"], "edition": "str"}
RECORD = {
    "type=match": {
        "format": "int",
        "players": ["str"],
        "tokens_to_win": "int",
        "level": "none|str",
        "seed": "int|none",
        "seat": "int",
        "online": "bool",
        "edition": "str",
        "practice": "bool",
        "people": "int",
        "id": "str",
        "started": "datetime|none",
        "daily": "date|none",
        "undos": "int",
        "replay": "bool",
    },
    "type=round": {"first": "int", "deck": ["card"], "edition": "str"},
    "type=stand-in": {},
    "type=hinted": {},
    "type=play": PLAY_ENTRY,
    "type=keep": KEEP_ENTRY,
    "type=result": {"winners": ["int"], "spy": "int|none"},
    "type=ending-heard": {},
}
FAST_PLAY_SETTINGS = {
    "keys": "lines|single",
    "verbosity": "brief|normal|terse",
    "pauses": "bool",
    "sounds": "bool",
}
SETTINGS = {
    **FAST_PLAY_SETTINGS,
    "format": "1",
    "name": "str",
    "level": "easy|expert|standard",
    "confirm": "bool",
    "speech": "auto|off|reader|voice",
    "heard": "once|twice|unasked",
    "rate": "int",
    "volume": "int",
    "voice": "str",
    "speak_keys": "bool",
    "bell": "bool",
    "listen": "bool",
    "model": "str",
    "hold": "bool",
    "server": "str",
    "last_joined": "str",
    "reader_met": "str",
    "screen_readers": {"*": {"*": "once|twice|unasked"}},
    "voice_offered": "bool",
    "voice_with_reader": "bool",
    "teaching_offered": "bool",
    "language": "str",
    "sound_volume": "int",
    "fast_play_offered": "bool",
    "before_fast_play": FAST_PLAY_SETTINGS,
    "edition": "str",
    "braille": "0|20|40",
    "large_print": "bool",
}
SEAT_FILE = {
    "format": "1",
    "name": "str",
    "server": "str",
    "record": "str",
    "code": "str",
    "token": "str",
    "heard": {
        "match": "int",
        "events": "int",
        "notices": "int",
        "warned": "card|none",
        "mistake": "int",
        "mistake_answered": "bool",
    },
    "bind": "str",
    "port": "int",
    "player": "str",
    "watching": "bool",
    "shared": "bool",
    "fingerprint": "str",
}
DRILLS = {
    "count": "int",
    "met": ["int"],
    "missed": ["str"],
    "answers": {"*": {"count": "int", "timestamp": "int", "streak": "int"}},
}
MARKS = {
    "hinted": {"*": "int"},
    "revealed": ["str"],
    "daily": {"*": {"id": "str", "moves": "int", "finished": "bool"}},
}
VOICE_PROFILE = {"words": {"*": [{"plain": ["bytes"], "cleaned": ["bytes"]}]}}
CACHED_OUTCOME = {
    "names": ["str"],
    "seat": "int",
    "friends": ["int"],
    "champions": ["int"],
    "opponents": "str",
    "edition": "str",
    "practice": "bool",
    "rounds": "int",
    "rounds_won": "int",
    "daily": "date|none",
    "daily_started": "datetime|none",
}
CACHED_REPORT = {
    "decisions": "int",
    "loss": "float",
    "mistakes": [{"index": "int", "loss": "float", "idea": "str"}],
    "score": "int|none",
    "luck": "fair|kind|unkind",
}
BOT_REQUEST = {
    "seat": "int",
    "tokens": ["int"],
    "tokens_to_win": "int",
    "first": "int",
    "face_up": ["card"],
    "hand": ["card"],
    "history": [
        {
            "type=draw": {"seat": "int", "card": "card|none"},
            "type=play": PLAY_ENTRY,
            "type=keep": KEEP_ENTRY,
            "type=see": {"seat": "int", "card": "card"},
            "type=discard": {"seat": "int", "card": "card"},
            "type=out": {"seat": "int"},
        }
    ],
    "legal": [MOVE],
    "edition": "str",
}
FORMATS = {
    "record": (RecordEntry, RECORD),
    "settings": (Settings, SETTINGS),
    "seat file": (SeatFile, SEAT_FILE),
    "drills": (DrillFile, DRILLS),
    "marks": (Marks, MARKS),
    "voice profile": (VoiceFile, VOICE_PROFILE),
    "cached outcome": (Outcome, CACHED_OUTCOME),
    "cached report": (MatchReport, CACHED_REPORT),
    "bot request": (BotRequest, BOT_REQUEST),
    "bot's Chancellor move": (Keep, {**MOVE, "under": ["card"]}),
}


@pytest.mark.parametrize(("encoded_type", "expected_schema"), FORMATS.values(), ids=FORMATS)
def test_encoded_schema_equals_pinned_schema(encoded_type, expected_schema):
    assert describe_schema(inspect.type_info(encoded_type)) == expected_schema


def test_card_enum_values_equal_pinned_values():
    expected_names = "GUARD PRIEST BARON HANDMAID PRINCE KING COUNTESS PRINCESS SPY CHANCELLOR"
    assert {card.value: card.name for card in Card} == dict(enumerate(expected_names.split(), 1))


def test_edition_names_formats_and_ranks_equal_pinned_values():
    assert {
        name: (edition.record_format, [edition.rank.get(card) for card in Card])
        for name, edition in EDITIONS.items()
    } == {
        "classic": (1, [1, 2, 3, 4, 5, 6, 7, 8, None, None]),
        "2019": (2, [1, 2, 3, 4, 5, 7, 8, 9, 0, 6]),
    }


def test_cache_files_have_pinned_names_envelope_and_identity_order():
    data_directory = DataDirectory(pytest.fail)
    data_directory.matches_directory.mkdir(parents=True)
    record_path = shutil.copy(
        FORMAT_1_DIRECTORY / "solo.jsonl", data_directory.matches_directory / "a.jsonl"
    )
    cache_match(data_directory, "a.jsonl")
    caches = {
        path.name: json.loads(path.read_bytes()) for path in data_directory.path.glob("*.json")
    }
    assert caches.keys() == {"identities-cache.json", "results-cache.json", "scores-cache.json"}
    for cache in caches.values():
        assert cache.keys() == {"format", "check", "entries"}
    file_version, identity = caches["identities-cache.json"]["entries"]["'a.jsonl'"]
    assert file_version == [record_path.stat().st_size, record_path.stat().st_mtime_ns]
    assert identity == [
        "11b17b4efa9b126459c53dcd2ab7c207",
        0,
        None,
        False,
        "f5df1faa2dd73bae7717d530257f48dc",
        "0caca04d0b1b3659048354982b9a2bcf",
        None,
    ]
