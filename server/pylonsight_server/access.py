"""Who may do what, over gRPC and HTTP alike."""

import contextlib
import threading
import time
from contextvars import ContextVar
from dataclasses import dataclass

from pylonsight_server.errors import NoTokenError, WrongRoleError
from pylonsight_server.store.database import OUTAGES
from pylonsight_server.store.tokens import ADMIN, STREAM, VIEW, Token, TokenStore, digest, new_token

ANY = "any"
_FRESH_SECONDS = 1
_ROLES = {
    "Patrol": STREAM,
    **dict.fromkeys(("GetServerInfo", "GetCaller", "ServerReflectionInfo"), ANY),
    **dict.fromkeys(("ListTowers", "GetTower", "GetTemplate"), VIEW),
    **dict.fromkeys(("ListFlights", "GetFlight", "ListEvents", "WatchEvents"), VIEW),
    **dict.fromkeys(("GetFlightMap", "GetPreview", "GetReport"), VIEW),
    **dict.fromkeys(("ListDefects", "GetDefect", "GetEvidence", "ExportDataset"), VIEW),
}
_ANYONE = Token("", "", ADMIN)


def role_for(method: str) -> str:
    """A method that no one thought of is for admins."""
    return _ROLES.get(method.rpartition("/")[2], ADMIN)


@dataclass(frozen=True)
class Caller:
    token: Token
    secret: str
    role_needed: str


caller: ContextVar[Caller] = ContextVar("caller")


class Access:
    def __init__(self, store: TokenStore) -> None:
        self._store, self._lock = store, threading.Lock()
        self._own: dict[str, Token] = {}
        self.read_again()

    def read_again(self) -> None:
        self._tokens = {token.sha256: token for token in self._store.all()}
        self._read_at = time.monotonic()

    def keep_to_ourselves(self) -> str:
        """For a server inside a command: from now on the secret that this gives is needed."""
        token, secret = new_token("", ADMIN)
        self._own[token.sha256] = token
        return secret

    @property
    def is_open(self) -> bool:
        return not (self._tokens or self._own)

    @property
    def is_stale(self) -> bool:
        return time.monotonic() - self._read_at > _FRESH_SECONDS

    def refresh(self) -> None:
        """It may block. While the database is down, the tokens last read still hold."""
        if self.is_stale and self._lock.acquire(blocking=False):
            try:
                with contextlib.suppress(*OUTAGES):
                    self.read_again()
            finally:
                self._lock.release()

    def admit(self, secret: str, role: str) -> Caller:
        if self.is_open:
            return Caller(_ANYONE, secret, role)
        if not secret:
            raise NoTokenError("this server needs a token")
        token = self._own.get(key := digest(secret)) or self._tokens.get(key)
        if token is None or token.revoked_unix_seconds:
            raise NoTokenError("the token is unknown, or has been revoked")
        if role != ANY and token.role not in (role, ADMIN):
            raise WrongRoleError(f"this needs the role {role}, and the token has {token.role}")
        return Caller(token, secret, role)

    def confirm(self, who: Caller) -> None:
        """For a call that goes on and on. It may block."""
        self.refresh()
        self.admit(who.secret, who.role_needed)
