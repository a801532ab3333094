"""Answering with a file."""

import asyncio
from collections.abc import AsyncIterator, Callable

from pylonsight_proto.v1.files_pb2 import Chunk
from pylonsight_server.api.status import Context, reporting
from pylonsight_server.errors import NotFoundError
from pylonsight_server.reports.file import File

_CHUNK_BYTES = 2**20


def picture(jpeg: bytes) -> File:
    if not jpeg:
        raise NotFoundError("there is no such picture, or it is no longer kept")
    return File("", "image/jpeg", [jpeg])


async def chunks(context: Context, make: Callable[[], File]) -> AsyncIterator[Chunk]:
    async with reporting(context):
        file = await asyncio.to_thread(make)
        yield Chunk(content_type=file.content_type, file_name=file.name)
        parts = iter(file.parts)
        while (part := await asyncio.to_thread(next, parts, None)) is not None:
            for start in range(0, len(part), _CHUNK_BYTES):
                yield Chunk(data=part[start : start + _CHUNK_BYTES])
