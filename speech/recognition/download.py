"""Downloads the default model's files, once, into Hugging Face's cache."""

import errno
import hashlib
import socket
from collections.abc import Iterator
from pathlib import Path

from speech.errors import SpeechError, SpeechErrorCode

REPOSITORY = "onnx-community/moonshine-tiny-ONNX"
REVISION = "a6da1241cd305dcd64eab1edbd615f2bb9aabb95"
MODEL_SIZE_MEGABYTES = 32
CHECKSUMS = {
    "tokenizer.json": "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f",
    "onnx/encoder_model_quantized.onnx": (
        "c6fc4b7bc5af75c0591fd157a1f3829b533d18e9769a888fd95a62e470dd4f4a"
    ),
    "onnx/decoder_model_merged_quantized.onnx": (
        "eed87831c3a6103534aae7d47a5d485025c659a1323901513961c39fe8a1a367"
    ),
}
NETWORK_ERRORS = (ConnectionError, TimeoutError, socket.gaierror)
NO_ROUTE_ERRNOS = (errno.ENETDOWN, errno.ENETUNREACH, errno.EHOSTUNREACH)


def list_missing_files() -> list[str]:
    """Return the names of the files that are absent or corrupt, without using the network."""
    return [file_name for file_name in CHECKSUMS if not _has_valid_checksum(file_name)]


def ensure_model_downloaded() -> Path:
    """Download any missing file and return the model's directory. Raises SpeechError."""
    for file_name in list_missing_files():
        _download_file(file_name)
        if not _has_valid_checksum(file_name):
            raise SpeechError(SpeechErrorCode.MODEL_DAMAGED)
    return Path(_get_cached_path("tokenizer.json")).parent


def _download_file(file_name: str) -> None:
    from huggingface_hub import hf_hub_download

    is_corrupt = bool(_get_cached_path(file_name))  # Unless forced, the client would keep it.
    try:
        hf_hub_download(
            REPOSITORY, file_name, revision=REVISION, token=False, force_download=is_corrupt
        )
    except Exception as error:  # The client's errors share no other base.
        raise SpeechError(_classify_error(error)) from error


def _classify_error(error: BaseException) -> SpeechErrorCode:
    """Return the error code for the exception chain of `error`, by default DOWNLOAD_FAILED."""
    from huggingface_hub.errors import FileMetadataError, HfHubHTTPError, OfflineModeIsEnabled

    for cause in _walk_exception_chain(error):
        if isinstance(cause, (HfHubHTTPError, FileMetadataError)):
            return SpeechErrorCode.MODEL_REFUSED
        # OfflineModeIsEnabled is a ConnectionError, but no connection was attempted.
        if isinstance(cause, OSError) and not isinstance(cause, OfflineModeIsEnabled):
            if _is_cache_error(cause):
                return SpeechErrorCode.MODEL_UNSAVED
            if isinstance(cause, NETWORK_ERRORS) or cause.errno in NO_ROUTE_ERRNOS:
                return SpeechErrorCode.NO_INTERNET
    return SpeechErrorCode.DOWNLOAD_FAILED


def _walk_exception_chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__  # The HTTP client raises "from None".


def _is_cache_error(error: OSError) -> bool:
    """Return whether the disk is full, or `error` names a path in or above the cache directory."""
    from huggingface_hub.constants import HF_HUB_CACHE

    if not error.filename:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    path, cache_directory = Path(error.filename), Path(HF_HUB_CACHE)
    return path.is_relative_to(cache_directory) or path in cache_directory.parents


def _get_cached_path(file_name: str) -> str:
    """Return the path of `file_name` in the cache, or "" if it is not cached."""
    try:
        from huggingface_hub import try_to_load_from_cache
    except ImportError as error:  # Imported lazily: a local model directory needs no client.
        raise SpeechError(SpeechErrorCode.NO_EXTRA) from error
    path = try_to_load_from_cache(REPOSITORY, file_name, revision=REVISION)
    return path if isinstance(path, str) else ""


def _has_valid_checksum(file_name: str) -> bool:
    try:
        content = Path(_get_cached_path(file_name)).read_bytes()
    except OSError:
        return False
    return hashlib.sha256(content).hexdigest() == CHECKSUMS[file_name]
