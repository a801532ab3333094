"""Starting and stopping a whole server."""

import asyncio
import contextlib
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from pylonsight_server.api.server import GrpcServer
from pylonsight_server.services import Services


@dataclass(frozen=True)
class Ready:
    listen: str
    http: str
    backend: str
    precisions: dict[str, str]


async def serve(
    services: Services,
    listen: tuple[str, int],
    http: tuple[str, int],
    max_streams: int,
    on_ready: Callable[[Ready], None],
) -> None:
    """Serve until SIGINT or SIGTERM. Health probes answer while the models load."""
    from pylonsight_server.http import HttpServer

    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with contextlib.AsyncExitStack() as stack:
        web = HttpServer(services.metrics)
        stack.push_async_callback(web.stop)
        http_address = await web.start(*http)
        server = GrpcServer(services, *listen, max_streams)
        stack.push_async_callback(server.stop)
        engine = await asyncio.to_thread(services.engine)
        await server.start()
        web.ready = True
        on_ready(Ready(server.address, http_address, engine.backend_name, engine.precisions))
        await stop.wait()
        web.ready = False


@contextlib.contextmanager
def in_background(services: Services, max_streams: int = 8) -> Iterator[str]:
    """A server on a free loopback port, on a thread of this process. Gives its address."""
    address: Future[str] = Future()
    stop: Future[None] = Future()

    async def run() -> None:
        server = GrpcServer(services, "127.0.0.1", 0, max_streams)
        await server.start()
        address.set_result(server.address)
        await asyncio.wrap_future(stop)
        await server.stop()

    with ThreadPoolExecutor(1, "server") as thread:
        running = thread.submit(asyncio.run, run())
        try:
            wait((address, running), return_when=FIRST_COMPLETED)  # type: ignore[misc]
            if address.done():
                yield address.result()
        finally:
            stop.set_result(None)
            running.result()
