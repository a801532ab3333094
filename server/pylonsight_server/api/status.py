"""The gRPC status of each kind of failure."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TypeAlias

import grpc
from sqlalchemy.exc import OperationalError

from pylonsight_models.picture import BadPictureError
from pylonsight_server import errors

log = logging.getLogger(__name__)

Context: TypeAlias = "grpc.aio.ServicerContext[Any, Any]"

_CODES: dict[type[Exception], grpc.StatusCode] = {
    BadPictureError: grpc.StatusCode.INVALID_ARGUMENT,
    errors.InvalidError: grpc.StatusCode.INVALID_ARGUMENT,
    errors.PreconditionError: grpc.StatusCode.FAILED_PRECONDITION,
    errors.LimitError: grpc.StatusCode.RESOURCE_EXHAUSTED,
    errors.BusyError: grpc.StatusCode.ALREADY_EXISTS,
    errors.TakenOverError: grpc.StatusCode.ABORTED,
    errors.NotFoundError: grpc.StatusCode.NOT_FOUND,
    errors.DamagedError: grpc.StatusCode.DATA_LOSS,
    errors.SilentError: grpc.StatusCode.DEADLINE_EXCEEDED,
    errors.StoppingError: grpc.StatusCode.UNAVAILABLE,
}


def is_refusal(error: Exception) -> bool:
    return type(error) in _CODES


@asynccontextmanager
async def reporting(context: Context) -> AsyncIterator[None]:
    """End the call with the status that fits. Our own faults are logged, and not shown."""
    try:
        yield
    except OperationalError as error:
        log.error("the database failed: %s", error.orig)
        context.set_code(grpc.StatusCode.UNAVAILABLE)
        context.set_details(f"its database failed with {error.orig}")
    except Exception as error:
        if is_refusal(error):
            context.set_code(_CODES[type(error)])
            context.set_details(str(error))
        else:
            log.exception("a call failed")
            context.set_code(grpc.StatusCode.INTERNAL)
            context.set_details("the server failed; its log has the cause")
