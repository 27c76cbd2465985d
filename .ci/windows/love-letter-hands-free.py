import sys

from game.frozen_launcher import launch_game

sys.exit(launch_game("hands-free", uses_own_voice=True))
