"""Every key, tag and enum value of the protocol, as literal data that names no Python identifier.

A schema is a dict for an object, a one-item list for an array, a tuple for a union, a set for an
enum, and otherwise the Python type of the JSON value. A key that ends in "?" has a default.
Clients of earlier releases rely on all of it, so add to these schemas but never rename in them.
"""

from datetime import date, datetime

import pytest
from msgspec import Struct, inspect

from game.conversation.replies import AnswerType, QuestionTopic
from game.online import protocol

CARD = set(range(1, 11))
CURSOR = {
    "match?": int,
    "events?": int,
    "notices?": int,
    "warned?": (CARD, None),
    "mistake?": int,
    "mistake_answered?": bool,
}
CLIENT_OPTIONS = {
    "brief?": bool,
    "confirm?": bool,
    "language?": str,
    "terse?": bool,
    "pauses?": bool,
    "single_keys?": bool,
    "sounds?": bool,
    "braille?": {0, 20, 40},
    "large_print?": bool,
}
HELLO = {"protocol?": int, "style?": CLIENT_OPTIONS, "page?": bool, "address?": str, "played?": int}
CHOICE = {"number": int, "text": str, "name": str, "also?": [str], "id?": str}
CARD_FORM = {"card": CHOICE, "targets": [CHOICE], "guesses": [CHOICE]}
PLAYER = {
    "name": str,
    "tokens": int,
    "state": str,
    "discards": [int],
    "line": str,
    "away?": bool,
    "you?": bool,
    "won?": bool,
}
BOARD = {
    "round": str,
    "pile": int,
    "held": [int],
    "face_up": [int],
    "ranks": {int: int},
    "tokens_to_win": int,
}
PANELS = {
    "hand": [str],
    "table": [str],
    "players": [PLAYER],
    "notes": [str],
    "history": [str],
    "board": BOARD,
    "whole_table?": [str],
    "score?": [str],
    "result?": str,
}
BUTTON = {"id": str, "label": str, "command": str}
MEMBER_ROW = {"id": int, "line": str, "controls": [BUTTON]}
ROOM = {
    "title": {str: str},
    "solo": bool,
    "watching": bool,
    "chats": int,
    "friends": [MEMBER_ROW],
    "awaited": [MEMBER_ROW],
    "controls": [BUTTON],
    "code?": str,
    "setup?": str,
    "coach?": bool,
    "past_title?": ({str: str}, None),
    "ending?": ({str: [str]}, None),
    "practice?": bool,
    "daily?": (
        {"date": date, "line?": ({str: str}, None), "revealed_line?": ({str: str}, None)},
        None,
    ),
    "tally?": ({"caption": str, "rows": [{"name": str, "wins": int, "score": (int, None)}]}, None),
}
MESSAGES = {
    "open": HELLO
    | {
        "name?": str,
        "players?": int,
        "tokens?": (int, None),
        "level?": {"easy", "standard", "expert"},
        "solo?": bool,
        "at_home?": bool,
        "edition?": str,
        "daily?": ({"time": datetime, "replay?": bool}, None),
    },
    "join": HELLO
    | {
        "code": str,
        "name?": str,
        "watch?": bool,
        "held?": [{"code": str, "token": str, "heard?": CURSOR}],
    },
    "return": HELLO | {"code": str, "token": str, "heard?": CURSOR},
    "review": HELLO
    | {
        "record": str,
        "file_name?": str,
        "stop?": int,
        "perspective?": int,
        "trial?": bool,
        "notes?": bool,
    },
    "export": HELLO | {"record": str},
    "history": HELLO
    | {
        "activity": {"drills", "progress"},
        "now": datetime,
        "games?": [{"id": str, "record?": str, "summary?": object}],
        "drills?": object,
        "edition?": str,
    },
    "upload": HELLO | {"length": int},
    "answer": {
        "to": int,
        "text": str,
        "style?": CLIENT_OPTIONS,
        "spoken?": bool,
        "aside?": bool,
        "plays?": bool,
        "chat?": bool,
        "begun_at?": int,
        "confirmed?": bool,
    },
    "restyle": {"style": CLIENT_OPTIONS},
    "leave": {},
    "moved": {"address": str},
    "ping": {},
    "seated": {"code": str, "token": str, "heard": CURSOR, "protocol?": int, "qr?": str},
    "said": {
        "number": int,
        "lines": [str],
        "question": str,
        "heard": CURSOR,
        "choices?": [CHOICE],
        "listed?": bool,
        "turn?": bool,
        "answered?": bool,
        "over?": bool,
        "record?": str,
        "cards?": [CARD_FORM],
        "panels?": (PANELS, None),
        "names?": [str],
        "chat?": [str],
        "takes?": str,
        "about?": str,
        "meanings?": [object],
        "asks?": str,
        "room?": (ROOM, None),
        "skipped?": [str],
        "watching?": bool,
        "edition?": str,
        "chats?": int,
        "awaited?": bool,
        "trial?": bool,
        "notes?": bool,
        "stop?": int,
        "perspective?": int,
        "original?": ({"title": {str: str}, "record": str}, None),
        "closing?": bool,
        "summaries?": {str: object},
        "drills?": object,
        "html?": str,
    },
    "closed": {"reason": str, "seat_kept?": bool, "cause?": str},
}

