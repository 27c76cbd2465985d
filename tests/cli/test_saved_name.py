"""Starting a game when the name in the settings file is not allowed."""

import json

import pytest

from tests.support.drivers import run_cli


@pytest.mark.parametrize("name", ["Spy", "Guard", "x" * 40])
def test_invalid_saved_name_prompts_for_replacement_and_saves_it(data_directory, name):
    data_directory.mkdir()
    settings_path = data_directory / "settings.json"
    settings_path.write_text(json.dumps({"name": name}))
    status, output = run_cli(["play", "--speech", "off", "--seed", "2"], ["Sam"])
    assert status == 0 and "Play which card?" in output
    assert json.loads(settings_path.read_text())["name"] == "Sam"


def test_invalid_saved_name_is_unchanged_after_an_empty_answer(data_directory):
    data_directory.mkdir()
    settings_path = data_directory / "settings.json"
    settings_path.write_text('{"name": "Spy"}')
    assert "Your turn" in run_cli(["play", "--seed", "2"], [""])[1]
    assert json.loads(settings_path.read_text()) == {"name": "Spy"}
