"""Everything in the zip comes from a pinned package. .ci/windows/check runs these under Wine."""

import json
import re
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from tests.windows.contents import find_bundled_distributions, find_compiled_files

pytestmark = pytest.mark.slow

PINS_DIRECTORY = Path(__file__).parents[2] / ".ci/windows"
PYTHON_DIRECTORY = Path(sys.base_prefix)


def read_pins(file_name):
    text = (PINS_DIRECTORY / file_name).read_text("utf-8")
    return dict(re.findall(r"(?m)^(?:  - )?([\w.-]+)==(\S+)", text))


def find_pinned_conda_files():
    """Yield the name of each package that is installed at its pinned version, with each file."""
    pins = read_pins("environment.yml")
    for path in PYTHON_DIRECTORY.glob("conda-meta/*.json"):
        package = json.loads(path.read_bytes())
        if pins.get(package["name"]) == package["version"]:
            yield from ((package["name"], PYTHON_DIRECTORY / name) for name in package["files"])


def has_source(bundled_path, source_paths):
    candidates = (path for path in source_paths if path.name.lower() == bundled_path.name.lower())
    return any(path.read_bytes() == bundled_path.read_bytes() for path in candidates)


def test_every_bundled_distribution_has_its_pinned_version(download_directory):
    bundled_versions = {
        canonicalize_name(name): distribution(name).version
        for name in find_bundled_distributions(download_directory)
    }
    unpinned_versions = bundled_versions.items() - read_pins("constraints.txt").items()
    assert not unpinned_versions, "Run .ci/windows/update-constraints."


def test_every_bundled_library_is_a_file_of_a_pinned_package(download_directory):
    source_paths = [path for _, path in find_pinned_conda_files()]
    for name in read_pins("constraints.txt"):
        source_paths += [file.locate() for file in distribution(name).files]
    libraries = find_compiled_files(download_directory / "_internal")
    assert len(libraries) > 50
    assert [path.name for path in libraries if not has_source(path, source_paths)] == []


def test_bundled_visual_cpp_runtime_matches_pinned_package_files(download_directory):
    packages = ("vc14_runtime", "vcomp14")
    source_paths = [path for name, path in find_pinned_conda_files() if name in packages]
    for name in ("msvcp140", "msvcp140_1", "vcomp140", "vcruntime140", "vcruntime140_1"):
        assert has_source(download_directory / f"_internal/{name}.dll", source_paths), name
