"""A private certificate authority in a data folder, for sites that have none of their own."""

import ipaddress
import os
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import cast

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from pylonsight_server.tls import AUTHORITY, SERVER

DAYS = 825
"""The longest that Apple's systems accept."""
_PEM = serialization.Encoding.PEM


def _draft(name: str, key: ec.EllipticCurvePrivateKey, days: int) -> x509.CertificateBuilder:
    now = datetime.now(UTC)
    return x509.CertificateBuilder(
        subject_name=x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)]),
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - timedelta(days=1),
        not_valid_after=now + timedelta(days=days - 1),
    ).add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False)


def _write_secret(path: Path, key: ec.EllipticCurvePrivateKey, *chain: x509.Certificate) -> None:
    secret = key.private_bytes(
        _PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(b"".join(certificate.public_bytes(_PEM) for certificate in chain) + secret)


def _host(text: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(text.strip("[]")))
    except ValueError:
        if not text.replace("-", "").replace(".", "").lstrip("*").isalnum():
            raise ValueError(f"{text!r} is not a host's name or address") from None
        return x509.DNSName(text.encode("idna").decode())


class Authority:
    """It is made on first use, and then stays, so that clients go on trusting it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.path, key_path = folder, folder / AUTHORITY, folder / "ca-key.pem"
        if not self.path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            key, name = ec.generate_private_key(ec.SECP256R1()), "Pylonsight private authority"
            signs = x509.KeyUsage(*[False] * 5, True, True, False, False)  # type: ignore[call-arg]
            certificate = (
                _draft(name, key, 7305)
                .issuer_name(x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)]))
                .add_extension(x509.BasicConstraints(ca=True, path_length=0), True)
                .add_extension(signs, True)
                .sign(key, hashes.SHA256())
            )
            _write_secret(key_path, key)
            self.path.write_bytes(certificate.public_bytes(_PEM))
        self._certificate = x509.load_pem_x509_certificate(self.path.read_bytes())
        stored = serialization.load_pem_private_key(key_path.read_bytes(), None)
        self._key = cast(ec.EllipticCurvePrivateKey, stored)

    def _issue(self, path: Path, name: str, *extensions: x509.ExtensionType) -> Path:
        key = ec.generate_private_key(ec.SECP256R1())
        draft = _draft(name, key, DAYS).issuer_name(self._certificate.subject)
        ours = x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key())
        for extension in (ours, *extensions):
            draft = draft.add_extension(extension, False)
        _write_secret(path, key, draft.sign(self._key, hashes.SHA256()))
        return path

    def for_server(self, hosts: Sequence[str]) -> Path:
        names = list(map(_host, dict.fromkeys([*hosts, "localhost", "127.0.0.1", "::1"])))
        usage = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH])
        path = self._folder / SERVER
        return self._issue(path, "Pylonsight", x509.SubjectAlternativeName(names), usage)

    def for_client(self, name: str) -> Path:
        if not name.replace("-", "").replace("_", "").isalnum() or len(name.encode()) > 64:
            raise ValueError("a client's name is up to 64 letters, digits, - and _")
        usage = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.CLIENT_AUTH])
        return self._issue(self._folder / f"client-{name}.pem", name, usage)
