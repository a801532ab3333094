"""One writer for each flight, over all nodes."""

import secrets
import time
from dataclasses import dataclass, field

from sqlalchemy import Connection, Engine, delete, insert, select, update

from pylonsight_server.errors import BusyError, TakenOverError
from pylonsight_server.store.database import writing
from pylonsight_server.store.schema import leases

BEAT_SECONDS = 1.0
_DEAD_AFTER_SECONDS = 3.5


@dataclass(frozen=True)
class Lease:
    flight_id: str
    station_key: str = ""
    token: str = field(default_factory=lambda: secrets.token_hex(8))

    def beat(self, connection: Connection) -> None:
        """Raises unless it is still held. It then is until the transaction ends."""
        held = update(leases).filter_by(flight_id=self.flight_id, token=self.token)
        if not connection.execute(held.values(beats=leases.c.beats + 1)).rowcount:
            raise TakenOverError(f"a later call has taken flight {self.flight_id} over")


class Leases:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def take(self, lease: Lease) -> None:
        """At once from the same station. Another is watched, to see whether it still lives."""
        first, deadline = None, time.monotonic() + _DEAD_AFTER_SECONDS
        theirs = select(leases).filter_by(flight_id=lease.flight_id)
        while True:
            with writing(self._database) as connection:
                holder = connection.execute(theirs.with_for_update()).first()
                first = first or holder
                ours = holder and lease.station_key and holder.station_key == lease.station_key
                if not holder or ours or (holder == first and time.monotonic() > deadline):
                    connection.execute(delete(leases).filter_by(flight_id=lease.flight_id))
                    connection.execute(insert(leases), vars(lease) | {"beats": 0})
                    return
            if time.monotonic() > deadline and holder != first:
                raise BusyError(f"flight {lease.flight_id} is being streamed to another server")
            time.sleep(BEAT_SECONDS / 4)

    def beat(self, lease: Lease) -> None:
        with writing(self._database, alone=False) as connection:
            lease.beat(connection)

    def release(self, lease: Lease) -> None:
        with writing(self._database, alone=False) as connection:
            connection.execute(delete(leases).filter_by(**vars(lease)))
