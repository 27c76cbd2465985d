"""External programs as tournament bots."""

import re
import sys

import psutil
import pytest

from tests.support.drivers import run_cli, run_cli_process


@pytest.mark.slow
def test_arena_with_external_bot_is_reproducible_from_seed():
    external_command = f'"{sys.executable}" -m tests.benchmarks.reference_bot'
    command = ["arena", "standard", external_command, "random", "--rounds", "300", "--seed", "1"]
    (status, output), (_, repeated_output) = run_cli(command), run_cli(command)
    standard_rate, external_rate, random_rate = map(float, re.findall(r"won ([\d.]+)", output))
    assert (status, standard_rate + external_rate + random_rate) == (0, pytest.approx(100, abs=2))
    assert min(standard_rate, external_rate) > 2 * random_rate
    assert re.findall("Bot .*", repeated_output) == re.findall("Bot .*", output)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("program", "expected_cause"),
    [
        ("import time; time.sleep(99)", "no answer in time"),
        ("input(); 1 / 0", "ended before"),
        ("input(); print('pass', flush=True); import time; time.sleep(99)", '"pass"'),
        ("while 1: print(end='x' * 999)", "not one of the legal moves"),
    ],
)
def test_failing_external_bot_is_reported_and_terminated(program, expected_cause):
    process = run_cli_process(["arena", f'"{sys.executable}" -c "{program}"', "--timeout", "2"])
    (error_line,) = process.stderr.decode().splitlines()
    assert (process.returncode, program in error_line, expected_cause in error_line) == (
        1,
        True,
        True,
    )
    assert not any(
        program in (running_process.info["cmdline"] or ())
        for running_process in psutil.process_iter(["cmdline"])
    )
