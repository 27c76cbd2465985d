import sys

from game.frozen_launcher import launch_game

sys.exit(launch_game("--speech", "voice", uses_own_voice=True))
