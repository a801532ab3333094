"""The files that a server needs for TLS."""

import ssl
from dataclasses import dataclass
from pathlib import Path

FOLDER, AUTHORITY, SERVER = "tls", "ca.pem", "server.pem"
"""Within a data folder."""


@dataclass(frozen=True)
class Tls:
    certificate: Path
    key: Path
    client_ca: Path | None = None
    """With this, clients need a certificate that it has signed."""

    def context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            context.load_cert_chain(self.certificate, self.key, password="")
            if self.client_ca:
                context.load_verify_locations(self.client_ca)
                # Health probes have none, so each other request is asked for it.
                context.verify_mode = ssl.CERT_OPTIONAL
        except ssl.SSLError as error:
            raise ValueError(
                f"cannot use {self.certificate} for TLS: the certificate, its unencrypted key and "
                "any client CA must be PEM files, and the key must match"
            ) from error
        return context
