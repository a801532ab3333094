"""Asks every gRPC call for its token."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import grpc

from pylonsight_server.access import Access, caller, role_for
from pylonsight_server.api.status import Context, code_of
from pylonsight_server.errors import RefusedError

_PROBES = "/grpc.health.v1.Health/"


def bearer(header: str) -> str:
    scheme, _, secret = header.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


async def admit(access: Access, secret: str, role: str) -> None:
    """Sets `caller`, or raises."""
    if access.is_stale:
        await asyncio.to_thread(access.refresh)
    caller.set(access.admit(secret, role))


class Guard(grpc.aio.ServerInterceptor):
    def __init__(self, access: Access) -> None:
        self._access = access

    async def intercept_service(
        self, continuation: Callable[[Any], Awaitable[Any]], handler_call_details: Any
    ) -> Any:
        method, metadata = handler_call_details.method, handler_call_details.invocation_metadata
        try:
            if not method.startswith(_PROBES):
                secret = bearer(dict(metadata).get("authorization", ""))
                await admit(self._access, secret, role_for(method))
        except RefusedError as error:
            code, message = code_of(error), str(error)

            async def refuse(requests: object, context: Context) -> None:
                context.set_code(code)
                context.set_details(message)

            return grpc.stream_stream_rpc_method_handler(refuse)
        return await continuation(handler_call_details)
