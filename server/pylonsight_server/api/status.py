"""The gRPC status of each kind of failure."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import grpc
from sqlalchemy.exc import DataError

from pylonsight_models.picture import BadPictureError
from pylonsight_server import errors
from pylonsight_server.store.database import OUTAGES, first_line

log = logging.getLogger(__name__)

type Context = "grpc.aio.ServicerContext[Any, Any]"

_CODES: dict[type[Exception], grpc.StatusCode] = {
    BadPictureError: grpc.StatusCode.INVALID_ARGUMENT,
    errors.InvalidError: grpc.StatusCode.INVALID_ARGUMENT,
    errors.PreconditionError: grpc.StatusCode.FAILED_PRECONDITION,
    errors.LimitError: grpc.StatusCode.RESOURCE_EXHAUSTED,
    errors.BusyError: grpc.StatusCode.ALREADY_EXISTS,
    errors.TakenOverError: grpc.StatusCode.ABORTED,
    errors.NoTokenError: grpc.StatusCode.UNAUTHENTICATED,
    errors.WrongRoleError: grpc.StatusCode.PERMISSION_DENIED,
    errors.NotFoundError: grpc.StatusCode.NOT_FOUND,
    errors.DamagedError: grpc.StatusCode.DATA_LOSS,
    errors.SilentError: grpc.StatusCode.DEADLINE_EXCEEDED,
    errors.StoppingError: grpc.StatusCode.UNAVAILABLE,
}


def is_refusal(error: Exception) -> bool:
    return type(error) in _CODES


def code_of(refusal: Exception) -> grpc.StatusCode:
    return _CODES[type(refusal)]


@asynccontextmanager
async def reporting(context: Context) -> AsyncIterator[None]:
    """End the call with the status that fits. Our own faults are logged, and not shown."""
    try:
        yield
    except OUTAGES as error:
        log.error("the database failed: %s", first_line(error))
        context.set_code(grpc.StatusCode.UNAVAILABLE)
        context.set_details(f"its database failed with {first_line(error)}")
    except DataError:
        context.set_code(grpc.StatusCode.INVALID_ARGUMENT)
        context.set_details("a number is too large, or a text holds a null character")
    except Exception as error:
        if is_refusal(error):
            context.set_code(code_of(error))
            context.set_details(str(error))
        else:
            log.exception("a call failed")
            context.set_code(grpc.StatusCode.INTERNAL)
            context.set_details("the server failed; its log has the cause")


async def answer[M](context: Context, kind: type[M], work: Callable[[], M]) -> M:
    async with reporting(context):
        return await asyncio.to_thread(work)
    return kind()
