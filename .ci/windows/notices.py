"""Generates notices.txt from the zip's files, and rejects any file with no known licence."""

import platform
import re
import sys
from collections import defaultdict
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

SCRIPT_DIRECTORY = Path(__file__).parent
PROJECT_DIRECTORIES = [
    SCRIPT_DIRECTORY,
    SCRIPT_DIRECTORY.parent.parent / "game",
    SCRIPT_DIRECTORY.parent.parent / "speech",
]
PYTHON_DIRECTORY = Path(sys.base_prefix)
LICENCE_FILE_PATTERN = re.compile(r"(?i)(licen[cs]e|copying|(thirdparty)?notice)(?!.*\.py[ci]?$)")
BINARY_SUFFIXES = (".dll", ".exe", ".pyd")
# A package may bundle a third-party DLL that its licence does not cover. It covers these files.
PACKAGE_BINARY_PATTERN = re.compile(
    r".*\.pyd|love-letter.*\.exe|(py(thoncom|wintypes)\d+|onnxruntime_.*|libscipy_openblas.*)\.dll"
)

INTRODUCTION = """\
Notices for Love Letter, by ear

This file gives the licences of all the software in this download. The game itself is \
love-letter-console. Some licences also cover parts of a package that the game leaves out.

There are {count} notices. To reach the next one, search for the words Notice for.

They are: {titles}."""


class LicenceNotice(NamedTuple):
    """One section of notices.txt: a software component and the paths of its licence texts."""

    title: str
    description: str
    licences: tuple[Path, ...]


def get_licence_path(licence_name):
    """Return the path of the stored licence `licence_name`, for a package that lacks its own.

    docs/download.md gives the source of each.
    """
    return SCRIPT_DIRECTORY / "licences" / f"{licence_name}.txt"


def build_notice(title, description, *licence_names):
    return LicenceNotice(title, description, tuple(map(get_licence_path, licence_names)))


# The key is a pattern for the names of the files that contain the library.
LIBRARY_NOTICES = {
    r"nvdacontrollerclient64\.dll": build_notice(
        "NVDA's controller client",
        "It is by NV Access and NVDA's contributors, under the GNU Lesser General Public License, "
        "version 2.1. Its source is in the nvdaHelper folder of https://github.com/nvaccess/nvda. "
        "The file is unchanged, and you may replace it with a build of your own.",
        "lgpl-2.1",
    ),
    r"lib(crypto|ssl)-3(-x64)?\.dll|_rust\.pyd": build_notice(  # The last is cryptography's.
        "OpenSSL", "It is by the OpenSSL Project Authors.", "apache-2.0"
    ),
    r"(vcruntime|msvcp|vcomp)140.*\.dll": build_notice(
        "Microsoft's Visual C++ runtime", "It is by Microsoft Corporation.", "microsoft"
    ),
    r"(lib)?ffi-8\.dll|_cffi_backend\..*pyd": build_notice("libffi", "", "libffi"),
    r"sqlite3\.dll": build_notice("SQLite", "It is in the public domain.", "sqlite"),
    r"zlib\.dll|python311\.dll": build_notice("zlib", "", "zlib"),
    r"libbz2\.dll|_bz2\.pyd": build_notice("bzip2", "", "bzip2"),
    r"liblzma\.dll|_lzma\.pyd": build_notice("liblzma, from XZ Utils", "", "xz"),
    r"libexpat\.dll|pyexpat\.pyd": build_notice("Expat", "", "expat"),
    r"libportaudio64bit\.dll": build_notice("PortAudio", "", "portaudio"),
    r"libsndfile_x64\.dll": build_notice(
        "libsndfile and its codecs",
        "libsndfile is by Erik de Castro Lopo and others. It, and the copies of LAME and mpg123 "
        "inside it, are under the GNU Lesser General Public License, version 2.1. Its source is at "
        "https://github.com/libsndfile/libsndfile, and the notice for soundfile gives the authors "
        "and sources of the codecs. The file is unchanged, and you may replace it with a build of "
        "your own. After that licence come those of FLAC, Ogg, Vorbis, Opus, GSM, G.72x and ALAC.",
        *("lgpl-2.1", "flac", "ogg", "vorbis", "opus", "libsndfile-parts", "apache-2.0"),
    ),
    r"ggml(-base|-cpu-\w+)?\.dll|silero_vad\.pyd": build_notice("ggml and whisper.cpp", "", "ggml"),
    r"ggml-silero-.*\.bin": build_notice("Silero's speech detector", "It is a model.", "silero"),
}
# Third-party code inside a package, whose licence text is among that package's licence files.
EMBEDDED_CODE_NOTES = {
    "cryptography": "It holds a copy of OpenSSL, which is under the Apache License, version 2.0.",
    "numpy": "It comes with OpenBLAS, which holds LAPACK and GCC's runtime library.",
    "onnxruntime": "It holds Eigen, which is under the Mozilla Public License, version 2.0. "
    "Eigen's source is at https://gitlab.com/libeigen/eigen.",
    "soxr": "It holds libsoxr, and both are under the GNU Lesser General Public License, version "
    "2.1. Their source is at https://github.com/dofuuz/python-soxr. The compiled file is "
    "unchanged, and you may replace it with a build of your own.",
}
# Their wheels name the Apache licence, but do not include its text.
PACKAGES_WITHOUT_APACHE_TEXT = {"fluent.runtime", "fluent.syntax"}


