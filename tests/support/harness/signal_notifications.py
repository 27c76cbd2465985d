"""A solo game that emits a notification on each SIGUSR1. It writes its pid to `sys.argv[1]`."""

import os
import signal
import sys
from pathlib import Path

from game.conversation.solo.matches import run_solo_matches
from game.match_config import MatchConfig
from game.menus.main import run_main_menu
from game.terminal.session import TerminalSession

NOTIFICATION_TEXT = "A late line arrives while you type."

if __name__ == "__main__":
    session = TerminalSession({})
    signal.signal(signal.SIGUSR1, lambda *_: session.post_notice(NOTIFICATION_TEXT))
    Path(sys.argv[1]).write_text(str(os.getpid()))
    session.run_dialog(
        lambda services: run_main_menu(
            services, run_solo_matches(services, MatchConfig(player_count=2, seed=3))
        )
    )
