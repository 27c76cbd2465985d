"""Localized descriptions of file, decoding and socket errors."""

import errno
from os.path import isdir

from msgspec import MsgspecError

from game.language.catalogue import LocalizedError, MessageArgument, format_message
from game.validation import InvalidFieldError

# The exceptions that reading and decoding untrusted data can raise.
READ_ERRORS = (OSError, ValueError, RecursionError, MsgspecError)

# Windows has no `strerror` text for socket errors, so these messages are used on every system.
_SOCKET_ERROR_REASONS = {errno.EADDRINUSE: "port-taken", errno.EADDRNOTAVAIL: "address"}


class InvalidContentError(LocalizedError, ValueError):
    """The error for invalid file content. `str()` returns the message `fault-<reason>`."""

    def __init__(self, reason: str, /, **variables: MessageArgument) -> None:
        super().__init__(f"fault-{reason}", **variables)


def describe_error(error: Exception) -> str:
    """Return the cause of `error`, one of `READ_ERRORS`, as a clause in the active language."""
    if isinstance(error, InvalidContentError):
        return str(error)
    if isinstance(error, OSError):
        return _describe_os_error(error)
    if isinstance(error, UnicodeError):
        return format_message("fault-encoding")
    if isinstance(error, InvalidFieldError):
        return format_message("fault-value", key=f'"{error.key}"')
    return format_message("fault-json")


def _describe_os_error(error: OSError) -> str:
    if error.errno in _SOCKET_ERROR_REASONS:
        return format_message(f"fault-{_SOCKET_ERROR_REASONS[error.errno]}")
    # Windows reports EACCES for opening a directory, as it does for a locked file.
    if error.errno in (errno.EACCES, errno.EISDIR) and isdir(error.filename or ""):  # noqa: PTH112
        return format_message("fault-folder")
    if error.errno == errno.EINVAL and error.filename:
        return format_message("fault-name")
    detail = str(error.strerror or error).rstrip(".")
    return format_message(
        "fault-system", code=errno.errorcode.get(error.errno or 0, ""), words=detail
    )
