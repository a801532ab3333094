"""Starting and stopping a whole server."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from pylonsight_proto import is_loopback
from pylonsight_server import upkeep
from pylonsight_server.api.server import GrpcServer
from pylonsight_server.services import Services
from pylonsight_server.settings import Ready, Settings

log = logging.getLogger(__name__)


def _check_exposure(services: Services, settings: Settings) -> None:
    hosts = [host for host, _ in filter(None, (settings.listen, settings.http))]
    lacking = [*["TLS"] * (not settings.tls), *["a token"] * services.access.is_open]
    if lacking and (exposed := [host for host in hosts if not is_loopback(host)]):
        raise ValueError(
            f"listening on {exposed[0]} needs {' and '.join(lacking)}: run "
            "`pylonsight secure --host NAME` with the same --data first"
        )


@contextlib.asynccontextmanager
async def _running(
    services: Services, settings: Settings, loads_models: bool
) -> AsyncIterator[tuple[str, str]]:
    """Gives its two addresses. Health probes answer while the models load."""
    _check_exposure(services, settings)
    async with contextlib.AsyncExitStack() as stack:
        server, web, http = (
            GrpcServer(services, settings.max_streams, settings.shares_port),
            None,
            "",
        )
        if settings.http:
            from pylonsight_server.http.server import HttpServer

            web = HttpServer(services, server.servicers, settings.tls, settings.tiles)
            stack.push_async_callback(web.stop)
            http = await web.start(*settings.http)

        async def set_ready(ready: bool, unless: str = "the database cannot be written") -> None:
            await server.set_ready(ready)
            if web:
                web.not_ready = "" if ready else unless

        chores = []
        if settings.webhooks:
            from pylonsight_server.webhooks import Webhooks

            chores.append(Webhooks(services, settings.webhooks, settings.webhook_secret).run)
        stack.push_async_callback(server.stop)
        if loads_models:
            await asyncio.to_thread(services.engine)
        # Only now, or a client that connects would wait for the models and not try another node.
        listen = server.bind(*settings.listen, settings.tls)
        await server.start()
        await set_ready(True)
        stack.push_async_callback(set_ready, False, "it is stopping")
        tasks = [asyncio.create_task(chore()) for chore in chores]
        if web:
            tasks.append(asyncio.create_task(upkeep.watch_database(services, set_ready)))
        if days := settings.keep_evidence_days:
            tasks.append(asyncio.create_task(upkeep.purge_evidence(services, days)))
        for task in tasks:
            stack.callback(task.cancel)
        yield listen, http


async def serve(services: Services, settings: Settings, on_ready: Callable[[Ready], None]) -> None:
    """Serve until SIGINT or SIGTERM."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with _running(services, settings, loads_models=True) as addresses:
        engine = services.engine()
        on_ready(Ready(*addresses, engine.backend_name, engine.precisions))
        engine.compile_ahead()
        await stop.wait()
        log.info("stopping")


@contextlib.contextmanager
def in_background(services: Services, settings: Settings) -> Iterator[tuple[str, str]]:
    """A server on a thread of this process. Gives its gRPC address and its HTTP one, if any."""
    addresses: Future[tuple[str, str]] = Future()
    stop: Future[None] = Future()

    async def run() -> None:
        async with _running(services, settings, loads_models=False) as bound:
            addresses.set_result(bound)
            await asyncio.wrap_future(stop)

    with ThreadPoolExecutor(1, "server") as thread:
        running = thread.submit(asyncio.run, run())
        try:
            wait((addresses, running), return_when=FIRST_COMPLETED)  # type: ignore[misc]
            if addresses.done():
                yield addresses.result()
        finally:
            stop.set_result(None)
            running.result()
