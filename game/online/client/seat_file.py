"""The file from which a client resumes its seat at an online table."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.language.catalogue import Refusal
from game.language.errors import READ_ERRORS, describe_error
from game.online.protocol import ResumeCursor
from game.storage.data_directory import DataDirectory
from game.storage.store import Document, JsonStore, read_document
from game.validation import convert_struct


class SeatFile(Struct):
    """A seat's server, credentials and cursor. `name` is the stem of the file's name."""

    name: str
    server_url: str = field(name="server")
    record_name: Annotated[str, Meta(pattern=r"^[^\x00]*$")] = field(name="record")
    code: str = ""
    token: str = ""
    cursor: ResumeCursor = field(default=ResumeCursor(), name="heard")
    # This and `port` are set if this machine hosts the table.
    bind_address: str = field(default="", name="bind")
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    # The requested name, which the server may have changed.
    player_name: str = field(default="", name="player")
    is_watching: bool = field(default=False, name="watching")
    format: Literal[1] = 1
    # Whether guests reach this machine through a tunnel.
    is_shared: bool = field(default=False, name="shared")
    # The SHA-256 hash of the pinned certificate.
    fingerprint: Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?$")] = ""

    @classmethod
    def create(cls, data_directory: DataDirectory, server_url: str) -> "SeatFile":
        """Return an unsaved seat file, named after a new match record."""
        record_path = data_directory.generate_record_path()
        return cls(record_path.stem, server_url, record_path.name)

    @classmethod
    def load(cls, path: Path) -> "SeatFile":
        """Return the seat file at `path`. Raises `Refusal` if it is unreadable or invalid."""
        try:
            seat_file = convert_struct(read_document(path), cls)
        except READ_ERRORS as error:
            raise Refusal("bad-file", file=path.name, cause=describe_error(error)) from None
        seat_file.name = path.stem
        return seat_file

    @classmethod
    def load_all(cls, data_directory: DataDirectory) -> Iterator["SeatFile"]:
        """Yield every valid seat file in `data_directory`."""
        for path in data_directory.seats_directory.glob("*.json"):
            with suppress(Refusal):
                yield cls.load(path)

    def get_path(self, data_directory: DataDirectory) -> Path:
        return data_directory.seats_directory / f"{self.name}.json"

    def get_record_path(self, data_directory: DataDirectory) -> Path:
        return data_directory.matches_directory / Path(self.record_name).name

    def get_database_path(self, data_directory: DataDirectory) -> Path:
        return self.get_path(data_directory).with_suffix(".db")

    def save(self, data_directory: DataDirectory) -> None:
        fields = msgspec.to_builtins(self)
        JsonStore[Document](data_directory, self.get_path(data_directory), dict).update(
            lambda _: fields
        )

    def delete(self, data_directory: DataDirectory) -> None:
        """Delete the file and any hosted table's database, ignoring I/O errors."""
        with suppress(OSError):
            data_directory.delete_file(self.get_path(data_directory))
            data_directory.delete_file(self.get_database_path(data_directory))
