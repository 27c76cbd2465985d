"""The entry point of the `love-letter` command."""

import gc
import os
import signal
import sys


def start() -> int:
    """Configure the process, run the command line, and return the exit status.

    The console script of an editable installation imports this function by name.
    """
    # Start-up allocates many objects and no garbage. Collections took a tenth of its time.
    gc.set_threshold(100_000)
    # Fluent imports Babel, which looks up the time zone. Without this switch, pytz first opens
    # each of its 600 zone files to check that it exists.
    os.environ.setdefault("PYTZ_SKIPEXISTSCHECK", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Exit cleanly, as on Ctrl+C.
    from game.cli import main

    return main()


if __name__ == "__main__":
    sys.exit(start())
