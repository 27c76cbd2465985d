"""Start the game from a built zip, on Windows or under Wine: python smoke_test.py ZIP"""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

SOUND_FILE = Path(__file__).with_name("yes.wav").absolute()
PLAY_ARGUMENTS = ["play", "--seed", "3", "--speech", "off", "--sounds", "off"]
HINT_PATTERN = r"\? hint\n(Guard|Handmaid)"  # Seed 3 deals these two cards.
MOVE_PATTERN = r"^Your Handmaid protects you"
TIMEOUT_SECONDS = 600  # The first `listen` downloads the speech model.


def check_output(directory, arguments, input_text, patterns):
    """Run the game in `directory`, and exit unless it succeeds and its output has `patterns`."""
    env = os.environ | {
        "LOVE_LETTER_HOME": str(directory / "data"),
        "LANGUAGE": "en",
        "PATH": rf"{os.environ['SYSTEMROOT']}\system32",  # No library may come from this Python.
    }
    result = subprocess.run(
        [directory / "love-letter.exe", *arguments],
        input=input_text,
        capture_output=True,
        encoding="utf-8",
        env=env,
        timeout=TIMEOUT_SECONDS,
    )
    missing_patterns = [
        pattern for pattern in patterns if not re.search(pattern, result.stdout, re.M)
    ]
    if result.returncode or missing_patterns:
        sys.exit(
            f"love-letter.exe {arguments[0]} exited with status {result.returncode}, "
            f"and its output lacks {missing_patterns}:\n{result.stdout}{result.stderr}"
        )


with TemporaryDirectory() as directory_name, zipfile.ZipFile(sys.argv[1]) as archive:
    archive.extractall(directory_name)
    check_output(Path(directory_name), PLAY_ARGUMENTS, "hint\n4\n1\n", [HINT_PATTERN, MOVE_PATTERN])
    check_output(Path(directory_name), ["listen", SOUND_FILE], "", [r"^yes$"])
print("The download played a move, gave a hint and recognised a sound file.")