def build_python_notice():
    if sys.version_info[:2] != (3, 11):  # Later versions bundle more libraries.
        sys.exit("The notices cover the components of Python 3.11, so build with that version.")
    licence_path = next(PYTHON_DIRECTORY.glob("LICENSE*.txt"))
    return LicenceNotice(
        f"Python {platform.python_version()}", "", (licence_path, get_licence_path("python-parts"))
    )


def build_package_notice(package):
    title = f"{package.name} {package.version}"
    if package.name.replace("_", ".") in PACKAGES_WITHOUT_APACHE_TEXT:
        description = f"It is part of Project Fluent, and is by {package.metadata['Author']}."
        return build_notice(title, description, "apache-2.0")
    licence_files = sorted(file for file in package.files if LICENCE_FILE_PATTERN.match(file.name))
    return LicenceNotice(
        title,
        EMBEDDED_CODE_NOTES.get(package.name, ""),
        tuple(file.locate() for file in licence_files),
    )


def index_installed_files():
    """Return the notice of the owning package for the path of each installed file."""
    notice_by_path = {}
    for package in filter(lambda package: package.files, distributions()):
        notice_by_path |= dict.fromkeys(
            (file.locate() for file in package.files), build_package_notice(package)
        )
    return notice_by_path


def is_from_python(file_name, source_path):
    if re.fullmatch(r"python3(11)?\.dll|base_library\.zip", file_name):
        return True
    if file_name.endswith(BINARY_SUFFIXES):
        return file_name.endswith(".pyd") and source_path.parent == PYTHON_DIRECTORY / "DLLs"
    return (
        source_path.is_relative_to(PYTHON_DIRECTORY / "Lib")
        and "site-packages" not in source_path.parts
    )


def collect_notices(archive_entries):
    """Return each required notice, with the names of the binaries that it covers.

    Exits if a file in `archive_entries` has no known licence.
    """
    notice_by_path, python_notice = index_installed_files(), build_python_notice()
    binaries_by_notice, unlicensed_paths = defaultdict(set), []
    for archive_name, source_path in archive_entries:
        file_name, source_path = Path(archive_name).name.lower(), Path(source_path)
        is_binary = file_name.endswith(BINARY_SUFFIXES)
        notices = [
            notice
            for pattern, notice in LIBRARY_NOTICES.items()
            if re.fullmatch(pattern, file_name)
        ]
        if is_from_python(file_name, source_path):
            notices.append(python_notice)
        elif source_path in notice_by_path and (
            not is_binary or PACKAGE_BINARY_PATTERN.fullmatch(file_name)
        ):
            notices.append(notice_by_path[source_path])
        elif not is_binary and any(map(source_path.is_relative_to, PROJECT_DIRECTORIES)):
            continue
        if not notices or not all(notice.licences for notice in notices):
            unlicensed_paths.append(str(source_path))
        for notice in notices:
            binaries_by_notice[notice] |= {Path(archive_name).name} if is_binary else set()
    if unlicensed_paths:
        sys.exit(
            "No licence is known for these. See docs/download.md.\n" + "\n".join(unlicensed_paths)
        )
    return binaries_by_notice


def read_plain_text(licence_path):
    """Return the text at `licence_path` without horizontal rules or indentation, for speech."""
    lines = [" ".join(line.split()) for line in licence_path.read_text("utf-8-sig").splitlines()]
    text = "\n".join(line for line in lines if not re.fullmatch(r"[-=*~_#+/ ]{3,}", line))
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def format_notices(archive_entries):
    """Return notices.txt for `archive_entries`, which are (archive name, source path) pairs."""
    binaries_by_notice = collect_notices(archive_entries)
    notices = sorted(binaries_by_notice, key=lambda notice: notice.title.lower())
    titles = "; ".join(notice.title for notice in notices)
    paragraphs = [INTRODUCTION.format(count=len(notices), titles=titles)]
    for notice in notices:
        file_names = ", ".join(sorted(binaries_by_notice[notice], key=str.lower))
        paragraphs += [
            f"Notice for {notice.title}.",
            notice.description,
            file_names and f"Files: {file_names}.",
        ]
        paragraphs += dict.fromkeys(
            map(read_plain_text, notice.licences)
        )  # A wheel may contain duplicate licences.
    return "\n\n".join(filter(None, paragraphs)) + "\n"
