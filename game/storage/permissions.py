"""Owner-only permissions, for files that hold live decks, chat and seat tokens."""

import sys
from contextlib import suppress
from pathlib import Path

GROUP_AND_OTHER_BITS = 0o077


def create_private_directory(directory: Path) -> None:
    # On Windows the default is already private. There, 0o700 in an elevated process gives the
    # directory to the administrators, and locks out the same user's ordinary processes.
    directory.mkdir(0o777 if sys.platform == "win32" else 0o700, parents=True, exist_ok=True)


def create_private_file(path: Path) -> None:
    """Create `path` with owner-only permissions, or restrict it if it exists."""
    if path.exists():
        restrict_to_owner(path)
    else:
        path.touch(0o600)


def restrict_to_owner(path: Path) -> None:
    """Clear the group and other permission bits of `path`, if possible."""
    with suppress(OSError):  # Some file systems have no permissions.
        if (mode := path.stat().st_mode) & GROUP_AND_OTHER_BITS:
            path.chmod(mode & ~GROUP_AND_OTHER_BITS)
