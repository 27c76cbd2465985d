"""This computer's private key and self-signed certificate, which terminal clients pin."""

import errno
import os
import ssl
from datetime import UTC, datetime

from game.language.catalogue import Refusal
from game.language.errors import describe_error
from game.storage import permissions
from game.storage.data_directory import DataDirectory
from game.storage.store import LOCK_TIMEOUT_SECONDS

KEY_FILE_NAME = "host-key.pem"
NO_EXPIRY = datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC)  # RFC 5280, section 4.1.2.5.


def load_server_context(data_directory: DataDirectory) -> ssl.SSLContext:
    """Return a TLS context from the key file, which is generated if it is missing.

    Raise `Refusal` if the file is unusable. An existing file is never replaced.
    """
    path = data_directory.path / KEY_FILE_NAME
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0  # No client resumes a session.
    try:
        if not path.exists():
            _create_key_file(data_directory)
        permissions.restrict_to_owner(path)
        context.load_cert_chain(path, password="")  # With no password, OpenSSL would prompt.
    except ssl.SSLError:
        raise Refusal("host-key-damaged", file=str(path.resolve())) from None
    except OSError as error:
        raise Refusal(
            "host-key-unusable", file=str(path.resolve()), cause=describe_error(error)
        ) from None
    return context


def _create_key_file(data_directory: DataDirectory) -> None:
    path, pem = data_directory.path / KEY_FILE_NAME, generate_pem()
    with data_directory.acquire_lock("host-key.lock", LOCK_TIMEOUT_SECONDS) as is_acquired:
        if not is_acquired:
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        if not path.exists():  # Another process may have created it concurrently.
            data_directory.replace_file(path, pem)


def generate_pem() -> bytes:
    """Return a new P-256 private key and a certificate for it. Neither identifies the player."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Love Letter")])
    certificate = (
        x509.CertificateBuilder()
        .issuer_name(name)
        .subject_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(datetime.now(UTC))
        .not_valid_after(NO_EXPIRY)
        .sign(key, hashes.SHA256())
    )
    key_pem = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return key_pem + certificate.public_bytes(serialization.Encoding.PEM)
