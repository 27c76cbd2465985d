"""The public Python API that docs/python.md documents."""

import re
from importlib import import_module
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parent.parent / "docs/python.md").read_text("utf-8")
PUBLIC_NAMES = {
    "game.rules.cards": "Card DECK",
    "game.rules.events": "Keep",
    "game.rules.board": "Board",
    "game.rules.match": "Match IllegalDeal",
    "game.rules.moves": "IllegalMove",
    "game.rules.view": "View",
    "game.rules.editions": "CLASSIC OF_2019",
    "game.rules.table": "Table Header encode",
    "game.bots": "LEVELS bot move_at",
    "game.storage.reading": "read_record",
    "game.language.catalogue": "Refusal",
    "game.cli": "main",
}


def test_public_names_table_covers_every_module_in_manual():
    assert set(re.findall(r"`(game\.[\w.]+)`", MANUAL)) == set(PUBLIC_NAMES)


@pytest.mark.parametrize("module", PUBLIC_NAMES)
def test_each_documented_name_is_importable_from_its_module(module):
    for name in PUBLIC_NAMES[module].split():
        assert f"`{name}`" in MANUAL
        assert hasattr(import_module(module), name)


def test_manual_example_prints_documented_output(tmp_path, monkeypatch, capsys):
    code, expected_output = re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out == expected_output
