"""Opening an exported file."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from game.menus.exported_file import offer_exported_file
from tests.support.drivers import create_conversation


@pytest.mark.parametrize(("answer", "expected_path"), [("1", "Cache/a.txt"), ("3", "Cache")])
def test_opener_gets_real_path_of_file_that_store_python_redirects(
    monkeypatch, answer, expected_path
):
    export_path = Mock(resolve=lambda: Path("Cache/a.txt"))
    monkeypatch.setattr("game.menus.exported_file.open_with_default_application", opener := Mock())
    conversation = create_conversation(
        lambda services: offer_exported_file(services.context, export_path, str)
    )
    conversation.start()
    conversation.send_line(answer)
    opener.assert_called_once_with(Path(expected_path))
