"""Runs the named parts of the hands-free benchmark, or all of them."""

import os
import sys

from tests.benchmarks.hands_free import real_time, simulated

PARTS = {
    "simulated-voice": simulated.measure_own_voice,
    "simulated-space": simulated.measure_space_key,
    "simulated-wake": simulated.measure_wake_phrase,
    "echo": real_time.measure_echo,
    "orca": real_time.measure_orca,
    "interruption": real_time.measure_interruption,
    "round": real_time.measure_round,
    "match": real_time.measure_match,
}

for part_name in sys.argv[1:] or PARTS:
    PARTS[part_name]()
    print(f"Load average after {part_name}: {os.getloadavg()[0]:.1f}.", flush=True)
