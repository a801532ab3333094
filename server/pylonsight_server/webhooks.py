"""Posts each defect to a work-order system, in order, until it is accepted.

Signatures follow the Standard Webhooks specification, so that its libraries can check them.
"""

import asyncio
import base64
import binascii
import contextlib
import hashlib
import hmac
import logging
import time
from collections.abc import Sequence

import aiohttp
from google.protobuf.json_format import MessageToJson
from yarl import URL

from pylonsight_server.api import responses
from pylonsight_server.events import DefectFound
from pylonsight_server.services import Services
from pylonsight_server.store.database import OUTAGES
from pylonsight_server.store.records import Record

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 15
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 1.0, 300


def _key(secret: str) -> bytes:
    try:
        key = base64.b64decode(secret.removeprefix("whsec_"), validate=True)
    except (binascii.Error, ValueError):
        key = b""
    if len(key) < 24:
        raise ValueError(
            "a webhook needs --webhook-secret: 24 or more random bytes in base64, such as "
            "`openssl rand -base64 32` gives"
        )
    return key


class _Webhook:
    def __init__(self, services: Services, url: str, key: bytes) -> None:
        self._services, self._url, self._key = services, URL(url), key
        if self._url.scheme not in ("http", "https") or not self._url.host:
            raise ValueError("--webhook takes an http:// or https:// URL")
        self._id = hashlib.sha256(url.encode()).hexdigest()
        self._wait_seconds = _FIRST_WAIT_SECONDS
        self.failing_since: float | None = None
        services.deliveries.begin(self._id, services.flights.latest_serial())

    async def run(self, session: aiohttp.ClientSession) -> None:
        while True:
            with contextlib.suppress(*OUTAGES):
                await self._follow(session)
            await asyncio.sleep(_FIRST_WAIT_SECONDS)

    async def _follow(self, session: aiohttp.ClientSession) -> None:
        """Until a delivery fails, or turns out to be another node's."""
        services, deliveries = self._services, self._services.deliveries
        serial = await asyncio.to_thread(deliveries.reached, self._id)
        async with contextlib.aclosing(services.feed.pages(serial, kind=DefectFound.KIND)) as pages:
            async for page in pages:
                if not page:
                    self.failing_since = None
                for record in page:
                    if not await asyncio.to_thread(
                        deliveries.claim, self._id, serial, 2 * _TIMEOUT_SECONDS
                    ):
                        return
                    if problem := await self._post(session, record):
                        return await self._back_off(serial, problem)
                    serial, self.failing_since = record.serial, None
                    self._wait_seconds = _FIRST_WAIT_SECONDS
                    await asyncio.to_thread(deliveries.settle, self._id, serial, 0)

    async def _back_off(self, serial: int, problem: str) -> None:
        seconds, self.failing_since = self._wait_seconds, self.failing_since or time.monotonic()
        self._wait_seconds = min(2 * seconds, _LONGEST_WAIT_SECONDS)
        log.warning("the webhook at %s %s; next try in %g s", self._url.host, problem, seconds)
        await asyncio.to_thread(self._services.deliveries.settle, self._id, serial, seconds)

    async def _post(self, session: aiohttp.ClientSession, record: Record) -> str:
        """Gives what went wrong."""
        body = MessageToJson(
            responses.event(record),
            preserving_proto_field_name=True,
            always_print_fields_with_no_presence=True,
            indent=None,
        ).encode()
        name, now = f"{record.subject}-{record.sequence}", str(int(time.time()))
        signature = hmac.digest(self._key, f"{name}.{now}.".encode() + body, "sha256")
        headers = {
            "Content-Type": "application/json",
            "webhook-id": name,
            "webhook-timestamp": now,
            "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
        }
        try:
            # A redirect would be a host that no one named.
            post = session.post(self._url, data=body, headers=headers, allow_redirects=False)
            async with post as response:
                return "" if response.status // 100 == 2 else f"answered {response.status}"
        except (aiohttp.ClientError, TimeoutError) as error:
            return f"failed with {type(error).__name__}"


class Webhooks:
    def __init__(self, services: Services, urls: Sequence[str], secret: str) -> None:
        self._hooks = [_Webhook(services, url, _key(secret)) for url in dict.fromkeys(urls)]
        services.metrics.webhook_delay.set_function(self._delay_seconds)

    def _delay_seconds(self) -> float:
        now = time.monotonic()
        return max((now - (hook.failing_since or now) for hook in self._hooks), default=0)

    async def run(self) -> None:
        timeout = aiohttp.ClientTimeout(_TIMEOUT_SECONDS)
        async with aiohttp.ClientSession(timeout=timeout) as session:
            await asyncio.gather(*(hook.run(session) for hook in self._hooks))
