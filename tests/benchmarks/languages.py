"""Measures start-up time by the number of installed languages, and in each language."""

import os
import shutil
import sys
import time
from compileall import compile_dir
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.language.catalogue import CATALOGUES
from tests.support.terminal import TerminalProcess

REPOSITORY_ROOT = Path(__file__).parents[2]
MAX_LANGUAGE_COUNT = 50
RUN_COUNT = 31


def copy_packages(language_count, directory):
    """Copy and compile the packages into `directory`, with `language_count` languages."""
    for package in ("game", "speech"):
        shutil.copytree(REPOSITORY_ROOT / package, directory / package)
    languages_directory = directory / "game" / "language"
    for language_code in CATALOGUES.keys() - {"en"}:
        shutil.rmtree(languages_directory / language_code)
    for index in range(language_count - 1):
        shutil.copytree(CATALOGUES["es"].directory, languages_directory / f"x{index}")
    compile_dir(directory, quiet=1)
    return directory


def measure_start_up(directory, *arguments):
    """Return the seconds until the first question, for the packages in `directory`."""
    program = (
        f"import sys; sys.path[0] = {str(directory)!r}; from game.__main__ import start; start()"
    )
    start_time = time.perf_counter()
    with TerminalProcess("play", *arguments, command=[sys.executable, "-c", program]) as terminal:
        terminal.read_reply()
        return time.perf_counter() - start_time


def main():
    with TemporaryDirectory() as temporary_directory:
        os.environ["LOVE_LETTER_HOME"] = temporary_directory
        scenarios = {
            f"{language_count} languages": [
                copy_packages(language_count, Path(temporary_directory, str(language_count)))
            ]
            for language_count in (1, MAX_LANGUAGE_COUNT)
        }
        scenarios |= {
            f"in {language_code}": [REPOSITORY_ROOT, "--language", language_code]
            for language_code in CATALOGUES
        }
        runs = [
            [measure_start_up(*scenario) for scenario in scenarios.values()]
            for _ in range(RUN_COUNT)
        ]
    for name, durations in zip(scenarios, zip(*runs, strict=True), strict=True):
        print(f"Start-up, {name}: {median(durations) * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