SHOWN_CARD = {"seat": int, "card": CARD}
MOVE = {"card": CARD, "target?": (int, None), "guess?": (CARD, None)}
EVENT = (
    {"type": "dealt", "first": int, "face_up": [CARD]},
    {"type": "drew", "seat": int},
    {
        "type": "played",
        "seat": int,
        "move": MOVE,
        "discard?": (SHOWN_CARD, None),
        "out?": (int, None),
    },
    {"type": "drew-more", "seat": int, "count": int},
    {"type": "put-back", "seat": int, "count": int},
    {
        "type": "round-ended",
        "winners": [int],
        "won_by": {"survival", "card", "discards"},
        "shown?": [SHOWN_CARD],
        "spy?": (int, None),
    },
)
LINE_METADATA = {
    "kind": {"event", "answer", "chat", "notice", "refusal"},
    "heard?": ({"event": EVENT, "secret?": (CARD, None), "cards?": [CARD]}, None),
    "ends_match?": bool,
    "sounds?": [{"sound": str, "pan?": float}],
    "warns?": bool,
    "in_full?": str,
    "emphasized?": bool,
    "repeats_chat?": bool,
}
ANSWER_TYPES = {"choice", "pause", "yes-or-no", "number", "text", "nothing"}
QUESTION_TOPICS = {
    "card",
    "target",
    "guess",
    "keep",
    "order",
    "confirm",
    "lobby",
    "review",
    "take",
    "other",
}

SCALAR_TYPES = {
    inspect.DateType: date,
    inspect.DateTimeType: datetime,
    inspect.BoolType: bool,
    inspect.FloatType: float,
    inspect.IntType: int,
    inspect.NoneType: None,
    inspect.StrType: str,
}


def build_schema(type_info):
    """Return the JSON schema of `type_info`, which is a `msgspec.inspect` type."""
    match type_info:
        case inspect.StructType(fields=fields, tag_field=tag_field, tag=tag):
            schema = {tag_field: tag} if tag else {}
            for field in fields:
                key = field.encode_name if field.required else f"{field.encode_name}?"
                schema[key] = build_schema(field.type)
            return schema
        case inspect.CollectionType(item_type=item_type):
            return [build_schema(item_type)]
        case inspect.DictType(key_type=key_type, value_type=value_type):
            return {build_schema(key_type): build_schema(value_type)}
        case inspect.UnionType(types=member_types):
            return tuple(map(build_schema, member_types))
        case inspect.EnumType(cls=enum_class):
            return {member.value for member in enum_class}
        case inspect.LiteralType(values=values):
            return set(values)
        case inspect.CustomType(cls=custom_class):
            return custom_class
        case _:
            return SCALAR_TYPES[type(type_info)]


def find_message_classes():
    """Return the protocol's tagged classes by tag."""
    return {
        value.__struct_config__.tag: value
        for value in vars(protocol).values()
        if isinstance(value, type) and issubclass(value, Struct) and value.__struct_config__.tag
    }


def test_protocol_has_exactly_the_expected_message_tags():
    assert find_message_classes().keys() == MESSAGES.keys()


@pytest.mark.parametrize("tag", MESSAGES)
def test_message_has_expected_keys_and_value_types(tag):
    schema = build_schema(inspect.type_info(find_message_classes()[tag]))
    assert schema == {"type": tag} | MESSAGES[tag]


@pytest.mark.parametrize(
    ("value_type", "expected"),
    [
        (protocol.WireLineMetadata, LINE_METADATA),
        (AnswerType, ANSWER_TYPES),
        (QuestionTopic, QUESTION_TOPICS),
    ],
    ids=["meanings", "takes", "about"],
)
def test_extensible_key_of_output_message_has_expected_values(value_type, expected):
    assert build_schema(inspect.type_info(value_type)) == expected


def test_version_probe_reads_protocol_style_and_type_keys():
    schema = build_schema(inspect.type_info(protocol.VersionProbe))
    assert schema == {"protocol": int, "style?": object, "type?": object}
