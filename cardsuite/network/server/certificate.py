"""The host's certificate: one that it makes and keeps, or a real one that it is given."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509 import oid
from filelock import FileLock

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.folders import Folders
from cardsuite.core.language import tr
from cardsuite.core.writer import write_whole

_FORMAT = b"cardsuite.certificate 1\n"
"""PEM allows text before its first block."""
_LIFE = timedelta(days=800)
"""Apple's systems refuse a certificate that lasts over 825 days."""


class Certificate(NamedTuple):
    """What a server needs, and what an invitation says of it."""

    context: ssl.SSLContext
    fingerprint: str
    expires: datetime


def read_certificate(path: Path, key: Path | None = None) -> Certificate:
    """From PEM files. The key may be in the certificate's own."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        first = x509.load_pem_x509_certificates(read_file(path, MEGABYTE))[0]
        context.load_cert_chain(path, key, password="")
    except (ValueError, OSError) as error:
        usual = tr("it and its key must be PEM files that belong together, with no password")
        cause = error if isinstance(error, BadInputError) else usual
        fault = tr("the certificate {path} cannot be used: {cause}", path=path, cause=cause)
        raise BadInputError(fault) from None
    return Certificate(context, first.fingerprint(hashes.SHA256()).hex(), first.not_valid_after_utc)


def own_certificate(folders: Folders) -> Certificate:
    """The same one for as long as it lasts, so that a browser need not ask again."""
    path = folders.data / "friends" / "certificate.pem"
    with FileLock(path.with_suffix(".lock")):
        with suppress(BadInputError):
            if (kept := read_certificate(path)).expires > datetime.now(UTC):
                return kept
        write_whole(path, _FORMAT + _new_pem(), private=True)
        return read_certificate(path)


def _new_pem() -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    serial = x509.random_serial_number()
    name = x509.Name([x509.NameAttribute(oid.NameOID.COMMON_NAME, "Cardsuite")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), serial)
        .not_valid_before(now - timedelta(days=2))
        .not_valid_after(now + _LIFE)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([oid.ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, form, serialization.NoEncryption()
    )
