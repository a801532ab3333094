"""Creating and revoking tokens."""

from pylonsight_proto.v1 import tokens_pb2 as messages
from pylonsight_proto.v1.tokens_pb2_grpc import TokenServiceServicer
from pylonsight_server.access import caller
from pylonsight_server.api import requests
from pylonsight_server.api.responses import timestamp
from pylonsight_server.api.status import Context, answer
from pylonsight_server.services import Services
from pylonsight_server.store.tokens import Token


def _message(token: Token, secret: str = "") -> messages.Token:
    created, revoked = token.created_unix_seconds, token.revoked_unix_seconds
    return messages.Token(
        name=token.name,
        role=token.role,
        created_time=timestamp(created) if created else None,
        revoked_time=timestamp(revoked) if revoked else None,
        secret=secret,
    )


class TokenService(TokenServiceServicer):
    def __init__(self, services: Services) -> None:
        self._store, self._access = services.tokens, services.access

    async def CreateToken(
        self, request: messages.CreateTokenRequest, context: Context
    ) -> messages.Token:
        def work() -> messages.Token:
            new = self._store.create(requests.identifier("name", request.name), request.role)
            self._access.read_again()
            return _message(*new)

        return await answer(context, messages.Token, work)

    async def ListTokens(
        self, request: messages.ListTokensRequest, context: Context
    ) -> messages.ListTokensResponse:
        kind = messages.ListTokensResponse
        return await answer(context, kind, lambda: kind(tokens=map(_message, self._store.all())))

    async def RevokeToken(
        self, request: messages.RevokeTokenRequest, context: Context
    ) -> messages.Token:
        def work() -> messages.Token:
            revoked = self._store.revoke(request.name)
            self._access.read_again()
            return _message(revoked)

        return await answer(context, messages.Token, work)

    async def GetCaller(
        self, request: messages.GetCallerRequest, context: Context
    ) -> messages.Token:
        return _message(caller.get().token)
