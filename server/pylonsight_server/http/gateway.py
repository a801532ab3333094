"""The gRPC API as JSON, for the console. The same methods answer both.

`POST /api/FlightService/GetFlight` takes and gives messages in protobuf's JSON form, and a stream
as an array. A method that gives a file is a GET, with its fields in the query.
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import aclosing
from typing import Any
from urllib.parse import quote

from aiohttp import web
from google.protobuf import descriptor_pool, json_format, message_factory
from google.protobuf.message import Message
from grpc import StatusCode

_STATUSES = {
    StatusCode.INVALID_ARGUMENT: 400,
    StatusCode.UNAUTHENTICATED: 401,
    StatusCode.PERMISSION_DENIED: 403,
    StatusCode.NOT_FOUND: 404,
    StatusCode.FAILED_PRECONDITION: 409,
    StatusCode.RESOURCE_EXHAUSTED: 429,
    StatusCode.UNAVAILABLE: 503,
}
_ENDLESS = ("Patrol", "WatchEvents")
_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def refusal(code: StatusCode, message: str) -> web.Response:
    return web.json_response({"error": message}, status=_STATUSES.get(code, 500))


class _Outcome:
    """As much of a gRPC context as the methods use."""

    code, details = StatusCode.OK, ""

    def set_code(self, code: StatusCode) -> None:
        self.code = code

    def set_details(self, details: str) -> None:
        self.details = details


def _plain(message: Message) -> dict[str, Any]:
    return json_format.MessageToDict(
        message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
    )


def _messages(method: Any, kind: type[Message], streams: bool) -> _Handler:
    async def handle(request: web.Request) -> web.StreamResponse:
        try:
            asked, outcome = json_format.Parse(await request.read() or b"{}", kind()), _Outcome()
        except (json_format.ParseError, ValueError) as error:
            return refusal(StatusCode.INVALID_ARGUMENT, str(error)[:300])
        if streams:
            body: object = [_plain(message) async for message in method(asked, outcome)]
        else:
            body = _plain(await method(asked, outcome))
        failed = outcome.code != StatusCode.OK
        return refusal(outcome.code, outcome.details) if failed else web.json_response(body)

    return handle


def _file(method: Any, kind: type[Message]) -> _Handler:
    flags = {f.name for f in kind.DESCRIPTOR.fields if f.type == f.TYPE_BOOL}

    async def handle(request: web.Request) -> web.StreamResponse:
        fields = {k: v == "true" if k in flags else v for k, v in request.query.items()}
        try:
            asked, outcome = json_format.ParseDict(fields, kind()), _Outcome()
        except json_format.ParseError as error:
            return refusal(StatusCode.INVALID_ARGUMENT, str(error)[:300])
        async with aclosing(method(asked, outcome)) as chunks:
            if (first := await anext(chunks, None)) is None:
                return refusal(outcome.code, outcome.details)
            response = web.StreamResponse(headers={"Content-Type": first.content_type})
            if first.file_name:
                response.headers["Content-Disposition"] = (
                    f"attachment; filename*=UTF-8''{quote(first.file_name)}"
                )
            await response.prepare(request)
            async for chunk in chunks:
                await response.write(chunk.data)
        if outcome.code != StatusCode.OK and request.transport:
            request.transport.abort()  # Half a file must not pass for a whole one.
        return response

    return handle


def routes(servicers: Iterable[object]) -> Iterator[web.RouteDef]:
    for servicer in servicers:
        name = type(servicer).__name__
        service = descriptor_pool.Default().FindServiceByName(f"pylonsight.v1.{name}")
        for described in (m for m in service.methods if m.name not in _ENDLESS):
            path, method = f"/api/{name}/{described.name}", getattr(servicer, described.name)
            kind = message_factory.GetMessageClass(described.input_type)
            if described.output_type.name == "Chunk":
                yield web.get(path, _file(method, kind), allow_head=False)
            else:
                yield web.post(path, _messages(method, kind, described.server_streaming))
