"""Reading and decoding of files that a player may have saved again in another encoding."""

import codecs
import json
from pathlib import Path
from typing import Any

import msgspec

from game.language.catalogue import Refusal, format_message
from game.language.errors import InvalidContentError, describe_error

JsonObject = dict[str, Any]  # Decoded, but not yet validated.

MAX_FILE_MEGABYTES = 10
MAX_FILE_LINES = 200_000
# The encodings that editors use for the game's languages. With more, short texts are misdetected.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def build_file_refusal(path: Path, cause: str) -> Refusal:
    """Return the Refusal that reports `path` as unreadable because of `cause`."""
    return Refusal("bad-file", file=path.name or str(path), cause=cause)


def read_bytes(path: Path, max_megabytes: int = MAX_FILE_MEGABYTES) -> bytes:
    """Return the content of `path`, reading at most `max_megabytes`.

    Raises OSError, or InvalidContentError if the file is larger.
    """
    max_bytes = max_megabytes * 2**20
    with path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise InvalidContentError("size", limit=max_megabytes)
    return data


def read_file(path: Path) -> bytes:
    """Return the content of `path`. Raises a Refusal if it is unreadable, too large or blank."""
    try:
        data = read_bytes(path)
    except (OSError, InvalidContentError) as error:
        raise build_file_refusal(path, describe_error(error)) from None
    if not get_first_character(data):
        raise build_file_refusal(path, format_message("fault-empty"))
    return data


def get_first_character(data: bytes) -> str:
    """Return the first non-whitespace character of `data`, or "" if there is none."""
    return data.decode(json.detect_encoding(data), "replace").lstrip()[:1]


def validate_line_count(path: Path, content: str | bytes) -> None:
    """Raise a Refusal if `content`, which was read from `path`, exceeds `MAX_FILE_LINES`."""
    if len(content.splitlines()) > MAX_FILE_LINES:
        raise build_file_refusal(path, format_message("fault-lines", limit=MAX_FILE_LINES))


def decode_plain_text(path: Path, data: bytes) -> str:
    """Decode `data`, read from `path`, in its detected encoding. Raises a Refusal."""
    import chardet  # Imported lazily, because most runs open no transcript.

    encoding = chardet.detect(
        data.rstrip(b"\0"),  # After a power cut, unsynced text may read as zeros.
        max_bytes=len(data),
        compat_names=False,
        include_encodings=ENCODINGS,
        no_match_encoding="utf-8",
    )["encoding"]
    if encoding is None:
        raise build_file_refusal(path, format_message("fault-not-text"))
    if encoding == "cp1252":
        # One corrupt byte makes a UTF-8 file detect as cp1252, so each line is decoded separately.
        decoded_text = "".join(map(_decode_utf8_or_cp1252, data.splitlines(keepends=True)))
    else:
        decoded_text = _decode_complete_lines(data, encoding, "replace")
    validate_line_count(path, decoded_text)
    return decoded_text.rstrip("\0")


def _decode_utf8_or_cp1252(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def transcode_json(data: bytes) -> bytes:
    """Return the JSON text `data` in UTF-8.

    Undecodable bytes are preserved, so that a later error can name their line.
    """
    json_text = _decode_complete_lines(data, json.detect_encoding(data), "surrogateescape")
    return json_text.encode(errors="surrogateescape")


def _decode_complete_lines(data: bytes, encoding: str, errors: str) -> str:
    """Decode `data`, dropping its last line if that ends in a truncated character."""
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    decoded_text, (pending_bytes, _) = decoder.decode(data), decoder.getstate()
    return decoded_text[: decoded_text.rfind("\n") + 1] if pending_bytes else decoded_text


def _parse_float(literal: str) -> float:
    # Some JSON encoders write integers with a decimal point.
    return int(number) if (number := float(literal)).is_integer() else number


_DECODER = msgspec.json.Decoder(JsonObject, float_hook=_parse_float)


def decode_json_object(data: bytes) -> JsonObject:
    """Decode `data` as a JSON object in any Unicode encoding. Raises one of READ_ERRORS."""
    return _DECODER.decode(data.decode(json.detect_encoding(data)))
