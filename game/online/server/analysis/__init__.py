"""Scoring and reviewing, which run in worker processes so that no table waits for them."""

WORKER_ARGUMENTS = ["-P", "-m", "game.online.server.analysis"]
