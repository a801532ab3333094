"""The routes of the HTTP port."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError
from prometheus_client.aiohttp import make_aiohttp_handler

from pylonsight_proto import MAX_MESSAGE_BYTES
from pylonsight_server.api.server import cannot_listen
from pylonsight_server.http import gateway
from pylonsight_server.http.guard import Guard, sign_in, sign_out
from pylonsight_server.services import Services
from pylonsight_server.tls import Tls

log = logging.getLogger(__name__)
# What is not HTTP has had its 400, and is no fault of ours.
log.addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
)

_CONSOLE = Path(__file__).parents[1] / "console"
_TILES = re.compile(r"(https?://[\w.:\[\]-]+)/[^\s\"']*")
_STOP_SECONDS = 3


def _headers(tiles: str) -> dict[str, str]:
    host = _TILES.fullmatch(tiles)
    if tiles and not (host and all(f"{{{axis}}}" in tiles for axis in "xyz")):
        raise ValueError("--tiles takes a URL such as https://HOST/{z}/{x}/{y}.png")
    return {
        "Content-Security-Policy": (
            f"default-src 'self'; img-src 'self' data: {host[1] if host else ''}; "
            "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'self'; "
            "frame-ancestors 'none'"
        ),
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cross-Origin-Opener-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "private, no-cache",
    }


class HttpServer:
    def __init__(
        self, services: Services, servicers: Iterable[object], tls: Tls | None, tiles: str
    ) -> None:
        self.not_ready = "the models are loading"
        """Why, or nothing."""
        self._tls, self._tiles, headers = tls.context() if tls else None, tiles, _headers(tiles)
        guard = Guard(services.access, bool(tls and tls.client_ca))
        self.app = web.Application(
            middlewares=[guard.middleware], client_max_size=MAX_MESSAGE_BYTES
        )
        self.app.add_routes(
            [
                web.get("/healthz", self._healthz),
                web.get("/readyz", self._readyz),
                web.get("/metrics", make_aiohttp_handler(services.metrics.registry)),
                web.get("/", self._console),
                web.get("/settings", self._settings),
                web.static("/console", _CONSOLE),
                web.post("/", sign_in),
                web.post("/sign-out", sign_out),
                *gateway.routes(servicers),
            ]
        )

        async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
            response.headers.update(headers)

        self.app.on_response_prepare.append(add_headers)
        self._runner = web.AppRunner(
            self.app, access_log=None, logger=log, shutdown_timeout=_STOP_SECONDS
        )

    async def start(self, host: str, port: int) -> str:
        """Returns the address that it listens on."""
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host.strip("[]"), port, ssl_context=self._tls).start()
        except OSError as error:
            raise cannot_listen(host, port) from error
        return f"{host}:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _console(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_CONSOLE / "index.html")

    async def _settings(self, request: web.Request) -> web.Response:
        return web.json_response({"tiles": self._tiles})

    async def _healthz(self, request: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def _readyz(self, request: web.Request) -> web.Response:
        if self.not_ready:
            return web.Response(text=f"not ready: {self.not_ready}\n", status=503)
        return web.Response(text="ready\n")
