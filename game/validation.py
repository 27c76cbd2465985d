"""Validation of decoded JSON data against msgspec types."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

S = TypeVar("S", bound=Struct)


class InvalidFieldError(ValueError):
    """The error for a JSON key `key` that is missing or has an invalid value."""

    def __init__(self, key: str) -> None:
        self.key = key

    def __str__(self) -> str:
        return f"key {self.key!r} is missing or has an invalid value"


def convert_struct(data: Mapping[str, Any], struct_type: type[S]) -> S:
    """Convert `data` to a `struct_type`.

    Raises InvalidFieldError for the first invalid key, else the first missing key, else the tag.
    """
    try:
        return msgspec.convert(data, struct_type)
    except msgspec.ValidationError:
        fields = {field.encode_name: field for field in msgspec.structs.fields(struct_type)}
        invalid_keys = [
            key for key in data if key in fields and not matches_type(data[key], fields[key].type)
        ]
        missing_keys = [key for key, field in fields.items() if field.required and key not in data]
        raise InvalidFieldError([*invalid_keys, *missing_keys, "type"][0]) from None


def matches_type(value: object, annotation: object) -> bool:
    """Return whether msgspec can convert `value` to the type `annotation`."""
    try:
        msgspec.convert(value, annotation)
    except msgspec.ValidationError:
        return False
    return True
