"""Functions that list the files, modules and distributions in an extracted download."""

import sys
from importlib.metadata import packages_distributions
from pathlib import Path


def find_compiled_files(directory):
    files = [path for path in directory.rglob("*") if path.is_file()]
    return [path for path in files if path.read_bytes().startswith(b"MZ")]


def read_module_names(executable):
    # Imported here, as the fast tests are collected without the download extra.
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(executable))
    (module_archive,) = (name for name in archive.toc if name.endswith(".pyz"))
    return set(archive.open_embedded_archive(module_archive).toc)


def find_bundled_distributions(directory):
    """Return the name of each installed distribution that has a module in `directory`."""
    modules = {name for path in directory.glob("*.exe") for name in read_module_names(path)}
    internal_directory = directory / "_internal"
    modules |= {path.relative_to(internal_directory).parts[0] for path in directory.rglob("*.pyd")}
    top_level_modules = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    # The last two are only directories for pywin32's compiled files.
    top_level_modules -= {"game", "speech", "pywin32_system32", "win32"}
    # mypyc names a package's shared extension by a hash. The package's own modules identify it.
    top_level_modules = {module for module in top_level_modules if not module.endswith("__mypyc")}
    # pywin32 lists its modules with their directories.
    providers = {Path(module).name: names for module, names in packages_distributions().items()}
    names = {name for module in top_level_modules for name in providers[module]}
    return names | {"pyinstaller", "pyinstaller-hooks-contrib"}  # They start each program.
