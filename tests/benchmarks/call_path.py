"""The number of source files whose code a typed move executes, solo and online."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.match_config import MatchConfig
from tests.online.drivers import create_terminal_guest, create_terminal_host
from tests.support.drivers import create_conversation
from tests.support.harness.in_process import (
    InProcessServer,
)
from tests.support.positions import build_deck, create_scripted_dealer

REPOSITORY_ROOT = Path(__file__).parents[2]
DECK = build_deck("King Guard Guard Guard Priest Baron Guard")


def trace_executed_files(send_line, line):
    """Return the source files with a function that runs during `send_line(line)`."""
    executed_paths = set()
    sys.setprofile(lambda frame, event, _: executed_paths.add(Path(frame.f_code.co_filename)))
    send_line(line)
    sys.setprofile(None)
    project_paths = (
        path.relative_to(REPOSITORY_ROOT)
        for path in executed_paths
        if path.is_relative_to(REPOSITORY_ROOT)
    )
    return sorted(path.as_posix() for path in project_paths if path.parts[0] in ("game", "speech"))


def main():
    with (
        TemporaryDirectory() as data_directory,
        InProcessServer(Path(data_directory), create_scripted_dealer([DECK])) as server,
    ):
        os.environ["LOVE_LETTER_HOME"] = data_directory
        conversation = create_conversation(MatchConfig(seed=2))
        conversation.start()
        solo_paths = trace_executed_files(conversation.send_line, "priest alice")
        host_client = create_terminal_host(server, MatchConfig(2), name="Sam")
        create_terminal_guest(server, name="Kim")
        host_client.poll_output()
        host_client.send_line("1")
        host_client.poll_output()
        online_paths = trace_executed_files(host_client.conversation.send_line, "priest kim")
    for name, paths in (("Solo", solo_paths), ("Online", online_paths)):
        print(f"{name}: {len(paths)} files.", *paths)


if __name__ == "__main__":
    main()
