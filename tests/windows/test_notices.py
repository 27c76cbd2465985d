"""Compares the zip's contents with its notices. .ci/windows/check runs these under Wine."""

import re
import runpy
from importlib.metadata import distribution

import pytest

from tests.windows.contents import find_bundled_distributions, find_compiled_files

pytestmark = pytest.mark.slow

# Independent of the generator's table: a pattern for each permitted DLL, and its notice's title.
NOTICE_TITLE_BY_DLL = {
    r"nvdaControllerClient64": "NVDA",
    r"python3(11)?": "Python 3",
    r"py(thoncom|wintypes)311": "pywin32",
    r"lib(crypto|ssl)-3(-x64)?": "OpenSSL",
    r"(lib)?ffi-8": "libffi",
    r"sqlite3": "SQLite",
    r"zlib": "zlib",
    r"libbz2": "bzip2",
    r"liblzma": "liblzma",
    r"libexpat": "Expat",
    r"vcruntime140(_1)?|msvcp140(_1|-\w+)?|vcomp140": "Microsoft",
    r"libscipy_openblas64_-\w+": "numpy",
    r"onnxruntime_providers_shared": "onnxruntime",
    r"libportaudio64bit": "PortAudio",
    r"libsndfile_x64": "libsndfile",
    r"ggml(-base|-cpu-\w+)?": "ggml",
}
APACHE_EXCERPTS = ("Apache License Version 2.0, January 2004", "END OF TERMS AND CONDITIONS")
LGPL_EXCERPTS = ("Version 2.1, February 1999", "That's all there is to it")
# Excerpts from both ends of each licence that is in no wheel's metadata.
EXPECTED_EXCERPTS = {
    "NVDA": ("github.com/nvaccess/nvda", *LGPL_EXCERPTS),
    "Python 3": ("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Matsumoto", "Stefan Krah"),
    "OpenSSL": APACHE_EXCERPTS,
    "fluent.runtime": APACHE_EXCERPTS,
    "fluent.syntax": APACHE_EXCERPTS,
    "babel": ("UNICODE LICENSE", "authorization of the copyright holder"),
    "libffi": ("Anthony Green", "DEALINGS IN THE SOFTWARE"),
    "SQLite": ("disclaims copyright", "never taking more than you give"),
    "zlib": ("Mark Adler", "may not be removed or altered"),
    "bzip2": ("Julian R Seward", "POSSIBILITY OF SUCH DAMAGE"),
    "liblzma": ("Permission to use, copy, modify", "PERFORMANCE OF THIS SOFTWARE"),
    "Expat": ("Thai Open Source Software Center", "DEALINGS IN THE SOFTWARE"),
    "Microsoft": ("MICROSOFT SOFTWARE LICENSE TERMS", "EULA ID"),
    "pyinstaller ": ("Bootloader Exception", "END OF TERMS AND CONDITIONS"),
    "numpy": ("The OpenBLAS Project", "Name: LAPACK", "GCC RUNTIME LIBRARY EXCEPTION"),
    "onnxruntime": ("THIRD PARTY SOFTWARE NOTICES", "gitlab.com/libeigen", "Mozilla Public"),
    "PortAudio": ("Ross Bencina and Phil Burk", "license above"),
    "libsndfile": (
        "github.com/libsndfile",
        *LGPL_EXCERPTS,
        "Josh Coalson",
        "Skype",
        "Degener",
        *APACHE_EXCERPTS,
    ),
    "soundfile": ("The LAME Project", "the mpg123 project"),
    "soxr": ("github.com/dofuuz/python-soxr", *LGPL_EXCERPTS, "Julien Pommier"),
    "ggml": ("The ggml authors", "DEALINGS IN THE SOFTWARE"),
    "Silero": ("Silero Team", "DEALINGS IN THE SOFTWARE"),
}


@pytest.fixture(scope="module")
def notices_text(download_directory):
    return (download_directory / "notices.txt").read_text("utf-8")


def find_notice(text, title):
    matches = [notice for notice in text.split("\nNotice for ")[1:] if notice.startswith(title)]
    assert len(matches) == 1, f"found {len(matches)} notices for {title!r}, expected 1"
    return matches[0]


def normalize_text(text):
    return " ".join(re.findall(r"[^\W_]+", text))


def test_only_nvda_dll_is_bundled_from_accessible_output2(download_directory):
    files = distribution("accessible_output2").files
    dll_name_by_content = {file.read_binary(): file.name for file in files if file.suffix == ".dll"}
    assert len(dll_name_by_content) > 1
    bundled_names = [
        dll_name_by_content.get(path.read_bytes())
        for path in download_directory.rglob("*")
        if path.is_file()
    ]
    assert list(filter(None, bundled_names)) == ["nvdaControllerClient64.dll"]


def test_every_dll_is_permitted_and_listed_in_its_notice(download_directory, notices_text):
    for path in download_directory.rglob("*.dll"):
        titles = [
            title
            for name, title in NOTICE_TITLE_BY_DLL.items()
            if re.fullmatch(name, path.stem, re.I)
        ]
        assert titles, f"{path.name} matches no pattern in NOTICE_TITLE_BY_DLL"
        assert path.name in find_notice(notices_text, titles[0])


def test_notices_list_exactly_the_bundled_binaries(download_directory, notices_text):
    compiled_names = {path.name for path in find_compiled_files(download_directory)}
    assert (
        set(", ".join(re.findall(r"(?m)^Files: (.*)\.$", notices_text)).split(", "))
        == compiled_names
    )


def test_every_package_notice_contains_its_full_licence(download_directory, notices_text):
    names = find_bundled_distributions(download_directory)
    assert {"miniaudio", "pywin32", "cffi", "fluent.syntax", "huggingface_hub"} <= names
    for package in map(distribution, names):
        notice_text = normalize_text(
            find_notice(notices_text, f"{package.name} {package.version}.")
        )
        for file in package.files:
            if re.search(r"(?i)\.dist-info/(.*/)?(licen|copying)[^/]*$", file.as_posix()):
                assert normalize_text(file.read_text("utf-8")) in notice_text, file


@pytest.mark.parametrize("title", EXPECTED_EXCERPTS)
def test_notice_contains_first_and_last_excerpts_of_stored_licence(notices_text, title):
    notice_text = normalize_text(find_notice(notices_text, title))
    assert [
        excerpt
        for excerpt in EXPECTED_EXCERPTS[title]
        if normalize_text(excerpt) not in notice_text
    ] == []


def test_notices_contain_no_horizontal_rules_indentation_or_control_characters(notices_text):
    assert not re.findall(r"[-=*_~#+]{4,}|[\x00-\x09\x0b-\x1f\ufeff\ufffd]|(?m:^ )", notices_text)


@pytest.mark.parametrize("file", ["accessible_output2/lib/dolapi.dll", "stray.py", "stray.pyd"])
def test_generator_exits_on_file_without_known_licence(pytestconfig, file):
    generator = runpy.run_path(str(pytestconfig.rootpath / ".ci/windows/notices.py"))
    source = distribution("accessible_output2").locate_file(file)
    with pytest.raises(SystemExit, match=source.name):
        generator["format_notices"]([(file, source)])
