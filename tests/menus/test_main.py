"""The main menu imports only what its first question needs."""

import subprocess
import sys


def test_importing_main_menu_imports_no_submenu():
    program = "import sys, game.menus.main; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    prefix = "game.menus."
    menus = {name.removeprefix(prefix) for name in output.split() if name.startswith(prefix)}
    assert menus == {
        "main",
        "fast_play",
        "language",
        "audio",
        "audio.screen_reader",
        "setting_commands",
    }
