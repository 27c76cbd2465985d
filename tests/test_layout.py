"""Structural checks of the source tree."""

import re
from collections import Counter
from pathlib import Path

from tests.support.skips import WINDOWS_SKIPS, WINE_SKIPS

PROJECT_ROOT = Path(__file__).parents[1]
MODULE_PATHS = [
    path for name in ("game", "speech", "tests") for path in (PROJECT_ROOT / name).rglob("[!_]*.py")
]


def test_no_directory_exceeds_14_modules():
    module_counts = Counter(path.parent.relative_to(PROJECT_ROOT) for path in MODULE_PATHS)
    assert (
        len(module_counts) > 20
        and [directory for directory, module_count in module_counts.items() if module_count > 14]
        == []
    )


def test_no_test_module_imports_another():
    import_pattern = re.compile(r"^\s*(from|import) tests\S*(\.| import )test_", re.MULTILINE)
    assert [
        path.name for path in MODULE_PATHS if import_pattern.search(path.read_text("utf-8"))
    ] == []


def test_every_windows_skip_names_an_existing_test():
    sources = "".join(path.read_text("utf-8") for path in MODULE_PATHS)
    skipped_names = [name for names in (WINDOWS_SKIPS | WINE_SKIPS).values() for name in names]
    assert [name for name in skipped_names if f"def {name}(" not in sources] == []
