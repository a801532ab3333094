"""The HTTP port: metrics and health probes."""

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from pylonsight_server.metrics import Metrics


class HttpServer:
    def __init__(self, metrics: Metrics) -> None:
        self.ready = False
        app = web.Application()
        app.router.add_get("/metrics", make_aiohttp_handler(metrics.registry))
        app.router.add_get("/healthz", self._healthz)
        app.router.add_get("/readyz", self._readyz)
        self._runner = web.AppRunner(app, access_log=None)

    async def start(self, host: str, port: int) -> str:
        """Returns the address that it listens on."""
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host.strip("[]"), port).start()
        except OSError as error:
            raise OSError(
                f"cannot listen on {host}:{port}: the port is in use, or the host is not ours"
            ) from error
        return f"{host}:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _healthz(self, request: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def _readyz(self, request: web.Request) -> web.Response:
        return (
            web.Response(text="ready\n")
            if self.ready
            else web.Response(text="not ready\n", status=503)
        )
