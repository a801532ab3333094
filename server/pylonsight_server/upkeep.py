"""What a server does by itself: it watches its database, and removes old evidence."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from pylonsight_server.services import Services
from pylonsight_server.store.database import OUTAGES, first_line

log = logging.getLogger(__name__)

_CHECK_SECONDS = 1
_PURGE_SECONDS = 3600


async def watch_database(services: Services, report: Callable[[bool], Awaitable[None]]) -> None:
    before = ""
    while True:
        trouble = await asyncio.to_thread(services.database_trouble)
        services.metrics.database_up.set(not trouble)
        await report(not trouble)
        if trouble and not before:
            log.error("the database cannot be written: %s", trouble)
        elif before and not trouble:
            log.info("the database can be written again")
        before = trouble
        await asyncio.sleep(_CHECK_SECONDS)


async def purge_evidence(services: Services, days: float) -> None:
    while True:
        before, purged = time.time() - days * 86400, 0
        try:
            while count := await asyncio.to_thread(services.reviews.purge_pictures, before):
                purged += count
        except OUTAGES as error:
            log.error("cannot remove old evidence: %s", first_line(error))
        if purged:
            log.info("removed the pictures of %d defects older than %g days", purged, days)
        await asyncio.sleep(_PURGE_SECONDS)
