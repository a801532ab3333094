"""Tokens. Only their hashes are stored."""

import hashlib
import secrets
import time
from dataclasses import dataclass, replace

from sqlalchemy import Engine, insert, select, update

from pylonsight_server.errors import InvalidError, NotFoundError, PreconditionError
from pylonsight_server.store.database import writing
from pylonsight_server.store.schema import tokens

STREAM, VIEW, ADMIN = ROLES = ("stream", "view", "admin")


@dataclass(frozen=True)
class Token:
    sha256: str
    name: str
    role: str
    created_unix_seconds: float = 0
    revoked_unix_seconds: float | None = None


def digest(secret: str) -> str:
    """A secret is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_token(name: str, role: str) -> tuple[Token, str]:
    secret = f"pst_{secrets.token_urlsafe(32)}"
    return Token(digest(secret), name, role, time.time()), secret


class TokenStore:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def all(self) -> list[Token]:
        with self._database.connect() as connection:
            rows = connection.execute(select(tokens).order_by("created_unix_seconds"))
            return [Token(*row) for row in rows]

    def create(self, name: str, role: str) -> tuple[Token, str]:
        """With its secret."""
        if role not in ROLES:
            raise InvalidError(f"the role must be one of {', '.join(ROLES)}")
        token, secret = new_token(name, role)
        with writing(self._database) as connection:
            if connection.execute(
                select(tokens).filter_by(name=name, revoked_unix_seconds=None)
            ).first():
                raise PreconditionError(f"there is a token called {name} already")
            connection.execute(insert(tokens), vars(token))
        return token, secret

    def revoke(self, name: str) -> Token:
        live, now = {"name": name, "revoked_unix_seconds": None}, time.time()
        with writing(self._database) as connection:
            if not (row := connection.execute(select(tokens).filter_by(**live)).first()):
                raise NotFoundError(f"no token in use is called {name[:128]!r}")
            connection.execute(update(tokens).filter_by(**live), {"revoked_unix_seconds": now})
        return replace(Token(*row), revoked_unix_seconds=now)
